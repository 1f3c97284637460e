/* Dice, time, and what the core's commands do. */
#include "common/limits.h"
#include "daemon/base/calendar/dates.h"
#include "daemon/base/formula/formula.h"
#include "daemon/engine/dice.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/engine/time/timers.h"
#include "daemon/host/host.h"
#include "daemon/kinds/activity.h"
#include "daemon/kinds/character.h"
#include "daemon/kinds/counter.h"
#include "daemon/kinds/group.h"
#include "daemon/kinds/purse.h"
#include "daemon/kinds/world/condition.h"

static int64_t roll(Call *call, int64_t count, int sides, const char *purpose, int *faces)
{
    if (call->frame.may != MAY_WRITE && call->frame.may != MAY_READ)
        call_misused(call, "rolled dice in a hook that may not");
    if (sides < 1)
        call_misused(call, "rolled a die of %d sides", sides);
    if (!host_text(call, "roll", purpose) || strstr(purpose, HIDDEN_NAME))
        purpose = "";
    return dice_throw(call, count, sides, purpose, faces);
}

static int64_t evaluate(Call *call, const char *formula, Id record, const char *purpose)
{
    if (!host_text(call, "evaluate", formula) ||
        (purpose && !host_text(call, "evaluate", purpose)) ||
        (record && !host_record(call, "evaluate", record, NULL)))
        return 0;
    return dice_evaluate(call, formula, record, purpose ? purpose : "", NULL);
}

static const char *const *names_in_formula(Call *call, const char *text)
{
    g_autoptr(Formula) formula =
        host_text(call, "formula_names", text) ? formula_parse(text, NULL) : NULL;
    GPtrArray *names = g_ptr_array_new();

    if (formula)
        g_ptr_array_extend(names, (GPtrArray *)formula_names(formula), NULL, NULL);
    return call_keep_texts(call, names);
}

static bool rolls_dice(Call *call, const char *text)
{
    g_autoptr(Formula) formula =
        host_text(call, "formula_rolls", text) ? formula_parse(text, NULL) : NULL;

    return formula && formula_rolls(formula);
}

static const char *fault(Call *call, const char *type, const char *text)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Formula) formula = NULL;
    Duration duration;

    if (!host_text(call, "fault", type) || !host_text(call, "fault", text))
        return "";
    if (g_str_equal(type, "formula"))
        formula = formula_parse(text, &error);
    else if (g_str_equal(type, "duration"))
        duration_parse(call_calendar(call), text, &duration, &error);
    else
        call_misused(call, "gave fault() the unknown type '%s'", type);
    return !formula && error ? call_format(call, "%s", error->message) : "";
}

static CampaignTime now(Call *call)
{
    return local_now(call);
}

static CampaignTime after(Call *call, CampaignTime time, const char *duration, int64_t count)
{
    return time_after(call, time, host_text(call, "after", duration) ? duration : "", count);
}

static bool check_time(Call *call, CampaignTime time)
{
    return calendar_holds(call_calendar(call), time) ||
           call_fail(call, ERROR_LIMIT, "that time is past the limit of a million years");
}

static const CampaignDate *date(Call *call, CampaignTime time)
{
    Date day = calendar_date(call_calendar(call), check_time(call, time) ? time : 0);
    CampaignDate offered = {sizeof offered, day.year, day.month, day.day};

    return call_keep(call, g_memdup2(&offered, sizeof offered));
}

/* A rule set's table may be on its way to a spreadsheet. */
static const char *date_text(Call *call, CampaignTime time)
{
    return call->output->csv ? numeric_time(call, time) : time_text(call, time);
}

static CampaignTime time_of(Call *call, int64_t year, int month, int day)
{
    return calendar_nearest_time(call_calendar(call), (Date){year, month, day});
}

static bool may_time(Call *call, const char *function, Id record)
{
    if (!host_writes(call, function) || !host_record(call, function, record, NULL))
        return false;
    if (g_strcmp0(record_add_on(call, record), call_add_on(call)) != 0)
        return call_misused(call, "set the timer of a %s, which is not its own; use an alarm",
                            without_core_prefix(record_kind(call, record)));
    return kind_of(call, record)->timed_by_rules ||
           call_misused(call, "set a timer on a record of the kind %s", record_kind(call, record));
}

static void schedule(Call *call, Id record, CampaignTime time)
{
    if (may_time(call, "schedule", record) && check_time(call, time))
        timer_once(call, record, time);
}

/* Downtime waits for someone who is away. */
static int64_t start_of_periods(Call *call, Id record)
{
    if (!record_is(call, record, KIND_ACTIVITY))
        return local_now(call);
    return MAX(local_now(call), party_time(call, (Id[]){value_number(call, record, KEY_OWNER), 0}));
}

static void repeat(Call *call, Id record, const char *duration)
{
    if (!may_time(call, "repeat", record))
        return;
    if (!duration)
        timer_stop(call, record);
    else if (host_text(call, "repeat", duration))
        timer_repeat(call, record, duration, start_of_periods(call, record), 1);
}

static bool may_act(Call *call, const char *function, Id character, const char *text)
{
    return host_writes(call, function) && host_record(call, function, character, KIND_CHARACTER) &&
           (!text || host_text(call, function, text));
}

static void award(Call *call, Id character, int64_t amount, const char *why)
{
    if (amount > LIMIT_NUMBER || amount < -LIMIT_NUMBER)
        call_fail(call, ERROR_LIMIT, "the award is past the limit of ±10^15");
    else if (may_act(call, "award", character, why))
        character_award(call, character, amount, why);
}

static void kill_character(Call *call, Id character, const char *why)
{
    if (may_act(call, "kill", character, why) &&
        g_strcmp0(value_text(call, character, KEY_STATUS), "dead") != 0)
        character_set_status(call, character, "dead", why);
}

static void refill(Call *call, Id character, const char *rest)
{
    if (!host_text(call, "refill", rest) || !may_act(call, "refill", character, rest))
        return;
    counters_refill(call, character, rest);
    conditions_end_with_rest(call, character, rest);
}

G_GNUC_PRINTF(3, 4) static void finish(Call *call, Id activity, const char *format, ...)
{
    HOST_SENTENCE(call, "finish", format);

    if (host_writes(call, "finish") && host_record(call, "finish", activity, KIND_ACTIVITY))
        activity_finish(call, activity, sentence);
}

G_GNUC_PRINTF(3, 4) static void halt(Call *call, Id activity, const char *format, ...)
{
    HOST_SENTENCE(call, "halt", format);

    if (!host_writes(call, "halt") || !host_record(call, "halt", activity, KIND_ACTIVITY))
        return;
    value_set(call, activity, KEY_HALTED, true);
    activity_finish(call, activity, sentence);
}

static CampaignTime step_time(Call *call, const Id *activities, int64_t steps)
{
    if (!activities)
        return CAMPAIGN_NEVER;
    EACH_ID (activity, activities)
        if (!host_record(call, "step_time", activity, KIND_ACTIVITY))
            return CAMPAIGN_NEVER;
    return activities_step_time(call, activities, CLAMP(steps, 1, LIMIT_NUMBER));
}

static bool pay(Call *call, Id holder, int64_t amount, const char *coin)
{
    g_autoptr(json_t) coins = json_object();

    if (!host_writes(call, "pay") || !host_text(call, "pay", coin) ||
        !host_record(call, "pay", holder,
                     kind_of(call, holder)->reach == REACH_HOLDER ? NULL : KIND_CHARACTER))
        return false;
    if (amount < 0)
        return call_misused(call, "paid less than nothing");
    json_put_number(coins, coin, amount);
    return amount == 0 || purse_take(call, holder, coins);
}

void host_offer_play(CampaignHost *host)
{
    host->roll = roll;
    host->evaluate = evaluate;
    host->formula_names = names_in_formula;
    host->formula_rolls = rolls_dice;
    host->fault = fault;
    host->now = now;
    host->after = after;
    host->date = date;
    host->time_of = time_of;
    host->date_text = date_text;
    host->schedule = schedule;
    host->repeat = repeat;
    host->award = award;
    host->kill = kill_character;
    host->refill = refill;
    host->finish = finish;
    host->halt = halt;
    host->step_time = step_time;
    host->pay = pay;
}
