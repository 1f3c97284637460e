/*
 * What is worth retelling, and what has been neglected. `recap`, `prep` and the game master's first
 * page each lay it out in their own way, but choose it here.
 */
#pragma once

#include "daemon/engine/column.h"
#include "daemon/engine/journal/story.h"

/* How far a briefing looks ahead, unless it is told. */
#define BRIEFING_HORIZON "1mo"

/* What each character was awarded among those events, as [{character, amount}]. */
json_t *recap_totals(Call *call, EventFilter filter);

/* "XP: Cormac +550, Ingrid +500", or "". */
const char *recap_totals_text(Call *call, const json_t *totals);

/* The story's present event, with its reason. */
const char *recap_sentence(const Story *story);

/* The same, with the marks of what is secret. */
const char *recap_line(const Story *story);

/* For a list of events. Their cells are story_event_to_json(), the time and recap_line(). */
extern const Column recap_columns[];

/* The newest game session, after any that were still open as it began. */
const Id *briefing_sessions(Call *call);

/* What has happened since the last of some game sessions ended. */
typedef struct {
    const char *heading; /* NULL while one of them is open */
    Id after;            /* the one that ended last; 0 if none did in this journal */
    EventFilter events;
} Interlude;

Interlude briefing_interlude(Call *call, const Id *sessions);

typedef struct {
    json_t *json; /* as story_event_to_json() has it */
    int64_t time;
    const char *sentence;
    const char *line; /* as recap_line() has it */
    const Id *mentions;
} Retold;

/* The last `most` events of a filter that do not go without saying, as Retolds, oldest first.
 * `cut` says whether there are earlier ones. */
GArray *briefing_events(Call *call, EventFilter filter, guint most, bool *cut);

typedef struct {
    Id arc;
    int64_t touched;
    const char *ago; /* "12 days ago" */
} OpenArc;

/* The OpenArcs, longest neglected first. */
GArray *briefing_arcs(Call *call);
