/* `skirmish act`: the table of actions, and the two that do nothing but pass the phase. */
#include "plugins/song-of-swords/skirmish/skirmish.h"

static void act_wait(CampaignCall *call, Fighter fighter)
{
    if (action_is(call, fighter, ""))
        host->set_text(call, fighter.state, "action", "wait");
    host->tell(call, "skirmish.wait", "%s waits", host->name(call, fighter.who));
}

static void act_other(CampaignCall *call, Fighter fighter)
{
    take_action(call, fighter, "other", false);
    host->tell(call, "skirmish.other", "%s spends the phase on something else",
               host->name(call, fighter.who));
}

/* Flags of an action. */
enum { IN_BOUT = 1 << 0, SEVERAL_TARGETS = 1 << 1 };

typedef struct {
    const char *name;
    void (*run)(CampaignCall *call, Fighter fighter);
    unsigned flags;
} Action;

static const Action actions[] = {
    {"aim", act_aim, 0},
    {"lose-aim", act_lose_aim, 0},
    {"covering-fire", act_covering_fire, 0},
    {"shoot", act_declare, 0},
    {"move", act_move, 0},
    {"sprint", act_sprint, 0},
    {"hide", act_hide, 0},
    {"emerge", act_emerge, 0},
    {"wait", act_wait, 0},
    {"other", act_other, 0},
    {"engage", act_engage, 0},
    {"charge", act_charge, 0},
    {"orient", act_orient, IN_BOUT},
    {"attack", act_attack, IN_BOUT | SEVERAL_TARGETS},
    {"gain", act_gain, IN_BOUT | SEVERAL_TARGETS},
    {"steal", act_steal, IN_BOUT | SEVERAL_TARGETS},
    {"standoff", act_standoff, IN_BOUT},
    {"lock", act_lock, IN_BOUT},
    {"disengage", act_disengage, IN_BOUT},
    {"flee", act_flee, IN_BOUT},
    {"thread", act_thread, IN_BOUT | SEVERAL_TARGETS},
};

/* Refuses an unknown name, and then gives NULL. */
static const Action *action_named(CampaignCall *call, const char *name)
{
    const char *known = "";

    for (size_t i = 0; i < sizeof actions / sizeof actions[0]; i++) {
        if (campaign_same(host->key(call, "%s", actions[i].name), name))
            return &actions[i];
        known = host->joined(call, known, ", ", actions[i].name);
    }
    host->refuse(call, "there is no action '%s'; choose from %s", name, known);
    return NULL;
}

void run_skirmish_act(CampaignCall *call)
{
    Fighter fighter = fighter_arg(call, "character");
    const Action *action = action_named(call, key_arg(call, "action"));

    if (fighter.state == 0 || action == NULL)
        return;
    if ((action->flags & IN_BOUT) && bout_of(call, fighter) == 0)
        host->refuse(call, "%s is in no bout; engage or charge first",
                     host->name(call, fighter.who));
    else if (!(action->flags & SEVERAL_TARGETS) && count_ids(host->arg_ids(call, "target")) > 1)
        host->refuse(call, "`%s` is not made against several at once; give one --target",
                     action->name);
    else
        action->run(call, fighter);
}
