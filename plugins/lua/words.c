/* Sentences, refusals and results. Each is the host's function of the same name. */
#include "script.h"

static int tell(lua_State *lua)
{
    spend(lua, STEPS_PER_DEED);
    host->tell(call_of(lua), check_text(lua, 1), "%s", optional_text(lua, 2, ""));
    return 0;
}

static int say(lua_State *lua)
{
    spend(lua, STEPS_PER_DEED);
    host->say(call_of(lua), "%s", check_text(lua, 1));
    return 0;
}

static int todo(lua_State *lua)
{
    spend(lua, STEPS_PER_DEED);
    host->todo(call_of(lua), check_record(lua, 1), optional_text(lua, 3, NULL), "%s",
               check_text(lua, 2));
    return 0;
}

static int refuse(lua_State *lua)
{
    host->refuse(call_of(lua), "%s", check_text(lua, 1));
    return 0;
}

static int limit(lua_State *lua)
{
    host->limit(call_of(lua), "%s", check_text(lua, 1));
    return 0;
}

static int put(lua_State *lua)
{
    lua_settop(lua, 2);
    put_value(lua, check_text(lua, 1), 2);
    return 0;
}

static int to_key(lua_State *lua)
{
    lua_pushstring(lua, host->key(call_of(lua), "%s", check_text(lua, 1)));
    return 1;
}

static int words(lua_State *lua)
{
    lua_pushstring(lua, host->words(call_of(lua), check_text(lua, 1)));
    return 1;
}

static int counted(lua_State *lua)
{
    lua_pushstring(lua, host->counted(call_of(lua), check_number(lua, 1), check_text(lua, 2),
                                      check_text(lua, 3)));
    return 1;
}

static int number_text(lua_State *lua)
{
    lua_pushstring(lua, host->number_text(call_of(lua), check_number(lua, 1)));
    return 1;
}

static int label(lua_State *lua)
{
    lua_pushstring(lua, host->label(call_of(lua), check_text(lua, 1)));
    return 1;
}

static int quote(lua_State *lua)
{
    lua_pushstring(lua, host->quote(call_of(lua), check_text(lua, 1)));
    return 1;
}

static int to_number(lua_State *lua)
{
    int64_t number = 0;

    if (host->to_number(call_of(lua), check_text(lua, 1), &number))
        lua_pushinteger(lua, number);
    else
        lua_pushnil(lua);
    return 1;
}

const luaL_Reg words_functions[] = {
    {"tell", tell},
    {"say", say},
    {"todo", todo},
    {"refuse", refuse},
    {"limit", limit},
    {"put", put},
    {"arg", added_argument},
    {"to_key", to_key},
    {"words", words},
    {"counted", counted},
    {"number_text", number_text},
    {"label", label},
    {"quote", quote},
    {"to_number", to_number},
    {0},
};
