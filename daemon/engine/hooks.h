/* Calling the rule set. */
#pragma once

#include "daemon/engine/call.h"

/* What a hook's end puts back. */
typedef struct {
    Permission may;
    bool unveiled;
    guint mark;
    guint open_results;
} HookFrame;

/* Between these two the rule set's code is watched, may do only what `may` says, and keeps memory
 * of its own. */
HookFrame hook_enter(Call *call, Permission may, bool unveiled);
void hook_leave(Call *call, HookFrame frame);

#define HAS_HOOK(call, hook) ((call)->campaign->plugin && (call)->campaign->plugin->hook)

/* Runs a hook, if the rule set has it and the call has not failed. */
#define RUN_HOOK(call, may, hook, ...)                                                             \
    do {                                                                                           \
        if (HAS_HOOK(call, hook) && !call_failed(call)) {                                          \
            HookFrame frame = hook_enter(call, may, (may) != MAY_REPORT);                          \
            (call)->campaign->plugin->hook(call, ##__VA_ARGS__);                                   \
            hook_leave(call, frame);                                                               \
        }                                                                                          \
    } while (0)
