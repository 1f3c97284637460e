#include "cli/transport/launch.h"

#include "common/error.h"
#include "common/paths.h"
#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

enum { START_ATTEMPTS = 100, START_PAUSE_MICROSECONDS = 100000 };

/* A socket above descriptor 2. Were standard output closed and the socket given its number, what we
 * print would go to the daemon. */
static int new_socket(void)
{
    int fd = socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0);

    if (fd < 0 || fd > STDERR_FILENO)
        return fd;

    int moved = fcntl(fd, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);

    close(fd);
    return moved;
}

bool launch_connect(const char *socket_path, int *fd, GError **error)
{
    *fd = new_socket();
    /* The socket blocks, so a full backlog is waited out. */
    if (*fd >= 0 && paths_connect(*fd, socket_path))
        return true;

    int cause = errno;

    if (*fd >= 0)
        close(*fd);
    *fd = -1;
    return cause == ENOENT || cause == ECONNREFUSED ||
           fail(error, ERROR_DAEMON, "cannot reach the daemon at %s: %s", socket_path,
                strerror(cause));
}

bool launch_is_ours(const char *home, const char *socket_path)
{
    g_autofree char *folder = g_path_get_dirname(socket_path);
    g_autofree char *usual = g_build_filename(home, "socket", NULL);
    struct stat status;

    if (stat(socket_path, &status) == 0)
        return status.st_uid == geteuid();
    if (stat(folder, &status) == 0)
        return status.st_uid == geteuid() || status.st_mode & S_IWOTH;
    return g_str_equal(socket_path, usual) || g_str_equal(folder, home);
}

bool launch_make_home(const char *home, GError **error)
{
    return g_mkdir_with_parents(home, 0700) == 0 ||
           fail(error, ERROR_DAEMON, "cannot make the home %s: %s; set CAMPAIGN_HOME to another",
                home, strerror(errno));
}

static char *daemon_program(void)
{
    const char *chosen = paths_variable("CAMPAIGN_DAEMON");

    return chosen ? g_strdup(chosen) : paths_sibling("campaignd");
}

/* Runs the daemon's program until its first process exits. `flag` and `output` may be NULL. */
static bool run_daemon(const char *flag, char **output, GError **error)
{
    g_autofree char *program = daemon_program();
    const char *arguments[] = {program, flag, NULL};
    g_autofree char *complaint = NULL;
    g_autoptr(GError) cause = NULL;
    int status;

    if (g_spawn_sync(NULL, (char **)arguments, NULL, output ? 0 : G_SPAWN_STDOUT_TO_DEV_NULL, NULL,
                     NULL, output, &complaint, &status, &cause) &&
        g_spawn_check_wait_status(status, &cause))
        return true;

    const char *reason = complaint && *g_strstrip(complaint) ? complaint : cause->message;

    if (g_str_has_prefix(reason, "campaignd: "))
        reason += strlen("campaignd: ");
    return fail(error, ERROR_DAEMON, "%s", reason);
}

/* A new daemon exits at once if another holds the home's lock. That other may be just stopping, so
 * this tries again for a while. */
static int start_and_connect(const char *socket_path, GError **error)
{
    int fd = -1;

    for (int attempt = 0; launch_connect(socket_path, &fd, error) && fd < 0; attempt++) {
        if (attempt == START_ATTEMPTS) {
            fail(error, ERROR_DAEMON,
                 "a daemon holds this home but does not answer at %s; check CAMPAIGN_SOCKET",
                 socket_path);
            break;
        }
        if (attempt > 0)
            g_usleep(START_PAUSE_MICROSECONDS);
        if (!run_daemon(NULL, NULL, error)) {
            g_prefix_error(error, "the daemon did not start: ");
            break;
        }
    }
    return fd;
}

int launch_daemon(const char *home, const char *socket_path, GError **error)
{
    if (!launch_is_ours(home, socket_path)) {
        fail(
            error, ERROR_DAEMON,
            "no daemon answers at %s, which is not in a folder of yours; ask its owner to start it",
            socket_path);
        return -1;
    }
    if (!launch_make_home(home, error))
        return -1;

    g_autofree char *lock_path = g_build_filename(home, "start.lock", NULL);
    int lock = open(lock_path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
    int fd = -1;

    if (lock < 0 || TEMP_FAILURE_RETRY(flock(lock, LOCK_EX)) < 0)
        fail(error, ERROR_DAEMON, "cannot lock %s: %s", lock_path, strerror(errno));
    else
        fd = start_and_connect(socket_path, error);
    if (lock >= 0)
        close(lock);
    return fd;
}

json_t *launch_describe(GError **error)
{
    g_autofree char *output = NULL;

    if (!run_daemon("--describe", &output, error))
        return NULL;

    json_t *description = json_loads(output, 0, NULL);

    if (!description)
        fail(error, ERROR_DAEMON, "`campaignd --describe` printed no JSON; check the install");
    return description;
}
