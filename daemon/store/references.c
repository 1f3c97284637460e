#include "daemon/store/references.h"

#include "daemon/base/wikilink.h"
#include "daemon/store/sql.h"

bool store_key_is_prose(const char *key)
{
    return g_str_equal(key, "text") || g_str_equal(key, "outcome") || g_str_equal(key, "core:text");
}

/* Record 2 holds the rules. It gains this key as a campaign begins, or leaves release 1.0. */
bool store_may_link(Store *store, int64_t event)
{
    return sql_number(
        store, "SELECT 1 FROM change WHERE record = 2 AND key = 'core:version' AND event <= ?", "i",
        event);
}

static void index_links(Store *store, int64_t event, Id source, const char *text)
{
    if (!wikilinks_possible(text) || !store_may_link(store, event))
        return;
    g_autoptr(GArray) links = wikilinks_find(text);

    for (guint i = 0; i < links->len; i++)
        sql_run(store, "INSERT OR IGNORE INTO link VALUES (folded(?), ?, ?)", "tii",
                g_array_index(links, Wikilink, i).name, event, source);
}

void store_index_references(Store *store, const Event *event, const char *reason)
{
    for (guint i = 0; i < event->changes->len; i++) {
        const Change *change = &g_array_index(event->changes, Change, i);

        if (change->after.text && g_str_equal(change->key, "name"))
            sql_run(store, "INSERT OR IGNORE INTO naming VALUES (folded(?), ?, ?)", "tii",
                    change->after.text, event->id, change->record);
        else if (change->after.text && store_key_is_prose(change->key))
            index_links(store, event->id, change->record, change->after.text);
    }
    if (*event->text)
        index_links(store, event->id, 0, reason);
}

/* `sql` takes a link's name and the event. */
static void for_links(Store *store, const char *sql, int64_t event, Reason reason)
{
    g_autoptr(GArray) links =
        wikilinks_find(store_may_link(store, reason.written) ? reason.text : NULL);

    for (guint i = 0; i < links->len; i++)
        sql_run(store, sql, "ti", g_array_index(links, Wikilink, i).name, event);
}

void store_relink_reason(Store *store, int64_t event, Reason before, Reason after)
{
    for_links(store, "DELETE FROM link WHERE name = folded(?) AND event = ? AND source = 0", event,
              before);
    for_links(store, "INSERT OR IGNORE INTO link VALUES (folded(?), ?, 0)", event, after);
}

static GArray *read_uses(Store *store, Rows *rows)
{
    GArray *uses = g_array_new(false, false, sizeof(NameUse));

    while (sql_next(store, rows)) {
        NameUse use = {sqlite3_column_int64(rows, 0), sqlite3_column_int64(rows, 1)};

        g_array_append_val(uses, use);
    }
    return uses;
}

GArray *store_namings(Store *store, const char *name)
{
    g_autoptr(Rows) rows = sql_query(
        store,
        "SELECT event, record FROM naming n WHERE name = ? AND EXISTS"
        " (SELECT 1 FROM value WHERE record = n.record AND key = 'kind') ORDER BY event, record",
        "t", name);

    return read_uses(store, rows);
}

GArray *store_links(Store *store, const char *name, NameUse before, int count)
{
    g_autoptr(Rows) rows =
        sql_query(store,
                  "SELECT event, source FROM link WHERE name = ? AND (event, source) < (?, ?) "
                  "ORDER BY event DESC, source DESC LIMIT ?",
                  "tiii", name, before.event, before.record, (int64_t)count);

    return read_uses(store, rows);
}

int64_t store_first_written(Store *store, Id record, const char *key, const char *text)
{
    return sql_number(store,
                      "SELECT event FROM change WHERE record = ? AND key = ? AND after = ? ORDER "
                      "BY event LIMIT 1",
                      "itt", record, key, text);
}

/* SQLite uses a partial index only for a query that spells out one of the index's conditions. */
#define NEXT_REFERRING(key)                                                                        \
    "SELECT record FROM change INDEXED BY change_reference WHERE key = '" key "' AND after = ? "   \
    "AND record > ? ORDER BY record LIMIT 1"

Id store_next_referring(Store *store, const char *key, Id target, Id after)
{
    bool is_place = g_str_equal(key, "core:place");

    g_assert(is_place || g_str_equal(key, "core:target"));

    Id stored =
        sql_number(store, is_place ? NEXT_REFERRING("core:place") : NEXT_REFERRING("core:target"),
                   "ii", target, after);
    Id held = store->overlay
                  ? overlay_next_having(store->overlay, key, value_of_number(target), after)
                  : 0;

    return held && (!stored || held < stored) ? held : stored;
}
