/* The answer of `forecast --until`: the likely day, and the spread around it as a small picture. */
#pragma once

#include "daemon/kinds/forecast/trials.h"

/* Runs the trials and tells how they went. If none reaches the goal, it turns to awards. */
void odds_show(Call *call, Goal goal);
