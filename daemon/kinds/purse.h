/* Coins. An amount is a JSON object of COIN: COUNT, the most valuable coin first. */
#pragma once

#include "daemon/engine/records.h"

/* Reads words such as "3gp" "5 sp". NULL after refusing. */
json_t *amount_parse(Call *call, const char *const *words);

/* The coins in a family of a record's values, such as a holder's "coins". */
json_t *amount_of(Call *call, Id record, const char *family);

/* "3 gp 5 sp", or "no coins". */
const char *amount_text(Call *call, json_t *amount);

/* What a holder has, likewise. */
const char *purse_text(Call *call, Id holder);

void purse_add(Call *call, Id holder, json_t *amount);

/* " coin.NAME=WORTH" for each coin whose unknown rate keeps a holder's other coins from going
 * towards an amount; "" if there is none. */
const char *purse_missing_rates(Call *call, Id holder, json_t *amount);

/* Takes an amount, making change where rates are known. False, taking nothing, if it is short. */
bool purse_take(Call *call, Id holder, json_t *amount);
