#include "daemon/base/files.h"

#include "daemon/base/linux.h"

#include <errno.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <unistd.h>

static void close_quietly(int fd)
{
    int cause = errno;

    if (fd >= 0)
        close(fd);
    errno = cause;
}

static bool sync_folder_of(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);
    int fd = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    bool synced = fd >= 0 && fsync(fd) == 0;

    close_quietly(fd);
    return synced;
}

bool files_rename(const char *from, const char *to)
{
    return rename(from, to) == 0 && sync_folder_of(to);
}

bool files_remove(const char *path)
{
    return unlink(path) == 0 ? sync_folder_of(path) : errno == ENOENT;
}

bool files_make_folder(const char *folder)
{
    g_autofree char *above = g_path_get_dirname(folder);

    return g_file_test(folder, G_FILE_TEST_IS_DIR) ||
           (g_mkdir_with_parents(folder, 0700) == 0 && sync_folder_of(folder) &&
            sync_folder_of(above));
}

bool files_copy(const char *from, const char *to)
{
    int in = open(from, O_RDONLY | O_CLOEXEC);
    int out = in < 0 ? -1 : open(to, O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0600);
    bool copied = out >= 0 && linux_copy_file(in, out) && fsync(out) == 0;

    close_quietly(in);
    close_quietly(out);
    return copied;
}

bool files_has_log(const char *database)
{
    g_autofree char *log = g_strconcat(database, "-wal", NULL);
    struct stat status;

    return stat(log, &status) == 0 && status.st_size > 0;
}

void files_remove_logs(const char *database)
{
    static const char *const suffixes[] = {"-wal", "-shm", "-journal", "-seal"};

    for (size_t i = 0; i < G_N_ELEMENTS(suffixes); i++) {
        g_autofree char *log = g_strconcat(database, suffixes[i], NULL);

        unlink(log);
    }
}

bool files_remove_database(const char *database)
{
    bool removed = unlink(database) == 0;

    if (!removed && errno != ENOENT)
        return false;
    files_remove_logs(database);
    return !removed || sync_folder_of(database);
}

char *files_stamp_of(const struct stat *status)
{
    return g_strdup_printf("%ju %jd %jd.%ld", (uintmax_t)status->st_ino, (intmax_t)status->st_size,
                           (intmax_t)status->st_mtim.tv_sec, status->st_mtim.tv_nsec);
}

char *files_stamp(const char *path)
{
    struct stat status = {0};

    return stat(path, &status) == 0 ? files_stamp_of(&status) : g_strdup("");
}
