/* Everything that the daemon can do, apart from how requests reach it. */
#pragma once

#include "common/json.h"
#include <sys/types.h>

typedef struct Service Service;

/* Who is on one connection. The server fills in the first part and zeroes the rest. */
typedef struct {
    uid_t uid;
    bool owner; /* the daemon's own user, or a configured game master */
    /* Called about ten times a second during long work; `total` may be 0. False cancels the work.
     */
    bool (*pulse)(void *data, const char *doing, int64_t done, int64_t total);
    void *pulse_data;

    bool locked; /* to players' rights, by `hello` */
    GPtrArray *uploads;
} Caller;

/* How a request ended. One of `result`, `error` and `wait` is set. */
typedef struct {
    json_t *result;
    GError *error;
    json_t *error_data; /* may be NULL */
    bool wait;          /* nothing to say yet: ask again after a request that `wrote` */
    bool wrote;
    bool stop; /* the daemon is to stop once this answer is sent */
} Answer;

/* Loads the rule sets: the install's, then those in the NULL-terminated `plugin_path`. With a NULL
 * `home` it can only describe its commands. */
Service *service_new(const char *home, const char *const *plugin_path);

void service_free(Service *service);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Service, service_free)

/* Returns free memory to the system, or the daemon would keep what its largest request took. */
void service_give_back_memory(Service *service);

/* Loads the rule sets again from another path. */
void service_reload(Service *service, const char *const *plugin_path);

/* Whether that user is a player in any campaign. */
bool service_knows_user(Service *service, uid_t uid);

/* Runs one request to its end. `params` is an object or NULL. */
Answer service_call(Service *service, Caller *caller, const char *method, json_t *params);

void answer_clear(Answer *answer);

/* Releases what a connection's requests left. */
void caller_clear(Caller *caller);
