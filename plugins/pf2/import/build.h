/*
 * A character from another tool. Each reader gathers what its file says into a Build, and
 * build_put() writes that out as a sheet, so that both tools' characters come out alike.
 */
#pragma once

#include "../pf2.h"

enum { MAX_SPELL_RANK = 10 };

/* A number that belongs to a key. Lists of them keep the order in which keys were first met. */
typedef struct Tally {
    const char *key;
    int64_t number;
    struct Tally *next;
} Tally;

typedef struct Belonging {
    const char *name;
    int64_t count;
    int64_t level;
    int64_t price; /* of one; 0 if it is not known */
    int64_t per;   /* how many make up `bulk`; 0 for one */
    const char *bulk;
    const char *kept;
    struct Belonging *next;
} Belonging;

typedef struct Omission {
    const char *text;
    struct Omission *next;
} Omission;

/* A text that is NULL or "" is not known. */
typedef struct {
    CampaignCall *call;
    const char *name;
    const char *ancestry;
    const char *heritage;
    const char *background;
    const char *class;
    const char *size;
    Tally *values; /* the sheet's numbers and flags */
    Belonging *items;
    Belonging *last_item;
    Omission *omissions;
} Build;

/* ---- Reading a file ---- */

/* The first member of the list or map at a dotted path, or NULL. */
const CampaignNode *children(const CampaignNode *node, const char *path);

/* "" where it is absent or null. */
const char *text_at(const CampaignNode *node, const char *path);

/* The whole number in a node; 0 where it is NULL or null. It refuses anything else, and calls the
 * node `what` as it does. */
int64_t number_in(CampaignCall *call, const CampaignNode *node, const char *what);
int64_t number_at(CampaignCall *call, const CampaignNode *node, const char *path);

/* ---- Gathering ---- */

/* The place of a value of the sheet, which begins at 0. */
int64_t *value_of(Build *build, const char *key);

/* A value of the sheet, without adding it; 0 if it is not there. */
int64_t known_value(const Build *build, const char *key);

/* Sets a member of a family such as "feat", by its name in the book, to at least `number`. */
void raise_member(Build *build, const char *family, const char *name, int64_t number);

/* Sets the rank of a skill, Perception or a save, if `name` is one, to at least `rank`. */
void raise_rank(Build *build, const char *name, int64_t rank);
void raise_lore(Build *build, const char *name, int64_t rank);

/* Gives an attribute from a score of the first printing, in which 19 is +4 and a partial boost. */
void take_score(Build *build, const char *attribute, int64_t score);

/* Adds spell slots of a rank, `left` of them unspent, to a counter that a night refills. */
void add_slots(Build *build, int rank, int64_t slots, int64_t left);

/* Adds an item, unless it has no name or no count. */
void add_item(Build *build, Belonging item);
void leave_out(Build *build, const char *text);

/* The maximum that the values so far come to, before drained. */
int64_t build_hit_points(const Build *build);

/* Puts the result of the `read_character` hook. `hp_per_level` is given with any feat's share. */
void build_put(Build *build);

/* ---- The readers. Each gives false for a file that is not its tool's. ---- */

bool read_pathbuilder(CampaignCall *call, const CampaignNode *file);
bool read_foundry(CampaignCall *call, const CampaignNode *file);
