#include "daemon/kinds/reminder.h"

#include "common/text.h"
#include "daemon/engine/column.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/time/timers.h"
#include "daemon/kinds/todo.h"

enum { TEXT_CHARS = 200 };

Id reminder_create(Call *call, const char *text, int64_t time, const char *every)
{
    Id reminder = record_create(call, KIND_REMINDER, 0, NULL);

    value_set_text(call, reminder, KEY_TEXT, text);
    if (every)
        timer_repeat(call, reminder, every, time,
                     periods_to_reach(call, time, every, call->now + 1));
    else
        timer_once(call, reminder, time);
    return reminder;
}

static const char *describe(Call *call, Id reminder)
{
    const char *text = value_text(call, reminder, KEY_TEXT);

    return call_keep(call, text_excerpt(text ? text : "", TEXT_CHARS));
}

static void due(Call *call, Id reminder)
{
    const char *sentence = call_format(call, "Reminder: %s", describe(call, reminder));

    todo_add(call, reminder, NULL, sentence);
    if (!value_has(call, reminder, KEY_DUE))
        record_remove(call, reminder);
    tell(call, "remind.due", "%s", sentence);
}

static const Column columns[] = {
    {NULL, "Id", .type = COLUMN_ID},
    {"date", "Next", COLUMN_TIME, .key = KEY_DUE},
    {"every", "Every", .key = KEY_EVERY},
    {"text", NULL, .key = KEY_TEXT},
    {NULL, "Reminder", .marked = true, .text = describe},
    {"secret", "Secret", COLUMN_FLAG, FOR_CSV, .flag = record_is_secret},
    {0},
};

const Kind kind_reminder = {
    .name = KIND_REMINDER,
    .values = CORE_FIELDS({KEY_TEXT, .type = FIELD_TEXT, .needed = true}),
    .due = due,
    .repeats_surely = true,
    .describe = describe,
    .lister = "remind list",
    .columns = columns,
};
