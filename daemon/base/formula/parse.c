/*
 * Reading a formula into steps, by recursive descent over this grammar:
 *
 *     either     = both {or both}
 *     both       = negation {and negation}
 *     negation   = {not} comparison
 *     comparison = sum [RELATION sum] | NAME RELATION TEXT | TEXT RELATION (NAME | TEXT)
 *     sum        = product {(+ | -) product}
 *     product    = term {(* | /) term}
 *     term       = {+ | -} (atom | [atom] d SIDES {MODIFIER}) {LABEL}
 *     atom       = NUMBER | NAME | (either) | (min | max)(either {, either})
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
    bool is_question;
    int depth;
    int open_calls;
    int64_t dice_written; /* in the counts that are plain numbers */
    GError **error;
} Parser;

static bool parse_either(Parser *parser);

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

static bool refuse_text(const Parser *parser)
{
    return fail(parser->error, ERROR_VALUE,
                "quoted text can only be compared with a name, as in class == \"fighter\"");
}

/* What ends the quoted text that begins here; NULL if none does. A phone types curly quotes. */
static const char *closing_quote(const Parser *parser)
{
    if (*parser->at == '"')
        return "\"";
    if (*parser->at == '\'' && parser->is_question)
        return "'";
    return g_str_has_prefix(parser->at, "“") ? "”" : NULL;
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
    Step step = {.kind = kind, .operand = operand};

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
    if (!parse_either(parser))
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
    if (!parse_either(parser))
        return false;
    if (*parser->at != ',')
        return expected(parser, "a comma and a second value");
    while (take_as(parser, ",", ", "))
        if (!parse_either(parser) || !add_step(parser, kind, 0))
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
        if (*start == '!')
            return expected(parser, "the word `not`");
        return expected(parser, parser->is_question ? "a number or a name"
                                                    : "dice like 2d6, a number or a name");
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
    else if (closing_quote(parser))
        counted = refuse_text(parser);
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

/* ---- Comparisons ---- */

static Step *last_step(const Parser *parser)
{
    return &g_array_index(parser->formula->steps, Step, parser->formula->steps->len - 1);
}

/* Takes the last step back if it is a name, which is then the whole of the operand just parsed. */
static bool take_back_name(Parser *parser, int64_t *index)
{
    GArray *steps = parser->formula->steps;

    if (last_step(parser)->kind != STEP_NAME)
        return false;
    *index = last_step(parser)->operand;
    g_array_set_size(steps, steps->len - 1);
    return true;
}

static bool add_comparison(Parser *parser, Step step)
{
    g_array_append_val(parser->formula->steps, step);
    return true;
}

/* Adds a quoted text to the formula's, and gives its index. An apostrophe within a word, as in
 * 'the miller's clock', does not end it. */
static bool parse_text(Parser *parser, guint *index)
{
    Formula *formula = parser->formula;
    const char *closer = closing_quote(parser);
    const char *start = g_utf8_next_char(parser->at);
    const char *end = strstr(start, closer);

    while (end && *closer == '\'' && g_unichar_isalpha(g_utf8_get_char(end + 1)))
        end = strstr(end + 1, closer);
    if (!end)
        return expected(parser, "a text that ends in a quote");
    *index = formula->texts->len;
    g_ptr_array_add(formula->texts, g_strndup(start, end - start));
    end += strlen(closer);
    g_string_append_len(formula->shown, parser->at, end - parser->at);
    parser->at = end;
    skip_spaces(parser);
    return true;
}

static bool take_comparer(Parser *parser, Relation *relation)
{
    *relation = UNEQUAL;
    if (!take_as(parser, "!=", " != ") && !take_relation(parser, true, relation))
        return false;
    skip_spaces(parser);
    return true;
}

/* "elf" == race, which is race == "elf" from the other side. */
static bool parse_text_first(Parser *parser)
{
    static const Relation mirrored[] = {[EQUAL] = EQUAL,  [UNEQUAL] = UNEQUAL,
                                        [LESS] = GREATER, [LESS_OR_EQUAL] = GREATER_OR_EQUAL,
                                        [GREATER] = LESS, [GREATER_OR_EQUAL] = LESS_OR_EQUAL};
    const GPtrArray *texts = parser->formula->texts;
    Step step = {.kind = STEP_NAME_TO_TEXT};
    Relation relation;
    guint second = 0;

    if (!parse_text(parser, &step.other))
        return false;
    if (!take_comparer(parser, &relation))
        return refuse_text(parser);
    if (closing_quote(parser))
        return parse_text(parser, &second) &&
               add_step(parser, STEP_NUMBER,
                        relation_holds(
                            relation,
                            formula_text_order(texts->pdata[step.other], texts->pdata[second]), 0));
    step.relation = mirrored[relation];
    return parse_sum(parser) && (take_back_name(parser, &step.operand) || refuse_text(parser)) &&
           add_comparison(parser, step);
}

static bool parse_comparison(Parser *parser)
{
    Step step = {.kind = STEP_COMPARE};
    int64_t second;

    if (closing_quote(parser))
        return parse_text_first(parser);
    if (!parse_sum(parser))
        return false;
    if (!take_comparer(parser, &step.relation))
        return true;
    if (closing_quote(parser)) {
        step.kind = STEP_NAME_TO_TEXT;
        return (take_back_name(parser, &step.operand) || refuse_text(parser)) &&
               parse_text(parser, &step.other) && add_comparison(parser, step);
    }
    bool begins_with_name = last_step(parser)->kind == STEP_NAME;

    if (!parse_sum(parser))
        return false;
    if (begins_with_name && take_back_name(parser, &second)) {
        take_back_name(parser, &step.operand);
        step.kind = STEP_NAME_TO_NAME;
        step.other = (guint)second;
    }
    return add_comparison(parser, step);
}

/* ---- and, or, not ---- */

static bool starts_word(const char *at, const char *word)
{
    return g_ascii_strncasecmp(at, word, strlen(word)) == 0 && !continues_name(at + strlen(word));
}

/* `not` is a name wherever a name could stand: before an operator, a label, the end, or a die that
 * it counts, as in `not d6`. So every formula that has a value of that name keeps its meaning. */
static bool starts_negation(const Parser *parser)
{
    Parser ahead = *parser;

    if (!starts_word(ahead.at, "not"))
        return false;
    ahead.at += strlen("not");
    skip_spaces(&ahead);
    if (starts_word(ahead.at, "and") || starts_word(ahead.at, "or") || starts_die(ahead.at) ||
        g_ascii_strncasecmp(ahead.at, "df", 2) == 0)
        return false;
    return continues_name(ahead.at) || *ahead.at == '(' || closing_quote(&ahead);
}

/* The operand just parsed is taken as true or false. */
static void want_truth(const Parser *parser)
{
    if (last_step(parser)->kind == STEP_NAME)
        last_step(parser)->kind = STEP_NAME_AS_TRUTH;
}

static bool parse_negation(Parser *parser)
{
    int count = 0;

    for (skip_spaces(parser); starts_negation(parser); skip_spaces(parser))
        count += take_as(parser, "not", "not ");
    if (!parse_comparison(parser))
        return false;
    if (count == 0)
        return true;
    want_truth(parser);
    return add_step(parser, count % 2 ? STEP_NOT : STEP_TRUTH, 0);
}

/* Operands with `word` between them. It stands where no name can, so it may be a name too. */
static bool parse_chain(Parser *parser, const char *word, StepKind kind, bool (*operand)(Parser *))
{
    Formula *formula = parser->formula;

    if (!operand(parser))
        return false;
    while (starts_word(parser->at, word)) {
        guint jump = formula->steps->len;

        parser->at += strlen(word);
        g_string_append_printf(formula->shown, " %s ", word);
        want_truth(parser);
        add_step(parser, kind, 0);
        if (!operand(parser))
            return false;
        want_truth(parser);
        g_array_index(formula->steps, Step, jump).operand = formula->steps->len;
        add_step(parser, STEP_TRUTH, 0);
    }
    return true;
}

static bool parse_both(Parser *parser)
{
    return parse_chain(parser, "and", STEP_AND, parse_negation);
}

static bool parse_either(Parser *parser)
{
    if (parser->depth++ > MAX_DEPTH)
        return fail(parser->error, ERROR_LIMIT, "brackets are limited to %d deep", MAX_DEPTH);
    if (!parse_chain(parser, "or", STEP_OR, parse_both))
        return false;
    parser->depth--;
    return true;
}

/* What is left over after a whole question, with how to write the things that people try. */
static bool refuse_rest_of_question(const Parser *parser)
{
    g_autofree char *rest = text_excerpt(parser->at, EXCERPT_CHARS);
    const char *hint = "compare with == != < <= > or >=, and put a text in quotes";

    if (*parser->at == '%')
        hint = "for a share, multiply, as in hp * 100 < hp_max * 25";
    else if (strchr("<>=", *parser->at))
        hint = "join two comparisons with `and`, as in hp > 3 and hp < 9";
    else if (g_ascii_isalpha(*parser->at) && last_step(parser)->kind == STEP_COMPARE &&
             g_ptr_array_find_with_equal_func(parser->formula->names, "coins", g_str_equal, NULL))
        hint = "an amount of coins goes in quotes, as in coins < \"5 gp\"";
    return fail(parser->error, ERROR_VALUE, "expected a comparison, `and` or `or` at \"%s\"; %s",
                rest, hint);
}

static bool parse_whole(Parser *parser)
{
    if (!g_utf8_validate(parser->at, -1, NULL))
        return fail(parser->error, ERROR_VALUE, "the expression is not UTF-8 text");
    if (g_utf8_strlen(parser->at, -1) > MAX_CHARS)
        return fail(parser->error, ERROR_LIMIT, "an expression is limited to 10,000 characters");
    if (!parse_either(parser))
        return false;
    want_truth(parser);
    if (*parser->at == '&' || *parser->at == '|')
        return expected(parser, "the word `and` or `or`");
    if (!*parser->at)
        return true;
    return parser->is_question ? refuse_rest_of_question(parser) : expected(parser, "+, -, * or /");
}

static Formula *parse(const char *text, bool is_question, GError **error)
{
    g_autoptr(Formula) formula = g_new0(Formula, 1);
    Parser parser = {.formula = formula, .at = text, .is_question = is_question, .error = error};

    formula->steps = g_array_new(FALSE, FALSE, sizeof(Step));
    formula->dice = g_array_new(FALSE, FALSE, sizeof(Dice));
    formula->names = g_ptr_array_new_with_free_func(g_free);
    formula->texts = g_ptr_array_new_with_free_func(g_free);
    formula->shown = g_string_new(NULL);
    return parse_whole(&parser) ? g_steal_pointer(&formula) : NULL;
}

Formula *formula_parse(const char *text, GError **error)
{
    return parse(text, false, error);
}

Formula *formula_parse_question(const char *text, GError **error)
{
    return parse(text, true, error);
}
