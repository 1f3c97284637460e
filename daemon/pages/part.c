#include "daemon/pages/part.h"

#include "daemon/kinds/session.h"

void part_write_link(Page *page, Id record)
{
    if (record_is(page->call, record, KIND_SESSION))
        markup(page->out, "<a href=\"%s\">%" G_GINT64_FORMAT "</a>", page_of(page, record),
               value_number(page->call, record, KEY_NUMBER));
    else
        page_link(page, record);
    markup(page->out, "\n");
}

static void write_title(Page *page)
{
    markup(page->out, "<h1>%s</h1>\n<h2 class=\"sr\">The list</h2>\n", page->title);
}

const Part title_part = {.write = write_title};

static void read_index(Page *page, const Part *part)
{
    /* One more than is shown tells whether the list goes on. */
    int64_t most = page->live ? page->progress.done + part->rows + 1 : G_MAXUINT;

    page->index = g_array_new(true, false, sizeof(Id));
    EACH_ID (record, part->records(page, (guint)MIN(most, G_MAXUINT)))
        if (record <= page->last_record)
            g_array_append_val(page->index, record);
}

static void begin_list(Page *page, const Part *part)
{
    if (part->records && !page->index)
        read_index(page, part);
    if (page->progress.begun || (part->records && page->index->len == 0 && !part->even_if_empty))
        return;
    g_string_append(page->out, part->open ? part->open : "");
    page->progress.begun = true;
}

static bool next_row(Page *page, const Part *part)
{
    if (!part->records)
        return part->next(page);
    if (page->progress.done >= page->index->len)
        return false;
    part->row(page, g_array_index(page->index, Id, page->progress.done++));
    return true;
}

static void end_list(Page *page, const Part *part)
{
    if (page->progress.begun && part->close)
        g_string_append(page->out, part->close);
    if (page->progress.begun && part->after)
        part->after(page);
    page->progress = (Progress){0};
    page_clear(page);
}

bool part_step(Page *page, const Part *part)
{
    if (part->write) {
        part->write(page);
        return false;
    }
    begin_list(page, part);
    if (next_row(page, part))
        return true;
    end_list(page, part);
    return false;
}

/* The row after the last is written and taken away again. So there is a link only where the viewer
 * has more to see, and what is hidden from them never moves the cut. */
static void write_cut(Page *page, const Part *part, int64_t from)
{
    guint rows = 0;
    bool cut = false;

    page->progress.done = from;
    begin_list(page, part);
    while (!cut && !call_failed(page->call)) {
        size_t length = page->out->len;
        bool full = rows == part->rows || (rows > 0 && page_is_long(page));

        from = page->progress.done;
        if (!next_row(page, part))
            break;
        rows += page->out->len > length;
        cut = full && page->out->len > length;
        if (cut)
            g_string_truncate(page->out, length);
    }
    end_list(page, part);
    if (cut)
        page_write_more(page, part->name, from, "More");
}

void parts_write(Page *page, const Part *const *parts)
{
    for (; *parts; parts++) {
        const char *link = (*parts)->put_off ? (*parts)->put_off(page) : NULL;

        if (link)
            page_write_more(page, (*parts)->name, 0, link);
        else if ((*parts)->write)
            (*parts)->write(page);
        else
            write_cut(page, *parts, 0);
    }
}

bool parts_continue(Page *page, const Part *const *parts, const char *name, int64_t from)
{
    while (*parts && g_strcmp0((*parts)->name, name) != 0)
        parts++;
    if (!*parts)
        return false;
    page->continued = true;
    write_cut(page, *parts, from);
    return true;
}
