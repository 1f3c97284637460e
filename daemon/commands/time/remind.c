/* Reminders: texts that fall due in game time. */
#include "common/text.h"
#include "daemon/base/calendar/dates.h"
#include "daemon/dispatch/command.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/kinds/reminder.h"
#include "daemon/present/list.h"

/* Reads a duration from now, or a date. */
static int64_t first_time(Call *call, const char *text)
{
    GError *error = NULL;
    Duration duration;
    int64_t time = 0;

    if (duration_parse(call_calendar(call), text, &duration, NULL))
        return time_after(call, call->now, text, 1);
    if (!date_parse(call_calendar(call), text, &time, &error))
        call_take_error(call, error, "give a duration such as 3d, or a date");
    else if (time <= call->now && !arg_given(call, "every"))
        call_fail(call, ERROR_VALUE, "%s has come already, as it is now %s; give a later date",
                  text, time_text(call, call->now));
    return time;
}

static void add(Call *call)
{
    const char *every = arg_text(call, "every");
    int64_t time = first_time(call, arg_text(call, "when"));

    if (text_is_blank(arg_text(call, "text")))
        call_fail(call, ERROR_VALUE, "a reminder needs some text");
    if (call_failed(call))
        return;
    Id reminder = reminder_create(call, arg_text(call, "text"), time, every);

    json_put_number(call->output->result, "id", reminder);
    tell(call, "remind.add", "A reminder for %s%s%s: %s",
         time_text(call, value_number(call, reminder, KEY_DUE)), every ? ", and every " : "",
         every ? every : "", record_describe(call, reminder));
}

static void list(Call *call)
{
    List list = list_begin(call, (ListForm){.field = "reminders",
                                            .columns = kind_reminder.columns,
                                            .if_empty = "No reminders"});

    EACH_ID (timer, records_due(call, INT64_MAX))
        if (record_is(call, timer, KIND_REMINDER))
            list_add(&list, timer, NULL);
    list_end(&list);
}

static void remove_reminder(Call *call)
{
    Id reminder = arg_number(call, "id");

    if (!record_is(call, reminder, KIND_REMINDER))
        call_fail(call, ERROR_NOT_FOUND, "there is no reminder %s; see `campaign remind list`",
                  arg_text(call, "id"));
    if (call_failed(call))
        return;
    const char *text = record_describe(call, reminder);

    record_remove(call, reminder);
    tell(call, "remind.remove", "A reminder is dropped: %s", text);
}

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND("remind add", add, GM_WRITES,
                     PARAMS(ARGUMENT("when", CAMPAIGN_NAME, "a date, or a duration from now"),
                            ARGUMENT("text", CAMPAIGN_TEXT, "what to be reminded of"),
                            OPTION("every", CAMPAIGN_DURATION, "repeat it so often")),
                     "Set a reminder in game time", "remind add 2w \"The ransom is due\""),
    CAMPAIGN_COMMAND("remind list", list, PLAYERS_READ, PARAMS(CURSOR),
                     "List the reminders, soonest first", "remind list"),
    CAMPAIGN_COMMAND("remind remove", remove_reminder, GM_WRITES,
                     PARAMS(ARGUMENT("id", CAMPAIGN_NUMBER, "its id in `remind list`")),
                     "Drop a reminder", "remind remove 7"),
    CAMPAIGN_END,
};

COMMAND_FAMILY(remind_commands, "Time", commands);
