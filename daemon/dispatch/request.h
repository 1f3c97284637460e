/* One request on its way through the daemon, as its handler sees it. */
#pragma once

#include "daemon/dispatch/service.h"
#include "daemon/dispatch/table.h"
#include "daemon/home/home.h"

struct Service {
    Home *home; /* NULL where it can only describe its commands */
    RuleSets *rule_sets;
    CommandTable *table;
    int64_t started; /* real time */
    pid_t pid;       /* the server's */
};

typedef struct {
    Service *service;
    Caller *caller;
    const Command *command;
    json_t *params; /* these two may be NULL */
    json_t *options;
    const char *doing; /* what a long statement reports as progress */
    char *digest;      /* of the request, if it has a `once` key */
    bool wait;
    bool stop;
    bool wrote;
} Request;

/* Begins a call on behalf of a request. `campaign` is as for call_new(). */
Call *request_call_new(Request *request, Campaign *campaign);

/* The request of such a call, or of one within it. */
Request *request_of(const Call *call);

static inline Service *service_of(const Call *call)
{
    return request_of(call)->service;
}

/*
 * Opens a campaign for the call, begins its transaction, and works out who the caller is in it.
 * Someone who is no player there is told the same whether it exists or not.
 */
bool request_enter(Call *call, const char *name, bool writes);

/* Begins a call of its own on a campaign, with the same caller, as for a listing of campaigns.
 * It may have failed. End it with request_leave(). */
Call *request_visit(const Call *call, const char *name);

/* Fails the call unless this process may write that campaign. The request is then run again, from
 * its start, by the one that may. */
bool request_claim(Call *call, const char *name);

/* Lets long statements of the open transaction show progress and be cancelled. */
void request_watch_store(Call *call);

/* Rolls back what has not been committed, and lets go of the campaign. */
void request_leave(Call *call);

typedef void Handler(Call *call);

/* For a command with COMMAND_ENTERS_LATER: runs `handler` as a write to the request's campaign. */
void service_enter_and_write(Call *call, Handler *handler);

/* The campaign's rule set, or NULL if it is not installed. */
const RuleSet *request_rule_set(const Call *call);

/* The campaign that the argument `name` gives, else the request's, as it was typed; or NULL. */
const char *request_subject(Call *call);
