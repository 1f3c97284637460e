#include "daemon/engine/journal/story.h"

#include "daemon/engine/audience.h"
#include "daemon/engine/journal/events.h"
#include "daemon/engine/links.h"

/* Many readers want only an event or two, so batches begin small and double. */
enum { FIRST_BATCH = 3, LARGEST_BATCH = 24, LATEST_LINKS = 10 };

Story story_begin(Call *call, EventFilter filter, int64_t budget)
{
    return (Story){.call = call, .filter = filter, .budget = budget};
}

void story_clear(Story *story)
{
    g_clear_pointer(&story->batch, g_ptr_array_unref);
    g_clear_pointer(&story->entry, entry_free);
    story->event = NULL;
    story->next = story->asked = 0;
}

static bool step(Story *story)
{
    if (story->budget-- <= 0)
        return false;
    if (story->next == story->asked) {
        g_clear_pointer(&story->batch, g_ptr_array_unref);
        story->asked = CLAMP(story->asked * 2, FIRST_BATCH, LARGEST_BATCH);
        story->batch = store_events(call_store(story->call), &story->filter, (int)story->asked);
        story->next = 0;
    }
    story->ended = story->next == story->batch->len;
    story->event = story->ended ? NULL : story->batch->pdata[story->next++];
    return !story->ended;
}

bool story_next(Story *story)
{
    story->begins_entry = false;
    while (step(story)) {
        if (!story->entry || story->entry->id != story->event->entry) {
            g_clear_pointer(&story->entry, entry_free);
            story->entry = store_entry(call_store(story->call), story->event->entry);
            story->begins_entry = true;
        }
        if (story->entry &&
            (story->whole || (!story->entry->undone_by && !story->entry->reverses)) &&
            event_visible(story->call, story->event))
            return true;
    }
    return false;
}

Event *story_take_event(Story *story)
{
    story->batch->pdata[story->next - 1] = event_new();
    return g_steal_pointer(&story->event);
}

void story_skip_entry(Story *story)
{
    const GPtrArray *batch = story->batch;

    while (story->next < batch->len &&
           ((const Event *)batch->pdata[story->next])->entry == story->entry->id)
        story->next++;
    if (story->next < batch->len)
        return;
    if (story->filter.newest_first)
        story->filter.before = story->entry->first_event;
    else
        story->filter.after = story->entry->last_event;
}

int64_t story_position(const Story *story)
{
    return story->event ? story->event->id : 0;
}

const char *story_reason(const Story *story)
{
    if (!story->begins_entry && !story->event->reason)
        return NULL;
    return reason_visible(story->call, story->entry, story->event);
}

json_t *story_event_to_json(const Story *story)
{
    json_t *json = event_to_json(story->call, story->event);

    json_object_del(json, "changes");
    json_put_number(json, "entry", story->entry->id);
    json_put_text(json, "reason", reason_source(story->call, story->entry, story->event));
    return json;
}

Event *event_find(Call *call, int64_t id)
{
    g_autoptr(Event) event = store_event(call_store(call), id);

    return event && event_visible(call, event) ? g_steal_pointer(&event) : NULL;
}

Event *story_last_mention(Call *call, Id record)
{
    int64_t as_of = call->viewer.as_of;
    g_autoptr(GArray) linking = links_events_to(call, record, as_of ? G_MAXUINT : LATEST_LINKS);
    EventFilter filter = {.before = as_of ? as_of + 1 : 0,
                          .mentions = record,
                          .as_if_mentioned = linking,
                          .newest_first = true};
    g_auto(Story) story = story_begin(call, filter, INT64_MAX);
    Event *latest = NULL;

    /* What was written before a backdated or an imported event may have happened after it. */
    for (bool goes_on = true; goes_on && story_next(&story);) {
        bool imported = story.event->past;

        goes_on = imported || story.event->backdated;
        if (!latest || story.event->time > latest->time) {
            g_clear_pointer(&latest, event_free);
            latest = story_take_event(&story);
        }
        /* An import writes its history in the order of its dates. */
        if (imported)
            story_skip_entry(&story);
    }
    return latest;
}
