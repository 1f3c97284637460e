#include "cli/transport/site.h"

#include "common/error.h"
#include <errno.h>
#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#define MANIFEST ".campaign-report"
#define DRAFT_PREFIX MANIFEST ".draft-"
#define FOLDER_FLAGS (O_RDONLY | O_DIRECTORY | O_CLOEXEC)

struct Site {
    char *directory;
    int fd; /* -1 in a dry run on a folder that is missing */
    bool dry_run;
    bool made;      /* the folder was missing */
    json_t *owned;  /* the manifest's paths, as keys */
    json_t *drafts; /* each path's draft, by name */
};

static bool fail_at(const Site *site, const char *path, GError **error)
{
    return fail(error, ERROR_FILE, "cannot write %s/%s: %s", site->directory, path,
                strerror(errno));
}

static bool fail_foreign(const Site *site, const char *path, GError **error)
{
    return fail(error, ERROR_FILE,
                "%s/%s would replace or pass through something that an earlier report did not "
                "write; move that away, or choose another folder",
                site->directory, path);
}

static bool stays_inside(const char *path)
{
    g_auto(GStrv) parts = g_strsplit(path, "/", -1);
    const char *const *all = (const char *const *)parts;

    return *path && !strchr(path, '\n') && !g_str_has_prefix(path, MANIFEST) &&
           !g_strv_contains(all, "") && !g_strv_contains(all, ".") && !g_strv_contains(all, "..");
}

static const char *last_part(const char *path)
{
    const char *slash = strrchr(path, '/');

    return slash ? slash + 1 : path;
}

static void close_keeping_errno(int fd)
{
    int cause = errno;

    if (fd >= 0)
        close(fd);
    errno = cause;
}

/* Opens the folder that holds `path`, following no link. -1 with errno set on failure. */
static int open_parent(const Site *site, const char *path, bool make)
{
    g_auto(GStrv) parts = g_strsplit(path, "/", -1);
    int fd = openat(site->fd, ".", FOLDER_FLAGS);

    for (char **part = parts; fd >= 0 && part[1]; part++) {
        int parent = fd;
        bool there = !make || mkdirat(parent, *part, 0777) == 0 || errno == EEXIST;

        fd = there ? openat(parent, *part, FOLDER_FLAGS | O_NOFOLLOW) : -1;
        close_keeping_errno(parent);
    }
    return fd;
}

/* The type of what is at `path`, such as S_IFREG; 0 for nothing, and S_IFMT if the way is barred.
 */
static mode_t type_at(const Site *site, const char *path)
{
    if (site->fd < 0)
        return 0;

    int parent = open_parent(site, path, false);
    struct stat status;
    bool found = parent >= 0 && fstatat(parent, last_part(path), &status, AT_SYMLINK_NOFOLLOW) == 0;

    close_keeping_errno(parent);
    if (found)
        return status.st_mode & S_IFMT;
    return errno == ENOENT ? 0 : S_IFMT;
}

static bool read_manifest(Site *site, GError **error)
{
    g_autofree char *path = g_build_filename(site->directory, MANIFEST, NULL);
    g_autofree char *text = NULL;
    mode_t type = type_at(site, MANIFEST);

    if (type == 0)
        return true;
    if (type != S_IFREG || !g_file_get_contents(path, &text, NULL, NULL))
        return fail(error, ERROR_FILE, "cannot read %s; choose another folder", path);

    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);

    for (char **line = lines; *line; line++) {
        if (stays_inside(*line))
            json_put_flag(site->owned, *line, true);
    }
    return true;
}

/* Removes this run's drafts, and any that an interrupted one left. */
static void remove_drafts(const Site *site)
{
    g_autoptr(GDir) folder = site->dry_run ? NULL : g_dir_open(site->directory, 0, NULL);

    for (const char *name; folder && (name = g_dir_read_name(folder));) {
        if (g_str_has_prefix(name, DRAFT_PREFIX))
            unlinkat(site->fd, name, 0);
    }
}

static bool open_folder(Site *site, GError **error)
{
    site->fd = open(site->directory, FOLDER_FLAGS);
    if (site->fd < 0 && errno == ENOENT) {
        if (site->dry_run)
            return true;
        site->made = g_mkdir_with_parents(site->directory, 0777) == 0;
        if (site->made)
            site->fd = open(site->directory, FOLDER_FLAGS);
    }
    if (site->fd < 0)
        return fail(error, ERROR_FILE, "cannot use the folder %s: %s", site->directory,
                    strerror(errno));
    /* Some network filesystems lock no folders, and a report is still wanted there. */
    flock(site->fd, LOCK_EX);
    remove_drafts(site);
    return true;
}

Site *site_open(const char *directory, bool dry_run, GError **error)
{
    Site *site = g_new(Site, 1);

    *site = (Site){g_strdup(directory), -1, dry_run, false, json_object(), json_object()};
    if (open_folder(site, error) && read_manifest(site, error))
        return site;
    site_free(site);
    return NULL;
}

void site_free(Site *site)
{
    if (site->fd >= 0) {
        remove_drafts(site);
        close(site->fd);
    }
    /* rmdir() fails on a folder that holds files, so one that was committed stays. */
    if (site->made)
        rmdir(site->directory);
    json_decref(site->owned);
    json_decref(site->drafts);
    g_free(site->directory);
    g_free(site);
}

static bool append_to_draft(const Site *site, const char *draft, const char *text)
{
    int fd = openat(site->fd, draft, O_WRONLY | O_CREAT | O_APPEND | O_NOFOLLOW | O_CLOEXEC, 0666);
    FILE *file = fd < 0 ? NULL : fdopen(fd, "a");

    if (!file) {
        close_keeping_errno(fd);
        return false;
    }

    bool written = fputs(text, file) >= 0;

    return fclose(file) == 0 && written;
}

static bool claim(Site *site, const char *path, GError **error)
{
    if (!stays_inside(path))
        return fail(error, ERROR_DAEMON, "the daemon named a file outside the report: %s", path);

    mode_t type = type_at(site, path);

    if (type != 0 && !(type == S_IFREG && json_object_get(site->owned, path)))
        return fail_foreign(site, path, error);
    json_object_set_new(site->drafts, path,
                        json_sprintf(DRAFT_PREFIX "%zu", json_object_size(site->drafts)));
    return true;
}

bool site_append(Site *site, const char *path, const char *text, GError **error)
{
    if (!json_object_get(site->drafts, path) && !claim(site, path, error))
        return false;
    return site->dry_run || append_to_draft(site, json_get_text(site->drafts, path), text) ||
           fail_at(site, path, error);
}

json_t *site_paths(const Site *site)
{
    json_t *paths = json_array();
    const char *path;
    json_t *draft;

    json_object_foreach (site->drafts, path, draft)
        json_array_append_new(paths, json_string(path));
    return paths;
}

static bool put_in_place(const Site *site, const char *draft, const char *path, GError **error)
{
    int parent = open_parent(site, path, true);
    bool moved = parent >= 0 && renameat(site->fd, draft, parent, last_part(path)) == 0;

    close_keeping_errno(parent);
    return moved || fail_at(site, path, error);
}

/* Lists the keys of `paths`. */
static bool write_manifest(const Site *site, json_t *paths, GError **error)
{
    g_autoptr(GString) text = g_string_new(NULL);
    const char *path;
    json_t *unused;

    json_object_foreach (paths, path, unused)
        g_string_append_printf(text, "%s\n", path);
    if (!append_to_draft(site, DRAFT_PREFIX "manifest", text->str))
        return fail_at(site, MANIFEST, error);
    return put_in_place(site, DRAFT_PREFIX "manifest", MANIFEST, error);
}

/* A page that is gone may hold what is now secret, so failing to remove it is an error. */
static bool remove_stale(const Site *site, const char *path, GError **error)
{
    if (json_object_get(site->drafts, path) || type_at(site, path) != S_IFREG)
        return true;

    int parent = open_parent(site, path, false);
    bool removed = parent >= 0 && unlinkat(parent, last_part(path), 0) == 0;

    close_keeping_errno(parent);
    return removed || fail_at(site, path, error);
}

bool site_commit(Site *site, GError **error)
{
    const char *path;
    json_t *draft;

    if (site->dry_run)
        return true;
    /* Old and new are both listed first, so that an interruption leaves no file of ours unlisted.
     */
    json_object_update(site->owned, site->drafts);
    if (!write_manifest(site, site->owned, error))
        return false;
    json_object_foreach (site->drafts, path, draft) {
        if (!put_in_place(site, json_string_value(draft), path, error))
            return false;
    }
    json_object_foreach (site->owned, path, draft) {
        if (!remove_stale(site, path, error))
            return false;
    }
    return write_manifest(site, site->drafts, error);
}
