#include "daemon/engine/journal/secrecy.h"

#include "common/text.h"
#include "daemon/engine/display.h"
#include "daemon/engine/view.h"

void secrecy_note(Call *call, const Event *event)
{
    Transaction *transaction = &call->transaction;
    const Id *mentions = (const Id *)event->mentions->data;
    bool open = player_sees_all(call, 0, mentions);

    transaction->secrecy.has_reason |= event->reason || transaction->entry.reason;
    transaction->secrecy.hides_some |= !open && *event->text;
    transaction->secrecy.shows_some |= open && *event->text;
    if (transaction->secrecy.only && *event->text && !transaction->in_timer)
        EACH_ID (player, transaction->secrecy.only)
            if (!player_sees_all(call, player, mentions))
                transaction->secrecy.left_out = player;
}

void secrecy_check(Call *call)
{
    const Transaction *transaction = &call->transaction;
    bool for_some = transaction->secrecy.only != NULL;
    const char *flag = for_some ? "--only PLAYER" : "--secret";
    bool hides_some = transaction->secrecy.hides_some || transaction->secrecy.kind;

    if (transaction->secrecy.shows_some && !hides_some && !transaction->secrecy.has_reason)
        call_fail(call, ERROR_REFUSED,
                  "players would see all of this, since %s hides only a reason, or a new record "
                  "such as a note; write the secret with -m, or in `campaign note add TEXT %s`",
                  for_some ? "--only" : flag, flag);
    else if (transaction->secrecy.shows_some)
        view_styled(call, "dim", 0, "%s see %s", for_some ? "Other players" : "Players",
                    hides_some ? "only the lines above that have no mark"
                               : "what happened, but not the reason");
    if (transaction->secrecy.left_out && !call->viewer.is_player) {
        const char *name = value_text(call, transaction->secrecy.left_out, KEY_NAME);

        view_styled(call, "warning", 0,
                    "%s does not see all of this, since it names another secret; `campaign reveal "
                    "NAME --to %s` shares that",
                    name, (char *)call_keep(call, text_quote(name)));
    }
}

/* The record of the campaign's own field that a change is to, or 0. */
static Id field_changed(Call *call, const Change *change)
{
    const Field *field = value_field(call, change->record, change->key);

    return field && !value_equal(change->before, change->after) ? field->record : 0;
}

GArray *secrecy_withhold_changes(Call *call)
{
    Event *event = call->transaction.event;

    if (!call_rulebook(call)->has_own_fields)
        return NULL;
    g_autoptr(GArray) withheld = changes_new();

    for (guint i = 0; i < event->changes->len;) {
        Change *change = &g_array_index(event->changes, Change, i);
        Id field = field_changed(call, change);

        if (field && record_is_secret(call, field) &&
            !ids_contain((const Id *)event->mentions->data, field)) {
            g_array_append_val(withheld, *change);
            *change = (Change){0};
            g_array_remove_index(event->changes, i);
        } else {
            record_mention(call, field);
            i++;
        }
    }
    /* An event that changed nothing but secret fields is about them, and so is secret too. */
    for (guint i = 0; i < withheld->len && event->changes->len == 0; i++)
        record_mention(call, field_changed(call, &g_array_index(withheld, Change, i)));
    return withheld->len > 0 ? g_steal_pointer(&withheld) : NULL;
}

char *secrecy_restate_change(Call *call, const Change *change)
{
    Change copy = *change;
    Id owner = value_number(call, change->record, KEY_OWNER);

    copy.key = g_strdup(change->key);
    copy.before = value_copy(change->before);
    copy.after = value_copy(change->after);
    g_array_append_val(call->transaction.event->changes, copy);
    record_mention(call, owner);
    record_mention(call, change->record);
    record_mention(call, field_changed(call, change));
    return g_strdup_printf("%s%s%s: %s", record_name(call, owner), owner ? "'s " : "",
                           record_name(call, change->record), change_display(call, change));
}
