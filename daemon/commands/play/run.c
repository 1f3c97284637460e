/*
 * Several requests as one: an entry each, all or none. Each is a step, which takes the usual path
 * with its own options, rights and call, but leaves the commit to this request. So a step can do
 * nothing that its caller could not do by itself. The client's `run` makes the list from a file.
 */
#include "common/limits.h"
#include "common/text.h"
#include "daemon/dispatch/request.h"
#include "daemon/dispatch/service.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/view.h"

enum { SHOWN_CHARS = 120 };

static bool is_missing_or(const json_t *object, const char *key, json_type type)
{
    const json_t *member = json_object_get(object, key);

    return !member || json_typeof(member) == type;
}

static bool check_shape(Call *call, const json_t *step)
{
    const json_t *params = json_object_get(step, "params");

    return (json_get_text(step, "method") && is_missing_or(step, "params", JSON_OBJECT) &&
            is_missing_or(params, "options", JSON_OBJECT)) ||
           call_fail(call, ERROR_USAGE,
                     "a request needs a `method`, and its `params` and `options` are objects");
}

/* Gives `own` the whole's member, from which it may not differ. */
static void inherit(Call *call, json_t *own, const json_t *whole, const char *key)
{
    json_t *value = json_object_get(whole, key);

    if (json_object_get(own, key) && !json_equal(json_object_get(own, key), value))
        call_fail(call, ERROR_REFUSED, "`%s` holds for the whole, so one part cannot have another",
                  key);
    else if (value)
        json_object_set(own, key, value);
}

/* A step's parameters, with the whole's campaign, and its options where the step has none. */
static json_t *params_of(Call *call, const json_t *step)
{
    static const char *const defaults[] = {"reason", "session", "force", "secret", "as", NULL};
    const Request *whole = request_of(call);
    json_t *given = json_object_get(step, "params");
    json_t *params = given ? json_copy(given) : json_object();
    json_t *own = json_object_get(given, "options");
    json_t *options = own ? json_copy(own) : json_object();

    json_object_set_new(params, "options", options);
    inherit(call, params, whole->params, "campaign");
    inherit(call, options, whole->options, "dry_run");
    inherit(call, options, whole->options, "view");
    if (json_object_get(whole->options, "as"))
        inherit(call, options, whole->options, "as");
    for (const char *const *key = defaults; *key; key++)
        if (!json_object_get(options, *key) && json_object_get(whole->options, *key))
            json_object_set(options, *key, json_object_get(whole->options, *key));
    return params;
}

static int64_t line_of(const json_t *step, size_t index)
{
    return json_get_number(step, "line") > 0 ? json_get_number(step, "line") : (int64_t)index + 1;
}

static const char *shown_text(Call *call, const json_t *step)
{
    const char *typed = json_get_text(step, "typed");

    return call_keep(call,
                     text_excerpt(typed ? typed : json_member_text(step, "method"), SHOWN_CHARS));
}

static void show_step(Call *call, const json_t *step, size_t index, json_t *result)
{
    const json_t *cursor = json_object_get(result, "cursor");

    if (!call->output->view)
        return;
    view_styled(call, "dim", 0, "%" G_GINT64_FORMAT "> %s", line_of(step, index),
                shown_text(call, step));
    json_array_extend(call->output->view, json_object_get(result, "view"));
    if (json_array_size(json_object_get(result, "view")) == 0 && json_get_text(result, "text"))
        view_raw(call, json_get_text(result, "text"));
    if (json_is_string(cursor))
        view_styled(call, "dim", 0, "There is more; run that line by itself for all of it");
    json_object_del(result, "view");
}

static void blame(Call *call, const json_t *step, size_t index)
{
    g_autofree char *cause = call->error->message;

    call->error->message =
        g_strdup_printf("line %" G_GINT64_FORMAT ": %s\n    %s\nnothing was kept",
                        line_of(step, index), cause, shown_text(call, step));
    if (!call->error_data)
        call->error_data = json_object();
    json_put_number(call->error_data, "index", (int64_t)index);
    json_put_number(call->error_data, "line", line_of(step, index));
}

static void run_step(Call *call, const json_t *step, size_t index, json_t *results)
{
    g_autoptr(json_t) params = check_shape(call, step) ? params_of(call, step) : NULL;
    json_t *result =
        call_failed(call) ? NULL : service_run_step(call, json_get_text(step, "method"), params);

    if (!result) {
        if (call->error->code != ERROR_CANCELLED)
            blame(call, step, index);
        return;
    }
    show_step(call, step, index, result);
    json_array_append_new(results,
                          json_pack("{sI sO so}", "line", (json_int_t)line_of(step, index),
                                    "method", json_object_get(step, "method"), "result", result));
}

/* The last step's entry becomes this request's, so that it is committed as any write is. */
static void sum_up(Call *call, int64_t before)
{
    int64_t count = store_last_entry(call_store(call)) - before;
    const char *entries = count_text(call, count, "entry", "entries");
    bool kept = count > 0 && !call->transaction.dry_run;

    json_put_number(call->output->result, "entries", count);
    json_object_set_new(call->output->result, "first_entry",
                        kept ? json_integer(before + 1) : json_null());
    if (count == 0) {
        view_styled(call, "dim", 0, "Nothing changed");
        return;
    }
    call->transaction.entry.reason = NULL;
    journal_reopen_last_entry(call);
    if (!kept)
        view_styled(call, "strong", 0, "That would make %s", entries);
    else if (call->viewer.is_player)
        view_styled(call, "strong", 0, "Kept %s", entries);
    else
        view_styled(call, "strong", 0,
                    "Kept %s; `campaign undo --to %" G_GINT64_FORMAT "` takes %s back", entries,
                    before, count == 1 ? "it" : "them");
}

static void run_all(Call *call)
{
    const json_t *steps = arg_json(call, "requests");
    size_t count = json_array_size(steps);
    int64_t before = store_last_entry(call_store(call));
    json_t *results = json_put_array(call->output->result, "results");

    if (count > LIMIT_RUN_COMMANDS)
        call_fail(call, ERROR_LIMIT, "%s requests are past the limit of 1,000 in one transaction",
                  text_number((int64_t)count).text);
    if (call->table_dice.faces)
        call_fail(call, ERROR_DICE, "give each request its own dice");
    for (size_t i = 0; i < count && !call_failed(call); i++) {
        run_step(call, json_array_get(steps, i), i, results);
        call_pulse(call, "Running", (int64_t)i + 1, (int64_t)count);
    }
    if (!call_failed(call))
        sum_up(call, before);
}

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND(
        "run", NULL, SCOPE_CLIENT | PLAYERS_READ | COMMAND_YIELDS,
        PARAMS(ARGUMENT("file", TYPE_PATH, "a command on each line; - for standard input"),
               OPTION("encoding", CAMPAIGN_NAME,
                      "how the file is encoded, if not as UTF-8, UTF-16 or Windows-1252")),
        "Run a file of commands; if one fails, none is kept", "run evening.txt --dry-run"),
    CAMPAIGN_COMMAND("shell", NULL, SCOPE_CLIENT | PLAYERS_READ | COMMAND_YIELDS, NULL,
                     "Type commands at a prompt, with history and completion", "shell"),
    CAMPAIGN_COMMAND("rpc transaction", run_all,
                     SCOPE_PROTOCOL | GRANTABLE | COMMAND_NEEDS_NO_GRANT | COMMAND_UNATTENDED |
                         COMMAND_YIELDS,
                     PARAMS(ARGUMENT("requests", TYPE_REQUESTS, "each a method and its params")),
                     "Run several requests, and keep all or none", ""),
    CAMPAIGN_END,
};

COMMAND_FAMILY(run_commands, "At the table", commands);
