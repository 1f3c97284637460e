#include "cli/parse/arguments.h"

#include "cli/parse/command.h"
#include "cli/parse/mistyped.h"
#include "common/error.h"
#include "common/text.h"

typedef struct {
    const json_t *command;
    json_t *params;
    GPtrArray *words;      /* waiting for the positional parameters */
    json_t *lacking_value; /* the flag that found no value after it, or NULL */
} Parse;

static void parse_clear(Parse *parse)
{
    json_decref(parse->params);
    g_ptr_array_unref(parse->words);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Parse, parse_clear)

static Parse parse_new(const json_t *command)
{
    return (Parse){.command = command, .params = json_object(), .words = g_ptr_array_new()};
}

static bool takes_words(const json_t *param)
{
    return json_get_flag(param, "positional") && !json_member_is(param, "type", "pairs");
}

/* How many positional parameters need a word; with `singles`, only those that take just one. */
static guint count_required(const json_t *command, bool singles)
{
    guint count = 0;
    size_t i;
    json_t *param;

    json_array_foreach (json_object_get(command, "params"), i, param)
        count += takes_words(param) && json_get_flag(param, "required") &&
                 !(singles && json_get_flag(param, "many"));
    return count;
}

static bool check_encoding(const json_t *param, const char *word, GError **error)
{
    if (json_member_is(param, "type", "file") || json_member_is(param, "type", "path") ||
        g_utf8_validate(word, -1, NULL))
        return true;

    g_autofree char *label = param_label(param);

    return fail(error, ERROR_VALUE, "%s is not UTF-8 text; check the terminal's encoding", label);
}

static bool fail_not_pair(const char *word, GError **error)
{
    return fail(error, ERROR_USAGE, "'%s' is not KEY=VALUE; quote anything that has spaces", word);
}

static bool add_pair(json_t *params, const char *name, const char *word, GError **error)
{
    const char *equals = strchr(word, '=');

    if (!equals || equals == word)
        return fail_not_pair(word, error);

    g_autofree char *key = g_strndup(word, (gsize)(equals - word));
    json_t *pairs = json_object_get(params, name);

    if (json_object_get(pairs, key))
        return fail(error, ERROR_USAGE, "'%s' is given twice; give it once", key);
    json_put_text(pairs ? pairs : json_put_object(params, name), key, equals + 1);
    return true;
}

static bool add_value(Parse *parse, const json_t *param, const char *word, GError **error)
{
    const char *name = json_member_text(param, "name");
    json_t *given = json_object_get(parse->params, name);
    bool flag;

    if (!check_encoding(param, word, error))
        return false;
    if (json_member_is(param, "type", "pairs"))
        return add_pair(parse->params, name, word, error);
    if (json_member_is(param, "type", "flag")) {
        if (!text_to_flag(word, &flag, error))
            return false;
        json_put_flag(parse->params, name, flag);
    } else if (json_get_flag(param, "many")) {
        json_array_append_new(given ? given : json_put_array(parse->params, name),
                              json_string_nocheck(word));
    } else if (given) {
        g_autofree char *label = param_flag(param);

        return fail(error, ERROR_USAGE, "%s is given twice; give it once", label);
    } else {
        json_object_set_new(parse->params, name, json_string_nocheck(word));
    }
    return true;
}

static bool read_flag(Parse *parse, const char *const *words, guint *at, GError **error)
{
    const char *value;
    g_autofree char *flag = flag_split(words[*at], &value);
    json_t *param = command_flag(parse->command, flag);

    if (!param)
        return mistyped_flag_fail(parse->command, flag, error);
    if (!value)
        value = json_member_is(param, "type", "flag") ? "yes" : flag_take_value(words, at, error);
    if (!value) {
        parse->lacking_value = param;
        return false;
    }
    return add_value(parse, param, value, error);
}

/* Reads the flags and pairs, and sets the other words aside. */
static bool sort_words(Parse *parse, const Line *line, GError **error)
{
    const char *const *words = (const char *const *)line->rest->pdata;
    g_auto(GStrv) name = command_words(parse->command);
    json_t *pairs = command_pairs(parse->command);
    guint singles = count_required(parse->command, true);
    bool flags_ended = false;

    for (guint at = g_strv_length(name); at < line->rest->len; at++) {
        bool read = true;

        if (!flags_ended && g_str_equal(words[at], "--"))
            flags_ended = true;
        else if (!flags_ended && word_is_flag(words[at]))
            read = read_flag(parse, words, &at, error);
        else if (pairs && parse->words->len >= singles && strchr(words[at], '='))
            read = add_value(parse, pairs, words[at], error);
        else
            g_ptr_array_add(parse->words, (char *)words[at]);
        if (!read)
            return false;
    }
    return true;
}

static bool fail_too_many(const Parse *parse, guint at, GError **error)
{
    /* An address may be a secret, as a webhook's is. */
    const char *word =
        strstr(parse->words->pdata[at], "://") ? "…://…" : (const char *)parse->words->pdata[at];
    size_t i;
    json_t *param;

    json_array_foreach (json_object_get(parse->command, "params"), i, param) {
        if (!json_is_array(json_object_get(parse->params, json_member_text(param, "name"))))
            continue;

        g_autofree char *flag = param_flag(param);

        return fail(error, ERROR_USAGE,
                    "'%s' is one argument too many; repeat %s for each value, and quote anything "
                    "that has spaces",
                    word, flag);
    }
    if (strchr(word, ' '))
        return fail(error, ERROR_USAGE,
                    "'%s' is one argument too many; it may need a flag before it", word);
    return fail(error, ERROR_USAGE, "'%s' is one argument too many%s", word,
                at > 0 ? "; quote anything that has spaces" : "");
}

/* Each required parameter gets a word, and the spare words go to the first that have room. */
static bool fill_positionals(Parse *parse, GError **error)
{
    guint total = parse->words->len;
    guint spare = total - MIN(total, count_required(parse->command, false));
    guint at = 0;
    size_t i;
    json_t *param;

    json_array_foreach (json_object_get(parse->command, "params"), i, param) {
        if (!takes_words(param))
            continue;

        guint needed = json_get_flag(param, "required");
        guint extra = json_get_flag(param, "many") ? spare : MIN(spare, 1 - needed);

        spare -= extra;
        for (guint end = MIN(total, at + needed + extra); at < end; at++) {
            if (!add_value(parse, param, parse->words->pdata[at], error))
                return false;
        }
    }
    if (at == total)
        return true;
    if (command_pairs(parse->command))
        return fail_not_pair(parse->words->pdata[at], error);
    return fail_too_many(parse, at, error);
}

static bool check_required(const Parse *parse, GError **error)
{
    size_t i;
    json_t *param;

    json_array_foreach (json_object_get(parse->command, "params"), i, param) {
        if (!json_get_flag(param, "required") ||
            json_object_get(parse->params, json_member_text(param, "name")))
            continue;

        g_autofree char *label = param_label(param);
        const char *help = json_member_text(param, "help");

        return fail(error, ERROR_USAGE, "%s needs %s%s%s", json_member_text(parse->command, "name"),
                    label, *help ? ": " : "", help);
    }
    return true;
}

json_t *arguments_parse(const json_t *command, const Line *line, GError **error)
{
    g_auto(Parse) parse = parse_new(command);
    g_autoptr(GError) cause = NULL;

    if (sort_words(&parse, line, &cause) && fill_positionals(&parse, &cause) &&
        check_required(&parse, &cause))
        return g_steal_pointer(&parse.params);

    g_autofree char *usage = command_usage(command);

    if (g_error_matches(cause, CAMPAIGN_ERROR, ERROR_USAGE))
        fail(error, ERROR_USAGE, "%s\nusage: %s", cause->message, usage);
    else
        g_propagate_error(error, g_steal_pointer(&cause));
    return NULL;
}

json_t *arguments_next(const json_t *command, const Line *line)
{
    g_auto(Parse) parse = parse_new(command);
    guint place = 0;
    size_t i;
    json_t *param;

    if (!sort_words(&parse, line, NULL))
        return parse.lacking_value;
    json_array_foreach (json_object_get(command, "params"), i, param) {
        if (takes_words(param) && (json_get_flag(param, "many") || place++ == parse.words->len))
            return param;
    }
    return command_pairs(command);
}
