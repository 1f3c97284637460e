/*
 * A missile attack from outside a bout: its missile defense, its pool, and what cover hides. What a
 * running skirmish remembers about the two is used, and the command's flags are laid over it.
 */
#include "plugins/song-of-swords/sheet/character.h"
#include "plugins/song-of-swords/shooting/attack.h"
#include "plugins/song-of-swords/skirmish/skirmish.h"

#include <inttypes.h>

const CampaignParam ranged_params[] = {
    SHOOTER_AND_TARGET_PARAMS,
    WEAPON_PARAM,
    CAMPAIGN_PARAM("range", CAMPAIGN_NUMBER, CAMPAIGN_REQUIRED, "yards to the target"),
    CAMPAIGN_PARAM("band", CAMPAIGN_NUMBER, 0, "the weapon's range band, in yards"),
    DAMAGE_AND_TN_PARAMS,
    CAMPAIGN_PARAM("ease_of_aim", CAMPAIGN_FLAG, 0, "the weapon has Ease of Aim"),
    CAMPAIGN_PARAM("str_required", CAMPAIGN_NUMBER, 0, "the STR that the bow requires"),
    CAMPAIGN_PARAM("aim", CAMPAIGN_NUMBER, 0, "phases spent aiming"),
    CAMPAIGN_PARAM("aim_area", CAMPAIGN_FLAG, 0, "the aim was at an area, such as a doorway"),
    CAMPAIGN_PARAM("shots", CAMPAIGN_NUMBER, 0, "how many shots; more than one is a Rapid Shot"),
    CAMPAIGN_PARAM("covering_fire", CAMPAIGN_FLAG, 0, "the shot comes from Covering Fire"),
    CAMPAIGN_PARAM("moving", CAMPAIGN_FLAG, 0, "the shooter is moving"),
    CAMPAIGN_PARAM("new_target", CAMPAIGN_FLAG, 0, "the first target is gone, and this is another"),
    EXTRA_DICE_PARAM,
    CAMPAIGN_PARAM("target_moved", CAMPAIGN_FLAG, 0, "the target moved"),
    CAMPAIGN_PARAM("target_sprinted", CAMPAIGN_FLAG, 0, "the target sprinted"),
    CAMPAIGN_PARAM("target_charged", CAMPAIGN_FLAG, 0, "the target charged in this phase"),
    CAMPAIGN_PARAM("target_in_melee", CAMPAIGN_FLAG, 0, "the target is in melee"),
    CAMPAIGN_PARAM("melee_with", CAMPAIGN_CHARACTER, CAMPAIGN_MANY | CAMPAIGN_ANYONE,
                   "the others in that melee, whom a miss may hit"),
    CAMPAIGN_PARAM("cover", CAMPAIGN_NAME, 0, "half, three-quarter, murder-hole or none"),
    CAMPAIGN_PARAM("covered", CAMPAIGN_NAME, 0, "the locations behind cover, with commas"),
    CAMPAIGN_PARAM("exposed", CAMPAIGN_NAME, 0, "the only locations not behind cover, with commas"),
    EXTRA_RS_PARAM,
    FROM_PARAM,
    CAMPAIGN_PARAM("critical", CAMPAIGN_NAME, 0, "where a critical hit lands"),
    AMMO_AND_AP_PARAMS,
    CAMPAIGN_PARAM("covered_zones", CAMPAIGN_NAME, 0, "the whole zones behind cover, with commas"),
    CAMPAIGN_PARAM("hit_table", CAMPAIGN_NAME, 0,
                   "your own table for this cover, such as \"1-4 head, 5-6 right hand\""),
    CAMPAIGN_PARAM("borderline", CAMPAIGN_NUMBER, 0,
                   "the chance, in percent, that the target counts as one pace faster"),
    CAMPAIGN_PARAM("slowly", CAMPAIGN_FLAG, 0, "the shooter is moving slowly"),
    CAMPAIGN_END,
};

/* ---- The situation ---- */

static Pace pace_arg(CampaignCall *call)
{
    if (host->arg(call, "target_charged"))
        return PACE_CHARGING;
    if (host->arg(call, "target_sprinted"))
        return PACE_SPRINTING;
    return host->arg(call, "target_moved") ? PACE_MOVING : PACE_STILL;
}

static Situation read_situation(CampaignCall *call, CampaignId shooter, CampaignId target)
{
    Situation now = skirmish_situation(call, shooter, target);

    if (host->given(call, "aim") || host->arg(call, "aim_area")) {
        now.aim = host->arg_within(call, "aim", 0, 1000, 1);
        now.aim_at_area = host->arg(call, "aim_area");
    }
    now.covering_fire |= host->arg(call, "covering_fire") != 0;
    if (host->arg(call, "moving") || host->arg(call, "slowly")) {
        now.moving = true;
        now.slowly = host->arg(call, "slowly");
    }
    now.new_target |= host->arg(call, "new_target") != 0;
    now.target_in_melee |= host->arg(call, "target_in_melee") || host->given(call, "melee_with");
    if (pace_arg(call) != PACE_STILL) {
        now.target_pace = pace_arg(call);
        now.faster_percent = 0;
    }
    now.faster_percent = host->arg_within(call, "borderline", 0, 100, now.faster_percent);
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

/* What the flags say is hidden, or else what the rules say of that kind of cover. */
static Exposure read_exposure(CampaignCall *call, CampaignId target, const char *cover)
{
    Exposure exposure = {host->arg_text(call, "covered"), host->arg_text(call, "exposed"),
                         host->arg_text(call, "covered_zones"), host->arg_text(call, "hit_table")};
    bool listed =
        *exposure.covered != '\0' || *exposure.exposed != '\0' || *exposure.covered_zones != '\0';
    Landing landings[MAX_LANDINGS];

    if (listed && *exposure.table != '\0')
        host->refuse(call, "--hit-table says by itself what is exposed; leave out --covered, "
                           "--covered-zones and --exposed");
    if (!listed && *exposure.table == '\0')
        exposure = exposure_behind(call, cover);
    if (list_landings(call, &exposure, landings) == 0)
        host->refuse(call, "no part of %s is exposed, so there is no shot; cover fewer locations",
                     host->name(call, target));
    return exposure;
}

static Place read_critical(CampaignCall *call, const Exposure *exposure)
{
    if (!host->given(call, "critical"))
        return critical_hit;

    Place place = place_read(call, host->arg_text(call, "critical"));

    if (!is_exposed(call, exposure, place))
        host->refuse(call, "the %s is behind cover; pick an exposed location for a critical hit",
                     place_name(call, place));
    return place;
}

/* ---- Missile defense ---- */

/* A range that ends inside a band counts that band whole, unless a house rule rounds it down or
 * leaves it to a percentile die. */
static void add_range(CampaignCall *call, Attack *attack, int64_t range)
{
    int64_t band = attack->weapon.band;
    int64_t per_band = host->rule(call, "defense.per_band");
    int64_t bands = (range + band - 1) / band;
    int64_t into_band = range % band;

    if (bands > 1 && into_band > 0) {
        if (host->rule(call, "defense.roll_between_bands")) {
            bands--;
            attack->farther = (Doubt){(into_band * 100 + band / 2) / band, per_band};
        } else if (into_band * 100 < band * host->rule(call, "defense.round_up_from_percent")) {
            bands--;
        }
    }
    sum_add(call, &attack->rs, campaign_max(0, bands - 1) * per_band, "range");
}

static void add_movement_and_melee(CampaignCall *call, Sum *rs, Pace pace, bool in_melee)
{
    static const char *const names[] = {"still", "moved", "sprinted", "charged"};
    const char *rule = pace == PACE_MOVING ? "defense.moved" : "defense.sprinted";
    int64_t movement = pace == PACE_STILL ? 0 : host->rule(call, rule);
    int64_t melee = in_melee ? host->rule(call, "defense.in_melee") : 0;
    bool both = pace == PACE_CHARGING || host->rule(call, "defense.movement_adds_to_melee");

    if (both || movement > melee)
        sum_add(call, rs, movement, names[pace]);
    if (both || movement <= melee)
        sum_add(call, rs, melee, "in melee");
}

/* No die is rolled where the next pace would add nothing, as for a target in melee. */
static Doubt speed_doubt(CampaignCall *call, const Situation *now)
{
    Sum slower = {0, ""};
    Sum faster = {0, ""};

    if (now->target_pace >= PACE_SPRINTING)
        return (Doubt){0};
    add_movement_and_melee(call, &slower, now->target_pace, now->target_in_melee);
    add_movement_and_melee(call, &faster,
                           now->target_pace == PACE_STILL ? PACE_MOVING : PACE_SPRINTING,
                           now->target_in_melee);
    if (faster.total <= slower.total)
        return (Doubt){0};
    return (Doubt){now->faster_percent, faster.total - slower.total};
}

static void work_out_rs(CampaignCall *call, Attack *attack, const Situation *now, int64_t range)
{
    attack->rs = sum_of(call, host->rule(call, "defense.base"), "base");
    add_range(call, attack, range);
    add_movement_and_melee(call, &attack->rs, now->target_pace, now->target_in_melee);
    attack->faster = speed_doubt(call, now);
    sum_add(call, &attack->rs, cell(call, "cover", now->cover, "rs"),
            host->format(call, "%s cover", host->words(call, now->cover)));
}

/* ---- The pool ---- */

static int64_t aim_dice(CampaignCall *call, const Attack *attack, const Situation *now)
{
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

static void add_single_shot(CampaignCall *call, Attack *attack, int64_t aim, int64_t range)
{
    sum_add(call, &attack->pool, aim, "Aim");
    if (attack->weapon.ease_of_aim)
        sum_add(call, &attack->pool, host->rule(call, "single_shot.ease_of_aim"), "Ease of Aim");
    if (range * 2 <= attack->weapon.band && range <= host->rule(call, "single_shot.close_yards"))
        sum_add(call, &attack->pool, host->rule(call, "single_shot.close"), "close range");
}

static void add_rapid_shot(CampaignCall *call, Attack *attack, int64_t aim)
{
    int64_t penalty = (attack->shots - 1) * host->rule(call, "rapid_shot.penalty");
    int64_t step = host->rule(call, "rapid_shot.str_step");
    int64_t can_ease = campaign_max(0, penalty - host->rule(call, "rapid_shot.least_penalty"));

    sum_add(call, &attack->pool, share(call, aim, "rapid_shot.aim_percent"), "hurried Aim");
    sum_add(call, &attack->pool, -penalty, "Rapid Shot");
    if (step > 0 && cell(call, "weapon", attack->weapon.type, "eased_by_str"))
        sum_add(call, &attack->pool, campaign_min(attack->weapon.spare_str / step, can_ease),
                "spare STR");
}

/* What a rule takes from a shooter on the move, of which a slow one loses only a part. */
static int64_t movement_penalty(CampaignCall *call, const Situation *now, const char *rule)
{
    int64_t penalty = now->moving ? host->rule(call, rule) : 0;

    return now->slowly ? share(call, penalty, "moving_shot.slowly_percent") : penalty;
}

static void work_out_pool(CampaignCall *call, Attack *attack, const Situation *now, int64_t range)
{
    Sum *pool = &attack->pool;

    *pool = missile_pool_with(call, attack->shooter, attack->weapon.type);
    if (now->new_target)
        sum_add(call, pool, share(call, pool->total, "new_target.base_percent") - pool->total,
                "new target");
    if (attack->shots == 1)
        add_single_shot(call, attack, aim_dice(call, attack, now), range);
    else
        add_rapid_shot(call, attack, aim_dice(call, attack, now));
    sum_add(call, pool, -movement_penalty(call, now, "moving_shot.penalty"), "on the move");
    if (now->covering_fire)
        sum_add(call, pool, -movement_penalty(call, now, "covering_fire.moving_penalty"),
                "Covering Fire on the move");
}

/* ---- The commands ---- */

static void check_shots(CampaignCall *call, const Attack *attack)
{
    const Weapon *weapon = &attack->weapon;

    if (attack->shots <= weapon->max_shots)
        return;
    if (weapon->max_shots == 1)
        host->limit(call, "the %s cannot make a Rapid Shot; leave out --shots",
                    weapon_name(call, weapon));
    else
        host->limit(call, "the %s makes %" PRId64 " shots in a phase; give fewer --shots",
                    weapon_name(call, weapon), weapon->max_shots);
}

/* Reads the attack and the situation that it is made in. False if it is refused. */
static bool read_attack(CampaignCall *call, Attack *attack, Situation *now)
{
    int64_t range = host->arg_within(call, "range", 0, MAX_YARDS, 0);

    *attack = attack_begin(call);
    attack->shots = host->arg_within(call, "shots", 1, MAX_SHOTS, 1);
    attack->weapon = weapon_read_for_range(call, attack->shooter);
    check_shots(call, attack);
    *now = read_situation(call, attack->shooter, attack->target);
    attack->may_stray = now->target_in_melee;
    attack->exposure = read_exposure(call, attack->target, now->cover);
    attack->critical = read_critical(call, &attack->exposure);
    if (host->failed(call))
        return false;
    work_out_rs(call, attack, now, range);
    work_out_pool(call, attack, now, range);
    host->put(call, "band", attack->weapon.band);
    return attack_finish(call, attack);
}

void run_shoot(CampaignCall *call)
{
    Attack attack;
    Situation now;

    if (!read_attack(call, &attack, &now))
        return;
    skirmish_spend_shot(call, attack.shooter, attack.target, now.new_target);

    const char *weapon = weapon_spend(call, attack.shooter, &attack.weapon, attack.shots);

    host->tell(call, "shoot", "%s shoots%s at %s from %s (%s)", host->name(call, attack.shooter),
               attack.shots > 1 ? host->format(call, " %" PRId64 " times", attack.shots) : "",
               host->name(call, attack.target),
               host->counted(call, host->arg(call, "range"), "yard", "yards"), weapon);
    attack_roll(call, &attack);
}

void run_odds(CampaignCall *call)
{
    Attack attack;
    Situation now;

    if (read_attack(call, &attack, &now))
        attack_show_odds(call, &attack);
}
