#include "daemon/worker/channel.h"

#include <errno.h>
#include <sys/socket.h>
#include <unistd.h>

enum { STRINGS = 3, READ_BYTES = 64 << 10, LONGEST_STRING = 1 << 30 };

typedef struct {
    Message message;       /* whose pointers mean nothing at the other end */
    size_t sizes[STRINGS]; /* of the strings that follow, each with its NUL; 0 for NULL */
} Header;

typedef union {
    char bytes[CMSG_SPACE(sizeof(int) * LIMIT_UPLOADS)];
    struct cmsghdr alignment;
} Control;

void channel_open(Channel *channel, int fd)
{
    *channel = (Channel){.fd = fd, .in = g_byte_array_new(), .out = g_byte_array_new()};
}

void channel_close(Channel *channel)
{
    close(channel->fd);
    g_byte_array_unref(channel->in);
    g_byte_array_unref(channel->out);
}

/* ---- Sending ---- */

static bool send_some(Channel *channel, Control *control, size_t control_size)
{
    struct iovec rest = {channel->out->data + channel->sent, channel->out->len - channel->sent};
    struct msghdr packet = {
        .msg_iov = &rest, .msg_iovlen = 1, .msg_control = control, .msg_controllen = control_size};
    ssize_t length = sendmsg(channel->fd, &packet, MSG_NOSIGNAL);

    if (length >= 0) {
        channel->sent += length;
    } else if (errno != EAGAIN && errno != EINTR) {
        shutdown(channel->fd, SHUT_WR);
        channel->sent = channel->out->len;
    }
    return length >= 0 || errno != EAGAIN;
}

bool channel_flush(Channel *channel)
{
    while (channel->sent < channel->out->len)
        if (!send_some(channel, NULL, 0))
            return false;
    g_byte_array_set_size(channel->out, 0);
    channel->sent = 0;
    return true;
}

/* They go with the job's first bytes, for which an idle process's socket always has room. */
static void send_uploads(Channel *channel, const Caller *caller)
{
    Control control = {0};
    int fds[LIMIT_UPLOADS];
    size_t count = 0;

    for (int i = 0; i < LIMIT_UPLOADS; i++)
        if (caller->uploads[i].id)
            fds[count++] = caller->uploads[i].fd;
    if (count == 0)
        return;
    control.alignment.cmsg_len = CMSG_LEN(count * sizeof(int));
    control.alignment.cmsg_level = SOL_SOCKET;
    control.alignment.cmsg_type = SCM_RIGHTS;
    memcpy(CMSG_DATA(&control.alignment), fds, count * sizeof(int));
    send_some(channel, &control, CMSG_SPACE(count * sizeof(int)));
}

void channel_send(Channel *channel, const Message *message)
{
    const char *strings[STRINGS] = {message->campaign, message->text, message->json};
    Header header = {.message = *message};

    for (int i = 0; i < STRINGS; i++)
        header.sizes[i] = strings[i] ? strlen(strings[i]) + 1 : 0;
    g_byte_array_append(channel->out, (const guint8 *)&header, sizeof header);
    for (int i = 0; i < STRINGS; i++)
        if (strings[i])
            g_byte_array_append(channel->out, (const guint8 *)strings[i], header.sizes[i]);
    if (message->type == MESSAGE_JOB)
        send_uploads(channel, &message->caller);
    channel_flush(channel);
}

/* ---- Receiving ---- */

static ssize_t receive_some(Channel *channel)
{
    guint8 bytes[READ_BYTES];
    Control control;
    struct iovec room = {bytes, sizeof bytes};
    struct msghdr packet = {.msg_iov = &room,
                            .msg_iovlen = 1,
                            .msg_control = &control,
                            .msg_controllen = sizeof control};
    ssize_t length = recvmsg(channel->fd, &packet, MSG_CMSG_CLOEXEC);

    if (length <= 0)
        return length;

    const struct cmsghdr *rights = CMSG_FIRSTHDR(&packet);

    if (channel->in->len == 0)
        memset(channel->passed, -1, sizeof channel->passed);
    if (rights)
        memcpy(channel->passed, CMSG_DATA(rights), rights->cmsg_len - CMSG_LEN(0));
    g_byte_array_append(channel->in, bytes, length);
    return length;
}

/* A rule set may write to a descriptor that is not its own, or spoil its process's memory. Neither
 * may harm the server, or leave it waiting for the rest of a message that does not exist. */
static bool is_sound(const Header *header)
{
    const Message *message = &header->message;
    const Binding *bound = &message->caller.bound;

    for (int i = 0; i < STRINGS; i++)
        if (header->sizes[i] > LONGEST_STRING)
            return false;
    return (unsigned)message->type <= MESSAGE_ANSWER && (unsigned)message->chore <= LAST_CHORE &&
           (!message->code || header->sizes[1]) &&
           memchr(bound->campaign, '\0', sizeof bound->campaign);
}

static bool has_whole_strings(const Header *header, const guint8 *strings)
{
    for (int i = 0; i < STRINGS; strings += header->sizes[i++])
        if (header->sizes[i] && strings[header->sizes[i] - 1] != '\0')
            return false;
    return true;
}

/* Takes the first message from the input, if all of it has come. */
static ChannelEvent take_message(Channel *channel, Message *message)
{
    char **strings[STRINGS] = {&message->campaign, &message->text, &message->json};
    Header header;
    size_t used = sizeof header;

    if (channel->in->len < sizeof header)
        return CHANNEL_EMPTY;
    memcpy(&header, channel->in->data, sizeof header);
    if (!is_sound(&header))
        return CHANNEL_CLOSED;
    if (channel->in->len < used + header.sizes[0] + header.sizes[1] + header.sizes[2])
        return CHANNEL_EMPTY;
    if (!has_whole_strings(&header, channel->in->data + used))
        return CHANNEL_CLOSED;
    *message = header.message;
    for (int i = 0; i < STRINGS; used += header.sizes[i++])
        *strings[i] = g_memdup2(channel->in->data + used, header.sizes[i]);
    g_byte_array_remove_range(channel->in, 0, used);
    for (int i = 0, count = 0; message->type == MESSAGE_JOB && i < LIMIT_UPLOADS; i++)
        if (message->caller.uploads[i].id)
            message->caller.uploads[i].fd = channel->passed[count++];
    return CHANNEL_MESSAGE;
}

ChannelEvent channel_receive(Channel *channel, Message *message)
{
    ChannelEvent event;

    while ((event = take_message(channel, message)) == CHANNEL_EMPTY) {
        ssize_t length = receive_some(channel);

        if (length < 0 && errno == EAGAIN)
            return CHANNEL_EMPTY;
        if (length == 0 || (length < 0 && errno != EINTR))
            return CHANNEL_CLOSED;
    }
    return event;
}
