/* Writing an export. Lines are put together by hand, so that their bytes never depend on a
 * library's version. */
#include "daemon/export/export.h"
#include "daemon/present/pager.h"
#include "daemon/store/marks.h"
#include "daemon/store/rows.h"

#include <inttypes.h>

/* A page ends once it has PAGE_BYTES or PAGE_ITEMS. An item that would take it past MOST_PAGE_BYTES
 * is cut, and goes on in the next, to keep the answer within a protocol line. */
enum { PAGE_BYTES = 128 << 10, PAGE_ITEMS = 8192, MOST_PAGE_BYTES = 256 << 10 };

enum { HEADER, RECORDS, EVENTS, REVERSALS, SEEN, ONCE, END, SECTIONS };

/* What a cursor holds. An item is the lines for one row, or for one event. */
typedef struct {
    int64_t section;
    int64_t key; /* the next item is the section's first from these two onwards */
    int64_t subkey;
    int64_t sent; /* bytes of that item */
    uint64_t checksum;

    /* As they were at the first page. */
    int64_t last_entry;
    int64_t last_entry_at;
    int64_t last_event;
    int64_t last_record;
    int64_t last_once;
} Place;

/* Writes the item at a place, which may be empty, and moves past it. False if none is left. */
typedef bool ItemWriter(Store *store, Place *place, GString *out);

const char *const export_hows[] = {"set", "added", "derived", "past", NULL};

uint64_t export_checksum(uint64_t sum, const char *bytes, size_t length)
{
    for (size_t i = 0; i < length; i++)
        if (bytes[i] != '\n' && bytes[i] != '\r')
            sum = (sum ^ (guchar)bytes[i]) * UINT64_C(0x100000001b3);
    return sum;
}

/* ---- JSON: a member that is NULL, false or an optional 0 is left out ---- */

static void put_name(GString *out, const char *name)
{
    bool first = out->len == 0 || out->str[out->len - 1] == '\n';

    g_string_append(out, first ? "{\"" : ",\"");
    g_string_append(out, name);
    g_string_append(out, "\":");
}

static void end_line(GString *out)
{
    g_string_append(out, "}\n");
}

static void put_text(GString *out, const char *name, const char *text)
{
    if (!text)
        return;
    put_name(out, name);
    g_string_append_c(out, '"');
    for (; *text; text++) {
        if (*text == '"' || *text == '\\')
            g_string_append_c(out, '\\');
        if (*text == '\n')
            g_string_append(out, "\\n");
        else if ((guchar)*text < ' ')
            g_string_append_printf(out, "\\u%04x", (unsigned)*text);
        else
            g_string_append_c(out, *text);
    }
    g_string_append_c(out, '"');
}

static void append_number(GString *out, int64_t number)
{
    char digits[24];

    g_string_append_len(out, digits, snprintf(digits, sizeof digits, "%" PRId64, number));
}

static void put_number(GString *out, const char *name, int64_t number)
{
    put_name(out, name);
    append_number(out, number);
}

static void put_optional(GString *out, const char *name, int64_t number)
{
    if (number)
        put_number(out, name, number);
}

static void put_flag(GString *out, const char *name, bool flag)
{
    if (!flag)
        return;
    put_name(out, name);
    g_string_append(out, "true");
}

/* As text, since many readers of JSON round a number of 64 bits. */
static void put_digest(GString *out, const char *name, uint64_t digest)
{
    put_name(out, name);
    g_string_append_printf(out, "\"%016" PRIx64 "\"", digest);
}

static void put_value(GString *out, const char *name, Value value)
{
    if (value.type == VALUE_NUMBER)
        put_number(out, name, value.number);
    else
        put_text(out, name, value.text);
}

/* ---- Items ---- */

static bool write_header(Store *store, Place *place, GString *out)
{
    if (place->key++ > 0)
        return false;
    put_text(out, "format", "campaignd");
    put_number(out, "version", EXPORT_VERSION);
    put_number(out, "entries", place->last_entry);
    put_optional(out, "pace_mark", store_mark(store, PACE_MARK));
    put_optional(out, "pace_deferred", store_mark(store, PACE_DEFERRED));
    put_optional(out, "pace_owed", store_mark(store, PACE_OWED));
    end_line(out);
    return true;
}

static bool write_record(Store *store, Place *place, GString *out)
{
    if (place->key >= place->last_record)
        return false;
    g_autofree char *kind = store_record_kind(store, ++place->key);

    put_number(out, "record", place->key);
    put_text(out, "kind", kind);
    end_line(out);
    return true;
}

static void put_entry(GString *out, const Entry *entry)
{
    put_number(out, "entry", entry->id);
    put_number(out, "at", entry->at);
    put_text(out, "author", entry->author);
    put_text(out, "command", entry->command);
    put_text(out, "reason", entry->amended ? entry->first_reason : entry->reason);
    put_optional(out, "session", entry->session);
    put_flag(out, "secret", entry->secret);
    put_flag(out, "forced", entry->forced);
    end_line(out);
}

static void put_event(GString *out, const Event *event)
{
    g_autofree char *dice = event->dice ? json_dumps(event->dice, JSON_COMPACT) : NULL;

    put_number(out, "event", event->id);
    put_text(out, "kind", event->kind);
    put_number(out, "time", event->time);
    put_text(out, "text", event->text);
    put_text(out, "reason", event->reason);
    put_optional(out, "session", event->session);
    put_optional(out, "amount", event->amount);
    put_flag(out, "past", event->past);
    put_flag(out, "backdated", event->backdated);
    put_name(out, "mentions");
    g_string_append_c(out, '[');
    for (guint i = 0; i < event->mentions->len; i++) {
        g_string_append(out, i ? "," : "");
        append_number(out, g_array_index(event->mentions, Id, i));
    }
    g_string_append_c(out, ']');
    if (dice) {
        put_name(out, "dice");
        g_string_append(out, dice);
    }
    end_line(out);
}

static void put_change(GString *out, const Change *change)
{
    put_text(out, "change", change->key);
    put_number(out, "record", change->record);
    put_text(out, "how", export_hows[change->how]);
    put_value(out, "before", change->before);
    put_value(out, "after", change->after);
    end_line(out);
}

/* The subkey is the last entry that has been written. */
static bool write_event(Store *store, Place *place, GString *out)
{
    if (place->key >= place->last_event)
        return false;
    g_autoptr(Event) event = store_event(store, ++place->key);

    if (!event)
        return true;
    g_autoptr(Entry) entry =
        event->entry == place->subkey ? NULL : store_entry(store, event->entry);

    place->subkey = event->entry;
    if (entry)
        put_entry(out, entry);
    put_event(out, event);
    store_read_changes(store, event);
    for (guint i = 0; i < event->changes->len; i++)
        put_change(out, &g_array_index(event->changes, Change, i));
    return true;
}

static bool write_reversal(Store *store, Place *place, GString *out)
{
    ReversalRow row;

    if (!store_reversal_row(store, place->key, place->subkey, &row) || row.entry == INT64_MAX)
        return false;
    place->key = row.reversal.target;
    place->subkey = row.entry + 1;
    if (row.entry > place->last_entry)
        return true;
    put_number(out, "reversal", row.reversal.target);
    put_number(out, "entry", row.entry);
    put_flag(out, "restores", row.reversal.restores);
    end_line(out);
    return true;
}

/* The key is the last identity written. Since that may be any number, 0 too, the subkey says
 * whether one has been. */
static bool write_seen(Store *store, Place *place, GString *out)
{
    Seen row;

    if (place->key == INT64_MAX ||
        !store_seen_row(store, place->subkey ? place->key + 1 : INT64_MIN, &row))
        return false;
    place->key = row.identity;
    place->subkey = true;
    if (row.entry > place->last_entry)
        return true;
    put_digest(out, "seen", (uint64_t)row.identity);
    put_digest(out, "content", (uint64_t)row.content);
    put_number(out, "entry", row.entry);
    end_line(out);
    return true;
}

static bool write_once(Store *store, Place *place, GString *out)
{
    g_auto(OnceRow) row = {0};

    if (place->key >= place->last_once || !store_once_row(store, place->key + 1, &row) ||
        row.place > place->last_once)
        return false;
    place->key = row.place;
    /* A key that begins with ~ is one that a client made up for a single retry. */
    if (!row.key || *row.key == '~')
        return true;
    put_text(out, "once", row.key);
    put_text(out, "author", row.author);
    put_text(out, "request", row.request);
    put_optional(out, "entry", row.entry);
    put_text(out, "result", row.result);
    end_line(out);
    return true;
}

static bool write_end(Store *store G_GNUC_UNUSED, Place *place, GString *out)
{
    if (place->key++ > 0)
        return false;
    put_digest(out, "end", place->checksum);
    end_line(out);
    return true;
}

/* ---- Pages ---- */

static int64_t real_time_of(Store *store, int64_t id)
{
    g_autoptr(Entry) entry = store_entry(store, id);

    return entry ? entry->at : -1;
}

static Place first_place(Store *store)
{
    int64_t last_entry = store_last_entry(store);

    return (Place){
        .checksum = EXPORT_CHECKSUM_START,
        .last_entry = last_entry,
        .last_entry_at = real_time_of(store, last_entry),
        .last_event = store_last_event(store),
        .last_record = store_last_record(store),
        .last_once = store_last_once(store),
    };
}

static bool resume(Call *call, Place *place)
{
    if (!pager_resume(call, place, sizeof *place))
        return false;
    if (place->section < HEADER || place->section > END || place->last_entry < 1 ||
        place->last_entry == INT64_MAX || (place->key == INT64_MAX && place->section != SEEN))
        return pager_refuse(call);

    g_autoptr(Entry) last = store_entry(call_store(call), place->last_entry);

    if (!last || last->at != place->last_entry_at || last->last_event != place->last_event)
        return call_fail(call, ERROR_CONFLICT, "%s was replaced during the export; begin it again",
                         call->campaign->name);
    return true;
}

/* Moves what is left of an item to the page, as far as it fits. True if all of it did. */
static bool send_item(Call *call, Place *place, const GString *item, GString *page)
{
    if ((uint64_t)place->sent > item->len || (item->str[place->sent] & 0xc0) == 0x80)
        return pager_refuse(call);
    const char *rest = item->str + place->sent;
    size_t length = MIN(item->len - (size_t)place->sent, MOST_PAGE_BYTES - page->len);

    while ((rest[length] & 0xc0) == 0x80)
        length--;
    g_string_append_len(page, rest, (gssize)length);
    place->checksum = export_checksum(place->checksum, rest, length);
    place->sent += (int64_t)length;
    return rest[length] == '\0';
}

void export_page(Call *call, GString *page)
{
    static ItemWriter *const writers[SECTIONS] = {
        [HEADER] = write_header, [RECORDS] = write_record,
        [EVENTS] = write_event,  [REVERSALS] = write_reversal,
        [SEEN] = write_seen,     [ONCE] = write_once,
        [END] = write_end,
    };
    g_autoptr(GString) item = g_string_new(NULL);
    Place place = page_is_first(call) ? first_place(call_store(call)) : (Place){0};

    if (!page_is_first(call) && !resume(call, &place))
        return;
    for (int count = 0; count < PAGE_ITEMS && page->len < PAGE_BYTES && place.section < SECTIONS;
         count++) {
        Place next = place;

        if (!writers[place.section](call_store(call), &next, g_string_truncate(item, 0))) {
            place.key = place.subkey = 0;
            place.section++;
        } else if (send_item(call, &place, item, page)) {
            place.key = next.key;
            place.subkey = next.subkey;
            place.sent = 0;
        }
    }
    pager_stop(call, &place, sizeof place, place.section < SECTIONS);
}
