/* One group of dice in a formula, such as 4d6kh3, and rolling it. */
#pragma once

#include "daemon/base/formula/inputs.h"

enum { FORMULA_MAX_SIDES = 1000000, FORMULA_MAX_MODIFIERS = 8 };

typedef enum {
    KEEP_HIGHEST,
    KEEP_LOWEST,
    DROP_HIGHEST,
    DROP_LOWEST,
    REROLL_ONCE,
    REROLL,
    EXPLODE,
    EXPLODE_ONCE,
    COMPOUND, /* explodes, and adds what follows to the die itself */
    AT_LEAST,
    AT_MOST,
    COUNT_SUCCESSES,
} ModifierKind;

typedef struct {
    ModifierKind kind;
    Relation relation; /* between a face and `number`, for those that choose by face */
    int64_t number;
    bool on_highest; /* a bare explosion: `number` is the die's highest face */
} Modifier;

typedef struct {
    bool fate;
    Modifier modifiers[FORMULA_MAX_MODIFIERS];
    int modifier_count;
    size_t shown_end; /* where in the formula's `shown` its faces go */
} Dice;

/* Whether a modifier rolls further dice for a face, by default the highest. */
bool modifier_explodes(const Modifier *modifier);

bool relation_holds(Relation relation, int64_t a, int64_t b);

/* Refuses dice that cannot be rolled. `rolled` is how many the formula has used before them. */
bool dice_check(const Dice *dice, int64_t count, int64_t sides, int64_t rolled, GError **error);

/* Rolls them, and adds to *rolled. `faces`, unless NULL, gains " [(1) 6 3 5]". */
bool dice_roll(const Dice *dice, int64_t count, int64_t sides, const FormulaInputs *inputs,
               int *rolled, int64_t *total, GString *faces, GError **error);
