/* The journal as a story: the visible events that still stand, without undos and redos. */
#pragma once

#include "daemon/engine/records.h"

typedef struct {
    Call *call;
    EventFilter filter;
    int64_t budget; /* how many more events it may look at */

    /* Set by story_next(), and lasting until the next. */
    Event *event;
    Entry *entry;
    bool begins_entry;

    GPtrArray *batch;
    guint next;
    bool ended; /* at the filter's end, not the budget's */
} Story;

Story story_begin(Call *call, EventFilter filter, int64_t budget);

void story_clear(Story *story);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Story, story_clear)

bool story_next(Story *story);

/* The id of the last event that it looked at, to go on from. */
int64_t story_position(const Story *story);

/* The reason to show beside the present event: its own, or once its entry's. NULL for none. */
const char *story_reason(const Story *story);

/* The present event with its entry's number and its reason. */
json_t *story_event_to_json(const Story *story);
