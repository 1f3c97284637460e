/*
 * What a script has of Lua's own libraries. Whatever is not listed here is left out, so a later Lua
 * adds nothing by itself. Three things decide the lists:
 *
 * - Nothing may reach outside the campaign, or differ from run to run, as a table's address does.
 * - No code may run where the count hook does not. That rules out finalizers and xpcall()'s
 * handler, and with them metatables, whose __len and __index could also stretch any loop in C.
 * - A function whose work in C is not bounded by the memory that it needs is charged beforehand.
 */
#include "script.h"

#include <lualib.h>

/* ---- Functions that are charged, or checked, before they run ---- */

typedef void Charge(lua_State *lua);

/* The number of whole numbers from `first` to `last`. */
static int64_t span(lua_Integer first, lua_Integer last)
{
    lua_Unsigned count = last < first ? 0 : (lua_Unsigned)last - (lua_Unsigned)first;

    return count > MOST_STEPS ? MOST_STEPS + 1 : (int64_t)count;
}

static void charge_rep(lua_State *lua)
{
    spend(lua, luaL_checkinteger(lua, 2) / 8);
}

static void charge_move(lua_State *lua)
{
    spend(lua, span(luaL_checkinteger(lua, 2), luaL_checkinteger(lua, 3)));
}

/* A table with a few far-flung keys can have a huge length. */
static void charge_shift(lua_State *lua, int arguments_with_place)
{
    if (lua_gettop(lua) >= arguments_with_place && lua_isnumber(lua, 2))
        spend(lua, span(luaL_checkinteger(lua, 2), (lua_Integer)lua_rawlen(lua, 1)) / 4);
}

static void charge_insert(lua_State *lua)
{
    charge_shift(lua, 3);
}

static void charge_remove(lua_State *lua)
{
    charge_shift(lua, 2);
}

static bool has_address(lua_State *lua, int index)
{
    return lua_istable(lua, index) || lua_isfunction(lua, index);
}

static void hide_addresses(lua_State *lua)
{
    for (int i = lua_gettop(lua); i > 0; i--) {
        if (has_address(lua, i)) {
            lua_pushstring(lua, luaL_typename(lua, i));
            lua_replace(lua, i);
        }
    }
}

static void check_format(lua_State *lua)
{
    size_t length;
    const char *at = luaL_checklstring(lua, 1, &length);
    const char *end = at + length;

    while (at < end && (at = memchr(at, '%', (size_t)(end - at)))) {
        at += 1 + strspn(at + 1, "-+ #0123456789.");
        if (*at++ == 'p')
            luaL_error(lua, "%%p is not available in a script");
    }
    hide_addresses(lua);
}

static void no_random(lua_State *lua)
{
    luaL_error(lua, "math.random is not available; use roll(), whose dice are shown and kept");
}

typedef struct {
    const char *name;
    Charge *charge;        /* or NULL */
    lua_CFunction instead; /* or NULL for Lua's own */
} Offer;

/* Wraps gmatch()'s iterator, and drops it after the last match. Lua's own would search the rest of
 * the text again at each further call, and only one pass was charged. */
static int next_match(lua_State *lua)
{
    lua_settop(lua, 0);
    if (lua_isnil(lua, lua_upvalueindex(1)))
        return 0;
    lua_pushvalue(lua, lua_upvalueindex(1));
    lua_call(lua, 0, LUA_MULTRET);
    if (lua_gettop(lua) > 0)
        return lua_gettop(lua);
    lua_pushnil(lua);
    lua_replace(lua, lua_upvalueindex(1));
    return 0;
}

/* Charges for a library function, and then calls it in this same frame, so that its error messages
 * give its own name. That is safe because none of them has upvalues. */
static int charged(lua_State *lua)
{
    const Offer *offer = lua_touserdata(lua, lua_upvalueindex(1));

    offer->charge(lua);

    int results = lua_tocfunction(lua, lua_upvalueindex(2))(lua);

    if (offer->charge == charge_gmatch)
        lua_pushcclosure(lua, next_match, 1);
    return results;
}

/* A script may catch its own errors, but not the end of its budget, nor the host's refusal. */
static int guarded_pcall(lua_State *lua)
{
    luaL_checkany(lua, 1);

    int status = lua_pcall(lua, lua_gettop(lua) - 1, LUA_MULTRET, 0);
    if (status == LUA_ERRMEM)
        budget_note_no_memory(run_of(lua)->budget);
    luaL_checkstack(lua, 2, NULL);
    spend(lua, status == LUA_OK ? 0 : 100);
    if (status != LUA_OK && host->failed(call_of(lua)))
        lua_error(lua);
    lua_pushboolean(lua, status == LUA_OK);
    lua_insert(lua, 1);
    return lua_gettop(lua);
}

/* ---- The lists ---- */

/* clang-format off */
#define PLAIN(function) {.name = (function)}

static const Offer basics[] = {
    PLAIN("assert"), PLAIN("error"), PLAIN("ipairs"), PLAIN("select"), PLAIN("tonumber"),
    PLAIN("type"), {"tostring", hide_addresses, NULL}, {"next", NULL, ordered_next},
    {"pairs", NULL, ordered_pairs}, {"pcall", NULL, guarded_pcall}, {0},
};

static const Offer strings[] = {
    PLAIN("byte"), PLAIN("char"), PLAIN("len"), PLAIN("lower"), PLAIN("reverse"), PLAIN("sub"),
    PLAIN("upper"), {"find", charge_find, NULL}, {"format", check_format, NULL},
    {"gmatch", charge_gmatch, NULL}, {"gsub", charge_gsub, NULL}, {"match", charge_match, NULL},
    {"rep", charge_rep, NULL}, {0},
};

static const Offer tables[] = {
    PLAIN("concat"), PLAIN("pack"), PLAIN("unpack"), {"insert", charge_insert, NULL},
    {"move", charge_move, NULL}, {"remove", charge_remove, NULL}, {"sort", NULL, stable_sort}, {0},
};

static const Offer maths[] = {
    PLAIN("abs"), PLAIN("ceil"), PLAIN("exp"), PLAIN("floor"), PLAIN("fmod"), PLAIN("huge"),
    PLAIN("log"), PLAIN("max"), PLAIN("maxinteger"), PLAIN("min"), PLAIN("mininteger"),
    PLAIN("modf"), PLAIN("pi"), PLAIN("sqrt"), PLAIN("sin"), PLAIN("cos"), PLAIN("tan"),
    PLAIN("asin"), PLAIN("acos"), PLAIN("atan"), PLAIN("deg"), PLAIN("rad"), PLAIN("tointeger"),
    PLAIN("type"), {"random", no_random, NULL}, {0},
};

static const Offer unicode[] = {
    PLAIN("char"), PLAIN("charpattern"), PLAIN("codepoint"), PLAIN("codes"), PLAIN("len"),
    PLAIN("offset"), {0},
};
/* clang-format on */

/* Pushes a new table with the listed members of a library. */
static void push_library(lua_State *lua, lua_CFunction open, const Offer *offers)
{
    lua_pushcfunction(lua, open);
    lua_call(lua, 0, 1);
    lua_newtable(lua);
    for (const Offer *offer = offers; offer->name; offer++) {
        if (offer->charge)
            lua_pushlightuserdata(lua, (void *)offer);
        if (offer->instead)
            lua_pushcfunction(lua, offer->instead);
        else
            lua_getfield(lua, offer->charge ? -3 : -2, offer->name);
        if (offer->charge)
            lua_pushcclosure(lua, charged, 2);
        lua_setfield(lua, -2, offer->name);
    }
    lua_remove(lua, -2);
}

/* Reading a global that was never set is nearly always a slip of the pen. */
static int unknown_global(lua_State *lua)
{
    static const char *const left_out[] = {
        "io",        "os",           "debug",        "package",
        "require",   "load",         "dofile",       "print",
        "coroutine", "setmetatable", "getmetatable", "loadfile",
        "xpcall",    "rawget",       "rawset",       "collectgarbage",
        NULL};
    const char *name = lua_type(lua, 2) == LUA_TSTRING ? lua_tostring(lua, 2) : "that";

    if (campaign_among(name, left_out))
        return luaL_error(lua, "%s is not available in a script%s", name,
                          campaign_same(name, "print") ? "; use say()" : "");
    return luaL_error(lua, "%s is not defined; mend its spelling, or declare it with `local`",
                      name);
}

void open_sandbox(lua_State *lua)
{
    /* Lua's own table of globals, with all that it opened there, is thrown away. */
    push_library(lua, luaopen_base, basics);
    lua_newtable(lua);
    lua_pushcfunction(lua, unknown_global);
    lua_setfield(lua, -2, "__index");
    lua_setmetatable(lua, -2);
    lua_rawseti(lua, LUA_REGISTRYINDEX, LUA_RIDX_GLOBALS);

    /* ("text"):find() looks in the metatable of strings, which has the whole library. */
    push_library(lua, luaopen_string, strings);
    lua_pushliteral(lua, "");
    lua_getmetatable(lua, -1);
    lua_pushvalue(lua, -3);
    lua_setfield(lua, -2, "__index");
    lua_pop(lua, 2);
    lua_setglobal(lua, "string");

    push_library(lua, luaopen_table, tables);
    lua_setglobal(lua, "table");
    push_library(lua, luaopen_math, maths);
    lua_setglobal(lua, "math");
    push_library(lua, luaopen_utf8, unicode);
    lua_setglobal(lua, "utf8");
}
