/*
 * Which records a sentence is about. An event is hidden from players if it mentions a secret, so no
 * name may get into a sentence without its mention. Hence reading a name states the mention: the
 * next event with a sentence mentions every record whose name its frame has read since the last.
 *
 * A rule set built against 1.0 may read a name once and use it in several sentences, or in none.
 * For such a one alone, a sentence mentions those of the records that it asked for whose whole
 * names it holds.
 */
#pragma once

#include "daemon/engine/values.h"

/* Its name, for a sentence; "" if it has none. A read that may not see the record gets "" too. Use
 * value_text() for a name that no sentence will hold. */
const char *record_name(Call *call, Id record);

/* The records that a text, made by the running code, may name. */
const Id *records_named_in(Call *call, const char *text);

/* Makes the event being written mention the records that a part of it may name. */
void mention_names_in(Call *call, const char *text);

/* A sentence has been told, or given up: the names read for it are done with. */
void mentions_forget_names(Call *call);
