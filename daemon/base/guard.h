/*
 * Ends a process whose work has gone wrong, and leaves word of why: a rule set has crashed, exited
 * or hung, or a player's request has used up its budget. Ending is always safe, since SQLite rolls
 * back what was not committed, and it needs no help from the code that is running.
 */
#pragma once

#include <stdatomic.h>
#include <stdbool.h>

typedef enum {
    STAGE_WORKING,
    STAGE_KEEPING, /* it has begun to keep its work, so it must be left to say how that went */
    STAGE_DOOMED,  /* the server is about to kill it, so it must keep nothing */
} Stage;

/* What the server and one of its processes know of the running job. It lies in memory that they
 * share, so it can be read at no cost, from a signal handler, and after the process has died. */
typedef struct {
    atomic_int stage;
    atomic_bool cancelled;
    int code; /* the ErrorCode with which the guard ended the process, or 0 */
    char last_words[512];
} Guard;

/* ---- For the server ---- */

/* Makes one for a process that is about to be forked. NULL, with errno, if there is no memory. */
Guard *guard_new(void);
void guard_free(Guard *guard);

/* Makes it ready for the next job. */
void guard_reset(Guard *guard);

/* Whether the process may be killed with nothing of its job kept. If so, that holds from now on. */
bool guard_doom(Guard *guard);

/* ---- For the process that is guarded ---- */

/* Starts watching. A process that the guard ends exits with status 3. Its last words go to `guard`,
 * or to standard error if that is NULL. */
void guard_install(Guard *guard);

/* Bracket a rule set's code. They nest, and cost no system call after a request's first. */
void guard_enter(const char *rule_set);
void guard_leave(void);

/* Holds the running request to a player's budget of processor time and memory. */
void guard_begin_budget(void);

/* Bracket work that a request only happens to set off, such as a backup. It is not counted. */
void guard_pause_budget(void);
void guard_resume_budget(void);

/* Call it just before a request's work is made lasting. From then on, neither a budget nor
 * `cancel` ends the process. It does not return if the server has given the request up already. */
void guard_begin_keeping(void);

/* Stops the timers as a request ends, so that an idle daemon never wakes. It does not return if the
 * request has gone over its budget of memory. */
void guard_rest(void);

/* Tries `work` in a child process, and gives false if it crashed, exited or hung there. With
 * nothing watching it gives true untried. */
bool guard_survives(void (*work)(const char *argument), const char *argument);
