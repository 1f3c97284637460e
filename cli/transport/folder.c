#include "cli/transport/folder.h"

#include "common/error.h"
#include "common/folder.h"
#include "common/limits.h"
#include <errno.h>
#include <string.h>
#include <sys/stat.h>

typedef struct {
    const char *root;
    const char *name;
    GString *packed;
    GQueue folders; /* still to be read, relative to the root */
    int count;
} Packer;

static bool is_markdown(const char *path)
{
    const char *ending = strrchr(path, '.');

    return ending && g_ascii_strcasecmp(ending, ".md") == 0;
}

static bool fail_to_read(const Packer *packer, const char *path, const char *cause, GError **error)
{
    g_autofree char *whole = g_build_filename(packer->name, path, NULL);
    g_autofree char *shown = g_utf8_make_valid(whole, -1);

    return fail(error, ERROR_FILE, "cannot read %s: %s", shown, cause);
}

static bool pack_entry(Packer *packer, const char *path, GError **error)
{
    g_autofree char *located = g_build_filename(packer->root, path, NULL);
    g_autofree char *bytes = NULL;
    struct stat status;
    gsize size;

    if (lstat(located, &status) != 0)
        return fail_to_read(packer, path, strerror(errno), error);
    if (S_ISDIR(status.st_mode))
        g_queue_push_tail(&packer->folders, g_strdup(path));
    if (!S_ISREG(status.st_mode) || !is_markdown(path))
        return true;
    if (++packer->count > LIMIT_VAULT_NOTES)
        return fail(error, ERROR_LIMIT, FOLDER_TOO_MANY, packer->name);
    if ((int64_t)packer->packed->len + status.st_size > LIMIT_VAULT_BYTES)
        return fail(error, ERROR_LIMIT, FOLDER_TOO_LARGE, packer->name);
    if (!g_file_get_contents(located, &bytes, &size, NULL))
        return fail_to_read(packer, path, strerror(errno), error);

    g_autofree char *sent = g_strdelimit(g_utf8_make_valid(path, -1), "\n", ' ');

    g_string_append_printf(packer->packed, "%zu %s\n", size, sent);
    g_string_append_len(packer->packed, bytes, (gssize)size);
    return true;
}

static int compare_paths(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

/* In order, so that the same folder is always the same bytes. */
static bool pack_folder(Packer *packer, const char *path, GError **error)
{
    g_autofree char *located = g_build_filename(packer->root, path, NULL);
    g_autoptr(GDir) folder = g_dir_open(located, 0, NULL);

    if (!folder)
        return fail_to_read(packer, path, strerror(errno), error);
    g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);

    for (const char *name; (name = g_dir_read_name(folder));)
        if (*name != '.')
            g_ptr_array_add(paths, g_build_filename(path, name, NULL));
    g_ptr_array_sort(paths, compare_paths);
    for (guint i = 0; i < paths->len; i++)
        if (!pack_entry(packer, paths->pdata[i], error))
            return false;
    return true;
}

GString *folder_pack(const char *path, const char *name, GError **error)
{
    g_autoptr(GString) packed = g_string_new(FOLDER_MAGIC);
    Packer packer = {path, name, packed, G_QUEUE_INIT, 0};
    bool sound = pack_folder(&packer, "", error);

    while (!g_queue_is_empty(&packer.folders)) {
        g_autofree char *next = g_queue_pop_head(&packer.folders);

        sound = sound && pack_folder(&packer, next, error);
    }
    return sound ? g_steal_pointer(&packed) : NULL;
}
