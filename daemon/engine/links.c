#include "daemon/engine/links.h"

#include "common/text.h"
#include "daemon/base/markdown/markdown.h"
#include "daemon/base/wikilink.h"
#include "daemon/engine/names.h"
#include "daemon/engine/view.h"
#include "daemon/store/references.h"

enum { BATCH = 32, MOST_WARNINGS = 5 };

Prose prose_of(Call *call, Id record)
{
    const char *key = kind_of(call, record)->prose_key;
    const char *text = key ? value_stored(call, record, key).text : NULL;

    if (!wikilinks_possible(text))
        return (Prose){text, 0};
    /* An undo writes an old text again, whose links must mean what they did. A text that the
     * journal lacks is being written now. */
    int64_t written = store_first_written(call_store(call), record, key, text);

    written = written ? written : INT64_MAX;
    return (Prose){text, store_may_link(call_store(call), written) ? written : 0};
}

Prose prose_of_reason(Call *call, const Entry *entry, const Event *event)
{
    if (!reason_visible(call, entry, event))
        return (Prose){NULL, 0};
    const char *reason = event && event->reason ? event->reason : entry->reason;

    return (Prose){reason, reason_has_links(call, entry, reason) ? entry->first_event : 0};
}

const char *reason_source(Call *call, const Entry *entry, const Event *event)
{
    return prose_source(call, prose_of_reason(call, entry, event));
}

/* Where things of several kinds share a name, a link means the one of highest rank. */
static int rank(Call *call, Id record)
{
    const Kind *kind = kind_of(call, record);

    return kind->reach == REACH_NONE ? 0 : 2 * (int)kind->reach + kind->shares_names;
}

/* Of the NameUses that gave a name, the record that took it last before a link was written, or else
 * first after it. A link that was written to a secret leads nowhere for a player, and not to a
 * public namesake, or they would read the secret's name in it. */
static Id choose(Call *call, const GArray *namings, int64_t written)
{
    Id chosen = 0;
    int best = 0;

    for (guint i = 0; i < namings->len; i++) {
        NameUse naming = g_array_index(namings, NameUse, i);
        Id record = name_bearer(call, naming.record);
        bool visible = record_visible(call, naming.record);
        int its = visible || naming.event <= written ? rank(call, record) : 0;

        if (its > best || (its > 0 && its == best && naming.event <= written)) {
            chosen = visible ? record : 0;
            best = its;
        }
    }
    return chosen;
}

static Id resolve(Call *call, const char *name, int64_t written)
{
    g_autofree char *folded = text_fold(name);
    g_autoptr(GArray) namings = store_namings(call_store(call), folded);

    return choose(call, namings, written);
}

static GArray *links_in(Prose prose)
{
    return wikilinks_find(prose.written ? prose.text : NULL);
}

static void add_plain_span(Call *call, GArray *spans, const char *start, size_t length)
{
    Span span = {.words = call_keep(call, g_strndup(start, length))};

    if (length > 0)
        g_array_append_val(spans, span);
}

const Span *prose_spans(Call *call, Prose prose)
{
    g_autoptr(GArray) links = links_in(prose);
    GArray *spans = g_array_new(true, false, sizeof(Span));
    size_t done = 0;

    for (guint i = 0; i < links->len; i++) {
        Wikilink *link = &g_array_index(links, Wikilink, i);
        Span span = {call_keep(call, g_steal_pointer(&link->words)), true,
                     resolve(call, link->name, prose.written)};

        add_plain_span(call, spans, prose.text + done, link->start - done);
        g_array_append_val(spans, span);
        done = link->end;
    }
    if (prose.text)
        add_plain_span(call, spans, prose.text + done, strlen(prose.text + done));
    return call_keep(call, g_array_free(spans, false));
}

const char *prose_words(Call *call, Prose prose)
{
    return prose.written ? call_keep(call, wikilinks_to_words(prose.text)) : prose.text;
}

const char *prose_source(Call *call, Prose prose)
{
    if (!prose.written || !call->viewer.is_player)
        return prose.text;
    g_autoptr(GArray) links = links_in(prose);
    GString *source = g_string_new(NULL);
    size_t done = 0;

    for (guint i = 0; i < links->len; i++) {
        const Wikilink *link = &g_array_index(links, Wikilink, i);

        if (resolve(call, link->name, prose.written))
            continue;
        g_string_append_len(source, prose.text + done, (gssize)(link->start - done));
        g_string_append(source, link->words);
        done = link->end;
    }
    return call_keep(call, g_string_free(g_string_append(source, prose.text + done), false));
}

const char *prose_plain(Call *call, Prose prose)
{
    if (!prose.text)
        return NULL;
    g_autoptr(Markdown) markdown = markdown_read(prose_words(call, prose));

    return call_keep(call, markdown_plain(markdown));
}

const char *prose_excerpt(Call *call, Id record, int chars)
{
    const char *words = prose_plain(call, prose_of(call, record));

    return call_keep(call, text_excerpt(words ? words : "", chars));
}

/* ---- What links to a record ---- */

static void add_names_of(Call *call, GPtrArray *names, Id record)
{
    g_autoptr(GArray) changes =
        store_changes(call_store(call), record, KEY_NAME, 0, INT64_MAX, false, -1);

    for (guint i = 0; i < changes->len; i++) {
        const char *name = g_array_index(changes, Change, i).after.text;
        g_autofree char *folded = name ? text_fold(name) : NULL;

        if (folded && !g_ptr_array_find_with_equal_func(names, folded, g_str_equal, NULL))
            g_ptr_array_add(names, g_steal_pointer(&folded));
    }
}

/* All that a record has been called, and its aliases; folded. */
static GPtrArray *names_ever(Call *call, Id record)
{
    GPtrArray *names = g_ptr_array_new_with_free_func(g_free);

    add_names_of(call, names, record);
    EACH_ID (alias, name_aliases(call, record))
        add_names_of(call, names, alias);
    return names;
}

/* A search for the links to a record under one of its names. */
typedef struct {
    Call *call;
    Id record;
    const char *name;
    const GArray *namings;
    bool past;     /* it wants every link ever written, not only those in present texts */
    GArray *found; /* of NameUse */
} Search;

static bool was_found(const Search *search, Id source)
{
    for (guint i = 0; i < search->found->len; i++)
        if (g_array_index(search->found, NameUse, i).record == source)
            return true;
    return false;
}

static bool still_links(const Search *search, Id source)
{
    Prose prose = prose_of(search->call, source);
    g_autoptr(GArray) links = links_in(prose);

    for (guint i = 0; i < links->len; i++) {
        g_autofree char *folded = text_fold(g_array_index(links, Wikilink, i).name);

        if (g_str_equal(folded, search->name))
            return choose(search->call, search->namings, prose.written) == search->record;
    }
    return false;
}

/* Whether its kind has prose, or had before it was removed. */
static bool has_prose(Call *call, Id record)
{
    g_autofree char *made_as = store_record_kind(call_store(call), record);

    return made_as && kind_named(made_as)->prose_key;
}

static bool can_read(Call *call, NameUse link)
{
    if (link.record && !has_prose(call, link.record))
        return false;
    if (!call->viewer.is_player)
        return true;
    g_autoptr(Event) event = store_event(call_store(call), link.event);
    g_autoptr(Entry) entry = event ? store_entry(call_store(call), event->entry) : NULL;

    return entry && event_visible(call, event) &&
           (link.record || reason_visible(call, entry, event));
}

static bool is_wanted(const Search *search, NameUse link)
{
    Call *call = search->call;

    if (search->past)
        return choose(call, search->namings, link.event) == search->record && can_read(call, link);
    return link.record && link.record != search->record && !was_found(search, link.record) &&
           record_visible(call, link.record) && still_links(search, link.record);
}

static void search_name(const Search *search, guint most)
{
    int64_t as_of = search->call->viewer.as_of;
    NameUse last = {as_of ? as_of : INT64_MAX, INT64_MAX};

    for (guint read = BATCH; read == BATCH && most > 0;) {
        g_autoptr(GArray) links = store_links(call_store(search->call), search->name, last, BATCH);

        read = links->len;
        for (guint i = 0; i < links->len && most > 0; i++) {
            last = g_array_index(links, NameUse, i);
            if (!is_wanted(search, last))
                continue;
            g_array_append_val(search->found, last);
            most--;
        }
    }
}

static int newest_first(const void *a, const void *b)
{
    int64_t order = ((const NameUse *)b)->event - ((const NameUse *)a)->event;

    return (order > 0) - (order < 0);
}

/* The newest `most` NameUses that link to a record. */
static GArray *links_to(Call *call, Id record, bool past, guint most)
{
    g_autoptr(GPtrArray) names = names_ever(call, record);
    GArray *found = g_array_new(false, false, sizeof(NameUse));

    for (guint i = 0; i < names->len; i++) {
        g_autoptr(GArray) namings = store_namings(call_store(call), names->pdata[i]);

        search_name(&(Search){call, record, names->pdata[i], namings, past, found}, most);
    }
    g_array_sort(found, newest_first);
    return g_array_set_size(found, MIN(found->len, most));
}

GArray *links_events_to(Call *call, Id record, guint most)
{
    g_autoptr(GArray) links = links_to(call, record, true, most);
    GArray *events = g_array_new(false, false, sizeof(int64_t));

    for (guint i = links->len; i-- > 0;) {
        int64_t event = g_array_index(links, NameUse, i).event;

        if (events->len == 0 || event != g_array_index(events, int64_t, events->len - 1))
            g_array_append_val(events, event);
    }
    return events;
}

const Id *links_sources_of(Call *call, Id record, guint most)
{
    g_autoptr(GArray) links = links_to(call, record, false, most);
    GArray *sources = g_array_new(true, false, sizeof(Id));

    for (guint i = 0; i < links->len; i++)
        g_array_append_val(sources, g_array_index(links, NameUse, i).record);
    return call_keep_ids(call, sources);
}

/* ---- Warnings ---- */

/* Notes a name in a list of the result. False if it is there already, or the list is full. */
static bool note_warning(Call *call, const char *list, const char *name)
{
    json_t *names = json_object_get(call->output->result, list);

    names = names ? names : json_put_array(call->output->result, list);
    for (size_t i = 0; i < json_array_size(names); i++)
        if (g_str_equal(json_string_value(json_array_get(names, i)), name))
            return false;
    return json_array_size(names) < MOST_WARNINGS &&
           json_array_append_new(names, json_string(name)) == 0;
}

/* Whether some player may read the text of `source`, or the entry's reason if that is 0, and yet
 * not see the target. */
static bool is_hidden_from_readers(Call *call, Id source, Id target)
{
    const Entry *entry = &call->transaction.entry;
    Id text = source || !entry->secret ? source : reason_bearer(call, entry->id);

    if (!text && entry->secret)
        return false;
    return record_known_without(call, text, target);
}

static void warn_of(Call *call, Id source, Prose prose)
{
    g_autoptr(GArray) links = links_in(prose);

    for (guint i = 0; i < links->len; i++) {
        const Wikilink *link = &g_array_index(links, Wikilink, i);
        Id target = resolve(call, link->name, prose.written);

        if (!target && note_warning(call, "loose_links", link->name))
            view_styled(call, "dim", 0,
                        "Nothing is called %s yet; the link works once something is", link->name);
        else if (target && is_hidden_from_readers(call, source, target) &&
                 note_warning(call, "secret_links", link->name))
            view_styled(call, "warning", 0,
                        "%s is secret: players get no link, but they do read the words \"%s\"",
                        link->name, link->words);
    }
}

void links_warn(Call *call)
{
    const GPtrArray *records = call->transaction.touched_records;
    const Entry *entry = &call->transaction.entry;

    if (call->viewer.is_player || !entry->id || call_failed(call))
        return;
    for (guint i = 0; i < records->len; i++) {
        const Record *record = records->pdata[i];
        const char *key = record->kind->prose_key;

        if (key && value_touched(call, record->id, key))
            warn_of(call, record->id, prose_of(call, record->id));
    }
    warn_of(call, 0, prose_of_reason(call, entry, NULL));
}
