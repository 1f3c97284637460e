/* Where XP comes from: encounters, weighed against the party's budgets, and accomplishments. */
#include "pf2.h"

enum { LOWEST_FOE = -1, HIGHEST_FOE = 30 };

typedef struct {
    int64_t size;
    int64_t level;
    int64_t total;   /* the XP of all the foes */
    int64_t hazards; /* the hazards' part of that */
} Encounter;

bool by_xp(CampaignCall *call)
{
    return host->rule_is(call, "advancement", "xp");
}

void award_xp(CampaignCall *call, CampaignId who, int64_t amount)
{
    if (amount > 0 && !by_xp(call))
        host->limit(call, "this campaign has milestone levels, with no XP; use `level up`");
    host->add(call, who, "xp", amount);
}

/* Everyone gets the whole award, and those below the party's level get more. A level that has been
 * earned counts, or whoever was slow to take it would overtake the others. */
static void award_party(CampaignCall *call, const CampaignId *party, int64_t xp, const char *why)
{
    int64_t level = party_level(call, party);

    CAMPAIGN_EACH_ID (who, party) {
        bool behind = level_of(call, *who) + levels_earned(call, *who) < level;
        int64_t percent = behind ? host->rule(call, "xp.behind_percent") : 100;

        if (xp * percent / 100 > 0)
            host->award(call, *who, xp * percent / 100,
                        percent > 100 ? host->format(call, "%s, catching up", why) : why);
    }
}

static const char *row_for(CampaignCall *call, const char *table, int64_t difference)
{
    return host->format(call, "%s.%s_%" PRId64, table, difference < 0 ? "minus" : "plus",
                        difference < 0 ? -difference : difference);
}

/* Says a line for each foe that a flag names, and gives their XP. */
static int64_t weigh_foes(CampaignCall *call, const Encounter *encounter, const char *param,
                          const char *title, const char *table)
{
    int64_t total = 0;

    CAMPAIGN_EACH_TEXT (typed, host->arg_texts(call, param)) {
        int64_t level = 0;

        if (!host->to_number(call, *typed, &level) || level < LOWEST_FOE || level > HIGHEST_FOE) {
            host->refuse(call, "--%s takes a level from %d to %d, not %s", param, LOWEST_FOE,
                         HIGHEST_FOE, *typed);
            break;
        }

        int64_t difference = level - encounter->level;
        int64_t nearest = difference;
        while (nearest != 0 && !host->has_rule(call, row_for(call, table, nearest)))
            nearest += nearest < 0 ? 1 : -1;
        if (nearest != difference && host->rule_is(call, "encounter.off_table", "refuse"))
            host->refuse(call,
                         "level %" PRId64 " is off the table; give its XP with `rules set %s=N`",
                         level, row_for(call, table, difference));

        int64_t xp = host->rule(call, row_for(call, table, nearest));
        host->say(call, "%s\tlevel %" PRId64 "\t%" PRId64 " XP%s", title, level, xp,
                  nearest == difference
                      ? ""
                      : host->format(call, ", as if level %" PRId64, encounter->level + nearest));
        total += xp;
    }
    return total;
}

static int64_t budget(CampaignCall *call, const char *threat, int64_t size)
{
    int64_t each = host->rule(call, host->format(call, "threat.%s.per_character", threat));

    return campaign_max(host->rule(call, host->format(call, "threat.%s.budget", threat)) +
                            (size - STANDARD_PARTY) * each,
                        0);
}

/* The table's rows run from the least threat to the greatest. */
static const char *threat_of(CampaignCall *call, const Encounter *encounter)
{
    bool higher = host->rule_is(call, "encounter.between_budgets", "higher");
    const char *const *threat = host->rule_rows(call, "threat");

    while (threat[1] && encounter->total > budget(call, threat[0], encounter->size) &&
           (higher || encounter->total >= budget(call, threat[1], encounter->size)))
        threat++;
    return *threat;
}

static int64_t award_for(CampaignCall *call, const Encounter *encounter, const char *threat)
{
    int64_t xp = encounter->total;

    if (campaign_same(threat, "trivial") && !host->rule(call, "encounter.trivial_pays"))
        xp = host->rule(call, "encounter.hazards_always_pay") ? encounter->hazards : 0;
    else if (encounter->size != STANDARD_PARTY && host->rule_is(call, "encounter.award", "threat"))
        return budget(call, threat, STANDARD_PARTY);
    if (host->rule_is(call, "encounter.award", "total"))
        return xp;
    return xp * STANDARD_PARTY / encounter->size;
}

static void show_budgets(CampaignCall *call, const Encounter *encounter)
{
    const char *text = "";

    host->open_map(call, "budgets");
    CAMPAIGN_EACH_TEXT (threat, host->rule_rows(call, "threat")) {
        int64_t xp = budget(call, *threat, encounter->size);

        host->put(call, *threat, xp);
        text = host->joined(call, text, ", ", host->format(call, "%s %" PRId64, *threat, xp));
    }
    host->close(call);
    host->put(call, "party_level", encounter->level);
    host->put(call, "party_size", encounter->size);
    host->say(call, "Budgets for %" PRId64 " of level %" PRId64 ": %s", encounter->size,
              encounter->level, text);
}

void run_encounter(CampaignCall *call)
{
    const CampaignId *party = party_of(call);
    Encounter encounter = {.size = count_of(party), .level = party_level(call, party)};

    if (host->failed(call))
        return;
    show_budgets(call, &encounter);
    if (!host->given(call, "creature") && !host->given(call, "hazard") &&
        !host->given(call, "complex")) {
        if (host->arg(call, "award"))
            host->refuse(call, "there is nothing to award; name the foes, as in --creature 3");
        return;
    }
    encounter.total = weigh_foes(call, &encounter, "creature", "Creature", "creature_xp");
    encounter.hazards = weigh_foes(call, &encounter, "complex", "Complex hazard", "creature_xp");
    encounter.hazards += weigh_foes(call, &encounter, "hazard", "Simple hazard", "hazard_xp");
    encounter.total += encounter.hazards;

    const char *threat = threat_of(call, &encounter);
    int64_t xp = award_for(call, &encounter, threat);
    bool beyond = encounter.total > budget(call, "extreme", encounter.size);

    host->put(call, "total", encounter.total);
    host->put_text(call, "threat", threat);
    host->put(call, "xp", xp);
    host->say(call, "%s XP in all: %s%s, and worth %s XP to each",
              host->number_text(call, encounter.total), beyond ? "beyond " : "", threat,
              xp > 0 ? host->number_text(call, xp) : "no");
    if (host->arg(call, "award") && xp == 0)
        host->say(call, "Nothing is awarded, so the journal has no entry for this");
    else if (host->arg(call, "award"))
        award_party(
            call, party, xp,
            host->format(call, "%s %s encounter", strchr("aeiou", *threat) ? "an" : "a", threat));
}

void run_accomplishment(CampaignCall *call)
{
    const char *size = host->arg_text(call, "accomplishment");

    if (!host->need_row(call, "accomplishment", size))
        return;

    int64_t xp = host->rule(call, host->format(call, "accomplishment.%s", size));
    award_party(call, party_of(call), xp,
                host->format(call, "a %s accomplishment", host->words(call, size)));
    if (!campaign_same(size, "minor"))
        host->say(call, "It usually earns one of them a Hero Point: campaign hero grant WHO");
    host->put(call, "xp", xp);
}
