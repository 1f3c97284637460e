#include "daemon/engine/journal/journal.h"

#include "common/text.h"
#include "daemon/engine/audience.h"
#include "daemon/engine/hooks.h"
#include "daemon/engine/journal/events.h"
#include "daemon/engine/journal/validate.h"
#include "daemon/engine/values.h"
#include "daemon/engine/view.h"

/* Reactions to reactions end long before this many for each value that a command changed. */
enum { MOST_REACTIONS = 1000 };

void journal_open_entry(Call *call)
{
    Entry *entry = &call->entry;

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
    call->entry.id = last->id;
    call->entry.first_event = last->first_event;
    call->entry.last_event = last->last_event;
}

static void drop_empty_changes(GArray *changes)
{
    for (guint i = changes->len; i-- > 0;) {
        const Change *change = &g_array_index(changes, Change, i);

        if (value_equal(change->before, change->after))
            g_array_remove_index_fast(changes, i);
    }
}

static void show(Call *call, const Event *event)
{
    if (!*event->text || !event_visible(call, event) || ++call->told_count > TOLD_EVENTS)
        return;
    json_array_append_new(call->told, event_to_json(call, event));
    if (call->view)
        view_line(call, "%s", event_line(call, event, call->in_timer || event->past));
}

static void end_event(Call *call, const char *kind, char *text)
{
    Event *event = call->event;

    records_derive(call);
    event->kind = g_strdup(kind);
    event->text = text;
    EACH_ID (record, records_named_in(call, text))
        record_mention(call, record);
    if (!call_failed(call)) {
        journal_open_entry(call);
        event->id = ++call->entry.last_event;
        event->entry = call->entry.id;
        event->time = event->past ? event->time : call->now;
        event->session = event->session ? event->session : call->part.session;
        event->session = event->session ? event->session : call->entry.session;
        event->reason = event->reason ? event->reason : g_strdup(call->part.reason);
        drop_empty_changes(event->changes);
        store_append_event(call_store(call), &call->entry, event);
        if (call->entry.secret)
            secrecy_note(call, event);
        show(call, event);
    }
    event_free(event);
    call->event = event_new();
}

void tell(Call *call, const char *kind, const char *format, ...)
{
    va_list args;

    g_assert(call->may == MAY_WRITE);
    va_start(args, format);
    end_event(call, kind, g_strdup_vprintf(format, args));
    va_end(args);
}

void journal_flush(Call *call)
{
    records_derive(call);
    if (call->event->changes->len > 0 || call->event->dice)
        end_event(call, "bookkeeping", g_strdup(""));
}

void journal_flush_outside_undo(Call *call, const char *kind)
{
    journal_forget_changes(call);
    for (guint i = 0; i < call->event->changes->len; i++)
        g_array_index(call->event->changes, Change, i).how = CHANGE_DERIVED;
    g_array_set_size(call->event->mentions, 0);
    end_event(call, kind, g_strdup(""));
}

static void lower_to(Call *call, Id character, const char *key, int64_t most)
{
    if (value_number(call, character, key) <= most)
        return;
    value_add(call, character, key, most - value_number(call, character, key));
    tell(call, "adjust", "%s's %s falls to its new maximum, %s", record_name(call, character),
         sheet_label(call, character, key), text_number(most).text);
}

/* A pool or a counter follows its maximum down. */
static void lower_pools(Call *call, Id character, const char *key)
{
    const GPtrArray *fields = call_rulebook(call)->character->fields;
    int64_t most = value_number(call, character, key);

    for (guint i = 0; i < fields->len; i++) {
        const Field *pool = fields->pdata[i];

        if (g_strcmp0(pool->of, key) == 0 && !field_is_family(pool) && !pool->derived)
            lower_to(call, character, pool->key, most);
    }
    if (g_str_has_prefix(key, "counter_max."))
        lower_to(call, character, call_format(call, "counter%s", strchr(key, '.')), most);
}

static void react(Call *call, Slot *slot)
{
    Id character = slot->record->id;
    Value after = value_get(call, character, slot->key);
    const Field *field = value_field(call, character, slot->key);
    int64_t before = slot->unreacted;

    slot->queued = false;
    if (!field || (!field_holds_text(field) && before == after.number))
        return;
    RUN_HOOK(call, MAY_WRITE, changed, character, slot->key, before, after.number);
    if (after.number < before)
        lower_pools(call, character, slot->key);
}

void journal_settle(Call *call)
{
    journal_flush(call);

    int64_t turns = (int64_t)(call->changed.length + 1) * MOST_REACTIONS;

    while (call->changed.length > 0 && !call_failed(call)) {
        react(call, g_queue_pop_head(&call->changed));
        journal_flush(call);
        if (--turns == 0)
            call_misused(call, "keeps changing values in answer to its own changes");
    }
}

void journal_forget_changes(Call *call)
{
    records_derive(call);
    while (call->changed.length > 0) {
        Slot *slot = g_queue_pop_head(&call->changed);

        slot->queued = false;
    }
}

void journal_show_omitted(Call *call)
{
    int64_t omitted = call->told_count - TOLD_EVENTS;

    if (omitted <= json_get_number(call->result, "events_omitted"))
        return;
    json_put_number(call->result, "events_omitted", omitted);
    view_styled(call, "dim", 0, "… and %s more%s", text_number(omitted).text,
                call->dry_run ? ""
                              : call_format(call, ": campaign log --entry %" G_GINT64_FORMAT,
                                            call->entry.id));
}

void journal_finish(Call *call)
{
    journal_settle(call);
    validate_entry(call);
    secrecy_check(call);
    json_object_set_new(call->result, "entry",
                        call->entry.id && !call->dry_run ? json_integer(call->entry.id)
                                                         : json_null());
    json_object_set(call->result, "events", call->told);
    journal_show_omitted(call);
}
