/* `page`: one page of the live site, for campaign-web to hand to a browser. */
#include "daemon/dispatch/entering.h"
#include "daemon/dispatch/transaction.h"
#include "daemon/pages/live/router.h"

static void page(Call *call)
{
    const char *campaign = request_campaign(call);

    if (!campaign) {
        call_fail(call, ERROR_NOT_FOUND, "a page needs a campaign; name one with `campaign`");
        return;
    }
    if (!request_enter(call, campaign, false))
        return;
    transaction_upgrade_silently(call, false);
    if (!call_failed(call))
        router_answer(call, (Visit){.path = arg_text(call, "path"),
                                    .query = arg_json(call, "query"),
                                    .outcome = arg_json(call, "outcome"),
                                    .seen = arg_number(call, "seen")});
}

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND(
        "page", page, SCOPE_PROTOCOL | PLAYERS_READ,
        PARAMS(OPTION("path", CAMPAIGN_TEXT, "such as character-12.html; index.html by default"),
               OPTION("query", CAMPAIGN_PAIRS, "the query of its address"),
               OPTION("seen", CAMPAIGN_NUMBER, "the last entry as of the previous visit"),
               OPTION("outcome", CAMPAIGN_PAIRS, "what came of the form that was just sent")),
        "Write one page of the live site", ""),
    CAMPAIGN_END,
};

COMMAND_FAMILY(page_commands, "Protocol", commands);
