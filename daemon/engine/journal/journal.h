/* Writing an entry: changes gather in an event until it is told. */
#pragma once

#include "daemon/engine/records.h"

/* A write's result lists this many of its events. */
enum { TOLD_EVENTS = 200 };

/* Gives the entry its number, as its first event otherwise does. An event must follow. */
void journal_open_entry(Call *call);

/* Ends the event being written. Its `amount`, `reason`, `session`, `past` and, if it is past, its
 * `time` may have been set first. An empty sentence makes it bookkeeping. */
void tell(Call *call, const char *kind, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* Has the call write behind the last entry's events, in place of opening an entry of its own. */
void journal_reopen_last_entry(Call *call);

/* Ends the event as bookkeeping that no rule reacts to, and that undo and redo pass over, as they
 * do derived values. */
void journal_flush_outside_undo(Call *call, const char *kind);

/* Ends the event as bookkeeping, if anything is in it. */
void journal_flush(Call *call);

/* Lets the rules react to what has changed, until nothing more does. Call it between steps. */
void journal_settle(Call *call);

/* Drops the reactions that are waiting, as for a new character or an undo. */
void journal_forget_changes(Call *call);

/*
 * For work that will fail anyway, but goes on to find its other faults: takes a refusal off the
 * call, and forgets what was half done. NULL if the call is sound, was cancelled or is broken.
 */
GError *journal_take_back_refusal(Call *call);

/* Says how many events were too many to list, unless it has said so. */
void journal_show_omitted(Call *call);

/* Settles, validates, and puts `entry` and `events` in the result. */
void journal_finish(Call *call);
