/* The real server over a stub service, in a child process and a home of its own. */
#pragma once

#include "common/json.h"
#include <sys/types.h>

#define CANCEL "{'jsonrpc':'2.0','method':'cancel'}\n"
#define PROGRESS "'options':{'progress':true}"

enum { PLAYER_UID = 64001, STRANGER_UID = 64002 };

typedef struct {
    char *folder; /* temporary, and open to other users */
    char *home;
    char *socket;
    pid_t pid; /* 0 once it has exited */
} Daemon;

/* cmocka's set-up and tear-down. The state is a Daemon, which must stop cleanly if it still runs.
 */
int daemon_set_up(void **state);
int daemon_tear_down(void **state);
#define DAEMON_TEST(test) cmocka_unit_test_setup_teardown(test, daemon_set_up, daemon_tear_down)

/* Starts it again after it has exited. */
void daemon_start(Daemon *daemon);

/* Waits for it to exit, and gives the status. */
int daemon_wait(Daemon *daemon);

/* Writes its configuration, and returns once it has been read. */
void daemon_configure(const Daemon *daemon, const char *yaml);

/* Waits a little for the condition of a loop, and fails the test after too many calls. */
void be_patient(void);

/* A blocking connection, or -1. */
int try_to_dial(const char *path);
int dial(const Daemon *daemon);

/* Sends text, with ' for ". */
void say(int fd, const char *text);

/* Sends one request with the id 1. `params` is an object's members. */
void ask(int fd, const char *method, const char *params);

/* The next line, parsed; NULL if the connection closed instead. */
json_t *hear(int fd);

/* These assert what the next line is. */
void expect(int fd, const char *json);
void expect_result(int fd, const char *json);
void expect_error(int fd, int code);
void expect_close(int fd);

/* The same for a cancelled request's error, which may follow some progress. */
void expect_cancelled(int fd);

/* The number of writes so far, asked on a new connection. */
int64_t count_writes(const Daemon *daemon);
