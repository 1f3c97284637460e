#include "daemon/server/admission.h"

#include "common/error.h"
#include "common/limits.h"
#include "daemon/base/linux.h"
#include "daemon/base/log.h"
#include "daemon/server/rpc.h"
#include <sys/resource.h>

enum { SILENT_SECONDS = 5 };

#define NOT_SHARED "this daemon serves only its owner; they can share it with shared: yes"
#define NO_PLAYER "you are no player here; ask the game master for: player add NAME --user LOGIN"

/* A user about whom a reader is being asked, since only the campaigns know who their players are.
 */
typedef struct {
    Admission *admission;
    uid_t uid;
    int fd; /* of their new connection; or -1, if it is about those that they have */
} Inquiry;

/* Half of the descriptors are kept for uploads and the pool. */
static guint capacity(void)
{
    struct rlimit files = {.rlim_cur = RLIM_INFINITY};

    getrlimit(RLIMIT_NOFILE, &files);
    return MIN(files.rlim_cur / 2, LIMIT_CLIENTS);
}

/* A player gives way to an owner at once, and an owner never to a player. Equals do so once they
 * have gone silent. */
static bool gives_way(const Client *client, bool to_owner)
{
    if (client->caller.owner != to_owner)
        return to_owner;
    return !client->running &&
           g_get_monotonic_time() - client->last_served >= SILENT_SECONDS * G_TIME_SPAN_SECOND;
}

static bool leaves_before(const Client *one, const Client *other)
{
    if (one->caller.owner != other->caller.owner)
        return other->caller.owner;
    if ((one->parked.length == 0) != (other->parked.length == 0))
        return one->parked.length == 0;
    return one->last_served < other->last_served;
}

static bool make_room(const Clients *clients, bool for_owner)
{
    Client *leaving = NULL;

    for (guint i = 0; i < clients->all->len; i++) {
        Client *client = clients->all->pdata[i];

        if (gives_way(client, for_owner) && (!leaving || leaves_before(client, leaving)))
            leaving = client;
    }
    if (leaving)
        client_dismiss(leaving, ERROR_DAEMON,
                       "the daemon is full, and this connection made room; connect again");
    return leaving != NULL;
}

static void turn_away(int fd, uid_t uid, int code, const char *why)
{
    Connection connection;

    log_message(LOG_NOTICE, "user %u was turned away: %s", uid, why);
    connection_open(&connection, fd);
    rpc_write_error(connection.out, RPC_NO_ID, code, why, NULL);
    g_string_append_c(connection.out, '\n');
    connection_flush(&connection);
    connection_close(&connection);
}

static void turn_away_as_full(int fd, uid_t uid)
{
    g_autofree char *full = g_strdup_printf(
        "the daemon is at its limit of %u clients; try again in a few seconds", capacity());

    turn_away(fd, uid, ERROR_DAEMON, full);
}

static void let_in(Clients *clients, int fd, uid_t uid, bool owner)
{
    if (clients->all->len >= capacity() && !make_room(clients, owner))
        turn_away_as_full(fd, uid);
    else
        client_add(clients, fd, uid, owner);
}

/* ---- Users who are no owners ---- */

static void dismiss_user(const Clients *clients, uid_t uid, const char *why)
{
    for (guint i = clients->all->len; i-- > 0;) {
        Client *client = clients->all->pdata[i];

        if (client->caller.uid == uid && !client->caller.owner)
            client_dismiss(client, ERROR_FORBIDDEN, why);
    }
}

static void on_inquiry_answered(void *data, const Message *answer)
{
    g_autofree Inquiry *inquiry = data;
    Admission *admission = inquiry->admission;
    Clients *clients = admission->clients;
    bool is_stranger = answer->code == ERROR_FORBIDDEN;

    admission->inquiries--;
    if (inquiry->fd < 0 && is_stranger)
        dismiss_user(clients, inquiry->uid, NO_PLAYER);
    else if (inquiry->fd < 0)
        return;
    else if (answer->code)
        turn_away(inquiry->fd, inquiry->uid, answer->code, is_stranger ? NO_PLAYER : answer->text);
    else if (!admission->settings->shared)
        turn_away(inquiry->fd, inquiry->uid, ERROR_FORBIDDEN, NOT_SHARED);
    else if (clients->stopping)
        turn_away(inquiry->fd, inquiry->uid, ERROR_DAEMON, "the daemon has stopped");
    else
        let_in(clients, inquiry->fd, inquiry->uid, false);
}

static void inquire(Admission *admission, uid_t uid, int fd)
{
    Inquiry inquiry = {admission, uid, fd};

    admission->inquiries++;
    pool_add_chore(admission->clients->pool, CHORE_FIND_PLAYER, NULL, uid, on_inquiry_answered,
                   g_memdup2(&inquiry, sizeof inquiry));
}

void admission_consider(Admission *admission, int fd)
{
    uid_t uid = linux_peer_user(fd);

    if (settings_is_owner(admission->settings, uid))
        let_in(admission->clients, fd, uid, true);
    else if (!admission->settings->shared)
        turn_away(fd, uid, ERROR_FORBIDDEN, NOT_SHARED);
    else if (admission->inquiries >= capacity() / 2)
        turn_away_as_full(fd, uid);
    else
        inquire(admission, uid, fd);
}

void admission_review(Admission *admission)
{
    const GPtrArray *all = admission->clients->all;
    g_autoptr(GHashTable) asked_about = g_hash_table_new(NULL, NULL);

    for (guint i = all->len; i-- > 0;) {
        Client *client = all->pdata[i];
        uid_t uid = client->caller.uid;

        client->caller.owner = settings_is_owner(admission->settings, uid);
        if (client->caller.owner)
            continue;
        if (!admission->settings->shared)
            client_dismiss(client, ERROR_FORBIDDEN, NOT_SHARED);
        else if (g_hash_table_add(asked_about, GUINT_TO_POINTER(uid)))
            inquire(admission, uid, -1);
    }
}
