/* Groups of characters, such as a party among several. Each has a purse and items of its own. */
#pragma once

#include "daemon/engine/records.h"

#define KIND_GROUP "group"

extern const Kind kind_group;
