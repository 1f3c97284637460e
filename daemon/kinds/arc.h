/* Story arcs. They nest, are woven into one another, and have characters as their members. */
#pragma once

#include "daemon/engine/records.h"

#define KIND_ARC "arc"
#define KEY_ARC_KIND "arc_kind"
#define KEY_PARENT "parent" /* the arc that it sits in */
#define KEY_LINK "link"     /* a family of flags: the arcs that it is woven with */
#define KEY_OUTCOME "outcome"

extern const Kind kind_arc;

/* The arc that it sits in, or 0 if there is none to be seen. */
Id arc_parent(Call *call, Id arc);

/* When something that stands, and may be seen, last happened in it. */
int64_t arc_last_touched(Call *call, Id arc);

/* Its kind as a command line spells it: "story-arc". */
const char *arc_kind(Call *call, Id arc);

/* "open", "resolved" or "abandoned", and whether it is secret. */
const char *arc_state(Call *call, Id arc);
