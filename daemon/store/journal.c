#include "daemon/store/journal.h"

void entry_free(Entry *entry)
{
    g_free(entry->author);
    g_free(entry->command);
    g_free(entry->reason);
    g_free(entry->first_reason);
    g_free(entry);
}

static void change_clear(void *data)
{
    Change *change = data;

    g_free(change->key);
    value_clear(&change->before);
    value_clear(&change->after);
}

GArray *changes_new(void)
{
    GArray *changes = g_array_new(false, false, sizeof(Change));

    g_array_set_clear_func(changes, change_clear);
    return changes;
}

Event *event_new(void)
{
    Event *event = g_new0(Event, 1);

    event->mentions = g_array_new(true, false, sizeof(Id));
    event->changes = changes_new();
    return event;
}

void event_free(Event *event)
{
    g_free(event->kind);
    g_free(event->text);
    g_free(event->reason);
    g_array_unref(event->mentions);
    json_decref(event->dice);
    g_array_unref(event->changes);
    g_free(event);
}
