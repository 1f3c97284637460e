#include "daemon/dispatch/request.h"

#include "common/limits.h"
#include "common/text.h"
#include "daemon/engine/frame.h"
#include "daemon/engine/input.h"
#include "daemon/engine/layers.h"

/* The engine knows nothing of requests, so the request is kept beside its call. */
typedef struct {
    Call call;
    Request *request;
} RequestCall;

Call *request_call_new(Request *request, Campaign *campaign)
{
    Call *call = call_new_sized(campaign, sizeof(RequestCall));

    ((RequestCall *)call)->request = request;
    return call;
}

Request *request_of(const Call *call)
{
    while (call->outer)
        call = call->outer;
    return ((const RequestCall *)call)->request;
}

const RuleSet *request_rule_set(const Call *call)
{
    if (!call->campaign)
        return NULL;
    return rule_sets_find(service_of(call)->rule_sets, call->campaign->rule_set);
}

const char *request_campaign(const Call *call)
{
    return json_get_text(request_of(call)->params, "campaign");
}

const char *request_subject(Call *call)
{
    return arg_given(call, "name") ? arg_text(call, "name") : request_campaign(call);
}

const CommandTable *request_commands(Call *call)
{
    Request *request = request_of(call);
    const RuleSet *set = request_rule_set(call);
    const GPtrArray *layers = set ? call_rulebook(call)->layers : NULL;

    if (request->own_table || !layers || layers->len == 0)
        return request->own_table ? request->own_table : request->service->table;
    request->own_table = command_table_new(request->service->rule_sets);
    for (guint i = 0; i < layers->len; i++) {
        /* A script that no longer loads must not hide the commands that replace it. */
        g_autoptr(Call) attempt = call_new(call->campaign);

        if (layer_plugin(attempt, layers->pdata[i]))
            command_table_add_layer(request->own_table, set, layers->pdata[i], i + 1);
    }
    return request->own_table;
}

const char *request_topic(Call *call, const Command *command)
{
    return command->rule_set && !command->layer ? call_rulebook(call)->name : command->topic;
}

void campaign_find_plugins(Campaign *campaign, const RuleSets *sets)
{
    const RuleSet *set = rule_sets_find(sets, campaign->rule_set);

    campaign->add_on_reader = rule_sets_add_on_reader(sets);
    campaign->script_reader = rule_sets_script_reader(sets);

    bool usable =
        set && set->plugin.data_version == campaign->data_version && !layers_unplayable(campaign);

    campaign->plugin = usable ? &set->plugin : NULL;
}

void request_run_handler(Call *call, Handler *handler)
{
    if (call_failed(call))
        return;
    const Command *command = request_of(call)->command;

    if (!command->rule_set) {
        handler(call);
        return;
    }
    const GPtrArray *layers = call_rulebook(call)->layers;
    Layer *layer =
        command->layer && command->layer <= layers->len ? layers->pdata[command->layer - 1] : NULL;

    if (command->layer && (!layer || !layer_plugin(call, layer))) {
        call_fail(call, ERROR_CONFLICT, "the campaign's rules have just changed; try again");
        return;
    }
    Frame frame = hook_enter(call, layer, call->frame.may, false);

    call->frame.command = command->offered;
    handler(call);
    hook_leave(call, frame);
}

/* ---- The options that every request may have ---- */

static const struct {
    const char *name;
    enum { IS_TEXT, IS_FLAG, IS_OTHER } type;
} known_options[] = {
    {"reason", IS_TEXT}, {"session", IS_OTHER}, {"dry_run", IS_FLAG}, {"dice", IS_OTHER},
    {"once", IS_TEXT},   {"force", IS_FLAG},    {"secret", IS_FLAG},  {"as", IS_TEXT},
    {"view", IS_TEXT},   {"progress", IS_FLAG},
};

static bool check_option(Call *call, const char *name, const json_t *value)
{
    for (size_t i = 0; i < G_N_ELEMENTS(known_options); i++) {
        if (!g_str_equal(name, known_options[i].name))
            continue;
        if (known_options[i].type == IS_TEXT && !json_is_string(value))
            return call_fail(call, ERROR_USAGE, "the option %s must be text", name);
        if (known_options[i].type == IS_FLAG && !json_is_boolean(value))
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

bool request_read_options(Call *call)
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
    if ((value = json_object_get(options, "session"))) {
        call->transaction.entry.session = read_number(call, scalar_text(call, value), "session");
        if (call->transaction.entry.session < 1)
            call_fail(call, ERROR_VALUE, "game sessions are numbered from 1");
    }
    if ((value = json_object_get(options, "dice")))
        read_dice(call, value);
    check_lengths(call, options);
    return !call_failed(call);
}
