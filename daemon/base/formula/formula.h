/* Dice expressions, and formulas that may also name values (docs/dice.md). */
#pragma once

#include "daemon/base/formula/inputs.h"

typedef struct Formula Formula;

/* Fails with ERROR_VALUE or ERROR_LIMIT, naming the cause. */
Formula *formula_parse(const char *text, GError **error);

/* The same, but text may stand in single quotes too, as it must inside a shell's double ones. A
 * rule's formula cannot allow that, since one of its names may begin with an apostrophe. */
Formula *formula_parse_question(const char *text, GError **error);

void formula_free(Formula *formula);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Formula, formula_free)

/* The names that it uses, lower-cased, each once. They belong to the formula. */
const GPtrArray *formula_names(const Formula *formula);

/* Whether it uses one of those names in no other way than to compare it with quoted text. */
bool formula_takes_as_text(const Formula *formula, const char *name);

/* The quoted texts that it tests one of those names for being equal or unequal to. They belong to
 * the formula. */
GPtrArray *formula_texts_sought(const Formula *formula, const char *name);

bool formula_rolls(const Formula *formula);
bool formula_divides(const Formula *formula);

/* Orders two texts as a formula does: without case or accents, and with _ and - as spaces. */
int formula_text_order(const char *one, const char *other);

/* Works it out. `working`, unless NULL, gains the expression with each die: "4d6kh3 [(1) 6 3 5] +
 * 2", dropped dice in brackets. */
bool formula_evaluate(const Formula *formula, const FormulaInputs *inputs, int64_t *total,
                      GString *working, GError **error);
