#include "daemon/pages/live/generated/inputs.h"

#include "daemon/dispatch/completion.h"
#include "daemon/engine/display.h"
#include "daemon/engine/input.h"
#include "daemon/engine/names.h"
#include "daemon/engine/subjects.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/kinds/arc.h"
#include "daemon/kinds/character.h"
#include "daemon/kinds/group.h"
#include "daemon/kinds/session.h"
#include "daemon/pages/live/generated/order.h"
#include "daemon/pages/live/generated/wording.h"

/* Past these, choosing is slower than typing with suggestions. The style sheet shows only the first
 * of the spare rows, and the next as that is filled. */
enum { MOST_OPTIONAL_CHIPS = 10, MOST_CHIPS = 30, MOST_OPTIONS = 100, SPARE_ROWS = 10 };

typedef struct {
    Form *form;
    Call *call;
    const Command *command;
    const CampaignParam *param;
    const json_t *given;
} Asking;

/* The value at that place of one that may be a list; NULL if there is none. */
static const char *given_at(const Asking *asking, size_t place)
{
    const json_t *given = asking->given;

    if (json_is_array(given))
        return scalar_text(asking->call, json_array_get(given, place));
    return place == 0 && !json_is_false(given) ? scalar_text(asking->call, given) : NULL;
}

/* ---- Choices ---- */

/* Whether naming it could be of use: a command that writes takes neither another's character nor,
 * as a rule, a dead one. */
static bool can_name(const Asking *asking, Id record)
{
    const CampaignParam *param = asking->param;

    if (!(asking->command->spec->flags & CAMPAIGN_WRITES) || param->type == CAMPAIGN_ARC)
        return true;
    if (param->type == CAMPAIGN_CHARACTER && !(param->flags & PARAM_ANY_STATUS) &&
        record_is(asking->call, record, KIND_CHARACTER) &&
        !character_is_active(asking->call, record))
        return false;
    return (param->flags & CAMPAIGN_ANYONE) || screen_controls(asking->form->screen, record);
}

/* The label for a word that names records; NULL if it is not to be offered. */
static const char *record_label(const Asking *asking, const char *word)
{
    Call *call = asking->call;
    bool is_party = g_str_equal(word, "@party");

    if (is_party || g_str_equal(word, "@present")) {
        if (!can_name(asking, 0) || !(is_party || *records_open(call, KIND_SESSION)))
            return NULL;
        return is_party ? "The whole party" : "Everyone at the table";
    }
    Id record = asking->param->type == CAMPAIGN_ARC ? name_lookup(call, KIND_ARC, 0, word)
                                                    : holder_lookup(call, word);

    record = record ? record : subject_named(call, word, REACH_SUBJECT);
    /* Completion has aliases too, and each group both with its @ and without. */
    if (!g_str_equal(word, form_name(asking->form->screen, record)) || !can_name(asking, record))
        return NULL;
    return call_format(call, "%s%s", name_marked(call, record), *word == '@' ? " (group)" : "");
}

/* Whether only the words that completion offers are valid. Like completion, it goes by the
 * parameter's name where the type does not tell. */
static bool takes_only_offered(const Asking *asking)
{
    static const char *const names[] = {"only",  "player",   "commands", "track",
                                        "table", "activity", "page",     NULL};

    return param_takes_records(asking->param) ||
           ((!asking->command->rule_set || param_shared(asking->param)) &&
            g_strv_contains(names, asking->param->name));
}

/* Marks what was given as chosen, and adds it if it is not there. */
static void choose(GArray *choices, const char *value)
{
    for (guint i = 0; i < choices->len; i++) {
        if (g_str_equal(g_array_index(choices, Choice, i).value, value)) {
            g_array_index(choices, Choice, i).chosen = true;
            return;
        }
    }
    g_array_append_vals(choices, &(Choice){value, .chosen = true}, 1);
}

/* Whether it takes those whom someone acts against. Only its name can tell: a healer's patients are
 * described just as a fighter's foes are. */
static bool takes_opponents(const CampaignParam *param)
{
    return param->type == CAMPAIGN_CHARACTER &&
           (g_str_equal(param->name, "foe") || g_str_equal(param->name, "target"));
}

/* The sides are the NPCs and the rest. Whoever acts is known if the link to the form names them,
 * and is otherwise taken to be no NPC. */
static int rank_as_opponent(Screen *screen, const Choice *choice)
{
    enum { OTHER_SIDE, SAME_SIDE, SEVERAL, SELF };
    Call *call = screen->call;
    Id actor = holder_lookup(call, json_member_text(screen->query, "character"));
    Id record = holder_lookup(call, choice->value);

    if (!record_is(call, record, KIND_CHARACTER))
        return SEVERAL;
    if (record == actor)
        return SELF;
    return value_number(call, record, KEY_NPC) == (actor && value_number(call, actor, KEY_NPC))
               ? SAME_SIDE
               : OTHER_SIDE;
}

static int likeliest_opponent_first(const void *one, const void *other, void *screen)
{
    return rank_as_opponent(screen, one) - rank_as_opponent(screen, other);
}

/* Of Choice. `whole` says whether completion had room for all that there are. */
static GArray *offered(const Asking *asking, bool *whole)
{
    const char *const *words = completion_words(asking->call, asking->command, asking->param, "");
    GArray *choices = g_array_new(true, false, sizeof(Choice));

    *whole = g_strv_length((char **)words) < MOST_COMPLETIONS;
    for (; *words; words++) {
        /* A key is offered to the shell with its "=". */
        Choice choice = {
            .value = call_keep(asking->call,
                               g_strndup(*words, strlen(*words) - g_str_has_suffix(*words, "=")))};

        if (param_takes_records(asking->param) && !(choice.label = record_label(asking, *words)))
            continue;
        g_array_append_val(choices, choice);
    }
    if (takes_opponents(asking->param))
        g_array_sort_with_data(choices, likeliest_opponent_first, asking->form->screen);
    return choices;
}

const Choice *inputs_suggestions(Screen *screen, const char *method, const char *name)
{
    const Command *command = screen_command(screen, method);
    g_autoptr(GPtrArray) params = order_params(screen, command);
    Form unwritten = {.screen = screen};
    bool whole;

    for (guint i = 0; i < params->len; i++) {
        Asking asking = {&unwritten, screen->call, command, .param = params->pdata[i]};

        if (g_str_equal(asking.param->name, name))
            return form_keep_choices(screen->call, offered(&asking, &whole));
    }
    return NULL;
}

/* ---- Controls ---- */

static size_t typed_count(const Form *form, const char *name)
{
    const json_t *values = json_object_get(form->typed, name);
    size_t count = json_array_size(values);

    while (count > 0 && json_string_length(json_array_get(values, count - 1)) == 0)
        count--;
    return count;
}

static void open_rows(Form *form, Input input)
{
    markup(form->screen->out, "<fieldset class=\"repeated\"><legend class=\"label\">%s</legend>\n",
           input.label);
}

static void close_rows(Form *form, Input input)
{
    if (input.hint)
        markup(form->screen->out, "<p class=\"hint\">%s</p>\n", input.hint);
    markup(form->screen->out, "</fieldset>\n");
}

static void write_list(const Asking *asking, Input input)
{
    Form *form = asking->form;
    size_t rows = MAX(typed_count(form, input.name), json_array_size(asking->given)) + SPARE_ROWS;

    open_rows(form, input);
    for (size_t row = 0; row < rows; row++) {
        markup(form->screen->out, "<div class=\"row\">");
        form_input(form,
                   (Input){input.name, call_format(asking->call, "%s %zu", input.label, row + 1),
                           .value = given_at(asking, row), .choices = input.choices,
                           .placeholder = row             ? "Another"
                                          : input.choices ? "Type, or choose"
                                                          : " ",
                           .nth = row, .required = g_strcmp0(given_at(asking, row), "") == 0,
                           .unlabelled = true});
        markup(form->screen->out, "</div>\n");
    }
    close_rows(form, input);
}

/* The others whom a rule set's command acts on may count in order, as the first foe is the one who
 * is struck. Chips would always send them in the order in which they are listed. */
static bool counts_in_order(const Asking *asking)
{
    unsigned flags = CAMPAIGN_MANY | CAMPAIGN_ANYONE;

    return asking->command->rule_set && (asking->command->spec->flags & CAMPAIGN_WRITES) &&
           param_takes_records(asking->param) && (asking->param->flags & flags) == flags;
}

/* A row for each of `count` choices, which are none of them marked as chosen. */
static void write_in_order(const Asking *asking, Input input, size_t count)
{
    open_rows(asking->form, input);
    for (size_t row = 0; row < MAX(count, json_array_size(asking->given)); row++) {
        markup(asking->form->screen->out, "<div class=\"row\">");
        form_input(asking->form,
                   (Input){input.name, call_format(asking->call, "%s %zu", input.label, row + 1),
                           INPUT_SELECT, .value = given_at(asking, row), .choices = input.choices,
                           .placeholder = row ? "Another" : input.placeholder, .nth = row,
                           .required = input.required && row == 0, .unlabelled = true});
        markup(asking->form->screen->out, "</div>\n");
    }
    close_rows(asking->form, input);
}

static void write_pairs(const Asking *asking, Input input)
{
    Form *form = asking->form;
    const char *keys = call_format(asking->call, "%s:key", input.name);
    const char *values = call_format(asking->call, "%s:value", input.name);
    size_t rows = MAX(typed_count(form, keys), json_object_size(asking->given)) + SPARE_ROWS;
    void *pair = json_object_iter((json_t *)asking->given);

    open_rows(form, input);
    for (size_t row = 0; row < rows; row++) {
        const char *typed =
            json_string_value(json_array_get(json_object_get(form->typed, keys), row));

        markup(form->screen->out, "<div class=\"row\">");
        form_input(form, (Input){keys, call_format(asking->call, "Name %zu", row + 1),
                                 .value = json_object_iter_key(pair), .placeholder = "Name",
                                 .choices = input.choices, .key = typed, .nth = row,
                                 .required = g_strcmp0(json_object_iter_key(pair), "") == 0,
                                 .unlabelled = true});
        form_input(form, (Input){values, call_format(asking->call, "Value %zu", row + 1),
                                 .value = scalar_text(asking->call, json_object_iter_value(pair)),
                                 .placeholder = "Value", .nth = row,
                                 .required = order_has_blank(json_object_iter_value(pair)),
                                 .unlabelled = true});
        markup(form->screen->out, "</div>\n");
        pair = json_object_iter_next((json_t *)asking->given, pair);
    }
    close_rows(form, input);
}

static const char *placeholder_of(const Asking *asking)
{
    switch (asking->param->type) {
    case CAMPAIGN_DATE:
    case TYPE_WHEN:
        return call_format(asking->call, "e.g. %s", day_text(asking->call, asking->call->now));
    case CAMPAIGN_DURATION:
        return "e.g. 3 days";
    default:
        return NULL;
    }
}

/* A number has the whole keyboard, since a phone's keypad has no minus, and a description does not
 * say whether one is wanted. */
static InputType typed_as(const CampaignParam *param)
{
    static const char *const prose[] = {"text", "outcome", "lore", NULL};

    switch (param->type) {
    case CAMPAIGN_FLAG:
        return INPUT_FLAG;
    case TYPE_FILE:
        return INPUT_FILE;
    case CAMPAIGN_TEXT:
        return g_strv_contains(prose, param->name) ? INPUT_PROSE : INPUT_TEXT;
    default:
        return INPUT_TEXT;
    }
}

/* The most choices to show in place of a field for typing. Several records are chosen by chips,
 * which take much room, and their names are easily typed. */
static guint most_to_choose_from(const CampaignParam *param)
{
    if (!param_takes_records(param) || !(param->flags & (CAMPAIGN_MANY | PARAM_EACH)))
        return MOST_OPTIONS;
    return param->flags & CAMPAIGN_REQUIRED ? MOST_CHIPS : MOST_OPTIONAL_CHIPS;
}

static Input input_for(const Asking *asking)
{
    const CampaignParam *param = asking->param;
    Input input = {param->name,
                   wording_label(asking->call, param),
                   typed_as(param),
                   .value = given_at(asking, 0),
                   .hint = wording_help(asking->call, param->help),
                   .placeholder = placeholder_of(asking),
                   .required =
                       param->type != CAMPAIGN_FLAG &&
                       ((param->flags & CAMPAIGN_REQUIRED) || order_has_blank(asking->given))};

    if (input.hint && g_ascii_strcasecmp(input.hint, input.label) == 0)
        input.hint = NULL;
    return input;
}

static void write_param(Form *form, const Command *command, const CampaignParam *param,
                        const json_t *given)
{
    Asking asking = {form, form->screen->call, command, param, given};
    Input input = input_for(&asking);
    bool several = param->flags & (CAMPAIGN_MANY | PARAM_EACH);
    bool whole = true;
    GArray *choices = input.type == INPUT_TEXT ? offered(&asking, &whole)
                                               : g_array_new(true, false, sizeof(Choice));
    bool closed = whole && choices->len > 0 && choices->len <= most_to_choose_from(param) &&
                  takes_only_offered(&asking);

    for (size_t i = 0; closed && given_at(&asking, i) && *given_at(&asking, i); i++)
        choose(choices, given_at(&asking, i));
    if (closed && choices->len == 1 && input.required && !takes_opponents(param))
        g_array_index(choices, Choice, 0).chosen = true;
    /* Of a single choice there is no order. */
    guint in_order = closed && choices->len > 1 && counts_in_order(&asking) ? choices->len : 0;

    for (guint i = 0; i < in_order; i++)
        g_array_index(choices, Choice, i).chosen = false;
    input.choices = form_keep_choices(asking.call, choices);
    if (closed) {
        input.type = several ? INPUT_MANY : INPUT_SELECT;
        input.placeholder = input.required ? "Choose…" : NULL;
    }
    /* Words such as "3 gp 5 sp" are several on a command line, but mean the same as one. */
    bool is_phrase = (param->flags & CAMPAIGN_POSITIONAL) && !param_takes_records(param) &&
                     !input.choices && !command->rule_set && !json_array_get(given, 1);

    if (param->type == CAMPAIGN_PAIRS)
        write_pairs(&asking, input);
    else if (in_order)
        write_in_order(&asking, input, in_order);
    else if (several && !closed && !is_phrase && input.type == INPUT_TEXT)
        write_list(&asking, input);
    else
        form_input(form, input);
}

void inputs_ask_private(Form *form, bool checked, const char *hint)
{
    Call *call = form->screen->call;
    const char *player = value_text(call, call->viewer.player, KEY_NAME);

    form_input(form, (Input){"only", "Only for me and the game master", INPUT_FLAG, .hint = hint,
                             .choices = CHOICES({player, .chosen = checked})});
}

void inputs_write(Form *form, const Command *command, const CampaignParam *param,
                  const json_t *given)
{
    if (form->screen->call->viewer.is_player && param_shared(param) &&
        g_str_equal(param->name, "only"))
        inputs_ask_private(form, given != NULL, WHAT_IS_HIDDEN);
    else
        write_param(form, command, param, given);
}

void inputs_ask_dice(Form *form)
{
    form_input(form, (Input){"_dice", "Dice rolled at the table", .placeholder = "e.g. 6 5 4",
                             .hint = "Leave it empty to have them rolled for you"});
}

void inputs_open_fold(Form *form, const char *summary)
{
    markup(form->screen->out, "<details class=\"fold\" id=\"%s-more\"%s><summary>%s</summary>\n",
           form->spec.id, form->typed ? " open" : "", summary);
}

void inputs_write_added(Form *form, const char *method)
{
    const Command *command = screen_command(form->screen, method);
    g_autoptr(GPtrArray) params = order_params(form->screen, command);
    bool any = false;

    for (guint i = 0; i < params->len; i++) {
        if (param_shared(params->pdata[i]) || !command_param_is_added(command, params->pdata[i]))
            continue;
        if (!any)
            inputs_open_fold(form, "More options");
        any = true;
        inputs_write(form, command, params->pdata[i], NULL);
    }
    if (any)
        markup(form->screen->out, "</details>\n");
}

void inputs_ask_session(Form *form)
{
    Call *call = form->screen->call;
    const Id *open = records_open(call, KIND_SESSION);
    Choice *choices = call_keep(call, g_new0(Choice, ids_count(open) + 1));

    for (size_t i = 0; open[i]; i++)
        choices[i] = (Choice){value_display(call, open[i], KEY_NUMBER),
                              .label = session_title(call, open[i])};
    if (ids_count(open) > 1)
        form_input(form, (Input){"_session", "Game session", INPUT_SELECT, .choices = choices});
}
