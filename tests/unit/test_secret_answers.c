/* Compares what the players and the game master read, which finds a secret that shows in a count,
 * an order or an absence. */
#include "daemon/base/random.h"
#include "tests/unit/asking.h"

/* A command line as [METHOD, PARAMS]. */
static json_t *question_of(Table *table, const char *line)
{
    g_autoptr(json_t) command = NULL;
    json_t *params = table_parse(table, line, &command);

    return json_pack("[so]", json_get_text(command, "method"), params);
}

/* One player's answers to each command that players may read with: as its example has it, and
 * with nothing but what it needs. They are keyed by the question. */
static json_t *read_everything(Table *table, const char *player)
{
    static const char *const more[] = {
        "log --after 0", "show Bo",      "show Cy",          "show @band",        "show Town1",
        "show Town2",    "show Town3",   "where Bo",         "where Cy",          "search rest",
        "search may",    "search smith", "todo --within 1y", "request list --all"};
    static const char *const asked[] = {
        "find characters --keys player,place,last_seen,coins,status,motto --sort place",
        "find items --keys holder,player,place,count --sort holder --reverse",
        "find arcs --keys parent,characters,outcome,last_seen",
        "find lore --keys kind,place,last_seen --sort last_seen",
        "find sessions --keys characters",
        "find groups",
        "forecast 3mo",
        "forecast 2w Cy @band",
        "forecast --until 'coins.gp > 99' --for Bo --within 1mo --runs 3",
        "forecast --until 'place == \"Town1\"' --for Bo --within 1mo --runs 3",
        "find place",
        "total xp --by reason",
        "total xp --by character --matching deed",
        "total coins --by reason",
        "total coins Bo Cy --by kind",
        "attendance -n 2"};
    g_autoptr(json_t) commands = commands_of(table);
    g_autoptr(json_t) questions = json_array();
    g_autoptr(GRegex) real_time = g_regex_new("\\d{4}-\\d\\d-\\d\\dT[\\d:]+Z", 0, 0, NULL);
    json_t *answers = json_object();
    json_t *each;
    size_t i;

    json_array_foreach (commands, i, each) {
        const char *method = json_get_text(each, "method");

        if (json_get_flag(each, "players") && !json_get_flag(each, "writes") &&
            is_one_of(json_get_text(each, "scope"), "campaign any")) {
            json_array_append_new(questions, json_pack("[so]", method, example_of(table, each)));
            json_array_append_new(questions, json_pack("[s{}]", method));
        }
    }
    for (i = 0; i < G_N_ELEMENTS(more); i++)
        json_array_append_new(questions, question_of(table, more[i]));
    for (i = 0; i < G_N_ELEMENTS(asked); i++)
        json_array_append_new(questions, question_of(table, asked[i]));
    json_array_foreach (questions, i, each) {
        g_autofree char *question = json_dumps(each, 0);

        random_seed(1);

        g_autofree char *said = ask_as(table, player, json_string_value(json_array_get(each, 0)),
                                       json_array_get(each, 1), "text", NULL);
        g_autofree char *timeless = g_regex_replace_literal(real_time, said, -1, 0, "", 0, NULL);

        json_put_text(answers, question, timeless);
    }
    return answers;
}

static void assert_same_answers(json_t *expected, const json_t *answers)
{
    const char *question;
    json_t *answer;

    json_object_foreach (expected, question, answer) {
        const char *one = json_string_value(answer);
        const char *other = json_get_text(answers, question);
        size_t at = 0;

        assert_non_null(other);
        while (one[at] && one[at] == other[at])
            at++;
        if (one[at] != other[at])
            fail_msg("%s differs:\n%.400s\n%.400s", question, one + at - MIN(at, 200),
                     other + at - MIN(at, 200));
    }
}

/* If nothing leaks and nothing public is hidden, ann cannot tell what the secrets are called. */
static void test_secrets_named_by_common_words_change_nothing(void **state G_GNUC_UNUSED)
{
    static Words twins[] = {{"May", "Ann", ANNS_SECRET}, {"Rest", "Smith", ANNS_SECRET}};

    for (const Game *game = games; game->rules; game++) {
        g_autoptr(Table) first = table_new(9);

        set_the_scene(first, game, distinct_words, MOVES);

        g_autoptr(json_t) expected = read_everything(first, "ann");

        for (size_t i = 0; i < G_N_ELEMENTS(twins); i++) {
            g_autoptr(Table) twin = table_new(9);

            set_the_scene(twin, game, twins[i], MOVES);

            g_autoptr(json_t) answers = read_everything(twin, "ann");

            assert_same_answers(expected, answers);
        }
    }
}

/* Wherever the game master reads the word, so does the player, and neither of the other two. */
static void assert_knows_only(Table *table, json_t *all, const char *player, const char *word,
                              const char *others)
{
    g_autoptr(json_t) answers = read_everything(table, player);
    const char *question;
    json_t *answer;
    int told = 0;

    json_object_foreach (answers, question, answer) {
        bool knows = find_word(json_string_value(answer), word);

        assert_lacks(question, json_string_value(answer), SECRET);
        assert_lacks(question, json_string_value(answer), others);
        if (!knows && find_word(json_get_text(all, question), word) && !strstr(question, "report"))
            fail_msg("%s hides %s from %s", question, word, player);
        told += knows;
    }
    assert_true(told > 0);
}

static void test_two_players_know_different_things(void **state G_GNUC_UNUSED)
{
    for (const Game *game = games; game->rules; game++) {
        g_autoptr(Table) table = table_new(7);

        set_the_scene(table, game, distinct_words, 0);

        g_autoptr(json_t) all = read_everything(table, NULL);

        assert_knows_only(table, all, "ann", ANNS_SECRET, BOBS_SECRET);
        assert_knows_only(table, all, "bob", BOBS_SECRET, ANNS_SECRET);
        table->caller.locked = true;

        g_autoptr(json_t) public = read_everything(table, "ann");
        g_autofree char *said = json_dumps(public, 0);

        assert_discreet("a connection with players' rights", said);
        assert_lacks("a connection with players' rights", said, ANNS_SECRET);
    }
}

/* The answer to a question about a word, with that word taken out of it. */
static char *answer_about(Table *table, const char *player, const char *form, const char *word)
{
    g_autoptr(GString) line = g_string_new(form);

    g_string_replace(line, SECRET, word, 0);

    g_autoptr(json_t) question = question_of(table, line->str);
    g_autoptr(GRegex) anywhere = g_regex_new(word, G_REGEX_CASELESS, 0, NULL);
    g_autofree char *said = ask_as(table, player, json_string_value(json_array_get(question, 0)),
                                   json_array_get(question, 1), "text", NULL);

    return g_regex_replace_literal(anywhere, said, -1, 0, "", 0, NULL);
}

/* A count or a sum can give a secret away without naming it. */
static void test_a_question_cannot_tell_a_secret_from_nothing(void **state G_GNUC_UNUSED)
{
    static const char *const forms[] = {
        "find characters --where 'name == \"" SECRET "\"' --keys player",
        "find characters --where 'name == \"" SECRET "spawn\"' --keys player",
        "find lore --where 'place == \"" SECRET " Deep\"' --keys player",
        "find characters --where condition." SECRET "_mark --keys player",
        "find characters --sort " SECRET "_oath --keys player",
        "find items --where 'holder == \"" SECRET "\"' --keys count",
        "find items --where '" SECRET "_rune > 0' --keys count",
        "find arcs --where 'parent == \"" SECRET " rises\"'",
        "total xp --matching " SECRET,
        "total coins --matching " SECRET " --by month",
        "total xp " SECRET};
    g_autoptr(Table) table = table_new(7);

    set_the_scene(table, games, distinct_words, 0);
    for (size_t i = 0; i < G_N_ELEMENTS(forms); i++) {
        g_autofree char *known = answer_about(table, NULL, forms[i], SECRET);
        g_autofree char *unknown = answer_about(table, NULL, forms[i], "Zalgoqu");
        g_autofree char *nothing = answer_about(table, "ann", forms[i], "Zalgoqu");

        if (g_str_equal(known, unknown))
            fail_msg("`%s` finds no secret even for the game master", forms[i]);
        assert_takes_text(answer_about(table, "ann", forms[i], SECRET), nothing);
    }
}

static void test_the_game_master_sees_what_is_hidden(void **state G_GNUC_UNUSED)
{
    g_autoptr(Table) table = table_new(7);

    set_the_scene(table, games, distinct_words, 0);
    table_refuse(table, "no character", "show " SECRET " --as ann");
    table_run(table, "show " SECRET);
    table_run(table, "reveal " SECRET);
    table_run(table, "show " SECRET " --as ann");
    table_run(table, "show " SECRET " --as ann --at entry:20");
}

/* An argument is a pattern for the names of the tests to run. */
int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_secrets_named_by_common_words_change_nothing),
        cmocka_unit_test(test_two_players_know_different_things),
        cmocka_unit_test(test_a_question_cannot_tell_a_secret_from_nothing),
        cmocka_unit_test(test_the_game_master_sees_what_is_hidden),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
