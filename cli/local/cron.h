/*
 * `campaign cron` prints a crontab line that ticks the campaigns. Cron's environment is bare, so
 * the line carries every setting that leads to this home and this daemon.
 */
#pragma once

#include "cli/transport/invocation.h"

bool cron_run(Invocation *invocation, GError **error);
