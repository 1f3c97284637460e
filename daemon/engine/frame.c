#include "daemon/engine/frame.h"

#include "daemon/base/guard.h"

enum { DEEPEST_HOOK = 16 };

static Frame enter(Call *call, bool sees_secrets)
{
    Frame outer = call->frame;

    call->frame.sees_secrets = sees_secrets;
    call->frame.secret_name = false;
    call->frame.first_named = call->named->len;
    return outer;
}

Frame frame_enter_with_secrets(Call *call)
{
    return enter(call, true);
}

void frame_leave(Call *call, Frame outer)
{
    g_array_set_size(call->named, call->frame.first_named);
    call->frame = outer;
}

Frame hook_enter(Call *call, Permission may, bool sees_secrets)
{
    Frame outer = enter(call, sees_secrets);

    call->frame.may = may;
    call->frame.kept = call_mark(call);
    call->frame.open_results = call->output->open_results->len;
    if (++call->frame.hooks > DEEPEST_HOOK)
        call_misused(call, "makes its hooks call one another without end");
    guard_enter(call->campaign->rule_set);
    return outer;
}

void hook_leave(Call *call, Frame outer)
{
    GPtrArray *open = call->output->open_results;

    guard_leave();
    if (open->len > call->frame.open_results) {
        call_misused(call, "did not close() a map or list of its result");
        g_ptr_array_set_size(open, (int)call->frame.open_results);
    }
    call_release(call, call->frame.kept);
    frame_leave(call, outer);
}
