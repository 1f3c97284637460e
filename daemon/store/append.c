/* Writing the journal. */
#include "daemon/base/wikilink.h"
#include "daemon/store/amendments.h"
#include "daemon/store/journal.h"
#include "daemon/store/references.h"
#include "daemon/store/sql.h"

#include <inttypes.h>

void store_append_entry(Store *store, const Entry *entry)
{
    if (store->overlay)
        return;
    sql_run(store, "INSERT INTO entry VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", "iiitttnbb", entry->id,
            entry->first_event, entry->at, entry->author, entry->command, entry->reason,
            entry->session, entry->secret, entry->forced);
}

void store_append_reversal(Store *store, int64_t entry, Reversal reversal)
{
    sql_run(store, "INSERT INTO reversal VALUES (?, ?, ?)", "iib", reversal.target, entry,
            reversal.restores);
}

void store_add_mention(Store *store, int64_t event, Id record)
{
    sql_run(store, "UPDATE event SET mentions = json_insert(mentions, '$[#]', ?) WHERE id = ?",
            "ii", record, event);
    sql_run(store, "INSERT OR IGNORE INTO mention VALUES (?, ?)", "ii", record, event);
}

static char *mentions_json(const GArray *mentions)
{
    GString *json = g_string_new("[");

    for (guint i = 0; i < mentions->len; i++)
        g_string_append_printf(json, "%s%" PRId64, i ? "," : "", g_array_index(mentions, Id, i));
    return g_string_free(g_string_append_c(json, ']'), false);
}

static void index_time(Store *store, const Event *event)
{
    if (event->past || event->backdated || (store->time_known && store->time == event->time))
        return;
    sql_run(store, "DELETE FROM timeline WHERE time > ?", "i", event->time);
    sql_run(store, "INSERT OR IGNORE INTO timeline VALUES (?, ?)", "ii", event->time, event->id);
    store->time_known = true;
    store->time = event->time;
}

/* A link is found by its words alone, since the name behind them may be a secret. `written` is the
 * event that wrote the text. */
static char *searchable(Store *store, int64_t written, const char *text)
{
    return wikilinks_possible(text) && store_may_link(store, written) ? wikilinks_to_words(text)
                                                                      : g_strdup(text);
}

/* A sentence holds only the start of a long note, or outcome, so those values are indexed too. */
static char *words_said(Store *store, const Event *event)
{
    GString *said = g_string_new(event->text);

    for (guint i = 0; i < event->changes->len; i++) {
        const Change *change = &g_array_index(event->changes, Change, i);

        if (!change->after.text || !store_key_is_prose(change->key))
            continue;
        g_autofree char *words = searchable(store, event->id, change->after.text);

        g_string_append_printf(said, " %s", words);
    }
    return g_string_free(said, false);
}

/* `command` is FTS5's: NULL adds the event's row, and "delete" takes it out. The index keeps no
 * copy of a row, so it must be given the very words that it is to forget. */
static void index_words(Store *store, const char *command, const Event *event, Reason reason)
{
    g_autofree char *said = words_said(store, event);
    g_autofree char *why = searchable(store, reason.written, reason.text);

    sql_run(store,
            "INSERT INTO search (search, rowid, text, reason) "
            "VALUES (?, ?, search_tokens(?), search_tokens(?))",
            "titt", command, event->id, said, why);
}

/* The reason that an entry has while its amendment has that value. */
static Reason reason_under(const Entry *entry, Value amendment, int64_t amending_event)
{
    if (amendment.text)
        return (Reason){amendment.text, amending_event};
    return (Reason){entry->amended ? entry->first_reason : entry->reason, entry->first_event};
}

/* Has the events of an amended entry found by its new reason, and no longer by the one before. */
static void index_amendment(Store *store, const Event *amending, const Change *change)
{
    int64_t id = sql_number(
        store, "SELECT max(after) FROM change WHERE record = ? AND key = '" KEY_AMENDS "'", "i",
        change->record);
    g_autoptr(Entry) entry = id < store_last_entry(store) ? store_entry(store, id) : NULL;

    if (!entry)
        return;
    Reason before = reason_under(entry, change->before, amending->id);
    Reason after = reason_under(entry, change->after, amending->id);

    for (int64_t at = entry->first_event; at <= entry->last_event; at++) {
        g_autoptr(Event) event = store_event(store, at);

        if (!event || !*event->text || event->reason)
            continue;
        store_read_changes(store, event);
        index_words(store, "delete", event, before);
        index_words(store, NULL, event, after);
        store_relink_reason(store, at, before, after);
    }
}

void store_append_event(Store *store, const Entry *entry, const Event *event)
{
    if (store->overlay)
        return;
    const char *reason = event->reason ? event->reason : entry->reason;
    int64_t past = event->backdated ? PAST_BACKDATED : event->past;
    g_autofree char *mentions = mentions_json(event->mentions);
    g_autofree char *dice = event->dice ? json_dumps(event->dice, JSON_COMPACT) : NULL;

    sql_run(store, "INSERT INTO event VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", "iitittnnitt",
            event->id, entry->id, event->kind, event->time, event->text, event->reason,
            event->session, event->amount, past, mentions, dice);
    for (guint i = 0; i < event->changes->len; i++) {
        const Change *change = &g_array_index(event->changes, Change, i);

        sql_run(store, "INSERT INTO change VALUES (?, ?, ?, ?, ?, ?)", "itiivv", change->record,
                change->key, event->id, (int64_t)change->how, &change->before, &change->after);
    }
    for (guint i = 0; i < event->mentions->len; i++)
        sql_run(store, "INSERT OR IGNORE INTO mention VALUES (?, ?)", "ii",
                g_array_index(event->mentions, Id, i), event->id);
    index_time(store, event);
    store_index_references(store, event, reason);
    if (*event->text)
        index_words(store, NULL, event, (Reason){reason, event->id});
    for (guint i = 0; i < event->changes->len; i++)
        if (g_str_equal(g_array_index(event->changes, Change, i).key, KEY_NEW_REASON))
            index_amendment(store, event, &g_array_index(event->changes, Change, i));
}
