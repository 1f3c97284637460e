/* Typed text is cut into the commands and words that were meant. */
#include "cli/parse/split.h"
#include "common/text.h"
#include "tests/unit/cli_support.h"

/* `expected` has | after each word but the last. */
static void assert_words(const char *line, const char *expected)
{
    g_auto(GStrv) words = split_words(line, NULL);
    g_autofree char *joined = words ? g_strjoinv("|", words) : g_strdup("(refused)");

    assert_string_equal(joined, expected);
}

static void test_quoting_is_a_shells(void **state G_GNUC_UNUSED)
{
    assert_words("  a  \"b c\" 'd e' f\\ g \"\"", "a|b c|d e|f g|");
    assert_words("a key=\"b c\" --for='d e' @'Red Hand'", "a|key=b c|--for=d e|@Red Hand");
    assert_words("a \"\\\"b\\\" \\\\ \\n $HOME\" '\\'", "a|\"b\" \\ \\n $HOME|\\");
    assert_words("campaign show Ann # the thief's \"sheet", "show|Ann");
    assert_words("a #3 b#c '#' \">\" 1d6>3", "a|#3|b#c|#|>|1d6>3");
    assert_words("a \"b", "(refused)");
    assert_words("a > b", "(refused)");
}

static void test_prose_is_forgiven(void **state G_GNUC_UNUSED)
{
    assert_words("a O'Brien thieves' d’Arc 'the inn's door'",
                 "a|O'Brien|thieves'|d’Arc|the inn's door");
    assert_words("a “b c” „d e“ «f g» ‘h’s i’ “j k\"", "a|b c|d e|f g|h’s i|j k");
    assert_words("a “he said “run” twice” \"“b”\"", "a|he said “run” twice|“b”");
    assert_words("Damage –m —dry-run −5 “–ab” – a–b", "damage|-m|--dry-run|-5|–ab|–|a–b");
}

static void test_a_quoted_word_reads_back(void **state G_GNUC_UNUSED)
{
    static const char *const pieces[] = {"a", " ", "'", "\"", "\\", "#", "=", "$", "é", "|", "~/"};
    g_autoptr(GRand) random = g_rand_new_with_seed(17);

    for (int i = 0; i < 2000; i++) {
        g_autoptr(GString) word = g_string_new(NULL);

        for (int length = g_rand_int_range(random, 0, 6); length > 0; length--)
            g_string_append(word, pieces[g_rand_int_range(random, 0, G_N_ELEMENTS(pieces))]);

        /* The second is how messages write a command for the reader to copy. */
        g_autofree char *ours = split_quote(word->str, true);
        g_autofree char *suggested = text_quote(word->str);
        g_autofree char *line = g_strdup_printf("x %s %s", ours, suggested);
        g_autofree char *expected = g_strdup_printf("x|%s|%s", word->str, word->str);

        assert_words(line, expected);
    }
}

static void test_an_unfinished_line_has_a_last_word(void **state G_GNUC_UNUSED)
{
    size_t start;
    g_auto(GStrv) open = split_unfinished("show \"Old T", &start);

    assert_string_equal(open[1], "Old T");
    assert_int_equal(start, 5);

    g_auto(GStrv) spaced = split_unfinished("campaign ", &start);

    assert_int_equal(g_strv_length(spaced), 1);
    assert_string_equal(spaced[0], "");
    assert_int_equal(start, 9);
}

static void test_lines_keep_their_numbers(void **state G_GNUC_UNUSED)
{
    g_autoptr(GArray) lines = split_lines("# a \\\nb \\ \n c\n\nd \\\\\ne \\");
    g_autoptr(GString) said = g_string_new(NULL);

    for (guint i = 0; i < lines->len; i++)
        g_string_append_printf(said, "%u:%s|", g_array_index(lines, TypedLine, i).number,
                               g_array_index(lines, TypedLine, i).text);
    assert_string_equal(said->str, "2:b  c|5:d \\\\|6:e |");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_quoting_is_a_shells),
        cmocka_unit_test(test_prose_is_forgiven),
        cmocka_unit_test(test_a_quoted_word_reads_back),
        cmocka_unit_test(test_an_unfinished_line_has_a_last_word),
        cmocka_unit_test(test_lines_keep_their_numbers),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
