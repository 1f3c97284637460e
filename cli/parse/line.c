#include "cli/parse/line.h"

#include "common/error.h"
#include "common/text.h"

enum { MOST_COMMAND_WORDS = 4 };

const GlobalOption global_options[OPTION_COUNT] = {
    [OPTION_CAMPAIGN] = {"-c", "NAME", "the campaign, instead of the current one"},
    [OPTION_JSON] = {"--json", NULL, "print the result as JSON"},
    [OPTION_CSV] = {"--csv", NULL, "print a list as CSV"},
    [OPTION_REASON] = {"-m", "TEXT", "the reason, kept in the journal"},
    [OPTION_SESSION] = {"--session", "N", "the game session, where several are open"},
    [OPTION_DRY_RUN] = {"--dry-run", NULL, "show what would happen, and keep nothing"},
    [OPTION_DICE] = {"--dice", "LIST", "faces rolled at the table, such as 6,5,4; or ask"},
    [OPTION_ONCE] = {"--once", "KEY", "a repeat with the same key changes nothing"},
    [OPTION_FORCE] = {"--force", NULL, "override a rule's limit, and say so in the journal"},
    [OPTION_SECRET] = {"--secret", NULL, "the record or the reason is for the game master alone"},
    [OPTION_AS] = {"--as", "PLAYER", "see and act as that player"},
    [OPTION_HELP] = {"--help", NULL, "explain a command, with an example"},
    [OPTION_VERSION] = {"--version", NULL, "print the version"},
};

bool word_is_flag(const char *word)
{
    if (word[0] != '-')
        return false;

    const char *name = word + (word[1] == '-' ? 2 : 1);

    return g_ascii_isalpha(*name) && !g_ascii_isspace(name[strcspn(name, "= \t\n")]);
}

char *flag_split(const char *word, const char **value)
{
    size_t length = strcspn(word, "=");

    if (word[1] != '-' && g_ascii_isdigit(word[2])) {
        *value = word + 2;
        return g_strndup(word, 2);
    }
    *value = word[length] ? word + length + 1 : NULL;
    return g_strdelimit(g_strndup(word, length), "_", '-');
}

/* A flag is never taken for a value, or `-m --dry-run` would write for real. */
const char *flag_take_value(const char *const *words, guint *at, GError **error)
{
    const char *flag = words[*at];
    const char *value = words[*at + 1];

    if (!value || g_str_equal(value, "--"))
        fail(error, ERROR_USAGE, "%s needs a value", flag);
    else if (word_is_flag(value))
        fail(error, ERROR_USAGE, "%s needs a value; if that is %s, write %s=%s", flag, value, flag,
             value);
    else
        return words[++*at];
    return NULL;
}

OptionId option_find(const char *flag)
{
    if (g_str_equal(flag, "-h"))
        return OPTION_HELP;
    if (g_str_equal(flag, "--campaign"))
        return OPTION_CAMPAIGN;
    if (g_str_equal(flag, "--reason"))
        return OPTION_REASON;

    OptionId id = 0;

    while (id < OPTION_COUNT && !g_str_equal(flag, global_options[id].flag))
        id++;
    return id;
}

static bool read_flag(Line *line, const char *const *arguments, guint *at, GError **error)
{
    const char *value;
    g_autofree char *flag = flag_split(arguments[*at], &value);
    OptionId id = option_find(flag);

    if (id == OPTION_COUNT) {
        g_ptr_array_add(line->rest, (char *)arguments[*at]);
        return true;
    }
    if (!global_options[id].value) {
        line->option[id] = "";
        return !value || fail(error, ERROR_USAGE, "%s takes no value", flag);
    }
    if (line->option[id])
        return fail(error, ERROR_USAGE, "%s is given twice; give it once", flag);
    if (!value)
        value = flag_take_value(arguments, at, error);
    if (!value)
        return false;
    if (!g_utf8_validate(value, -1, NULL))
        return fail(error, ERROR_VALUE, "the value of %s is not UTF-8 text", flag);
    line->option[id] = value;
    return true;
}

bool line_read(Line *line, const char *const *arguments, GError **error)
{
    bool flags_ended = false;

    *line = (Line){.rest = g_ptr_array_new_null_terminated(8, NULL, true)};
    for (guint at = 0; arguments[at]; at++) {
        const char *word = arguments[at];

        flags_ended = flags_ended || g_str_equal(word, "--");
        if (!flags_ended && word_is_flag(word)) {
            if (!read_flag(line, arguments, &at, error))
                return false;
        } else if (line->rest->len == 0 && g_str_equal(word, "help")) {
            line->option[OPTION_HELP] = "";
        } else {
            g_ptr_array_add(line->rest, (char *)word);
        }
    }
    if (line->option[OPTION_JSON] && line->option[OPTION_CSV])
        return fail(error, ERROR_USAGE, "--json and --csv cannot go together; choose one");
    return true;
}

void line_clear(Line *line)
{
    g_clear_pointer(&line->rest, g_ptr_array_unref);
}

json_t *line_words(const Line *line)
{
    json_t *words = json_array();

    for (guint i = 0; i < MIN(line->rest->len, MOST_COMMAND_WORDS); i++) {
        const char *word = line->rest->pdata[i];

        if (word_is_flag(word) || g_str_equal(word, "--"))
            break;

        g_autofree char *excerpt = g_utf8_make_valid(word, (gssize)strnlen(word, 64));

        json_array_append_new(words, json_string(excerpt));
    }
    return words;
}

bool line_asks_for_dice(const Line *line)
{
    return g_strcmp0(line->option[OPTION_DICE], "ask") == 0;
}

json_t *line_request_options(const Line *line, GError **error)
{
    static const char *const names[OPTION_COUNT] = {
        [OPTION_REASON] = "reason", [OPTION_DRY_RUN] = "dry_run", [OPTION_DICE] = "dice",
        [OPTION_ONCE] = "once",     [OPTION_FORCE] = "force",     [OPTION_SECRET] = "secret",
        [OPTION_AS] = "as",
    };
    g_autoptr(json_t) options = json_object();
    int64_t session;

    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        if (names[id] && line->option[id])
            json_object_set_new(options, names[id],
                                global_options[id].value ? json_string(line->option[id])
                                                         : json_true());
    }
    if (line_asks_for_dice(line))
        json_put_array(options, "dice");
    if (line->option[OPTION_SESSION]) {
        if (!text_to_number(line->option[OPTION_SESSION], &session, error)) {
            g_prefix_error(error, "--session: ");
            return NULL;
        }
        json_put_number(options, "session", session);
    }
    if (!line->option[OPTION_JSON])
        json_put_text(options, "view", line->option[OPTION_CSV] ? "csv" : "text");
    return g_steal_pointer(&options);
}
