#include "daemon/server/client.h"

#include "common/error.h"
#include "common/text.h"
#include "daemon/base/log.h"
#include "daemon/server/rpc.h"

enum {
    MOST_PARKED = 16,
    LONGEST_CANCEL_BYTES = 256,
    /* A request that ends sooner is not cancelled, nor stopped by its client hanging up. So a
     * script may send its requests and leave without reading. */
    PATIENCE_MICROSECONDS = 100000,
};

struct Task {
    RpcRequest *request;
    char *key;            /* of its campaign, or NULL */
    JournalMark followed; /* what it last saw of that campaign's journal */
    bool is_due;          /* that campaign has been written since the request last began */

    /* While it runs. */
    Job *job;
    int64_t began;
    bool is_long; /* it has outlasted PATIENCE_MICROSECONDS */
    bool is_cancelled;
};

static void task_free(void *task)
{
    Task *self = task;

    rpc_request_free(self->request);
    g_free(self->key);
    g_free(self);
}

/* ---- Answers ---- */

/* A batch's answers go out as they are made, so that its size never costs memory. */
static GString *begin_answer(Client *client)
{
    if (client->batch)
        g_string_append_c(client->connection.out, client->batch_answered ? ',' : '[');
    client->batch_answered = client->batch != NULL;
    return client->connection.out;
}

static void end_answer(Client *client)
{
    if (!client->batch)
        g_string_append_c(client->connection.out, '\n');
}

static void answer_error(Client *client, const char *id, int code, const char *why)
{
    if (!id)
        return;
    rpc_write_error(begin_answer(client), id, code, why, NULL);
    end_answer(client);
}

static void answer_request(Client *client, const RpcRequest *request, const Message *answer)
{
    bool broken = answer->code && error_exit_status(answer->code) == EXIT_BROKEN;

    log_message(broken ? LOG_ERR : LOG_DEBUG, "user %u: %.100s: %s", client->caller.uid,
                request->method, answer->code ? answer->text : "done");
    if (!request->id)
        return;
    if (answer->code)
        rpc_write_error(begin_answer(client), request->id, answer->code, answer->text,
                        answer->json);
    else
        rpc_write_result(begin_answer(client), request->id, answer->json);
    end_answer(client);
}

static void end_batch(Client *client)
{
    if (client->batch_answered)
        g_string_append(client->connection.out, "]\n");
    client->batch_answered = false;
    g_clear_pointer(&client->batch, json_decref);
}

/* ---- Requests that wait ---- */

/* Takes over the task. */
static void park(Client *client, Task *task)
{
    const char *id = task->request->id;

    if (client->batch)
        answer_error(client, id, ERROR_USAGE,
                     "a request in a batch cannot wait; send it on a line of its own");
    else if (client->parked.length >= MOST_PARKED)
        answer_error(client, id, ERROR_LIMIT,
                     "the limit is 16 waiting requests on a connection; cancel them first");
    else if (id)
        g_queue_push_tail(&client->parked, g_steal_pointer(&task));
    g_clear_pointer(&task, task_free);
}

static void fail_parked(Client *client, int code, const char *why)
{
    for (Task *task; (task = g_queue_pop_head(&client->parked)); task_free(task))
        answer_error(client, task->request->id, code, why);
}

static GList *first_due(const Client *client)
{
    GList *link = client->parked.head;

    while (link && !((const Task *)link->data)->is_due)
        link = link->next;
    return link;
}

/* A request that is about no one campaign waits for a write to any. */
static void wake(void *task, void *key)
{
    Task *self = task;

    self->is_due |= !self->key || g_strcmp0(self->key, key) == 0;
}

void clients_wake(void *clients, const char *key)
{
    const GPtrArray *all = ((const Clients *)clients)->all;

    for (guint i = 0; i < all->len; i++) {
        Client *client = all->pdata[i];

        g_queue_foreach(&client->parked, wake, (void *)key);
        /* A reader may be about to say "wait" of a snapshot from before this write. */
        if (client->running)
            wake(client->running, (void *)key);
    }
}

/* ---- Running a request ---- */

static void update_socket(Client *client);

static void finish_task(Client *client, const Message *answer)
{
    Task *task = g_steal_pointer(&client->running);
    bool ends_waits = answer->wait && task->is_cancelled && !client->batch;

    caller_adopt(&client->caller, &answer->caller);
    task->followed = answer->caller.followed;
    if (task->key && task->followed.entry)
        g_hash_table_insert(client->followed, g_strdup(task->key),
                            g_memdup2(&task->followed, sizeof task->followed));
    if (answer->wait) {
        park(client, task);
    } else {
        answer_request(client, task->request, answer);
        task_free(task);
    }
    if (ends_waits)
        fail_parked(client, ERROR_CANCELLED, "cancelled");
    client->asked_to_stop |= answer->stop;
    client->clients->stopping |= answer->stop;
    client->last_served = g_get_monotonic_time();
}

static void on_message(void *data, const Message *message)
{
    Client *client = data;
    Connection *connection = &client->connection;

    if (message->type == MESSAGE_ANSWER) {
        finish_task(client, message);
    } else if (!connection_is_backed_up(connection)) {
        rpc_write_progress(connection->out, message->text, message->done, message->total);
        g_string_append_c(connection->out, '\n');
    }
    update_socket(client);
}

static void run_in_server(Client *client, const RpcRequest *request)
{
    Answer answer =
        service_call(client->clients->service, &client->caller, request->method, request->params);
    g_auto(Message) message = message_of_answer(&answer, &client->caller);

    finish_task(client, &message);
}

static void run_in_pool(Client *client, Task *task, const Route *route)
{
    const RpcRequest *request = task->request;
    g_autofree char *params = request->params ? json_dumps(request->params, JSON_COMPACT) : NULL;
    Message job = {.caller = client->caller,
                   .wants_progress = !client->batch && request->id && rpc_wants_progress(request),
                   .text = request->method,
                   .json = params};

    g_free(task->key);
    task->key = route->campaign ? text_fold(route->campaign) : NULL;

    const JournalMark *last = task->key ? g_hash_table_lookup(client->followed, task->key) : NULL;

    job.caller.followed = last && !task->followed.entry ? *last : task->followed;
    task->is_due = false;
    task->is_long = false;
    task->is_cancelled = false;
    task->began = g_get_monotonic_time();
    task->job = pool_add_request(client->clients->pool, route, &job, on_message, client);
}

/* Takes over the task. */
static void run(Client *client, Task *task)
{
    Service *service = client->clients->service;
    const RpcRequest *request = task->request;

    service_prepare(service, request->method, request->params);

    Route route = service_route(service, &client->caller, request->method, request->params);

    client->running = task;
    if (route.venue == VENUE_SERVER)
        run_in_server(client, request);
    else
        run_in_pool(client, task, &route);
    g_free(route.campaign);
}

/* ---- Long work ---- */

static bool is_cancel(const GString *line)
{
    if (line->len > LONGEST_CANCEL_BYTES || !strstr(line->str, "cancel"))
        return false;

    g_autoptr(json_t) message = rpc_parse(line->str, line->len, NULL);
    g_autoptr(RpcRequest) request = message ? rpc_request_new(message) : NULL;

    return request && rpc_is_cancel(request);
}

/* How long until the running request counts as long, in microseconds; 0 once it does. */
static int64_t patience_left(const Client *client)
{
    return MAX(client->running->began + PATIENCE_MICROSECONDS - g_get_monotonic_time(), 0);
}

static void look_for_cancel(Client *client)
{
    Task *task = client->running;

    task->is_long = true;
    if (task->is_cancelled)
        return;
    if (connection_drop_line(&client->connection, is_cancel)) {
        task->is_cancelled = true;
        pool_cancel(task->job);
    } else if (client->connection.hung_up) {
        task->is_cancelled = true;
        pool_interrupt(task->job);
    }
}

/* ---- Taking turns ---- */

static void serve_message(Client *client, json_t *message)
{
    g_autoptr(RpcRequest) request = rpc_request_new(message);

    if (request->fault) {
        answer_error(client, request->id, request->fault->code, request->fault->message);
    } else if (!rpc_is_cancel(request)) {
        Task task = {.request = g_steal_pointer(&request)};

        run(client, g_memdup2(&task, sizeof task));
    } else if (!client->batch) {
        fail_parked(client, ERROR_CANCELLED, "cancelled");
    }
}

static void serve_line(Client *client)
{
    g_autoptr(GString) line = connection_take_line(&client->connection);
    g_autoptr(GError) error = NULL;
    g_autoptr(json_t) parsed = rpc_parse(line->str, line->len, &error);

    if (!parsed) {
        answer_error(client, RPC_NO_ID, error->code, error->message);
    } else if (json_is_array(parsed)) {
        client->batch = g_steal_pointer(&parsed);
        client->batch_next = 0;
    } else {
        serve_message(client, parsed);
    }
}

static bool has_work(const Client *client)
{
    return client->batch || client->connection.lines.length > 0 || first_due(client);
}

static bool can_work(const Client *client)
{
    return !client->running && has_work(client) && !connection_is_backed_up(&client->connection);
}

static void take_turn(Client *client)
{
    if (client->batch && client->batch_next == json_array_size(client->batch)) {
        end_batch(client);
    } else if (client->batch) {
        serve_message(client, json_array_get(client->batch, client->batch_next++));
    } else if (client->connection.lines.length > 0) {
        serve_line(client);
    } else {
        GList *link = first_due(client);
        Task *task = link->data;

        g_queue_delete_link(&client->parked, link);
        run(client, task);
    }
    client->last_served = g_get_monotonic_time();
}

/* ---- The main loop's source ---- */

static bool is_done(const Client *client)
{
    const Connection *connection = &client->connection;

    if (!connection->ended || client->running || has_work(client) || client->clients->stopping)
        return false;
    return connection->hung_up || (client->parked.length == 0 && !connection_unsent(connection));
}

/* While a request runs, what follows it is read only to find a `cancel`. */
static bool wants_input(const Client *client)
{
    const Connection *connection = &client->connection;

    if (client->running)
        return connection_can_receive(connection);
    return !connection->ended && !client->batch && connection->lines.length == 0;
}

static void update_socket(Client *client)
{
    Connection *connection = &client->connection;

    /* Whoever asked for the stop hears only once the lock is free. */
    if (!client->asked_to_stop)
        connection_flush(connection);

    bool sends = connection_unsent(connection) && !client->asked_to_stop;
    GIOCondition awaited = (wants_input(client) ? G_IO_IN : 0) | (sends ? G_IO_OUT : 0);

    if (client->fd_tag && connection->hung_up)
        g_source_remove_unix_fd(&client->source, g_steal_pointer(&client->fd_tag));
    /* A change costs system calls, and an ordinary request makes none. */
    if (client->fd_tag && awaited != client->awaited)
        g_source_modify_unix_fd(&client->source, client->fd_tag, awaited);
    client->awaited = awaited;
}

static gboolean prepare(GSource *source, int *timeout)
{
    const Client *client = (const Client *)source;
    int64_t patience = client->running ? patience_left(client) : 0;

    *timeout = patience > 0 ? (int)(patience / 1000) + 1 : -1;
    return can_work(client) || is_done(client) || (!client->fd_tag && wants_input(client)) ||
           (client->running && patience == 0 && !client->running->is_long);
}

static gboolean dispatch(GSource *source, GSourceFunc callback G_GNUC_UNUSED,
                         void *data G_GNUC_UNUSED)
{
    Client *client = (Client *)source;
    GIOCondition happened =
        client->fd_tag ? g_source_query_unix_fd(source, client->fd_tag) : G_IO_HUP;

    if (happened & (G_IO_HUP | G_IO_ERR))
        client->connection.hung_up = true;
    if ((happened & ~G_IO_OUT) && wants_input(client))
        connection_receive(&client->connection);
    if (client->running && patience_left(client) == 0)
        look_for_cancel(client);
    else if (can_work(client))
        take_turn(client);
    update_socket(client);
    if (is_done(client))
        g_ptr_array_remove_fast(client->clients->all, client);
    return G_SOURCE_CONTINUE;
}

void client_add(Clients *clients, int fd, uid_t uid, bool owner)
{
    static GSourceFuncs functions = {.prepare = prepare, .dispatch = dispatch};
    GSource *source = g_source_new(&functions, sizeof(Client));
    Client *client = (Client *)source;

    client->clients = clients;
    client->caller = (Caller){.uid = uid, .owner = owner};
    client->last_served = g_get_monotonic_time();
    client->followed = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free);
    client->awaited = G_IO_IN;
    client->fd_tag = g_source_add_unix_fd(source, fd, client->awaited);
    connection_open(&client->connection, fd);
    /* It never does recurse, but otherwise GLib takes the descriptor out and back for each turn. */
    g_source_set_can_recurse(source, TRUE);
    g_source_attach(source, NULL);
    g_ptr_array_add(clients->all, client);
}

/* ---- Parting ---- */

void client_free(void *client)
{
    Client *self = client;

    g_source_destroy(&self->source);
    if (self->running) {
        pool_abandon(self->running->job);
        task_free(self->running);
    }
    caller_clear(&self->caller);
    json_decref(self->batch);
    g_queue_clear_full(&self->parked, task_free);
    g_hash_table_unref(self->followed);
    connection_close(&self->connection);
    g_source_unref(&self->source);
}

void client_dismiss(Client *client, int code, const char *why)
{
    end_batch(client);
    if (client->parked.length > 0)
        fail_parked(client, code, why);
    else
        answer_error(client, RPC_NO_ID, code, why);
    connection_flush(&client->connection);
    g_ptr_array_remove_fast(client->clients->all, client);
}

/* One that does not read its answers is not waited for. */
static bool are_all_served(const Clients *clients)
{
    for (guint i = 0; i < clients->all->len; i++) {
        const Client *client = clients->all->pdata[i];

        if (client->running || can_work(client) || wants_input(client))
            return false;
    }
    return true;
}

void clients_finish(Clients *clients)
{
    for (guint i = 0; i < clients->all->len; i++)
        connection_cut_off(&((Client *)clients->all->pdata[i])->connection);
    while (!are_all_served(clients))
        g_main_context_iteration(NULL, TRUE);
    for (guint i = 0; i < clients->all->len; i++) {
        Client *client = clients->all->pdata[i];

        g_source_destroy(&client->source);
        end_batch(client);
        fail_parked(client, ERROR_DAEMON, "the daemon has stopped; ask again to start it");
    }
}
