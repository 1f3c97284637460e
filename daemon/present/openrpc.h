/*
 * The protocol as an OpenRPC document, for tools that make clients from one. OpenRPC would have
 * rpc.discover give it, but that method's result is a promise in a form of our own. This converts
 * that result, so the two cannot disagree.
 */
#pragma once

#include "common/json.h"

/* `commands` are the descriptions that rpc.discover lists. */
json_t *openrpc_document(const json_t *commands);
