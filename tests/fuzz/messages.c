/*
 * The messages between the server and its processes. Their bytes depend on the build, so an input
 * describes them: a line "CAMPAIGN|TEXT|JSON", and then any number of "OFFSET MASK", each of which
 * flips bits of one byte on its way. A negative offset counts from the end.
 */
#include "daemon/worker/channel.h"
#include "tests/fuzz/fuzz.h"

#include <sys/socket.h>
#include <unistd.h>

/* Two channels that are each other's ends. Neither blocks. */
static void connect_channels(Channel *sender, Channel *receiver)
{
    int ends[2];

    g_assert_true(socketpair(AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, ends) == 0);
    channel_open(sender, ends[0]);
    channel_open(receiver, ends[1]);
}

/* Gives whether it changed anything. */
static bool damage(const char *orders, guint8 *wire, gint64 length)
{
    bool changed = false;

    for (char *next; *orders; orders = MAX(next, orders + 1)) {
        gint64 offset = g_ascii_strtoll(orders, &next, 10) % length;
        guint8 mask = g_ascii_strtoull(next, &next, 10);

        wire[(offset + length) % length] ^= mask;
        changed |= mask;
    }
    return changed;
}

/* Delivers the bytes in pieces, until the receiver has made something of them. */
static ChannelEvent deliver(Channel *sender, Channel *receiver, const guint8 *wire, size_t length,
                            Message *heard)
{
    size_t piece = 1 + length % 97;
    ChannelEvent event = CHANNEL_EMPTY;

    for (size_t sent = 0; sent < length && event == CHANNEL_EMPTY; sent += piece) {
        g_assert_true(write(sender->fd, wire + sent, MIN(piece, length - sent)) > 0);
        event = channel_receive(receiver, heard);
    }
    return event;
}

static bool has_strings_of(const Message *heard, const Message *sent)
{
    /* Every string is read to its end, for the sanitizers. */
    g_autofree char *all = g_strdup_printf(
        "%s%s%s%s", heard->caller.bound.campaign, heard->campaign ? heard->campaign : "",
        heard->text ? heard->text : "", heard->json ? heard->json : "");

    return all && g_strcmp0(heard->campaign, sent->campaign) == 0 &&
           g_strcmp0(heard->text, sent->text) == 0 && g_strcmp0(heard->json, sent->json) == 0;
}

bool fuzz_messages(const char *bytes, size_t length G_GNUC_UNUSED)
{
    g_autofree char *line = g_strndup(bytes, strcspn(bytes, "\n"));
    g_auto(GStrv) strings = g_strsplit(line, "|", 3);
    Message sent = {.type = MESSAGE_ANSWER, .campaign = strings[0]};
    g_auto(Message) heard = {0};
    Channel sender, receiver;
    guint8 wire[1 << 14];

    sent.text = sent.campaign ? strings[1] : NULL;
    sent.json = sent.text ? strings[2] : NULL;
    connect_channels(&sender, &receiver);
    channel_send(&sender, &sent);

    ssize_t size = read(receiver.fd, wire, sizeof wire);

    g_assert_true(size > 0 && size < (ssize_t)sizeof wire);

    bool damaged = damage(bytes + strlen(line), wire, size);
    bool accepted = deliver(&sender, &receiver, wire, size, &heard) == CHANNEL_MESSAGE;
    bool is_same = accepted && has_strings_of(&heard, &sent);

    g_assert_true(damaged || is_same);
    g_assert_true(!heard.code || heard.text);
    channel_close(&sender);
    channel_close(&receiver);
    return accepted;
}
