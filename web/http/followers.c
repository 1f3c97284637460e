#include "web/http/followers.h"

#include "common/limits.h"
#include "web/http/rates.h"
#include "web/rpc.h"
#include <sys/eventfd.h>
#include <unistd.h>

/* In milliseconds; see rest(). */
enum { SHORTEST_REST = 250, REST_FOR_PAGE = 5, REST_STEP = 50, LONGEST_REST = 3000 };

/* More requests at once than this are a crowd, and not just someone's slow page. */
enum { CROWD = 2 * LIMIT_WEB_AT_ONCE };

typedef struct {
    char *campaign;
    Rpc *rpc;      /* NULL until it has connected */
    json_t *seats; /* NULL until its first answer */
} Follower;

struct Listener {
    char *seat;
    int fd;
    unsigned news;
    Follower *follower; /* or NULL */
};

static GMutex mutex; /* guards all below, and what they point to */
static GCond follower_ended;
static GSList *listeners;
static int running; /* followers' threads */

static void tell(Listener *listener, unsigned news)
{
    listener->news |= news;
    if (news)
        eventfd_write(listener->fd, 1);
}

static bool is_listed(const json_t *seats, const char *seat)
{
    for (size_t i = 0; i < json_array_size(seats); i++)
        if (g_strcmp0(json_string_value(json_array_get(seats, i)), seat) == 0)
            return true;
    return false;
}

static void tell_of_seat(Listener *listener, bool changed)
{
    tell(listener, (changed ? NEWS_CHANGE : 0) |
                       (is_listed(listener->follower->seats, listener->seat) ? 0 : NEWS_DOUBT));
}

static bool has_listeners(const Follower *follower)
{
    for (const GSList *link = listeners; link; link = link->next)
        if (((const Listener *)link->data)->follower == follower)
            return true;
    return false;
}

/* ---- A follower's thread ---- */

static bool connect_follower(Follower *follower)
{
    Rpc *rpc = rpc_open(NULL);
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&mutex);

    follower->rpc = rpc;
    return rpc && has_listeners(follower);
}

/* Gives how many listeners have a change. */
static int spread(Follower *follower, const json_t *answer)
{
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&mutex);
    bool first = !follower->seats;
    int count = 0;

    json_decref(follower->seats);
    follower->seats = json_deep_copy(json_object_get(answer, "seats"));
    for (GSList *link = listeners; link; link = link->next) {
        Listener *listener = link->data;
        bool changed = first || is_listed(json_object_get(answer, "changed"), listener->seat);

        if (listener->follower == follower) {
            tell_of_seat(listener, changed);
            count += changed;
        }
    }
    return count;
}

static void end_follower(Follower *follower)
{
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&mutex);

    for (GSList *link = listeners; link; link = link->next) {
        Listener *listener = link->data;

        if (listener->follower == follower) {
            listener->follower = NULL;
            tell(listener, NEWS_LOST);
        }
    }
    g_clear_pointer(&follower->rpc, rpc_close);
    json_decref(follower->seats);
    g_free(follower->campaign);
    g_free(follower);
    running--;
    g_cond_broadcast(&follower_ended);
}

/*
 * Each page that is told of a change fetches itself again. So that those fetches cannot crowd out a
 * run of writes, a follower rests before it asks for more, and longer the more pages it has told.
 * Time in which a crowd is still being served does not count, so a slow machine gets its rest too.
 * False if the program is ending.
 */
static bool rest(int told)
{
    int wanted = SHORTEST_REST + MIN(told * REST_FOR_PAGE, SHORTEST_REST);

    for (int spent = 0; wanted > 0 && spent < LONGEST_REST; spent += REST_STEP) {
        if (!rpc_pause(REST_STEP))
            return false;
        if (rates_under_way() <= CROWD)
            wanted -= REST_STEP;
    }
    return true;
}

static void *follow(void *data)
{
    Follower *follower = data;
    g_autoptr(json_t) last = NULL;

    for (bool going = connect_follower(follower); going;) {
        json_t *answer = rpc_call(follower->rpc, "serve.watch",
                                  json_pack("{ss sO* sO*}", "campaign", follower->campaign, "after",
                                            json_object_get(last, "last_entry"), "seats",
                                            json_object_get(last, "seats")),
                                  NULL);
        int told = answer ? spread(follower, answer) : 0;
        bool first = !last;

        json_decref(last);
        last = answer;
        going = answer && (first || rest(told));
    }
    end_follower(follower);
    return NULL;
}

/* ---- Listeners ---- */

/* The campaign's follower, which is started if it has none. NULL if no thread can be had. */
static Follower *follower_of(const char *campaign)
{
    for (const GSList *link = listeners; link; link = link->next) {
        Follower *follower = ((const Listener *)link->data)->follower;

        if (follower && g_str_equal(follower->campaign, campaign))
            return follower;
    }

    g_autofree Follower *follower = g_new0(Follower, 1);
    GThread *thread = g_thread_try_new("follower", follow, follower, NULL);

    if (!thread)
        return NULL;
    /* The thread reads nothing of it before it has had the mutex. */
    follower->campaign = g_strdup(campaign);
    running++;
    g_thread_unref(thread);
    return g_steal_pointer(&follower);
}

static void leave(Listener *listener)
{
    const Follower *follower = g_steal_pointer(&listener->follower);

    if (follower && follower->rpc && !has_listeners(follower))
        rpc_interrupt(follower->rpc);
}

Listener *listener_new(const char *seat)
{
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&mutex);
    int in_seat = 0;

    for (const GSList *link = listeners; link; link = link->next)
        in_seat += g_str_equal(((const Listener *)link->data)->seat, seat);
    if (in_seat >= LIMIT_WEB_SEAT_STREAMS || g_slist_length(listeners) >= LIMIT_WEB_STREAMS)
        return NULL;

    int fd = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);

    if (fd < 0)
        return NULL;
    listeners = g_slist_prepend(
        listeners, g_memdup2(&(Listener){.seat = g_strdup(seat), .fd = fd}, sizeof(Listener)));
    return listeners->data;
}

void listener_free(Listener *listener)
{
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&mutex);

    leave(listener);
    listeners = g_slist_remove(listeners, listener);
    close(listener->fd);
    g_free(listener->seat);
    g_free(listener);
}

void listener_follow(Listener *listener, const char *campaign)
{
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&mutex);

    if (listener->follower && g_strcmp0(listener->follower->campaign, campaign) == 0)
        return;
    leave(listener);
    if (!campaign)
        return;
    listener->follower = follower_of(campaign);
    if (!listener->follower)
        tell(listener, NEWS_LOST);
    else if (listener->follower->seats)
        tell_of_seat(listener, true);
}

int listener_fd(const Listener *listener)
{
    return listener->fd;
}

unsigned listener_take(Listener *listener)
{
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&mutex);
    unsigned news = listener->news;

    eventfd_read(listener->fd, &(eventfd_t){0});
    listener->news = 0;
    return news;
}

void followers_finish(void)
{
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&mutex);

    while (running > 0)
        g_cond_wait(&follower_ended, &mutex);
}
