#include "cli/transport/connection.h"

#include "cli/render/progress.h"
#include "cli/transport/signals.h"
#include "common/error.h"
#include "common/limits.h"
#include <errno.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

Connection *connection_new(int fd)
{
    Connection *connection = g_new0(Connection, 1);

    connection->fd = fd;
    connection->input = g_string_new(NULL);
    return connection;
}

void connection_free(Connection *connection)
{
    close(connection->fd);
    g_string_free(connection->input, true);
    json_decref(connection->error_data);
    g_free(connection);
}

/* Reports no failure: a daemon that turns us away says why before it closes, and that message is
 * still there to be read as the answer. */
static void send_all(Connection *connection, const char *bytes, size_t size)
{
    while (size > 0) {
        ssize_t sent = send(connection->fd, bytes, size, MSG_NOSIGNAL);

        if (sent < 0 && errno == EINTR)
            continue;
        if (sent < 0) {
            shutdown(connection->fd, SHUT_WR);
            return;
        }
        bytes += sent;
        size -= (size_t)sent;
    }
}

static bool send_request(Connection *connection, const char *method, json_t *params, GError **error)
{
    g_autoptr(json_t) request =
        json_pack("{ss si ss sO*}", "jsonrpc", "2.0", "id", 1, "method", method, "params", params);
    g_autofree char *text = json_dumps(request, JSON_COMPACT);

    if (!text)
        return fail(error, ERROR_INTERNAL, "the request cannot be written as JSON");

    size_t size = strlen(text) + 1;

    if (size > LIMIT_LINE_BYTES)
        return fail(error, ERROR_LIMIT,
                    "the request is past the limit of 1 MiB; send less at once");
    text[size - 1] = '\n';
    send_all(connection, text, size);
    return true;
}

/* Appends what the daemon sends next. False at the end. */
static bool receive(Connection *connection)
{
    char bytes[1 << 14];
    ssize_t size = TEMP_FAILURE_RETRY(read(connection->fd, bytes, sizeof bytes));

    if (size > 0)
        g_string_append_len(connection->input, bytes, size);
    return size > 0;
}

/* Waits for input, passing Ctrl-C on meanwhile. */
static bool await_input(Connection *connection, GError **error)
{
    static const char cancel[] = "{\"jsonrpc\":\"2.0\",\"method\":\"cancel\"}\n";
    struct pollfd watched[] = {{connection->fd, POLLIN, 0}, {interrupts_fd(), POLLIN, 0}};

    while (watched[1].fd >= 0 && TEMP_FAILURE_RETRY(poll(watched, 2, -1)) > 0 &&
           !watched[0].revents) {
        if (interrupts_count() > 1)
            return fail(error, ERROR_DAEMON,
                        "stopped waiting; `campaign log` shows whether the work was kept");
        send_all(connection, cancel, strlen(cancel));
    }
    return true;
}

static json_t *read_message(Connection *connection, GError **error)
{
    GString *input = connection->input;
    size_t searched = 0;
    const char *end;

    while (!(end = memchr(input->str + searched, '\n', input->len - searched))) {
        searched = input->len;
        if (!await_input(connection, error))
            return NULL;
        if (!receive(connection)) {
            connection->lost = true;
            fail(error, ERROR_DAEMON, "the daemon stopped without answering; syslog may say why");
            return NULL;
        }
    }

    json_error_t problem;
    json_t *message = json_loadb(input->str, (size_t)(end - input->str), 0, &problem);

    g_string_erase(input, 0, end - input->str + 1);
    if (!message)
        fail(error, ERROR_PARSE, "the daemon's answer is not JSON: %s", problem.text);
    return message;
}

static json_t *result_of(Connection *connection, const json_t *answer, GError **error)
{
    json_t *result = json_object_get(answer, "result");
    json_t *problem = json_object_get(answer, "error");

    if (result)
        return json_incref(result);
    if (!json_get_text(problem, "message")) {
        fail(error, ERROR_REQUEST, "the daemon's answer is not JSON-RPC");
        return NULL;
    }
    connection->error_data = json_incref(json_object_get(problem, "data"));
    fail(error, (ErrorCode)json_get_number(problem, "code"), "%s",
         json_member_text(problem, "message"));
    return NULL;
}

json_t *connection_call(Connection *connection, const char *method, json_t *params, GError **error)
{
    g_clear_pointer(&connection->error_data, json_decref);
    if (!send_request(connection, method, params, error))
        return NULL;
    for (;;) {
        g_autoptr(json_t) message = read_message(connection, error);
        const json_t *news = json_object_get(message, "params");

        if (!message)
            return NULL;
        if (!json_object_get(message, "method"))
            return result_of(connection, message, error);
        if (json_member_is(message, "method", "progress"))
            progress_show(json_member_text(news, "doing"), json_get_number(news, "done"),
                          json_get_number(news, "total"));
    }
}

void connection_await_close(Connection *connection)
{
    while (receive(connection))
        g_string_truncate(connection->input, 0);
}
