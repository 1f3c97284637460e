/* A toy kind of record, to show all that a new kind takes: this module, and a row in the catalog.
 */
#pragma once

#include "daemon/dispatch/command.h"

extern const Kind kind_candle;
extern const CommandFamily candle_commands;
