/* Arcs on their timeline, and a page for each. */
#include "common/text.h"
#include "daemon/engine/display.h"
#include "daemon/engine/links.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/kinds/arc.h"
#include "daemon/kinds/note.h"
#include "daemon/kinds/session.h"
#include "daemon/pages/parts.h"
#include "daemon/present/svg_chart.h"

/* An arc's page reads no more of the journal than this. */
enum { MOST_EVENTS_READ = 2000 };

static int64_t first_time(const Page *page)
{
    g_autoptr(Event) first = event_find(page->call, 1);

    return first && calendar_holds(call_calendar(page->call), first->time) ? first->time
                                                                           : page->now;
}

static void write_axis(Page *page)
{
    markup(page->out, "<svg class=\"axis\" width=\"100%%\" height=\"24\" aria-hidden=\"true\">\n");
    svg_time_axis(page->call, page->out, first_time(page), page->now, 0);
    markup(page->out, "</svg>\n");
}

/* The arc's stretch of the campaign, with a dot at each beat. */
static void write_bar(Page *page, Id arc)
{
    Call *call = page->call;
    int64_t from = first_time(page);
    int64_t to = page->now;
    int64_t ended = value_has(call, arc, KEY_ENDED) ? value_number(call, arc, KEY_ENDED) : to;
    double last_dot = -1;

    markup(page->out,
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
        markup(page->out, "<circle cx=\"%s%%\" cy=\"8\" r=\"2.5\"/>", svg_number(dot).text);
        last_dot = dot;
    }
    markup(page->out, "</svg>\n");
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

static void write_timeline_row(Page *page, Id arc)
{
    Call *call = page->call;

    markup(page->out, "<li class=\"%s\"><div><h3>", value_display(call, arc, KEY_STATUS));
    page_link(page, arc);
    markup(page->out, "</h3><p class=\"dim\">%s</p></div>\n", arc_line(call, arc));
    write_bar(page, arc);
    markup(page->out, "</li>\n");
}

static void write_relation(Page *page, const char *lead, const Id *records)
{
    markup(page->out, "<p class=\"relation\">");
    page_links(page, lead, records);
    markup(page->out, "</p>\n");
}

/* The game sessions in which an arc came up. */
static const Id *sessions_of_arc(Page *page, guint most G_GNUC_UNUSED)
{
    EventFilter filter = {.mentions = page->record, .before = page->last_event + 1};
    g_auto(Story) story = story_begin(page->call, filter, MOST_EVENTS_READ);
    GArray *sessions = g_array_new(true, false, sizeof(Id));
    int64_t last = 0;

    while (story_next(&story)) {
        Id session =
            story.event->session > last ? session_numbered(page->call, story.event->session) : 0;

        if (session)
            g_array_append_val(sessions, session);
        last = MAX(last, story.event->session);
    }
    return call_keep_ids(page->call, sessions);
}

/* The awards of the entry that resolved an arc. */
static void write_awards(Page *page, Id arc)
{
    Call *call = page->call;
    g_auto(Story) ending =
        story_begin(call, (EventFilter){.mentions = arc, .kind = "arc.resolve"}, MOST_EVENTS_READ);

    if (!story_next(&ending))
        return;
    g_auto(Story) rest =
        story_begin(call, (EventFilter){.after = ending.event->id}, MOST_EVENTS_READ);

    while (story_next(&rest) && rest.entry->id == ending.entry->id) {
        if (!g_str_equal(rest.event->kind, "xp.award"))
            continue;
        markup(page->out, "<p class=\"event\">");
        page_write_names(page, rest.event->text, (const Id *)rest.event->mentions->data);
        markup(page->out, "</p>\n");
    }
}

static void write_arc(Page *page)
{
    Call *call = page->call;
    Id arc = page->record;

    markup(page->out, "<h1>%s", record_name(call, arc));
    page_mark_secret(page, arc);
    markup(page->out, "</h1>\n<p class=\"dim\">%s</p>\n<div class=\"span %s\">",
           arc_line(call, arc), value_display(call, arc, KEY_STATUS));
    write_bar(page, arc);
    write_axis(page);
    markup(page->out, "</div>\n");
    page_offer(page, arc);
    write_relation(page, "With ", record_links(call, arc, KEY_MEMBER));
    write_relation(page, "Part of ", (Id[]){arc_parent(call, arc), 0});
    write_relation(page, "Woven with ", record_links(call, arc, KEY_LINK));
    if (value_text(call, arc, KEY_OUTCOME))
        markup(page->out, "<h2>Outcome</h2>\n");
    page_prose(page, prose_of(call, arc));
    if (!value_has(call, arc, KEY_OPEN))
        write_awards(page, arc);
}

static const Id *all_arcs(Page *page, guint most)
{
    return page_records(page, (RecordFilter){.kind = KIND_ARC}, most);
}

static const Id *open_arcs(Page *page, guint most G_GNUC_UNUSED)
{
    return records_open(page->call, KIND_ARC);
}

static const Id *parts_of_arc(Page *page, guint most)
{
    return page_records(page, (RecordFilter){KIND_ARC, .key = KEY_PARENT, .target = page->record},
                        most);
}

#define TIMELINE(heading, if_empty)                                                                \
    .name = "arcs", .open = heading "<ol class=\"timeline\" data-empty=\"" if_empty "\">",         \
    .close = "</ol>\n", .even_if_empty = true, .row = write_timeline_row, .after = write_axis,     \
    .rows = 40

const Part open_arcs_part = {TIMELINE("<h2>Open arcs</h2>\n", "No arc is open"),
                             .records = open_arcs};
static const Part arcs_part = {TIMELINE("", "No arcs yet"), .records = all_arcs};

const Layout arcs_layout = {
    .path = ARCS_PAGE, .title = "Arcs", .parts = PARTS(&title_part, &arcs_part)};

static const Part arc_part = {.write = write_arc};
static const Part sessions_part = {LINKS_PART("sessions", "Sessions"), .records = sessions_of_arc};
static const Part parts_part = {LINKS_PART("parts", "Its parts"), .records = parts_of_arc};

const Layout arc_layout = {.kind = KIND_ARC,
                           .section = ARCS_PAGE,
                           .parts = PARTS(&arc_part, &sessions_part, &ties_part, &beats_part,
                                          &parts_part, &linked_from_part)};
