/* Treat Wounds. It leaves the clock alone, since the others act in the same ten minutes. */
#include "pf2.h"

static int64_t treatment_rule(CampaignCall *call, Rank rank, const char *column)
{
    return host->rule(call, host->format(call, "treatment.%s.%s", rank_name(rank), column));
}

/* The highest rank whose DC is met by `dc`. A game master may raise a DC for the circumstances. */
static Rank rank_for_dc(CampaignCall *call, int64_t dc)
{
    Rank rank = LEGENDARY;

    while (rank > TRAINED && dc < treatment_rule(call, rank, "dc"))
        rank--;
    return rank;
}

static void need_patient(CampaignCall *call, CampaignId patient, CampaignTime now)
{
    if (host->has(call, patient, "treated_until") &&
        now < host->get(call, patient, "treated_until"))
        host->limit(call, "%s is immune to Treat Wounds until %s; let the time pass with `advance`",
                    host->name(call, patient),
                    host->date_text(call, host->get(call, patient, "treated_until")));
    else if (host->get(call, patient, "hp") >= host->get(call, patient, "hp_max") &&
             host->get(call, patient, "wounded") == 0)
        host->limit(call, "%s is unhurt; treat someone else", host->name(call, patient));
}

/* Heals, and gives the words for it. */
static const char *mend(CampaignCall *call, CampaignId healer, CampaignId patient,
                        const Check *check)
{
    const char *dice = check->degree == SUCCESS ? "treat.success" : "treat.critical_success";
    int64_t healing = host->evaluate(call, host->rule_text(call, dice), healer, "the healing") +
                      treatment_rule(call, rank_for_dc(call, check->dc), "bonus");
    int64_t regained =
        regain_hit_points(call, patient, healing * (host->arg(call, "hour") ? 2 : 1));

    /* Waking would add to wounded, which the same success ends. */
    if (regained > 0)
        host->add(call, patient, "dying", -host->get(call, patient, "dying"));
    host->add(call, patient, "wounded", -host->get(call, patient, "wounded"));
    return host->format(call, "%s regained",
                        host->counted(call, regained, "hit point", "hit points"));
}

static const char *botch(CampaignCall *call, CampaignId healer, CampaignId patient)
{
    int64_t damage = campaign_max(
        host->evaluate(call, host->rule_text(call, "treat.critical_failure"), healer, "the damage"),
        0);

    take_damage(call, patient, damage);
    return host->format(call, "%s damage", host->number_text(call, damage));
}

static void treat(CampaignCall *call, CampaignId healer, CampaignId patient, Check check)
{
    CampaignTime now = own_time(call, patient);
    int64_t before = host->get(call, patient, "hp");
    const char *immunity = has_feat(call, healer, "continual_recovery") ? "treat.continual_immunity"
                                                                        : "treat.immunity";
    Conditions conditions = conditions_of(call, patient);
    const char *outcome = "no change";

    need_patient(call, patient, now);
    roll_check(call, healer, &check);
    if (check.degree >= SUCCESS)
        outcome = mend(call, healer, patient, &check);
    else if (check.degree == CRITICAL_FAILURE)
        outcome = botch(call, healer, patient);
    host->set(call, patient, "treated_until",
              host->after(call, now, host->rule_text(call, immunity), 1));
    host->tell(call, "treat", "%s treats %s: %s; %s (%s)", host->name(call, healer),
               patient == healer ? "their own wounds" : host->name(call, patient),
               check_text(call, &check), outcome, recovery_text(call, patient, conditions));
    host->open_map(call, NULL);
    host->put_text(call, "name", host->name(call, patient));
    host->put(call, "degree", check.degree);
    host->put(call, "change", host->get(call, patient, "hp") - before);
    host->close(call);
}

void run_treat(CampaignCall *call)
{
    CampaignId healer = host->arg(call, "character");
    const CampaignId *patients = host->arg_ids(call, "patients");
    Check check = {
        .skill = find_skill(call, healer, "medicine"),
        .dc = host->arg_within(call, "dc", 0, 1000, treatment_rule(call, TRAINED, "dc")),
        .bonus = host->arg_within(call, "bonus", -100, 100, 0),
        .assurance = host->arg(call, "assurance"),
    };
    int64_t ward = treatment_rule(call, check.skill.rank, "ward");

    if (host->get(call, healer, "hp") == 0 && host->get(call, healer, "hp_max") > 0)
        host->limit(call, "%s is unconscious; name another healer", host->name(call, healer));
    need_rank(call, healer, check.skill, rank_for_dc(call, check.dc),
              host->format(call, "Treat Wounds at DC %" PRId64, check.dc));
    if (check.assurance)
        need_assurance(call, healer, check.skill);
    if (patients[1] && !has_feat(call, healer, "ward_medic"))
        host->limit(call, "%s treats one patient at a time, without feat.ward_medic; name one",
                    host->name(call, healer));
    else if (patients[1] && count_of(patients) > ward)
        host->limit(call, "%s treats %" PRId64 " patients at a time; name fewer",
                    host->name(call, healer), ward);
    host->open_list(call, "patients");
    CAMPAIGN_EACH_ID (patient, patients)
        treat(call, healer, *patient, check);
    host->close(call);
}
