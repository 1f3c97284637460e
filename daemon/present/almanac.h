/* The calendar laid out for a reader. */
#pragma once

#include "daemon/engine/records.h"

/* Puts a time's date, weekday, month, season, era and moons in `json`, and gives them as a line. */
const char *almanac_day(Call *call, int64_t time, json_t *json);

/* Adds the month that holds a time to the view, as a grid of weeks with what falls due in it, and
 * the same to the result. */
void almanac_month(Call *call, int64_t time);
