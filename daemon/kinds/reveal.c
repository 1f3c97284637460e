#include "daemon/kinds/reveal.h"

#include "daemon/engine/journal/journal.h"

void reveal_narrow_event(Call *call, const Id *players)
{
    record_mark_secret(call, record_create(call, KIND_REVEAL, 0, NULL), players);
}

void reveal_reason(Call *call, int64_t entry, const Id *players)
{
    Id bearer = reason_bearer(call, entry);

    bearer = bearer ? bearer : record_create(call, KIND_REVEAL, 0, NULL);
    value_set_text(call, bearer, KEY_HANDLE, reveal_handle(call, entry));
    if (players)
        record_mark_secret(call, bearer, players);
    else
        value_unset(call, bearer, KEY_SECRET);
}

void reveal_share_own_reason(Call *call)
{
    const Transaction *transaction = &call->transaction;

    if (!transaction->secrecy.only)
        return;
    journal_settle(call);
    if (transaction->secrecy.has_reason)
        reveal_reason(call, transaction->entry.id, transaction->secrecy.only);
}

const Kind kind_reveal = {.name = KIND_REVEAL, .never_marked = true};
