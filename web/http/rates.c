#include "web/http/rates.h"

#include "common/limits.h"

/* Past this many, the addresses that are new share one allowance. */
enum { MOST_ADDRESSES = 4096 };

#define INTERVAL (G_TIME_SPAN_SECOND / LIMIT_WEB_PER_SECOND)

struct Sender {
    int64_t paid_until; /* each request moves it on by INTERVAL, from now at the earliest */
    int working;
    int waiting;
    bool trusted;
};

static GMutex mutex; /* guards all below, and every Sender */
static GCond turn_ended;
static GHashTable *by_key;
static GHashTable *by_address;

static Sender *find_or_add(GHashTable **table, const char *name)
{
    if (!*table)
        *table = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    if (!g_hash_table_contains(*table, name))
        g_hash_table_insert(*table, g_strdup(name), g_new0(Sender, 1));
    return g_hash_table_lookup(*table, name);
}

static gboolean is_at_rest(void *name G_GNUC_UNUSED, void *value, void *now)
{
    const Sender *sender = value;

    return !sender->working && !sender->waiting && sender->paid_until <= *(const int64_t *)now;
}

static bool has_room_for(const char *address, int64_t now)
{
    return !by_address || g_hash_table_size(by_address) < MOST_ADDRESSES ||
           g_hash_table_contains(by_address, address) ||
           g_hash_table_foreach_remove(by_address, is_at_rest, &now) > 0;
}

static Sender *sender_of(const char *key, const char *address, int64_t now)
{
    Sender *link = key && by_key ? g_hash_table_lookup(by_key, key) : NULL;

    if (link && link->trusted)
        return link;
    return find_or_add(&by_address, has_room_for(address, now) ? address : "");
}

Sender *rates_begin(const char *key, const char *address, int64_t now, GTimeSpan patience)
{
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&mutex);
    Sender *sender = sender_of(key, address, now);
    int64_t paid_until = MAX(sender->paid_until, now) + INTERVAL;

    if (paid_until > now + LIMIT_WEB_BURST * INTERVAL || sender->waiting == LIMIT_WEB_WAITING)
        return NULL;
    sender->paid_until = paid_until;
    sender->waiting++;
    while (sender->working == LIMIT_WEB_AT_ONCE &&
           g_cond_wait_until(&turn_ended, &mutex, now + patience))
        continue;
    sender->waiting--;
    if (sender->working == LIMIT_WEB_AT_ONCE)
        return NULL;
    sender->working++;
    return sender;
}

void rates_end(Sender *sender)
{
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&mutex);

    sender->working--;
    g_cond_broadcast(&turn_ended);
}

static void count_requests(void *key G_GNUC_UNUSED, void *value, void *count)
{
    const Sender *sender = value;

    *(int *)count += sender->working + sender->waiting;
}

int rates_under_way(void)
{
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&mutex);
    int count = 0;

    if (by_key)
        g_hash_table_foreach(by_key, count_requests, &count);
    return count;
}

void rates_trust(const char *key, bool trusted)
{
    g_autoptr(GMutexLocker) locker G_GNUC_UNUSED = g_mutex_locker_new(&mutex);

    if (trusted || (by_key && g_hash_table_contains(by_key, key)))
        find_or_add(&by_key, key)->trusted = trusted;
}

void rates_clear(void)
{
    g_clear_pointer(&by_key, g_hash_table_unref);
    g_clear_pointer(&by_address, g_hash_table_unref);
}
