/* Taking a whole campaign out, and bringing it back. */
#pragma once

#include "daemon/engine/call.h"

/* Makes a new campaign of the export in the argument `file`, under the argument `name` or else the
 * file's own. The call must not have entered a campaign. */
void import_export(Call *call);
