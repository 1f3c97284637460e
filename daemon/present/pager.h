/*
 * Cutting a long answer into pages, each of which fits in one line of the protocol. Nothing is held
 * open between pages: a cursor is a few numbers, from which the next request finds its place.
 *
 * A list is paged by counting its rows, with no code of its own, if its command has the parameter
 * CURSOR and a cursor is sent. Without one, a program written for 1.0 still gets all of it. A walk
 * through the journal, which may be too long to count through, keeps its own place instead.
 */
#pragma once

#include "daemon/engine/call.h"

/* Whether this is the first page, and so the one for titles and for all that is no list. */
bool page_is_first(Call *call);

/* ---- For a walk that keeps its own place: a struct that holds only int64_t ---- */

/* Fills the place in from the cursor. False, leaving it alone, on the first page or after refusing.
 */
bool pager_resume(Call *call, void *place, size_t size);

/* Refuses a cursor that reads well, but holds a place that cannot be. */
bool pager_refuse(Call *call);

bool page_is_full(Call *call);

/* Puts `cursor` in the result: the place, or null if there is no more. */
void pager_stop(Call *call, const void *place, size_t size, bool more);

/* ---- For list.h ---- */

/* Offers a row of a list that is paged by counting, and gives whether it is on this page. */
bool pager_admit_row(Call *call);

/* Counts what has gone on the page. Either may be NULL. */
void pager_count(Call *call, json_t *json, json_t *view);

/* Puts the cursor of the counted lists in the result, if they are being paged. */
void pager_stop_counting(Call *call);
