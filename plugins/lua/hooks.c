/*
 * The plugin's description, and the hooks that hand the host's calls on to a script. Each script
 * gets a description of its own with only the hooks that it uses, so the others cost it no run.
 */
#include "script.h"

const CampaignHost *host;

/* A hook's arguments. A script's function gets those that are set, in this order. */
typedef struct {
    Hook hook;
    CampaignId records[2];
    const CampaignId *list;
    const char *text;
    int number_count;
    int64_t numbers[2];
} Occasion;

/* Calls each function of the list at index 1 with the values above it. */
static void call_each(lua_State *lua)
{
    int top = lua_gettop(lua);

    for (lua_Integer i = 1; lua_rawgeti(lua, 1, i) != LUA_TNIL; i++) {
        for (int argument = 2; argument <= top; argument++)
            lua_pushvalue(lua, argument);
        lua_call(lua, top - 1, 0);
    }
}

static void call_hook(lua_State *lua, void *data)
{
    const Occasion *occasion = data;

    push_hook_functions(lua, occasion->hook);
    for (int i = 0; i < 2 && occasion->records[i]; i++)
        push_record(lua, occasion->records[i]);
    if (occasion->list)
        push_records(lua, occasion->list);
    if (occasion->text)
        lua_pushstring(lua, occasion->text);
    for (int i = 0; i < occasion->number_count; i++)
        lua_pushinteger(lua, occasion->numbers[i]);
    call_each(lua);
}

static bool uses(const Script *script, Hook hook)
{
    return script->hooks & (UINT32_C(1) << hook);
}

static void hand_on(CampaignCall *call, Occasion occasion)
{
    const Script *script = host->data(call);

    if (uses(script, occasion.hook))
        run_script(call, script, call_hook, &occasion);
}

/* ---- Dates. Each has an alarm, which is set for the next year as it goes off. ---- */

#define ALARM_KIND "core:alarm"
#define DATE_ALARM "on_date "

static const char *alarm_name(CampaignCall *call, Day day)
{
    return host->format(call, DATE_ALARM "%d-%d", day.month, day.day);
}

static void set_alarm(CampaignCall *call, Day day)
{
    CampaignId alarm = host->alarm(call, alarm_name(call, day));
    int64_t year = host->date(call, host->now(call))->year;

    if (host->has(call, alarm, "due"))
        return;
    /* A calendar with no year 0 may need a second step. */
    while (host->time_of(call, year, day.month, day.day) <= host->now(call) &&
           year < host->date(call, host->now(call))->year + 2)
        year++;
    host->schedule(call, alarm, host->time_of(call, year, day.month, day.day));
}

static void set_alarms(CampaignCall *call)
{
    const Script *script = host->data(call);

    for (int i = 0; i < script->date_count; i++)
        set_alarm(call, script->dates[i]);
}

static void call_date(lua_State *lua, void *day)
{
    push_date_functions(lua, *(const Day *)day);
    call_each(lua);
}

/* An alarm that an earlier edition of the script set finds no date, and is not set again. */
static void keep_date(CampaignCall *call, const char *name)
{
    const Script *script = host->data(call);

    for (int i = 0; i < script->date_count; i++) {
        Day day = script->dates[i];

        if (!campaign_same(name, alarm_name(call, day)))
            continue;
        set_alarm(call, day);
        run_script(call, script, call_date, &day);
    }
}

/* ---- The hooks ---- */

static void begin(CampaignCall *call)
{
    set_alarms(call);
    hand_on(call, (Occasion){.hook = HOOK_begin});
}

static void rule_changed(CampaignCall *call, const char *key)
{
    set_alarms(call);
    hand_on(call, (Occasion){HOOK_rule_changed, .text = key});
}

/* The rule file has its turn first, and may have ended the activity. */
static void due(CampaignCall *call, CampaignId record)
{
    const char *kind = host->get_text(call, record, "kind");
    const char *name = host->get_text(call, record, "name");

    if (campaign_same(kind, ALARM_KIND) && campaign_starts_with(name, DATE_ALARM))
        keep_date(call, name);
    else if (*kind)
        hand_on(call, (Occasion){HOOK_due, .records = {record}});
}

static void changed(CampaignCall *call, CampaignId who, const char *key, int64_t before,
                    int64_t after)
{
    hand_on(call, (Occasion){HOOK_changed, {who}, .text = key, 2, {before, after}});
}

static void arc_resolved(CampaignCall *call, CampaignId arc, const CampaignId *characters)
{
    hand_on(call, (Occasion){HOOK_arc_resolved, {arc}, .list = characters});
}

static void session_join(CampaignCall *call, CampaignId session, CampaignId who)
{
    hand_on(call, (Occasion){HOOK_session_join, .records = {session, who}});
}

static void overview(CampaignCall *call)
{
    hand_on(call, (Occasion){.hook = HOOK_overview});
}

/* The other hooks come in three shapes. */
#define OF_RECORD(hook)                                                                            \
    static void hook(CampaignCall *call, CampaignId record)                                        \
    {                                                                                              \
        hand_on(call, (Occasion){HOOK_##hook, .records = {record}});                               \
    }
#define OF_AMOUNT(hook)                                                                            \
    static void hook(CampaignCall *call, CampaignId who, int64_t amount)                           \
    {                                                                                              \
        hand_on(call, (Occasion){HOOK_##hook, {who}, .number_count = 1, {amount}});                \
    }
#define OF_REST(hook)                                                                              \
    static void hook(CampaignCall *call, CampaignId who, const char *rest)                         \
    {                                                                                              \
        hand_on(call, (Occasion){HOOK_##hook, {who}, .text = rest});                               \
    }

OF_RECORD(create)
OF_RECORD(derive)
OF_RECORD(validate)
OF_RECORD(level_up)
OF_RECORD(activity_start)
OF_RECORD(activity_stop)
OF_RECORD(session_start)
OF_RECORD(session_end)
OF_RECORD(todo)
OF_RECORD(track_full)
OF_AMOUNT(award)
OF_AMOUNT(damage)
OF_AMOUNT(heal)
OF_REST(rest_begin)
OF_REST(rest_end)

typedef struct {
    CampaignId activity;
    CampaignTime ends;
} Forecast;

/* A function that returns a time has said when the activity ends. */
static void call_forecasters(lua_State *lua, void *data)
{
    Forecast *forecast = data;

    push_hook_functions(lua, HOOK_activity_ends);
    for (lua_Integer i = 1; lua_rawgeti(lua, 1, i) != LUA_TNIL; i++) {
        push_record(lua, forecast->activity);
        lua_call(lua, 1, 1);
        if (!lua_isnil(lua, -1) && lua_type(lua, -1) != LUA_TNUMBER)
            luaL_error(lua, "the hook activity_ends returns a time or nil, not a %s",
                       luaL_typename(lua, -1));
        if (!lua_isnil(lua, -1))
            forecast->ends = check_number(lua, -1);
        lua_pop(lua, 1);
    }
}

static void activity_ends(CampaignCall *call, CampaignId activity, CampaignTime *ends)
{
    Forecast forecast = {activity, *ends};

    run_script(call, host->data(call), call_forecasters, &forecast);
    *ends = forecast.ends;
}

typedef struct {
    const CampaignNode *file;
    bool known;
} Import;

/* The first function that returns a table has read the file. */
static void call_importers(lua_State *lua, void *data)
{
    Import *import = data;

    push_hook_functions(lua, HOOK_read_character);
    push_node(lua, import->file);
    for (lua_Integer i = 1; !import->known && lua_rawgeti(lua, 1, i) != LUA_TNIL; i++) {
        lua_pushvalue(lua, 2);
        lua_call(lua, 1, 1);
        import->known = lua_istable(lua, -1);
        if (import->known)
            put_entries(lua, -1);
        lua_pop(lua, 1);
    }
}

static bool read_character(CampaignCall *call, const CampaignNode *file)
{
    Import import = {file, false};

    run_script(call, host->data(call), call_importers, &import);
    return import.known;
}

/* ---- Descriptions ---- */

static const CampaignPlugin *describe(CampaignCall *call, const Script *script)
{
    CampaignPlugin *plugin = host->allocate(call, 1, sizeof *plugin);

    *plugin = (CampaignPlugin){CAMPAIGN_PLUGIN_HEAD,
                               .id = "lua",
                               .commands = script->commands,
                               .features = CAMPAIGN_STATES_MENTIONS,
                               .data = script,
                               .place = place_in_script};
#define OFFER_IF_USED(hook) plugin->hook = uses(script, HOOK_##hook) ? (hook) : NULL;
    HOOKS(OFFER_IF_USED)
    if (script->date_count > 0) {
        plugin->begin = begin;
        plugin->rule_changed = rule_changed;
        plugin->due = due;
    }
    return plugin;
}

static const CampaignPlugin *read_script(CampaignCall *call, const char *name, const char *text)
{
    static const char byte_order_mark[] = "\xef\xbb\xbf";
    Script *script = host->allocate(call, 1, sizeof *script);

    script->name = host->format(call, "%s", name);
    script->code =
        text + (campaign_starts_with(text, byte_order_mark) ? strlen(byte_order_mark) : 0);
    script->length = strlen(script->code);
    script->mistakes = "";
    run_first(call, script);
    if (*script->mistakes)
        host->refuse(call, "%s", script->mistakes);
    return describe(call, script);
}

const CampaignPlugin *campaign_plugin(const CampaignHost *offered)
{
    static const CampaignPlugin plugin = {CAMPAIGN_PLUGIN_HEAD, .id = "lua",
                                          .read_script = read_script};

    host = offered;
    return &plugin;
}
