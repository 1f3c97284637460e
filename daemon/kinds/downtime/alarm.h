/* An alarm is a record that is there only to have a timer, for rules that keep no record of their
 * own to hang one on. An add-on needs it, since the world's one timer is the rule set's. */
#pragma once

#include "daemon/engine/records.h"

#define KIND_ALARM CORE_PREFIX "alarm"

extern const Kind kind_alarm;

/* The running code's alarm of that name, which is made if there is none. */
Id alarm_named(Call *call, const char *name);
