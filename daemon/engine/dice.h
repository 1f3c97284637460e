/* Rolling: the table's dice where it gave them, else the host's. Every die goes in the journal. */
#pragma once

#include "daemon/base/formula/formula.h"
#include "daemon/engine/records.h"

/* Gives the sum. `faces`, unless NULL, receives `count`. After a failure every face is 1. */
int64_t dice_throw(Call *call, int64_t count, int sides, const char *purpose, int *faces);

/* Works out a formula, whose names are values of `record`; with 0 it may have none. `working` may
 * be NULL. */
int64_t dice_evaluate(Call *call, const char *formula, Id record, const char *purpose,
                      GString *working);

/* Where a formula's dice and names come from. */
typedef struct {
    Call *call;
    Id record;
    const char *purpose;
    CampaignMeaning *meaning; /* unless NULL, it is asked about a name before the record is */
    const void *meaning_data;
} Evaluation;

/* dice_evaluate() for a formula that has been parsed from `text`. */
int64_t dice_work_out(Evaluation evaluation, const Formula *formula, const char *text,
                      GString *working);

/* Works a formula out where a mistake in it must not fail the call, as when the clock is moving.
 * The call still fails if the table's dice will not do. */
bool dice_try(Evaluation evaluation, const char *formula, int64_t *total, GError **error);

/* The totals with every die at its lowest and at its highest, the lesser first. It rolls nothing.
 * False where there are none, as for dice that explode. */
bool dice_extremes(Evaluation evaluation, const Formula *formula, int64_t *least, int64_t *most);

/* The first name in a formula that `record`, which may be 0, has no value of the right type for;
 * else NULL. */
const char *dice_unknown_name(Call *call, const Formula *formula, Id record);

/* Refuses if the table gave more dice than were needed. */
void dice_finish(Call *call);
