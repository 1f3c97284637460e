/*
 * Who is tied to whom, as an arc diagram: the names in a column, and a bow for each relation.
 * Unlike a web of scattered dots, it needs no width, so it reads on a phone and no two names can
 * overlap.
 */
#include "common/text.h"
#include "daemon/kinds/world/relation.h"
#include "daemon/pages/parts.h"
#include "daemon/present/lore_sheet.h"
#include "daemon/present/svg_chart.h"

enum { MOST_ENDS = 24, NAME_CHARS = 24 };

/* In pixels. */
enum { ROW = 44, WIDEST_BOW = 96, MARGIN = 2, NAME_GAP = 14 };

/* Someone or something at an end of a relation. */
typedef struct {
    Id record;
    int ties;
    int row; /* -1 while it has none */
} End;

typedef struct {
    Page *page;
    GHashTable *ends; /* Id to End */
    GPtrArray *rows;  /* the Ends that are drawn, from the top */
    GArray *drawn;    /* of Id: the relations between those */
} Diagram;

static End *end_of(Diagram *diagram, Id relation, const char *key)
{
    Id record = value_number(diagram->page->call, relation, key);
    End *end = g_hash_table_lookup(diagram->ends, &record);

    if (!end) {
        end = g_memdup2(&(End){record, 0, -1}, sizeof *end);
        g_hash_table_insert(diagram->ends, &end->record, end);
    }
    return end;
}

static int most_tied_first(const void *a, const void *b)
{
    const End *first = a;
    const End *second = b;

    if (first->ties != second->ties)
        return second->ties - first->ties;
    return (first->record > second->record) - (first->record < second->record);
}

/* Gives an End the next row, and then those tied to it, so that most bows are short. */
// NOLINTNEXTLINE(misc-no-recursion): at most MOST_ENDS deep
static void seat(Diagram *diagram, End *end)
{
    if (end->row >= 0)
        return;
    end->row = (int)diagram->rows->len;
    g_ptr_array_add(diagram->rows, end);
    EACH_ID (relation, (const Id *)diagram->drawn->data) {
        End *from = end_of(diagram, relation, KEY_OWNER);
        End *to = end_of(diagram, relation, KEY_TARGET);

        if (from == end || to == end)
            seat(diagram, from == end ? to : from);
    }
}

static void arrange(Diagram *diagram, const Id *relations)
{
    EACH_ID (relation, relations) {
        end_of(diagram, relation, KEY_OWNER)->ties++;
        end_of(diagram, relation, KEY_TARGET)->ties++;
    }
    g_autoptr(GList) ranked = g_list_sort(g_hash_table_get_values(diagram->ends), most_tied_first);
    const End *last = g_list_nth_data(ranked, MIN(g_list_length(ranked), MOST_ENDS) - 1);

    EACH_ID (relation, relations)
        if (most_tied_first(end_of(diagram, relation, KEY_OWNER), last) <= 0 &&
            most_tied_first(end_of(diagram, relation, KEY_TARGET), last) <= 0)
            g_array_append_val(diagram->drawn, relation);
    for (const GList *end = ranked; end && most_tied_first(end->data, last) <= 0; end = end->next)
        seat(diagram, end->data);
}

static int middle_of(int row)
{
    return row * ROW + ROW / 2;
}

static void draw_bow(Diagram *diagram, GString *out, Id relation)
{
    Call *call = diagram->page->call;
    int from = end_of(diagram, relation, KEY_OWNER)->row;
    int to = end_of(diagram, relation, KEY_TARGET)->row;
    int span = ABS(from - to);
    int64_t standing = value_number(call, relation, KEY_STANDING);

    /* Longer bows are wider, and ever less so, so that all fit and none hides another. */
    markup(out, "<path class=\"%s\" d=\"M%d %dA%s %d 0 0 0 %d %d\"><title>%s</title></path>\n",
           standing > 0   ? "friendly"
           : standing < 0 ? "hostile"
                          : "neutral",
           WIDEST_BOW + MARGIN, middle_of(MIN(from, to)),
           svg_number(WIDEST_BOW * span / (span + 3.0)).text, span * ROW / 2, WIDEST_BOW + MARGIN,
           middle_of(MAX(from, to)), relation_text(call, relation));
}

static void draw_end(Page *page, const End *end)
{
    Call *call = page->call;
    const char *path = page_of(page, end->record);
    g_autofree char *name = text_excerpt(record_name(call, end->record), NAME_CHARS);
    int x = WIDEST_BOW + MARGIN;
    int y = middle_of(end->row);

    markup(page->out, "<circle cx=\"%d\" cy=\"%d\" r=\"5\"/>", x, y);
    if (path)
        markup(page->out, "<a href=\"%s\"><rect x=\"%d\" y=\"%d\" width=\"60%%\" height=\"%d\"/>",
               path, x, end->row * ROW, ROW);
    markup(page->out,
           "<text x=\"%d\" y=\"%d\">%s</text><text class=\"kind\" x=\"%d\" y=\"%d\">%s</text>",
           x + NAME_GAP, y - 1, name, x + NAME_GAP, y + 14, lore_label(call, end->record));
    markup(page->out, path ? "</a>\n" : "\n");
}

void ties_draw(Page *page, const Id *relations)
{
    g_autoptr(GHashTable) ends = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, g_free);
    g_autoptr(GPtrArray) rows = g_ptr_array_new();
    g_autoptr(GArray) drawn = g_array_new(true, false, sizeof(Id));
    Diagram diagram = {page, ends, rows, drawn};

    if (!*relations)
        return;
    arrange(&diagram, relations);
    markup(page->out,
           "<svg class=\"ties\" width=\"100%%\" height=\"%u\" role=\"group\" "
           "aria-label=\"Who is tied to whom\">\n",
           rows->len * ROW);
    EACH_ID (relation, (const Id *)drawn->data)
        draw_bow(&diagram, page->out, relation);
    for (guint i = 0; i < rows->len; i++)
        draw_end(page, rows->pdata[i]);
    markup(page->out, "</svg>\n");
    if (g_hash_table_size(ends) > rows->len)
        markup(page->out, "<p class=\"dim\">The %u with the most ties, of %s</p>\n", rows->len,
               text_number(g_hash_table_size(ends)).text);
}
