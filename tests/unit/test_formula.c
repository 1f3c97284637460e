#include "daemon/base/formula/dice.h"
#include "daemon/base/formula/formula.h"
#include "daemon/base/random.h"
#include "tests/unit/checks.h"

/* `data` points to the faces left, as "1 6 3". Once they run out, every die shows 1. */
static bool roll_listed(void *data, int count, int sides, int *faces, GError **error G_GNUC_UNUSED)
{
    char **left = data;

    for (int i = 0; i < count; i++) {
        faces[i] = **left ? (int)g_ascii_strtoll(*left, left, 10) : 1;
        assert_true(sides == DIE_FATE ? ABS(faces[i]) <= 1 : faces[i] <= sides);
    }
    return true;
}

static bool value_is_length(void *data G_GNUC_UNUSED, const char *name, int64_t *value,
                            GError **error G_GNUC_UNUSED)
{
    *value = g_utf8_strlen(name, -1);
    return true;
}

/* Against text, a name stands for itself. */
static bool compare_own_name(void *data G_GNUC_UNUSED, const char *name, Relation relation,
                             const char *text, bool *holds, GError **error G_GNUC_UNUSED)
{
    *holds = relation_holds(relation, formula_text_order(name, text), 0);
    return true;
}

static bool work_out(const char *text, const char **faces, int64_t *total, GString *working,
                     GError **error)
{
    g_autoptr(Formula) formula = formula_parse(text, error);
    FormulaInputs inputs = {roll_listed, value_is_length, compare_own_name, .data = faces};

    return formula && formula_evaluate(formula, &inputs, total, working, error);
}

static void assert_roll(const char *text, const char *faces, int64_t expected, const char *shown)
{
    g_autoptr(GString) working = g_string_new(NULL);
    GError *error = NULL;
    int64_t total = 0;

    work_out(text, &faces, &total, working, &error);
    assert_no_error(error);
    assert_int_equal(total, expected);
    assert_string_equal(faces, "");
    if (shown)
        assert_string_equal(working->str, shown);
}

static void assert_refused(const char *text, ErrorCode code, const char *part)
{
    const char *faces = "";
    GError *error = NULL;
    int64_t total;

    assert_false(work_out(text, &faces, &total, NULL, &error));
    assert_error(&error, code, part);
}

static void dice_show_each_face(void **state G_GNUC_UNUSED)
{
    assert_roll("4d6kh3+2", "1 6 3 5", 16, "4d6kh3 [(1) 6 3 5] + 2");
    assert_roll("D20 - d%", "12 100", -88, "d20 [12] - d% [100]");
    assert_roll("4df", "-1 0 1 1", 1, "4dF [-1 0 1 1]");
    assert_roll("2d6[fire]*(1d4 [cold])", "2 3 2", 10, "2d6 [2 3] [fire] * (1d4 [2] [cold])");
    assert_roll("1d6!", "6 6 3", 15, "1d6! [6! 6! 3]");
    assert_roll("2d6mi3ma5", "1 6", 8, "2d6mi3ma5 [1→3 6→5]");
    assert_roll("3d10cs>=7", "7 6 10", 2, "3d10cs>=7 [7* 6 10*]");
    assert_roll("2d6ro<3", "1 3 2", 5, "2d6ro<3 [(1) 3 2]");
    assert_roll("(1d4)d(2*3)", "2 5 6", 11, "(1d4 [2])d(2 * 3) [5 6]");
}

static void modifiers_apply_in_order(void **state G_GNUC_UNUSED)
{
    assert_roll("2d20kl", "15 4", 4, NULL);
    assert_roll("4d6dl1dh1", "1 6 3 5", 8, NULL);
    assert_roll("4d6pl2ph", "1 6 3 5", 5, NULL);
    assert_roll("2d6kh5", "1 2", 3, NULL);
    assert_roll("2d6dl5", "1 2", 0, NULL);
    assert_roll("1d6rr<=2", "2 1 3", 3, NULL);
    assert_roll("1d6e5", "5 6", 11, NULL);
    assert_roll("1d6x>4", "5 6 4", 15, NULL);
    assert_roll("2d6!kh1", "6 2 3", 6, NULL);
    assert_roll("2d6kh1!", "6 2 3", 9, NULL);
    assert_roll("2dFcs=-1", "-1 1", 1, NULL);
}

static void dice_compound_or_explode_once(void **state G_GNUC_UNUSED)
{
    assert_roll("3d10!!", "10 4 10 10 2 3", 39, "3d10!! [10+10+3! 4 10+2!]");
    assert_roll("3d10!!kh1", "10 9 8 3", 13, "3d10!!kh1 [10+3! (9) (8)]");
    assert_roll("2d10!!kl1", "10 9 3", 9, "2d10!!kl1 [(10+3!) 9]");
    assert_roll("2d6!!>=5cs>=8", "5 6 1 2", 1, "2d6!!>=5cs>=8 [5+1! 6+2!*]");
    assert_roll("1d6!!ma8", "6 5", 8, "1d6!!ma8 [6+5→8!]");
    assert_roll("2d6!!6!!1", "6 1 1 4", 12, "2d6!!6!!1 [6+1! 1+4!]");
    assert_roll("0d6!!", "", 0, NULL);
    assert_roll("2d6xo", "6 2 6", 14, "2d6xo [6! 2 6]");
    assert_roll("2d6XO>=5", "5 6 5 6", 22, "2d6xo>=5 [5! 6! 5 6]");
    assert_roll("1d1xo", "1 1", 2, NULL);
}

static void arithmetic_rounds_down(void **state G_GNUC_UNUSED)
{
    assert_roll("2+3*4-1", "", 13, NULL);
    assert_roll("-7/2", "", -4, NULL);
    assert_roll("7/-2 - -1", "", -3, NULL);
    assert_roll("10 - 3 - 2", "", 5, NULL);
    assert_roll("2 × 1,000", "", 2000, NULL);
    assert_roll("MAX(1,200,3) + min (4, 5)", "", 204, "max(1, 200, 3) + min(4, 5)");
    assert_roll("(1<1) + (1<=1)*2 + (2>1)*4 + (1>=2)*8 + (1==1)*16 + (1!=1)*32", "", 22, NULL);
    assert_roll("1d20>=10", "10", 1, "1d20 [10] >= 10");
}

static void names_are_listed_once(void **state G_GNUC_UNUSED)
{
    g_autoptr(Formula) formula = formula_parse("Dex * dex + skill.ÉPÉE - max + dfoo", NULL);
    const GPtrArray *names = formula_names(formula);
    FormulaInputs nothing = {0};
    GError *error = NULL;
    int64_t total;

    assert_int_equal(names->len, 4);
    assert_string_equal(names->pdata[1], "skill.épée");
    assert_false(formula_rolls(formula));
    assert_false(formula_evaluate(formula, &nothing, &total, NULL, &error));
    assert_error(&error, ERROR_VALUE, "\"dex\" is neither dice nor a number");
    assert_roll("(hp)d6 + level", "3 4", 12, NULL);
}

static void logic_binds_loosest_and_stops_early(void **state G_GNUC_UNUSED)
{
    assert_roll("2 and 3", "", 1, "2 and 3");
    assert_roll("5 OR 0", "", 1, "5 or 0");
    assert_roll("1 or 0 and 0", "", 1, NULL);
    assert_roll("(1 or 0) and 0", "", 0, NULL);
    assert_roll("not 0 and 0", "", 0, NULL);
    assert_roll("not 1 > 2", "", 1, "not 1 > 2");
    assert_roll("not not 7", "", 1, NULL);
    assert_roll("not(dex) or not dex", "", 0, NULL);
    assert_roll("0 and 1 and 1 or 0 or 4", "", 1, NULL);
    assert_roll("10 + max(0 or 2, 0) * 3", "", 13, NULL);
    assert_roll("0 and 1 / (1 - 1)", "", 0, NULL);
    assert_roll("1d6 > 3 or 1d8 > 3", "4", 1, "1d6 [4] > 3 or 1d8 > 3");
    assert_roll("(1 and 5)d6", "4", 4, NULL);
    assert_refused("1 and", ERROR_VALUE, "ends where it needs");
    assert_refused("1 && 1", ERROR_VALUE, "the word `and`");
}

static void the_words_of_logic_are_still_names(void **state G_GNUC_UNUSED)
{
    assert_roll("and + or + not", "", 8, NULL);
    assert_roll("not - 1", "", 2, NULL);
    assert_roll("not [label] * 2", "", 6, NULL);
    assert_roll("max(not, or) >= not", "", 1, NULL);
    assert_roll("not d6", "1 2 3", 6, NULL);
    assert_roll("not dFkh1", "0 1 -1", 1, NULL);
    assert_roll("notes + order + android + not.yet", "", 24, NULL);
    assert_roll("not and and or or", "", 1, NULL);
    assert_roll("'tis + o'", "", 6, NULL);
}

static void quoted_text_is_compared_without_case(void **state G_GNUC_UNUSED)
{
    g_autoptr(Formula) rule = formula_parse("a == \"x\" and b == \"y\" and b > c", NULL);
    g_autoptr(Formula) question = formula_parse_question("a == 'miller's clock' or b", NULL);

    assert_roll("long_axe == \"Long Axe\"", "", 1, "long_axe = \"Long Axe\"");
    assert_roll("épée != “EPEE”", "", 0, NULL);
    assert_roll("(b < \"c\") + (\"a\" < b) * 2 + (\"c\" <= b) * 4", "", 3, NULL);
    assert_roll("\"a and b\" = \"A AND B\"", "", 1, NULL);
    assert_roll("not \"a\" == b", "", 1, NULL);
    assert_true(formula_takes_as_text(rule, "a"));
    assert_false(formula_takes_as_text(rule, "b"));
    assert_int_equal(formula_names(question)->len, 2);
    assert_refused("a == \"open", ERROR_VALUE, "ends in a quote");
    assert_refused("\"a\"", ERROR_VALUE, "only be compared with a name");
    assert_refused("1 + \"a\"", ERROR_VALUE, "only be compared with a name");
    assert_refused("a + 1 == \"a\"", ERROR_VALUE, "only be compared with a name");
    assert_refused("\"a\" == 1", ERROR_VALUE, "only be compared with a name");
}

static void mistakes_come_with_a_hint(void **state G_GNUC_UNUSED)
{
    assert_refused("", ERROR_VALUE, "ends where it needs dice");
    assert_refused("2d", ERROR_VALUE, "number of sides");
    assert_refused("(1d6", ERROR_VALUE, "closing )");
    assert_refused("1d6 2", ERROR_VALUE, "at \"2\"");
    assert_refused("1d6[fire", ERROR_VALUE, "ends in ]");
    assert_refused("1d0", ERROR_VALUE, "0 sides");
    assert_refused("(0-1)d6", ERROR_VALUE, "-1 dice");
    assert_refused("1d1!", ERROR_VALUE, "without end");
    assert_refused("1d6rr<7", ERROR_VALUE, "without end");
    assert_refused("4d6k3", ERROR_VALUE, "write kh");
    assert_refused("4d6r1", ERROR_VALUE, "write ro");
    assert_refused("4d6d1", ERROR_VALUE, "write dl");
    assert_refused("3d6x10", ERROR_VALUE, "write *10");
    assert_refused("1d1!!", ERROR_VALUE, "without end");
    assert_refused("(1d4, 2)kh1", ERROR_VALUE, "write max(1d4, 2)");
    assert_refused("(1d4,2)kh1", ERROR_VALUE, "write max(1d4, 2)");
    assert_refused("(level , 2)kl", ERROR_VALUE, "write max(1d4, 2)");
    assert_refused("1+{1d20,1d20}kh", ERROR_VALUE, "write max(1d4, 2)");
    assert_refused("3d6cs", ERROR_VALUE, "cs>=7");
    assert_refused("1d6/0", ERROR_VALUE, "by zero");
    assert_refused("1/(1d6-1)", ERROR_VALUE, "by zero");
    assert_refused("2*1.5", ERROR_VALUE, "whole");
    assert_refused("floor(1)", ERROR_VALUE, "no function floor");
}

static void limits_hold_exactly(void **state G_GNUC_UNUSED)
{
    g_autofree char *opened = repeated("", "(", 32, "1");
    g_autofree char *deepest = repeated(opened, ")", 32, "");
    g_autofree char *too_deep = g_strconcat("(", deepest, ")", NULL);
    g_autofree char *longest = repeated("10", "+1", 4999, "");
    g_autofree char *too_long = g_strconcat(longest, "0", NULL);

    assert_roll("500d6+500d6", "", 1000, NULL);
    assert_refused("500d6+501d6", ERROR_LIMIT, "1,000 dice");
    assert_roll("500d6ro1", "", 500, NULL);
    assert_refused("500d6ro1+d6", ERROR_LIMIT, "1,000 dice");
    assert_refused("1d6rr1", ERROR_LIMIT, "1,000 dice");
    assert_roll("1d1000000", "", 1, NULL);
    assert_refused("1d1000001", ERROR_LIMIT, "1,000,000 sides");
    assert_roll("999999999999999+1", "", INT64_C(1000000000000000), NULL);
    assert_refused("999999999999999+2", ERROR_LIMIT, "10^15");
    assert_refused("4294967296*4294967296", ERROR_LIMIT, "10^15");
    assert_roll(deepest, "", 1, NULL);
    assert_refused(too_deep, ERROR_LIMIT, "32 deep");
    assert_roll(longest, "", 5009, NULL);
    assert_refused(too_long, ERROR_LIMIT, "10,000 characters");
}

static void any_text_is_worked_out_or_refused(void **state G_GNUC_UNUSED)
{
    static const char *const pieces[] = {
        "1",  "6",  "0", "d", "d6",   "F", "(", ")", "+", "-",     "*",    "/",    "!",    "kh",
        "ro", "cs", ">", "=", "min(", ",", "é", "[", "]", " and ", " or ", "not ", "\"a\""};
    int accepted = 0;

    random_seed(5);
    for (int i = 0; i < 20000; i++) {
        g_autoptr(GString) text = g_string_new(NULL);
        g_autoptr(GError) error = NULL;
        const char *faces = "";
        int64_t total;
        bool valid;

        for (int left = (int)random_below(7); left >= 0; left--)
            g_string_append(text, pieces[random_below(G_N_ELEMENTS(pieces))]);
        valid = work_out(text->str, &faces, &total, NULL, &error);
        assert_true(valid == !error);
        accepted += valid;
    }
    assert_true(accepted > 1000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(dice_show_each_face),
        cmocka_unit_test(modifiers_apply_in_order),
        cmocka_unit_test(dice_compound_or_explode_once),
        cmocka_unit_test(arithmetic_rounds_down),
        cmocka_unit_test(names_are_listed_once),
        cmocka_unit_test(logic_binds_loosest_and_stops_early),
        cmocka_unit_test(the_words_of_logic_are_still_names),
        cmocka_unit_test(quoted_text_is_compared_without_case),
        cmocka_unit_test(mistakes_come_with_a_hint),
        cmocka_unit_test(limits_hold_exactly),
        cmocka_unit_test(any_text_is_worked_out_or_refused),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
