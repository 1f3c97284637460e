/* The record of a secret reason having been made public. An entry never changes, so this is a
 * record of its own, found by reveal_handle(). */
#pragma once

#include "daemon/engine/records.h"

#define KIND_REVEAL "reveal"

extern const Kind kind_reveal;
