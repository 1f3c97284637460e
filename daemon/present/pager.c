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

static size_t quoted_bytes(const char *text)
{
    size_t bytes = strlen("\"\"");

    for (; *text; text++)
        bytes += (guchar)*text < ' ' ? strlen("\\u0000") : *text == '"' || *text == '\\' ? 2 : 1;
    return bytes;
}

/* No less than it takes as text. Writing each row out to measure it would double that work. */
static size_t most_bytes(json_t *json)
{
    enum { LONGEST_NUMBER = 24 };
    size_t bytes = strlen("[]");
    const char *key;
    json_t *member;

    if (json_is_string(json))
        return quoted_bytes(json_string_value(json));
    if (!json_is_array(json) && !json_is_object(json))
        return json ? LONGEST_NUMBER : 0;
    for (size_t i = 0; i < json_array_size(json); i++)
        bytes += most_bytes(json_array_get(json, i)) + strlen(",");
    json_object_foreach (json, key, member)
        bytes += quoted_bytes(key) + most_bytes(member) + strlen(":,");
    return bytes;
}

void pager_count(Call *call, json_t *json, json_t *view)
{
    call->output->page.rows++;
    call->output->page.bytes += most_bytes(json) + most_bytes(view);
}

void pager_stop_counting(Call *call)
{
    int64_t next = call->output->page.next;

    if (arg_given(call, "cursor"))
        pager_stop(call, &next, sizeof next, next != 0);
}
