#include "daemon/kinds/group.h"
#include "daemon/kinds/holder.h"
#include "daemon/kinds/purse.h"

const Kind kind_group = {
    .name = KIND_GROUP,
    .named = true,
    .values = CORE_FIELDS(PURSE_FIELD),
    .rules =
        CORE_FIELDS({FAMILY(RULE_COIN), .type = FIELD_NUMBER, .range = FROM_ZERO, .source = "table",
                     .about = "A coin's worth in a common unit, or 0 for no rate"}),
    .sigil = "@",
    .check_rules = holder_check_rules,
    .page = page_by_id,
};
