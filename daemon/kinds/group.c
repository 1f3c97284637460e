#include "daemon/kinds/group.h"
#include "daemon/engine/column.h"
#include "daemon/engine/display.h"
#include "daemon/engine/names.h"
#include "daemon/engine/subjects.h"
#include "daemon/kinds/character.h"
#include "daemon/kinds/holder.h"
#include "daemon/kinds/item.h"
#include "daemon/kinds/purse.h"

Id holder_lookup(Call *call, const char *name)
{
    Id character = *name == '@' ? 0 : name_lookup(call, KIND_CHARACTER, 0, name);

    return character ? character : name_lookup(call, KIND_GROUP, 0, name + (*name == '@'));
}

Id holder_find(Call *call, const char *name)
{
    Id holder = holder_lookup(call, name);

    if (holder)
        return holder;
    return *name == '@' ? name_find(call, KIND_GROUP, 0, name + 1)
                        : name_find(call, KIND_CHARACTER, 0, name);
}

static const Column columns[] = {
    {"name", "Group", .key = KEY_NAME},
    {"members", "Members", COLUMN_NAMES, .key = KEY_MEMBER},
    {"coins", "Purse", COLUMN_COINS, .key = KEY_COINS},
    {0},
};

/* Whether the viewer knows of any record that reaches so far, of a kind that release 1.0 lacked. */
static bool has_later_kinds(Call *call, Reach reach)
{
    for (const Kind *const *kind = kinds_registered(); *kind; kind++)
        if ((*kind)->reach >= reach && g_str_has_prefix((*kind)->name, CORE_PREFIX) &&
            record_next(call, (*kind)->name, 0))
            return true;
    return false;
}

/* Whether it has refused the name as that of something without a sheet, such as an arc. */
static bool refuse_other_kind(Call *call, const char *name)
{
    Id other = subject_named(call, name, REACH_LINK);

    other = other ? other : *items_named(call, name);
    if (other && kind_of(call, other)->reach < REACH_SHEET)
        call_fail(call, ERROR_NOT_FOUND, "the %s %s has no sheet; `campaign log %s` has its story",
                  record_noun(call, other), record_name(call, other), name_word(call, other));
    return call_failed(call);
}

Id holder_or_subject_find(Call *call, const char *name, Reach reach)
{
    Id found = holder_lookup(call, name);

    found = found ? found : subject_lookup(call, name, reach);
    if (found)
        return found;
    if (refuse_other_kind(call, name))
        return 0;
    return *name == '@' || !has_later_kinds(call, reach) ? holder_find(call, name)
                                                         : subject_find(call, name, reach);
}

const Kind kind_group = {
    .name = KIND_GROUP,
    .named = true,
    .takes_fields = true,
    .values = CORE_FIELDS(PURSE_FIELD),
    .rules = CORE_FIELDS(
        {FAMILY(RULE_COIN), .type = FIELD_NUMBER, .range = FROM_ZERO, .source = "table",
         .about = "A coin's worth in a common unit, or 0 for no rate"},
        {RULE_CHANGE, .type = FIELD_KEY, .choices = "asked largest", .value = "asked",
         .source = "table",
         .about = "Whether change comes in the coin that was asked for, or in the largest coins"}),
    .reach = REACH_HOLDER,
    .sigil = "@",
    .check_rules = holder_check_rules,
    .page = page_by_id,
    .columns = columns,
};
