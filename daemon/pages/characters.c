/* The party, and a sheet for each character and group. */
#include "daemon/engine/display.h"
#include "daemon/kinds/arc.h"
#include "daemon/kinds/character.h"
#include "daemon/kinds/group.h"
#include "daemon/kinds/session.h"
#include "daemon/pages/parts.h"
#include "daemon/present/character_sheet.h"
#include "daemon/present/overview.h"

/* ---- The lists ---- */

static bool in_party(Call *call, Id holder)
{
    return record_is(call, holder, KIND_CHARACTER) && character_in_party(call, holder);
}

void summary_write(Page *page, Id character, const char *skipped)
{
    Call *call = page->call;
    GString *out = page->out;
    const GPtrArray *fields = call_rulebook(call)->character->fields;

    markup(out, "<dl>");
    for (guint i = 0; i < fields->len; i++) {
        const Field *field = fields->pdata[i];

        if (!field->summary || field_is_family(field) || g_strcmp0(field->key, skipped) == 0)
            continue;
        Value value = value_get(call, character, field->key);

        if (value.text || value.number || (!field->sparse && !field_holds_text(field)))
            markup(out, "<div><dt>%s</dt><dd>%s</dd></div>", key_label(call, character, field->key),
                   value_display(call, character, field->key));
    }
    markup(out, "</dl>\n");
}

void overview_write(Page *page)
{
    json_decref(page_take_view(page));
    overview_show(page->call);

    g_autoptr(json_t) blocks = page_take_view(page);

    for (size_t i = 0; i < json_array_size(blocks); i++) {
        const json_t *block = json_array_get(blocks, i);
        const json_t *fields = json_object_get(block, "fields");

        if (!fields) {
            page_block(page, block, NULL);
            continue;
        }
        markup(page->out, "<dl class=\"figures\">\n");
        for (size_t k = 0; k < json_array_size(fields); k++)
            markup(page->out, "<div><dt>%s</dt><dd>%s</dd></div>\n",
                   json_string_value(json_array_get(json_array_get(fields, k), 0)),
                   json_string_value(json_array_get(json_array_get(fields, k), 1)));
        markup(page->out, "</dl>\n");
    }
}

static void write_card(Page *page, Id holder)
{
    Call *call = page->call;
    bool is_group = record_is(call, holder, KIND_GROUP);

    markup(page->out, "<article class=\"card%s\">\n<h3><a href=\"%s\">%s</a></h3>\n",
           in_party(call, holder) ? " party" : "", page_of(page, holder),
           record_name(call, holder));
    if (!is_group)
        summary_write(page, holder, NULL);
    markup(page->out, "<p class=\"dim\">%s", is_group ? "group" : character_state(call, holder));
    if (is_group)
        page_links(page, ": ", record_links(call, holder, KEY_MEMBER));
    markup(page->out, "</p>\n</article>\n");
}

static const Id *party(Page *page, guint most G_GNUC_UNUSED)
{
    return characters_party(page->call);
}

/* The party comes first, then the other characters, and then the groups. */
static const Id *holders(Page *page, guint most G_GNUC_UNUSED)
{
    Call *call = page->call;
    const Id *first = characters_party(call);
    const Id *last = records_of(call, KIND_GROUP, 0);
    GArray *all = g_array_new(true, false, sizeof(Id));

    g_array_append_vals(all, first, (guint)ids_count(first));
    EACH_ID (character, records_of(call, KIND_CHARACTER, 0))
        if (!in_party(call, character))
            g_array_append_val(all, character);
    g_array_append_vals(all, last, (guint)ids_count(last));
    return call_keep_ids(call, all);
}

const Part party_part = {.name = "party",
                         .open = "<h2>The party</h2>\n"
                                 "<div class=\"cards\" data-empty=\"Nobody has set out yet\">",
                         .close = "</div>\n",
                         .even_if_empty = true,
                         .records = party,
                         .row = write_card,
                         .rows = 48};

static const Part holders_part = {.name = "characters",
                                  .open = "<div class=\"cards\" data-empty=\"No characters yet\">",
                                  .close = "</div>\n",
                                  .even_if_empty = true,
                                  .records = holders,
                                  .row = write_card,
                                  .rows = 48};

const Layout characters_layout = {
    .path = CHARACTERS_PAGE, .title = "Characters", .parts = PARTS(&title_part, &holders_part)};

/* ---- A sheet ---- */

const NameLink *sheet_links(Page *page, Id holder)
{
    Call *call = page->call;
    const Id *lists[] = {sheet_memberships(call, holder, KIND_GROUP),
                         sheet_memberships(call, holder, KIND_ARC),
                         record_links(call, holder, KEY_MEMBER)};
    GArray *named = g_array_new(true, false, sizeof(Id));

    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        g_array_append_vals(named, lists[i], (guint)ids_count(lists[i]));
    return page_name_links(page, call_keep_ids(call, named));
}

json_t *sheet_begin(Page *page, unsigned left_out)
{
    character_sheet_without(page->call, page->record, page->call->output->result, left_out);

    json_t *blocks = page_take_view(page);
    const NameLink *links = sheet_links(page, page->record);

    for (size_t i = 0; i < SHEET_HEAD_BLOCKS; i++)
        page_block(page, json_array_get(blocks, i), links);
    return blocks;
}

static void write_growth(Page *page)
{
    if (record_is(page->call, page->record, KIND_CHARACTER))
        growth_write(page, (Id[]){page->record, 0});
}

static void write_sheet(Page *page)
{
    g_autoptr(json_t) blocks = sheet_begin(page, 0);

    lore_write_text(page);
    write_growth(page);
    page_panels(page, blocks, SHEET_HEAD_BLOCKS, sheet_links(page, page->record));
}

static const Id *past_arcs(Page *page, guint most G_GNUC_UNUSED)
{
    RecordFilter theirs = {KIND_ARC, .member = page->record};
    GArray *past = g_array_new(true, false, sizeof(Id));

    EACH_ID (arc, page_records(page, theirs, G_MAXUINT))
        if (!value_has(page->call, arc, KEY_OPEN))
            g_array_append_val(past, arc);
    return call_keep_ids(page->call, past);
}

/* Finding past arcs reads all that the character is a member of, every game session included. So in
 * a long campaign the live site has only a link to them. */
static const char *past_arcs_link(Page *page)
{
    enum { MANY_SESSIONS = 300 };

    return value_number(page->call, session_latest(page->call), KEY_NUMBER) > MANY_SESSIONS
               ? "Past arcs"
               : NULL;
}

static const Id *attended(Page *page, guint most)
{
    return page_records(page, (RecordFilter){KIND_SESSION, .member = page->record}, most);
}

static const Part sheet_part = {.write = write_sheet};
static const Part growth_part = {.write = write_growth};
static const Part past_arcs_part = {LINKS_PART("arcs", "Past arcs"), .put_off = past_arcs_link,
                                    .records = past_arcs};
static const Part attended_part = {LINKS_PART("sessions", "Sessions"), .records = attended};

#define HISTORY &ties_part, &notes_part, &past_arcs_part, &attended_part, &linked_from_part

const Part *const *const sheet_history = PARTS(&growth_part, HISTORY);

const Layout character_layout = {.kind = KIND_CHARACTER,
                                 .section = CHARACTERS_PAGE,
                                 .parts = PARTS(&sheet_part, HISTORY),
                                 .is_sheet = true};
const Layout group_layout = {.kind = KIND_GROUP,
                             .section = CHARACTERS_PAGE,
                             .parts = PARTS(&sheet_part, HISTORY),
                             .is_sheet = true};
