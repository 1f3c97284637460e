/* The calendar laid out for a reader. */
#pragma once

#include "daemon/engine/records.h"

/* Puts a time's date, weekday, month, season, era and moons in `json`, and gives them as a line. */
const char *almanac_day(Call *call, int64_t time, json_t *json);

typedef struct {
    int number;
    int weekday; /* from 0, or -1 for a day outside the week */
    bool today;
    bool busy; /* something falls due on it */
} AlmanacDay;

typedef struct {
    const char *title; /* "May 1012" */
    GArray *days;      /* of AlmanacDay */
    GArray *due;       /* of AgendaItem */
} AlmanacMonth;

/* The month that holds a time. */
AlmanacMonth almanac_month_read(Call *call, int64_t time);

void almanac_month_clear(AlmanacMonth *month);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(AlmanacMonth, almanac_month_clear)

/* A weekday's name, cut to head a column. */
const char *almanac_weekday(Call *call, int weekday);

/* Adds the month that holds a time to the view, as a grid of weeks with what falls due in it, and
 * the same to the result. */
void almanac_month(Call *call, int64_t time);
