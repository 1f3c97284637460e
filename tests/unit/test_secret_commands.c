/* Walks the command table as a player, so that a new command is covered from its first day. */
#include "tests/unit/asking.h"

typedef struct {
    Table *table;
    bool granted;
    GHashTable *answered; /* the methods that have given a player a result */
} Walk;

static char *ask(Walk *walk, const char *method, json_t *params, const char *view)
{
    return ask_as(walk->table, "ann", method, params, view, walk->answered);
}

static void check(Walk *walk, const char *method, json_t *params)
{
    static const char *const views[] = {NULL, "text", "csv"};

    for (size_t i = 0; i < G_N_ELEMENTS(views); i++) {
        g_autofree char *said = ask(walk, method, params, views[i]);

        assert_discreet(method, said);
    }
}

/* Neither a near miss nor the very name may tell a secret from something that is not there. */
static void probe(Walk *walk, const char *method, json_t *params, const char *name)
{
    g_autoptr(json_t) changed = json_deep_copy(params);
    static const char *const guesses[] = {"Malgor", "Malgor rises", "@Malgorites",
                                          "Vespr",  "deed",         "@band"};

    for (size_t i = 0; i < G_N_ELEMENTS(guesses); i++) {
        json_put_text(changed, name, guesses[i]);
        check(walk, method, changed);
    }
    if (walk->granted)
        return;
    json_put_text(changed, name, BOBS_SECRET);

    g_autoptr(GString) for_secret = g_string_new(NULL);
    g_autofree char *said = ask(walk, method, changed, "text");

    json_put_text(changed, name, "Zalgoq");

    g_autofree char *for_nobody = ask(walk, method, changed, "text");

    g_string_replace(g_string_assign(for_secret, said), BOBS_SECRET, "Zalgoq", 0);
    g_string_replace(for_secret, "vespry", "zalgoq", 0);
    if (!strstr(for_nobody, "\"dice\""))
        assert_string_equal(for_secret->str, for_nobody);
}

static void check_completion(Walk *walk, const char *method, const char *name)
{
    g_autoptr(json_t) params = json_pack("{ss ss}", "method", method, "param", name);
    g_autofree char *said = ask(walk, "complete", params, NULL);

    assert_discreet("complete", said);
}

static void walk_command(Walk *walk, const json_t *command)
{
    const char *method = json_get_text(command, "method");
    const json_t *described = json_object_get(command, "params");
    g_autoptr(json_t) params = example_of(walk->table, command);

    check(walk, method, params);
    for (size_t i = 0; i < json_array_size(described); i++) {
        const char *name = json_get_text(json_array_get(described, i), "name");
        const char *type = json_get_text(json_array_get(described, i), "type");
        g_autoptr(json_t) changed = json_deep_copy(params);

        check_completion(walk, method, name);
        if (is_one_of(type, "character holder arc name key text"))
            probe(walk, method, params, name);
        json_object_del(changed, name);
        check(walk, method, changed);
        json_put_text(changed, name,
                      g_str_equal(type, "flag")       ? "yes"
                      : g_str_equal(type, "when")     ? "entry:20"
                      : g_str_equal(type, "duration") ? "1y"
                                                      : "999");
        check(walk, method, changed);
    }
}

static void walk_table(Walk *walk)
{
    g_autoptr(json_t) commands = commands_of(walk->table);
    json_t *command;
    size_t i;

    json_array_foreach (commands, i, command) {
        if (walk->granted && !json_get_flag(command, "writes"))
            continue;
        if (!g_str_equal(json_get_text(command, "scope"), "client"))
            walk_command(walk, command);
    }
}

static void expect_answers(const Walk *walk, GHashTable *expected)
{
    g_autoptr(json_t) commands = commands_of(walk->table);
    json_t *command;
    size_t i;

    json_array_foreach (commands, i, command) {
        const char *method = json_get_text(command, "method");
        bool open = json_get_flag(command, "players") && !json_get_flag(command, "writes");

        if (!open && g_hash_table_contains(walk->answered, method))
            fail_msg("%s answered a player who was granted nothing", method);
        if (open && !json_object_get(command, "rule_set") &&
            !g_str_equal(json_get_text(command, "scope"), "client"))
            g_hash_table_add(expected, g_strdup(method));
    }
}

static void test_a_player_sees_no_secret_and_writes_nothing(void **state G_GNUC_UNUSED)
{
    g_autoptr(GHashTable) answered = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GHashTable) expected = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    GHashTableIter iter;
    void *method;

    for (const Game *game = games; game->rules; game++) {
        g_autoptr(Table) table = table_new(7);
        Walk walk = {table, false, answered};

        set_the_scene(table, game, distinct_words, MOVES);

        g_autofree char *before = table_state(table);
        int64_t entries = table_last_entry(table);

        walk_table(&walk);
        expect_answers(&walk, expected);
        assert_takes_text(table_state(table), before);
        assert_int_equal(table_last_entry(table), entries);
    }
    /* A read that was only ever refused would have shown nothing, secret or not. */
    for (g_hash_table_iter_init(&iter, expected); g_hash_table_iter_next(&iter, &method, NULL);)
        if (!g_hash_table_contains(answered, method))
            fail_msg("%s never answered the player", (char *)method);
}

static void test_a_players_own_writes_show_no_secret(void **state G_GNUC_UNUSED)
{
    g_autoptr(GHashTable) answered = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);

    for (const Game *game = games; game->rules; game++) {
        g_autoptr(Table) table = table_new(8);
        Walk walk = {table, true, answered};

        set_the_scene(table, game, distinct_words, MOVES);
        grant_everything(table, "");
        table_refuse(table, "not ann's", "xp award 5 Bo --as ann");
        table_refuse(table, "game master", "xp award 5 Ann --as ann --force");
        table_refuse(table, "their own", "undo 2 --as ann");
        for (int i = 0; i < MOVES; i++) {
            g_autofree char *move = table_move(table);
            g_autoptr(json_t) command = NULL;
            g_autoptr(json_t) params = table_parse(table, move, &command);

            if (!strstr(move, SECRET) && !strstr(move, BOBS_SECRET))
                check(&walk, json_get_text(command, "method"), params);
        }
        walk_table(&walk);
        table_run(table, "verify");
    }
    assert_true(g_hash_table_contains(answered, "xp.award"));
    assert_true(g_hash_table_contains(answered, "rest"));
}

/* Every move that a player can be granted is asked for, and then approved. */
static void test_requests_show_no_secret_and_wait_for_approval(void **state G_GNUC_UNUSED)
{
    for (const Game *game = games; game->rules; game++) {
        g_autoptr(Table) table = table_new(10);
        int approved = 0;

        set_the_scene(table, game, distinct_words, 0);
        table_run(table, "player set ann --character " ANN " --character Bo --character Cy");
        grant_everything(table, "--ask");
        for (int i = 0; i < MOVES; i++) {
            g_autofree char *move = table_move(table);

            if (strstr(move, SECRET) || strstr(move, BOBS_SECRET))
                continue;
            int64_t before = table_last_entry(table);
            g_autoptr(json_t) asked = table_try(table, "%s --as ann", move);
            g_autofree char *said = asked ? json_dumps(asked, 0) : g_strdup(table->error->message);
            int64_t request = json_get_number(asked, "request");

            assert_discreet(move, said);
            assert_int_equal(table_last_entry(table), before + (request != 0));
            if (!request)
                continue;
            assert_int_equal(json_array_size(json_object_get(asked, "events")), 1);

            g_autoptr(json_t) done = table_try(table, "request approve %" G_GINT64_FORMAT, request);

            approved += done != NULL;
        }
        assert_true(approved > 0);
        table_run(table, "verify");
    }
}

/* An argument is a pattern for the names of the tests to run. */
int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_player_sees_no_secret_and_writes_nothing),
        cmocka_unit_test(test_a_players_own_writes_show_no_secret),
        cmocka_unit_test(test_requests_show_no_secret_and_wait_for_approval),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
