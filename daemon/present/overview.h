/* What the rules say of the campaign as a whole, such as a crew's or a settlement's standing. */
#pragma once

#include "daemon/engine/call.h"

/* Adds the lines of the `overview` hooks to the view: "LABEL\tVALUE" as a labelled value, and any
 * other as a heading. Without a view it runs no hook. */
void overview_show(Call *call);
