/* `report`: the chronicle, which daemon/pages/ writes. */
#include "daemon/dispatch/command.h"
#include "daemon/pages/chronicle.h"

static void report(Call *call)
{
    bool secrets = arg_number(call, "secrets");

    if (secrets && call->viewer.is_player) {
        call_fail(call, ERROR_FORBIDDEN, "only the game master sees secrets; leave out --secrets");
        return;
    }
    Viewer reader = call->viewer;

    reader.is_player = !secrets;
    chronicle_write(call, reader, arg_number(call, "markdown") ? CHRONICLE_VAULT : CHRONICLE_WEB);
}

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND(
        "report", report, PLAYERS_READ | COMMAND_READS_LONG,
        PARAMS(ARGUMENT("directory", TYPE_PATH, "the folder to write it in"),
               OPTION("secrets", CAMPAIGN_FLAG, "the game master's copy, with the secrets"), CURSOR,
               OPTION("markdown", CAMPAIGN_FLAG, "as a Markdown vault, for Obsidian")),
        "Write the chronicle as web pages, as the players may see it", "report site"),
    CAMPAIGN_END,
};

COMMAND_FAMILY(report_commands, "The journal", commands);
