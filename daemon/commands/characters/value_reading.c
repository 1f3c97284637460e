/* Reading one value, and tracing it to the entries that made it. */
#include "common/limits.h"
#include "common/text.h"
#include "daemon/dispatch/arguments.h"
#include "daemon/engine/audience.h"
#include "daemon/engine/display.h"
#include "daemon/engine/input.h"
#include "daemon/engine/journal/events.h"
#include "daemon/engine/journal/story.h"
#include "daemon/engine/links.h"
#include "daemon/engine/view.h"
#include "daemon/kinds/questions/fact.h"
#include "daemon/kinds/world/condition.h"
#include "daemon/present/list.h"

enum { WHY_DEFAULT = 20, WHY_BATCH = 200 };

#define UNSEEN "In no entry that you can see"

/* Answers for a key that no record stores, but that `find` works out. False for any other. */
static bool get_worked_out(Call *call, Id holder, const char *key)
{
    if (g_str_equal(key, KEY_NAME) ||
        !fact_is_known(call, record_kind(call, holder), (Id[]){0}, key))
        return false;
    Fact fact = fact_of(call, holder, key);

    if (fact.key)
        return false;
    json_t *value = fact_to_json(call, fact);

    json_object_set_new(call->output->result, "value", value);
    view_line(call, "%s",
              fact.type == FACT_COINS ? fact_text(call, holder, fact) : scalar_text(call, value));
    return true;
}

static void get(Call *call)
{
    Id holder = arg_number(call, "character");
    const char *typed = arg_text(call, "key");
    g_autoptr(Call) then = look_back(call, holder);
    /* A field may have been removed since, or added. */
    const char *name = call_keep(call, text_key(typed));
    const char *key = key_stored(then, record_declaration(then, holder), name);

    if (!key && !key_stored(call, record_declaration(call, holder), name) &&
        get_worked_out(then, holder, name))
        return;
    key = key ? key : key_find(call, holder, typed);
    if (!key || call_failed(then))
        return;
    json_t *value = value_json(then, holder, key);

    json_object_set_new(call->output->result, "value", value);
    view_line(call, "%s", scalar_text(call, value));
}

static Value or_default(const Field *field, Value value)
{
    return value.type == VALUE_NONE ? field->fallback : value;
}

static int64_t difference_of(const Field *field, const Change *change)
{
    return or_default(field, change->after).number - or_default(field, change->before).number;
}

static const char *signed_text(Call *call, int64_t number)
{
    return call_format(call, "%s%s", number > 0 ? "+" : "", text_number(number).text);
}

static const char *change_text(Call *call, const Field *field, const Change *change)
{
    if (field->type != FIELD_NUMBER || change->how == CHANGE_SET)
        return "set";
    return signed_text(call, difference_of(field, change));
}

/* What a change without a sentence was for: the timer that it mentions last, or else the command.
 */
static const char *silent_cause(Call *call, const Event *event, const Entry *entry, Id holder)
{
    for (guint i = event->mentions->len; i-- > 0;) {
        Id record = g_array_index(event->mentions, Id, i);
        bool timed = value_has(call, record, KEY_ANCHOR) || kind_of(call, record)->variant;
        const char *cause = timed && record != holder ? record_describe(call, record) : NULL;

        if (cause)
            return cause;
    }
    return g_str_equal(event->kind, "rules.upgrade") ? "a newer rule set" : entry->command;
}

static const Column change_columns[] = {
    {"entry", "Entry", .type = COLUMN_NUMBER},
    {"date", "Date", .type = COLUMN_DAY},
    {"kind", NULL, .type = COLUMN_TEXT},
    {"text", NULL, .type = COLUMN_TEXT},
    {"before", NULL, .type = COLUMN_JSON},
    {"after", NULL, .type = COLUMN_JSON},
    {NULL, "Change", .view = FOR_TEXT},
    {NULL, "Total", .view = FOR_TEXT},
    {NULL, "Why", .view = FOR_TEXT},
    {NULL, "Change", COLUMN_NUMBER, .view = FOR_CSV},
    {NULL, "Total", COLUMN_NUMBER, .view = FOR_CSV},
    {NULL, "Text", .view = FOR_CSV},
    {"reason", "Reason", .view = FOR_CSV},
    {"undone", "Undone", COLUMN_FLAG, .view = FOR_CSV},
    {0},
};

/* A player's rows need not add up to the totals that they see. One line makes up the difference,
 * and says no more than those totals do: not when, nor in how many changes. */
static void bridge_gap(List *list, const Field *field, int64_t from, int64_t to)
{
    Call *call = list->call;

    to = CLAMP(to, -LIMIT_NUMBER, LIMIT_NUMBER);
    if (call->viewer.is_player && field->type == FIELD_NUMBER && from != to && !view_is_csv(call))
        list_add_line(list, CELLS(NO_CELL, NO_CELL, TEXT_CELL(signed_text(call, to - from)),
                                  TEXT_CELL(field_display(call, field, value_of_number(to))),
                                  TEXT_CELL(UNSEEN), NO_CELL, NO_CELL, NO_CELL, NO_CELL, NO_CELL));
}

/* The same for a value that is no number, where the sheet differs from the newest row, or from the
 * default if there is no row. */
static void bridge_to_sheet(List *list, const Field *field, Value newest, Value present)
{
    Call *call = list->call;

    if (!call->viewer.is_player || field->type == FIELD_NUMBER || view_is_csv(call))
        return;
    present = or_default(field, present);
    if (newest.number != present.number ||
        !g_str_equal(newest.text ? newest.text : "", present.text ? present.text : ""))
        list_add_line(list, CELLS(NO_CELL, NO_CELL, TEXT_CELL("set"),
                                  TEXT_CELL(field_display(call, field, present)), TEXT_CELL(UNSEEN),
                                  NO_CELL, NO_CELL, NO_CELL, NO_CELL, NO_CELL));
}

/* Lists a change, unless it may not be seen. *unexplained is the total that older rows must reach.
 * `present` is the value on the sheet if this would be the first row, and else NULL. */
static void explain(List *list, const Field *field, const Change *change, int64_t *unexplained,
                    const Value *present)
{
    Call *call = list->call;
    g_autoptr(Event) event = event_find(call, change->event);
    g_autoptr(Entry) entry = event ? store_entry(call_store(call), event->entry) : NULL;

    if (!entry)
        return;
    const char *reason = reason_visible(call, entry, event);
    const char *text = *event->text ? event_line(call, event, false)
                                    : silent_cause(call, event, entry, change->record);
    const char *why = call_format(call, "%s%s", event_retold(call, entry, event, text, reason),
                                  entry->undone_by ? " (undone)" : "");
    Value total = or_default(field, change->after);
    const char *total_text = field_display(call, field, total);
    bool counts = field->type == FIELD_NUMBER;

    if (present)
        bridge_to_sheet(list, field, total, *present);
    bridge_gap(list, field, total.number, *unexplained);
    *unexplained = or_default(field, change->before).number;
    list_add(
        list, 0,
        CELLS(NUMBER_CELL(entry->id), NUMBER_CELL(event->time), TEXT_CELL(event->kind),
              TEXT_CELL(event->text),
              JSON_CELL(field_json(call, field, or_default(field, change->before))),
              JSON_CELL(field_json(call, field, total)),
              TEXT_CELL(change_text(call, field, change)), TEXT_CELL(total_text), TEXT_CELL(why),
              {.value = counts ? value_of_number(difference_of(field, change)) : NO_VALUE},
              {.value = counts && total.type != VALUE_NONE ? total : value_of_text(total_text)},
              TEXT_CELL(text), TEXT_CELL(reason_source(call, entry, event)),
              NUMBER_CELL(entry->undone_by != 0)));
}

static void why(Call *call)
{
    Id holder = arg_number(call, "character");
    const char *key = key_find(call, holder, arg_text(call, "key"));
    struct {
        int64_t before; /* the event to go on before */
        int64_t wanted;
        int64_t unexplained;
    } place = {INT64_MAX, arg_at_least(call, "n", 1, WHY_DEFAULT), 0};

    if (!key)
        return;
    json_object_set_new(call->output->result, "value", value_json(call, holder, key));
    place.unexplained = json_integer_value(json_object_get(call->output->result, "value"));
    if (!pager_resume(call, &place, sizeof place))
        view_styled(call, "strong", 0, "%s's %s is %s", record_name(call, holder),
                    key_label(call, holder, key), value_display(call, holder, key));
    List list = list_begin(call, (ListForm){.field = "changes",
                                            .columns = change_columns,
                                            .if_empty = "Nothing has changed it",
                                            .paging = PAGED_BY_WALK});
    int64_t wanted = place.wanted;
    guint count = (guint)CLAMP(wanted, 1, WHY_BATCH);
    const Field *field = value_field(call, holder, key);
    Id apart = condition_apart(call, holder, key);
    g_autoptr(GArray) changes =
        store_changes(call_store(call), apart ? apart : holder, apart ? KEY_CONDITION_VALUE : key,
                      0, place.before, true, (int)count);
    guint done = 0;
    Value present = value_visible(call, holder, key) ? value_get(call, holder, key) : NO_VALUE;
    bool from_top = wanted == arg_at_least(call, "n", 1, WHY_DEFAULT);

    for (; done < changes->len && !page_is_full(call); done++) {
        const Change *change = &g_array_index(changes, Change, done);

        explain(&list, field, change, &place.unexplained,
                from_top && list.count == 0 ? &present : NULL);
        place.before = change->event;
    }
    if (done == changes->len && done < count) {
        if (from_top && list.count == 0)
            bridge_to_sheet(&list, field, field->fallback, present);
        bridge_gap(&list, field, field->fallback.number, place.unexplained);
    }
    place.wanted = MAX(wanted, 0) - (int64_t)list.count;
    pager_stop(call, &place, sizeof place,
               place.wanted > 0 && (done < changes->len || done == count));
    list_end(&list);
}

#define WHOSE                                                                                      \
    CAMPAIGN_PARAM("character", CAMPAIGN_HOLDER, CAMPAIGN_ARGUMENT | PARAM_SHEET,                  \
                   "a character, a group or a page")
#define KEY ARGUMENT("key", CAMPAIGN_NAME, "the value's key")

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND(
        "get", get, PLAYERS_READ,
        PARAMS(WHOSE, KEY, OPTION("at", TYPE_WHEN, "as of entry:N, session:N or a date")),
        "Print one value", "get Cormac xp --at 1012-03-01"),
    CAMPAIGN_COMMAND(
        "why", why, PLAYERS_READ,
        PARAMS(WHOSE, KEY, OPTION("n", CAMPAIGN_NUMBER, "how many changes; 20 by default"), CURSOR),
        "Trace a value to the entries that made it, newest first", "why Cormac xp"),
    CAMPAIGN_END,
};

COMMAND_FAMILY(value_reading_commands, "Characters", commands);
