/* Rolling a missile attack, and booking its wounds. Each shot is an event with its own dice. */
#include "plugins/song-of-swords/sheet/character.h"
#include "plugins/song-of-swords/shooting/attack.h"
#include "plugins/song-of-swords/skirmish/skirmish.h"

#include <inttypes.h>

static void put_hit(CampaignCall *call, int64_t bs, Place place, int64_t level)
{
    host->put(call, "bs", bs);
    put_if_any(call, "location", place.location);
    put_if_any(call, "side", place.side);
    host->put(call, "wound_level", level);
}

/* "8 weapon + 2 BS against 4 TOU + 3 armor" */
static const char *damage_working(CampaignCall *call, const Attack *attack, CampaignId victim,
                                  int64_t bs, Place place)
{
    Sum damage = sum_of(call, attack->weapon.damage, "weapon");
    Sum protection = sum_of(call, host->get(call, victim, "tou"), "TOU");
    Blow blow = attack_blow(call, attack, victim, bs);
    Protection met = protection_at(call, victim, &blow, place);

    sum_add(call, &damage, bs, "BS");
    sum_add(call, &protection, met.armor, "armor");
    sum_add(call, &protection, met.shield, "shield");
    sum_add(call, &protection, -met.pierced, "AP");
    return host->format(call, "%s against %s", damage.working, protection.working);
}

/* Finds where a hit lands and books its wound. Returns the words for it. */
static const char *land(CampaignCall *call, const Attack *attack, CampaignId victim, int64_t bs)
{
    bool intended = victim == attack->target;
    Place place = landing_roll(call, intended ? &attack->exposure : &in_the_open);
    bool critical = is_critical(place);

    if (critical && intended)
        place = attack->critical;

    Blow blow = attack_blow(call, attack, victim, bs);
    int64_t level = wound_level(call, victim, &blow, place);
    const char *where = host->format(call, " in the %s", place_name(call, place));
    const char *wound = "no wound";

    put_hit(call, bs, place, level);
    host->put_flag(call, "critical", critical);
    if (level > 0) {
        host->put(call, "wound",
                  host->get(call, wound_inflict(call, victim, &blow, place), "number"));
        wound = host->format(call, "a level %" PRId64 " wound%s", level,
                             is_critical(place) ? " until the game master picks a location" : "");
    }
    return host->format(call, "%s%s %s%s: %s (%s)", critical ? "critically " : "",
                        blow.graze ? "grazes" : "hits", host->name(call, victim),
                        is_critical(place) ? "" : where, wound,
                        damage_working(call, attack, victim, bs, place));
}

/* ---- Misses into melee ---- */

static bool can_be_hit(CampaignCall *call, const Attack *attack, CampaignId who)
{
    return who != attack->shooter && who != attack->target && is_active(call, who);
}

/* Counts the others in the target's melee, and finds the one at `index`, from 0, on the way. */
static int64_t list_bystanders(CampaignCall *call, const Attack *attack, int64_t index,
                               CampaignId *found)
{
    bool named = host->given(call, "melee_with");
    int64_t count = 0;

    CAMPAIGN_EACH_ID (who, named ? host->arg_ids(call, "melee_with")
                                 : host->characters(call, CAMPAIGN_WORLD))
        if (can_be_hit(call, attack, *who) && (named || share_bout(call, *who, attack->target)) &&
            count++ == index)
            *found = *who;
    return count;
}

/* Another combatant at random, or 0 if none is known. */
static CampaignId roll_bystander(CampaignCall *call, const Attack *attack)
{
    CampaignId victim = 0;
    int64_t count = list_bystanders(call, attack, 0, &victim);

    if (count > 1)
        list_bystanders(call, attack, host->roll(call, 1, (int)count, "who is hit", NULL) - 1,
                        &victim);
    return victim;
}

/* The victim has no sheet here, so the game master is left the numbers. */
static const char *land_on_stranger(CampaignCall *call, const Attack *attack, int64_t bs)
{
    Place place = landing_roll(call, &in_the_open);
    const char *hit = host->format(call, "%s someone else in the melee (%s, damage %" PRId64 ")",
                                   bs == 0 ? "grazes" : "hits", place_name(call, place),
                                   attack->weapon.damage + bs);

    put_hit(call, bs, place, 0);
    host->todo(call, attack->target, "wound add WHO LOCATION --level N", "%s's shot at %s %s",
               host->name(call, attack->shooter), host->name(call, attack->target), hit);
    return hit;
}

static const char *miss(CampaignCall *call, const Attack *attack)
{
    int64_t chance = attack->may_stray ? host->rule(call, "stray.chance") : 0;

    put_hit(call, 0, (Place){"", ""}, 0);
    if (chance == 0 || host->roll(call, 1, D10, "a stray shot", NULL) > chance)
        return "misses";

    CampaignId victim = roll_bystander(call, attack);
    int64_t bs = roll_successes(call, share(call, attack->pool.total, "stray.pool_percent"),
                                attack->weapon.tn, "the stray shot's BS");

    host->open_map(call, "stray");
    put_if_any(call, "character", victim != 0 ? host->name(call, victim) : "");

    const char *hit =
        victim != 0 ? land(call, attack, victim, bs) : land_on_stranger(call, attack, bs);

    host->close(call);
    return host->format(call, "misses, and %s", hit);
}

/* ---- The attack ---- */

static int64_t roll_doubt(CampaignCall *call, Doubt doubt, const char *purpose)
{
    return doubt.percent > 0 && host->roll(call, 1, 100, purpose, NULL) <= doubt.percent ? doubt.rs
                                                                                         : 0;
}

static void loose(CampaignCall *call, const Attack *attack, const char *shot)
{
    int64_t farther = roll_doubt(call, attack->farther, "the range band");
    int64_t rs =
        attack->rs.total + farther + roll_doubt(call, attack->faster, "the target's speed");
    int64_t successes = roll_successes(call, attack->pool.total, attack->weapon.tn, shot);
    bool hit = successes >= rs;

    host->open_map(call, "");
    host->put(call, "rs", rs);
    host->put(call, "successes", successes);
    host->put_flag(call, "hit", hit);

    const char *outcome =
        hit ? land(call, attack, attack->target, successes - rs) : miss(call, attack);

    host->close(call);

    /* --secret hides the wounds that the command creates, and so the events that made them. A miss
     * would stay in the open, so each shot makes a blank wound, which is removed once it is told.
     */
    CampaignId blank =
        host->in_secret(call) ? host->create(call, "wound", attack->target, NULL) : 0;

    host->tell(call, "shot", "With %s against RS %" PRId64 ", %s %s",
               host->counted(call, successes, "success", "successes"), rs,
               host->name(call, attack->shooter), outcome);
    if (blank != 0) {
        host->remove(call, blank);
        host->tell(call, "shot", "%s", "");
    }
}

void attack_roll(CampaignCall *call, const Attack *attack)
{
    attack_show(call, attack);
    host->open_list(call, "shots");
    for (int64_t shot = 1; shot <= attack->shots; shot++)
        loose(call, attack,
              attack->shots == 1 ? "the shot" : host->format(call, "shot %" PRId64, shot));
    host->close(call);
}
