/* The clock and the calendar. */
#include "daemon/base/calendar/dates.h"
#include "daemon/dispatch/command.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/time/clock.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/engine/view.h"
#include "daemon/kinds/absence.h"
#include "daemon/kinds/character.h"
#include "daemon/kinds/todo.h"
#include "daemon/present/almanac.h"

static int64_t chosen_time(Call *call)
{
    return arg_given(call, "date") ? arg_number(call, "date") : call->now;
}

static void date(Call *call)
{
    view_line(call, "%s", almanac_day(call, chosen_time(call), call->output->result));
}

static void show_month(Call *call)
{
    almanac_month(call, chosen_time(call));
}

static int64_t destination(Call *call, int64_t from)
{
    g_autofree char *duration = g_strjoinv(" ", (char **)arg_texts(call, "duration"));

    if (arg_given(call, "to"))
        return arg_number(call, "to");
    return time_after(call, from, *duration ? duration : "1y", 1);
}

static void send_ahead(Call *call, const Id *characters)
{
    int64_t from = party_time(call, characters);
    int64_t until = destination(call, from);

    if (until <= from)
        call_fail(call, ERROR_REFUSED, "their time is %s already; give a later date",
                  time_text(call, from));
    else
        absence_begin(call, characters, until);
}

/* Whether something waits that did not before, or has been filed again. */
static bool leaves_decision(Call *call, const GPtrArray *before)
{
    g_autoptr(GPtrArray) now = todo_list(call);
    g_autoptr(GPtrArray) fresh = todo_news(before, now);

    for (guint i = 0; i < now->len; i++) {
        Id filed = ((const Todo *)now->pdata[i])->filed;

        if (filed && value_number(call, filed, KEY_TIME) == call->now)
            return true;
    }
    return fresh->len > 0;
}

static void advance_world(Call *call)
{
    int64_t from = call->now;

    g_autoptr(GPtrArray) waiting = arg_number(call, "until_todo") ? todo_list(call) : NULL;
    g_autoptr(GPtrArray) before = waiting ? g_ptr_array_ref(waiting) : NULL;
    bool stopped =
        clock_advance(call, destination(call, from), waiting ? todo_has_news : NULL, &waiting);

    if (call->now == from && call->transaction.event->changes->len == 0)
        return;
    g_autofree char *passed = duration_spelled(call_calendar(call), call->now - from);

    tell(call, "advance", "It is now %s, %s later", time_text(call, call->now), passed);
    if (stopped)
        view_styled(call, "dim", 0, "The clock stopped here, %s",
                    leaves_decision(call, before) ? "for you to decide"
                                                  : "as an activity has ended");
    json_put_flag(call->output->result, "stopped", stopped);
}

static void advance(Call *call)
{
    int ends = arg_given(call, "duration") + arg_given(call, "to");
    bool until_todo = arg_number(call, "until_todo");

    if (ends > 1 || (ends == 0 && !until_todo))
        call_fail(call, ERROR_USAGE, "give a duration such as 3d, or --to DATE");
    else if (arg_given(call, "for") && until_todo)
        call_fail(call, ERROR_USAGE, "--for moves no clock, so it cannot go with --until-todo");
    else if (arg_given(call, "for"))
        send_ahead(call, arg_ids(call, "for"));
    else
        advance_world(call);
    put_date(call, call->output->result, call->now);
}

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND("date", date, PLAYERS_READ,
                     PARAMS(OPTIONAL("date", CAMPAIGN_DATE, "another day than today")),
                     "Say the date, with the season and the moons", "date"),
    CAMPAIGN_COMMAND(
        "calendar show", show_month, PLAYERS_READ,
        PARAMS(OPTIONAL("date", CAMPAIGN_DATE, "a day in another month than this"), CURSOR),
        "Draw the month: [today], and * where something falls due", "calendar show"),
    CAMPAIGN_COMMAND("advance", advance, GM_WRITES,
                     PARAMS(OPTIONALS("duration", CAMPAIGN_NAME, "how long, such as 8h, 3d or 1mo"),
                            OPTION("to", CAMPAIGN_DATE, "the date to go to instead"),
                            OPTION("until_todo", CAMPAIGN_FLAG,
                                   "stop at the first decision, reminder or finished activity; "
                                   "alone, it goes a year at most"),
                            OPTIONS("for", CAMPAIGN_CHARACTER,
                                    "send these ahead of the world, and leave the clock alone")),
                     "Move the clock, running what falls due", "advance 3d"),
    CAMPAIGN_END,
};

COMMAND_FAMILY(time_commands, "Time", commands);
