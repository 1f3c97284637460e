/* The party, and a sheet for each character and group. */
#include "daemon/engine/display.h"
#include "daemon/kinds/arc.h"
#include "daemon/kinds/character.h"
#include "daemon/kinds/group.h"
#include "daemon/pages/private.h"
#include "daemon/present/character_sheet.h"

/* A sheet's view begins with its title and a line about it. */
enum { SHEET_HEAD_BLOCKS = 2 };

static bool in_party(Call *call, Id holder)
{
    return record_is(call, holder, KIND_CHARACTER) && character_is_active(call, holder) &&
           !value_number(call, holder, KEY_NPC);
}

static void write_summary(Call *call, GString *out, Id character)
{
    const GPtrArray *fields = call_rulebook(call)->character->fields;

    markup(out, "<dl>");
    for (guint i = 0; i < fields->len; i++) {
        const Field *field = fields->pdata[i];

        if (!field->summary || field_is_family(field))
            continue;
        Value value = value_get(call, character, field->key);

        if (value.text || value.number || (!field->sparse && !field_holds_text(field)))
            markup(out, "<div><dt>%s</dt><dd>%s</dd></div>", key_label(call, character, field->key),
                   value_display(call, character, field->key));
    }
    markup(out, "</dl>\n");
}

static void write_card(Chronicle *chronicle, GString *out, Id holder)
{
    Call *call = chronicle->call;
    bool is_group = record_is(call, holder, KIND_GROUP);

    markup(out, "<article class=\"card%s\">\n<h3><a href=\"%s\">%s</a></h3>\n",
           in_party(call, holder) ? " party" : "", page_of(chronicle, holder),
           record_name(call, holder));
    if (!is_group)
        write_summary(call, out, holder);
    markup(out, "<p class=\"dim\">%s", is_group ? "group" : character_state(call, holder));
    if (is_group)
        page_links(chronicle, out, ": ", record_links(call, holder, KEY_MEMBER));
    markup(out, "</p>\n</article>\n");
}

/* The groups, members and arcs that a sheet names. */
static const NameLink *sheet_links(Chronicle *chronicle, Id holder)
{
    Call *call = chronicle->call;
    const Id *lists[] = {sheet_memberships(call, holder, KIND_GROUP),
                         sheet_memberships(call, holder, KIND_ARC),
                         record_links(call, holder, KEY_MEMBER)};
    GArray *named = g_array_new(true, false, sizeof(Id));

    for (size_t i = 0; i < G_N_ELEMENTS(lists); i++)
        g_array_append_vals(named, lists[i], (guint)ids_count(lists[i]));
    return page_name_links(chronicle, call_keep_ids(call, named));
}

static void write_sheet(Chronicle *chronicle, Id holder)
{
    Call *call = chronicle->call;
    GString *out = page_open(chronicle, page_of(chronicle, holder), CHARACTERS_PAGE,
                             record_name(call, holder));

    character_sheet(call, holder, call->output->result);

    g_autoptr(json_t) blocks = page_take_view(chronicle);
    const NameLink *links = sheet_links(chronicle, holder);

    for (size_t i = 0; i < SHEET_HEAD_BLOCKS; i++)
        markup_block(out, json_array_get(blocks, i), links);
    lore_write_text(chronicle, out, holder);
    if (record_is(call, holder, KIND_CHARACTER))
        growth_write(chronicle, out, (Id[]){holder, 0});
    page_panels(out, blocks, SHEET_HEAD_BLOCKS, links);
    lore_write_ties(chronicle, out, holder);
}

void characters_begin(Chronicle *chronicle)
{
    markup(page_text(chronicle, FRONT_PAGE),
           "<h2>The party</h2>\n<div class=\"cards\" data-empty=\"Nobody has set out yet\">");
    markup(page_open(chronicle, CHARACTERS_PAGE, CHARACTERS_PAGE, "Characters"),
           "<h1>Characters</h1>\n<div class=\"cards\" data-empty=\"No characters yet\">");
}

void characters_add(Chronicle *chronicle, Id holder)
{
    if (in_party(chronicle->call, holder))
        write_card(chronicle, page_text(chronicle, FRONT_PAGE), holder);
    write_card(chronicle, page_text(chronicle, CHARACTERS_PAGE), holder);
    write_sheet(chronicle, holder);
}

void characters_end(Chronicle *chronicle)
{
    Call *call = chronicle->call;
    const Id *party = characters_party(call);
    GString *front = page_text(chronicle, FRONT_PAGE);

    markup(page_text(chronicle, CHARACTERS_PAGE), "</div>\n");
    markup(front, "</div>\n");
    growth_write(chronicle, front, party);
}
