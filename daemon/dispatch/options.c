#include "daemon/dispatch/options.h"

#include "common/limits.h"
#include "common/text.h"
#include "daemon/engine/input.h"

static const struct {
    const char *name;
    enum { IS_TEXT, IS_FLAG, IS_OTHER } type;
} known[] = {
    {"reason", IS_TEXT}, {"session", IS_OTHER}, {"dry_run", IS_FLAG}, {"dice", IS_OTHER},
    {"once", IS_TEXT},   {"force", IS_FLAG},    {"secret", IS_FLAG},  {"as", IS_TEXT},
    {"view", IS_TEXT},   {"progress", IS_FLAG},
};

static bool check_option(Call *call, const char *name, const json_t *value)
{
    for (size_t i = 0; i < G_N_ELEMENTS(known); i++) {
        if (!g_str_equal(name, known[i].name))
            continue;
        if (known[i].type == IS_TEXT && !json_is_string(value))
            return call_fail(call, ERROR_USAGE, "the option %s must be text", name);
        if (known[i].type == IS_FLAG && !json_is_boolean(value))
            return call_fail(call, ERROR_USAGE, "the option %s must be true or false", name);
        return true;
    }
    return call_fail(call, ERROR_USAGE, "there is no option '%s'",
                     (char *)call_keep(call, text_excerpt(name, 40)));
}

static int64_t read_number(Call *call, const char *text, const char *option)
{
    GError *error = NULL;
    int64_t number = 0;

    if (!text)
        call_fail(call, ERROR_USAGE, "the option %s takes numbers", option);
    else if (!text_to_number(text, &number, &error))
        call_take_error(call, error, call_format(call, "--%s", option));
    return number;
}

static void add_face(Call *call, const char *text)
{
    int64_t face = read_number(call, text, "dice");

    g_array_append_val(call->table_dice.faces, face);
}

static void read_dice(Call *call, const json_t *dice)
{
    call->table_dice.faces = g_array_new(false, false, sizeof(int64_t));
    if (json_is_array(dice)) {
        for (size_t i = 0; i < json_array_size(dice); i++)
            add_face(call, scalar_text(call, json_array_get(dice, i)));
        return;
    }
    const char *text = scalar_text(call, dice);
    g_auto(GStrv) faces = g_strsplit_set(text ? text : "?", ", ", -1);

    for (char **face = faces; *face; face++)
        if (**face)
            add_face(call, *face);
}

static void check_lengths(Call *call, const json_t *options)
{
    const char *once = json_get_text(options, "once");
    const char *as = json_get_text(options, "as");

    if (call->transaction.entry.reason && strlen(call->transaction.entry.reason) > LIMIT_TEXT_BYTES)
        call_fail(call, ERROR_LIMIT, "the reason is longer than the limit of 128 KiB");
    if ((once && g_utf8_strlen(once, -1) > LIMIT_NAME_CHARS) ||
        (as && g_utf8_strlen(as, -1) > LIMIT_NAME_CHARS))
        call_fail(call, ERROR_LIMIT, "--once and --as are limited to 200 characters");
    if (once && !*once)
        call_fail(call, ERROR_VALUE, "--once needs a key, such as week-12");
}

bool options_read(Call *call)
{
    json_t *options = request_of(call)->options;
    const char *view = json_get_text(options, "view");
    const char *reason = json_get_text(options, "reason");
    const char *name;
    json_t *value;

    if (options && !json_is_object(options))
        return call_fail(call, ERROR_USAGE, "`options` must be an object");
    json_object_foreach (options, name, value)
        check_option(call, name, value);
    call->transaction.entry.reason = reason && *reason ? (char *)reason : NULL;
    call->transaction.entry.forced = json_get_flag(options, "force");
    call->transaction.entry.secret = json_get_flag(options, "secret");
    call->transaction.dry_run = json_get_flag(options, "dry_run");
    call->viewer.is_player |= json_get_text(options, "as") != NULL;
    call->output->view = view ? json_array() : NULL;
    call->output->csv =
        g_strcmp0(view, "csv") == 0 && !(request_of(call)->command->spec->flags & CAMPAIGN_WRITES);
    if ((value = json_object_get(options, "session")) &&
        (call->transaction.entry.session = read_number(call, scalar_text(call, value), "session")) <
            1)
        call_fail(call, ERROR_VALUE, "game sessions are numbered from 1");
    if ((value = json_object_get(options, "dice")))
        read_dice(call, value);
    check_lengths(call, options);
    return !call_failed(call);
}
