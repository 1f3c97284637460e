/*
 * A bookmark is {place, told: [...], floor, since}. The first three hold marks, each {entry,
 * digest}. `floor` is the newest mark from before any in `told`, and `since` the real time when it
 * was that.
 */
#include "daemon/present/news/bookmark.h"

#include "common/limits.h"
#include "daemon/engine/journal/story.h"

enum { DIGEST_CHARS = 12 };

/* The time and the command are not enough: a script may restore and write within one second. */
static json_t *mark_of(Call *call, int64_t id)
{
    g_autoptr(Entry) entry = store_entry(call_store(call), id);
    g_autoptr(Event) first = entry ? event_find(call, entry->first_event) : NULL;
    g_autofree char *facts =
        first ? g_strdup_printf("%" G_GINT64_FORMAT " %" G_GINT64_FORMAT " %s %s", entry->at,
                                entry->last_event, entry->command, first->text)
              : g_strdup("");
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA256, facts, -1);

    return json_pack("{sI ss#}", "entry", (json_int_t)id, "digest", digest, DIGEST_CHARS);
}

static int64_t mark_entry(const json_t *mark)
{
    return json_get_number(mark, "entry");
}

static bool mark_holds(Call *call, const json_t *mark)
{
    g_autoptr(json_t) today = mark_of(call, mark_entry(mark));

    return json_equal(today, mark);
}

/* 0 if there is no such entry. */
static int64_t written_at(Call *call, int64_t id)
{
    g_autoptr(Entry) entry = store_entry(call_store(call), id);

    return entry ? entry->at : 0;
}

json_t *bookmark_new(Call *call)
{
    int64_t last = store_last_entry(call_store(call));

    return json_pack("{so so s[] sI}", "place", mark_of(call, last), "floor", mark_of(call, last),
                     "told", "since", (json_int_t)(g_get_real_time() / G_USEC_PER_SEC));
}

int64_t bookmark_entry(const json_t *bookmark)
{
    return mark_entry(json_object_get(bookmark, "place"));
}

bool bookmark_is_at_end(Call *call, const json_t *bookmark)
{
    return bookmark_entry(bookmark) == store_last_entry(call_store(call)) &&
           mark_holds(call, json_object_get(bookmark, "place"));
}

void bookmark_move(Call *call, json_t *bookmark, int64_t entry)
{
    json_object_set_new(bookmark, "place", mark_of(call, entry));
}

/* The journal has gone back past every mark, so only the time tells what was written afterwards. */
static void lower_floor(Call *call, json_t *bookmark)
{
    int64_t since = json_get_number(bookmark, "since");
    int64_t floor = store_last_entry(call_store(call));

    while (floor > 1 && written_at(call, floor) >= since)
        floor--;
    json_object_set_new(bookmark, "floor", mark_of(call, floor));
}

bool bookmark_realign(Call *call, json_t *bookmark)
{
    if (mark_holds(call, json_object_get(bookmark, "place")))
        return false;
    if (!mark_holds(call, json_object_get(bookmark, "floor")))
        lower_floor(call, bookmark);

    json_t *told = json_object_get(bookmark, "told");
    size_t count = json_array_size(told);
    int64_t shared = mark_entry(json_object_get(bookmark, "floor"));

    for (size_t i = count; i-- > 0;) {
        if (mark_holds(call, json_array_get(told, i)))
            shared = MAX(shared, mark_entry(json_array_get(told, i)));
        else
            json_array_remove(told, i);
    }
    bookmark_move(call, bookmark, shared);
    return json_array_size(told) < count;
}

/* Its index, or the list's size. */
static size_t find_told(const json_t *told, int64_t entry)
{
    size_t i = 0;

    while (i < json_array_size(told) && mark_entry(json_array_get(told, i)) != entry)
        i++;
    return i;
}

bool bookmark_has_told(const json_t *bookmark, int64_t entry)
{
    const json_t *told = json_object_get(bookmark, "told");

    return find_told(told, entry) < json_array_size(told);
}

void bookmark_set_told(Call *call, json_t *bookmark, int64_t entry, bool told)
{
    json_t *marks = json_object_get(bookmark, "told");

    json_array_remove(marks, find_told(marks, entry));
    if (told)
        json_array_append_new(marks, mark_of(call, entry));
    if (json_array_size(marks) <= LIMIT_NEWS_REMEMBERED)
        return;
    json_t *oldest = json_array_get(marks, 0);

    if (mark_entry(oldest) > mark_entry(json_object_get(bookmark, "floor"))) {
        json_object_set(bookmark, "floor", oldest);
        json_put_number(bookmark, "since", written_at(call, mark_entry(oldest)));
    }
    json_array_remove(marks, 0);
}
