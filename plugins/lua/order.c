/*
 * pairs(), next() and table.sort(). Lua's own go by a hash seed, and by a pivot that is taken from
 * the clock, so the same script would roll its dice in another order each time.
 *
 * Keys are in this order: numbers, texts by their bytes, false and true, and records, oldest first.
 */
#include "script.h"

/* Whether the value at one index belongs before that at another. */
typedef bool Before(lua_State *lua, int first, int second);

static int rank_of(lua_State *lua, int index)
{
    static const int types[] = {LUA_TNUMBER, LUA_TSTRING, LUA_TBOOLEAN, LUA_TUSERDATA};

    for (int rank = 0; rank < (int)(sizeof types / sizeof *types); rank++)
        if (lua_type(lua, index) == types[rank])
            return rank;
    return luaL_error(lua, "a table with a %s for a key has no order to go through",
                      luaL_typename(lua, index));
}

static bool text_before(lua_State *lua, int first, int second)
{
    size_t lengths[2];
    const char *one = lua_tolstring(lua, first, &lengths[0]);
    const char *other = lua_tolstring(lua, second, &lengths[1]);
    int order = memcmp(one, other, lengths[0] < lengths[1] ? lengths[0] : lengths[1]);

    return order ? order < 0 : lengths[0] < lengths[1];
}

static bool key_before(lua_State *lua, int first, int second)
{
    if (rank_of(lua, first) != rank_of(lua, second))
        return rank_of(lua, first) < rank_of(lua, second);
    switch (lua_type(lua, first)) {
    case LUA_TNUMBER:
        return lua_compare(lua, first, second, LUA_OPLT);
    case LUA_TSTRING:
        return text_before(lua, first, second);
    case LUA_TBOOLEAN:
        return lua_toboolean(lua, first) < lua_toboolean(lua, second);
    default:
        return to_record(lua, first) < to_record(lua, second);
    }
}

/* table.sort()'s second argument decides, or else `<`. */
static bool value_before(lua_State *lua, int first, int second)
{
    if (lua_isnil(lua, 2))
        return lua_compare(lua, first, second, LUA_OPLT);
    lua_pushvalue(lua, 2);
    lua_pushvalue(lua, first);
    lua_pushvalue(lua, second);
    lua_call(lua, 2, 1);

    bool before = lua_toboolean(lua, -1);
    lua_pop(lua, 1);
    return before;
}

/* Merges two sorted runs of the list at `list`, by way of the table on top of the stack. */
static void merge(lua_State *lua, int list, lua_Integer left, lua_Integer middle, lua_Integer end,
                  Before *before)
{
    int spare = lua_gettop(lua);
    lua_Integer first = left;
    lua_Integer right = middle;

    for (lua_Integer place = first; place < end; place++) {
        spend(lua, 2);
        lua_rawgeti(lua, list, left);
        lua_rawgeti(lua, list, right);

        bool from_right = left == middle || (right < end && before(lua, spare + 2, spare + 1));
        lua_pushvalue(lua, from_right ? spare + 2 : spare + 1);
        lua_rawseti(lua, spare, place);
        lua_settop(lua, spare);
        *(from_right ? &right : &left) += 1;
    }
    for (lua_Integer place = first; place < end; place++) {
        lua_rawgeti(lua, spare, place);
        lua_rawseti(lua, list, place);
    }
}

static void merge_sort(lua_State *lua, int list, lua_Integer count, Before *before)
{
    spend(lua, count);
    lua_newtable(lua);
    for (lua_Integer width = 1; width < count; width *= 2)
        for (lua_Integer left = 1; left + width <= count; left += 2 * width)
            merge(lua, list, left, left + width, campaign_min(left + 2 * width, count + 1), before);
    lua_pop(lua, 1);
}

int stable_sort(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 2);
    if (!lua_isnil(lua, 2))
        luaL_checktype(lua, 2, LUA_TFUNCTION);
    merge_sort(lua, 1, (lua_Integer)lua_rawlen(lua, 1), value_before);
    return 0;
}

lua_Integer push_ordered_keys(lua_State *lua, int index)
{
    int table = lua_absindex(lua, index);
    lua_Integer count = 0;

    luaL_checkstack(lua, 8, NULL);
    lua_newtable(lua);
    for (lua_pushnil(lua); lua_next(lua, table);) {
        lua_pop(lua, 1);
        rank_of(lua, -1);
        lua_pushvalue(lua, -1);
        lua_rawseti(lua, -3, ++count);
    }
    merge_sort(lua, lua_gettop(lua), count, key_before);
    return count;
}

/* Its upvalues are the table, its keys, and how many have been given. One whose value has been
 * cleared meanwhile is passed over. */
static int next_pair(lua_State *lua)
{
    lua_Integer given = lua_tointeger(lua, lua_upvalueindex(3));

    while (lua_rawgeti(lua, lua_upvalueindex(2), ++given) != LUA_TNIL) {
        lua_pushinteger(lua, given);
        lua_replace(lua, lua_upvalueindex(3));
        lua_pushvalue(lua, -1);
        if (lua_rawget(lua, lua_upvalueindex(1)) != LUA_TNIL)
            return 2;
        lua_pop(lua, 2);
    }
    return 1;
}

int ordered_pairs(lua_State *lua)
{
    luaL_checktype(lua, 1, LUA_TTABLE);
    lua_settop(lua, 1);
    push_ordered_keys(lua, 1);
    lua_pushinteger(lua, 0);
    lua_pushcclosure(lua, next_pair, 3);
    return 1;
}

int ordered_next(lua_State *lua)
{
    enum { TABLE = 1, LAST, BEST, KEY };

    luaL_checktype(lua, TABLE, LUA_TTABLE);
    lua_settop(lua, LAST);
    lua_pushnil(lua);
    for (lua_pushnil(lua); lua_next(lua, TABLE);) {
        lua_pop(lua, 1);
        spend(lua, 2);
        if ((lua_isnil(lua, LAST) || key_before(lua, LAST, KEY)) &&
            (lua_isnil(lua, BEST) || key_before(lua, KEY, BEST)))
            lua_copy(lua, KEY, BEST);
    }
    if (lua_isnil(lua, BEST))
        return 1;
    lua_pushvalue(lua, BEST);
    lua_rawget(lua, TABLE);
    return 2;
}
