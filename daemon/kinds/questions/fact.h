/*
 * What can be asked about a record, by the key that a person types: its stored values, and a few
 * facts that are worked out from other records, such as its `player` and its `place`. A stored
 * value comes first, so a rule set or a campaign that has one of those names keeps its meaning.
 *
 * A fact is what the call's viewer knows, at the time that they read.
 */
#pragma once

#include "daemon/engine/records.h"

typedef enum {
    FACT_NUMBER,
    FACT_FLAG,
    FACT_TIME,
    FACT_TEXT,
    FACT_NAMES, /* a list of records, whose text is all their names */
    FACT_COINS, /* a purse's worth; see amount_worth() */
} FactType;

/* It lasts until call_release() or records_forget(). */
typedef struct {
    FactType type;
    Value value;       /* a number, a text, or none */
    const Id *records; /* those that its text names, or NULL */
    const char *key;   /* as it is stored; NULL for one that is worked out */
    const char *exact; /* what a program gets in place of its text, or NULL */
} Fact;

/* `key` is lower-case. One that means nothing for this record gives a number without a value. */
Fact fact_of(Call *call, Id record, const char *key);

/* A record's fact as a person reads it, such as "7/12" or "3 gp"; NULL if it has no value. */
const char *fact_text(Call *call, Id record, Fact fact);

/* What a person calls a key. `record` may be 0. */
const char *fact_label(Call *call, Id record, const char *key);

json_t *fact_to_json(Call *call, Fact fact);

/* The keys that mean something for records of a kind, the free keys of `records` among them. A
 * family is its name and a dot. The call keeps the texts. */
GPtrArray *fact_keys(Call *call, const char *kind, const Id *records);

/* Whether a key means something for records of a kind, or for one of `records`. */
bool fact_is_known(Call *call, const char *kind, const Id *records, const char *key);

/* Says that it does not, with a suggestion. */
const char *fact_refusal(Call *call, const char *kind, const Id *records, const char *key);

/* fact_is_known(), but it refuses so, behind `flag` unless that is NULL. */
bool fact_check(Call *call, const char *flag, const char *kind, const Id *records, const char *key);
