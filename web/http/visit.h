/* One HTTP request, from its headers to its answer. It stays in its connection's thread. */
#pragma once

#include "web/http/body.h"
#include "web/http/rates.h"
#include "web/http/site.h"

typedef struct {
    unsigned status;
    struct MHD_Response *response; /* NULL while there is no answer yet */
} Reply;

typedef struct {
    struct MHD_Connection *connection;
    const Site *site;

    /* What its path and its cookie say. Each may be NULL. */
    char *seat;
    char *page;
    char *key;

    Sender *sender; /* while it has a turn */

    /* Once the daemon has accepted its key. */
    Rpc *rpc;    /* bound to the link's person */
    json_t *who; /* {seat, campaign, player} */

    Body *body;      /* of a POST that has been let in */
    size_t received; /* bytes of it since the client's time last began afresh */
    Reply reply;     /* until it is sent */
} Visit;

/* A header of the request, or NULL. */
static inline const char *visit_header(const Visit *visit, const char *name)
{
    return MHD_lookup_connection_value(visit->connection, MHD_HEADER_KIND, name);
}
