/* What the tests of calendars and dates share. */
#pragma once

#include "daemon/base/calendar/dates.h"
#include "tests/unit/checks.h"

static inline Calendar *try_calendar(const char *yaml, GError **error)
{
    g_autoptr(Document) document = document_from_yaml("f", yaml, strlen(yaml), error);
    Calendar *calendar = document ? calendar_read(document) : NULL;

    if (document)
        document_check(document, error);
    return calendar;
}

static inline Calendar *calendar_of(const char *yaml)
{
    GError *error = NULL;
    Calendar *calendar = try_calendar(yaml, &error);

    assert_no_error(error);
    return calendar;
}

static inline int64_t at(const Calendar *calendar, const char *date)
{
    GError *error = NULL;
    int64_t time = 0;

    date_parse(calendar, date, &time, &error);
    assert_no_error(error);
    return time;
}

/* "-" for a day outside the week. */
static inline const char *weekday_on(const Calendar *calendar, const char *date)
{
    int weekday = calendar_weekday(calendar, at(calendar, date));

    return weekday < 0 ? "-" : calendar_weekday_name(calendar, weekday);
}
