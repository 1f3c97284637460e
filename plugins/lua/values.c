/* What passes between Lua and the host: numbers, texts, records, lists and whole results. */
#include "script.h"

enum {
    STEPS_PER_CALL = 100, /* the host keeps what it returns until the hook ends */
    LONGEST_TEXT = 128 << 10,
    DEEPEST_RESULT = 16,
};

int64_t check_number(lua_State *lua, int index)
{
    int is_whole = 0;
    lua_Integer number = lua_tointegerx(lua, index, &is_whole);

    if (lua_type(lua, index) != LUA_TNUMBER)
        luaL_typeerror(lua, index, "number");
    if (!is_whole)
        luaL_error(lua, "%f is not a whole number; divide with //, or use math.floor()",
                   lua_tonumber(lua, index));
    if (number > LARGEST_NUMBER || number < -LARGEST_NUMBER)
        luaL_error(lua, "%I is past the limit of ±10^15", number);
    return number;
}

const char *check_text(lua_State *lua, int index)
{
    size_t length;
    const char *text = luaL_checklstring(lua, index, &length);

    if (length > LONGEST_TEXT)
        luaL_error(lua, "a text is longer than the limit of 128 KiB");
    if (strlen(text) != length)
        luaL_error(lua, "a text holds a zero byte");
    spend(lua, (int64_t)length);
    return text;
}

const char *optional_text(lua_State *lua, int index, const char *otherwise)
{
    return lua_isnoneornil(lua, index) ? otherwise : check_text(lua, index);
}

void push_record(lua_State *lua, CampaignId record)
{
    if (!record) {
        lua_pushnil(lua);
        return;
    }
    luaL_checkstack(lua, 4, NULL);
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, "records");
    if (lua_rawgeti(lua, -1, record) == LUA_TNIL) {
        lua_pop(lua, 1);
        *(CampaignId *)lua_newuserdatauv(lua, sizeof record, 0) = record;
        luaL_setmetatable(lua, RECORD_TYPE);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, -3, record);
    }
    lua_remove(lua, -2);
}

CampaignId check_record(lua_State *lua, int index)
{
    return *(const CampaignId *)luaL_checkudata(lua, index, RECORD_TYPE);
}

CampaignId optional_record(lua_State *lua, int index)
{
    return lua_isnoneornil(lua, index) ? 0 : check_record(lua, index);
}

CampaignId to_record(lua_State *lua, int index)
{
    const CampaignId *record = luaL_testudata(lua, index, RECORD_TYPE);

    return record ? *record : 0;
}

void push_records(lua_State *lua, const CampaignId *records)
{
    lua_newtable(lua);
    for (lua_Integer i = 0; records[i]; i++) {
        spend(lua, 10);
        push_record(lua, records[i]);
        lua_rawseti(lua, -2, i + 1);
    }
}

void push_texts(lua_State *lua, const char *const *texts)
{
    lua_newtable(lua);
    for (lua_Integer i = 0; texts[i]; i++) {
        spend(lua, 10);
        lua_pushstring(lua, texts[i]);
        lua_rawseti(lua, -2, i + 1);
    }
}

/* ---- Results and documents ---- */

static void put_nested(lua_State *lua, const char *key, int index, int depth);

static void put_members(lua_State *lua, int table, int depth)
{
    lua_Integer count = push_ordered_keys(lua, table);

    for (lua_Integer i = 1; i <= count; i++) {
        lua_rawgeti(lua, -1, i);
        lua_pushvalue(lua, -1);
        lua_rawget(lua, table);
        if (!lua_isstring(lua, -2))
            luaL_error(lua, "the keys of a result are texts or numbers");
        put_nested(lua, check_text(lua, -2), lua_gettop(lua), depth);
        lua_pop(lua, 2);
    }
    lua_pop(lua, 1);
}

/* A table is a list if it has a first item, or nothing at all. */
static bool is_list(lua_State *lua, int table)
{
    lua_pushnil(lua);
    if (!lua_next(lua, table))
        return true;
    lua_pop(lua, 2);
    return lua_rawlen(lua, table) > 0;
}

/* Takes a table and its depth. */
static int put_members_of_argument(lua_State *lua)
{
    put_members(lua, 1, (int)lua_tointeger(lua, 2));
    return 0;
}

/* What is opened is closed even after an error, since the script may catch that and go on. */
static void put_table(lua_State *lua, const char *key, int table, int depth)
{
    CampaignCall *call = call_of(lua);

    luaL_checkstack(lua, 3, NULL);
    lua_pushcfunction(lua, put_members_of_argument);
    lua_pushvalue(lua, table);
    lua_pushinteger(lua, depth);
    (is_list(lua, table) ? host->open_list : host->open_map)(call, key);

    int status = lua_pcall(lua, 2, 0, 0);

    host->close(call);
    if (status != LUA_OK)
        lua_error(lua);
}

static void put_nested(lua_State *lua, const char *key, int index, int depth)
{
    CampaignCall *call = call_of(lua);

    spend(lua, STEPS_PER_CALL);
    if (depth > DEEPEST_RESULT)
        luaL_error(lua, "a result is nested past the limit of %d tables", DEEPEST_RESULT);
    if (lua_istable(lua, index)) {
        put_table(lua, key, index, depth + 1);
    } else if (to_record(lua, index)) {
        host->put_text(call, key, host->name(call, to_record(lua, index)));
    } else if (lua_isinteger(lua, index)) {
        host->put(call, key, lua_tointeger(lua, index));
    } else if (lua_type(lua, index) == LUA_TNUMBER) {
        host->put_real(call, key, lua_tonumber(lua, index));
    } else if (lua_isboolean(lua, index)) {
        host->put_flag(call, key, lua_toboolean(lua, index));
    } else if (lua_isfunction(lua, index)) {
        luaL_error(lua, "a result cannot hold a function");
    } else {
        host->put_text(call, key, optional_text(lua, index, NULL));
    }
}

void put_value(lua_State *lua, const char *key, int index)
{
    put_nested(lua, key, lua_absindex(lua, index), 0);
}

void put_entries(lua_State *lua, int index)
{
    put_members(lua, lua_absindex(lua, index), 0);
}

void push_node(lua_State *lua, const CampaignNode *node)
{
    lua_Integer count = 0;

    luaL_checkstack(lua, 2, "the file is nested too deeply");
    if (node->type == CAMPAIGN_NODE_SCALAR) {
        lua_pushstring(lua, node->text);
        return;
    }
    lua_newtable(lua);
    for (const CampaignNode *child = node->first; child; child = child->next) {
        push_node(lua, child);
        if (node->type == CAMPAIGN_NODE_MAP)
            lua_setfield(lua, -2, child->key);
        else
            lua_rawseti(lua, -2, ++count);
    }
}

/* ---- Calling the host ---- */

static int call_host(lua_State *lua)
{
    const luaL_Reg *function = lua_touserdata(lua, lua_upvalueindex(1));

    if (!run_of(lua)->playing)
        return luaL_error(lua, "the campaign can be reached only from a hook or a command");
    spend(lua, STEPS_PER_CALL);

    int results = function->func(lua);
    /* The host has the cause, and pcall() lets this through. */
    if (host->failed(call_of(lua)))
        return luaL_error(lua, "refused");
    return results;
}

void offer_functions(lua_State *lua, const luaL_Reg *functions)
{
    for (const luaL_Reg *function = functions; function->name; function++) {
        lua_pushlightuserdata(lua, (void *)function);
        lua_pushcclosure(lua, call_host, 1);
        lua_setfield(lua, -2, function->name);
    }
}
