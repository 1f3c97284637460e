/* A RollTable of Foundry VTT, as exported to JSON or kept as YAML in a system's source. */
#pragma once

#include "daemon/import/table/draft.h"

bool foundry_table_read(TableDraft *draft, const Node *root, GError **error);
