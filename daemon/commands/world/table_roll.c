/* The commands that roll on random tables, once or again and again. */
#include "daemon/dispatch/command.h"
#include "daemon/engine/names.h"
#include "daemon/kinds/world/table.h"

static void repeat(Call *call, Id table, Id who)
{
    const char *every = arg_text(call, "every");

    /* A player's repeating roll would be one that only the game master could stop. */
    if (call->viewer.is_player)
        call_fail(call, ERROR_FORBIDDEN, "--every is for the game master");
    EACH_ID (roll, table_repeats(call, table))
        if (value_number(call, roll, KEY_OWNER) == who &&
            g_strcmp0(value_text(call, roll, KEY_EVERY), every) == 0)
            call_limit(call, "%s is rolled every %s already; `campaign table stop` ends that",
                       record_name(call, table), every);
    table_repeat(call, table, who, every);
}

static void roll(Call *call)
{
    Id table = name_find(call, KIND_TABLE, 0, arg_text(call, "table"));
    Id who = arg_number(call, "for");

    if (table && arg_given(call, "every"))
        repeat(call, table, who);
    else if (table)
        json_put_text(call->output->result, "text", table_roll(call, table, who));
}

static void stop(Call *call)
{
    Id table = name_find(call, KIND_TABLE, 0, arg_text(call, "table"));
    Id who = arg_number(call, "for");
    bool found = false;

    EACH_ID (repeating, table_repeats(call, table)) {
        if (!who || value_number(call, repeating, KEY_OWNER) == who) {
            table_stop(call, repeating);
            found = true;
        }
    }
    if (!found)
        call_fail(call, ERROR_NOT_FOUND, "no roll on %s repeats%s%s; see `campaign table list`",
                  record_name(call, table), who ? " for " : "", record_name(call, who));
}

#define TABLE ARGUMENT("table", CAMPAIGN_NAME, "the table's name")

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND(
        "table roll", roll, GRANTABLE | COMMAND_YIELDS,
        PARAMS(TABLE,
               OPTION("every", CAMPAIGN_DURATION, "not now, but at the end of each such period"),
               OPTION("for", CAMPAIGN_HOLDER, "whose values its formulas may name")),
        "Roll on a random table, once or as time passes", "table roll Weather --every 1d"),
    CAMPAIGN_COMMAND("table stop", stop, GM_WRITES | COMMAND_YIELDS,
                     PARAMS(TABLE, OPTION("for", CAMPAIGN_HOLDER, "only the rolls for them")),
                     "End a table's repeating rolls", "table stop Weather"),
    CAMPAIGN_END,
};

COMMAND_FAMILY(table_roll_commands, "The world", commands);
