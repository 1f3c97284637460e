#include "daemon/engine/layers.h"

#include "daemon/base/guard.h"

static const CampaignPlugin *reader_of(const Campaign *campaign, const Layer *layer)
{
    return layer->script ? campaign->script_reader : campaign->add_on_reader;
}

static const CampaignPlugin *describe(Call *call, const Layer *layer)
{
    const CampaignPlugin *reader = reader_of(call->campaign, layer);
    g_autoptr(Document) file = layer->file ? document_from_json(layer->title, layer->file) : NULL;

    call->frame = (Frame){.may = MAY_TRANSLATE, .hooks = 1, .document = file};
    guard_enter(reader->id);

    const CampaignPlugin *offered =
        file ? reader->read_add_on(call, document_root(file))
             : reader->read_script(call, json_get_text(layer->script, "name"),
                                   json_get_text(layer->script, "text"));

    guard_leave();
    if (!offered)
        call_fail(call, ERROR_RULE_SET, "the plugin %s made nothing of %s", reader->id,
                  layer->title);
    return call_failed(call) ? NULL : offered;
}

const CampaignPlugin *layer_plugin(Call *call, Layer *layer)
{
    if (!call->campaign->plugin || !reader_of(call->campaign, layer))
        return NULL;
    if (layer->plugin)
        return layer->plugin;
    /* A call of its own, so that all that it keeps can go to the layer. */
    g_autoptr(Call) own = call_new(call->campaign);
    const CampaignPlugin *offered = describe(own, layer);

    /* Its place in the script is not known yet, and it is no fault of the rule set's. */
    if (!offered && layer->script && own->error->code == ERROR_RULE_SET) {
        call_fail(call, ERROR_FILE, "%s fails as it is read", json_get_text(layer->script, "name"));
        return NULL;
    }
    if (!offered) {
        call_take_error(call, g_error_copy(own->error), NULL);
        return NULL;
    }
    layer->plugin = g_new0(CampaignPlugin, 1);
    memcpy(layer->plugin, offered, MIN(offered->size, sizeof *offered));
    layer->memory = own->kept;
    own->kept = g_ptr_array_new();
    return layer->plugin;
}

const char *layers_unplayable(const Campaign *campaign)
{
    for (guint i = 0; i < campaign->rulebook->layers->len; i++) {
        const Layer *layer = campaign->rulebook->layers->pdata[i];

        if (!reader_of(campaign, layer))
            return layer->script ? "a script" : "an add-on";
    }
    return NULL;
}
