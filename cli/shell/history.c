#include "cli/shell/history.h"

#include "cli/transport/launch.h"
#include "common/limits.h"
#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

enum { PRIVATE = 0600 };

static void rewrite(const char *path, const GPtrArray *lines)
{
    g_autoptr(GString) text = g_string_new(NULL);

    for (guint i = 0; i < lines->len; i++)
        g_string_append_printf(text, "%s\n", (const char *)lines->pdata[i]);
    g_file_set_contents_full(path, text->str, -1, G_FILE_SET_CONTENTS_CONSISTENT, PRIVATE, NULL);
}

GPtrArray *history_load(const char *home)
{
    g_autofree char *path = g_build_filename(home, "history", NULL);
    g_autofree char *text = NULL;
    GPtrArray *kept = g_ptr_array_new_with_free_func(g_free);

    if (!g_file_get_contents(path, &text, NULL, NULL))
        return kept;

    g_auto(GStrv) lines = g_strsplit(g_strchomp(text), "\n", -1);
    guint count = g_strv_length(lines);

    for (guint i = count - MIN(count, LIMIT_HISTORY_LINES); i < count; i++)
        g_ptr_array_add(kept, g_utf8_make_valid(lines[i], -1));
    if (count > LIMIT_HISTORY_LINES)
        rewrite(path, kept);
    return kept;
}

bool history_append(const char *home, const char *line, GError **error)
{
    g_autofree char *path = g_build_filename(home, "history", NULL);
    g_autofree char *text = g_strconcat(line, "\n", NULL);

    if (!launch_make_home(home, error))
        return false;

    int fd = open(path, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, PRIVATE);
    bool written = fd >= 0 && fchmod(fd, PRIVATE) == 0 &&
                   write(fd, text, strlen(text)) == (ssize_t)strlen(text);

    if (!written)
        fail(error, ERROR_STORAGE, "cannot keep the history in %s: %s", path, strerror(errno));
    if (fd >= 0)
        close(fd);
    return written;
}
