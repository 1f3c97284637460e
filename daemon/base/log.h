/* The daemon's log: syslog, and standard error too in the foreground. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <syslog.h>

/* Messages less urgent than `level`, a syslog priority, are dropped. It may be called again. */
void log_open(int level, bool to_stderr);

/* Closes the connection to syslog, which the next message opens again. */
void log_let_go(void);

/* Logs one line, with control characters escaped. */
void log_message(int priority, const char *format, ...) G_GNUC_PRINTF(2, 3);
