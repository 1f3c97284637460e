/* A campaign meets a newer file format, or a newer version of its rule set. */
#include "daemon/dispatch/request.h"

#include <sqlite3.h>
#include <unistd.h>

#include "tests/unit/disk.h"
#include "tests/unit/play.h"

#define ONE_MORE "CREATE TABLE mood (entry INTEGER REFERENCES entry) STRICT;"

static int set_up(void **state)
{
    Table *table = table_new(1);

    table_begin(table, &games[0], "north");
    table_run(table, "xp award 100 Ann");
    *state = table;
    return 0;
}

static int tear_down(void **state)
{
    table_free(*state);
    store_use_migrations(schema_migrations);
    return 0;
}

/* Restarts as a daemon that has one more migration, or none for NULL. */
static void restart_with(Table *table, const char *script)
{
    static const char *scripts[64];
    guint count = g_strv_length((char **)schema_migrations);

    assert_true(count + 1 < G_N_ELEMENTS(scripts));
    memcpy(scripts, schema_migrations, count * sizeof *scripts);
    scripts[count] = script;
    store_use_migrations(scripts);
    table_restart(table, table->home);
}

static void assert_backups(Table *table, const char *expected)
{
    g_autoptr(json_t) result = table_try(table, "backup list");
    const json_t *backups = json_object_get(result, "backups");
    GString *found = g_string_new(NULL);

    for (size_t i = 0; i < json_array_size(backups); i++)
        g_string_append_printf(found, "%s%s %d", i ? ", " : "",
                               json_get_text(json_array_get(backups, i), "reason"),
                               (int)json_get_number(json_array_get(backups, i), "last_entry"));
    assert_takes_text(g_string_free(found, false), expected);
}

static void assert_breaks(Table *table, const char *line, ErrorCode code, const char *words)
{
    assert_null(table_try(table, "%s", line));
    assert_error(&table->error, code, words);
}

/* Puts a file where the folder of backups should be, and gives its path. */
static char *block_backups(const Table *table)
{
    char *folder = home_backups(table->service->home, "north");

    remove_tree(folder);
    assert_true(g_file_set_contents(folder, "", 0, NULL));
    return folder;
}

static void test_a_migration_follows_a_backup(void **state)
{
    Table *table = *state;
    g_autofree char *export = table_export(table);

    restart_with(table, ONE_MORE);
    assert_takes_text(table_export(table), export);
    table_run(table, "xp award 1 Ann");
    restart_with(table, ONE_MORE);
    table_run(table, "verify");
    assert_backups(table, "daily 1, migration 7");

    restart_with(table, NULL);
    assert_breaks(table, "status", ERROR_DAMAGED, "newer campaignd");
    assert_breaks(table, "status", ERROR_DAMAGED, "restore 2");
    table_run(table, "restore");
    assert_takes_text(table_export(table), export);
}

static void test_an_old_backup_is_migrated_as_it_is_restored(void **state)
{
    Table *table = *state;

    table_run(table, "backup");
    restart_with(table, ONE_MORE);
    table_run(table, "xp award 1 Ann");
    table_run(table, "restore 2");
    assert_int_equal(table_get(table, "Ann", "xp"), 100);
    assert_backups(table, "daily 1, manual 7, migration 7, restore 8");
    restart_with(table, NULL);
    assert_breaks(table, "status", ERROR_DAMAGED, "newer campaignd");
}

static void test_a_failed_migration_changes_nothing(void **state)
{
    Table *table = *state;
    g_autofree char *export = table_export(table);

    restart_with(table, "DELETE FROM value; INSERT INTO nowhere VALUES (1);");
    assert_breaks(table, "status", ERROR_STORAGE, "the migration failed");
    restart_with(table, NULL);
    table_run(table, "verify");
    assert_takes_text(table_export(table), export);
}

static void test_no_migration_without_a_backup(void **state)
{
    Table *table = *state;
    g_autofree char *blocker = block_backups(table);

    restart_with(table, ONE_MORE);
    assert_breaks(table, "status", ERROR_STORAGE, "the backup before the migration failed");
    restart_with(table, NULL);
    table_run(table, "verify");
    assert_int_equal(unlink(blocker), 0);
    restart_with(table, ONE_MORE);
    assert_int_equal(table_get(table, "Ann", "xp"), 100);
    assert_backups(table, "migration 7");
}

static void test_no_data_upgrade_without_a_backup(void **state)
{
    Table *table = *state;
    g_autofree char *blocker = block_backups(table);

    ((RuleSet *)rule_sets_find(table->service->rule_sets, games[0].rules))->plugin.data_version++;
    assert_breaks(table, "xp award 1 Ann", ERROR_STORAGE, "needs a backup");
    assert_int_equal(table_last_entry(table), 7);
    assert_int_equal(unlink(blocker), 0);
    table_run(table, "xp award 1 Ann --dry-run");
    assert_backups(table, "upgrade 7");
    assert_int_equal(table_run(table, "xp award 1 Ann"), 8);
    assert_backups(table, "upgrade 7, daily 7");
}

/* ---- From format 1, whose search index must be built again ---- */

/* A migration that is watched at each of its steps on the disk. */
typedef struct {
    Table *table;
    char *export; /* from before it */
    int steps;    /* taken so far */
    int failing_step;
} Trial;

static char *folder_of(const Trial *trial, const char *name, int number)
{
    return g_strdup_printf("%s/%s-%d", trial->table->home, name, number);
}

/* Leaves a home with a campaign of format 1, whose index finds nothing. */
static Trial begin_in_format_1(Table *table)
{
    static const char downgrade[] = "INSERT INTO search (search) VALUES ('delete-all');"
                                    "DROP TABLE naming; DROP TABLE link;"
                                    "DROP INDEX change_reference; DROP INDEX value_member;"
                                    "DROP INDEX event_backdated;"
                                    "PRAGMA user_version = 1";
    Trial trial = {.table = table};
    g_autofree char *folder = folder_of(&trial, "old", 0);
    g_autofree char *backups = g_build_filename(folder, "backups", NULL);
    g_autofree char *path = g_build_filename(folder, "old.sqlite", NULL);
    sqlite3 *db = NULL;

    store_use_migrations(schema_migrations);
    assert_int_equal(g_mkdir_with_parents(folder, 0700), 0);
    table_restart(table, folder);
    table_begin(table, &games[0], "old");
    table_run(table, "note add 'A potion🧪 for the king'");
    table_run(table, "xp award 5 Ann -m 'Found the potion🧪'");
    trial.export = table_export(table);
    table_restart(table, table->home);

    assert_int_equal(sqlite3_open(path, &db), SQLITE_OK);
    assert_int_equal(sqlite3_exec(db, downgrade, NULL, NULL, NULL), SQLITE_OK);
    sqlite3_close(db);
    remove_tree(backups);
    return trial;
}

/* The export holds every entry, event and record with its number, so none was lost or taken. */
static void assert_migrated_whole(const Trial *trial)
{
    g_autoptr(json_t) found = table_try(trial->table, "search potion");

    assert_no_error(trial->table->error);
    assert_int_equal(json_array_size(json_object_get(found, "matches")), 2);
    assert_takes_text(table_export(trial->table), trial->export);
    table_run(trial->table, "verify");
}

/* Opens the old campaign, which migrates it, and tells whether that worked. */
static bool migrate_watched(Trial *trial, const char *folder, DiskWatcher *watcher)
{
    table_restart(trial->table, folder);
    trial->steps = 0;
    disk_watch(watcher, trial);

    g_autoptr(json_t) status = table_try(trial->table, "status");

    disk_watch(NULL, NULL);
    return status != NULL;
}

/* Keeps the home as a crash would leave it now: a kill and two kinds of power cut take turns. */
static int keep_crashed_copy(void *data)
{
    static const Unsynced crashes[] = {UNSYNCED_KEPT, UNSYNCED_LOST, UNSYNCED_TORN};
    Trial *trial = data;
    g_autofree char *home = folder_of(trial, "old", 0);
    g_autofree char *copy = folder_of(trial, "crashed", ++trial->steps);

    disk_crash_copy(home, copy, crashes[trial->steps % G_N_ELEMENTS(crashes)], trial->table->rand);
    return SQLITE_OK;
}

static void test_a_crash_in_a_migration_loses_nothing(void **state)
{
    Trial trial = begin_in_format_1(*state);
    g_autofree char *home = folder_of(&trial, "old", 0);

    assert_true(migrate_watched(&trial, home, keep_crashed_copy));
    assert_migrated_whole(&trial);
    assert_true(trial.steps > 20);
    for (int step = 1; step <= trial.steps; step++) {
        g_autofree char *crashed = folder_of(&trial, "crashed", step);

        table_restart(trial.table, crashed);
        assert_migrated_whole(&trial);
    }
    g_free(trial.export);
}

static int fill_disk(void *data)
{
    Trial *trial = data;

    return ++trial->steps >= trial->failing_step ? SQLITE_FULL : SQLITE_OK;
}

static void test_a_migration_that_fills_the_disk_is_tried_again(void **state)
{
    Trial trial = begin_in_format_1(*state);
    g_autofree char *old = folder_of(&trial, "old", 0);
    bool had_room = false;

    while (!had_room) {
        g_autofree char *home = folder_of(&trial, "full", ++trial.failing_step);

        disk_crash_copy(old, home, UNSYNCED_KEPT, trial.table->rand);
        had_room = migrate_watched(&trial, home, fill_disk);
        if (!had_room)
            assert_error(&trial.table->error, ERROR_STORAGE, "disk");
        assert_migrated_whole(&trial);
    }
    assert_true(trial.failing_step > 20);
    g_free(trial.export);
}

#define TEST(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST(test_a_migration_follows_a_backup),
        TEST(test_an_old_backup_is_migrated_as_it_is_restored),
        TEST(test_a_failed_migration_changes_nothing),
        TEST(test_no_migration_without_a_backup),
        TEST(test_no_data_upgrade_without_a_backup),
        TEST(test_a_crash_in_a_migration_loses_nothing),
        TEST(test_a_migration_that_fills_the_disk_is_tried_again),
    };

    disk_install();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
