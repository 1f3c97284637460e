/* Reminders in game time. As one falls due it is told, and filed in the todo list. */
#pragma once

#include "daemon/engine/records.h"

#define KIND_REMINDER "reminder"

extern const Kind kind_reminder;

/* Makes one for the caller to tell. `every` may be NULL. With it, `time` may be in the past, and
 * the reminder then first comes at the next repeat. */
Id reminder_create(Call *call, const char *text, int64_t time, const char *every);
