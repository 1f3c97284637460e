#include "daemon/base/files.h"

#include <sqlite3.h>
#include <sys/stat.h>

#include "tests/unit/checks.h"
#include "tests/unit/disk.h"

typedef struct {
    int64_t offset;
    GBytes *bytes; /* NULL for a truncation */
} Write;

/* What the disk holds of one file. It goes by inode, and so follows a rename. */
typedef struct {
    GByteArray *synced;
    GArray *unsynced; /* of Write */
} Image;

/* This follows the default VFS's own file, whose methods it replaces. */
typedef struct {
    sqlite3_io_methods methods;
    const sqlite3_io_methods *real;
    Image *image;
} Shim;

static sqlite3_vfs *real_vfs;
static GHashTable *images;
static DiskWatcher *watcher;
static void *watcher_data;

static void write_clear(void *write)
{
    g_bytes_unref(((Write *)write)->bytes);
}

static void resize(GByteArray *content, size_t size)
{
    size_t old = content->len;

    g_byte_array_set_size(content, (guint)size);
    if (size > old)
        memset(content->data + old, 0, size - old);
}

/* Applies that many halves of a write. */
static void apply(GByteArray *content, const Write *write, int halves)
{
    size_t length = write->bytes ? g_bytes_get_size(write->bytes) * (size_t)halves / 2 : 0;

    if (!write->bytes && halves > 0)
        resize(content, (size_t)write->offset);
    if (length == 0)
        return;
    resize(content, MAX(content->len, (size_t)write->offset + length));
    memcpy(content->data + write->offset, g_bytes_get_data(write->bytes, NULL), length);
}

static const Shim *shim_of(const sqlite3_file *file)
{
    return (const Shim *)((const char *)file + real_vfs->szOsFile);
}

static int step(void)
{
    return watcher ? watcher(watcher_data) : SQLITE_OK;
}

static int write_file(sqlite3_file *file, const void *bytes, int length, sqlite3_int64 offset)
{
    int code = step();

    if (code != SQLITE_OK)
        return code;
    Write write = {offset, g_bytes_new(bytes, (size_t)length)};

    g_array_append_val(shim_of(file)->image->unsynced, write);
    return shim_of(file)->real->xWrite(file, bytes, length, offset);
}

static int truncate_file(sqlite3_file *file, sqlite3_int64 size)
{
    Write write = {size, NULL};
    int code = step();

    if (code != SQLITE_OK)
        return code;
    g_array_append_val(shim_of(file)->image->unsynced, write);
    return shim_of(file)->real->xTruncate(file, size);
}

/* The real disk need not sync, since only the images are ever asked what is durable. */
static int sync_file(sqlite3_file *file, int flags G_GNUC_UNUSED)
{
    Image *image = shim_of(file)->image;
    int code = step();

    if (code != SQLITE_OK)
        return code;
    for (guint i = 0; i < image->unsynced->len; i++)
        apply(image->synced, &g_array_index(image->unsynced, Write, i), 2);
    g_array_set_size(image->unsynced, 0);
    return SQLITE_OK;
}

static void *inode_of(const char *path)
{
    struct stat status;

    assert_int_equal(stat(path, &status), 0);
    return GSIZE_TO_POINTER(status.st_ino);
}

/* An image of a file that is empty and durably so, whatever had its inode before. */
static Image *blank_image(const char *path)
{
    Image *image = g_hash_table_lookup(images, inode_of(path));

    if (!image) {
        image = g_new(Image, 1);
        *image = (Image){g_byte_array_new(), g_array_new(false, false, sizeof(Write))};
        g_array_set_clear_func(image->unsynced, write_clear);
        g_hash_table_insert(images, inode_of(path), image);
    }
    g_byte_array_set_size(image->synced, 0);
    g_array_set_size(image->unsynced, 0);
    return image;
}

static int open_file(sqlite3_vfs *vfs G_GNUC_UNUSED, const char *path, sqlite3_file *file,
                     int flags, int *flags_out)
{
    bool existed = path && g_file_test(path, G_FILE_TEST_EXISTS);
    int code = real_vfs->xOpen(real_vfs, path, file, flags, flags_out);

    if (code != SQLITE_OK || !path || (flags & SQLITE_OPEN_DELETEONCLOSE))
        return code;
    Shim *shim = (Shim *)((char *)file + real_vfs->szOsFile);

    *shim = (Shim){*file->pMethods, file->pMethods,
                   existed ? g_hash_table_lookup(images, inode_of(path)) : blank_image(path)};
    assert_non_null(shim->image);
    shim->methods.xWrite = write_file;
    shim->methods.xTruncate = truncate_file;
    shim->methods.xSync = sync_file;
    file->pMethods = &shim->methods;
    return SQLITE_OK;
}

void disk_install(void)
{
    static sqlite3_vfs vfs;

    images = g_hash_table_new(NULL, NULL);
    real_vfs = sqlite3_vfs_find(NULL);
    vfs = *real_vfs;
    vfs.zName = "faulty";
    vfs.szOsFile += (int)sizeof(Shim);
    vfs.xOpen = open_file;
    assert_int_equal(sqlite3_vfs_register(&vfs, true), SQLITE_OK);
}

void disk_watch(DiskWatcher *new_watcher, void *data)
{
    watcher = new_watcher;
    watcher_data = data;
}

static void crash_copy_file(const char *from, const char *to, Unsynced unsynced, GRand *rand)
{
    const Image *image = g_hash_table_lookup(images, inode_of(from));
    g_autoptr(GByteArray) content = g_byte_array_new();

    assert_non_null(image);
    g_byte_array_append(content, image->synced->data, image->synced->len);
    for (guint i = 0; unsynced != UNSYNCED_LOST && i < image->unsynced->len; i++)
        apply(content, &g_array_index(image->unsynced, Write, i),
              unsynced == UNSYNCED_KEPT ? 2 : g_rand_int_range(rand, 0, 3));
    assert_true(g_file_set_contents_full(to, (const char *)content->data, content->len,
                                         G_FILE_SET_CONTENTS_NONE, 0600, NULL));
    g_byte_array_append(blank_image(to)->synced, content->data, content->len);
}

/* NOLINTNEXTLINE(misc-no-recursion): a home is three folders deep */
void disk_crash_copy(const char *from, const char *to, Unsynced unsynced, GRand *rand)
{
    g_autoptr(GDir) dir = g_dir_open(from, 0, NULL);

    assert_int_equal(g_mkdir_with_parents(to, 0700), 0);
    for (const char *name; (name = g_dir_read_name(dir));) {
        g_autofree char *source = g_build_filename(from, name, NULL);
        g_autofree char *copy = g_build_filename(to, name, NULL);

        if (g_file_test(source, G_FILE_TEST_IS_DIR))
            disk_crash_copy(source, copy, unsynced, rand);
        else if (g_str_has_suffix(name, "-seal") || strstr(from, "/.notes"))
            assert_true(files_copy(source, copy));
        else if (!g_str_has_suffix(name, "-shm"))
            crash_copy_file(source, copy, unsynced, rand);
    }
}
