#include "cli/parse/mistyped.h"

#include "cli/parse/command.h"
#include "cli/parse/topics.h"
#include "common/error.h"
#include "common/text.h"

char *words_join(const json_t *words, guint count)
{
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < MIN(count, json_array_size(words)); i++)
        g_string_append_printf(text, i ? " %s" : "%s", json_string_value(json_array_get(words, i)));
    return g_string_free(text, false);
}

guint mistyped_known_words(const json_t *commands, const json_t *words)
{
    guint most = 0;
    size_t i;
    json_t *command;

    json_array_foreach (commands, i, command) {
        guint shared = command_shared_words(command, words);

        if (!json_member_is(command, "scope", "protocol"))
            most = MAX(most, shared);
    }
    return most;
}

/* A command that has the word later in its name: `award` is most likely `xp award`. */
static const char *name_ending_in(const json_t *commands, const char *word)
{
    g_autofree char *ending = g_strconcat(" ", word, NULL);
    size_t i;
    json_t *command;

    json_array_foreach (commands, i, command) {
        if (g_str_has_suffix(json_member_text(command, "name"), ending))
            return json_member_text(command, "name");
    }
    return NULL;
}

char *mistyped_guess(const json_t *commands, const json_t *words)
{
    guint known = mistyped_known_words(commands, words);
    g_autoptr(json_t) under = commands_under(commands, words, known);
    g_autoptr(GPtrArray) choices = commands_words_at(under, known);
    g_autofree char *stem = words_join(words, known);
    const char *word = json_string_value(json_array_get(words, known));
    const char *nearest = word ? text_nearest(word, choices) : NULL;

    if (word && known == 0)
        return g_strdup(nearest ? nearest : name_ending_in(under, word));
    return nearest ? g_strconcat(stem, " ", nearest, NULL) : NULL;
}

bool mistyped_fail(const json_t *commands, const json_t *words, GError **error)
{
    guint known = mistyped_known_words(commands, words);
    g_autofree char *typed = words_join(words, known + 1);
    g_autofree char *stem = words_join(words, known);
    g_autofree char *meant = mistyped_guess(commands, words);

    if (meant)
        return fail(error, ERROR_METHOD, "there is no command '%s'; did you mean %s?", typed,
                    meant);
    return fail(error, ERROR_METHOD, "there is no command '%s'; `campaign help %s` lists them",
                typed, known ? stem : EVERY_TOPIC);
}
