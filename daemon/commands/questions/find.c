/* `find`: the records of which a formula is true, with some of their facts side by side. */
#include "common/text.h"
#include "daemon/dispatch/arguments.h"
#include "daemon/dispatch/request.h"
#include "daemon/engine/display.h"
#include "daemon/engine/names.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/engine/view.h"
#include "daemon/kinds/arc.h"
#include "daemon/kinds/character.h"
#include "daemon/kinds/item.h"
#include "daemon/kinds/purse.h"
#include "daemon/kinds/questions/fact.h"
#include "daemon/kinds/questions/selection.h"
#include "daemon/kinds/session.h"
#include "daemon/kinds/world/lore.h"
#include "daemon/present/list.h"

enum { CELL_CHARS = 60 };

/* ---- What is asked ---- */

/* The command that lists what a word such as "tracks" means, or NULL. */
static const char *lister_of(Call *call, const char *word)
{
    const char *one =
        call_format(call, "%.*s", (int)strlen(word) - g_str_has_suffix(word, "s"), word);
    guint taken = 0;
    const Command *command =
        command_for_words(request_commands(call), (const char *[]){one, "list", NULL},
                          call->campaign->rule_set, &taken);

    for (const Kind *const *kind = kinds_registered(); *kind; kind++)
        if ((*kind)->lister && g_str_equal(without_core_prefix((*kind)->name), one))
            return (*kind)->lister;
    return command && taken == 2 ? command->spec->name : NULL;
}

/* A kind of lore that there is today, but was not yet then, has no rows and is no mistake. */
static bool choose_kind(Call *call, Call *then, Selection *selection)
{
    const char *word = arg_text(call, "kind");

    if (selection_choose_kind(then, selection, word) ||
        (then->viewer.as_of && selection_choose_kind(call, selection, word)))
        return true;
    g_autoptr(GPtrArray) words = selection_kind_words(call);
    const char *hint = call_keep(call, text_suggest(word, words));

    if (lister_of(call, word))
        return call_fail(call, ERROR_VALUE,
                         "there is no kind '%s' to find; `campaign %s` lists those", word,
                         lister_of(call, word));
    if (*hint)
        return call_fail(call, ERROR_VALUE, "there is no kind '%s' to find%s", word, hint);
    return call_fail(call, ERROR_VALUE,
                     "there is no kind '%s' to find; there are %s\n"
                     "to look for one thing by name, use `campaign search WORDS` or `campaign "
                     "where NAME`",
                     word, (char *)call_keep(call, text_list(words, "and")));
}

static bool has_key(GPtrArray *keys, const char *key)
{
    return g_ptr_array_find_with_equal_func(keys, key, g_str_equal, NULL);
}

/* Each row has its name and its id anyway. */
static void add_key(GPtrArray *keys, const char *key)
{
    if (*key && !g_str_equal(key, KEY_NAME) && !has_key(keys, key))
        g_ptr_array_add(keys, (void *)key);
}

static void add_listed_keys(Call *call, GPtrArray *keys, const char *list)
{
    g_auto(GStrv) typed = g_strsplit(list, ",", -1);

    for (char **key = typed; *key; key++)
        add_key(keys, call_keep(call, text_key(*key)));
}

static void add_summary_keys(Call *call, GPtrArray *keys)
{
    const Declaration *sheet = call_rulebook(call)->character;

    for (guint i = 0; i < sheet->fields->len; i++) {
        const Field *field = sheet->fields->pdata[i];

        if (field->summary && !field->sparse && !field_is_family(field))
            add_key(keys, key_shown(sheet, field->key));
    }
}

/* What tells records of a kind apart, besides their names. */
static const char *usual_keys(const Selection *selection)
{
    if (g_str_equal(selection->kind, KIND_ITEM))
        return "holder,count";
    if (g_str_equal(selection->kind, KIND_ARC))
        return "kind,status";
    if (g_str_equal(selection->kind, KIND_SESSION))
        return "number,started,characters";
    if (g_str_equal(selection->kind, KIND_LORE))
        return selection->lore_kind ? "place" : "kind,place";
    return g_str_equal(selection->kind, KIND_CHARACTER) ? "" : KEY_COINS;
}

/* Without --keys, a row shows what it was chosen and sorted by. */
static GPtrArray *chosen_keys(Call *call, const Selection *selection)
{
    GPtrArray *keys = g_ptr_array_new();

    for (const char *const *list = arg_texts(call, "keys"); *list; list++)
        add_listed_keys(call, keys, *list);
    if (arg_given(call, "keys"))
        return keys;
    add_listed_keys(call, keys, usual_keys(selection));
    for (guint i = 0; selection->where && i < question_keys(selection->where)->len; i++)
        add_key(keys, question_keys(selection->where)->pdata[i]);
    if (selection->sort)
        add_key(keys, selection->sort);
    if (keys->len == 0)
        add_summary_keys(call, keys);
    return keys;
}

static bool names_status(const Selection *selection, GPtrArray *keys)
{
    return has_key(keys, KEY_STATUS) || g_strcmp0(selection->sort, KEY_STATUS) == 0 ||
           (selection->where && has_key((GPtrArray *)question_keys(selection->where), KEY_STATUS));
}

static bool check_keys(Call *call, const Selection *selection, const GPtrArray *keys)
{
    const Id *all = selection_candidates(call, selection);

    if (selection->where && !question_check_kind(call, selection->where, selection->kind, all))
        return false;
    if (selection->sort && !fact_check(call, "--sort", selection->kind, all, selection->sort))
        return false;
    for (guint i = 0; i < keys->len; i++)
        if (!fact_check(call, "--keys", selection->kind, all, keys->pdata[i]))
            return false;
    return true;
}

/* ---- The answer ---- */

static GArray *columns_for(Call *call, Id sample, const GPtrArray *keys, bool with_unit)
{
    static const Column unit = {NULL, "Unit", .view = FOR_CSV};
    static const Column first[] = {{"", NULL, .type = COLUMN_JSON}, {.title = "Name"}};
    GArray *columns = g_array_new(true, false, sizeof(Column));

    g_array_append_vals(columns, first, G_N_ELEMENTS(first));
    for (guint i = 0; i < keys->len; i++) {
        const char *key = keys->pdata[i];
        Column column = {.title = view_is_csv(call) ? key : fact_label(call, sample, key)};

        g_array_append_val(columns, column);
    }
    if (with_unit)
        g_array_append_val(columns, unit);
    return columns;
}

/* A spreadsheet gets bare numbers, and whole texts. */
static Value csv_value(Call *call, Fact fact)
{
    if (fact.type == FACT_TIME && fact.value.type == VALUE_NUMBER)
        return value_of_text(numeric_time(call, fact.value.number));
    return fact.type == FACT_FLAG ? value_of_text(fact.value.number ? "yes" : "no") : fact.value;
}

/* A pool is shown as "7/12", unless its maximum has a column too. */
static Value shown_value(Call *call, Id record, Fact fact, GPtrArray *keys)
{
    const Field *field = fact.key ? value_field(call, record, fact.key) : NULL;

    if (view_is_csv(call) || fact.type == FACT_FLAG)
        return csv_value(call, fact);
    if (fact.type == FACT_COINS || fact.type == FACT_TIME ||
        (field && (field->type == FIELD_KEY || (field->of && !has_key(keys, field->of)))))
        return value_of_text(fact_text(call, record, fact));
    return fact.value.text
               ? value_of_text(call_keep(call, text_excerpt(fact.value.text, CELL_CHARS)))
               : fact.value;
}

/* A value must not take the place of what every row has. */
static const char *field_for(Call *call, const char *key)
{
    static const char *const taken[] = {"id", "secret", "only", NULL};

    return g_strv_contains(taken, key) ? call_format(call, "values.%s", key) : key;
}

static void add_row(List *list, Id record, GPtrArray *keys, const char *unit)
{
    Call *call = list->call;
    const char *name = fact_of(call, record, KEY_NAME).value.text;
    json_t *row = json_object();
    g_autofree Cell *cells = g_new(Cell, keys->len + 3);

    json_put_text(row, "name", name);
    cells[0] = (Cell)JSON_CELL(row);
    cells[1] = (Cell)TEXT_CELL(name);
    cells[keys->len + 2] = (Cell)TEXT_CELL(unit);
    for (guint i = 0; i < keys->len; i++) {
        Fact fact = fact_of(call, record, keys->pdata[i]);

        json_object_set_new(row, field_for(call, keys->pdata[i]), fact_to_json(call, fact));
        cells[i + 2] = (Cell){.value = shown_value(call, record, fact, keys)};
    }
    list_add(list, record, cells);
}

/* The coin that the rows' `coins` are counts of, or NULL. */
static const char *unit_of(Call *call, const Id *records)
{
    const char *unit = coin_unit(call, NULL);

    for (; !unit && *records; records++) {
        g_autoptr(json_t) purse = amount_of(call, *records, KEY_COINS);

        unit = coin_unit(call,
                         call_keep(call, g_strdup(json_object_iter_key(json_object_iter(purse)))));
    }
    return unit;
}

static void list_rows(Call *call, const Id *records, int64_t most, GPtrArray *keys)
{
    bool has_coins = has_key(keys, KEY_COINS);
    const char *unit = has_coins ? unit_of(call, records) : NULL;
    g_autoptr(GArray) columns = columns_for(call, *records, keys, has_coins);
    List list = list_begin(call, (ListForm){.field = "rows",
                                            .columns = (const Column *)columns->data,
                                            .if_empty = "None found"});

    for (int64_t i = 0; records[i] && i < most && !call_failed(call); i++) {
        guint mark = call_mark(call);

        add_row(&list, records[i], keys, unit);
        call_release(call, mark);
        records_forget(call);
    }
    list_end(&list);
    json_put_text(call->output->result, "unit", unit);
}

/* "items" are what holders have, even where some pages are of the kind "item". */
static void point_to_pages(Call *call)
{
    const char *word = arg_text(call, "kind");
    const char *kind =
        call->output->view && !view_is_csv(call) ? selection_lore_kind(call, word) : NULL;

    if (kind && !g_str_equal(kind, word))
        view_styled(call, "dim", 0, "For the pages of that kind: campaign find %s", kind);
}

static void find(Call *call)
{
    int64_t most = arg_at_least(call, "n", 1, INT64_MAX);
    const char *sort = arg_text(call, "sort");
    g_autoptr(Question) where =
        arg_given(call, "where") ? question_new(call, "--where", arg_text(call, "where")) : NULL;
    g_autoptr(Call) then = look_back(call, 0);
    Selection selection = {.where = where,
                           .sort = sort ? call_keep(call, text_key(sort)) : NULL,
                           .reverse = arg_number(call, "reverse")};

    if (call_failed(call) || call_failed(then) || !choose_kind(call, then, &selection))
        return;
    if (!sort && g_str_equal(selection.kind, KIND_SESSION))
        selection.sort = KEY_NUMBER;

    g_autoptr(GPtrArray) keys = chosen_keys(then, &selection);

    selection.only_active =
        g_str_equal(selection.kind, KIND_CHARACTER) && !names_status(&selection, keys);
    if (!check_keys(then, &selection, keys))
        return;

    const Id *found = selection_records(then, &selection);

    list_rows(then, found, most, keys);
    if (!*found && !selection.lore_kind)
        point_to_pages(call);
    if (where && call->output->view && !view_is_csv(call) && !call_failed(then))
        question_show_doubts(then, where, selection_candidates(then, &selection));
}

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND(
        "find", find, PLAYERS_READ | COMMAND_YIELDS,
        PARAMS(ARGUMENT("kind", CAMPAIGN_KEY,
                        "characters, items, arcs, sessions, groups, lore, or a kind of page such "
                        "as places"),
               OPTION("where", CAMPAIGN_TEXT,
                      "only those that meet this test, such as 'hp * 2 < hp_max'"),
               OPTIONS("keys", CAMPAIGN_TEXT, "the values to show, with commas between"),
               OPTION("sort", CAMPAIGN_NAME,
                      "the value to sort by, lowest first; the name by default"),
               OPTION("reverse", CAMPAIGN_FLAG, "put the highest first"),
               OPTION("n", CAMPAIGN_NUMBER, "only the first so many"),
               OPTION("at", TYPE_WHEN, "as of entry:N, session:N or a date"), CURSOR),
        "List characters, items or pages, chosen and sorted by their values",
        "find characters --where 'not npc and place != \"Barrow\"' --sort last_seen"),
    CAMPAIGN_END,
};

COMMAND_FAMILY(find_commands, "Questions", commands);
