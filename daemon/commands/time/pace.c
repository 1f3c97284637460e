/* Game time that follows real time. The mark is the real time up to which it has done so. */
#include "daemon/engine/time/pace.h"
#include "daemon/base/calendar/dates.h"
#include "daemon/dispatch/command.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/time/clock.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/engine/view.h"
#include "daemon/kinds/session.h"
#include "daemon/kinds/todo.h"
#include "daemon/present/letter.h"
#include "daemon/store/marks.h"

enum { DAY = 24 * 60 * 60, LONGEST_GAP = 60 * DAY, PERIODS_IN_ANY_GAP = 2 };

static int64_t real_now(Call *call)
{
    int64_t now = g_get_real_time() / G_USEC_PER_SEC;
    GError *error = NULL;

    if (arg_given(call, "now") && !real_time_parse(arg_text(call, "now"), &now, &error))
        call_take_error(call, error, "--now");
    return now;
}

static const char *real_duration(Call *call, int64_t seconds)
{
    g_autoptr(Calendar) real = calendar_gregorian();

    return call_keep(call, duration_spelled(real, seconds));
}

static int64_t read_period(Call *call)
{
    g_autoptr(Calendar) real = calendar_gregorian();
    Duration period = {0};
    GError *error = NULL;

    if (!duration_parse(real, arg_text(call, "every"), &period, &error))
        call_take_error(call, error, "--every");
    else if (period.years || period.months)
        call_fail(call, ERROR_VALUE, "real months differ in length; give --every in days, as 30d");
    return period.seconds;
}

/* Deferred periods mean nothing at another pace. */
static void drop_deferred(Call *call)
{
    int64_t deferred = store_mark(call_store(call), PACE_DEFERRED);

    if (deferred == 0)
        return;
    store_put_mark(call_store(call), PACE_DEFERRED, 0);
    view_styled(call, "warning", 0,
                "The %s of real time that a game session held up will not be made up",
                real_duration(call, deferred));
}

static void check_timers_keep_up(Call *call)
{
    EACH_ID (record, records_due(call, INT64_MAX)) {
        const char *every = value_text(call, record, KEY_EVERY);
        const char *text = pace_is_outrun_by(call, every) ? record_describe(call, record) : NULL;

        if (text)
            call_limit(call,
                       "'%s' falls due every %s, which is past the limit of 100,000 times in the "
                       "%s that a tick would pass; end that, or take a shorter step",
                       text, every, arg_text(call, "duration"));
    }
    mentions_forget_names(call);
}

static void set(Call *call)
{
    static const char *const modes[] = {"defer", "run", "skip", NULL};
    const char *mode = arg_given(call, "in_session") ? arg_text(call, "in_session") : modes[0];
    int64_t period = read_period(call);

    if (!g_strv_contains(modes, mode))
        call_fail(call, ERROR_VALUE, "--in-session must be defer, run or skip, not '%s'", mode);
    if (g_strcmp0(value_text(call, WORLD, KEY_PACE_STEP), arg_text(call, "duration")) != 0 ||
        value_number(call, WORLD, KEY_PACE_EVERY) != period)
        drop_deferred(call);
    value_set_text(call, WORLD, KEY_PACE_STEP, arg_text(call, "duration"));
    value_set(call, WORLD, KEY_PACE_EVERY, period);
    value_set_text(call, WORLD, KEY_PACE_IN_SESSION, mode);
    value_unset(call, WORLD, KEY_PACE_PAUSED);
    pace_count_from(call, real_now(call));
    check_timers_keep_up(call);
    if (call_failed(call))
        return;
    tell(call, "pace.set", "The pace is %s of game time for each %s of real time",
         arg_text(call, "duration"), real_duration(call, period));
    view_styled(call, "dim", 0,
                "`campaign tick` keeps it; `campaign cron` prints a crontab line for that");
}

static bool need_pace(Call *call)
{
    return value_has(call, WORLD, KEY_PACE_STEP) ||
           call_fail(call, ERROR_REFUSED,
                     "this campaign has no pace; set one with `campaign pace set 1d --every 1d`");
}

static void pause_pace(Call *call)
{
    if (!need_pace(call) || value_number(call, WORLD, KEY_PACE_PAUSED))
        return;
    value_set(call, WORLD, KEY_PACE_PAUSED, true);
    tell(call, "pace.pause", "The pace is paused: real time now passes without game time");
}

static void resume(Call *call)
{
    if (!need_pace(call) || !value_number(call, WORLD, KEY_PACE_PAUSED))
        return;
    value_unset(call, WORLD, KEY_PACE_PAUSED);
    pace_count_from(call, real_now(call));
    tell(call, "pace.resume", "The pace resumes from now");
}

static void off(Call *call)
{
    if (!need_pace(call))
        return;
    drop_deferred(call);
    store_put_mark(call_store(call), PACE_OWED, 0);
    value_unset(call, WORLD, KEY_PACE_STEP);
    value_unset(call, WORLD, KEY_PACE_EVERY);
    value_unset(call, WORLD, KEY_PACE_IN_SESSION);
    value_unset(call, WORLD, KEY_PACE_PAUSED);
    tell(call, "pace.off", "Game time no longer follows real time");
}

static void warn_of_long_sessions(Call *call, const Id *open, int64_t now, const char *mode)
{
    EACH_ID (session, open)
        if (now - value_number(call, session, KEY_OPENED_AT) > DAY)
            view_styled(call, "warning", 0,
                        "%s has been open for %s%s; end it with `campaign session end`",
                        session_title(call, session),
                        real_duration(call, now - value_number(call, session, KEY_OPENED_AT)),
                        g_str_equal(mode, "run") ? "" : ", and no game time passes");
}

/* Months count on from where the last tick's began, so that the 31st does not drift to the 28th. */
static int64_t time_after_periods(Call *call, int64_t from, int64_t periods)
{
    const char *step = value_text(call, WORLD, KEY_PACE_STEP);
    int64_t anchor = value_number(call, WORLD, KEY_ANCHOR);
    int64_t passed = value_number(call, WORLD, KEY_PERIOD);
    Duration duration = {0};
    int64_t reached;

    duration_parse(call_calendar(call), step, &duration, NULL);
    if (!duration.years && !duration.months)
        return time_after(call, from, step, periods);
    if (!calendar_holds(call_calendar(call), anchor) ||
        !duration_add(call_calendar(call), anchor, duration, passed, &reached, NULL) ||
        reached != from) {
        anchor = from;
        passed = 0;
    }
    value_set(call, WORLD, KEY_ANCHOR, anchor);
    value_set(call, WORLD, KEY_PERIOD, passed + periods);
    return time_after(call, anchor, step, passed + periods);
}

/* Passes what the last tick left over and then the periods, as far as one entry holds them. */
static void pass_time(Call *call, int64_t owed, int64_t periods)
{
    int64_t to = time_after_periods(call, call->now + owed, periods);
    int64_t from = call->now;
    int64_t last_event = store_last_event(call_store(call));
    g_autoptr(GPtrArray) known = call->output->view ? todo_list(call) : NULL;
    /* The letter takes the place of the events' own lines. */
    json_t *view = g_steal_pointer(&call->output->view);
    const char *busiest = clock_advance_what_fits(call, to);

    tell(call, "tick", "It is now %s", time_text(call, call->now));
    journal_settle(call);
    journal_show_omitted(call);
    call->output->view = view;
    if (view && !call_failed(call))
        letter_show(call, last_event, from, known);
    store_put_mark(call_store(call), PACE_OWED, to - call->now);
    json_put_flag(call->output->result, "more", busiest != NULL);
    if (busiest)
        view_styled(call, "warning", 0,
                    "This entry reached the limit of 100,000 events on %s, chiefly for %s; the "
                    "time until %s passes in further entries",
                    time_text(call, call->now), busiest, time_text(call, to));
}

/* Whether an open game session keeps the clock still. */
static bool waits_for_session(Call *call)
{
    return *records_open(call, KIND_SESSION) &&
           g_strcmp0(value_text(call, WORLD, KEY_PACE_IN_SESSION), "run") != 0;
}

/* Counts the periods that have ended and are to pass, and moves the mark. */
static int64_t periods_due(Call *call, int64_t now)
{
    int64_t period = MAX(value_number(call, WORLD, KEY_PACE_EVERY), 1);
    const char *mode = value_text(call, WORLD, KEY_PACE_IN_SESSION);
    const Id *open = records_open(call, KIND_SESSION);
    int64_t mark = store_mark(call_store(call), PACE_MARK);
    int64_t periods = (now - mark) / period;
    int64_t deferred = store_mark(call_store(call), PACE_DEFERRED);
    int64_t gap = now - mark - deferred;
    bool suspect = gap > LONGEST_GAP && gap > PERIODS_IN_ANY_GAP * period;

    mode = mode ? mode : "defer";
    warn_of_long_sessions(call, open, now, mode);
    if (periods <= 0)
        return 0;
    if (*open && g_str_equal(mode, "defer")) {
        if (!suspect && periods * period != deferred)
            store_put_mark(call_store(call), PACE_DEFERRED, periods * period);
        return 0;
    }
    if (suspect)
        call_limit(call,
                   "%s of real time have gone by since the last tick, which is more often a wrong "
                   "clock; check the date, or drop the gap with `campaign pace set`",
                   real_duration(call, gap));
    store_put_mark(call_store(call), PACE_DEFERRED, 0);
    store_put_mark(call_store(call), PACE_MARK, mark + periods * period);
    return *open && g_str_equal(mode, "skip") ? 0 : periods;
}

static void tick(Call *call)
{
    int64_t now = real_now(call);
    bool running = pace_runs(call);
    int64_t owed =
        running && !waits_for_session(call) ? store_mark(call_store(call), PACE_OWED) : 0;
    int64_t periods = 0;

    /* An export may have been stripped of its mark. */
    if (running && store_mark(call_store(call), PACE_MARK) == 0)
        store_put_mark(call_store(call), PACE_MARK, now);
    else if (running)
        periods = periods_due(call, now);
    json_put_flag(call->output->result, "more", false);
    if (periods > 0 || owed > 0)
        pass_time(call, owed, periods);
    json_object_set_new(call->output->result, "waits_until", pace_warn_of_wait(call, now));
    json_put_number(call->output->result, "periods", periods);
    put_date(call, call->output->result, call->now);
}

#define NOW                                                                                        \
    OPTION("now", CAMPAIGN_NAME, "the real time to take as now, such as 2026-01-01T00:00:00Z")

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND(
        "pace set", set, GM_WRITES,
        PARAMS(ARGUMENT("duration", CAMPAIGN_DURATION, "the game time that passes"),
               CAMPAIGN_PARAM("every", CAMPAIGN_NAME, CAMPAIGN_REQUIRED, "for each such real time"),
               OPTION("in_session", CAMPAIGN_KEY,
                      "while a game session is open: defer (the default), run or skip"),
               NOW),
        "Make game time follow real time", "pace set 1d --every 1d"),
    CAMPAIGN_COMMAND("pace pause", pause_pace, GM_WRITES, NULL,
                     "Let real time pass without game time", "pace pause"),
    CAMPAIGN_COMMAND("pace resume", resume, GM_WRITES, PARAMS(NOW), "End a pause", "pace resume"),
    CAMPAIGN_COMMAND("pace off", off, GM_WRITES, NULL, "Stop following real time", "pace off"),
    CAMPAIGN_COMMAND("tick", tick, SCOPE_EACH | COMMAND_UNATTENDED | GM_WRITES, PARAMS(NOW),
                     "Advance each paced campaign by the real time that has passed", "tick"),
    CAMPAIGN_COMMAND("cron", NULL, SCOPE_CLIENT, NULL, "Print a crontab line that runs `tick`",
                     "cron"),
    CAMPAIGN_END,
};

COMMAND_FAMILY(pace_commands, "Time", commands);
