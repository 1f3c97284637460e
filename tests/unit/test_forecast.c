/* A forecast against what `advance` then does, after random play in every rule set. */
#include "daemon/base/random.h"

#include "tests/unit/play.h"

enum { SEEDS = 2, ROUNDS = 8, MOVES = 20, SEVERAL = 3 };

static bool rolls_dice(const json_t *advance)
{
    const json_t *events = json_object_get(advance, "events");

    for (size_t i = 0; i < json_array_size(events); i++)
        if (json_array_size(json_object_get(json_array_get(events, i), "dice")) > 0)
            return true;
    return false;
}

static bool has_event(const json_t *events, const char *date, const json_t *wanted)
{
    for (size_t i = 0; i < json_array_size(events); i++) {
        const json_t *event = json_array_get(events, i);

        if (g_str_has_prefix(date, json_get_text(event, "date")) &&
            json_member_is(event, "kind", json_get_text(wanted, "kind")) &&
            json_member_is(event, "text", json_get_text(wanted, "text")))
            return true;
    }
    return false;
}

/* Each thing that was foretold happens on its day, and nothing else does. Gives how many. */
static int64_t assert_same_events(const json_t *forecast, const json_t *advance)
{
    const json_t *happened = json_object_get(advance, "events");
    const json_t *repeated = json_object_get(forecast, "repeated");
    int64_t told = 0;
    json_t *each;
    size_t i;

    json_array_foreach (json_object_get(forecast, "events"), i, each) {
        if (!has_event(happened, json_get_text(each, "date"), each))
            fail_msg("this did not happen: %s", json_dumps(each, 0));
        told++;
    }
    json_array_foreach (repeated, i, each) {
        if (!has_event(happened, json_get_text(each, "last"), each))
            fail_msg("this did not happen: %s", json_dumps(each, 0));
        assert_true(json_get_number(each, "count") >= SEVERAL);
        told += json_get_number(each, "count");
    }
    /* The last event of `advance` only says the date. */
    assert_int_equal(json_array_size(happened) - 1, told);
    return told;
}

/* Gives how many values were foretold. */
static int assert_same_sheets(Table *table, const json_t *forecast)
{
    int compared = 0;
    json_t *sheet;
    size_t i;

    json_array_foreach (json_object_get(forecast, "sheets"), i, sheet) {
        g_autofree char *who = g_shell_quote(json_get_text(sheet, "name"));
        const char *key;
        json_t *change;

        json_object_foreach (json_object_get(sheet, "changes"), key, change) {
            json_t *after = json_object_get(change, "after");

            if (!json_is_integer(after))
                continue;
            assert_int_equal(table_get(table, who, key), json_integer_value(after));
            compared++;
        }
    }
    return compared;
}

typedef struct {
    int64_t events;
    int values;
    int without_dice; /* of the forecasts that foretold something */
} Compared;

static void compare_with_advance(Table *table, int days, Compared *compared)
{
    g_autofree char *before = table_state(table);
    g_autoptr(json_t) forecast = table_try(table, "forecast %dd", days);
    bool rolled = json_get_flag(forecast, "rolled");

    assert_no_error(table->error);
    assert_takes_text(table_state(table), before);
    /* Given the forecast's own dice, `advance` must agree even where some are rolled. */
    if (rolled)
        random_seed(0);

    g_autoptr(json_t) advance = table_try(table, "advance %dd", days);

    assert_no_error(table->error);
    assert_true(rolled || !rolls_dice(advance));
    compared->values += assert_same_sheets(table, forecast);
    if (json_object_get(advance, "events_omitted"))
        return;
    int64_t events = assert_same_events(forecast, advance);

    compared->events += events;
    compared->without_dice += !rolled && events > 0;
}

static void test_a_forecast_agrees_with_advance(void **state G_GNUC_UNUSED)
{
    for (const Game *game = games; game->rules; game++) {
        Compared compared = {0};

        for (guint32 seed = 1; seed <= SEEDS; seed++) {
            g_autoptr(Table) table = table_new(seed * 100 + (guint32)(game - games));

            table_begin(table, game, "north");
            table_run(table, "track add Siege --size 20 --every 9d --then Famine");
            /* Random play may set dice rolling for good, so one comparison comes before it. */
            compare_with_advance(table, 10, &compared);
            for (int round = 0; round < ROUNDS; round++) {
                for (int i = 0; i < MOVES; i++)
                    table_play(table);
                compare_with_advance(table, g_rand_int_range(table->rand, 5, 130), &compared);
            }
        }
        if (!compared.events || !compared.values || !compared.without_dice)
            fail_msg("too little was compared in %s", game->rules);
    }
}

/* Runs share their paths, and yet each must end as if it had played every day with its dice. */
static void test_runs_end_as_so_many_advances_do(void **state G_GNUC_UNUSED)
{
    enum { RUNS = 60 };
    g_autoptr(Table) table = table_new(1);
    g_autoptr(json_t) days = json_object();
    json_t *bar;
    size_t i;

    table_begin(table, games, "north");
    table_run(table, "track add Tide --size 99 --every 2d --step 1d2");
    table_run(table, "track add Siege --size 9 --every 1d --step 2d2-1");

    g_autoptr(json_t) forecast =
        table_try(table, "forecast --until 'progress == size' --for Siege --runs %d", RUNS);

    random_seed(0);
    for (int run = 0; run < RUNS; run++) {
        g_autoptr(json_t) advance = table_try(table, "advance --until-todo --dry-run");
        const char *day = json_get_text(advance, "date");

        json_put_number(days, day, json_get_number(days, day) + 1);
    }
    assert_true(json_object_size(days) > 1);
    assert_int_equal(json_array_size(json_object_get(forecast, "spread")), json_object_size(days));
    json_array_foreach (json_object_get(forecast, "spread"), i, bar)
        assert_int_equal(json_get_number(bar, "runs"),
                         json_get_number(days, json_get_text(bar, "by")));
}

/* ---- Secrets ---- */

static void play_lines(Table *table, const char *const *lines)
{
    for (; *lines; lines++)
        table_run(table, "%s", *lines);
}

static char *players_forecasts(bool with_secrets)
{
    static const char *const open[] = {"player add ann --character Ann",
                                       "lore add place Town",
                                       "lore add place Pit",
                                       "go Town Ann",
                                       "coins add Ann 90gp",
                                       "coins spend Ann 4gp --every 1w",
                                       "downtime start craft Ann name=Helm value=20",
                                       "track add Siege --size 20 --every 1w --step 1d3",
                                       NULL};
    static const char *const secret[] = {
        "coins spend Ann 9gp --every 3d --secret",
        "coins spend Bo 1gp --every 1d --to Ann --arrears --secret",
        "downtime start research Ann days=5 --next --secret",
        "downtime start profession Bo --secret",
        "track add Plot --size 3 --every 1d --step 1d6 --then Doom --secret",
        "track add Sequel --size 3 --every 1d --after Siege --secret",
        "condition add Ann cursed --lasts 9d --secret",
        "remind add 3d Ambush --secret",
        "go Pit Ann --secret",
        "go Pit Bo --takes 2d --secret",
        NULL};
    static const char *const questions[] = {"1y",
                                            "1y Bo",
                                            "--until 'coins.gp < 10' --for Ann --runs 20",
                                            "--until 'progress == size' --for Siege --runs 20",
                                            "--until 'condition.cursed' --for Ann --runs 2",
                                            "--until 'place == \"Pit\"' --for Ann --runs 2",
                                            "--until 'place == \"Pit\"' --for Bo --runs 2",
                                            NULL};
    g_autoptr(Table) table = table_new(1);
    GString *said = g_string_new(NULL);
    const Game *game = games;

    while (!g_str_equal(game->rules, "srd5"))
        game++;
    table_begin(table, game, "north");
    play_lines(table, open);
    if (with_secrets)
        play_lines(table, secret);
    for (const char *const *question = questions; *question; question++) {
        g_autoptr(json_t) answer = table_try(table, "forecast %s --as ann", *question);

        assert_no_error(table->error);

        g_autofree char *text = json_dumps(answer, JSON_INDENT(1));

        g_string_append(said, text);
    }
    return g_string_free(said, false);
}

static void test_secrets_make_no_difference_to_a_players_forecast(void **state G_GNUC_UNUSED)
{
    g_autofree char *without = players_forecasts(false);

    assert_non_null(strstr(without, "coins.lapse"));
    assert_takes_text(players_forecasts(true), without);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_forecast_agrees_with_advance),
        cmocka_unit_test(test_runs_end_as_so_many_advances_do),
        cmocka_unit_test(test_secrets_make_no_difference_to_a_players_forecast),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
