/*
 * The daemon's workers and readers, and the jobs that wait for them. A campaign has one worker at
 * most, and its next starts only when the last is gone. A process is forked when a job needs it,
 * and dismissed after a quiet second, so an idle daemon is the server alone.
 */
#pragma once

#include "daemon/worker/message.h"

typedef struct Pool Pool;
typedef struct Job Job;

/* Told of a job's MESSAGE_PROGRESS, and then of its MESSAGE_ANSWER, which ends the job. */
typedef void JobListener(void *data, const Message *message);

/* Told that a campaign may have changed. Its key is its folded name. */
typedef void WriteListener(void *data, const char *key);

/* `lock` is the descriptor of the home's lock. */
Pool *pool_new(Service *service, int lock, WriteListener *wrote, void *data);

/* Runs the main loop until every job is done and every process gone. */
void pool_free(Pool *pool);

/* These two queue a job, which begins in a later turn of the main loop. The caller's uploads must
 * stay open until it has ended or been abandoned. A chore may have no listener. */
Job *pool_add_request(Pool *pool, const Route *route, const Message *request, JobListener *listener,
                      void *data);
Job *pool_add_chore(Pool *pool, Chore chore, const char *campaign, uid_t uid, JobListener *listener,
                    void *data);

/* Has a job stop, unless it is all but done. One that does not heed this is killed a second later.
 * One that has not begun still does, and so is carried out if it is quick. */
void pool_interrupt(Job *job);

/* The same, except that a job which has not begun ends before this returns. */
void pool_cancel(Job *job);

/* Cancels a job, and tells its listener nothing more. */
void pool_abandon(Job *job);

/* Has a worker take in each log that lies in the home, so that the file may be copied again. */
void pool_settle(Pool *pool);

/* Interrupts every job, and those yet to be added. */
void pool_interrupt_all(Pool *pool);

/* Gives no more jobs to the present processes, since they have the old rule sets and settings. */
void pool_renew(Pool *pool);
