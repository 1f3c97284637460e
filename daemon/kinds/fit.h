/* Whether what a campaign holds still has a meaning under another edition of its rule file. */
#pragma once

#include "daemon/engine/records.h"

/* Refuses, naming the first character, activity or open arc that does not fit the rules. */
void fit_check(Call *call);
