/* What both a calendar's interface and its definition are written in. */
#pragma once

#include <stdint.h>

typedef struct Calendar Calendar;

/* A day as it is written. Months count from 1, festival months included. */
typedef struct {
    int64_t year;
    int month;
    int day;
} Date;

/* Game time stays within this many years of year 1, so that sums of times cannot overflow. */
enum { CALENDAR_MAX_YEARS = 1000000 };
