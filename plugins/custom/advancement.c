/* Levels: the XP that each needs, and what it gives. */
#include "custom.h"

#include <inttypes.h>

int64_t xp_for_level(const Game *game, int64_t level)
{
    const Levels *levels = &game->levels;

    return level >= 1 && level <= campaign_min(levels->highest, levels->count)
               ? levels->xp[level - 1]
               : 0;
}

void advancement_todo(CampaignCall *call, CampaignId who)
{
    const Game *game = host->compiled(call);
    int64_t next = game->levels.count ? host->get(call, who, "level") + 1 : 0;

    if (next && next <= game->levels.highest &&
        host->get(call, who, "xp_total") >= xp_for_level(game, next))
        host->todo(call, who, host->format(call, "level up %s", host->name_word(call, who)),
                   "%s has the %s for level %" PRId64, host->name(call, who),
                   host->label(call, "xp"), next);
}

/* Applies what a level gives, and describes it. */
static const char *gain_level(Scope scope, int64_t level)
{
    const Levels *levels = &scope.game->levels;

    scope.purpose = host->format(scope.call, "level %" PRId64, level);

    const char *gains = apply_gains(scope, levels->gain, 0);
    EACH (const LevelGain, special, levels->at)
        if (special->level == level)
            gains = host->joined(scope.call, gains, ", ", apply_gains(scope, special->gain, 0));
    return gains;
}

void add_to_level(CampaignCall *call, CampaignId who)
{
    Scope scope = scope_of(call, who);
    const Levels *levels = &scope.game->levels;
    const char *gains =
        levels->gain || levels->at ? gain_level(scope, host->get(call, who, "level")) : "";

    if (*gains)
        host->tell(call, "level.up", "%s: %s", host->name(call, who), gains);
    follow_bounds(scope);
}

void level_up(CampaignCall *call, CampaignId who)
{
    Scope scope = scope_of(call, who);
    const Levels *levels = &scope.game->levels;
    int64_t level = levels->highest ? host->get(call, who, "level") + 1 : 0;
    int64_t earned = host->get(call, who, "xp_total");

    if (!levels->highest)
        host->refuse(call, "this game has no levels%s", what_is_for_sale(scope.game));
    else if (level > levels->highest)
        host->refuse(call, "%s is level %" PRId64 ", which is the highest", host->name(call, who),
                     level - 1);
    else if (earned < xp_for_level(scope.game, level))
        host->limit(call, "%s has earned %s, and level %" PRId64 " needs %s; award more first",
                    host->name(call, who), amount_text(call, "xp", earned), level,
                    host->number_text(call, xp_for_level(scope.game, level)));
    if (host->failed(call))
        return;
    /* It is set and not added, so that one level cannot be undone while a later one stands. */
    host->set(call, who, "level", level);

    const char *gains = gain_level(scope, level);
    host->tell(call, "level.up", "%s reaches level %" PRId64 "%s%s", host->name(call, who), level,
               *gains ? ": " : "", gains);
    follow_bounds(scope);
    host->put(call, "level", level);
}
