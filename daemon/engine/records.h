/* Records and their values. Every change of a campaign goes through value_write(). */
#pragma once

#include "daemon/engine/call.h"

typedef struct Record Record;

/* One value of a record that the call has read. */
typedef struct {
    Record *record;
    Value value;
    int64_t event; /* the event whose changes hold it at `change` */
    guint change;
    bool touched;
    bool queued; /* in the call's `changed`, since it was `unreacted` */
    int64_t unreacted;
    char key[];
} Slot;

struct Record {
    Id id;
    GHashTable *slots;
    const Slot *kind; /* one of them, which nearly every read asks for */
    bool stale;
    int64_t mentioned_in;
};

GHashTable *record_cache_new(void);

/* ---- Records ---- */

/* "" for one that does not exist. */
const char *record_kind(Call *call, Id record);

bool record_is(Call *call, Id record, const char *kind);

/* Its name, or "". A sentence that holds it then mentions the record. */
const char *record_name(Call *call, Id record);

/* `owner` may be 0 and `name` NULL. With --secret, what the command is chiefly making is secret. */
Id record_create(Call *call, const char *kind, Id owner, const char *name);

void record_remove(Call *call, Id record);

/* Makes the event being written mention a record. */
void record_mention(Call *call, Id record);

/* The records of a kind, or of any if it is NULL, oldest first; only `owner`'s unless that is 0.
 * Secret ones are among them. */
const Id *records_of(Call *call, const char *kind, Id owner);

/* The records of a kind that are open. */
const Id *records_open(Call *call, const char *kind);

/* The record with that handle, or 0. */
Id record_by_handle(Call *call, const char *handle);

/* A record's keys that are set, sorted. With a family, only its members, and without its name. */
const char *const *record_keys(Call *call, Id record, const char *family);

/* The existing records whose ids are members of a family, such as "member", oldest first. */
const Id *record_links(Call *call, Id record, const char *family);

bool record_has_link(Call *call, Id record, const char *family, Id other);
void record_link(Call *call, Id record, const char *family, Id other, bool linked);

/* ---- Values: text lasts as long as the call ---- */

/* How a key is declared for a record, or NULL. */
const Field *value_field(Call *call, Id record, const char *key);

/* As it is stored. */
Value value_stored(Call *call, Id record, const char *key);

/* Derived afresh if need be, and the declared default if unset. */
Value value_get(Call *call, Id record, const char *key);

int64_t value_number(Call *call, Id record, const char *key);

/* NULL if it has none. */
const char *value_text(Call *call, Id record, const char *key);

bool value_has(Call *call, Id record, const char *key);

/* Changes a value and puts the change in the event being written. It copies the text. */
void value_write(Call *call, Id record, const char *key, Value after, ChangeHow how);

void value_set(Call *call, Id record, const char *key, int64_t number);

/* NULL unsets it. */
void value_set_text(Call *call, Id record, const char *key, const char *text);

void value_add(Call *call, Id record, const char *key, int64_t amount);
void value_unset(Call *call, Id record, const char *key);

/* Has a character derived again, reacted to and validated, though none of their values changed. */
void character_touch(Call *call, Id character);

/* Brings derived values up to date. */
void records_derive(Call *call);
