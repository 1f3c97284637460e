/*
 * Maneuvers that are declared before a round. They let a Master read a foe's intent and then
 * choose, and let each of several foes fight in a way of their own.
 *
 * A declaration is a record whose values are internal, and its event does not say what was chosen,
 * so a player learns it only by reading it. It lasts until the fighter's next round, or until the
 * clock has moved on by a round.
 */
#include "combat.h"

static CampaignId declaration_of(CampaignCall *call, CampaignId who)
{
    return host->records(call, "declaration", who)[0];
}

static Choice declared_choice(CampaignCall *call, CampaignId who, CampaignId declaration)
{
    Choice choice = plain_choice(call, who);

    if (host->has(call, declaration, "weapon"))
        choice.weapon = host->get_text(call, declaration, "weapon");
    choice.maneuvers = host->family(call, declaration, "maneuver");
    choice.forgo = host->get_text(call, declaration, "forgo");
    return choice;
}

Choice use_declaration(CampaignCall *call, CampaignId who)
{
    CampaignId declaration = declaration_of(call, who);
    Choice choice;

    if (!declaration)
        return plain_choice(call, who);
    choice = declared_choice(call, who, declaration);
    host->remove(call, declaration);
    host->tell(call, "maneuver.use", "%s", "");
    return choice;
}

void declaration_due(CampaignCall *call, CampaignId declaration)
{
    host->remove(call, declaration);
}

void run_maneuver_declare(CampaignCall *call)
{
    CampaignId who = host->arg(call, "character");
    CampaignId earlier = declaration_of(call, who);
    Choice choice = choice_with_flags(call, plain_choice(call, who), "");
    CampaignId declaration;

    take_stance(call, who, choice); /* for its refusals */
    if (earlier)
        host->remove(call, earlier);
    declaration = host->create(call, "declaration", who, NULL);
    CAMPAIGN_EACH_TEXT (maneuver, choice.maneuvers)
        host->set(call, declaration, host->key(call, "maneuver.%s", *maneuver), true);
    if (host->given(call, "weapon"))
        host->set_text(call, declaration, "weapon", choice.weapon);
    if (*choice.forgo)
        host->set_text(call, declaration, "forgo", choice.forgo);
    host->schedule(call, declaration, host->now(call) + host->rule(call, "combat.round_seconds"));
    host->tell(call, "maneuver.declare", "%s %s for the coming round", host->name(call, who),
               earlier ? "chooses again" : "has chosen");
    host->say(call, "Declared, and not shown to others: %s",
              maneuvers_text(call, choice.maneuvers));
}

static void read_foe(CampaignCall *call, CampaignId master, CampaignId foe)
{
    CampaignId declaration = declaration_of(call, foe);
    const char *maneuvers;

    if (!declaration) {
        host->refuse(call,
                     "%s has declared nothing to read; `campaign maneuver declare %s MANEUVER` "
                     "comes first",
                     host->name(call, foe), host->name_word(call, foe));
        return;
    }
    maneuvers = maneuvers_text(call, declared_choice(call, foe, declaration).maneuvers);
    host->tell(call, "read", "%s, a Master, reads %s: %s", host->name(call, master),
               host->name(call, foe), maneuvers);
    host->open_map(call, "");
    host->put_text(call, "name", host->name(call, foe));
    host->put_text(call, "reads", maneuvers);
    host->close(call);
}

void run_maneuver_read(CampaignCall *call)
{
    CampaignId who = host->arg(call, "character");
    const char *weapon = choice_with_flags(call, plain_choice(call, who), "").weapon;

    if (!*weapon)
        host->refuse(call, "%s has no weapon to be a Master of; give --weapon",
                     host->name(call, who));
    else if (host->need_row(call, "weapon", weapon) && !is_master_of_weapon(call, who, weapon))
        host->limit(
            call, "%s is no Master of the %s; reading a foe takes %s of mastery.%s",
            host->name(call, who), host->words(call, weapon),
            host->counted(call, host->rule(call, "combat.master_bubbles"), "bubble", "bubbles"),
            weapon_skill(call, weapon));
    host->open_list(call, "foes");
    CAMPAIGN_EACH_ID (foe, host->arg_ids(call, "foe"))
        read_foe(call, who, *foe);
    host->close(call);
}
