#include "cli/local/help.h"

#include "cli/parse/command.h"
#include "cli/parse/mistyped.h"
#include "cli/render/layout.h"
#include "cli/render/table.h"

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

bool help_explain(const Invocation *invocation, const json_t *commands, const json_t *words)
{
    g_autoptr(json_t) named = commands_named(commands, words);
    g_autoptr(json_t) under = commands_under(commands, words, (guint)json_array_size(words));
    size_t i;
    json_t *command;

    if (json_array_size(named) + json_array_size(under) == 0)
        return false;
    if (invocation->line->option[OPTION_JSON]) {
        json_array_extend(named, under);
        print_as_json(invocation->printer, named);
    } else if (json_array_size(words) == 0) {
        print_general(invocation->printer, under);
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

    g_autoptr(json_t) all = client_commands(invocation->client, NULL, NULL, error);

    return all && (help_explain(invocation, all, words) || mistyped_fail(all, words, error));
}
