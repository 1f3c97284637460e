/* After any run of commands, in every rule set, `total` is the sum of what `why` shows. */
#include "tests/unit/play.h"

enum { MOVES = 200 };

typedef struct {
    int64_t gained;
    int64_t lost;
} Sums;

typedef struct {
    Table *table;
    const char *player; /* who asks; NULL for the game master */
    const char *who;
    int64_t began; /* the last entry before the moves, up to which all are starting values */
} Asker;

/* Gives the rows of one list, from every page. */
static json_t *ask(const Asker *asker, const char *method, json_t *params, const char *list,
                   Sums *overall)
{
    json_t *rows = json_array();

    json_object_set_new(params, "options", json_pack("{ss*}", "as", asker->player));
    do {
        g_autoptr(json_t) page = table_call(asker->table, method, params);

        if (!page)
            fail_msg("%s: %s", method, asker->table->error->message);
        json_array_extend(rows, json_object_get(page, list));
        json_put_text(params, "cursor", json_get_text(page, "cursor"));
        if (overall)
            *overall = (Sums){json_get_number(page, "gained"), json_get_number(page, "lost")};
    } while (json_get_text(params, "cursor"));
    return rows;
}

static void add_to_group(json_t *groups, const char *group, Sums sums)
{
    const json_t *before = json_object_get(groups, group);
    json_t *after = json_object();

    json_put_number(after, "gained", json_get_number(before, "gained") + sums.gained);
    json_put_number(after, "lost", json_get_number(before, "lost") + sums.lost);
    json_object_set_new(groups, group, after);
}

/* The sums of the changes that stand, by their kinds, or by their months. */
static json_t *sums_of_why(const Asker *asker, const char *key, bool by_kind, Sums *overall)
{
    g_autoptr(json_t) params =
        json_pack("{ss ss si}", "character", asker->who, "key", key, "n", 1000000);
    g_autoptr(json_t) changes = ask(asker, "why", params, "changes", NULL);
    json_t *groups = json_object();
    json_t *change;
    size_t i;

    json_array_foreach (changes, i, change) {
        int64_t entry = json_get_number(change, "entry");
        g_autoptr(json_t) log = table_try(asker->table, "log --entry %d --json", (int)entry);
        const json_t *made = json_array_get(json_object_get(log, "entries"), 0);
        int64_t moved = json_get_number(change, "after") - json_get_number(change, "before");
        Sums sums = {MAX(moved, 0), MAX(-moved, 0)};
        g_autofree char *month = g_strndup(json_get_text(change, "date"), strlen("1012-03"));

        if (entry <= asker->began || moved == 0 || json_get_flag(change, "undone") ||
            json_member_is(made, "command", "undo") || json_member_is(made, "command", "redo"))
            continue;
        add_to_group(groups, by_kind ? json_get_text(change, "kind") : month, sums);
        *overall = (Sums){overall->gained + sums.gained, overall->lost + sums.lost};
    }
    return groups;
}

/* Each month, asked for as the first, has what it has among the others. */
static void compare_from(const Asker *asker, const char *key, json_t *months)
{
    const char *month;
    json_t *expected;

    json_object_foreach (months, month, expected) {
        g_autofree char *first_day = g_strconcat(month, "-01", NULL);
        g_autoptr(json_t) params = json_pack("{ss ss ss ss}", "characters", asker->who, "key", key,
                                             "by", "month", "from", first_day);
        g_autoptr(json_t) rows = ask(asker, "total", params, "rows", NULL);
        const json_t *first = json_array_get(rows, 0);

        assert_true(json_member_is(first, "group", month));
        assert_int_equal(json_get_number(first, "gained"), json_get_number(expected, "gained"));
        assert_int_equal(json_get_number(first, "lost"), json_get_number(expected, "lost"));
    }
}

/* Gives whether anything had moved. */
static bool compare(const Asker *asker, const char *key, bool by_kind)
{
    g_autoptr(json_t) params = json_pack("{ss ss ss}", "characters", asker->who, "key", key, "by",
                                         by_kind ? "kind" : "month");
    Sums expected = {0};
    Sums found = {0};
    g_autoptr(json_t) wanted = sums_of_why(asker, key, by_kind, &expected);
    g_autoptr(json_t) rows = ask(asker, "total", params, "rows", &found);
    g_autoptr(json_t) groups = json_object();
    json_t *row;
    size_t i;

    json_array_foreach (rows, i, row)
        add_to_group(groups, json_get_text(row, "group"),
                     (Sums){json_get_number(row, "gained"), json_get_number(row, "lost")});
    if (!json_equal(groups, wanted))
        fail_msg("in %s, %s's %s: `why` has %s, and `total` %s", asker->table->game->rules,
                 asker->who, key, json_dumps(wanted, JSON_SORT_KEYS),
                 json_dumps(groups, JSON_SORT_KEYS));
    assert_int_equal(found.gained, expected.gained);
    assert_int_equal(found.lost, expected.lost);
    if (!by_kind)
        compare_from(asker, key, wanted);
    return found.gained || found.lost;
}

/* Gives how many of the sheet's numbers had moved. */
static int compare_sheet(const Asker *asker)
{
    g_autoptr(json_t) sheet =
        table_try(asker->table, "show %s --json%s%s", asker->who, asker->player ? " --as " : "",
                  asker->player ? asker->player : "");
    const char *key;
    json_t *value;
    int moved = 0;

    json_object_foreach (json_object_get(sheet, "values"), key, value)
        if (json_is_integer(value))
            moved += compare(asker, key, moved % 2);
    return moved;
}

static void play(Table *table)
{
    for (int i = 0; i < MOVES; i++) {
        int recent = (int)table_last_entry(table) - g_rand_int_range(table->rand, 0, 4);

        if (i % 10 == 9)
            json_decref(i % 30 == 29 ? table_try(table, "redo")
                                     : table_try(table, "undo %d", recent));
        else if (i % 25 == 0)
            json_decref(table_try(table, "xp award 7 Ann --arc Plot"));
        else
            table_play(table);
    }
}

static void test_total_agrees_with_why(void **state G_GNUC_UNUSED)
{
    for (const Game *game = games; game->rules; game++) {
        g_autoptr(Table) table = table_new(170 + (guint32)(game - games));

        table_begin(table, game, "north");
        table_run(table, "player add ann --character Ann");
        table_run(table, "arc add Plot --secret");

        int64_t began = table_last_entry(table);

        play(table);
        assert_true(compare_sheet(&(Asker){table, NULL, "Ann", began}) +
                        compare_sheet(&(Asker){table, NULL, "Bo", began}) >
                    1);
        compare_sheet(&(Asker){table, "ann", "Ann", began});
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(test_total_agrees_with_why)};

    return cmocka_run_group_tests(tests, NULL, NULL);
}
