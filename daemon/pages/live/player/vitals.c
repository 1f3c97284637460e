/* The cards of a sheet that change in the middle of play. The rulebook says which values those are.
 */
#include "common/text.h"
#include "daemon/engine/display.h"
#include "daemon/kinds/counter.h"
#include "daemon/kinds/world/condition.h"
#include "daemon/pages/live/player/screens.h"
#include "daemon/present/character_sheet.h"
#include "daemon/present/svg_chart.h"

/* A gauge that holds more than this is a bar, and not a row of dots. */
enum { MOST_PIPS = 10 };

static void write_gauge(GString *out, int64_t left, int64_t most)
{
    if (most <= 0)
        return;
    if (most > MOST_PIPS) {
        markup(out,
               "<svg class=\"gauge%s\" width=\"100%%\" height=\"8\" aria-hidden=\"true\">"
               "<rect width=\"100%%\" height=\"8\" rx=\"4\"/>"
               "<rect class=\"left\" width=\"%s%%\" height=\"8\" rx=\"4\"/></svg>\n",
               left <= most / 4 ? " low" : "",
               svg_number(svg_percent(CLAMP(left, 0, most), 0, most)).text);
        return;
    }
    markup(out, "<span class=\"pips\" aria-hidden=\"true\">");
    for (int64_t pip = 0; pip < most; pip++)
        markup(out, pip < left ? "<i class=\"left\"></i>" : "<i></i>");
    markup(out, "</span>\n");
}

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
    write_gauge(sheet->out, left, most);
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
    markup(sheet->out, "<li class=\"stock\"><div><span>%s</span> <b>%s<small>/%s</small></b>\n",
           stock->label, text_number(stock->left).text, text_number(stock->most).text);
    write_gauge(sheet->out, stock->left, stock->most);
    if (stock->note)
        markup(sheet->out, "<small>%s</small>", stock->note);
    markup(sheet->out, "</div>\n");
    if (sheet_may(sheet, stock->less.method) || sheet_may(sheet, stock->more.method)) {
        Form form = sheet_form(sheet, (FormSpec){stock->id, .style = "taps"}, "character");

        form_hidden(&form, stock->param, stock->name);
        write_step(&form, stock, stock->less, false);
        write_step(&form, stock, stock->more, true);
        form_end(&form);
    }
    markup(sheet->out, "</li>\n");
}

static bool is_pool(const Sheet *sheet, const char *key)
{
    const Field *field = value_field(sheet->call, sheet->holder, key);

    return field->of && !field->derived && !field->hidden &&
           g_strcmp0(key, call_rulebook(sheet->call)->health_key) != 0 &&
           value_visible(sheet->call, sheet->holder, key) &&
           value_number(sheet->call, sheet->holder, field->of) > 0;
}

static void write_pool(const Sheet *sheet, const char *key)
{
    Call *call = sheet->call;
    Stock pool = {.id = call_format(call, "pool-%s", key),
                  .label = key_label(call, sheet->holder, key),
                  .left = value_number(call, sheet->holder, key),
                  .most =
                      value_number(call, sheet->holder, value_field(call, sheet->holder, key)->of),
                  .param = "key",
                  .name = key,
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
    g_autoptr(GPtrArray) pools = g_ptr_array_new();

    for (const char *const *key = record_shown_keys(sheet->call, sheet->holder); *key; key++)
        if (is_pool(sheet, *key))
            g_ptr_array_add(pools, (void *)*key);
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
static void write_figures(const Sheet *sheet)
{
    Call *call = sheet->call;
    bool any = false;

    for (const char *const *key = record_shown_keys(call, sheet->holder); *key; key++) {
        const Field *field = value_field(call, sheet->holder, *key);

        if (!field->summary || field_is_family(field) || is_pool(sheet, *key) ||
            g_strcmp0(*key, call_rulebook(call)->health_key) == 0 ||
            !sheet_shows(call, sheet->holder, *key))
            continue;
        markup(sheet->out, any ? "<div>" : "<dl class=\"figures\">\n<div>");
        markup(sheet->out, "<dt>%s</dt><dd>%s</dd></div>\n", key_label(call, sheet->holder, *key),
               value_display(call, sheet->holder, *key));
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
    markup(sheet->out, "<section class=\"card\">\n<h2>Conditions</h2>\n<ul class=\"rows\">\n");
    for (; had->name; had++)
        write_condition(sheet, had);
    markup(sheet->out, "</ul>\n");
    if (sheet_may(sheet, "condition.add")) {
        FormSpec spec = {"condition", "condition.add", .fold = "Add a condition"};
        Form form = sheet_form(sheet, spec, "character");

        form_input(&form, (Input){"condition", "Condition", .required = true});
        form_input(&form, (Input){"lasts", "How long", .placeholder = "Until it is ended",
                                  .choices = CHOICES({.value = "1 hour"}, {.value = "1 day"},
                                                     {.value = "1 week"})});
        form_button(&form, (Button){"Add", .style = "primary"});
        form_end(&form);
    }
    markup(sheet->out, "</section>\n");
}

static void write_dice(const Sheet *sheet)
{
    static const char *const dice[] = {"d4", "d6", "2d6", "d8", "d10", "d12", "d20", "d100"};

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

    write_figures(sheet);
    if (health && sheet_shows(sheet->call, sheet->holder, health))
        write_health(sheet, health);
    write_stocks(sheet);
    if (sheet_may(sheet, "roll"))
        write_dice(sheet);
    write_conditions(sheet);
}
