/* What the other tests of secrets stand on. It walks the catalog, so that a new kind of record must
 * be given a secret in scene.c. */
#include "daemon/dispatch/request.h"
#include "tests/unit/scene.h"

#include <sqlite3.h>

/* The first column of a query's rows, as the keys of an object. */
static json_t *query(Table *table, const char *sql)
{
    g_autofree char *path = home_path(table->service->home, table->campaign);
    json_t *found = json_object();
    sqlite3 *db = NULL;
    sqlite3_stmt *rows = NULL;

    assert_int_equal(sqlite3_open_v2(path, &db, SQLITE_OPEN_READONLY, NULL), SQLITE_OK);
    assert_int_equal(sqlite3_prepare_v2(db, sql, -1, &rows, NULL), SQLITE_OK);
    while (sqlite3_step(rows) == SQLITE_ROW)
        json_object_set_new(found, (const char *)sqlite3_column_text(rows, 0), json_true());
    sqlite3_finalize(rows);
    sqlite3_close(db);
    return found;
}

static void test_the_scene_has_a_secret_of_every_kind(void **state G_GNUC_UNUSED)
{
    for (const Game *game = games; game->rules; game++) {
        g_autoptr(Table) table = table_new(7);

        set_the_scene(table, game, distinct_words, 0);

        g_autoptr(json_t) secret = query(
            table, "WITH RECURSIVE secret (id) AS (SELECT record FROM change WHERE key = 'secret' "
                   "UNION SELECT record FROM change JOIN secret ON after = id WHERE key = 'owner') "
                   "SELECT kind FROM record JOIN secret USING (id)");
        g_autoptr(json_t) own = query(
            table, "SELECT kinds.key FROM value, json_each(value.value, '$.records') AS kinds "
                   "WHERE value.key = 'rulebook'");
        g_autoptr(GString) lacking = g_string_new(NULL);
        const char *name;
        json_t *unused;

        for (const Kind *const *kind = kinds_registered(); *kind; kind++)
            if (!(*kind)->never_marked && !json_object_get(secret, (*kind)->name))
                g_string_append_printf(lacking, " %s", (*kind)->name);
        json_object_foreach (own, name, unused)
            if (!*kind_named(name)->name && !json_object_get(secret, name) &&
                g_strcmp0(name, never_secret_kind(game)) != 0)
                g_string_append_printf(lacking, " %s", name);
        if (lacking->len > 0)
            fail_msg("in %s, the scene has no secret of these kinds:%s", game->rules, lacking->str);
        /* A notice is never marked on request, but takes the audience of what it tells. */
        assert_non_null(json_object_get(secret, "todo"));
    }
}

/* Hiding goes by mentions alone, so a sentence must mention every character that it names. */
static void test_an_event_mentions_each_character_that_it_names(void **state G_GNUC_UNUSED)
{
    for (const Game *game = games; game->rules; game++) {
        g_autoptr(Table) table = table_new(11);

        cast_the_scene(table, game, distinct_words);
        for (int i = 0; i < 4 * MOVES; i++)
            if (table_play(table) && i % 10 == 0)
                json_decref(table_try(table, "undo"));

#define NAMING                                                                                     \
    "SELECT event.kind || ': ' || event.text FROM event, characters "                              \
    "WHERE ' ' || event.text || ' ' GLOB '*[^A-Za-z]' || characters.name || '[^A-Za-z]*'"
        g_autoptr(json_t) naming = query(table, NAMING);
        g_autoptr(json_t) unstated =
            query(table,
                  NAMING " AND characters.id NOT IN (SELECT value FROM json_each(event.mentions))");

        assert_true(json_object_size(naming) > MOVES);
        if (json_object_size(unstated) > 0)
            fail_msg("in %s, this names a character without a mention: %s", game->rules,
                     json_object_iter_key(json_object_iter(unstated)));
    }
}

/* An argument is a pattern for the names of the tests to run. */
int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_the_scene_has_a_secret_of_every_kind),
        cmocka_unit_test(test_an_event_mentions_each_character_that_it_names),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
