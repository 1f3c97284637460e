#include "daemon/import/calendar/fantasy_events.h"

#include "common/text.h"
#include "daemon/import/calendar/fantasy_secrets.h"

#include <string.h>

typedef enum { YEAR, MONTH, DAY, DAY_IN_YEAR, WEEKDAY, WEEKDAY_NUMBER, PARTS } Part;

/* What an event's conditions ask of a day. */
typedef struct {
    unsigned asked; /* bit 1 << part for each */
    int values[PARTS];
} Pattern;

static bool ask(Pattern *pattern, Part part, const Node *value)
{
    int64_t number = 0;

    if (!value || pattern->asked & 1U << part || !text_to_number(value->text, &number, NULL) ||
        ABS(number) > FOREIGN_MAX_NUMBER)
        return false;
    pattern->asked |= 1U << part;
    pattern->values[part] = (int)number;
    return true;
}

static bool ask_date(Pattern *pattern, const Node *date)
{
    return ask(pattern, YEAR, foreign_item(date, 0)) &&
           ask(pattern, MONTH, foreign_item(date, 1)) && ask(pattern, DAY, foreign_item(date, 2));
}

static bool ask_weekday(Pattern *pattern, const Calendar *calendar, const Node *value)
{
    g_autofree char *name = foreign_name(value ? value->text : "", "");

    for (int i = 0; i < calendar_week_length(calendar) && !(pattern->asked & 1U << WEEKDAY); i++) {
        if (strcmp(name, calendar_weekday_name(calendar, i)) == 0) {
            pattern->asked |= 1U << WEEKDAY;
            pattern->values[WEEKDAY] = i;
            return true;
        }
    }
    return false;
}

static bool ask_all(Pattern *pattern, const Calendar *calendar, const Node *first);

/*
 * A condition is ["&&"], a group ["", [CONDITION...]], or a test like ["Month", "0", ["11"]], whose
 * second part is its place in the tool's menu for that subject. Those that we take say "is
 * exactly".
 */
static bool ask_condition(Pattern *pattern, const Calendar *calendar, const Node *condition)
{
    static const struct {
        const char *subject;
        const char *test;
        Part part;
    } numbers[] = {
        {"Year", "0", YEAR},
        {"Month", "0", MONTH},
        {"Day", "0", DAY},
        {"Day", "7", DAY_IN_YEAR},
        {"Weekday", "2", WEEKDAY_NUMBER},
    };
    const Node *subject = foreign_item(condition, 0);
    const Node *test = foreign_item(condition, 1);
    const Node *values = foreign_item(condition, 2);

    if (!subject || !test)
        return subject && strcmp(subject->text, "&&") == 0;
    if (!*subject->text && test->first)
        return ask_all(pattern, calendar, test->first);
    if (strcmp(subject->text, "Date") == 0 && strcmp(test->text, "0") == 0)
        return ask_date(pattern, values);
    if (strcmp(subject->text, "Weekday") == 0 && strcmp(test->text, "0") == 0)
        return ask_weekday(pattern, calendar, foreign_item(values, 0));
    for (size_t i = 0; i < G_N_ELEMENTS(numbers); i++)
        if (strcmp(subject->text, numbers[i].subject) == 0 &&
            strcmp(test->text, numbers[i].test) == 0)
            return ask(pattern, numbers[i].part, foreign_item(values, 0));
    return false;
}

static bool ask_all(Pattern *pattern, const Calendar *calendar, const Node *first)
{
    for (const Node *condition = first; condition; condition = condition->next)
        if (!ask_condition(pattern, calendar, condition))
            return false;
    return true;
}

static bool read_pattern(Foreign *foreign, const Node *event, Pattern *pattern)
{
    const Node *date = foreign_child(event, "data.date");

    if (date)
        return ask_date(pattern, date);
    return ask_all(pattern, foreign->file->calendar,
                   foreign_items(foreign, event, "data.conditions"));
}

/* False for a pattern that no note can follow. */
static bool days_of(const Pattern *pattern, NoteDays *days)
{
    const int *values = pattern->values;
    NoteRepeat yearly = pattern->asked & 1U << YEAR ? NOTE_ONCE : NOTE_YEARLY;

    switch (pattern->asked) {
    case 1U << YEAR | 1U << MONTH | 1U << DAY:
    case 1U << MONTH | 1U << DAY:
        *days =
            (NoteDays){.repeat = yearly, .date = {values[YEAR], values[MONTH] + 1, values[DAY]}};
        return values[MONTH] >= 0;
    case 1U << YEAR | 1U << DAY_IN_YEAR:
    case 1U << DAY_IN_YEAR:
        *days = (NoteDays){.repeat = yearly, .date = {values[YEAR], 0, values[DAY_IN_YEAR]}};
        return true;
    case 1U << DAY:
        *days = (NoteDays){.repeat = NOTE_MONTHLY, .date.day = values[DAY]};
        return true;
    case 1U << WEEKDAY:
        *days = (NoteDays){.repeat = NOTE_WEEKLY, .weekday = values[WEEKDAY]};
        return true;
    case 1U << WEEKDAY_NUMBER:
        *days = (NoteDays){.repeat = NOTE_WEEKLY, .weekday = values[WEEKDAY_NUMBER] - 1};
        return true;
    default:
        return false;
    }
}

static void read_event(Foreign *foreign, const FantasySecrets *secrets, const Node *event,
                       const json_t *category)
{
    g_autofree char *title = foreign_name(foreign_text(foreign, event, "name"), "Event");
    Pattern pattern = {0};
    NoteDays days;

    if (foreign_flag(foreign, event, "data.limited_repeat") ||
        !read_pattern(foreign, event, &pattern) || !days_of(&pattern, &days)) {
        foreign_leave_out(foreign, "\"%s\" is left out: it has no fixed date or simple repeat",
                          title);
        return;
    }
    foreign_add_note(foreign, title, foreign_text(foreign, event, "description"), days,
                     fantasy_hides_event(secrets, event, category, &days));
    if (foreign_flag(foreign, event, "data.has_duration"))
        foreign_note_shortened(foreign, title);
}

void fantasy_events_read(Foreign *foreign)
{
    g_autoptr(FantasySecrets) secrets = fantasy_secrets_read(foreign);
    const json_t *events = json_object_get(foreign->json, "events");
    size_t index = 0;

    for (const Node *event = foreign_items(foreign, document_root(foreign->document), "events");
         event; event = event->next)
        read_event(foreign, secrets, event,
                   json_object_get(json_array_get(events, index++), "event_category_id"));
}
