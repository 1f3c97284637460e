/* Exports of Fantasy-Calendar. Its months, called timespans, count from 0, and its days from 1. */
#pragma once

#include "daemon/import/calendar/foreign.h"

/* Fills foreign->file. */
bool fantasy_calendar_read(Foreign *foreign, GError **error);
