#include "daemon/dispatch/rights.h"

#include "daemon/engine/names.h"
#include "daemon/kinds/player.h"

#include <inttypes.h>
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

bool rights_need_home(Call *call, const char *what)
{
    return !request_of(call)->caller->seated ||
           call_fail(call, ERROR_FORBIDDEN, "%s cannot be done from the web; use the command line",
                     what);
}

/* The first or the latest event that made the record exist, or NULL. */
static Event *birth_of(Call *call, Id record, bool latest)
{
    g_autoptr(GArray) births =
        store_changes(call_store(call), record, KEY_KIND, 0, INT64_MAX, latest, 1);

    return births->len ? store_event(call_store(call), g_array_index(births, Change, 0).event)
                       : NULL;
}

static uint64_t player_digest(Call *call, Id player)
{
    g_autoptr(Event) birth = birth_of(call, player, false);
    g_autoptr(Entry) entry = birth ? store_entry(call_store(call), birth->entry) : NULL;

    return entry ? (uint64_t)entry->at << 32 | g_str_hash(birth->text) : 0;
}

const char *player_fingerprint(Call *call, Id player)
{
    g_autoptr(Event) birth =
        record_is(call, player, KIND_PLAYER) ? birth_of(call, player, true) : NULL;

    return birth ? call_format(call, "%" PRId64 "-%" PRId64 "-%" PRIx64, player, birth->id,
                               player_digest(call, player))
                 : "";
}

bool rights_bind(Call *call, const char *name)
{
    Caller *caller = request_of(call)->caller;
    Id player = name_find(call, KIND_PLAYER, 0, name);

    if (!player)
        return false;
    if (!caller->owner && player != call->viewer.player)
        return call_fail(call, ERROR_FORBIDDEN, "only the game master can act as another");
    caller->bound.player = player;
    caller->bound.digest = player_digest(call, player);
    g_strlcpy(caller->bound.campaign, call->campaign->name, sizeof caller->bound.campaign);
    return true;
}

/* The player that the connection's login and binding make it in this campaign, or 0. */
static Id player_of_caller(Call *call, const Caller *caller)
{
    const Binding *bound = &caller->bound;
    Id player = caller->owner ? bound->player : player_of_user(call, caller->uid);

    if (!bound->wanted)
        return player;
    bool holds = player == bound->player && g_str_equal(call->campaign->name, bound->campaign) &&
                 record_is(call, player, KIND_PLAYER) &&
                 player_digest(call, player) == bound->digest;

    return holds ? player : 0;
}

bool rights_identify(Call *call)
{
    const Request *request = request_of(call);
    const char *as = json_get_text(request->options, "as");

    call->viewer.public_only = request->caller->locked;
    if (!caller_knows_every_campaign(request->caller)) {
        call->viewer.player = player_of_caller(call, request->caller);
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
    Id player = call->viewer.player;

    if (!player)
        return call_fail(
            call, ERROR_FORBIDDEN,
            "this connection has players' rights; to write, name the player with `as`");
    if (!(command->spec->flags & COMMAND_NEEDS_NO_GRANT) &&
        player_grant(call, player, command->method) == GRANT_NONE)
        return call_fail(call, ERROR_FORBIDDEN,
                         "%s may not run `%s`; the game master can grant it with `campaign player "
                         "allow %s %s`",
                         call->transaction.entry.author, command->spec->name,
                         name_word(call, player), command->spec->name);
    if (call->transaction.entry.forced || call->transaction.entry.secret)
        return call_fail(call, ERROR_FORBIDDEN,
                         "--force and --secret are for the game master; to write to them in "
                         "private, give --only with your own name");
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

bool rights_must_ask(Call *call)
{
    return call->viewer.is_player &&
           player_grant(call, call->viewer.player, request_of(call)->command->method) == GRANT_ASK;
}

bool rights_need_approval(Call *call, const char *flag)
{
    return !call->viewer.is_player || call->transaction.approved ||
           call_fail(call, ERROR_FORBIDDEN,
                     "%s is for the game master, or for a request that they approve; ask them",
                     flag);
}

static bool is_own(Call *call, Id holder)
{
    if (record_has_link(call, call->viewer.player, KEY_MEMBER, holder))
        return true;
    EACH_ID (member, record_links(call, holder, KEY_MEMBER))
        if (record_has_link(call, call->viewer.player, KEY_MEMBER, member))
            return true;
    return false;
}

bool rights_may_run(Call *call, const char *line, Id about)
{
    if (!call->viewer.is_player)
        return true;
    g_auto(GStrv) words = g_strsplit(line, " ", -1);
    guint taken = 0;
    const Command *command = command_for_words(request_commands(call), (const char *const *)words,
                                               call->campaign->rule_set, &taken);

    if (!command || !(command->spec->flags & CAMPAIGN_PLAYERS))
        return false;
    if (!(command->spec->flags & CAMPAIGN_WRITES) ||
        (command->spec->flags & COMMAND_NEEDS_NO_GRANT))
        return true;
    return player_grant(call, call->viewer.player, command->method) != GRANT_NONE &&
           (kind_of(call, about)->reach < REACH_HOLDER || is_own(call, about));
}

bool rights_check_holder(Call *call, Id holder)
{
    if (!call->viewer.is_player || is_own(call, holder))
        return true;
    return call_fail(call, ERROR_FORBIDDEN, "%s is not %s's to change; ask the game master",
                     record_name(call, holder), call->transaction.entry.author);
}
