#include "daemon/commands/journal/follow.h"

#include "common/text.h"

/* Its digest is 0 if the journal has no such entry. */
static JournalMark mark_of(Call *call, int64_t id)
{
    g_autoptr(Entry) entry = store_entry(call_store(call), id);
    JournalMark mark = {.entry = id};

    if (entry)
        mark.digest =
            ((uint64_t)entry->at << 32 | g_str_hash(entry->command)) ^ (uint64_t)entry->first_event;
    return mark;
}

bool follow_keep_in_step(Call *call)
{
    JournalMark *followed = &request_of(call)->caller->followed;
    int64_t last = store_last_entry(call_store(call));
    bool in_step = !followed->entry || mark_of(call, followed->entry).digest == followed->digest;

    *followed = mark_of(call, last);
    return in_step ||
           call_fail(call, ERROR_CONFLICT,
                     "the journal of %s was replaced, as by `restore`, and now ends at entry %s; "
                     "follow it afresh",
                     call->campaign->name, text_number(last).text);
}
