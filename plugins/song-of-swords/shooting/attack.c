#include "plugins/song-of-swords/shooting/attack.h"

#include "plugins/song-of-swords/sheet/character.h"
#include "plugins/song-of-swords/skirmish/skirmish.h"

#include <inttypes.h>

const CampaignParam attack_params[] = {
    CAMPAIGN_PARAM("character", CAMPAIGN_CHARACTER, CAMPAIGN_ARGUMENT, "who shoots"),
    CAMPAIGN_PARAM("target", CAMPAIGN_CHARACTER, CAMPAIGN_ARGUMENT | CAMPAIGN_ANYONE, "at whom"),
    CAMPAIGN_PARAM("weapon", CAMPAIGN_NAME, 0, "a type, such as bow, or an item of the shooter's"),
    CAMPAIGN_PARAM("range", CAMPAIGN_NUMBER, CAMPAIGN_REQUIRED, "yards to the target"),
    CAMPAIGN_PARAM("band", CAMPAIGN_NUMBER, 0, "the weapon's range band, in yards"),
    CAMPAIGN_PARAM("damage", CAMPAIGN_NUMBER, 0, "the weapon's damage"),
    CAMPAIGN_PARAM("tn", CAMPAIGN_NUMBER, 0, "the weapon's target number"),
    CAMPAIGN_PARAM("ease_of_aim", CAMPAIGN_FLAG, 0, "the weapon has Ease of Aim"),
    CAMPAIGN_PARAM("str_required", CAMPAIGN_NUMBER, 0, "the STR that the bow requires"),
    CAMPAIGN_PARAM("aim", CAMPAIGN_NUMBER, 0, "phases spent aiming"),
    CAMPAIGN_PARAM("aim_area", CAMPAIGN_FLAG, 0, "the aim was at an area, such as a doorway"),
    CAMPAIGN_PARAM("shots", CAMPAIGN_NUMBER, 0, "how many shots; more than one is a Rapid Shot"),
    CAMPAIGN_PARAM("covering_fire", CAMPAIGN_FLAG, 0, "the shot comes from Covering Fire"),
    CAMPAIGN_PARAM("moving", CAMPAIGN_FLAG, 0, "the shooter is moving"),
    CAMPAIGN_PARAM("new_target", CAMPAIGN_FLAG, 0, "the first target is gone, and this is another"),
    CAMPAIGN_PARAM("extra_dice", CAMPAIGN_NUMBER, 0, "any other change to the pool"),
    CAMPAIGN_PARAM("target_moved", CAMPAIGN_FLAG, 0, "the target moved"),
    CAMPAIGN_PARAM("target_sprinted", CAMPAIGN_FLAG, 0, "the target sprinted"),
    CAMPAIGN_PARAM("target_charged", CAMPAIGN_FLAG, 0, "the target charged in this phase"),
    CAMPAIGN_PARAM("target_in_melee", CAMPAIGN_FLAG, 0, "the target is in melee"),
    CAMPAIGN_PARAM("melee_with", CAMPAIGN_CHARACTER, CAMPAIGN_MANY | CAMPAIGN_ANYONE,
                   "the others in that melee, whom a miss may hit"),
    CAMPAIGN_PARAM("cover", CAMPAIGN_NAME, 0, "half, three-quarter, murder-hole or none"),
    CAMPAIGN_PARAM("covered", CAMPAIGN_NAME, 0, "the locations behind cover, with commas"),
    CAMPAIGN_PARAM("exposed", CAMPAIGN_NAME, 0, "the only locations not behind cover, with commas"),
    CAMPAIGN_PARAM("extra_rs", CAMPAIGN_NUMBER, 0, "any other change to the RS"),
    CAMPAIGN_PARAM("from", CAMPAIGN_NAME, 0, "front (the default), side or behind, for a shield"),
    CAMPAIGN_PARAM("critical", CAMPAIGN_NAME, 0, "where a critical hit lands"),
    CAMPAIGN_END,
};

/* ---- The weapon ---- */

/* The item that --weapon names, or the shooter's only one at hand of that type or of any; else 0.
 */
static CampaignId weapon_item(CampaignCall *call, CampaignId shooter, const char *wanted)
{
    CampaignId found = host->find(call, "item", shooter, wanted);
    int matches = 0;

    if (found != 0 && host->has(call, found, "weapon"))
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

/* A number from the item, else from the house rules for its type, else `otherwise`. */
static int64_t weapon_number(CampaignCall *call, CampaignId item, const char *type, const char *key,
                             int64_t otherwise)
{
    if (item != 0 && host->has(call, item, key))
        return host->get(call, item, key);
    return has_cell(call, "weapon", type, key) ? cell(call, "weapon", type, key) : otherwise;
}

static int64_t spare_str(CampaignCall *call, CampaignId shooter, CampaignId item)
{
    int64_t str = host->get(call, shooter, "str");
    bool known = item != 0 && host->has(call, item, "str_required");
    int64_t required = known ? host->get(call, item, "str_required") : str;

    return campaign_max(0, str - host->arg_within(call, "str_required", 0, 50, required));
}

static Weapon read_weapon(CampaignCall *call, CampaignId shooter)
{
    const char *type = key_arg(call, "weapon");
    CampaignId item = weapon_item(call, shooter, type);

    if (item != 0 && host->has(call, item, "weapon"))
        type = host->get_text(call, item, "weapon");
    if (*type == '\0')
        host->refuse(call, "it is not clear what %s shoots with; give --weapon",
                     host->name(call, shooter));
    host->need_row(call, "weapon", type);

    int64_t band = weapon_number(call, item, type, "band", 0);
    int64_t damage = weapon_number(call, item, type, "damage", -1);
    int64_t tn = weapon_number(call, item, type, "tn", host->rule(call, "test.tn"));

    if (band == 0 && !host->given(call, "band"))
        host->refuse(call, "the weapon's range band is not known; give --band YARDS");
    return (Weapon){
        .name = item != 0 ? host->name(call, item) : host->words(call, type),
        .type = type,
        .band = host->arg_within(call, "band", 1, MAX_YARDS, campaign_max(1, band)),
        .damage = host->arg_within(call, "damage", 0, 1000, campaign_max(0, damage)),
        .damage_known = damage >= 0 || host->given(call, "damage"),
        .tn = host->arg_within(call, "tn", 1, D10, tn),
        .ease_of_aim =
            host->arg(call, "ease_of_aim") || (item != 0 && host->get(call, item, "ease_of_aim")),
        .spare_str = spare_str(call, shooter, item),
        .max_shots = weapon_number(call, item, type, "max_shots", MAX_SHOTS),
    };
}

/* ---- The situation ---- */

static Pace pace_arg(CampaignCall *call, Pace otherwise)
{
    if (host->arg(call, "target_charged"))
        return PACE_CHARGING;
    if (host->arg(call, "target_sprinted"))
        return PACE_SPRINTING;
    return host->arg(call, "target_moved") ? PACE_MOVING : otherwise;
}

/* What the skirmish knows, if there is one, with the flags laid over it. */
static Situation read_situation(CampaignCall *call, CampaignId shooter, CampaignId target)
{
    Situation now = skirmish_situation(call, shooter, target);

    if (host->given(call, "aim") || host->arg(call, "aim_area")) {
        now.aim = host->arg_within(call, "aim", 0, 1000, 1);
        now.aim_at_area = host->arg(call, "aim_area");
    }
    now.covering_fire |= host->arg(call, "covering_fire") != 0;
    now.moving |= host->arg(call, "moving") != 0;
    now.new_target |= host->arg(call, "new_target") != 0;
    now.target_in_melee |= host->arg(call, "target_in_melee") || host->given(call, "melee_with");
    now.target_pace = pace_arg(call, now.target_pace);
    if (host->given(call, "cover"))
        now.cover = campaign_same(key_arg(call, "cover"), "none") ? "" : key_arg(call, "cover");
    if (campaign_same(now.cover, OUT_OF_SIGHT))
        host->refuse(call,
                     "%s is out of sight, so there is no shot; give --cover if any part shows",
                     host->name(call, target));
    else if (*now.cover != '\0')
        host->need_row(call, "cover", now.cover);
    return now;
}

static Cover read_cover(CampaignCall *call, const Attack *attack)
{
    const char *kind = attack->situation.cover;
    Cover cover = {host->arg_text(call, "covered"), host->arg_text(call, "exposed")};
    Landing landings[MAX_LANDINGS];

    if (*cover.covered == '\0' && *cover.exposed == '\0' && has_cell(call, "cover", kind, "hides"))
        cover.covered = host->rule_text(call, host->key(call, "cover.%s.hides", kind));
    if (list_landings(call, &cover, landings) == 0)
        host->refuse(call, "no part of %s is exposed, so there is no shot; cover fewer locations",
                     host->name(call, attack->target));
    return cover;
}

static Place read_critical(CampaignCall *call, const Cover *cover)
{
    if (!host->given(call, "critical"))
        return critical_hit;

    Place place = place_read(call, host->arg_text(call, "critical"));

    if (!is_exposed(call, cover, place))
        host->refuse(call, "the %s is behind cover; pick an exposed location for a critical hit",
                     place_name(call, place));
    return place;
}

/* A shield guards the front, or the back while it is slung. */
static bool meets_shield(CampaignCall *call, CampaignId victim)
{
    const char *from = host->given(call, "from") ? key_arg(call, "from") : "front";

    if (!campaign_same(from, "front") && !campaign_same(from, "side") &&
        !campaign_same(from, "behind"))
        host->refuse(call, "a shot cannot come from '%s'; say front, side or behind", from);
    return campaign_same(from, host->get(call, victim, "shield_slung") ? "behind" : "front");
}

/* ---- Missile defense ---- */

static void add_range(CampaignCall *call, Attack *attack)
{
    int64_t band = attack->weapon.band;
    int64_t bands = (attack->range + band - 1) / band;
    int64_t into_band = attack->range % band;

    if (bands > 1 && into_band > 0 && host->rule(call, "defense.roll_between_bands")) {
        bands--;
        attack->round_up_percent = (into_band * 100 + band / 2) / band;
    }
    sum_add(call, &attack->rs, campaign_max(0, bands - 1) * host->rule(call, "defense.per_band"),
            "range");
}

static void add_movement_and_melee(CampaignCall *call, const Situation *now, Sum *rs)
{
    static const char *const names[] = {"still", "moved", "sprinted", "charged"};
    const char *rule = now->target_pace == PACE_MOVING ? "defense.moved" : "defense.sprinted";
    int64_t movement = now->target_pace == PACE_STILL ? 0 : host->rule(call, rule);
    int64_t melee = now->target_in_melee ? host->rule(call, "defense.in_melee") : 0;
    bool both =
        now->target_pace == PACE_CHARGING || host->rule(call, "defense.movement_adds_to_melee");

    if (both || movement > melee)
        sum_add(call, rs, movement, names[now->target_pace]);
    if (both || movement <= melee)
        sum_add(call, rs, melee, "in melee");
}

static void work_out_rs(CampaignCall *call, Attack *attack)
{
    const char *cover = attack->situation.cover;
    Sum *rs = &attack->rs;

    *rs = sum_of(call, host->rule(call, "defense.base"), "base");
    add_range(call, attack);
    add_movement_and_melee(call, &attack->situation, rs);
    sum_add(call, rs, cell(call, "cover", cover, "rs"),
            host->format(call, "%s cover", host->words(call, cover)));
    sum_add(call, rs, host->arg_within(call, "extra_rs", -100, 100, 0), "extra");
    rs->total = campaign_max(1, rs->total);
}

/* ---- The pool ---- */

static Sum base_dice(CampaignCall *call, const Attack *attack)
{
    int64_t level = host->get(call, attack->shooter, "school_level");

    if (!is_proficient(call, attack->shooter, attack->weapon.type))
        return sum_of(call, 0, "(not proficient)");

    Sum pool = sum_of(call, level, "level");

    if (attack->situation.new_target)
        sum_add(call, &pool, share(call, level, "new_target.base_percent") - level, "new target");
    return pool;
}

static int64_t aim_dice(CampaignCall *call, const Attack *attack)
{
    const Situation *now = &attack->situation;
    int64_t most = host->rule(call, "aim.max");
    int64_t phases = now->aim;

    if (now->aim_at_area)
        return phases > 0 ? host->rule(call, "aim.area") : 0;
    if (now->new_target || phases == 0)
        return 0;
    if (host->rule(call, "aim.needs_ease_of_aim") && !attack->weapon.ease_of_aim)
        phases = 1;

    int64_t dice = campaign_min(phases * host->rule(call, "aim.per_phase"), most);

    if (dice == most && host->rule(call, "aim.adds_per"))
        dice += host->get(call, attack->shooter, "per");
    return dice;
}

static void add_single_shot(CampaignCall *call, Attack *attack)
{
    sum_add(call, &attack->pool, aim_dice(call, attack), "Aim");
    if (attack->weapon.ease_of_aim)
        sum_add(call, &attack->pool, host->rule(call, "single_shot.ease_of_aim"), "Ease of Aim");
    if (attack->range * 2 <= attack->weapon.band &&
        attack->range <= host->rule(call, "single_shot.close_yards"))
        sum_add(call, &attack->pool, host->rule(call, "single_shot.close"), "close range");
}

static void add_rapid_shot(CampaignCall *call, Attack *attack)
{
    int64_t penalty = (attack->shots - 1) * host->rule(call, "rapid_shot.penalty");
    int64_t step = host->rule(call, "rapid_shot.str_step");
    int64_t can_ease = campaign_max(0, penalty - host->rule(call, "rapid_shot.least_penalty"));

    sum_add(call, &attack->pool, share(call, aim_dice(call, attack), "rapid_shot.aim_percent"),
            "hurried Aim");
    sum_add(call, &attack->pool, -penalty, "Rapid Shot");
    if (step > 0 && cell(call, "weapon", attack->weapon.type, "eased_by_str"))
        sum_add(call, &attack->pool, campaign_min(attack->weapon.spare_str / step, can_ease),
                "spare STR");
}

static void work_out_pool(CampaignCall *call, Attack *attack)
{
    Sum *pool = &attack->pool;

    *pool = base_dice(call, attack);
    if (attack->shots == 1)
        add_single_shot(call, attack);
    else
        add_rapid_shot(call, attack);
    if (attack->situation.covering_fire && attack->situation.moving)
        sum_add(call, pool, -host->rule(call, "covering_fire.moving_penalty"),
                "Covering Fire on the move");
    sum_add(call, pool, host->arg_within(call, "extra_dice", -100, 100, 0), "extra");
    pool->total = campaign_min(campaign_max(0, pool->total), MAX_POOL);
}

/* ---- The whole attack ---- */

bool attack_read(CampaignCall *call, Attack *attack)
{
    *attack = (Attack){
        .shooter = host->arg(call, "character"),
        .target = host->arg(call, "target"),
        .range = host->arg_within(call, "range", 0, MAX_YARDS, 0),
        .shots = host->arg_within(call, "shots", 1, MAX_SHOTS, 1),
    };
    if (attack->shooter == attack->target)
        host->refuse(call, "%s is both shooter and target; name another target",
                     host->name(call, attack->shooter));
    attack->weapon = read_weapon(call, attack->shooter);
    if (attack->shots > attack->weapon.max_shots)
        host->limit(call, "the %s makes %s in a phase; give fewer --shots", attack->weapon.name,
                    host->counted(call, attack->weapon.max_shots, "shot", "shots"));
    attack->situation = read_situation(call, attack->shooter, attack->target);
    attack->cover = read_cover(call, attack);
    attack->critical = read_critical(call, &attack->cover);
    attack->meets_shield = meets_shield(call, attack->target);
    if (host->failed(call))
        return false;
    work_out_rs(call, attack);
    work_out_pool(call, attack);
    return !host->failed(call);
}

void attack_show(CampaignCall *call, const Attack *attack)
{
    const char *rounding = "";

    if (attack->round_up_percent > 0)
        rounding =
            host->format(call, ", and one band more on %" PRId64 "%%", attack->round_up_percent);
    host->put(call, "pool", attack->pool.total);
    host->put(call, "tn", attack->weapon.tn);
    host->put(call, "rs", attack->rs.total);
    host->put(call, "round_up_percent", attack->round_up_percent);
    host->say(call, "Pool %" PRId64 "\t= %s, at TN %" PRId64, attack->pool.total,
              attack->pool.working, attack->weapon.tn);
    host->say(call, "RS %" PRId64 "\t= %s%s", attack->rs.total, attack->rs.working, rounding);
    if (!attack->weapon.damage_known)
        host->say(call, "The weapon's damage is not known and counts as 0; --damage gives it");
}

Blow attack_blow(CampaignCall *call, const Attack *attack, CampaignId victim, int64_t bs)
{
    return (Blow){
        .excess = attack->weapon.damage + bs - host->get(call, victim, "tou"),
        .graze = bs == 0,
        .meets_shield = meets_shield(call, victim),
    };
}
