#include "daemon/commands/campaigns/todo.h"

#include "daemon/dispatch/rights.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/kinds/character.h"
#include "daemon/kinds/downtime/petition.h"
#include "daemon/kinds/note.h"
#include "daemon/kinds/todo.h"
#include "daemon/present/agenda.h"

static const Column todo_columns[] = {
    {"number", "Number", .type = COLUMN_NUMBER}, {"text", "To do", .type = COLUMN_TEXT},
    {"command", NULL, .type = COLUMN_TEXT},      {NULL, "Command", .type = COLUMN_TEXT},
    {"character", NULL, .type = COLUMN_NAME},    {"dismissible", NULL, .type = COLUMN_FLAG},
    {"request", NULL, .type = COLUMN_NUMBER},    {0},
};

static const char *way_to_settle(Call *call, const Todo *todo, guint number)
{
    if (todo->command)
        return rights_may_run(call, todo->command, todo->about)
                   ? call_format(call, "campaign %s", todo->command)
                   : NULL;
    if (!todo->filed || call->viewer.is_player)
        return NULL;
    if (record_is(call, todo->about, KIND_CHARACTER))
        return call_format(call, "campaign todo dismiss %u, or answer %u TEXT", number, number);
    return call_format(call, "campaign todo dismiss %u", number);
}

void todos_show(Call *call)
{
    g_autoptr(GPtrArray) todos = todo_list(call);
    List list = list_begin(call, (ListForm){.field = "todos",
                                            .columns = todo_columns,
                                            .if_empty = "Nothing waits to be decided",
                                            .set_in = true});

    for (guint i = 0; i < todos->len; i++) {
        const Todo *todo = todos->pdata[i];
        Id character = record_is(call, todo->about, KIND_CHARACTER) ? todo->about : 0;
        Value request =
            record_is(call, todo->about, KIND_PETITION) ? value_of_number(todo->about) : NO_VALUE;

        list_add_about(&list, todo->filed, todo->secret,
                       CELLS(NUMBER_CELL(i + 1), TEXT_CELL(todo->text), TEXT_CELL(todo->command),
                             TEXT_CELL(way_to_settle(call, todo, i + 1)), NUMBER_CELL(character),
                             NUMBER_CELL(todo->filed != 0), {.value = request}));
    }
    list_end(&list);
}

static void todo(Call *call)
{
    const char *within = arg_text(call, "within");

    todos_show(call);
    if (!within)
        return;
    g_autoptr(GArray) due = agenda(call, call->now, time_after(call, call->now, within, 1));

    agenda_list(call, due,
                (ListForm){.heading = call_format(call, "Within %s", within), .aside = true});
}

static void dismiss_one(Call *call, const Todo *item)
{
    record_remove(call, item->filed);
    record_mention(call, item->about);
    tell(call, "todo.dismiss", "Dismissed: %s", item->text);
}

static const Todo *notice_by_id(Call *call, const GPtrArray *todos, Id id)
{
    for (guint i = 0; i < todos->len; i++)
        if (id && ((const Todo *)todos->pdata[i])->filed == id)
            return todos->pdata[i];
    call_fail(call, ERROR_NOT_FOUND, "that notice no longer waits; see `campaign todo`");
    return NULL;
}

/* The one that the argument `id` gives, or else `number`; NULL after refusing. */
static const Todo *chosen_todo(Call *call, const GPtrArray *todos)
{
    if (arg_given(call, "id"))
        return notice_by_id(call, todos, arg_number(call, "id"));

    int64_t number = arg_number(call, "number");
    const Todo *item = number >= 1 && number <= todos->len ? todos->pdata[number - 1] : NULL;

    if (!item)
        call_fail(call, ERROR_NOT_FOUND, "`campaign todo` has no number %s",
                  arg_text(call, "number"));
    else if (!item->filed)
        call_fail(call, ERROR_REFUSED, "'%s' stays until it is settled%s%s", item->text,
                  item->command ? ", with campaign " : "", item->command ? item->command : "");
    return call_failed(call) ? NULL : item;
}

static void dismiss(Call *call)
{
    g_autoptr(GPtrArray) todos = todo_list(call);
    guint filed = 0;

    if (arg_given(call, "number") || arg_given(call, "id")) {
        const Todo *item = chosen_todo(call, todos);

        if (item)
            dismiss_one(call, item);
        return;
    }
    while (filed < todos->len && ((const Todo *)todos->pdata[filed])->filed)
        filed++;
    if (filed > 1 && !arg_number(call, "all"))
        call_fail(call, ERROR_REFUSED, "%u can be dismissed; give one's number, or --all", filed);
    for (guint i = 0; i < filed; i++)
        dismiss_one(call, todos->pdata[i]);
}

/* What a note on a notice is filed under: what the notice is about, or else whose that is; or 0. */
static Id subject_of(Call *call, const Todo *item)
{
    const Id candidates[] = {item->about, value_number(call, item->about, KEY_OWNER),
                             value_number(call, item->about, KEY_ABOUT)};

    for (size_t i = 0; i < G_N_ELEMENTS(candidates); i++)
        if (kind_of(call, candidates[i])->reach >= REACH_SUBJECT)
            return candidates[i];
    return 0;
}

static void answer(Call *call)
{
    g_autoptr(GPtrArray) todos = todo_list(call);
    const Todo *item = chosen_todo(call, todos);

    if (!item)
        return;
    Id subject = subject_of(call, item);

    /* The two are told apart, since --only may give the answer another audience. */
    record_remove(call, item->filed);
    record_mention(call, item->about);
    tell(call, "todo.answer", "Answered: %s", item->text);

    Id note = note_create(call, "note", arg_text(call, "text"), subject);

    record_take_audience(call, note, item->filed);
    json_put_number(call->output->result, "id", note);
    tell(call, "note.add", "Note%s%s: %s", subject ? " on " : "", record_name(call, subject),
         note_excerpt(call, note));
}

/* Numbers shift as the list changes, so a page or a program names the notice that it showed. */
#define NOTICE_ID OPTION("id", CAMPAIGN_NUMBER, "the notice's `id`, whatever its number is by now")

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND(
        "todo", todo, PLAYERS_READ,
        PARAMS(OPTION("within", CAMPAIGN_DURATION, "also what falls due in that time"), CURSOR),
        "List what waits to be decided", "todo --within 1mo"),
    CAMPAIGN_COMMAND(
        "todo dismiss", dismiss, GM_WRITES,
        PARAMS(OPTIONAL("number", CAMPAIGN_NUMBER, "its number in `todo`, where there are several"),
               OPTION("all", CAMPAIGN_FLAG, "all that can be"), NOTICE_ID),
        "Take a notice off the list; a rule's decision stays until it is made", "todo dismiss 1"),
    CAMPAIGN_COMMAND(
        "todo answer", answer, GM_WRITES | COMMAND_YIELDS,
        PARAMS(ARGUMENT("number", CAMPAIGN_NUMBER, "its number in `todo`"),
               ARGUMENT("text", CAMPAIGN_TEXT, "the answer, or - to read it from standard input"),
               NOTICE_ID),
        "Settle a notice with a note about its character",
        "todo answer 1 \"The comet returns each ninth year\""),
    CAMPAIGN_END,
};

COMMAND_FAMILY(todo_commands, "Campaigns", commands);
