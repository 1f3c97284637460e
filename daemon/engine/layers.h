/*
 * Turning a campaign's layers, which are stored as text, into hooks and commands. A plugin does
 * that when a layer is first needed, and the result lasts as long as the rulebook.
 */
#pragma once

#include "daemon/engine/call.h"

/* The layer's description. NULL if the campaign's rules are not installed, or after failing the
 * call with what is wrong with the layer. */
const CampaignPlugin *layer_plugin(Call *call, Layer *layer);

/* What the campaign needs and the installed plugins cannot play: "an add-on", "a script" or NULL.
 */
const char *layers_unplayable(const Campaign *campaign);
