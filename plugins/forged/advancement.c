/* Turning XP into Hero Points: yearly, in the Advancement Phase, or by the block. */
#include "forged.h"

/* Each period has keys of its own, so a count is never reset. It is only added to, and an old
 * entry that added to it can be undone whatever followed. */
const char *tally(CampaignCall *call, Period period, const char *what)
{
    const CampaignDate *date = host->date(call, host->now(call));
    const char *year =
        host->format(call, "%s%" PRId64, date->year < 0 ? "minus" : "", imaxabs(date->year));

    if (period == THIS_DAY)
        return host->format(call, "tally.day_%s_%d_%d.%s", year, date->month, date->day, what);
    if (period == THIS_MONTH)
        return host->format(call, "tally.month_%s_%d.%s", year, date->month, what);
    if (period == THIS_YEAR)
        return host->format(call, "tally.year_%s.%s", year, what);
    return host->format(call, "tally.phase_%" PRId64 ".%s",
                        host->get(call, CAMPAIGN_WORLD, "phases"), what);
}

const char *fresh_points(CampaignCall *call)
{
    return tally(call, THIS_DAY, "fresh_points");
}

bool by_block(CampaignCall *call)
{
    return host->rule_is(call, "advancement", "block");
}

static const char *dice_text(CampaignCall *call, int64_t dice)
{
    return host->format(call, "%" PRId64 "d%" PRId64, dice, host->rule(call, "hero_die"));
}

/* Returns the end of the sentence that tells it. */
static const char *roll_hero_points(CampaignCall *call, CampaignId hero, int64_t dice)
{
    const char *purpose = host->format(call, "%s's Hero Points", host->name(call, hero));
    int64_t points = host->roll(call, dice, (int)host->rule(call, "hero_die"), purpose, NULL);

    host->add(call, hero, "hero_points", points);
    if (by_block(call) && host->rule(call, "block_points_free"))
        host->add(call, hero, fresh_points(call), points);
    return host->format(call, "%s (now %s)",
                        host->counted(call, points, "Hero Point", "Hero Points"),
                        host->number_text(call, host->get(call, hero, "hero_points")));
}

/* Each full thousand XP becomes one die of Hero Points; the rest carries over. */
static void turn_in_xp(CampaignCall *call, CampaignId hero)
{
    int64_t price = host->rule(call, "xp_per_die");
    int64_t dice = host->get(call, hero, "xp") / price;
    const char *gain;

    if (dice <= 0)
        return;
    host->add(call, hero, "xp", -dice * price);
    host->add(call, hero, "xp_turned_in", dice * price);
    if (host->rule_is(call, "turn_in", "table")) {
        host->add(call, hero, "hero_dice", dice);
        gain = host->format(call, "%s Hero Points to roll at the table", dice_text(call, dice));
    } else {
        gain = roll_hero_points(call, hero, dice);
    }
    host->tell(call, "xp.turn_in", "%s turns in %s XP for %s, and keeps %s XP",
               host->name(call, hero), host->number_text(call, dice * price), gain,
               host->number_text(call, host->get(call, hero, "xp")));
}

static void roll_waiting_dice(CampaignCall *call, CampaignId hero)
{
    int64_t dice = host->get(call, hero, "hero_dice");

    if (dice <= 0)
        return;
    host->add(call, hero, "hero_dice", -dice);
    host->tell(call, "hero.roll", "%s rolls %s", host->name(call, hero),
               roll_hero_points(call, hero, dice));
}

void run_hero_roll(CampaignCall *call)
{
    const CampaignId *heroes = host->arg_ids(call, "characters");
    int64_t dice = 0;

    CAMPAIGN_EACH_ID (hero, heroes) {
        dice += host->get(call, *hero, "hero_dice");
        roll_waiting_dice(call, *hero);
    }
    if (dice == 0)
        host->refuse(call, "no Hero Points wait to be rolled; they do once XP is turned in under "
                           "the house rule turn_in=table");
}

/* Phases are numbered, so that one opens without a change to any sheet: an event that changed a
 * secret character's would be hidden from the players. */
bool in_phase(CampaignCall *call, CampaignId record)
{
    int64_t phase = host->get(call, CAMPAIGN_WORLD, "phases");

    return phase > host->get(call, CAMPAIGN_WORLD, "last_closed_phase") &&
           phase > host->get(call, record, "last_closed_phase");
}

static void leave_phase(CampaignCall *call, CampaignId record)
{
    if (in_phase(call, record))
        host->set(call, record, "last_closed_phase", host->get(call, CAMPAIGN_WORLD, "phases"));
}

void welcome_to_phase(CampaignCall *call, CampaignId hero)
{
    if (host->rule_is(call, "phase.newcomers", "wait"))
        leave_phase(call, hero);
    else if (in_phase(call, hero))
        turn_in_xp(call, hero);
}

/* ", with 3 Hero Points held over and 1d6 still to roll", or "". */
static const char *unspent_text(CampaignCall *call, CampaignId hero)
{
    int64_t points = host->get(call, hero, "hero_points");
    int64_t dice = host->get(call, hero, "hero_dice");
    const char *text = "";

    if (points > 0)
        text = host->format(call, "%s held over",
                            host->counted(call, points, "Hero Point", "Hero Points"));
    if (dice > 0)
        text = host->joined(call, text, " and ",
                            host->format(call, "%s%s still to roll", dice_text(call, dice),
                                         *text ? "" : " Hero Points"));
    return *text ? host->format(call, ", with %s", text) : "";
}

/* False if it was not open. */
static bool close_phase(CampaignCall *call, CampaignId record)
{
    if (!in_phase(call, record))
        return false;
    leave_phase(call, record);
    host->tell(call, "phase.close", "The Advancement Phase closes for %s%s",
               record == CAMPAIGN_WORLD ? "everyone" : host->name(call, record),
               record == CAMPAIGN_WORLD ? "" : unspent_text(call, record));
    return true;
}

void settle_advancement(CampaignCall *call, CampaignId hero)
{
    if (!host->rule_is(call, "turn_in", "table"))
        roll_waiting_dice(call, hero);
    if (by_block(call))
        turn_in_xp(call, hero);
}

static CampaignTime next_phase_after(CampaignCall *call, CampaignTime time)
{
    int month = (int)host->rule(call, "phase.month");
    int day = (int)host->rule(call, "phase.day");
    int64_t year = host->date(call, time)->year;
    CampaignTime opening = host->time_of(call, year, month, day);

    if (opening > time)
        return opening;
    /* The clock knows whether year 0 comes between -1 and 1. */
    year = host->date(call, host->after(call, host->time_of(call, year, 1, 1), "1y", 1))->year;
    return host->time_of(call, year, month, day);
}

void schedule_phase(CampaignCall *call)
{
    if (!by_block(call)) {
        host->schedule(call, CAMPAIGN_WORLD, next_phase_after(call, host->now(call)));
        return;
    }
    host->repeat(call, CAMPAIGN_WORLD, NULL);
    host->unset(call, CAMPAIGN_WORLD, "phase_opened_early");
    close_phase(call, CAMPAIGN_WORLD);
}

static void open_phase(CampaignCall *call, const char *remark)
{
    host->add(call, CAMPAIGN_WORLD, "phases", 1);
    host->set(call, CAMPAIGN_WORLD, "session_before_phase",
              host->get(call, CAMPAIGN_WORLD, "last_session"));
    host->tell(call, "phase.open", "The Advancement Phase opens%s", remark);
    CAMPAIGN_EACH_ID (hero, host->characters(call, CAMPAIGN_WORLD)) {
        turn_in_xp(call, *hero);
        settle_investments(call, *hero);
    }
}

void phase_due(CampaignCall *call)
{
    schedule_phase(call);
    if (host->get(call, CAMPAIGN_WORLD, "phase_opened_early"))
        host->unset(call, CAMPAIGN_WORLD, "phase_opened_early");
    else
        open_phase(call, "");
}

void run_phase_open(CampaignCall *call)
{
    CampaignTime next = next_phase_after(call, host->now(call));

    if (by_block(call)) {
        host->refuse(call, "block advancement has no Phase; `campaign rules set "
                           "advancement=yearly` brings it back");
        return;
    }
    if (host->rule_is(call, "phase.early", "extra")) {
        open_phase(call, "");
        return;
    }
    if (host->get(call, CAMPAIGN_WORLD, "phase_opened_early"))
        host->limit(call,
                    "the Phase of %s has been held early already; the next may open after "
                    "that day",
                    host->date_text(call, next));
    host->set(call, CAMPAIGN_WORLD, "phase_opened_early", true);
    open_phase(call,
               host->format(call, ", in place of the one on %s", host->date_text(call, next)));
}

void run_phase_close(CampaignCall *call)
{
    const CampaignId *named = host->arg_ids(call, "characters");
    bool closed = !*named && close_phase(call, CAMPAIGN_WORLD);

    CAMPAIGN_EACH_ID (hero, named)
        closed |= close_phase(call, *hero);
    if (!closed)
        host->refuse(call, "the Advancement Phase is not open%s; `campaign phase open` opens it",
                     *named ? " for anyone named" : "");
}

/* A Phase that opens during a session outlasts it, so that the players get to spend. */
void close_phase_after_session(CampaignCall *call, CampaignId session)
{
    bool began_since = host->get(call, session, "number") >
                       host->get(call, CAMPAIGN_WORLD, "session_before_phase");

    if (host->rule_is(call, "phase.closes", "by_hand") ||
        (host->rule_is(call, "phase.closes", "next_session") && !began_since))
        return;
    CAMPAIGN_EACH_ID (hero, host->characters(call, session)) {
        if (is_active(call, *hero))
            close_phase(call, *hero);
    }
}

/* "hero spend Cormac KEY POINTS" */
static const char *hero_command(CampaignCall *call, CampaignId hero, const char *verb,
                                const char *rest)
{
    return host->joined(call, host->format(call, "hero %s %s", verb, host->name_word(call, hero)),
                        " ", rest);
}

void list_advancement(CampaignCall *call, CampaignId hero)
{
    int64_t dice = host->get(call, hero, "hero_dice");
    int64_t points = host->get(call, hero, "hero_points");
    int64_t bubbles = host->get(call, hero, "free_bubbles");

    if (dice > 0)
        host->todo(call, hero, hero_command(call, hero, "roll", ""),
                   "%s has %s Hero Points to roll", host->name(call, hero), dice_text(call, dice));
    if (points > 0 && in_phase(call, hero))
        host->todo(call, hero, hero_command(call, hero, "spend", "KEY POINTS"),
                   "%s has %s to spend in the Advancement Phase", host->name(call, hero),
                   host->counted(call, points, "Hero Point", "Hero Points"));
    else if (points > 0 && host->get(call, hero, fresh_points(call)) > 0)
        host->todo(call, hero, hero_command(call, hero, "spend", "KEY POINTS"),
                   "%s has %s to spend freely today", host->name(call, hero),
                   host->counted(call,
                                 campaign_min(points, host->get(call, hero, fresh_points(call))),
                                 "Hero Point", "Hero Points"));
    if (bubbles > 0 && !host->get(call, hero, "npc"))
        host->todo(call, hero, hero_command(call, hero, "spend", "KEY --free"),
                   "%s has %s for a Heroic Attribute or a Mastery", host->name(call, hero),
                   host->counted(call, bubbles, "free bubble", "free bubbles"));
}
