#include "daemon/kinds/world/alias.h"

#include "daemon/engine/journal/journal.h"
#include "daemon/engine/names.h"

Id alias_named(Call *call, Id record, const char *name)
{
    Id alias = record_by_handle(call, name_handle(call, KIND_ALIAS, 0, name));

    return name_bearer(call, alias) == record ? alias : 0;
}

void need_linkable_name(Call *call, const char *name)
{
    if (strpbrk(name, "[]|"))
        call_fail(call, ERROR_VALUE, "a link could not hold the name '%s'; leave out [, ] and |",
                  name);
}

Id alias_create(Call *call, Id record, const char *name)
{
    Id alias = record_create(call, KIND_ALIAS, record, name);

    need_linkable_name(call, name);
    name_claim(call, alias, name);
    return alias;
}

void alias_give_way(Call *call, Id record, const char *name)
{
    Id alias = alias_named(call, record, name);

    if (!alias)
        return;
    record_remove(call, alias);
    /* A secret alias would hide the renaming, if they shared an event. */
    journal_flush(call);
}

const Kind kind_alias = {
    .name = KIND_ALIAS,
    .named = true,
    .shares_names = true,
    .is_alias = true,
};
