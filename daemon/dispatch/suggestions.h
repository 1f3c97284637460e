/* A filed notice may suggest the command that settles it. Running that takes it off the list. */
#pragma once

#include "daemon/dispatch/request.h"

/* As a write ends: removes the oldest notice that suggested this very request, if there is one. */
void suggestions_settle(Call *call);
