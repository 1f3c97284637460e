/* Another tool's file of one character. The rule set translates it, since the core knows no game.
 */
#pragma once

#include "daemon/import/import.h"

/* False, having done nothing, if the rule set does not know the document. */
bool character_file_import(Import *import, Document *document);
