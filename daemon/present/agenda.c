#include "daemon/present/agenda.h"
#include "daemon/engine/display.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/engine/time/timers.h"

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

GArray *agenda(Call *call, int64_t from, int64_t until)
{
    GArray *items = g_array_new(false, false, sizeof(AgendaItem));

    EACH_ID (record, records_due(call, until)) {
        AgendaItem item = {value_number(call, record, KEY_DUE), record,
                           record_describe(call, record)};

        if (!item.text)
            continue;
        if (kind_of(call, record)->repeats_surely && value_text(call, record, KEY_EVERY))
            add_repeats(call, items, item, from, until);
        else if (item.time >= from)
            g_array_append_val(items, item);
    }
    g_array_sort(items, by_time);
    return items;
}

void agenda_list(Call *call, const GArray *items, ListForm form)
{
    form.field = "due";
    form.columns =
        COLUMNS({"kind", NULL, .text = kind_shown}, {"date", "Date", .type = COLUMN_TIME},
                {"text", "What", .type = COLUMN_TEXT});
    form.if_empty = "Nothing falls due";
    form.set_in = true;

    List list = list_begin(call, form);

    for (guint i = 0; i < items->len; i++) {
        const AgendaItem *item = &g_array_index(items, AgendaItem, i);

        list_add(&list, item->record, CELLS(NUMBER_CELL(item->time), TEXT_CELL(item->text)));
    }
    list_end(&list);
}
