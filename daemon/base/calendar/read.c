/*
 * Reads the calendar file of docs/calendars.md. The Gregorian calendar is such a file too, so that
 * the usual case and an invented world's run through the same code.
 */
#include "daemon/base/calendar/calendar.h"

#include "daemon/base/calendar/leap.h"
#include "daemon/base/calendar/read_parts.h"
#include "daemon/base/calendar/sky.h"

#include <string.h>

enum { MAX_CLOCK_PARTS = 1000 };

/* Years are numbered as ISO 8601 does, which keeps the leap rule right before year 1. */
static const char gregorian[] =
    "name: Gregorian\n"
    "weekdays: [Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday]\n"
    "year_zero: true\n"
    "leap: {every: 4, except: 100, unless: 400}\n"
    "months: [{name: January, days: 31}, {name: February, days: 28, leap_days: 1},\n"
    "  {name: March, days: 31}, {name: April, days: 30}, {name: May, days: 31},\n"
    "  {name: June, days: 30}, {name: July, days: 31}, {name: August, days: 31},\n"
    "  {name: September, days: 30}, {name: October, days: 31}, {name: November, days: 30},\n"
    "  {name: December, days: 31}]\n";

typedef struct {
    Calendar *calendar;
    Document *document;
    GPtrArray *weekdays;
    const LeapRule *leap; /* the calendar's own, or NULL */
    bool restart_week;
} Reader;

static GHashTable *new_name_set(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

static const char *read_unique_name(Reader *reader, const Node *node, GHashTable *seen)
{
    const char *name = calendar_read_name(reader->calendar, reader->document, node);

    if (*name && !g_hash_table_add(seen, calendar_fold_name(name)))
        document_mistake(reader->document, node, "%s is named twice; give each its own name", name);
    return name;
}

/* The length of a list that must have items. */
static guint count_required(Document *document, const Node *root, const char *key)
{
    const Node *list = document_require(document, root, key);

    if (list && !list->first && !*list->text)
        document_mistake(document, list, "%s is empty; list at least one", key);
    return calendar_count_items(document, list);
}

static void read_week(Reader *reader, const Node *root)
{
    Calendar *calendar = reader->calendar;
    g_autoptr(GHashTable) seen = new_name_set();
    guint count = count_required(reader->document, root, "weekdays");
    const Node *item = count > 0 ? node_child(root, "weekdays")->first : NULL;

    calendar->weekdays = calendar_keep(calendar, g_new0(const char *, count));
    for (; item; item = item->next) {
        const char *name = read_unique_name(reader, item, seen);

        calendar->weekdays[calendar->week_length++] = name;
        g_ptr_array_add(reader->weekdays, (char *)name);
    }
    reader->restart_week = document_flag(reader->document, node_child(root, "restart_week"), false);
}

static void read_day(Calendar *calendar, Document *document, const Node *day)
{
    int64_t hours = document_number(document, node_child(day, "hours"), 1, MAX_CLOCK_PARTS, 24);
    int64_t minutes = document_number(document, node_child(day, "minutes"), 1, MAX_CLOCK_PARTS, 60);
    int64_t seconds = document_number(document, node_child(day, "seconds"), 1, MAX_CLOCK_PARTS, 60);

    document_expect_keys(document, day, "hours minutes seconds");
    calendar->minute_seconds = seconds;
    calendar->hour_seconds = minutes * seconds;
    calendar->day_seconds = hours * minutes * seconds;
}

static ExtraDay read_extra_day(Reader *reader, const Month *month, const Node *node)
{
    Document *document = reader->document;
    const Node *name = node_child(node, "name");
    int last = month->days + MAX(month->leap_days, 0);

    document_expect_keys(document, node, "name after leap outside_week");
    return (ExtraDay){
        .name = name ? calendar_read_name(reader->calendar, document, name) : NULL,
        .leap = leap_rule_read(reader->calendar, document, node_child(node, "leap")),
        .after = (int)document_number(document, node_child(node, "after"), 0, last, last),
        .outside_week =
            document_flag(document, node_child(node, "outside_week"), false) || month->outside_week,
    };
}

static void read_extra_days(Reader *reader, Month *month, const Node *list)
{
    guint count = calendar_count_items(reader->document, list);

    month->extras = calendar_keep(reader->calendar, g_new0(ExtraDay, count));
    for (const Node *item = count > 0 ? list->first : NULL; item; item = item->next) {
        ExtraDay extra = read_extra_day(reader, month, item);
        int place = month->extra_count++;

        for (; place > 0 && month->extras[place - 1].after > extra.after; place--)
            month->extras[place] = month->extras[place - 1];
        month->extras[place] = extra;
    }
}

static void read_month_length(Reader *reader, Month *month, const Node *node)
{
    Document *document = reader->document;
    const Node *leap = node_child(node, "leap");
    const Node *leap_days = node_child(node, "leap_days");

    month->days = (int)document_number(document, document_require(document, node, "days"), 0,
                                       CALENDAR_MAX_MONTH_DAYS, 1);
    month->leap_days =
        (int)document_number(document, leap_days, -month->days, CALENDAR_MAX_MONTH_DAYS, 0);
    month->leap = leap ? leap_rule_read(reader->calendar, document, leap) : reader->leap;
    read_extra_days(reader, month, node_child(node, "extra_days"));

    if (month->leap_days != 0 && !month->leap)
        document_mistake(document, leap_days,
                         "no year is a leap year; add a rule like leap: {every: 4}");
    if (leap && !leap_days)
        document_mistake(document, leap, "this rule changes nothing; give the month leap_days");
    if (month->days == 0 && !leap_days && month->extra_count == 0)
        document_mistake(document, node, "this month never has a day; give it days or leap_days");
}

static void read_month(Reader *reader, Month *month, const Node *node, GHashTable *seen)
{
    Document *document = reader->document;

    document_expect_keys(document, node,
                         "name days leap_days leap outside_week festival first_weekday extra_days");
    if (node->type != CAMPAIGN_NODE_MAP && (node->first || *node->text))
        return;
    month->name = read_unique_name(reader, document_require(document, node, "name"), seen);
    month->folded = calendar_keep(reader->calendar, calendar_fold_name(month->name));
    month->outside_week = document_flag(document, node_child(node, "outside_week"), false);
    month->festival = document_flag(document, node_child(node, "festival"), month->outside_week);
    month->first_weekday =
        calendar_read_choice(document, node_child(node, "first_weekday"), reader->weekdays);
    if (month->first_weekday < 0 && reader->restart_week)
        month->first_weekday = 0;
    read_month_length(reader, month, node);
}

static void read_months(Reader *reader, const Node *root)
{
    Calendar *calendar = reader->calendar;
    g_autoptr(GHashTable) seen = new_name_set();
    guint count = count_required(reader->document, root, "months");
    const Node *item = count > 0 ? node_child(root, "months")->first : NULL;

    calendar->months = calendar_keep(calendar, g_new0(Month, count));
    for (; item; item = item->next)
        read_month(reader, &calendar->months[calendar->month_count++], item, seen);
}

/* Reckoning needs a month in every year, and a bound on the year's length. */
static bool check_year(const Calendar *calendar, Document *document, const Node *months)
{
    bool has_month = false;
    int64_t most_days = 0;
    int extra_days = 0;

    for (int i = 0; i < calendar->month_count; i++) {
        const Month *month = &calendar->months[i];

        has_month |= !month->festival && month->days + MIN(month->leap_days, 0) > 0;
        most_days += month->days + MAX(month->leap_days, 0) + month->extra_count;
        extra_days += month->extra_count;
    }
    if (!has_month)
        document_mistake(document, months,
                         "some year has no month; one that is no festival needs days every year");
    if (extra_days > CALENDAR_MAX_ITEMS)
        document_mistake(document, months, "there are more than the limit of 1,000 extra days");
    if (most_days * calendar->day_seconds > CALENDAR_MAX_YEAR_SECONDS)
        document_mistake(document, months, "a year is longer than the limit of 10^9 seconds");
    return document_check(document, NULL);
}

static bool read_calendar(Reader *reader, const Node *root)
{
    Calendar *calendar = reader->calendar;
    Document *document = reader->document;
    const Node *name = node_child(root, "name");
    const Node *leap = node_child(root, "leap");
    int64_t epoch_year;
    int first_weekday;

    document_expect_keys(document, root,
                         "name weekdays first_weekday epoch_year restart_week year_zero leap "
                         "months day seasons moons eras");
    if (root->type != CAMPAIGN_NODE_MAP)
        return false;
    calendar->name = name ? calendar_read_name(calendar, document, name) : "Calendar";
    calendar->year_zero = document_flag(document, node_child(root, "year_zero"), false);
    epoch_year = calendar_read_year(calendar, document, node_child(root, "epoch_year"));
    reader->leap = leap ? leap_rule_read(calendar, document, leap) : NULL;
    read_day(calendar, document, node_child(root, "day"));
    read_week(reader, root);
    first_weekday =
        calendar_read_choice(document, node_child(root, "first_weekday"), reader->weekdays);
    read_months(reader, root);
    if (!document_check(document, NULL) ||
        !check_year(calendar, document, node_child(root, "months")))
        return false;

    calendar_prepare(calendar, epoch_year, MAX(first_weekday, 0));
    calendar_read_sky(calendar, document, root, epoch_year);
    return document_check(document, NULL);
}

Calendar *calendar_read(Document *document)
{
    g_autoptr(Calendar) calendar = g_new0(Calendar, 1);
    g_autoptr(GPtrArray) weekdays = g_ptr_array_new();
    Reader reader = {.calendar = calendar, .document = document, .weekdays = weekdays};
    const Node *root = document_root(document);

    calendar->memory = g_ptr_array_new_with_free_func(g_free);
    if (root->type == CAMPAIGN_NODE_SCALAR) {
        document_mistake(document, root, "this is no calendar; one has weekdays and months");
        return NULL;
    }
    return read_calendar(&reader, root) ? g_steal_pointer(&calendar) : NULL;
}

Calendar *calendar_gregorian(void)
{
    g_autoptr(Document) document = document_from_yaml("", gregorian, strlen(gregorian), NULL);

    return calendar_read(document);
}
