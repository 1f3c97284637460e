#include "daemon/store/seal.h"

#include "daemon/base/files.h"

#include <fcntl.h>
#include <stdint.h>
#include <unistd.h>

enum { SAMPLE_BYTES = 64 << 10 };

struct Seal {
    sqlite3_io_methods methods; /* it comes first, so that a file's pMethods leads to its Seal */
    const sqlite3_io_methods *real;
    sqlite3_file *file;

    char *path;
    char *seal_path;
    int fd; /* closing it drops SQLite's locks on the file, so it outlives SQLite's own */
    struct stat known; /* the file as our last write left it */
    bool is_written;   /* the seal is on the disk */
    bool is_overwritten;
};

/* ---- The seal's two lines: the file's stamp, and a digest of its content ---- */

static guint hash_sample(int fd, off_t offset)
{
    char *sample = g_malloc(SAMPLE_BYTES);
    ssize_t length = pread(fd, sample, SAMPLE_BYTES, MAX(offset, 0));
    g_autoptr(GBytes) bytes = g_bytes_new_take(sample, MAX(length, 0));

    return g_bytes_hash(bytes);
}

/* The start has the header and every table's root, and the end has the newest entries. */
static char *digest_of(int fd)
{
    off_t size = lseek(fd, 0, SEEK_END);

    return g_strdup_printf("%jd %08x %08x", (intmax_t)size, hash_sample(fd, 0),
                           hash_sample(fd, size - SAMPLE_BYTES));
}

/* It is not synced, and a failure is let pass: without a seal the log is merely trusted. */
static void write_seal(Seal *seal)
{
    /* A checkpoint that ended early has not synced the file, so a power cut could change it. */
    if (files_has_log(seal->path) && seal->real->xSync(seal->file, SQLITE_SYNC_NORMAL) != SQLITE_OK)
        return;

    g_autofree char *stamp = files_stamp_of(&seal->known);
    g_autofree char *digest = digest_of(seal->fd);
    g_autofree char *text = g_strdup_printf("%s\n%s\n", stamp, digest);

    g_file_set_contents_full(seal->seal_path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL);
    seal->is_written = true;
}

/* Its lines, or NULL if there is no whole seal. */
static GStrv read_seal(const char *path)
{
    g_autofree char *seal_path = g_strconcat(path, "-seal", NULL);
    g_autofree char *text = NULL;
    g_auto(GStrv) lines =
        g_file_get_contents(seal_path, &text, NULL, NULL) ? g_strsplit(text, "\n", -1) : NULL;

    return lines && g_strv_length(lines) == 3 ? g_steal_pointer(&lines) : NULL;
}

bool seal_stamp_differs(const char *path)
{
    g_auto(GStrv) lines = read_seal(path);
    g_autofree char *stamp = lines ? files_stamp(path) : NULL;

    return lines && !g_str_equal(lines[0], stamp);
}

SealVerdict seal_compare_content(const char *path)
{
    g_auto(GStrv) lines = read_seal(path);
    int fd = lines ? open(path, O_RDONLY | O_CLOEXEC) : -1;

    if (fd < 0)
        return SEAL_UNKNOWN;

    g_autofree char *digest = digest_of(fd);

    close(fd);
    return g_str_equal(lines[1], digest) ? SEAL_MATCHES : SEAL_DIFFERS;
}

/* ---- Watching the open file ---- */

bool seal_is_overwritten(Seal *seal)
{
    const struct stat *known = &seal->known;
    struct stat now;

    if (!seal->is_overwritten && fstat(seal->fd, &now) == 0)
        seal->is_overwritten = now.st_size != known->st_size ||
                               now.st_mtim.tv_sec != known->st_mtim.tv_sec ||
                               now.st_mtim.tv_nsec != known->st_mtim.tv_nsec;
    return seal->is_overwritten;
}

bool seal_is_displaced(const Seal *seal)
{
    struct stat found;

    return stat(seal->path, &found) != 0 || found.st_ino != seal->known.st_ino;
}

/* A displaced file is written without breaking the seal, which must keep its log from the file
 * that has taken its place. */
static bool may_write(Seal *seal)
{
    if (seal_is_overwritten(seal))
        return false;
    if (seal->is_written && !seal_is_displaced(seal))
        seal->is_written = !files_remove(seal->seal_path);
    return !seal->is_written || seal_is_displaced(seal);
}

/* Notes what the file looks like after our own write. Whoever copies over it empties it first, so
 * a size below `least_size` shows that somebody did so meanwhile. */
static void note_write(Seal *seal, off_t least_size)
{
    fstat(seal->fd, &seal->known);
    seal->is_overwritten = seal->known.st_size < least_size;
}

static int write_checked(sqlite3_file *file, const void *bytes, int length, sqlite3_int64 offset)
{
    Seal *seal = (Seal *)file->pMethods;

    if (!may_write(seal))
        return SQLITE_IOERR_WRITE;

    int code = seal->real->xWrite(file, bytes, length, offset);

    note_write(seal, seal->known.st_size);
    return code;
}

static int truncate_checked(sqlite3_file *file, sqlite3_int64 size)
{
    Seal *seal = (Seal *)file->pMethods;

    if (!may_write(seal))
        return SQLITE_IOERR_TRUNCATE;

    int code = seal->real->xTruncate(file, size);

    note_write(seal, MIN(seal->known.st_size, size));
    return code;
}

Seal *seal_new(sqlite3 *db, const char *path)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    sqlite3_file *file = NULL;

    if (fd < 0)
        return NULL;

    Seal *seal = g_new0(Seal, 1);

    sqlite3_file_control(db, "main", SQLITE_FCNTL_FILE_POINTER, &file);
    seal->file = file;
    seal->real = file->pMethods;
    seal->methods = *file->pMethods;
    seal->methods.xWrite = write_checked;
    seal->methods.xTruncate = truncate_checked;
    file->pMethods = &seal->methods;

    seal->path = g_strdup(path);
    seal->seal_path = g_strconcat(path, "-seal", NULL);
    seal->fd = fd;
    fstat(fd, &seal->known);
    unlink(seal->seal_path);
    write_seal(seal);
    return seal;
}

void seal_renew(Seal *seal)
{
    if (!seal->is_written && !seal_is_overwritten(seal) && !seal_is_displaced(seal))
        write_seal(seal);
}

void seal_free(Seal *seal)
{
    if (!files_has_log(seal->path))
        unlink(seal->seal_path);
    close(seal->fd);
    g_free(seal->path);
    g_free(seal->seal_path);
    g_free(seal);
}
