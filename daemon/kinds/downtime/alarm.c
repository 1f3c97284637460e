#include "daemon/kinds/downtime/alarm.h"

Id alarm_named(Call *call, const char *name)
{
    const char *add_on = call_add_on(call);
    const char *handle = call_format(call, KIND_ALARM ":%s:%s", add_on ? add_on : "", name);
    Id alarm = record_by_handle_with_secrets(call, handle);

    if (alarm)
        return alarm;
    alarm = record_create(call, KIND_ALARM, 0, name);
    value_set_text(call, alarm, KEY_HANDLE, handle);
    value_set_text(call, alarm, KEY_ADD_ON, add_on);
    return alarm;
}

/* What it is for is the rules' own affair, so no agenda lists it. */
static const char *describe(Call *call G_GNUC_UNUSED, Id alarm G_GNUC_UNUSED)
{
    return NULL;
}

const Kind kind_alarm = {
    .name = KIND_ALARM,
    .named = true,
    .values = CORE_FIELDS({KEY_ADD_ON, .type = FIELD_TEXT, .internal = true}),
    .never_marked = true,
    .timed_by_rules = true,
    .describe = describe,
};
