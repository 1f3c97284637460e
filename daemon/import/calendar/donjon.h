/*
 * The JSON of donjon's fantasy calendar generator. It has no leap years and no clock, and describes
 * one year, on whose first day the campaign starts.
 */
#pragma once

#include "daemon/import/calendar/foreign.h"

/* Fills foreign->file. */
bool donjon_read(Foreign *foreign, GError **error);
