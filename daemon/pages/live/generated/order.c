#include "daemon/pages/live/generated/order.h"

#include "cli/parse/arguments.h"
#include "daemon/engine/input.h"
#include "daemon/engine/names.h"
#include "daemon/kinds/arc.h"
#include "daemon/kinds/downtime/petition.h"
#include "daemon/kinds/group.h"
#include "daemon/pages/live/generated/wording.h"

void order_clear(Order *order)
{
    g_clear_pointer(&order->params, json_decref);
}

GPtrArray *order_params(Screen *screen, const Command *command)
{
    GPtrArray *params = command_params(command, request_rule_set(screen->call));

    for (guint i = params->len; i-- > 0;) {
        const CampaignParam *param = params->pdata[i];

        if (param->type == TYPE_CURSOR || (param->flags & PARAM_FOR_TERMINAL))
            g_ptr_array_remove_index(params, i);
    }
    return params;
}

/* ---- Reading one ---- */

static bool is_placeholder(const char *word)
{
    return word && g_ascii_isupper(*word) && !word[strspn(word, G_CSET_A_2_Z "_.")];
}

/* A character may well be called ZED. */
static bool names_record(Call *call, const CampaignParam *param, const char *word)
{
    if (!param_takes_records(param))
        return false;
    Id record = param->type == CAMPAIGN_ARC ? name_lookup(call, KIND_ARC, 0, word)
                                            : holder_lookup(call, word);

    return g_strcmp0(value_text(call, record, KEY_NAME), word) == 0;
}

/* Empties the placeholders in a word, a list of words, or pairs. */
static void make_blanks(Call *call, const CampaignParam *param, json_t *value)
{
    const char *word = json_string_value(value);
    const char *key;
    json_t *member;
    void *next;
    size_t i;

    if (is_placeholder(word) && !names_record(call, param, word))
        json_string_set(value, "");
    json_array_foreach (value, i, member)
        make_blanks(call, param, member);
    json_object_foreach_safe (value, next, key, member) {
        make_blanks(call, param, member);
        if (is_placeholder(key)) {
            json_object_set(value, "", member);
            json_object_del(value, key);
        }
    }
}

bool order_has_blank(const json_t *value)
{
    const char *key;
    json_t *member;
    size_t i;

    json_array_foreach (value, i, member)
        if (order_has_blank(member))
            return true;
    json_object_foreach ((json_t *)value, key, member)
        if (!*key || order_has_blank(member))
            return true;
    return json_is_string(value) && json_string_length(value) == 0;
}

/* The client's own parser reads the line, so that it means here what it would if it were typed. */
static json_t *parse(Screen *screen, const Command *command, const Line *line)
{
    Call *call = screen->call;
    g_autoptr(json_t) described =
        command_to_json(command, service_of(call)->rule_sets, request_rule_set(call));
    g_autoptr(GPtrArray) params = order_params(screen, command);
    g_autoptr(GError) error = NULL;
    json_t *given = arguments_parse(described, line, &error);

    if (!given)
        return json_object();
    for (guint i = 0; i < params->len; i++) {
        const CampaignParam *param = params->pdata[i];

        make_blanks(call, param, json_object_get(given, param->name));
    }
    json_object_set_new(given, "options", line_request_options(line, &error));
    return given;
}

Order order_of_line(Screen *screen, const char *text)
{
    g_auto(GStrv) words = NULL;
    g_auto(Line) line = {0};
    g_autoptr(GError) error = NULL;
    guint taken;

    if (!text || !g_shell_parse_argv(text, NULL, &words, NULL) ||
        !line_read(&line, (const char *const *)words, &error))
        return (Order){0};
    const Command *command =
        command_for_words(request_commands(screen->call), (const char *const *)words,
                          screen->call->campaign->rule_set, &taken);

    if (!command || !screen_offers(screen, command->method))
        return (Order){0};
    return (Order){command, parse(screen, command, &line)};
}

Order order_of_petition(Screen *screen, Id petition)
{
    return (Order){screen_command(screen, value_text(screen->call, petition, KEY_ASKED_METHOD)),
                   json_loads(value_text(screen->call, petition, KEY_ASKED_PARAMS), 0, NULL)};
}

Order order_of_query(Screen *screen)
{
    const char *method = json_member_text(screen->query, "do");

    if (!screen_offers(screen, method))
        return (Order){0};
    Order order = {screen_command(screen, method), json_object()};
    g_autoptr(GPtrArray) params = order_params(screen, order.command);

    for (guint i = 0; i < params->len; i++) {
        const CampaignParam *param = params->pdata[i];

        if (screen_query(screen, param->name) && param->type != CAMPAIGN_PAIRS)
            json_put_text(order.params, param->name, screen_query(screen, param->name));
    }
    return order;
}

/* ---- Showing one ---- */

static const char *words_of(Call *call, const json_t *value, const char *between)
{
    GString *words = g_string_new(NULL);
    const char *single = json_is_true(value) ? "yes" : scalar_text(call, value);
    size_t i;
    json_t *member;

    if (single && !json_is_false(value))
        g_string_append(words, single);
    json_array_foreach (value, i, member) {
        const char *word = scalar_text(call, member);

        if (word && *word)
            g_string_append_printf(words, "%s%s", words->len ? between : "", word);
    }
    return call_keep(call, g_string_free(words, false));
}

static void write_words(Screen *screen, const char *label, const char *words)
{
    if (*words)
        markup(screen->out, "<div><dt>%s</dt><dd>%s</dd></div>\n", label, words);
}

static void write_fact(Screen *screen, const char *label, const json_t *value)
{
    write_words(screen, label, words_of(screen->call, value, ", "));
}

void order_write(Screen *screen, const Order *order, const char *said)
{
    const json_t *options = json_object_get(order->params, "options");
    const char *key;
    json_t *member;

    if (!order->command)
        return;
    g_autoptr(GPtrArray) params = order_params(screen, order->command);

    markup(screen->out, "<dl class=\"details\">");
    for (guint i = 0; i < params->len; i++) {
        const CampaignParam *param = params->pdata[i];
        json_t *value = json_object_get(order->params, param->name);
        /* Such words as "5" and "gp" are one phrase. */
        bool is_phrase = (param->flags & CAMPAIGN_POSITIONAL) && !param_takes_records(param);
        const char *words = words_of(screen->call, value, is_phrase ? " " : ", ");

        if (g_strcmp0(words, said) != 0)
            write_words(screen, wording_label(screen->call, param), words);
        json_object_foreach (value, key, member)
            write_fact(screen, wording_name(screen->call, key), member);
    }
    write_fact(screen, "Reason", json_object_get(options, "reason"));
    write_fact(screen, "Game session", json_object_get(options, "session"));
    write_fact(screen, "Secret", json_object_get(options, "secret"));
    markup(screen->out, "</dl>\n");
}
