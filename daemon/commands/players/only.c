/* `--only PLAYER`: as --secret, but for those players too. Every command that writes has it. */
#include "daemon/dispatch/catalog.h"
#include "daemon/kinds/player.h"

static bool writes_at_the_table(const CampaignCommand *command)
{
    unsigned elsewhere = SCOPE_ANY | SCOPE_DAEMON | SCOPE_EACH | SCOPE_CLIENT | SCOPE_PROTOCOL |
                         COMMAND_UNATTENDED | COMMAND_ENTERS_LATER;

    /* `reveal` chooses its audience with --to. */
    return (command->flags & CAMPAIGN_WRITES) && !(command->flags & elsewhere) &&
           !g_str_equal(command->name, "reveal");
}

static void take_audience(Call *call, const Arg *arg)
{
    const Id *players = players_find(call, arg->texts);

    if (call->transaction.entry.secret)
        call_fail(call, ERROR_USAGE,
                  "--secret is for the game master alone, and --only for players too; give one");
    EACH_ID (player, players)
        if (call->viewer.is_player && player != call->viewer.player)
            call_fail(
                call, ERROR_FORBIDDEN,
                "a player gives --only their own name, to write to the game master in private");
    call->transaction.entry.secret = true;
    call->transaction.secrecy.only = players;
}

extern const SharedParam only_param;
const SharedParam only_param = {
    .param = OPTIONS("only", CAMPAIGN_NAME, "as --secret, but this player sees it too"),
    .fits = writes_at_the_table,
    .take = take_audience,
};
