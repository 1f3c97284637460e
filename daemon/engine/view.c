#include "daemon/engine/view.h"

enum { LIST_INDENT = 2 };

json_t *view_block(Call *call, const char *type)
{
    if (!call->output->view || call_must_keep_quiet(call))
        return NULL;
    json_t *block = json_object();

    json_put_text(block, "type", type);
    json_array_append_new(call->output->view, block);
    return block;
}

G_GNUC_PRINTF(3, 0)
static json_t *text_block(Call *call, const char *type, const char *format, va_list args)
{
    json_t *block = view_block(call, type);

    if (block) {
        g_autofree char *text = g_strdup_vprintf(format, args);

        json_put_text(block, "text", text);
    }
    return block;
}

void view_title(Call *call, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    text_block(call, "title", format, args);
    va_end(args);
}

void view_heading(Call *call, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    text_block(call, "heading", format, args);
    va_end(args);
}

void view_line(Call *call, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    text_block(call, "line", format, args);
    va_end(args);
}

void view_styled(Call *call, const char *style, int indent, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    json_t *block = text_block(call, "line", format, args);
    va_end(args);
    if (block && style)
        json_put_text(block, "style", style);
    if (block && indent)
        json_put_number(block, "indent", indent);
}

void view_raw(Call *call, const char *text)
{
    json_t *block = view_block(call, "raw");

    if (block)
        json_put_text(block, "text", text);
}

static void append_cells(json_t *cells, const char *text)
{
    g_auto(GStrv) parts = g_strsplit(text, "\t", -1);

    for (char **part = parts; *part; part++)
        json_array_append_new(cells, json_string(*part));
}

json_t *view_table(Call *call, const char *titles)
{
    json_t *table = view_block(call, "table");

    if (table) {
        append_cells(json_put_array(table, "columns"), titles);
        json_put_array(table, "rows");
    }
    return table;
}

static void widen(json_t *table, size_t columns)
{
    json_t *titles = json_object_get(table, "columns");

    while (titles && json_array_size(titles) < columns)
        json_array_append_new(titles, json_string(""));
}

json_t *view_list(Call *call, int columns)
{
    json_t *table = view_table(call, "");

    widen(table, (size_t)columns);
    if (table)
        json_put_number(table, "indent", LIST_INDENT);
    return table;
}

json_t *view_row(json_t *table, const char *types, ...)
{
    va_list args;

    if (!table)
        return NULL;
    json_t *row = json_array();

    va_start(args, types);
    for (; *types; types++) {
        const char *text = *types == 't' ? va_arg(args, const char *) : NULL;

        if (*types == 'i')
            json_array_append_new(row, json_integer(va_arg(args, int64_t)));
        else
            json_array_append_new(row, text ? json_string(text) : json_null());
    }
    va_end(args);
    json_array_append_new(json_object_get(table, "rows"), row);
    return row;
}

json_t *view_fields(Call *call)
{
    json_t *block = view_block(call, "fields");

    return block ? json_put_array(block, "fields") : NULL;
}

void view_field(json_t *fields, const char *label, const char *value)
{
    if (fields)
        json_array_append_new(fields, json_pack("[ss]", label, value));
}

void view_say(Call *call, const char *text)
{
    if (!call->output->view || !strchr(text, '\t')) {
        view_line(call, "%s", text);
        return;
    }
    json_t *table = json_array_get(call->output->view, json_array_size(call->output->view) - 1);

    if (!json_object_get(table, "rows"))
        table = view_table(call, "");
    json_t *row = view_row(table, "");

    append_cells(row, text);
    widen(table, json_array_size(row));
}
