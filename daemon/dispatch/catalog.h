/* What the core is made of: its kinds of record and its families of commands. */
#pragma once

#include "daemon/dispatch/command.h"

/* Either may be NULL. */
typedef struct {
    const Kind *kind;
    const CommandFamily *commands;
} CatalogRow;

/* In the order of --help, ending with an empty row. daemon/commands/catalog.c has them. */
extern const CatalogRow core_catalog[];

/* Makes those known, if they are not yet. No rulebook can be read before. */
void catalog_load(void);

/* Adds a row behind them. It must come before the first service is made. */
void catalog_add(CatalogRow row);

/* Of CommandFamily, in order. */
const GPtrArray *catalog_families(void);
