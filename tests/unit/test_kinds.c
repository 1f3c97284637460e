/* What a new kind of record gets from the core for nothing, and what it may not take from others.
 */
#include "daemon/dispatch/catalog.h"

#include "tests/unit/candle.h"
#include "tests/unit/play.h"

/* The result of a command line, or of one of its fields, as compact JSON. */
static char *answer(Table *table, const char *line, const char *view, const char *field)
{
    g_autoptr(json_t) command = NULL;
    g_autoptr(json_t) params = table_parse(table, line, &command);

    if (view)
        json_put_text(json_object_get(params, "options"), "view", view);
    g_autoptr(json_t) result = table_call(table, json_get_text(command, "method"), params);

    assert_no_error(table->error);
    return json_dumps(field ? json_object_get(result, field) : result,
                      JSON_COMPACT | JSON_ENCODE_ANY);
}

static bool says(Table *table, const char *line, const char *text)
{
    g_autofree char *said = answer(table, line, "text", NULL);

    return strstr(said, text) != NULL;
}

static Table *table_with_candle(const char *flags)
{
    Table *table = table_new(1);

    table_begin(table, games, "north");
    table_run(table, "player add ann --character Ann");
    table_run(table, "candle light Ann Taper 3 %s", flags);
    return table;
}

static void test_its_timer_runs_and_is_on_the_agenda(void **state G_GNUC_UNUSED)
{
    g_autoptr(Table) table = table_with_candle("");

    assert_true(says(table, "todo --within 1w", "Ann: Taper"));
    assert_true(says(table, "todo --within 1w", "\"kind\":\"candle\""));
    assert_false(says(table, "advance 2d", "burns out"));
    assert_int_equal(table_get(table, "Ann", "soot"), 2);
    assert_true(says(table, "why Ann soot", "Ann: Taper"));
    assert_true(says(table, "advance 1w", "4 November 1012: Taper burns out"));
    assert_int_equal(table_get(table, "Ann", "soot"), 3);
}

static void test_one_description_gives_json_text_and_csv(void **state G_GNUC_UNUSED)
{
    g_autoptr(Table) table = table_with_candle("");
    static const char *const views[] = {NULL, "text", "csv"};

    for (size_t i = 0; i < G_N_ELEMENTS(views); i++)
        assert_takes_text(answer(table, "candle list", views[i], "candles"),
                          "[{\"id\":9,\"name\":\"Taper\",\"owner\":\"Ann\",\"inches\":3,"
                          "\"next\":\"1012-11-02 00:00\",\"secret\":false}]");
    assert_takes_text(
        answer(table, "candle list", "text", "view"),
        "[{\"type\":\"table\",\"columns\":[\"Candle\",\"Held by\",\"Inches\",\"Next\"],"
        "\"rows\":[[\"Taper\",\"Ann\",3,\"2 November 1012\"]]}]");
    assert_takes_text(
        answer(table, "candle list", "csv", "view"),
        "[{\"type\":\"table\",\"columns\":[\"candle\",\"held_by\",\"inches\",\"next\"],"
        "\"rows\":[[\"Taper\",\"Ann\",3,\"1012-11-02\"]]}]");
}

static void test_its_list_is_paged_only_for_a_cursor(void **state G_GNUC_UNUSED)
{
    enum { CANDLES = 1600 };
    g_autoptr(Table) table = table_with_candle("");
    g_autoptr(json_t) params = json_object();
    g_autoptr(json_t) joined = json_array();
    int pages = 0;

    for (int i = 1; i < CANDLES; i++)
        table_run(table, "candle light Bo %0200d 3", i);
    g_autoptr(json_t) whole = table_call(table, "candle.list", params);

    assert_int_equal(json_array_size(json_object_get(whole, "candles")), CANDLES);
    assert_null(json_object_get(whole, "cursor"));
    for (json_put_text(params, "cursor", ""); json_get_text(params, "cursor"); pages++) {
        g_autoptr(json_t) page = table_call(table, "candle.list", params);

        json_array_extend(joined, json_object_get(page, "candles"));
        json_put_text(params, "cursor", json_get_text(page, "cursor"));
    }
    assert_true(pages > 1);
    assert_true(json_equal(joined, json_object_get(whole, "candles")));
}

static void test_undo_and_export_know_it(void **state G_GNUC_UNUSED)
{
    g_autoptr(Table) table = table_with_candle("");
    g_autofree char *lit = table_state(table);

    table_run(table, "advance 1w");
    table_run(table, "undo");
    assert_takes_text(table_state(table), lit);

    g_autofree char *export = table_export(table);

    table_run(table, "undo");
    assert_false(says(table, "candle list", "Taper"));
    json_decref(table_import(table, export, "copy"));
    assert_no_error(table->error);
    assert_true(says(table, "-c copy candle list", "Taper"));
}

static void test_a_secret_one_is_hidden_until_it_is_revealed(void **state G_GNUC_UNUSED)
{
    static const char *const reads[] = {"candle list",  "todo --within 1w", "log",
                                        "search taper", "why Ann soot",     "prep",
                                        "calendar show"};
    g_autoptr(Table) table = table_with_candle("--secret");

    table_run(table, "advance 1d");
    for (int revealed = 0; revealed <= 1; revealed++) {
        for (size_t i = 0; i < G_N_ELEMENTS(reads); i++) {
            g_autofree char *as_player = g_strconcat(reads[i], " --as ann", NULL);

            assert_true(says(table, reads[i], "Taper"));
            assert_int_equal(says(table, as_player, "Taper"), revealed);
        }
        if (!revealed)
            table_run(table, "reveal Taper");
    }
}

static void test_a_rule_file_keeps_a_name_that_the_core_takes_later(void **state G_GNUC_UNUSED)
{
    g_autoptr(Table) table = table_new(1);
    g_autoptr(json_t) params =
        json_pack("{ss s{ss ss}}", "name", "sweeps", "rules", "name", "sweeps.yaml", "text",
                  "name: Sweeps\nstats: {soot: {default: 40}}\n");

    json_decref(table_call(table, "new", params));
    assert_no_error(table->error);
    table_run(table, "character add Ann");
    table_run(table, "candle light Ann Taper 3");
    table_run(table, "advance 2d");
    assert_int_equal(table_get(table, "Ann", "soot"), 40);
    assert_int_equal(table_get(table, "Ann", "core:soot"), 2);
    assert_true(says(table, "show Ann", "\"core:soot\":2"));
    table_run(table, "verify");
}

/* ---- What release 1.0 kept for itself, which alone may go without CORE_PREFIX ---- */

static const char released[] =
    " character status npc away_until coins.* counter.* counter_max.* counter_reset.* world clock"
    " archived last_session corrections.* pace.step pace.every pace.in_session pace.paused rules"
    " rule_set data_version upgraded rulebook rule_file calendar group item count note payment"
    " amount.* income text reminder todo command time activity started absence arc arc_kind parent"
    " link.* outcome ended note_kind session author number everyone opened_at oldest_open"
    " first_entry last_entry player user allow reveal coin.* kind name owner about secret handle"
    " open member.* due every anchor period ";

static void assert_no_rule_set_can_have(const char *name)
{
    g_autofree char *word = g_strdup_printf(" %s ", name);

    if (!g_str_has_prefix(name, CORE_PREFIX) && !strstr(released, word))
        fail_msg("a rule set may be using the name '%s'; put CORE_PREFIX before it", name);
}

static void check_fields(const CoreField *fields)
{
    for (; fields && fields->key; fields++)
        assert_no_rule_set_can_have(fields->key);
}

static void test_the_cores_later_names_have_its_prefix(void **state G_GNUC_UNUSED)
{
    for (const Kind *const *kind = kinds_registered(); *kind; kind++) {
        assert_no_rule_set_can_have((*kind)->name);
        /* No rule set declares values for a later kind, so those need no prefix of their own. */
        if (!g_str_has_prefix((*kind)->name, CORE_PREFIX))
            check_fields((*kind)->values);
        check_fields((*kind)->sheet_values);
        check_fields((*kind)->rules);
    }
}

static void test_the_cores_later_commands_yield(void **state G_GNUC_UNUSED)
{
    g_autofree char *path =
        g_build_filename(g_getenv("SOURCE_DIR"), "tests/compat/1.0/methods.jsonl", NULL);
    g_autofree char *methods = NULL;

    assert_true(g_file_get_contents(path, &methods, NULL, NULL));
    for (guint i = 0; i < catalog_families()->len; i++) {
        const CommandFamily *family = catalog_families()->pdata[i];

        for (const CampaignCommand *command = family->commands; command->size; command++) {
            g_autofree char *listed = g_strdup_printf("{\"name\":\"%s\",\"method\"", command->name);

            if (!strstr(methods, listed) && !(command->flags & (COMMAND_YIELDS | SCOPE_PROTOCOL)))
                fail_msg("a rule set may have the command '%s'; give it COMMAND_YIELDS",
                         command->name);
        }
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_its_timer_runs_and_is_on_the_agenda),
        cmocka_unit_test(test_one_description_gives_json_text_and_csv),
        cmocka_unit_test(test_its_list_is_paged_only_for_a_cursor),
        cmocka_unit_test(test_undo_and_export_know_it),
        cmocka_unit_test(test_a_secret_one_is_hidden_until_it_is_revealed),
        cmocka_unit_test(test_a_rule_file_keeps_a_name_that_the_core_takes_later),
        cmocka_unit_test(test_the_cores_later_names_have_its_prefix),
        cmocka_unit_test(test_the_cores_later_commands_yield),
    };

    catalog_add((CatalogRow){&kind_candle, &candle_commands});
    return cmocka_run_group_tests(tests, NULL, NULL);
}
