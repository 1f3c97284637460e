/*
 * How the core declares its own values and rules, in C, beside the code that uses them.
 *
 * A rule set may use any name that release 1.0 did not keep for itself, and that name must keep its
 * meaning. So each key, kind and rule that the core has gained since is stored with CORE_PREFIX
 * before it, which no rule set's key can have. People type and read it without the prefix, unless
 * their rule set has that name too.
 */
#pragma once

#include "daemon/rules/field.h"

#define CORE_PREFIX "core:"

/* What goes before a key that nothing declares, on a record that takes any. */
#define FREE_KEY_PREFIX CORE_PREFIX "free:"

/* Most members are as in Field. A list of them ends with a NULL `key`. */
typedef struct {
    const char *key;
    FieldType type;
    enum { ANY_NUMBER, FROM_ZERO, FROM_ONE } range;
    const char *choices; /* with spaces between */
    const char *members_of;
    const char *label;
    const char *value; /* of a rule, as a person would type it */
    const char *source;
    const char *about;
    bool needed; /* a record without it is damaged */
    bool internal;
    bool hidden;
} CoreField;

/* A list of CoreFields, each written as {KEY, .type = ...}. */
#define CORE_FIELDS(...) ((const CoreField[]){__VA_ARGS__, {0}})

/* The key that stands for all the members of a family. */
#define FAMILY(key) key ".*"

/* A stored name without its CORE_PREFIX, if it has one, or the longer prefix of a campaign's own
 * field. */
static inline const char *without_core_prefix(const char *name)
{
    return g_str_has_prefix(name, CORE_PREFIX) ? strrchr(name, ':') + 1 : name;
}
