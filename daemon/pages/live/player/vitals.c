/* The cards of a sheet that change in the middle of play. The rulebook says which values those are.
 */
#include "common/text.h"
#include "daemon/engine/audience.h"
#include "daemon/engine/display.h"
#include "daemon/kinds/character.h"
#include "daemon/kinds/counter.h"
#include "daemon/kinds/world/condition.h"
#include "daemon/pages/live/player/screens.h"
#include "daemon/present/character_sheet.h"

enum { LEAST_TALLY_CEILING = 1000 };

/* ---- Health ---- */

static void write_health_taps(const Sheet *sheet, const char *label)
{
    static const struct {
        const char *label, *method, *amount, *style, *verb;
    } taps[] = {{"−5", "damage", "5", "danger", "Lose"},
                {"−1", "damage", "1", "danger", "Lose"},
                {"+1", "heal", "1", "good", "Regain"},
                {"+5", "heal", "5", "good", "Regain"}};
    Form form = sheet_form(sheet, (FormSpec){"hp", .style = "taps"}, "character");

    for (size_t i = 0; i < G_N_ELEMENTS(taps); i++)
        form_button(&form,
                    (Button){taps[i].label, taps[i].method,
                             screen_address(sheet->screen, NULL, "amount", taps[i].amount, NULL),
                             taps[i].style,
                             .spoken = call_format(sheet->call, "%s %s %s", taps[i].verb,
                                                   taps[i].amount, label)});
    form_end(&form);
    form = sheet_form(sheet, (FormSpec){"hp-amount", .style = "taps"}, "character");
    form_input(&form, (Input){"amount", "How much", INPUT_NUMBER, .placeholder = "Amount",
                              .required = true, .unlabelled = true});
    form_button(&form, (Button){"Damage", "damage", .style = "danger"});
    form_button(&form, (Button){"Heal", "heal", .style = "good"});
    form_end(&form);
}

static void write_health(const Sheet *sheet, const char *key)
{
    Call *call = sheet->call;
    const Field *field = value_field(call, sheet->holder, key);
    const char *label = key_label(call, sheet->holder, key);
    int64_t left = value_number(call, sheet->holder, key);
    int64_t most = field->of ? value_number(call, sheet->holder, field->of) : 0;

    markup(sheet->out, "<section class=\"card health\">\n<h2>%s <b>%s", label,
           text_number(left).text);
    if (field->of)
        markup(sheet->out, "<small>/%s</small>", text_number(most).text);
    markup(sheet->out, "</b></h2>\n");
    sheet_write_gauge(sheet, left, most, true);
    if (sheet_may(sheet, "damage") || sheet_may(sheet, "heal"))
        write_health_taps(sheet, label);
    markup(sheet->out, "</section>\n");
}

/* ---- Pools and counters ---- */

/* Something that is spent and regained by ones. */
typedef struct {
    const char *id;
    const char *label;
    const char *note; /* or NULL */
    int64_t left;
    int64_t most;
    const char *param; /* the field that names it to its commands, and that name */
    const char *name;
    Button less; /* their methods and what they set */
    Button more;
} Stock;

static void write_step(Form *form, const Stock *stock, Button button, bool more)
{
    button.label = more ? "+" : "−";
    button.spoken =
        call_format(form->screen->call, "%s: one %s", stock->label, more ? "more" : "less");
    form_button(form, button);
}

static void write_stock(const Sheet *sheet, const Stock *stock)
{
    markup(sheet->out, "<li class=\"stock\"><div><span>%s</span>\n", stock->label);
    sheet_write_gauge(sheet, stock->left, stock->most, true);
    if (stock->note)
        markup(sheet->out, "<small>%s</small>", stock->note);
    markup(sheet->out, "</div>\n<b>%s", text_number(stock->left).text);
    if (stock->most)
        markup(sheet->out, "<small>/%s</small>", text_number(stock->most).text);
    markup(sheet->out, "</b>\n");
    if (sheet_may(sheet, stock->less.method) || sheet_may(sheet, stock->more.method)) {
        Form form = sheet_form(sheet, (FormSpec){stock->id, .style = "taps"}, "character");

        form_hidden(&form, stock->param, stock->name);
        write_step(&form, stock, stock->less, false);
        write_step(&form, stock, stock->more, true);
        form_end(&form);
    }
    markup(sheet->out, "</li>\n");
}

/* Whether a declared value can be shown for the holder as one of its own, apart from health. */
static bool is_shown(const Sheet *sheet, const Field *field)
{
    return !field_is_family(field) && !field->hidden && !field->internal &&
           field_visible(sheet->call, field) && !npc_lacks(sheet->call, sheet->holder, field) &&
           value_visible(sheet->call, sheet->holder, field->key) &&
           g_strcmp0(field->key, call_rulebook(sheet->call)->health_key) != 0;
}

/* A pool has a maximum on the sheet. A tally, such as stress, is a number of the summary that has
 * no ceiling to speak of, and is neither XP nor a level; it is listed with the pools where it can
 * be tapped. */
static bool is_pool(const Sheet *sheet, const Field *field)
{
    if (!is_shown(sheet, field) || field->derived || field->type != FIELD_NUMBER)
        return false;
    if (field->of)
        return value_number(sheet->call, sheet->holder, field->of) > 0;
    return field->summary && field->max >= LEAST_TALLY_CEILING && sheet_may(sheet, "adjust") &&
           !g_str_equal(field->key, KEY_LEVEL) &&
           g_strcmp0(field->key, call_rulebook(sheet->call)->xp_key) != 0;
}

static void write_pool(const Sheet *sheet, const Field *field)
{
    Call *call = sheet->call;
    Stock pool = {.id = call_format(call, "pool-%s", field->key),
                  .label = key_label(call, sheet->holder, field->key),
                  .left = value_number(call, sheet->holder, field->key),
                  .most = field->of ? value_number(call, sheet->holder, field->of) : 0,
                  .param = "key",
                  .name = field->key,
                  .less = {.method = "adjust", .set = "delta=-1"},
                  .more = {.method = "adjust", .set = "delta=1"}};

    write_stock(sheet, &pool);
}

static const char *refill_note(const Sheet *sheet, const char *name)
{
    Call *call = sheet->call;
    const char *reset = value_text(call, sheet->holder, family_key(call, KEY_COUNTER_RESET, name));
    const char *regain =
        value_text(call, sheet->holder, family_key(call, KEY_COUNTER_REGAIN, name));

    if (!reset)
        return NULL;
    return call_format(call, "%s each %s%s", regain ? regain : "Refills",
                       g_strdelimit(call_keep(call, g_strdup(reset)), "_", ' '),
                       declarations_find(call_rulebook(call)->rests, reset) ? " rest" : "");
}

static void write_counter(const Sheet *sheet, const char *name)
{
    Call *call = sheet->call;
    const char *key = family_key(call, KEY_COUNTER, name);
    Stock counter = {.id = call_format(call, "counter-%s", name),
                     .label = key_label(call, sheet->holder, key),
                     .note = refill_note(sheet, name),
                     .left = value_number(call, sheet->holder, key),
                     .most =
                         value_number(call, sheet->holder, family_key(call, KEY_COUNTER_MAX, name)),
                     .param = "counter",
                     .name = name,
                     .less = {.method = "counter.spend", .set = "amount=1"},
                     .more = {.method = "counter.gain", .set = "amount=1"}};

    write_stock(sheet, &counter);
}

static void write_stocks(const Sheet *sheet)
{
    const char *const *counters = family_members(sheet->call, sheet->holder, KEY_COUNTER_MAX);
    const GPtrArray *fields = call_rulebook(sheet->call)->character->fields;
    g_autoptr(GPtrArray) pools = g_ptr_array_new();

    for (guint i = 0; i < fields->len; i++)
        if (is_pool(sheet, fields->pdata[i]))
            g_ptr_array_add(pools, fields->pdata[i]);
    if (pools->len == 0 && !*counters)
        return;
    markup(sheet->out, "<section class=\"card\">\n<h2>Counters</h2>\n<ul class=\"rows\">\n");
    for (guint i = 0; i < pools->len; i++)
        write_pool(sheet, pools->pdata[i]);
    for (; *counters; counters++)
        write_counter(sheet, *counters);
    markup(sheet->out, "</ul>\n</section>\n");
}

/* ---- The rest ---- */

/* What the rulebook puts in a summary, but for what has a gauge. */
static bool is_summary_figure(const Sheet *sheet, const Field *field)
{
    return field->summary && !is_pool(sheet, field) &&
           sheet_shows(sheet->call, sheet->holder, field->key) &&
           (!field_holds_text(field) || value_text(sheet->call, sheet->holder, field->key));
}

void vitals_write_figures(const Sheet *sheet, bool (*wanted)(const Sheet *, const Field *))
{
    Call *call = sheet->call;
    const GPtrArray *fields = call_rulebook(call)->character->fields;
    bool any = false;

    for (guint i = 0; i < fields->len; i++) {
        const Field *field = fields->pdata[i];

        if (!wanted(sheet, field) || !is_shown(sheet, field))
            continue;
        markup(sheet->out, any ? "<div>" : "<dl class=\"figures\">\n<div>");
        markup(sheet->out, "<dt>%s</dt><dd>%s</dd></div>\n",
               marked_if_secret(call, field->record, key_label(call, sheet->holder, field->key)),
               value_display(call, sheet->holder, field->key));
        any = true;
    }
    if (any)
        markup(sheet->out, "</dl>\n");
}

static void write_condition(const Sheet *sheet, const Condition *had)
{
    Call *call = sheet->call;
    const char *ending = condition_ending(call, had->record);

    markup(sheet->out, "<li class=\"stock\"><div><span>%s",
           (char *)call_keep(call, text_label(had->label)));
    page_mark_secret(sheet->screen->page, had->record);
    markup(sheet->out, "</span> <small>%s</small></div>\n", ending ? ending : "");
    if (sheet_may(sheet, "condition.remove")) {
        FormSpec spec = {
            call_format(call, "condition-%s-%" G_GINT64_FORMAT, had->name, had->record),
            "condition.remove", .style = "taps"};
        Form form = sheet_form(sheet, spec, "character");

        form_hidden(&form, "condition", had->name);
        form_button(&form, (Button){"End", .spoken = call_format(call, "End %s", had->label)});
        form_end(&form);
    }
    markup(sheet->out, "</li>\n");
}

static void write_conditions(const Sheet *sheet)
{
    const Condition *had = conditions_of(sheet->call, sheet->holder);

    if (!had->name && !sheet_may(sheet, "condition.add"))
        return;
    markup(sheet->out,
           "<section class=\"card%s\">\n<h2 class=\"%s\">Conditions</h2>\n<ul class=\"rows\">\n",
           had->name ? "" : " slim", had->name ? "shown" : "sr");
    for (; had->name; had++)
        write_condition(sheet, had);
    markup(sheet->out, "</ul>\n");
    if (sheet_may(sheet, "condition.add")) {
        FormSpec spec = {"condition", "condition.add", .fold = "Add a condition"};
        Form form = sheet_form(sheet, spec, "character");

        form_input(&form, (Input){"condition", "Condition", .required = true});
        form_input(&form, (Input){"value", "How bad", INPUT_NUMBER, .placeholder = "1"});
        form_input(&form, (Input){"lasts", "How long", .placeholder = "Until it is ended",
                                  .choices = CHOICES({.value = "1 hour"}, {.value = "1 day"},
                                                     {.value = "1 week"})});
        form_button(&form, (Button){"Add", .style = "primary"});
        form_end(&form);
    }
    markup(sheet->out, "</section>\n");
}

void vitals_write_dice(const Sheet *sheet)
{
    static const char *const dice[] = {"d4", "d6", "2d6", "d8", "d10", "d12", "d20", "d100"};

    if (!sheet_may(sheet, "roll"))
        return;

    markup(sheet->out, "<section class=\"card\">\n<h2>Dice</h2>\n");

    Form form = sheet_form(sheet, (FormSpec){"dice", "roll", .style = "taps dice"}, "for");

    for (size_t i = 0; i < G_N_ELEMENTS(dice); i++)
        form_button(&form, (Button){dice[i], .set = screen_address(sheet->screen, NULL,
                                                                   "expression", dice[i], NULL)});
    form_end(&form);
    form = sheet_form(sheet, (FormSpec){"roll", "roll", .style = "taps"}, "for");
    form_input(&form, (Input){"expression", "Dice to roll", .placeholder = "3d6 + 2",
                              .required = true, .unlabelled = true});
    form_button(&form, (Button){"Roll", .style = "primary"});
    form_end(&form);
    markup(sheet->out, "</section>\n");
}

void vitals_write(const Sheet *sheet)
{
    const char *health = call_rulebook(sheet->call)->health_key;

    vitals_write_figures(sheet, is_summary_figure);
    if (health && sheet_shows(sheet->call, sheet->holder, health))
        write_health(sheet, health);
    write_stocks(sheet);

    write_conditions(sheet);
}
