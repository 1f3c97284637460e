#include "tests/unit/candle.h"

#include "daemon/engine/journal/journal.h"
#include "daemon/engine/time/timers.h"
#include "daemon/present/list.h"

#define KIND_CANDLE CORE_PREFIX "candle"
#define KEY_INCHES CORE_PREFIX "inches"
#define KEY_SOOT CORE_PREFIX "soot" /* on its owner's sheet */

/* It burns an inch a day, and leaves soot on whoever holds it. */
static void due(Call *call, Id candle)
{
    value_add(call, candle, KEY_INCHES, -1);
    value_add(call, value_number(call, candle, KEY_OWNER), KEY_SOOT, 1);
    if (value_number(call, candle, KEY_INCHES) > 0)
        return;
    record_remove(call, candle);
    tell(call, "candle.out", "%s burns out", record_name(call, candle));
}

static const Column columns[] = {
    {"name", "Candle", .key = KEY_NAME},
    {"owner", "Held by", COLUMN_NAME, .key = KEY_OWNER},
    {"inches", "Inches", COLUMN_NUMBER, .key = KEY_INCHES},
    {"next", "Next", COLUMN_DAY, .key = KEY_DUE},
    {0},
};

const Kind kind_candle = {
    .name = KIND_CANDLE,
    .named = true,
    .values = CORE_FIELDS({KEY_INCHES, .type = FIELD_NUMBER, .range = FROM_ZERO}),
    .sheet_values = CORE_FIELDS({KEY_SOOT, .type = FIELD_NUMBER}),
    .due = due,
    .columns = columns,
};

static void light(Call *call)
{
    Id candle =
        record_create(call, KIND_CANDLE, arg_number(call, "character"), arg_text(call, "name"));

    value_set(call, candle, KEY_INCHES, arg_number(call, "inches"));
    timer_repeat(call, candle, "1d", call->now, 1);
    tell(call, "candle.light", "%s is lit", record_name(call, candle));
}

static void list(Call *call)
{
    list_records(call, (ListForm){.field = "candles", .columns = columns},
                 records_of(call, KIND_CANDLE, 0));
}

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND("candle light", light, GM_WRITES | COMMAND_YIELDS,
                     PARAMS(ARGUMENT("character", CAMPAIGN_CHARACTER, "who holds it"),
                            ARGUMENT("name", CAMPAIGN_NAME, "its name"),
                            ARGUMENT("inches", CAMPAIGN_NUMBER, "its length")),
                     "Light a candle", "candle light Ann Taper 3"),
    CAMPAIGN_COMMAND("candle list", list, PLAYERS_READ | COMMAND_YIELDS, PARAMS(CURSOR),
                     "List the candles", "candle list"),
    CAMPAIGN_END,
};

const CommandFamily candle_commands = {"Belongings", commands};
