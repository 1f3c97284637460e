#include "daemon/rules/layer.h"

Layer *layer_new(const char *add_on, const char *title, json_t *file, json_t *script)
{
    Layer layer = {add_on, title, json_incref(file), json_incref(script), .plugin = NULL};

    return g_memdup2(&layer, sizeof layer);
}

void layer_free(Layer *layer)
{
    g_datalist_clear(&layer->attached);
    g_clear_pointer(&layer->memory, g_ptr_array_unref);
    g_free(layer->plugin);
    json_decref(layer->file);
    json_decref(layer->script);
    g_free(layer);
}
