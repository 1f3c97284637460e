#include "daemon/kinds/note.h"

#include "common/text.h"
#include "daemon/engine/audience.h"
#include "daemon/engine/column.h"
#include "daemon/engine/display.h"
#include "daemon/engine/links.h"
#include "daemon/engine/names.h"

/* A record has one handle, so a note has one of these for each subject after its first. */
#define KIND_FILING CORE_PREFIX "filing"

static const Kind kind_filing = {.name = KIND_FILING, .never_marked = true};

enum { EXCERPT_CHARS = 300 };

/* The handle finds the notes about a record, in order, without reading any other. */
static const char *handle_prefix(Call *call, Id about)
{
    return name_handle(call, KIND_NOTE, about, "");
}

static const char *handle_of(Call *call, Id note, Id about)
{
    return call_format(call, "%s%012" G_GINT64_FORMAT, handle_prefix(call, about), note);
}

Id note_create(Call *call, const char *kind, const char *text, Id about)
{
    Id note = record_create(call, KIND_NOTE, 0, NULL);

    if (text_is_blank(text))
        call_fail(call, ERROR_VALUE, "the %s is empty; give some text", kind);
    value_set_text(call, note, KEY_HANDLE, handle_of(call, note, about));
    value_set_text(call, note, KEY_NOTE_KIND, kind);
    value_set_text(call, note, KEY_TEXT, text);
    value_set_text(call, note, KEY_AUTHOR, call->transaction.entry.author);
    value_set(call, note, KEY_TIME,
              call->transaction.backdated ? call->transaction.backdated_to : call->now);
    if (call->transaction.entry.session)
        value_set(call, note, KEY_SESSION, call->transaction.entry.session);
    if (about)
        value_set(call, note, KEY_ABOUT, about);
    return note;
}

void note_file_under(Call *call, Id note, Id subject)
{
    if (ids_contain(note_subjects(call, note), subject))
        return;
    record_link(call, note, KEY_MEMBER, subject, true);
    record_take_audience(call, note, subject);

    Id filing = record_create(call, KIND_FILING, 0, NULL);

    value_set(call, filing, KEY_ABOUT, note);
    value_set_text(call, filing, KEY_HANDLE, handle_of(call, note, subject));
}

const Id *note_subjects(Call *call, Id note)
{
    GArray *subjects = g_array_new(true, false, sizeof(Id));
    Id first = value_number(call, note, KEY_ABOUT);

    if (first)
        g_array_append_val(subjects, first);
    EACH_ID (other, record_links(call, note, KEY_MEMBER))
        g_array_append_val(subjects, other);
    return call_keep_ids(call, subjects);
}

bool event_writes_note(const Event *event)
{
    return g_strv_contains((const char *[]){"note.add", "note.lore", "arc.beat", NULL},
                           event->kind);
}

Id event_note(Call *call, const Event *event)
{
    if (!event_writes_note(event))
        return 0;
    EACH_ID (record, (const Id *)event->mentions->data)
        if (record_is(call, record, KIND_NOTE))
            return record;
    return 0;
}

const char *note_excerpt(Call *call, Id note)
{
    return prose_excerpt(call, note, EXCERPT_CHARS);
}

static const Id *gather(Call *call, Id record, bool newest_first, guint most)
{
    g_autoptr(GArray) filed = store_find_handles(call_store(call), handle_prefix(call, record), -1);
    GArray *notes = g_array_new(true, false, sizeof(Id));

    for (guint i = 0; i < filed->len && notes->len < most; i++) {
        Id note = g_array_index(filed, Id, newest_first ? filed->len - 1 - i : i);

        if (record_is(call, note, KIND_FILING))
            note = value_number(call, note, KEY_ABOUT);
        if (record_found(call, note, KIND_NOTE))
            g_array_append_val(notes, note);
    }
    return call_keep_ids(call, notes);
}

const Id *notes_about(Call *call, Id record)
{
    return gather(call, record, false, G_MAXUINT);
}

const Id *notes_latest_about(Call *call, Id record, guint most)
{
    return gather(call, record, true, most);
}

static const char *kind_with_audience(Call *call, Id note)
{
    const char *kind = value_display(call, note, KEY_NOTE_KIND);
    const char *audience = audience_label(call, note);

    if (!audience)
        return kind;
    return *record_audience(call, note) ? call_format(call, "%s (%s)", kind, audience)
                                        : call_format(call, "secret %s", kind);
}

static const Column columns[] = {
    {NULL, "Id", .type = COLUMN_ID},
    {"date", "Date", COLUMN_DAY, .key = KEY_TIME},
    {"kind", "Kind", .view = FOR_TEXT, .key = KEY_NOTE_KIND},
    {NULL, "Kind", .view = FOR_CSV, .text = kind_with_audience},
    {"about", NULL, COLUMN_NAME, .key = KEY_ABOUT},
    {"subjects", "About", COLUMN_NAMES, .records = note_subjects},
    {"text", "Text", .key = KEY_TEXT},
    {"author", NULL, .key = KEY_AUTHOR},
    {"session", NULL, COLUMN_NUMBER, .key = KEY_SESSION},
    {0},
};

const Kind kind_note = {
    .name = KIND_NOTE,
    .helper = &kind_filing,
    .prose_key = KEY_TEXT,
    .values = CORE_FIELDS({KEY_TEXT, .type = FIELD_TEXT, .needed = true},
                          {KEY_NOTE_KIND, .type = FIELD_KEY, .needed = true},
                          {KEY_TIME, .type = FIELD_TIME}, {KEY_SESSION, .type = FIELD_NUMBER},
                          {KEY_AUTHOR, .type = FIELD_TEXT, .needed = true}),
    .columns = columns,
};
