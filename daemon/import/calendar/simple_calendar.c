#include "daemon/import/calendar/simple_calendar.h"

#include "common/error.h"
#include "daemon/base/arithmetic.h"
#include "daemon/base/calendar/dates.h"
#include "daemon/import/text/html_text.h"

#include <string.h>

enum { OBSERVER = 2 }; /* the least of Foundry's levels of ownership that lets a user read */

static Date read_date(Foreign *foreign, const Node *node)
{
    return (Date){foreign_number(foreign, node, "year", 0),
                  foreign_number(foreign, node, "month", 0) + 1,
                  foreign_number(foreign, node, "day", 0) + 1};
}

/* Whether any year leaps. */
static bool read_leap_rule(Foreign *foreign, const Node *calendar)
{
    const char *rule = foreign_text(foreign, calendar, "leapYear.rule");
    int every = foreign_number(foreign, calendar, "leapYear.customMod", 0);
    json_t *leap = NULL;

    if (strcmp(rule, "gregorian") == 0)
        leap = json_pack("{si si si}", "every", 4, "except", 100, "unless", 400);
    else if (strcmp(rule, "custom") == 0 && every > 0)
        leap = json_pack("{si si}", "every", every, "offset",
                         foreign_number(foreign, calendar, "leapYear.startingYear", 0));
    else if (strcmp(rule, "custom") == 0)
        document_mistake(foreign->document, NULL, "a custom leap rule needs a customMod above 0");
    else if (*rule && strcmp(rule, "none") != 0)
        document_wrong(foreign->document, node_child(calendar, "leapYear.rule"),
                       "none, gregorian or custom");
    if (leap)
        json_object_set_new(foreign->file->definition, "leap", leap);
    return leap != NULL;
}

static void read_month(Foreign *foreign, const Node *node, bool leaps, GHashTable *taken)
{
    g_autofree char *name =
        foreign_unique_name(foreign, taken, foreign_text(foreign, node, "name"), "Month");
    json_t *month = foreign_add(foreign, "months", name);
    json_t *weekdays = json_object_get(foreign->file->definition, "weekdays");
    int days = foreign_number(foreign, node, "numberOfDays", 0);
    int leap_days = leaps ? foreign_number(foreign, node, "numberOfLeapYearDays", days) - days : 0;
    int weekday = foreign_number(foreign, node, "startingWeekday", 0);

    document_require(foreign->document, node, "numberOfDays");
    json_put_number(month, "days", days);
    if (leap_days != 0 || days == 0)
        json_put_number(month, "leap_days", leap_days);
    if (foreign_flag(foreign, node, "intercalary"))
        json_put_flag(
            month, foreign_flag(foreign, node, "intercalaryInclude") ? "festival" : "outside_week",
            true);
    if (weekday > 0)
        json_object_set(month, "first_weekday",
                        json_array_get(weekdays, (weekday - 1) % json_array_size(weekdays)));
    if (foreign_number(foreign, node, "numericRepresentationOffset", 0) != 0)
        foreign_leave_out(foreign, "The days of %s are numbered from 1, without their offset",
                          name);
}

static void read_year(Foreign *foreign, const Node *calendar)
{
    json_t *definition = foreign->file->definition;
    g_autofree char *name = foreign_name(foreign_text(foreign, calendar, "name"), "Calendar");
    g_autoptr(GHashTable) taken = foreign_name_set();
    bool leaps;

    json_put_text(definition, "name", name);
    json_put_flag(definition, "year_zero", true);
    json_put_number(definition, "epoch_year",
                    foreign_number(foreign, calendar, "year.yearZero", 0));
    foreign_set_week(foreign, foreign_items(foreign, calendar, "weekdays"),
                     foreign_number(foreign, calendar, "year.firstWeekday", 0));
    leaps = read_leap_rule(foreign, calendar);
    for (const Node *item = foreign_items(foreign, calendar, "months"); item; item = item->next)
        read_month(foreign, item, leaps, taken);
    json_object_set_new(
        definition, "day",
        json_pack("{si si si}", "hours", foreign_number(foreign, calendar, "time.hoursInDay", 24),
                  "minutes", foreign_number(foreign, calendar, "time.minutesInHour", 60), "seconds",
                  foreign_number(foreign, calendar, "time.secondsInMinute", 60)));
}

/* What the tool writes around a year, such as "DR", is an era without a start. */
static void read_era(Foreign *foreign, const Node *calendar)
{
    g_autofree char *marks = g_strconcat(foreign_text(foreign, calendar, "year.prefix"), " ",
                                         foreign_text(foreign, calendar, "year.postfix"), NULL);
    g_autofree char *name = foreign_name(marks, "");

    if (*name)
        foreign_add(foreign, "eras", name);
    if (foreign_child(calendar, "year.yearNames"))
        foreign_leave_out(foreign, "The names of years are left out");
}

static bool read_today(Foreign *foreign, const Node *calendar, GError **error)
{
    const Node *today = foreign_child(calendar, "currentDate");
    int64_t seconds = (int64_t)foreign_real(foreign, today, "seconds");

    /* The clock shows minutes, so stray seconds would be there unseen for good. */
    seconds -= seconds % calendar_minute_seconds(foreign->file->calendar);
    return !today || foreign_set_today(foreign, read_date(foreign, today), seconds, error);
}

static void read_season(Foreign *foreign, const Node *node)
{
    g_autofree char *name = foreign_name(foreign_text(foreign, node, "name"), "Season");

    foreign_add_season(foreign, name, foreign_number(foreign, node, "startingMonth", 0) + 1,
                       foreign_number(foreign, node, "startingDay", 0) + 1);
}

/* The tool can restart a moon's cycle every few years. Ours runs on from the latest restart. */
static int64_t latest_restart(Foreign *foreign, const Node *moon, const char *name, int64_t first)
{
    const char *reset = foreign_text(foreign, moon, "firstNewMoon.yearReset");
    const json_t *leap = json_object_get(foreign->file->definition, "leap");
    int64_t year = calendar_date(foreign->file->calendar, foreign->file->today).year;
    int64_t every = 0;
    int64_t offset = 0;

    if (strcmp(reset, "leap-year") == 0) {
        every = json_get_number(leap, "every");
        offset = json_get_number(leap, "offset");
    } else if (strcmp(reset, "x-years") == 0) {
        every = foreign_number(foreign, moon, "firstNewMoon.yearX", 0);
    }
    if (every < 1)
        return first;
    foreign_leave_out(foreign, "The cycle of %s runs on, and does not restart every %d years", name,
                      (int)every);
    return year - floor_mod(year - offset, every);
}

static void read_moon(Foreign *foreign, const Node *node)
{
    const Calendar *calendar = foreign->file->calendar;
    g_autofree char *name = foreign_name(foreign_text(foreign, node, "name"), "Moon");
    json_t *moon = foreign_add(foreign, "moons", name);
    Date first = read_date(foreign, foreign_child(node, "firstNewMoon"));
    Date month = {latest_restart(foreign, node, name, first.year), first.month, 1};
    g_autofree char *date = date_numeric(calendar, calendar_nearest_time(calendar, month));
    /* The day is a shift, since the tool lets it run past the month's end. */
    double shift =
        first.day - 1 + FOREIGN_ALMOST_A_DAY - foreign_real(foreign, node, "cycleDayAdjust");

    if (first.month < 1 || first.month > calendar_month_count(calendar))
        foreign_leave_out(foreign, "The first new moon of %s is in no month; the nearest is taken",
                          name);
    json_object_set_new(moon, "cycle", json_real(foreign_real(foreign, node, "cycleLength")));
    json_put_text(moon, "new", date);
    json_object_set_new(moon, "shift", json_real(shift));
}

/* ---- Notes ---- */

/* Whether a note, or a page of one, is kept from any user. A level below 0 is inherited: by a user
 * from the default, and by a page from its note. A note's default has nothing to inherit. */
static bool shuts_anyone_out(Foreign *foreign, const Node *node, bool is_page)
{
    const Node *owners = foreign_child(node, "ownership");

    if (!owners)
        owners = foreign_child(node, "permission");
    if (owners && !is_page && foreign_number(foreign, owners, "default", 0) < OBSERVER)
        return true;
    if (owners && !foreign_child(owners, "default"))
        return true;
    for (const Node *user = owners ? owners->first : NULL; user; user = user->next) {
        int64_t level = document_number(foreign->document, user, INT32_MIN, INT32_MAX, 0);

        if (level >= 0 && level < OBSERVER)
            return true;
    }
    return false;
}

/* A preset's notes have no owners. Otherwise a note is public only if everybody may read it all. */
static bool is_secret(Foreign *foreign, const Node *note, const char *html)
{
    for (const Node *page = foreign_items(foreign, note, "pages"); page; page = page->next)
        if (shuts_anyone_out(foreign, page, true))
            return true;
    return shuts_anyone_out(foreign, note, false) || html_has_class(html, "secret");
}

/* Newer files keep a note's text in pages. */
static char *read_content(Foreign *foreign, const Node *note)
{
    GString *html = g_string_new(foreign_text(foreign, note, "content"));

    for (const Node *page = foreign_items(foreign, note, "pages"); page; page = page->next)
        g_string_append_printf(html, " %s", foreign_text(foreign, page, "text.content"));
    return g_string_free(html, FALSE);
}

/* False for a note that is on no day. A yearly one shows in the years before its own, too. */
static bool read_days(Foreign *foreign, const Node *data, NoteDays *days)
{
    static const NoteRepeat repeats[] = {NOTE_ONCE, NOTE_WEEKLY, NOTE_MONTHLY, NOTE_YEARLY};
    const Calendar *calendar = foreign->file->calendar;
    const Node *start = foreign_child(data, "startDate");
    int64_t time;

    days->repeat = repeats[document_number(foreign->document, foreign_child(data, "repeats"), 0,
                                           G_N_ELEMENTS(repeats) - 1, 0)];
    days->date = read_date(foreign, start);
    days->has_start = days->repeat == NOTE_WEEKLY || days->repeat == NOTE_MONTHLY;
    if (calendar_time(calendar, days->date, &time, NULL))
        days->weekday = calendar_weekday(calendar, time);
    if (!foreign_flag(foreign, data, "allDay"))
        days->seconds =
            foreign_number(foreign, start, "hour", 0) * calendar_hour_seconds(calendar) +
            foreign_number(foreign, start, "minute", 0) * calendar_minute_seconds(calendar);
    return start && days->date.month > 0;
}

static bool ends_on_another_day(Foreign *foreign, const Node *data)
{
    const Node *end = foreign_child(data, "endDate");
    Date first = read_date(foreign, foreign_child(data, "startDate"));
    Date last = end ? read_date(foreign, end) : first;

    return first.year != last.year || first.month != last.month || first.day != last.day;
}

static void read_note(Foreign *foreign, const Node *node)
{
    const Node *data = foreign_child(node, "flags.foundryvtt-simple-calendar.noteData");
    g_autofree char *title = foreign_name(foreign_text(foreign, node, "name"), "Note");
    g_autofree char *html = read_content(foreign, node);
    NoteDays days = {0};

    if (!read_days(foreign, data, &days)) {
        foreign_leave_out(foreign, "\"%s\" is left out: it is on no day of this calendar", title);
        return;
    }
    foreign_add_note(foreign, title, html, days, is_secret(foreign, node, html));
    if (ends_on_another_day(foreign, data))
        foreign_note_shortened(foreign, title);
}

/* A preset has a list of notes; an export has one for each calendar's id. */
static const Node *first_note(Foreign *foreign, const Node *root, const Node *calendar)
{
    const Node *notes = foreign_child(root, "notes");

    if (notes && notes->type == CAMPAIGN_NODE_MAP)
        return foreign_items(foreign, notes, foreign_text(foreign, calendar, "id"));
    return foreign_items(foreign, root, "notes");
}

static const Node *choose_calendar(Foreign *foreign, const Node *root)
{
    const Node *first = foreign_items(foreign, root, "calendars");

    for (const Node *other = first ? first->next : NULL; other; other = other->next) {
        g_autofree char *name = foreign_name(foreign_text(foreign, other, "name"), "Calendar");

        foreign_leave_out(foreign, "The calendar %s is left out: only the file's first is taken",
                          name);
    }
    return first ? first : foreign_child(root, "calendar");
}

bool simple_calendar_read(Foreign *foreign, GError **error)
{
    const Node *root = document_root(foreign->document);
    const Node *calendar = choose_calendar(foreign, root);

    if (!foreign_child(calendar, "months"))
        return fail(error, ERROR_FILE,
                    "%s holds no calendar with months; export one from Fantasy-Calendar or Simple "
                    "Calendar",
                    foreign->name);
    read_year(foreign, calendar);
    if (!foreign_build(foreign, error) || !read_today(foreign, calendar, error))
        return false;
    read_era(foreign, calendar);
    for (const Node *item = foreign_items(foreign, calendar, "seasons"); item; item = item->next)
        read_season(foreign, item);
    for (const Node *item = foreign_items(foreign, calendar, "moons"); item; item = item->next)
        read_moon(foreign, item);
    for (const Node *item = first_note(foreign, root, calendar); item; item = item->next)
        read_note(foreign, item);
    return foreign_build(foreign, error);
}
