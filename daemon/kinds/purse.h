/*
 * Coins: reading amounts, reckoning with them at the rules' rates, and the purses that hold them.
 * An amount is a JSON object of COIN: COUNT, the most valuable coin first. Coins are kept as they
 * were given, never as one sum, since a game may have no rate between them.
 */
#pragma once

#include "daemon/engine/records.h"

#define KEY_COINS "coins" /* a family: how many of each coin a holder has */
#define RULE_COIN "coin"  /* a table of rules: each coin's worth */
#define RULE_CHANGE CORE_PREFIX "coins.change"

/* The declaration of a purse, for the kinds that hold one. */
#define PURSE_FIELD                                                                                \
    {                                                                                              \
        FAMILY(KEY_COINS), .type = FIELD_NUMBER, .range = FROM_ZERO, .members_of = RULE_COIN,      \
                           .hidden = true                                                          \
    }

/* Reads words such as "3gp" "5 sp" "2.5gp". NULL after refusing. */
json_t *amount_parse(Call *call, const char *const *words);

/* Adds a fraction of a coin to an amount, as smaller coins: its tenths and hundredths where the
 * rules have them, so that half a gp is 5 sp and not 1 ep. False after refusing. */
bool amount_add_fraction(Call *call, json_t *amount, const char *coin, int32_t millionths);

/* A new amount of those counts: the most valuable coin first, and without the coins that have none.
 */
json_t *amount_in_order(Call *call, json_t *counts);

/* The coins in a family of a record's values, such as a holder's "coins". */
json_t *amount_of(Call *call, Id record, const char *family);

/* "3 gp 5 sp", or "no coins". */
const char *amount_text(Call *call, json_t *amount);

/*
 * Divides an amount among `heads`, into two empty amounts. With `change`, the coins that do not go
 * round are broken into smaller ones, as far as the rates allow.
 */
void amount_divide(Call *call, json_t *amount, int64_t heads, bool change, json_t *share,
                   json_t *remainder);

/* A coin's worth in the rules' common unit, or 0 where no rate is known. */
int64_t coin_worth(Call *call, const char *coin);

/* What an amount comes to in that unit, as far as the limit of a number. Coins of one kind without
 * a rate are simply counted. False if it has those beside others. */
bool amount_worth(Call *call, json_t *amount, int64_t *worth);

/* The worth of a text such as a price. False, refusing nothing, if it is NULL or is no amount of
 * coins that have rates. */
bool text_worth(Call *call, const char *text, int64_t *worth);

/* The coin that such worths are counts of: the one that is worth 1, or `largest` if that has no
 * rate. Either may be NULL. */
const char *coin_unit(Call *call, const char *largest);

/* A worth that is not negative, in as few coins as may be, none of them above `largest`. */
json_t *amount_of_worth(Call *call, int64_t worth, const char *largest);

/* The sum of two amounts, coin by coin. */
json_t *amount_plus(Call *call, json_t *one, json_t *other);

/* What is left of `from`, making change where rates are known; NULL if it is short. */
json_t *amount_minus(Call *call, json_t *from, json_t *amount);

/* What a holder has, as amount_text() has it. */
const char *purse_text(Call *call, Id holder);

/* Adds an amount to what a holder has, for the caller to tell. */
void purse_add(Call *call, Id holder, json_t *amount);

/* Takes an amount, making change where rates are known. False, taking nothing, if it is short. */
bool purse_take(Call *call, Id holder, json_t *amount);

/* The same, but it refuses if the purse is short. */
void purse_spend(Call *call, Id holder, json_t *amount);

/* Where the rules list no coins, any will do. */
bool coin_is_known(Call *call, const char *coin);
