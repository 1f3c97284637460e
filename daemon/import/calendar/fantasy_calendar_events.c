/* Fantasy-Calendar's events. Those on one date, or on one day of each year, month or week, fit. */
#include "daemon/import/calendar/foreign.h"

#include "common/text.h"

#include <string.h>

typedef enum { YEAR, MONTH, DAY, WEEKDAY, PARTS } Part;

/* What an event's conditions ask of a day. */
typedef struct {
    unsigned asked; /* bit 1 << part for each */
    int values[PARTS];
} Pattern;

static bool ask(Pattern *pattern, Part part, const Node *value)
{
    int64_t number = 0;

    if (!value || pattern->asked & 1U << part || !text_to_number(value->text, &number, NULL) ||
        ABS(number) > FOREIGN_MAX_NUMBER)
        return false;
    pattern->asked |= 1U << part;
    pattern->values[part] = (int)number;
    return true;
}

static bool ask_date(Pattern *pattern, const Node *date)
{
    return ask(pattern, YEAR, foreign_item(date, 0)) &&
           ask(pattern, MONTH, foreign_item(date, 1)) && ask(pattern, DAY, foreign_item(date, 2));
}

static bool ask_weekday(Pattern *pattern, const Calendar *calendar, const Node *value)
{
    g_autofree char *name = foreign_name(value ? value->text : "", "");

    for (int i = 0; i < calendar_week_length(calendar) && !(pattern->asked & 1U << WEEKDAY); i++) {
        if (strcmp(name, calendar_weekday_name(calendar, i)) == 0) {
            pattern->asked |= 1U << WEEKDAY;
            pattern->values[WEEKDAY] = i;
            return true;
        }
    }
    return false;
}

/* A condition is ["&&"], or like ["Month", "0", ["11"]], where the "0" means "is exactly". */
static bool ask_condition(Pattern *pattern, const Calendar *calendar, const Node *condition)
{
    static const char *const names[] = {[YEAR] = "Year", [MONTH] = "Month", [DAY] = "Day"};
    const Node *subject = foreign_item(condition, 0);
    const Node *test = foreign_item(condition, 1);
    const Node *values = foreign_item(condition, 2);

    if (!subject || !test || strcmp(test->text, "0") != 0)
        return subject && strcmp(subject->text, "&&") == 0;
    if (strcmp(subject->text, "Date") == 0)
        return ask_date(pattern, values);
    if (strcmp(subject->text, "Weekday") == 0)
        return ask_weekday(pattern, calendar, foreign_item(values, 0));
    for (Part part = YEAR; part <= DAY; part++)
        if (strcmp(subject->text, names[part]) == 0)
            return ask(pattern, part, foreign_item(values, 0));
    return false;
}

static bool read_pattern(Foreign *foreign, const Node *event, Pattern *pattern)
{
    const Node *date = foreign_child(event, "data.date");

    if (date)
        return ask_date(pattern, date);
    for (const Node *item = foreign_items(foreign, event, "data.conditions"); item;
         item = item->next)
        if (!ask_condition(pattern, foreign->file->calendar, item))
            return false;
    return true;
}

static bool first_of_monthly(const Foreign *foreign, int day, int64_t *time)
{
    const Calendar *calendar = foreign->file->calendar;
    int64_t year = calendar_date(calendar, foreign->file->today).year;

    for (int month = 1; month <= calendar_month_count(calendar); month++)
        if (!calendar_month_is_festival(calendar, month) &&
            calendar_time(calendar, (Date){year, month, day}, time, NULL))
            return true;
    return false;
}

static bool first_of_weekly(const Foreign *foreign, int weekday, int64_t *time)
{
    const Calendar *calendar = foreign->file->calendar;
    int most_days = 2 * calendar_week_length(calendar) + calendar_month_count(calendar);

    *time = calendar_day_start(calendar, foreign->file->today);
    for (int i = 0; i < most_days; i++, *time += calendar_day_seconds(calendar))
        if (calendar_weekday(calendar, *time) == weekday)
            return true;
    return false;
}

static bool schedule(const Foreign *foreign, const Pattern *pattern, CalendarNote *note)
{
    Date date = {pattern->values[YEAR], pattern->values[MONTH] + 1, pattern->values[DAY]};

    switch (pattern->asked) {
    case 1U << YEAR | 1U << MONTH | 1U << DAY:
        return calendar_time(foreign->file->calendar, date, &note->time, NULL);
    case 1U << MONTH | 1U << DAY:
        note->every = "1y";
        return foreign_anniversary(foreign, date.month, date.day, &note->time);
    case 1U << DAY:
        note->every = "1mo";
        return first_of_monthly(foreign, date.day, &note->time);
    case 1U << WEEKDAY:
        note->every = "1w";
        return first_of_weekly(foreign, pattern->values[WEEKDAY], &note->time);
    default:
        return false;
    }
}

/* An event names its category by id, or by its name with hyphens for spaces. */
static GHashTable *hidden_categories(Foreign *foreign, const Node *root)
{
    GHashTable *hidden = foreign_name_set();

    for (const Node *item = foreign_items(foreign, root, "categories"); item; item = item->next) {
        if (foreign_flag(foreign, item, "category_settings.hide")) {
            g_hash_table_add(hidden, text_key(foreign_text(foreign, item, "id")));
            g_hash_table_add(hidden, text_key(foreign_text(foreign, item, "name")));
        }
    }
    g_hash_table_remove(hidden, "");
    return hidden;
}

static bool is_secret(Foreign *foreign, const Node *event, GHashTable *hidden)
{
    g_autofree char *category = text_key(foreign_text(foreign, event, "event_category_id"));

    return foreign_flag(foreign, event, "settings.hide") ||
           foreign_flag(foreign, event, "settings.hide_full") ||
           g_hash_table_contains(hidden, category) ||
           foreign_flag(foreign, document_root(foreign->document),
                        "static_data.settings.hide_events");
}

void fantasy_calendar_read_events(Foreign *foreign)
{
    const Node *root = document_root(foreign->document);
    g_autoptr(GHashTable) hidden = hidden_categories(foreign, root);

    for (const Node *event = foreign_items(foreign, root, "events"); event; event = event->next) {
        g_autofree char *title = foreign_name(foreign_text(foreign, event, "name"), "Event");
        CalendarNote note = {.secret = is_secret(foreign, event, hidden),
                             .shortened = foreign_flag(foreign, event, "data.has_duration")};
        Pattern pattern = {0};

        if (!foreign_flag(foreign, event, "data.limited_repeat") &&
            read_pattern(foreign, event, &pattern) && schedule(foreign, &pattern, &note))
            foreign_add_note(foreign, title, foreign_text(foreign, event, "description"), note);
        else
            foreign_leave_out(foreign, "\"%s\" is left out: it has no fixed date or simple repeat",
                              title);
    }
}
