/* The list of lore, a page for each, and what the world knows of a character, a group or an arc. */
#include "daemon/kinds/world/lore.h"
#include "common/text.h"
#include "daemon/engine/names.h"
#include "daemon/kinds/note.h"
#include "daemon/kinds/world/journey.h"
#include "daemon/kinds/world/place.h"
#include "daemon/kinds/world/relation.h"
#include "daemon/kinds/world/track.h"
#include "daemon/pages/parts.h"
#include "daemon/present/character_sheet.h"
#include "daemon/present/lore_sheet.h"

/* MOST_LISTED bounds the rows that one step writes. In the list of lore, a kind with more pages
 * than MOST_UNFOLDED is folded away. */
enum { MOST_LISTED = 200, MOST_UNFOLDED = 30, EXCERPT_CHARS = 120 };

/* ---- The list ---- */

static int compare_kinds(const void *a, const void *b, void *call)
{
    return g_strcmp0(value_text(call, *(const Id *)a, KEY_LORE_KIND),
                     value_text(call, *(const Id *)b, KEY_LORE_KIND));
}

/* By kind and then by name: handles are in the order of names, and the sort is stable. */
static GArray *sorted_pages(Page *page)
{
    Call *call = page->call;
    GArray *pages = g_array_new(false, false, sizeof(Id));

    EACH_ID (lore, records_by_handle_prefix(call, name_handle(call, KIND_LORE, 0, ""), -1))
        if (lore <= page->last_record)
            g_array_append_val(pages, lore);
    g_array_sort_with_data(pages, compare_kinds, call);
    return pages;
}

/* Where the run of one kind that takes in a place of the index begins or, with a `step` of 1, ends.
 */
static guint edge_of_kind(Page *page, guint at, int step)
{
    const Id *pages = (const Id *)page->index->data;

    while ((step > 0 ? at + 1 < page->index->len : at > 0) &&
           compare_kinds(pages + at, pages + at + step, page->call) == 0)
        at += (guint)step;
    return at;
}

static void open_kind(Page *page, guint at, guint count)
{
    g_autofree char *title = text_label(lore_kind(page->call, g_array_index(page->index, Id, at)));

    markup(page->out, "<details class=\"kind\"%s><summary>%s <small>%s</small></summary>\n<ul>\n",
           count <= MOST_UNFOLDED || page->continued ? " open" : "", title,
           text_number(count).text);
}

/* Lists up to MOST_LISTED pages of one kind. The live site leaves the rest of them to a link. */
static bool next_pages(Page *page)
{
    if (!page->index)
        page->index = sorted_pages(page);
    if (page->progress.done >= page->index->len)
        return false;
    guint at = (guint)page->progress.done;
    guint first = edge_of_kind(page, at, -1);
    guint end = edge_of_kind(page, at, 1) + 1;
    guint stop = MIN(end, at + MOST_LISTED);

    if (at == first || page->live)
        open_kind(page, at, end - first);
    for (; at < stop; at++) {
        markup(page->out, "<li>");
        page_link(page, g_array_index(page->index, Id, at));
        markup(page->out, "</li>\n");
    }
    page->progress.done = page->live ? end : stop;
    if (page->progress.done < end)
        return true;
    markup(page->out, "</ul>\n");
    if (stop < end)
        page_write_more(page, "pages", stop, "More");
    markup(page->out, "</details>\n");
    return true;
}

static void write_head(Page *page)
{
    markup(page->out, "<h1 data-empty=\"No lore yet\">Lore</h1>\n");
}

static void write_all_ties(Page *page)
{
    const Id *relations = records_of(page->call, KIND_RELATION, 0);

    if (*relations)
        markup(page->out, "<h2>Who is tied to whom</h2>\n");
    ties_draw(page, relations);
}

static const Part head_part = {.write = write_head};
static const Part pages_part = {.name = "pages", .next = next_pages, .rows = 30};
static const Part all_ties_part = {.write = write_all_ties};

const Layout lore_list_layout = {
    .path = LORE_PAGE,
    .title = "Lore",
    .parts = PARTS(&head_part, &pages_part, &all_ties_part, &lore_notes_part)};

/* ---- The parts of a page ---- */

void lore_write_text(Page *page)
{
    Call *call = page->call;
    Id record = page->record;
    const char *place = whereabouts(call, record, call->output->result);
    const Id *aliases = name_aliases(call, record);

    if (*aliases)
        markup(page->out, "<p class=\"dim\">Also called %s</p>\n", names_list(call, aliases));
    if (place) {
        g_autoptr(GArray) named = g_array_new(true, false, sizeof(Id));
        const Id *around = places_around(call, record);
        Id goal = value_number(call, journey_of(call, record), KEY_TARGET);

        g_array_append_vals(named, around, (guint)ids_count(around));
        g_array_append_val(named, goal);
        markup(page->out, "<p class=\"relation\">");
        page_write_names(page, call_format(call, "%c%s", g_ascii_toupper(*place), place + 1),
                         (const Id *)named->data);
        markup(page->out, "</p>\n");
    }
    /* A text's own headings begin at <h3>. */
    if (prose_of(call, record).text)
        markup(page->out, "<h2 class=\"sr\">Description</h2>\n");
    page_prose(page, prose_of(call, record));
}

static void write_relations(Page *page, Id record)
{
    Call *call = page->call;
    const Id *relations = relations_of(call, record, MOST_LISTED);

    if (!*relations)
        return;
    markup(page->out, "<h2>Ties</h2>\n");
    /* A single one is said as well by its sentence. */
    if (relations[1])
        ties_draw(page, relations);
    markup(page->out, "<ul class=\"rows\">\n");
    EACH_ID (relation, relations) {
        Id from = value_number(call, relation, KEY_OWNER);
        Id other = from == record ? value_number(call, relation, KEY_TARGET) : from;

        markup(page->out, "<li>");
        page_write_names(page, relation_text(call, relation), (Id[]){other, 0});
        page_mark_secret(page, relation);
        markup(page->out, "</li>\n");
    }
    markup(page->out, "</ul>\n");
}

/* A row of a list of records: its name, or else its first words, and what kind of thing it is. */
static void write_row(Page *page, Id record)
{
    Call *call = page->call;
    const char *path = NULL;

    markup(page->out, "<li>");
    if (record_is(call, record, KIND_NOTE)) {
        path = page_of(page, *note_subjects(call, record));
        path = path ? path : sessions_page_of_note(page, record);
        markup(page->out, "<a href=\"%s\">%s</a>", path,
               prose_excerpt(call, record, EXCERPT_CHARS));
        page_mark_secret(page, record);
    } else if (page_of(page, record)) {
        page_link(page, record);
    } else {
        markup(page->out, "%s", record_name(call, record));
    }
    markup(page->out, " <small>%s</small></li>\n", lore_label(call, record));
}

/* `records` has more than MOST_LISTED if some are left out. */
static void write_rows(Page *page, const char *title, const Id *records)
{
    if (!*records)
        return;
    markup(page->out, "<h2>%s</h2>\n<ul class=\"rows\">\n", title);
    for (size_t i = 0; records[i] && i < MOST_LISTED; i++)
        write_row(page, records[i]);
    if (ids_count(records) > MOST_LISTED)
        markup(page->out, "<li class=\"dim\">and more</li>\n");
    markup(page->out, "</ul>\n");
}

static void write_tracks(Page *page, const Id *tracks)
{
    Call *call = page->call;

    if (!*tracks)
        return;
    markup(page->out, "<h2>Tracks</h2>\n<ul class=\"rows\">\n");
    for (size_t i = 0; tracks[i] && i < MOST_LISTED; i++) {
        const char *outlook = track_outlook(call, tracks[i]);

        markup(page->out, "<li>%s", record_name(call, tracks[i]));
        page_mark_secret(page, tracks[i]);
        markup(page->out, "<br>%s <small>%s</small></li>\n", track_drawing(call, tracks[i]),
               outlook ? outlook : "");
    }
    markup(page->out, "</ul>\n");
}

static void write_all_tracks(Page *page)
{
    write_tracks(page, records_of(page->call, KIND_TRACK, 0));
}

static void write_ties(Page *page)
{
    Call *call = page->call;
    Id record = page->record;
    Id contents[MOST_LISTED + 2] = {0};
    size_t count = 0;

    for (Id next = 0; count <= MOST_LISTED && (next = place_next_content(call, record, next));)
        if (!journey_of(call, next))
            contents[count++] = next;
    write_tracks(page, tracks_about(call, record));
    write_rows(page, "Here", contents);
    write_relations(page, record);
}

static void write_linked_from(Page *page)
{
    write_rows(page, "Linked from", links_sources_of(page->call, page->record, MOST_LISTED + 1));
}

static void write_lore(Page *page)
{
    Call *call = page->call;
    Id lore = page->record;

    markup(page->out, "<p class=\"kicker\">%s</p>\n<h1>%s", lore_kind(call, lore),
           record_name(call, lore));
    page_mark_secret(page, lore);
    markup(page->out, "</h1>\n");
    page_offer(page, lore);
    lore_write_text(page);
    sheet_values(call, lore, call->output->result, "Facts");
    sheet_belongings(call, lore, call->output->result);

    g_autoptr(json_t) blocks = page_take_view(page);

    page_panels(page, blocks, 0, (NameLink[]){{0}});
}

const Part tracks_part = {.write = write_all_tracks};
const Part ties_part = {.write = write_ties};
const Part linked_from_part = {.write = write_linked_from};
static const Part lore_part = {.write = write_lore};

const Layout lore_layout = {.kind = KIND_LORE,
                            .section = LORE_PAGE,
                            .parts = PARTS(&lore_part, &ties_part, &notes_part, &linked_from_part)};
