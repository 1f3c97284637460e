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

json_t *page_take_view(Chronicle *chronicle)
{
    json_t *blocks = chronicle->call->output->view;

    chronicle->call->output->view = json_array();
    return blocks;
}
