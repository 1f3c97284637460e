/* A rule set that has been loaded. */
#pragma once

#include "daemon/rules/rulebook.h"

typedef struct {
    CampaignPlugin plugin; /* copies, filled with zeros up to today's sizes */
    GArray *commands;      /* of CampaignCommand */
    char *path;
    char *name;
    char *summary;
    char *rulebook; /* its rules.yaml, as the JSON that a campaign stores */
    char *rules_path;
    GBytes *rules_text; /* that file, as it was when the library was loaded */
    void *library;
} RuleSet;
