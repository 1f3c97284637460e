/* `total`: what a number has gained and lost. */
#include "common/limits.h"
#include "common/text.h"
#include "common/words.h"
#include "daemon/dispatch/arguments.h"
#include "daemon/engine/display.h"
#include "daemon/engine/input.h"
#include "daemon/engine/names.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/engine/view.h"
#include "daemon/kinds/character.h"
#include "daemon/kinds/group.h"
#include "daemon/kinds/purse.h"
#include "daemon/kinds/questions/fact.h"
#include "daemon/kinds/questions/selection.h"
#include "daemon/kinds/questions/tally.h"
#include "daemon/kinds/session.h"
#include "daemon/present/list.h"

enum { REASON_CHARS = 60 };

typedef struct {
    Call *call;
    const char *key; /* as it was typed, in lower case */
    Grouping by;
    Tally *tally;
    GHashTable *added; /* the holders, so that none counts twice */
    const char *label; /* of the key */
} Total;

/* ---- What to add up ---- */

static Grouping chosen_grouping(Call *call)
{
    const char *word = arg_text(call, "by");
    g_autoptr(GPtrArray) words = g_ptr_array_new();

    for (Grouping by = 0; word && by < BY_NOTHING; by++) {
        if (g_ascii_strcasecmp(word, grouping_words[by]) == 0 ||
            g_ascii_strcasecmp(word, call_format(call, "%ss", grouping_words[by])) == 0)
            return by;
        g_ptr_array_add(words, (void *)grouping_words[by]);
    }
    if (word)
        call_fail(call, ERROR_VALUE, "--by: there is no grouping '%s'; give %s", word,
                  (char *)call_keep(call, text_list(words, "or")));
    return BY_NOTHING;
}

static EventFilter chosen_events(Call *call)
{
    EventFilter filter = arg_event_filter(call);

    filter.words = arg_text(call, "matching");
    if (filter.dated && filter.from >= filter.until)
        call_fail(call, ERROR_VALUE, "--from is later than --to; swap them");
    if (filter.words && words_exceed(filter.words, LIMIT_SEARCH_WORDS))
        call_fail(call, ERROR_LIMIT, "--matching is limited to %d words; give the rarest few",
                  LIMIT_SEARCH_WORDS);
    else if (filter.words && !words_exceed(filter.words, 0))
        call_fail(call, ERROR_VALUE, "--matching needs a word, as in --matching inn");
    return filter;
}

static bool is_coins(const Total *total)
{
    return g_str_equal(total->key, KEY_COINS);
}

static bool kind_has_key(const Total *total, const char *kind)
{
    Call *call = total->call;

    return is_coins(total) ||
           key_stored(call, declarations_find(call_rulebook(call)->records, kind), total->key);
}

static void refuse_type(const Total *total)
{
    call_fail(total->call, ERROR_VALUE, "%s is not a number; `campaign why` traces any value",
              total->key);
}

static void add_holder(Total *total, Id holder)
{
    Call *call = total->call;

    if (call_failed(call) || !g_hash_table_add(total->added, g_memdup2(&holder, sizeof holder)))
        return;
    const char *key = is_coins(total) ? KEY_COINS : key_find(call, holder, total->key);

    if (!key)
        return;
    if (!is_coins(total) && value_field(call, holder, key)->type != FIELD_NUMBER &&
        !value_is_untyped(call, holder, key))
        refuse_type(total);
    total->label = total->label ? total->label : key_label(call, holder, key);
    tally_add(total->tally, holder, key);
}

/* A group stands for its members where it has no such number of its own. */
static void add_named(Total *total)
{
    Call *call = total->call;

    EACH_ID (holder, arg_ids(call, "characters")) {
        if (record_is(call, holder, KIND_GROUP) && !kind_has_key(total, KIND_GROUP) &&
            *record_links(call, holder, KEY_MEMBER)) {
            EACH_ID (member, record_links(call, holder, KEY_MEMBER))
                add_holder(total, member);
        } else {
            add_holder(total, holder);
        }
    }
}

/* The dead and the retired count too, since what they gained and spent was the party's. */
static void add_everyone(Total *total)
{
    static const char *const kinds[] = {KIND_CHARACTER, KIND_GROUP};
    Call *call = total->call;

    if (!kind_has_key(total, KIND_CHARACTER) && !kind_has_key(total, KIND_GROUP) &&
        fact_check(call, NULL, KIND_CHARACTER, records_open(call, KIND_CHARACTER), total->key))
        refuse_type(total);
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++)
        if (kind_has_key(total, kinds[i]))
            EACH_ID (holder, selection_records(call, &(Selection){.kind = kinds[i]}))
                if (!value_number(call, holder, KEY_NPC))
                    add_holder(total, holder);
}

/* ---- The answer ---- */

/* A group as programs and spreadsheets get it. */
static Value group_value(const Total *total, Value group)
{
    Call *call = total->call;

    if (total->by == BY_CHARACTER)
        return value_of_text(record_name(call, group.number));
    if (total->by == BY_YEAR)
        return value_of_number(calendar_date(call_calendar(call), group.number).year);
    if (total->by != BY_MONTH)
        return group;
    const char *day = numeric_day(call, group.number);

    return value_of_text(call_format(call, "%.*s", (int)(strrchr(day, '-') - day), day));
}

static const char *group_text(const Total *total, Value group)
{
    Call *call = total->call;
    const Calendar *calendar = call_calendar(call);
    Id session;
    Date date;

    switch (total->by) {
    case BY_CHARACTER:
        return record_name(call, group.number);
    case BY_SESSION:
        session = session_numbered(call, group.number);
        return session ? session_title(call, session) : "Between sessions";
    case BY_MONTH:
    case BY_YEAR:
        date = calendar_date(calendar, group.number);
        return call_format(call, "%s%s%" G_GINT64_FORMAT,
                           total->by == BY_MONTH ? calendar_month_name(calendar, date.month) : "",
                           total->by == BY_MONTH ? " " : "", date.year);
    default:
        return group.text ? call_keep(call, text_excerpt(group.text, REASON_CHARS))
                          : "No reason given";
    }
}

/* A person reads a worth in coins. */
static Value amount_shown(const Total *total, int64_t amount)
{
    Call *call = total->call;
    const char *coin = tally_largest_coin(total->tally);

    if (!coin)
        return value_of_number(amount);
    if (amount == 0)
        return value_of_text("0");
    g_autoptr(json_t) coins = amount_of_worth(call, ABS(amount), coin);

    return value_of_text(
        call_format(call, "%s%s", amount < 0 ? "-" : "", amount_text(call, coins)));
}

static const char *unit_of(const Total *total)
{
    return is_coins(total) ? coin_unit(total->call, tally_largest_coin(total->tally)) : NULL;
}

static void add_row(const Total *total, List *list, const TallyRow *row, bool overall)
{
    int64_t net = row->gained - row->lost;
    const Cell *cells = CELLS(
        {.value = overall ? value_of_text("all") : group_value(total, row->group)},
        NUMBER_CELL(row->gained), NUMBER_CELL(row->lost), NUMBER_CELL(net),
        TEXT_CELL(overall ? "In all" : group_text(total, row->group)),
        {.value = amount_shown(total, row->gained)}, {.value = amount_shown(total, row->lost)},
        {.value = amount_shown(total, net)}, TEXT_CELL(unit_of(total)));

    if (overall)
        list_add_line(list, cells);
    else
        list_add(list, total->by == BY_CHARACTER ? row->group.number : 0, cells);
}

static void list_rows(const Total *total)
{
    Call *call = total->call;
    const GPtrArray *rows = tally_rows(total->tally);
    TallyRow overall = tally_overall(total->tally);
    const Column *columns = COLUMNS(
        {"group", "Group", .view = FOR_CSV}, {"gained", "Gained", COLUMN_NUMBER, .view = FOR_CSV},
        {"lost", "Lost", COLUMN_NUMBER, .view = FOR_CSV},
        {"net", "Net", COLUMN_NUMBER, .view = FOR_CSV},
        {NULL, total->label ? total->label : call_keep(call, text_label(total->key)),
         .view = FOR_TEXT},
        {NULL, "Gained", .view = FOR_TEXT}, {NULL, "Lost", .view = FOR_TEXT},
        {NULL, "Net", .view = FOR_TEXT}, {NULL, is_coins(total) ? "Unit" : NULL, .view = FOR_CSV});
    List list = list_begin(call, (ListForm){.field = "rows", .columns = columns});

    for (guint i = 0; i < rows->len; i++) {
        guint mark = call_mark(call);

        add_row(total, &list, rows->pdata[i], false);
        call_release(call, mark);
    }
    /* In a spreadsheet, a row of sums would be counted a second time. */
    if (view_is_csv(call) ? total->by == BY_NOTHING : rows->len != 1)
        add_row(total, &list, &overall, true);
    list_end(&list);
}

static void show_total(Call *call)
{
    Total total = {.call = call,
                   .key = call_keep(call, text_key(arg_text(call, "key"))),
                   .by = chosen_grouping(call)};
    g_autoptr(Tally) tally = tally_new(call, chosen_events(call), total.by);
    g_autoptr(GHashTable) added = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    json_t *result = call->output->result;

    total.tally = tally;
    total.added = added;
    if (g_str_has_prefix(total.key, KEY_COINS "."))
        fact_check(call, NULL, KIND_CHARACTER, records_open(call, KIND_CHARACTER), total.key);
    if (arg_given(call, "characters"))
        add_named(&total);
    else
        add_everyone(&total);
    if (call_failed(call))
        return;
    TallyRow overall = tally_overall(tally);

    json_put_text(result, "key", total.key);
    json_put_text(result, "unit", unit_of(&total));
    json_put_number(result, "gained", overall.gained);
    json_put_number(result, "lost", overall.lost);
    json_put_number(result, "net", overall.gained - overall.lost);
    list_rows(&total);
}

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND(
        "total", show_total, PLAYERS_READ | COMMAND_YIELDS | COMMAND_READS_LONG,
        PARAMS(ARGUMENT("key", CAMPAIGN_NAME, "which number, such as xp; coins is all the money"),
               CAMPAIGN_PARAM("characters", CAMPAIGN_HOLDER,
                              CAMPAIGN_POSITIONAL | CAMPAIGN_MANY | PARAM_SHEET,
                              "whose; by default all characters and groups, without the NPCs"),
               OPTION("by", CAMPAIGN_NAME,
                      "a row for each character, session, month, year, reason or kind"),
               FROM_AND_TO,
               OPTION("matching", CAMPAIGN_TEXT,
                      "only events whose sentence or reason has these words"),
               CURSOR),
        "Add up the XP, coins or any other number that was gained and lost",
        "total coins --by reason --session 1"),
    CAMPAIGN_END,
};

COMMAND_FAMILY(total_commands, "Questions", commands);
