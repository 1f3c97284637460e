/*
 * What a script's top level declares: on(), on_date() and command{}. The functions are kept in the
 * state's registry, for this run. The first run also notes them in the Script, and goes on after a
 * mistake, so that `rules check` can tell of them all.
 */
#include "script.h"

#define HOOK_NAME(name) #name,
static const char *const hook_names[] = {HOOKS(HOOK_NAME) NULL};

enum { LAST_MONTH_OR_DAY = 1000 };

static void push_functions(lua_State *lua, const char *name)
{
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, "functions");
    luaL_getsubtable(lua, -1, name);
    lua_remove(lua, -2);
}

void push_hook_functions(lua_State *lua, Hook hook)
{
    push_functions(lua, hook_names[hook]);
}

void push_date_functions(lua_State *lua, Day day)
{
    push_functions(lua, lua_pushfstring(lua, "%d-%d", day.month, day.day));
    lua_remove(lua, -2);
}

/* Adds the function at `index` to the list on top of the stack, and gives the list's length. */
static lua_Integer append_function(lua_State *lua, int index)
{
    lua_Integer length = (lua_Integer)lua_rawlen(lua, -1) + 1;

    lua_pushvalue(lua, index);
    lua_rawseti(lua, -2, length);
    return length;
}

static int refuse_hook(lua_State *lua, const char *name)
{
    luaL_Buffer known;

    luaL_buffinit(lua, &known);
    for (Hook hook = 0; hook < HOOK_COUNT; hook++) {
        luaL_addstring(&known, hook ? ", " : "");
        luaL_addstring(&known, hook_names[hook]);
    }
    luaL_pushresult(&known);
    return luaL_error(lua, "there is no hook '%s'; there are %s", name, lua_tostring(lua, -1));
}

static int on(lua_State *lua)
{
    Hook hook = 0;

    if (lua_type(lua, 1) != LUA_TSTRING || !lua_isfunction(lua, 2))
        return luaL_error(lua, "on() takes a hook's name and a function");
    while (hook < HOOK_COUNT && !campaign_same(hook_names[hook], lua_tostring(lua, 1)))
        hook++;
    if (hook == HOOK_COUNT)
        return refuse_hook(lua, lua_tostring(lua, 1));
    push_hook_functions(lua, hook);
    append_function(lua, 2);
    if (run_of(lua)->reading)
        run_of(lua)->reading->hooks |= UINT32_C(1) << hook;
    return 0;
}

static int on_date(lua_State *lua)
{
    lua_Integer month = lua_tointeger(lua, 1);
    lua_Integer day = lua_tointeger(lua, 2);
    Script *reading = run_of(lua)->reading;

    if (month < 1 || month > LAST_MONTH_OR_DAY || day < 1 || day > LAST_MONTH_OR_DAY ||
        !lua_isfunction(lua, 3))
        return luaL_error(lua, "on_date() takes a month and a day, counted from 1, and a function");

    Day date = {(int)month, (int)day};
    push_date_functions(lua, date);
    if (append_function(lua, 3) > 1 || !reading)
        return 0;
    if (reading->date_count == MOST_DATES)
        return luaL_error(lua, "that is past the limit of %d dates in a script", MOST_DATES);
    reading->dates[reading->date_count++] = date;
    return 0;
}

/* Runs the declaring function that is its upvalue. */
static int declare(lua_State *lua)
{
    if (run_of(lua)->playing)
        return luaL_error(lua, "hooks and commands are declared at the top level of a script");
    spend(lua, 20);
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_insert(lua, 1);
    if (lua_pcall(lua, lua_gettop(lua) - 1, 0, 0) == LUA_OK)
        return 0;
    if (!run_of(lua)->reading)
        return lua_error(lua);
    spend(lua, 1000);
    note_mistake(lua);
    return 0;
}

void open_declarations(lua_State *lua)
{
    static const luaL_Reg functions[] = {
        {"on", on}, {"on_date", on_date}, {"command", declare_command}, {0}};

    for (const luaL_Reg *function = functions; function->name; function++) {
        lua_pushcfunction(lua, function->func);
        lua_pushcclosure(lua, declare, 1);
        lua_setglobal(lua, function->name);
    }
}
