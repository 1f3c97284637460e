#include "common/paths.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/auxv.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

const char *paths_variable(const char *name)
{
    const char *value = g_getenv(name);

    return value && *value ? value : NULL;
}

char *paths_absolute(const char *path)
{
    if (g_path_is_absolute(path))
        return g_strdup(path);

    g_autofree char *here = g_get_current_dir();

    return g_build_filename(here, path, NULL);
}

char *paths_home(void)
{
    const char *home = paths_variable("CAMPAIGN_HOME");
    const char *data = paths_variable("XDG_DATA_HOME");

    if (home)
        return paths_absolute(home);
    /* The XDG specification has a relative path ignored. */
    if (data && g_path_is_absolute(data))
        return g_build_filename(data, "campaignd", NULL);

    g_autofree char *usual = g_build_filename(g_get_home_dir(), ".local/share/campaignd", NULL);

    return paths_absolute(usual);
}

char *paths_socket(const char *home)
{
    const char *path = paths_variable("CAMPAIGN_SOCKET");

    return path ? paths_absolute(path) : g_build_filename(home, "socket", NULL);
}

/* This program's own file, with every link resolved; NULL where /proc is missing. */
static char *paths_program(void)
{
    return g_file_read_link("/proc/self/exe", NULL);
}

char *paths_program_as_started(void)
{
    /* This is the path that was given to execve(). argv[0] may be a bare name, or anything. */
    return paths_absolute((const char *)getauxval(AT_EXECFN)); // NOLINT(performance-no-int-to-ptr)
}

char *paths_installed(const char *relative_to_prefix, const char *compiled)
{
    g_autofree char *program = paths_program();

    if (!program)
        return g_strdup(compiled);

    g_autofree char *folder = g_path_get_dirname(program);
    g_autofree char *prefix = g_path_get_dirname(folder);
    g_autofree char *path = g_build_filename(prefix, relative_to_prefix, NULL);

    return g_strdup(g_file_test(path, G_FILE_TEST_EXISTS) ? path : compiled);
}

char *paths_sibling(const char *name)
{
    g_autofree char *self = paths_program();
    g_autofree char *folder = self ? g_path_get_dirname(self) : g_strdup(BINDIR);
    g_autofree char *beside = g_build_filename(folder, name, NULL);

    return access(beside, X_OK) == 0 ? g_steal_pointer(&beside)
                                     : g_build_filename(BINDIR, name, NULL);
}

static bool attach(int fd, const char *path, bool binding)
{
    struct sockaddr_un address = {.sun_family = AF_UNIX};
    const struct sockaddr *any = (const struct sockaddr *)&address;

    if (g_strlcpy(address.sun_path, path, sizeof address.sun_path) >= sizeof address.sun_path) {
        errno = ENAMETOOLONG;
        return false;
    }
    return (binding ? bind(fd, any, sizeof address) : connect(fd, any, sizeof address)) == 0;
}

/* A descriptor gives the folder a short name, without a change of working directory. */
static bool attach_through_folder(int fd, const char *path, bool binding)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *name = g_path_get_basename(path);
    int folder_fd = open(folder, O_PATH | O_DIRECTORY | O_CLOEXEC);

    if (folder_fd < 0)
        return false;

    g_autofree char *short_path = g_strdup_printf("/proc/self/fd/%d/%s", folder_fd, name);
    bool attached = attach(fd, short_path, binding);
    int cause = errno;

    close(folder_fd);
    errno = cause;
    return attached;
}

static bool attach_any_length(int fd, const char *path, bool binding)
{
    return attach(fd, path, binding) ||
           (errno == ENAMETOOLONG && attach_through_folder(fd, path, binding));
}

bool paths_bind(int fd, const char *path)
{
    return attach_any_length(fd, path, true);
}

bool paths_connect(int fd, const char *path)
{
    return attach_any_length(fd, path, false);
}
