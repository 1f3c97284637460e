/* Reading story arcs. */
#include "daemon/dispatch/command.h"
#include "daemon/engine/display.h"
#include "daemon/engine/links.h"
#include "daemon/engine/names.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/engine/view.h"
#include "daemon/kinds/arc.h"
#include "daemon/kinds/note.h"
#include "daemon/present/list.h"

static const char *characters_of(Call *call, Id arc)
{
    return names_list(call, record_links(call, arc, KEY_MEMBER));
}

static bool is_listed(Call *call, Id arc)
{
    return !arg_number(call, "open") || value_has(call, arc, KEY_OPEN);
}

/* The nearest arc above that is listed, or 0. */
static Id listed_parent(Call *call, Id arc)
{
    do
        arc = arc_parent(call, arc);
    while (arc && !is_listed(call, arc));
    return arc;
}

/* The listed arcs by their parents, 0 for none: a table of Id to GArray of Id. */
static GHashTable *arcs_by_parent(Call *call)
{
    GHashTable *children =
        g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, (GDestroyNotify)g_array_unref);

    EACH_ID (arc, records_of(call, KIND_ARC, 0)) {
        records_forget(call);
        if (!is_listed(call, arc))
            continue;

        Id parent = listed_parent(call, arc);

        if (!g_hash_table_contains(children, &parent))
            g_hash_table_insert(children, g_memdup2(&parent, sizeof parent),
                                g_array_new(true, false, sizeof(Id)));
        g_array_append_val(g_hash_table_lookup(children, &parent), arc);
    }
    return children;
}

static const Id *children_of(GHashTable *children, Id arc)
{
    static const Id none[] = {0};
    const GArray *found = g_hash_table_lookup(children, &arc);

    return found ? (const Id *)found->data : none;
}

/* `stem` is what the lines of the arcs above leave standing to the left. */
// NOLINTNEXTLINE(misc-no-recursion): as deep as arcs may nest
static void draw(List *list, GHashTable *children, Id parent, const char *stem)
{
    Call *call = list->call;

    for (const Id *arc = children_of(children, parent); *arc; arc++) {
        const char *branch = arc[1] ? "├─ " : "└─ ";
        const char *below = arc[1] ? "│  " : "   ";

        list->stem = parent ? call_format(call, "%s%s", stem, branch) : NULL;
        list_add(list, *arc, NULL);
        records_forget(call);
        draw(list, children, *arc, parent ? call_format(call, "%s%s", stem, below) : "");
    }
}

static void tree(Call *call)
{
    g_autoptr(GHashTable) children = arcs_by_parent(call);
    List list =
        list_begin(call, (ListForm){.field = "arcs",
                                    .columns = kind_arc.columns,
                                    .if_empty = "No arcs; open one with `campaign arc add TITLE`"});

    draw(&list, children, 0, "");
    list_end(&list);
}

static void add_fact(json_t *table, const char *label, const char *text)
{
    if (text && *text)
        view_row(table, "tt", label, text);
}

static void show_facts(Call *call, Id arc)
{
    g_autoptr(GHashTable) children = arcs_by_parent(call);

    json_object_update_new(call->output->result, record_to_json(call, arc));
    json_object_set_new(call->output->result, "holds",
                        names_to_json(call, children_of(children, arc)));
    view_title(call, "%s", record_name(call, arc));
    view_styled(call, "dim", 0, "%s · %s", arc_kind(call, arc), arc_state(call, arc));

    json_t *facts = view_list(call, 2);

    add_fact(facts, "Began", day_text(call, value_number(call, arc, KEY_STARTED)));
    if (value_has(call, arc, KEY_ENDED))
        add_fact(facts, "Ended", day_text(call, value_number(call, arc, KEY_ENDED)));
    add_fact(facts, "Who", characters_of(call, arc));
    add_fact(facts, "Part of", record_name(call, arc_parent(call, arc)));
    add_fact(facts, "Holds", names_list(call, children_of(children, arc)));
    add_fact(facts, "Woven with", names_list(call, record_links(call, arc, KEY_LINK)));
    add_fact(facts, "Outcome", prose_plain(call, prose_of(call, arc)));
    for (const char *const *key = record_shown_keys(call, arc); *key; key++)
        if (!value_field(call, arc, *key)->hidden)
            add_fact(facts, key_label(call, arc, *key), value_display(call, arc, *key));
}

static void show(Call *call)
{
    const Column *columns =
        COLUMNS({"", NULL, COLUMN_JSON, .json = record_to_json},
                {NULL, "Date", COLUMN_DAY, .key = KEY_TIME}, {NULL, "Kind", .key = KEY_NOTE_KIND},
                {NULL, "Text", .key = KEY_TEXT});
    Id arc = arg_number(call, "arc");

    if (page_is_first(call))
        show_facts(call, arc);
    list_records(call, (ListForm){"notes", columns, "Story", .set_in = true},
                 notes_about(call, arc));
}

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND("arc show", show, PLAYERS_READ,
                     PARAMS(ARGUMENT("arc", CAMPAIGN_ARC, "the arc's title"), CURSOR),
                     "Show an arc with its beats and lore", "arc show \"The Black Arrow\""),
    CAMPAIGN_COMMAND("arc tree", tree, PLAYERS_READ,
                     PARAMS(OPTION("open", CAMPAIGN_FLAG, "only the open ones"), CURSOR),
                     "List the arcs, each under the one that it is part of", "arc tree"),
    CAMPAIGN_END,
};

COMMAND_FAMILY(arc_reading_commands, "Story", commands);
