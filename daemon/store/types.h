/* The types that every module of the store is written in: a record's id, and one of its values. */
#pragma once

#include "common/json.h"

typedef struct Store Store;

typedef int64_t Id;

typedef enum { VALUE_NONE, VALUE_NUMBER, VALUE_TEXT } ValueType;

/* A Value may own its text or borrow it: each struct or function that has one says which. `number`
 * is 0 unless the type is VALUE_NUMBER. */
typedef struct {
    ValueType type;
    int64_t number;
    const char *text;
} Value;

#define NO_VALUE ((Value){VALUE_NONE, 0, NULL})

static inline Value value_of_number(int64_t number)
{
    return (Value){VALUE_NUMBER, number, NULL};
}

/* Borrows the text. NULL makes no value. */
static inline Value value_of_text(const char *text)
{
    return (Value){text ? VALUE_TEXT : VALUE_NONE, 0, text};
}

/* Receives a value, whose text it then owns. */
typedef void ValueVisitor(void *data, const char *key, Value value);

/* Visits the values that a record has as an overlay takes it in. False hides the record. */
typedef bool RecordSource(void *data, Id record, ValueVisitor *visit, void *into);

/* A copy that owns its text, which value_clear() frees. */
Value value_copy(Value value);
void value_clear(Value *value);

bool value_equal(Value a, Value b);
json_t *value_to_json(Value value);
