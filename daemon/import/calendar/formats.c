#include "daemon/import/calendar/formats.h"

#include "common/encoding.h"
#include "common/error.h"
#include "common/limits.h"
#include "daemon/import/calendar/donjon.h"
#include "daemon/import/calendar/fantasy_calendar.h"
#include "daemon/import/calendar/simple_calendar.h"

#include <string.h>

typedef struct {
    const char *key; /* one at the top of the file that no later format has, nor our own */
    const char *tool;
    bool (*read)(Foreign *foreign, GError **error); /* NULL for a format that we only name */
} Format;

static const Format formats[] = {
    {"static_data", "Fantasy-Calendar", fantasy_calendar_read},
    {"static", "Calendarium", NULL},
    {"calendar", "Simple Calendar", simple_calendar_read},
    {"calendars", "Simple Calendar", simple_calendar_read},
    {"solstice_enabled", "Fantasy-Calendar 1", NULL},
    {"year_leap", "Fantasy-Calendar 1", NULL},
    {"year_len", "donjon", donjon_read},
    {"translations", "Seasons & Stars", NULL},
};

/* Calendarium saves one calendar, a list of them, or its settings with such a list inside. */
static const Format *format_of(const Node *root)
{
    const Node *list = root->type == CAMPAIGN_NODE_LIST ? root : node_child(root, "calendars");

    if (list && node_child(list->first, "static"))
        root = list->first;
    for (size_t i = 0; i < G_N_ELEMENTS(formats); i++)
        if (node_child(root, formats[i].key))
            return &formats[i];
    return NULL;
}

bool calendar_is_foreign(const Node *root)
{
    return format_of(root) != NULL;
}

/* Whether text is meant as a tool's JSON, even if it is damaged. Our YAML may look like JSON too.
 */
static bool looks_foreign(const char *text)
{
    char first = text[strspn(text, " \t\n")];

    for (size_t i = 0; i < G_N_ELEMENTS(formats) && (first == '{' || first == '['); i++) {
        g_autofree char *quoted = g_strdup_printf("\"%s\"", formats[i].key);

        if (strstr(text, quoted))
            return true;
    }
    return false;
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

static bool read_json(CalendarFile *file, const char *name, const char *text, GError **error)
{
    json_error_t fault;
    g_autoptr(json_t) json =
        json_loads(text, JSON_REJECT_DUPLICATES | JSON_DECODE_INT_AS_REAL, &fault);

    if (!json)
        return fail(error, ERROR_FILE, "%s:%d:%d: %s; export the calendar again", name, fault.line,
                    fault.column, fault.text);
    g_autoptr(Document) document = document_from_json(name, json);
    const Format *format = format_of(document_root(document));

    if (!format)
        return read_ours(file, name, text, error);
    if (!format->read)
        return fail(error, ERROR_FILE,
                    "%s is a calendar of %s, which is not read; --calendar takes our own YAML, and "
                    "the JSON of Fantasy-Calendar 2, Simple Calendar and donjon",
                    name, format->tool);
    file->definition = json_object();
    return format->read(&(Foreign){name, json, document, file}, error);
}

CalendarFile *calendar_file_read(const char *name, const char *encoding, const char *bytes,
                                 size_t length, GError **error)
{
    if (length > LIMIT_JSON_BYTES) {
        fail(error, ERROR_LIMIT,
             "%s is past the limit for a calendar: 1 MiB of YAML, 16 MiB of JSON", name);
        return NULL;
    }
    g_autoptr(CalendarFile) file = calendar_file_new();
    g_autofree char *text = encoding_to_utf8(name, encoding, bytes, length, error);

    if (!text || !(looks_foreign(text) ? read_json : read_ours)(file, name, text, error))
        return NULL;
    return g_steal_pointer(&file);
}
