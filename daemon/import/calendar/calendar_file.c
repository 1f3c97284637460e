#include "daemon/import/calendar/calendar_file.h"

#include "common/error.h"
#include "common/limits.h"
#include "daemon/import/calendar/foreign.h"
#include "daemon/import/text/encoding.h"

#include <string.h>

static void note_free(void *data)
{
    CalendarNote *note = data;

    g_free(note->text);
    g_free(note);
}

void calendar_file_free(CalendarFile *file)
{
    if (!file)
        return;
    calendar_free(file->calendar);
    json_decref(file->definition);
    g_ptr_array_unref(file->notes);
    g_ptr_array_unref(file->left_out);
    g_free(file);
}

/* JSON is YAML too, so the tools are known by their keys. */
static bool is_foreign(const char *text)
{
    return text[strspn(text, " \t\n")] == '{' &&
           (strstr(text, "\"static_data\"") || strstr(text, "\"calendar\"") ||
            strstr(text, "\"calendars\""));
}

static bool read_ours(CalendarFile *file, const char *name, const char *text, GError **error)
{
    g_autoptr(Document) document = document_from_yaml(name, text, strlen(text), error);

    if (!document)
        return false;
    file->calendar = calendar_read(document);
    file->definition = node_to_json(document_root(document));
    return document_check(document, error);
}

static bool read_foreign(CalendarFile *file, const char *name, const char *text, GError **error)
{
    json_error_t fault;
    g_autoptr(json_t) json =
        json_loads(text, JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL, &fault);
    g_autoptr(Document) document = json ? document_from_json(name, json) : NULL;
    Foreign foreign = {.name = name, .document = document, .file = file};

    if (!json) {
        g_autofree char *cause = g_utf8_make_valid(fault.text, -1);

        return fail(error, ERROR_FILE, "%s:%d:%d: %s; export the calendar again", name, fault.line,
                    fault.column, cause);
    }
    file->definition = json_object();
    if (json_object_get(json, "static_data"))
        return fantasy_calendar_read(&foreign, error);
    return simple_calendar_read(&foreign, error);
}

CalendarFile *calendar_file_read(const char *name, const char *bytes, size_t length, GError **error)
{
    g_autoptr(CalendarFile) file = g_new0(CalendarFile, 1);
    g_autofree char *text = NULL;

    file->notes = g_ptr_array_new_with_free_func(note_free);
    file->left_out = g_ptr_array_new_with_free_func(g_free);
    if (length > LIMIT_JSON_BYTES) {
        fail(error, ERROR_LIMIT,
             "%s is past the limit for a calendar: 1 MiB of YAML, 16 MiB of JSON", name);
        return NULL;
    }
    text = encoding_to_utf8(name, bytes, length, error);
    if (!text || !(is_foreign(text) ? read_foreign : read_ours)(file, name, text, error))
        return NULL;
    return g_steal_pointer(&file);
}
