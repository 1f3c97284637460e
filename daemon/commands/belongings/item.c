/* Getting, changing, losing and handing over items. */
#include "daemon/kinds/item.h"
#include "common/text.h"
#include "daemon/dispatch/arguments.h"
#include "daemon/engine/audience.h"
#include "daemon/engine/display.h"
#include "daemon/engine/frame.h"
#include "daemon/engine/input.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/names.h"
#include "daemon/present/list.h"

/* Rules may weigh a whole pack at each event, so more stacks than this change hands in one. */
enum { MOST_STACKS_TOLD = 50 };

static bool are_alike(Call *call, Id item, Id other)
{
    Frame outer = frame_enter_with_secrets(call);
    g_autoptr(json_t) first = record_values_json(call, item);
    g_autoptr(json_t) second = record_values_json(call, other);

    frame_leave(call, outer);
    json_object_del(first, KEY_COUNT);
    json_object_del(second, KEY_COUNT);
    return json_equal(first, second) && records_marked_alike(call, item, other);
}

static void add(Call *call)
{
    int64_t count = arg_at_least(call, "count", 1, 1);

    if (json_object_get(arg_json(call, "values"), KEY_COUNT))
        call_fail(call, ERROR_VALUE, "give the number as --count N");
    EACH_ID (holder, arg_ids(call, "character")) {
        Id stack = item_add(call, holder, arg_text(call, "item"), count, arg_json(call, "values"));

        if (holder == arg_number(call, "character"))
            json_put_number(call->output->result, "id", stack);
    }
}

/* The journal tells a secret field's change by itself. */
static bool has_open_change(Call *call)
{
    const GArray *changes = call->transaction.event->changes;

    for (guint i = 0; i < changes->len; i++) {
        const Change *change = &g_array_index(changes, Change, i);

        if (!field_is_secret(call, value_field(call, change->record, change->key)))
            return true;
    }
    return false;
}

static void set(Call *call)
{
    Id holder = arg_number(call, "character");
    Id item = name_find(call, KIND_ITEM, holder, arg_text(call, "item"));

    if (item)
        record_assign(call, item, arg_json(call, "values"));
    if (item && !value_has(call, item, KEY_COUNT))
        call_fail(call, ERROR_VALUE, "an item needs a count; `campaign item remove` takes it away");
    if (has_open_change(call))
        tell(call, "item.set", "%s's %s: %s", record_name(call, holder), record_name(call, item),
             record_details(call, item, NULL));
}

static void rename_item(Call *call)
{
    Id holder = arg_number(call, "character");
    Id item = name_find(call, KIND_ITEM, holder, arg_text(call, "item"));
    const char *before = record_name(call, item);

    if (!item || g_str_equal(before, arg_text(call, "name")))
        return;
    name_claim(call, item, arg_text(call, "name"));
    tell(call, "item.rename", "%s's %s is now called %s", record_name(call, holder), before,
         record_name(call, item));
}

/* How many of a stack are meant: all of it, unless --count says otherwise. */
static int64_t chosen_count(Call *call, Id item)
{
    int64_t held = value_number(call, item, KEY_COUNT);
    int64_t count = arg_at_least(call, "count", 1, held);

    if (count > held)
        call_fail(call, ERROR_REFUSED, "%s has only %s; give a smaller --count",
                  record_name(call, value_number(call, item, KEY_OWNER)),
                  item_counted(call, item, held));
    return count;
}

static void take(Call *call, Id item, int64_t count)
{
    if (count == value_number(call, item, KEY_COUNT))
        record_remove(call, item);
    else
        value_add(call, item, KEY_COUNT, -count);
}

static void remove_item(Call *call)
{
    Id holder = arg_number(call, "character");
    Id item = name_find(call, KIND_ITEM, holder, arg_text(call, "item"));
    int64_t count = chosen_count(call, item);

    take(call, item, count);
    tell(call, "item.remove", "%s loses %s%s", record_name(call, holder),
         item_counted(call, item, count),
         record_is(call, item, KIND_ITEM) ? item_new_total(call, item, 0) : "");
}

static Id copy_stack(Call *call, Id item, Id holder)
{
    Id copy = item_new_stack(call, holder, record_name(call, item));
    /* A player hands over the values of secret fields too. */
    Frame outer = frame_enter_with_secrets(call);

    for (const char *const *key = record_shown_keys(call, item); *key; key++)
        if (!g_str_equal(*key, KEY_COUNT))
            value_write(call, copy, *key, value_stored(call, item, *key), CHANGE_SET);
    frame_leave(call, outer);
    record_copy_mark(call, copy, item);
    return copy;
}

/* Gives the stack that it has joined. */
static Id move_to(Call *call, Id item, int64_t count, Id to)
{
    Id stack = item_stack(call, to, record_name(call, item));

    if (stack && !are_alike(call, item, stack))
        call_fail(call, ERROR_CONFLICT,
                  "%s has a different %s; make them alike with `campaign item set`, or remove one",
                  record_name(call, to), record_name(call, stack));
    stack = stack ? stack : copy_stack(call, item, to);
    value_add(call, stack, KEY_COUNT, count);
    take(call, item, count);
    return stack;
}

static void hand_over(Call *call, Id item, int64_t count, Id to)
{
    Id from = value_number(call, item, KEY_OWNER);
    Id stack = move_to(call, item, count, to);

    tell(call, "item.give", "%s gives %s to %s%s", record_name(call, from),
         item_counted(call, item, count), record_name(call, to),
         item_new_total(call, stack, count));
}

/* Secret stacks go in an event of their own, which players do not see. */
static void hand_over_haul(Call *call, const Id *items, Id from, Id to, bool secret)
{
    int64_t moved = 0;

    EACH_ID (item, items) {
        if (record_is_marked_secret(call, item) != secret)
            continue;
        move_to(call, item, value_number(call, item, KEY_COUNT), to);
        moved++;
    }
    if (moved > 0)
        tell(call, "item.give", "%s gives %s %s of item to %s", record_name(call, from),
             text_number(moved).text, moved == 1 ? "kind" : "kinds", record_name(call, to));
}

static void give(Call *call)
{
    Id from = arg_number(call, "from");
    Id to = arg_number(call, "to");
    bool all = arg_number(call, "all");

    if (from == to)
        call_fail(call, ERROR_VALUE, "the giver and the receiver are the same; name another");
    if (all == arg_given(call, "item") || (all && arg_given(call, "count")))
        call_fail(call, ERROR_USAGE, "name one item, or give --all");
    if (call_failed(call))
        return;
    const Id *items = all ? records_of(call, KIND_ITEM, from)
                          : (Id[]){name_find(call, KIND_ITEM, from, arg_text(call, "item")), 0};

    if (!*items)
        call_fail(call, ERROR_REFUSED, "%s has no items to give", record_name(call, from));
    if (ids_count(items) > MOST_STACKS_TOLD) {
        hand_over_haul(call, items, from, to, false);
        hand_over_haul(call, items, from, to, true);
        return;
    }
    EACH_ID (item, items)
        hand_over(call, item, chosen_count(call, item), to);
}

static void list(Call *call)
{
    List list = list_begin(
        call, (ListForm){.field = "items", .columns = kind_item.columns, .if_empty = "No items"});
    const Id *holders = arg_given(call, "character") ? arg_ids(call, "character") : (Id[]){0, 0};

    do {
        EACH_ID (item, records_of(call, KIND_ITEM, *holders))
            list_add(&list, item, NULL);
    } while (*++holders);
    list_end(&list);
}

#define HOLDER ARGUMENT("character", CAMPAIGN_HOLDER, "a character, a group or a page")
#define ITEM ARGUMENT("item", CAMPAIGN_NAME, "the item's name")
#define SOME OPTION("count", CAMPAIGN_NUMBER, "how many; the whole stack by default")

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND(
        "item add", add, GRANTABLE | COMMAND_DATABLE,
        PARAMS(CAMPAIGN_PARAM("character", CAMPAIGN_HOLDER, CAMPAIGN_ARGUMENT | PARAM_EACH,
                              "a character, a group, a page, or each of @party or @present"),
               ITEM, OPTIONAL("values", CAMPAIGN_PAIRS, "note=TEXT, and what the rule set knows"),
               OPTION("count", CAMPAIGN_NUMBER, "how many; 1 by default")),
        "Add an item", "item add Cormac torch --count 6"),
    CAMPAIGN_COMMAND("item set", set, GRANTABLE,
                     PARAMS(HOLDER, ITEM, ARGUMENT("values", CAMPAIGN_PAIRS, "the new values")),
                     "Change an item's values", "item set Cormac torch note=damp"),
    CAMPAIGN_COMMAND("item rename", rename_item, GRANTABLE | COMMAND_YIELDS,
                     PARAMS(HOLDER, ITEM, ARGUMENT("name", CAMPAIGN_NAME, "its new name")),
                     "Give a stack of items another name",
                     "item rename Cormac torch \"pitch torch\""),
    CAMPAIGN_COMMAND("item remove", remove_item, GRANTABLE | COMMAND_DATABLE,
                     PARAMS(HOLDER, ITEM, SOME), "Use up or lose an item",
                     "item remove Cormac torch --count 1"),
    CAMPAIGN_COMMAND("item give", give, GRANTABLE | COMMAND_DATABLE,
                     PARAMS(ARGUMENT("from", CAMPAIGN_HOLDER, "who gives"),
                            CAMPAIGN_PARAM("to", CAMPAIGN_HOLDER,
                                           CAMPAIGN_ARGUMENT | CAMPAIGN_ANYONE, "who receives"),
                            OPTIONAL("item", CAMPAIGN_NAME, "the item's name"), SOME,
                            OPTION("all", CAMPAIGN_FLAG, "every item")),
                     "Hand items over", "item give Cormac Ingrid torch --count 2"),
    CAMPAIGN_COMMAND(
        "item list", list, PLAYERS_READ,
        PARAMS(CAMPAIGN_PARAM("character", CAMPAIGN_HOLDER, CAMPAIGN_POSITIONAL | PARAM_EACH,
                              "whose; everyone's by default"),
               CURSOR),
        "List items", "item list Cormac"),
    CAMPAIGN_END,
};

COMMAND_FAMILY(item_commands, "Belongings", commands);
