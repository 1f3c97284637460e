/*
 * Reads a POST's body into a form, as it comes. Files go straight on to the daemon in pieces, so
 * their size costs no memory here.
 */
#pragma once

#include "web/http/form.h"
#include "web/rpc.h"
#include <microhttpd.h>

typedef struct Body Body;

/* Files are uploaded over `rpc`, which must outlast the body. */
Body *body_new(struct MHD_Connection *connection, Rpc *rpc);

void body_free(Body *body);

/* Takes the next bytes. False once the body has failed; it then passes over the rest. */
bool body_add(Body *body, const char *bytes, size_t size);

/* How many bytes it holds in memory, which leaves files out. */
size_t body_size(const Body *body);

/* The finished form, which belongs to the body; or NULL, with the first failure. */
Form *body_finish(Body *body, GError **error);
