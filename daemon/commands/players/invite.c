/*
 * Links to the web. These commands enter their campaign themselves and write no entry, so a link
 * gets into neither the journal nor the results that `once` keeps. For the same reason they work on
 * a campaign that can only be read.
 */
#include "common/invitation.h"
#include "daemon/dispatch/entering.h"
#include "daemon/dispatch/seats.h"
#include "daemon/engine/names.h"
#include "daemon/engine/view.h"
#include "daemon/home/side_file.h"
#include "daemon/kinds/player.h"

static void give_link(Call *call, Id player, const char *whom)
{
    g_autofree char *site = side_file_site(service_of(call)->home);
    const char *path = call_format(call, "/join/%s", seat_invite(call, player));
    const char *url = call_format(call, "%s%s", site ? site : "http://" DEFAULT_LISTEN, path);

    json_put_text(call->output->result, "path", path);
    json_put_text(call->output->result, "url", url);
    view_line(call, "Whoever has this link is %s in %s:", whom, call->campaign->name);
    view_raw(call, url);
    json_put_text(view_block(call, "qr"), "text", url);
    if (!site)
        view_styled(call, "dim", 0, "It works while `campaign serve` runs");
}

static void revoke_links(Call *call, Id player, const char *whom)
{
    int64_t count = (int64_t)seat_revoke(call, player);

    json_put_number(call->output->result, "revoked", count);
    if (count == 0)
        view_line(call, "There is no link for %s", whom);
    else
        view_line(call, "%s %s for %s", call->transaction.dry_run ? "This would revoke" : "Revoked",
                  count_text(call, count, "link", "links"), whom);
}

static void invite(Call *call, Id player)
{
    const char *whom = player ? value_text(call, player, KEY_NAME) : "the game master";

    if (player)
        json_put_text(call->output->result, "player", whom);
    if (call->transaction.dry_run)
        json_put_flag(call->output->result, "dry_run", true);
    if (arg_number(call, "revoke"))
        revoke_links(call, player, whom);
    else if (call->transaction.dry_run)
        view_line(call, "This would make a link for %s", whom);
    else
        give_link(call, player, whom);
}

static void invite_game_master(Call *call)
{
    if (request_enter_as_worker(call))
        invite(call, 0);
}

static void invite_player(Call *call)
{
    Id player = request_enter_as_worker(call)
                    ? name_find(call, KIND_PLAYER, 0, arg_text(call, "player"))
                    : 0;

    if (player)
        invite(call, player);
}

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND(
        "serve", NULL, SCOPE_CLIENT | COMMAND_YIELDS,
        PARAMS(OPTION("listen", CAMPAIGN_NAME,
                      "ADDRESS:PORT to listen on; " DEFAULT_LISTEN " by default"),
               OPTION("url", CAMPAIGN_NAME, "the address that people use, behind a proxy")),
        "Serve the campaigns to browsers, until it is stopped", "serve --listen 0.0.0.0:8470"),
    CAMPAIGN_COMMAND("serve invite", invite_game_master, OUTSIDE_THE_JOURNAL,
                     PARAMS(OPTION("revoke", CAMPAIGN_FLAG, "end all such links instead")),
                     "Make a link that opens the campaign as its game master", "serve invite"),
    CAMPAIGN_COMMAND("player invite", invite_player, OUTSIDE_THE_JOURNAL,
                     PARAMS(ARGUMENT("player", CAMPAIGN_NAME, "the player"),
                            OPTION("revoke", CAMPAIGN_FLAG, "end all their links instead")),
                     "Make a link that opens the campaign as a player", "player invite ann"),
    CAMPAIGN_END,
};

COMMAND_FAMILY(invite_commands, "The web", commands);
