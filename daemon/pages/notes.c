/* Notes, the beats of arcs, and what was noted as lore. */
#include "daemon/engine/display.h"
#include "daemon/engine/names.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/kinds/note.h"
#include "daemon/kinds/player.h"
#include "daemon/pages/parts.h"

void notes_write_author(Page *page, Id note)
{
    const char *author = value_text(page->call, note, KEY_AUTHOR);

    if (page->live && author &&
        record_by_handle(page->call, name_handle(page->call, KIND_PLAYER, 0, author)))
        markup(page->out, " · by %s", author);
}

void notes_write(Page *page, Id note, bool dated, bool named)
{
    Call *call = page->call;
    const char *kind = value_display(call, note, KEY_NOTE_KIND);

    markup(page->out, "<article class=\"told %s\">\n<p class=\"kicker\">%s", kind, kind);
    if (named)
        page_links(page, " · ", note_subjects(call, note));
    if (dated)
        markup(page->out, " · %s", day_text(call, value_number(call, note, KEY_TIME)));
    notes_write_author(page, note);
    page_mark_secret(page, note);
    markup(page->out, "</p>\n");
    page_prose(page, prose_of(call, note));
    page_offer(page, note);
    markup(page->out, "</article>\n");
}

static const Id *notes_in_order(Page *page, guint most G_GNUC_UNUSED)
{
    return notes_about(page->call, page->record);
}

static const Id *notes(Page *page, guint most)
{
    return page->live ? notes_latest_about(page->call, page->record, most)
                      : notes_in_order(page, most);
}

static const Id *lore_notes(Page *page, guint most)
{
    RecordFilter lore = {KIND_NOTE, .key = KEY_NOTE_KIND, .value = value_of_text("lore")};

    return page_records(page, lore, most);
}

static void write_dated(Page *page, Id note)
{
    notes_write(page, note, true, !page->record);
}

#define NOTES(title) .name = "notes", .open = "<h2>" title "</h2>\n", .row = write_dated, .rows = 20

const Part notes_part = {NOTES("Notes"), .records = notes};
const Part beats_part = {NOTES("The story"), .records = notes_in_order};
const Part lore_notes_part = {NOTES("Notes"), .records = lore_notes};
