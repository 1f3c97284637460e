/* Reading an export, one line at a time. Nothing in it is trusted. */
#include "common/limits.h"
#include "common/text.h"
#include "daemon/export/export.h"
#include "daemon/store/marks.h"
#include "daemon/store/rows.h"

#include <errno.h>

/* These bound the memory that a line, and an event with its changes, can take. */
enum { MOST_EVENT_BYTES = 64 << 20, MOST_LINE_VALUES = 500000 };

typedef struct {
    Call *call;
    Store *store;
    const char *name;
    int64_t number; /* of the line */
    json_t *line;
    uint64_t checksum; /* of the lines before it */

    int64_t entries; /* as the header promises */
    Id last_record;
    int64_t last_event;
    ReversalRow last_reversal;
    Entry *entry; /* the last */
    Event *event; /* the last, until its changes are all read */
    size_t event_bytes;
    bool ended;
} Reader;

G_GNUC_PRINTF(2, 3) static bool refuse(Reader *reader, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    g_autofree char *cause = g_strdup_vprintf(format, args);
    va_end(args);
    return call_fail(reader->call, ERROR_FILE,
                     "%s, line %s: %s; the export is damaged, so make or copy it again",
                     reader->name, text_number(reader->number).text, cause);
}

/* ---- Members of a line: after a refusal they read as something harmless ---- */

static bool has(const Reader *reader, const char *name)
{
    return json_object_get(reader->line, name) != NULL;
}

/* One that is left out is 0. */
static int64_t number_in(Reader *reader, const json_t *json, const char *name, int64_t least,
                         int64_t most)
{
    int64_t number = json_integer_value(json);

    if ((json && !json_is_integer(json)) || number < least || number > most) {
        if (least == most)
            refuse(reader, "%s %s should come next", name, text_number(least).text);
        refuse(reader, "`%s` must be a whole number from %s to %s", name, text_number(least).text,
               text_number(most).text);
        return least;
    }
    return number;
}

static int64_t number(Reader *reader, const char *name, int64_t least, int64_t most)
{
    return number_in(reader, json_object_get(reader->line, name), name, least, most);
}

static bool flag(Reader *reader, const char *name)
{
    const json_t *json = json_object_get(reader->line, name);

    if (json && !json_is_boolean(json))
        refuse(reader, "`%s` must be true or false", name);
    return json_is_true(json);
}

/* These two give copies. */
static char *text(Reader *reader, const char *name)
{
    const char *found = json_get_text(reader->line, name);

    if (!found)
        refuse(reader, "`%s` must be text", name);
    return g_strdup(found ? found : "");
}

static char *optional_text(Reader *reader, const char *name)
{
    return has(reader, name) ? text(reader, name) : NULL;
}

static uint64_t digest(Reader *reader, const char *name)
{
    g_autofree char *digits = text(reader, name);
    guint64 found = 0;

    if (!g_ascii_string_to_unsigned(digits, 16, 0, G_MAXUINT64, &found, NULL))
        refuse(reader, "`%s` must be 16 hexadecimal digits", name);
    return found;
}

static Value value(Reader *reader, const char *name)
{
    if (has(reader, name) && !json_get_text(reader->line, name))
        return value_of_number(number(reader, name, -LIMIT_NUMBER, LIMIT_NUMBER));
    return value_of_text(optional_text(reader, name));
}

/* ---- Lines ---- */

static int64_t last_entry(const Reader *reader)
{
    return reader->entry ? reader->entry->id : 0;
}

static void read_header(Reader *reader)
{
    if (!json_member_is(reader->line, "format", "campaignd"))
        refuse(reader, "it does not begin as an export does");
    int64_t version = number(reader, "version", 1, LIMIT_NUMBER);

    if (version > EXPORT_VERSION)
        call_fail(reader->call, ERROR_FILE,
                  "%s is an export of version %s, and this campaignd reads up to %d; install a "
                  "newer one",
                  reader->name, text_number(version).text, EXPORT_VERSION);
    reader->entries = number(reader, "entries", 1, LIMIT_NUMBER);
    if (has(reader, "pace_mark"))
        store_put_mark(reader->store, PACE_MARK,
                       number(reader, "pace_mark", -LIMIT_NUMBER, LIMIT_NUMBER));
    if (has(reader, "pace_deferred"))
        store_put_mark(reader->store, PACE_DEFERRED,
                       number(reader, "pace_deferred", 1, LIMIT_NUMBER));
    if (has(reader, "pace_owed"))
        store_put_mark(reader->store, PACE_OWED, number(reader, "pace_owed", 1, LIMIT_NUMBER));
}

static void read_record(Reader *reader)
{
    g_autofree char *kind = text(reader, "kind");

    number(reader, "record", reader->last_record + 1, reader->last_record + 1);
    reader->last_record = store_new_record(reader->store, kind);
}

static void read_entry(Reader *reader)
{
    Entry entry = {
        .id = number(reader, "entry", last_entry(reader) + 1, last_entry(reader) + 1),
        .first_event = reader->last_event + 1,
        .at = number(reader, "at", -LIMIT_NUMBER, LIMIT_NUMBER),
        .author = text(reader, "author"),
        .command = text(reader, "command"),
        .reason = optional_text(reader, "reason"),
        .session = number(reader, "session", 0, LIMIT_NUMBER),
        .secret = flag(reader, "secret"),
        .forced = flag(reader, "forced"),
    };

    g_clear_pointer(&reader->entry, entry_free);
    reader->entry = g_memdup2(&entry, sizeof entry);
    store_append_entry(reader->store, &entry);
}

static void read_mentions(Reader *reader, GArray *mentions)
{
    const json_t *list = json_object_get(reader->line, "mentions");

    if (!json_is_array(list))
        refuse(reader, "`mentions` must be a list");
    for (size_t i = 0; i < json_array_size(list) && !call_failed(reader->call); i++) {
        Id record = number_in(reader, json_array_get(list, i), "mentions", 1, reader->last_record);

        g_array_append_val(mentions, record);
    }
}

static bool is_roll(json_t *roll)
{
    const char *purpose;
    json_t *faces;
    int sides;
    int table;

    if (json_unpack(roll, "{ss si so sb !}", "purpose", &purpose, "sides", &sides, "faces", &faces,
                    "table", &table) != 0)
        return false;
    for (size_t i = 0; i < json_array_size(faces); i++)
        if (!json_is_integer(json_array_get(faces, i)))
            return false;
    return json_is_array(faces);
}

static json_t *read_dice(Reader *reader)
{
    json_t *dice = json_object_get(reader->line, "dice");
    bool sound = !dice || json_is_array(dice);

    for (size_t i = 0; sound && i < json_array_size(dice); i++)
        sound = is_roll(json_array_get(dice, i));
    if (!sound)
        refuse(reader, "`dice` must be a list of rolls");
    return json_incref(dice);
}

static void read_event(Reader *reader)
{
    Event *event = event_new();

    if (!reader->entry)
        refuse(reader, "an event must follow its entry");
    event->id = number(reader, "event", reader->last_event + 1, reader->last_event + 1);
    event->kind = text(reader, "kind");
    event->time = number(reader, "time", -LIMIT_NUMBER, LIMIT_NUMBER);
    event->text = text(reader, "text");
    event->reason = optional_text(reader, "reason");
    event->session = number(reader, "session", 0, LIMIT_NUMBER);
    event->amount = number(reader, "amount", -LIMIT_NUMBER, LIMIT_NUMBER);
    event->past = flag(reader, "past");
    event->backdated = !event->past && flag(reader, "backdated");
    event->dice = read_dice(reader);
    read_mentions(reader, event->mentions);
    reader->last_event = event->id;
    reader->event = event;
}

static ChangeHow read_how(Reader *reader)
{
    for (int how = 0; export_hows[how]; how++)
        if (json_member_is(reader->line, "how", export_hows[how]))
            return (ChangeHow)how;
    refuse(reader, "`how` must be set, added, derived or past");
    return CHANGE_SET;
}

static bool comes_last(const GArray *changes, const Change *change)
{
    const Change *last = changes->len ? &g_array_index(changes, Change, changes->len - 1) : NULL;

    return !last || last->record < change->record ||
           (last->record == change->record && strcmp(last->key, change->key) < 0);
}

static void read_change(Reader *reader)
{
    if (!reader->event) {
        refuse(reader, "a change must follow its event");
        return;
    }
    Change change = {
        .key = text(reader, "change"),
        .record = number(reader, "record", 1, reader->last_record),
        .how = read_how(reader),
        .before = value(reader, "before"),
        .after = value(reader, "after"),
    };

    if (!comes_last(reader->event->changes, &change))
        refuse(reader, "an event's changes must be in order of record and key, each once");
    if ((change.how == CHANGE_PAST) != g_str_has_prefix(change.key, PAST_PREFIX))
        refuse(reader, "a past change, and no other, has a key that begins with " PAST_PREFIX);
    g_array_append_val(reader->event->changes, change);
    if (change.how != CHANGE_PAST && !call_failed(reader->call))
        store_put_value(reader->store, change.record, change.key, change.after);
}

static void end_event(Reader *reader)
{
    if (reader->event && !call_failed(reader->call))
        store_append_event(reader->store, reader->entry, reader->event);
    g_clear_pointer(&reader->event, event_free);
    reader->event_bytes = 0;
}

static void read_reversal(Reader *reader)
{
    ReversalRow last = reader->last_reversal;
    int64_t target = number(reader, "reversal", MAX(last.reversal.target, 2), last_entry(reader));
    int64_t after = target == last.reversal.target ? last.entry : target;
    ReversalRow row = {number(reader, "entry", after + 1, last_entry(reader)),
                       {target, flag(reader, "restores")}};

    store_append_reversal(reader->store, row.entry, row.reversal);
    reader->last_reversal = row;
}

static void read_seen(Reader *reader)
{
    Seen row = {(int64_t)digest(reader, "seen"), (int64_t)digest(reader, "content"),
                number(reader, "entry", 0, last_entry(reader))};

    if (!store_add_seen_row(reader->store, &row))
        refuse(reader, "this row has come before");
}

static void read_once(Reader *reader)
{
    g_auto(OnceRow) row = {
        .key = text(reader, "once"),
        .author = text(reader, "author"),
        .request = text(reader, "request"),
        .entry = number(reader, "entry", 0, last_entry(reader)),
        .result = text(reader, "result"),
    };

    if (!store_add_once_row(reader->store, &row))
        refuse(reader, "this key has come before");
}

static void read_end(Reader *reader)
{
    if (last_entry(reader) != reader->entries)
        refuse(reader, "it ends after %s of its %s entries", text_number(last_entry(reader)).text,
               text_number(reader->entries).text);
    if (digest(reader, "end") != reader->checksum && !reader->call->transaction.entry.forced)
        call_fail(reader->call, ERROR_FILE,
                  "%s has changed since it was exported; make or copy it again, or give --force "
                  "if you edited it yourself",
                  reader->name);
    reader->ended = true;
}

static void read_by_kind(Reader *reader)
{
    /* A line is of the first kind whose name is among its members. */
    static const struct {
        const char *name;
        void (*read)(Reader *reader);
    } kinds[] = {
        {"change", read_change}, {"event", read_event},   {"reversal", read_reversal},
        {"seen", read_seen},     {"once", read_once},     {"entry", read_entry},
        {"end", read_end},       {"record", read_record},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        if (!has(reader, kinds[i].name))
            continue;
        if (kinds[i].read != read_change)
            end_event(reader);
        kinds[i].read(reader);
        return;
    }
    refuse(reader, "this is no line of an export");
}

/* ---- The stream ---- */

/* Reads a line with its end, stopping once it is too long. False at the end of the file. */
static bool next_line(FILE *stream, GString *line)
{
    g_string_truncate(line, 0);
    for (int c = 0; c != '\n' && line->len <= MOST_EVENT_BYTES;) {
        if ((c = getc_unlocked(stream)) == EOF)
            break;
        g_string_append_c(line, (char)c);
    }
    return line->len > 0;
}

static bool has_too_many_values(const GString *line)
{
    size_t values = 0;
    bool quoted = false;

    for (size_t i = 0; line->len > MOST_LINE_VALUES && i < line->len; i++) {
        char c = line->str[i];

        if (quoted && c == '\\')
            i++;
        else if (c == '"')
            quoted = !quoted;
        else if (!quoted && (c == ',' || c == '[' || c == '{'))
            values++;
    }
    return values > MOST_LINE_VALUES;
}

static bool parse_line(Reader *reader, const GString *line)
{
    reader->event_bytes += line->len;
    if (reader->event_bytes > MOST_EVENT_BYTES || has_too_many_values(line))
        return refuse(reader, "it is past the limit of 64 MiB for an event, or of 500,000 values "
                              "for a line");
    reader->line = json_loadb(line->str, line->len, JSON_REJECT_DUPLICATES, NULL);
    /* A last line that was cut is reported as that. */
    if (!json_is_object(reader->line) && line->str[line->len - 1] == '\n')
        refuse(reader, "it is no JSON object");
    return json_is_object(reader->line);
}

static void read_line(Reader *reader, const GString *line)
{
    reader->number++;
    if (reader->ended) {
        if (strspn(line->str, " \r\n") != line->len)
            refuse(reader, "there is more after the end");
    } else if (parse_line(reader, line)) {
        (reader->number == 1 ? read_header : read_by_kind)(reader);
    }
    g_clear_pointer(&reader->line, json_decref);
    reader->checksum = export_checksum(reader->checksum, line->str, line->len);
}

void export_read(Call *call, const char *name, FILE *stream, int64_t size)
{
    Reader reader = {
        .call = call, .store = call_store(call), .name = name, .checksum = EXPORT_CHECKSUM_START};
    g_autoptr(GString) line = g_string_new(NULL);

    for (int64_t done = 0; !call_failed(call) && next_line(stream, line);) {
        read_line(&reader, line);
        done += (int64_t)line->len;
        call_pulse(call, "Reading the export", done, size);
    }
    if (ferror(stream))
        call_fail(call, ERROR_STORAGE, "%s could not be read back from the home: %s", name,
                  g_strerror(errno));
    if (!reader.ended)
        call_fail(call, ERROR_FILE,
                  "%s is truncated: it stops at line %s, before its end; make or copy it again",
                  name, text_number(reader.number).text);
    g_clear_pointer(&reader.event, event_free);
    g_clear_pointer(&reader.entry, entry_free);
}
