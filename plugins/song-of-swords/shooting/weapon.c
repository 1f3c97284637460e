/* Finding a shooter's weapon and ammunition, and working out their numbers. */
#include "plugins/song-of-swords/shooting/weapon.h"

#include <inttypes.h>

static bool item_has(CampaignCall *call, CampaignId item, const char *key)
{
    return item != 0 && host->has(call, item, key);
}

/* The item that --weapon names; else the shooter's only weapon at hand of the `wanted` type, which
 * may be "" for any; else 0. */
static CampaignId weapon_item(CampaignCall *call, CampaignId shooter, const char *wanted)
{
    CampaignId found = host->find(call, "item", shooter, wanted);
    int matches = 0;

    if (item_has(call, found, "weapon"))
        return found;
    if (found != 0 && !campaign_among(wanted, host->rule_rows(call, "weapon")))
        host->refuse(call, "%s's %s is no missile weapon; add it with weapon=TYPE and band=YARDS",
                     host->name(call, shooter), host->name(call, found));
    if (found != 0)
        return found;
    CAMPAIGN_EACH_ID (item, host->records(call, "item", shooter)) {
        const char *type = host->get_text(call, *item, "weapon");

        if (*type != '\0' && (*wanted == '\0' || campaign_same(type, wanted)) &&
            !host->get(call, *item, "stowed")) {
            found = *item;
            matches++;
        }
    }
    return matches == 1 ? found : 0;
}

const char *weapon_name(CampaignCall *call, const Weapon *weapon)
{
    return weapon->item != 0 ? host->name(call, weapon->item) : host->words(call, weapon->type);
}

/* ---- Ammunition ---- */

static const char *types_fitted(CampaignCall *call, const char *ammo)
{
    return host->rule_text(call, host->format(call, "ammo.%s.fits", ammo));
}

/* A kind for which the rules name no weapon fits every one. */
static bool fits(CampaignCall *call, const char *ammo, const char *type)
{
    const char *types = types_fitted(call, ammo);
    bool fitting = *types == '\0';

    while (*types != '\0' && !fitting)
        fitting = campaign_same(next_key(call, &types), type);
    return fitting;
}

/* On a weapon, the value `ammo` only says what it is usually loaded with. */
static bool is_ammunition(CampaignCall *call, CampaignId item)
{
    return item_has(call, item, "ammo") && !item_has(call, item, "weapon");
}

/* The shooter's stack at hand of the kind `wanted`, or with "" of any kind that fits the weapon.
 * Gives 0 if there is none, and refuses to choose among several. */
static CampaignId stack_at_hand(CampaignCall *call, CampaignId shooter, const char *type,
                                const char *wanted)
{
    CampaignId found = 0;

    CAMPAIGN_EACH_ID (item, host->records(call, "item", shooter)) {
        const char *kind = host->get_text(call, *item, "ammo");

        if (!is_ammunition(call, *item) || host->get(call, *item, "stowed") ||
            !(*wanted != '\0' ? campaign_same(kind, wanted) : fits(call, kind, type)))
            continue;
        if (found != 0)
            host->refuse(call, "%s has both %s and %s at hand; name one with --ammo",
                         host->name(call, shooter), host->name(call, found),
                         host->name(call, *item));
        found = *item;
    }
    return found;
}

/* Loads the item or kind that --ammo names, else the weapon's usual kind, else what is at hand. */
static void load(CampaignCall *call, CampaignId shooter, Weapon *weapon)
{
    const char *wanted = key_arg(call, "ammo");
    CampaignId named = host->find(call, "item", shooter, wanted);

    if (campaign_same(wanted, "none"))
        return;
    if (*wanted == '\0' && item_has(call, weapon->item, "ammo"))
        wanted = host->get_text(call, weapon->item, "ammo");
    if (is_ammunition(call, named))
        weapon->ammo_stack = named;
    else if (named != 0 && !campaign_among(wanted, host->rule_rows(call, "ammo")))
        host->refuse(call, "%s's %s is no ammunition; give it ammo=KIND with `campaign item set`",
                     host->name(call, shooter), host->name(call, named));
    else if (*wanted == '\0' || host->need_row(call, "ammo", wanted))
        weapon->ammo_stack = stack_at_hand(call, shooter, weapon->type, wanted);
    weapon->ammo =
        weapon->ammo_stack != 0 ? host->get_text(call, weapon->ammo_stack, "ammo") : wanted;
    if (*weapon->ammo != '\0' && !fits(call, weapon->ammo, weapon->type))
        host->limit(call, "%s ammunition does not fit a %s; name other --ammo",
                    host->words(call, weapon->ammo), host->words(call, weapon->type));
}

/* What the ammunition adds to one of the weapon's numbers. */
static int64_t ammo_change(CampaignCall *call, const Weapon *weapon, const char *key)
{
    return *weapon->ammo != '\0' ? cell(call, "ammo", weapon->ammo, key) : 0;
}

/* Returns the words for what is left. */
static const char *take_from_stack(CampaignCall *call, CampaignId stack, int64_t shots)
{
    int64_t held = host->get(call, stack, "count");

    if (shots > held)
        host->limit(call, "%s has only %s left of the %s; give fewer --shots",
                    host->name(call, owner_of(call, stack)), host->number_text(call, held),
                    host->name(call, stack));

    const char *name = host->name(call, stack);

    if (shots >= held) {
        host->remove(call, stack);
        return host->format(call, "the last of the %s", name);
    }
    host->add(call, stack, "count", -shots);
    return host->format(call, "%s, %s left", name, host->number_text(call, held - shots));
}

const char *weapon_spend(CampaignCall *call, CampaignId shooter, const Weapon *weapon,
                         int64_t shots)
{
    const char *ammo = host->words(call, weapon->ammo);

    if (weapon->ammo_stack != 0)
        ammo = take_from_stack(call, weapon->ammo_stack, shots);
    else if (cell(call, "weapon", weapon->type, "needs_ammo"))
        host->limit(call, "%s has no %s at hand for the %s; add an item with ammo=KIND",
                    host->name(call, shooter), host->joined(call, ammo, " ", "ammunition"),
                    weapon_name(call, weapon));
    return host->joined(call, weapon_name(call, weapon), "; ", ammo);
}

void weapon_check_rules(CampaignCall *call)
{
    CAMPAIGN_EACH_TEXT (ammo, host->rule_rows(call, "ammo"))
        for (const char *types = types_fitted(call, *ammo); *types != '\0';)
            host->need_row(call, "weapon", next_key(call, &types));
}

/* ---- The numbers ---- */

/* A number from the item, else from the rules for its type, else `otherwise`. */
static int64_t own_number(CampaignCall *call, const Weapon *weapon, const char *key,
                          int64_t otherwise)
{
    if (item_has(call, weapon->item, key))
        return host->get(call, weapon->item, key);
    return has_cell(call, "weapon", weapon->type, key) ? cell(call, "weapon", weapon->type, key)
                                                       : otherwise;
}

static bool is_known(CampaignCall *call, const Weapon *weapon, const char *key)
{
    return host->given(call, key) || own_number(call, weapon, key, -1) >= 0;
}

/* The flag's number, else the weapon's own, as the ammunition leaves it: from `min` to `max`. */
static int64_t loaded_number(CampaignCall *call, const Weapon *weapon, const char *key, int64_t min,
                             int64_t max, int64_t otherwise)
{
    int64_t bare = host->arg_within(call, key, min, max, own_number(call, weapon, key, otherwise));

    return campaign_min(campaign_max(min, bare + ammo_change(call, weapon, key)), max);
}

/* For a command without --weapon, whose shooter has no weapon at hand or several. */
static void refuse_unnamed_weapon(CampaignCall *call, CampaignId shooter)
{
    const char *names = "";

    CAMPAIGN_EACH_ID (item, host->records(call, "item", shooter))
        if (item_has(call, *item, "weapon") && !host->get(call, *item, "stowed"))
            names = host->joined(call, names, ", ", host->name(call, *item));
    if (*names != '\0')
        host->refuse(call, "%s has several weapons at hand (%s); name one with --weapon",
                     host->name(call, shooter), names);
    else
        host->refuse(
            call,
            "%s has no missile weapon at hand; give --weapon TYPE, or add an item with weapon=TYPE",
            host->name(call, shooter));
}

Weapon weapon_read(CampaignCall *call, CampaignId shooter)
{
    Weapon weapon = {.type = key_arg(call, "weapon"), .ammo = ""};

    weapon.item = weapon_item(call, shooter, weapon.type);
    if (item_has(call, weapon.item, "weapon"))
        weapon.type = host->get_text(call, weapon.item, "weapon");
    if (*weapon.type == '\0')
        refuse_unnamed_weapon(call, shooter);
    host->need_row(call, "weapon", weapon.type);
    load(call, shooter, &weapon);
    weapon.damage = loaded_number(call, &weapon, "damage", 0, 1000, 0);
    weapon.damage_known = is_known(call, &weapon, "damage");
    weapon.tn = loaded_number(call, &weapon, "tn", 1, D10, host->rule(call, "test.tn"));
    weapon.ap = loaded_number(call, &weapon, "ap", 0, 100, 0);
    return weapon;
}

Weapon weapon_read_for_range(CampaignCall *call, CampaignId shooter)
{
    Weapon weapon = weapon_read(call, shooter);

    if (!is_known(call, &weapon, "band"))
        host->refuse(call, "the weapon's range band is not known; give --band YARDS");
    weapon.band = loaded_number(call, &weapon, "band", 1, MAX_YARDS, 1);
    weapon.ease_of_aim =
        host->arg(call, "ease_of_aim") || own_number(call, &weapon, "ease_of_aim", false);
    weapon.max_shots = own_number(call, &weapon, "max_shots", MAX_SHOTS);
    if (is_known(call, &weapon, "str_required"))
        weapon.spare_str =
            campaign_max(0, host->get(call, shooter, "str") -
                                loaded_number(call, &weapon, "str_required", 0, 50, 0));
    return weapon;
}

/* "band -5, damage +2" */
static const char *describe_changes(CampaignCall *call, const Weapon *weapon)
{
    static const struct {
        const char *key;
        const char *label;
    } numbers[] = {{"band", "band"},
                   {"damage", "damage"},
                   {"tn", "TN"},
                   {"ap", "AP"},
                   {"str_required", "STR required"}};
    const char *changes = "";

    for (size_t i = 0; i < sizeof numbers / sizeof numbers[0]; i++) {
        int64_t change = ammo_change(call, weapon, numbers[i].key);

        if (change != 0)
            changes = host->joined(call, changes, ", ",
                                   host->format(call, "%s %+" PRId64, numbers[i].label, change));
    }
    return changes;
}

void weapon_show(CampaignCall *call, const Weapon *weapon)
{
    const char *changes = describe_changes(call, weapon);

    put_if_any(call, "ammo", weapon->ammo);
    host->put(call, "damage", weapon->damage);
    host->put(call, "ap", weapon->ap);
    if (*changes != '\0')
        host->say(call, "Ammunition\t%s: %s", host->words(call, weapon->ammo), changes);
    if (!weapon->damage_known)
        host->say(call, "The weapon's damage is not known and counts as 0; --damage gives it");
}
