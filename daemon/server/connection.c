#include "daemon/server/connection.h"

#include "common/limits.h"
#include <errno.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

enum { READ_BYTES = 64 << 10, BACKED_UP_BYTES = 64 << 10 };

static void free_line(void *line)
{
    g_string_free(line, TRUE);
}

void connection_open(Connection *connection, int fd)
{
    *connection = (Connection){.fd = fd, .lines = G_QUEUE_INIT, .out = g_string_new(NULL)};
}

void connection_close(Connection *connection)
{
    close(connection->fd);
    g_queue_clear_full(&connection->lines, free_line);
    g_clear_pointer(&connection->partial, free_line);
    g_string_free(connection->out, TRUE);
}

/* ---- Input ---- */

static void end_line(Connection *connection)
{
    GString *line = g_steal_pointer(&connection->partial);

    if (!line)
        return;
    if (strspn(line->str, " \t\r") == line->len && line->len <= LIMIT_LINE_BYTES) {
        free_line(line);
        return;
    }
    g_queue_push_tail(&connection->lines, line);
    connection->queued_bytes += line->allocated_len;
}

static void extend_line(Connection *connection, const char *bytes, size_t length)
{
    if (connection->skipping)
        return;
    if (!connection->partial)
        connection->partial = g_string_sized_new(length);
    g_string_append_len(connection->partial, bytes, length);
    if (connection->partial->len > LIMIT_LINE_BYTES) {
        end_line(connection);
        connection->skipping = true;
    }
}

static void split_lines(Connection *connection, const char *bytes, size_t length)
{
    const char *end = bytes + length;

    for (const char *next; (next = memchr(bytes, '\n', end - bytes)); bytes = next + 1) {
        extend_line(connection, bytes, next - bytes);
        end_line(connection);
        connection->skipping = false;
    }
    if (bytes < end)
        extend_line(connection, bytes, end - bytes);
}

bool connection_can_receive(const Connection *connection)
{
    return !connection->ended && connection->queued_bytes <= LIMIT_LINE_BYTES;
}

void connection_receive(Connection *connection)
{
    if (!connection_can_receive(connection))
        return;

    char bytes[READ_BYTES];
    ssize_t length = recv(connection->fd, bytes, sizeof bytes, 0);

    if (length > 0) {
        split_lines(connection, bytes, length);
    } else if (length == 0 || (errno != EINTR && (errno != EAGAIN || connection->hung_up))) {
        /* A last line needs no line break: one that was cut short does not parse. */
        if (!connection->cut_off)
            end_line(connection);
        connection->ended = true;
    }
}

void connection_cut_off(Connection *connection)
{
    shutdown(connection->fd, SHUT_RD);
    connection->cut_off = true;
}

GString *connection_take_line(Connection *connection)
{
    GString *line = g_queue_pop_head(&connection->lines);

    if (line)
        connection->queued_bytes -= line->allocated_len;
    return line;
}

bool connection_drop_line(Connection *connection, bool (*matches)(const GString *line))
{
    for (GList *link = connection->lines.head; link; link = link->next) {
        GString *line = link->data;

        if (matches(line)) {
            connection->queued_bytes -= line->allocated_len;
            g_queue_delete_link(&connection->lines, link);
            free_line(line);
            return true;
        }
    }
    return false;
}

/* ---- Output ---- */

size_t connection_unsent(const Connection *connection)
{
    return connection->out->len - connection->sent;
}

/* What was sent counts until the buffer empties, or a slow reader could grow it for ever. */
bool connection_is_backed_up(const Connection *connection)
{
    return connection->out->len >= BACKED_UP_BYTES;
}

static void empty_output(Connection *connection)
{
    connection->sent = 0;
    g_string_truncate(connection->out, 0);
    if (connection->out->allocated_len > BACKED_UP_BYTES) {
        g_string_free(connection->out, TRUE);
        connection->out = g_string_new(NULL);
    }
}

void connection_flush(Connection *connection)
{
    while (!connection->hung_up && connection_unsent(connection) > 0) {
        ssize_t length = send(connection->fd, connection->out->str + connection->sent,
                              connection_unsent(connection), MSG_NOSIGNAL);

        if (length >= 0)
            connection->sent += length;
        else if (errno == EAGAIN)
            return;
        else if (errno != EINTR)
            connection->hung_up = true;
    }
    empty_output(connection);
}

void connection_drain(Connection *connection, int64_t deadline)
{
    struct pollfd writable = {.fd = connection->fd, .events = POLLOUT};

    for (connection_flush(connection); connection_unsent(connection) > 0;) {
        int64_t milliseconds = (deadline - g_get_monotonic_time()) / 1000;

        if (milliseconds <= 0)
            return;
        poll(&writable, 1, (int)milliseconds);
        connection_flush(connection);
    }
}
