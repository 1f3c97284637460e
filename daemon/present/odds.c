#include "daemon/present/odds.h"

#include "common/text.h"
#include "daemon/base/calendar/dates.h"
#include "daemon/engine/display.h"
#include "daemon/engine/names.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/engine/view.h"
#include "daemon/kinds/forecast/awards.h"
#include "daemon/kinds/questions/fact.h"
#include "daemon/present/list.h"

enum { LOW = 10, MEDIAN = 50, HIGH = 90 };

enum { MOST_BARS = 10, LONGEST_BAR = 24 };

/* The runs that reached the goal after the last bar's day, and by this one's. */
typedef struct {
    int64_t day;
    int64_t runs;
} Bar;

/* ---- The picture ---- */

static void count_in(GArray *bars, int64_t day, int64_t runs)
{
    if (bars->len == 0 || g_array_index(bars, Bar, bars->len - 1).day != day)
        g_array_append_val(bars, ((Bar){day, 0}));
    g_array_index(bars, Bar, bars->len - 1).runs += runs;
}

static int64_t common_divisor(int64_t a, int64_t b)
{
    while (b != 0) {
        int64_t rest = a % b;

        a = b;
        b = rest;
    }
    return a;
}

/* Merges too many days into even stretches. Each is a whole number of the steps between the days,
 * or weekly dice would fall once into some stretches and twice into others. */
static GArray *merge_days(const GArray *days)
{
    GArray *bars = g_array_new(false, false, sizeof(Bar));
    const Bar *day = (const Bar *)days->data;
    int64_t last = day[days->len - 1].day;
    int64_t step = 0;

    for (guint i = 1; i < days->len; i++)
        step = common_divisor(day[i].day - day[0].day, step);

    int64_t width = step ? ((last - day[0].day) / step / MOST_BARS + 1) * step : 1;

    for (guint i = 0; i < days->len; i++) {
        int64_t stretch = (day[i].day - day[0].day) / width;

        count_in(bars, MIN(day[0].day + (stretch + 1) * width - step, last), day[i].runs);
    }
    return bars;
}

static GArray *bars_of(Call *call, const Trials *trials)
{
    g_autoptr(GArray) days = g_array_new(false, false, sizeof(Bar));

    for (guint i = 0; i < trials->times->len; i++)
        count_in(days,
                 calendar_day_start(call_calendar(call), g_array_index(trials->times, int64_t, i)),
                 1);
    return days->len > MOST_BARS ? merge_days(days) : g_steal_pointer(&days);
}

static const char *bar_text(Call *call, int64_t runs, int64_t most)
{
    static const char *const eighths[] = {"", "▏", "▎", "▍", "▌", "▋", "▊", "▉"};
    int64_t length = MAX(runs * LONGEST_BAR * 8 / MAX(most, 1), 1);
    GString *bar = g_string_new(NULL);

    for (int64_t i = 0; i < length / 8; i++)
        g_string_append(bar, "█");
    return call_keep(call, g_string_free(g_string_append(bar, eighths[length % 8]), false));
}

/* It is 0% or 100% only where that is exact. */
static const char *percent_text(Call *call, int64_t part, int64_t whole)
{
    int64_t percent = (part * 200 + whole) / (whole * 2);

    return call_format(call, "%d%%",
                       (int)(part > 0 && part < whole ? CLAMP(percent, 1, 99) : percent));
}

static void draw_bars(Call *call, const GArray *bars, int64_t runs)
{
    view_heading(call, "In %s runs of the rules, each with its own dice", text_number(runs).text);

    json_t *table = view_table(call, "By\tChance\t");
    int64_t most = 0;
    int64_t so_far = 0;

    for (guint i = 0; i < bars->len; i++)
        most = MAX(most, g_array_index(bars, Bar, i).runs);
    for (guint i = 0; i < bars->len; i++) {
        Bar bar = g_array_index(bars, Bar, i);

        so_far += bar.runs;
        view_row(table, "ttt", day_text(call, bar.day), percent_text(call, so_far, runs),
                 bar_text(call, bar.runs, most));
    }
}

/* Only CSV lists the bars, since text draws them. */
static void show_spread(Call *call, const Trials *trials)
{
    g_autoptr(GArray) bars = bars_of(call, trials);
    const Column *columns =
        COLUMNS({"by", "By", .view = FOR_CSV}, {"runs", "Runs", COLUMN_NUMBER, .view = FOR_CSV});
    List list =
        list_begin(call, (ListForm){.field = "spread", .columns = columns, .paging = NOT_PAGED});

    for (guint i = 0; i < bars->len; i++) {
        Bar bar = g_array_index(bars, Bar, i);

        list_add(&list, 0, CELLS(TEXT_CELL(numeric_day(call, bar.day)), NUMBER_CELL(bar.runs)));
    }
    list_end(&list);
    if (bars->len > 1 && !view_is_csv(call))
        draw_bars(call, bars, trials->runs);
}

/* ---- The words ---- */

/* "22 March 1012, in 21 days" */
static const char *when_text(Call *call, int64_t time)
{
    return call_format(
        call, "%s, in %s", time_text(call, time),
        (char *)call_keep(call, duration_spelled(call_calendar(call), time - call->now)));
}

static void say_when(Call *call, const Goal *goal, const Trials *trials, bool rolled)
{
    int64_t first = g_array_index(trials->times, int64_t, 0);
    int64_t low = trials_percentile(trials, LOW);
    int64_t median = trials_percentile(trials, MEDIAN);
    int64_t high = trials_percentile(trials, HIGH);

    if (first == call->now) {
        view_styled(call, "strong", 0, "That is so already");
    } else if (first == trials_percentile(trials, 100)) {
        view_styled(call, "strong", 0, "On %s", when_text(call, first));
        if (rolled)
            view_styled(call, "dim", 0, "%s",
                        trials->runs == 1
                            ? "That is one possible future, since dice are rolled"
                            : call_format(call, "Dice are rolled, but all %s runs agree",
                                          text_number(trials->runs).text));
    } else if (median == CAMPAIGN_NEVER) {
        view_styled(call, "strong", 0, "Probably not by %s: the chance is %s",
                    day_text(call, goal->deadline),
                    percent_text(call, trials->times->len, trials->runs));
    } else {
        view_styled(call, "strong", 0, "Probably by %s", when_text(call, median));
        view_line(call, "One time in ten by %s, and %s by %s", day_text(call, low),
                  high == CAMPAIGN_NEVER ? "fewer than nine in ten" : "nine in ten",
                  day_text(call, MIN(high, goal->deadline)));
    }
}

static void put_percentile(Call *call, const char *name, const Trials *trials, int percent)
{
    int64_t time = trials_percentile(trials, percent);

    json_put_text(call->output->result, name,
                  time == CAMPAIGN_NEVER ? NULL : numeric_day(call, time));
}

static void put_figures(Call *call, const Goal *goal, const Trials *trials)
{
    json_t *result = call->output->result;

    json_put_number(result, "runs", trials->runs);
    json_object_set_new(result, "reached",
                        json_real((double)trials->times->len / (double)trials->runs));
    put_percentile(call, "low", trials, LOW);
    put_percentile(call, "median", trials, MEDIAN);
    put_percentile(call, "high", trials, HIGH);
    json_object_set_new(result, "until", time_to_json(call, goal->deadline));
    json_object_set_new(result, "estimate", json_null());
}

/* ---- Where time alone does not get there ---- */

static void say_estimate(Call *call, const Goal *goal, Estimate estimate)
{
    const char *name = record_name(call, goal->record);

    view_styled(call, "strong", 0, "In about %s",
                count_text(call, estimate.sessions, "game session", "game sessions"));
    view_line(call, "Only awards get there, so this is an estimate: %s gained %s %s in the last %s",
              name, text_number(estimate.awarded).text,
              key_label(call, goal->record, call_rulebook(call)->xp_key),
              estimate.sessions_seen == 1
                  ? "game session"
                  : call_format(call, "%d game sessions", (int)estimate.sessions_seen));
}

/* The values that a formula names, at the deadline, tell why it never came true: a purse stops just
 * short of empty, or nobody is resting. */
static void say_how_it_ends(Call *call, Future *future, const Goal *goal)
{
    const GPtrArray *keys = question_keys(goal->question);
    g_autoptr(GPtrArray) phrases = g_ptr_array_new();
    Call *run = future_begin_run(future, NULL);

    future->imagining.rolled = false;
    future->runs_planned = future->runs_made + 1;
    future_advance(future, run, goal->deadline, NULL, NULL);
    run->frame.may = MAY_READ;
    for (guint i = 0; i < keys->len; i++) {
        const char *text = fact_text(run, goal->record, fact_of(run, goal->record, keys->pdata[i]));

        g_ptr_array_add(phrases, (void *)call_format(call, "%s %s",
                                                     fact_label(run, goal->record, keys->pdata[i]),
                                                     text ? text : "none"));
    }
    future_end_run(future, run);
    if (phrases->len > 0)
        view_line(call, "By then%s: %s", future->imagining.rolled ? ", in one possible future" : "",
                  (char *)call_keep(call, text_list(phrases, "and")));
}

static void show_awards(Call *call, Future *future, const Goal *goal)
{
    Estimate estimate = awards_estimate(future, goal);

    if (estimate.verdict == AWARDS_GET_THERE || estimate.verdict == AWARDS_NOT_NEEDED)
        json_object_set_new(call->output->result, "estimate",
                            json_pack("{sI sI sI}", "sessions", (json_int_t)estimate.sessions,
                                      "awarded", (json_int_t)estimate.awarded, "recent_sessions",
                                      (json_int_t)estimate.sessions_seen));
    switch (estimate.verdict) {
    case AWARDS_GET_THERE:
        say_estimate(call, goal, estimate);
        break;
    case AWARDS_NOT_NEEDED:
        view_styled(call, "strong", 0, "It takes no time and no award");
        view_line(call, "The rules allow the levels now: campaign level up %s",
                  name_word(call, goal->record));
        break;
    case AWARDS_NOT_SEEN:
        view_styled(call, "strong", 0, "Only awards get there");
        view_line(call, "%s has had none in a recent game session, so there is no pace to go by",
                  record_name(call, goal->record));
        break;
    case AWARDS_NO_USE:
        view_styled(call, "strong", 0, "Not by %s, as things stand",
                    day_text(call, goal->deadline));
        if (call->output->view && !view_is_csv(call))
            say_how_it_ends(call, future, goal);
        view_styled(call, "dim", 0,
                    "`campaign downtime list` shows what is under way, and --within looks further");
        break;
    }
}

void odds_show(Call *call, Goal goal)
{
    g_autoptr(Future) future = future_new(call);
    g_auto(Trials) trials = trials_run(future, goal);
    bool rolled = future->imagining.rolled; /* the awards may roll too */

    if (call_failed(call))
        return;
    put_figures(call, &goal, &trials);
    json_put_flag(call->output->result, "rolled", rolled);
    if (trials.times->len > 0)
        say_when(call, &goal, &trials, rolled);
    else
        show_awards(call, future, &goal);
    show_spread(call, &trials);
}
