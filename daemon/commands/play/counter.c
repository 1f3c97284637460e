/* The commands that make, spend and remove counters. */
#include "daemon/kinds/counter.h"
#include "common/text.h"
#include "daemon/dispatch/arguments.h"
#include "daemon/engine/display.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/names.h"
#include "daemon/kinds/character.h"

static const char *key_in(Call *call, const char *family)
{
    return family_key(call, family, arg_text(call, "counter"));
}

static const char *label(Call *call)
{
    return key_label(call, 0, key_in(call, KEY_COUNTER));
}

static const char *state(Call *call, Id character)
{
    return call_format(call, "%s/%s", value_display(call, character, key_in(call, KEY_COUNTER)),
                       value_display(call, character, key_in(call, KEY_COUNTER_MAX)));
}

static bool need_counter(Call *call, Id character)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();

    if (value_has(call, character, key_in(call, KEY_COUNTER_MAX)))
        return true;
    for (const char *const *name = family_members(call, character, KEY_COUNTER_MAX); *name; name++)
        g_ptr_array_add(names, (void *)*name);
    return call_fail(
        call, ERROR_NOT_FOUND, "%s has no counter '%s'; %s %s", record_name(call, character),
        arg_text(call, "counter"), names->len ? "they have" : "make it with",
        names->len ? (char *)call_keep(call, text_list(names, "and")) : "`campaign counter add`");
}

static bool names_a_rest(Call *call, const char *start)
{
    const GPtrArray *rests = call_rulebook(call)->rests;

    for (guint i = 0; i < rests->len; i++)
        if (g_str_has_prefix(((const Declaration *)rests->pdata[i])->name, start))
            return true;
    return false;
}

static const char *reset_occasion(Call *call)
{
    const char *reset = arg_text(call, "reset");

    if (!reset || g_str_equal(reset, OCCASION_SESSION) ||
        (g_str_equal(reset, OCCASION_DAWN) && !names_a_rest(call, reset)))
        return reset;
    const Declaration *rest = declaration_choose(call, call_rulebook(call)->rests, "rest", reset);

    return rest ? rest->name : NULL;
}

/* ", refilled by each short rest", or ", and regains 1d6 with each dawn" */
static const char *refill_clause(Call *call, const char *reset, const char *regain)
{
    if (!reset)
        return "";
    if (g_str_equal(reset, OCCASION_SESSION))
        reset = "game session";
    else if (declarations_find(call_rulebook(call)->rests, reset))
        reset = call_format(call, "%s rest", reset);
    return regain ? call_format(call, ", and regains %s with each %s", regain, reset)
                  : call_format(call, ", refilled by each %s", reset);
}

static void add(Call *call)
{
    const char *reset = reset_occasion(call);
    const char *regain = arg_text(call, "regain");
    int64_t most = arg_at_least(call, "max", 1, 1);

    if (regain && !arg_given(call, "reset"))
        call_fail(call, ERROR_VALUE, "--regain needs an occasion; give one, as in --reset dawn");
    if (strchr(arg_text(call, "counter"), '.'))
        call_fail(call, ERROR_VALUE, "a counter's name has no dots; use _ instead");
    EACH_ID (character, arg_ids(call, "character")) {
        if (value_has(call, character, key_in(call, KEY_COUNTER_MAX)))
            call_fail(call, ERROR_CONFLICT,
                      "%s has that counter already; change it with `campaign set %s %s=N`",
                      record_name(call, character), name_word(call, character),
                      key_in(call, KEY_COUNTER_MAX));
        value_set(call, character, key_in(call, KEY_COUNTER_MAX), most);
        value_set(call, character, key_in(call, KEY_COUNTER), most);
        value_set_text(call, character, key_in(call, KEY_COUNTER_RESET), reset);
        value_set_text(call, character, key_in(call, KEY_COUNTER_REGAIN), regain);
        counters_validate(call, character);
        tell(call, "counter.add", "%s has %s %s%s", record_name(call, character), label(call),
             state(call, character), refill_clause(call, reset, regain));
    }
}

static void spend(Call *call)
{
    int64_t amount = arg_at_least(call, "amount", 1, 1);

    EACH_ID (character, arg_ids(call, "character")) {
        if (need_counter(call, character) &&
            value_number(call, character, key_in(call, KEY_COUNTER)) < amount)
            call_fail(call, ERROR_REFUSED,
                      "%s has only %s of %s left; it must be refilled, or given by `campaign "
                      "counter gain`",
                      record_name(call, character), state(call, character), label(call));
        value_add(call, character, key_in(call, KEY_COUNTER), -amount);
        tell(call, "counter.spend", "%s spends %s %s (now %s)", record_name(call, character),
             text_number(amount).text, label(call), state(call, character));
    }
}

static void gain(Call *call)
{
    int64_t amount = arg_at_least(call, "amount", 1, 1);

    EACH_ID (character, arg_ids(call, "character")) {
        int64_t gained = MIN(amount, value_number(call, character, key_in(call, KEY_COUNTER_MAX)) -
                                         value_number(call, character, key_in(call, KEY_COUNTER)));

        if (!need_counter(call, character) || gained <= 0)
            continue;
        value_add(call, character, key_in(call, KEY_COUNTER), gained);
        tell(call, "counter.gain", "%s regains %s %s (now %s)", record_name(call, character),
             text_number(gained).text, label(call), state(call, character));
    }
}

static void remove_counter(Call *call)
{
    EACH_ID (character, arg_ids(call, "character")) {
        need_counter(call, character);
        value_unset(call, character, key_in(call, KEY_COUNTER));
        value_unset(call, character, key_in(call, KEY_COUNTER_MAX));
        value_unset(call, character, key_in(call, KEY_COUNTER_RESET));
        value_unset(call, character, key_in(call, KEY_COUNTER_REGAIN));
        tell(call, "counter.remove", "%s no longer has %s", record_name(call, character),
             label(call));
    }
}

#define WHOSE_COUNTER                                                                              \
    CAMPAIGN_PARAM("character", CAMPAIGN_CHARACTER, CAMPAIGN_ARGUMENT | PARAM_EACH, "whose"),      \
        ARGUMENT("counter", CAMPAIGN_KEY, "the counter's name")
#define AMOUNT OPTIONAL("amount", CAMPAIGN_NUMBER, "how many; 1 by default")

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND(
        "counter add", add, GRANTABLE,
        PARAMS(WHOSE_COUNTER,
               CAMPAIGN_PARAM("max", CAMPAIGN_NUMBER, CAMPAIGN_REQUIRED, "how many it holds"),
               OPTION("reset", CAMPAIGN_KEY, "what refills it: a kind of rest, session or dawn"),
               OPTION("regain", CAMPAIGN_NAME,
                      "how much that gives back, as 1 or 1d6+1; all by default")),
        "Give a character a full counter", "counter add Cormac luck --max 3 --reset session"),
    CAMPAIGN_COMMAND("counter spend", spend, GRANTABLE, PARAMS(WHOSE_COUNTER, AMOUNT),
                     "Spend from a counter", "counter spend Cormac luck"),
    CAMPAIGN_COMMAND("counter gain", gain, GRANTABLE, PARAMS(WHOSE_COUNTER, AMOUNT),
                     "Give some of a counter back", "counter gain Cormac luck"),
    CAMPAIGN_COMMAND("counter remove", remove_counter, GRANTABLE, PARAMS(WHOSE_COUNTER),
                     "Take a counter off a sheet", "counter remove Cormac luck"),
    CAMPAIGN_END,
};

COMMAND_FAMILY(counter_commands, "At the table", commands);
