/* Reading the journal. */
#include "common/words.h"
#include "daemon/store/amendments.h"
#include "daemon/store/journal.h"
#include "daemon/store/sql.h"

#define EVENT_COLUMNS                                                                              \
    "e.id, e.entry, e.kind, e.time, e.text, e.reason, e.session, e.amount, e.past, e.mentions, "   \
    "e.dice"
#define CHANGE_COLUMNS "record, key, event, how, before, after"

int64_t store_last_entry(Store *store)
{
    return sql_number(store, "SELECT max(id) FROM entry", "");
}

int64_t store_last_event(Store *store)
{
    return sql_number(store, "SELECT max(id) FROM event", "");
}

/* A column that the schema declares NOT NULL, which a damaged file may not honour. */
static char *required_text(Rows *rows, int column)
{
    char *text = column_text(rows, column);

    return text ? text : g_strdup("");
}

static void apply_amendment(Store *store, Entry *entry)
{
    g_autoptr(Rows) rows = sql_query(
        store,
        "SELECT nullif(r.value, '') FROM value h CROSS JOIN value r ON r.record = h.record "
        "WHERE h.key = 'handle' AND h.value = '" AMENDMENT_HANDLE "' || ? "
        "AND r.key = '" KEY_NEW_REASON "'",
        "i", entry->id);

    if (!sql_next(store, rows))
        return;
    entry->amended = true;
    entry->first_reason = entry->reason;
    entry->reason = column_text(rows, 0);
}

Entry *store_entry(Store *store, int64_t id)
{
    static const char sql[] =
        "SELECT first_event, coalesce((SELECT first_event - 1 FROM entry WHERE id = ?1 + 1),"
        " (SELECT max(id) FROM event)), at, author, command, reason, session, secret, "
        "forced, " UNDONE_BY("?1") ", " REVERSES("?1") " FROM entry WHERE id = ?1";
    g_autoptr(Rows) rows = sql_query(store, sql, "i", id);

    if (!sql_next(store, rows))
        return NULL;
    Entry entry = {
        .id = id,
        .first_event = sqlite3_column_int64(rows, 0),
        .last_event = sqlite3_column_int64(rows, 1),
        .at = sqlite3_column_int64(rows, 2),
        .author = required_text(rows, 3),
        .command = required_text(rows, 4),
        .reason = column_text(rows, 5),
        .session = sqlite3_column_int64(rows, 6),
        .secret = sqlite3_column_int(rows, 7),
        .forced = sqlite3_column_int(rows, 8),
        .undone_by = sqlite3_column_int64(rows, 9),
        .reverses = sqlite3_column_int(rows, 10),
    };

    apply_amendment(store, &entry);
    return g_memdup2(&entry, sizeof entry);
}

static void read_mentions(GArray *mentions, const char *json)
{
    while (json && (*json == '[' || *json == ',') && g_ascii_isdigit(json[1])) {
        char *end;
        Id record = g_ascii_strtoll(json + 1, &end, 10);

        g_array_append_val(mentions, record);
        json = end;
    }
}

static Event *read_event(Rows *rows)
{
    Event *event = event_new();
    const char *dice = (const char *)sqlite3_column_text(rows, 10);

    event->id = sqlite3_column_int64(rows, 0);
    event->entry = sqlite3_column_int64(rows, 1);
    event->kind = required_text(rows, 2);
    event->time = sqlite3_column_int64(rows, 3);
    event->text = required_text(rows, 4);
    event->reason = column_text(rows, 5);
    event->session = sqlite3_column_int64(rows, 6);
    event->amount = sqlite3_column_int64(rows, 7);
    event->backdated = sqlite3_column_int(rows, 8) == PAST_BACKDATED;
    event->past = sqlite3_column_int(rows, 8) && !event->backdated;
    read_mentions(event->mentions, (const char *)sqlite3_column_text(rows, 9));
    event->dice = dice ? json_loads(dice, 0, NULL) : NULL;
    return event;
}

Event *store_event(Store *store, int64_t id)
{
    g_autoptr(Rows) rows =
        sql_query(store, "SELECT " EVENT_COLUMNS " FROM event e WHERE id = ?", "i", id);

    return sql_next(store, rows) ? read_event(rows) : NULL;
}

static void read_changes(Store *store, Rows *rows, GArray *changes)
{
    while (sql_next(store, rows)) {
        Change change = {
            .record = sqlite3_column_int64(rows, 0),
            .key = required_text(rows, 1),
            .event = sqlite3_column_int64(rows, 2),
            .how = (ChangeHow)(sqlite3_column_int(rows, 3) & CHANGE_PAST),
            .before = column_value(rows, 4),
            .after = column_value(rows, 5),
        };

        g_array_append_val(changes, change);
    }
}

void store_read_changes(Store *store, Event *event)
{
    g_autoptr(Rows) rows = sql_query(
        store, "SELECT " CHANGE_COLUMNS " FROM change WHERE event = ? ORDER BY record, key", "i",
        event->id);

    g_array_set_size(event->changes, 0);
    read_changes(store, rows, event->changes);
}

#define CHANGES_BETWEEN                                                                            \
    "SELECT " CHANGE_COLUMNS " FROM change "                                                       \
    "WHERE record = ? AND key = ? AND event > ? AND event < ? ORDER BY event "

GArray *store_changes(Store *store, Id record, const char *key, int64_t after, int64_t before,
                      bool newest_first, int count)
{
    GArray *changes = changes_new();
    g_autoptr(Rows) rows =
        sql_query(store, newest_first ? CHANGES_BETWEEN "DESC LIMIT ?" : CHANGES_BETWEEN "LIMIT ?",
                  "itiii", record, key, after, before, (int64_t)count);

    read_changes(store, rows, changes);
    return changes;
}

/* An FTS5 query for every word of any text. Each is quoted, so none is read as an operator. */
static char *match_query(const char *text, WordsPlace place)
{
    static const char *const columns[] = {"", "text : ", "reason : "};
    g_auto(GStrv) words = words_for_query(text);
    g_autofree char *joined = g_strjoinv("\" \"", words);

    return g_strdup_printf("%s(\"%s\")", columns[place], joined);
}

GArray *store_events_saying(Store *store, const char *words, WordsPlace place, Stretch within)
{
    g_autofree char *match = match_query(words, place);

    return sql_numbers(
        store,
        "SELECT rowid FROM search WHERE search MATCH ? AND rowid BETWEEN ? AND ? ORDER BY rowid",
        "tii", match, within.first, within.last);
}

/* The statement for a filter, led by its narrowest index. There are eight of them. */
static const char *events_sql(const EventFilter *filter)
{
    const char *source = "event e WHERE 1";
    const char *id = "e.id";

    if (filter->words) {
        source = "search s CROSS JOIN event e ON e.id = s.rowid WHERE search MATCH ?8";
        id = "s.rowid";
    } else if (filter->mentions) {
        source = "mention m CROSS JOIN event e ON e.id = m.event WHERE m.record = ?3";
        id = "m.event";
    } else if (filter->session) {
        source = "event e INDEXED BY event_session WHERE e.session = ?4";
    }
    g_autofree char *sql = g_strdup_printf(
        "SELECT " EVENT_COLUMNS " FROM %s AND %s > ?1 AND %s < ?2"
        " AND (?3 = 0 OR EXISTS (SELECT 1 FROM mention WHERE record = ?3 AND event = e.id))"
        " AND (?4 = 0 OR e.session = ?4)"
        " AND (?5 IS NULL OR e.kind = ?5 OR substr(e.kind, 1, length(?5) + 1) = ?5 || '.')"
        " AND e.time >= ?6 AND e.time < ?7 AND (?9 OR e.text != '') ORDER BY %s %s LIMIT ?10",
        source, id, id, id, filter->newest_first ? "DESC" : "");

    return g_intern_string(sql);
}

static GPtrArray *select_events(Store *store, const EventFilter *filter, int count)
{
    GPtrArray *events = g_ptr_array_new_with_free_func((GDestroyNotify)event_free);
    WordsPlace place = filter->skip_reasons ? WORDS_IN_SENTENCE : WORDS_ANYWHERE;
    g_autofree char *match = filter->words ? match_query(filter->words, place) : NULL;
    g_autoptr(Rows) rows = sql_query(
        store, events_sql(filter), "iiiitiitbi", filter->after,
        filter->before ? filter->before : INT64_MAX, filter->mentions, filter->session,
        filter->kind, filter->dated ? filter->from : INT64_MIN,
        filter->dated ? filter->until : INT64_MAX, match, filter->with_silent, (int64_t)count);

    while (sql_next(store, rows))
        g_ptr_array_add(events, read_event(rows));
    return events;
}

/* Puts the events of `as_if_mentioned` that pass the rest of the filter in their places. */
static void merge_unmentioned(Store *store, const EventFilter *filter, GPtrArray *events,
                              guint count)
{
    const GArray *ids = filter->as_if_mentioned;
    int64_t direction = filter->newest_first ? -1 : 1;
    EventFilter one = *filter;
    guint at = 0;

    one.mentions = 0;
    for (guint i = 0; i < ids->len && at < count; i++) {
        int64_t id = g_array_index(ids, int64_t, filter->newest_first ? ids->len - 1 - i : i);

        if (id <= filter->after || (filter->before && id >= filter->before))
            continue;
        while (at < events->len && (((Event *)events->pdata[at])->id - id) * direction < 0)
            at++;
        if (at < events->len && ((Event *)events->pdata[at])->id == id)
            continue;
        one.after = id - 1;
        one.before = id + 1;

        g_autoptr(GPtrArray) found = select_events(store, &one, 1);

        if (found->len > 0)
            g_ptr_array_insert(events, (int)at, g_ptr_array_steal_index(found, 0));
    }
    g_ptr_array_set_size(events, (int)MIN(events->len, count));
}

GPtrArray *store_events(Store *store, EventFilter *filter, int count)
{
    GPtrArray *events = select_events(store, filter, count);

    if (filter->as_if_mentioned)
        merge_unmentioned(store, filter, events, (guint)count);
    if (events->len > 0)
        *(filter->newest_first ? &filter->before : &filter->after) =
            ((const Event *)events->pdata[events->len - 1])->id;
    return events;
}

int64_t store_last_event_before(Store *store, int64_t time)
{
    int64_t arrival = sql_number(
        store, "SELECT event FROM timeline WHERE time >= ? ORDER BY time LIMIT 1", "i", time);

    return arrival ? arrival - 1 : store_last_event(store);
}

GArray *store_reversals(Store *store, int64_t entry)
{
    GArray *reversals = g_array_new(false, false, sizeof(Reversal));
    g_autoptr(Rows) rows = sql_query(
        store, "SELECT target, restores FROM reversal WHERE entry = ? ORDER BY target", "i", entry);

    while (sql_next(store, rows)) {
        Reversal reversal = {sqlite3_column_int64(rows, 0), sqlite3_column_int(rows, 1)};

        g_array_append_val(reversals, reversal);
    }
    return reversals;
}

#define ENTRIES_WITHIN                                                                             \
    " BETWEEN (SELECT entry FROM event WHERE id = ?1) AND (SELECT entry FROM event WHERE id = ?2)"

GArray *store_fallen(Store *store, Stretch within)
{
    static const char sql[] =
        "SELECT first_event, coalesce((SELECT first_event - 1 FROM entry WHERE id = e.id + 1), ?2) "
        "FROM entry e WHERE id IN (SELECT target FROM reversal WHERE target" ENTRIES_WITHIN
        " UNION SELECT entry FROM reversal WHERE entry" ENTRIES_WITHIN ") "
        "AND NOT (" STANDS("e.id") ") ORDER BY id";
    GArray *fallen = g_array_new(false, false, sizeof(Stretch));
    g_autoptr(Rows) rows = sql_query(store, sql, "ii", within.first, within.last);

    while (sql_next(store, rows)) {
        Stretch events = {sqlite3_column_int64(rows, 0), sqlite3_column_int64(rows, 1)};

        g_array_append_val(fallen, events);
    }
    return fallen;
}

int64_t store_last_reversal(Store *store, int64_t entry)
{
    return sql_number(store,
                      "SELECT max(entry) FROM reversal WHERE target IN "
                      "(SELECT ?1 UNION ALL SELECT target FROM reversal WHERE entry = ?1)",
                      "i", entry);
}

int64_t store_later_entry(Store *store, const Entry *entry)
{
    return sql_number(store,
                      "SELECT id FROM entry WHERE id > ? AND " STANDS("id") " ORDER BY id LIMIT 1",
                      "i", entry->id);
}

int64_t store_later_change(Store *store, const Entry *entry, Id record, const char *key,
                           ChangeHow how)
{
    return sql_number(store,
                      "SELECT e.entry FROM change c CROSS JOIN event e ON e.id = c.event "
                      "WHERE c.record = ? AND c.key = ? AND c.event > ? AND c.how = ? "
                      "AND " STANDS("e.entry") " ORDER BY c.event LIMIT 1",
                      "itii", record, key, entry->last_event, (int64_t)how);
}

int64_t store_later_mention(Store *store, const Entry *entry, Id record)
{
    return sql_number(store,
                      "SELECT e.entry FROM mention m CROSS JOIN event e ON e.id = m.event "
                      "WHERE m.record = ? AND m.event > ? "
                      "AND " STANDS("e.entry") " ORDER BY m.event LIMIT 1",
                      "ii", record, entry->last_event);
}

int64_t store_later_in_session(Store *store, const Entry *entry, int64_t session)
{
    return sql_number(store,
                      "SELECT e.entry FROM event e INDEXED BY event_session "
                      "WHERE e.session = ? AND e.id > ? "
                      "AND " STANDS("e.entry") " ORDER BY e.id LIMIT 1",
                      "ii", session, entry->last_event);
}

int64_t store_last_standing(Store *store, const char *author, const char *skipped_command)
{
    return sql_number(store,
                      "SELECT id FROM entry WHERE author = ? AND command != ? "
                      "AND " STANDS("id") " ORDER BY id DESC LIMIT 1",
                      "tt", author, skipped_command);
}

int64_t store_last_undo(Store *store, const char *author)
{
    return sql_number(store,
                      "SELECT u.entry FROM reversal u CROSS JOIN entry e ON e.id = u.entry "
                      "WHERE e.author = ? AND u.entry = " UNDONE_BY("u.target") //
                      " ORDER BY u.entry DESC LIMIT 1",
                      "t", author);
}
