/* What campaign-web asks of the daemon, besides pages: whose a link is, and who has news. */
#include "common/invitation.h"
#include "daemon/commands/journal/follow.h"
#include "daemon/dispatch/entering.h"
#include "daemon/dispatch/rights.h"
#include "daemon/dispatch/seats.h"
#include "daemon/engine/journal/story.h"
#include "daemon/home/side_file.h"

#include <errno.h>

static void announce(Call *call)
{
    if (!call->transaction.dry_run &&
        !side_file_set_site(service_of(call)->home, arg_text(call, "url")))
        call_fail(call, ERROR_STORAGE, "the site's address cannot be kept (%s); check the disk",
                  g_strerror(errno));
}

/* Finding the seat and binding the connection are one step, on one snapshot. So a player who is
 * removed and added again in between cannot inherit the link. */
static void join(Call *call)
{
    g_autofree char *hash = invitation_digest(arg_text(call, "key"));
    g_autofree char *name = seats_campaign_of_link(service_of(call)->home, hash);
    g_autoptr(json_t) seats = name && request_enter(call, name, false) ? seats_read(call) : NULL;
    const json_t *seat = seats_find_link(seats, hash);

    if (!seat) {
        call_fail(call, ERROR_NOT_FOUND, "there is no such link");
        return;
    }
    Caller *caller = request_of(call)->caller;
    Id player = json_get_number(seat, "player");
    const char *player_name = player ? value_text(call, player, KEY_NAME) : NULL;

    caller->seated = true;
    caller->bound.wanted = player != 0;
    if (player)
        rights_bind(call, player_name);
    json_put_text(call->output->result, "seat", json_get_text(seat, "id"));
    json_put_text(call->output->result, "campaign", name);
    json_put_text(call->output->result, "player", player_name);
}

/* Whether `log` would show that person anything after an entry. */
static bool has_news(Call *call, Id player, int64_t after)
{
    g_autoptr(Entry) entry = store_entry(call_store(call), after);

    if (after >= store_last_entry(call_store(call)))
        return false;
    if (!player || !entry)
        return true;
    g_autoptr(Call) theirs = call_aside(call, (Viewer){.is_player = true, .player = player});
    g_auto(Story) story = story_begin(theirs, (EventFilter){.after = entry->last_event}, INT64_MAX);

    story.whole = true;
    return story_next(&story);
}

/* Whether the seats are just those that the request says it knows of. */
static bool knows_seats(Call *call, const json_t *seats)
{
    const char *const *known = arg_texts(call, "seats");

    for (size_t i = 0; i < json_array_size(seats); i++)
        if (!g_strv_contains(known, json_member_text(json_array_get(seats, i), "id")))
            return false;
    return g_strv_length((char **)known) == json_array_size(seats);
}

static void watch(Call *call)
{
    const char *name = request_campaign(call);

    if (!name)
        call_fail(call, ERROR_USAGE, "serve.watch needs `campaign`");
    if (!name || !request_enter(call, name, false) || !follow_keep_in_step(call))
        return;
    g_autoptr(json_t) seats = seats_read(call);
    int64_t last = store_last_entry(call_store(call));
    int64_t after = arg_given(call, "after") ? arg_number(call, "after") : last;
    json_t *all = json_put_array(call->output->result, "seats");
    json_t *changed = json_put_array(call->output->result, "changed");
    size_t i;
    json_t *seat;

    json_array_foreach (seats, i, seat) {
        json_array_append(all, json_object_get(seat, "id"));
        if (has_news(call, json_get_number(seat, "player"), after))
            json_array_append(changed, json_object_get(seat, "id"));
    }
    json_put_number(call->output->result, "last_entry", last);
    request_of(call)->wait = arg_given(call, "after") && after == last && knows_seats(call, seats);
}

enum { FOR_THE_GATEWAY = SCOPE_PROTOCOL | GM_READS | COMMAND_YIELDS };

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND("serve announce", announce, FOR_THE_GATEWAY | COMMAND_IN_SERVER,
                     PARAMS(ARGUMENT("url", CAMPAIGN_NAME, "what links are to begin with")),
                     "Say where the web is served", ""),
    CAMPAIGN_COMMAND("serve join", join, FOR_THE_GATEWAY,
                     PARAMS(ARGUMENT("key", CAMPAIGN_NAME, "the key of a link")),
                     "Become the person whose link it is", ""),
    CAMPAIGN_COMMAND("serve watch", watch, FOR_THE_GATEWAY | COMMAND_READS_LONG,
                     PARAMS(OPTION("after", CAMPAIGN_NUMBER, "the last answer's last_entry"),
                            OPTIONS("seats", CAMPAIGN_NAME, "the last answer's seats")),
                     "Wait until a campaign or its seats change", ""),
    CAMPAIGN_END,
};

COMMAND_FAMILY(gateway_commands, "Protocol", commands);
