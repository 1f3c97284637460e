/*
 * What the game master does to several characters at once. Each deed is a form of its own, with its
 * own choice of characters, so that Enter in the field for XP can never deal damage.
 */
#include "daemon/engine/display.h"
#include "daemon/kinds/purse.h"
#include "daemon/pages/live/generated/inputs.h"
#include "daemon/pages/live/generated/wording.h"
#include "daemon/pages/live/gm/screens.h"

typedef struct {
    Screen *screen;
    const Id *characters;
    const char *everyone;
} Cast;

/* Nobody is chosen to begin with: "Everyone" is one tap, and so is one character. */
static Form deed_begin(const Cast *cast, FormSpec spec, const char *param)
{
    Screen *screen = cast->screen;
    GArray *choices = g_array_new(true, false, sizeof(Choice));
    Form form = form_begin(screen, spec);

    if (cast->everyone && cast->characters[1])
        g_array_append_vals(choices, &(Choice){cast->everyone, .label = "Everyone"}, 1);
    g_array_append_vals(choices, form_choices(screen, cast->characters, !cast->characters[1]),
                        (guint)ids_count(cast->characters));
    form_input(&form, (Input){param, "Who", INPUT_MANY, .unlabelled = true,
                              .choices = form_keep_choices(screen->call, choices)});
    return form;
}

static void ask_reason(Form *form, const char *label)
{
    form_input(form, (Input){"_reason", .label = label});
}

static void write_health(const Cast *cast)
{
    Form form = deed_begin(
        cast, (FormSpec){"health", "damage", .fold = "Damage and healing", .unfolded = true},
        "character");

    form_input(&form,
               (Input){"amount", "How much", .placeholder = "A number, or dice", .required = true});
    inputs_write_added(&form, "damage");
    form_buttons(&form, BUTTONS({"Damage", .style = "danger"}, {"Heal", "heal", .style = "good"}));
    form_end(&form);
}

static void write_award(const Cast *cast)
{
    Call *call = cast->screen->call;
    const char *xp = key_label(call, 0, call_rulebook(call)->xp_key);
    Form form =
        deed_begin(cast, (FormSpec){"award", "xp.award", .fold = call_format(call, "Award %s", xp)},
                   "characters");

    form_input(&form, (Input){"amount", xp, INPUT_NUMBER, .required = true});
    ask_reason(&form, "For what");
    inputs_write_added(&form, "xp.award");
    form_buttons(&form,
                 BUTTONS({"Award to each", .style = "primary"}, {"Share out", .set = "split=yes"}));
    form_end(&form);
}

static void write_coins(const Cast *cast)
{
    Call *call = cast->screen->call;
    g_autoptr(GPtrArray) coins = rulebook_rows(call_rulebook(call), RULE_COIN);
    const char *example =
        call_format(call, "e.g. 12 %s", coins->len ? (char *)coins->pdata[0] : "gold");
    Form form = deed_begin(cast, (FormSpec){"coins", "coins.add", .fold = "Coins"}, "character");

    form_input(&form, (Input){"amount", "How much", .placeholder = example, .required = true});
    ask_reason(&form, "For what");
    form_buttons(&form, BUTTONS({"Give to each", .style = "primary"},
                                {"Take from each", .method = "coins.spend"}));
    form_end(&form);
}

/* The kinds of rest as Choices. A sole kind is chosen already, except `as_endings` of a condition,
 * where choosing none is usual. */
static const Choice *rests(Call *call, bool as_endings)
{
    const GPtrArray *kinds = call_rulebook(call)->rests;
    Choice *choices = call_keep(call, g_new0(Choice, kinds->len + 1));

    for (guint i = 0; i < kinds->len; i++) {
        const Declaration *rest = kinds->pdata[i];

        choices[i] = (Choice){rest->name, wording_name(call, rest->name),
                              .chosen = !as_endings && kinds->len == 1};
    }
    return choices;
}

static void write_condition(const Cast *cast)
{
    Screen *screen = cast->screen;
    const Choice *endings = rests(screen->call, true);
    Form form = deed_begin(cast, (FormSpec){"condition", "condition.add", .fold = "Conditions"},
                           "character");

    form_input(&form,
               (Input){"condition", "Condition", .placeholder = "e.g. poisoned", .required = true,
                       .choices = inputs_suggestions(screen, "condition.add", "condition")});
    markup(screen->out, "<div class=\"pair\">\n");
    form_input(&form, (Input){"value", "How bad", INPUT_NUMBER, .placeholder = "1"});
    form_input(&form, (Input){"lasts", "Lasts", .placeholder = "e.g. 3 days"});
    markup(screen->out, "</div>\n");
    if (endings->value)
        form_input(&form,
                   (Input){"until", "Or ends with this rest", INPUT_SELECT, .choices = endings});
    form_input(&form, (Input){"_secret", "Secret from the players", .type = INPUT_FLAG});
    form_buttons(&form, BUTTONS({"Give", .style = "primary"},
                                {"End", "condition.remove", .set = "_secret="}));
    form_end(&form);
}

static void write_rest(const Cast *cast)
{
    Form form = deed_begin(cast, (FormSpec){"rest", "rest", .fold = "Rest"}, "characters");

    form_input(&form, (Input){"kind", "Kind of rest", INPUT_ONE, .required = true,
                              .choices = rests(cast->screen->call, false)});
    inputs_write_added(&form, "rest");
    form_input(&form, (Input){"no_advance", "Leave the clock where it is", .type = INPUT_FLAG});
    form_button(&form, (Button){"Rest", .style = "primary"});
    form_end(&form);
}

void deeds_write(Screen *screen, const Id *characters, const char *everyone)
{
    const Rulebook *book = call_rulebook(screen->call);
    Cast cast = {screen, characters, everyone};

    if (!*characters)
        return;
    if (book->health_key)
        write_health(&cast);
    write_condition(&cast);
    if (book->xp_key)
        write_award(&cast);
    write_coins(&cast);
    if (book->rests->len > 0)
        write_rest(&cast);
}
