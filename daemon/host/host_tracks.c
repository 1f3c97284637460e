/* What moves by itself in the world: tracks, random tables, conditions and debts. */
#include "common/limits.h"
#include "common/text.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/host/host.h"
#include "daemon/kinds/character.h"
#include "daemon/kinds/purse.h"
#include "daemon/kinds/world/condition.h"
#include "daemon/kinds/world/debt.h"
#include "daemon/kinds/world/table.h"
#include "daemon/kinds/world/track.h"

/* An optional text, which is NULL where a rule set gave none, "", or one that will not do. */
static const char *optional(Call *call, const char *function, const char *text)
{
    if (!text || !*text || !host_text(call, function, text) || !host_text_fits(call, text))
        return NULL;
    return call_failed(call) ? NULL : text;
}

static Id add_track(Call *call, const char *name, int64_t size, const char *every, const char *step,
                    const char *then, Id about, Id after)
{
    static const char function[] = "track_add";

    if (!host_writes(call, function) || !host_text(call, function, name) ||
        (about && !host_record(call, function, about, NULL)) ||
        (after && !host_record(call, function, after, KIND_TRACK)))
        return 0;
    if (text_is_blank(name) || !text_is_one_line(name) ||
        g_utf8_strlen(name, -1) > LIMIT_NAME_CHARS)
        return call_fail(call, ERROR_VALUE, "a track's name is one line of at most 200 characters");
    TrackPlan plan = {name,
                      size,
                      optional(call, function, every),
                      optional(call, function, step),
                      optional(call, function, then),
                      about > RULES ? about : 0,
                      after};

    if (plan.every)
        time_after(call, call->now, plan.every, 1);
    return call_failed(call) ? 0 : track_create(call, plan);
}

static int64_t mark_track(Call *call, Id track, int64_t amount)
{
    if (!host_writes(call, "track_mark") || !host_record(call, "track_mark", track, KIND_TRACK))
        return 0;
    return track_mark(call, track, amount);
}

static const char *roll_table(Call *call, Id table, Id who)
{
    if (!host_writes(call, "table_roll") || !host_record(call, "table_roll", table, KIND_TABLE) ||
        (who && !host_record(call, "table_roll", who, NULL)))
        return "";
    return table_draw(call, table, who);
}

/* The key for a condition's name, or NULL after misuse. */
static const char *condition_key(Call *call, const char *function, Id character, const char *name)
{
    if (!host_writes(call, function) || !host_text(call, function, name) ||
        !host_record(call, function, character, KIND_CHARACTER))
        return NULL;
    return call_keep(call, text_key(name));
}

static void add_condition(Call *call, Id character, const char *name, int64_t value,
                          const char *lasts, const char *until)
{
    static const char function[] = "condition_add";
    ConditionPlan plan = {condition_key(call, function, character, name), value,
                          optional(call, function, lasts), optional(call, function, until)};

    if (plan.name && !call_failed(call))
        condition_add(call, character, plan,
                      MAX(local_now(call), party_time(call, (Id[]){character, 0})));
}

static bool remove_condition(Call *call, Id character, const char *name)
{
    const char *key = condition_key(call, "condition_remove", character, name);

    return key && condition_remove(call, character, key);
}

static bool check_holder(Call *call, const char *function, Id holder)
{
    if (!host_record(call, function, holder, NULL))
        return false;
    return kind_of(call, holder)->reach == REACH_HOLDER ||
           call_misused(call, "gave %s() a %s, which has no purse", function,
                        record_kind(call, holder));
}

static bool check_parties(Call *call, const char *function, Id debtor, Id creditor,
                          const char *coin)
{
    return host_text(call, function, coin) && check_holder(call, function, debtor) &&
           check_holder(call, function, creditor);
}

/* NULL after refusing. */
static json_t *coins(Call *call, const char *function, Id debtor, Id creditor, int64_t count,
                     const char *coin)
{
    if (!host_writes(call, function) || !check_parties(call, function, debtor, creditor, coin))
        return NULL;
    return amount_parse(
        call, (const char *[]){call_format(call, "%" G_GINT64_FORMAT " %s", count, coin), NULL});
}

static void owe(Call *call, Id debtor, Id creditor, int64_t count, const char *coin)
{
    g_autoptr(json_t) amount = coins(call, "owe", debtor, creditor, count, coin);

    if (amount)
        debt_add(call, debtor, creditor, amount);
}

static int64_t owed(Call *call, Id debtor, Id creditor, const char *coin)
{
    if (!check_parties(call, "owed", debtor, creditor, coin))
        return 0;
    g_autoptr(json_t) total = debts_total(call, debts_between(call, debtor, creditor));

    return json_get_number(total, coin);
}

static void repay(Call *call, Id debtor, Id creditor, int64_t count, const char *coin)
{
    g_autoptr(json_t) amount = coins(call, "repay", debtor, creditor, count, coin);

    if (amount)
        debts_settle(call, debtor, creditor, amount, false);
}

void host_offer_tracks(CampaignHost *host)
{
    host->track_add = add_track;
    host->track_mark = mark_track;
    host->table_roll = roll_table;
    host->condition_add = add_condition;
    host->condition_remove = remove_condition;
    host->owe = owe;
    host->owed = owed;
    host->repay = repay;
}
