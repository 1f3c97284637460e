/* Dice expressions, and formulas that may also name values (docs/dice.md). */
#pragma once

#include "daemon/base/formula/inputs.h"

typedef struct Formula Formula;

/* Fails with ERROR_VALUE or ERROR_LIMIT, naming the cause. */
Formula *formula_parse(const char *text, GError **error);

void formula_free(Formula *formula);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Formula, formula_free)

/* The names that it uses, lower-cased, each once. They belong to the formula. */
const GPtrArray *formula_names(const Formula *formula);

bool formula_rolls(const Formula *formula);

/* Works it out. `working`, unless NULL, gains the expression with each die: "4d6kh3 [(1) 6 3 5] +
 * 2", dropped dice in brackets. */
bool formula_evaluate(const Formula *formula, const FormulaInputs *inputs, int64_t *total,
                      GString *working, GError **error);
