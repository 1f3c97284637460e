#include "daemon/kinds/world/track.h"

#include "common/limits.h"
#include "common/text.h"
#include "daemon/base/calendar/dates.h"
#include "daemon/engine/column.h"
#include "daemon/engine/dice.h"
#include "daemon/engine/frame.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/names.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/engine/time/timers.h"
#include "daemon/kinds/todo.h"
#include "daemon/kinds/world/formula_secrets.h"

enum { MOST_SEGMENTS_DRAWN = 12, MOST_WAITS_FORESEEN = 20 };

static int64_t progress(Call *call, Id track)
{
    return value_number(call, track, KEY_TRACK_PROGRESS);
}

static int64_t room(Call *call, Id track)
{
    return value_number(call, track, KEY_TRACK_SIZE) - progress(call, track);
}

static bool is_full(Call *call, Id track)
{
    return room(call, track) <= 0;
}

static const char *step_of(Call *call, Id track)
{
    const char *step = value_text(call, track, KEY_TRACK_STEP);

    return step ? step : "1";
}

static Evaluation step_evaluation(Call *call, Id track)
{
    return (Evaluation){.call = call, .record = value_number(call, track, KEY_ABOUT)};
}

/* "2/4" */
static const char *fraction(Call *call, Id track)
{
    return call_format(call, "%s/%s", text_number(progress(call, track)).text,
                       text_number(value_number(call, track, KEY_TRACK_SIZE)).text);
}

/* "1d2 every 1w", or NULL if it moves only by hand. */
static const char *pace_text(Call *call, Id track)
{
    const char *every = value_text(call, track, KEY_TRACK_EVERY);

    return every ? call_format(call, "%s every %s", step_of(call, track), every) : NULL;
}

/* ---- Reacting to its values ---- */

/* Makes the timer agree with the track's values. One that already does keeps its days. */
static void wind(Call *call, Id track)
{
    const char *every = value_text(call, track, KEY_TRACK_EVERY);

    if (!every || is_full(call, track) || value_has(call, track, KEY_TRACK_AFTER))
        timer_stop(call, track);
    else if (g_strcmp0(every, value_text(call, track, KEY_EVERY)) != 0)
        timer_repeat(call, track, every, call->now, 1);
}

static const Id *tracks_with(Call *call, const char *key, Id record)
{
    GArray *tracks = g_array_new(true, false, sizeof(Id));

    EACH_ID (track, records_of(call, KIND_TRACK, 0))
        if (value_number(call, track, key) == record)
            g_array_append_val(tracks, track);
    return call_keep_ids(call, tracks);
}

const Id *tracks_about(Call *call, Id record)
{
    return tracks_with(call, KEY_ABOUT, record);
}

const Id *track_followers(Call *call, Id track)
{
    return tracks_with(call, KEY_TRACK_AFTER, track);
}

static void begin_followers(Call *call, Id track)
{
    EACH_ID (follower, track_followers(call, track)) {
        value_unset(call, follower, KEY_TRACK_AFTER);
        wind(call, follower);
        tell(call, "track.begin", "%s begins", record_name(call, follower));
    }
}

static void fill(Call *call, Id track)
{
    const char *then = value_text(call, track, KEY_TRACK_THEN);
    const char *sentence = call_format(call, "%s is full%s%s", record_name(call, track),
                                       then ? ": " : "", then ? then : "");

    value_unset(call, track, KEY_OPEN);
    /* Whoever marks the last segment by hand needs no notice that they did. */
    if (then || call->transaction.in_timer)
        todo_add(call, track, NULL, sentence);
    tell(call, "track.full", "%s", sentence);
    begin_followers(call, track);
    RUN_HOOK(call, MAY_WRITE, track_full, track);
}

static void changed(Call *call, Id track, const char *key, int64_t before G_GNUC_UNUSED,
                    int64_t after G_GNUC_UNUSED)
{
    Frame outer = frame_enter_for(call, track);

    if (g_str_equal(key, KEY_TRACK_STEP))
        formula_need_no_leak(call, track, step_of(call, track),
                             value_number(call, track, KEY_ABOUT));
    wind(call, track);
    if (!is_full(call, track))
        value_set_text(call, track, KEY_OPEN, KIND_TRACK);
    else if (value_has(call, track, KEY_OPEN))
        fill(call, track);
    journal_flush(call);
    frame_leave(call, outer);
}

/* ---- Making, moving and removing ---- */

static void check_step(Call *call, Id track)
{
    GError *error = NULL;
    g_autoptr(Formula) formula = formula_parse(step_of(call, track), &error);
    Id about = value_number(call, track, KEY_ABOUT);

    if (!formula) {
        call_take_error(call, error, "the step");
        return;
    }
    const char *unknown = dice_unknown_name(call, formula, about);

    if (unknown && about)
        call_fail(call, ERROR_VALUE, "the step names '%s', which is not a number that %s has",
                  unknown, record_name(call, about));
    else if (unknown)
        call_fail(call, ERROR_VALUE, "the step names '%s'; say whose value that is, with --about",
                  unknown);
}

static void tell_creation(Call *call, Id track)
{
    Id after = value_number(call, track, KEY_TRACK_AFTER);
    Id about = value_number(call, track, KEY_ABOUT);
    g_autoptr(GString) text = g_string_new(NULL);

    g_string_printf(text, "A track%s%s: %s (%s)", about ? " for " : "", record_name(call, about),
                    record_name(call, track), fraction(call, track));
    if (pace_text(call, track))
        g_string_append_printf(text, ", gaining %s", pace_text(call, track));
    if (after)
        g_string_append_printf(text, ", once %s is full", record_name(call, after));
    else if (value_has(call, track, KEY_DUE))
        g_string_append_printf(text, ", first on %s",
                               time_text(call, value_number(call, track, KEY_DUE)));
    tell(call, "track.add", "%s", text->str);
}

Id track_create(Call *call, TrackPlan plan)
{
    if (plan.size < 1 || plan.size > LIMIT_NUMBER)
        return call_fail(call, ERROR_VALUE, "a track's size must be from 1 to 10^15");
    if (plan.step && !plan.every)
        return call_fail(call, ERROR_VALUE, "a step needs a period; give one, as in --every 1w");
    Id track = record_create(call, KIND_TRACK, 0, plan.name);

    name_claim(call, track, plan.name);
    value_set(call, track, KEY_TRACK_SIZE, plan.size);
    value_set(call, track, KEY_TRACK_PROGRESS, 0);
    value_set_text(call, track, KEY_TRACK_EVERY, plan.every);
    value_set_text(call, track, KEY_TRACK_STEP, plan.step);
    value_set_text(call, track, KEY_TRACK_THEN, plan.then);
    value_set_text(call, track, KEY_OPEN, KIND_TRACK);
    if (plan.about)
        value_set(call, track, KEY_ABOUT, plan.about);
    if (plan.after && !is_full(call, plan.after))
        value_set(call, track, KEY_TRACK_AFTER, plan.after);
    check_step(call, track);
    record_take_audiences(call, track, formula_secrets(call, step_of(call, track), plan.about));
    wind(call, track);
    tell_creation(call, track);
    return call_failed(call) ? 0 : track;
}

int64_t track_mark(Call *call, Id track, int64_t amount)
{
    int64_t moved = CLAMP(amount, -progress(call, track), room(call, track));

    if (moved == 0)
        return 0;
    value_add(call, track, KEY_TRACK_PROGRESS, moved);
    tell(call, "track.mark", "%s %s %s (now %s)", record_name(call, track),
         moved > 0 ? "gains" : "loses", text_number(ABS(moved)).text, fraction(call, track));
    return moved;
}

void track_rename(Call *call, Id track, const char *name)
{
    const char *before = record_name(call, track);

    name_claim(call, track, name);
    tell(call, "track.rename", "%s is now called %s", before, record_name(call, track));
}

void track_remove(Call *call, Id track)
{
    const char *sentence = call_format(call, "The track %s is removed, at %s",
                                       record_name(call, track), fraction(call, track));

    record_remove(call, track);
    tell(call, "track.remove", "%s", sentence);

    Frame outer = frame_enter_with_secrets(call);

    begin_followers(call, track);
    frame_leave(call, outer);
}

/* A step that cannot be worked out stops its own track, and must not stop the clock. */
static void stall(Call *call, Id track, const char *why)
{
    const char *every = value_text(call, track, KEY_EVERY);
    const char *command = call_format(call, "set %s every=%s", name_word(call, track),
                                      (char *)call_keep(call, text_quote(every ? every : "1w")));
    const char *sentence =
        call_format(call, "%s stops, since its step, %s, cannot be worked out: %s",
                    record_name(call, track), step_of(call, track), why);

    value_unset(call, track, KEY_TRACK_EVERY);
    todo_add(call, track, command, sentence);
    tell(call, "track.stall", "%s", sentence);
}

typedef struct {
    Call *call;
    Id track;
} Stepping;

/* A secret that arose after the track was made would show in its progress, so it counts as 0. */
static bool is_later_secret(const void *data, const char *name, int64_t *value)
{
    const Stepping *stepping = data;
    Call *call = stepping->call;

    *value = 0;
    EACH_ID (secret, formula_secrets(call, name, value_number(call, stepping->track, KEY_ABOUT)))
        if (record_known_without(call, stepping->track, secret))
            return true;
    return false;
}

static void due(Call *call, Id track)
{
    Evaluation evaluation = step_evaluation(call, track);
    Stepping stepping = {call, track};
    g_autoptr(GError) error = NULL;
    g_autoptr(Formula) formula = formula_parse(step_of(call, track), NULL);
    int64_t step;

    evaluation.purpose = record_name(call, track);
    evaluation.meaning = evaluation.record ? is_later_secret : NULL;
    evaluation.meaning_data = &stepping;
    /* A step that moves nothing is told only for the sake of its dice. */
    if (!dice_try(evaluation, step_of(call, track), &step, &error))
        stall(call, track, error->message);
    else if (track_mark(call, track, step) == 0 && formula_rolls(formula))
        tell(call, "track.mark", "%s stays at %s", record_name(call, track), fraction(call, track));
}

/* ---- Looking ahead ---- */

/* When it fills if every die shows its best, or CAMPAIGN_NEVER. Dice on the way clear *sure. */
static int64_t soonest_end(Call *call, Id track, int waits, bool *sure)
{
    const char *every = value_text(call, track, KEY_TRACK_EVERY);
    Id after = value_number(call, track, KEY_TRACK_AFTER);
    g_autoptr(Formula) step = formula_parse(step_of(call, track), NULL);
    int64_t least;
    int64_t most;
    Duration period;

    if (!every || !step || is_full(call, track) || waits > MOST_WAITS_FORESEEN ||
        (after && !record_visible(call, after)) ||
        !duration_parse(call_calendar(call), every, &period, NULL))
        return CAMPAIGN_NEVER;
    /* Dice that explode have no best, and may fill it in one step. */
    if (!dice_extremes(step_evaluation(call, track), step, &least, &most))
        most = formula_rolls(step) ? room(call, track) : 0;
    *sure &= !formula_rolls(step);

    int64_t from =
        after ? soonest_end(call, after, waits + 1, sure) : value_number(call, track, KEY_ANCHOR);
    int64_t passed = after ? 0 : value_number(call, track, KEY_PERIOD);
    int64_t end;

    if (most <= 0 || from == CAMPAIGN_NEVER ||
        !duration_add(call_calendar(call), from, period,
                      passed + (room(call, track) + most - 1) / most, &end, NULL))
        return CAMPAIGN_NEVER;
    return end;
}

static int64_t soonest(Call *call, Id track)
{
    bool sure = true;

    return soonest_end(call, track, 0, &sure);
}

static int by_soonest(const void *a, const void *b, void *call)
{
    int64_t first = soonest(call, *(const Id *)a);
    int64_t second = soonest(call, *(const Id *)b);

    return (first > second) - (first < second);
}

const Id *tracks_about_to_fill(Call *call, int64_t time)
{
    GArray *tracks = g_array_new(true, false, sizeof(Id));

    EACH_ID (track, records_open(call, KIND_TRACK))
        if (soonest(call, track) <= time || progress(call, track) / 3 >= room(call, track) ||
            room(call, track) == 1)
            g_array_append_val(tracks, track);
    g_array_sort_with_data(tracks, by_soonest, call);
    return call_keep_ids(call, tracks);
}

/* ---- Describing and checking ---- */

/* "gains 1d2", "loses 1", "gains 3 (tier)" */
static const char *next_step_text(Call *call, Id track)
{
    const char *step = step_of(call, track);
    g_autoptr(Formula) formula = formula_parse(step, NULL);
    bool has_names = !formula || formula_names(formula)->len > 0;
    int64_t least;
    int64_t most;

    if (!formula || formula_rolls(formula) ||
        !dice_extremes(step_evaluation(call, track), formula, &least, &most))
        return call_format(call, has_names ? "gains its step (%s)" : "gains %s", step);
    return call_format(call, "%s %s%s", most < 0 ? "loses" : "gains", text_number(ABS(most)).text,
                       has_names ? call_format(call, " (%s)", step) : "");
}

static const char *describe(Call *call, Id track)
{
    return call_format(call, "%s (%s) %s", record_name(call, track), fraction(call, track),
                       next_step_text(call, track));
}

const char *track_drawing(Call *call, Id track)
{
    int64_t size = value_number(call, track, KEY_TRACK_SIZE);
    GString *text = g_string_new(NULL);

    for (int i = 0; i < size && size <= MOST_SEGMENTS_DRAWN; i++)
        g_string_append(text, i < progress(call, track) ? "●" : "○");
    g_string_append_printf(text, "%s%s", text->len ? " " : "", fraction(call, track));
    return call_keep(call, g_string_free(text, false));
}

const char *track_outlook(Call *call, Id track)
{
    Id after = value_number(call, track, KEY_TRACK_AFTER);
    bool sure = true;
    int64_t end = soonest_end(call, track, 0, &sure);

    if (is_full(call, track))
        return "full";
    if (end != CAMPAIGN_NEVER)
        return call_format(call, "%s%s", time_text(call, end), sure ? "" : " or later");
    return after && record_visible(call, after)
               ? call_format(call, "after %s", record_name(call, after))
               : NULL;
}

static json_t *ends_json(Call *call, Id track)
{
    bool sure = true;
    int64_t end = soonest_end(call, track, 0, &sure);

    return json_pack("{so so}", "ends",
                     end != CAMPAIGN_NEVER && sure ? time_to_json(call, end) : json_null(),
                     "soonest", end != CAMPAIGN_NEVER ? time_to_json(call, end) : json_null());
}

static const char *soonest_text(Call *call, Id track)
{
    int64_t end = soonest(call, track);

    return end == CAMPAIGN_NEVER ? NULL : numeric_time(call, end);
}

static const char *sure_end_text(Call *call, Id track)
{
    bool sure = true;
    int64_t end = soonest_end(call, track, 0, &sure);

    return end == CAMPAIGN_NEVER || !sure ? NULL : numeric_time(call, end);
}

static const Column columns[] = {
    {"name", "Name", .view = FOR_CSV, .key = KEY_NAME},
    {NULL, "Track", .view = FOR_TEXT, .text = record_name},
    {NULL, "Progress", .view = FOR_TEXT, .text = track_drawing},
    {"progress", "Progress", COLUMN_NUMBER, FOR_CSV, .key = KEY_TRACK_PROGRESS},
    {"size", "Size", COLUMN_NUMBER, FOR_CSV, .key = KEY_TRACK_SIZE},
    {"full", NULL, COLUMN_FLAG, .flag = is_full},
    {"step", NULL, .text = step_of},
    {"every", NULL, .key = KEY_TRACK_EVERY},
    {NULL, "Gains", .text = pace_text},
    {"next", NULL, COLUMN_TIME, .key = KEY_DUE},
    {"", NULL, COLUMN_JSON, .json = ends_json},
    {NULL, "Fills", .view = FOR_TEXT, .text = track_outlook},
    {NULL, "Ends", .view = FOR_CSV, .text = sure_end_text},
    {NULL, "Soonest", .view = FOR_CSV, .text = soonest_text},
    {"about", "About", COLUMN_NAME, .key = KEY_ABOUT},
    {"after", "After", COLUMN_NAME, FOR_CSV, .key = KEY_TRACK_AFTER},
    {"then", "Then", .view = FOR_CSV, .key = KEY_TRACK_THEN},
    {"secret", "Secret", COLUMN_FLAG, FOR_CSV, .flag = record_is_secret},
    {0},
};

static void validate(Call *call, Id track)
{
    if (!value_has(call, track, KEY_TRACK_SIZE) || !value_has(call, track, KEY_TRACK_PROGRESS))
        call_fail(call, ERROR_VALUE, "%s needs its size and its progress; give each a number",
                  record_name(call, track));
    else if (room(call, track) < 0)
        call_fail(call, ERROR_REFUSED, "%s would be at %s, which is more than full",
                  record_name(call, track), fraction(call, track));
    /* An undo or a redo changes values with no reaction. */
    else if (is_full(call, track) == value_has(call, track, KEY_OPEN))
        call_fail(call, ERROR_REFUSED, "%s would be at %s, though it has %s",
                  record_name(call, track), fraction(call, track),
                  is_full(call, track) ? "not filled" : "filled since");
}

const Kind kind_track = {
    .name = KIND_TRACK,
    .named = true,
    .values =
        CORE_FIELDS({KEY_TRACK_PROGRESS, .type = FIELD_NUMBER, .range = FROM_ZERO, .needed = true},
                    {KEY_TRACK_SIZE, .type = FIELD_NUMBER, .range = FROM_ONE, .needed = true},
                    {KEY_TRACK_STEP, .type = FIELD_FORMULA},
                    {KEY_TRACK_EVERY, .type = FIELD_DURATION}, {KEY_TRACK_THEN, .type = FIELD_TEXT},
                    {KEY_TRACK_AFTER, .type = FIELD_RECORD, .internal = true}),
    .reach = REACH_SHEET,
    .shares_names = true,
    .changed = changed,
    .due = due,
    .validate = validate,
    .columns = columns,
    .describe = describe,
};
