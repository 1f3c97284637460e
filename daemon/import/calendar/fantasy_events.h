/*
 * Fantasy-Calendar's events. An event is a list of conditions on a day, and those that come to one
 * date, or to one day of each year, month or week, become notes.
 */
#pragma once

#include "daemon/import/calendar/foreign.h"

/* Call it once the calendar and its today are known. */
void fantasy_events_read(Foreign *foreign);
