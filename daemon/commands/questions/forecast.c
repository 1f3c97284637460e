/* What the rules will do as time passes. */
#include "common/limits.h"
#include "daemon/base/calendar/dates.h"
#include "daemon/dispatch/arguments.h"
#include "daemon/dispatch/transaction.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/present/odds.h"
#include "daemon/present/outlook.h"

#define USUAL_HORIZON "5y"

/* How far to look: to the date `to` if that is given, or else so far ahead. */
static int64_t horizon(Call *call, const char *duration)
{
    int64_t time =
        arg_given(call, "to") ? arg_number(call, "to") : time_after(call, call->now, duration, 1);
    int64_t farthest;

    if (time <= call->now)
        call_fail(call, ERROR_VALUE, "it is %s already; give a later date",
                  time_text(call, call->now));
    if (duration_add(call_calendar(call), call->now, (Duration){.years = LIMIT_ADVANCE_YEARS}, 1,
                     &farthest, NULL) &&
        time > farthest)
        call_fail(call, ERROR_LIMIT, "that is past the limit of 1,000 years; look less far ahead");
    return time;
}

/* Those who were named, and the members of the groups among them. */
static const Id *concerned(Call *call)
{
    GArray *records = g_array_new(true, false, sizeof(Id));

    EACH_ID (named, arg_ids(call, arg_given(call, "for") ? "for" : "characters")) {
        const Id *members = record_links(call, named, KEY_MEMBER);

        g_array_append_val(records, named);
        g_array_append_vals(records, members, (guint)ids_count(members));
    }
    return call_keep_ids(call, records);
}

static void forecast_duration(Call *call)
{
    int64_t until = horizon(call, arg_text(call, "duration"));

    if (!call_failed(call))
        outlook_show(call, until, concerned(call));
}

static void forecast_until(Call *call)
{
    const char *within = arg_given(call, "within") ? arg_text(call, "within") : USUAL_HORIZON;
    g_autoptr(Question) question = question_new(call, "--until", arg_text(call, "until"));
    Goal goal = {question, arg_number(call, "for"), horizon(call, within),
                 arg_at_least(call, "runs", 1, 0)};

    if (goal.runs > LIMIT_FORECAST_RUNS)
        call_fail(call, ERROR_LIMIT, "that is past the limit of 100,000 runs; ask for fewer");
    if (!call_failed(call) && question_check(call, question, goal.record))
        odds_show(call, goal);
}

static bool check_until_form(Call *call)
{
    int64_t date;

    if (date_parse(call_calendar(call), arg_text(call, "until"), &date, NULL))
        return call_fail(call, ERROR_USAGE,
                         "--until takes a formula, such as 'hp == hp_max'; give a date with --to");
    if (arg_given(call, "duration") || arg_given(call, "characters"))
        return call_fail(call, ERROR_USAGE,
                         "with --until, say whom it is about with --for, and how far to look with "
                         "--within");
    if (arg_given(call, "within") && arg_given(call, "to"))
        return call_fail(call, ERROR_USAGE, "give --within or --to, not both");
    return arg_given(call, "for") ||
           call_fail(call, ERROR_USAGE, "--until needs --for, to say whom it is about");
}

static bool check_form(Call *call)
{
    if (arg_given(call, "until"))
        return check_until_form(call);
    if (arg_given(call, "duration") == arg_given(call, "to"))
        return call_fail(call, ERROR_USAGE,
                         "give a duration such as 1mo, or --to DATE, or --until FORMULA --for WHO");
    if (arg_given(call, "within") || arg_given(call, "runs"))
        return call_fail(call, ERROR_USAGE, "--within and --runs go with --until");
    if (arg_given(call, "for") && arg_given(call, "characters"))
        return call_fail(call, ERROR_USAGE, "name them all after the duration, without --for");
    return true;
}

static void forecast(Call *call)
{
    if (!check_form(call) || !transaction_need_rule_set(call))
        return;
    if (arg_given(call, "until"))
        forecast_until(call);
    else
        forecast_duration(call);
}

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND(
        "forecast", forecast, PLAYERS_READ | COMMAND_READS_LONG | COMMAND_YIELDS,
        PARAMS(
            OPTIONAL("duration", CAMPAIGN_DURATION, "how far to look, such as 2w or 1mo"),
            CAMPAIGN_PARAM("characters", CAMPAIGN_HOLDER,
                           CAMPAIGN_POSITIONAL | CAMPAIGN_MANY | PARAM_SHEET,
                           "only what concerns these characters, groups, pages or tracks"),
            OPTION("to", CAMPAIGN_DATE, "look as far as this date instead"),
            OPTION("until", CAMPAIGN_TEXT, "say when this test will be met, such as 'level >= 5'"),
            CAMPAIGN_PARAM("for", CAMPAIGN_HOLDER, PARAM_SHEET,
                           "whom it is about, with --until or --to"),
            OPTION("within", CAMPAIGN_DURATION, "how far --until looks; 5 years by default"),
            OPTION("runs", CAMPAIGN_NUMBER,
                   "how many futures --until rolls; up to 1,000 by default"),
            CURSOR),
        "Look ahead: what will finish or run out, and when", "forecast 1mo Cormac"),
    CAMPAIGN_END,
};

COMMAND_FAMILY(forecast_commands, "Questions", commands);
