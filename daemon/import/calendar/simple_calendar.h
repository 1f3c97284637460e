/* Presets and exports of Simple Calendar for Foundry. Its months and days count from 0. */
#pragma once

#include "daemon/import/calendar/foreign.h"

/* Fills foreign->file. */
bool simple_calendar_read(Foreign *foreign, GError **error);
