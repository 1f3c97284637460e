#include "daemon/dispatch/transaction.h"

#include "common/text.h"
#include "daemon/base/guard.h"
#include "daemon/dispatch/entering.h"
#include "daemon/dispatch/rights.h"
#include "daemon/dispatch/safeguards.h"
#include "daemon/dispatch/seats.h"
#include "daemon/dispatch/suggestions.h"
#include "daemon/dispatch/uploads.h"
#include "daemon/engine/dice.h"
#include "daemon/engine/input.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/layers.h"
#include "daemon/engine/view.h"
#include "daemon/host/upgrade.h"
#include "daemon/kinds/reveal.h"
#include "daemon/kinds/session.h"
#include "daemon/kinds/todo.h"
#include "daemon/kinds/world.h"
#include "daemon/store/marks.h"

/* A list of requests, with each file that they name by an upload as its content's digest. */
static json_t *with_upload_digests(Call *call, const json_t *requests)
{
    json_t *copy = json_deep_copy(requests);
    const char *name;
    json_t *value;

    for (size_t i = 0; i < json_array_size(copy); i++) {
        json_object_foreach (json_object_get(json_array_get(copy, i), "params"), name, value) {
            const char *content = upload_digest(call, value);

            if (content)
                json_put_text(value, "upload", content);
        }
    }
    return copy;
}

/* What a request asks for, leaving out how it wants the answer. A file counts by its content,
 * and a number as the text that a command line gives. */
static char *digest_of(Call *call)
{
    const Request *request = request_of(call);
    g_autoptr(json_t) asked = json_object();
    g_autoptr(json_t) options = json_copy(request->options);
    const char *name;
    json_t *value;

    json_object_foreach (request->params, name, value) {
        const char *content =
            json_is_number(value) ? scalar_text(call, value) : upload_digest(call, value);

        json_object_set_new(asked, name,
                            content                ? json_string(content)
                            : json_is_array(value) ? with_upload_digests(call, value)
                                                   : json_incref(value));
    }
    json_object_del(options, "view");
    json_object_del(options, "progress");
    json_object_del(options, "dry_run");
    json_object_set(asked, "options", options);
    /* The method takes the place of the campaign, whose name may be typed in several ways. */
    json_put_text(asked, "campaign", request->command->method);

    g_autofree char *text = json_dumps(asked, JSON_COMPACT | JSON_SORT_KEYS);

    return g_compute_checksum_for_string(G_CHECKSUM_SHA1, text, -1);
}

static void show_first_result(Call *call)
{
    const json_t *events = json_object_get(call->output->result, "events");

    for (size_t i = 0; i < json_array_size(events); i++)
        view_line(call, "%s", json_get_text(json_array_get(events, i), "text"));
    if (json_get_number(call->output->result, "first_entry") > 0 &&
        json_get_number(call->output->result, "entries") > 1)
        view_styled(call, "dim", 0,
                    "This was done already, as entries %" G_GINT64_FORMAT " to %" G_GINT64_FORMAT,
                    json_get_number(call->output->result, "first_entry"),
                    json_get_number(call->output->result, "entry"));
    else if (json_get_number(call->output->result, "entry"))
        view_styled(call, "dim", 0, "This was done already, as entry %" G_GINT64_FORMAT,
                    json_get_number(call->output->result, "entry"));
    else
        view_styled(call, "dim", 0, "This was done already");
}

bool transaction_repeats(Call *call)
{
    Request *request = request_of(call);
    const char *key = json_get_text(request->options, "once");
    bool same = false;

    if (!key)
        return false;
    request->digest = request->digest ? request->digest : digest_of(call);

    g_autofree char *stored = call->campaign
                                  ? store_once(call_store(call), call->transaction.entry.author,
                                               key, request->digest, &same)
                                  : NULL;
    g_autoptr(json_t) first = stored ? json_loads(stored, 0, NULL) : NULL;

    if (stored && !same)
        call_fail(call, ERROR_CONFLICT,
                  "the key '%s' was used for a different request; give --once another", key);
    if (first && same) {
        json_object_update(call->output->result, first);
        show_first_result(call);
    }
    return stored != NULL;
}

bool transaction_repeats_in(Call *call, const char *name)
{
    g_autoptr(Call) visit = request_visit(call, name);

    call->campaign = visit->campaign;

    bool repeats = transaction_repeats(call);

    call->campaign = NULL;
    request_leave(visit);
    return repeats;
}

bool transaction_need_unarchived(Call *call)
{
    if (!value_number(call, WORLD, KEY_ARCHIVED))
        return true;
    return call_fail(call, ERROR_READ_ONLY,
                     "%s is archived, and can only be read; `campaign unarchive %s` ends that",
                     call->campaign->name,
                     (char *)call_keep(call, text_quote(call->campaign->name)));
}

/* Makes an upgrade in a call of its own, and commits it after a backup unless this is a dry run. */
static bool upgrade(Call *call, const RuleSet *set, void (*make)(Call *, const RuleSet *))
{
    g_autoptr(Call) own = request_call_new(request_of(call), call->campaign);
    GError *error = NULL;

    own->transaction.entry.author = (char *)"campaignd";
    own->transaction.entry.command = (char *)"upgrade";
    own->frame.may = MAY_WRITE;
    call->transaction.rules_changed = true;
    make(own, set);
    records_forget(call);
    if (call_failed(own))
        return call_take_error(call, g_error_copy(own->error), "upgrading the campaign's data");
    if (call->transaction.dry_run || request_of(call)->is_step)
        return true;
    if (!safeguard_upgrade(call))
        return false;
    if (!store_commit(call_store(call), &error))
        return call_take_error(call, error, NULL);
    store_begin(call_store(call), true);
    request_of(call)->wrote = true;
    return true;
}

void transaction_upgrade_silently(Call *call, bool writes)
{
    Campaign *campaign = call->campaign;
    const CampaignPlugin *plugin = campaign->plugin;

    if (!upgrade_waits_silently(campaign, request_rule_set(call)))
        return;
    g_autoptr(Call) own = request_call_new(request_of(call), campaign);

    store_rollback(campaign->store);
    store_begin(campaign->store, true);
    upgrade(own, request_rule_set(call), upgrade_silently);
    store_rollback(campaign->store);
    store_begin(campaign->store, writes);
    records_forget(call);
    if (!own->error)
        return;
    campaign->plugin = plugin;
    reload_rules(call);
    /* The game master can still read it as it was. A player might find what it would have hidden.
     */
    if (writes || call->viewer.is_player)
        call_take_error(call, g_steal_pointer(&own->error), NULL);
}

bool transaction_need_rule_set(Call *call)
{
    const Campaign *campaign = call->campaign;
    const RuleSet *set = request_rule_set(call);

    if (campaign->plugin)
        return true;
    if (!set)
        return call_fail(call, ERROR_READ_ONLY,
                         "%s can only be read, since its rule set %s is not installed; see "
                         "`campaign rules list`",
                         campaign->name, campaign->rule_set);
    if (layers_unplayable(campaign))
        return call_fail(call, ERROR_READ_ONLY,
                         "%s can only be read, since it has %s, and the plugin that plays that is "
                         "not installed; see `campaign rules list`",
                         campaign->name, layers_unplayable(campaign));
    if (set->plugin.data_version < campaign->data_version)
        return call_fail(call, ERROR_READ_ONLY,
                         "%s can only be read, since the installed %s is older than its data; "
                         "install a newer one",
                         campaign->name, campaign->rule_set);
    if (!transaction_need_unarchived(call) || !upgrade(call, set, upgrade_data))
        return false;
    view_styled(call, "dim", 0, "The campaign's data was upgraded for a newer %s", set->name);
    return true;
}

static bool is_draft(const Call *call)
{
    return !home_holds(service_of(call)->home, call->campaign);
}

/* Stores the result under the request's `once` key, if it has one. */
static void remember(Call *call)
{
    const Request *request = request_of(call);
    const char *key = json_get_text(request->options, "once");

    /* A key that begins with ~ is one that the client made up, in case it must send the request
     * again. It is kept only where repeating the request would do something twice. */
    if (!key || (*key == '~' && !call->transaction.entry.id && !is_draft(call)))
        return;
    g_autofree char *result = json_dumps(call->output->result, JSON_COMPACT);

    store_put_once(call_store(call), call->transaction.entry.author, key, request->digest,
                   call->transaction.entry.id, result);
}

/* Points out the rules that are `offered_by` this command, and that the table has not settled. */
static void offer_house_rules(Call *call)
{
    const GPtrArray *rules = call_rulebook(call)->rules->fields;

    for (guint i = 0; i < rules->len; i++) {
        const Field *rule = rules->pdata[i];

        if (field_is_offered_by(rule, request_of(call)->command->spec->name) &&
            !value_has(call, RULES, call_format(call, HOUSE_RULE_PREFIX "%s", rule->key)))
            view_styled(call, "dim", 0, "House rule on offer: %s (`campaign rules set %s=%s`)",
                        rule->about, rule->key, rule->type == FIELD_FLAG ? "yes" : "VALUE");
    }
}

void transaction_perform(Call *call, const Id *named, Handler *handler)
{
    unsigned flags = request_of(call)->command->spec->flags;

    if (!call->transaction.entry.session && !(flags & COMMAND_UNATTENDED))
        call->transaction.entry.session = session_infer(call, named);
    call->frame.may = MAY_WRITE;
    request_run_handler(call, handler);
}

void transaction_conclude(Call *call)
{
    suggestions_settle(call);
    reveal_share_own_reason(call);
    journal_finish(call);
    dice_finish(call);
}

void transaction_finish(Call *call, const GPtrArray *todos)
{
    bool unattended = request_of(call)->command->spec->flags & COMMAND_UNATTENDED;
    GError *error = NULL;

    transaction_conclude(call);
    if (todos && call->transaction.entry.id && !call_failed(call))
        todo_show_news(call, todos, rights_may_run);
    if (call->output->view && call->transaction.entry.id && !call->viewer.is_player &&
        !call_failed(call))
        offer_house_rules(call);
    if (call->output->view && json_array_size(call->output->view) == 0 && !unattended)
        view_styled(call, "dim", 0, call->transaction.entry.id ? "Done" : "Nothing changed");
    if (request_of(call)->is_step) {
        if (!call_failed(call))
            remember(call);
        return;
    }
    if (call->transaction.dry_run) {
        json_put_flag(call->output->result, "dry_run", true);
        view_styled(call, "dim", 0, "This was a dry run: nothing was kept");
    }
    if (!call->transaction.dry_run && !call_failed(call) && call->transaction.entry.id &&
        !is_draft(call))
        safeguard_daily(call);
    if (call->transaction.removed_record)
        seats_drop_vacant(call);
    if (call->transaction.dry_run || call_failed(call))
        return;
    remember(call);
    if (!is_draft(call))
        guard_begin_keeping();
    if (!store_commit(call_store(call), &error))
        call_take_error(call, error, NULL);
    request_of(call)->wrote |= !error && call->transaction.entry.id;
}

void transaction_publish(Call *call, Campaign *draft)
{
    Home *home = service_of(call)->home;
    g_autofree char *name = draft ? g_strdup(draft->name) : NULL;
    GError *error = NULL;

    request_leave(call);
    if (draft)
        campaign_free(draft);
    if (!call_failed(call) && !call->transaction.dry_run &&
        !home_publish_draft(home, call, name, &error))
        call_take_error(call, error, NULL);
    home_discard_draft(home);
}
