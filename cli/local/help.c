#include "cli/local/help.h"

#include "cli/parse/command.h"
#include "cli/parse/mistyped.h"
#include "cli/parse/topics.h"
#include "cli/render/layout.h"
#include "cli/render/table.h"

enum { INDENT = 2 };

#define USAGE "usage: campaign COMMAND [ARGUMENT...] [OPTION...]"

/* In the order in which a first campaign needs them. */
static const char *const for_newcomers[] = {
    "demo",     "new",         "character add", "show",           "set",  "session start",
    "xp award", "damage",      "coins add",     "item add",       "rest", "note add",
    "lore add", "session end", "advance",       "downtime start", "prep", "log",
    "undo",     "find",        "shell",         "serve",          NULL};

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
        if (!topic || g_str_equal(json_member_text(command, "topic"), topic))
            add_row(rows, json_member_text(command, "name"), json_member_text(command, "summary"));
    }
    return rows;
}

static void print_topics(Printer *printer, const json_t *commands)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    size_t i;
    json_t *command;

    json_array_foreach (commands, i, command) {
        const char *topic = json_member_text(command, "topic");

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

/* The parameters that the daemon adds to many commands, each once. */
static json_t *shared_rows(const json_t *commands)
{
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    json_t *rows = json_array();
    size_t i, j;
    json_t *command, *param;

    json_array_foreach (commands, i, command) {
        json_array_foreach (json_object_get(command, "params"), j, param) {
            if (!json_get_flag(param, "shared") ||
                !g_hash_table_add(seen, (char *)json_member_text(param, "name")))
                continue;
            g_autofree char *label = param_label(param);

            add_row(rows, label, json_member_text(param, "help"));
        }
    }
    return rows;
}

static void print_all(Printer *printer, const json_t *commands)
{
    printer_lines(printer, STYLE_PLAIN, 0, USAGE);
    print_topics(printer, commands);
    print_section(printer, "Options, anywhere on the line", option_rows());
    print_section(printer, "Options of many commands that write", shared_rows(commands));
}

static json_t *newcomer_rows(const json_t *commands)
{
    json_t *rows = json_array();
    size_t i;
    json_t *command;

    for (const char *const *name = for_newcomers; *name; name++) {
        json_array_foreach (commands, i, command) {
            if (json_member_is(command, "name", *name) && !json_get_text(command, "rule_set"))
                add_row(rows, *name, json_member_text(command, "summary"));
        }
    }
    return rows;
}

/* Where there is just one game, its commands are listed too, since a newcomer needs them. */
static void print_topic_names(Printer *printer, const json_t *commands)
{
    g_autoptr(GPtrArray) topics = topic_names(commands, false);
    g_autoptr(GPtrArray) games = topic_names(commands, true);
    g_autofree char *core = g_strjoinv(", ", (char **)topics->pdata);
    g_autofree char *others = g_strjoinv(", ", (char **)games->pdata);
    json_t *rows = json_array();

    add_row(rows, "Topics", core);
    if (games->len > 1) {
        add_row(rows, "Games", others);
    } else if (games->len == 1) {
        g_autoptr(json_t) own = commands_of_topic(commands, others);
        g_autoptr(GPtrArray) names = g_ptr_array_new_null_terminated(1, NULL, true);
        size_t i;
        json_t *command;

        json_array_foreach (own, i, command)
            g_ptr_array_add(names, (char *)json_member_text(command, "name"));
        g_autofree char *listed = g_strjoinv(", ", (char **)names->pdata);

        add_row(rows, others, listed);
    }
    print_section(printer, "More, by `campaign help TOPIC`", rows);
}

static void print_for_newcomer(Printer *printer, const json_t *commands)
{
    printer_lines(printer, STYLE_PLAIN, 0, USAGE);
    print_section(printer, "To begin with", newcomer_rows(commands));
    print_topic_names(printer, commands);
    printer_gap(printer);
    printer_lines(printer, STYLE_PLAIN, 0,
                  "`campaign help COMMAND` explains one command, with an example.\n"
                  "`campaign help all` lists every command, and options such as --dry-run and -m.");
}

static json_t *param_rows(const json_t *command)
{
    json_t *rows = json_array();
    size_t i;
    json_t *param;

    json_array_foreach (json_object_get(command, "params"), i, param) {
        g_autofree char *label = param_label(param);
        g_autoptr(GString) meaning = g_string_new(json_member_text(param, "help"));

        if (param_is_flag(param) && json_get_flag(param, "many"))
            g_string_append(meaning, " (may be repeated)");
        if (json_get_text(param, "rule_set"))
            g_string_append_printf(meaning, " (%s)", json_member_text(param, "rule_set"));
        if (!json_member_is(param, "type", "cursor"))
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
    g_autofree char *example = g_strconcat("campaign ", json_member_text(command, "example"), NULL);
    g_autoptr(GString) summary = g_string_new(json_member_text(command, "summary"));

    if (json_get_text(command, "rule_set"))
        g_string_append_printf(summary, " (rule set %s)", json_member_text(command, "rule_set"));
    printer_gap(printer);
    print_usage(printer, command);
    printer_gap(printer);
    printer_lines(printer, STYLE_PLAIN, 0, summary->str);
    print_section(printer, "Arguments", param_rows(command));
    if (*json_member_text(command, "example")) {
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

static bool explain_topic(const Invocation *invocation, const json_t *commands, const json_t *words)
{
    g_autofree char *name = words_join(words, G_MAXUINT);
    g_autoptr(json_t) typable = commands_under(commands, words, 0);
    g_autoptr(json_t) chosen = commands_of_topic(typable, name);

    if (json_array_size(chosen) == 0)
        return false;
    if (invocation->line->option[OPTION_JSON])
        print_as_json(invocation->printer, chosen);
    else if (g_ascii_strcasecmp(name, EVERY_TOPIC) == 0)
        print_all(invocation->printer, chosen);
    else
        print_topics(invocation->printer, chosen);
    return true;
}

bool help_explain(const Invocation *invocation, const json_t *commands, const json_t *words)
{
    g_autoptr(json_t) named = commands_named(commands, words);
    g_autoptr(json_t) under = commands_under(commands, words, (guint)json_array_size(words));
    size_t i;
    json_t *command;

    if (json_array_size(named) + json_array_size(under) == 0)
        return explain_topic(invocation, commands, words);
    if (invocation->line->option[OPTION_JSON]) {
        json_array_extend(named, under);
        print_as_json(invocation->printer, named);
    } else if (json_array_size(words) == 0) {
        print_for_newcomer(invocation->printer, under);
    } else {
        json_array_foreach (named, i, command)
            print_command(invocation->printer, command);
        print_section(invocation->printer, json_array_size(named) ? "See also" : "Commands",
                      command_rows(under, NULL));
    }
    return true;
}

bool help_print(Invocation *invocation, json_t *words, GError **error)
{
    g_autoptr(json_t) own = client_commands(invocation->client, NULL, invocation->campaign, error);

    if (!own || help_explain(invocation, own, words))
        return own != NULL;

    /* Only a running daemon knows the commands of a campaign's scripts. */
    if (invocation->campaign && !invocation->client->connection && !invocation->client->may_start) {
        invocation->client->may_start = true;
        return help_print(invocation, words, error);
    }

    g_autoptr(json_t) all = client_commands(invocation->client, NULL, NULL, error);

    return all && (help_explain(invocation, all, words) || mistyped_fail(all, words, error));
}
