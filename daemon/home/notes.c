#include "daemon/home/notes.h"

#include <sys/stat.h>
#include <unistd.h>

#define FOLDER ".notes"

static char *path_of(const char *home, const char *campaign, Note note)
{
    static const char *const suffixes[] = {[NOTE_DAMAGED] = ".damaged",
                                           [NOTE_GOOD_BACKUP] = ".good-backup",
                                           [NOTE_BACKUP_FAILED] = ".backup-failed",
                                           [NOTE_REPLACED] = ".replaced"};

    return g_strconcat(home, "/" FOLDER "/", campaign, suffixes[note], NULL);
}

void notes_put(const char *home, const char *campaign, Note note, const char *text)
{
    g_autofree char *folder = g_build_filename(home, FOLDER, NULL);
    g_autofree char *path = path_of(home, campaign, note);

    mkdir(folder, S_IRWXU);
    g_file_set_contents_full(path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, 0600, NULL);
}

char *notes_get(const char *home, const char *campaign, Note note)
{
    g_autofree char *path = path_of(home, campaign, note);
    g_autofree char *text = NULL;

    /* Writes ask for notes that are hardly ever there, and GLib words each failure in full. */
    if (access(path, F_OK) != 0 || !g_file_get_contents(path, &text, NULL, NULL))
        return NULL;
    return g_utf8_make_valid(text, -1);
}

void notes_drop(const char *home, const char *campaign, Note note)
{
    g_autofree char *path = path_of(home, campaign, note);

    unlink(path);
}

void notes_clear(const char *home)
{
    g_autofree char *folder = g_build_filename(home, FOLDER, NULL);
    g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);

    for (const char *file; dir && (file = g_dir_read_name(dir));) {
        g_autofree char *path = g_build_filename(folder, file, NULL);

        unlink(path);
    }
    rmdir(folder);
}
