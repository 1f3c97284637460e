/* What a rulebook declares: a Field for each value or rule, grouped in Declarations. */
#pragma once

#include "daemon/base/calendar/calendar.h"
#include "daemon/store/values.h"

typedef enum {
    FIELD_NUMBER,
    FIELD_FLAG,
    FIELD_TEXT,
    FIELD_KEY,
    FIELD_DURATION,
    FIELD_FORMULA,
    FIELD_TIME,
    FIELD_RECORD,
} FieldType;

/* The names of the types, in order, ending with NULL. */
extern const char *const field_type_names[];

/* docs/rules-yaml.md says what each member means. Its strings belong to the rulebook. */
typedef struct {
    const char *key; /* a * stands for any one part */
    FieldType type;
    int64_t min;
    int64_t max;
    GPtrArray *choices; /* or NULL */
    const char *rows_of;
    const char *members_of; /* of a family of the core's: the table whose rows name its members */
    Value fallback;
    Value older; /* a rule's value in campaigns that began before it was declared */
    const char *of;
    const char *given_as; /* or NULL */
    const char *label;    /* or NULL */
    const char *section;
    const char *source;
    const char *about;
    GPtrArray *offered_by; /* the commands that point a rule out or suggest a value; or NULL */
    Id record;             /* of one of the campaign's own fields, and else 0 */
    const char *add_on;    /* the id of the add-on that declares it, or NULL */
    bool core;             /* declared by the core, not by the rule set */
    bool required;
    bool derived;
    bool internal;
    bool hidden;
    bool sparse;
    bool discreet;
    bool summary;
    bool alert;
} Field;

/* A kind of record, rest, activity or arc as a rulebook has it. */
typedef struct {
    const char *name;
    const char *title; /* or NULL */
    const char *summary;
    GPtrArray *fields; /* in the order declared */
    GHashTable *by_key;
    GPtrArray *families; /* those of the fields whose keys have a star */
    GPtrArray *own;      /* those that are the campaign's own; see own_fields.h */
    GPtrArray *includes;
    const char *add_on; /* the id of the add-on that declares it, or NULL */
    bool core;
    bool extensible; /* of the core's: a rule set may declare more values for it */
    bool restful;
    bool incidental;
    bool is_default;
} Declaration;

Declaration *declaration_new(const char *name);
void declaration_free(Declaration *kind);

/* Takes the field. */
void declaration_add_field(Declaration *kind, Field *field);

/* The field of that very key, else the first family that it is a member of, else NULL. */
const Field *declaration_field(const Declaration *kind, const char *key);

/* The kind with that name in a list of them, or NULL. */
Declaration *declarations_find(const GPtrArray *kinds, const char *name);

/* Their names, borrowed. */
GPtrArray *declarations_names(const GPtrArray *kinds);

bool field_is_family(const Field *field);
bool field_holds_text(const Field *field);
bool field_is_offered_by(const Field *field, const char *command);

/* Whether a key is the field's, or of its family. */
bool field_matches(const Field *field, const char *key);

/* Reads what a person typed into a value that the caller clears, and checks it. The message does
 * not name the key. */
bool field_parse(const Field *field, const Calendar *calendar, const char *text, Value *value,
                 GError **error);

/* Checks the range or the choices. */
bool field_check(const Field *field, Value value, GError **error);

/* Whether a stored value is of the field's type, and passes field_check(). */
bool field_accepts(const Field *field, Value value);
