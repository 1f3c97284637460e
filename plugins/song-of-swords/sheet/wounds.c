/*
 * Wounds, their treatment, and the rest that heals them. The rulebook's wound tables are not known,
 * so a wound may lack any of its effects until the game master or a house rule gives it.
 */
#include "plugins/song-of-swords/sheet/character.h"

#include <inttypes.h>

/* The numbers that the rulebook's wound tables would give. Each is a value, a flag and a rule. */
static const struct {
    const char *key;
    const char *flag;
    int64_t max;
} effects[] = {
    {"stun", "--stun", 1000},
    {"pain", "--pain", 1000},
    {"blood_loss", "--blood-loss", 1000},
    {"days", "--days", 3650},
};

enum { EFFECTS = sizeof effects / sizeof effects[0] };

static Place place_of(CampaignCall *call, CampaignId wound)
{
    return (Place){host->get_text(call, wound, "location"), host->get_text(call, wound, "side")};
}

/* "level 2 wound to the left thigh" */
static const char *describe(CampaignCall *call, CampaignId wound)
{
    Place place = place_of(call, wound);

    if (is_critical(place))
        return "critical hit";
    return host->format(call, "level %" PRId64 " wound to the %s", host->get(call, wound, "level"),
                        place_name(call, place));
}

/* ": stun 2, pain 6", or "" while none is known. */
static const char *describe_effects(CampaignCall *call, CampaignId wound)
{
    const char *known = "";

    for (int i = 0; i < EFFECTS; i++)
        if (host->has(call, wound, effects[i].key))
            known =
                host->joined(call, known, ", ",
                             host->format(call, "%s %" PRId64, host->words(call, effects[i].key),
                                          host->get(call, wound, effects[i].key)));
    return *known == '\0' ? "" : host->format(call, ": %s", known);
}

static const char *describe_condition(CampaignCall *call, CampaignId who)
{
    return host->format(call, "(felt pain now %" PRId64 ", combat pool %" PRId64 ")",
                        host->get(call, who, "felt_pain"), host->get(call, who, "combat_pool"));
}

int64_t wounds_derive(CampaignCall *call, CampaignId who)
{
    const CampaignId *wounds = host->records(call, "wound", who);
    int64_t pain = 0;
    int64_t blood_loss = 0;

    CAMPAIGN_EACH_ID (wound, wounds) {
        bool treated = host->get(call, *wound, "treated");
        int64_t its_pain = host->get(call, *wound, "pain");

        pain += treated ? share(call, its_pain, "treated.pain_percent") : its_pain;
        blood_loss += treated ? 0 : host->get(call, *wound, "blood_loss");
    }

    int64_t felt = campaign_max(0, pain - host->get(call, who, "grit"));

    host->set(call, who, "wounds", count_ids(wounds));
    host->set(call, who, "pain", pain);
    host->set(call, who, "felt_pain", felt);
    host->set(call, who, "blood_loss", blood_loss);
    return felt;
}

/* ---- Taking wounds ---- */

/* The row of the house rules' table that gives one of a wound's effects, or NULL. */
static const char *row_for(CampaignCall *call, CampaignId wound, const char *key)
{
    Place place = place_of(call, wound);
    const char *level = host->format(call, "%" PRId64, host->get(call, wound, "level"));
    const char *exact = host->format(call, "%s_%s", place.location, level);
    const char *row = has_cell(call, "wound", exact, key) ? exact : level;

    return !is_critical(place) && has_cell(call, "wound", row, key) ? row : NULL;
}

/* Fills in what the house rules know and the wound lacks. True if there was anything. */
static bool look_up_effects(CampaignCall *call, CampaignId wound)
{
    bool found = false;

    for (int i = 0; i < EFFECTS; i++) {
        const char *key = effects[i].key;
        const char *row = row_for(call, wound, key);

        if (row && !host->has(call, wound, key)) {
            host->set(call, wound, key, cell(call, "wound", row, key));
            found = true;
        }
    }
    return found;
}

/* Leaves only the numbers that differ from the table's, and so are the game master's. */
static void forget_looked_up(CampaignCall *call, CampaignId wound)
{
    for (int i = 0; i < EFFECTS; i++) {
        const char *key = effects[i].key;
        const char *row = row_for(call, wound, key);

        if (row && host->get(call, wound, key) == cell(call, "wound", row, key))
            host->unset(call, wound, key);
    }
}

static void take_given_effects(CampaignCall *call, CampaignId wound)
{
    for (int i = 0; i < EFFECTS; i++)
        if (host->given(call, effects[i].key))
            host->set(call, wound, effects[i].key,
                      host->arg_within(call, effects[i].key, 0, effects[i].max, 0));
    look_up_effects(call, wound);
}

static void locate(CampaignCall *call, CampaignId wound, Place place)
{
    host->set_text(call, wound, "name", place_name(call, place));
    host->set_text(call, wound, "location", place.location);
    if (*place.side != '\0')
        host->set_text(call, wound, "side", place.side);
    else
        host->unset(call, wound, "side");
}

static CampaignId open_wound(CampaignCall *call, CampaignId who, Place place, int64_t level)
{
    int64_t last = 0;

    CAMPAIGN_EACH_ID (other, host->records(call, "wound", who))
        last = campaign_max(last, host->get(call, *other, "number"));

    CampaignId wound = host->create(call, "wound", who, place_name(call, place));

    host->set(call, wound, "number", last + 1);
    host->set(call, wound, "level", level);
    locate(call, wound, place);
    return wound;
}

CampaignId wound_inflict(CampaignCall *call, CampaignId who, const Blow *blow, Place place)
{
    CampaignId wound = open_wound(call, who, place, wound_level(call, who, blow, place));

    if (is_critical(place)) {
        host->set(call, wound, "excess", blow->excess);
        host->set(call, wound, "ap", blow->ap);
        host->set(call, wound, "graze", blow->graze);
        host->set(call, wound, "meets_shield", blow->meets_shield);
    }
    look_up_effects(call, wound);
    return wound;
}

static int64_t level_arg(CampaignCall *call, int64_t otherwise)
{
    return host->arg_within(call, "level", 1, host->rule(call, "damage.max_level"), otherwise);
}

void run_wound_add(CampaignCall *call)
{
    CampaignId who = host->arg(call, "character");
    Place place = place_read(call, host->arg_text(call, "location"));
    CampaignId wound = open_wound(call, who, place, level_arg(call, 1));

    take_given_effects(call, wound);
    host->put(call, "wound", host->get(call, wound, "number"));
    host->tell(call, "wound.add", "%s takes a %s%s %s", host->name(call, who),
               describe(call, wound), describe_effects(call, wound), describe_condition(call, who));
}

void wounds_complete(CampaignCall *call)
{
    CAMPAIGN_EACH_ID (who, host->characters(call, CAMPAIGN_WORLD))
        CAMPAIGN_EACH_ID (wound, host->records(call, "wound", *who))
            if (look_up_effects(call, *wound))
                host->tell(call, "wound.set", "The house rules fill in %s's %s%s",
                           host->name(call, *who), describe(call, *wound),
                           describe_effects(call, *wound));
}

/* ---- Changing wounds ---- */

/* The wound that the command names by its number or place, or the only one. Else refuses. */
static CampaignId named_wound(CampaignCall *call, CampaignId who)
{
    const char *wanted = host->words(call, key_arg(call, "wound"));
    const char *known = "";
    CampaignId found = 0;
    int matches = 0;

    CAMPAIGN_EACH_ID (wound, host->records(call, "wound", who)) {
        Place place = place_of(call, *wound);
        const char *number = host->format(call, "%" PRId64, host->get(call, *wound, "number"));

        if (*wanted == '\0' || campaign_same(wanted, number) ||
            campaign_same(wanted, place_name(call, place)) ||
            campaign_same(wanted, host->words(call, place.location))) {
            found = *wound;
            matches++;
        }
        known = host->joined(call, known, ", ",
                             host->format(call, "%s (%s)", number, place_name(call, place)));
    }
    if (*known == '\0')
        host->refuse(call, "%s has no wounds; `campaign wound add` books one",
                     host->name(call, who));
    else if (matches != 1)
        host->refuse(call, "%s has %s such wound; give one of the numbers %s",
                     host->name(call, who), matches == 0 ? "no" : "more than one", known);
    return matches == 1 ? found : 0;
}

/* The blow that a critical hit keeps until it has a location. */
static Blow blow_of(CampaignCall *call, CampaignId wound)
{
    return (Blow){
        .excess = host->get(call, wound, "excess"),
        .ap = host->get(call, wound, "ap"),
        .graze = host->get(call, wound, "graze"),
        .meets_shield = host->get(call, wound, "meets_shield"),
    };
}

/* "8 past TOU against 4 armor + 6 shield" */
static const char *critical_working(CampaignCall *call, CampaignId wound, Place place)
{
    Blow blow = blow_of(call, wound);
    Protection met = protection_at(call, owner_of(call, wound), &blow, place);
    Sum protection = sum_of(call, met.armor, "armor");

    sum_add(call, &protection, met.shield, "shield");
    sum_add(call, &protection, -met.pierced, "AP");
    return host->format(call, "%" PRId64 " past TOU against %s", blow.excess, protection.working);
}

/* The level of a wound once it is moved to `place`: a critical hit now meets the armor there. */
static int64_t level_at(CampaignCall *call, CampaignId wound, Place place)
{
    Blow blow = blow_of(call, wound);

    if (!is_critical(place_of(call, wound)) || is_critical(place))
        return host->get(call, wound, "level");
    return wound_level(call, owner_of(call, wound), &blow, place);
}

static bool any_change_given(CampaignCall *call)
{
    for (int i = 0; i < EFFECTS; i++)
        if (host->given(call, effects[i].key))
            return true;
    return host->given(call, "location") || host->given(call, "level");
}

void run_wound_set(CampaignCall *call)
{
    CampaignId who = host->arg(call, "character");
    CampaignId wound = named_wound(call, who);

    if (!any_change_given(call))
        host->refuse(call, "nothing is given to set; give --location, --level, --stun, --pain, "
                           "--blood-loss or --days");
    if (host->failed(call))
        return;

    Place place = host->given(call, "location") ? place_read(call, host->arg_text(call, "location"))
                                                : place_of(call, wound);
    int64_t level = level_arg(call, level_at(call, wound, place));

    host->put(call, "wound_level", level);
    if (level == 0) {
        const char *working = critical_working(call, wound, place);

        host->remove(call, wound);
        host->tell(call, "wound.remove", "The critical hit on %s's %s does not get through (%s)",
                   host->name(call, who), place_name(call, place), working);
        return;
    }
    forget_looked_up(call, wound);
    locate(call, wound, place);
    host->set(call, wound, "level", level);
    take_given_effects(call, wound);
    host->tell(call, "wound.set", "%s has a %s%s %s", host->name(call, who), describe(call, wound),
               describe_effects(call, wound), describe_condition(call, who));
}

/* False if it had been treated before. */
static bool treat(CampaignCall *call, CampaignId who, CampaignId wound)
{
    if (host->get(call, wound, "treated"))
        return false;
    host->set(call, wound, "treated", true);
    host->tell(call, "wound.treat", "%s's %s is treated %s", host->name(call, who),
               describe(call, wound), describe_condition(call, who));
    return true;
}

void run_wound_treat(CampaignCall *call)
{
    CampaignId who = host->arg(call, "character");
    CampaignId named[] = {host->given(call, "wound") ? named_wound(call, who) : 0, 0};
    int treated = 0;

    CAMPAIGN_EACH_ID (wound, host->given(call, "wound") ? named : host->records(call, "wound", who))
        treated += treat(call, who, *wound);
    if (treated == 0)
        host->refuse(call, "%s has no %s left to treat; see `campaign wound list`",
                     host->name(call, who), host->given(call, "wound") ? "such wound" : "wound");
}

static void close_wound(CampaignCall *call, CampaignId wound, const char *kind, const char *how)
{
    CampaignId who = owner_of(call, wound);
    const char *description = describe(call, wound);

    host->remove(call, wound);
    host->tell(call, kind, "%s's %s %s %s", host->name(call, who), description, how,
               describe_condition(call, who));
}

void run_wound_remove(CampaignCall *call)
{
    CampaignId wound = named_wound(call, host->arg(call, "character"));

    if (wound != 0)
        close_wound(call, wound, "wound.remove", "is struck off");
}

/* ---- Listing wounds ---- */

static void list_wound(CampaignCall *call, CampaignId who, CampaignId wound)
{
    Place place = place_of(call, wound);
    bool treated = host->get(call, wound, "treated");
    const char *cells = "";

    host->open_map(call, "");
    host->put_text(call, "character", host->name(call, who));
    host->put(call, "number", host->get(call, wound, "number"));
    host->put_text(call, "location", place.location);
    put_if_any(call, "side", place.side);
    host->put(call, "level", host->get(call, wound, "level"));
    for (int i = 0; i < EFFECTS; i++) {
        bool known = host->has(call, wound, effects[i].key);
        int64_t amount = host->get(call, wound, effects[i].key);

        if (known)
            host->put(call, effects[i].key, amount);
        else
            host->put_text(call, effects[i].key, NULL);
        cells = host->format(call, "%s\t%s", cells, known ? host->number_text(call, amount) : "?");
    }
    host->put_flag(call, "treated", treated);
    host->close(call);
    host->say(call, "%s\t%" PRId64 "\t%s\t%" PRId64 "%s\t%s", host->name(call, who),
              host->get(call, wound, "number"), place_name(call, place),
              host->get(call, wound, "level"), cells, treated ? "yes" : "no");
}

void run_wound_list(CampaignCall *call)
{
    int count = 0;

    host->open_list(call, "wounds");
    CAMPAIGN_EACH_ID (who, host->given(call, "characters")
                               ? host->arg_ids(call, "characters")
                               : host->characters(call, CAMPAIGN_WORLD)) {
        CAMPAIGN_EACH_ID (wound, host->records(call, "wound", *who)) {
            if (count++ == 0)
                host->say(call, "Who\tNo.\tLocation\tLevel\tStun\tPain\tBlood loss\tDays\tTreated");
            list_wound(call, *who, *wound);
        }
    }
    host->close(call);
    if (count == 0)
        host->say(call, "No wounds");
}

static const char *set_command(CampaignCall *call, CampaignId wound, const char *flags)
{
    return host->format(call, "wound set %s %" PRId64 "%s",
                        host->name_word(call, owner_of(call, wound)),
                        host->get(call, wound, "number"), flags);
}

static void report_wound(CampaignCall *call, CampaignId who, CampaignId wound)
{
    const char *lacking = "";
    const char *flags = "";

    if (is_critical(place_of(call, wound))) {
        host->todo(call, who, set_command(call, wound, " --location LOCATION"),
                   "The critical hit on %s needs a location", host->name(call, who));
        return;
    }
    for (int i = 0; i < EFFECTS; i++) {
        if (!host->has(call, wound, effects[i].key)) {
            lacking = host->joined(call, lacking, ", ", host->words(call, effects[i].key));
            flags = host->format(call, "%s %s N", flags, effects[i].flag);
        }
    }
    if (*lacking != '\0')
        host->todo(call, who, set_command(call, wound, flags), "%s's %s lacks its %s",
                   host->name(call, who), describe(call, wound), lacking);
}

void wounds_todo(CampaignCall *call, CampaignId who)
{
    CAMPAIGN_EACH_ID (wound, host->records(call, "wound", who))
        report_wound(call, who, *wound);
}

/* ---- Healing ---- */

void healing_start(CampaignCall *call, CampaignId activity)
{
    if (!host->rule(call, "healing.at_rest"))
        host->refuse(call, "rest heals nothing while healing.at_rest is off; close wounds with "
                           "`campaign wound remove`");
    host->repeat(call, activity, host->rule_text(call, "healing.period"));
}

/* True if the wound has days left to count after this one. */
static bool heal_a_day(CampaignCall *call, CampaignId wound)
{
    if (!host->has(call, wound, "days") || !host->rule(call, "healing.at_rest"))
        return false;
    if (host->get(call, wound, "days") > 1) {
        host->add(call, wound, "days", -1);
        return true;
    }
    close_wound(call, wound, "wound.heal", "closes");
    return false;
}

void healing_ends(CampaignCall *call, CampaignId activity, CampaignTime *ends)
{
    int64_t days = 1;

    if (host->rule(call, "healing.at_rest"))
        CAMPAIGN_EACH_ID (wound, host->records(call, "wound", owner_of(call, activity)))
            days = campaign_max(days, host->get(call, *wound, "days"));
    *ends = host->step_time(call, (CampaignId[]){activity, 0}, days);
}

void healing_day(CampaignCall *call, CampaignId activity)
{
    CampaignId who = owner_of(call, activity);
    int healing = 0;

    CAMPAIGN_EACH_ID (wound, host->records(call, "wound", who))
        healing += heal_a_day(call, *wound);
    if (healing > 0)
        return;

    int64_t left = host->get(call, who, "wounds");

    if (left == 0)
        host->halt(call, activity, "%s has rested and has no wounds left", host->name(call, who));
    else
        host->halt(call, activity, "%s stops resting, with %s that rest cannot count down",
                   host->name(call, who), host->counted(call, left, "wound", "wounds"));
}
