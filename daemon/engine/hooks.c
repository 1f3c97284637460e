#include "daemon/engine/hooks.h"

#include "daemon/base/guard.h"

enum { DEEPEST_HOOK = 16 };

HookFrame hook_enter(Call *call, Permission may, bool unveiled)
{
    HookFrame frame = {call->may, call->unveiled, call_mark(call), call->open_results->len};

    call->may = may;
    call->unveiled = unveiled;
    if (++call->hook_depth > DEEPEST_HOOK)
        call_misused(call, "makes its hooks call one another without end");
    guard_enter(call->campaign->rule_set);
    return frame;
}

void hook_leave(Call *call, HookFrame frame)
{
    guard_leave();
    if (call->open_results->len > frame.open_results) {
        call_misused(call, "did not close() a map or list of its result");
        g_ptr_array_set_size(call->open_results, (int)frame.open_results);
    }
    call->hook_depth--;
    call->may = frame.may;
    call->unveiled = frame.unveiled;
    call_release(call, frame.mark);
}
