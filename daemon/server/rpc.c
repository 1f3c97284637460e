#include "daemon/server/rpc.h"

#include "common/error.h"
#include "common/limits.h"

/* ---- Reading ---- */

/* jansson's own words, except where they speak of its flags and types. */
static const char *parse_failure(const json_error_t *failure)
{
    switch (json_error_code(failure)) {
    case json_error_null_character:
    case json_error_null_byte_in_key:
        return "a text holds the character NUL";
    case json_error_numeric_overflow:
        return "a number is too large";
    default:
        return failure->text;
    }
}

json_t *rpc_parse(const char *line, size_t length, GError **error)
{
    if (length > LIMIT_LINE_BYTES) {
        fail(error, ERROR_LIMIT,
             "the line is longer than the limit of %d MiB; send a file in pieces with upload",
             LIMIT_LINE_BYTES >> 20);
        return NULL;
    }

    json_error_t failure;
    json_t *parsed = json_loadb(line, length, JSON_DECODE_ANY | JSON_REJECT_DUPLICATES, &failure);

    if (!parsed) {
        fail(error, ERROR_PARSE, "bad JSON at byte %d: %s; send one whole message a line",
             failure.position, parse_failure(&failure));
        return NULL;
    }
    if (json_is_array(parsed) && json_array_size(parsed) == 0) {
        fail(error, ERROR_REQUEST, "the batch is empty; put a request in it");
        json_decref(parsed);
        return NULL;
    }
    return parsed;
}

static bool is_id(const json_t *id)
{
    return json_is_string(id) || json_is_number(id) || json_is_null(id);
}

static bool check_envelope(const json_t *message, GError **error)
{
    const json_t *id = json_object_get(message, "id");
    const json_t *params = json_object_get(message, "params");

    if (!json_is_object(message))
        return fail(error, ERROR_REQUEST, "a request must be an object with jsonrpc and method");
    if (g_strcmp0(json_get_text(message, "jsonrpc"), "2.0") != 0)
        return fail(error, ERROR_REQUEST, "a request must have \"jsonrpc\":\"2.0\"");
    if (id && !is_id(id))
        return fail(error, ERROR_REQUEST, "a request's id must be a text, a number or null");
    if (!json_get_text(message, "method"))
        return fail(error, ERROR_REQUEST, "a request must have a method; rpc.discover lists them");
    if (params && !json_is_object(params) && !json_is_array(params))
        return fail(error, ERROR_REQUEST, "a request's params must be an object, or be left out");
    return true;
}

RpcRequest *rpc_request_new(json_t *message)
{
    RpcRequest *request = g_new0(RpcRequest, 1);
    const json_t *id = json_object_get(message, "id");
    json_t *params = json_object_get(message, "params");

    if (is_id(id))
        request->id = json_dumps(id, JSON_ENCODE_ANY);
    if (!check_envelope(message, &request->fault)) {
        /* What is not a request is no notification either, so it is answered. */
        if (!request->id)
            request->id = g_strdup(RPC_NO_ID);
    } else if (json_array_size(params) > 0) {
        fail(&request->fault, ERROR_USAGE, "parameters are named; send params as an object");
    } else {
        request->method = g_strdup(json_get_text(message, "method"));
        request->params = json_is_object(params) ? json_incref(params) : NULL;
    }
    return request;
}

void rpc_request_free(RpcRequest *request)
{
    g_free(request->id);
    g_free(request->method);
    json_decref(request->params);
    g_clear_error(&request->fault);
    g_free(request);
}

bool rpc_is_cancel(const RpcRequest *request)
{
    return !request->id && g_strcmp0(request->method, "cancel") == 0;
}

bool rpc_wants_progress(const RpcRequest *request)
{
    return json_get_flag(json_object_get(request->params, "options"), "progress");
}

/* ---- Writing ---- */

static void append_json(GString *out, const json_t *json)
{
    g_autofree char *text = json_dumps(json, JSON_COMPACT | JSON_ENCODE_ANY);

    g_string_append(out, text);
}

static void begin_answer(GString *out, const char *id)
{
    g_string_append(out, "{\"jsonrpc\":\"2.0\",\"id\":");
    g_string_append(out, id);
}

void rpc_write_result(GString *out, const char *id, const char *result)
{
    begin_answer(out, id);
    g_string_append(out, ",\"result\":");
    g_string_append(out, result);
    g_string_append_c(out, '}');
}

void rpc_write_error(GString *out, const char *id, int code, const char *message, const char *data)
{
    g_autofree char *valid = g_utf8_make_valid(message, -1);
    g_autoptr(json_t) text = json_string(valid);

    begin_answer(out, id);
    g_string_append_printf(out, ",\"error\":{\"code\":%d,\"message\":", code);
    append_json(out, text);
    if (data)
        g_string_append_printf(out, ",\"data\":%s", data);
    g_string_append(out, "}}");
}

void rpc_write_progress(GString *out, const char *doing, int64_t done, int64_t total)
{
    g_autofree char *valid = g_utf8_make_valid(doing ? doing : "", -1);
    g_autoptr(json_t) notification =
        json_pack("{s:s, s:s, s:{s:s, s:I, s:I}}", "jsonrpc", "2.0", "method", "progress", "params",
                  "doing", valid, "done", (json_int_t)done, "total", (json_int_t)total);

    append_json(out, notification);
}
