#include "daemon/engine/frame.h"

#include "daemon/base/guard.h"
#include "daemon/engine/layers.h"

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

Frame hook_enter(Call *call, Layer *layer, Permission may, bool sees_secrets)
{
    Frame outer = enter(call, sees_secrets);

    /* This comes first, so that it is the calling code that is blamed. */
    if (call->frame.hooks >= DEEPEST_HOOK)
        call_misused(call, "makes its hooks call one another past the limit of 16 deep");
    call->frame.hooks++;
    call->frame.layer = layer;
    call->frame.command = NULL;
    call->frame.may = may;
    call->frame.kept = call_mark(call);
    call->frame.open_results = call->output->open_results->len;
    guard_enter(layer ? layer->plugin->id : call->campaign->rule_set);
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

static bool hears(Hearers hearers, const Layer *layer)
{
    if (!layer || !layer->add_on)
        return hearers.game;
    return hearers.add_ons && (!hearers.only || g_str_equal(hearers.only, layer->add_on)) &&
           g_strcmp0(hearers.but, layer->add_on) != 0;
}

static bool has_hook(const CampaignPlugin *plugin, size_t offset)
{
    void (*hook)(void) = NULL;

    if (plugin)
        memcpy((void *)&hook, (const char *)plugin + offset, sizeof hook);
    return hook != NULL;
}

/* Moves on to the next that has the hook, and gives its description and its layer. */
static const CampaignPlugin *find_next(HookRun *run, Layer **layer)
{
    const GPtrArray *layers = call_rulebook(run->call)->layers;

    while (run->next <= layers->len) {
        *layer = run->next ? layers->pdata[run->next - 1] : NULL;
        run->next++;
        if (!hears(run->hearers, *layer))
            continue;
        const CampaignPlugin *plugin =
            *layer ? layer_plugin(run->call, *layer) : run->call->campaign->plugin;

        if (has_hook(plugin, run->hook))
            return plugin;
    }
    return NULL;
}

bool hook_run_next(HookRun *run)
{
    Layer *layer = NULL;

    if (run->plugin)
        hook_leave(run->call, run->outer);
    run->plugin = call_failed(run->call) ? NULL : find_next(run, &layer);
    if (!run->plugin || call_failed(run->call))
        return false;
    /* Only a report is made for the viewer. Every other hook works the books out. */
    run->outer = hook_enter(run->call, layer, run->may, run->may != MAY_REPORT);
    return true;
}

bool game_has_hook(Call *call, size_t hook)
{
    Layer *layer = NULL;

    return find_next(&(HookRun){call, THE_GAME, .hook = hook}, &layer) != NULL;
}
