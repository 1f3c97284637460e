/* Arcs on their timeline, and the notes, beats and lore. */
#include "common/text.h"
#include "daemon/engine/display.h"
#include "daemon/engine/links.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/kinds/arc.h"
#include "daemon/kinds/note.h"
#include "daemon/pages/private.h"
#include "daemon/present/svg_chart.h"

/* An arc's page is written in one step, so it reads no more of the journal than this. */
enum { MOST_EVENTS_READ = 2000 };

static int64_t first_time(const Chronicle *chronicle)
{
    g_autoptr(Event) first = event_find(chronicle->call, 1);

    return first && calendar_holds(call_calendar(chronicle->call), first->time)
               ? first->time
               : chronicle->place.now;
}

static void write_axis(const Chronicle *chronicle, GString *out)
{
    markup(out, "<svg class=\"axis\" width=\"100%%\" height=\"24\" aria-hidden=\"true\">\n");
    svg_time_axis(chronicle->call, out, first_time(chronicle), chronicle->place.now, 0);
    markup(out, "</svg>\n");
}

/* The arc's stretch of the campaign, with a dot at each beat. */
static void write_bar(const Chronicle *chronicle, GString *out, Id arc)
{
    Call *call = chronicle->call;
    int64_t from = first_time(chronicle);
    int64_t to = chronicle->place.now;
    int64_t ended = value_has(call, arc, KEY_ENDED) ? value_number(call, arc, KEY_ENDED) : to;
    double last_dot = -1;

    markup(out,
           "<svg width=\"100%%\" height=\"16\" aria-hidden=\"true\">"
           "<line class=\"track\" x2=\"100%%\" y1=\"8\" y2=\"8\"/>"
           "<line class=\"bar\" x1=\"%s%%\" x2=\"%s%%\" y1=\"8\" y2=\"8\"/>",
           svg_number(svg_percent(value_number(call, arc, KEY_STARTED), from, to)).text,
           svg_number(svg_percent(ended, from, to)).text);
    EACH_ID (note, notes_about(call, arc)) {
        int64_t time = value_number(call, note, KEY_TIME);
        double dot = svg_percent(time, from, to);

        if (time > ended || dot - last_dot < 1)
            continue;
        markup(out, "<circle cx=\"%s%%\" cy=\"8\" r=\"2.5\"/>", svg_number(dot).text);
        last_dot = dot;
    }
    markup(out, "</svg>\n");
}

/* "Story arc · resolved · 3 May 1012 to 9 June 1013" */
static const char *arc_line(Call *call, Id arc)
{
    const char *kind = call_keep(call, text_label(value_display(call, arc, KEY_ARC_KIND)));
    const char *started = day_text(call, value_number(call, arc, KEY_STARTED));
    const char *ended = day_text(call, value_number(call, arc, KEY_ENDED));
    const char *status = value_display(call, arc, KEY_STATUS);

    if (!value_has(call, arc, KEY_ENDED))
        return call_format(call, "%s · open since %s", kind, started);
    if (g_str_equal(started, ended))
        return call_format(call, "%s · %s · %s", kind, status, ended);
    return call_format(call, "%s · %s · %s to %s", kind, status, started, ended);
}

static void write_timeline_row(Chronicle *chronicle, GString *out, Id arc)
{
    Call *call = chronicle->call;

    markup(out, "<li class=\"%s\"><div><h3>", value_display(call, arc, KEY_STATUS));
    page_link(chronicle, out, arc);
    markup(out, "</h3><p class=\"dim\">%s</p></div>\n", arc_line(call, arc));
    write_bar(chronicle, out, arc);
    markup(out, "</li>\n");
}

static void write_relation(Chronicle *chronicle, GString *out, const char *lead, const Id *records)
{
    markup(out, "<p class=\"relation\">");
    page_links(chronicle, out, lead, records);
    markup(out, "</p>\n");
}

/* The game sessions in which an arc came up. */
static void write_sessions(Chronicle *chronicle, Id arc)
{
    EventFilter filter = {.mentions = arc, .before = chronicle->place.last_event + 1};
    g_auto(Story) story = story_begin(chronicle->call, filter, MOST_EVENTS_READ);
    int64_t last = 0;

    page_open_links(chronicle, arc, "Sessions");
    while (story_next(&story)) {
        if (story.event->session > last)
            page_add_link(chronicle, arc, session_numbered(chronicle->call, story.event->session));
        last = MAX(last, story.event->session);
    }
    page_close_links(chronicle, arc);
}

/* The awards of the entry that resolved an arc. */
static void write_awards(Chronicle *chronicle, GString *out, Id arc)
{
    Call *call = chronicle->call;
    g_auto(Story) ending =
        story_begin(call, (EventFilter){.mentions = arc, .kind = "arc.resolve"}, MOST_EVENTS_READ);

    if (!story_next(&ending))
        return;
    g_auto(Story) rest =
        story_begin(call, (EventFilter){.after = ending.event->id}, MOST_EVENTS_READ);

    while (story_next(&rest) && rest.entry->id == ending.entry->id) {
        if (!g_str_equal(rest.event->kind, "xp.award"))
            continue;
        markup(out, "<p class=\"event\">");
        page_write_names(chronicle, out, rest.event->text, (const Id *)rest.event->mentions->data);
        markup(out, "</p>\n");
    }
}

static void write_arc_page(Chronicle *chronicle, Id arc)
{
    Call *call = chronicle->call;
    GString *out = page_open(chronicle, page_of(chronicle, arc), ARCS_PAGE, record_name(call, arc));

    markup(out, "<h1>%s", record_name(call, arc));
    page_mark_secret(chronicle, out, arc);
    markup(out, "</h1>\n<p class=\"dim\">%s</p>\n<div class=\"span %s\">", arc_line(call, arc),
           value_display(call, arc, KEY_STATUS));
    write_bar(chronicle, out, arc);
    write_axis(chronicle, out);
    markup(out, "</div>\n");
    write_relation(chronicle, out, "With ", record_links(call, arc, KEY_MEMBER));
    write_relation(chronicle, out, "Part of ", (Id[]){arc_parent(call, arc), 0});
    write_relation(chronicle, out, "Woven with ", record_links(call, arc, KEY_LINK));
    if (value_text(call, arc, KEY_OUTCOME))
        markup(out, "<h2>Outcome</h2>\n");
    page_prose(chronicle, out, prose_of(call, arc));
    if (!value_has(call, arc, KEY_OPEN))
        write_awards(chronicle, out, arc);
    write_sessions(chronicle, arc);
    lore_write_ties(chronicle, out, arc);
}

void arcs_begin(Chronicle *chronicle)
{
    markup(page_text(chronicle, FRONT_PAGE),
           "<h2>Open arcs</h2>\n<ol class=\"timeline\" data-empty=\"No arc is open\">");
    markup(page_open(chronicle, ARCS_PAGE, ARCS_PAGE, "Arcs"),
           "<h1>Arcs</h1>\n<ol class=\"timeline\" data-empty=\"No arcs yet\">");
}

void arcs_add(Chronicle *chronicle, Id arc)
{
    if (value_has(chronicle->call, arc, KEY_OPEN))
        write_timeline_row(chronicle, page_text(chronicle, FRONT_PAGE), arc);
    write_timeline_row(chronicle, page_text(chronicle, ARCS_PAGE), arc);
    write_arc_page(chronicle, arc);
}

void arcs_end(Chronicle *chronicle)
{
    GString *pages[] = {page_text(chronicle, FRONT_PAGE), page_text(chronicle, ARCS_PAGE)};

    for (size_t i = 0; i < G_N_ELEMENTS(pages); i++) {
        markup(pages[i], "</ol>\n");
        write_axis(chronicle, pages[i]);
    }
}

void arcs_link(Chronicle *chronicle, Id arc)
{
    Call *call = chronicle->call;

    page_add_link(chronicle, arc_parent(call, arc), arc);
    if (!value_has(call, arc, KEY_OPEN))
        EACH_ID (character, record_links(call, arc, KEY_MEMBER))
            page_add_link(chronicle, character, arc);
}

void notes_write(Chronicle *chronicle, GString *out, Id note, bool dated, bool named)
{
    Call *call = chronicle->call;
    const char *kind = value_display(call, note, KEY_NOTE_KIND);

    markup(out, "<article class=\"told %s\">\n<p class=\"kicker\">%s", kind, kind);
    if (named)
        page_links(chronicle, out, " · ", note_subjects(call, note));
    if (dated)
        markup(out, " · %s", day_text(call, value_number(call, note, KEY_TIME)));
    page_mark_secret(chronicle, out, note);
    markup(out, "</p>\n");
    page_prose(chronicle, out, prose_of(call, note));
    markup(out, "</article>\n");
}

void notes_add(Chronicle *chronicle, Id note)
{
    Call *call = chronicle->call;

    EACH_ID (subject, note_subjects(call, note))
        if (page_of(chronicle, subject))
            notes_write(chronicle, page_text(chronicle, page_of(chronicle, subject)), note, true,
                        false);
    if (g_strcmp0(value_text(call, note, KEY_NOTE_KIND), "lore") == 0)
        notes_write(chronicle, page_text(chronicle, LORE_PAGE), note, true, true);
}
