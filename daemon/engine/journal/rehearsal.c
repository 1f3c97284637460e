#include "daemon/engine/journal/rehearsal.h"

#include "daemon/engine/journal/journal.h"
#include "daemon/engine/journal/validate.h"

Call *rehearsal_begin(Call *call, Viewer viewer, bool forced)
{
    Call *rehearsal = call_aside(call, viewer);

    rehearsal->transaction.entry.author = call->transaction.entry.author;
    rehearsal->transaction.entry.command = call->transaction.entry.command;
    rehearsal->transaction.entry.forced = forced;
    rehearsal->transaction.in_timer = call->transaction.in_timer;
    rehearsal->frame.may = MAY_WRITE;
    store_save_point(call_store(call));
    return rehearsal;
}

GError *rehearsal_end(Call *rehearsal)
{
    journal_settle(rehearsal);
    validate_entry(rehearsal);

    GError *refusal = journal_take_back_refusal(rehearsal);

    store_return_to_point(call_store(rehearsal));
    call_free(rehearsal);
    return refusal;
}

void rehearsal_end_refusing(Call *rehearsal)
{
    Call *call = rehearsal->outer;
    g_autoptr(json_t) data = g_steal_pointer(&rehearsal->error_data);
    GError *refusal = rehearsal_end(rehearsal);

    if (refusal && !call_failed(call))
        call->error_data = g_steal_pointer(&data);
    if (refusal)
        call_take_error(call, refusal, NULL);
}
