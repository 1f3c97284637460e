/*
 * The methods by which campaign-web gets news to send, and says what became of it. The daemon keeps
 * all the state and has no network code, and the sender keeps none.
 *
 * A sender takes one part of a bulletin under a lease, posts it, and settles. These run one at a
 * time in the campaign's worker, so two senders never hold the same part. A sender that dies lets
 * its lease run out, and the part goes again: twice is better than never.
 */
#include "common/limits.h"
#include "common/text.h"
#include "daemon/commands/notify/targets.h"
#include "daemon/dispatch/entering.h"
#include "daemon/dispatch/rights.h"
#include "daemon/home/side_file.h"
#include "daemon/present/news/bookmark.h"
#include "daemon/present/news/bulletin.h"

/* In milliseconds. */
enum {
    LEASE = 2 * LIMIT_POST_SECONDS * 1000,
    FIRST_RETRY = 5 * 1000,
    LONGEST_RETRY = 3600 * 1000,
    LONGEST_PAUSE = 24 * 3600 * 1000,
};

static int64_t real_now(void)
{
    return g_get_real_time() / 1000;
}

/* A stored time if it is still to come, else 0. One that is further off than it was ever set has
 * seen the machine's clock put back, and must not hold the news up. */
static int64_t time_to_come(const json_t *object, const char *key, int64_t furthest)
{
    int64_t time = json_get_number(object, key);
    int64_t now = real_now();

    return time > now && time - now <= furthest ? time : 0;
}

static int64_t leased_until(const json_t *target)
{
    return time_to_come(json_object_get(target, "lease"), "until", LEASE);
}

static int64_t paused_until(const json_t *target)
{
    return time_to_come(target, "not_before", LONGEST_PAUSE);
}

/* ---- What is due ---- */

static void add_due_targets(Call *visit, json_t *due)
{
    g_autoptr(json_t) targets = targets_read(visit);
    size_t i;
    json_t *target;

    json_array_foreach (targets, i, target) {
        if (target_halt_text(visit, target) ||
            (!json_object_get(target, "pending") &&
             bookmark_is_at_end(visit, json_object_get(target, "bookmark"))))
            continue;
        int64_t held = MAX(leased_until(target), paused_until(target));
        int64_t at = MAX(held, time_to_come(target, "retry_at", LONGEST_RETRY));

        json_array_append_new(due,
                              json_pack("{ss ss sI}", "campaign", visit->campaign->name, "name",
                                        json_member_text(target, "name"), "at", (json_int_t)at));
    }
}

/* It opens only the campaigns that have targets, and passes over one that cannot be read. */
static void list_due(Call *call)
{
    const Home *home = service_of(call)->home;
    const char *typed = request_campaign(call);
    g_autofree char *only = typed ? home_find(home, typed, NULL) : NULL;
    g_autoptr(GPtrArray) names = home_names(home);
    json_t *due = json_put_array(call->output->result, "targets");

    if (!rights_need_home(call, "Sending news"))
        return;
    for (guint i = 0; i < names->len; i++) {
        g_autoptr(json_t) stored = side_file_peek(home, names->pdata[i], TARGETS_SECTION);

        if (json_array_size(stored) == 0 || (typed && g_strcmp0(only, names->pdata[i]) != 0))
            continue;
        g_autoptr(Call) visit = request_visit(call, names->pdata[i]);

        if (!call_failed(visit))
            add_due_targets(visit, due);
        request_leave(visit);
    }
    g_autofree char *listed = json_dumps(due, JSON_COMPACT);
    g_autofree char *stamp = g_compute_checksum_for_string(G_CHECKSUM_SHA256, listed, -1);

    json_put_text(call->output->result, "stamp", stamp);
    request_of(call)->wait = g_strcmp0(arg_text(call, "unless"), stamp) == 0;
}

/* ---- Taking ---- */

/* These methods give out addresses, so they are refused to the web, even to the game master. */
static json_t *enter(Call *call)
{
    return rights_need_home(call, "Sending news") ? targets_enter(call) : NULL;
}

/*
 * Sets `pending` to what is to go next, or else moves the bookmark past what is no news.
 *
 * A bulletin that is on its way is made again each time, since something in it may have been undone
 * or hidden while it waited. If it is the same, the stored one goes on from where it stopped: its
 * lines on what characters are doing now may differ, and would shift its parts.
 */
static void prepare(Call *call, json_t *target)
{
    json_t *pending = json_object_get(target, "pending");
    int64_t until = pending ? bookmark_entry(json_object_get(pending, "bookmark")) : INT64_MAX;
    g_autoptr(json_t) after = json_deep_copy(json_object_get(target, "bookmark"));
    g_autoptr(json_t) bulletin = bulletin_next(call, target_player(target), after, until);

    if (!bulletin) {
        json_object_del(target, "pending");
        json_object_set(target, "bookmark", after);
    } else if (json_member_is(json_object_get(pending, "bulletin"), "id",
                              json_member_text(bulletin, "id"))) {
        json_object_set(pending, "bookmark", after);
    } else {
        json_object_set_new(
            target, "pending",
            json_pack("{sO sO si}", "bulletin", bulletin, "bookmark", after, "part", 0));
    }
}

static void hand_out(Call *call, json_t *target, json_t *bulletin, int64_t part)
{
    json_t *result = call->output->result;

    json_object_set_new(target, "lease",
                        json_pack("{ss sI}", "sender", arg_text(call, "sender"), "until",
                                  (json_int_t)real_now() + LEASE));
    json_put_text(result, "state", "ready");
    json_put_text(result, "kind", json_member_text(target, "kind"));
    json_put_text(result, "url", json_member_text(target, "url"));
    json_object_set(result, "bulletin", bulletin);
    json_put_number(result, "part", part);
}

static void take_news(Call *call, json_t *target)
{
    prepare(call, target);

    const json_t *pending = json_object_get(target, "pending");

    if (pending)
        hand_out(call, target, json_object_get(pending, "bulletin"),
                 json_get_number(pending, "part"));
    else
        json_put_text(call->output->result, "state",
                      bookmark_is_at_end(call, json_object_get(target, "bookmark")) ? "idle"
                                                                                    : "more");
}

/* Answers, and gives true, if nothing may be sent to it just now. */
static bool is_held(Call *call, const json_t *target)
{
    json_t *result = call->output->result;
    const char *halt = target_halt_text(call, target);
    bool may_test = json_member_is(target, "halt", HALT_STOPPED) && !target_is_orphan(call, target);

    if (halt && !(may_test && arg_number(call, "test"))) {
        json_put_text(result, "state", "halted");
        json_put_text(result, "problem", halt);
    } else if (leased_until(target)) {
        json_put_text(result, "state", "busy");
    } else if (paused_until(target) &&
               (arg_number(call, "test") ||
                !bookmark_is_at_end(call, json_object_get(target, "bookmark")))) {
        json_put_text(result, "state", "paused");
        json_put_number(result, "until", paused_until(target));
    }
    return json_object_get(result, "state");
}

static void take(Call *call)
{
    g_autoptr(json_t) targets = enter(call);
    json_t *target = targets ? targets_find(call, targets, arg_text(call, "name")) : NULL;

    if (!target || is_held(call, target))
        return;
    g_autoptr(json_t) before = json_deep_copy(target);

    if (arg_number(call, "test")) {
        g_autoptr(json_t) bulletin = bulletin_for_test(call, target_player(target));

        hand_out(call, target, bulletin, 0);
        json_put_flag(json_object_get(target, "lease"), "test", true);
    } else {
        take_news(call, target);
    }
    if (!json_equal(before, target))
        targets_write(call, targets);
}

/* ---- Settling ---- */

static void note_arrival(json_t *target, bool was_last)
{
    json_t *pending = json_object_get(target, "pending");

    target_clear_trouble(target);
    json_put_number(target, "last_sent", real_now());
    if (!pending || json_get_flag(json_object_get(target, "lease"), "test"))
        return;
    json_put_number(pending, "part", json_get_number(pending, "part") + 1);
    if (was_last) {
        json_object_set(target, "bookmark", json_object_get(pending, "bookmark"));
        json_object_del(target, "pending");
    }
}

/* A running gateway waits twice as long after each failure, unless the service has said how long.
 */
static void note_failure(Call *call, json_t *target, const char *outcome)
{
    int64_t failures = json_get_number(target, "failures");
    int64_t delay = MIN((int64_t)FIRST_RETRY << CLAMP(failures, 0, 16), LONGEST_RETRY);

    json_put_text(target, "problem", arg_text(call, "problem"));
    json_put_number(target, "failures", failures + 1);
    json_put_number(target, "retry_at", g_str_equal(outcome, "later") ? 0 : real_now() + delay);
    if (g_str_equal(outcome, HALT_STOPPED) || g_str_equal(outcome, HALT_GONE))
        json_put_text(target, "halt", outcome);
    json_put_text(call->output->result, "halt", target_halt_text(call, target));
}

static void settle(Call *call)
{
    static const char *const failures[] = {"failed", "later", HALT_STOPPED, HALT_GONE, NULL};
    g_autoptr(json_t) targets = enter(call);
    json_t *target = targets ? targets_find(call, targets, arg_text(call, "name")) : NULL;
    const char *outcome = arg_text(call, "outcome");

    if (!target)
        return;
    /* A test may put it back in use, which a waiting gateway must hear of. */
    request_of(call)->wrote = json_get_flag(json_object_get(target, "lease"), "test");
    if (!json_member_is(json_object_get(target, "lease"), "sender", arg_text(call, "sender")))
        call_fail(call, ERROR_CONFLICT, "the target has been changed, or another is sending to it");
    else if (g_str_equal(outcome, "sent"))
        note_arrival(target, arg_number(call, "last"));
    else if (g_strv_contains(failures, outcome))
        note_failure(call, target, outcome);
    else
        call_fail(call, ERROR_VALUE, "the outcome must be sent, failed, later, stopped or gone");
    json_object_del(target, "lease");
    json_put_number(target, "not_before",
                    real_now() + CLAMP(arg_number(call, "pause"), 0, LONGEST_PAUSE));
    targets_write(call, targets);
}

#define TARGET_AND_SENDER                                                                          \
    ARGUMENT("name", CAMPAIGN_NAME, "the target"),                                                 \
        ARGUMENT("sender", CAMPAIGN_NAME, "a word that no other sender has")

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND("notify due", list_due, SCOPE_PROTOCOL | GM_READS | COMMAND_YIELDS,
                     PARAMS(OPTION("unless", CAMPAIGN_NAME, "wait while this is its `stamp`")),
                     "List the targets for which news may be waiting", ""),
    CAMPAIGN_COMMAND("notify take", take, SCOPE_PROTOCOL | GM_READS | COMMAND_YIELDS,
                     PARAMS(TARGET_AND_SENDER, OPTION("test", CAMPAIGN_FLAG, "a test message")),
                     "Take a target's next message, to send it", ""),
    CAMPAIGN_COMMAND(
        "notify settle", settle, SCOPE_PROTOCOL | GM_READS | COMMAND_YIELDS,
        PARAMS(TARGET_AND_SENDER,
               ARGUMENT("outcome", CAMPAIGN_NAME, "sent, failed, later, stopped or gone"),
               OPTION("last", CAMPAIGN_FLAG, "it was the message's last part"),
               OPTION("problem", CAMPAIGN_NAME, "why it failed"),
               OPTION("pause", CAMPAIGN_NUMBER, "the milliseconds that the service wants")),
        "Say what became of the part that was taken", ""),
    CAMPAIGN_END,
};

COMMAND_FAMILY(outbox_commands, "The web", commands);
