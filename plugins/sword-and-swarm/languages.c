/* Languages: knowing, reading, meeting and learning them. */
#include "swarm.h"

static const char *known(CampaignCall *call, const char *language)
{
    return host->key(call, "language.%s", language);
}

static const char *language_label(CampaignCall *call, const char *language)
{
    return host->label(call, known(call, language));
}

static bool has_ranks_to_read(CampaignCall *call, CampaignId who)
{
    return host->get(call, who, "proficiency.languages") >= host->rule(call, "literacy.ranks");
}

void start_with_languages(CampaignCall *call, CampaignId who)
{
    const char *native = host->get_text(call, who, "native");

    if (*native)
        host->set(call, who, known(call, native), true);
    if (!host->has(call, who, "literate"))
        host->set(call, who, "literate",
                  host->get(call, who, "runes") >= host->rule(call, "literacy.runes") ||
                      has_ranks_to_read(call, who));
}

void learn_native(CampaignCall *call, CampaignId who)
{
    const char *native = host->get_text(call, who, "native");

    if (!*native || host->get(call, who, known(call, native)))
        return;
    host->set(call, who, known(call, native), true);
    host->tell(call, "language.native", "%s knows %s from birth", host->name(call, who),
               language_label(call, native));
}

void settle_literacy(CampaignCall *call, CampaignId who)
{
    if (host->get(call, who, "literate") || !has_ranks_to_read(call, who))
        return;
    host->set(call, who, "literate", true);
    host->tell(call, "literate", "%s can now read and write", host->name(call, who));
}

void run_language_meet(CampaignCall *call)
{
    CampaignId who = host->arg(call, "character");
    const char *language = host->arg_text(call, "language");
    const char *met = host->key(call, "met.%s", language);
    Test test = {.who = who, .ability = "languages"};
    Outcome outcome;

    if (host->get(call, who, known(call, language))) {
        host->say(call, "%s knows %s, and needs no test", host->name(call, who),
                  language_label(call, language));
        host->put_flag(call, "success", true);
        return;
    }
    if (host->get(call, who, met) && host->rule(call, "language.meet_once"))
        host->limit(
            call,
            "%s has met %s before and does not know it; it can be learned by "
            "`campaign %s`",
            host->name(call, who), language_label(call, language),
            command_for(call, "downtime start language", who,
                        host->format(call, "name=%s difficulty=N", host->quote(call, language))));
    test.target = host->arg_within(call, "difficulty", 0, INT64_MAX, 0);
    outcome = roll_test_as_asked(call, test);
    if (outcome.success)
        host->set(call, who, known(call, language), true);
    host->set(call, who, met, true);
    host->tell(call, "language.meet", "%s %s %s: %s", host->name(call, who),
               outcome.success ? "knows" : "does not know", language_label(call, language),
               outcome.working);
    put_outcome(call, &outcome);
}

static const char *studied(CampaignCall *call, CampaignId activity)
{
    return host->get_text(call, activity, "subject");
}

static void begin_months(CampaignCall *call, CampaignId activity)
{
    host->repeat(call, activity, host->rule_text(call, "language.study"));
}

void start_study(CampaignCall *call, CampaignId activity)
{
    CampaignId who = host->get(call, activity, "owner");

    if (host->get(call, who, known(call, studied(call, activity))))
        host->refuse(call, "%s knows %s already; name another language", host->name(call, who),
                     language_label(call, studied(call, activity)));
    begin_months(call, activity);
}

void study_due(CampaignCall *call, CampaignId activity)
{
    CampaignId who = host->get(call, activity, "owner");
    const char *language = studied(call, activity);
    Outcome outcome = roll_test(call, (Test){.who = who,
                                             .ability = "languages",
                                             .target = host->get(call, activity, "difficulty")});

    if (outcome.success) {
        host->set(call, who, known(call, language), true);
        host->halt(call, activity, "%s has learned %s: %s", host->name(call, who),
                   language_label(call, language), outcome.working);
        return;
    }
    /* follow_period() leaves a timer that does not repeat. */
    if (!host->has(call, activity, "due"))
        begin_months(call, activity);
    host->tell(call, "language.study", "%s has not learned %s yet, and studies on: %s",
               host->name(call, who), language_label(call, language), outcome.working);
}

void interrupt_study(CampaignCall *call, CampaignId who, CampaignTime before, CampaignTime after)
{
    CampaignId activity = host->find(call, "activity", who, "language");
    CampaignTime latest;

    if (!activity || !host->has(call, who, "away_until"))
        return;
    latest =
        host->after(call, host->now(call), host->rule_text(call, "language.longest_absence"), 1);
    if (after <= latest || (before && before > latest))
        return;
    begin_months(call, activity);
    host->tell(call, "language.interrupted",
               "%s is away too long, and loses the unfinished months of %s study",
               host->name(call, who), host->name(call, activity));
}

void stop_study(CampaignCall *call, CampaignId activity)
{
    host->say(call, "The unfinished months of %s are lost",
              language_label(call, studied(call, activity)));
}

void settle_study(CampaignCall *call, CampaignId who)
{
    CampaignId activity = host->find(call, "activity", who, "language");

    if (activity && host->get(call, who, known(call, studied(call, activity))))
        host->halt(call, activity, "%s knows %s now, and stops studying", host->name(call, who),
                   language_label(call, studied(call, activity)));
}
