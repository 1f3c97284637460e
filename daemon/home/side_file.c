#include "daemon/home/side_file.h"

#include "daemon/base/files.h"
#include "daemon/base/guard.h"

#include <errno.h>
#include <inttypes.h>
#include <unistd.h>

#define FOLDER "private"
#define SITE ".site" /* no campaign's name begins with a dot */

static char *path_of(const Home *home, const char *campaign)
{
    return g_strconcat(home_folder(home), "/" FOLDER "/", campaign, ".json", NULL);
}

/* A journal's first entry never changes, and every backup of it has the same. */
static const char *journal_stamp(Call *call)
{
    g_autoptr(Entry) first = store_entry(call_store(call), 1);
    g_autoptr(Event) event = first ? store_event(call_store(call), first->first_event) : NULL;

    return call_format(call, "%" PRId64 "-%x", first ? first->at : 0,
                       event && event->text ? g_str_hash(event->text) : 0);
}

/* The whole file, or else the beginning of a new one. */
static json_t *load(const Home *home, Call *call)
{
    g_autofree char *path = path_of(home, call->campaign->name);
    const char *stamp = journal_stamp(call);
    g_autoptr(json_t) file = NULL;
    json_error_t problem;

    if (access(path, F_OK) == 0 && !(file = json_load_file(path, 0, &problem)))
        call_fail(call, ERROR_STORAGE,
                  "%s cannot be read (%s); mend it, or remove it and lose the campaign's links "
                  "and notifications",
                  path, problem.text);
    if (json_member_is(file, "journal", stamp))
        return g_steal_pointer(&file);
    return json_pack("{ss}", "journal", stamp);
}

json_t *side_file_read(Home *home, Call *call, const char *section)
{
    g_autoptr(json_t) file = load(home, call);
    json_t *content = json_object_get(file, section);

    return json_is_array(content) ? json_incref(content) : json_array();
}

/* The new file is written under one fixed name, so a crash leaves no more than one behind. */
static bool save(const char *path, const json_t *file)
{
    g_autofree char *folder = g_path_get_dirname(path);
    g_autofree char *draft = g_strconcat(path, ".new", NULL);
    g_autofree char *text = json_dumps(file, JSON_COMPACT);

    return files_make_folder(folder) &&
           g_file_set_contents_full(draft, text, -1, G_FILE_SET_CONTENTS_DURABLE, 0600, NULL) &&
           files_rename(draft, path);
}

bool side_file_write(Home *home, Call *call, const char *section, json_t *content)
{
    g_autofree char *path = path_of(home, call->campaign->name);
    g_autoptr(json_t) file = load(home, call);
    GError *error = NULL;

    if (call_failed(call) || call->transaction.dry_run)
        return !call_failed(call);
    if (!home_claim(home, call->campaign->name, &error))
        return call_take_error(call, error, NULL);
    json_object_set(file, section, content);
    guard_begin_keeping();
    return save(path, file) ||
           call_fail(call, ERROR_STORAGE,
                     "the home's folder " FOLDER " cannot be written (%s); check the disk",
                     g_strerror(errno));
}

json_t *side_file_peek(const Home *home, const char *campaign, const char *section)
{
    g_autofree char *path = path_of(home, campaign);
    g_autoptr(json_t) file = json_load_file(path, 0, NULL);

    return json_incref(json_object_get(file, section));
}

bool side_file_rename(const Home *home, const char *campaign, const char *new_name)
{
    g_autofree char *from = path_of(home, campaign);
    g_autofree char *to = path_of(home, new_name);

    return access(from, F_OK) == 0 ? files_rename(from, to) : files_remove(to);
}

bool side_file_remove(const Home *home, const char *campaign)
{
    g_autofree char *path = path_of(home, campaign);

    return files_remove(path);
}

char *side_file_site(const Home *home)
{
    g_autoptr(json_t) url = side_file_peek(home, SITE, "url");

    return g_strdup(json_string_value(url));
}

bool side_file_set_site(const Home *home, const char *url)
{
    g_autofree char *path = path_of(home, SITE);
    g_autofree char *before = side_file_site(home);
    g_autoptr(json_t) file = json_pack("{ss}", "url", url);

    return g_strcmp0(before, url) == 0 || save(path, file);
}
