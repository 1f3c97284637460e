/* Filing a Markdown vault as lore (docs/vaults.md). */
#pragma once

#include "daemon/import/import.h"

/* The file is a folder, packed as common/folder.h says. */
void vault_import(Call *call, const ImportFile *file);
