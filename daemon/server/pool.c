#include "daemon/server/pool.h"

#include "common/error.h"
#include "common/text.h"
#include "daemon/base/linux.h"
#include "daemon/server/process.h"

enum {
    MOST_WORKERS = 16,

    /* In milliseconds. */
    QUIET = 1000,      /* before an idle process is dismissed */
    SECOND_LOOK = 200, /* at a quiet worker whose campaign a reader was in */
    GRACE = 1000,      /* for a job to heed an interruption */
    FAREWELL = 60000,  /* for a dismissed process to exit */
};

/* Readers are rationed by whom they work for, so that none of these can crowd out another. */
typedef enum { LANE_GAME_MASTERS, LANE_PLAYERS, LANE_BACKUPS, LANES } Lane;

static const guint most_readers[LANES] = {8, 4, 4};

typedef struct Member Member;

struct Job {
    Pool *pool;
    Message message;
    Venue venue;
    Lane lane;
    char *campaign; /* these two may be NULL */
    char *key;
    bool is_interrupted;
    Member *runner; /* NULL while it is queued */

    JobListener *listener; /* or NULL */
    void *data;
};

/* A process, with its place in the pool. */
struct Member {
    Pool *pool;
    Process *process;
    char *campaign; /* these two are NULL for a reader */
    char *key;
    Job *job;   /* that it is running, or NULL */
    Job *asked; /* the chore that it is waiting for, or NULL */
    bool is_outdated;
    bool has_served; /* a request, and not only chores */
};

struct Pool {
    Service *service;
    int lock;
    WriteListener *wrote;
    void *data;

    GPtrArray *members; /* the one that was given a job last is last */
    GQueue queue;       /* of Job, in the order of their arrival */
    guint scheduler;    /* the idle source that will look at the queue, or 0 */
    bool has_served;    /* a request, since it last settled the campaigns */
    bool is_interrupted;
    bool is_closing;
};

static gboolean schedule(void *data);

/* Deferring it keeps listeners, which may add and cancel jobs, from running in one another. */
static void schedule_soon(Pool *pool)
{
    if (!pool->scheduler)
        pool->scheduler = g_idle_add_full(G_PRIORITY_DEFAULT, schedule, pool, NULL);
}

/* ---- Jobs ---- */

static void aim(Job *job, Venue venue, const char *campaign)
{
    g_free(job->campaign);
    g_free(job->key);
    job->venue = venue;
    job->campaign = g_strdup(campaign);
    job->key = campaign ? text_fold(campaign) : NULL;
}

static Job *add_job(Pool *pool, const Message *message, JobListener *listener, void *data)
{
    Job *job = g_new(Job, 1);

    *job = (Job){.pool = pool, .message = *message, .listener = listener, .data = data};
    job->message.type = MESSAGE_JOB;
    job->message.campaign = g_strdup(message->campaign);
    job->message.text = g_strdup(message->text);
    job->message.json = g_strdup(message->json);
    g_queue_push_tail(&pool->queue, job);
    schedule_soon(pool);
    return job;
}

Job *pool_add_request(Pool *pool, const Route *route, const Message *request, JobListener *listener,
                      void *data)
{
    Job *job = add_job(pool, request, listener, data);

    aim(job, route->venue, route->campaign);
    job->lane = route->for_player ? LANE_PLAYERS : LANE_GAME_MASTERS;
    job->message.has_budget = route->for_player;
    pool->has_served = true;
    return job;
}

Job *pool_add_chore(Pool *pool, Chore chore, const char *campaign, uid_t uid, JobListener *listener,
                    void *data)
{
    Message message = {.chore = chore, .campaign = (char *)campaign, .caller.uid = uid};
    Job *job = add_job(pool, &message, listener, data);

    aim(job, chore == CHORE_OPEN ? VENUE_WORKER : VENUE_READER, campaign);
    job->lane = chore == CHORE_DAILY_BACKUP ? LANE_BACKUPS : LANE_PLAYERS;
    return job;
}

void pool_settle(Pool *pool)
{
    g_autoptr(GPtrArray) names = service_unsettled_campaigns(pool->service);

    for (guint i = 0; i < names->len; i++)
        pool_add_chore(pool, CHORE_OPEN, names->pdata[i], 0, NULL, NULL);
    pool->has_served = false;
}

/* The job must be neither queued nor running. */
static void end_job(Job *job, const Message *answer)
{
    if (job->listener)
        job->listener(job->data, answer);
    message_clear(&job->message);
    g_free(job->campaign);
    g_free(job->key);
    g_free(job);
}

static void fail_job(Job *job, int code, const char *why)
{
    end_job(job, &(Message){.type = MESSAGE_ANSWER,
                            .caller = job->message.caller,
                            .code = code,
                            .text = (char *)why});
}

static void set_deadline(const Member *member, int milliseconds)
{
    member->process->deadline = g_get_monotonic_time() + milliseconds * G_TIME_SPAN_MILLISECOND;
}

void pool_interrupt(Job *job)
{
    job->is_interrupted = true;
    if (!job->runner || job->runner->process->guard->cancelled)
        return;
    job->runner->process->guard->cancelled = true;
    set_deadline(job->runner, GRACE);
}

void pool_cancel(Job *job)
{
    if (g_queue_remove(&job->pool->queue, job))
        fail_job(job, ERROR_CANCELLED, "cancelled; nothing was changed");
    else
        pool_interrupt(job);
}

void pool_abandon(Job *job)
{
    job->listener = NULL;
    pool_cancel(job);
}

/* ---- Finding a process ---- */

static bool is_idle(const Member *member)
{
    return !member->job && !member->process->is_leaving;
}

static Member *worker_of(const Pool *pool, const char *key)
{
    for (guint i = 0; i < pool->members->len; i++) {
        Member *member = pool->members->pdata[i];

        if (g_strcmp0(member->key, key) == 0)
            return member;
    }
    return NULL;
}

/* While a reader has its snapshot, the worker cannot move all of the log into the file. */
static bool is_being_read(const Member *worker)
{
    const GPtrArray *members = worker->pool->members;

    for (guint i = 0; worker->key && i < members->len; i++) {
        const Member *other = members->pdata[i];

        if (!other->key && other->job && g_strcmp0(other->job->key, worker->key) == 0)
            return true;
    }
    return false;
}

static void dismiss(Member *member)
{
    process_dismiss(member->process);
    set_deadline(member, FAREWELL);
}

/* Whether another worker may start now. If not, the one that has been idle longest makes room. */
static bool has_room_for_worker(const Pool *pool)
{
    Member *spare = NULL;
    bool one_leaves = false;
    guint count = 0;

    for (guint i = 0; i < pool->members->len; i++) {
        Member *member = pool->members->pdata[i];

        if (!member->key)
            continue;
        count++;
        one_leaves |= member->process->is_leaving;
        if (!spare && is_idle(member) && !is_being_read(member))
            spare = member;
    }
    if (count == MOST_WORKERS && spare && !one_leaves)
        dismiss(spare);
    return count < MOST_WORKERS;
}

/* Who can run a job now: a member, or else a new worker or reader. */
typedef struct {
    Member *member;
    enum { NOBODY, MEMBER, NEW_WORKER, NEW_READER } who;
} Choice;

static Choice choose_worker(const Pool *pool, const Job *job)
{
    Member *worker = worker_of(pool, job->key);

    if (worker)
        return (Choice){worker, is_idle(worker) ? MEMBER : NOBODY};
    return (Choice){NULL, has_room_for_worker(pool) ? NEW_WORKER : NOBODY};
}

static Choice choose_reader(const Pool *pool, const Job *job)
{
    Member *idle = NULL;
    guint in_lane = 0;

    for (guint i = 0; i < pool->members->len; i++) {
        Member *member = pool->members->pdata[i];

        if (!member->key && is_idle(member))
            idle = member;
        in_lane += !member->key && member->job && member->job->lane == job->lane;
    }
    if (in_lane >= most_readers[job->lane])
        return (Choice){NULL, NOBODY};
    return (Choice){idle, idle ? MEMBER : NEW_READER};
}

static Choice choose(const Pool *pool, const Job *job)
{
    Choice choice = job->venue == VENUE_READER ? (Choice){NULL, NOBODY} : choose_worker(pool, job);

    return choice.who == NOBODY && job->venue != VENUE_WORKER ? choose_reader(pool, job) : choice;
}

/* ---- What processes say and do ---- */

static void relay_answer(void *data, const Message *answer)
{
    Member *asker = data;

    asker->asked = NULL;
    process_send(asker->process, answer);
}

static void release_asker(Job *job)
{
    if (job->listener)
        job->listener(job->data, &(Message){.type = MESSAGE_ANSWER});
    job->listener = NULL;
}

static void on_answer(Member *member, const Message *answer)
{
    Pool *pool = member->pool;
    Job *job = g_steal_pointer(&member->job);

    job->runner = NULL;
    set_deadline(member, QUIET);
    if (answer->wrote && member->key)
        pool->wrote(pool->data, member->key);
    /* It goes to the queue's head, since whatever waits there came later. */
    if (answer->campaign && job->listener) {
        aim(job, VENUE_WORKER, answer->campaign);
        g_queue_push_head(&pool->queue, job);
    } else {
        end_job(job, answer);
    }
    if (pool->queue.length > 0 || pool->is_closing || member->is_outdated)
        schedule_soon(pool);
}

static void on_heard(Process *process, const Message *message)
{
    Member *member = process->owner;
    Job *job = member->job;

    if (!job)
        process_kill(process);
    else if (message->type == MESSAGE_ANSWER)
        on_answer(member, message);
    else if (message->type == MESSAGE_ASK)
        member->asked = pool_add_chore(member->pool, message->chore, message->campaign,
                                       job->message.caller.uid, relay_answer, member);
    else if (message->type == MESSAGE_RELEASE)
        release_asker(job);
    else if (job->listener)
        job->listener(job->data, message);
}

static void on_due(Process *process)
{
    Member *member = process->owner;

    if (process->is_leaving || (member->job && guard_doom(process->guard)))
        process_kill(process);
    else if (!member->job && is_being_read(member))
        set_deadline(member, SECOND_LOOK);
    else if (!member->job)
        dismiss(member);
}

static void on_ended(Process *process, bool cleanly, const GError *why)
{
    Member *member = process->owner;
    Pool *pool = member->pool;

    g_ptr_array_remove(pool->members, member);
    if (member->asked)
        member->asked->listener = NULL;
    if (member->job)
        fail_job(member->job, why->code, why->message);
    /* A successor takes in the log that it left, which may hold a write that nobody has heard of.
     */
    if (!cleanly && member->key && member->has_served) {
        pool_add_chore(pool, CHORE_OPEN, member->campaign, 0, NULL, NULL);
        pool->wrote(pool->data, member->key);
    }
    g_free(member->campaign);
    g_free(member->key);
    g_free(member);
    schedule_soon(pool);
    if (pool->members->len > 0 || pool->queue.length > 0)
        return;
    /* A worker leaves its log if a reader comes just as it closes. */
    if (pool->has_served)
        pool_settle(pool);
    linux_trim_heap();
}

/* ---- Starting jobs ---- */

static Member *add_member(Pool *pool, const char *campaign, GError **error)
{
    static const ProcessEvents events = {on_heard, on_due, on_ended};
    Process *process = process_start(pool->service, campaign, pool->lock, &events, error);

    if (!process)
        return NULL;

    Member *member = process->owner = g_new0(Member, 1);

    member->pool = pool;
    member->process = process;
    member->campaign = g_strdup(campaign);
    member->key = campaign ? text_fold(campaign) : NULL;
    return member;
}

static void begin_job(Pool *pool, Job *job, Choice choice)
{
    g_autoptr(GError) error = NULL;
    Member *member =
        choice.who == MEMBER
            ? choice.member
            : add_member(pool, choice.who == NEW_WORKER ? job->campaign : NULL, &error);

    if (!member) {
        fail_job(job, error->code, error->message);
        return;
    }
    g_ptr_array_remove(pool->members, member);
    g_ptr_array_add(pool->members, member);
    job->runner = member;
    member->job = job;
    member->has_served |= !job->message.chore;
    member->process->deadline = 0;
    guard_reset(member->process->guard);
    if (job->is_interrupted || pool->is_interrupted)
        pool_interrupt(job);
    process_send(member->process, &job->message);
}

static bool begin_next_job(Pool *pool)
{
    for (GList *link = pool->queue.head; link; link = link->next) {
        Job *job = link->data;
        Choice choice = choose(pool, job);

        if (choice.who != NOBODY) {
            g_queue_delete_link(&pool->queue, link);
            begin_job(pool, job, choice);
            return true;
        }
    }
    return false;
}

static void dismiss_unwanted(const Pool *pool)
{
    for (guint i = 0; i < pool->members->len; i++) {
        Member *member = pool->members->pdata[i];
        bool is_done = pool->is_closing && pool->queue.length == 0 && !is_being_read(member);

        if (is_idle(member) && (member->is_outdated || is_done))
            dismiss(member);
    }
}

static gboolean schedule(void *data)
{
    Pool *pool = data;

    pool->scheduler = 0;
    dismiss_unwanted(pool);
    while (begin_next_job(pool))
        continue;
    return G_SOURCE_REMOVE;
}

/* ---- The pool as a whole ---- */

Pool *pool_new(Service *service, int lock, WriteListener *wrote, void *data)
{
    Pool *pool = g_new(Pool, 1);

    *pool = (Pool){.service = service,
                   .lock = lock,
                   .wrote = wrote,
                   .data = data,
                   .members = g_ptr_array_new()};
    return pool;
}

void pool_interrupt_all(Pool *pool)
{
    pool->is_interrupted = true;
    for (guint i = 0; i < pool->members->len; i++) {
        const Member *member = pool->members->pdata[i];

        if (member->job)
            pool_interrupt(member->job);
    }
}

void pool_renew(Pool *pool)
{
    for (guint i = 0; i < pool->members->len; i++)
        ((Member *)pool->members->pdata[i])->is_outdated = true;
    schedule_soon(pool);
}

void pool_free(Pool *pool)
{
    pool->is_closing = true;
    schedule_soon(pool);
    while (pool->scheduler || pool->members->len > 0)
        g_main_context_iteration(NULL, TRUE);
    g_ptr_array_unref(pool->members);
    g_free(pool);
}
