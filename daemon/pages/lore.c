/* The list of lore, a page for each, and what the world knows of a character, a group or an arc. */
#include "daemon/kinds/world/lore.h"
#include "common/text.h"
#include "daemon/engine/names.h"
#include "daemon/kinds/arc.h"
#include "daemon/kinds/note.h"
#include "daemon/kinds/world/journey.h"
#include "daemon/kinds/world/place.h"
#include "daemon/kinds/world/relation.h"
#include "daemon/kinds/world/track.h"
#include "daemon/pages/private.h"
#include "daemon/present/character_sheet.h"
#include "daemon/present/lore_sheet.h"

/* A page is written in one step, so each of its lists has an end. A kind with more pages than
 * MOST_UNFOLDED is folded away in the list of lore. */
enum { MOST_LISTED = 200, MOST_UNFOLDED = 30, EXCERPT_CHARS = 120 };

/* ---- The list ---- */

void lore_begin(Chronicle *chronicle)
{
    markup(page_open(chronicle, LORE_PAGE, LORE_PAGE, "Lore"),
           "<h1 data-empty=\"No lore yet\">Lore</h1>\n");
}

static int compare_kinds(const void *a, const void *b, void *call)
{
    return g_strcmp0(value_text(call, *(const Id *)a, KEY_LORE_KIND),
                     value_text(call, *(const Id *)b, KEY_LORE_KIND));
}

/* By kind and then by name: handles are in the order of names, and the sort is stable. */
static GArray *sorted_pages(Chronicle *chronicle)
{
    Call *call = chronicle->call;
    GArray *pages = g_array_new(false, false, sizeof(Id));

    EACH_ID (page, records_by_handle_prefix(call, name_handle(call, KIND_LORE, 0, ""), -1))
        if (page <= chronicle->place.last_record)
            g_array_append_val(pages, page);
    g_array_sort_with_data(pages, compare_kinds, call);
    return pages;
}

static void open_kind(Call *call, GString *out, const Id *pages, guint left)
{
    g_autofree char *title = text_label(lore_kind(call, *pages));
    guint count = 1;

    while (count < left && compare_kinds(pages, pages + count, call) == 0)
        count++;
    markup(out, "<details class=\"kind\"%s><summary>%s <small>%s</small></summary>\n<ul>\n",
           count <= MOST_UNFOLDED ? " open" : "", title, text_number(count).text);
}

static void end_list(Chronicle *chronicle, GString *out)
{
    const Id *relations = records_of(chronicle->call, KIND_RELATION, 0);

    if (*relations)
        markup(out, "<h2>Who is tied to whom</h2>\n");
    ties_draw(chronicle, out, relations);
    /* The style sheet hides this if no note follows. */
    if (*relations || chronicle->index->len > 0)
        markup(out, "<h2 class=\"after-lists\">Notes</h2>\n");
}

bool lore_list_next(Chronicle *chronicle)
{
    Call *call = chronicle->call;
    GString *out = page_text(chronicle, LORE_PAGE);

    if (!chronicle->index)
        chronicle->index = sorted_pages(chronicle);
    if (chronicle->place.done >= chronicle->index->len) {
        end_list(chronicle, out);
        return false;
    }
    guint at = (guint)chronicle->place.done++;
    guint left = chronicle->index->len - at;
    const Id *page = &g_array_index(chronicle->index, Id, at);

    if (at == 0 || compare_kinds(page - 1, page, call) != 0)
        open_kind(call, out, page, left);
    markup(out, "<li>");
    page_link(chronicle, out, *page);
    markup(out, "</li>\n");
    if (left == 1 || compare_kinds(page, page + 1, call) != 0)
        markup(out, "</ul>\n</details>\n");
    return true;
}

/* ---- The parts of a page ---- */

void lore_write_text(Chronicle *chronicle, GString *out, Id record)
{
    Call *call = chronicle->call;
    const char *place = whereabouts(call, record, call->output->result);
    const Id *aliases = name_aliases(call, record);

    if (*aliases)
        markup(out, "<p class=\"dim\">Also called %s</p>\n", names_list(call, aliases));
    if (place) {
        g_autoptr(GArray) named = g_array_new(true, false, sizeof(Id));
        const Id *around = places_around(call, record);
        Id goal = value_number(call, journey_of(call, record), KEY_TARGET);

        g_array_append_vals(named, around, (guint)ids_count(around));
        g_array_append_val(named, goal);
        markup(out, "<p class=\"relation\">");
        page_write_names(chronicle, out,
                         call_format(call, "%c%s", g_ascii_toupper(*place), place + 1),
                         (const Id *)named->data);
        markup(out, "</p>\n");
    }
    page_prose(chronicle, out, prose_of(call, record));
}

static void write_relations(Chronicle *chronicle, GString *out, Id record)
{
    Call *call = chronicle->call;
    const Id *relations = relations_of(call, record, MOST_LISTED);

    if (!*relations)
        return;
    markup(out, "<h2>Ties</h2>\n");
    /* A single one is said as well by its sentence. */
    if (relations[1])
        ties_draw(chronicle, out, relations);
    markup(out, "<ul class=\"rows\">\n");
    EACH_ID (relation, relations) {
        Id from = value_number(call, relation, KEY_OWNER);
        Id other = from == record ? value_number(call, relation, KEY_TARGET) : from;

        markup(out, "<li>");
        page_write_names(chronicle, out, relation_text(call, relation), (Id[]){other, 0});
        page_mark_secret(chronicle, out, relation);
        markup(out, "</li>\n");
    }
    markup(out, "</ul>\n");
}

/* A row of a list of records: its name, or else its first words, and what kind of thing it is. */
static void write_row(Chronicle *chronicle, GString *out, Id record)
{
    Call *call = chronicle->call;
    const char *path = NULL;

    markup(out, "<li>");
    if (record_is(call, record, KIND_NOTE)) {
        path = page_of(chronicle, *note_subjects(call, record));
        path = path ? path : sessions_page_of_note(chronicle, record);
        markup(out, "<a href=\"%s\">%s</a>", path, prose_excerpt(call, record, EXCERPT_CHARS));
        page_mark_secret(chronicle, out, record);
    } else if (page_of(chronicle, record)) {
        page_link(chronicle, out, record);
    } else {
        markup(out, "%s", record_name(call, record));
    }
    markup(out, " <small>%s</small></li>\n", lore_label(call, record));
}

/* `records` has more than MOST_LISTED if some are left out. */
static void write_rows(Chronicle *chronicle, GString *out, const char *title, const Id *records)
{
    if (!*records)
        return;
    markup(out, "<h2>%s</h2>\n<ul class=\"rows\">\n", title);
    for (size_t i = 0; records[i] && i < MOST_LISTED; i++)
        write_row(chronicle, out, records[i]);
    if (ids_count(records) > MOST_LISTED)
        markup(out, "<li class=\"dim\">and more</li>\n");
    markup(out, "</ul>\n");
}

static void write_tracks(Chronicle *chronicle, GString *out, const Id *tracks)
{
    Call *call = chronicle->call;

    if (!*tracks)
        return;
    markup(out, "<h2>Tracks</h2>\n<ul class=\"rows\">\n");
    for (size_t i = 0; tracks[i] && i < MOST_LISTED; i++) {
        const char *outlook = track_outlook(call, tracks[i]);

        markup(out, "<li>%s", record_name(call, tracks[i]));
        page_mark_secret(chronicle, out, tracks[i]);
        markup(out, "<br>%s <small>%s</small></li>\n", track_drawing(call, tracks[i]),
               outlook ? outlook : "");
    }
    markup(out, "</ul>\n");
}

void lore_list_tracks(Chronicle *chronicle)
{
    write_tracks(chronicle, page_text(chronicle, FRONT_PAGE),
                 records_of(chronicle->call, KIND_TRACK, 0));
}

void lore_write_ties(Chronicle *chronicle, GString *out, Id record)
{
    Call *call = chronicle->call;
    Id contents[MOST_LISTED + 2] = {0};
    size_t count = 0;

    for (Id next = 0; count <= MOST_LISTED && (next = place_next_content(call, record, next));)
        if (!journey_of(call, next))
            contents[count++] = next;
    write_tracks(chronicle, out, tracks_about(call, record));
    write_rows(chronicle, out, "Here", contents);
    write_relations(chronicle, out, record);
    if (*notes_latest_about(call, record, 1))
        markup(out, "<h2>%s</h2>\n", record_is(call, record, KIND_ARC) ? "The story" : "Notes");
}

void lore_add(Chronicle *chronicle, Id page)
{
    Call *call = chronicle->call;
    GString *out =
        page_open(chronicle, page_of(chronicle, page), LORE_PAGE, record_name(call, page));

    markup(out, "<p class=\"kicker\">%s</p>\n<h1>%s", lore_kind(call, page),
           record_name(call, page));
    page_mark_secret(chronicle, out, page);
    markup(out, "</h1>\n");
    lore_write_text(chronicle, out, page);
    sheet_values(call, page, call->output->result, "Facts");
    sheet_belongings(call, page, call->output->result);

    g_autoptr(json_t) blocks = page_take_view(chronicle);

    page_panels(out, blocks, 0, (NameLink[]){{0}});
    lore_write_ties(chronicle, out, page);
}

void lore_close(Chronicle *chronicle, Id record)
{
    const char *path = page_of(chronicle, record);

    write_rows(chronicle, page_text(chronicle, path), "Linked from",
               links_sources_of(chronicle->call, record, MOST_LISTED + 1));
    page_close(chronicle, path);
}
