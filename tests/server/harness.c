#include "tests/server/harness.h"

#include "common/error.h"
#include "common/paths.h"
#include "daemon/server/server.h"
#include <errno.h>
#include <ftw.h>
#include <setjmp.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cmocka.h>

enum { PATIENCE_SECONDS = 60 };

static int64_t deadline;

void be_patient(void)
{
    assert_true(g_get_monotonic_time() < deadline);
    g_usleep(5000);
}

static int serve(const Daemon *daemon, int ready)
{
    g_autofree char *config = g_build_filename(daemon->folder, "config.yaml", NULL);
    Places places = {daemon->home, daemon->socket, config, (char *[]){NULL}};
    g_autoptr(Server) server = server_new(&places, false, NULL);

    if (!server || write(ready, "", 1) != 1)
        return EXIT_FAILURE;
    server_run(server);
    return EXIT_SUCCESS;
}

void daemon_start(Daemon *daemon)
{
    int ready[2];
    char byte;

    assert_int_equal(pipe(ready), 0);
    fflush(NULL);
    daemon->pid = fork();
    if (daemon->pid == 0) {
        prctl(PR_SET_PDEATHSIG, SIGKILL);
        setrlimit(RLIMIT_CORE, &(struct rlimit){0});
        exit(serve(daemon, ready[1]));
    }
    close(ready[1]);
    assert_int_equal(read(ready[0], &byte, 1), 1);
    close(ready[0]);
}

int daemon_wait(Daemon *daemon)
{
    int status = 0;

    while (waitpid(daemon->pid, &status, WNOHANG) == 0)
        be_patient();
    daemon->pid = 0;
    return WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
}

static void write_configuration(const Daemon *daemon, const char *yaml)
{
    g_autofree char *path = g_build_filename(daemon->folder, "config.yaml", NULL);

    assert_true(
        g_file_set_contents_full(path, yaml, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL));
}

void daemon_configure(const Daemon *daemon, const char *yaml)
{
    write_configuration(daemon, yaml);
    kill(daemon->pid, SIGHUP);
    /* The signal is taken no later than in the turn that accepts this connection. */
    count_writes(daemon);
}

int daemon_set_up(void **state)
{
    Daemon *daemon = *state = g_new0(Daemon, 1);

    deadline = g_get_monotonic_time() + PATIENCE_SECONDS * G_TIME_SPAN_SECOND;
    daemon->folder = g_dir_make_tmp("campaignd-XXXXXX", NULL);
    daemon->home = g_build_filename(daemon->folder, "home", NULL);
    daemon->socket = g_build_filename(daemon->home, "socket", NULL);
    assert_int_equal(chmod(daemon->folder, 0755), 0);
    write_configuration(daemon, "");
    daemon_start(daemon);
    return 0;
}

static int remove_file(const char *path, const struct stat *status G_GNUC_UNUSED,
                       int type G_GNUC_UNUSED, struct FTW *place G_GNUC_UNUSED)
{
    return remove(path);
}

int daemon_tear_down(void **state)
{
    Daemon *daemon = *state;
    int status = 0;

    closefrom(STDERR_FILENO + 1);
    if (daemon->pid) {
        kill(daemon->pid, SIGTERM);
        status = daemon_wait(daemon);
    }
    nftw(daemon->folder, remove_file, 4, FTW_DEPTH | FTW_PHYS);
    g_free(daemon->folder);
    g_free(daemon->home);
    g_free(daemon->socket);
    g_free(daemon);
    return status;
}

int try_to_dial(const char *path)
{
    struct timeval patience = {.tv_sec = PATIENCE_SECONDS};
    int fd = socket(AF_UNIX, SOCK_STREAM, 0);

    setsockopt(fd, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
    setsockopt(fd, SOL_SOCKET, SO_SNDTIMEO, &patience, sizeof patience);
    if (paths_connect(fd, path))
        return fd;
    close(fd);
    return -1;
}

int dial(const Daemon *daemon)
{
    int fd = try_to_dial(daemon->socket);

    assert_true(fd >= 0);
    return fd;
}

/* A failure shows in what is heard next: the daemon may already have answered and closed. */
void say(int fd, const char *text)
{
    g_autofree char *json = g_strdelimit(g_strdup(text), "'", '"');

    send(fd, json, strlen(json), MSG_NOSIGNAL);
}

void ask(int fd, const char *method, const char *params)
{
    g_autofree char *line =
        g_strdup_printf("{'jsonrpc':'2.0','id':1,'method':'%s','params':{%s}}\n", method, params);

    say(fd, line);
}

json_t *hear(int fd)
{
    g_autoptr(GString) line = g_string_new(NULL);
    char bytes[4096];

    for (const char *end = NULL; !end;) {
        ssize_t length = recv(fd, bytes, sizeof bytes, MSG_PEEK);

        if (length <= 0) {
            assert_true(length == 0 || errno == ECONNRESET);
            assert_string_equal(line->str, "");
            return NULL;
        }
        end = memchr(bytes, '\n', length);
        g_string_append_len(line, bytes, recv(fd, bytes, end ? end - bytes + 1 : length, 0));
    }

    json_t *message = json_loads(line->str, 0, NULL);

    assert_non_null(message);
    return message;
}

static void assert_json(const json_t *actual, const char *expected)
{
    g_autofree char *wanted = g_strdelimit(g_strdup(expected), "'", '"');
    g_autofree char *text = json_dumps(actual, JSON_COMPACT | JSON_ENCODE_ANY);

    assert_string_equal(text ? text : "nothing", wanted);
}

void expect(int fd, const char *json)
{
    g_autoptr(json_t) message = hear(fd);

    assert_json(message, json);
}

void expect_result(int fd, const char *json)
{
    g_autoptr(json_t) message = hear(fd);

    assert_json(json_object_get(message, "result"), json);
}

void expect_error(int fd, int code)
{
    g_autoptr(json_t) message = hear(fd);

    assert_int_equal(json_get_number(json_object_get(message, "error"), "code"), code);
}

void expect_cancelled(int fd)
{
    g_autoptr(json_t) message = hear(fd);

    if (json_get_text(message, "method"))
        expect_cancelled(fd);
    else
        assert_int_equal(json_get_number(json_object_get(message, "error"), "code"),
                         ERROR_CANCELLED);
}

void expect_close(int fd)
{
    expect(fd, "nothing");
}

int64_t count_writes(const Daemon *daemon)
{
    int fd = dial(daemon);

    ask(fd, "count", "");

    g_autoptr(json_t) message = hear(fd);

    close(fd);
    assert_true(json_is_integer(json_object_get(message, "result")));
    return json_get_number(message, "result");
}
