/* Settling the commands that players have asked for. */
#include "daemon/dispatch/approval.h"
#include "daemon/kinds/downtime/petition.h"
#include "daemon/present/list.h"

static void list(Call *call)
{
    bool all = arg_number(call, "all");
    ListForm form = {.field = "requests",
                     .columns = kind_petition.columns,
                     .if_empty = all ? "No requests"
                                     : "No request waits; --all shows those that are settled"};

    list_records(call, form,
                 all ? records_of(call, KIND_PETITION, 0) : records_open(call, KIND_PETITION));
}

static void approve(Call *call)
{
    Id petition = petition_find(call, arg_number(call, "number"));

    if (call->transaction.entry.secret)
        call_fail(call, ERROR_USAGE,
                  "a request has the audience that its player gave it; to hide it, decline it and "
                  "give the command yourself");
    if (!call_failed(call))
        approval_give(call, petition);
}

static void drop(Call *call, const char *outcome)
{
    Id petition = petition_find(call, arg_number(call, "number"));

    if (petition)
        petition_drop(call, petition, outcome);
}

static void decline(Call *call)
{
    drop(call, PETITION_DECLINED);
}

static void withdraw(Call *call)
{
    drop(call, PETITION_WITHDRAWN);
}

#define NUMBER PARAMS(ARGUMENT("number", CAMPAIGN_NUMBER, "its number in `request list`"))

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND("request list", list, PLAYERS_READ | COMMAND_YIELDS,
                     PARAMS(OPTION("all", CAMPAIGN_FLAG, "the settled ones too"), CURSOR),
                     "List the requests that wait; a player sees their own", "request list"),
    CAMPAIGN_COMMAND("request approve", approve, GM_WRITES | COMMAND_YIELDS, NUMBER,
                     "Check a request again, and run it as its player's", "request approve 14"),
    CAMPAIGN_COMMAND("request decline", decline, GM_WRITES | COMMAND_YIELDS | COMMAND_UNATTENDED,
                     NUMBER, "Turn a request down; its player reads your -m",
                     "request decline 14 -m \"No smith here can\""),
    CAMPAIGN_COMMAND("request withdraw", withdraw,
                     GRANTABLE | COMMAND_NEEDS_NO_GRANT | COMMAND_YIELDS | COMMAND_UNATTENDED,
                     NUMBER, "Take back a request of your own; this needs no grant",
                     "request withdraw 14"),
    CAMPAIGN_END,
};

COMMAND_FAMILY(petition_commands, "Players", commands);
