/*
 * A script's commands. The first run turns each command{} into a CampaignCommand, and from that the
 * host gives it help, completion, checked arguments and grants, as it does any rule set's.
 */
#include "script.h"

/* In the order of CampaignType. */
static const char *const type_names[] = {"number",   "decimal",   "flag",   "text", "name",
                                         "key",      "character", "holder", "arc",  "date",
                                         "duration", "pairs",     NULL};

enum { LONGEST_TEXT = 200 };

/* ---- Reading a declaration. Its table is on top of the stack. ---- */

static void expect_fields(lua_State *lua, const char *what, const char *known, lua_Integer numbered)
{
    lua_Integer count = push_ordered_keys(lua, -1);

    for (lua_Integer i = 1; i <= count; i++) {
        bool is_number = lua_rawgeti(lua, -1, i) == LUA_TNUMBER;
        lua_Integer place = lua_tointeger(lua, -1);
        const char *key = luaL_tolstring(lua, -1, NULL);

        if (is_number
                ? place < 1 || place > numbered
                : !strstr(lua_pushfstring(lua, " %s ", known), lua_pushfstring(lua, " %s ", key)))
            luaL_error(lua, "'%s' means nothing in %s; it takes: %s", key, what, known);
        lua_pop(lua, is_number ? 2 : 4);
    }
    lua_pop(lua, 1);
}

static bool flag_field(lua_State *lua, const char *key)
{
    lua_getfield(lua, -1, key);

    bool flag = lua_toboolean(lua, -1);
    lua_pop(lua, 1);
    return flag;
}

/* Pops a text, and gives the host's copy of it. `otherwise`, unless NULL, stands for nil. */
static const char *pop_text(lua_State *lua, const char *what, const char *otherwise)
{
    const char *text = lua_type(lua, -1) == LUA_TSTRING ? lua_tostring(lua, -1) : NULL;

    if (lua_isnil(lua, -1))
        text = otherwise;
    if (!text || strlen(text) > LONGEST_TEXT)
        luaL_error(lua, "%s must be a text of at most %d bytes", what, LONGEST_TEXT);
    text = host->format(call_of(lua), "%s", text);
    lua_pop(lua, 1);
    return text;
}

/* Whether it is lower-case words, which may have digits, with one of `gaps` between them. */
static bool is_name(const char *name, const char *gaps)
{
    for (;; name++) {
        if (*name < 'a' || *name > 'z')
            return false;
        name += strspn(name, "abcdefghijklmnopqrstuvwxyz0123456789");
        if (!*name || !strchr(gaps, *name))
            return !*name;
    }
}

static int read_type(lua_State *lua, const char *param)
{
    lua_rawgeti(lua, -1, 2);

    const char *name = pop_text(lua, "a parameter's type", NULL);
    const char *known = "";
    for (int type = 0; type_names[type]; type++) {
        if (campaign_same(name, type_names[type]))
            return type;
        known = host->joined(call_of(lua), known, ", ", type_names[type]);
    }
    return luaL_error(lua, "%s cannot have the type '%s'; there are %s", param, name, known);
}

static bool takes_several(int type)
{
    return type >= CAMPAIGN_TEXT && type <= CAMPAIGN_HOLDER;
}

static CampaignParam read_param(lua_State *lua, bool only_options)
{
    CampaignParam param = {.size = sizeof param};

    if (!lua_istable(lua, -1))
        luaL_error(lua,
                   "a parameter is a table, as in { \"pool\", \"number\", \"how many dice\" }");
    expect_fields(lua, "a parameter", "optional option many anyone min max default", 3);
    lua_rawgeti(lua, -1, 1);
    param.name = pop_text(lua, "a parameter's name", NULL);
    if (!is_name(param.name, "_"))
        luaL_error(lua, "'%s' cannot name a parameter; use lower-case letters and _", param.name);
    /* The host lets these pass for the sake of old plugins, but the client takes them as its own.
     */
    if (campaign_same(param.name, "reason") || campaign_same(param.name, "version"))
        luaL_error(lua, "'%s' is a global option's name; give the parameter another", param.name);
    param.type = read_type(lua, param.name);
    lua_rawgeti(lua, -1, 3);
    param.help = pop_text(lua, "a parameter's help", NULL);
    if (!only_options && !flag_field(lua, "option") && param.type != CAMPAIGN_FLAG)
        param.flags = flag_field(lua, "optional") || flag_field(lua, "default")
                          ? CAMPAIGN_POSITIONAL
                          : CAMPAIGN_ARGUMENT;
    param.flags |= (flag_field(lua, "many") ? CAMPAIGN_MANY : 0) |
                   (flag_field(lua, "anyone") ? CAMPAIGN_ANYONE : 0);
    if ((param.flags & CAMPAIGN_MANY) && !takes_several(param.type))
        luaL_error(lua, "%s cannot be `many`, since it is a %s", param.name,
                   type_names[param.type]);
    return param;
}

static const CampaignParam *read_params(lua_State *lua, bool only_options)
{
    int type = lua_getfield(lua, -1, "params");
    lua_Unsigned count = type == LUA_TTABLE ? lua_rawlen(lua, -1) : 0;

    if ((type != LUA_TTABLE && type != LUA_TNIL) || count > MOST_PARAMS)
        luaL_error(lua, "params must be a list, and the limit is %d", MOST_PARAMS);

    CampaignParam *params = host->allocate(call_of(lua), count + 1, sizeof *params);
    for (lua_Unsigned i = 0; i < count; i++) {
        lua_rawgeti(lua, -1, (lua_Integer)i + 1);
        params[i] = read_param(lua, only_options);
        lua_pop(lua, 1);
        for (lua_Unsigned k = 0; k < i; k++)
            if (campaign_same(params[k].name, params[i].name))
                luaL_error(lua, "two parameters are named %s", params[i].name);
    }
    lua_pop(lua, 1);
    return params;
}

static void run_command(CampaignCall *call);

static CampaignCommand read_command(lua_State *lua)
{
    static const char *const extensible[] = {"level up", "rest", "xp award", "damage", NULL};
    CampaignCommand command = {.size = sizeof command};

    expect_fields(lua, "a command", "name summary example writes players params run", 0);
    lua_getfield(lua, -1, "name");
    command.name = pop_text(lua, "a command's name", NULL);
    if (!is_name(command.name, " -"))
        luaL_error(lua, "'%s' cannot name a command; use lower-case words", command.name);

    int run = lua_getfield(lua, -1, "run");
    lua_pop(lua, 1);
    if (run != LUA_TFUNCTION && (run != LUA_TNIL || !campaign_among(command.name, extensible)))
        luaL_error(lua, "the command '%s' needs `run`, a function", command.name);
    command.run = run == LUA_TFUNCTION ? run_command : NULL;
    lua_getfield(lua, -1, "summary");
    command.summary = pop_text(lua, "a command's summary", command.run ? NULL : "");
    lua_getfield(lua, -1, "example");
    command.example = pop_text(lua, "a command's example", command.name);
    command.flags = (flag_field(lua, "writes") ? CAMPAIGN_WRITES : 0) |
                    (flag_field(lua, "players") ? CAMPAIGN_PLAYERS : 0);
    command.params = read_params(lua, !command.run);
    return command;
}

static void note_command(lua_State *lua, Script *script)
{
    CampaignCommand command = read_command(lua);

    for (int i = 0; i < script->command_count; i++)
        if (campaign_same(script->commands[i].name, command.name))
            luaL_error(lua, "the command '%s' is declared twice", command.name);
    if (script->command_count == MOST_COMMANDS)
        luaL_error(lua, "that is past the limit of %d commands in a script", MOST_COMMANDS);
    script->commands[script->command_count++] = command;
}

int declare_command(lua_State *lua)
{
    if (!lua_istable(lua, 1))
        return luaL_error(lua, "a command is a table, as in command { name = \"resist\", ... }");
    lua_settop(lua, 1);
    if (run_of(lua)->reading) {
        spend(lua, 2000);
        note_command(lua, run_of(lua)->reading);
    }
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, "commands");
    lua_getfield(lua, 1, "name");
    lua_pushvalue(lua, 1);
    lua_rawset(lua, -3);
    return 0;
}

/* ---- Running one ---- */

/* Pushes the member of a table that the script may since have changed, or nil if it is no table. */
static void push_member(lua_State *lua, int index, const char *key)
{
    if (lua_istable(lua, index))
        lua_getfield(lua, index, key);
    else
        lua_pushnil(lua);
}

static int64_t bound_of(lua_State *lua, int declared, const char *key, int64_t otherwise)
{
    push_member(lua, declared, key);
    return lua_isinteger(lua, -1) ? check_number(lua, -1) : otherwise;
}

/* `declared` is the index of the parameter's table. */
static void push_given(lua_State *lua, const CampaignParam *param, int declared)
{
    CampaignCall *call = call_of(lua);
    bool is_record = param->type >= CAMPAIGN_CHARACTER && param->type <= CAMPAIGN_ARC;

    if (param->flags & CAMPAIGN_MANY) {
        if (is_record)
            push_records(lua, host->arg_ids(call, param->name));
        else
            push_texts(lua, host->arg_texts(call, param->name));
    } else if (param->type == CAMPAIGN_FLAG) {
        lua_pushboolean(lua, host->arg(call, param->name) != 0);
    } else if (!host->given(call, param->name)) {
        push_member(lua, declared, "default");
    } else if (is_record) {
        push_record(lua, host->arg(call, param->name));
    } else if (param->type == CAMPAIGN_NUMBER) {
        int64_t min = bound_of(lua, declared, "min", -LARGEST_NUMBER);
        int64_t max = bound_of(lua, declared, "max", INT64_MAX);

        lua_pushinteger(lua, host->arg_within(call, param->name, min, max, 0));
    } else if (param->type == CAMPAIGN_DECIMAL) {
        lua_pushnumber(lua, (lua_Number)host->arg(call, param->name) / 1000);
    } else if (param->type == CAMPAIGN_DATE) {
        lua_pushinteger(lua, host->arg(call, param->name));
    } else if (param->type == CAMPAIGN_PAIRS) {
        lua_pushstring(lua, param->name); /* for assign() */
    } else {
        lua_pushstring(lua, host->arg_text(call, param->name));
    }
}

/* Pushes the table that declared a command. */
static void push_declaration(lua_State *lua, const CampaignCommand *command)
{
    luaL_getsubtable(lua, LUA_REGISTRYINDEX, "commands");
    lua_getfield(lua, -1, command->name);
    lua_remove(lua, -2);
}

static void push_argument(lua_State *lua, const CampaignCommand *command,
                          const CampaignParam *param)
{
    int result = lua_gettop(lua) + 1;

    push_declaration(lua, command);
    push_member(lua, -1, "params");
    if (lua_istable(lua, -1))
        lua_rawgeti(lua, -1, param - command->params + 1);
    push_given(lua, param, lua_gettop(lua));
    lua_replace(lua, result);
    lua_settop(lua, result);
}

int added_argument(lua_State *lua)
{
    const Script *script = run_of(lua)->script;
    const char *name = check_text(lua, 1);

    for (const CampaignCommand *command = script->commands; command->size; command++) {
        for (const CampaignParam *param = command->params; !command->run && param->size; param++) {
            if (campaign_same(param->name, name)) {
                push_argument(lua, command, param);
                return 1;
            }
        }
    }
    return luaL_error(lua, "this script adds no parameter '%s' to a command of the core", name);
}

/* What `run` returns, if it is a table, goes into the JSON result. */
static void call_command(lua_State *lua, void *data)
{
    const CampaignCommand *command = host->command(call_of(lua));

    (void)data;
    push_declaration(lua, command);
    push_member(lua, -1, "run");
    lua_newtable(lua);
    for (const CampaignParam *param = command->params; param->size; param++) {
        push_argument(lua, command, param);
        lua_setfield(lua, -2, param->name);
    }
    if (host->failed(call_of(lua)))
        return;
    lua_call(lua, 1, 1);
    if (lua_istable(lua, -1))
        put_entries(lua, -1);
}

static void run_command(CampaignCall *call)
{
    run_script(call, host->data(call), call_command, NULL);
}
