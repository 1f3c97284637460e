/*
 * What a campaign lays over its rule set. Each layer has hooks and commands, which run after those
 * of the layers before it. A game's own script comes first; then each add-on is one layer for its
 * rule file, and one more if it has a script.
 */
#pragma once

#include "campaignd/plugin.h"
#include "common/json.h"

typedef struct {
    const char *add_on; /* its id, or NULL for the game's own script */
    const char *title;  /* the add-on's name, or the game's */
    json_t *file;       /* one of these two is set: the rule file as JSON, */
    json_t *script;     /* or {name, text} */

    /* What a plugin has made of it, once it was needed; see daemon/engine/layers.h. */
    CampaignPlugin *plugin;
    GPtrArray *memory; /* all that `plugin` points to */
    GData *attached;   /* as in Rulebook */
} Layer;

/* It keeps a reference to the JSON, and borrows the strings. */
Layer *layer_new(const char *add_on, const char *title, json_t *file, json_t *script);
void layer_free(Layer *layer);
