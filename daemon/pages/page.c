#include "daemon/pages/page.h"

#include "daemon/engine/audience.h"
#include "daemon/engine/journal/events.h"
#include "daemon/kinds/session.h"

const Section page_sections[] = {{CHARACTERS_PAGE, "Characters"}, {ARCS_PAGE, "Arcs"},
                                 {SESSIONS_PAGE, "Sessions"},     {LORE_PAGE, "Lore"},
                                 {CALENDAR_PAGE, "Calendar"},     {0}};

static const char *const turning_points[] = {
    "arc.add",        "arc.resolve",      "arc.abandon",       "character.add",
    "character.kill", "character.retire", "character.restore", NULL};

Page page_begin(Call *call)
{
    return (Page){.call = call,
                  .last_event = store_last_event(call_store(call)),
                  .last_record = store_last_record(call_store(call)),
                  .now = call->now};
}

void page_clear(Page *page)
{
    story_clear(&page->story);
    page->story = (Story){0};
    g_clear_pointer(&page->index, g_array_unref);
}

void page_write_title(Page *page)
{
    markup(page->out,
           "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
           "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1%s\">\n"
           "<title>%s%s%s</title>\n",
           page->live ? ", viewport-fit=cover" : "", page->title ? page->title : "",
           page->title ? " · " : "", page->call->campaign->name);
}

void page_write_footer(Page *page)
{
    const char *notice = call_rulebook(page->call)->notice;
    bool folded = notice && page->live;

    markup(page->out, "<footer>\n");
    if (folded)
        markup(page->out, "<details id=\"notice\"><summary>About the rules</summary>\n");
    markup_paragraphs(page->out, notice);
    if (folded)
        markup(page->out, "</details>\n");
    markup(page->out, "<p>Kept with campaignd</p>\n</footer>\n");
}

void page_write_more(Page *page, const char *list, int64_t from, const char *words)
{
    markup(page->out,
           "<a class=\"more\" href=\"%s?list=%s&amp;from=%" G_GINT64_FORMAT "\">%s</a>\n",
           page->path, list, from, words);
}

const Id *page_records(Page *page, RecordFilter filter, guint most)
{
    const Id *latest = records_latest(page->call, filter, most);

    if (page->live)
        return latest;
    GArray *in_order = g_array_new(true, false, sizeof(Id));

    for (size_t i = ids_count(latest); i-- > 0;)
        g_array_append_val(in_order, latest[i]);
    return call_keep_ids(page->call, in_order);
}

const char *page_title_of(Call *call, Id record)
{
    return record_is(call, record, KIND_SESSION) ? session_title(call, record)
                                                 : record_name(call, record);
}

/* A number makes a safe name for a file, which tells nothing and outlasts a renaming. */
const char *page_of(Page *page, Id record)
{
    Call *call = page->call;
    const Kind *kind = kind_of(call, record);

    if (!kind->page || record > page->last_record || !record_visible(call, record))
        return NULL;
    return call_format(call, "%s-%" G_GINT64_FORMAT ".html", without_core_prefix(kind->name),
                       kind->page(call, record));
}

static void write_mark(Page *page, const char *label)
{
    if (label)
        markup(page->out, " <span class=\"secret\">%s</span>", label);
}

void page_mark_secret(Page *page, Id record)
{
    write_mark(page, audience_label(page->call, record));
}

void page_mark_any_secret(Page *page, const Id *mentions)
{
    if (page->live && !page->call->viewer.is_player)
        write_mark(page, joint_audience_label(page->call, mentions));
}

void page_offer(Page *page, Id record)
{
    if (page->offer)
        page->offer(page->screen, record);
}

void page_link(Page *page, Id record)
{
    Call *call = page->call;
    const char *path = page_of(page, record);

    if (!path)
        return;
    markup(page->out, "<a href=\"%s\">%s</a>", path, page_title_of(call, record));
    page_mark_secret(page, record);
}

void page_links(Page *page, const char *lead, const Id *records)
{
    EACH_ID (record, records) {
        if (!page_of(page, record))
            continue;
        markup(page->out, "%s", lead);
        page_link(page, record);
        lead = ", ";
    }
}

const NameLink *page_name_links(Page *page, const Id *records)
{
    GArray *links = g_array_new(true, false, sizeof(NameLink));

    EACH_ID (record, records) {
        NameLink link = {record_name(page->call, record), page_of(page, record)};

        if (link.address && *link.name)
            g_array_append_val(links, link);
    }
    return call_keep(page->call, g_array_free(links, false));
}

/* Sets as code what stands in backquotes in the markup from that place on. A pair may hold whole
 * links, and no other tag, so the elements still nest. */
static void set_code(GString *out, size_t from)
{
    if (!strchr(out->str + from, '`'))
        return;
    g_autoptr(GRegex) quoted = g_regex_new("`((?:[^`<]++|<a [^`<]*+</a>)++)`", 0, 0, NULL);
    g_autofree char *set =
        g_regex_replace(quoted, out->str + from, -1, 0, "<code>\\1</code>", 0, NULL);

    if (set)
        g_string_append(g_string_truncate(out, from), set);
}

void page_write_names(Page *page, const char *text, const Id *records)
{
    size_t from = page->out->len;

    markup_linked(page->out, text, page_name_links(page, records));
    set_code(page->out, from);
}

void page_block(Page *page, const json_t *block, const NameLink *links)
{
    size_t from = page->out->len;

    markup_block(page->out, block, links);
    set_code(page->out, from);
}

/* A link to what has no page, such as an item, leads to its owner's. */
static const char *address_of(void *data, Id record)
{
    Page *page = data;
    const char *own = page_of(page, record);

    return own ? own : page_of(page, value_number(page->call, record, KEY_OWNER));
}

void page_prose(Page *page, Prose prose)
{
    if (!prose.text)
        return;
    g_autoptr(Markdown) markdown =
        prose_markdown(page->call, prose, &(Addresses){address_of, page});
    g_autoptr(GString) html = g_string_new(NULL);

    markdown_write_html(markdown, html);
    /* These may scroll sideways, which a keyboard can do only to what has the focus. */
    g_string_replace(html, "<table>", "<table tabindex=\"0\">", 0);
    g_string_replace(html, "<pre>", "<pre tabindex=\"0\">", 0);
    g_string_append_printf(page->out, "<div class=\"prose\">\n%s</div>\n", html->str);
}

void page_reason(Page *page, Prose reason)
{
    for (const Span *span = prose_spans(page->call, reason); span->words; span++) {
        const char *path = page_of(page, span->target);

        if (path)
            markup(page->out, "<a href=\"%s\">%s</a>", path, span->words);
        else
            markup(page->out, "%s", span->words);
    }
}

void page_event(Page *page, const Event *event, Prose reason)
{
    markup(page->out, "<p class=\"event%s\">",
           g_strv_contains(turning_points, event->kind) ? " turning" : "");
    page_write_names(page, event->text, (const Id *)event->mentions->data);
    if (reason.text) {
        markup(page->out, " <i>— ");
        page_reason(page, reason);
        markup(page->out, "</i>");
    }
    page_mark_any_secret(page, (const Id *)event->mentions->data);
    if (event->dice)
        markup(page->out, " <small>[%s]</small>", dice_text(page->call, event->dice));
    markup(page->out, "</p>\n");
}

void page_panels(Page *page, const json_t *blocks, size_t first, const NameLink *links)
{
    if (json_array_size(blocks) <= first)
        return;
    markup(page->out, "<div class=\"sheet\">\n<section class=\"card\">\n");
    for (size_t i = first; i < json_array_size(blocks); i++) {
        const json_t *block = json_array_get(blocks, i);

        if (i > first && g_str_equal(json_get_text(block, "type"), "heading"))
            markup(page->out, "</section>\n<section class=\"card\">\n");
        page_block(page, block, links);
    }
    markup(page->out, "</section>\n</div>\n");
}

json_t *page_take_view(Page *page)
{
    json_t *blocks = page->call->output->view;

    page->call->output->view = json_array();
    return blocks;
}
