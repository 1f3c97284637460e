/*
 * Records, their values and the rules' numbers. A record reads like a table: `who.stress` has the
 * Lua type that suits its declaration, and `who.stress = 0` sets it.
 */
#include "script.h"

static bool is_type(const CampaignField *field, const char *type)
{
    return campaign_same(field->type, type);
}

static bool holds_text(const CampaignField *field)
{
    static const char *const types[] = {"text", "key", "duration", "formula", NULL};

    return campaign_among(field->type, types);
}

static void push_number(lua_State *lua, const CampaignField *field, int64_t number)
{
    if (is_type(field, "flag"))
        lua_pushboolean(lua, number != 0);
    else if (is_type(field, "record"))
        push_record(lua, number);
    else
        lua_pushinteger(lua, number);
}

/* ---- A record's methods. Each takes the record and a key. ---- */

/* The host refuses a key that is not declared, unless the record has been removed. */
static int get(lua_State *lua)
{
    CampaignCall *call = call_of(lua);
    CampaignId record = check_record(lua, 1);
    const char *key = check_text(lua, 2);
    const CampaignField *field = host->field(call, record, key);

    if (holds_text(field) || (!*field->type && *host->get_text(call, record, key)))
        lua_pushstring(lua, host->get_text(call, record, key));
    else
        push_number(lua, field, host->get(call, record, key));
    return 1;
}

static int set(lua_State *lua)
{
    CampaignCall *call = call_of(lua);
    CampaignId record = check_record(lua, 1);
    const char *key = check_text(lua, 2);

    if (lua_isnoneornil(lua, 3))
        host->unset(call, record, key);
    else if (lua_type(lua, 3) == LUA_TSTRING)
        host->set_text(call, record, key, check_text(lua, 3));
    else if (is_type(host->field(call, record, key), "record"))
        host->set(call, record, key, check_record(lua, 3));
    else if (lua_isboolean(lua, 3))
        host->set(call, record, key, lua_toboolean(lua, 3));
    else
        host->set(call, record, key, check_number(lua, 3));
    return 0;
}

static int add(lua_State *lua)
{
    host->add(call_of(lua), check_record(lua, 1), check_text(lua, 2), check_number(lua, 3));
    return 0;
}

static int has(lua_State *lua)
{
    lua_pushboolean(lua, host->has(call_of(lua), check_record(lua, 1), check_text(lua, 2)));
    return 1;
}

static int members(lua_State *lua)
{
    push_texts(lua, host->family(call_of(lua), check_record(lua, 1), check_text(lua, 2)));
    return 1;
}

/* `who.name` is for a sentence, and makes the next event mention the record. */
static int index_record(lua_State *lua)
{
    CampaignId record = check_record(lua, 1);
    const char *key = check_text(lua, 2);

    lua_getfield(lua, LUA_REGISTRYINDEX, "methods");
    if (lua_getfield(lua, -1, key) != LUA_TNIL)
        return 1;
    if (campaign_same(key, "name"))
        lua_pushstring(lua, host->name(call_of(lua), record));
    else if (campaign_same(key, "id"))
        lua_pushinteger(lua, record);
    else
        get(lua);
    return 1;
}

static int to_string(lua_State *lua)
{
    lua_pushstring(lua, host->name(call_of(lua), check_record(lua, 1)));
    return 1;
}

/* ---- Functions ---- */

static int create(lua_State *lua)
{
    spend(lua, STEPS_PER_DEED);
    push_record(lua, host->create(call_of(lua), check_text(lua, 1), optional_record(lua, 2),
                                  optional_text(lua, 3, NULL)));
    return 1;
}

static int remove_record(lua_State *lua)
{
    host->remove(call_of(lua), check_record(lua, 1));
    return 0;
}

static int records(lua_State *lua)
{
    push_records(lua, host->records(call_of(lua), check_text(lua, 1), optional_record(lua, 2)));
    return 1;
}

static int find(lua_State *lua)
{
    push_record(lua, host->find(call_of(lua), check_text(lua, 1), optional_record(lua, 3),
                                check_text(lua, 2)));
    return 1;
}

static int characters(lua_State *lua)
{
    CampaignId record = optional_record(lua, 1);

    push_records(lua, host->characters(call_of(lua), record ? record : CAMPAIGN_WORLD));
    return 1;
}

static int assign(lua_State *lua)
{
    CampaignId record = check_record(lua, 1);

    if (!lua_isnoneornil(lua, 2))
        host->assign(call_of(lua), record, check_text(lua, 2));
    return 0;
}

static int name_word(lua_State *lua)
{
    lua_pushstring(lua, host->name_word(call_of(lua), check_record(lua, 1)));
    return 1;
}

static int is_secret(lua_State *lua)
{
    lua_pushboolean(lua, host->is_secret(call_of(lua), check_record(lua, 1)));
    return 1;
}

static int in_secret(lua_State *lua)
{
    lua_pushboolean(lua, host->in_secret(call_of(lua)));
    return 1;
}

static int for_player(lua_State *lua)
{
    lua_pushboolean(lua, host->for_player(call_of(lua)));
    return 1;
}

static int declared(lua_State *lua)
{
    const CampaignField *field =
        host->field(call_of(lua), optional_record(lua, 2), check_text(lua, 1));

    if (!*field->type)
        return 0;
    lua_newtable(lua);
    lua_pushstring(lua, field->type);
    lua_setfield(lua, -2, "type");
    lua_pushinteger(lua, field->min);
    lua_setfield(lua, -2, "min");
    lua_pushinteger(lua, field->max);
    lua_setfield(lua, -2, "max");
    lua_pushboolean(lua, field->derived);
    lua_setfield(lua, -2, "derived");
    return 1;
}

static int declares(lua_State *lua)
{
    lua_pushboolean(lua, host->declares(call_of(lua), check_text(lua, 1), check_text(lua, 2)));
    return 1;
}

/* nil for a rule without a value, or a row that a table lacks. */
static int rule(lua_State *lua)
{
    CampaignCall *call = call_of(lua);
    const char *key = check_text(lua, 1);
    const CampaignField *field = host->rule_field(call, key);

    if (!*field->type)
        return luaL_error(lua, "there is no rule '%s'; declare it under `rules` in the rule file",
                          key);
    if (!host->has_rule(call, key))
        lua_pushnil(lua);
    else if (holds_text(field))
        lua_pushstring(lua, host->rule_text(call, key));
    else
        push_number(lua, field, host->rule(call, key));
    return 1;
}

static int rule_rows(lua_State *lua)
{
    push_texts(lua, host->rule_rows(call_of(lua), check_text(lua, 1)));
    return 1;
}

static int need_row(lua_State *lua)
{
    host->need_row(call_of(lua), check_text(lua, 1), check_text(lua, 2));
    return 0;
}

const luaL_Reg record_functions[] = {
    {"create", create},
    {"remove", remove_record},
    {"records", records},
    {"find", find},
    {"characters", characters},
    {"assign", assign},
    {"name_word", name_word},
    {"is_secret", is_secret},
    {"in_secret", in_secret},
    {"for_player", for_player},
    {"declared", declared},
    {"declares", declares},
    {"rule", rule},
    {"rule_rows", rule_rows},
    {"need_row", need_row},
    {0},
};

void open_records(lua_State *lua)
{
    static const luaL_Reg methods[] = {{"get", get}, {"set", set},         {"add", add},
                                       {"has", has}, {"members", members}, {0}};
    static const luaL_Reg behaviour[] = {
        {"__index", index_record}, {"__newindex", set}, {"__tostring", to_string}, {0}};

    luaL_getsubtable(lua, LUA_REGISTRYINDEX, "methods");
    offer_functions(lua, methods);
    luaL_newmetatable(lua, RECORD_TYPE);
    offer_functions(lua, behaviour);
    lua_pop(lua, 2);
    push_record(lua, CAMPAIGN_WORLD);
    lua_setglobal(lua, "world");
}
