#include "daemon/base/calendar/read_parts.h"

#include "common/limits.h"
#include "common/text.h"
#include "daemon/base/calendar/calendar.h"

#include <string.h>

guint calendar_count_items(Document *document, const Node *list)
{
    guint count = 0;

    for (const Node *item = document_items(document, list); item; item = item->next)
        count++;
    if (count <= CALENDAR_MAX_ITEMS)
        return count;
    document_mistake(document, list, "%s has more than the limit of 1,000 items", list->key);
    return 0;
}

const char *calendar_read_name(Calendar *calendar, Document *document, const Node *node)
{
    const char *name = document_text(document, node, NULL);
    g_autofree char *escaped = name ? text_escape(name) : NULL;
    g_autofree char *folded = name ? calendar_fold_name(name) : NULL;

    if (!name)
        return "";
    if (!*folded || strcmp(name, escaped) != 0 || g_utf8_strlen(name, -1) > LIMIT_NAME_CHARS) {
        document_wrong(document, node, "a name of 1 to 200 characters on one line");
        return "";
    }
    return calendar_keep(calendar, g_strstrip(g_strdup(name)));
}

int64_t calendar_read_year(const Calendar *calendar, Document *document, const Node *node)
{
    int64_t year = document_number(document, node, -CALENDAR_MAX_YEARS, CALENDAR_MAX_YEARS, 1);

    if (year == 0 && !calendar->year_zero)
        document_mistake(document, node, "this calendar has no year 0; add year_zero: true");
    return year;
}

int calendar_read_choice(Document *document, const Node *node, const GPtrArray *names)
{
    g_autofree char *typed = node ? calendar_fold_name(node->text) : NULL;
    g_autofree char *list = NULL;
    int64_t number = 0;

    if (!node || names->len == 0)
        return -1;
    for (guint i = 0; i < names->len; i++) {
        g_autofree char *name = calendar_fold_name(names->pdata[i]);

        if (strcmp(name, typed) == 0)
            return (int)i;
    }
    if (text_to_number(node->text, &number, NULL) && number >= 1 && number <= names->len)
        return (int)number - 1;
    list = text_list(names, "or");
    document_wrong(document, node, list);
    return -1;
}
