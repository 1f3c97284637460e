/* What must hold for any run of commands, in every rule set. */
#include "daemon/base/random.h"

#include "tests/unit/play.h"

enum { SEEDS = 1, MOVES = 120 };

static void assert_state(Table *table, const char *expected, const char *when)
{
    g_autofree char *actual = table_state(table);
    size_t at = 0;

    if (g_str_equal(actual, expected))
        return;
    for (size_t i = 0; actual[i] == expected[i]; i++)
        at = actual[i] == '\n' ? i + 1 : at;
    fail_msg("%s, in %s: expected\n%.200s\nbut found\n%.200s", when, table->game->rules,
             expected + at, actual + at);
}

static void in_every_game(void (*check)(Table *table))
{
    for (guint32 seed = 1; seed <= SEEDS; seed++) {
        for (const Game *game = games; game->rules; game++) {
            g_autoptr(Table) table = table_new(seed * 100 + (guint32)(game - games));

            table_begin(table, game, "north");
            check(table);
            table_run(table, "verify");
        }
    }
}

/* Plays, and gives the state before the first entry and after each. */
static GPtrArray *play_and_watch(Table *table, int moves)
{
    GPtrArray *states = g_ptr_array_new_with_free_func(g_free);

    g_ptr_array_add(states, table_state(table));
    for (int i = 0; i < moves; i++) {
        if (table_play(table))
            g_ptr_array_add(states, table_state(table));
        else
            assert_state(table, states->pdata[states->len - 1], "after a refusal or a read");
        table_run(table, "verify");
    }
    assert_true(states->len > (guint)moves / 3);
    return states;
}

static void undo_and_redo_each(Table *table)
{
    g_autoptr(GPtrArray) states = play_and_watch(table, MOVES);

    for (guint i = states->len - 1; i > 0; i--) {
        table_run(table, "undo");
        assert_state(table, states->pdata[i - 1], "after undo");
    }
    table_run(table, "verify");
    for (guint i = 1; i < states->len; i++) {
        table_run(table, "redo");
        assert_state(table, states->pdata[i], "after redo");
    }
}

static void test_undo_restores_each_state_and_redo_the_next(void **state G_GNUC_UNUSED)
{
    in_every_game(undo_and_redo_each);
}

/* Undos by number and redos are among the moves, and may be refused. */
static void undo_to_the_start(Table *table)
{
    for (int i = 0; i < MOVES / 4; i++)
        table_play(table);
    table_run(table, "undo");

    int64_t start = table_last_entry(table);
    g_autofree char *before = table_state(table);

    for (int i = 0; i < MOVES; i++) {
        int64_t recent = table_last_entry(table) - g_rand_int_range(table->rand, 0, 6);

        if (i % 4 == 0)
            json_decref(i % 3 ? table_try(table, "undo %d", (int)recent)
                              : table_try(table, "redo"));
        else
            table_play(table);
        assert_true(!table->error || error_exit_status(table->error->code) == EXIT_REFUSED);
    }
    table_run(table, "undo --to %d", (int)start);
    assert_state(table, before, "after undo --to");
}

static void test_undo_to_restores_the_state(void **state G_GNUC_UNUSED)
{
    in_every_game(undo_to_the_start);
}

static void dry_run_each(Table *table)
{
    for (int i = 0; i < MOVES / 2; i++) {
        g_autofree char *before = table_state(table);
        g_autofree char *move = table_move(table);

        random_seed((uint64_t)i);

        g_autoptr(json_t) dry = table_try(table, "%s --dry-run", move);

        assert_state(table, before, "after a dry run");
        random_seed((uint64_t)i);

        g_autoptr(json_t) wet = table_try(table, "%s", move);

        assert_true(!dry == !wet);
        if (json_object_get(wet, "events"))
            assert_true(json_equal(json_object_get(dry, "events"), json_object_get(wet, "events")));
    }
}

static void test_a_dry_run_tells_what_the_command_then_does(void **state G_GNUC_UNUSED)
{
    in_every_game(dry_run_each);
}

static void look_back_at_each(Table *table)
{
    g_autoptr(json_t) sheets = json_object();
    const char *entry;
    json_t *sheet;

    for (int i = 0; i < MOVES; i++) {
        g_autofree char *made = g_strdup_printf("%d", (int)table_play(table));

        if (*made != '0')
            json_object_set_new(sheets, made, table_try(table, "show Ann --json"));
    }
    json_object_foreach (sheets, entry, sheet) {
        g_autoptr(json_t) then = table_try(table, "show Ann --at entry:%s --json", entry);

        g_autofree char *was = json_dumps(json_object_get(sheet, "values"), JSON_SORT_KEYS);

        assert_takes_text(json_dumps(json_object_get(then, "values"), JSON_SORT_KEYS), was);
        assert_true(json_equal(json_object_get(then, "items"), json_object_get(sheet, "items")));
    }
}

static void test_at_shows_a_sheet_as_it_was(void **state G_GNUC_UNUSED)
{
    in_every_game(look_back_at_each);
}

static char *advanced(const Game *game, guint32 seed, int days, int steps)
{
    g_autoptr(Table) table = table_new(seed);
    g_autoptr(GRegex) real_time = g_regex_new("opened_at \\d+", 0, 0, NULL);

    table_begin(table, game, "north");
    for (int i = 0; i < MOVES / 2; i++)
        table_play(table);
    for (const char *const *move = game->moves; *move; move++) {
        g_autoptr(GString) line = g_string_new(*move);

        g_string_replace(line, "$A", table->cast->pdata[(size_t)(move - game->moves) % 3], 0);
        g_string_replace(line, "$B", "", 0);
        g_string_replace(line, "$N", "3", 0);
        if (g_str_has_prefix(*move, "downtime "))
            json_decref(table_try(table, "%s", line->str));
    }
    table_run(table, "track add Siege --size 60 --every 1w --step 1d3");
    table_run(table, "track add Famine --size 99 --then Ruin --every 1w --step 1d6 --after Siege");
    table_run(table, "table add Watch tests/fixtures/tables/leaders.txt --deck");
    table_run(table, "table add Way tests/fixtures/tables/road.md");
    table_run(table, "table roll Watch --every 9d");
    table_run(table, "table roll Way --every 1w");
    for (int i = 0; i < steps; i++)
        table_run(table, "advance %dd", days);

    g_autofree char *state = table_state(table);

    return g_regex_replace_literal(real_time, state, -1, 0, "", 0, NULL);
}

static void test_one_long_advance_equals_many_short_ones(void **state G_GNUC_UNUSED)
{
    for (guint32 seed = 1; seed <= SEEDS; seed++) {
        for (const Game *game = games; game->rules; game++) {
            g_autofree char *at_once = advanced(game, seed, 400, 1);

            assert_takes_text(advanced(game, seed, 4, 100), at_once);
        }
    }
}

/* What Ann has after 40 days at an activity, begun on the first day or caught up on the last. */
static char *sheet_after(const Game *game, const char *start, bool catches_up)
{
    g_autoptr(Table) table = table_new(1);

    table_begin(table, game, "north");
    json_decref(table_try(table, "damage Ann 3"));
    json_decref(table_try(table, "coins add Ann 30gp"));

    g_autoptr(json_t) today = table_try(table, "date");

    if (catches_up)
        table_run(table, "advance 40d");
    random_seed(7);

    g_autoptr(json_t) started =
        catches_up ? table_try(table, "%s --since %s", start, json_get_text(today, "date"))
                   : table_try(table, "%s", start);

    if (!started)
        return NULL;
    if (!catches_up)
        table_run(table, "advance 40d");
    table_run(table, "verify");

    g_autoptr(json_t) sheet = table_try(table, "show Ann --json");

    /* That is when it was written down, which does differ. */
    json_object_del(sheet, "last_came_up");
    return json_dumps(sheet, JSON_SORT_KEYS | JSON_INDENT(1));
}

/* Ann's form of a move that starts an activity at once; else NULL. */
static char *start_for_ann(const char *move)
{
    if (!g_str_has_prefix(move, "downtime start"))
        return NULL;
    GString *line = g_string_new(move);

    g_string_replace(line, " --next", "", 0);
    g_string_replace(line, "$A", "Ann", 0);
    g_string_replace(line, "$B", "Bo", 0);
    g_string_replace(line, "$N", "3", 0);
    return g_string_free(line, false);
}

static void test_since_gives_the_sheet_of_starting_on_that_day(void **state G_GNUC_UNUSED)
{
    for (const Game *game = games; game->rules; game++) {
        int compared = 0;

        for (const char *const *move = game->moves; *move; move++) {
            g_autofree char *start = start_for_ann(*move);
            g_autofree char *on_the_day = start ? sheet_after(game, start, false) : NULL;

            if (on_the_day)
                assert_takes_text(sheet_after(game, start, true), on_the_day);
            compared += on_the_day != NULL;
        }
        assert_true(compared > 0);
    }
}

/* Gives whether an end was foretold. */
static bool ends_as_foretold(const Game *game, const char *start)
{
    g_autoptr(Table) table = table_new(1);

    table_begin(table, game, "north");
    json_decref(table_try(table, "coins add Ann 900gp"));
    json_decref(table_try(table, "coins add Bo 900gp"));
    json_decref(table_try(table, "%s", start));

    g_autoptr(json_t) sheet = table_try(table, "show Ann --json");
    const char *ends = json_get_text(sheet, "ends");

    if (!ends)
        return false;
    table_run(table, "advance --to '%s'", ends);

    g_autoptr(json_t) log = table_try(table, "log Ann --kind downtime.finish --json");
    json_t *entry = json_array_get(json_object_get(log, "entries"), 0);
    json_t *finish = json_array_get(json_object_get(entry, "events"), 0);

    if (!finish)
        fail_msg("`%s` in %s had not ended on %s", start, game->rules, ends);
    /* Where dice can end it early, the end that is shown is the one that --lasts sets. */
    if (!strstr(start, "--lasts"))
        assert_true(g_str_has_prefix(ends, json_get_text(finish, "date")));
    return true;
}

static void test_an_activity_ends_when_it_is_said_to(void **state G_GNUC_UNUSED)
{
    for (const Game *game = games; game->rules; game++) {
        int foretold = 0;

        for (const char *const *move = game->moves; *move; move++) {
            g_autofree char *start = start_for_ann(*move);

            foretold += start && ends_as_foretold(game, start);
        }
        assert_true(foretold > 0);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_undo_restores_each_state_and_redo_the_next),
        cmocka_unit_test(test_undo_to_restores_the_state),
        cmocka_unit_test(test_a_dry_run_tells_what_the_command_then_does),
        cmocka_unit_test(test_at_shows_a_sheet_as_it_was),
        cmocka_unit_test(test_one_long_advance_equals_many_short_ones),
        cmocka_unit_test(test_since_gives_the_sheet_of_starting_on_that_day),
        cmocka_unit_test(test_an_activity_ends_when_it_is_said_to),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
