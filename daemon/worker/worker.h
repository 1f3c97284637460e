/*
 * The life of a worker or a reader: it takes one job at a time from the server and answers it,
 * until the server closes the channel. It has no main loop and no timer, and sleeps in between.
 */
#pragma once

#include "daemon/base/guard.h"
#include "daemon/dispatch/service.h"

/* For a process that has just been forked. It is the worker of `campaign`, or a reader if that is
 * NULL. `channel` is a blocking descriptor. */
_Noreturn void worker_run(Service *service, const char *campaign, int channel, Guard *guard);
