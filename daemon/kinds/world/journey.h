/*
 * Going from place to place. A journey is aimed (KEY_TARGET) at a place, has its travellers as
 * members, and puts them there as its timer runs out. Even a move that takes no time is a journey,
 * for that moment, since it is the record that --secret hides.
 */
#pragma once

#include "daemon/engine/records.h"

#define KIND_JOURNEY CORE_PREFIX "journey"

extern const Kind kind_journey;

/* Sends travellers to a place, ending any journeys that they are on, and tells it. `takes` is a
 * duration, or NULL to arrive at once. */
void journey_begin(Call *call, const Id *travellers, Id place, const char *takes);

/* The visible journey that someone is on, or 0. */
Id journey_of(Call *call, Id traveller);
