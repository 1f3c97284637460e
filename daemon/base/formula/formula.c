/* Working a formula out, by running its steps on a stack of numbers. */
#include "daemon/base/formula/formula.h"

#include "common/error.h"
#include "common/limits.h"
#include "daemon/base/arithmetic.h"
#include "daemon/base/formula/steps.h"

typedef struct {
    const Formula *formula;
    const FormulaInputs *inputs;
    int64_t *stack;
    int height;
    int rolled;
    GString *working;
    size_t shown; /* how much of the formula's text `working` has */
} Run;

void formula_free(Formula *formula)
{
    if (!formula)
        return;
    g_array_unref(formula->steps);
    g_array_unref(formula->dice);
    g_ptr_array_unref(formula->names);
    g_string_free(formula->shown, TRUE);
    g_free(formula);
}

const GPtrArray *formula_names(const Formula *formula)
{
    return formula->names;
}

bool formula_rolls(const Formula *formula)
{
    return formula->dice->len > 0;
}

static void show_until(Run *run, size_t end)
{
    if (run->working)
        g_string_append_len(run->working, run->formula->shown->str + run->shown,
                            (gssize)(end - run->shown));
    run->shown = end;
}

static bool look_up(const Run *run, const char *name, int64_t *value, GError **error)
{
    if (!run->inputs->value)
        return fail(error, ERROR_VALUE,
                    "\"%s\" is neither dice nor a number; write dice like 2d6+1", name);
    return run->inputs->value(run->inputs->data, name, value, error);
}

/* For operands within the limit. A product that overflows is given as a number past it. */
static int64_t calculate(Step step, int64_t a, int64_t b)
{
    int64_t product;

    switch (step.kind) {
    case STEP_ADD:
        return a + b;
    case STEP_SUBTRACT:
        return a - b;
    case STEP_MULTIPLY:
        return __builtin_mul_overflow(a, b, &product) ? INT64_MAX : product;
    case STEP_DIVIDE:
        return floor_div(a, b);
    case STEP_MIN:
        return MIN(a, b);
    case STEP_MAX:
        return MAX(a, b);
    default:
        return relation_holds((Relation)step.operand, a, b);
    }
}

static bool combine(Run *run, Step step, int64_t *result, GError **error)
{
    int64_t b = run->stack[--run->height];
    int64_t a = run->stack[--run->height];

    if (step.kind == STEP_DICE) {
        const Dice *dice = &g_array_index(run->formula->dice, Dice, step.operand);

        show_until(run, dice->shown_end);
        return dice_roll(dice, a, b, run->inputs, &run->rolled, result, run->working, error);
    }
    if (step.kind == STEP_DIVIDE && b == 0)
        return fail(error, ERROR_VALUE, "that divides by zero; guard the divisor with max(1, ...)");
    *result = calculate(step, a, b);
    return true;
}

static bool take_step(Run *run, Step step, GError **error)
{
    int64_t result = step.operand;

    if (step.kind == STEP_NAME &&
        !look_up(run, run->formula->names->pdata[step.operand], &result, error))
        return false;
    if (step.kind >= STEP_DICE && !combine(run, step, &result, error))
        return false;
    if (result < -LIMIT_NUMBER || result > LIMIT_NUMBER)
        return fail(error, ERROR_LIMIT, "the result is past the limit for a number, ±10^15");
    run->stack[run->height++] = result;
    return true;
}

bool formula_evaluate(const Formula *formula, const FormulaInputs *inputs, int64_t *total,
                      GString *working, GError **error)
{
    g_autofree int64_t *stack = g_new0(int64_t, formula->steps->len);
    Run run = {.formula = formula, .inputs = inputs, .stack = stack, .working = working};

    for (guint i = 0; i < formula->steps->len; i++)
        if (!take_step(&run, g_array_index(formula->steps, Step, i), error))
            return false;
    show_until(&run, formula->shown->len);
    *total = stack[0];
    return true;
}
