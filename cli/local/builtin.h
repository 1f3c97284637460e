/* Commands that the client carries out itself. */
#pragma once

#include "cli/transport/invocation.h"

/* Runs a command whose scope is `client`. */
bool local_run(Job *job, GError **error);

/* The job's only argument, or NULL. */
const char *local_argument(const Job *job);

bool cron_run(Job *job, GError **error);
bool demo_run(Job *job, GError **error);
