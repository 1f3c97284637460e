/*
 * Tables that a die is rolled on, such as "1-3 neck, 4-7 face, 8-10 upper head". They are kept as
 * that text, so that a game master can write one as a house rule or a flag, and are read on each
 * use.
 */
#pragma once

#include "plugins/song-of-swords/swords.h"

enum { MAX_FACES = 100 };

typedef struct {
    int sides;                     /* the highest face that the text names */
    const char *result[MAX_FACES]; /* as keys, from face 1 */
} DieTable;

/* Reads a table for any die up to a d100. One that skips or repeats a face is refused, and `what`
 * names it in the refusal. */
DieTable die_table_read(CampaignCall *call, const char *text, const char *what);

/* Reads the table in a rule, which must be for a d10. */
DieTable d10_table(CampaignCall *call, const char *rule);

/* A table of one face needs no roll. Gives "" once the call has failed. */
const char *die_table_roll(CampaignCall *call, const DieTable *table, const char *purpose);
