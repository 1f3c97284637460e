#include "daemon/kinds/note.h"

#include "common/text.h"
#include "daemon/engine/audience.h"
#include "daemon/engine/column.h"
#include "daemon/engine/display.h"
#include "daemon/engine/names.h"

enum { EXCERPT_CHARS = 300 };

/* The handle finds the notes about a record, in order, without reading any other. */
static const char *handle_prefix(Call *call, Id about)
{
    return name_handle(call, KIND_NOTE, about, "");
}

Id note_create(Call *call, const char *kind, const char *text, Id about)
{
    Id note = record_create(call, KIND_NOTE, 0, NULL);

    if (text_is_blank(text))
        call_fail(call, ERROR_VALUE, "the %s is empty; give some text", kind);
    value_set_text(call, note, KEY_HANDLE,
                   call_format(call, "%s%012" G_GINT64_FORMAT, handle_prefix(call, about), note));
    value_set_text(call, note, KEY_NOTE_KIND, kind);
    value_set_text(call, note, KEY_TEXT, text);
    value_set_text(call, note, KEY_AUTHOR, call->transaction.entry.author);
    value_set(call, note, KEY_TIME, call->now);
    if (call->transaction.entry.session)
        value_set(call, note, KEY_SESSION, call->transaction.entry.session);
    if (about)
        value_set(call, note, KEY_ABOUT, about);
    return note;
}

const char *note_excerpt(Call *call, Id note)
{
    const char *text = value_text(call, note, KEY_TEXT);

    return call_keep(call, text_excerpt(text ? text : "", EXCERPT_CHARS));
}

const Id *notes_about(Call *call, Id record)
{
    return records_by_handle_prefix(call, handle_prefix(call, record), -1);
}

static const char *marked_kind(Call *call, Id note)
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
    {"kind", NULL, .key = KEY_NOTE_KIND},
    {NULL, "Kind", .text = marked_kind},
    {"about", "About", COLUMN_NAME, .key = KEY_ABOUT},
    {"text", "Text", .key = KEY_TEXT},
    {"author", NULL, .key = KEY_AUTHOR},
    {"session", NULL, COLUMN_NUMBER, .key = KEY_SESSION},
    {"secret", NULL, COLUMN_FLAG, .flag = record_is_secret},
    {0},
};

const Kind kind_note = {
    .name = KIND_NOTE,
    .values = CORE_FIELDS({KEY_TEXT, .type = FIELD_TEXT, .needed = true},
                          {KEY_NOTE_KIND, .type = FIELD_KEY, .needed = true},
                          {KEY_TIME, .type = FIELD_TIME}, {KEY_SESSION, .type = FIELD_NUMBER},
                          {KEY_AUTHOR, .type = FIELD_TEXT, .needed = true}),
    .columns = columns,
};
