/* Progress tracks to mark, and random tables to roll on. */
#include "daemon/kinds/world/table.h"
#include "daemon/kinds/world/track.h"
#include "daemon/pages/live/gm/panels.h"
#include "daemon/pages/live/gm/screens.h"

enum { MOST_SHOWN = 60, MOST_SEGMENTS = 24 };

/* A ring of segments, as a track is drawn on paper. The dashes of two strokes make them. */
static void write_dial(GString *out, int64_t progress, int64_t size)
{
    enum { SEGMENT = 100 };
    int segments = size <= MOST_SEGMENTS ? (int)size : 1;
    int gap = segments > 1 ? 2 * segments : 0;
    int around = segments * SEGMENT;
    int filled = (int)((double)progress / (double)size * around);

    markup(out,
           "<svg class=\"dial\" viewBox=\"0 0 72 72\" role=\"img\" aria-label=\"%" G_GINT64_FORMAT
           " of %" G_GINT64_FORMAT "\">\n<g transform=\"rotate(-90 36 36)\">\n",
           progress, size);
    markup(out, "<circle class=\"ring\" cx=\"36\" cy=\"36\" r=\"29\"/>\n");
    markup(out,
           "<circle class=\"filled\" cx=\"36\" cy=\"36\" r=\"29\" pathLength=\"%d\" "
           "stroke-dasharray=\"%d %d\"/>\n",
           around, filled, around);
    markup(out,
           "<circle class=\"gaps\" cx=\"36\" cy=\"36\" r=\"29\" pathLength=\"%d\" "
           "stroke-dasharray=\"%d %d\" stroke-dashoffset=\"%d\"/>\n</g>\n",
           around, gap, SEGMENT - gap, gap / 2);
    if (size <= MOST_SEGMENTS)
        markup(out, "<text x=\"36\" y=\"41\">%" G_GINT64_FORMAT "/%" G_GINT64_FORMAT "</text>\n",
               progress, size);
    markup(out, "</svg>\n");
}

static void write_track_facts(Screen *screen, Id track)
{
    Call *call = screen->call;
    Id about = value_number(call, track, KEY_ABOUT);
    const char *outlook = track_outlook(call, track);
    const char *then = value_text(call, track, KEY_TRACK_THEN);

    markup(screen->out, "<div>\n<h3>%s", record_name(call, track));
    page_mark_secret(screen->page, track);
    markup(screen->out, "</h3>\n<p class=\"dim\">");
    page_links(screen->page, "About ", (Id[]){about, 0});
    markup(screen->out, "</p>\n");
    if (value_number(call, track, KEY_TRACK_SIZE) > MOST_SEGMENTS)
        markup(screen->out, "<p class=\"dim\">%s</p>\n", track_drawing(call, track));
    if (outlook)
        markup(screen->out, "<p class=\"dim\">%s %s</p>\n",
               value_number(call, track, KEY_TRACK_PROGRESS) <
                       value_number(call, track, KEY_TRACK_SIZE)
                   ? "Fills"
                   : "It is",
               outlook);
    if (then)
        markup(screen->out, "<p class=\"dim\">Then: %s</p>\n", then);
    markup(screen->out, "</div>\n");
}

void track_write(Screen *screen, Id track)
{
    Call *call = screen->call;
    const char *name = record_name(call, track);
    int64_t progress = value_number(call, track, KEY_TRACK_PROGRESS);
    int64_t size = value_number(call, track, KEY_TRACK_SIZE);

    markup(screen->out, "<article class=\"card clock\">\n");
    write_dial(screen->out, progress, size);
    write_track_facts(screen, track);

    Form form = form_begin(
        screen, (FormSpec){form_id(screen, "track", track), "track.mark", .style = "taps"});

    form_hidden(&form, "track", name);
    form_button(&form, (Button){"−1", .set = "amount=-1", .disabled = progress <= 0,
                                .spoken = call_format(call, "−1 for %s", name)});
    form_button(&form,
                (Button){"+1", .set = "amount=1", .style = "primary", .disabled = progress >= size,
                         .spoken = call_format(call, "+1 for %s", name)});
    form_end(&form);
    markup(screen->out, "</article>\n");
}

static void write_table(Screen *screen, Id table)
{
    Call *call = screen->call;
    const char *name = record_name(call, table);
    const char *repeats = table_repeats_text(call, table);

    markup(screen->out, "<article class=\"card\">\n<h3>%s", name);
    page_mark_secret(screen->page, table);
    markup(screen->out, "</h3>\n<p class=\"dim\">%s%s%s<a href=\"%s\">See its rows</a></p>\n",
           *repeats ? "Rolled " : "", repeats, *repeats ? " · " : "",
           panel_form_address(screen, "table.show", "table", name));

    Form form = form_begin(
        screen, (FormSpec){form_id(screen, "table", table), "table.roll", .style = "inline"});

    form_hidden(&form, "table", name);
    form_button(&form, (Button){"Roll", .style = "primary",
                                .spoken = call_format(call, "Roll on %s", name)});
    if (!record_is_secret(call, table))
        form_button(&form, (Button){"Roll in secret", .set = "_secret=yes",
                                    .spoken = call_format(call, "Roll in secret on %s", name)});
    form_end(&form);
    markup(screen->out, "</article>\n");
}

static void write_all(Screen *screen, const char *kind, void (*write)(Screen *, Id),
                      const char *lister, const char *if_none)
{
    const Id *records = records_of(screen->call, kind, 0);

    markup(screen->out, "<div class=\"tiles\" data-empty=\"%s\">", if_none);
    EACH_ID (record, ids_first(screen->call, records, MOST_SHOWN))
        write(screen, record);
    markup(screen->out, "</div>\n");
    panel_more(screen, ids_count(records), MOST_SHOWN,
               panel_form_address(screen, lister, NULL, NULL));
}

void tracks_screen(Screen *screen)
{
    panel_title(screen, "The world moves", "Tracks and tables");
    panel_heading(screen, "Tracks", panel_form_address(screen, "track.add", NULL, NULL),
                  "New track");
    write_all(screen, KIND_TRACK, track_write, "track.list", "No tracks yet");
    panel_heading(screen, "Random tables", panel_form_address(screen, "table.add", NULL, NULL),
                  "New table");
    write_all(screen, KIND_TABLE, write_table, "table.list", "No tables yet");
}
