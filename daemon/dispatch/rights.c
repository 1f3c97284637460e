#include "daemon/dispatch/rights.h"

#include "daemon/engine/names.h"
#include "daemon/kinds/player.h"

#include <pwd.h>

Id player_of_user(Call *call, uid_t uid)
{
    const struct passwd *account = getpwuid(uid);
    const char *login = account ? call_format(call, "%s", account->pw_name) : NULL;

    EACH_ID (player, records_of(call, KIND_PLAYER, 0))
        if (login && g_strcmp0(value_text(call, player, KEY_USER), login) == 0)
            return player;
    return 0;
}

bool rights_refuse_stranger(Call *call)
{
    return call_fail(call, ERROR_FORBIDDEN,
                     "you are not a player in a campaign of that name; its game master can run "
                     "`campaign player add`");
}

bool rights_identify(Call *call)
{
    const Request *request = request_of(call);
    const char *as = json_get_text(request->options, "as");

    if (!request->caller->owner) {
        call->viewer.player = player_of_user(call, request->caller->uid);
        if (!call->viewer.player)
            return rights_refuse_stranger(call);
        if (as && name_lookup(call, KIND_PLAYER, 0, as) != call->viewer.player)
            return call_fail(call, ERROR_FORBIDDEN, "only the game master can act as another");
    } else if (as) {
        call->viewer.player = name_find(call, KIND_PLAYER, 0, as);
    }
    if (call->viewer.player)
        call->transaction.entry.author =
            call_keep(call, g_strdup(value_text(call, call->viewer.player, KEY_NAME)));
    return !call_failed(call);
}

static bool check_grant(Call *call, const Command *command)
{
    g_auto(GStrv) grants = call->viewer.player ? player_grants(call, call->viewer.player) : NULL;

    if (!grants)
        return call_fail(
            call, ERROR_FORBIDDEN,
            "this connection has players' rights; to write, name the player with `as`");
    if (!g_strv_contains((const char *const *)grants, command->method))
        return call_fail(call, ERROR_FORBIDDEN,
                         "%s may not run `%s`; the game master can grant it with `campaign player "
                         "allow %s %s`",
                         call->transaction.entry.author, command->spec->name,
                         name_word(call, call->viewer.player), command->spec->name);
    if (call->transaction.entry.forced || call->transaction.entry.secret)
        return call_fail(call, ERROR_FORBIDDEN, "--force and --secret are for the game master");
    return true;
}

bool rights_check_command(Call *call)
{
    const Command *command = request_of(call)->command;

    if (!call->viewer.is_player)
        return true;
    if (!(command->spec->flags & CAMPAIGN_PLAYERS))
        return call_fail(call, ERROR_FORBIDDEN, "`%s` is for the game master", command->spec->name);
    return !(command->spec->flags & CAMPAIGN_WRITES) || check_grant(call, command);
}

bool rights_check_holder(Call *call, Id holder)
{
    if (!call->viewer.is_player || record_has_link(call, call->viewer.player, KEY_MEMBER, holder))
        return true;
    EACH_ID (member, record_links(call, holder, KEY_MEMBER))
        if (record_has_link(call, call->viewer.player, KEY_MEMBER, member))
            return true;
    return call_fail(call, ERROR_FORBIDDEN, "%s is not %s's to change; ask the game master",
                     record_name(call, holder), call->transaction.entry.author);
}
