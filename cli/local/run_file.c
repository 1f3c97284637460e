#include "cli/local/run_file.h"

#include "cli/local/lookup.h"
#include "cli/parse/command.h"
#include "cli/parse/split.h"
#include "cli/transport/remote.h"
#include "common/encoding.h"
#include "common/limits.h"
#include "common/text.h"
#include <errno.h>

enum { MOST_FAULTS = 10, SHOWN_CHARS = 120 };

typedef struct {
    const Invocation *invocation; /* of `run` itself */
    char *folder;                 /* in which the files that its lines name are, or NULL */
    Exchange *exchange;
    json_t *requests;
    bool changes_rules; /* a line so far may bring commands that are not known yet */
} Run;

/* ---- The file ---- */

static char *read_bytes(const char *path, const char *name, size_t *length, GError **error)
{
    FILE *file = g_str_equal(path, "-") ? stdin : fopen(path, "re");
    g_autofree char *bytes = g_malloc(LIMIT_RUN_BYTES + 1);

    *length = file ? fread(bytes, 1, LIMIT_RUN_BYTES + 1, file) : 0;

    bool read = file && !ferror(file);

    if (!read)
        fail(error, ERROR_FILE, "cannot read %s: %s", name, strerror(errno));
    else if (*length > LIMIT_RUN_BYTES)
        read = fail(error, ERROR_LIMIT, "%s is past the limit of 512 KiB; run it in parts", name);
    if (file && file != stdin)
        fclose(file);
    return read ? g_steal_pointer(&bytes) : NULL;
}

static char *read_text(const char *path, const char *name, const char *encoding, GError **error)
{
    size_t length;
    g_autofree char *bytes = read_bytes(path, name, &length, error);

    if (!bytes)
        return NULL;
    if (length >= 5 && (memcmp(bytes, "PK\3\4", 4) == 0 || memcmp(bytes, "{\\rtf", 5) == 0)) {
        fail(error, ERROR_FILE, "%s is a word processor's document; save it as plain text", name);
        return NULL;
    }

    const char *chosen = encoding_choose(encoding, bytes, length);
    g_autofree char *warning = encoding_warning(name, encoding, chosen);
    char *text = encoding_to_utf8(name, chosen, bytes, length, error);

    if (text && warning)
        complain("%s", warning);
    return text;
}

static GArray *read_lines(const Invocation *invocation, const char *path, GError **error)
{
    g_autofree char *name = g_utf8_make_valid(g_str_equal(path, "-") ? "standard input" : path, -1);
    g_autofree char *text =
        read_text(path, name, json_get_text(invocation->params, "encoding"), error);
    g_autoptr(GArray) lines = text ? split_lines(text) : NULL;

    if (lines && lines->len == 0)
        fail(error, ERROR_FILE, "%s has no commands; write one on each line", name);
    else if (lines && lines->len > LIMIT_RUN_COMMANDS)
        fail(error, ERROR_LIMIT, "%s is past the limit of 1,000 commands; run it in parts", name);
    else
        return g_steal_pointer(&lines);
    return NULL;
}

/* ---- A line ---- */

static bool check_options(const Run *run, const Line *line, GError **error)
{
    static const OptionId for_the_whole[] = {OPTION_JSON, OPTION_CSV, OPTION_DRY_RUN};
    const char *named = line->option[OPTION_CAMPAIGN];

    if (line->option[OPTION_HELP] || line->option[OPTION_VERSION])
        return fail(error, ERROR_USAGE, "help is no part of the books; ask for it by itself");
    for (size_t i = 0; i < G_N_ELEMENTS(for_the_whole); i++)
        if (line->option[for_the_whole[i]])
            return fail(error, ERROR_USAGE, "%s is not for one line; give it to `campaign run`",
                        global_options[for_the_whole[i]].flag);
    if (named && !client_same_campaign(named, run->invocation->campaign))
        return fail(error, ERROR_USAGE,
                    "this names the campaign %s, and a file is run in one alone; give -c to "
                    "`campaign run`",
                    named);
    return true;
}

static bool reads_standard_input(const json_t *param, const json_t *value)
{
    bool may = json_member_is(param, "type", "text") || json_member_is(param, "type", "file") ||
               json_member_is(param, "type", "rules");
    bool does = g_strcmp0(json_string_value(value), "-") == 0;

    for (size_t i = 0; i < json_array_size(value); i++)
        does |= g_strcmp0(json_string_value(json_array_get(value, i)), "-") == 0;
    return may && does;
}

static bool check_arguments(const Invocation *part, GError **error)
{
    const char *name;
    json_t *value;

    if (json_member_is(part->command, "scope", "client"))
        return fail(error, ERROR_USAGE, "`%s` is no part of the books; run it by itself",
                    json_member_text(part->command, "name"));
    json_object_foreach (part->params, name, value) {
        const json_t *param = command_param(part->command, name);

        if (json_member_is(param, "type", "path"))
            return fail(error, ERROR_USAGE,
                        "this writes a file, which could not be taken back; run it by itself");
        if (reads_standard_input(param, value))
            return fail(error, ERROR_USAGE,
                        "- reads standard input, which a line cannot; write the text out");
    }
    return true;
}

static bool look_up(Run *run, Invocation *part, GError **error)
{
    if (lookup_command(part, error)) {
        run->changes_rules |= json_member_is(part->command, "method", "rules.add") ||
                              json_member_is(part->command, "method", "rules.upgrade");
        return true;
    }
    if (run->changes_rules && (*error)->code == ERROR_METHOD)
        g_prefix_error(error, "the commands of new rules are known only after this file; for now ");
    return false;
}

/* The start of a line, to quote. A webhook's address is a secret, so it ends before one. */
static char *shown_line(const char *text)
{
    const char *address = strstr(text, "notify") ? strstr(text, "://") : NULL;

    return text_excerpt(text, address ? MIN((int)g_utf8_strlen(text, address - text), SHOWN_CHARS)
                                      : SHOWN_CHARS);
}

static bool add_line(Run *run, const TypedLine *typed, GError **error)
{
    g_auto(GStrv) words = split_words(typed->text, error);
    g_auto(Line) line = {0};
    g_auto(Printer) silent = {0};

    if (!words || !line_read(&line, (const char *const *)words, error) ||
        !check_options(run, &line, error))
        return false;
    line.option[OPTION_CAMPAIGN] = run->invocation->campaign;

    g_auto(Invocation) part = invocation_new(run->invocation->client, &silent, &line);

    part.folder = run->folder;
    if (!look_up(run, &part, error) || !check_arguments(&part, error))
        return false;
    if (!line.option[OPTION_DICE] && line_asks_for_dice(run->invocation->line))
        line.option[OPTION_DICE] = "ask";

    json_t *params = exchange_prepare_part(run->exchange, &part, error);
    g_autofree char *shown = shown_line(typed->text);

    if (params)
        json_array_append_new(run->requests,
                              json_pack("{ss so si ss}", "method",
                                        json_member_text(part.command, "method"), "params", params,
                                        "line", (int)typed->number, "typed", shown));
    return params != NULL;
}

/* Goes on past a faulty line, so that one look at the file mends several. */
static bool add_lines(Run *run, const GArray *lines, GError **error)
{
    g_autoptr(GString) faults = g_string_new(NULL);

    for (guint i = 0, count = 0; i < lines->len && count < MOST_FAULTS; i++) {
        const TypedLine *typed = &g_array_index(lines, TypedLine, i);
        g_autoptr(GError) fault = NULL;

        if (add_line(run, typed, &fault))
            continue;
        if (error_exit_status(fault->code) == EXIT_BROKEN) {
            g_propagate_error(error, g_steal_pointer(&fault));
            return false;
        }

        g_autofree char *shown = shown_line(typed->text);

        g_string_append_printf(faults, "line %u: %s\n    %s\n", typed->number, fault->message,
                               shown);
        count++;
    }
    return faults->len == 0 || fail(error, ERROR_FILE, "%snothing was kept", faults->str);
}

/* ---- The whole ---- */

bool run_file(Invocation *invocation, GError **error)
{
    const char *path = json_member_text(invocation->params, "file");

    if (invocation->line->option[OPTION_CSV])
        return fail(error, ERROR_USAGE,
                    "run gives no list to print as CSV; --json works everywhere");
    if (invocation->line->option[OPTION_DICE] && !line_asks_for_dice(invocation->line))
        return fail(error, ERROR_DICE,
                    "give each line its own --dice; for the whole file there is --dice ask");

    g_autoptr(GArray) lines = read_lines(invocation, path, error);

    if (!lines)
        return false;

    g_autofree char *folder = g_str_equal(path, "-") ? NULL : g_path_get_dirname(path);
    g_auto(Invocation) whole =
        invocation_new(invocation->client, invocation->printer, invocation->line);

    whole.command =
        json_pack("{ss ss sb}", "name", "run", "method", "rpc.transaction", "writes", true);
    whole.params = json_object();

    g_autoptr(Exchange) exchange = exchange_new(&whole, error);

    if (!exchange)
        return false;

    Run run = {invocation, folder, exchange, json_put_array(exchange->params, "requests"), false};

    json_object_del(json_object_get(exchange->params, "options"), "dice");
    return add_lines(&run, lines, error) && remote_send(&whole, exchange, error);
}
