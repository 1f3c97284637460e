#include "daemon/host/translate.h"

#include "daemon/engine/frame.h"
#include "daemon/engine/layers.h"

/* A call of its own, so that the hook's result is the translation and nothing else. */
static Call *begin(Campaign *campaign, Document *file)
{
    Call *call = call_new(NULL);

    call->campaign = campaign;
    call->frame.document = file;
    return call;
}

static bool succeeded(Call *call, GError **error)
{
    if (!call_failed(call))
        return document_check(call->frame.document, error);
    g_propagate_error(error, g_error_copy(call->error));
    return false;
}

char *translate_rules(const RuleSet *set, const Calendar *calendar, Document *file, GError **error)
{
    g_autoptr(Rulebook) own = rulebook_from_stored(set->rulebook, calendar, error);

    if (!own)
        return NULL;
    Campaign unborn = {.rule_set = (char *)set->plugin.id,
                       .calendar = (Calendar *)calendar,
                       .rulebook = own,
                       .plugin = &set->plugin};
    g_autoptr(Call) call = begin(&unborn, file);

    RUN_HOOK(call, MAY_TRANSLATE, read_rules, document_root(file));
    if (!succeeded(call, error))
        return NULL;
    g_autoptr(Document) declarations = document_made_from(file, call->output->result);
    g_autoptr(Rulebook) translated = rulebook_read(declarations, calendar);

    if (!translated)
        document_check(declarations, error);
    return translated ? json_dumps(call->output->result, JSON_COMPACT) : NULL;
}

json_t *translate_add_on(Campaign *beneath, const char *id, Document *file, GError **error)
{
    g_autoptr(Call) call = begin(beneath, file);
    g_autoptr(json_t) json = node_to_json(document_root(file));
    Layer *layer = layer_new(id, id, json, NULL);

    if (layer_plugin(call, layer)) {
        Frame frame = hook_enter(call, layer, MAY_TRANSLATE, true);

        layer->plugin->read_rules(call, document_root(file));
        hook_leave(call, frame);
    }
    layer_free(layer);
    if (!succeeded(call, error))
        return NULL;
    g_autoptr(Document) declarations = document_made_from(file, call->output->result);

    rulebook_add_add_on(beneath->rulebook, id, declarations, beneath->calendar, true);
    return document_check(declarations, error) ? json_incref(call->output->result) : NULL;
}

json_t *translate_character(Call *call, Document *file)
{
    g_autoptr(Call) inner = begin(call->campaign, file);
    HookRun run = {inner, ALL_RULES, MAY_TRANSLATE,
                   .hook = offsetof(CampaignPlugin, read_character)};
    bool known = false;
    GError *error = NULL;

    while (hook_run_next(&run))
        known = known || run.plugin->read_character(inner, document_root(file));
    if (!succeeded(inner, &error))
        call_take_error(call, error, NULL);
    return known && !call_failed(call) ? json_incref(inner->output->result) : NULL;
}
