/* SIGTERM, SIGINT and SIGHUP. They stay blocked, so they interrupt no system call, and the main
 * loop takes them in its own time. */
#pragma once

#include <stdbool.h>

/* Blocks them, and returns a descriptor that is readable while one is pending; -1 with errno. */
int signals_open(void);

/* Whether SIGTERM or SIGINT has come. */
bool signals_stop_is_pending(void);

/* Whether SIGHUP has come since the last call. */
bool signals_take_reload(void);
