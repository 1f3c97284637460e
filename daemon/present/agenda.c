#include "daemon/present/agenda.h"
#include "daemon/engine/display.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/engine/time/timers.h"
#include "daemon/kinds/downtime/plan.h"
#include "daemon/kinds/payment.h"

enum { MOST_REPEATS = 62 };

static void add_repeats(Call *call, GArray *items, AgendaItem item, int64_t from, int64_t until)
{
    const char *every = value_text(call, item.record, KEY_EVERY);
    int64_t anchor = value_number(call, item.record, KEY_ANCHOR);
    int64_t first = periods_to_reach(call, anchor, every, MAX(from, item.time));

    for (int64_t period = first; period < first + MOST_REPEATS && !call_failed(call); period++) {
        item.time = time_after(call, anchor, every, period);
        if (item.time > until)
            return;
        if (period == first + MOST_REPEATS - 1)
            item.text = call_format(call, "%s (and every %s after that)", item.text, every);
        g_array_append_val(items, item);
    }
}

static int by_time(const void *a, const void *b)
{
    const AgendaItem *first = a;
    const AgendaItem *second = b;

    return (first->time > second->time) - (first->time < second->time);
}

static void add_end(Call *call, GArray *items, Id record, int64_t ends, const char *verb)
{
    AgendaItem item = {ends, record,
                       call_format(call, "%s %s", record_describe(call, record), verb), AGENDA_END};

    g_array_append_val(items, item);
}

static void add_ends(Call *call, GArray *items, int64_t from, int64_t until)
{
    EACH_ID (activity, records_of(call, KIND_ACTIVITY, 0)) {
        int64_t ends = activity_ends(call, activity);

        if (ends >= from && ends <= until)
            add_end(call, items, activity, ends, "ends");
        if (ends > until)
            continue;
        EACH_ID (plan, plans_queued(call, value_number(call, activity, KEY_OWNER))) {
            ends = plan_ends(call, plan, ends);
            if (ends >= from && ends <= until)
                add_end(call, items, plan, ends, "is likely to end");
        }
    }
}

GArray *agenda(Call *call, int64_t from, int64_t until)
{
    GArray *items = g_array_new(false, false, sizeof(AgendaItem));

    EACH_ID (record, records_due(call, until)) {
        AgendaItem item = {value_number(call, record, KEY_DUE), record,
                           record_describe(call, record), AGENDA_DUE};

        if (!item.text || payment_is_paused(call, record))
            continue;
        if (record_is(call, record, KIND_ACTIVITY) && !activity_step_is_news(call, record))
            item.what = AGENDA_QUIET_STEP;
        if (kind_of(call, record)->repeats_surely && value_text(call, record, KEY_EVERY))
            add_repeats(call, items, item, from, until);
        else if (item.time >= from)
            g_array_append_val(items, item);
    }
    add_ends(call, items, from, until);
    g_array_sort(items, by_time);
    return items;
}

static json_t *ends_json(Call *call, Id record)
{
    return end_to_json(call, record_is(call, record, KIND_ACTIVITY) ? activity_ends(call, record)
                                                                    : CAMPAIGN_NEVER);
}

static void list_in_json(Call *call, const GArray *items, const char *field, bool ends)
{
    const Column *columns =
        COLUMNS({"kind", NULL, .text = kind_shown}, {"date", NULL, .type = COLUMN_TIME},
                {"text", NULL, .type = COLUMN_TEXT}, {"ends", NULL, .type = COLUMN_JSON});
    List list = list_begin(call, (ListForm){.field = field, .columns = columns});

    for (guint i = 0; i < items->len; i++) {
        const AgendaItem *item = &g_array_index(items, AgendaItem, i);

        if ((item->what == AGENDA_END) == ends)
            list_add(&list, item->record,
                     CELLS(NUMBER_CELL(item->time), TEXT_CELL(item->text),
                           JSON_CELL(ends ? end_to_json(call, item->time)
                                          : ends_json(call, item->record))));
    }
    list_end(&list);
}

size_t agenda_list(Call *call, const GArray *items, ListForm form)
{
    form.columns =
        COLUMNS({NULL, "Date", .type = COLUMN_TIME}, {NULL, "What", .type = COLUMN_TEXT});
    form.if_empty = "Nothing falls due";
    form.set_in = true;

    List list = list_begin(call, form);

    for (guint i = 0; i < items->len; i++) {
        const AgendaItem *item = &g_array_index(items, AgendaItem, i);

        if (item->what != AGENDA_QUIET_STEP)
            list_add(&list, item->record, CELLS(NUMBER_CELL(item->time), TEXT_CELL(item->text)));
    }
    list_end(&list);
    list_in_json(call, items, "due", false);
    list_in_json(call, items, "ending", true);
    return list.count;
}
