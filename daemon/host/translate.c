#include "daemon/host/translate.h"

#include "daemon/engine/frame.h"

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
    g_autofree char *json = json_dumps(call->output->result, JSON_COMPACT);
    g_autoptr(Rulebook) translated = rulebook_from_stored(json, calendar, error);

    return translated ? g_steal_pointer(&json) : NULL;
}

json_t *translate_character(Call *call, Document *file)
{
    if (!HAS_HOOK(call, read_character))
        return NULL;
    g_autoptr(Call) inner = begin(call->campaign, file);
    Frame frame = hook_enter(inner, MAY_TRANSLATE, true);
    bool known = call->campaign->plugin->read_character(inner, document_root(file));
    GError *error = NULL;

    hook_leave(inner, frame);
    if (!succeeded(inner, &error))
        call_take_error(call, error, NULL);
    return known && !call_failed(call) ? json_incref(inner->output->result) : NULL;
}
