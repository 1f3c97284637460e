/* What the rules will do as time passes. */
#include "common/limits.h"
#include "daemon/base/calendar/dates.h"
#include "daemon/dispatch/arguments.h"
#include "daemon/dispatch/transaction.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/present/odds.h"
#include "daemon/present/outlook.h"

#define USUAL_HORIZON "5y"

/* The time that is so far ahead. */
static int64_t horizon(Call *call, const char *duration)
{
    int64_t time = time_after(call, call->now, duration, 1);
    int64_t farthest;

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

    EACH_ID (named, arg_ids(call, "who")) {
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

static bool check_form(Call *call)
{
    bool until = arg_given(call, "until");

    if (until && (arg_given(call, "duration") || arg_given(call, "who")))
        return call_fail(call, ERROR_USAGE,
                         "with --until, say whom it is about with --for, and how far to look with "
                         "--within");
    if (until && !arg_given(call, "for"))
        return call_fail(call, ERROR_USAGE, "--until needs --for, to say whose values it names");
    if (!until && !arg_given(call, "duration"))
        return call_fail(call, ERROR_USAGE,
                         "give a duration such as 1mo, or --until FORMULA --for WHO");
    if (!until && (arg_given(call, "for") || arg_given(call, "within") || arg_given(call, "runs")))
        return call_fail(call, ERROR_USAGE,
                         "--for, --within and --runs go with --until; after a duration, just name "
                         "whom it is about");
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
        PARAMS(OPTIONAL("duration", CAMPAIGN_DURATION, "how far to look, such as 2w or 1mo"),
               CAMPAIGN_PARAM("who", CAMPAIGN_HOLDER,
                              CAMPAIGN_POSITIONAL | CAMPAIGN_MANY | PARAM_SHEET,
                              "only what concerns these characters, groups, pages or tracks"),
               OPTION("until", CAMPAIGN_TEXT, "say when this formula will be true instead"),
               CAMPAIGN_PARAM("for", CAMPAIGN_HOLDER, PARAM_SHEET, "whose values it names"),
               OPTION("within", CAMPAIGN_DURATION, "when to give up; after 5 years by default"),
               OPTION("runs", CAMPAIGN_NUMBER, "how often to try the dice; up to 1,000 by default"),
               CURSOR),
        "Say what will finish, fall due or run out, or when something will be so",
        "forecast 1mo Cormac"),
    CAMPAIGN_END,
};

COMMAND_FAMILY(forecast_commands, "Questions", commands);
