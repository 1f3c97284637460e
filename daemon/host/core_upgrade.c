/*
 * Release 1.0 left public whatever a rule made from a secret activity, such as a project, a
 * notice or a further sentence. The journal shows what was made from what, and so it can be marked
 * now.
 */
#include "daemon/host/core_upgrade.h"
#include "daemon/kinds/activity.h"
#include "daemon/kinds/payment.h"
#include "daemon/kinds/todo.h"

enum { BATCH = 256 };

static bool was_made_as(Call *call, Id record, const char *kind)
{
    g_autofree char *made_as = store_record_kind(call_store(call), record);

    return g_strcmp0(made_as, kind) == 0;
}

static bool is_birth(const Change *change)
{
    return g_str_equal(change->key, KEY_KIND) && change->before.type == VALUE_NONE;
}

/* Marks what an event made as coming from `source`, and adds it to `marked`. */
static void mark_what_it_made(Call *call, const Event *event, Id source, GArray *marked)
{
    for (guint i = 0; i < event->changes->len; i++) {
        const Change *change = &g_array_index(event->changes, Change, i);
        Id record = change->record;

        if (!is_birth(change) || record <= source || record_is_secret(call, record))
            continue;
        record_take_audience(call, record, source);
        g_array_append_val(marked, record);
    }
}

/* The silent event that holds what a hook did after telling `event`, or NULL. A silent event that
 * changes a due time is not it, but the start of another timer's work. */
static Event *rest_of_hook(Call *call, const Event *event)
{
    g_autoptr(Event) next = store_event(call_store(call), event->id + 1);

    if (!next || next->entry != event->entry || next->time != event->time || *next->text)
        return NULL;
    store_read_changes(call_store(call), next);
    for (guint i = 0; i < next->changes->len; i++)
        if (g_str_equal(g_array_index(next->changes, Change, i).key, KEY_DUE))
            return NULL;
    return g_steal_pointer(&next);
}

/* The other sentences of the same hook lie next to the event, about the same character, and name
 * the work. `step` is 1 for those after it, and -1 for those before. */
static void hide_neighbours(Call *call, const Event *event, Id work, int step)
{
    const char *subject = value_stored(call, work, KEY_SUBJECT).text;
    const char *name = subject ? subject : value_stored(call, work, KEY_NAME).text;
    Id character = g_array_index(event->mentions, Id, 0);

    for (int64_t id = event->id + step; name; id += step) {
        g_autoptr(Event) next = store_event(call_store(call), id);
        const Id *mentions = next ? (const Id *)next->mentions->data : NULL;

        if (!next || next->entry != event->entry || next->time != event->time ||
            !ids_contain(mentions, character) || ids_contain(mentions, work))
            return;
        if (strstr(next->text, name))
            store_add_mention(call_store(call), id, work);
    }
}

static void mark_offspring(Call *call, Id source, GArray *marked)
{
    EventFilter filter = {.mentions = source, .with_silent = true};

    for (guint count = BATCH; count == BATCH && !call_failed(call);) {
        g_autoptr(GPtrArray) events = store_events(call_store(call), &filter, BATCH);

        for (guint i = 0; i < events->len; i++) {
            g_autoptr(Event) rest = rest_of_hook(call, events->pdata[i]);

            store_read_changes(call_store(call), events->pdata[i]);
            mark_what_it_made(call, events->pdata[i], source, marked);
            if (rest)
                mark_what_it_made(call, rest, source, marked);
            hide_neighbours(call, events->pdata[i], source, -1);
            hide_neighbours(call, events->pdata[i], source, 1);
        }
        count = events->len;
    }
}

static void mark_what_secret_activities_made(Call *call)
{
    g_autoptr(GArray) marked = g_array_new(false, false, sizeof(Id));
    Id last = store_last_record(call_store(call));

    for (Id record = RULES + 1; record <= last; record++)
        if (was_made_as(call, record, KIND_ACTIVITY) && record_is_marked_secret(call, record))
            g_array_append_val(marked, record);
    for (guint i = 0; i < marked->len; i++)
        mark_offspring(call, g_array_index(marked, Id, i), marked);
}

/* The notice of a secret payment that lapsed suggested starting it again in the open. */
static void mend_restart_commands(Call *call)
{
    EACH_ID (notice, records_of(call, KIND_TODO, 0)) {
        Id payment = value_number(call, notice, KEY_ABOUT);

        if (!was_made_as(call, payment, KIND_PAYMENT) || !value_text(call, payment, KEY_EVERY))
            continue;
        g_autoptr(GArray) owners =
            store_changes(call_store(call), payment, KEY_OWNER, 0, INT64_MAX, false, 1);

        if (owners->len > 0)
            value_set_text(call, notice, KEY_COMMAND,
                           payment_restart_command(call, payment,
                                                   g_array_index(owners, Change, 0).after.number));
    }
}

void core_upgrade(Call *call)
{
    mark_what_secret_activities_made(call);
    mend_restart_commands(call);
    value_set(call, RULES, KEY_CORE_VERSION, CORE_VERSION);
}
