#include "daemon/kinds/item.h"
#include "daemon/engine/names.h"

Id item_stack(Call *call, Id holder, const char *name)
{
    return record_by_handle(call, name_handle(call, KIND_ITEM, holder, name));
}

Id item_new_stack(Call *call, Id holder, const char *name)
{
    Id stack = record_create(call, KIND_ITEM, holder, name);

    name_claim(call, stack, name);
    return stack;
}

const Kind kind_item = {
    .name = KIND_ITEM,
    .named = true,
    .values = CORE_FIELDS({KEY_COUNT, .type = FIELD_NUMBER, .range = FROM_ONE},
                          {KEY_NOTE, .type = FIELD_TEXT}),
    .extensible = true,
};
