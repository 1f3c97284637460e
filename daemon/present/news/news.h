/*
 * Which of an entry's events are worth a message to people who are not at the table, and in what
 * words. docs/notifications.md gives the same rules to the game master.
 *
 * The core's kinds of event are weighed by a table. A rule set's are unknown here, so they are
 * judged by their circumstances: in a game session they are play, and when a frequent timer tells
 * them they are routine.
 */
#pragma once

#include "daemon/present/letter.h"

typedef struct {
    /* What is news, each as story_event_to_json() has it, with `private`. */
    json_t *events;
    GPtrArray *lines; /* the same for a person */
    size_t bytes;     /* of those lines */
    int64_t left_out; /* events that are news, but past the limit for one entry */

    /* Where the entry moved the clock: all that the time brought, routine included. Else NULL. */
    Letter *letter;
    int64_t from;
    int64_t to;
} EntryNews;

/* What the call's viewer is to hear of an entry, undone or not. It must be no undo or redo. */
EntryNews *news_of_entry(Call *call, const Entry *entry);

void entry_news_free(EntryNews *news);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(EntryNews, entry_news_free)
