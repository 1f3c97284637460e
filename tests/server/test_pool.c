/* Workers and readers: which of them runs a request, and what their deaths and delays cost others.
 */
#include "common/error.h"
#include "tests/server/harness.h"
#include <fcntl.h>
#include <setjmp.h>
#include <signal.h>
#include <sys/file.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cmocka.h>

#define IN_WORKER "'in':'worker'"
#define IN_READER "'in':'reader'"

static int64_t number_from(int fd, const char *method, const char *params)
{
    ask(fd, method, params);

    g_autoptr(json_t) answer = hear(fd);

    assert_true(json_is_integer(json_object_get(answer, "result")));
    return json_get_number(answer, "result");
}

/* Begins a request that heeds nothing and never ends, and gives the process that runs it. */
static pid_t stick(int fd, const char *how, const char *params)
{
    g_autofree char *all = g_strdup_printf("'how':'%s'," PROGRESS ",%s", how, params);

    ask(fd, "stick", all);

    g_autoptr(json_t) progress = hear(fd);
    pid_t pid = (pid_t)json_get_number(json_object_get(progress, "params"), "done");

    assert_true(pid > 0);
    return pid;
}

static void assert_failure(const json_t *answer, int code, const char *words)
{
    const json_t *error = json_object_get(answer, "error");

    assert_int_equal(json_get_number(error, "code"), code);
    if (!strstr(json_get_text(error, "message"), words))
        fail_msg("no '%s' in: %s", words, json_get_text(error, "message"));
}

static void expect_failure(int fd, int code, const char *words)
{
    g_autoptr(json_t) answer = hear(fd);

    assert_failure(answer, code, words);
}

static void assert_unanswered(int fd)
{
    assert_int_equal(recv(fd, &(char){0}, 1, MSG_DONTWAIT | MSG_PEEK), -1);
}

/* How many processes the daemon has, apart from the server. */
static guint count_children(const Daemon *daemon)
{
    g_autofree char *path = g_strdup_printf("/proc/%d/task/%d/children", daemon->pid, daemon->pid);
    g_autofree char *list = NULL;
    guint count = 0;

    assert_true(g_file_get_contents(path, &list, NULL, NULL));
    for (const char *c = list; *c; c++)
        count += *c == ' ';
    return count;
}

/* ---- Who runs what ---- */

static void a_long_write_holds_up_only_its_campaigns_writes(void **state)
{
    int stuck = dial(*state);
    int waiting = dial(*state);
    int other = dial(*state);

    stick(stuck, "asleep", IN_WORKER);
    ask(waiting, "write", "");
    assert_int_equal(number_from(other, "write", "'campaign':'b'"), 1);
    ask(other, "whose", "");
    expect_result(other, "''");
    assert_unanswered(waiting);

    say(stuck, CANCEL);
    expect_result(waiting, "2");
}

static void a_long_read_holds_up_no_write(void **state)
{
    stick(dial(*state), "asleep", IN_READER);
    assert_int_equal(number_from(dial(*state), "write", ""), 1);
}

/* Makes one more request, for which there is no process, and gives its connection. */
static int queue_up(const Daemon *daemon, const char *method, const char *params)
{
    int fd = dial(daemon);

    ask(fd, method, params);
    return fd;
}

/* Keeps so many readers busy, and gives one of them. */
static pid_t stick_readers(const Daemon *daemon, int count, const char *params)
{
    pid_t last = 0;

    for (int i = 0; i < count; i++)
        last = stick(dial(daemon), "asleep", params);
    return last;
}

/* The same for the workers of the campaigns with those numbers. */
static pid_t stick_workers(const Daemon *daemon, int first, int final, const char *params)
{
    pid_t last = 0;

    for (int i = first; i <= final; i++) {
        g_autofree char *all = g_strdup_printf("'campaign':'c%d',%s", i, params);

        last = stick(dial(daemon), "asleep", all);
    }
    return last;
}

/* Each kind is filled while those before it are full, so none of them can crowd out another. */
static void each_kind_of_process_is_rationed(void **state)
{
    const Daemon *daemon = *state;
    pid_t for_player = stick_readers(daemon, 4, IN_READER ",'player':true");
    int fifth_player = queue_up(daemon, "whose", IN_READER ",'player':true");
    pid_t for_master = stick_readers(daemon, 8, IN_READER);
    int ninth_master = queue_up(daemon, "whose", IN_READER);

    stick_workers(daemon, 1, 4, IN_WORKER ",'backup':true");

    int fifth_backup = queue_up(daemon, "whose", IN_WORKER ",'backup':true,'campaign':'c5'");
    pid_t worker = stick_workers(daemon, 6, 16, IN_WORKER);
    int seventeenth_worker = queue_up(daemon, "write", "");

    assert_int_equal(count_writes(daemon), 0);
    assert_int_equal(count_children(daemon), 32);
    assert_unanswered(fifth_player);
    kill(for_player, SIGKILL);
    expect_result(fifth_player, "''");
    assert_unanswered(ninth_master);
    kill(for_master, SIGKILL);
    expect_result(ninth_master, "''");
    assert_unanswered(fifth_backup);
    assert_unanswered(seventeenth_worker);
    kill(worker, SIGKILL);
    expect_result(seventeenth_worker, "1");
    expect_result(fifth_backup, "'c5'");
}

static void a_request_moves_to_the_worker_that_it_needs(void **state)
{
    int fd = dial(*state);

    ask(fd, "whose", IN_READER ",'needs':'b'");
    expect_result(fd, "'b'");
    ask(fd, "whose", IN_WORKER ",'needs':'c'");
    expect_result(fd, "'c'");
}

static void workers_are_bounded_in_number(void **state)
{
    int fd = dial(*state);

    for (int i = 1; i <= 40; i++) {
        g_autofree char *campaign = g_strdup_printf("'campaign':'c%d'", i);

        assert_int_equal(number_from(fd, "write", campaign), i);
        assert_in_range(count_children(*state), 0, 16);
    }
    while (count_children(*state) > 0)
        be_patient();
}

static void a_write_wakes_only_its_campaigns_followers(void **state)
{
    int follower = dial(*state);

    ask(follower, "follow", "");
    assert_int_equal(number_from(follower, "write", "'campaign':'b'"), 1);
    assert_int_equal(number_from(follower, "follows", ""), 1);
    assert_int_equal(number_from(follower, "write", ""), 2);
    expect_result(follower, "2");
}

static void new_settings_get_new_processes(void **state)
{
    int fd = dial(*state);
    int64_t before = number_from(fd, "pid", IN_WORKER);

    daemon_configure(*state, "log_level: notice");
    assert_int_not_equal(number_from(fd, "pid", IN_WORKER), before);
}

/* ---- Deaths ---- */

static void a_rule_set_that_ends_a_process_is_named(void **state)
{
    static const char *const cases[][2] = {
        {"'how':'fault'," IN_WORKER, "the rule set bad \"rules\" crashed (segmentation fault)"},
        {"'how':'overflow'," IN_READER, "crashed (segmentation fault)"},
        {"'how':'abort'," IN_READER, "crashed (aborted)"},
        {"'how':'exit'," IN_WORKER, "called exit()"},
        {"'how':'hang'," IN_WORKER, "ran for 10 seconds"},
    };
    int follower = dial(*state);
    int fd = dial(*state);

    ask(follower, "follow", "");
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        ask(fd, "misbehave", cases[i][0]);
        expect_failure(fd, ERROR_RULE_SET, cases[i][1]);
    }
    assert_unanswered(follower);
    assert_int_equal(number_from(fd, "write", ""), 1);
    expect_result(follower, "1");
}

static void a_batch_goes_on_after_a_crash(void **state)
{
    int fd = dial(*state);

    say(fd, "[{'jsonrpc':'2.0','id':1,'method':'misbehave','params':{'how':'abort'}},"
            "{'jsonrpc':'2.0','id':2,'method':'write'}]\n");

    g_autoptr(json_t) answers = hear(fd);

    assert_failure(json_array_get(answers, 0), ERROR_RULE_SET, "aborted");
    assert_int_equal(json_get_number(json_array_get(answers, 1), "result"), 1);
}

static void a_kill_is_reported_with_what_is_known_of_the_work(void **state)
{
    int fd = dial(*state);

    kill(stick(fd, "asleep", IN_READER), SIGKILL);
    expect_failure(fd, ERROR_RULE_SET, "(Killed), and nothing was kept");
    kill(stick(fd, "keeping", IN_WORKER), SIGKILL);
    expect_failure(fd, ERROR_RULE_SET, "shows whether it did");
}

static void no_process_outlives_the_server(void **state)
{
    Daemon *daemon = *state;
    g_autofree char *path = g_build_filename(daemon->home, "lock", NULL);
    int lock = open(path, O_RDONLY);

    stick(dial(daemon), "keeping", IN_WORKER);
    kill(stick(dial(daemon), "asleep", IN_READER), SIGSTOP);
    kill(daemon->pid, SIGKILL);
    assert_int_equal(daemon_wait(daemon), -SIGKILL);
    /* Each of them holds the lock for as long as it lives. */
    while (flock(lock, LOCK_EX | LOCK_NB) != 0)
        be_patient();
}

/* ---- Cancelling, and budgets ---- */

static void cancel_stops_work_that_heeds_nothing(void **state)
{
    int fd = dial(*state);

    stick(fd, "spinning", IN_WORKER);
    say(fd, CANCEL);
    expect_failure(fd, ERROR_CANCELLED, "nothing was changed");
    assert_int_equal(number_from(fd, "write", ""), 1);
}

static void cancel_spares_work_that_is_being_kept(void **state)
{
    int keeping = dial(*state);
    int other = dial(*state);
    pid_t worker = stick(keeping, "keeping", IN_WORKER);

    say(keeping, CANCEL);
    /* Two others are killed in turn, so its own grace is over by then. */
    for (int i = 0; i < 2; i++) {
        stick(other, "asleep", IN_READER);
        say(other, CANCEL);
        expect_cancelled(other);
    }
    assert_unanswered(keeping);
    assert_int_equal(kill(worker, SIGKILL), 0);
}

static void cancel_takes_a_request_out_of_the_queue(void **state)
{
    int waiting = dial(*state);

    stick(dial(*state), "asleep", IN_WORKER);
    ask(waiting, "write", "");
    say(waiting, CANCEL);
    expect_cancelled(waiting);
    assert_int_equal(count_writes(*state), 0);
}

static void a_players_request_has_a_budget(void **state)
{
    int fd = dial(*state);

    stick(fd, "spinning", IN_WORKER ",'player':true");
    expect_failure(fd, ERROR_LIMIT, "5 seconds of work");
    stick(fd, "growing", IN_READER ",'player':true");
    expect_failure(fd, ERROR_LIMIT, "256 MiB of memory");
    assert_int_equal(number_from(fd, "write", "'player':true"), 1);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DAEMON_TEST(a_long_write_holds_up_only_its_campaigns_writes),
        DAEMON_TEST(a_long_read_holds_up_no_write),
        DAEMON_TEST(each_kind_of_process_is_rationed),
        DAEMON_TEST(a_request_moves_to_the_worker_that_it_needs),
        DAEMON_TEST(workers_are_bounded_in_number),
        DAEMON_TEST(a_write_wakes_only_its_campaigns_followers),
        DAEMON_TEST(new_settings_get_new_processes),
        DAEMON_TEST(a_rule_set_that_ends_a_process_is_named),
        DAEMON_TEST(a_batch_goes_on_after_a_crash),
        DAEMON_TEST(a_kill_is_reported_with_what_is_known_of_the_work),
        DAEMON_TEST(no_process_outlives_the_server),
        DAEMON_TEST(cancel_stops_work_that_heeds_nothing),
        DAEMON_TEST(cancel_spares_work_that_is_being_kept),
        DAEMON_TEST(cancel_takes_a_request_out_of_the_queue),
        DAEMON_TEST(a_players_request_has_a_budget),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
