/* Random campaigns of every rule set, through `export` and back. */
#include "common/limits.h"

#include "tests/unit/play.h"

enum { SEEDS = 2, MOVES = 150, CUTS = 40 };

static void play(Table *table, int moves)
{
    for (int i = 0; i < moves; i++) {
        if (i % 10 == 9)
            json_decref(table_try(table, i % 30 == 29 ? "redo" : "undo"));
        table_play(table);
    }
}

static char *answer_to(Table *table, const char *line)
{
    g_autoptr(json_t) result = table_try(table, "%s", line);

    assert_no_error(table->error);
    return json_dumps(result, JSON_COMPACT);
}

/* These go through the indexes, which an export does not hold. */
static char *readings(Table *table)
{
    static const char *const lines[] = {"log -n 60",   "log Ann -n 30",
                                        "search deed", "show Ann --at entry:40",
                                        "todo",        "show Bo --at 1012-11-20"};
    GString *all = g_string_new(NULL);

    for (size_t i = 0; i < G_N_ELEMENTS(lines); i++) {
        g_autofree char *answer = answer_to(table, lines[i]);

        g_string_append(all, answer);
    }
    return g_string_free(all, false);
}

static void round_trip(const Game *game, guint32 seed)
{
    g_autoptr(Table) table = table_new(seed);

    table_begin(table, game, "north");
    play(table, MOVES);
    /* The readings look back at a day that the moves may not have reached. */
    table_run(table, "advance 3w");
    assert_true(table_last_entry(table) > MOVES / 3);

    g_autofree char *export = table_export(table);
    g_autofree char *state = table_state(table);
    g_autofree char *read = readings(table);

    json_decref(table_import(table, export, "copy"));
    assert_no_error(table->error);
    assert_string_equal(table->campaign, "copy");
    assert_takes_text(table_export(table), export);
    assert_takes_text(table_state(table), state);
    assert_takes_text(readings(table), read);
    play(table, MOVES / 5);
    table_run(table, "verify");
}

static void test_a_round_trip_gives_the_same_bytes_and_books(void **state G_GNUC_UNUSED)
{
    for (guint32 seed = 1; seed <= SEEDS; seed++)
        for (const Game *game = games; game->rules; game++)
            round_trip(game, seed * 100 + (guint32)(game - games));
}

static json_t *page_after(Table *table, const json_t *page)
{
    g_autoptr(json_t) params = json_pack("{ss*}", "cursor", json_get_text(page, "cursor"));

    return table_call(table, "export", params);
}

static void test_play_between_pages_is_left_out(void **state G_GNUC_UNUSED)
{
    g_autoptr(Table) table = table_new(1);
    g_autoptr(GString) text = g_string_new(NULL);
    g_autoptr(json_t) page = NULL;
    g_autofree char *long_note = repeated("", "\"", LIMIT_TEXT_BYTES, "");
    int pages = 0;

    table_begin(table, &games[0], "north");
    for (int i = 0; i < 3; i++)
        table_run(table, "note add '%s'", long_note);
    play(table, MOVES);

    g_autofree char *expected = table_export(table);

    do {
        g_autoptr(json_t) last = g_steal_pointer(&page);

        page = page_after(table, last);
        assert_no_error(table->error);
        g_string_append(text, json_get_text(page, "text"));
        table_run(table, "xp award 1 Cy --once page-%d --force", ++pages);
        table_run(table, "undo");
    } while (json_get_text(page, "cursor"));
    assert_true(pages > 3);
    assert_string_equal(text->str, expected);
}

static void test_a_restore_between_pages_is_noticed(void **state G_GNUC_UNUSED)
{
    g_autoptr(Table) table = table_new(1);
    g_autofree char *long_note = repeated("", "a", LIMIT_TEXT_BYTES, "");

    table_begin(table, &games[0], "north");
    table_run(table, "note add '%s'", long_note);

    g_autoptr(json_t) first = page_after(table, NULL);

    table_run(table, "restore 1");
    assert_null(page_after(table, first));
    assert_error(&table->error, ERROR_CONFLICT, "replaced");
    json_put_text(first, "cursor", "nonsense");
    assert_null(page_after(table, first));
    assert_error(&table->error, ERROR_USAGE, "cursor");
}

static void test_a_cut_anywhere_is_refused(void **state G_GNUC_UNUSED)
{
    g_autoptr(Table) table = table_new(2);

    table_begin(table, &games[0], "north");
    play(table, MOVES / 5);

    g_autofree char *export = table_export(table);

    for (int i = 0; i < CUTS; i++) {
        const char *at = export + g_rand_int_range(table->rand, 30, (int)strlen(export) - 20);
        const char *end = i % 2 ? strchr(at, '"') : strchr(at, '\n') + 1;
        g_autofree char *cut = g_strndup(export, (size_t)(end - export));

        assert_null(table_import(table, cut, "copy"));
        assert_error(&table->error, ERROR_FILE, "truncated");
    }
    table_refuse(table, "no campaign", "use copy");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_round_trip_gives_the_same_bytes_and_books),
        cmocka_unit_test(test_play_between_pages_is_left_out),
        cmocka_unit_test(test_a_restore_between_pages_is_noticed),
        cmocka_unit_test(test_a_cut_anywhere_is_refused),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
