/*
 * The values of records. Every change of a campaign goes through value_write(), which puts it in
 * the event being written; undo, --at, dry runs, export and `why` all stand on that. A call reads
 * each record from the store once, and keeps it.
 *
 * These functions take an id and hide nothing. It is the ways to come by an id, in records.h and
 * names.h, that hide secrets.
 */
#pragma once

#include "daemon/engine/call.h"

typedef struct Record Record;

/* One value of a record that the call has read. */
typedef struct {
    Record *record;
    Value value;
    int64_t event;     /* the last event to change it, numbered within the entry, */
    guint change;      /* and its place among that event's changes */
    bool touched;      /* it is in the transaction's `touched` */
    uint32_t derives;  /* a bit for each part of a derivation that has read it */
    bool queued;       /* it waits in the transaction's `changed` */
    int64_t unreacted; /* what it was when it began to wait */
    char key[];
} Slot;

/* A record that the call has read. */
struct Record {
    Id id;
    GHashTable *slots;
    GHashTable *families; /* the members of those asked for, until a value comes or goes; or NULL */
    const Slot *kind_slot; /* one of them, which nearly every read asks for */
    const Kind *kind;
    bool stale;           /* its derived values are to be worked out again */
    uint32_t fresh_parts; /* of its derivation: those that would come to the same again */
    bool touched;         /* it is in the transaction's `touched_records` */
    int64_t mentioned_in; /* the last event to mention it, numbered within the entry */
};

/* The name of its kind; "" for a record that does not exist. */
const char *record_kind(Call *call, Id record);

bool record_is(Call *call, Id record, const char *kind);

/* Its kind's operations. Never NULL. */
const Kind *kind_of(Call *call, Id record);

/* What declares its own values, or NULL. */
const Declaration *record_declaration(Call *call, Id record);

/* A record's keys that are set, sorted. */
const char *const *record_keys(Call *call, Id record);

/* The members of a family that are set, sorted, and without the family's name. */
const char *const *family_members(Call *call, Id record, const char *family);

/* "coins.gp" */
const char *family_key(Call *call, const char *family, const char *member);

/* ---- Reading: text lasts as long as the call ---- */

/* How a key is declared for a record, or NULL. */
const Field *value_field(Call *call, Id record, const char *key);

/* Whether it is a free key without a value, which a number or a text may become. */
bool value_is_untyped(Call *call, Id record, const char *key);

/* As it is stored. */
Value value_stored(Call *call, Id record, const char *key);

/* Derived afresh if need be, and the declared default if unset. */
Value value_get(Call *call, Id record, const char *key);
int64_t value_number(Call *call, Id record, const char *key);

/* NULL if it has none. */
const char *value_text(Call *call, Id record, const char *key);
bool value_has(Call *call, Id record, const char *key);

/* Whether it has been written since the entry was last validated. */
bool value_touched(Call *call, Id record, const char *key);

/* Keeps one number that was slow to work out for a record, until the call next changes a value. */
void record_remember(Call *call, Id record, int64_t number);

/* That number, or NULL. */
const int64_t *record_recall(Call *call, Id record);

/* ---- Writing ---- */

/* Changes a value and puts the change in the event being written. It copies the text. */
void value_write(Call *call, Id record, const char *key, Value after, ChangeHow how);

void value_set(Call *call, Id record, const char *key, int64_t number);

/* NULL unsets it. */
void value_set_text(Call *call, Id record, const char *key, const char *text);
void value_add(Call *call, Id record, const char *key, int64_t amount);
void value_unset(Call *call, Id record, const char *key);

/* Makes the event being written mention a record. Changing a record mentions it by itself. */
void record_mention(Call *call, Id record);

/* Has a record that derives values derived again and validated, though it did not change. */
void record_touch(Call *call, Id record);

/* Has its kind's `changed` called between steps, as if its name had changed. Nothing is written. */
void record_wake(Call *call, Id record);

/* In a derivation: what is read from here on belongs to that part of it, from 1 to 31. Gives
 * whether the part must be worked out, or else would come to what it did last time. */
bool derivation_begin_part(Call *call, Id record, int part);

/* Brings derived values up to date. */
void records_derive(Call *call);

/* Lets go of the records read so far, and of their texts, so that a long loop stays small. What
 * they changed must be settled and validated. */
void records_forget(Call *call);
