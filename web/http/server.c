#include "web/http/server.h"

#include "common/invitation.h"
#include "common/limits.h"
#include "web/http/cookies.h"
#include "web/http/events.h"
#include "web/http/followers.h"
#include "web/http/links.h"
#include "web/http/pages.h"
#include "web/http/peers.h"
#include "web/http/reply.h"
#include <netinet/in.h>

enum {
    /* Room for those that have been dropped, and whose threads are still ending. */
    SPARE_CONNECTIONS = 64,
    STACK_BYTES = 1 << 20,
    /* libmicrohttpd reads into half of this. The rest holds its copy of the cookies, which it would
     * drop for want of room, and the answer's head. */
    CONNECTION_BYTES = 3 * LIMIT_WEB_HEAD_BYTES,
    TURN_SECONDS = 10,
    /* A large file earns the client its time afresh with each so many bytes. */
    PROGRESS_BYTES = 256 << 10,
    LONGEST_PAGE_NAME = 100,
};

struct Server {
    struct MHD_Daemon *daemon;
};

/* ---- Routes ---- */

typedef Reply Handler(Visit *visit);

typedef struct {
    Handler *get;
    bool takes_forms;
    bool needs_key;
} Route;

static Reply not_found(Visit *visit G_GNUC_UNUSED)
{
    return reply_notice(MHD_HTTP_NOT_FOUND, "There is no such page", "Check its address.");
}

static Reply to_front_page(Visit *visit G_GNUC_UNUSED)
{
    return reply_redirect("index.html");
}

static Route route_in_seat(const char *page)
{
    static const char plain[] = G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "-_.";

    if (!*page)
        return (Route){.get = to_front_page, .needs_key = true};
    if (g_str_equal(page, "events"))
        return (Route){.get = events_open, .needs_key = true};
    if (page[strspn(page, plain)] || strlen(page) > LONGEST_PAGE_NAME)
        return (Route){.get = not_found, .needs_key = true};
    return (Route){
        .get = pages_get, .takes_forms = g_str_has_suffix(page, ".html"), .needs_key = true};
}

/* It also notes the seat, the page and the key in the visit. A path that is none of ours has no
 * key, and so is answered as a stranger. */
static Route find_route(Visit *visit, const char *path)
{
    g_auto(GStrv) parts = g_strsplit(site_path(visit->site, path), "/", 4);
    guint count = *parts && !**parts ? g_strv_length(parts) : 0;

    if (count == 2 && !*parts[1])
        return (Route){.get = links_choose};
    if (count == 3 && g_str_equal(parts[1], "join") &&
        invitation_is_shaped(parts[2], INVITATION_TOKEN_LENGTH)) {
        visit->key = invitation_digest(parts[2]);
        return (Route){.get = links_join, .needs_key = true};
    }
    if (count == 4 && g_str_equal(parts[1], "at") &&
        invitation_is_shaped(parts[2], SEAT_ID_LENGTH)) {
        visit->seat = g_strdup(parts[2]);
        visit->page = g_strdup(parts[3]);
        visit->key = g_strdup(cookies_key(visit, visit->seat));
        return route_in_seat(visit->page);
    }
    return (Route){.get = not_found, .needs_key = true};
}

/* ---- Guards ---- */

static size_t head_bytes(const Visit *visit)
{
    return MHD_get_connection_info(visit->connection, MHD_CONNECTION_INFO_REQUEST_HEADER_SIZE)
        ->header_size;
}

static bool has_own_host(const Visit *visit)
{
    struct sockaddr_storage local = {0};

    return getsockname(peer_socket(visit->connection), (struct sockaddr *)&local,
                       &(socklen_t){sizeof local}) == 0 &&
           site_has_host(visit->site, visit_header(visit, "Host"), (struct sockaddr *)&local);
}

static enum MHD_Result keep_last_forwarded(void *last, enum MHD_ValueKind kind G_GNUC_UNUSED,
                                           const char *name, const char *value)
{
    if (g_ascii_strcasecmp(name, "X-Forwarded-For") == 0)
        *(const char **)last = value;
    return MHD_YES;
}

/* Behind a proxy on this machine, that is the address which the proxy has added last. */
static char *sender_address(const Visit *visit)
{
    const struct sockaddr *peer =
        MHD_get_connection_info(visit->connection, MHD_CONNECTION_INFO_CLIENT_ADDRESS)->client_addr;
    const char *forwarded = NULL;

    MHD_get_connection_values(visit->connection, MHD_HEADER_KIND, keep_last_forwarded, &forwarded);
    if (!forwarded || !visit->site->has_public_url || !address_is_loopback(peer))
        return address_text(peer);

    const char *comma = strrchr(forwarded, ',');

    return g_strstrip(g_strndup(comma ? comma + 1 : forwarded, INET6_ADDRSTRLEN));
}

static Reply refuse_method(Route route)
{
    Reply reply = reply_notice(MHD_HTTP_METHOD_NOT_ALLOWED, "That cannot be done here",
                               "Use the forms on the site's own pages.");

    reply_set_header(reply, "Allow", route.takes_forms ? "GET, HEAD, POST" : "GET, HEAD");
    return reply;
}

/* Gives the refusal, or no response if the request may go on. */
static Reply admit(Visit *visit, Route route, const char *method)
{
    g_autofree char *address = sender_address(visit);
    bool posts = g_str_equal(method, "POST");
    g_autoptr(GError) error = NULL;

    if (head_bytes(visit) > LIMIT_WEB_HEAD_BYTES)
        return reply_notice(MHD_HTTP_REQUEST_HEADER_FIELDS_TOO_LARGE, "That is too much to send",
                            "The limit is 16 KiB for an address and its headers. Clear the "
                            "browser's cookies for this site, and open your link again.");
    if (!has_own_host(visit))
        return reply_notice(MHD_HTTP_FORBIDDEN, "The site is not served under this name",
                            "Whoever runs it can give it a name with --url.");
    visit->sender =
        rates_begin(visit->key, address, g_get_monotonic_time(), TURN_SECONDS * G_TIME_SPAN_SECOND);
    if (!visit->sender)
        return reply_too_many();
    peer_attend(visit->connection);
    if (visit->key && !(visit->who = links_identify(visit->key, visit->seat, &visit->rpc, &error)))
        return links_refuse(error);

    bool reads = g_str_equal(method, "GET") || g_str_equal(method, "HEAD");

    if (!visit->who && (route.needs_key || !reads))
        return reply_stranger();
    if (!reads && !(posts && route.takes_forms))
        return refuse_method(route);
    if (posts &&
        !site_has_origin(visit->site, visit_header(visit, "Origin"), visit_header(visit, "Host")))
        return reply_notice(MHD_HTTP_FORBIDDEN, "That form is not one of this site's",
                            "Nothing was changed. Use the forms on the site's own pages.");
    return (Reply){0};
}

/* ---- A request's life ---- */

/* Lets go of what others may be waiting for. */
static void release(Visit *visit)
{
    g_clear_pointer(&visit->body, body_free);
    g_clear_pointer(&visit->rpc, rpc_close);
    g_clear_pointer(&visit->sender, rates_end);
}

static enum MHD_Result send_reply(Visit *visit)
{
    struct MHD_Response *response = g_steal_pointer(&visit->reply.response);
    enum MHD_Result queued = MHD_queue_response(visit->connection, visit->reply.status, response);

    MHD_destroy_response(response);
    release(visit);
    peer_await(visit->connection);
    return queued;
}

static bool announces_too_much(const Visit *visit)
{
    const char *length = visit_header(visit, "Content-Length");

    return length &&
           g_ascii_strtoull(length, NULL, 10) > LIMIT_WEB_FILE_BYTES + 2 * LIMIT_WEB_FORM_BYTES;
}

/*
 * All but a form is answered from its headers. The answer is held back until any body has gone by,
 * because libmicrohttpd closes a connection that is answered sooner, and the client may then never
 * see it. Only a body past all limits is not waited for.
 */
static enum MHD_Result begin_visit(Visit *visit, const char *path, const char *method)
{
    Route route = find_route(visit, path);

    visit->reply = admit(visit, route, method);
    if (!visit->reply.response && announces_too_much(visit))
        visit->reply = reply_notice(MHD_HTTP_CONTENT_TOO_LARGE, "That is too much to send",
                                    "The limit is 512 KiB for a form, and 16 MiB for a file.");
    if (announces_too_much(visit))
        return send_reply(visit);
    if (!visit->reply.response && g_str_equal(method, "POST"))
        visit->body = body_new(visit->connection, visit->rpc);
    else if (!visit->reply.response)
        visit->reply = route.get(visit);
    if (!visit->body)
        release(visit);
    peer_await(visit->connection);
    return MHD_YES;
}

static void receive(Visit *visit, const char *bytes, size_t size)
{
    if (!visit->body || !body_add(visit->body, bytes, size))
        return;
    visit->received += size;
    if (visit->received >= PROGRESS_BYTES) {
        visit->received = 0;
        peer_await(visit->connection);
    }
}

/* It is called for the headers, for each piece of a body, and once more at the end. */
static enum MHD_Result on_request(void *site, struct MHD_Connection *connection, const char *path,
                                  const char *method, const char *version G_GNUC_UNUSED,
                                  const char *bytes, size_t *size, void **context)
{
    Visit *visit = *context;

    if (!visit) {
        *context = g_memdup2(&(Visit){.connection = connection, .site = site}, sizeof(Visit));
        return begin_visit(*context, path, method);
    }
    if (*size > 0) {
        receive(visit, bytes, *size);
        *size = 0;
        return MHD_YES;
    }
    if (visit->body) {
        peer_attend(connection);
        visit->reply = pages_post(visit);
    }
    return visit->reply.response ? send_reply(visit) : MHD_NO;
}

static void on_completed(void *data G_GNUC_UNUSED, struct MHD_Connection *connection,
                         void **context, enum MHD_RequestTerminationCode code G_GNUC_UNUSED)
{
    g_autofree Visit *visit = g_steal_pointer(context);

    if (!visit)
        return;
    release(visit);
    g_clear_pointer(&visit->reply.response, MHD_destroy_response);
    json_decref(visit->who);
    g_free(visit->seat);
    g_free(visit->page);
    g_free(visit->key);
    peer_await(connection);
}

Server *server_start(const Site *site, int fd, int patience, GError **error)
{
    peers_set_patience(patience);

    /* clang-format off */
    struct MHD_Daemon *daemon = MHD_start_daemon(
        MHD_USE_THREAD_PER_CONNECTION | MHD_USE_POLL_INTERNAL_THREAD | MHD_USE_ITC, 0, NULL, NULL,
        on_request, (void *)site,
        MHD_OPTION_LISTEN_SOCKET, fd,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)(LIMIT_WEB_CONNECTIONS + SPARE_CONNECTIONS),
        MHD_OPTION_CONNECTION_MEMORY_LIMIT, (size_t)CONNECTION_BYTES,
        MHD_OPTION_THREAD_STACK_SIZE, (size_t)STACK_BYTES,
        MHD_OPTION_NOTIFY_CONNECTION, peers_notify, NULL,
        MHD_OPTION_NOTIFY_COMPLETED, on_completed, NULL,
        MHD_OPTION_END);
    /* clang-format on */

    if (!daemon) {
        fail(error, ERROR_DAEMON, "libmicrohttpd did not start; check the limits on processes");
        return NULL;
    }
    return g_memdup2(&(Server){daemon}, sizeof(Server));
}

void server_stop(Server *server)
{
    MHD_stop_daemon(server->daemon);
    followers_finish();
    rates_clear();
    g_free(server);
}
