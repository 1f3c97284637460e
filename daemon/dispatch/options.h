/* The options that every request may have, such as dry_run and the table's dice. */
#pragma once

#include "daemon/dispatch/request.h"

/* Checks the reserved parameter `options`, and sets the call up as it says. */
bool options_read(Call *call);
