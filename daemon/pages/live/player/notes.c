/* The viewer's own notes, those that are private to them, and those about their characters, which
 * take in the game master's answers. The game master has everyone's. */
#include "daemon/kinds/note.h"
#include "daemon/pages/live/generated/inputs.h"
#include "daemon/pages/live/player/screens.h"
#include "daemon/pages/parts.h"

enum { AT_ONCE = 20 };

static void write_new_note(Screen *screen)
{
    Call *call = screen->call;
    const Id *own = screen_characters(screen);
    Form form = form_begin(screen, (FormSpec){"new-note", "note.add", .style = "stacked card"});

    form_input(&form, (Input){"text", "A new note", INPUT_PROSE, .required = true});
    if (*own)
        form_input(&form, (Input){"about", "About", INPUT_MANY,
                                  .choices = form_choices(screen, own, false)});
    if (call->viewer.is_player)
        inputs_ask_private(&form, true, NULL);
    else
        form_input(&form,
                   (Input){"_secret", "Keep it from the players", INPUT_FLAG, .value = "yes"});
    form_button(&form, (Button){"Save the note", .style = "primary"});
    form_end(&form);
}

static void write_changes(Screen *screen, Id note)
{
    Call *call = screen->call;
    Form form = form_begin(screen, (FormSpec){form_id(screen, "note", note), .fold = "Change it"});

    form_hidden(&form, "id", screen_number(screen, note));
    if (screen_offers(screen, "note.edit"))
        form_input(&form, (Input){"text", "The note", INPUT_PROSE,
                                  prose_source(call, prose_of(call, note)), .unlabelled = true});
    form_buttons(&form, BUTTONS({"Save", "note.edit", .style = "primary"},
                                {"Remove", "note.remove", .style = "danger"}));
    form_end(&form);
}

static void write_note(Screen *screen, Id note)
{
    Call *call = screen->call;
    const char *author = value_text(call, note, KEY_AUTHOR);

    notes_write(screen->page, note, true, true);
    if (g_strcmp0(author, call->transaction.entry.author) == 0 &&
        (screen_offers(screen, "note.edit") || screen_offers(screen, "note.remove")))
        write_changes(screen, note);
}

static int newest_first(const void *a, const void *b)
{
    return compare_int64(b, a);
}

static void add_new(GArray *notes, const Id *more)
{
    EACH_ID (note, more)
        if (!ids_contain((const Id *)notes->data, note))
            g_array_append_val(notes, note);
}

/* At least the newest `most`, newest first. */
static GArray *find_notes(Screen *screen, guint most)
{
    Call *call = screen->call;
    Id player = call->viewer.player;
    RecordFilter written = {KIND_NOTE, .key = KEY_AUTHOR,
                            .value = value_of_text(call->transaction.entry.author)};
    RecordFilter private = {KIND_NOTE,
                            .key = call_format(call, KEY_AUDIENCE ".%" G_GINT64_FORMAT, player),
                            .value = value_of_number(true)};
    GArray *notes = g_array_new(true, false, sizeof(Id));

    if (!call->viewer.is_player)
        add_new(notes, records_latest(call, (RecordFilter){.kind = KIND_NOTE}, most));
    if (player) {
        add_new(notes, records_latest(call, written, most));
        add_new(notes, records_latest(call, private, most));
    }
    EACH_ID (character, screen_characters(screen))
        add_new(notes, notes_latest_about(call, character, most));
    g_array_sort(notes, newest_first);
    return notes;
}

void notes_screen(Screen *screen)
{
    guint from = (guint)MIN(screen_query_number(screen, "from"), G_MAXINT);
    g_autoptr(GArray) notes = find_notes(screen, from + AT_ONCE + 1);
    guint next = from;

    news_write_head(screen);
    if (from == 0 && screen_offers(screen, "note.add"))
        write_new_note(screen);
    markup(screen->out, "<h2 class=\"sr\">The list</h2>\n");
    for (; next < MIN(notes->len, from + AT_ONCE) && !page_is_long(screen->page); next++)
        write_note(screen, g_array_index(notes, Id, next));
    if (notes->len == 0)
        screen_write_empty(screen, "No notes yet");
    if (notes->len > next)
        page_write_more(screen->page, "notes", next, "Older");
}
