/* The cards of a sheet for its purse and its items. */
#include "common/text.h"
#include "daemon/kinds/character.h"
#include "daemon/kinds/group.h"
#include "daemon/kinds/item.h"
#include "daemon/kinds/payment.h"
#include "daemon/kinds/purse.h"
#include "daemon/kinds/world/debt.h"
#include "daemon/pages/live/player/screens.h"
#include "daemon/present/character_sheet.h"

/* Only the first MOST_WITH_FORMS items get buttons. With more than MOST_RECEIVERS to give to, the
 * name is typed and not chosen. */
enum { MOST_WITH_FORMS = 100, MOST_RECEIVERS = 24 };

/* Whom the holder is likely to give something to: the party, and the holder's groups. */
static const Id *receivers(const Sheet *sheet)
{
    const Id *groups = sheet_memberships(sheet->call, sheet->holder, KIND_GROUP);
    GArray *found = g_array_new(true, false, sizeof(Id));

    EACH_ID (character, characters_party(sheet->call))
        if (character != sheet->holder)
            g_array_append_val(found, character);
    g_array_append_vals(found, groups, (guint)ids_count(groups));
    return call_keep_ids(sheet->call, found);
}

static Input receiver_input(const Sheet *sheet)
{
    const Id *likely = receivers(sheet);
    Input input = {"to", "To whom", .required = true};

    if (*likely && ids_count(likely) <= MOST_RECEIVERS) {
        input.type = INPUT_SELECT;
        input.placeholder = "Choose…";
        input.choices = form_choices(sheet->screen, likely, false);
    }
    return input;
}

/* ---- The purse ---- */

/* The coin that makes up most of a purse, or NULL if it is empty. */
static const char *usual_coin(Call *call, json_t *coins)
{
    const char *usual = NULL;
    double most = 0;
    const char *coin;
    json_t *count;

    json_object_foreach (coins, coin, count) {
        Value worth = rulebook_rule(call_rulebook(call), family_key(call, RULE_COIN, coin));
        double held = json_number_value(count) * (double)MAX(worth.number, 1);

        usual = held > most ? coin : usual;
        most = MAX(most, held);
    }
    return usual;
}

/* The number and the coin are two words of the one parameter. Where the rules list no coins any
 * will do, and both are typed. */
static void write_amount(Form *form, json_t *coins)
{
    Call *call = form->screen->call;
    g_autoptr(GPtrArray) known = rulebook_rows(call_rulebook(call), RULE_COIN);
    Choice *choices = call_keep(call, g_new0(Choice, known->len + 1));
    const char *usual = usual_coin(call, coins);
    bool unlabelled = !form->spec.fold;

    if (known->len == 0) {
        form_input(form, (Input){"amount", "How much", .required = true, .unlabelled = unlabelled,
                                 .placeholder = call_format(call, "Amount, such as 5 %s",
                                                            usual ? usual : "gold")});
        return;
    }
    for (guint i = 0; i < known->len; i++)
        choices[i].value = known->pdata[i];
    form_input(form, (Input){"amount", "How many", INPUT_NUMBER, .placeholder = "Amount",
                             .required = true, .unlabelled = unlabelled});
    form_input(form,
               (Input){"amount", "Coin", INPUT_SELECT, usual, .placeholder = "Coin…",
                       .choices = choices, .nth = 1, .required = true, .unlabelled = unlabelled});
}

static void write_pile(const Sheet *sheet, const char *coin, int64_t count)
{
    Call *call = sheet->call;
    const char *one = call_format(call, "1 %s", coin);
    const char *set = screen_address(sheet->screen, NULL, "amount", one, NULL);

    markup(sheet->out, "<li class=\"stock pile\"><div><b>%s</b> <span>%s</span></div>\n",
           text_number(count).text, coin);
    if (sheet_may(sheet, "coins.spend") || sheet_may(sheet, "coins.add")) {
        FormSpec spec = {call_format(call, "coin-%s", coin), .style = "taps"};
        Form form = sheet_form(sheet, spec, "character");

        form_button(
            &form, (Button){"−", "coins.spend", set, .spoken = call_format(call, "Spend %s", one)});
        form_button(&form,
                    (Button){"+", "coins.add", set, .spoken = call_format(call, "Gain %s", one)});
        form_end(&form);
    }
    markup(sheet->out, "</li>\n");
}

static void write_coin_forms(const Sheet *sheet, json_t *coins)
{
    if (sheet_may(sheet, "coins.spend") || sheet_may(sheet, "coins.add")) {
        Form form = sheet_form(sheet, (FormSpec){"coins", .style = "taps paying"}, "character");

        write_amount(&form, coins);
        form_input(&form,
                   (Input){"_reason", "What for", .placeholder = "What for", .unlabelled = true});
        form_button(&form, (Button){"Spend", "coins.spend", .style = "danger"});
        form_button(&form, (Button){"Gain", "coins.add", .style = "good"});
        form_end(&form);
    }
    if (json_object_size(coins) > 0 && sheet_may(sheet, "coins.give")) {
        FormSpec spec = {"give-coins", "coins.give", .fold = "Give coins"};
        Form form = sheet_form(sheet, spec, "from");

        markup(sheet->out, "<div class=\"pair\">\n");
        write_amount(&form, coins);
        markup(sheet->out, "</div>\n");
        form_input(&form, receiver_input(sheet));
        form_button(&form, (Button){"Give", .style = "primary"});
        form_end(&form);
    }
}

static void write_obligation(const Sheet *sheet, Id record)
{
    markup(sheet->out, "<p class=\"dim\">%s", record_describe(sheet->call, record));
    page_mark_secret(sheet->screen->page, record);
    markup(sheet->out, "</p>\n");
}

static void write_purse(const Sheet *sheet)
{
    Call *call = sheet->call;
    g_autoptr(json_t) coins = amount_of(call, sheet->holder, KEY_COINS);
    const Id *payments = records_of(call, KIND_PAYMENT, sheet->holder);
    const Id *debts = debts_of(call, sheet->holder);
    const char *coin;
    json_t *count;

    if (json_object_size(coins) == 0 && !*payments && !*debts && !sheet_may(sheet, "coins.add"))
        return;
    markup(sheet->out, "<section class=\"card\">\n<h2>Purse</h2>\n"
                       "<ul class=\"rows\" data-empty=\"No coins\">");
    json_object_foreach (coins, coin, count)
        write_pile(sheet, coin, json_integer_value(count));
    markup(sheet->out, "</ul>\n");
    EACH_ID (payment, payments)
        write_obligation(sheet, payment);
    EACH_ID (debt, debts)
        write_obligation(sheet, debt);
    write_coin_forms(sheet, coins);
    markup(sheet->out, "</section>\n");
}

/* ---- Items ---- */

static void write_item_taps(const Sheet *sheet, Id item)
{
    Call *call = sheet->call;
    const char *name = record_name(call, item);
    FormSpec spec = {form_id(sheet->screen, "item", item), .style = "taps"};
    Form form = sheet_form(sheet, spec, "character");

    form_hidden(&form, "item", name);
    form_button(&form, (Button){"−", "item.remove", "count=1",
                                .spoken = call_format(call, "%s: one less", name)});
    form_button(&form, (Button){"+", "item.add", "count=1",
                                .spoken = call_format(call, "%s: one more", name)});
    form_end(&form);
}

static void write_item(const Sheet *sheet, Id item, bool with_form)
{
    Call *call = sheet->call;
    int64_t count = value_number(call, item, KEY_COUNT);

    markup(sheet->out, "<li class=\"stock\"><div><span>%s", record_name(call, item));
    page_mark_secret(sheet->screen->page, item);
    markup(sheet->out, "</span>");
    if (count != 1)
        markup(sheet->out, " <b>×%s</b>", text_number(count).text);
    markup(sheet->out, "<small>%s</small></div>\n", item_details(call, item));
    /* One stray tap must not lose a treasure with all that is written about it. And a tap would
     * change the open stack of that name, not a secret one. */
    if (with_form && (count > 1 || !*item_details(call, item)) &&
        !record_is_marked_secret(call, item) &&
        (sheet_may(sheet, "item.remove") || sheet_may(sheet, "item.add")))
        write_item_taps(sheet, item);
    markup(sheet->out, "</li>\n");
}

static void write_item_choice(Form *form, const Id *items)
{
    markup(form->screen->out, "<div class=\"pair\">\n");
    form_input(form,
               (Input){"item", "Item", INPUT_SELECT, .placeholder = "Choose…",
                       .choices = form_choices(form->screen, items, false), .required = true});
    form_input(form, (Input){"count", "How many", INPUT_NUMBER, .placeholder = "All"});
    markup(form->screen->out, "</div>\n");
}

static void write_item_forms(const Sheet *sheet, const Id *items)
{
    if (sheet_may(sheet, "item.add")) {
        FormSpec spec = {"add-item", "item.add", .fold = "Add an item"};
        Form form = sheet_form(sheet, spec, "character");

        markup(sheet->out, "<div class=\"pair\">\n");
        form_input(&form, (Input){"item", "Item", .required = true});
        form_input(&form, (Input){"count", "How many", INPUT_NUMBER, .placeholder = "1"});
        markup(sheet->out, "</div>\n");
        form_input(&form, (Input){"values." KEY_NOTE, .label = "Note"});
        form_button(&form, (Button){"Add", .style = "primary"});
        form_end(&form);
    }
    if (*items && sheet_may(sheet, "item.give")) {
        FormSpec spec = {"give-item", "item.give", .fold = "Give an item"};
        Form form = sheet_form(sheet, spec, "from");

        write_item_choice(&form, items);
        form_input(&form, receiver_input(sheet));
        form_button(&form, (Button){"Give", .style = "primary"});
        form_end(&form);
    }
    if (*items && sheet_may(sheet, "item.remove")) {
        FormSpec spec = {"drop-item", "item.remove", .fold = "Part with an item"};
        Form form = sheet_form(sheet, spec, "character");

        write_item_choice(&form, items);
        form_button(&form, (Button){"Remove", .style = "danger"});
        form_end(&form);
    }
}

static void write_items(const Sheet *sheet)
{
    const Id *items = records_of(sheet->call, KIND_ITEM, sheet->holder);

    if (!*items && !sheet_may(sheet, "item.add"))
        return;
    markup(sheet->out, "<section class=\"card\">\n<h2>Items</h2>\n"
                       "<ul class=\"rows\" data-empty=\"Nothing carried\">");
    for (size_t i = 0; items[i]; i++)
        write_item(sheet, items[i], i < MOST_WITH_FORMS);
    markup(sheet->out, "</ul>\n");
    write_item_forms(sheet, items);
    markup(sheet->out, "</section>\n");
}

void belongings_write(const Sheet *sheet)
{
    write_purse(sheet);
    write_items(sheet);
}
