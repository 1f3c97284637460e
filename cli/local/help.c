#include "cli/local/help.h"

#include "cli/parse/command.h"
#include "cli/render/layout.h"
#include "cli/render/view.h"
#include "common/error.h"
#include "common/text.h"

enum { INDENT = 2 };

/* Prints [term, meaning] rows under a heading, and frees them. */
static void print_section(Printer *printer, const char *heading, json_t *rows)
{
    g_autoptr(json_t) table =
        json_pack("{s[ss] so si}", "columns", "", "", "rows", rows, "indent", INDENT);

    if (json_array_size(rows) == 0)
        return;
    printer_gap(printer);
    printer_lines(printer, STYLE_HEADING, 0, heading);
    table_print(printer, table);
}

static void add_row(json_t *rows, const char *term, const char *meaning)
{
    json_array_append_new(rows, json_pack("[ss]", term, meaning));
}

/* The commands' names and summaries; only those of `topic`, unless it is NULL. */
static json_t *command_rows(const json_t *commands, const char *topic)
{
    json_t *rows = json_array();
    size_t i;
    json_t *command;

    json_array_foreach (commands, i, command) {
        if (!topic || g_str_equal(member_text(command, "topic"), topic))
            add_row(rows, member_text(command, "name"), member_text(command, "summary"));
    }
    return rows;
}

static void print_topics(Printer *printer, const json_t *commands)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    size_t i;
    json_t *command;

    json_array_foreach (commands, i, command) {
        const char *topic = member_text(command, "topic");

        if (g_hash_table_add(seen, (char *)topic))
            print_section(printer, *topic ? topic : "Commands", command_rows(commands, topic));
    }
}

static json_t *option_rows(void)
{
    json_t *rows = json_array();

    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        const GlobalOption *option = &global_options[id];
        g_autofree char *term = g_strjoin(" ", option->flag, option->value, NULL);

        add_row(rows, term, option->help);
    }
    return rows;
}

static void print_general(Printer *printer, const json_t *commands)
{
    printer_lines(printer, STYLE_PLAIN, 0, "usage: campaign COMMAND [ARGUMENT...] [OPTION...]");
    print_topics(printer, commands);
    print_section(printer, "Options, anywhere on the line", option_rows());
    printer_gap(printer);
    printer_lines(printer, STYLE_PLAIN, 0,
                  "`campaign help COMMAND` explains one command, with an example.\n"
                  "`campaign demo` makes a campaign to look around in.");
}

static json_t *param_rows(const json_t *command)
{
    json_t *rows = json_array();
    size_t i;
    json_t *param;

    json_array_foreach (json_object_get(command, "params"), i, param) {
        g_autofree char *label = param_label(param);
        g_autoptr(GString) meaning = g_string_new(member_text(param, "help"));

        if (param_is_flag(param) && json_get_flag(param, "many"))
            g_string_append(meaning, " (may be repeated)");
        if (json_get_text(param, "rule_set"))
            g_string_append_printf(meaning, " (%s)", member_text(param, "rule_set"));
        if (!member_is(param, "type", "cursor"))
            add_row(rows, label, meaning->str);
    }
    return rows;
}

static void print_usage(Printer *printer, const json_t *command)
{
    static const char lead[] = "usage: ";
    g_autofree char *usage = command_usage(command);
    bool optional = false;

    /* A ~ holds each bracket together while the line is wrapped. */
    for (char *at = usage; *at; at++) {
        optional = *at == '[' || (optional && *at != ']');
        if (optional && *at == ' ')
            *at = '~';
    }

    g_autoptr(GPtrArray) lines = layout_wrap(usage, printer->width - (int)strlen(lead));

    printer_text(printer, STYLE_PLAIN, lead);
    for (guint i = 0; i < lines->len; i++)
        printer_unwrapped(printer, STYLE_STRONG, i > 0 ? (int)strlen(lead) : 0,
                          g_strdelimit(lines->pdata[i], "~", ' '));
}

static void print_command(Printer *printer, const json_t *command)
{
    g_autofree char *example = g_strconcat("campaign ", member_text(command, "example"), NULL);
    g_autoptr(GString) summary = g_string_new(member_text(command, "summary"));

    if (json_get_text(command, "rule_set"))
        g_string_append_printf(summary, " (rule set %s)", member_text(command, "rule_set"));
    printer_gap(printer);
    print_usage(printer, command);
    printer_gap(printer);
    printer_lines(printer, STYLE_PLAIN, 0, summary->str);
    print_section(printer, "Arguments", param_rows(command));
    if (*member_text(command, "example")) {
        printer_gap(printer);
        printer_lines(printer, STYLE_HEADING, 0, "Example");
        printer_unwrapped(printer, STYLE_PLAIN, INDENT, example);
    }
}

/* The descriptions, with each command's `usage` and each parameter's `label` added. */
static void print_as_json(Printer *printer, json_t *commands)
{
    g_autoptr(json_t) result = json_pack("{sO s[]}", "commands", commands, "options");
    size_t i, j;
    json_t *command, *param;

    json_array_foreach (commands, i, command) {
        g_autofree char *usage = command_usage(command);

        json_put_text(command, "usage", usage);
        json_array_foreach (json_object_get(command, "params"), j, param) {
            g_autofree char *label = param_label(param);

            json_put_text(param, "label", label);
        }
    }
    for (const GlobalOption *option = global_options; option < global_options + OPTION_COUNT;
         option++)
        json_array_append_new(json_object_get(result, "options"),
                              json_pack("{ss ss? ss}", "flag", option->flag, "value", option->value,
                                        "help", option->help));
    printer_json(printer, result, printer->terminal);
}

/* The commands with the name that `words` begin with: several rule sets may each have one. */
static json_t *namesakes(const json_t *commands, const json_t *words)
{
    const char *name = json_get_text(commands_find(commands, words), "name");
    json_t *found = json_array();
    size_t i;
    json_t *command;

    json_array_foreach (commands, i, command) {
        if (name && member_is(command, "name", name))
            json_array_append(found, command);
    }
    return found;
}

/* Explains what the words name among those commands. False if that is nothing. */
static bool explain(const Job *job, const json_t *commands, const json_t *words)
{
    g_autoptr(json_t) named = namesakes(commands, words);
    g_autoptr(json_t) under = commands_under(commands, words, (guint)json_array_size(words));
    size_t i;
    json_t *command;

    if (json_array_size(named) + json_array_size(under) == 0)
        return false;
    if (job->line->option[OPTION_JSON]) {
        json_array_extend(named, under);
        print_as_json(job->printer, named);
    } else if (json_array_size(words) == 0) {
        print_general(job->printer, under);
    } else {
        json_array_foreach (named, i, command)
            print_command(job->printer, command);
        print_section(job->printer, json_array_size(named) ? "See also" : "Commands",
                      command_rows(under, NULL));
    }
    return true;
}

static char *join_words(const json_t *words, guint count)
{
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < MIN(count, json_array_size(words)); i++)
        g_string_append_printf(text, i ? " %s" : "%s", json_string_value(json_array_get(words, i)));
    return g_string_free(text, false);
}

/* How many of the words begin some command's name. */
static guint known_words(const json_t *commands, const json_t *words)
{
    guint most = 0;
    size_t i;
    json_t *command;

    json_array_foreach (commands, i, command) {
        guint shared = command_shared_words(command, words);

        if (!member_is(command, "scope", "protocol"))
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
        if (g_str_has_suffix(member_text(command, "name"), ending))
            return member_text(command, "name");
    }
    return NULL;
}

/* The words of a command that were most likely meant, where the first `known` are right; or NULL.
 */
static char *likely_meant(const json_t *commands, const json_t *words, guint known)
{
    g_autoptr(json_t) under = commands_under(commands, words, known);
    g_autoptr(GPtrArray) choices = commands_words_at(under, known);
    g_autofree char *stem = join_words(words, known);
    const char *word = json_string_value(json_array_get(words, known));
    const char *nearest = word ? text_nearest(word, choices) : NULL;

    if (word && known == 0)
        return g_strdup(nearest ? nearest : name_ending_in(under, word));
    return nearest ? g_strconcat(stem, " ", nearest, NULL) : NULL;
}

static bool fail_mistyped(const json_t *commands, const json_t *words, GError **error)
{
    guint known = known_words(commands, words);
    g_autofree char *typed = join_words(words, known + 1);
    g_autofree char *stem = join_words(words, known);
    g_autofree char *meant = likely_meant(commands, words, known);

    if (meant)
        return fail(error, ERROR_METHOD, "there is no command '%s'; did you mean %s?", typed,
                    meant);
    return fail(error, ERROR_METHOD, "there is no command '%s'; `campaign help%s%s` lists them",
                typed, known ? " " : "", stem);
}

bool help_misread(Job *job, json_t *words, GError **error)
{
    g_autoptr(json_t) own = client_commands(job->client, NULL, job->campaign, NULL);
    g_autofree char *meant = own ? likely_meant(own, words, known_words(own, words)) : NULL;

    if (!meant)
        return false;
    g_clear_error(error);
    return fail_mistyped(own, words, error);
}

static bool fail_foreign(const Job *job, const json_t *named, GError **error)
{
    g_autoptr(GPtrArray) owners = g_ptr_array_new();
    size_t i;
    json_t *command;

    json_array_foreach (named, i, command)
        g_ptr_array_add(owners, (char *)member_text(command, "rule_set"));

    g_autofree char *list = text_list(owners, "and");

    return fail(error, ERROR_METHOD,
                "%s is a command of %s, and %s is played by other rules; `campaign help` lists its "
                "commands",
                member_text(json_array_get(named, 0), "name"), list, job->campaign);
}

bool help_print(Job *job, json_t *words, GError **error)
{
    g_autoptr(json_t) own = client_commands(job->client, NULL, job->campaign, error);

    if (!own || explain(job, own, words))
        return own != NULL;

    g_autoptr(json_t) all = client_commands(job->client, NULL, NULL, error);

    return all && (explain(job, all, words) || fail_mistyped(all, words, error));
}

/* For a line that stops short of a command, such as `campaign arc`. */
static bool fail_unfinished(const Job *job, const json_t *commands, const json_t *words,
                            GError **error)
{
    g_autofree char *stem = join_words(words, G_MAXUINT);

    if (!*stem && job->line->rest->len > 0)
        return fail(error, ERROR_USAGE,
                    "%s is no option of every command; put a command first, or see `campaign help`",
                    (const char *)job->line->rest->pdata[0]);
    if (!job->line->option[OPTION_JSON])
        explain(job, commands, words);
    return fail(error, ERROR_USAGE, "%s%sneeds a command", stem, *stem ? " " : "");
}

bool help_unknown(Job *job, json_t *words, GError **error)
{
    g_autoptr(json_t) own = client_commands(job->client, NULL, job->campaign, error);

    if (!own)
        return false;
    if (known_words(own, words) == json_array_size(words))
        return fail_unfinished(job, own, words, error);

    g_autoptr(json_t) all = client_commands(job->client, NULL, NULL, NULL);
    g_autoptr(json_t) named = namesakes(all, words);

    if (job->campaign && json_array_size(named) > 0)
        return fail_foreign(job, named, error);
    return fail_mistyped(own, words, error);
}
