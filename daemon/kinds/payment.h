/* Payments that repeat, such as wages and rent. */
#pragma once

#include "daemon/engine/records.h"

#define KIND_PAYMENT "payment"
#define KEY_AMOUNT "amount" /* a family: how many of each coin */
#define KEY_INCOME "income" /* it is received, not paid */

extern const Kind kind_payment;

typedef struct {
    json_t *amount;
    bool income;
    const char *every;
    const char *what; /* or NULL */
    Id to;            /* whose purse it goes to, or 0 */
    bool arrears;     /* what cannot be paid is owed to them */
} PaymentPlan;

/* Starts a payment and tells it. The first is due after one period. */
void payment_start(Call *call, Id holder, PaymentPlan plan);

/* "pays 3 gp every 1w (wages)" */
const char *payment_text(Call *call, Id payment);

/* The same, without what happens if it is not met. */
const char *payment_terms(Call *call, Id payment);

/* Whether it is a payment whose character is dead or retired, and so is passed over. */
bool payment_is_paused(Call *call, Id record);

/* The words after "campaign" that start a holder's lapsed payment again, just as it was. */
const char *payment_restart_command(Call *call, Id payment, Id holder);

/* What the repeating payment that made an event is for; NULL if none did, or it was given no
 * reason. */
const char *payment_purpose(Call *call, const Event *event);
