/* The one place that decides what a player may see. For the game master everything is visible. */
#pragma once

#include "daemon/engine/records.h"

/* Whether it is marked secret, or belongs to or is about a record that is. */
bool record_is_secret(Call *call, Id record);

bool record_visible(Call *call, Id record);

/* Those of a list that are visible. */
const Id *records_visible(Call *call, const Id *records);

/* The visible records of a kind, oldest first; only `owner`'s unless that is 0. */
const Id *records_shown(Call *call, const char *kind, Id owner);

/* Whether every record that it mentions is. */
bool event_visible(Call *call, const Event *event);

/* Notes how much of an event, written with --secret, players will see. */
void secrecy_note(Call *call, const Event *event);

/* Refuses an entry whose --secret hides nothing, and warns of one that it hides only in part. */
void secrecy_check(Call *call);

/* An event's reason, or its entry's; NULL if there is none to be seen. */
const char *reason_visible(Call *call, const Entry *entry, const Event *event);

/* Those of the records lately named by record_name() whose name a sentence holds, in the
 * sentence's order: the order in which they were named is the compiler's choice. */
const Id *records_named_in(Call *call, const char *sentence);

bool sentence_visible(Call *call, const char *sentence);

/* The handle of the record that makes an entry's secret reason public. */
const char *reveal_handle(Call *call, int64_t entry);
