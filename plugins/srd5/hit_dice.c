/*
 * Hit dice. `hit_dice` counts the unspent dice of all sizes, and `hit_dice_spent.dN` says which the
 * others are.
 */
#include "srd5.h"

#include <inttypes.h>

/* A character's hit dice, by their number of sides. */
typedef struct {
    int64_t owned[MAX_HIT_DIE + 1];
    int64_t spent[MAX_HIT_DIE + 1];
    int64_t total_spent;
} HitDice;

static const char *spent_key(CampaignCall *call, int sides)
{
    return host->format(call, "hit_dice_spent.d%d", sides);
}

static HitDice hit_dice_of(CampaignCall *call, CampaignId who)
{
    HitDice dice = {0};

    CAMPAIGN_EACH_TEXT (class, host->family(call, who, "classes"))
        dice.owned[hit_die(call, who, *class)] += class_level(call, who, *class);
    for (int sides = 1; sides <= MAX_HIT_DIE; sides++) {
        if (dice.owned[sides] == 0)
            continue;
        dice.spent[sides] =
            campaign_min(host->get(call, who, spent_key(call, sides)), dice.owned[sides]);
        dice.total_spent += dice.spent[sides];
    }
    return dice;
}

/* The size of the die to spend next; 0 if none is left. */
static int next_die(CampaignCall *call, const HitDice *dice)
{
    bool largest = host->rule_is(call, "rest.short.spend_first", "largest");

    for (int i = 1; i <= MAX_HIT_DIE; i++) {
        int sides = largest ? MAX_HIT_DIE + 1 - i : i;
        if (dice->spent[sides] < dice->owned[sides])
            return sides;
    }
    return 0;
}

/* Dice come back largest first. */
void fit_spent_hit_dice(CampaignCall *call, CampaignId who)
{
    HitDice dice = hit_dice_of(call, who);
    int64_t missing = host->get(call, who, "level") - host->get(call, who, "hit_dice");

    for (; dice.total_spent < missing && next_die(call, &dice) > 0; dice.total_spent++)
        dice.spent[next_die(call, &dice)]++;
    for (int sides = MAX_HIT_DIE; sides > 0; sides--) {
        const char *key = spent_key(call, sides);
        int64_t regained =
            campaign_min(campaign_max(dice.total_spent - missing, 0), dice.spent[sides]);
        int64_t change = dice.spent[sides] - regained - host->get(call, who, key);

        dice.total_spent -= regained;
        if (change != 0)
            host->add(call, who, key, change);
    }
}

void hit_dice_create(CampaignCall *call, CampaignId who)
{
    if (!host->has(call, who, "hit_dice"))
        host->set(call, who, "hit_dice",
                  host->get(call, who, "level") - hit_dice_of(call, who).total_spent);
    fit_spent_hit_dice(call, who);
}

void hit_dice_derive(CampaignCall *call, CampaignId who)
{
    HitDice dice = hit_dice_of(call, who);
    const char *text = "";

    for (int sides = MAX_HIT_DIE; sides > 0; sides--) {
        int64_t left = dice.owned[sides] - dice.spent[sides];
        if (left > 0)
            text =
                host->joined(call, text, " + ", host->format(call, "%" PRId64 "d%d", left, sides));
    }
    host->set_text(call, who, "hit_dice_left", text);
}

/* ---- What --hit-dice asks for ---- */

/* Whether a name is the character's, or its first words. */
static bool is_called(CampaignCall *call, CampaignId who, const char *name)
{
    return campaign_starts_with(host->key(call, "%s_", host->get_text(call, who, "name")),
                                host->key(call, "%s_", name));
}

static CampaignId resting_character(CampaignCall *call, const char *name)
{
    CampaignId exact = host->find(call, "character", 0, name);
    CampaignId found = 0;
    int matches = 0;

    CAMPAIGN_EACH_ID (each, host->arg_ids(call, "characters")) {
        if (*each == exact)
            return exact;
        if (is_called(call, *each, name)) {
            found = *each;
            matches++;
        }
    }
    if (matches != 1)
        host->refuse(call, "--hit-dice names '%s', which fits %s of those who rest", name,
                     matches ? "several" : "none");
    return found;
}

/* What the list says of one character. */
typedef struct {
    CampaignId who;
    int place;    /* among those who rest */
    int unnamed;  /* how many counts had no name */
    bool by_name; /* some count had one */
    bool named;   /* theirs had */
    int64_t count;
} Asked;

/* `item` is "2" or "Ann=2". */
static void read_count(CampaignCall *call, Asked *asked, const char *item)
{
    const char *equals = strrchr(item, '=');
    int64_t count = 0;

    if (!host->to_number(call, equals ? equals + 1 : item, &count)) {
        host->refuse(call, "--hit-dice takes counts, as in 2, or 2,0,1, or Ann=2,Bo=1; not '%s'",
                     item);
    } else if (equals) {
        asked->by_name = true;
        if (resting_character(call, host->format(call, "%.*s", (int)(equals - item), item)) !=
            asked->who)
            return;
        if (asked->named)
            host->refuse(call, "--hit-dice names %s twice", host->name(call, asked->who));
        asked->named = true;
        asked->count = count;
    } else {
        if (!asked->named && (asked->unnamed == 0 || asked->unnamed == asked->place))
            asked->count = count;
        asked->unnamed++;
    }
}

int64_t hit_dice_asked(CampaignCall *call, CampaignId who)
{
    Asked asked = {.who = who};
    int resting = 0;

    CAMPAIGN_EACH_ID (each, host->arg_ids(call, "characters")) {
        if (*each == who)
            asked.place = resting;
        resting++;
    }
    CAMPAIGN_EACH_TEXT (list, host->arg_texts(call, "hit_dice")) {
        for (const char *item = *list; *item;) {
            int length = (int)strcspn(item, ",");

            read_count(call, &asked, host->format(call, "%.*s", length, item));
            item += length + strspn(item + length, ", ");
        }
    }
    if (asked.unnamed > 1 && (asked.by_name || asked.unnamed != resting))
        host->refuse(call,
                     "--hit-dice has %d counts without a name, for %s; give one for all, one for "
                     "each in order, or names, as in Ann=2,Bo=1",
                     asked.unnamed, host->counted(call, resting, "character", "characters"));
    return asked.count;
}

/* ---- Spending and regaining ---- */

void check_hit_dice_to_spend(CampaignCall *call, CampaignId who)
{
    HitDice dice = hit_dice_of(call, who);
    int64_t wanted = hit_dice_asked(call, who);
    int64_t sides = host->arg(call, "die");
    int64_t left = host->get(call, who, "hit_dice");
    const char *left_text = host->get_text(call, who, "hit_dice_left");

    if (host->given(call, "die"))
        left = sides > 0 && sides <= MAX_HIT_DIE ? dice.owned[sides] - dice.spent[sides] : 0;
    if (wanted < 0 || (host->given(call, "die") && !host->given(call, "hit_dice")))
        host->refuse(call, "say how many hit dice to spend, as in --hit-dice 2");
    else if (wanted > left)
        host->refuse(call, "%s has %s left; spend fewer, or take a long rest",
                     host->name(call, who),
                     *left_text ? host->format(call, "only %s", left_text) : "no hit dice");
}

/* Each die heals its roll and the Constitution modifier, and never harms. */
int64_t spend_hit_dice(CampaignCall *call, CampaignId who)
{
    int64_t count = hit_dice_asked(call, who);
    int64_t modifier = con_modifier(call, who);
    int64_t least = host->rule(call, "rest.short.least_per_die");
    int64_t healing = 0;

    for (int64_t left = count; left > 0 && !host->failed(call);) {
        HitDice dice = hit_dice_of(call, who);
        int sides = host->given(call, "die") ? (int)host->arg(call, "die") : next_die(call, &dice);
        int64_t rolled =
            campaign_min(campaign_min(left, dice.owned[sides] - dice.spent[sides]), MAX_LEVEL);
        int faces[MAX_LEVEL] = {0};

        host->roll(call, rolled, sides, host->format(call, "%s's hit dice", host->name(call, who)),
                   faces);
        for (int64_t i = 0; i < rolled; i++)
            healing += campaign_max(faces[i] + modifier, least);
        host->add(call, who, spent_key(call, sides), rolled);
        left -= campaign_max(rolled, 1);
    }
    host->add(call, who, "hit_dice", -count);
    return regain_hit_points(call, who, healing);
}

int64_t regain_hit_dice(CampaignCall *call, CampaignId who, int64_t percent)
{
    int64_t level = host->get(call, who, "level");
    int64_t dice = campaign_min(campaign_max(level * percent / 100, 1),
                                level - host->get(call, who, "hit_dice"));

    host->add(call, who, "hit_dice", dice);
    fit_spent_hit_dice(call, who);
    return dice;
}
