#include "cli/transport/remote.h"

#include "cli/parse/command.h"
#include "cli/render/progress.h"
#include "cli/transport/delivery.h"
#include "cli/transport/exchange.h"
#include "cli/transport/signals.h"
#include "common/error.h"
#include "common/paths.h"
#include "common/text.h"

static bool same_name(const char *one, const char *other)
{
    if (!one || !other)
        return false;

    g_autofree char *valid = g_utf8_make_valid(other, -1);
    g_autofree char *first = text_fold(one);
    g_autofree char *second = text_fold(valid);

    return g_str_equal(first, second);
}

/* The campaign that a request is about: one that an argument names, else the job's. */
static const char *subject_of(const Job *job)
{
    size_t i;
    json_t *param;

    json_array_foreach (json_object_get(job->command, "params"), i, param) {
        const char *name = json_get_text(job->params, member_text(param, "name"));

        if (name && member_is(param, "type", "campaign"))
            return name;
    }
    return job->campaign;
}

static bool follow_current(const Job *job, const json_t *result, GError **error)
{
    const char *name = json_get_text(result, "current_campaign");
    const char *overriding = paths_variable("CAMPAIGN");

    if (!json_object_get(result, "current_campaign") || job->line->option[OPTION_DRY_RUN])
        return true;
    if (name && overriding && job->printer->terminal && !same_name(name, overriding))
        complain("$CAMPAIGN still selects %s; unset it to work in %s", overriding, name);

    g_autofree char *current = client_current(job->client);

    if (!name && !same_name(current, subject_of(job)))
        return true;
    return client_set_current(job->client, name, error);
}

/* Without a cursor, some lists come whole, in a reply of any length; an empty one asks for pages.
 * An older daemon may not know that form, and gives everything without it. */
static void ask_for_first_page(const Job *job, Request *request)
{
    if (!member_is(command_param(job->command, "cursor"), "type", "cursor"))
        return;
    if (job->client->daemon_is_older)
        json_object_del(request->params, "cursor");
    else
        json_put_text(request->params, "cursor", "");
}

/* Asks for every page. The result is what --json would print, and else the last page. */
static json_t *fetch(Job *job, Request *request, GError **error)
{
    g_autoptr(Delivery) delivery = delivery_new(job, error);

    if (!delivery)
        return NULL;
    ask_for_first_page(job, request);
    for (;;) {
        g_autoptr(json_t) page = request_send(request, error);
        json_t *cursor = json_object_get(page, "cursor");
        bool more = cursor && !json_is_null(cursor);

        if (more)
            json_object_set(request->params, "cursor", cursor);
        if (!page || !delivery_add(delivery, page, error) || !follow_current(job, page, error))
            return NULL;
        if (!more)
            return delivery_finish(delivery, error);
    }
}

static bool run_once(Job *job, Request *request, GError **error)
{
    g_autoptr(json_t) result = fetch(job, request, error);

    if (result && job->line->option[OPTION_JSON])
        printer_json(job->printer, result, job->printer->terminal);
    return result != NULL;
}

/* Ends only by a failure or a signal. */
static bool run_following(Job *job, Request *request, GError **error)
{
    /* Or a follower would undo every `daemon stop`. */
    job->client->may_start = false;
    for (;;) {
        g_autoptr(json_t) result = fetch(job, request, error);

        if (!result)
            return false;
        if (job->line->option[OPTION_JSON])
            printer_json(job->printer, result, false);
        if (!printer_flush(job->printer, error))
            return false;
        job->following = true;
        json_put_number(request->params, "after", json_get_number(result, "last_entry"));
        /* The count is for the past; of what is new, nothing may be left out. */
        json_object_del(request->params, "n");
    }
}

/* Runs the request on one campaign of `list`, and gives its part of the JSON result. */
static json_t *run_on_listed(Job *job, Request *request, const json_t *listed)
{
    const char *name = member_text(listed, "name");
    g_autofree char *banner = g_strdup_printf("[%s]", name);
    json_t *outcome = json_pack("{ss}", "name", name);
    g_autoptr(json_t) result = NULL;
    g_autoptr(GError) error = NULL;

    json_put_text(request->params, "campaign", name);
    job->printer->banner = banner;
    if (json_get_text(listed, "error"))
        fail(&error, ERROR_DAMAGED, "%s", member_text(listed, "error"));
    else
        result = fetch(job, request, &error);
    job->printer->banner = NULL;
    if (error) {
        complain("%s: %s", name, error->message);
        job->status = MAX(job->status, error_exit_status(error->code));
        result = json_pack("{s{si ss?}}", "error", "code", error->code, "message", error->message);
    }
    json_object_update_missing(outcome, result);
    return outcome;
}

static bool run_on_each(Job *job, Request *request, GError **error)
{
    g_autoptr(json_t) list = client_call(job->client, "list", NULL, error);
    g_autoptr(json_t) result = json_object();
    json_t *outcomes = json_put_array(result, "campaigns");
    size_t i;
    json_t *listed;

    if (!list)
        return false;
    json_array_foreach (json_object_get(list, "campaigns"), i, listed) {
        if (json_get_flag(listed, "archived") ||
            !(json_get_flag(listed, "paced") || json_get_text(listed, "error")))
            continue;
        if (interrupts_count() > 0)
            return fail(error, ERROR_CANCELLED, "cancelled before %s", member_text(listed, "name"));
        json_array_append_new(outcomes, run_on_listed(job, request, listed));
    }
    if (job->line->option[OPTION_JSON])
        printer_json(job->printer, result, job->printer->terminal);
    return true;
}

static bool run_stop(Job *job, Request *request, GError **error)
{
    if (!run_once(job, request, error))
        return false;
    if (!job->line->option[OPTION_DRY_RUN])
        connection_await_close(job->client->connection);
    return true;
}

static bool run_request(Job *job, Request *request, GError **error)
{
    bool named = client_named_campaign(job->line->option[OPTION_CAMPAIGN]) != NULL;
    const char *campaign = json_get_text(request->params, "campaign");

    if (member_is(job->command, "method", "daemon.stop"))
        return run_stop(job, request, error);
    if (member_is(job->command, "scope", "each") && !named)
        return run_on_each(job, request, error);
    if (json_get_flag(job->params, "follow"))
        return run_following(job, request, error);

    g_autofree char *banner = NULL;

    if (named && campaign && json_get_flag(job->command, "writes"))
        banner = g_strdup_printf("[%s]", campaign);
    job->printer->banner = banner;

    bool done = run_once(job, request, error);

    job->printer->banner = NULL;
    return done;
}

bool remote_run(Job *job, GError **error)
{
    bool stopping = member_is(job->command, "method", "daemon.stop");

    if (job->line->option[OPTION_CSV] && (stopping || json_get_flag(job->command, "writes")))
        return delivery_refuse_csv(job, error);
    /* Only `daemon stop` and `daemon status` get this far without a daemon. */
    if (!job->client->connection) {
        job_answer(job, json_pack("{sb}", "running", false), "The daemon is not running");
        job->status = stopping ? EXIT_SUCCESS : EXIT_REFUSED;
        return true;
    }

    g_autoptr(Request) request = request_new(job, error);
    bool done = request && run_request(job, request, error);

    progress_hide();
    return done;
}
