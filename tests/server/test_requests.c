/* What a client may send over one connection, and what comes back. */
#include "common/error.h"
#include "common/limits.h"
#include "tests/server/harness.h"
#include <setjmp.h>
#include <signal.h>
#include <sys/socket.h>
#include <unistd.h>

#include <cmocka.h>

#define WRITE "{'jsonrpc':'2.0','method':'write'}"
#define COUNT "{'jsonrpc':'2.0','id':'c','method':'count'}"

static void notifications_run_unanswered(void **state)
{
    int fd = dial(*state);

    say(fd, WRITE "\r\n\n  \n[" WRITE "," WRITE "]\n" CANCEL COUNT "\n");
    expect(fd, "{'jsonrpc':'2.0','id':'c','result':3}");
}

static void a_batch_is_answered_on_one_line(void **state)
{
    int fd = dial(*state);

    say(fd, "[" COUNT "," WRITE ",7," COUNT "]\n");

    g_autoptr(json_t) answers = hear(fd);

    assert_int_equal(json_array_size(answers), 3);
    assert_int_equal(json_get_number(json_array_get(answers, 0), "result"), 0);
    assert_non_null(json_object_get(json_array_get(answers, 1), "error"));
    assert_int_equal(json_get_number(json_array_get(answers, 2), "result"), 1);
}

static void a_bad_line_spoils_only_itself(void **state)
{
    int fd = dial(*state);

    say(fd, "{'jsonrpc':\n\xff\n[]\n" COUNT "\n");
    expect_error(fd, ERROR_PARSE);
    expect_error(fd, ERROR_PARSE);
    expect_error(fd, ERROR_REQUEST);
    expect_result(fd, "0");
}

static void a_line_is_limited(void **state)
{
    int fd = dial(*state);
    g_autofree char *padding = g_strnfill(LIMIT_LINE_BYTES - strlen(COUNT), ' ');

    say(fd, padding);
    say(fd, COUNT "\n");
    expect_result(fd, "0");

    /* The refusal does not wait for the line's end, and the rest of the line is no request. */
    say(fd, padding);
    say(fd, COUNT " ");
    expect_error(fd, ERROR_LIMIT);
    say(fd, WRITE "\n" COUNT "\n");
    expect_result(fd, "0");
}

static void a_half_closed_client_gets_a_large_answer(void **state)
{
    int fd = dial(*state);

    ask(fd, "text", "'bytes':8000000");
    say(fd, COUNT);
    shutdown(fd, SHUT_WR);

    g_autoptr(json_t) answer = hear(fd);

    assert_int_equal(json_string_length(json_object_get(answer, "result")), 8000000);
    expect_result(fd, "0");
    expect_close(fd);
}

static void a_waiting_request_is_asked_again_after_each_write(void **state)
{
    int follower = dial(*state);
    int writer = dial(*state);

    ask(follower, "follow", "'after':1");
    shutdown(follower, SHUT_WR);
    ask(writer, "write", "");
    expect_result(writer, "1");
    ask(writer, "write", "");
    expect_result(follower, "2");
    expect_close(follower);
}

static void a_waiting_request_holds_up_no_other(void **state)
{
    int fd = dial(*state);

    ask(fd, "follow", "");
    say(fd, COUNT "\n" WRITE "\n");
    expect(fd, "{'jsonrpc':'2.0','id':'c','result':0}");
    expect(fd, "{'jsonrpc':'2.0','id':1,'result':1}");
}

static void waiting_requests_are_limited_and_can_be_cancelled(void **state)
{
    int fd = dial(*state);

    for (int i = 0; i < 17; i++)
        ask(fd, "follow", "");
    expect_error(fd, ERROR_LIMIT);
    say(fd, CANCEL COUNT "\n");
    for (int i = 0; i < 16; i++)
        expect_error(fd, ERROR_CANCELLED);
    expect_result(fd, "0");
}

static int start_long_work(const Daemon *daemon)
{
    int fd = dial(daemon);

    ask(fd, "work", PROGRESS);
    expect(fd,
           "{'jsonrpc':'2.0','method':'progress','params':{'doing':'working','done':1,'total':2}}");
    return fd;
}

static void cancel_stops_only_the_running_request(void **state)
{
    int fd = start_long_work(*state);

    ask(fd, "work", PROGRESS);
    say(fd, CANCEL);
    expect_cancelled(fd);

    g_autoptr(json_t) next = hear(fd);

    assert_string_equal(json_get_text(next, "method"), "progress");
}

static void progress_is_sent_only_when_asked_for(void **state)
{
    int fd = dial(*state);

    ask(fd, "work", "");
    say(fd, CANCEL);
    expect_error(fd, ERROR_CANCELLED);
}

static void hanging_up_stops_long_work(void **state)
{
    close(start_long_work(*state));
    assert_int_equal(count_writes(*state), 0);
}

static void a_signal_stops_long_work(void **state)
{
    Daemon *daemon = *state;
    int fd = start_long_work(daemon);

    kill(daemon->pid, SIGINT);
    expect_cancelled(fd);
    assert_int_equal(daemon_wait(daemon), 0);
}

static void a_fault_in_the_server_blames_no_rule_set(void **state)
{
    Daemon *daemon = *state;

    kill(daemon->pid, SIGTRAP);
    assert_int_equal(daemon_wait(daemon), -SIGTRAP);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        DAEMON_TEST(notifications_run_unanswered),
        DAEMON_TEST(a_batch_is_answered_on_one_line),
        DAEMON_TEST(a_bad_line_spoils_only_itself),
        DAEMON_TEST(a_line_is_limited),
        DAEMON_TEST(a_half_closed_client_gets_a_large_answer),
        DAEMON_TEST(a_waiting_request_is_asked_again_after_each_write),
        DAEMON_TEST(a_waiting_request_holds_up_no_other),
        DAEMON_TEST(waiting_requests_are_limited_and_can_be_cancelled),
        DAEMON_TEST(cancel_stops_only_the_running_request),
        DAEMON_TEST(progress_is_sent_only_when_asked_for),
        DAEMON_TEST(hanging_up_stops_long_work),
        DAEMON_TEST(a_signal_stops_long_work),
        DAEMON_TEST(a_fault_in_the_server_blames_no_rule_set),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
