/* Descriptions are written for a command line. This puts them in the words of a page. */
#pragma once

#include "daemon/engine/call.h"

/* The name of a command, a parameter or a key as a label: "xp award" is "XP award". It has the
 * game's own capitals where a declared label has the same words. */
const char *wording_name(Call *call, const char *name);

/* What a form calls a parameter. */
const char *wording_label(Call *call, const CampaignParam *param);

/* A summary or a parameter's help, without flags, backquotes and advice about typing. NULL if
 * nothing is left of it. */
const char *wording_help(Call *call, const char *help);
