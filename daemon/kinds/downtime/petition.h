/*
 * A player's command that waits for the game master. People call it a request. In the code it is a
 * petition, since a Request is what any client sends. It is for its player and the game master
 * alone, and stays in the books with its outcome. daemon/dispatch/approval.h makes and runs them.
 */
#pragma once

#include "daemon/engine/records.h"

#define KIND_PETITION CORE_PREFIX "request" /* its owner is the player */
#define KEY_ASKED_METHOD CORE_PREFIX "method"
#define KEY_ASKED_PARAMS CORE_PREFIX "params" /* as JSON, with the `options` that are kept */
#define KEY_ASKED_WORDS CORE_PREFIX "words"   /* as a command line, with long texts cut short */
#define KEY_REPLY CORE_PREFIX "reply"         /* what was said as it was settled */

#define PETITION_APPROVED "approved"
#define PETITION_DECLINED "declined"
#define PETITION_WITHDRAWN "withdrawn"

extern const Kind kind_petition;

/* Files one for the viewer, for the caller to tell. It refuses one too many. */
Id petition_create(Call *call, const char *method, const json_t *params, const char *words);

/* The one with that number, if the viewer sees it and it still waits; else 0 after refusing. */
Id petition_find(Call *call, int64_t number);

/* Ends its wait, with one of the three outcomes. `reply` may be NULL. */
void petition_settle(Call *call, Id petition, const char *outcome, const char *reply);

/* The same with the entry's reason for a reply, and tells it. */
void petition_drop(Call *call, Id petition, const char *outcome);
