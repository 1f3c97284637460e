#include "daemon/kinds/player.h"

const Kind kind_player = {
    .name = KIND_PLAYER,
    .named = true,
    .values = CORE_FIELDS({KEY_USER, .type = FIELD_TEXT, .internal = true},
                          {KEY_ALLOW, .type = FIELD_TEXT, .internal = true}),
    .never_marked = true,
};
