/* The party, and a sheet for each character and group. */
#include "daemon/engine/display.h"
#include "daemon/kinds/character.h"
#include "daemon/kinds/group.h"
#include "daemon/kinds/note.h"
#include "daemon/pages/private.h"
#include "daemon/present/character_sheet.h"
#include "daemon/present/svg_chart.h"

/* A sheet's view begins with its title and a line about it. */
enum { SHEET_HEAD_BLOCKS = 2, MOST_CHARTED = 12 };

static bool in_party(Call *call, Id holder)
{
    return record_is(call, holder, KIND_CHARACTER) && character_is_active(call, holder) &&
           !value_number(call, holder, KEY_NPC);
}

/* Nothing is drawn where nothing has happened. */
static void write_growth(Call *call, GString *out, const Id *characters)
{
    const char *key = call_rulebook(call)->growth_key;
    Point least, most;

    if (!key || !*characters)
        return;
    g_autoptr(GPtrArray) all = series_read(call, characters, key);
    const char *label = key_label(call, *characters, key);

    series_extent(all, &least, &most);
    if (!least.value && !most.value)
        return;
    markup(out, "<section class=\"growth\">\n<h2>Growth <small>%s</small></h2>\n", label);
    svg_chart(call, out, all, call_format(call, "%s over game time", label));
    markup(out, "</section>\n");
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

/* Each heading of a sheet begins a panel. */
static void write_panels(GString *out, const json_t *blocks)
{
    if (json_array_size(blocks) <= SHEET_HEAD_BLOCKS)
        return;
    markup(out, "<div class=\"sheet\">\n<section class=\"card\">\n");
    for (size_t i = SHEET_HEAD_BLOCKS; i < json_array_size(blocks); i++) {
        const json_t *block = json_array_get(blocks, i);

        if (i > SHEET_HEAD_BLOCKS && g_str_equal(json_get_text(block, "type"), "heading"))
            markup(out, "</section>\n<section class=\"card\">\n");
        markup_block(out, block);
    }
    markup(out, "</section>\n</div>\n");
}

static void write_sheet(Chronicle *chronicle, Id holder)
{
    Call *call = chronicle->call;
    GString *out = page_open(chronicle, page_of(chronicle, holder), CHARACTERS_PAGE,
                             record_name(call, holder));

    character_sheet(call, holder, call->output->result);

    g_autoptr(json_t) blocks = page_take_view(chronicle);

    for (size_t i = 0; i < SHEET_HEAD_BLOCKS; i++)
        markup_block(out, json_array_get(blocks, i));
    if (record_is(call, holder, KIND_CHARACTER))
        write_growth(call, out, (Id[]){holder, 0});
    write_panels(out, blocks);
    if (*notes_about(call, holder))
        markup(out, "<h2>Notes</h2>\n");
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
    if (ids_count(party) <= MOST_CHARTED)
        write_growth(call, front, party);
}
