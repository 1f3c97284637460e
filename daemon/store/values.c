#include "daemon/store/values.h"

#include "daemon/store/sql.h"

/* SQLite uses a partial index only for a query that spells out one of the index's conditions. */
#define LOOKUP(key) "SELECT record FROM value INDEXED BY value_lookup WHERE key = '" key "' AND "
#define FIND(key)                                                                                  \
    {                                                                                              \
        key, LOOKUP(key) "value = ? ORDER BY record"                                               \
    }

Id store_new_record(Store *store, const char *kind)
{
    if (store->overlay)
        return overlay_new_record(store->overlay);
    sql_run(store, "INSERT INTO record (kind) VALUES (?)", "t", kind);
    return store->error ? 0 : sqlite3_last_insert_rowid(store->db);
}

Id store_last_record(Store *store)
{
    return sql_number(store, "SELECT max(id) FROM record", "");
}

Id store_next_record(Store *store, const char *kind, Id after)
{
    if (store->overlay) {
        g_autoptr(GArray) all = store_find(store, "kind", value_of_text(kind));
        const Id *next = (const Id *)all->data;

        while (*next && *next <= after)
            next++;
        return *next;
    }
    return sql_number(store, LOOKUP("kind") "value = ? AND record > ? ORDER BY record LIMIT 1",
                      "ti", kind, after);
}

char *store_record_kind(Store *store, Id record)
{
    g_autoptr(Rows) rows = sql_query(store, "SELECT kind FROM record WHERE id = ?", "i", record);

    return sql_next(store, rows) ? column_text(rows, 0) : NULL;
}

void store_each_value(Store *store, Id record, int64_t as_of, ValueVisitor *visit, void *data)
{
    static const char now[] = "SELECT key, value FROM value WHERE record = ?1";
    /* Two seeks for each key, however many changes there are. */
    static const char then[] =
        "WITH RECURSIVE keys (name) AS ("
        "  SELECT min(key) FROM change WHERE record = ?1 UNION ALL"
        "  SELECT (SELECT min(key) FROM change WHERE record = ?1 AND key > name)"
        "  FROM keys WHERE name IS NOT NULL) "
        "SELECT name, (SELECT after FROM change WHERE record = ?1 AND key = name AND event <= ?2"
        "              ORDER BY event DESC LIMIT 1) "
        "FROM keys WHERE name NOT GLOB '" PAST_PREFIX "*'";

    if (store->overlay && !as_of) {
        overlay_each_value(store->overlay, record, visit, data);
        return;
    }
    values_write_out(store);

    g_autoptr(Rows) rows = sql_query(store, as_of ? then : now, as_of ? "ii" : "i", record, as_of);

    while (sql_next(store, rows)) {
        g_autofree char *key = column_text(rows, 0);

        if (key && sqlite3_column_type(rows, 1) != SQLITE_NULL)
            visit(data, key, column_value(rows, 1));
    }
}

bool store_family_changed_after(Store *store, Id record, const char *family, int64_t event)
{
    return sql_number(
        store,
        "SELECT 1 FROM change WHERE record = ?1 AND key > ?2 || '.' AND key < ?2 || '/' "
        "AND event > ?3",
        "iti", record, family, event);
}

int64_t store_number(Store *store, Id record, const char *key)
{
    if (store->overlay)
        return overlay_get(store->overlay, record, key).number;
    values_write_out(store);
    return sql_number(store, "SELECT value FROM value WHERE record = ? AND key = ?", "it", record,
                      key);
}

static void write_value(Store *store, Id record, const char *key, Value value)
{
    if (value.type == VALUE_NONE)
        sql_run(store, "DELETE FROM value WHERE record = ? AND key = ?", "it", record, key);
    else
        sql_run(store,
                "INSERT INTO value VALUES (?, ?, ?) "
                "ON CONFLICT DO UPDATE SET value = excluded.value",
                "itv", record, key, &value);
}

typedef struct {
    Id record;
    char *key;
    int64_t number;
} Unwritten;

static guint unwritten_hash(const void *data)
{
    const Unwritten *value = data;

    return g_str_hash(value->key) ^ g_int64_hash(&value->record);
}

static gboolean unwritten_equal(const void *a, const void *b)
{
    const Unwritten *first = a;
    const Unwritten *second = b;

    return first->record == second->record && g_str_equal(first->key, second->key);
}

static void unwritten_free(void *data)
{
    g_free(((Unwritten *)data)->key);
    g_free(data);
}

void values_write_out(Store *store)
{
    g_autoptr(GHashTable) unwritten = g_steal_pointer(&store->unwritten);
    GHashTableIter iter;
    void *item;

    if (!unwritten)
        return;
    for (g_hash_table_iter_init(&iter, unwritten); g_hash_table_iter_next(&iter, &item, NULL);) {
        const Unwritten *value = item;

        write_value(store, value->record, value->key, value_of_number(value->number));
    }
}

/* A long command changes the same few numbers thousands of times, and only their last values need
 * reach the table. So numbers are held back until values_write_out(), except `due` and `owner`,
 * which store_find() looks up by their value. */
void store_put_value(Store *store, Id record, const char *key, Value value)
{
    Unwritten sought = {record, (char *)key, value.number};

    if (store->overlay) {
        overlay_put(store->overlay, record, key, value);
        return;
    }
    if (!store->unwritten)
        store->unwritten =
            g_hash_table_new_full(unwritten_hash, unwritten_equal, unwritten_free, NULL);
    if (value.type != VALUE_NUMBER || g_str_equal(key, "due") || g_str_equal(key, "owner")) {
        g_hash_table_remove(store->unwritten, &sought);
        write_value(store, record, key, value);
        return;
    }
    Unwritten *waiting = g_hash_table_lookup(store->unwritten, &sought);

    if (waiting) {
        waiting->number = value.number;
        return;
    }
    sought.key = g_strdup(key);
    g_hash_table_add(store->unwritten, g_memdup2(&sought, sizeof sought));
}

static GArray *find_in_table(Store *store, const char *key, Value value)
{
    static const struct {
        const char *key;
        const char *sql;
    } finds[] = {FIND("kind"), FIND("owner"), FIND("handle"), FIND("open"), FIND("due")};
    size_t i = 0;

    while (i + 1 < G_N_ELEMENTS(finds) && !g_str_equal(finds[i].key, key))
        i++;
    g_assert(g_str_equal(finds[i].key, key));
    return sql_numbers(store, finds[i].sql, "v", &value);
}

GArray *store_find(Store *store, const char *key, Value value)
{
    if (!store->overlay)
        return find_in_table(store, key, value);
    /* An overlay takes in every record with a timer as it opens. */
    if (!g_str_equal(key, "due") && overlay_is_new_lookup(store->overlay, key, value))
        overlay_take_in(store->overlay, find_in_table(store->base, key, value));
    return overlay_find(store->overlay, key, value, value, -1);
}

GArray *store_find_newest(Store *store, const char *kind, Id before, int count)
{
    return sql_numbers(store,
                       LOOKUP("kind") "value = ? AND record < ? ORDER BY record DESC LIMIT ?",
                       "tii", kind, before, (int64_t)count);
}

GArray *store_find_having(Store *store, Id member, int count)
{
    return sql_numbers(store,
                       "SELECT record FROM value INDEXED BY value_member "
                       "WHERE key > 'member.' AND key < 'member/' AND key = 'member.' || ? "
                       "ORDER BY record LIMIT ?",
                       "ii", member, (int64_t)count);
}

/* That the record of the row `v` has a value, whose key and value are the next two parameters. */
#define HAS "EXISTS (SELECT 1 FROM value WHERE record = v.record AND key = ? AND value = ?)"
#define LATEST " AND v.record < ? ORDER BY v.record DESC LIMIT ?"

GArray *store_find_latest(Store *store, const RecordFilter *filter, Id before, int count)
{
    if (filter->member)
        return sql_numbers(store,
                           "SELECT record FROM value v INDEXED BY value_member WHERE key > "
                           "'member.' AND key < 'member/' AND key = 'member.' || ? AND " HAS LATEST,
                           "ittii", filter->member, "kind", filter->kind, before, (int64_t)count);
    if (filter->target)
        return sql_numbers(store,
                           "SELECT DISTINCT v.record FROM mention m CROSS JOIN change v INDEXED BY "
                           "change_event ON v.event = m.event WHERE m.record = ? AND v.key = ? "
                           "AND " HAS " AND " HAS LATEST,
                           "ittittii", filter->target, filter->key, filter->key, filter->target,
                           "kind", filter->kind, before, (int64_t)count);
    if (filter->key)
        return sql_numbers(store,
                           "SELECT record FROM value v INDEXED BY value_lookup "
                           "WHERE key = 'kind' AND value = ? AND " HAS LATEST,
                           "ttvii", filter->kind, filter->key, &filter->value, before,
                           (int64_t)count);
    return store_find_newest(store, filter->kind, before, count);
}

static GArray *find_handles_in_table(Store *store, const char *from, const char *end, int count)
{
    return sql_numbers(store, LOOKUP("handle") "value >= ? AND value < ? ORDER BY value LIMIT ?",
                       "tti", from, end, (int64_t)count);
}

GArray *store_find_handles(Store *store, const char *prefix, int count)
{
    g_autofree char *end = g_strconcat(prefix, "\xff", NULL);

    if (!store->overlay)
        return find_handles_in_table(store, prefix, end, count);
    overlay_take_in(store->overlay, find_handles_in_table(store->base, prefix, end, -1));
    return overlay_find(store->overlay, "handle", value_of_text(prefix), value_of_text(end), count);
}

GArray *store_find_kind_at(Store *store, const char *kind, const char *made_as, int64_t event)
{
    return sql_numbers(store,
                       "SELECT id FROM record r WHERE (kind = ?1 OR kind = ?2) AND ?1 = "
                       "(SELECT after FROM change WHERE record = r.id AND key = 'kind'"
                       " AND event <= ?3 ORDER BY event DESC LIMIT 1) ORDER BY id",
                       "tti", kind, made_as, event);
}

GArray *store_find_owned_at(Store *store, Id owner, int64_t event)
{
    return sql_numbers(
        store,
        "SELECT record FROM change c INDEXED BY change_owner "
        "WHERE key = 'owner' AND after = ?1 AND event = (SELECT max(event) FROM change"
        " WHERE record = c.record AND key = 'owner' AND event <= ?2) ORDER BY record",
        "ii", owner, event);
}

GArray *store_find_due(Store *store, int64_t time, int count)
{
    if (store->overlay)
        return overlay_find(store->overlay, "due", value_of_number(INT64_MIN),
                            value_of_number(time), count);
    return sql_numbers(store, LOOKUP("due") "value <= ? ORDER BY value, record LIMIT ?", "ii", time,
                       (int64_t)count);
}

/* ---- Overlays ---- */

Store *store_open_overlay(Store *base, RecordSource *source, void *data)
{
    Store store = {
        .db = base->db,
        .statements = base->statements,
        .version = base->version,
        .overlay = overlay_new(store_last_record(base), source, data),
        .base = base,
    };

    overlay_take_in(store.overlay, store_find_due(base, INT64_MAX, -1));
    return g_memdup2(&store, sizeof store);
}

void store_close_overlay(Store *store)
{
    overlay_free(store->overlay);
    g_clear_error(&store->error);
    g_free(store);
}

bool store_hides(Store *store, Id record)
{
    return store->overlay && overlay_hides(store->overlay, record);
}

bool store_show_hidden(Store *store, bool shown)
{
    return store->overlay && overlay_show_hidden(store->overlay, shown);
}

GBytes *store_changes_since_point(Store *store)
{
    return overlay_changes(store->overlay);
}

void store_change_again(Store *store, GBytes *changes)
{
    overlay_change_again(store->overlay, changes);
}
