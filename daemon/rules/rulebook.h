/* A rule set's declarations and numbers, as docs/rules-yaml.md describes them. */
#pragma once

#include "daemon/rules/core_field.h"
#include "daemon/rules/layer.h"

typedef struct {
    GStringChunk *strings;
    const char *name;
    const char *summary;
    const char *notice;
    const char *xp_key; /* each of these three may be NULL */
    const char *health_key;
    const char *growth_key;

    GPtrArray *records; /* these four are of Declaration */
    GPtrArray *rests;
    GPtrArray *activities;
    GPtrArray *arc_kinds;
    Declaration *character;
    Declaration *any;    /* the fields that every record has */
    bool has_own_fields; /* the campaign has added some; see own_fields.h */

    Declaration *rules;
    GPtrArray *rule_keys;    /* of the rules that have a value, in order */
    GHashTable *rule_values; /* key to Value */
    GHashTable *rows;        /* what rulebook_rows() has answered, by table */
    GPtrArray *presets;      /* see presets.h */

    GPtrArray *layers; /* of Layer, in the order in which they run */

    GData *attached; /* what higher layers have made from these rules; it is freed with them */
} Rulebook;

/* An empty one. The core's declarations go in first, and then a rule set's file. */
Rulebook *rulebook_new(void);

/* The declaration of one of the core's kinds of record, begun if there is none. */
Declaration *rulebook_core_kind(Rulebook *rulebook, const char *name);

/* Adds to one of the rulebook's declarations. `fields` may be NULL. */
void rulebook_add_core_fields(Rulebook *rulebook, Declaration *declaration,
                              const CoreField *fields);

/* Adds a rules.yaml, but for its presets. Mistakes are noted in the document. */
void rulebook_add_file(Rulebook *rulebook, Document *document, const Calendar *calendar);

/*
 * Adds an add-on's declarations, which have the form of a rules.yaml. With `strict`, a name that is
 * declared already is a mistake. Without it the add-on's stands, as it must where a newer rule set
 * has since taken the name. Mistakes are noted in the document.
 */
void rulebook_add_add_on(Rulebook *rulebook, const char *id, Document *document,
                         const Calendar *calendar, bool strict);

/* Adds the layers of an add-on, or with a NULL `id` of the game. `file` and `script` may be NULL.
 */
void rulebook_add_layers(Rulebook *rulebook, const char *id, const char *title, json_t *file,
                         json_t *script);

void rulebook_free(Rulebook *rulebook);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Rulebook, rulebook_free)

/* Gives a rule a value, which is copied. */
void rulebook_put_rule(Rulebook *rulebook, const char *key, Value value);

/* A rule's value, or none. */
Value rulebook_rule(const Rulebook *rulebook, const char *key);

/* The parts that follow `table` and a dot in the keys of rules with values, each once. The
 * array ends with NULL, and is shared: do not change it. */
GPtrArray *rulebook_rows(const Rulebook *rulebook, const char *table);
