/*
 * What one holder owes another. A debt holds coins as a purse does, so that it is paid off with the
 * same making of change. All that the one owes the other in the open is one debt; what is owed in
 * secret is kept apart, so that the open sum does not give it away.
 */
#pragma once

#include "daemon/engine/records.h"

#define KIND_DEBT CORE_PREFIX "debt" /* its owner is the debtor */
#define KEY_CREDITOR KEY_TARGET

extern const Kind kind_debt;

/* Adds to what is owed, and gives the debt. It moves no coins, and tells no event. */
Id debt_add(Call *call, Id debtor, Id creditor, json_t *amount);

/* The visible debts, oldest first. 0 stands for any debtor, or any creditor. */
const Id *debts_between(Call *call, Id debtor, Id creditor);

/* The visible debts that a holder owes, and then those that they are owed. */
const Id *debts_of(Call *call, Id holder);

/* What some debts come to, as an amount. */
json_t *debts_total(Call *call, const Id *debts);

/* Takes an amount off what is owed, refusing more than that; all of it, if `amount` is NULL. Unless
 * it is `forgiven`, the debtor's purse pays it to the creditor's. */
void debts_settle(Call *call, Id debtor, Id creditor, json_t *amount, bool forgiven);
