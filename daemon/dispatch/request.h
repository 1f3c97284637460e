/* One request on its way through the daemon, as its handler sees it. */
#pragma once

#include "daemon/dispatch/caller.h"
#include "daemon/dispatch/table.h"
#include "daemon/home/home.h"

typedef struct Service Service;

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
    CommandTable *own_table; /* see request_commands() */
    json_t *params;          /* these two may be NULL */
    json_t *options;
    const char *doing; /* what a long statement reports as progress */
    char *digest;      /* of the request, if it has a `once` key */
    bool is_step;      /* of another request, whose transaction it must neither end nor begin */

    /* These three go into its Answer; see service.h. */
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

/* Checks the reserved parameter `options`, such as dry_run and the table's dice, and sets the call
 * up as it says. */
bool request_read_options(Call *call);

/* The campaign's rule set, or NULL if it is not installed. */
const RuleSet *request_rule_set(const Call *call);

/* The name of the request's campaign, as it was typed; or NULL. */
const char *request_campaign(const Call *call);

/* The same, unless the argument `name` gives another. */
const char *request_subject(Call *call);

/* The commands that there are, with those of the call's campaign's scripts and add-ons. The table
 * is made once, and lasts until the request ends. */
const CommandTable *request_commands(Call *call);

/* The heading that a command goes under in the call's campaign. The rule set's own go under the
 * game's name, which for a game in YAML is not that of the plugin that plays it. */
const char *request_topic(Call *call, const Command *command);

/* Gives a campaign the plugins that play its rules, or no `plugin` if one of them is missing. */
void campaign_find_plugins(Campaign *campaign, const RuleSets *sets);

typedef void Handler(Call *call);

/* Runs the handler of the request's command, unless the call has failed. */
void request_run_handler(Call *call, Handler *handler);
