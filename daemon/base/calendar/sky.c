#include "daemon/base/calendar/sky.h"

#include "daemon/base/arithmetic.h"
#include "daemon/base/calendar/dates.h"
#include "daemon/base/calendar/read_parts.h"

#include <math.h>

static const double SHORTEST_CYCLE = 0.01;
static const double MOST_DAYS = 1e9;

static int compare_dates(Date a, Date b)
{
    if (a.year != b.year)
        return a.year < b.year ? -1 : 1;
    return a.month != b.month ? a.month - b.month : a.day - b.day;
}

/* ---- Reading ---- */

/* The `month` and `day` of a map, which are the first where absent. */
static Date read_day_of_year(const Calendar *calendar, Document *document, const Node *node)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    const Month *month;
    int index;
    int last;

    for (int i = 0; i < calendar->month_count; i++)
        g_ptr_array_add(names, (char *)calendar->months[i].name);
    index = calendar_read_choice(document, node_child(node, "month"), names);
    index = MAX(index, 0);
    month = &calendar->months[index];
    last = month->days + MAX(month->leap_days, 0) + month->extra_count;
    return (Date){.month = index + 1,
                  .day = (int)document_number(document, node_child(node, "day"), 1, last, 1)};
}

static Date read_season_start(const Calendar *calendar, Document *document, const Node *node)
{
    document_expect_keys(document, node, "name month day");
    document_require(document, node, "month");
    return read_day_of_year(calendar, document, node);
}

static Date read_era_start(const Calendar *calendar, Document *document, const Node *node)
{
    const Node *year = node_child(node, "year");
    Date start = read_day_of_year(calendar, document, node);

    document_expect_keys(document, node, "name year month day");
    if (node_child(node, "month") || node_child(node, "day"))
        document_require(document, node, "year");
    start.year = year ? calendar_read_year(calendar, document, year) : INT64_MIN;
    return start;
}

typedef Date ReadStart(const Calendar *calendar, Document *document, const Node *node);

static Period *read_periods(Calendar *calendar, Document *document, const Node *list,
                            ReadStart *read_start, int *count)
{
    guint length = calendar_count_items(document, list);
    Period *periods = calendar_keep(calendar, g_new0(Period, length));

    for (const Node *item = length > 0 ? list->first : NULL; item; item = item->next) {
        Period period = {
            calendar_read_name(calendar, document, document_require(document, item, "name")),
            read_start(calendar, document, item),
        };
        int place = (*count)++;

        for (; place > 0 && compare_dates(periods[place - 1].start, period.start) > 0; place--)
            periods[place] = periods[place - 1];
        periods[place] = period;
    }
    return periods;
}

static Moon read_moon(Calendar *calendar, Document *document, const Node *node, int64_t epoch_year)
{
    const Node *new_moon = node_child(node, "new");
    const char *date = document_text(document, new_moon, NULL);
    int64_t time = calendar_nearest_time(calendar, (Date){epoch_year, 1, 1});
    double shift = document_real(document, node_child(node, "shift"), -MOST_DAYS, MOST_DAYS, 0);
    g_autoptr(GError) error = NULL;

    document_expect_keys(document, node, "name cycle new shift");
    if (date && !date_parse(calendar, date, &time, &error))
        document_mistake(document, new_moon, "%s", error->message);
    return (Moon){
        .name = calendar_read_name(calendar, document, document_require(document, node, "name")),
        .cycle = document_real(document, document_require(document, node, "cycle"), SHORTEST_CYCLE,
                               MOST_DAYS, 1),
        .new_day = (double)time / (double)calendar->day_seconds + shift,
    };
}

void calendar_read_sky(Calendar *calendar, Document *document, const Node *root, int64_t epoch_year)
{
    const Node *moons = node_child(root, "moons");
    guint count = calendar_count_items(document, moons);

    calendar->seasons = read_periods(calendar, document, node_child(root, "seasons"),
                                     read_season_start, &calendar->season_count);
    calendar->eras = read_periods(calendar, document, node_child(root, "eras"), read_era_start,
                                  &calendar->era_count);
    calendar->moons = calendar_keep(calendar, g_new0(Moon, count));
    for (const Node *item = count > 0 ? moons->first : NULL; item; item = item->next)
        calendar->moons[calendar->moon_count++] = read_moon(calendar, document, item, epoch_year);
}

/* ---- Asking ---- */

static const char *latest_begun(const Period *periods, int count, Date date)
{
    while (count > 0 && compare_dates(periods[count - 1].start, date) > 0)
        count--;
    return count > 0 ? periods[count - 1].name : NULL;
}

int calendar_season_count(const Calendar *calendar)
{
    return calendar->season_count;
}

const char *calendar_season_name(const Calendar *calendar, int season)
{
    return calendar->seasons[season].name;
}

const char *calendar_season(const Calendar *calendar, int64_t time)
{
    Date date = calendar_date(calendar, time);
    int count = calendar->season_count;
    const char *season = latest_begun(calendar->seasons, count, (Date){0, date.month, date.day});

    /* The year opens in the season that closed the one before. */
    return season || count == 0 ? season : calendar->seasons[count - 1].name;
}

const char *calendar_era(const Calendar *calendar, int64_t time)
{
    return latest_begun(calendar->eras, calendar->era_count, calendar_date(calendar, time));
}

int calendar_moon_count(const Calendar *calendar)
{
    return calendar->moon_count;
}

const char *calendar_moon_name(const Calendar *calendar, int moon)
{
    return calendar->moons[moon].name;
}

/* How many quarters a moon has reached before a day begins, counted from its known new moon. */
static int64_t quarters_before(const Moon *moon, int64_t day)
{
    return (int64_t)ceil(((double)day - moon->new_day) * 4 / moon->cycle);
}

const char *calendar_moon_phase(const Calendar *calendar, int moon, int64_t time)
{
    static const char *const quarters[] = {"new", "first quarter", "full", "last quarter"};
    static const char *const leading_to[] = {"waning crescent", "waxing crescent", "waxing gibbous",
                                             "waning gibbous"};
    int64_t day = floor_div(time, calendar->day_seconds);
    int64_t next = quarters_before(&calendar->moons[moon], day);
    int64_t today = quarters_before(&calendar->moons[moon], day + 1) - next;

    /* A quick moon may pass two quarters in one day. Then the new or the full one is named. */
    if (today > 1 && next % 2 != 0)
        next++;
    return (today > 0 ? quarters : leading_to)[floor_mod(next, 4)];
}
