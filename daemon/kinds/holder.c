#include "daemon/kinds/holder.h"

#include "daemon/engine/names.h"
#include "daemon/kinds/purse.h"

static void check_value(Call *call, Id holder, const char *key)
{
    const Field *field = value_field(call, holder, key);
    Value value = value_stored(call, holder, key);

    if (field && !field->derived && !field_accepts(field, value))
        call_fail(call, ERROR_REFUSED,
                  "%s's %s does not fit those rules; change it first, or clear it with `campaign "
                  "set %s %s=`",
                  record_name(call, holder), key, name_word(call, holder), key);
}

void holder_check_rules(Call *call, Id holder)
{
    for (const char *const *key = record_keys(call, holder); *key; key++)
        check_value(call, holder, *key);
    for (const char *const *coin = family_members(call, holder, KEY_COINS); *coin; coin++)
        if (value_number(call, holder, family_key(call, KEY_COINS, *coin)) &&
            !coin_is_known(call, *coin))
            call_fail(
                call, ERROR_REFUSED,
                "%s holds %s, a coin that those rules lack; keep it in them until it is spent",
                record_name(call, holder), *coin);
}
