/*
 * Seasons, eras and moons: what a calendar says of a day besides its date. They are read last,
 * since they are given by month names and dates. calendar.h declares the questions about them.
 */
#pragma once

#include "daemon/base/calendar/definition.h"
#include "daemon/base/document/document.h"

/* Reads the seasons, eras and moons of a prepared calendar. */
void calendar_read_sky(Calendar *calendar, Document *document, const Node *root,
                       int64_t epoch_year);
