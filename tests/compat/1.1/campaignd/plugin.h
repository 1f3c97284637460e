/*
 * The interface between campaignd and a rule set. SPDX-License-Identifier: MIT
 *
 * A rule set is a shared object that exports campaign_plugin(), and a rules.yaml beside it that
 * declares its values and holds its numbers. docs/plugins.md describes both.
 *
 * Growth    Structs that begin with `size` only ever gain fields at their end, and enums only gain
 *           values, so a compiled rule set keeps working with every later campaignd.
 * Memory    The host copies every string that it is given. What it returns is its own, is never
 *           NULL, and lasts until the hook or command returns. Lists end with 0 or NULL.
 * Failure   The first refusal or mistake sticks to the call: later writes do nothing, reads give
 *           safe values, and nothing is kept. Only a loop that waits for a write to take effect
 *           needs to ask failed().
 * Events    Change values and roll dice, then tell() what happened: the event takes every change
 *           and die since the last one.
 * State     Keep none between calls. Undo, dry runs and restarts know only the records. Only
 *           what `compile` makes of the rules lasts longer.
 */
#ifndef CAMPAIGND_PLUGIN_H
#define CAMPAIGND_PLUGIN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif

#define CAMPAIGN_ABI 1

#ifdef __GNUC__
#define CAMPAIGN_EXPORT __attribute__((visibility("default")))
#define CAMPAIGN_PRINTF(n) __attribute__((__format__(__printf__, n, (n) + 1)))
#else
#define CAMPAIGN_EXPORT
#define CAMPAIGN_PRINTF(n)
#endif

/* One run of a hook or command. */
typedef struct CampaignCall CampaignCall;

/* A record: a character, an arc, an item, or a kind that rules.yaml declares. 0 is none. */
typedef int64_t CampaignId;

/* The record, of kind "world", for what belongs to the campaign as a whole. */
#define CAMPAIGN_WORLD 1

/* Game time, in seconds. It may be negative. */
typedef int64_t CampaignTime;
#define CAMPAIGN_NEVER INT64_MAX /* in place of a time that is not known to come */

/* A day in the campaign's calendar. Months and days count from 1. */
typedef struct CampaignDate {
    size_t size;
    int64_t year;
    int month;
    int day;
} CampaignDate;

/* ---- Conveniences ---- */

/* Loops in which `each` points at every member of a list in turn. */
/* NOLINTBEGIN(bugprone-macro-parentheses): `each` is declared */
#define CAMPAIGN_EACH_ID(each, list) for (const CampaignId *each = (list); *each; each++)
#define CAMPAIGN_EACH_TEXT(each, list) for (const char *const *each = (list); *each; each++)
/* NOLINTEND(bugprone-macro-parentheses) */

static inline int64_t campaign_min(int64_t a, int64_t b)
{
    return a < b ? a : b;
}

static inline int64_t campaign_max(int64_t a, int64_t b)
{
    return a > b ? a : b;
}

static inline bool campaign_same(const char *a, const char *b)
{
    return strcmp(a, b) == 0;
}

static inline bool campaign_starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

static inline bool campaign_among(const char *text, const char *const *list)
{
    while (*list && !campaign_same(*list, text))
        list++;
    return *list != NULL;
}

/* ---- Documents ---- */

typedef enum CampaignNodeType {
    CAMPAIGN_NODE_SCALAR,
    CAMPAIGN_NODE_LIST,
    CAMPAIGN_NODE_MAP
} CampaignNodeType;

/* A part of a YAML or JSON document. Scalars are untyped text; a null is "". */
typedef struct CampaignNode {
    size_t size;
    CampaignNodeType type;
    int line;                         /* from 1; 0 where unknown */
    int column;                       /* from 1; 0 where unknown */
    const char *key;                  /* its key in a map (lower-cased in YAML), else "" */
    const char *text;                 /* a scalar's text, else "" */
    const struct CampaignNode *first; /* the first child */
    const struct CampaignNode *next;  /* the next sibling */
} CampaignNode;

/* ---- Declarations ---- */

/* What the rules declare of a value or of a rule. Only the host makes these. */
typedef struct CampaignField {
    size_t size;
    const char *type; /* as in rules.yaml, such as "number" or "flag"; "" if it is not declared */
    int64_t min;
    int64_t max;
    const char *of; /* the key of a pool's maximum, else "" */
    bool derived;
    bool internal;
} CampaignField;

/* ---- Formulas ---- */

/* A formula that parse() has read. Only the host makes these. */
typedef struct CampaignFormula {
    size_t size;
    const char *text;
    const char *fault;        /* why the text is no formula; "" if it is one */
    const char *const *names; /* those that it uses, spelled as keys, each once */
    bool rolls;
    const char *const *text_names; /* those of `names` that it only compares with quoted text */
} CampaignFormula;

/* Gives a name in a formula a meaning of the rule set's own, or returns false to leave it. */
typedef bool CampaignMeaning(const void *data, const char *name, int64_t *value);

/* ---- Commands ---- */

typedef enum CampaignType {
    CAMPAIGN_NUMBER,    /* arg() */
    CAMPAIGN_DECIMAL,   /* arg(), in thousandths: 1.5 is 1500 */
    CAMPAIGN_FLAG,      /* arg() is 1 or 0 */
    CAMPAIGN_TEXT,      /* arg_text(): free text */
    CAMPAIGN_NAME,      /* arg_text(): one line of at most 200 characters */
    CAMPAIGN_KEY,       /* arg_text(), as a key: "Long Axe" is "long_axe" */
    CAMPAIGN_CHARACTER, /* arg() is the record; with CAMPAIGN_MANY, arg_ids() */
    CAMPAIGN_HOLDER,    /* a character or a group */
    CAMPAIGN_ARC,       /* arg() is the record */
    CAMPAIGN_DATE,      /* arg() is the game time */
    CAMPAIGN_DURATION,  /* arg_text(), for after() and repeat() */
    CAMPAIGN_PAIRS      /* KEY=VALUE words, for assign() */
} CampaignType;

/* Flags of a parameter. With none it is an optional --flag. */
enum {
    CAMPAIGN_POSITIONAL = 1 << 0,
    CAMPAIGN_REQUIRED = 1 << 1,
    CAMPAIGN_MANY = 1 << 2,   /* takes several values */
    CAMPAIGN_ANYONE = 1 << 3, /* a player may name a character who is not their own */
    CAMPAIGN_ARGUMENT = CAMPAIGN_POSITIONAL | CAMPAIGN_REQUIRED
};

/* "hit_dice" is the JSON parameter hit_dice and the flag --hit-dice. */
typedef struct CampaignParam {
    size_t size;
    const char *name;
    int type; /* a CampaignType */
    unsigned flags;
    const char *help;
} CampaignParam;

/* Flags of a command. With none it only reads, and is for the game master. */
enum {
    CAMPAIGN_WRITES = 1 << 0,
    CAMPAIGN_PLAYERS = 1 << 1 /* players may run it: freely if it reads, else by `player allow` */
};

/*
 * A command, such as "hero spend". One named "level up", "rest", "xp award" or "damage" has no
 * `run`: it adds its parameters, as flags, to the core's command, and the hooks read them.
 */
typedef struct CampaignCommand {
    size_t size;
    const char *name;
    void (*run)(CampaignCall *call);
    unsigned flags;
    const CampaignParam *params; /* ends with CAMPAIGN_END; may be NULL */
    const char *summary;
    const char *example; /* the words after "campaign" */
} CampaignCommand;

/* clang-format off */
#define CAMPAIGN_PARAM(name, type, flags, help) {sizeof(CampaignParam), name, type, flags, help}
#define CAMPAIGN_COMMAND(name, run, flags, params, summary, example) \
    {sizeof(CampaignCommand), name, run, flags, params, summary, example}
#define CAMPAIGN_END {0}
/* clang-format on */

/* ---- What the host offers ---- */

typedef struct CampaignHost {
    size_t size;

    /*
     * Values. A key must be declared for the record's kind. An unset one reads as its default, else
     * 0 or "". Flags, times and references to records are numbers. Ranges are checked as the
     * command ends. Use add() for amounts: undo takes an added amount back whatever followed it,
     * while a later set() stands in its way. Derived values are always read fresh. A member of a
     * declared family may be what a person typed: one that will not do, as it holds a dot, say, is
     * refused as their mistake.
     */
    int64_t (*get)(CampaignCall *call, CampaignId record, const char *key);
    const char *(*get_text)(CampaignCall *call, CampaignId record, const char *key);
    bool (*has)(CampaignCall *call, CampaignId record, const char *key);
    void (*set)(CampaignCall *call, CampaignId record, const char *key, int64_t number);
    void (*set_text)(CampaignCall *call, CampaignId record, const char *key, const char *text);
    void (*add)(CampaignCall *call, CampaignId record, const char *key, int64_t amount);
    void (*unset)(CampaignCall *call, CampaignId record, const char *key);
    /* The members of a family that are set, sorted: "skill" gives "axe", "sword". */
    const char *const *(*family)(CampaignCall *call, CampaignId record, const char *family);
    /* Sets the values that a CAMPAIGN_PAIRS parameter holds, checked as `campaign set` would. */
    void (*assign)(CampaignCall *call, CampaignId record, const char *param);

    /* Records. Each has the values "kind", "name" and "owner". A game session is a "session", with
     * its "number", and "ended" once it has. The world's "last_session" is the highest number. */
    /* Makes one of a kind that rules.yaml declares. `owner` may be 0 and `name` NULL. For an
     * "item" it gives the owner's stack of that name, new or not: add() to its "count". If that
     * stack is open and the work secret, or the reverse, it gives one named "NAME no. 2". */
    CampaignId (*create)(CampaignCall *call, const char *kind, CampaignId owner, const char *name);
    /* Removes a record of a kind that rules.yaml declares, or an item's whole stack. */
    void (*remove)(CampaignCall *call, CampaignId record);
    /* Those of a kind, oldest first; only `owner`'s unless it is 0. A player's command does not
     * find secret ones. Activities and arcs may be an add-on's, which lack the keys that rules.yaml
     * declares for its own. */
    const CampaignId *(*records)(CampaignCall *call, const char *kind, CampaignId owner);
    /* The first of those with that name, whatever its case, accents and hyphens; else 0. */
    CampaignId (*find)(CampaignCall *call, const char *kind, CampaignId owner, const char *name);
    /* A record's name, for a sentence. The next event then mentions the record, and so is as secret
     * as it; see CAMPAIGN_STATES_MENTIONS. get_text() gives "name" without that. */
    const char *(*name)(CampaignCall *call, CampaignId record);
    /* The same as one word of a command line. */
    const char *(*name_word)(CampaignCall *call, CampaignId record);
    /* The characters of a game session, arc or group; for CAMPAIGN_WORLD, every active one. */
    const CampaignId *(*characters)(CampaignCall *call, CampaignId record);

    /* The numbers of rules.yaml, as the campaign's house rules leave them. Each is within its
     * declared range. One that has no value reads as 0 or "", and so does a dotted key that is not
     * declared, such as a cell of a row that a table lacks. */
    int64_t (*rule)(CampaignCall *call, const char *key);
    const char *(*rule_text)(CampaignCall *call, const char *key);
    bool (*rule_is)(CampaignCall *call, const char *key, const char *choice);
    bool (*has_rule)(CampaignCall *call, const char *key);
    /* The rows of a table, in its order: "weapon" gives "lance" for weapon.lance.offense. Any
     * first parts of a key are a table: "weapon.lance" gives "offense". */
    const char *const *(*rule_rows)(CampaignCall *call, const char *table);
    /* Whether `row` is one of them. If not, refuses, listing those that are. */
    bool (*need_row)(CampaignCall *call, const char *table, const char *row);

    /* Dice: the table's where given, else the host's. `purpose` follows "for", as in "Hero
     * Points". The faces are shown with the event. `faces`, unless NULL, receives `count`. */
    int64_t (*roll)(CampaignCall *call, int64_t count, int sides, const char *purpose, int *faces);
    /* The value of a formula such as "1d4 + level", whose names are values of `record`. */
    int64_t (*evaluate)(CampaignCall *call, const char *formula, CampaignId record,
                        const char *purpose);
    /* The names that a formula uses, and whether it rolls dice. What is no formula does neither. */
    const char *const *(*formula_names)(CampaignCall *call, const char *formula);
    bool (*formula_rolls)(CampaignCall *call, const char *formula);

    /* Time. During the rest of a party that is ahead of the world, now() is that party's time. */
    CampaignTime (*now)(CampaignCall *call);
    /* `time` plus `count` times a duration such as "8h" or "3mo". */
    CampaignTime (*after)(CampaignCall *call, CampaignTime time, const char *duration,
                          int64_t count);
    const CampaignDate *(*date)(CampaignCall *call, CampaignTime time);
    /* The start of a day. A month or day past the last that the year has means that last. */
    CampaignTime (*time_of)(CampaignCall *call, int64_t year, int month, int day);
    const char *(*date_text)(CampaignCall *call, CampaignTime time);
    /* Has the `due` hook called for a record, once at a later time. A record has one timer. */
    void (*schedule)(CampaignCall *call, CampaignId record, CampaignTime time);
    /* The same after each `duration` from now, without drift. NULL stops either kind of timer. */
    void (*repeat)(CampaignCall *call, CampaignId record, const char *duration);

    /* What the core's commands do, each telling its own event. */
    /* `why` may be NULL. */
    void (*award)(CampaignCall *call, CampaignId character, int64_t amount, const char *why);
    void (*kill)(CampaignCall *call, CampaignId character, const char *why);
    /* Refills the counters that a kind of rest resets, and ends the conditions that it ends. */
    void (*refill)(CampaignCall *call, CampaignId character, const char *rest);
    /* Ends a downtime activity with that sentence, and so stops `advance --until-todo`. */
    void (*finish)(CampaignCall *call, CampaignId activity, const char *format, ...)
        CAMPAIGN_PRINTF(3);
    /* Takes coins from a purse, making change. False, with nothing taken, if it is short. It tells
     * no event. */
    bool (*pay)(CampaignCall *call, CampaignId holder, int64_t amount, const char *coin);

    /* Words. */
    /* Ends an event. `kind`, such as "hero.spend", is stored behind the rule set's id. With an
     * empty sentence the event is silent: it is kept, and can be undone, but is not shown. */
    void (*tell)(CampaignCall *call, const char *kind, const char *format, ...) CAMPAIGN_PRINTF(3);
    /* A line of output that is not kept. Neighbouring lines with tabs are aligned as a table. */
    void (*say)(CampaignCall *call, const char *format, ...) CAMPAIGN_PRINTF(2);
    /*
     * Something for a person to decide about `record`; `command`, or NULL, is the words after
     * "campaign" that settle it. From the `todo` hook it is listed while the hook reports it; from
     * anywhere else it is kept until it is dismissed.
     */
    void (*todo)(CampaignCall *call, CampaignId record, const char *command, const char *format,
                 ...) CAMPAIGN_PRINTF(4);
    /* Refuses the command. Name the cause and the way out. */
    void (*refuse)(CampaignCall *call, const char *format, ...) CAMPAIGN_PRINTF(2);
    /* Refuses unless the game master gave --force. */
    void (*limit)(CampaignCall *call, const char *format, ...) CAMPAIGN_PRINTF(2);
    bool (*failed)(CampaignCall *call);

    /* Making text. */
    /* printf into a string of the host's. */
    const char *(*format)(CampaignCall *call, const char *format, ...)CAMPAIGN_PRINTF(2);
    /* The same, spelled as a key: "skill.%s" with "Long Axe" is "skill.long_axe". */
    const char *(*key)(CampaignCall *call, const char *format, ...)CAMPAIGN_PRINTF(2);
    /* A key for a sentence: "long_axe" is "long axe". */
    const char *(*words)(CampaignCall *call, const char *key);
    /* "1 die", "1,000 dice" */
    const char *(*counted)(CampaignCall *call, int64_t count, const char *one, const char *many);
    /* Two texts, with `separator` between them unless one is "". */
    const char *(*joined)(CampaignCall *call, const char *first, const char *separator,
                          const char *second);
    /* "4,500" */
    const char *(*number_text)(CampaignCall *call, int64_t number);
    /* What a sheet calls a character's value: "heroic.brawn" is "Brawn". */
    const char *(*label)(CampaignCall *call, const char *key);
    /* A text as one word of a command line, quoted where it needs to be. */
    const char *(*quote)(CampaignCall *call, const char *text);

    /* The running command's arguments. One that was not given reads as 0, "" or an empty list. */
    bool (*given)(CampaignCall *call, const char *param);
    int64_t (*arg)(CampaignCall *call, const char *param);
    /* A CAMPAIGN_NUMBER, or `otherwise` if it was not given. One out of range is refused, and reads
     * as `min`. For no upper bound, `max` is INT64_MAX. */
    int64_t (*arg_within)(CampaignCall *call, const char *param, int64_t min, int64_t max,
                          int64_t otherwise);
    const char *(*arg_text)(CampaignCall *call, const char *param);
    const CampaignId *(*arg_ids)(CampaignCall *call, const char *param);
    const char *const *(*arg_texts)(CampaignCall *call, const char *param);
    /* Reads a whole number as people write it. False if the text is none. */
    bool (*to_number)(CampaignCall *call, const char *text, int64_t *number);

    /* The JSON result. `key` is ignored inside a list. close() ends the last open_*(), and
     * each needs one. The keys "cursor", "current_campaign" and "view" are the protocol's. */
    void (*put)(CampaignCall *call, const char *key, int64_t number);
    void (*put_real)(CampaignCall *call, const char *key, double number);
    void (*put_flag)(CampaignCall *call, const char *key, bool flag);
    void (*put_text)(CampaignCall *call, const char *key, const char *text); /* NULL puts null */
    void (*open_map)(CampaignCall *call, const char *key);
    void (*open_list)(CampaignCall *call, const char *key);
    void (*close)(CampaignCall *call);

    /* Documents. */
    /* The node at a dotted path of keys below `node`, or NULL. `node` may be NULL. */
    const CampaignNode *(*child)(const CampaignNode *node, const char *path);
    /* Reports a mistake at a node. Reading goes on, and the file is refused with all of them. */
    void (*mistake)(CampaignCall *call, const CampaignNode *node, const char *format, ...)
        CAMPAIGN_PRINTF(3);
    /* Why a text is not of `type`, which is "formula" or "duration"; "" if it is. */
    const char *(*fault)(CampaignCall *call, const char *type, const char *text);

    /* Work that is done once for a campaign's rules. */
    /* What the `compile` hook made of the rules as they stand. It runs the hook if need be.
     * In a rule set without that hook, or in a hook that may touch no record, it gives NULL. */
    const void *(*compiled)(CampaignCall *call);
    /* Zeroed memory for `count` things, which lasts like anything else that the host returns. */
    void *(*allocate)(CampaignCall *call, size_t count, size_t size);
    /* Reads a formula of the rules, and keeps it for as long as they stand. Use evaluate() for one
     * that is made up in play. */
    const CampaignFormula *(*parse)(CampaignCall *call, const char *text);
    /* evaluate() for a parsed formula. `meaning`, unless NULL, is asked first about each name. */
    int64_t (*work_out)(CampaignCall *call, const CampaignFormula *formula, CampaignId record,
                        const char *purpose, CampaignMeaning *meaning, const void *data);

    /*
     * Tracks, random tables, conditions and debts. records() and find() know the kinds "track" and
     * "table", and get() reads a track's "progress" and "size" and a character's "condition.NAME",
     * unless rules.yaml declares those names itself. Here a text that is left out is NULL or "".
     * Each of these tells its own event, unless it says otherwise.
     */
    /* As `campaign track add`. All but `name` and `size` may be left out. remove() takes it. */
    CampaignId (*track_add)(CampaignCall *call, const char *name, int64_t size, const char *every,
                            const char *step, const char *then, CampaignId about, CampaignId after);
    /* Moves a track either way, as far as its ends allow, and gives how far it moved. */
    int64_t (*track_mark)(CampaignCall *call, CampaignId track, int64_t amount);
    /* Rolls on a table, whose formulas may name the values of `who` unless that is 0. It tells no
     * event: the next one takes its dice, and is as secret as the table. */
    const char *(*table_roll)(CampaignCall *call, CampaignId table, CampaignId who);
    /* As `campaign condition add`, with a duration, a kind of rest, or neither. */
    void (*condition_add)(CampaignCall *call, CampaignId character, const char *name, int64_t value,
                          const char *lasts, const char *until);
    /* False if they do not have it. */
    bool (*condition_remove)(CampaignCall *call, CampaignId character, const char *name);
    /* Adds to a debt between two holders of purses. It moves no coins, and tells no event. */
    void (*owe)(CampaignCall *call, CampaignId debtor, CampaignId creditor, int64_t amount,
                const char *coin);
    /* How many of that very coin are owed. */
    int64_t (*owed)(CampaignCall *call, CampaignId debtor, CampaignId creditor, const char *coin);
    /* As `campaign coins repay`. */
    void (*repay)(CampaignCall *call, CampaignId debtor, CampaignId creditor, int64_t amount,
                  const char *coin);

    /*
     * Pages, places and relations. A page takes any key in get(), set() and the rest, and has coins
     * and items. remove() removes one. Each function here that writes tells its own event.
     */
    /* The page, character, group or arc with that name or alias, or first words; else 0. */
    CampaignId (*lookup)(CampaignCall *call, const char *name);
    /* The kind of a page, such as "place"; "" for any other record. */
    const char *(*page_kind)(CampaignCall *call, CampaignId record);
    /* The pages of a kind, or all for NULL, oldest first. */
    const CampaignId *(*pages)(CampaignCall *call, const char *kind);
    /* `place` is a page, or 0. It refuses a name that is taken. */
    CampaignId (*add_page)(CampaignCall *call, const char *kind, const char *name,
                           CampaignId place);
    /* A page's or a character's text, with each link as its words. */
    const char *(*page_text)(CampaignCall *call, CampaignId record);
    void (*set_page_text)(CampaignCall *call, CampaignId record, const char *text);
    /* The page that a character, a group or a page is in, or has set out from; else 0. */
    CampaignId (*place)(CampaignCall *call, CampaignId record);
    /* Those whose place() is that page, oldest first. */
    const CampaignId *(*contents)(CampaignCall *call, CampaignId page);
    /* Sends one of them to a page. `takes` is a duration, or NULL to arrive at once. */
    void (*go)(CampaignCall *call, CampaignId traveller, CampaignId page, const char *takes);
    /* The other ends of the relations that fit, where `from` or `to` is 0 for any, and `label` may
     * be NULL for any. With both ends given, it holds `to` if they are so related. */
    const CampaignId *(*related)(CampaignCall *call, CampaignId from, const char *label,
                                 CampaignId to);
    /* 0 where there is no such relation, or it has no standing. */
    int64_t (*standing)(CampaignCall *call, CampaignId from, const char *label, CampaignId to);
    /* Makes a relation, or changes its standing. */
    void (*relate)(CampaignCall *call, CampaignId from, const char *label, CampaignId to,
                   int64_t standing);
    void (*unrelate)(CampaignCall *call, CampaignId from, const char *label, CampaignId to);

    /* For code that is not written for one set of rules, as an add-on's or a script's is not. */
    /* The declaration of a record's value. With 0 for `record` it is that of any character's. */
    const CampaignField *(*field)(CampaignCall *call, CampaignId record, const char *key);
    const CampaignField *(*rule_field)(CampaignCall *call, const char *key);
    /* Whether a section of the rules has that entry: "records", "rests", "activities" or
     * "arc_kinds". While an add-on's file is read, the rules are those that it is laid over. */
    bool (*declares)(CampaignCall *call, const char *section, const char *name);
    /* The command whose function is running, as it was described; else NULL. */
    const CampaignCommand *(*command)(CampaignCall *call);
    /* The `data` of the CampaignPlugin whose hook or command is running. */
    const void *(*data)(CampaignCall *call);
    /* A record, of the kind "core:alarm", that is there only to have a timer. Each name gives the
     * same one again, and each add-on has its own. */
    CampaignId (*alarm)(CampaignCall *call, const char *name);

    /* Downtime that is planned ahead. */
    /* finish(), where beginning the activity again would be of no use yet: it cannot be paid for,
     * or nothing is left to heal. A character's routine then waits, where it would begin again. */
    void (*halt)(CampaignCall *call, CampaignId activity, const char *format, ...)
        CAMPAIGN_PRINTF(3);
    /* When the timers of some activities, in a list that ends with 0, will between them have run
     * out that many more times. CAMPAIGN_NEVER if they stop first. */
    CampaignTime (*step_time)(CampaignCall *call, const CampaignId *activities, int64_t steps);
    /* For a `derive` hook that is slow: begins one part of it, numbered from 1 to 31. False if
     * nothing that the part read last time has changed, so that it can be left out. */
    bool (*part_is_stale)(CampaignCall *call, CampaignId character, int part);

    /* Whether a record is kept from any player, for its own sake or for its owner's. */
    bool (*is_secret)(CampaignCall *call, CampaignId record);
    /* Whether the command was given --secret or --only. Those hide the records of the first kind
     * that it creates, and so the events that mention them. */
    bool (*in_secret)(CampaignCall *call);
    /* Whether a player gave the command, or it answers as it would for one. */
    bool (*for_player)(CampaignCall *call);
} CampaignHost;

/* ---- What a rule set offers ---- */

/* Every hook may be NULL. A hook may write unless its comment says otherwise. */
typedef struct CampaignPlugin {
    size_t size;
    unsigned abi;
    size_t host_size;
    const char *id; /* lower-case letters, digits and hyphens */
    /* Raise it whenever rules.yaml declares something new or stored values change their meaning. */
    unsigned data_version;
    const CampaignCommand *commands; /* ends with CAMPAIGN_END; may be NULL */

    /* A campaign begins. */
    void (*begin)(CampaignCall *call);
    /* A character has been given their first values. Pools left unset are filled afterwards. */
    void (*create)(CampaignCall *call, CampaignId character);
    /* Sets the character's derived values from their other values, their records and the rules,
     * but not from the time. It writes nothing else, and rolls and tells nothing. */
    void (*derive)(CampaignCall *call, CampaignId character);
    /* A character's value, derived or not, was changed by any means but creation, undo or redo.
     * It is called between steps, never from inside another hook. For text both numbers are 0. */
    void (*changed)(CampaignCall *call, CampaignId character, const char *key, int64_t before,
                    int64_t after);
    /* Refuses a state that may not stand, as a write to the character ends. Reads only. */
    void (*validate)(CampaignCall *call, CampaignId character);

    /* These three change the values in place of the host, which then tells the event. Without them
     * the host uses the keys that rules.yaml names under `terms`. An award may be negative. */
    void (*award)(CampaignCall *call, CampaignId character, int64_t amount);
    void (*damage)(CampaignCall *call, CampaignId character, int64_t amount);
    void (*heal)(CampaignCall *call, CampaignId character, int64_t amount);
    void (*level_up)(CampaignCall *call, CampaignId character);

    /* Before and after the clock moves. The host tells a rest that `rest_end` does not. */
    void (*rest_begin)(CampaignCall *call, CampaignId character, const char *rest);
    void (*rest_end)(CampaignCall *call, CampaignId character, const char *rest);
    /* A downtime activity is a record: "name" says which, "owner" whose. `activity_start` sets its
     * timer, and the host then tells the event. `activity_stop` sees it stopped unfinished. */
    void (*activity_start)(CampaignCall *call, CampaignId activity);
    void (*activity_stop)(CampaignCall *call, CampaignId activity);
    /* A record's timer ran out. */
    void (*due)(CampaignCall *call, CampaignId record);

    /* The arc's characters have been paid. */
    void (*arc_resolved)(CampaignCall *call, CampaignId arc, const CampaignId *characters);
    void (*session_start)(CampaignCall *call, CampaignId session);
    /* Someone has come to a game session after its start. */
    void (*session_join)(CampaignCall *call, CampaignId session, CampaignId character);
    void (*session_end)(CampaignCall *call, CampaignId session);
    /* A house rule was set or unset; `key` is "" when the whole rule file was replaced. */
    void (*rule_changed)(CampaignCall *call, const char *key);
    /* Reports, by todo(), what waits for an active character, or for CAMPAIGN_WORLD. Reads only. */
    void (*todo)(CampaignCall *call, CampaignId record);
    /* Brings the records of an older data version up to this one. */
    void (*upgrade)(CampaignCall *call, unsigned from_version);

    /*
     * These two translate a document into the result, and touch no record.
     * `read_rules` makes a game master's rule file into a document of rules.yaml's form.
     * `read_character` makes another tool's file into {name, values: {KEY: VALUE}, left_out:
     * [TEXT]}, or returns false if the file is not of a kind that it knows. It may add what a new
     * character carries, as items: [{name, count, values}].
     */
    void (*read_rules)(CampaignCall *call, const CampaignNode *file);
    bool (*read_character)(CampaignCall *call, const CampaignNode *file);

    /*
     * Makes the rules into structs of the rule set's own, for compiled() to give out unchanged
     * until a rule changes. It may read rules, but no record. `file` is the game master's rule
     * file, or NULL if the campaign has none. It, and all that the host returns in this hook, last
     * as long as the result.
     */
    const void *(*compile)(CampaignCall *call, const CampaignNode *file);

    unsigned features; /* of the flags below */

    /* A progress track has filled, and that has been told. It is called between steps. */
    void (*track_full)(CampaignCall *call, CampaignId track);

    /*
     * These two describe the hooks and commands of something that a campaign stores, and touch no
     * record. The description, and all that the host returns here, last as long as the rules stand.
     * `read_add_on` is for a rule file that is laid over other rules. The description's own
     * `read_rules` and `compile` are then given that file.
     * `read_script` refuses a script that has mistakes. A plugin with this hook is no rule set, and
     * has no rules.yaml.
     */
    const struct CampaignPlugin *(*read_add_on)(CampaignCall *call, const CampaignNode *file);
    const struct CampaignPlugin *(*read_script)(CampaignCall *call, const char *name,
                                                const char *text);
    const void *data; /* for data() */
    /* Where the running script is, as "town.lua:12". With this hook, a misuse of the host is the
     * script's mistake, and refuses the command. */
    const char *(*place)(CampaignCall *call);

    /* Sets `ends` to when an activity will finish if nothing breaks it off, as by step_time(). It
     * leaves it alone where dice decide that. Where it gives step_time() several activities, they
     * share the work, and its answer holds for each. Reads only. */
    void (*activity_ends)(CampaignCall *call, CampaignId activity, CampaignTime *ends);

    /* Gives, by say(), the few figures of the campaign as a whole that `status`, `prep` and the
     * chronicle show: a heading, and then a line "LABEL\tVALUE" for each. Reads only. */
    void (*overview)(CampaignCall *call);
} CampaignPlugin;

enum {
    /*
     * The rule set asks for a name anew for each sentence, and only for a sentence. So an event
     * mentions exactly the records whose name() was read since the last event, whatever its words.
     * Without this, it mentions those of them that the running hook has read, and whose whole names
     * are in its sentence.
     */
    CAMPAIGN_STATES_MENTIONS = 1 << 0
};

/* The first three fields of a CampaignPlugin. */
#define CAMPAIGN_PLUGIN_HEAD sizeof(CampaignPlugin), CAMPAIGN_ABI, sizeof(CampaignHost)

/* The one exported symbol. Keep `host`, call nothing yet, and return a static description. */
CAMPAIGN_EXPORT const CampaignPlugin *campaign_plugin(const CampaignHost *host);

#ifdef __cplusplus
}
#endif

#endif
