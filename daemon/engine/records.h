/*
 * Making, removing and finding records. Finding hides by default: for a player, each function here
 * leaves secret records out. The few that do not have "with_secrets" in their names.
 */
#pragma once

#include "daemon/engine/audience.h"
#include "daemon/engine/mentions.h"

/* `owner` may be 0 and `name` NULL. It is secret if it is what a command with --secret or --only is
 * chiefly making, or if the frame's cause is secret. */
Id record_create(Call *call, const char *kind, Id owner, const char *name);

void record_remove(Call *call, Id record);

/* Whether there is a record of that kind with an id that a person gave. */
bool record_found(Call *call, Id record, const char *kind);

/* The records of a kind, or of any if it is NULL, oldest first; only `owner`'s unless that is 0. */
const Id *records_of(Call *call, const char *kind, Id owner);
const Id *records_of_with_secrets(Call *call, const char *kind, Id owner);

/* The records of a kind at the time that the viewer reads, oldest first. Looking back, records_of()
 * gives today's, which is quicker; this has those that have gone since, and none that came later.
 */
const Id *records_existing(Call *call, const char *kind);

/* The oldest record of a kind that is newer than `after`, or 0. */
Id record_next(Call *call, const char *kind, Id after);

/* Of the newest `count` records of a kind that are older than `before`; newest first. */
const Id *records_newest(Call *call, const char *kind, Id before, int count);

/* The newest `most` that a filter finds, newest first. Secret ones take up none of those places. */
const Id *records_latest(Call *call, RecordFilter filter, guint most);

/* Up to `count` records that have it as a member now, oldest first; NULL if there may be more. */
const Id *records_having(Call *call, Id member, int count);

/* The records of a kind that are open. */
const Id *records_open(Call *call, const char *kind);

/* The records whose timers run out by `time`, soonest first. */
const Id *records_due(Call *call, int64_t time);

/* The record with that handle, or 0. */
Id record_by_handle(Call *call, const char *handle);
Id record_by_handle_with_secrets(Call *call, const char *handle);

/* The records whose handles begin so, in that order; of the first `count`, unless that is -1. */
const Id *records_by_handle_prefix(Call *call, const char *prefix, int count);
const Id *records_by_handle_prefix_with_secrets(Call *call, const char *prefix);

/* The existing records whose ids are members of a family, such as KEY_MEMBER, oldest first. */
const Id *record_links(Call *call, Id record, const char *family);

bool record_has_link(Call *call, Id record, const char *family, Id other);
void record_link(Call *call, Id record, const char *family, Id other, bool linked);

/* What its kind says of it, or else its owner's name and its own; NULL if there is nothing. */
const char *record_describe(Call *call, Id record);

/* A Kind's `page` for records whose pages go by their ids. */
int64_t page_by_id(Call *call, Id record);

/* The id of the add-on whose record it is, or NULL for the game's and the core's. */
const char *record_add_on(Call *call, Id record);
