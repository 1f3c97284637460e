/*
 * The one place that decides what a player may see. The game master sees everything.
 *
 * A record may bear a mark, which hides it from every player but those of its audience: none for
 * --secret, and those named for --only. A record is also hidden from whoever cannot see its owner,
 * what it is about, or the secrets that it was made from. An event is hidden from whoever cannot
 * see a record that it mentions. Nothing is copied from record to event, so revealing a record
 * reveals all that ever happened to it, and a new kind of record needs no code for any of this.
 */
#pragma once

#include "daemon/engine/values.h"

/* ---- Who knows of a record ---- */

/* Whether the record itself bears a mark, and has not been revealed with its sources. */
bool record_is_marked_secret(Call *call, Id record);

/* Whether it is hidden from the public. Some players may see it all the same. */
bool record_is_secret(Call *call, Id record);

/* Whether that player may be told of it, or of every one of them. Player 0 is the public. */
bool player_sees(Call *call, Id player, Id record);
bool player_sees_all(Call *call, Id player, const Id *records);

/* The players who may be told of a secret record, oldest first. */
const Id *record_audience(Call *call, Id record);

/* Whether some player may be told of a record, and yet not of `other`. */
bool record_known_without(Call *call, Id record, Id other);

/* "secret" or "only ann and bob" for the game master, and "private" for a player. NULL if the
 * record is public. */
const char *audience_label(Call *call, Id record);

/* The same for what only those see who know of all the records, such as an event. */
const char *joint_audience_label(Call *call, const Id *records);

/* A text about a record, with that label in brackets if the record bears a mark. */
const char *marked_if_secret(Call *call, Id record, const char *text);

/* What gives a new record this one's mark on a command line: "", " --secret" or " --only ann". */
const char *audience_flags(Call *call, Id record);

/* Whether two records' own marks hide them from the same people. */
bool records_marked_alike(Call *call, Id record, Id other);

/* Whether a record bears the mark that --secret or --only would give a new one in this entry. */
bool record_marked_as_asked(Call *call, Id record);

/* ---- What the viewer sees ---- */

/* Whether the viewer may be told of it, or of every one of them. */
bool viewer_sees(Call *call, Id record);
bool viewer_sees_all(Call *call, const Id *records);

/* Whether the running code finds it: as viewer_sees(), unless its frame sees secrets. */
bool record_visible(Call *call, Id record);

/* Those of a list that it finds. */
const Id *records_visible(Call *call, const Id *records);

/* Whether it finds a field. Only a campaign's own fields can be secret. */
bool field_visible(Call *call, const Field *field);

/* Whether it finds a value. One declared `discreet` is as secret as the last event to change it. */
bool value_visible(Call *call, Id record, const char *key);

/* Whether the viewer sees every record that it mentions. */
bool event_visible(Call *call, const Event *event);

/* An event's reason, or its entry's, with each link as its words; NULL if there is none to be seen.
 * `event` may be NULL. */
const char *reason_visible(Call *call, const Entry *entry, const Event *event);

/* Whether the reason of an entry, or of one of its events, may hold links. What release 1.0 wrote
 * holds none, until it is amended. */
bool reason_has_links(Call *call, const Entry *entry, const char *reason);

/* An entry never changes, so the audience of a secret reason is that of a record with this handle.
 * While there is none, the reason is the game master's alone. */
const char *reveal_handle(Call *call, int64_t entry);

/* That record, or 0. */
Id reason_bearer(Call *call, int64_t entry);

/* ---- Giving a record its audience ---- */

/* Hides a record from all players but those, who may be NULL. */
void record_mark_secret(Call *call, Id record, const Id *players);

/* Lets a player in on a marked record. */
void record_admit(Call *call, Id record, Id player);

/* Gives a copy of a record the original's mark. */
void record_copy_mark(Call *call, Id copy, Id original);

/* Hides a new record from whoever cannot see `source`, until either of them is revealed. */
void record_take_audience(Call *call, Id record, Id source);

/* The same for each of `sources`, which may be NULL. */
void record_take_audiences(Call *call, Id record, const Id *sources);

/* Enters a frame that runs for the sake of a record, such as its timer. All that is told and made
 * before frame_leave() takes that record's audience. */
Frame frame_enter_for(Call *call, Id cause);

/* Whether a key is one of those that decide who sees its record. */
bool key_decides_audience(const char *key);
