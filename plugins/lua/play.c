/* Dice, time, and what the core's commands do. Each is the host's function of the same name. */
#include "script.h"

enum {
    MOST_DICE = 1000,
    MOST_WORKERS = 100,
    MOST_SIDES = 1000000,
    FARTHEST_YEAR = 999999,
    STEPS_PER_FORMULA = 2000
};

static int64_t check_within(lua_State *lua, int index, int64_t min, int64_t max)
{
    int64_t number = check_number(lua, index);

    if (number < min || number > max)
        luaL_argerror(lua, index,
                      lua_pushfstring(lua, "give %I to %I", (lua_Integer)min, (lua_Integer)max));
    return number;
}

/* It gives the sum, and a list of the faces. */
static int roll(lua_State *lua)
{
    int faces[MOST_DICE];
    int64_t count = check_within(lua, 1, 0, LARGEST_NUMBER);
    int sides = (int)check_within(lua, 2, 1, MOST_SIDES);
    const char *purpose = optional_text(lua, 3, "");

    /* The host refuses too many, in its own words. */
    if (count > MOST_DICE) {
        host->roll(call_of(lua), count, sides, purpose, NULL);
        return 0;
    }
    spend(lua, 10 * count);
    lua_pushinteger(lua, host->roll(call_of(lua), count, sides, purpose, faces));
    lua_newtable(lua);
    for (int i = 0; i < count; i++) {
        lua_pushinteger(lua, faces[i]);
        lua_rawseti(lua, -2, i + 1);
    }
    return 2;
}

static int evaluate(lua_State *lua)
{
    spend(lua, STEPS_PER_FORMULA);
    lua_pushinteger(lua, host->evaluate(call_of(lua), check_text(lua, 1), optional_record(lua, 2),
                                        optional_text(lua, 3, NULL)));
    return 1;
}

static int formula_names(lua_State *lua)
{
    push_texts(lua, host->formula_names(call_of(lua), check_text(lua, 1)));
    return 1;
}

static int formula_rolls(lua_State *lua)
{
    lua_pushboolean(lua, host->formula_rolls(call_of(lua), check_text(lua, 1)));
    return 1;
}

static int fault(lua_State *lua)
{
    const char *cause = host->fault(call_of(lua), check_text(lua, 1), check_text(lua, 2));

    lua_pushstring(lua, *cause ? cause : NULL);
    return 1;
}

/* ---- Time ---- */

/* The argument at `index`, or now. Asking for its date refuses one that no calendar holds. */
static CampaignTime optional_time(lua_State *lua, int index)
{
    CampaignCall *call = call_of(lua);
    CampaignTime time = lua_isnoneornil(lua, index) ? host->now(call) : check_number(lua, index);

    host->date(call, time);
    return host->failed(call) ? host->now(call) : time;
}

static int now(lua_State *lua)
{
    lua_pushinteger(lua, host->now(call_of(lua)));
    return 1;
}

static int after(lua_State *lua)
{
    lua_pushinteger(lua, host->after(call_of(lua), optional_time(lua, 1), check_text(lua, 2),
                                     lua_isnoneornil(lua, 3) ? 1 : check_number(lua, 3)));
    return 1;
}

static int date(lua_State *lua)
{
    const CampaignDate *day = host->date(call_of(lua), optional_time(lua, 1));

    lua_newtable(lua);
    lua_pushinteger(lua, day->year);
    lua_setfield(lua, -2, "year");
    lua_pushinteger(lua, day->month);
    lua_setfield(lua, -2, "month");
    lua_pushinteger(lua, day->day);
    lua_setfield(lua, -2, "day");
    return 1;
}

static int time_of(lua_State *lua)
{
    lua_pushinteger(lua,
                    host->time_of(call_of(lua), check_within(lua, 1, -FARTHEST_YEAR, FARTHEST_YEAR),
                                  (int)check_within(lua, 2, 1, INT16_MAX),
                                  (int)check_within(lua, 3, 1, INT16_MAX)));
    return 1;
}

static int date_text(lua_State *lua)
{
    lua_pushstring(lua, host->date_text(call_of(lua), optional_time(lua, 1)));
    return 1;
}

static int own_alarm(lua_State *lua)
{
    push_record(lua, host->alarm(call_of(lua), check_text(lua, 1)));
    return 1;
}

static int schedule(lua_State *lua)
{
    CampaignTime time = check_number(lua, 2);

    if (time <= host->now(call_of(lua)))
        return luaL_argerror(lua, 2, "give a time that is still to come");
    host->schedule(call_of(lua), check_record(lua, 1), time);
    return 0;
}

/* `repeat` is one of Lua's own words. */
static int every(lua_State *lua)
{
    host->repeat(call_of(lua), check_record(lua, 1), optional_text(lua, 2, NULL));
    return 0;
}

/* It takes one activity or a list of them, and gives nil where they stop first. */
static int step_time(lua_State *lua)
{
    CampaignId activities[MOST_WORKERS + 1] = {to_record(lua, 1)};
    int64_t steps = check_number(lua, 2);

    if (!activities[0])
        luaL_checktype(lua, 1, LUA_TTABLE);
    for (int i = 0; lua_istable(lua, 1) && lua_rawgeti(lua, 1, i + 1) != LUA_TNIL; i++) {
        luaL_argcheck(lua, i < MOST_WORKERS, 1, "the limit is 100 activities");
        activities[i] = to_record(lua, -1);
        luaL_argcheck(lua, activities[i], 1, "the list holds something that is no activity");
        lua_pop(lua, 1);
    }
    spend(lua, STEPS_PER_DEED);

    CampaignTime time = host->step_time(call_of(lua), activities, steps);
    if (time == CAMPAIGN_NEVER)
        return 0;
    lua_pushinteger(lua, time);
    return 1;
}

/* ---- What the core's commands do ---- */

static int award(lua_State *lua)
{
    spend(lua, STEPS_PER_DEED);
    host->award(call_of(lua), check_record(lua, 1), check_number(lua, 2),
                optional_text(lua, 3, NULL));
    return 0;
}

static int kill_character(lua_State *lua)
{
    host->kill(call_of(lua), check_record(lua, 1), optional_text(lua, 2, NULL));
    return 0;
}

static int refill(lua_State *lua)
{
    host->refill(call_of(lua), check_record(lua, 1), check_text(lua, 2));
    return 0;
}

static int finish(lua_State *lua)
{
    host->finish(call_of(lua), check_record(lua, 1), "%s", check_text(lua, 2));
    return 0;
}

static int halt(lua_State *lua)
{
    host->halt(call_of(lua), check_record(lua, 1), "%s", check_text(lua, 2));
    return 0;
}

static int pay(lua_State *lua)
{
    lua_pushboolean(lua, host->pay(call_of(lua), check_record(lua, 1), check_number(lua, 2),
                                   check_text(lua, 3)));
    return 1;
}

const luaL_Reg play_functions[] = {
    {"roll", roll},
    {"evaluate", evaluate},
    {"formula_names", formula_names},
    {"formula_rolls", formula_rolls},
    {"fault", fault},
    {"now", now},
    {"after", after},
    {"date", date},
    {"time_of", time_of},
    {"date_text", date_text},
    {"alarm", own_alarm},
    {"schedule", schedule},
    {"every", every},
    {"award", award},
    {"kill", kill_character},
    {"refill", refill},
    {"finish", finish},
    {"halt", halt},
    {"step_time", step_time},
    {"pay", pay},
    {0},
};
