/*
 * The one place that decides what a player may see. The game master sees everything.
 *
 * A record is secret if it is marked so, or belongs to or is about one that is. An event is as
 * secret as the records that it mentions. Nothing is copied from record to event, so revealing a
 * record reveals all that ever happened to it.
 */
#pragma once

#include "daemon/engine/values.h"

/* Whether the record itself bears the mark, and has not been revealed with its source. */
bool record_is_marked_secret(Call *call, Id record);

bool record_is_secret(Call *call, Id record);

/* Whether the viewer may be told of it. */
bool viewer_sees(Call *call, Id record);

/* Whether the running code finds it: as viewer_sees(), unless its frame sees secrets. */
bool record_visible(Call *call, Id record);

/* Those of a list that it finds. */
const Id *records_visible(Call *call, const Id *records);

/* A text about a record, with " (secret)" for the game master if it bears the mark. */
const char *marked_if_secret(Call *call, Id record, const char *text);

/* If `source` is secret, makes a new record secret too, until either of them is revealed. */
void record_take_audience(Call *call, Id record, Id source);

/* Enters a frame that runs for the sake of a record, such as its timer. If the record is secret,
 * so is all that is told and made before frame_leave(). */
Frame frame_enter_for(Call *call, Id cause);

/* Whether the viewer sees every record that it mentions. */
bool event_visible(Call *call, const Event *event);

/* An event's reason, or its entry's; NULL if there is none to be seen. `event` may be NULL. */
const char *reason_visible(Call *call, const Entry *entry, const Event *event);

/* The handle of the record that makes an entry's secret reason public. */
const char *reveal_handle(Call *call, int64_t entry);

/* Notes how much of an event, written with --secret, players will see. */
void secrecy_note(Call *call, const Event *event);

/* Refuses an entry whose --secret hides nothing, and warns of one that it hides only in part. */
void secrecy_check(Call *call);
