/* The exact chances of a missile attack: every count of successes, at every place. */
#include "plugins/song-of-swords/shooting/attack.h"

#include <inttypes.h>

/* The top of the range of the rule damage.max_level. */
enum { MAX_LEVEL = 20 };

typedef struct {
    double hit;
    double graze;
    double level[MAX_LEVEL + 1]; /* a hit that wounds so deep; they add up to `hit` */
} Odds;

/* Sets chance[n] for n successes, adding one die at a time. `chance` starts as zeros. */
static void spread_successes(int64_t pool, int64_t tn, double chance[MAX_POOL + 1])
{
    double success = (double)(D10 + 1 - tn) / D10;

    chance[0] = 1;
    for (int64_t dice = 1; dice <= pool; dice++) {
        for (int64_t n = dice; n > 0; n--)
            chance[n] = chance[n] * (1 - success) + chance[n - 1] * success;
        chance[0] *= 1 - success;
    }
}

static double chance_of(Doubt doubt, bool happens)
{
    double chance = (double)doubt.percent / 100;

    return happens ? chance : 1 - chance;
}

/* Sets by_bs[n], the chance of a hit with n bonus successes, however the two doubts fall. */
static void spread_bs(const Attack *attack, double by_bs[MAX_POOL + 1])
{
    double successes[MAX_POOL + 1] = {0};

    spread_successes(attack->pool.total, attack->weapon.tn, successes);
    for (int farther = 0; farther < 2; farther++) {
        for (int faster = 0; faster < 2; faster++) {
            int64_t rs =
                attack->rs.total + farther * attack->farther.rs + faster * attack->faster.rs;
            double chance = chance_of(attack->farther, farther) * chance_of(attack->faster, faster);

            for (int64_t n = rs; n <= attack->pool.total; n++)
                by_bs[n - rs] += successes[n] * chance;
        }
    }
}

/* Adds the wounds at one place, where `part` of all hits land. */
static void add_place(CampaignCall *call, const Attack *attack, const double *by_bs, Place place,
                      double part, Odds *odds)
{
    Blow blow = attack_blow(call, attack, attack->target, 0);
    int64_t excess = blow.excess - protection_at(call, attack->target, &blow, place).total;
    WoundScale scale = wound_scale(call);

    for (int64_t bs = 0; bs <= attack->pool.total - attack->rs.total; bs++)
        odds->level[level_of_excess(scale, excess + bs, bs == 0)] += by_bs[bs] * part;
}

static Odds work_out(CampaignCall *call, const Attack *attack)
{
    double by_bs[MAX_POOL + 1] = {0};
    Landing landings[MAX_LANDINGS];
    int count = list_landings(call, &attack->exposure, landings);
    double weights = 0;
    Odds odds = {0};

    spread_bs(attack, by_bs);
    odds.graze = by_bs[0];
    for (int64_t bs = 0; bs <= attack->pool.total; bs++)
        odds.hit += by_bs[bs];
    if (odds.hit > 1) /* by rounding */
        odds.hit = 1;
    for (int i = 0; i < count; i++)
        weights += (double)landings[i].weight;
    for (int i = 0; i < count; i++)
        add_place(call, attack, by_bs,
                  is_critical(landings[i].place) ? attack->critical : landings[i].place,
                  (double)landings[i].weight / weights, &odds);
    return odds;
}

/* A chance that is neither none nor certain never reads as one of them. */
static const char *percent(CampaignCall *call, double chance)
{
    int64_t hundredths = (int64_t)(chance * 10000 + 0.5);

    if (hundredths == 0 && chance > 0)
        return "<0.01%";
    if (hundredths == 10000 && chance < 1)
        return ">99.99%";
    return host->format(call, "%" PRId64 ".%02" PRId64 "%%", hundredths / 100, hundredths % 100);
}

static void show_chance(CampaignCall *call, const char *key, const char *label, double chance)
{
    host->put_real(call, key, chance);
    if (label != NULL)
        host->say(call, "%s\t%s", label, percent(call, chance));
}

static void show_levels(CampaignCall *call, const Odds *odds)
{
    host->open_list(call, "wound_levels");
    for (int64_t level = 0; level <= host->rule(call, "damage.max_level"); level++) {
        const char *label =
            level == 0 ? "  no wound" : host->format(call, "  level %" PRId64, level);

        show_chance(call, "", odds->level[level] > 0 ? label : NULL, odds->level[level]);
    }
    host->close(call);
}

void attack_show_odds(CampaignCall *call, const Attack *attack)
{
    Odds odds = work_out(call, attack);
    bool melee = attack->may_stray;
    double strays = melee ? (double)host->rule(call, "stray.chance") / D10 : 0;
    double all_miss = 1;

    for (int64_t shot = 0; shot < attack->shots; shot++)
        all_miss *= 1 - odds.hit;
    attack_show(call, attack);
    show_chance(call, "hit", attack->shots == 1 ? "Hit" : "Hit, each shot", odds.hit);
    show_levels(call, &odds);
    show_chance(call, "graze", odds.graze > 0 ? "Graze (0 BS)" : NULL, odds.graze);
    show_chance(call, "stray", melee ? "Hits another" : NULL, (1 - odds.hit) * strays);
    show_chance(call, "any_hit", attack->shots > 1 ? "At least one hit" : NULL, 1 - all_miss);
}
