#include "daemon/kinds/note.h"

#include "common/text.h"
#include "daemon/engine/audience.h"
#include "daemon/engine/journal/events.h"
#include "daemon/engine/names.h"

enum { EXCERPT_CHARS = 300 };

/* The handle finds the notes about a record, in order, without reading any other. */
static const char *handle_prefix(Call *call, Id about)
{
    return name_handle(call, "note", about, "");
}

Id note_create(Call *call, const char *kind, const char *text, Id about)
{
    Id note = record_create(call, "note", 0, NULL);

    if (text_is_blank(text))
        call_fail(call, ERROR_VALUE, "the %s is empty; give some text", kind);
    value_set_text(call, note, "handle",
                   call_format(call, "%s%012" G_GINT64_FORMAT, handle_prefix(call, about), note));
    value_set_text(call, note, "note_kind", kind);
    value_set_text(call, note, "text", text);
    value_set_text(call, note, "author", call->entry.author);
    value_set(call, note, "time", call->now);
    if (call->entry.session)
        value_set(call, note, "session", call->entry.session);
    if (about)
        value_set(call, note, "about", about);
    return note;
}

const char *note_excerpt(Call *call, Id note)
{
    const char *text = value_text(call, note, "text");

    return call_keep(call, text_excerpt(text ? text : "", EXCERPT_CHARS));
}

const Id *notes_about(Call *call, Id record)
{
    return records_visible(
        call,
        call_keep_ids(call, store_find_handles(call_store(call), handle_prefix(call, record), -1)));
}

json_t *note_to_json(Call *call, Id note)
{
    Id about = value_number(call, note, "about");
    json_t *json = json_pack(
        "{sI ss? ss? ss? ss? so sb}", "id", (json_int_t)note, "kind",
        value_text(call, note, "note_kind"), "text", value_text(call, note, "text"), "author",
        value_text(call, note, "author"), "about", about ? record_name(call, about) : NULL,
        "session", value_to_json(value_get(call, note, "session")), "secret",
        record_is_secret(call, note));

    put_date(call, json, value_number(call, note, "time"));
    return json;
}
