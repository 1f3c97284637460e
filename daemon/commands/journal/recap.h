/* What `prep` shares with `recap`. */
#pragma once

#include "daemon/engine/column.h"
#include "daemon/engine/journal/story.h"

/* What each character was awarded among those events, as [{character, amount}]. */
json_t *recap_totals(Call *call, EventFilter filter);

/* "XP: Cormac +550, Ingrid +500", or "". */
const char *recap_totals_text(Call *call, const json_t *totals);

/* The story's present event, with its reason. */
const char *recap_sentence(const Story *story);

/* For a list of events. Their cells are story_event_to_json(), the time and recap_sentence(). */
extern const Column recap_columns[];
