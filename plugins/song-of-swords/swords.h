/* What every chapter of the Song of Swords rule set uses. */
#pragma once

#include <campaignd/plugin.h>

extern const CampaignHost *host;

enum { D10 = 10, MAX_POOL = 1000, MAX_YARDS = 100000 };

/* ---- Arguments, rules and records ---- */

/* A text parameter as a key; "" if it was not given. */
const char *key_arg(CampaignCall *call, const char *param);

/* Takes the next member off a list with commas, and gives it as a key. */
const char *next_key(CampaignCall *call, const char **list);

/* Puts a text in the result, or null for "". */
void put_if_any(CampaignCall *call, const char *key, const char *text);

/* The rule TABLE.ROW.COLUMN. */
int64_t cell(CampaignCall *call, const char *table, const char *row, const char *column);
bool has_cell(CampaignCall *call, const char *table, const char *row, const char *column);

/* `amount` times the percentage that a rule holds, rounded down. */
int64_t share(CampaignCall *call, int64_t amount, const char *rule);

/* The length of a list that ends with 0. */
int64_t count_ids(const CampaignId *ids);

CampaignId owner_of(CampaignCall *call, CampaignId record);

/* Whether a character is neither dead nor retired. */
bool is_active(CampaignCall *call, CampaignId character);

/* ---- Arithmetic for the table to check ---- */

typedef struct {
    int64_t total;
    const char *working; /* "8 level + 2 Aim - 4 Rapid Shot" */
} Sum;

/* Begins a sum with its first term. */
Sum sum_of(CampaignCall *call, int64_t amount, const char *what);

/* A term of 0 is left out. */
void sum_add(CampaignCall *call, Sum *sum, int64_t amount, const char *what);

/* Rolls `pool` d10s, and counts those at or above `tn`. */
int64_t roll_successes(CampaignCall *call, int64_t pool, int64_t tn, const char *purpose);
