/* What a parameter could be: the shell completes with these words, and a form offers them. */
#pragma once

#include "daemon/dispatch/request.h"

enum { MOST_COMPLETIONS = 500 };

/* The first MOST_COMPLETIONS words that the viewer may know of, of those that begin as `typed`. If
 * the call has failed, they are only those that need no campaign. The call keeps them. */
const char *const *completion_words(Call *call, const Command *command, const CampaignParam *param,
                                    const char *typed);
