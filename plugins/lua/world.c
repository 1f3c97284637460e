/* Tracks, random tables, conditions and debts. Each is the host's function of the same name. */
#include "script.h"

/* Pushes a member of the optional table of settings at `index`, and gives where it is. */
static int setting(lua_State *lua, int index, const char *key)
{
    luaL_checkstack(lua, LUA_MINSTACK, NULL);
    if (lua_isnil(lua, index)) {
        lua_pushnil(lua);
    } else {
        luaL_checktype(lua, index, LUA_TTABLE);
        lua_getfield(lua, index, key);
    }
    return lua_gettop(lua);
}

/* The host's `then` is `outcome` here, since `then` is one of Lua's own words. */
static int track_add(lua_State *lua)
{
    lua_settop(lua, 3);
    spend(lua, STEPS_PER_DEED);
    push_record(lua, host->track_add(call_of(lua), check_text(lua, 1), check_number(lua, 2),
                                     optional_text(lua, setting(lua, 3, "every"), NULL),
                                     optional_text(lua, setting(lua, 3, "step"), NULL),
                                     optional_text(lua, setting(lua, 3, "outcome"), NULL),
                                     optional_record(lua, setting(lua, 3, "about")),
                                     optional_record(lua, setting(lua, 3, "after"))));
    return 1;
}

static int track_mark(lua_State *lua)
{
    spend(lua, STEPS_PER_DEED);
    lua_pushinteger(lua,
                    host->track_mark(call_of(lua), check_record(lua, 1), check_number(lua, 2)));
    return 1;
}

static int table_roll(lua_State *lua)
{
    spend(lua, STEPS_PER_DEED);
    lua_pushstring(lua,
                   host->table_roll(call_of(lua), check_record(lua, 1), optional_record(lua, 2)));
    return 1;
}

/* The host's `until` is `rest` here. */
static int condition_add(lua_State *lua)
{
    lua_settop(lua, 3);
    spend(lua, STEPS_PER_DEED);

    int value = setting(lua, 3, "value");
    host->condition_add(call_of(lua), check_record(lua, 1), check_text(lua, 2),
                        lua_isnil(lua, value) ? 1 : check_number(lua, value),
                        optional_text(lua, setting(lua, 3, "lasts"), NULL),
                        optional_text(lua, setting(lua, 3, "rest"), NULL));
    return 0;
}

static int condition_remove(lua_State *lua)
{
    lua_pushboolean(lua,
                    host->condition_remove(call_of(lua), check_record(lua, 1), check_text(lua, 2)));
    return 1;
}

static int owe(lua_State *lua)
{
    spend(lua, STEPS_PER_DEED);
    host->owe(call_of(lua), check_record(lua, 1), check_record(lua, 2), check_number(lua, 3),
              check_text(lua, 4));
    return 0;
}

static int owed(lua_State *lua)
{
    lua_pushinteger(lua, host->owed(call_of(lua), check_record(lua, 1), check_record(lua, 2),
                                    check_text(lua, 3)));
    return 1;
}

static int repay(lua_State *lua)
{
    spend(lua, STEPS_PER_DEED);
    host->repay(call_of(lua), check_record(lua, 1), check_record(lua, 2), check_number(lua, 3),
                check_text(lua, 4));
    return 0;
}

const luaL_Reg world_functions[] = {
    {"track_add", track_add},
    {"track_mark", track_mark},
    {"table_roll", table_roll},
    {"condition_add", condition_add},
    {"condition_remove", condition_remove},
    {"owe", owe},
    {"owed", owed},
    {"repay", repay},
    {0},
};
