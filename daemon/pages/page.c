/* What the chronicle's pages have in common. */
#include "daemon/engine/audience.h"
#include "daemon/kinds/session.h"
#include "daemon/pages/private.h"

GString *page_text(Chronicle *chronicle, const char *path)
{
    GString *text = g_hash_table_lookup(chronicle->texts, path);

    if (!text) {
        text = g_string_new(NULL);
        g_hash_table_insert(chronicle->texts, g_strdup(path), text);
    }
    if (!g_hash_table_contains(chronicle->grown, text))
        g_hash_table_insert(chronicle->grown, text, GSIZE_TO_POINTER(text->len));
    return text;
}

static gboolean count_growth(void *text, void *length_before, void *bytes)
{
    *(size_t *)bytes += ((const GString *)text)->len - GPOINTER_TO_SIZE(length_before);
    return true;
}

void page_count_bytes(Chronicle *chronicle)
{
    g_hash_table_foreach_remove(chronicle->grown, count_growth, &chronicle->bytes);
}

static void write_menu(GString *out, const char *section)
{
    static const char *const menu[][2] = {{CHARACTERS_PAGE, "Characters"},
                                          {ARCS_PAGE, "Arcs"},
                                          {SESSIONS_PAGE, "Sessions"},
                                          {LORE_PAGE, "Lore"},
                                          {CALENDAR_PAGE, "Calendar"}};

    markup(out, "<nav>\n");
    for (size_t i = 0; i < G_N_ELEMENTS(menu); i++)
        markup(out, "<a href=\"%s\" aria-current=\"%s\">%s</a>\n", menu[i][0],
               g_str_equal(menu[i][0], section) ? "true" : "false", menu[i][1]);
    markup(out, "</nav>\n");
}

GString *page_open(Chronicle *chronicle, const char *path, const char *section, const char *title)
{
    const char *campaign = chronicle->call->campaign->name;
    GString *out = page_text(chronicle, path);

    markup(out,
           "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
           "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
           "<title>%s%s%s</title>\n<link rel=\"stylesheet\" href=\"" STYLE_SHEET "\">\n"
           "</head>\n<body>\n<header>\n<a class=\"name\" href=\"" FRONT_PAGE "\">%s</a>\n",
           title ? title : "", title ? " · " : "", campaign, campaign);
    write_menu(out, section);
    markup(out, "</header>\n<main>\n");
    if (!chronicle->call->viewer.is_player)
        markup(out, "<p class=\"warning\">The game master’s copy: it holds secrets</p>\n");
    return out;
}

void page_close(Chronicle *chronicle, const char *path)
{
    GString *out = page_text(chronicle, path);

    markup(out, "</main>\n<footer>\n");
    markup_paragraphs(out, call_rulebook(chronicle->call)->notice);
    markup(out, "<p>Kept with campaignd</p>\n</footer>\n</body>\n</html>\n");
}

/* A number makes a safe name for a file, which tells nothing and outlasts a renaming. */
const char *page_of(Chronicle *chronicle, Id record)
{
    Call *call = chronicle->call;
    const Kind *kind = kind_of(call, record);

    if (!kind->page || record > chronicle->place.last_record || !record_visible(call, record))
        return NULL;
    return call_format(call, "%s-%" G_GINT64_FORMAT ".html", without_core_prefix(kind->name),
                       kind->page(call, record));
}

void page_mark_secret(Chronicle *chronicle, GString *out, Id record)
{
    if (record_is_secret(chronicle->call, record))
        markup(out, " <span class=\"secret\">secret</span>");
}

void page_link(Chronicle *chronicle, GString *out, Id record)
{
    Call *call = chronicle->call;
    const char *path = page_of(chronicle, record);

    if (!path)
        return;
    markup(out, "<a href=\"%s\">%s</a>", path,
           record_is(call, record, KIND_SESSION) ? session_title(call, record)
                                                 : record_name(call, record));
    page_mark_secret(chronicle, out, record);
}

void page_links(Chronicle *chronicle, GString *out, const char *lead, const Id *records)
{
    EACH_ID (record, records) {
        if (!page_of(chronicle, record))
            continue;
        markup(out, "%s", lead);
        page_link(chronicle, out, record);
        lead = ", ";
    }
}

const NameLink *page_name_links(Chronicle *chronicle, const Id *records)
{
    GArray *links = g_array_new(true, false, sizeof(NameLink));

    EACH_ID (record, records) {
        NameLink link = {record_name(chronicle->call, record), page_of(chronicle, record)};

        if (link.address && *link.name)
            g_array_append_val(links, link);
    }
    return call_keep(chronicle->call, g_array_free(links, false));
}

void page_write_names(Chronicle *chronicle, GString *out, const char *text, const Id *records)
{
    markup_linked(out, text, page_name_links(chronicle, records));
}

/* A link to what has no page, such as an item, leads to its owner's. */
static const char *address_of(void *data, Id record)
{
    Chronicle *chronicle = data;
    const char *own = page_of(chronicle, record);

    return own ? own : page_of(chronicle, value_number(chronicle->call, record, KEY_OWNER));
}

void page_prose(Chronicle *chronicle, GString *out, Prose prose)
{
    if (!prose.text)
        return;
    g_autoptr(Markdown) markdown =
        prose_markdown(chronicle->call, prose, &(Addresses){address_of, chronicle});

    markup(out, "<div class=\"prose\">\n");
    markdown_write_html(markdown, out);
    markup(out, "</div>\n");
}

void page_panels(GString *out, const json_t *blocks, size_t first, const NameLink *links)
{
    if (json_array_size(blocks) <= first)
        return;
    markup(out, "<div class=\"sheet\">\n<section class=\"card\">\n");
    for (size_t i = first; i < json_array_size(blocks); i++) {
        const json_t *block = json_array_get(blocks, i);

        if (i > first && g_str_equal(json_get_text(block, "type"), "heading"))
            markup(out, "</section>\n<section class=\"card\">\n");
        markup_block(out, block, links);
    }
    markup(out, "</section>\n</div>\n");
}

void page_open_links(Chronicle *chronicle, Id record, const char *title)
{
    markup(page_text(chronicle, page_of(chronicle, record)),
           "<section class=\"links\">\n<h2>%s</h2>\n", title);
}

void page_add_link(Chronicle *chronicle, Id record, Id other)
{
    Call *call = chronicle->call;
    const char *path = page_of(chronicle, record);

    if (!path || !page_of(chronicle, other))
        return;
    GString *out = page_text(chronicle, path);

    if (record_is(call, other, KIND_SESSION))
        markup(out, "<a href=\"%s\">%" G_GINT64_FORMAT "</a>", page_of(chronicle, other),
               value_number(call, other, KEY_NUMBER));
    else
        page_link(chronicle, out, other);
    markup(out, "\n");
}

void page_close_links(Chronicle *chronicle, Id record)
{
    markup(page_text(chronicle, page_of(chronicle, record)), "</section>\n");
}

json_t *page_take_view(Chronicle *chronicle)
{
    json_t *blocks = chronicle->call->output->view;

    chronicle->call->output->view = json_array();
    return blocks;
}
