/*
 * Progress tracks: a villain's plan, a siege, a long project. A track fills by hand or as the clock
 * moves, and may wait for another to fill first.
 *
 * Whatever moves a track only changes its values. The track then reacts to those, so that it fills,
 * stops and starts in the same way for `track mark`, `set`, its own timer and a rule set.
 */
#pragma once

#include "daemon/engine/records.h"

#define KIND_TRACK CORE_PREFIX "track"
#define KEY_TRACK_PROGRESS CORE_PREFIX "progress"
#define KEY_TRACK_SIZE CORE_PREFIX "size"
#define KEY_TRACK_STEP CORE_PREFIX "step"   /* a formula: what it gains */
#define KEY_TRACK_EVERY CORE_PREFIX "every" /* in each such duration */
#define KEY_TRACK_THEN CORE_PREFIX "then"   /* what happens when it is full */
#define KEY_TRACK_AFTER CORE_PREFIX "after" /* the track that it still waits for */

extern const Kind kind_track;

/* All but `name` and `size` may be left out. */
typedef struct {
    const char *name;
    int64_t size;
    const char *every;
    const char *step; /* it may name the values of `about` */
    const char *then;
    Id about;
    Id after;
} TrackPlan;

/* Makes a track and tells it; 0 after refusing. It is as secret as what its step names. */
Id track_create(Call *call, TrackPlan plan);

/* Moves a track either way, as far as its ends allow, and tells that. Gives how far it moved. */
int64_t track_mark(Call *call, Id track, int64_t amount);

void track_rename(Call *call, Id track, const char *name);

/* Removes it and tells that. The tracks that waited for it begin. */
void track_remove(Call *call, Id track);

/* The visible tracks that are about a record. */
const Id *tracks_about(Call *call, Id record);

/* The visible tracks that wait for this one. */
const Id *track_followers(Call *call, Id track);

/* "●●○○ 2/4" */
const char *track_drawing(Call *call, Id track);

/* When it fills: "4 May 1492", "4 May 1492 or later", "after The ritual" or "full"; else NULL. */
const char *track_outlook(Call *call, Id track);

/* The visible tracks that may fill by `time`, soonest first, and then the others that are three
 * quarters full or lack only one segment. */
const Id *tracks_about_to_fill(Call *call, int64_t time);
