/* One line of progress on a terminal's standard error, for work that takes over a second. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

/* Starts the clock. False if there is no terminal to show progress on. */
bool progress_start(void);

/* `total` is 0 where it is not known. */
void progress_show(const char *doing, int64_t done, int64_t total);

/* Wipes the line, so that something else can be printed. */
void progress_hide(void);
