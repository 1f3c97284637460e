#include "daemon/dispatch/entering.h"

#include "daemon/dispatch/rights.h"
#include "daemon/dispatch/safeguards.h"
#include "daemon/engine/values.h"

static bool pulse_in_statement(void *data)
{
    Call *call = data;
    const char *doing = request_of(call)->doing;

    call_pulse(call, doing ? doing : "Working", 0, 0);
    return !call->error || call->error->code != ERROR_CANCELLED;
}

void request_watch_store(Call *call)
{
    store_set_pulse(call_store(call), pulse_in_statement, call);
}

static bool open_campaign(Call *call, const char *name, bool writes, GError **error)
{
    Home *home = service_of(call)->home;
    Campaign *campaign = home ? home_open(home, call, name, error) : NULL;

    if (!home)
        return fail(error, ERROR_NOT_FOUND, "no campaign is open while commands are described");
    if (!campaign)
        return false;
    if (writes && home_is_damaged(home, campaign->name))
        return fail(error, ERROR_DAMAGED, "%s was found damaged, and takes no more writes",
                    campaign->name);
    store_begin(campaign->store, writes);
    if (!campaign->loaded && !campaign_refresh(campaign, error)) {
        store_rollback(campaign->store);
        g_prefix_error(error, "%s: ", campaign->name);
        return false;
    }
    call->campaign = campaign;
    return true;
}

static bool refuse_unopened(Call *call, const char *typed, GError *error)
{
    Home *home = service_of(call)->home;
    g_autofree char *name = home ? home_find(home, typed, NULL) : NULL;

    call_take_error(call, error, NULL);
    if (name)
        safeguard_advise(call, name);
    return false;
}

bool request_enter(Call *call, const char *name, bool writes)
{
    GError *error = NULL;

    g_assert(!request_of(call)->is_step);
    if (!open_campaign(call, name, writes, &error)) {
        if (caller_knows_every_campaign(request_of(call)->caller))
            return refuse_unopened(call, name, error);
        g_error_free(error);
        return rights_refuse_stranger(call);
    }
    campaign_find_plugins(call->campaign, service_of(call)->rule_sets);
    request_watch_store(call);
    call->now = value_stored(call, WORLD, KEY_CLOCK).number;
    if (!calendar_holds(call_calendar(call), call->now))
        return call_fail(call, ERROR_DAMAGED, "%s: the campaign's clock is damaged", name);
    return rights_identify(call) && !call_failed(call);
}

Call *request_visit(const Call *call, const char *name)
{
    Call *visit = request_call_new(request_of(call), NULL);

    visit->viewer.is_player = call->viewer.is_player;
    request_enter(visit, name, false);
    return visit;
}

bool request_claim(Call *call, const char *name)
{
    GError *error = NULL;

    return home_claim(service_of(call)->home, name, &error) || call_take_error(call, error, NULL);
}

bool request_enter_as_worker(Call *call)
{
    const char *name = request_campaign(call);

    if (!name)
        return call_fail(call, ERROR_NOT_FOUND,
                         "no campaign is current; choose one with `campaign use NAME`");
    return request_enter(call, name, false) && request_claim(call, call->campaign->name);
}

static void heed_failure(Call *call)
{
    Home *home = service_of(call)->home;
    const char *name = call->campaign->name;

    if (!call->error || !home_holds(home, call->campaign))
        return;
    /* SQLite opens a file that it may not write as read-only, and would stay so. */
    if (call->error->code == ERROR_STORAGE)
        home_open_afresh(home, name);
    if (call->error->code == ERROR_DAMAGED) {
        home_note_damage(home, name);
        safeguard_advise(call, name);
    }
}

void request_leave(Call *call)
{
    if (!call->campaign)
        return;
    call_failed(call);
    store_rollback(call_store(call));
    heed_failure(call);
    if (call->transaction.rules_changed)
        campaign_forget_rules(call->campaign);
    call->campaign = NULL;
}
