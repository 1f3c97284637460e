/* A spreadsheet with a row for each character. */
#pragma once

#include "daemon/import/import.h"

void roster_import(Import *import);
