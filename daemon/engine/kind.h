/*
 * A kind of record, as one table of operations. The engine names no kind: whatever differs between
 * kinds is asked of this table, so a new kind is a module in daemon/kinds/ and a row in
 * daemon/commands/catalog.c. Every member but `name` may be left out.
 */
#pragma once

#include "daemon/engine/keys.h"
#include "daemon/rules/rulebook.h"
#include "daemon/store/journal.h"

typedef struct CampaignCall Call;

/* Where a record can be given by its name, besides in its own commands. Each has those before it.
 */
typedef enum {
    REACH_NONE,
    REACH_LINK,    /* in [[links]] */
    REACH_SUBJECT, /* as what a note is about, and as an end of a relation */
    REACH_SHEET,   /* in show, get, set, adjust, why and log */
    REACH_HOLDER,  /* as what has coins and items, and goes to places */
} Reach;

typedef struct Kind {
    const char *name;
    const struct Kind *helper; /* a kind that serves it, and has no commands of its own */
    Id fixed_id;               /* WORLD or RULES, for a kind that has only that one record */

    bool named; /* each has a name */
    const CoreField *values;
    const CoreField *sheet_values; /* what it adds to every character's sheet */
    const CoreField *rules;        /* the house rules that it reads */
    bool extensible;               /* a rule set may declare more values for it */
    bool takes_fields;             /* and so may a campaign, with `field add` */
    /* The rule set's declaration of this very record, where its name chooses one. */
    const Declaration *(*variant)(Call *call, Id record);

    bool takes_any_key;    /* as a number if it first reads as one, else as text */
    const char *prose_key; /* the value that holds its Markdown, which may have links */

    Reach reach;
    bool shares_names; /* none has the name of a record of another kind that says this */
    bool is_alias;     /* each is another name for its owner */
    /* A new record of the kind `becomes` takes over the one of these that has its name, with its id
     * and its past. `become` refuses that, or drops what only this kind has. */
    const char *becomes;
    void (*become)(Call *call, Id record);

    bool never_marked;  /* neither --secret nor a secret cause marks a new one as secret */
    const char *noun;   /* what a message calls one, if not by `name` */
    const char *sigil;  /* what goes before its name on a command line */
    const char *lister; /* the command that lists the kind, if that is not "NAME list" */

    /* The value of a key that is unset on it, if that is kept in a record with its own audience. */
    Value (*value_apart)(Call *call, Id record, const char *key);
    /* Works its derived values out again, after it or a record that it owns has changed. */
    void (*derive)(Call *call, Id record);
    /* Reacts to a change in one of its values, between the steps of a command. */
    void (*changed)(Call *call, Id record, const char *key, int64_t before, int64_t after);
    /* Its owner has left play. */
    void (*owner_left)(Call *call, Id record);

    /* Its timer has run out. Without this, the rule set's `due` hook is called. */
    void (*due)(Call *call, Id record);
    bool timed_by_rules; /* a rule set may set its timer */
    bool repeats_surely; /* each repeat of its timer will come, so an agenda can list them all */

    /* Refuses a state that may not stand, as an entry that touched the record ends. */
    void (*validate)(Call *call, Id record);
    /* Refuses if it has no meaning under the rule file that has just replaced the old one. */
    void (*check_rules)(Call *call, Id record);
    /* What is wrong with one that came from an imported file, or NULL. */
    const char *(*fault)(Call *call, Id record);
    /* The first entry after `made` that stands and relies on it without mentioning it, or 0. */
    int64_t (*later_use)(Call *call, Id record, const Entry *made);

    const struct Column *columns; /* what lists and programs are told of it; see column.h */
    /* A line about it, such as "Ann pays 2 gp every 1w"; NULL if there is nothing to say. */
    const char *(*describe)(Call *call, Id record);
    /* The number in the name of its page. Without this, it has no page. */
    int64_t (*page)(Call *call, Id record);
} Kind;

/* Makes a kind known, for the life of the process. All are registered before any rulebook is read.
 */
void kind_register(const Kind *kind);

/* The registered kinds, in their order, ending with NULL. */
const Kind *const *kinds_registered(void);

/* The core's kind of that name. Any other name, such as that of a rule set's own kind, gives a
 * table without operations. */
const Kind *kind_named(const char *name);

/* Reads a rules.yaml on top of what the core's kinds declare. NULL if it noted mistakes in the
 * document. */
Rulebook *rulebook_read(Document *document, const Calendar *calendar);
