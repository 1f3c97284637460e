/* Climbing and falling. Heights are in thousandths of an inch, as the host reads decimals. */
#include "swarm.h"

enum { INCH = 1000, GREATEST_HEIGHT = 1000000 * INCH };

static int64_t divide_up(int64_t amount, int64_t divisor)
{
    return (amount + divisor - 1) / divisor;
}

/* 0, having refused, if it is no height. */
static int64_t given_height(CampaignCall *call, const char *param)
{
    int64_t height = host->arg(call, param);

    if (height > 0 && height <= GREATEST_HEIGHT)
        return height;
    host->refuse(call, "that is no height; give %s above 0 and up to a million",
                 campaign_same(param, "inches") ? "INCHES" : "--height");
    return 0;
}

/* "4", "2.5" */
static const char *inches_text(CampaignCall *call, int64_t height)
{
    const char *digits = host->format(call, "%" PRId64 ".%03" PRId64, height / INCH, height % INCH);
    int length = (int)strlen(digits);

    while (digits[length - 1] == '0')
        length--;
    if (digits[length - 1] == '.')
        length--;
    return host->format(call, "%.*s", length, digits);
}

/* "1 inch", "2.5 inches" */
static const char *height_text(CampaignCall *call, int64_t height)
{
    return host->format(call, "%s %s", inches_text(call, height),
                        height == INCH ? "inch" : "inches");
}

static void fall(CampaignCall *call, CampaignId who, int64_t height)
{
    int64_t lost = height / (INCH * host->rule(call, "fall.inches_per_star"));

    host->add(call, who, "star", -lost);
    host->tell(call, "fall", "%s falls %s and loses %s Star (now %s)", host->name(call, who),
               height_text(call, height), host->number_text(call, lost), star_text(call, who));
    host->put(call, "star_lost", lost);
}

static void perish(CampaignCall *call, CampaignId who)
{
    bool encounter = host->arg(call, "encounter");

    host->kill(call, who, "a disastrous climb");
    host->put_flag(call, "loot_token", encounter);
    if (!encounter) {
        host->say(call,
                  "In an encounter, %s would leave a loot token; to book that, undo this and add "
                  "--encounter",
                  host->name(call, who));
        return;
    }
    host->tell(call, "loot_token", "%s leaves a loot token", host->name(call, who));
    host->todo(call, who, NULL, "Say who takes up %s's loot token", host->name(call, who));
}

/* How far above the surface below a climber is when the test fails. The chapter rolls as the climb
 * begins, and does not say how far the climber has got. */
static int64_t height_at_failure(CampaignCall *call, CampaignId who, int64_t distance)
{
    int64_t first_turn =
        host->get(call, who, "effective.boots") * INCH / host->rule(call, "climb.boots_per_inch");

    if (host->given(call, "height"))
        return given_height(call, "height");
    if (host->arg(call, "down") || host->rule_is(call, "climb.fall_from", "top"))
        return distance;
    return campaign_min(distance, first_turn);
}

static bool reaches_margin(CampaignCall *call, const Outcome *outcome, const char *margin)
{
    return host->has_rule(call, margin) &&
           outcome->difficulty - outcome->total >= host->rule(call, margin);
}

/* Offers the command for each degree of failure whose margin no house rule gives. */
static void offer_consequences(CampaignCall *call, CampaignId who, int64_t height)
{
    if (!host->has_rule(call, "climb.serious_margin"))
        host->say(call, "If the failure is serious: `campaign %s`",
                  command_for(call, "fall", who, inches_text(call, height)));
    if (!host->has_rule(call, "climb.disastrous_margin"))
        host->say(
            call, "If it is disastrous: `campaign %s`%s",
            command_for(call, "perish", who, host->arg(call, "encounter") ? "--encounter" : ""),
            host->arg(call, "encounter") ? "" : ", with --encounter for a loot token");
}

static void suffer_failure(CampaignCall *call, CampaignId who, int64_t height,
                           const Outcome *outcome)
{
    if (reaches_margin(call, outcome, "climb.disastrous_margin")) {
        host->put_text(call, "failure", "disastrous");
        perish(call, who);
    } else if (reaches_margin(call, outcome, "climb.serious_margin")) {
        host->put_text(call, "failure", "serious");
        fall(call, who, height);
    } else {
        offer_consequences(call, who, height);
    }
}

/* "4 inches in 2 turns", "down 4 inches in 2 turns" */
static const char *way_text(CampaignCall *call, int64_t distance, const char *means, int64_t turns)
{
    return host->format(call, "%s%s%s in %s", host->arg(call, "down") ? "down " : "",
                        height_text(call, distance), means,
                        host->counted(call, turns, "turn", "turns"));
}

static void climb_unaided(CampaignCall *call, CampaignId who, int64_t distance, int64_t turns)
{
    int64_t difficulty = divide_up(distance * host->rule(call, "climb.difficulty_per_inch"), INCH) +
                         (turns - 1) * host->rule(call, "climb.difficulty_per_turn");
    int64_t height = height_at_failure(call, who, distance);
    Outcome outcome =
        roll_test_as_asked(call, (Test){.who = who, .ability = "climbing", .target = difficulty});

    put_outcome(call, &outcome);
    host->tell(call, "climb", "%s %s %s: %s%s", host->name(call, who),
               outcome.success ? "climbs" : "fails to climb", way_text(call, distance, "", turns),
               outcome.working, report_action_points(call, "climbing"));
    if (!outcome.success)
        suffer_failure(call, who, height, &outcome);
}

void run_climb(CampaignCall *call)
{
    CampaignId who = host->arg(call, "character");
    int64_t distance = given_height(call, "inches");
    int64_t boots = host->get(call, who, "effective.boots");
    int64_t turns;

    if (boots <= 0) {
        host->refuse(call, "%s has no Boots left to climb with; %s", host->name(call, who),
                     host->get(call, who, "damaged.boots") > 0 &&
                             after_damage(call, who, "boots") <= 0
                         ? "a bed rest mends them"
                         : "lighten the load");
        return;
    }
    turns = divide_up(distance * host->rule(call, "climb.boots_per_inch"), boots * INCH);
    host->put(call, "turns", turns);
    if (!host->arg(call, "rope")) {
        climb_unaided(call, who, distance, turns);
        return;
    }
    host->put_flag(call, "success", true);
    host->tell(call, "climb", "%s climbs %s%s", host->name(call, who),
               way_text(call, distance, " by rope or ladder", turns),
               report_action_points(call, "climbing"));
}

void run_fall(CampaignCall *call)
{
    fall(call, host->arg(call, "character"), given_height(call, "inches"));
}

void run_perish(CampaignCall *call)
{
    CampaignId who = host->arg(call, "character");

    if (campaign_same(host->get_text(call, who, "status"), "dead"))
        host->refuse(call, "%s is dead already", host->name(call, who));
    perish(call, who);
}
