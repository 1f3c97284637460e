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

    /* A game that is installed as game.yaml, with or without a game.lua. Its `plugin` is that of
     * the rule set that reads such files, its `rulebook` is empty, and `rules_text` is its
     * game.yaml. */
    bool is_game;
    char *game_id;
    char *script; /* or NULL */
} RuleSet;
