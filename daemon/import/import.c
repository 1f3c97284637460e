#include "daemon/import/import.h"

#include "common/encoding.h"
#include "common/limits.h"
#include "common/text.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/view.h"

enum { MOST_FAULTS = 100, MOST_LEFT_OUT = 100 };

Import *import_new(Call *call, const ImportFile *file)
{
    Import *import = g_new0(Import, 1);

    import->call = call;
    import->file = file;
    import->encoding = encoding_choose(file->encoding, file->bytes, file->length);
    for (Role role = 0; role < ROLE_COUNT; role++)
        import->roles[role] = NO_COLUMN;
    import->keys = g_string_chunk_new(0);
    import->columns = g_array_new(false, false, sizeof(Column));
    import->faults = g_ptr_array_new_null_terminated(0, g_free, true);
    import->left_out = g_ptr_array_new_with_free_func(g_free);
    import->standing = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    return import;
}

void import_free(Import *import)
{
    spreadsheet_free(import->spreadsheet);
    g_array_unref(import->columns);
    g_string_chunk_free(import->keys);
    g_ptr_array_unref(import->faults);
    g_ptr_array_unref(import->left_out);
    g_hash_table_unref(import->standing);
    g_free(import);
}

/* ---- Faults ---- */

void import_fault(Import *import, int row, int column, const char *format, ...)
{
    va_list args;

    if (import->faults->len >= MOST_FAULTS)
        return;
    va_start(args, format);
    g_autofree char *cause = g_strdup_vprintf(format, args);
    va_end(args);
    g_autofree char *place = spreadsheet_place(import->spreadsheet, row, column);
    g_autofree char *header = text_excerpt(spreadsheet_header(import->spreadsheet, column), 40);

    g_ptr_array_add(import->faults, g_strdup_printf("%s: %s: %s", place, header, cause));
}

bool import_fault_error(Import *import, int row, int column, GError *error)
{
    import_fault(import, row, column, "%s", error->message);
    g_error_free(error);
    return false;
}

bool import_passed(Import *import, int row, int column)
{
    if (!call_failed(import->call))
        return true;
    GError *refusal = journal_take_back_refusal(import->call);

    return refusal && import_fault_error(import, row, column, refusal);
}

bool import_goes_on(Import *import, const char *doing, int row)
{
    call_pulse(import->call, doing, row, spreadsheet_rows(import->spreadsheet));
    if (import->faults->len < MOST_FAULTS)
        return !call_failed(import->call);
    g_ptr_array_add(import->faults, g_strdup_printf("%s: the rows from line %d on were not checked",
                                                    import->file->name,
                                                    spreadsheet_line(import->spreadsheet, row)));
    return false;
}

/* A name that is not found may have been misread, so a refusal carries the warning too. */
static const char *encoding_note(const Import *import)
{
    return call_keep(import->call, encoding_warning(import->file->name, import->file->encoding,
                                                    import->encoding));
}

bool import_check(Import *import)
{
    if (import->faults->len == 0)
        return !call_failed(import->call);
    if (encoding_note(import))
        g_ptr_array_add(import->faults, g_strdup(encoding_note(import)));

    g_autofree char *faults = g_strjoinv("\n", (char **)import->faults->pdata);

    return call_fail(import->call, ERROR_FILE, "%s\nnothing was imported", faults);
}

bool import_need_name(Call *call, const char *name)
{
    if (!*name)
        return call_fail(call, ERROR_VALUE, "there is no name; fill it in");
    if (g_utf8_strlen(name, -1) > LIMIT_NAME_CHARS)
        return call_fail(call, ERROR_LIMIT, "the name is longer than the limit of 200 characters");
    return text_is_one_line(name) ||
           call_fail(call, ERROR_VALUE, "a name must be one line of text");
}

/* ---- Repeats ---- */

int64_t import_digest(const char *text)
{
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA1);
    int64_t digest[3];
    gsize length = sizeof digest;

    g_checksum_update(checksum, (const guchar *)text, -1);
    g_checksum_get_digest(checksum, (guint8 *)digest, &length);
    return GINT64_FROM_LE(digest[0]);
}

static bool stands(Import *import, int64_t id)
{
    void *known = NULL;

    if (g_hash_table_lookup_extended(import->standing, &id, NULL, &known))
        return known != NULL;
    g_autoptr(Entry) entry = store_entry(call_store(import->call), id);
    bool standing = entry && !entry->undone_by;

    g_hash_table_insert(import->standing, g_memdup2(&id, sizeof id), GINT_TO_POINTER(standing));
    return standing;
}

bool import_has_seen(Import *import, int64_t identity, Seen *seen)
{
    return store_seen(call_store(import->call), identity, seen) && stands(import, seen->entry);
}

void import_remember(Import *import, int64_t identity, int64_t content)
{
    Call *call = import->call;

    if (call->transaction.entry.id)
        store_put_seen(call_store(call), (Seen){identity, content, call->transaction.entry.id});
}

/* ---- The report ---- */

void import_leave_out(Import *import, const char *format, ...)
{
    va_list args;

    if (import->left_out->len == MOST_LEFT_OUT) {
        import->more_left_out++;
        return;
    }
    va_start(args, format);
    g_ptr_array_add(import->left_out, g_strdup_vprintf(format, args));
    va_end(args);
}

static void report_columns(Call *call)
{
    g_autoptr(GPtrArray) taken = g_ptr_array_new_with_free_func(g_free);
    const char *key;
    json_t *header;

    json_object_foreach (json_object_get(call->output->result, "columns"), key, header) {
        g_autofree char *plain = text_key(json_string_value(header));
        g_autofree char *shown = text_excerpt(json_string_value(header), 40);

        g_ptr_array_add(taken, g_str_equal(plain, key) ? g_steal_pointer(&shown)
                                                       : g_strconcat(shown, " as ", key, NULL));
    }
    if (taken->len > 0)
        view_styled(call, "dim", 0, "Columns: %s",
                    (char *)call_keep(call, text_list(taken, "and")));
}

void import_report(Import *import, const char *kind, const char *noun)
{
    Call *call = import->call;

    journal_settle(call);
    journal_show_omitted(call);
    json_put_text(call->output->result, "kind", kind);
    json_put_number(call->output->result, "taken", import->taken);
    json_put_number(call->output->result, "repeated", import->repeated);
    json_put_number(call->output->result, "changed", import->changed);
    view_styled(call, "strong", 0, "Took %s %s%s from %s%s%s", text_number(import->taken).text,
                noun, import->taken == 1 ? "" : "s", import->file->name,
                import->file->history ? " as history" : "",
                import->repeated
                    ? call_format(call, "; %s %s here already", text_number(import->repeated).text,
                                  import->repeated == 1 ? "was" : "were")
                    : "");
    report_columns(call);
    json_put_text(call->output->result, "encoding", import->encoding);
    if (encoding_note(import))
        view_styled(call, "warning", 0, "%s", encoding_note(import));
    if (import->more_left_out)
        g_ptr_array_add(import->left_out, g_strdup_printf("%s more like these",
                                                          text_number(import->more_left_out).text));

    json_t *left_out = json_put_array(call->output->result, "left_out");

    for (guint i = 0; i < import->left_out->len; i++) {
        json_array_append_new(left_out, json_string(import->left_out->pdata[i]));
        view_styled(call, "warning", 0, "Left out: %s", (const char *)import->left_out->pdata[i]);
    }
}
