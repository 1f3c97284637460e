#include "daemon/pages/live/generated/command_form.h"

#include "daemon/pages/live/generated/answer.h"
#include "daemon/pages/live/generated/inputs.h"
#include "daemon/pages/live/generated/wording.h"

#define FORM_ID "command"

/* Of a command with more parameters than MOST_UNFOLDED, only the first FIRST_FEW and the needed
 * ones are in view. A summary no longer than SHORT_SUMMARY makes a better title than a name. */
enum { MOST_UNFOLDED = 6, FIRST_FEW = 4, SHORT_SUMMARY = 28 };

static bool writes(const Command *command)
{
    return command->spec->flags & CAMPAIGN_WRITES;
}

/* Among the core's commands that only read, just `roll` has dice. It is known by SCOPE_ANY, since
 * no other runs without a campaign. */
static bool may_roll(const Command *command)
{
    return writes(command) || command->rule_set || (command->spec->flags & SCOPE_ANY);
}

/* A question that is quick, rolls nothing and lacks nothing is answered as its page opens. */
static bool answers_at_once(Screen *screen, const Order *order)
{
    g_autoptr(GPtrArray) params = order_params(screen, order->command);

    for (guint i = 0; i < params->len; i++) {
        const CampaignParam *param = params->pdata[i];

        if ((param->flags & CAMPAIGN_REQUIRED) && !json_object_get(order->params, param->name))
            return false;
    }
    return !may_roll(order->command) && !(order->command->spec->flags & COMMAND_READS_LONG);
}

typedef enum { IN_VIEW, FOLDED } Place;

typedef struct {
    Form form;
    const Order *order;
    GPtrArray *params;
    bool brief;
    bool answered; /* as the page opens; optional fields are then folded away */
} Draft;

static Place place_of(const Draft *draft, const CampaignParam *param)
{
    const json_t *given = json_object_get(draft->order->params, param->name);
    bool required = param->flags & CAMPAIGN_REQUIRED;
    guint own = 0;
    guint place = 0;

    if (draft->brief)
        return order_has_blank(given) || (required && !given) ? IN_VIEW : FOLDED;
    if (required || given)
        return IN_VIEW;
    if (param_shared(param) || draft->answered)
        return FOLDED;
    for (guint i = 0; i < draft->params->len; i++)
        own += !param_shared(draft->params->pdata[i]);
    g_ptr_array_find(draft->params, param, &place);
    return own <= MOST_UNFOLDED || place < FIRST_FEW || (param->flags & CAMPAIGN_POSITIONAL)
               ? IN_VIEW
               : FOLDED;
}

static bool any_placed(const Draft *draft, Place place)
{
    for (guint i = 0; i < draft->params->len; i++)
        if (place_of(draft, draft->params->pdata[i]) == place)
            return true;
    return false;
}

static void write_params(Draft *draft, Place place)
{
    for (guint i = 0; i < draft->params->len; i++) {
        const CampaignParam *param = draft->params->pdata[i];

        if (place_of(draft, param) == place)
            inputs_write(&draft->form, draft->order->command, param,
                         json_object_get(draft->order->params, param->name));
    }
}

static void write_reason(Draft *draft)
{
    const json_t *options = json_object_get(draft->order->params, "options");

    form_input(&draft->form, (Input){"_reason", "Reason", .value = json_get_text(options, "reason"),
                                     .hint = "It is kept in the journal"});
    if (!draft->form.screen->call->viewer.is_player &&
        !(draft->order->command->spec->flags & (COMMAND_UNATTENDED | COMMAND_ENTERS_LATER)))
        form_input(&draft->form, (Input){"_secret", "Secret from the players", INPUT_FLAG,
                                         .value = json_get_flag(options, "secret") ? "yes" : NULL,
                                         .hint = WHAT_IS_HIDDEN});
}

/* Every command accepts --session, but one that only reads uses it only if its summary says so. */
static bool heeds_session(const Command *command)
{
    return writes(command) || strstr(command->spec->summary, "--session");
}

static void write_fold(Draft *draft)
{
    const Command *command = draft->order->command;

    if (!may_roll(command) && !heeds_session(command) && !any_placed(draft, FOLDED))
        return;
    inputs_open_fold(&draft->form, draft->brief ? "Change the details" : "More options");
    write_params(draft, FOLDED);
    if (draft->brief && writes(command))
        write_reason(draft);
    if (may_roll(command))
        inputs_ask_dice(&draft->form);
    if (heeds_session(command))
        form_input(&draft->form, (Input){"_session", "Game session", INPUT_NUMBER,
                                         .hint = "Its number, if it is not the present one"});
    markup(draft->form.screen->out, "</details>\n");
}

static bool takes_file(const GPtrArray *params)
{
    for (guint i = 0; i < params->len; i++)
        if (((const CampaignParam *)params->pdata[i])->type == TYPE_FILE)
            return true;
    return false;
}

/* Writes the form up to its first button, in a row that end() closes. */
static Form begin(Screen *screen, const char *id, const Order *order, bool brief)
{
    const Command *command = order->command;
    g_autoptr(GPtrArray) params = order_params(screen, command);
    FormSpec spec = {id, command->method, .uploads = takes_file(params), .keeps = !writes(command)};
    Draft draft = {.order = order,
                   .params = params,
                   .brief = brief,
                   .answered = answers_at_once(screen, order)};

    if (brief && any_placed(&draft, IN_VIEW))
        spec.fold = wording_name(screen->call, command->spec->name);
    draft.form = form_begin(screen, spec);

    write_params(&draft, IN_VIEW);
    if (!brief && writes(command))
        write_reason(&draft);
    write_fold(&draft);
    markup(screen->out, "<div class=\"buttons\">\n");
    form_button(&draft.form,
                (Button){wording_name(screen->call, command->spec->name), .style = "primary"});
    return draft.form;
}

static void end(Form *form)
{
    markup(form->screen->out, "</div>\n");
    form_end(form);
}

void command_form_brief(Screen *screen, const char *id, const Order *order)
{
    Form form = begin(screen, id, order, true);

    end(&form);
}

/* Gives the parameter by which a list is asked for a page at a time, as the gateway does. */
static json_t *first_page(const Order *order)
{
    json_t *params = json_copy(order->params);

    for (const CampaignParam *param = order->command->spec->params; param && param->size; param++)
        if (param->type == TYPE_CURSOR)
            json_put_text(params, param->name, "");
    return params;
}

/* The answer to a command that only reads: the one that was just sent, or else a fresh one. */
static json_t *answer_for(Screen *screen, const Order *order)
{
    if (!screen->outcome && answers_at_once(screen, order))
        return screen_read(screen, order->command->method, first_page(order));
    if (writes(order->command) || !json_member_is(screen->outcome, "form", FORM_ID))
        return NULL;
    return json_incref(json_object_get(screen->outcome, "result"));
}

static void write_head(Screen *screen, const Command *command)
{
    const char *summary = wording_help(screen->call, command->spec->summary);
    const char *topic = request_topic(screen->call, command);
    bool is_title = summary && strlen(summary) <= SHORT_SUMMARY;

    screen->page->title = is_title ? summary : wording_name(screen->call, command->spec->name);
    markup(screen->out, "<p class=\"kicker\"><a href=\"%s\">%s</a></p>\n<h1>%s</h1>\n",
           screen_address(screen, COMMANDS_PAGE, "q", topic, NULL), topic, screen->page->title);
    if (summary && !is_title)
        markup(screen->out, "<p class=\"lead\">%s</p>\n", summary);
}

void command_screen(Screen *screen)
{
    g_auto(Order) order = order_of_query(screen);

    screen->missing = !order.command;
    if (screen->missing)
        return;
    g_autoptr(json_t) answer = answer_for(screen, &order);
    const char *cursor = json_get_text(answer, "cursor");

    write_head(screen, order.command);
    markup(screen->out, "<div class=\"generated\">\n");

    Form form = begin(screen, FORM_ID, &order, false);

    if (writes(order.command))
        form_button(&form, (Button){"Try without keeping", .set = "_dry_run=yes"});
    if (cursor)
        form_button(&form, (Button){"Next page",
                                    .set = screen_address(screen, NULL, "cursor", cursor, NULL)});
    screen->outcome_shown |= answer != NULL;
    end(&form);
    if (answer)
        answer_write(screen, answer);
    markup(screen->out, "</div>\n");
}
