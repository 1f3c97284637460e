#include "daemon/present/pager.h"

/* A page ends with the row that takes it past its bytes, and the longest row still fits behind. */
enum { PAGE_BYTES = 384 << 10, WALK_ROWS = 256 };

bool page_is_first(Call *call)
{
    return !arg_text(call, "cursor");
}

bool pager_refuse(Call *call)
{
    return call_fail(call, ERROR_USAGE,
                     "that is no cursor of this command; begin again without it");
}

bool pager_resume(Call *call, void *place, size_t size)
{
    guint count = (guint)(size / sizeof(int64_t));

    if (page_is_first(call))
        return false;
    g_auto(GStrv) words = g_strsplit(arg_text(call, "cursor"), " ", (int)count);
    g_autofree int64_t *numbers = g_new(int64_t, count);

    if (g_strv_length(words) != count)
        return pager_refuse(call);
    for (guint i = 0; i < count; i++)
        if (!g_ascii_string_to_signed(words[i], 10, INT64_MIN, INT64_MAX, &numbers[i], NULL))
            return pager_refuse(call);
    memcpy(place, numbers, size);
    return true;
}

bool page_is_full(Call *call)
{
    return call->output->page.bytes >= PAGE_BYTES || call->output->page.rows >= WALK_ROWS;
}

void pager_stop(Call *call, const void *place, size_t size, bool more)
{
    g_autoptr(GString) cursor = g_string_new(NULL);

    for (size_t at = 0; at < size; at += sizeof(int64_t)) {
        int64_t number;

        memcpy(&number, (const char *)place + at, sizeof number);
        g_string_append_printf(cursor, "%s%" G_GINT64_FORMAT, at ? " " : "", number);
    }
    json_put_text(call->output->result, "cursor", more ? cursor->str : NULL);
}

static int64_t first_row(Call *call)
{
    int64_t first = 0;

    pager_resume(call, &first, sizeof first);
    return first;
}

static bool is_on_page(Call *call)
{
    return !call->output->page.next && call->output->page.offered >= first_row(call);
}

bool pager_admit_row(Call *call)
{
    Output *output = call->output;

    if (arg_given(call, "cursor") && !output->page.next && output->page.bytes >= PAGE_BYTES)
        output->page.next = output->page.offered;
    bool admitted = is_on_page(call);

    output->page.offered++;
    return admitted;
}

void pager_count(Call *call, const json_t *json, const json_t *view)
{
    call->output->page.rows++;
    if (json)
        call->output->page.bytes += json_dumpb(json, NULL, 0, JSON_COMPACT);
    if (view)
        call->output->page.bytes += json_dumpb(view, NULL, 0, JSON_COMPACT);
}

void pager_stop_counting(Call *call)
{
    int64_t next = call->output->page.next;

    if (arg_given(call, "cursor"))
        pager_stop(call, &next, sizeof next, next != 0);
}
