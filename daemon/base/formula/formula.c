/* Working a formula out, by running its steps on a stack of numbers. */
#include "daemon/base/formula/formula.h"

#include "common/error.h"
#include "common/limits.h"
#include "common/text.h"
#include "daemon/base/arithmetic.h"
#include "daemon/base/formula/steps.h"

typedef struct {
    const Formula *formula;
    const FormulaInputs *inputs;
    int64_t *stack;
    int height;
    guint next; /* the step to take */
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
    g_ptr_array_unref(formula->texts);
    g_string_free(formula->shown, TRUE);
    g_free(formula);
}

const GPtrArray *formula_names(const Formula *formula)
{
    return formula->names;
}

static bool takes_as_number(const Step *step, guint name)
{
    if (step->kind == STEP_NAME_TO_NAME)
        return step->operand == name || step->other == name;
    return (step->kind == STEP_NAME || step->kind == STEP_NAME_AS_TRUTH) && step->operand == name;
}

bool formula_takes_as_text(const Formula *formula, const char *name)
{
    guint index;

    if (formula->texts->len == 0 ||
        !g_ptr_array_find_with_equal_func(formula->names, name, g_str_equal, &index))
        return false;
    for (guint i = 0; i < formula->steps->len; i++)
        if (takes_as_number(&g_array_index(formula->steps, Step, i), index))
            return false;
    return true;
}

GPtrArray *formula_texts_sought(const Formula *formula, const char *name)
{
    GPtrArray *texts = g_ptr_array_new();

    for (guint i = 0; i < formula->steps->len; i++) {
        Step step = g_array_index(formula->steps, Step, i);

        if (step.kind == STEP_NAME_TO_TEXT &&
            (step.relation == EQUAL || step.relation == UNEQUAL) &&
            g_str_equal(formula->names->pdata[step.operand], name))
            g_ptr_array_add(texts, formula->texts->pdata[step.other]);
    }
    return texts;
}

int formula_text_order(const char *one, const char *other)
{
    g_autofree char *first = g_strdelimit(text_fold(one), "_-", ' ');
    g_autofree char *second = g_strdelimit(text_fold(other), "_-", ' ');

    return strcmp(first, second);
}

bool formula_rolls(const Formula *formula)
{
    return formula->dice->len > 0;
}

bool formula_divides(const Formula *formula)
{
    for (guint i = 0; i < formula->steps->len; i++)
        if (g_array_index(formula->steps, Step, i).kind == STEP_DIVIDE)
            return true;
    return false;
}

static void show_until(Run *run, size_t end)
{
    if (run->working)
        g_string_append_len(run->working, run->formula->shown->str + run->shown,
                            (gssize)(end - run->shown));
    run->shown = end;
}

static bool refuse_name(const char *name, GError **error)
{
    return fail(error, ERROR_VALUE, "\"%s\" is neither dice nor a number; write dice like 2d6+1",
                name);
}

static bool look_up(const Run *run, int64_t index, int64_t *value, GError **error)
{
    const char *name = run->formula->names->pdata[index];

    if (!run->inputs->value)
        return refuse_name(name, error);
    return run->inputs->value(run->inputs->data, name, value, error);
}

static const char *text_of(const Run *run, int64_t index)
{
    const FormulaInputs *inputs = run->inputs;

    return inputs->text ? inputs->text(inputs->data, run->formula->names->pdata[index]) : NULL;
}

static bool look_up_truth(const Run *run, Step step, int64_t *result, GError **error)
{
    const char *text = text_of(run, step.operand);

    if (!text)
        return look_up(run, step.operand, result, error);
    *result = *text != '\0';
    return true;
}

static bool compare_with_text(const Run *run, Step step, const char *text, int64_t *result,
                              GError **error)
{
    const char *name = run->formula->names->pdata[step.operand];
    bool negated = step.relation == UNEQUAL;
    bool holds = false;

    if (!run->inputs->compare)
        return refuse_name(name, error);
    if (!run->inputs->compare(run->inputs->data, name, negated ? EQUAL : step.relation, text,
                              &holds, error))
        return false;
    *result = holds != negated;
    return true;
}

static bool compare_names(const Run *run, Step step, int64_t *result, GError **error)
{
    const char *text = text_of(run, step.other);
    int64_t a = 0;
    int64_t b = 0;

    if (text)
        return compare_with_text(run, step, text, result, error);
    if (!look_up(run, step.operand, &a, error) || !look_up(run, step.other, &b, error))
        return false;
    *result = relation_holds(step.relation, a, b);
    return true;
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
        return relation_holds(step.relation, a, b);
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

static bool step_result(Run *run, Step step, int64_t *result, GError **error)
{
    switch (step.kind) {
    case STEP_NUMBER:
        *result = step.operand;
        return true;
    case STEP_NAME:
        return look_up(run, step.operand, result, error);
    case STEP_NAME_AS_TRUTH:
        return look_up_truth(run, step, result, error);
    case STEP_NAME_TO_TEXT:
        return compare_with_text(run, step, run->formula->texts->pdata[step.other], result, error);
    case STEP_NAME_TO_NAME:
        return compare_names(run, step, result, error);
    case STEP_TRUTH:
    case STEP_NOT:
        *result = (run->stack[--run->height] != 0) == (step.kind == STEP_TRUTH);
        return true;
    default:
        return combine(run, step, result, error);
    }
}

/* What follows a false `and` or a true `or` is not worked out, so it may divide by zero, and its
 * dice are not rolled. */
static void branch(Run *run, Step step)
{
    if ((run->stack[run->height - 1] != 0) == (step.kind == STEP_OR))
        run->next = (guint)step.operand;
    else
        run->height--;
}

static bool take_step(Run *run, Step step, GError **error)
{
    int64_t result = 0;

    if (step.kind == STEP_AND || step.kind == STEP_OR) {
        branch(run, step);
        return true;
    }
    if (!step_result(run, step, &result, error))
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

    while (run.next < formula->steps->len)
        if (!take_step(&run, g_array_index(formula->steps, Step, run.next++), error))
            return false;
    show_until(&run, formula->shown->len);
    *total = stack[0];
    return true;
}
