/*
 * Reading the journal for a viewer. A story is the events that they may see and that still stand,
 * without undos and redos. Commands and pages read events in no other way, so none can forget to
 * hide.
 */
#pragma once

#include "daemon/engine/records.h"

typedef struct {
    Call *call;
    EventFilter filter;
    bool whole;     /* it has undone entries, undos and redos too; set it before the first event */
    int64_t budget; /* how many more events it may look at */

    /* Set by story_next(), and lasting until the next. */
    Event *event;
    Entry *entry;
    bool begins_entry;

    GPtrArray *batch;
    guint asked; /* the size that the batch has, unless it is the last */
    guint next;
    bool ended; /* at the filter's end, not the budget's */
} Story;

Story story_begin(Call *call, EventFilter filter, int64_t budget);

void story_clear(Story *story);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Story, story_clear)

bool story_next(Story *story);

/* Hands the present event over to the caller. Only story_next() or story_skip_entry() may follow.
 */
Event *story_take_event(Story *story);

/* Passes over the rest of the present entry. */
void story_skip_entry(Story *story);

/* The id of the last event that it looked at, to go on from. */
int64_t story_position(const Story *story);

/* The reason to show beside the present event: its own, or once its entry's. NULL for none. */
const char *story_reason(const Story *story);

/* The present event with its entry's number and its reason. */
json_t *story_event_to_json(const Story *story);

/* The event with that id, or NULL if there is none to be seen. */
Event *event_find(Call *call, int64_t id);

/* The latest event, by game time, that mentions a record or links to it; NULL if there is none. */
Event *story_last_mention(Call *call, Id record);
