#include "daemon/engine/journal/journal.h"

#include "common/text.h"
#include "daemon/engine/audience.h"
#include "daemon/engine/frame.h"
#include "daemon/engine/journal/events.h"
#include "daemon/engine/journal/secrecy.h"
#include "daemon/engine/journal/validate.h"
#include "daemon/engine/links.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/engine/view.h"

/* Reactions to reactions end long before this many for each value that a command changed. */
enum { MOST_REACTIONS = 1000 };

void journal_open_entry(Call *call)
{
    Entry *entry = &call->transaction.entry;

    if (entry->id)
        return;
    entry->id = store_last_entry(call_store(call)) + 1;
    entry->last_event = store_last_event(call_store(call));
    entry->first_event = entry->last_event + 1;
    entry->at = g_get_real_time() / G_USEC_PER_SEC;
    store_append_entry(call_store(call), entry);
}

void journal_reopen_last_entry(Call *call)
{
    g_autoptr(Entry) last = store_entry(call_store(call), store_last_entry(call_store(call)));

    if (!last) {
        call_fail(call, ERROR_DAMAGED, "the campaign's file is damaged: it has no entry");
        return;
    }
    call->transaction.entry.id = last->id;
    call->transaction.entry.first_event = last->first_event;
    call->transaction.entry.last_event = last->last_event;
}

static void drop_empty_changes(GArray *changes)
{
    for (guint i = changes->len; i-- > 0;) {
        const Change *change = &g_array_index(changes, Change, i);

        if (value_equal(change->before, change->after))
            g_array_remove_index_fast(changes, i);
    }
}

static void report(Call *call, const Event *event)
{
    const Imagining *imagining = call->imagining;

    if (!*event->text || !event_visible(call, event))
        return;
    if (imagining && imagining->listen && imagining->heard == call)
        imagining->listen(call, event, imagining->data);
    if (++call->output->told_count > TOLD_EVENTS || imagining)
        return;
    json_array_append_new(call->output->told, event_to_json(call, event));

    bool dated = (call->transaction.in_timer && !call->transaction.catching_up) || event->past ||
                 event->backdated;

    if (call->output->view)
        view_line(call, "%s%s", event_line(call, event, dated), event_mark(call, event));
}

/* The journal's time never goes back, so an event that is being caught up says its own day. */
static void date_event(Call *call, Event *event)
{
    const Transaction *transaction = &call->transaction;

    if (event->past)
        return;
    if (transaction->backdated) {
        event->backdated = true;
        event->time = transaction->backdated_to;
        return;
    }
    event->time = transaction->catching_up ? transaction->present : call->now;
    if (*event->text && event->time != call->now) {
        g_autofree char *text = event->text;

        event->text = g_strdup_printf("%s, on %s", text, time_text(call, call->now));
    }
}

/* Takes the text. */
static void append_event(Call *call, const char *kind, char *text)
{
    Event *event = call->transaction.event;

    event->kind = g_strdup(kind);
    event->text = text;
    /* A secret cause hides the event. Any cause explains one that has no sentence. */
    if (call->frame.secret_causes)
        EACH_ID (cause, call->frame.secret_causes)
            record_mention(call, cause);
    else if (!*text)
        record_mention(call, call->frame.cause);
    if (!call_failed(call)) {
        journal_open_entry(call);
        event->id = ++call->transaction.entry.last_event;
        event->entry = call->transaction.entry.id;
        date_event(call, event);
        event->session = event->session ? event->session : call->transaction.part.session;
        event->session = event->session ? event->session : call->transaction.entry.session;
        event->reason = event->reason ? event->reason : g_strdup(call->transaction.part.reason);
        drop_empty_changes(event->changes);
        store_append_event(call_store(call), &call->transaction.entry, event);
        if (call->transaction.entry.secret)
            secrecy_note(call, event);
        report(call, event);
    }
    event_free(event);
    call->transaction.event = event_new();
}

/* Takes the text. */
static void end_event(Call *call, const char *kind, char *text)
{
    records_derive(call);
    if (*text) {
        mention_names_in(call, text);
        mentions_forget_names(call);
    }
    g_autoptr(GArray) withheld = secrecy_withhold_changes(call);

    append_event(call, kind, text);
    for (guint i = 0; withheld && i < withheld->len; i++) {
        /* A frame of its own leaves alone the names that have been read for a sentence to come. */
        Frame outer = frame_enter_with_secrets(call);

        append_event(call, "set",
                     secrecy_restate_change(call, &g_array_index(withheld, Change, i)));
        frame_leave(call, outer);
    }
}

void tell(Call *call, const char *kind, const char *format, ...)
{
    va_list args;

    g_assert(call->frame.may == MAY_WRITE);
    va_start(args, format);
    end_event(call, kind, g_strdup_vprintf(format, args));
    va_end(args);
}

void journal_flush(Call *call)
{
    records_derive(call);
    if (call->transaction.event->changes->len > 0 || call->transaction.event->dice)
        end_event(call, "bookkeeping", g_strdup(""));
}

void journal_flush_outside_undo(Call *call, const char *kind)
{
    journal_forget_changes(call);
    for (guint i = 0; i < call->transaction.event->changes->len; i++)
        g_array_index(call->transaction.event->changes, Change, i).how = CHANGE_DERIVED;
    g_array_set_size(call->transaction.event->mentions, 0);
    end_event(call, kind, g_strdup(""));
}

static void react(Call *call, Slot *slot)
{
    Record *record = slot->record;
    Value after = value_get(call, record->id, slot->key);
    const Field *field = value_field(call, record->id, slot->key);

    slot->queued = false;
    if (field && record->kind->changed &&
        (field_holds_text(field) || slot->unreacted != after.number))
        record->kind->changed(call, record->id, slot->key, slot->unreacted, after.number);
}

void journal_settle(Call *call)
{
    journal_flush(call);

    int64_t turns = (int64_t)(call->transaction.changed.length + 1) * MOST_REACTIONS;

    while (call->transaction.changed.length > 0 && !call_failed(call)) {
        react(call, g_queue_pop_head(&call->transaction.changed));
        journal_flush(call);
        if (--turns == 0)
            call_misused(call, "keeps changing values in answer to its own changes");
    }
}

void journal_forget_changes(Call *call)
{
    records_derive(call);
    while (call->transaction.changed.length > 0) {
        Slot *slot = g_queue_pop_head(&call->transaction.changed);

        slot->queued = false;
    }
}

GError *journal_take_back_refusal(Call *call)
{
    if (!call_failed(call) || call->error->code == ERROR_CANCELLED ||
        call->error->code == ERROR_DICE || error_exit_status(call->error->code) == EXIT_BROKEN)
        return NULL;
    records_forget(call);
    mentions_forget_names(call);
    event_free(call->transaction.event);
    call->transaction.event = event_new();
    return g_steal_pointer(&call->error);
}

void journal_show_omitted(Call *call)
{
    int64_t omitted = call->output->told_count - TOLD_EVENTS;

    if (omitted <= json_get_number(call->output->result, "events_omitted"))
        return;
    json_put_number(call->output->result, "events_omitted", omitted);
    view_styled(call, "dim", 0, "… and %s more%s", text_number(omitted).text,
                call->transaction.dry_run
                    ? ""
                    : call_format(call, ": campaign log --entry %" G_GINT64_FORMAT,
                                  call->transaction.entry.id));
}

void journal_finish(Call *call)
{
    journal_settle(call);
    validate_entry(call);
    secrecy_check(call);
    links_warn(call);
    json_object_set_new(call->output->result, "entry",
                        call->transaction.entry.id && !call->transaction.dry_run
                            ? json_integer(call->transaction.entry.id)
                            : json_null());
    json_object_set(call->output->result, "events", call->output->told);
    journal_show_omitted(call);
}
