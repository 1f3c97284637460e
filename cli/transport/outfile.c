#include "cli/transport/outfile.h"

#include "cli/transport/signals.h"
#include "common/error.h"
#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

static FILE *open_draft(Outfile *file, mode_t mode)
{
    g_autofree char *folder = g_path_get_dirname(file->path);
    g_autofree char *draft = g_build_filename(folder, ".campaign-XXXXXX", NULL);
    int fd = g_mkstemp_full(draft, O_WRONLY | O_CLOEXEC, (int)mode);

    if (fd < 0)
        return NULL;
    file->draft = g_steal_pointer(&draft);
    signals_remove_on_exit(file->draft);
    return fdopen(fd, "w");
}

bool outfile_check_vacant(const char *path, GError **error)
{
    struct stat status;

    if (stat(path, &status) < 0 || !S_ISREG(status.st_mode) || status.st_size == 0)
        return true;
    return fail(error, ERROR_FILE,
                "%s exists already; name another file, or replace it with --force", path);
}

Outfile *outfile_open(const char *path, GError **error)
{
    Outfile *file = g_new0(Outfile, 1);
    struct stat status;

    if (stat(path, &status) < 0) {
        file->path = g_strdup(path);
        file->stream = *path ? open_draft(file, 0666) : NULL;
    } else if (!S_ISREG(status.st_mode)) {
        file->stream = fopen(path, "we");
    } else if (access(path, W_OK) == 0) {
        file->path = realpath(path, NULL);
        file->stream = file->path ? open_draft(file, status.st_mode & 0777) : NULL;
        /* The umask has taken bits away. Some filesystems, such as FAT, cannot put them back. */
        if (file->stream)
            fchmod(fileno(file->stream), status.st_mode & 0777);
    }
    if (file->stream)
        return file;
    fail(error, ERROR_FILE, "cannot write %s: %s", path, strerror(errno));
    outfile_free(file);
    return NULL;
}

static void forget_draft(Outfile *file)
{
    signals_remove_on_exit(NULL);
    g_clear_pointer(&file->draft, g_free);
}

bool outfile_commit(Outfile *file, GError **error)
{
    if (fflush(file->stream) != 0 || ferror(file->stream) ||
        (file->draft && (fsync(fileno(file->stream)) < 0 || rename(file->draft, file->path) < 0)))
        return fail(error, ERROR_STORAGE, "cannot write %s: %s",
                    file->path ? file->path : "the output", strerror(errno));
    forget_draft(file);
    return true;
}

void outfile_free(Outfile *file)
{
    if (file->stream)
        fclose(file->stream);
    if (file->draft)
        unlink(file->draft);
    forget_draft(file);
    g_free(file->path);
    g_free(file);
}
