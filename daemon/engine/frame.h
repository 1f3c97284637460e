/*
 * Entering and leaving frames. A frame says what the running code may do and see, and takes the
 * names that it has read with it as it ends. Each function that enters one gives the outer frame,
 * to hand back on leaving.
 */
#pragma once

#include "daemon/engine/call.h"

/* The marked exception to hiding: until frame_leave(), reads find secret records too. It is for
 * work that must come out the same whoever asked for it, such as moving the clock. */
Frame frame_enter_with_secrets(Call *call);
void frame_leave(Call *call, Frame outer);

/* Between these two the code of a layer, or with NULL of the rule set, is watched, may do only what
 * `may` says, and keeps memory of its own. */
Frame hook_enter(Call *call, Layer *layer, Permission may, bool sees_secrets);
void hook_leave(Call *call, Frame outer);

/* Whose hooks are run. The game is the rule set with its own script. */
typedef struct {
    bool game;
    bool add_ons;
    const char *only; /* the id of one add-on, or NULL for all */
    const char *but;  /* the id of one to leave out, or NULL */
} Hearers;

#define ALL_RULES ((Hearers){.game = true, .add_ons = true})
#define THE_GAME ((Hearers){.game = true})
#define THE_ADD_ONS ((Hearers){.add_ons = true})

/* One add-on alone, or with NULL the game. */
static inline Hearers hearers_only(const char *add_on)
{
    return add_on ? (Hearers){.add_ons = true, .only = add_on} : THE_GAME;
}

/* The add-ons that hearers_only() leaves out. */
static inline Hearers hearers_besides(const char *add_on)
{
    return (Hearers){.add_ons = true, .but = add_on};
}

/* Who hears of a rest, an activity or an arc. A game is never told of an add-on's kind, which it
 * would take for one of its own. `kind` may be NULL. */
static inline Hearers hearers_of(const Declaration *kind)
{
    return kind && kind->add_on ? THE_ADD_ONS : ALL_RULES;
}

/* One hook on its way through the rule set and its layers. */
typedef struct {
    Call *call;
    Hearers hearers;
    Permission may;
    size_t hook;                  /* its offset in CampaignPlugin */
    guint next;                   /* 0 for the rule set, and from 1 for the layers */
    const CampaignPlugin *plugin; /* whose turn it is */
    Frame outer;
} HookRun;

/* Ends the last turn, and enters the frame of the next. False once all have had theirs, or the
 * call has failed. */
bool hook_run_next(HookRun *run);

bool game_has_hook(Call *call, size_t hook);

#define HAS_HOOK(call, hook) game_has_hook(call, offsetof(CampaignPlugin, hook))

/* Runs a hook for each of `hearers` that has it, in order, until the call fails. */
#define RUN_HOOK_FOR(call, hearers, may, hook, ...)                                                \
    for (HookRun hook_run = {call, hearers, may, offsetof(CampaignPlugin, hook), .next = 0};       \
         hook_run_next(&hook_run);)                                                                \
    hook_run.plugin->hook(call, ##__VA_ARGS__)

#define RUN_HOOK(call, may, hook, ...) RUN_HOOK_FOR(call, ALL_RULES, may, hook, ##__VA_ARGS__)
