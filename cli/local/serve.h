/* `campaign serve`. The work is another program's, so that this one links no web library. */
#pragma once

#include "cli/transport/invocation.h"

/* Where campaign-web is; or NULL, with what to do about that. */
char *web_program(GError **error);

/* Becomes campaign-web. It returns only if that fails. */
bool serve_run(Invocation *invocation, GError **error);
