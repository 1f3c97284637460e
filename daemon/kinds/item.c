#include "daemon/kinds/item.h"
#include "common/text.h"
#include "daemon/engine/audience.h"
#include "daemon/engine/column.h"
#include "daemon/engine/display.h"
#include "daemon/engine/input.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/names.h"
#include "daemon/store/references.h"

Id item_stack(Call *call, Id holder, const char *name)
{
    return record_by_handle(call, name_handle(call, KIND_ITEM, holder, name));
}

const Id *items_named(Call *call, const char *name)
{
    g_autofree char *folded = text_fold(name);
    g_autoptr(GArray) namings = store_namings(call_store(call), folded);
    GArray *stacks = g_array_new(true, false, sizeof(Id));

    for (guint i = 0; i < namings->len; i++) {
        Id stack = g_array_index(namings, NameUse, i).record;

        if (item_stack(call, value_number(call, stack, KEY_OWNER), name) == stack &&
            !ids_contain((const Id *)stacks->data, stack))
            g_array_append_val(stacks, stack);
    }
    return call_keep_ids(call, stacks);
}

static const char *between_spaces(Call *call, const char *name)
{
    g_autofree char *folded = text_fold(name ? name : "");

    return call_format(call, " %s ", folded);
}

const Id *items_like(Call *call, const char *words)
{
    const char *wanted = between_spaces(call, words);
    GArray *stacks = g_array_new(true, false, sizeof(Id));

    EACH_ID (stack, records_of(call, KIND_ITEM, 0))
        if (strstr(between_spaces(call, value_text(call, stack, KEY_NAME)), wanted))
            g_array_append_val(stacks, stack);
    return call_keep_ids(call, stacks);
}

Id item_new_stack(Call *call, Id holder, const char *name)
{
    Id stack = record_create(call, KIND_ITEM, holder, name);

    name_claim(call, stack, name);
    return stack;
}

const char *item_counted(Call *call, Id item, int64_t count)
{
    const char *name = record_name(call, item);

    return count == 1 ? name : call_format(call, "%s × %s", text_number(count).text, name);
}

const char *item_new_total(Call *call, Id item, int64_t moved)
{
    int64_t count = record_is(call, item, KIND_ITEM) ? value_number(call, item, KEY_COUNT) : moved;

    return count == moved ? "" : call_format(call, " (now %s)", text_number(count).text);
}

Id item_add(Call *call, Id holder, const char *name, int64_t count, json_t *values)
{
    Id item = item_stack(call, holder, name);

    if (item && call->transaction.entry.secret && !record_marked_as_asked(call, item))
        call_fail(call, ERROR_CONFLICT, "%s has %s %s; give the secret one another name",
                  record_name(call, holder), record_name(call, item),
                  record_is_marked_secret(call, item) ? "that others know of" : "in the open");
    item = item ? item : item_new_stack(call, holder, name);
    value_add(call, item, KEY_COUNT, count);
    record_assign(call, item, values);
    record_require(call, item, declarations_find(call_rulebook(call)->records, KIND_ITEM));

    const char *details = item_details(call, item);

    tell(call, "item.add", "%s gets %s%s%s%s", record_name(call, holder),
         item_counted(call, item, count), item_new_total(call, item, count), *details ? ": " : "",
         details);
    return item;
}

const char *item_details(Call *call, Id item)
{
    return record_details(call, item, KEY_COUNT);
}

static const Column columns[] = {
    {"owner", "Owner", COLUMN_NAME, .key = KEY_OWNER},
    {"holder", NULL, COLUMN_NAME, .key = KEY_OWNER},
    {"name", "Item", .key = KEY_NAME},
    {"count", "Count", COLUMN_NUMBER, .key = KEY_COUNT},
    {"values", NULL, COLUMN_JSON, .json = record_values_json},
    {NULL, "Details", .text = item_details},
    {0},
};

const Kind kind_item = {
    .name = KIND_ITEM,
    .named = true,
    .takes_fields = true,
    .values = CORE_FIELDS({KEY_COUNT, .type = FIELD_NUMBER, .range = FROM_ONE},
                          {KEY_NOTE, .type = FIELD_TEXT}),
    .extensible = true,
    .reach = REACH_LINK,
    .columns = columns,
};
