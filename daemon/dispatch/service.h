/*
 * Everything that the daemon can do, apart from how requests reach it. The server makes the one
 * Service, and each process that it forks goes on with its own copy, in a role. Without a role,
 * service_call() runs any request in the calling process, as the unit tests have it do.
 */
#pragma once

#include "campaignd/plugin.h"
#include "common/json.h"
#include "daemon/dispatch/caller.h"
#include "daemon/home/role.h"

typedef struct Service Service;

/* Loads the rule sets: the install's, then those in the NULL-terminated `plugin_path`. With a NULL
 * `home` it can only describe its commands. */
Service *service_new(const char *home, const char *const *plugin_path);

void service_free(Service *service);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Service, service_free)

/* `campaign` is a worker's own. The server has no colleagues. */
void service_take_role(Service *service, ProcessRole role, const char *campaign,
                       const Colleagues *colleagues);

/* ---- For the server ---- */

/* Loads the rule sets again from another path. */
void service_reload(Service *service, const char *const *plugin_path);

/* Does what loading was put off, if that request needs it. A process forked later finds it done. */
void service_prepare(Service *service, const char *method, const json_t *params);

typedef enum {
    VENUE_SERVER,
    VENUE_WORKER,
    VENUE_READER,
    VENUE_EITHER, /* the worker, which has the campaign loaded, unless it is busy */
} Venue;

/* Where a request is to run. It is a first guess: see Answer's `worker_needed`. */
typedef struct {
    Venue venue;
    char *campaign;  /* its stored name, or NULL; the caller frees it */
    bool for_player; /* it has a budget */
} Route;

/* It opens no campaign. */
Route service_route(Service *service, const Caller *caller, const char *method,
                    const json_t *params);

/* The names of the campaigns that are not whole in their one file, as after a crash. */
GPtrArray *service_unsettled_campaigns(Service *service);

/* ---- For whoever runs requests ---- */

/* How a request ended. One of the first four is set. */
typedef struct {
    json_t *result;
    GError *error;
    bool wait;           /* nothing to say yet: ask again after a request that `wrote` */
    char *worker_needed; /* nothing was done: have this campaign's worker run it */

    json_t *error_data; /* may be NULL */
    bool wrote;
    bool stop; /* the daemon is to stop once this answer is sent */
} Answer;

static inline void answer_clear(Answer *answer)
{
    json_decref(answer->result);
    g_clear_error(&answer->error);
    g_free(answer->worker_needed);
    json_decref(answer->error_data);
    *answer = (Answer){0};
}

/* Runs one request to its end. `params` is an object or NULL. */
Answer service_call(Service *service, Caller *caller, const char *method, json_t *params);

/* For a command with COMMAND_ENTERS_LATER: runs `handler` as a write to the request's campaign. */
void service_enter_and_write(CampaignCall *call, void (*handler)(CampaignCall *call));

/* Runs another request within the transaction of a call that writes, and commits nothing. Gives its
 * result, or fails the call and gives NULL. */
json_t *service_run_step(CampaignCall *call, const char *method, json_t *params);

Answer service_do_chore(Service *service, Caller *caller, Chore chore, const char *campaign);

/* Returns free memory to the system, or a process would keep what its largest request took. */
void service_give_back_memory(Service *service);

/* Closes the campaign that is open, which leaves it whole in its one file. */
void service_close(Service *service);
