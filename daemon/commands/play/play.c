/* What happens at the table in any game: awards, levels, damage and dice. */
#include "common/text.h"
#include "daemon/dispatch/arguments.h"
#include "daemon/engine/dice.h"
#include "daemon/engine/frame.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/journal/undo.h"
#include "daemon/engine/view.h"
#include "daemon/kinds/character.h"

/* What the award is for, beyond its reason: an arc, or the entry that it corrects. */
static const char *occasion(Call *call)
{
    int64_t id = arg_number(call, "corrects");
    g_autoptr(Entry) corrected = store_entry(call_store(call), id);
    const char *arc = arg_given(call, "arc") ? record_name(call, arg_number(call, "arc")) : NULL;

    if (!arg_given(call, "corrects"))
        return arc;
    if (!corrected)
        call_fail(call, ERROR_NOT_FOUND, "there is no entry %s to correct; see `campaign log`",
                  text_number(id).text);
    else if (corrected->undone_by)
        call_fail(call, ERROR_REFUSED, "entry %s has been undone, so there is nothing to correct",
                  text_number(id).text);
    value_add(call, WORLD, corrections_key(call, id), 1);
    return call_format(call, "%s%sa correction of entry %" G_GINT64_FORMAT, arc ? arc : "",
                       arc ? ", as " : "", id);
}

static int64_t share_of(Call *call, int64_t amount, int64_t heads)
{
    if (amount / heads == 0)
        call_fail(call, ERROR_VALUE, "%s cannot be split among %s; award it whole",
                  text_number(amount).text, text_number(heads).text);
    json_put_number(call->output->result, "share", amount / heads);
    json_put_number(call->output->result, "remainder", amount % heads);
    return amount / heads;
}

static void award(Call *call)
{
    const Id *characters = arg_ids(call, "characters");
    int64_t amount = arg_number(call, "amount");
    const char *why = occasion(call);

    if (amount == 0)
        call_fail(call, ERROR_VALUE, "an award of 0 is none; give an amount");
    if (arg_number(call, "split"))
        amount = share_of(call, amount, (int64_t)ids_count(characters));
    EACH_ID (character, characters) {
        record_mention(call, character);
        record_mention(call, arg_number(call, "arc"));
        character_award(call, character, amount, why);
        journal_settle(call);
    }
    if (json_get_number(call->output->result, "remainder"))
        view_line(call, "A remainder of %s is left over",
                  text_number(json_get_number(call->output->result, "remainder")).text);
}

static void level_up(Call *call)
{
    if (!HAS_HOOK(call, level_up))
        call_fail(call, ERROR_REFUSED, "%s has no levels; `campaign --help` lists its own commands",
                  call_rulebook(call)->name);
    EACH_ID (character, arg_ids(call, "character")) {
        RUN_HOOK(call, MAY_WRITE, level_up, character);
        journal_settle(call);
    }
}

/* Dice are rolled once for all, in an event that is as secret as any of them. A low roll is no
 * mistake, so one below 1 is not refused, and gives 0. */
static int64_t health_amount(Call *call, const char *purpose)
{
    if (!arg_roll(call, "amount", purpose))
        return arg_at_least(call, "amount", 1, 1);
    int64_t amount = MAX(arg_number(call, "amount"), 0);

    EACH_ID (character, arg_ids(call, "character"))
        record_mention(call, character);
    tell(call, "roll", "%s comes to %s %s", arg_text(call, "amount"),
         amount > 0 ? text_number(amount).text : "no", purpose);
    json_put_number(call->output->result, "rolled", amount);
    return amount;
}

static void change_health(Call *call, void (*change)(Call *, Id, int64_t), const char *purpose)
{
    int64_t amount = health_amount(call, purpose);

    if (amount == 0)
        return;
    EACH_ID (character, arg_ids(call, "character")) {
        change(call, character, amount);
        journal_settle(call);
    }
}

static void damage(Call *call)
{
    change_health(call, character_damage, "damage");
}

static void heal(Call *call)
{
    change_health(call, character_heal, "healing");
}

static void roll(Call *call)
{
    g_autofree char *expression = g_strjoinv(" ", (char **)arg_texts(call, "expression"));
    g_autoptr(GString) working = g_string_new(NULL);
    int64_t total = dice_evaluate(call, expression, arg_number(call, "for"), "", working);

    json_put_number(call->output->result, "total", total);
    json_put_text(call->output->result, "working", working->str);
    view_line(call, "%s = %s", working->str, text_number(total).text);
}

#define EACH_CHARACTER                                                                             \
    CAMPAIGN_PARAM("character", CAMPAIGN_CHARACTER, CAMPAIGN_ARGUMENT | PARAM_EACH,                \
                   "a character, or each of @party, @present or @GROUP")

#define HEALTH_PARAMS                                                                              \
    PARAMS(ARGUMENTS("character", CAMPAIGN_CHARACTER, "who"),                                      \
           ARGUMENT("amount", TYPE_DICE, "a number, or dice rolled once for all"))

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND(
        "xp award", award, GRANTABLE | COMMAND_DATABLE,
        PARAMS(ARGUMENT("amount", CAMPAIGN_NUMBER, "for each; below 0 to take some back"),
               ARGUMENTS("characters", CAMPAIGN_CHARACTER, "who"),
               OPTION("split", CAMPAIGN_FLAG, "share the amount out instead"),
               OPTION("arc", CAMPAIGN_ARC, "the arc that earned it"),
               OPTION("corrects", CAMPAIGN_NUMBER, "the entry that this puts right")),
        "Award experience", "xp award 250 @party -m \"Held the ford\""),
    CAMPAIGN_COMMAND("level up", level_up, GRANTABLE, PARAMS(EACH_CHARACTER),
                     "Take a level that has been earned", "level up Ingrid"),
    CAMPAIGN_COMMAND("damage", damage, GRANTABLE, HEALTH_PARAMS,
                     "Take damage off a character's health", "damage Cormac 9"),
    CAMPAIGN_COMMAND("heal", heal, GRANTABLE, HEALTH_PARAMS, "Restore health, up to its maximum",
                     "heal Cormac 4"),
    CAMPAIGN_COMMAND("roll", roll, SCOPE_ANY | PLAYERS_READ,
                     PARAMS(ARGUMENTS("expression", CAMPAIGN_TEXT, "dice and arithmetic"),
                            OPTION("for", CAMPAIGN_CHARACTER, "whose values it may name")),
                     "Roll dice, showing each", "roll 4d6kh3+2"),
    CAMPAIGN_END,
};

COMMAND_FAMILY(play_commands, "At the table", commands);
