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

/*
 * A parameter that many commands have, as `--only`. The client's own options are a closed set,
 * since a rule set may have taken any other name for a flag. So the daemon appends this to each
 * command that it fits, the rule sets' too, unless the command has a parameter of that name.
 */
typedef struct {
    CampaignParam param;
    bool (*fits)(const CampaignCommand *command);
    /* Acts on the checked argument, before the handler runs. No arg_*() function gives it. */
    void (*take)(Call *call, const Arg *arg);
} SharedParam;

/* In the order in which they are appended, ending with NULL; also in commands/catalog.c. */
extern const SharedParam *const core_shared_params[];

/* Makes the rows known, if they are not yet. No rulebook can be read before. */
void catalog_load(void);

/* Adds a row behind them. It must come before the first service is made. */
void catalog_add(CatalogRow row);

/* Of CommandFamily, in order. */
const GPtrArray *catalog_families(void);
