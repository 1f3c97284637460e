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

/* Between these two the rule set's code is watched, may do only what `may` says, and keeps memory
 * of its own. */
Frame hook_enter(Call *call, Permission may, bool sees_secrets);
void hook_leave(Call *call, Frame outer);

#define HAS_HOOK(call, hook) ((call)->campaign->plugin && (call)->campaign->plugin->hook)

/* Runs a hook, if the rule set has it and the call has not failed. Only a report is made for the
 * viewer; every other hook works the books out, and so sees secrets. */
#define RUN_HOOK(call, may, hook, ...)                                                             \
    do {                                                                                           \
        if (HAS_HOOK(call, hook) && !call_failed(call)) {                                          \
            Frame hook_outer = hook_enter(call, may, (may) != MAY_REPORT);                         \
            (call)->campaign->plugin->hook(call, ##__VA_ARGS__);                                   \
            hook_leave(call, hook_outer);                                                          \
        }                                                                                          \
    } while (0)
