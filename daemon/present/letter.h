/*
 * What time has brought, as a short letter: each character's news and what they are doing now, then
 * the world's, then what waits for a decision. It is read back from the journal, so it can be
 * written for any reader and holds only what that one may see.
 */
#pragma once

#include "daemon/engine/call.h"

/*
 * Adds the letter to the view, for the events after `after`, which began at the time `from`.
 * `known` is the Todos that the reader has seen, or NULL. Without news it adds nothing.
 */
void letter_show(Call *call, int64_t after, int64_t from, const GPtrArray *known);

/* ---- For a caller that chooses the events itself ---- */

typedef struct Letter Letter;

Letter *letter_new(void);
void letter_free(Letter *letter);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Letter, letter_free)

/* Whether an event gets a line. One that does not is counted. */
typedef enum { LETTER_NEVER, LETTER_IF_ROOM, LETTER_ALWAYS } LetterRoom;

/* Takes an event that the viewer may see. */
void letter_add(Call *call, Letter *letter, Event *event, LetterRoom room);

/* Adds its title and its news to the view, and no decisions. */
void letter_show_news(Call *call, const Letter *letter, int64_t from, int64_t to);

/* A line about an event, marked if it is secret: the reader may pass the letter on, and must see
 * what to leave out. */
const char *letter_marked_line(Call *call, const Event *event, const char *line);
