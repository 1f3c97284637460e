#include "daemon/kinds/downtime/amendment.h"

#include "daemon/engine/journal/story.h"
#include "daemon/kinds/reveal.h"
#include "daemon/store/amendments.h"

static const char *handle_for(Call *call, int64_t entry)
{
    return call_format(call, AMENDMENT_HANDLE "%" G_GINT64_FORMAT, entry);
}

/* Secrets are mentioned and not copied, so that revealing them reveals the amendment too. */
static void take_audience(Call *call, const Entry *entry)
{
    EventFilter filter = {.after = entry->first_event - 1, .before = entry->last_event + 1};
    g_auto(Story) story = story_begin(call, filter, INT64_MAX);

    story.whole = true;
    while (story_next(&story))
        EACH_ID (record, (const Id *)story.event->mentions->data)
            if (record_is_secret(call, record))
                record_mention(call, record);
    if (!entry->secret)
        return;
    if (!reason_bearer(call, entry->id))
        reveal_reason(call, entry->id, (Id[]){0});
    record_mention(call, reason_bearer(call, entry->id));
}

void amendment_make(Call *call, const Entry *entry, const char *reason)
{
    const char *handle = handle_for(call, entry->id);
    Id amendment = record_by_handle(call, handle);

    amendment = amendment ? amendment : record_create(call, KIND_AMENDMENT, 0, NULL);
    value_set_text(call, amendment, KEY_HANDLE, handle);
    value_set(call, amendment, KEY_AMENDS, entry->id);
    value_set_text(call, amendment, KEY_NEW_REASON, reason);
    take_audience(call, entry);
}

static const char *fault(Call *call, Id amendment)
{
    const char *handle = handle_for(call, value_number(call, amendment, KEY_AMENDS));

    return g_strcmp0(value_text(call, amendment, KEY_HANDLE), handle) == 0
               ? NULL
               : "amends another entry than its handle says";
}

const Kind kind_amendment = {
    .name = KIND_AMENDMENT,
    .values = CORE_FIELDS({KEY_AMENDS, .type = FIELD_NUMBER, .internal = true, .needed = true},
                          {KEY_NEW_REASON, .type = FIELD_TEXT, .internal = true, .needed = true}),
    .never_marked = true,
    .fault = fault,
};
