#include "daemon/store/types.h"

Value value_copy(Value value)
{
    value.text = g_strdup(value.text);
    return value;
}

void value_clear(Value *value)
{
    g_free((char *)value->text);
    *value = NO_VALUE;
}

bool value_equal(Value a, Value b)
{
    return a.type == b.type && a.number == b.number && g_strcmp0(a.text, b.text) == 0;
}

json_t *value_to_json(Value value)
{
    if (value.type == VALUE_NONE)
        return json_null();
    return value.type == VALUE_NUMBER ? json_integer(value.number) : json_string(value.text);
}
