/* Writing the journal. */
#include "daemon/base/wikilink.h"
#include "daemon/store/journal.h"
#include "daemon/store/references.h"
#include "daemon/store/sql.h"

#include <inttypes.h>

void store_append_entry(Store *store, const Entry *entry)
{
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
    if (event->past || (store->time_known && store->time == event->time))
        return;
    sql_run(store, "DELETE FROM timeline WHERE time > ?", "i", event->time);
    sql_run(store, "INSERT OR IGNORE INTO timeline VALUES (?, ?)", "ii", event->time, event->id);
    store->time_known = true;
    store->time = event->time;
}

/* A link is found by its words alone, since the name behind them may be a secret. */
static char *searchable(Store *store, const Event *event, const char *text)
{
    return wikilinks_possible(text) && store_may_link(store, event->id) ? wikilinks_to_words(text)
                                                                        : g_strdup(text);
}

/* A sentence holds only the start of a long note, or outcome, so those values are indexed too. */
static void index_words(Store *store, const Event *event, const char *reason)
{
    g_autofree char *why = searchable(store, event, reason);
    g_autoptr(GString) said = g_string_new(event->text);

    for (guint i = 0; i < event->changes->len; i++) {
        const Change *change = &g_array_index(event->changes, Change, i);

        if (!change->after.text || !store_key_is_prose(change->key))
            continue;
        g_autofree char *words = searchable(store, event, change->after.text);

        g_string_append_printf(said, " %s", words);
    }
    sql_run(store,
            "INSERT INTO search (rowid, text, reason) "
            "VALUES (?, search_tokens(?), search_tokens(?))",
            "itt", event->id, said->str, why);
}

void store_append_event(Store *store, const Entry *entry, const Event *event)
{
    const char *reason = event->reason ? event->reason : entry->reason;
    g_autofree char *mentions = mentions_json(event->mentions);
    g_autofree char *dice = event->dice ? json_dumps(event->dice, JSON_COMPACT) : NULL;

    sql_run(store, "INSERT INTO event VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", "iitittnnbtt",
            event->id, entry->id, event->kind, event->time, event->text, event->reason,
            event->session, event->amount, event->past, mentions, dice);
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
        index_words(store, event, reason);
}
