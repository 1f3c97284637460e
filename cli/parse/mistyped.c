#include "cli/parse/mistyped.h"

#include "cli/parse/command.h"
#include "cli/parse/line.h"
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

static const char *without_dashes(const char *flag)
{
    return flag + strspn(flag, "-");
}

/* Whether one letter is wrong, missing or spare, or two have changed places. One more at the end
 * makes another word, such as a plural. */
static bool is_one_slip(const char *typed, const char *meant)
{
    for (; *typed && *typed == *meant; typed++)
        meant++;
    if (!*typed || !*meant)
        return !*typed && strlen(meant) == 1;
    return g_str_equal(typed + 1, meant + 1) || g_str_equal(typed + 1, meant) ||
           g_str_equal(typed, meant + 1) ||
           (typed[0] == meant[1] && typed[1] == meant[0] && g_str_equal(typed + 2, meant + 2));
}

/* A word that is merely like an option, as --for is like --force, is more likely another command's
 * flag. So is a short one, such as --at. */
static const char *option_meant(const char *word)
{
    enum { SHORTEST = 4 };

    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        const char *name = without_dashes(global_options[id].flag);
        bool is_first_word = g_str_has_prefix(name, word) && name[strlen(word)] == '-';

        if (is_first_word ||
            (MIN(strlen(name), strlen(word)) >= SHORTEST && is_one_slip(word, name)))
            return global_options[id].flag;
    }
    return NULL;
}

bool mistyped_flag_fail(const json_t *command, const char *flag, GError **error)
{
    const char *name = json_member_text(command, "name");
    g_autofree char *typed = g_utf8_make_valid(flag, -1);
    g_autoptr(GPtrArray) own = command_flags(command);
    g_autoptr(GPtrArray) words = g_ptr_array_new();
    guint nearest;

    g_ptr_array_set_size(own, (int)own->len - OPTION_COUNT);
    for (guint i = 0; i < own->len; i++)
        g_ptr_array_add(words, (char *)without_dashes(own->pdata[i]));

    const char *meant = option_meant(without_dashes(typed));

    if (!meant && g_ptr_array_find(words, text_nearest(without_dashes(typed), words), &nearest))
        meant = own->pdata[nearest];
    if (meant)
        return fail(error, ERROR_USAGE, "%s has no option %s; did you mean %s?", name, typed,
                    meant);

    g_autofree char *listed = text_list(own, "and");

    return fail(error, ERROR_USAGE,
                "%s has no option %s; it has %s%sthe general ones in `campaign help all`", name,
                typed, own->len ? listed : "only ", own->len ? ", besides " : "");
}
