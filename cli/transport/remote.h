/* Commands that the daemon carries out. */
#pragma once

#include "cli/transport/invocation.h"

/* Sends the job's requests, as many as its pages and its scope need, and delivers their results. */
bool remote_run(Job *job, GError **error);
