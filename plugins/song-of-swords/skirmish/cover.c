/*
 * Taking and leaving cover. Better cover adds to missile defense only from the next phase, so a
 * fighter who changes cover keeps, until this phase ends, the weakest that they have had in it.
 */
#include "plugins/song-of-swords/skirmish/skirmish.h"

const char *cover_of(CampaignCall *call, Fighter fighter)
{
    return host->get_text(call, fighter.state, "cover");
}

static bool is_out_of_sight(CampaignCall *call, Fighter fighter)
{
    return campaign_same(cover_of(call, fighter), OUT_OF_SIGHT);
}

static int64_t strength_of(CampaignCall *call, const char *cover)
{
    return campaign_same(cover, OUT_OF_SIGHT) ? INT64_MAX : cell(call, "cover", cover, "rs");
}

/* The weakest cover that a fighter has had in this phase, the present one included. */
static const char *weakest_cover(CampaignCall *call, Fighter fighter)
{
    const char *present = cover_of(call, fighter);
    const char *earlier = host->get_text(call, fighter.state, "earlier_cover");

    if (!host->get(call, fighter.state, "changed_cover"))
        return present;
    return *earlier == '\0' || strength_of(call, earlier) < strength_of(call, present) ? earlier
                                                                                       : present;
}

/* Getting out of sight is no bonus to missile defense but the end of a shot, and counts at once. */
const char *cover_that_counts(CampaignCall *call, Fighter fighter)
{
    if (is_out_of_sight(call, fighter) || !host->rule(call, "skirmish.cover_waits"))
        return cover_of(call, fighter);
    return weakest_cover(call, fighter);
}

static void set_or_unset(CampaignCall *call, Fighter fighter, const char *key, const char *cover)
{
    if (*cover != '\0')
        host->set_text(call, fighter.state, key, cover);
    else
        host->unset(call, fighter.state, key);
}

static void change_cover(CampaignCall *call, Fighter fighter, const char *cover)
{
    /* An Aim at one who was out of sight is lost, even if they are back before the phase ends. */
    if (is_out_of_sight(call, fighter))
        lose_aims_at(call, fighter);
    set_or_unset(call, fighter, "earlier_cover", weakest_cover(call, fighter));
    set_or_unset(call, fighter, "cover", cover);
    host->set(call, fighter.state, "changed_cover", !host->arg(call, "already"));
}

void act_hide(CampaignCall *call, Fighter fighter)
{
    const char *cover = host->given(call, "cover") ? key_arg(call, "cover") : OUT_OF_SIGHT;
    bool unseen = campaign_same(cover, OUT_OF_SIGHT);
    bool already = host->arg(call, "already");

    check_turn(call, fighter);
    if (!unseen && !host->need_row(call, "cover", cover))
        return;
    if (host->given(call, "yards"))
        act_move(call, fighter);
    change_cover(call, fighter, cover);
    if (unseen)
        host->tell(call, "skirmish.hide", "%s %s out of sight", host->name(call, fighter.who),
                   already ? "is" : "gets");
    else
        host->tell(call, "skirmish.hide", "%s %s %s cover%s", host->name(call, fighter.who),
                   already ? "is behind" : "reaches", host->words(call, cover),
                   campaign_same(cover_that_counts(call, fighter), cover)
                       ? ""
                       : ", which counts from the next phase");
}

void act_emerge(CampaignCall *call, Fighter fighter)
{
    if (*cover_of(call, fighter) == '\0')
        host->refuse(call, "%s is in the open already; `hide` takes cover",
                     host->name(call, fighter.who));
    change_cover(call, fighter, "");
    host->tell(call, "skirmish.emerge", "%s leaves cover", host->name(call, fighter.who));
}
