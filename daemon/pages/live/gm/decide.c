/* What waits for the game master: players' requests, the rules' decisions, and notices. */
#include "daemon/engine/time/game_time.h"
#include "daemon/kinds/downtime/petition.h"
#include "daemon/kinds/todo.h"
#include "daemon/pages/live/generated/command_form.h"
#include "daemon/pages/live/generated/inputs.h"
#include "daemon/pages/live/generated/order.h"
#include "daemon/pages/live/generated/wording.h"
#include "daemon/pages/live/gm/panels.h"
#include "daemon/pages/live/gm/screens.h"

enum { MOST_DECISIONS = 60 };

static void write_request(Screen *screen, Id petition)
{
    Call *call = screen->call;
    g_auto(Order) order = order_of_petition(screen, petition);

    markup(screen->out,
           "<article class=\"card waiting asked\">\n<p class=\"kicker\">%s asks · %s</p>\n",
           record_name(call, value_number(call, petition, KEY_OWNER)),
           day_text(call, value_number(call, petition, KEY_TIME)));
    markup(screen->out, "<h3>%s</h3>\n",
           order.command ? wording_name(call, order.command->spec->name)
                         : value_text(call, petition, KEY_ASKED_WORDS));
    order_write(screen, &order, NULL);

    Form form = form_begin(screen, (FormSpec){.id = form_id(screen, "request", petition)});

    form_hidden(&form, "number", screen_number(screen, petition));
    /* It has several lines, so that Enter in a refusal's reason does not approve. */
    form_input(&form, (Input){"_reason", "Your reply", .type = INPUT_PROSE});
    inputs_open_fold(&form, "More options");
    inputs_ask_dice(&form);
    markup(screen->out, "</details>\n");
    form_buttons(&form, BUTTONS({"Approve", "request.approve", .style = "good"},
                                {"Decline", "request.decline", .set = "_dice="}));
    form_end(&form);
    markup(screen->out, "</article>\n");
}

/* `number` is its place in the list, which may have changed by the time of a tap. */
static void write_notice_forms(Screen *screen, const Todo *todo, guint number)
{
    Form answer = form_begin(screen, (FormSpec){form_id(screen, "answer", todo->filed),
                                                "todo.answer", .fold = "Answer with a note"});

    form_hidden(&answer, "number", screen_number(screen, number));
    form_hidden(&answer, "id", screen_number(screen, todo->filed));
    form_input(&answer, (Input){"text", "Your answer", INPUT_PROSE, .required = true});
    form_button(&answer, (Button){"Answer", .style = "primary"});
    form_end(&answer);

    Form dismiss = form_begin(screen, (FormSpec){form_id(screen, "dismiss", todo->filed),
                                                 "todo.dismiss", .style = "inline"});

    form_hidden(&dismiss, "id", screen_number(screen, todo->filed));
    form_button(&dismiss, (Button){.label = "Dismiss"});
    form_end(&dismiss);
}

/* A rule's decision has no record, so its form is known by what it is about and what it does. */
static const char *decision_id(Screen *screen, const Todo *todo)
{
    g_autofree char *both = g_strconcat(todo->text, todo->command, NULL);

    return call_format(screen->call, "%s-%x", form_id(screen, "decision", todo->about),
                       g_str_hash(both));
}

static void write_decision(Screen *screen, const Todo *todo, guint number)
{
    Call *call = screen->call;
    g_auto(Order) order = order_of_line(screen, todo->command);

    markup(screen->out, "<article class=\"card waiting\">\n<p class=\"kicker\">%s</p>\n<h3>",
           todo->filed ? call_format(call, "Notice · %s",
                                     day_text(call, value_number(call, todo->filed, KEY_TIME)))
                       : "The rules ask");
    page_write_names(screen->page, todo->text, (Id[]){todo->about > RULES ? todo->about : 0, 0});
    page_mark_secret(screen->page, todo->filed ? todo->filed : todo->about);
    markup(screen->out, "</h3>\n");
    if (order.command) {
        order_write(screen, &order, record_name(call, todo->about));
        command_form_brief(screen, decision_id(screen, todo), &order);
    }
    if (todo->filed)
        write_notice_forms(screen, todo, number);
    markup(screen->out, "</article>\n");
}

static bool is_request(Call *call, const Todo *todo)
{
    return !todo->filed && record_is(call, todo->about, KIND_PETITION);
}

void decisions_write(Screen *screen, const GPtrArray *todos, guint most)
{
    guint shown = 0;

    markup(screen->out, "<div class=\"decisions\">\n");
    for (guint i = 0; i < todos->len; i++)
        if (is_request(screen->call, todos->pdata[i]) && shown++ < most)
            write_request(screen, ((const Todo *)todos->pdata[i])->about);
    for (guint i = 0; i < todos->len; i++)
        if (!is_request(screen->call, todos->pdata[i]) && shown++ < most)
            write_decision(screen, todos->pdata[i], i + 1);
    markup(screen->out, "</div>\n");
}

/* Every page asks, so among very many characters it counts only what is quick to find. */
guint decisions_count(Screen *screen)
{
    Call *call = screen->call;
    g_autoptr(GPtrArray) todos = todo_snapshot(call);

    return todos ? todos->len
                 : (guint)(ids_count(records_of(call, KIND_TODO, 0)) +
                           ids_count(records_open(call, KIND_PETITION)));
}

void decide_screen(Screen *screen)
{
    g_autoptr(GPtrArray) todos = todo_list(screen->call);

    panel_title(screen, "Requests, decisions and notices", "To decide");
    if (todos->len == 0)
        screen_write_empty(screen, "Nothing waits for you");
    else
        markup(screen->out, "<h2 class=\"sr\">What waits</h2>\n");
    decisions_write(screen, todos, MOST_DECISIONS);
    panel_more(screen, todos->len, MOST_DECISIONS, panel_form_address(screen, "todo", NULL, NULL));
    markup(screen->out, "<p class=\"onward\"><a href=\"%s\">Requests that are settled</a></p>\n",
           panel_form_address(screen, "request.list", "all", "yes"));
}
