/* JSON-RPC 2.0 messages, read and written. Nothing here touches a socket or a campaign. */
#pragma once

#include "common/json.h"

/* The id of an answer to a message whose own could not be read. */
#define RPC_NO_ID "null"

typedef struct {
    char *id;       /* as JSON text; NULL for a notification, which gets no answer */
    char *method;   /* NULL where there is a `fault` */
    json_t *params; /* an object, or NULL */
    GError *fault;  /* why it cannot be run */
} RpcRequest;

/* Parses any bytes as one line: a message, or a batch as an array that is not empty. Returns NULL
 * with the error that is the whole line's answer. */
json_t *rpc_parse(const char *line, size_t length, GError **error);

/* Reads a message, or one item of a batch. It never fails, but see `fault`. */
RpcRequest *rpc_request_new(json_t *message);

void rpc_request_free(RpcRequest *request);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(RpcRequest, rpc_request_free)

/* Whether it is the notification `cancel`. */
bool rpc_is_cancel(const RpcRequest *request);

/* Whether it has the option `progress`. */
bool rpc_wants_progress(const RpcRequest *request);

/* Each appends one message, with no line break. `id`, `result` and `data` are JSON text, and `data`
 * may be NULL. */
void rpc_write_result(GString *out, const char *id, const char *result);
void rpc_write_error(GString *out, const char *id, int code, const char *message, const char *data);
void rpc_write_progress(GString *out, const char *doing, int64_t done, int64_t total);
