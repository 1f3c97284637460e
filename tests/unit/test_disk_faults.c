/* Each step that a command takes on the disk fails in turn, or is where the power goes. */
#include "daemon/base/log.h"
#include "daemon/base/random.h"
#include "daemon/dispatch/request.h"

#include <sqlite3.h>

#include "tests/unit/disk.h"
#include "tests/unit/play.h"

typedef struct {
    const char *line; /* IMPORT stands for the import of an export */
    bool first_of_day;
    /* Copying a campaign takes hundreds of like steps, and `make check` tries only every few. */
    int stride;
} Work;

#define IMPORT "import"

static const Work works[] = {
    {"xp award 50 Ann", false, 1},
    {"tick --now 2026-01-03T00:00:00Z", false, 1},
    {"xp award 50 Ann", true, 3},
    {"backup", false, 3},
    {"restore 1", false, 7},
    {"delete north --yes", false, 5},
    {"rename north south", false, 1},
    {"new south --rules forged --date 1012-01-01", false, 11},
    {IMPORT, false, 11},
};

typedef struct {
    Table *table;
    const Work *work;
    char *export;
    char *before; /* what describe() gives before the work, and after it */
    char *after;

    int steps;     /* taken so far */
    int target;    /* the step that goes wrong */
    int code;      /* how it fails */
    bool for_good; /* all later steps fail too */
} Trial;

static char *place(const Trial *trial, const char *name)
{
    return g_build_filename(trial->table->home, name, NULL);
}

/* Copies one of the trial's homes, as a crash would leave it, in the place of another. */
static void copy_home(const Trial *trial, const char *from, const char *to, Unsynced unsynced)
{
    g_autofree char *source = place(trial, from);
    g_autofree char *copy = place(trial, to);

    remove_tree(copy);
    disk_crash_copy(source, copy, unsynced, trial->table->rand);
}

static void start_in(const Trial *trial, const char *name)
{
    g_autofree char *folder = place(trial, name);

    table_restart(trial->table, folder);
}

static void assert_backups_sound(Table *table)
{
    g_autoptr(json_t) result = table_try(table, "backup list --all");
    const json_t *backups = json_object_get(result, "backups");
    g_autoptr(Call) call = call_new(NULL);

    for (size_t i = 0; i < json_array_size(backups); i++) {
        const char *path = json_get_text(json_array_get(backups, i), "path");
        g_autoptr(GError) error = NULL;

        backups_check_file(call, path, true, &error);
        assert_no_error(error);
    }
}

/* Every campaign with its books, each of which must verify, as must each backup. */
static char *describe(Table *table)
{
    g_autoptr(json_t) result = table_try(table, "list");
    const json_t *campaigns = json_object_get(result, "campaigns");
    GString *text = g_string_new(NULL);

    for (size_t i = 0; i < json_array_size(campaigns); i++) {
        g_autofree char *summary = json_dumps(json_array_get(campaigns, i), 0);

        table_run(table, "use %s", json_get_text(json_array_get(campaigns, i), "name"));
        table_run(table, "verify");

        g_autofree char *state = table_state(table);

        g_string_append_printf(text, "%s\n%s", summary, state);
    }
    assert_backups_sound(table);
    return g_string_free(text, false);
}

static bool work(const Trial *trial, DiskWatcher *watcher)
{
    Table *table = trial->table;
    bool imports = g_str_equal(trial->work->line, IMPORT);

    table_run(table, "use north");
    random_seed(1);
    disk_watch(watcher, (void *)trial);

    g_autoptr(json_t) result = imports ? table_import(table, trial->export, "copy")
                                       : table_try(table, "%s", trial->work->line);

    disk_watch(NULL, NULL);
    return result != NULL;
}

static void begin_afresh(Trial *trial)
{
    start_in(trial, "nowhere");
    copy_home(trial, "base", "home", UNSYNCED_KEPT);
    start_in(trial, "home");
    trial->steps = 0;
}

static void prepare(Trial *trial)
{
    Table *table = trial->table;
    g_autofree char *base = place(trial, "base");
    g_autofree char *backups = place(trial, "base/backups");

    assert_int_equal(g_mkdir_with_parents(base, 0700), 0);
    start_in(trial, "base");
    table_begin(table, &games[0], "north");
    table_run(table, "pace set 1d --every 1d --now 2026-01-01T00:00:00Z");
    trial->export = table_export(table);
    trial->before = describe(table);
    if (trial->work->first_of_day)
        remove_tree(backups);
    /* The base is as a kill leaves it, with entries in its log. */
    copy_home(trial, "base", "killed", UNSYNCED_KEPT);
    start_in(trial, "nowhere");
    copy_home(trial, "killed", "base", UNSYNCED_KEPT);
    begin_afresh(trial);
    assert_true(work(trial, NULL));
    trial->after = describe(table);
}

static void assert_home(const Trial *trial, bool may_be_before, bool may_be_after, const char *when)
{
    g_autofree char *found = describe(trial->table);

    if (!(may_be_before && g_str_equal(found, trial->before)) &&
        !(may_be_after && g_str_equal(found, trial->after)))
        fail_msg("%s, step %d: the books are wrong %s:\n%.300s", trial->work->line, trial->target,
                 when, found);
}

/* Runs `attempt` for each step in turn, until the work ends before it comes to that step. */
static void at_each_step(void (*attempt)(Trial *trial), int code, bool for_good)
{
    for (size_t i = 0; i < G_N_ELEMENTS(works); i++) {
        g_autoptr(Table) table = table_new((guint32)i);
        Trial trial = {.table = table, .work = &works[i], .code = code, .for_good = for_good};
        int stride = g_getenv("EVERY_STEP") ? 1 : works[i].stride;
        int tried = 0;

        prepare(&trial);
        for (trial.target = 1; trial.target == 1 || trial.steps >= trial.target - stride;
             trial.target += stride, tried++) {
            begin_afresh(&trial);
            attempt(&trial);
        }
        print_message("%s: %d of %d steps\n", works[i].line, tried - 1, trial.steps);
        assert_true(tried > 2);
        g_free(trial.export);
        g_free(trial.before);
        g_free(trial.after);
    }
}

static int fail_at_target(void *data)
{
    Trial *trial = data;

    trial->steps++;
    return trial->steps == trial->target || (trial->for_good && trial->steps > trial->target)
               ? trial->code
               : SQLITE_OK;
}

static void attempt_failure(Trial *trial)
{
    bool done = work(trial, fail_at_target);

    if (!done)
        assert_error(&trial->table->error, ERROR_STORAGE, "disk");
    copy_home(trial, "home", "crashed", UNSYNCED_KEPT);
    assert_home(trial, !done, done, "after the answer");
    if (!done) {
        assert_true(work(trial, NULL));
        assert_home(trial, false, true, "after a second try");
    }
    /* A disk that takes nothing more cannot be made to forget a commit whose sync failed. */
    start_in(trial, "crashed");
    assert_home(trial, !done, done || trial->for_good, "after the answer and a kill");
}

static int cut_at_target(void *data)
{
    Trial *trial = data;

    if (++trial->steps == trial->target) {
        copy_home(trial, "home", "lost", UNSYNCED_LOST);
        copy_home(trial, "home", "torn", UNSYNCED_TORN);
    }
    return SQLITE_OK;
}

static void attempt_power_cut(Trial *trial)
{
    assert_true(work(trial, cut_at_target));

    bool answered = trial->steps < trial->target;

    if (answered) {
        copy_home(trial, "home", "lost", UNSYNCED_LOST);
        copy_home(trial, "home", "torn", UNSYNCED_TORN);
    }
    start_in(trial, "lost");
    assert_home(trial, !answered, true, "with unsynced writes lost");
    start_in(trial, "torn");
    assert_home(trial, !answered, true, "with unsynced writes torn");
}

static void test_a_step_that_fails_leaves_what_the_answer_says(void **state G_GNUC_UNUSED)
{
    at_each_step(attempt_failure, SQLITE_IOERR_WRITE, false);
}

static void test_work_goes_on_once_a_full_disk_has_room(void **state G_GNUC_UNUSED)
{
    at_each_step(attempt_failure, SQLITE_FULL, true);
}

static void test_a_power_cut_keeps_all_or_nothing(void **state G_GNUC_UNUSED)
{
    at_each_step(attempt_power_cut, SQLITE_OK, false);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_a_step_that_fails_leaves_what_the_answer_says),
        cmocka_unit_test(test_work_goes_on_once_a_full_disk_has_room),
        cmocka_unit_test(test_a_power_cut_keeps_all_or_nothing),
    };

    log_open(LOG_CRIT, false);
    disk_install();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
