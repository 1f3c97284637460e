#include "daemon/import/calendar/foreign.h"

#include "common/error.h"
#include "common/limits.h"
#include "common/text.h"
#include "daemon/base/arithmetic.h"
#include "daemon/import/text/html_text.h"

#include <string.h>

enum {
    NAME_CHARS = LIMIT_NAME_CHARS - 10, /* leaves room for a number */
    NOTE_CHARS = LIMIT_TEXT_BYTES / 4 - 1,
};

static const double MAX_REAL = 1e9;

/* ---- Reading the tool's file ---- */

const Node *foreign_child(const Node *node, const char *path)
{
    const Node *child = node_child(node, path);

    return child && (child->first || *child->text) ? child : NULL;
}

const Node *foreign_item(const Node *list, int64_t index)
{
    const Node *item = list && index >= 0 ? list->first : NULL;

    for (; item && index > 0; index--)
        item = item->next;
    return item;
}

const Node *foreign_items(Foreign *foreign, const Node *node, const char *path)
{
    return document_items(foreign->document, foreign_child(node, path));
}

const char *foreign_text(Foreign *foreign, const Node *node, const char *path)
{
    return document_text(foreign->document, foreign_child(node, path), "");
}

int foreign_number(Foreign *foreign, const Node *node, const char *path, int fallback)
{
    return (int)document_number(foreign->document, foreign_child(node, path), -FOREIGN_MAX_NUMBER,
                                FOREIGN_MAX_NUMBER, fallback);
}

double foreign_real(Foreign *foreign, const Node *node, const char *path)
{
    return document_real(foreign->document, foreign_child(node, path), -MAX_REAL, MAX_REAL, 0);
}

bool foreign_flag(Foreign *foreign, const Node *node, const char *path)
{
    return document_flag(foreign->document, foreign_child(node, path), false);
}

/* ---- Writing ours ---- */

void foreign_leave_out(Foreign *foreign, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    g_ptr_array_add(foreign->file->left_out, g_strdup_vprintf(format, args));
    va_end(args);
}

char *foreign_name(const char *text, const char *fallback)
{
    g_autofree char *plain = html_unescape(text);
    g_autofree char *folded = calendar_fold_name(plain);

    return text_excerpt(*folded ? plain : fallback, NAME_CHARS);
}

GHashTable *foreign_name_set(void)
{
    return g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
}

char *foreign_unique_name(Foreign *foreign, GHashTable *taken, const char *text,
                          const char *fallback)
{
    g_autofree char *name = foreign_name(text, fallback);
    char *folded = calendar_fold_name(name);
    int uses = GPOINTER_TO_INT(g_hash_table_lookup(taken, folded)) + 1;

    g_hash_table_insert(taken, folded, GINT_TO_POINTER(uses));
    if (uses == 1)
        return g_steal_pointer(&name);
    foreign_leave_out(foreign, "The name %s is used again, and there becomes %s (%d)", name, name,
                      uses);
    return g_strdup_printf("%s (%d)", name, uses);
}

json_t *foreign_add(Foreign *foreign, const char *list, const char *name)
{
    json_t *definition = foreign->file->definition;
    json_t *items = json_object_get(definition, list);
    json_t *item = json_object();

    json_put_text(item, "name", name);
    json_array_append_new(items ? items : json_put_array(definition, list), item);
    return item;
}

void foreign_set_week(Foreign *foreign, const Node *first_item, int first)
{
    json_t *definition = foreign->file->definition;
    json_t *weekdays = json_put_array(definition, "weekdays");
    g_autoptr(GHashTable) taken = foreign_name_set();
    int64_t length;

    for (const Node *item = first_item; item; item = item->next) {
        const char *text = item->first ? foreign_text(foreign, item, "name") : item->text;
        g_autofree char *name = foreign_unique_name(foreign, taken, text, "Day");

        json_array_append_new(weekdays, json_string(name));
    }
    if (!first_item) {
        json_array_append_new(weekdays, json_string("Day"));
        foreign_leave_out(foreign, "The file has no weekdays, so a week is one day");
    }
    length = (int64_t)json_array_size(weekdays);
    json_object_set(definition, "first_weekday",
                    json_array_get(weekdays, floor_mod(first, length)));
}

bool foreign_build(Foreign *foreign, GError **error)
{
    CalendarFile *file = foreign->file;
    g_autoptr(Document) ours = document_from_json(foreign->name, file->definition);

    if (!document_check(foreign->document, error))
        return false;
    calendar_free(file->calendar);
    file->calendar = calendar_read(ours);
    return document_check(ours, error);
}

bool foreign_set_today(Foreign *foreign, Date date, int64_t seconds, GError **error)
{
    CalendarFile *file = foreign->file;
    g_autoptr(GError) cause = NULL;

    if (!document_check(foreign->document, error))
        return false;
    if (!calendar_time(file->calendar, date, &file->today, &cause))
        return fail(error, ERROR_FILE, "%s: its current date is wrong: %s", foreign->name,
                    cause->message);
    if (seconds < 0 || seconds >= calendar_day_seconds(file->calendar))
        return fail(error, ERROR_FILE, "%s: its current time lies outside the day; correct it",
                    foreign->name);
    file->today += seconds;
    file->has_today = true;
    return true;
}

void foreign_add_season(Foreign *foreign, const char *name, int month, int day)
{
    const CalendarFile *file = foreign->file;
    NoteDays start = {.repeat = NOTE_YEARLY, .date = {0, month, day}};
    int64_t time;

    if (month < 1 || !note_first_time(&start, file->calendar, file->today, &time)) {
        foreign_leave_out(foreign, "The season %s is left out: its first day does not exist", name);
        return;
    }
    json_t *season = foreign_add(foreign, "seasons", name);

    json_put_text(season, "month", calendar_month_name(file->calendar, month));
    json_put_number(season, "day", day);
}

void foreign_add_note(Foreign *foreign, const char *title, const char *html, NoteDays days,
                      bool secret)
{
    g_autofree char *body = html_to_text(html);
    g_autofree char *whole = g_strconcat(title, *body ? ": " : "", body, NULL);
    CalendarNote note = {g_strdup(title), text_excerpt(whole, NOTE_CHARS), days, secret};

    if (g_utf8_strlen(whole, -1) > NOTE_CHARS)
        foreign_leave_out(foreign, "\"%s\" is cut to the limit for a text", title);
    g_ptr_array_add(foreign->file->notes, g_memdup2(&note, sizeof note));
}

void foreign_note_shortened(Foreign *foreign, const char *title)
{
    foreign_leave_out(foreign, "\"%s\" lasts several days; only its first is marked", title);
}
