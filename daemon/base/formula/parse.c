/*
 * Reading a formula into steps, by recursive descent over this grammar:
 *
 *     comparison = sum [RELATION sum]
 *     sum        = product {(+ | -) product}
 *     product    = term {(* | /) term}
 *     term       = {+ | -} (atom | [atom] d SIDES {MODIFIER}) {LABEL}
 *     atom       = NUMBER | NAME | (comparison) | (min | max)(comparison {, comparison})
 */
#include "daemon/base/formula/formula.h"

#include "common/error.h"
#include "common/limits.h"
#include "common/text.h"
#include "daemon/base/formula/steps.h"

#include <string.h>

enum { MAX_CHARS = 10000, MAX_DEPTH = 32, EXCERPT_CHARS = 20 };

typedef struct {
    Formula *formula;
    const char *at;
    int depth;
    int open_calls;
    int64_t dice_written; /* in the counts that are plain numbers */
    GError **error;
} Parser;

static bool parse_comparison(Parser *parser);

/* ---- Tokens ---- */

static bool expected(const Parser *parser, const char *what)
{
    g_autofree char *rest = text_excerpt(parser->at, EXCERPT_CHARS);

    if (!*rest)
        return fail(parser->error, ERROR_VALUE, "the expression ends where it needs %s", what);
    return fail(parser->error, ERROR_VALUE, "expected %s at \"%s\"", what, rest);
}

/* Other rollers write the better of two results as (1d4, 2)kh1 or {1d4, 2}kh1. */
static bool refuse_list(const Parser *parser)
{
    return fail(parser->error, ERROR_VALUE,
                "brackets hold one value, not a list; for the highest of several write max(1d4, "
                "2), and for the lowest min(1d4, 2)");
}

static void skip_spaces(Parser *parser)
{
    while (g_unichar_isspace(g_utf8_get_char(parser->at)))
        parser->at = g_utf8_next_char(parser->at);
}

/* Takes `token`, in any case, if it comes at once, and shows it as `shown`. */
static bool take_as(Parser *parser, const char *token, const char *shown)
{
    if (g_ascii_strncasecmp(parser->at, token, strlen(token)) != 0)
        return false;
    parser->at += strlen(token);
    g_string_append(parser->formula->shown, shown);
    return true;
}

static bool take(Parser *parser, const char *token)
{
    return take_as(parser, token, token);
}

static bool take_relation(Parser *parser, bool spaced, Relation *relation)
{
    static const struct {
        const char *token;
        const char *spaced;
        Relation relation;
    } relations[] = {
        {"<=", " <= ", LESS_OR_EQUAL}, {">=", " >= ", GREATER_OR_EQUAL},
        {"==", " = ", EQUAL},          {"<", " < ", LESS},
        {">", " > ", GREATER},         {"=", " = ", EQUAL},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(relations); i++) {
        if (take_as(parser, relations[i].token,
                    spaced ? relations[i].spaced : relations[i].token)) {
            *relation = relations[i].relation;
            return true;
        }
    }
    return false;
}

/* Inside min() and max() a comma parts arguments; elsewhere it parts thousands. */
static bool take_number(Parser *parser, int64_t *number)
{
    size_t length = strspn(parser->at, parser->open_calls > 0 ? "0123456789" : "0123456789,");
    g_autofree char *digits = g_strndup(parser->at, length);

    if (!g_ascii_isdigit(*digits))
        return expected(parser, "a number");
    if (parser->depth > 1 && strchr(digits, ',') && !text_to_number(digits, number, NULL))
        return refuse_list(parser);
    take(parser, digits);
    if (*parser->at == '.')
        return fail(
            parser->error, ERROR_VALUE,
            "numbers here are whole; for a fraction, multiply and then divide, as in * 3 / 2");
    return text_to_number(digits, number, parser->error);
}

static bool continues_name(const char *at)
{
    gunichar c = g_utf8_get_char(at);

    return g_unichar_isalnum(c) || g_unichar_ismark(c) || c == '_' || c == '.' || c == '\'';
}

static bool add_step(Parser *parser, StepKind kind, int64_t operand)
{
    Step step = {kind, operand};

    g_array_append_val(parser->formula->steps, step);
    return true;
}

/* Whether the operand just parsed is a plain number. */
static bool last_number(const Parser *parser, int64_t *number)
{
    const GArray *steps = parser->formula->steps;
    Step last = g_array_index(steps, Step, steps->len - 1);

    *number = last.operand;
    return last.kind == STEP_NUMBER;
}

/* ---- Atoms ---- */

static bool parse_number(Parser *parser)
{
    int64_t number = 0;

    return take_number(parser, &number) && add_step(parser, STEP_NUMBER, number);
}

static bool parse_brackets(Parser *parser)
{
    if (!parse_comparison(parser))
        return false;
    if (*parser->at == ',')
        return refuse_list(parser);
    return take(parser, ")") || expected(parser, "a closing )");
}

static bool parse_call(Parser *parser, const char *name)
{
    StepKind kind = strcmp(name, "min") == 0 ? STEP_MIN : STEP_MAX;

    if (strcmp(name, "min") != 0 && strcmp(name, "max") != 0)
        return fail(parser->error, ERROR_VALUE,
                    "there is no function %s; there are min and max, and division rounds down",
                    name);
    parser->open_calls++;
    if (!parse_comparison(parser))
        return false;
    if (*parser->at != ',')
        return expected(parser, "a comma and a second value");
    while (take_as(parser, ",", ", "))
        if (!parse_comparison(parser) || !add_step(parser, kind, 0))
            return false;
    parser->open_calls--;
    return take(parser, ")") || expected(parser, "a closing )");
}

static bool parse_name(Parser *parser)
{
    GPtrArray *names = parser->formula->names;
    const char *start = parser->at;
    g_autofree char *written = NULL;
    g_autofree char *name = NULL;
    guint index = names->len;

    while (continues_name(parser->at))
        parser->at = g_utf8_next_char(parser->at);
    written = g_strndup(start, parser->at - start);
    name = text_key(written);
    if (!text_is_key(name)) {
        parser->at = start;
        return expected(parser, "dice like 2d6, a number or a name");
    }
    g_string_append(parser->formula->shown, name);
    skip_spaces(parser);
    if (take(parser, "("))
        return parse_call(parser, name);
    if (!g_ptr_array_find_with_equal_func(names, name, g_str_equal, &index))
        g_ptr_array_add(names, g_steal_pointer(&name));
    return add_step(parser, STEP_NAME, index);
}

/* ---- Dice ---- */

/* The faces that a modifier chooses, such as 1 or >=7, where they are written. */
static bool parse_faces(Parser *parser, Modifier *modifier)
{
    bool related = take_relation(parser, false, &modifier->relation);
    bool negative = related && take(parser, "-");

    if (!related && !g_ascii_isdigit(*parser->at)) {
        modifier->on_highest = modifier_explodes(modifier);
        return modifier->kind != COUNT_SUCCESSES || expected(parser, "a target, as in cs>=7");
    }
    if (!take_number(parser, &modifier->number))
        return false;
    modifier->number *= negative ? -1 : 1;
    return true;
}

static bool parse_modifier_number(Parser *parser, Modifier *modifier)
{
    switch (modifier->kind) {
    case REROLL_ONCE:
    case REROLL:
    case EXPLODE:
    case EXPLODE_ONCE:
    case COMPOUND:
    case COUNT_SUCCESSES:
        return parse_faces(parser, modifier);
    case AT_LEAST:
    case AT_MOST:
        return take_number(parser, &modifier->number) &&
               (modifier->number <= FORMULA_MAX_SIDES ||
                fail(parser->error, ERROR_LIMIT, "that face is past the limit of 1,000,000"));
    default:
        return !g_ascii_isdigit(*parser->at) || take_number(parser, &modifier->number);
    }
}

static bool take_modifier(Parser *parser, ModifierKind *kind)
{
    static const struct {
        const char *token;
        ModifierKind kind;
    } modifiers[] = {
        {"kh", KEEP_HIGHEST}, {"kl", KEEP_LOWEST},  {"dh", DROP_HIGHEST}, {"dl", DROP_LOWEST},
        {"ph", DROP_HIGHEST}, {"pl", DROP_LOWEST},  {"ro", REROLL_ONCE},  {"rr", REROLL},
        {"!!", COMPOUND},     {"xo", EXPLODE_ONCE}, {"!", EXPLODE},       {"e", EXPLODE},
        {"x", EXPLODE},       {"mi", AT_LEAST},     {"ma", AT_MOST},      {"cs", COUNT_SUCCESSES},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(modifiers); i++) {
        if (take(parser, modifiers[i].token)) {
            *kind = modifiers[i].kind;
            return true;
        }
    }
    return false;
}

/* Refuses a letter that is no modifier of ours, though it may be another roller's. */
static bool check_dice_end(const Parser *parser)
{
    char letter = g_ascii_tolower(*parser->at);
    const char *hint = NULL;

    if (letter == 'r')
        hint = "ro to reroll once, or rr to reroll until clear";
    else if (letter == 'k')
        hint = "kh to keep the highest, or kl the lowest";
    else if (letter == 'd' || letter == 'p')
        hint = "dl to drop the lowest, or dh the highest";
    if (hint)
        return fail(parser->error, ERROR_VALUE,
                    "a bare %c means different things in different dice rollers; write %s", letter,
                    hint);
    return !g_ascii_isalpha(letter) ||
           expected(parser, "one of kh kl dh dl ph pl ro rr ! e x xo !! mi ma cs");
}

static bool parse_modifiers(Parser *parser, Dice *dice)
{
    ModifierKind kind;

    while (take_modifier(parser, &kind)) {
        Modifier modifier = {.kind = kind, .relation = EQUAL, .number = 1};

        if (dice->modifier_count == FORMULA_MAX_MODIFIERS)
            return fail(parser->error, ERROR_LIMIT, "dice are limited to %d modifiers",
                        FORMULA_MAX_MODIFIERS);
        if (!parse_modifier_number(parser, &modifier))
            return false;
        dice->modifiers[dice->modifier_count++] = modifier;
    }
    return check_dice_end(parser);
}

static bool parse_sides(Parser *parser, Dice *dice)
{
    dice->fate = take(parser, "F");
    if (dice->fate)
        return add_step(parser, STEP_NUMBER, 1);
    if (take(parser, "%"))
        return add_step(parser, STEP_NUMBER, 100);
    if (take(parser, "("))
        return parse_brackets(parser);
    return g_ascii_isdigit(*parser->at) ? parse_number(parser)
                                        : expected(parser, "a number of sides after d");
}

/* What follows the count and the d. Plain numbers are checked now, before any die is rolled. */
static bool parse_dice(Parser *parser)
{
    Formula *formula = parser->formula;
    Dice dice = {0};
    int64_t count;
    int64_t sides;

    if (!last_number(parser, &count))
        count = 0;
    if (!parse_sides(parser, &dice) || !parse_modifiers(parser, &dice))
        return false;
    if (last_number(parser, &sides)) {
        if (!dice_check(&dice, count, sides, parser->dice_written, parser->error))
            return false;
        parser->dice_written += count;
    }
    dice.shown_end = formula->shown->len;
    g_array_append_val(formula->dice, dice);
    return add_step(parser, STEP_DICE, formula->dice->len - 1);
}

/* Whether this is a die without a count, and not a name like dexterity. */
static bool starts_die(const char *at)
{
    if (g_ascii_tolower(at[0]) != 'd')
        return false;
    return g_ascii_isdigit(at[1]) || at[1] == '%' || at[1] == '(' ||
           (g_ascii_tolower(at[1]) == 'f' && !continues_name(at + 2));
}

/* ---- Expressions ---- */

static bool parse_operand(Parser *parser)
{
    bool counted;

    if (starts_die(parser->at))
        counted = add_step(parser, STEP_NUMBER, 1);
    else if (g_ascii_isdigit(*parser->at))
        counted = parse_number(parser);
    else if (take(parser, "("))
        counted = parse_brackets(parser);
    else if (*parser->at == '{' && strchr(parser->at, ','))
        counted = refuse_list(parser);
    else
        counted = parse_name(parser);
    return counted && (!take(parser, "d") || parse_dice(parser));
}

static bool parse_labels(Parser *parser)
{
    for (skip_spaces(parser); *parser->at == '['; skip_spaces(parser)) {
        const char *end = strchr(parser->at, ']');

        if (!end)
            return expected(parser, "a label that ends in ]");
        g_string_append_c(parser->formula->shown, ' ');
        g_string_append_len(parser->formula->shown, parser->at, end + 1 - parser->at);
        parser->at = end + 1;
    }
    return true;
}

static bool parse_term(Parser *parser)
{
    bool negative = false;

    for (skip_spaces(parser);; skip_spaces(parser)) {
        if (take(parser, "-") || take_as(parser, "−", "-"))
            negative = !negative;
        else if (!take_as(parser, "+", ""))
            break;
    }
    if (!parse_operand(parser) || !parse_labels(parser))
        return false;
    return !negative || (add_step(parser, STEP_NUMBER, -1) && add_step(parser, STEP_MULTIPLY, 0));
}

static bool parse_product(Parser *parser)
{
    bool valid = parse_term(parser);
    int64_t divisor;

    while (valid) {
        if (take_as(parser, "*", " * ") || take_as(parser, "×", " * ")) {
            valid = parse_term(parser) && add_step(parser, STEP_MULTIPLY, 0);
        } else if (take_as(parser, "/", " / ") || take_as(parser, "÷", " / ")) {
            valid = parse_term(parser);
            if (valid && last_number(parser, &divisor) && divisor == 0)
                return fail(parser->error, ERROR_VALUE, "that divides by zero");
            add_step(parser, STEP_DIVIDE, 0);
        } else {
            break;
        }
    }
    return valid;
}

static bool parse_sum(Parser *parser)
{
    bool valid = parse_product(parser);

    while (valid) {
        if (take_as(parser, "+", " + "))
            valid = parse_product(parser) && add_step(parser, STEP_ADD, 0);
        else if (take_as(parser, "-", " - ") || take_as(parser, "−", " - "))
            valid = parse_product(parser) && add_step(parser, STEP_SUBTRACT, 0);
        else
            break;
    }
    return valid;
}

static bool parse_comparison(Parser *parser)
{
    Relation relation = UNEQUAL;

    if (parser->depth++ > MAX_DEPTH)
        return fail(parser->error, ERROR_LIMIT, "brackets are limited to %d deep", MAX_DEPTH);
    if (!parse_sum(parser))
        return false;
    if ((take_as(parser, "!=", " != ") || take_relation(parser, true, &relation)) &&
        !(parse_sum(parser) && add_step(parser, STEP_COMPARE, relation)))
        return false;
    parser->depth--;
    return true;
}

static bool parse_whole(Parser *parser)
{
    if (!g_utf8_validate(parser->at, -1, NULL))
        return fail(parser->error, ERROR_VALUE, "the expression is not UTF-8 text");
    if (g_utf8_strlen(parser->at, -1) > MAX_CHARS)
        return fail(parser->error, ERROR_LIMIT, "an expression is limited to 10,000 characters");
    return parse_comparison(parser) && (!*parser->at || expected(parser, "+, -, * or /"));
}

Formula *formula_parse(const char *text, GError **error)
{
    g_autoptr(Formula) formula = g_new0(Formula, 1);
    Parser parser = {.formula = formula, .at = text, .error = error};

    formula->steps = g_array_new(FALSE, FALSE, sizeof(Step));
    formula->dice = g_array_new(FALSE, FALSE, sizeof(Dice));
    formula->names = g_ptr_array_new_with_free_func(g_free);
    formula->shown = g_string_new(NULL);
    return parse_whole(&parser) ? g_steal_pointer(&formula) : NULL;
}
