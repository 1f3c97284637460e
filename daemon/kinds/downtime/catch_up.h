/*
 * Starting an activity on a day that has gone by. The call's time is put back to that day, and the
 * ordinary clock brings it up to the present. Every older timer has run already, so only the new
 * activity's steps fall due, and the rules do just what they would have done. The world's clock
 * never goes back: the events are filed under the present, and each says its own day.
 */
#pragma once

#include "daemon/kinds/activity.h"

/* Refused, unless forced, for someone who has been busy or away since then. */
void activities_catch_up(Call *call, const Id *characters, Undertaking wanted, int64_t since);
