/* Proficiency, DCs and the four degrees of success, for `check` and for every rule that rolls. */
#include "pf2.h"

/* How far from the DC a result is critical, and what Assurance takes in place of the die. */
enum { CRITICAL_MARGIN = 10, ASSURED_FACE = 10 };

const char *rank_name(Rank rank)
{
    static const char *const names[] = {"untrained", "trained", "expert", "master", "legendary"};

    return names[clamp(rank, UNTRAINED, LEGENDARY)];
}

const char *degree_name(Degree degree)
{
    static const char *const names[] = {"critical failure", "failure", "success",
                                        "critical success"};

    return names[degree];
}

/* The subject of a Lore that is named as one: "warfare" for "warfare_lore"; else NULL. */
static const char *lore_subject(CampaignCall *call, const char *typed)
{
    int length = (int)strlen(typed) - (int)strlen("_lore");
    const char *subject = NULL;

    if (length > 0 && campaign_same(typed + length, "_lore"))
        subject = typed = host->format(call, "%.*s", length, typed);
    return campaign_starts_with(typed, "lore.") ? typed + strlen("lore.") : subject;
}

Skill find_skill(CampaignCall *call, CampaignId who, const char *typed)
{
    const char *name = campaign_starts_with(typed, "skill.") ? typed + strlen("skill.") : typed;
    const char *lore = lore_subject(call, name);
    bool is_skill = campaign_among(name, host->rule_rows(call, "skill"));
    Skill skill = {.name = name, .key = name, .attribute = "wis"};

    if (campaign_among(name, defences)) {
        skill.is_defence = true;
        if (campaign_same(name, "fortitude") || campaign_same(name, "reflex"))
            skill.attribute = campaign_same(name, "reflex") ? "dex" : "con";
    } else if (is_skill) {
        skill.key = host->format(call, "skill.%s", name);
        skill.attribute = host->rule_text(call, host->format(call, "skill.%s.attribute", name));
    } else if (lore || campaign_among(name, host->family(call, who, "lore"))) {
        skill.is_lore = true;
        skill.name = host->format(call, "%s_lore", lore ? lore : name);
        skill.key = host->format(call, "lore.%s", lore ? lore : name);
        skill.attribute = "int";
    } else {
        host->refuse(call,
                     "there is no skill '%s'; name one such as athletics, a Lore such as "
                     "sailing_lore, perception or a save",
                     name);
        return (Skill){.name = "perception", .key = "perception", .attribute = "wis"};
    }
    skill.rank = (Rank)clamp(host->get(call, who, skill.key), UNTRAINED, LEGENDARY);
    return skill;
}

const char *skill_label(CampaignCall *call, Skill skill)
{
    return host->joined(call, host->label(call, skill.key), " ", skill.is_lore ? "Lore" : "");
}

void need_rank(CampaignCall *call, CampaignId who, Skill skill, Rank rank, const char *task)
{
    if (skill.rank < rank)
        host->limit(call, "%s is %s in %s, and %s needs %s (%s=%d)", host->name(call, who),
                    rank_name(skill.rank), skill_label(call, skill), task, rank_name(rank),
                    skill.key, (int)rank);
}

void need_assurance(CampaignCall *call, CampaignId who, Skill skill)
{
    if (!has_feat(call, who, host->format(call, "assurance_%s", skill.name)))
        host->limit(call, "%s has no Assurance in %s; roll, or set feat.assurance_%s=yes",
                    host->name(call, who), skill_label(call, skill), skill.name);
}

int64_t level_dc(CampaignCall *call, int64_t level)
{
    return host->rule(call, host->format(call, "level_dc.%" PRId64, level));
}

Degree degree_of(int64_t face, int64_t total, int64_t dc)
{
    int degree = (total > dc - CRITICAL_MARGIN) + (total >= dc) + (total >= dc + CRITICAL_MARGIN);

    return (Degree)clamp(degree + (face == 20) - (face == 1), CRITICAL_FAILURE, CRITICAL_SUCCESS);
}

static int64_t proficiency_bonus(CampaignCall *call, CampaignId who, Rank rank)
{
    if (rank == UNTRAINED)
        return 0;
    return bounded(call, who, "level") +
           host->rule(call, host->format(call, "rank.%s.bonus", rank_name(rank)));
}

/* Drained, fatigued and the clumsiness of a load are all status penalties: the worst one counts. */
static int64_t status_penalty(CampaignCall *call, CampaignId who, Skill skill)
{
    bool is_save = skill.is_defence && !campaign_same(skill.name, "perception");
    int64_t penalty = is_save && host->get(call, who, "fatigued");

    if (campaign_same(skill.attribute, "con"))
        return campaign_max(penalty, host->get(call, who, "drained"));
    if (campaign_same(skill.attribute, "dex"))
        return campaign_max(penalty, host->get(call, who, "encumbered"));
    return penalty;
}

void roll_check(CampaignCall *call, CampaignId who, Check *check)
{
    Skill skill = check->skill;
    int64_t face = ASSURED_FACE;
    int64_t modifier = proficiency_bonus(call, who, skill.rank);

    if (!check->assurance) {
        face = host->roll(
            call, 1, 20,
            host->format(call, "%s's %s", host->name(call, who), skill_label(call, skill)), NULL);
        modifier += host->get(call, who, skill.attribute) + check->bonus +
                    host->get(call, who, host->format(call, "bonus.%s", skill.name)) -
                    status_penalty(call, who, skill);
    }
    check->total = face + modifier;
    check->degree = degree_of(face, check->total, check->dc);
}

const char *check_text(CampaignCall *call, const Check *check)
{
    return host->format(call, "%s %" PRId64 "%s against DC %" PRId64 ", a %s",
                        skill_label(call, check->skill), check->total,
                        check->assurance ? " with Assurance" : "", check->dc,
                        degree_name(check->degree));
}

/* The row of a table of DCs that a flag names; 0 if the flag is not given. */
static int64_t dc_from(CampaignCall *call, const char *param, const char *table)
{
    const char *row = host->arg_text(call, param);

    if (!host->given(call, param) || !host->need_row(call, table, row))
        return 0;
    return host->rule(call, host->format(call, "%s.%s", table, row));
}

static int64_t chosen_dc(CampaignCall *call)
{
    int ways = host->given(call, "dc") + host->given(call, "level") +
               host->given(call, "spell_rank") + host->given(call, "simple");

    if (ways != 1)
        host->refuse(call, "give the DC in one way: --dc, --level, --spell-rank or --simple");
    return host->arg_within(call, "dc", 0, 1000, 0) + dc_from(call, "level", "level_dc") +
           dc_from(call, "spell_rank", "spell_dc") + dc_from(call, "simple", "simple_dc") +
           dc_from(call, "adjust", "adjustment");
}

void run_check(CampaignCall *call)
{
    CampaignId who = host->arg(call, "character");
    Check check = {
        .skill = find_skill(call, who, host->arg_text(call, "skill")),
        .dc = chosen_dc(call),
        .bonus = host->arg_within(call, "bonus", -100, 100, 0),
        .assurance = host->arg(call, "assurance"),
    };

    if (check.assurance)
        need_assurance(call, who, check.skill);
    roll_check(call, who, &check);
    host->say(call, "%s: %s", host->name(call, who), check_text(call, &check));
    host->put(call, "total", check.total);
    host->put(call, "dc", check.dc);
    host->put(call, "degree", check.degree);
    host->put_text(call, "result", degree_name(check.degree));
}
