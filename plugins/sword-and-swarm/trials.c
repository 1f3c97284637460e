/*
 * Tests. A Proficiency rolls two dice against a Difficulty, an attribute one die under its own
 * score, and either may roll one die over an Obstacle. A failure at Tinkering bars another try.
 */
#include "swarm.h"

/* " + 3 ranks", or "" for 0. */
static const char *term(CampaignCall *call, int64_t amount, const char *what)
{
    if (amount == 0)
        return "";
    return host->format(call, " %c %" PRId64 " %s", amount < 0 ? '-' : '+', imaxabs(amount), what);
}

static const char *purpose_of(CampaignCall *call, CampaignId who, const char *label)
{
    return host->format(call, "%s's %s test", host->name(call, who), label);
}

static int64_t roll_test_die(CampaignCall *call, CampaignId who, const char *attribute)
{
    return host->roll(call, 1, (int)host->rule(call, "test.die"),
                      purpose_of(call, who, host->label(call, attribute)), NULL);
}

/* The character's own, and what a house rule gives for the attribute's present score. */
static int64_t modifier_for(CampaignCall *call, CampaignId who, const char *attribute)
{
    int64_t score = after_damage(call, who, attribute);

    return host->get(call, who, host->key(call, "modifier.%s", attribute)) +
           host->rule(call, host->format(call, "score.%" PRId64 ".modifier", score));
}

static Outcome test_proficiency(CampaignCall *call, Test test)
{
    const char *attribute = need_proficiency(call, test.who, test.ability);
    bool obstacle =
        test.obstacle ||
        host->rule_is(call, proficiency_rule(call, test.ability, "against"), "obstacle");
    const char *adds = obstacle ? host->rule_text(call, "test.obstacle_adds") : "both";
    const char *formula = obstacle ? host->format(call, "1d%" PRId64, host->rule(call, "test.die"))
                                   : host->rule_text(call, "test.dice");
    Outcome outcome = {.difficulty = test.target, .working = ""};
    int64_t modifier = 0;
    int64_t ranks = 0;
    int64_t dice;
    const char *terms;

    if (!attribute)
        return outcome;
    if (campaign_same(adds, "both"))
        modifier = modifier_for(call, test.who, attribute);
    if (!campaign_same(adds, "nothing"))
        ranks = host->get(call, test.who, host->key(call, "proficiency.%s", test.ability));
    dice = host->evaluate(call, formula, test.who,
                          purpose_of(call, test.who, proficiency_label(call, test.ability)));
    terms = host->format(call, "%s%s%s", term(call, modifier, host->label(call, attribute)),
                         term(call, ranks, ranks == 1 ? "rank" : "ranks"),
                         term(call, test.adjustment, "adjustment"));
    outcome.total = dice + modifier + ranks + test.adjustment;
    outcome.success = outcome.total > test.target || (outcome.total == test.target && !obstacle &&
                                                      host->rule(call, "test.tie_passes"));
    outcome.working = host->format(
        call, "%s%" PRId64 "%s %" PRId64,
        *terms ? host->format(call, "%" PRId64 "%s = ", dice, terms) : "", outcome.total,
        obstacle ? ", needing over Obstacle" : " against Difficulty", test.target);
    return outcome;
}

/* " (3 + 1 adjustment)", which shows how a die's target came about, or "" for no change. */
static const char *adjusted(CampaignCall *call, int64_t score, int64_t change)
{
    if (change == 0)
        return "";
    return host->format(call, " (%" PRId64 "%s)", score - change, term(call, change, "adjustment"));
}

/* At or under the score. The top face passes only if a second die is within the rest of it. */
static Outcome test_attribute(CampaignCall *call, CampaignId who, const char *attribute,
                              int64_t adjustment)
{
    int64_t score = host->get(call, who, host->key(call, "effective.%s", attribute)) + adjustment;
    int64_t top = host->rule(call, "test.die");
    int64_t face = roll_test_die(call, who, attribute);
    Outcome outcome = {face, score, face <= score,
                       host->format(call, "%" PRId64 ", needing %" PRId64 " or less%s", face, score,
                                    adjusted(call, score, adjustment))};

    if (face == top && score >= top) {
        int64_t second = roll_test_die(call, who, attribute);
        int64_t rest = score - (top - 1);

        outcome.success = second <= rest;
        outcome.working =
            host->format(call, "%" PRId64 " and then %" PRId64 ", needing %" PRId64 " or less%s",
                         face, second, rest, adjusted(call, rest, adjustment));
    }
    return outcome;
}

/* Over an opponent's attribute or an obstacle. */
static Outcome test_against(CampaignCall *call, CampaignId who, const char *attribute,
                            int64_t obstacle, int64_t adjustment)
{
    int64_t score = obstacle - adjustment;
    int64_t face = roll_test_die(call, who, attribute);

    return (Outcome){face, score, face > score,
                     host->format(call, "%" PRId64 ", needing over %" PRId64 "%s", face, score,
                                  adjusted(call, score, -adjustment))};
}

Outcome roll_test(CampaignCall *call, Test test)
{
    if (!names_attribute(test.ability))
        return test_proficiency(call, test);
    if (test.obstacle)
        return test_against(call, test.who, test.ability, test.target, test.adjustment);
    return test_attribute(call, test.who, test.ability, test.adjustment);
}

/* Advantage and disadvantage together cancel. */
Outcome roll_test_as_asked(CampaignCall *call, Test test)
{
    int64_t most = host->rule(call, "test.most_adjustment");
    int64_t edge = host->arg(call, "advantage") - host->arg(call, "disadvantage");
    Outcome first;
    Outcome second;

    test.adjustment = clamp(host->arg(call, "adjust"), -most, most);
    first = roll_test(call, test);
    if (edge == 0 || first.success == (edge > 0))
        return first;
    second = roll_test(call, test);
    second.working = host->format(call, "%s, after a %s was rolled again", second.working,
                                  first.success ? "success" : "failure");
    return second;
}

void put_outcome(CampaignCall *call, const Outcome *outcome)
{
    host->put(call, "total", outcome->total);
    host->put(call, "difficulty", outcome->difficulty);
    host->put_flag(call, "success", outcome->success);
}

const char *report_action_points(CampaignCall *call, const char *proficiency)
{
    int64_t points = host->rule(call, proficiency_rule(call, proficiency, "action_points"));

    if (points == 0)
        return "";
    host->put(call, "action_points", points);
    return host->format(call, "; %s", host->counted(call, points, "action point", "action points"));
}

/* --secret hides what a command creates, so a secret test makes a record named for the thing that
 * was tried, whether it passed or failed. Gives that record, or 0 for an open test. */
static CampaignId conceal(CampaignCall *call, CampaignId who, const char *thing, bool barred)
{
    if (!*thing || !host->in_secret(call))
        return 0;
    bool is_new_lockout = barred && !host->find(call, "lockout", who, thing);

    return host->create(call, is_new_lockout ? "lockout" : "attempt", who, thing);
}

static void lock_out(CampaignCall *call, CampaignId who, const char *thing, CampaignId secret)
{
    if (!*thing) {
        host->say(call, "No new try before a long rest; with --on THING the books keep track");
        return;
    }
    if (!host->find(call, "lockout", who, thing))
        host->create(call, "lockout", who, thing);
    host->tell(call, "lockout", "%s may not try '%s' again before a long rest",
               host->name(call, who), secret ? host->name(call, secret) : thing);
}

void end_lockouts(CampaignCall *call, CampaignId who)
{
    CAMPAIGN_EACH_ID (lockout, host->records(call, "lockout", who)) {
        host->remove(call, *lockout);
        host->tell(call, "lockout", "%s", "");
    }
}

/* The Difficulty or Obstacle that `test` was given, else the Proficiency's usual one. */
static int64_t given_target(CampaignCall *call, CampaignId who, const char *ability)
{
    const char *usual;

    if (names_attribute(ability)) {
        if (host->given(call, "difficulty"))
            host->refuse(call, "an attribute test has no Difficulty; use --against for an "
                               "opponent's attribute or an obstacle");
        return host->arg(call, "against");
    }
    if (!need_proficiency(call, who, ability))
        return 0;
    if (host->given(call, "difficulty") && host->given(call, "against"))
        host->refuse(call,
                     "a test has a Difficulty or an Obstacle; leave out that number or --against");
    if (host->given(call, "against"))
        return host->arg_within(call, "against", 0, INT64_MAX, 0);
    if (host->given(call, "difficulty"))
        return host->arg_within(call, "difficulty", 0, INT64_MAX, 0);
    usual = proficiency_rule(call, ability, "difficulty");
    if (!host->has_rule(call, usual))
        host->refuse(call, "%s has no usual Difficulty; give one for this test",
                     proficiency_label(call, ability));
    return host->rule(call, usual);
}

void run_test(CampaignCall *call)
{
    CampaignId who = host->arg(call, "character");
    const char *ability = host->arg_text(call, "ability");
    const char *thing = host->arg_text(call, "on");
    Test test = {.who = who,
                 .ability = ability,
                 .target = given_target(call, who, ability),
                 .obstacle = host->given(call, "against")};
    bool locks_out;
    CampaignId secret;
    Outcome outcome;

    if (host->failed(call))
        return;
    locks_out = host->rule(call, proficiency_rule(call, ability, "locks_out"));
    if (locks_out && *thing && host->find(call, "lockout", who, thing))
        host->limit(call, "%s has failed at '%s' already; another try takes a long rest first",
                    host->name(call, who), thing);
    outcome = roll_test_as_asked(call, test);
    put_outcome(call, &outcome);
    secret = conceal(call, who, thing, locks_out && !outcome.success);
    if (secret)
        thing = host->name(call, secret);
    host->tell(call, "test", "%s %s the %s test%s: %s%s", host->name(call, who),
               outcome.success ? "passes" : "fails", proficiency_label(call, ability),
               *thing ? host->format(call, " on '%s'", thing) : "", outcome.working,
               report_action_points(call, ability));
    if (locks_out && !outcome.success)
        lock_out(call, who, thing, secret);
}
