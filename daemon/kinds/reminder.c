#include "daemon/kinds/reminder.h"

#include "common/text.h"
#include "daemon/base/calendar/dates.h"
#include "daemon/engine/audience.h"
#include "daemon/engine/journal/events.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/timers.h"
#include "daemon/engine/view.h"
#include "daemon/kinds/activity.h"
#include "daemon/kinds/payment.h"
#include "daemon/kinds/todo.h"

enum { MOST_TIMERS = 1000, MOST_REPEATS = 62, TEXT_CHARS = 200 };

static bool ends_before(Call *call, Duration step, int64_t anchor, int64_t periods, int64_t time)
{
    int64_t end;

    return duration_add(call_calendar(call), anchor, step, periods, &end, NULL) && end < time;
}

/* The fewest periods after `anchor` that reach `time`. */
static int64_t periods_to_reach(Call *call, int64_t anchor, const char *every, int64_t time)
{
    int64_t too_few = -1;
    int64_t enough = 1;
    Duration step;

    if (!duration_parse(call_calendar(call), every, &step, NULL))
        return 0;
    while (ends_before(call, step, anchor, enough, time))
        enough *= 2;
    while (enough - too_few > 1) {
        int64_t middle = too_few + (enough - too_few) / 2;

        *(ends_before(call, step, anchor, middle, time) ? &too_few : &enough) = middle;
    }
    return enough;
}

Id reminder_create(Call *call, const char *text, int64_t time, const char *every)
{
    Id reminder = record_create(call, "reminder", 0, NULL);

    value_set_text(call, reminder, "text", text);
    if (every)
        timer_repeat(call, reminder, every, time,
                     periods_to_reach(call, time, every, call->now + 1));
    else
        timer_once(call, reminder, time);
    return reminder;
}

static const char *reminder_text(Call *call, Id reminder)
{
    const char *text = value_text(call, reminder, "text");

    return call_keep(call, text_excerpt(text ? text : "", TEXT_CHARS));
}

void reminder_due(Call *call, Id reminder)
{
    const char *sentence = call_format(call, "Reminder: %s", reminder_text(call, reminder));

    todo_add(call, reminder, NULL, sentence);
    if (!value_has(call, reminder, "due"))
        record_remove(call, reminder);
    tell(call, "remind.due", "%s", sentence);
}

/* NULL for a timer that means nothing to a reader. */
static const char *timer_text(Call *call, Id record)
{
    const char *owner = record_name(call, value_number(call, record, "owner"));
    const char *name = record_name(call, record);

    if (record_is(call, record, "reminder"))
        return reminder_text(call, record);
    if (record_is(call, record, "payment"))
        return call_format(call, "%s %s", owner, payment_text(call, record));
    if (record_is(call, record, "absence"))
        return absence_text(call, record);
    if (record_is(call, record, "activity"))
        name = activity_text(call, record);
    if (!*name || record_is(call, record, "character"))
        return NULL;
    return *owner ? call_format(call, "%s: %s", owner, name) : name;
}

static void add_repeats(Call *call, GArray *items, AgendaItem item, int64_t from, int64_t until)
{
    const char *every = value_text(call, item.record, "every");
    int64_t anchor = value_number(call, item.record, "anchor");
    int64_t first = periods_to_reach(call, anchor, every, MAX(from, item.time));

    for (int64_t period = first; period < first + MOST_REPEATS && !call_failed(call); period++) {
        item.time = time_after(call, anchor, every, period);
        if (item.time > until)
            return;
        g_array_append_val(items, item);
    }
}

static int by_time(const void *a, const void *b)
{
    const AgendaItem *first = a;
    const AgendaItem *second = b;

    return (first->time > second->time) - (first->time < second->time);
}

GArray *agenda(Call *call, int64_t from, int64_t until)
{
    GArray *items = g_array_new(false, false, sizeof(AgendaItem));
    const Id *due = call_keep_ids(call, store_find_due(call_store(call), until, MOST_TIMERS));

    EACH_ID (record, records_visible(call, due)) {
        AgendaItem item = {value_number(call, record, "due"), record, timer_text(call, record)};
        bool certain = record_is(call, record, "reminder") || record_is(call, record, "payment");

        if (certain && value_text(call, record, "every"))
            add_repeats(call, items, item, from, until);
        else if (item.text && item.time >= from)
            g_array_append_val(items, item);
    }
    g_array_sort(items, by_time);
    return items;
}

void agenda_show(Call *call, const GArray *items, const char *key)
{
    json_t *list = json_put_array(call->result, key);
    json_t *table = call->csv ? view_table(call, "Date\tWhat") : view_list(call, 2);

    for (guint i = 0; i < items->len; i++) {
        const AgendaItem *item = &g_array_index(items, AgendaItem, i);
        json_t *json =
            json_pack("{ss ss}", "kind", record_kind(call, item->record), "text", item->text);

        put_date(call, json, item->time);
        json_array_append_new(list, json);
        view_row(table, "tt", time_text(call, item->time), item->text);
    }
    view_if_empty(call, table, "Nothing falls due");
}
