/* Reads the values that occur throughout a calendar file, noting any mistake in the document. */
#pragma once

#include "daemon/base/calendar/definition.h"
#include "daemon/base/document/document.h"

/* How many items a list has, or 0, with a mistake noted, if it has too many. */
guint calendar_count_items(Document *document, const Node *list);

/* A name on one line. It is "" where it is absent or a mistake. */
const char *calendar_read_name(Calendar *calendar, Document *document, const Node *node);

/* A year that the calendar has. */
int64_t calendar_read_year(const Calendar *calendar, Document *document, const Node *node);

/* A choice among `names`, by name or by number from 1. The result counts from 0; -1 if absent. */
int calendar_read_choice(Document *document, const Node *node, const GPtrArray *names);
