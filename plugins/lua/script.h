/*
 * Scripts in Lua 5.4 (docs/scripts.md), as a plugin on the public ABI.
 *
 * A script is not trusted, and keeps no state. So each hook or command is a Run: a fresh Lua state,
 * in which the script's top level declares its functions again, and one of them is then called.
 *
 * A Lua error is a longjmp. Nothing here holds memory that needs freeing, since all of it is Lua's
 * or the host's, and no error is ever raised while the host is at work.
 */
#pragma once

#include <campaignd/plugin.h>
#include <lauxlib.h>
#include <lua.h>

extern const CampaignHost *host;

/* The limits of docs/limits.md. Steps are shared by a run and all that it sets off. */
enum {
    MOST_STEPS = 10000000,
    MOST_MEMORY = 16 << 20,
    MOST_SECONDS = 3,
    MOST_COMMANDS = 100,
    MOST_PARAMS = 20,
    MOST_DATES = 100,
};

#define LARGEST_NUMBER INT64_C(1000000000000000)

/* A day of each year. */
typedef struct {
    int month;
    int day;
} Day;

/* What is kept of a script between runs. Its memory is the host's. */
typedef struct {
    const char *name;
    const char *code; /* its text while it is being read, and then what Lua compiled from that */
    size_t length;
    bool compiled;

    uint32_t hooks; /* a bit for each Hook that it has a function for */
    Day dates[MOST_DATES];
    int date_count;
    CampaignCommand commands[MOST_COMMANDS + 1];
    int command_count;
    const char *mistakes; /* one to a line */
} Script;

typedef struct {
    int64_t steps;       /* that are left */
    size_t memory;       /* in use */
    int64_t started;     /* by the clock. This and the next two are in milliseconds */
    int64_t checked;     /* when the processor's time was last looked at */
    int64_t began;       /* that time, as the first run began */
    const char *overrun; /* the limit that was passed, or NULL */
} Budget;

typedef struct Run {
    struct Run *outer; /* the run that set this one off, or NULL */
    CampaignCall *call;
    const Script *script;
    Script *reading; /* the same script, while it is first read; else NULL */
    bool playing;    /* its top level is over */
    Budget *budget;
    lua_State *thread;
} Run;

static inline Run *run_of(lua_State *lua)
{
    return *(Run **)lua_getextraspace(lua);
}

static inline CampaignCall *call_of(lua_State *lua)
{
    return run_of(lua)->call;
}

/* ---- run.c ---- */

/* What a run does once the script has declared its functions. */
typedef void Work(lua_State *lua, void *data);

/* Runs the script and then `work`. An error refuses the command, with the script's line. */
void run_script(CampaignCall *call, const Script *script, Work *work, void *data);

/* The first run of a script, which compiles it, and notes what it declares and its mistakes. */
void run_first(CampaignCall *call, Script *script);

/* The hook `place`: "town.lua:12". */
const char *place_in_script(CampaignCall *call);

/* Notes the error on top of the stack as a mistake of the script that is being read. */
void note_mistake(lua_State *lua);

/* ---- budget.c ---- */

Budget budget_new(void);

/* A lua_Alloc that holds a run to its Budget, given as `data`. */
void *budget_allocate(void *data, void *block, size_t old_size, size_t size);
/* Sets the count hook that spends a step for each instruction. */
void budget_watch(lua_State *lua);

/* Takes steps for work that is done in C, where no hook runs. It raises once a limit is passed. */
void spend(lua_State *lua, int64_t steps);

/* Makes a lack of memory the run's overrun, unless it has one already. */
void budget_note_no_memory(Budget *budget);

/* ---- The libraries: sandbox.c, with order.c and patterns.c ---- */

/* Opens what a script may use of Lua's own libraries. */
void open_sandbox(lua_State *lua);

/* pairs(), next() and table.sort(), with results that are the same in every run. */
int ordered_pairs(lua_State *lua);
int ordered_next(lua_State *lua);
int stable_sort(lua_State *lua);

/* Pushes a list of the keys of the table at `index`, in their order, and gives their number. */
lua_Integer push_ordered_keys(lua_State *lua, int index);

/* Each spends what the string function of its name will take, with the arguments on the stack. */
void charge_find(lua_State *lua);
void charge_match(lua_State *lua);
void charge_gmatch(lua_State *lua);
void charge_gsub(lua_State *lua);

/* ---- declare.c: on(), on_date() and command{} ---- */

/* clang-format off */
#define HOOKS(X)                                                                                   \
    X(begin) X(create) X(derive) X(changed) X(validate) X(award) X(damage) X(heal) X(level_up)     \
    X(rest_begin) X(rest_end) X(activity_start) X(activity_stop) X(due) X(arc_resolved)            \
    X(session_start) X(session_join) X(session_end) X(rule_changed) X(todo) X(read_character)      \
    X(track_full) X(activity_ends) X(overview)
/* clang-format on */

#define HOOK_NUMBER(name) HOOK_##name,
typedef enum { HOOKS(HOOK_NUMBER) HOOK_COUNT } Hook;

void open_declarations(lua_State *lua);

/* Each pushes a list of the functions that were declared for that, which may be empty. */
void push_hook_functions(lua_State *lua, Hook hook);
void push_date_functions(lua_State *lua, Day day);

/* ---- commands.c ---- */

/* command{}: the table is the only argument. */
int declare_command(lua_State *lua);

/* arg(NAME): a parameter that the script adds to one of the core's commands. */
int added_argument(lua_State *lua);

/* ---- values.c: what passes between Lua and the host ---- */

/* A whole number within the host's limit, and a text that the host can take. Both raise. */
int64_t check_number(lua_State *lua, int index);
const char *check_text(lua_State *lua, int index);
const char *optional_text(lua_State *lua, int index, const char *otherwise);

/* The same record is always the same Lua value. 0 is nil. */
void push_record(lua_State *lua, CampaignId record);
CampaignId check_record(lua_State *lua, int index);
CampaignId optional_record(lua_State *lua, int index);

/* The record at `index`, or 0 if that is anything else. */
CampaignId to_record(lua_State *lua, int index);

void push_records(lua_State *lua, const CampaignId *records);
void push_texts(lua_State *lua, const char *const *texts);

/* Puts the value at `index` into the JSON result, or each entry of the table there. */
void put_value(lua_State *lua, const char *key, int index);
void put_entries(lua_State *lua, int index);

/* A document's node as a table, or a text. */
void push_node(lua_State *lua, const CampaignNode *node);

/* Adds functions that call the host to the table on top of the stack. Each may be used only in a
 * hook or a command, costs steps, and ends the run if the host's call has failed. */
void offer_functions(lua_State *lua, const luaL_Reg *functions);

/* ---- The host's functions: records.c, play.c, words.c, lore.c and world.c ---- */

#define RECORD_TYPE "record"

/* For making a record or telling an event. Those are kept for good, so a loop of them runs out long
 * before it fills the campaign's file. */
enum { STEPS_PER_DEED = 1000 };

/* Makes the type of records, and the global `world`. */
void open_records(lua_State *lua);
/* A script's global functions, a list for each file. */
extern const luaL_Reg record_functions[], play_functions[], words_functions[], lore_functions[],
    world_functions[];
