#include "cli/transport/remote.h"

#include "cli/parse/command.h"
#include "cli/render/progress.h"
#include "cli/transport/delivery.h"
#include "cli/transport/exchange.h"
#include "cli/transport/signals.h"
#include "common/error.h"
#include "common/paths.h"

/* The campaign that a request is about: one that an argument names, else the invocation's. */
static const char *subject_of(const Invocation *invocation)
{
    size_t i;
    json_t *param;

    json_array_foreach (json_object_get(invocation->command, "params"), i, param) {
        const char *name = json_get_text(invocation->params, json_member_text(param, "name"));

        if (name && json_member_is(param, "type", "campaign"))
            return name;
    }
    return invocation->campaign;
}

/* Changes the current campaign where a result asks for that, as those of `new` and `use` do. */
static bool update_current(const Invocation *invocation, const json_t *result, GError **error)
{
    const char *name = json_get_text(result, "current_campaign");
    const char *overriding = paths_variable("CAMPAIGN");

    if (!json_object_get(result, "current_campaign") || invocation->line->option[OPTION_DRY_RUN])
        return true;
    if (name && overriding && invocation->printer->terminal &&
        !client_same_campaign(name, overriding))
        complain("$CAMPAIGN still selects %s; unset it to work in %s", overriding, name);

    g_autofree char *current = client_current(invocation->client);

    if (!name && !client_same_campaign(current, subject_of(invocation)))
        return true;
    return client_set_current(invocation->client, name, error);
}

/* Without a cursor, some lists come whole, in a reply of any length; an empty one asks for pages.
 * An older daemon may not know that form, and gives everything without it. */
static void ask_for_first_page(const Invocation *invocation, Exchange *exchange)
{
    if (!json_member_is(command_param(invocation->command, "cursor"), "type", "cursor"))
        return;
    if (invocation->client->daemon_is_older)
        json_object_del(exchange->params, "cursor");
    else
        json_put_text(exchange->params, "cursor", "");
}

/* Whether a tick filled its entry, and is to be sent again for the rest. One that was given its own
 * key or dice, or is a dry run, is a single request. */
static bool tick_goes_on(const Invocation *invocation, const json_t *result)
{
    const Line *line = invocation->line;

    return json_member_is(invocation->command, "method", "tick") && json_get_flag(result, "more") &&
           !line->option[OPTION_ONCE] && !line->option[OPTION_DICE] &&
           !line->option[OPTION_DRY_RUN] && interrupts_count() == 0;
}

/* Asks for every page. The result is what --json would print, and else the last page. */
static json_t *fetch(Invocation *invocation, Exchange *exchange, GError **error)
{
    g_autoptr(Delivery) delivery = delivery_new(invocation, error);
    int64_t periods = 0; /* that the earlier entries of a tick counted */

    if (!delivery)
        return NULL;
    ask_for_first_page(invocation, exchange);
    for (;;) {
        g_autoptr(json_t) page = exchange_send(exchange, error);
        json_t *cursor = json_object_get(page, "cursor");
        bool more = cursor && !json_is_null(cursor);

        if (more)
            json_object_set(exchange->params, "cursor", cursor);
        if (page && periods > 0)
            json_put_number(page, "periods", periods + json_get_number(page, "periods"));
        if (tick_goes_on(invocation, page)) {
            periods = json_get_number(page, "periods");
            more = true;
            if (!exchange_renew_key(exchange, error))
                return NULL;
        }
        if (!page || !delivery_add(delivery, page, error) ||
            !update_current(invocation, page, error))
            return NULL;
        if (!more)
            return delivery_finish(delivery, error);
    }
}

static bool run_once(Invocation *invocation, Exchange *exchange, GError **error)
{
    g_autoptr(json_t) result = fetch(invocation, exchange, error);

    if (result && invocation->line->option[OPTION_JSON])
        printer_json(invocation->printer, result, invocation->printer->terminal);
    return result != NULL;
}

/* Ends only by a failure or a signal. */
static bool run_following(Invocation *invocation, Exchange *exchange, GError **error)
{
    /* A follower that started a daemon again would undo every `daemon stop`. */
    invocation->client->may_start = false;
    for (;;) {
        g_autoptr(json_t) result = fetch(invocation, exchange, error);

        if (!result)
            return false;
        if (invocation->line->option[OPTION_JSON])
            printer_json(invocation->printer, result, false);
        if (!printer_flush(invocation->printer, error))
            return false;
        invocation->following = true;
        json_put_number(exchange->params, "after", json_get_number(result, "last_entry"));
        /* -n limits only the entries from before following began. Every new one is shown. */
        json_object_del(exchange->params, "n");
    }
}

/* Runs the request on one campaign of `list`, and gives its part of the JSON result. */
static json_t *run_on_listed(Invocation *invocation, Exchange *exchange, const json_t *listed)
{
    const char *name = json_member_text(listed, "name");
    g_autofree char *banner = g_strdup_printf("[%s]", name);
    json_t *outcome = json_pack("{ss}", "name", name);
    g_autoptr(json_t) result = NULL;
    g_autoptr(GError) error = NULL;

    json_put_text(exchange->params, "campaign", name);
    invocation->printer->banner = banner;
    if (json_get_text(listed, "error"))
        fail(&error, ERROR_DAMAGED, "%s", json_member_text(listed, "error"));
    else
        result = fetch(invocation, exchange, &error);
    invocation->printer->banner = NULL;
    if (error) {
        complain("%s: %s", name, error->message);
        invocation->status = MAX(invocation->status, error_exit_status(error->code));
        result = json_pack("{s{si ss?}}", "error", "code", error->code, "message", error->message);
    }
    json_object_update_missing(outcome, result);
    return outcome;
}

/* Runs the request on every paced campaign, as `tick` needs. One failure stops no other. */
static bool run_on_each(Invocation *invocation, Exchange *exchange, GError **error)
{
    g_autoptr(json_t) list = client_call(invocation->client, "list", NULL, error);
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
            return fail(error, ERROR_CANCELLED, "cancelled before %s",
                        json_member_text(listed, "name"));
        json_array_append_new(outcomes, run_on_listed(invocation, exchange, listed));
    }
    if (invocation->line->option[OPTION_JSON])
        printer_json(invocation->printer, result, invocation->printer->terminal);
    return true;
}

static bool run_stop(Invocation *invocation, Exchange *exchange, GError **error)
{
    if (!run_once(invocation, exchange, error))
        return false;
    if (!invocation->line->option[OPTION_DRY_RUN])
        connection_await_close(invocation->client->connection);
    return true;
}

static bool run_exchange(Invocation *invocation, Exchange *exchange, GError **error)
{
    bool named = client_named_campaign(invocation->line->option[OPTION_CAMPAIGN]) != NULL;
    const char *campaign = json_get_text(exchange->params, "campaign");

    if (json_member_is(invocation->command, "method", "daemon.stop"))
        return run_stop(invocation, exchange, error);
    if (json_member_is(invocation->command, "scope", "each") && !named)
        return run_on_each(invocation, exchange, error);
    if (json_get_flag(invocation->params, "follow"))
        return run_following(invocation, exchange, error);

    g_autofree char *banner = NULL;

    if (named && campaign && json_get_flag(invocation->command, "writes"))
        banner = g_strdup_printf("[%s]", campaign);
    invocation->printer->banner = banner;

    bool done = run_once(invocation, exchange, error);

    invocation->printer->banner = NULL;
    return done;
}

bool remote_send(Invocation *invocation, Exchange *exchange, GError **error)
{
    bool done = run_exchange(invocation, exchange, error);

    progress_hide();
    return done;
}

bool remote_run(Invocation *invocation, GError **error)
{
    bool stopping = json_member_is(invocation->command, "method", "daemon.stop");

    if (invocation->line->option[OPTION_CSV] &&
        (stopping || json_get_flag(invocation->command, "writes")))
        return delivery_refuse_csv(invocation, error);
    /* Only `daemon stop` and `daemon status` get this far without a daemon. */
    if (!invocation->client->connection) {
        invocation_answer(invocation, json_pack("{sb}", "running", false),
                          "The daemon is not running");
        invocation->status = stopping ? EXIT_SUCCESS : EXIT_REFUSED;
        return true;
    }

    g_autoptr(Exchange) exchange = exchange_new(invocation, error);

    return exchange && remote_send(invocation, exchange, error);
}
