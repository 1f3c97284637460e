/*
 * One run of a script, from a fresh Lua state to its end. The script runs in a coroutine that never
 * yields. An error leaves a coroutine's stack standing, so its line can be read afterwards, even
 * for a lack of memory, for which Lua calls no message handler.
 */
#include "script.h"

/* Lua's messages begin with this and a line. The script's own name is put in afterwards, since Lua
 * would cut a long one. */
#define CHUNK "script"

enum {
    STEPS_TO_BEGIN = 5000,
    LONGEST_MESSAGE = 1000,
    DEEP_RECURSION = 150,
    MOST_MISTAKE_BYTES = 10000,
};

/* The innermost run. The host's functions call hooks in turn, and so runs nest. */
static Run *running;

/* The Run comes first, so that run_of() leads to its Task too. */
typedef struct {
    Run run;
    Work *work; /* or NULL */
    void *data;
} Task;

const char *place_in_script(CampaignCall *call)
{
    lua_Debug frame;

    if (!running)
        return "a script";
    for (int level = 0; running->thread && lua_getstack(running->thread, level, &frame); level++)
        if (lua_getinfo(running->thread, "l", &frame) && frame.currentline > 0)
            return host->format(call, "%s:%d", running->script->name, frame.currentline);
    return running->script->name;
}

/* The error on top of the stack as "town.lua:12: cause". */
static const char *error_text(Run *run, lua_State *lua)
{
    size_t length = 0;
    const char *cause = lua_type(lua, -1) == LUA_TSTRING ? lua_tolstring(lua, -1, &length) : NULL;

    if (!cause || length > LONGEST_MESSAGE)
        cause = "the script stops with an error that is no short text";
    if (campaign_starts_with(cause, CHUNK ":"))
        return host->format(run->call, "%s%s", run->script->name, cause + strlen(CHUNK));
    return host->format(run->call, "%s: %s", place_in_script(run->call), cause);
}

static void add_mistake(Run *run, const char *mistake)
{
    if (strlen(run->reading->mistakes) < MOST_MISTAKE_BYTES)
        run->reading->mistakes = host->joined(run->call, run->reading->mistakes, "\n", mistake);
}

void note_mistake(lua_State *lua)
{
    add_mistake(run_of(lua), error_text(run_of(lua), lua));
    lua_pop(lua, 1);
}

typedef struct {
    char *bytes; /* or NULL to count them */
    size_t length;
} Dump;

static int write_dump(lua_State *lua, const void *bytes, size_t length, void *data)
{
    Dump *dump = data;

    (void)lua;
    if (dump->bytes && length > 0)
        memcpy(dump->bytes + dump->length, bytes, length);
    dump->length += length;
    return 0;
}

/* Keeps the function on top of the stack, so that later runs need not parse the script. This is the
 * only binary chunk that is ever loaded. */
static void keep_compiled(lua_State *lua, Script *script)
{
    Dump dump = {0};

    lua_dump(lua, write_dump, &dump, false);
    dump = (Dump){.bytes = host->allocate(call_of(lua), dump.length, 1)};
    lua_dump(lua, write_dump, &dump, false);
    script->code = dump.bytes;
    script->length = dump.length;
    script->compiled = true;
}

static int run_in_thread(lua_State *lua)
{
    Task *task = (Task *)run_of(lua);
    const Script *script = task->run.script;

    spend(lua, STEPS_TO_BEGIN);
    if (luaL_loadbufferx(lua, script->code, script->length, "=" CHUNK,
                         script->compiled ? "b" : "t") != LUA_OK)
        lua_error(lua);
    if (task->run.reading)
        keep_compiled(lua, task->run.reading);
    lua_call(lua, 0, 0);
    task->run.playing = true;
    if (task->work)
        task->work(lua, task->data);
    return 0;
}

/* Fills a fresh state with all that a script may use, and returns the thread that will run it. The
 * thread is safe from the collector while it stays on the stack. */
static int prepare(lua_State *lua)
{
    open_sandbox(lua);
    open_declarations(lua);
    open_records(lua);
    lua_pushglobaltable(lua);
    offer_functions(lua, record_functions);
    offer_functions(lua, play_functions);
    offer_functions(lua, words_functions);
    offer_functions(lua, lore_functions);
    offer_functions(lua, world_functions);
    lua_pop(lua, 1);

    lua_State *thread = lua_newthread(lua);
    budget_watch(thread);
    lua_pushcfunction(thread, run_in_thread);
    run_of(lua)->thread = thread;
    return 1;
}

static const char *failure_text(Run *run, int status)
{
    lua_Debug frame;

    if (status == LUA_ERRMEM)
        budget_note_no_memory(run->budget);
    if (!run->budget->overrun)
        return error_text(run, run->thread);

    bool deep = run->thread && lua_getstack(run->thread, DEEP_RECURSION, &frame);
    return host->format(run->call, "%s: %s%s", place_in_script(run->call), run->budget->overrun,
                        deep ? "; a function may be calling itself without end" : "");
}

static void perform(Task *task)
{
    Run *run = &task->run;
    Budget own_budget = budget_new();
    int results = 0;

    run->outer = running;
    run->budget = running ? running->budget : &own_budget;
    running = run;

    lua_State *lua = lua_newstate(budget_allocate, run->budget);
    int status = LUA_ERRMEM;
    if (lua) {
        *(Run **)lua_getextraspace(lua) = run;
        lua_pushcfunction(lua, prepare);
        if (lua_pcall(lua, 0, 1, 0) == LUA_OK)
            status = lua_resume(run->thread, lua, 0, &results);
    }
    if (status != LUA_OK && run->reading)
        add_mistake(run, failure_text(run, status));
    else if (status != LUA_OK && !host->failed(run->call))
        host->refuse(run->call, "%s", failure_text(run, status));
    if (lua)
        lua_close(lua);
    run->budget = NULL;
    running = run->outer;
}

void run_script(CampaignCall *call, const Script *script, Work *work, void *data)
{
    perform(&(Task){{.call = call, .script = script}, work, data});
}

void run_first(CampaignCall *call, Script *script)
{
    perform(&(Task){.run = {.call = call, .script = script, .reading = script}});
}
