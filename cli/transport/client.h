/*
 * What lasts from one request to the next: the home, the connection and the current campaign. The
 * connection is made only when it is needed, since help and completion must start no daemon.
 */
#pragma once

#include "cli/transport/connection.h"
#include "common/limits.h"

enum { CLIENT_NAME_BYTES = 4 * LIMIT_NAME_CHARS + 1 };

typedef struct {
    char *home;
    char *socket_path;
    Connection *connection; /* NULL until one is needed, and while no daemon runs */
    bool may_start;         /* whether a daemon may be started or replaced */
    bool daemon_is_older;   /* than this client, when it last described its commands */
    bool replacement_tried; /* an older daemon is replaced once at most */

    /* A shell's current campaign, "" for none, which `use` in another terminal must not change
     * under it. It is a borrowed buffer of CLIENT_NAME_BYTES, and NULL outside a shell. */
    char *own_current;
} Client;

Client client_new(void);

void client_clear(Client *client);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Client, client_clear)

/* Connects if there is no live connection. Fails if no daemon runs and none may be started. */
bool client_connect(Client *client, GError **error);

/* Whether the last call failed because the connection closed. */
bool client_lost(const Client *client);

/* Makes a request that is safe to repeat, and does repeat it once if the connection breaks. */
json_t *client_call(Client *client, const char *method, json_t *params, GError **error);

/* The commands that rpc.discover lists; `words` and `campaign` may be NULL. An older daemon is
 * replaced first. Where none runs or may be started, it gives those of every rule set. */
json_t *client_commands(Client *client, json_t *words, const char *campaign, GError **error);

/* Whether two names, either of which may be NULL, are one campaign's. */
bool client_same_campaign(const char *one, const char *other);

/* The campaign that is meant: `named` if not NULL, else $CAMPAIGN. NULL if neither is set. */
const char *client_named_campaign(const char *named);

/* The named campaign as above, else the current one, else NULL. */
char *client_campaign(const Client *client, const char *named);

/* The current campaign, or NULL. */
char *client_current(const Client *client);

/* Makes a campaign the current one; NULL for none. */
bool client_set_current(const Client *client, const char *name, GError **error);
