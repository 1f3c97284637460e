/*
 * Checks: one die against a stat, a sense or a skill, which succeeds at or under the number.
 * `check` rolls one for the table, and combat rolls its own here too, so that Heroic Attributes and
 * the house rules for criticals count alike in both.
 */
#include "forged.h"

/* Keeps a score and its adjustment far from overflow. No score passes 999. */
enum { LARGEST_ADJUSTMENT = 999 };

int64_t roll_die(CampaignCall *call, CampaignId who, const char *purpose)
{
    return host->roll(call, 1, (int)host->rule(call, "combat.die"),
                      host->format(call, "%s's %s", host->name(call, who), purpose), NULL);
}

bool is_critical_success(CampaignCall *call, int64_t face, int64_t score)
{
    if (face < 1 || face > score || host->rule_is(call, "critical.roll", "none"))
        return false;
    if (host->rule_is(call, "critical.roll", "one"))
        return face == 1;
    if (host->rule_is(call, "critical.roll", "highest_success"))
        return face == campaign_min(score, host->rule(call, "combat.die"));
    return face == score;
}

bool is_critical_failure(CampaignCall *call, int64_t face, int64_t score)
{
    return face == host->rule(call, "combat.die") && face > score;
}

/* The value, and what Heroic Attributes add to checks against it. */
static int64_t check_score(CampaignCall *call, CampaignId who, const char *key)
{
    int64_t score;

    if (stat_or_sense(key))
        return host->get(call, who, host->key(call, "check.%s", key));
    score = host->get(call, who, key);
    CAMPAIGN_EACH_TEXT (name, host->family(call, who, "heroic")) {
        const char *helped = host->rule_text(call, host->key(call, "heroic.%s.helps_skill", *name));

        if (campaign_same(skill_name(helped), skill_name(key)))
            score += bonus_of(call, who, "heroic", *name, "check");
    }
    return score;
}

/* " + 2", " - 10", or "" for 0. */
static const char *signed_term(CampaignCall *call, int64_t number)
{
    return number ? host->format(call, " %c %" PRId64, number < 0 ? '-' : '+', imaxabs(number))
                  : "";
}

Check roll_check(CampaignCall *call, CampaignId who, const char *key, int64_t adjustment,
                 const char *purpose)
{
    int64_t score = check_score(call, who, key);
    int64_t heroic = score - host->get(call, who, key);
    Check check = {.target = score + adjustment};

    check.face = roll_die(call, who, host->format(call, "%s check", purpose));
    check.passed = check.face <= check.target;
    check.working =
        host->format(call, "%s %" PRId64 "%s%s%s needs %" PRId64 " or less", host->label(call, key),
                     score - heroic, signed_term(call, heroic), heroic ? " heroic" : "",
                     signed_term(call, adjustment), check.target);
    return check;
}

const char *offer_critical_reward(CampaignCall *call, CampaignId who, const char *key)
{
    int64_t points = host->rule(call, "critical.points");
    const char *grant;

    if (points == 0 || host->get(call, who, "npc"))
        return NULL;
    grant =
        host->format(call, "hero grant %s %s %" PRId64, host->name_word(call, who), key, points);
    host->say(call,
              "The game master may reward the critical: `campaign %s`, `campaign xp deed critical "
              "%s`",
              grant, host->name_word(call, who));
    return grant;
}

/* The sheet's key for what was typed: a skill may go without "skill.". NULL, having refused, if it
 * is nothing that can be checked. */
static const char *checked_key(CampaignCall *call, CampaignId who, const char *typed)
{
    const char *last = skill_name(typed);
    const char *skill = host->key(call, "skill.%s", last);

    if (stat_or_sense(last) && (last == typed || campaign_starts_with(typed, "check.")))
        return last;
    if (campaign_same(typed, skill) || (last == typed && host->has(call, who, skill)))
        return skill;
    host->refuse(
        call,
        "%s has no stat, sense or skill '%s'; name one on the sheet, or skill.NAME for one "
        "that is untrained",
        host->name(call, who), typed);
    return NULL;
}

void run_check(CampaignCall *call)
{
    CampaignId who = host->arg(call, "character");
    const char *key = checked_key(call, who, host->arg_text(call, "key"));
    int64_t adjustment =
        host->arg_within(call, "adjust", -LARGEST_ADJUSTMENT, LARGEST_ADJUSTMENT, 0);
    Check check;
    bool critical;
    bool fumbled;

    if (!key)
        return;
    if (stat_or_sense(key) && !host->has(call, who, key))
        host->refuse(call, "%s's sheet has no %s; `campaign set %s %s=N` gives it",
                     host->name(call, who), host->label(call, key), host->name_word(call, who),
                     key);
    check = roll_check(call, who, key, adjustment, host->label(call, key));
    critical = is_critical_success(call, check.face, check.target);
    fumbled = is_critical_failure(call, check.face, check.target);
    host->tell(call, "check", "%s %s%s: %s", host->name(call, who),
               check.passed ? "succeeds" : "fails", critical || fumbled ? " critically" : "",
               check.working);
    host->put_text(call, "key", key);
    host->put(call, "target", check.target);
    host->put(call, "roll", check.face);
    host->put_flag(call, "success", check.passed);
    host->put_flag(call, "critical", critical);
    host->put_flag(call, "critical_failure", fumbled);
    host->put_text(call, "offer", critical ? offer_critical_reward(call, who, key) : NULL);
}
