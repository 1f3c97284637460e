#include "web/http/site.h"

#include "common/limits.h"
#include "common/text.h"
#include <arpa/inet.h>
#include <errno.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <unistd.h>

/* ---- Addresses ---- */

static in_port_t *port_of(struct sockaddr_storage *address)
{
    return address->ss_family == AF_INET6 ? &((struct sockaddr_in6 *)address)->sin6_port
                                          : &((struct sockaddr_in *)address)->sin_port;
}

char *address_text(const struct sockaddr *address)
{
    const struct in6_addr *six = &((const struct sockaddr_in6 *)address)->sin6_addr;
    const struct in_addr *four = &((const struct sockaddr_in *)address)->sin_addr;
    char text[INET6_ADDRSTRLEN] = "";

    if (address->sa_family != AF_INET6)
        return g_strdup(inet_ntop(AF_INET, four, text, sizeof text));
    if (IN6_IS_ADDR_V4MAPPED(six))
        return g_strdup(inet_ntop(AF_INET, six->s6_addr + 12, text, sizeof text));
    return g_strconcat("[", inet_ntop(AF_INET6, six, text, sizeof text), "]", NULL);
}

bool address_is_loopback(const struct sockaddr *address)
{
    g_autofree char *text = address_text(address);

    return g_str_has_prefix(text, "127.") || g_str_equal(text, "[::1]");
}

/* The host of HOST:PORT or of HOST alone, in lower case. */
static char *without_port(const char *authority)
{
    const char *colon = strrchr(authority, ':');
    bool has_port = colon && !colon[1 + strspn(colon + 1, G_CSET_DIGITS)];

    return g_ascii_strdown(authority, has_port ? colon - authority : -1);
}

static bool read_address(struct sockaddr_storage *address, const char *host)
{
    size_t length = strlen(host);
    bool bracketed = length > 2 && *host == '[' && host[length - 1] == ']';
    g_autofree char *inner = bracketed ? g_strndup(host + 1, length - 2) : NULL;

    address->ss_family = bracketed ? AF_INET6 : AF_INET;
    if (bracketed)
        return inet_pton(AF_INET6, inner, &((struct sockaddr_in6 *)address)->sin6_addr) == 1;
    return inet_pton(AF_INET, g_str_equal(host, "localhost") ? "127.0.0.1" : host,
                     &((struct sockaddr_in *)address)->sin_addr) == 1;
}

static bool read_listen(Site *site, const char *listen, GError **error)
{
    g_autofree char *host = without_port(listen);
    const char *rest = listen + strlen(host);
    guint64 port = 0;

    if (!*rest || !g_ascii_string_to_unsigned(rest + 1, 10, 0, UINT16_MAX, &port, NULL) ||
        !read_address(&site->address, host))
        return text_refuse(error, ERROR_VALUE, listen,
                           "is no ADDRESS:PORT to listen on; give 127.0.0.1:8470 for this machine "
                           "alone, or 0.0.0.0:8470 for its networks too");
    *port_of(&site->address) = htons((uint16_t)port);
    return true;
}

/* The address by which others on the network are likeliest to reach this machine. */
static char *network_address(void)
{
    struct ifaddrs *all = NULL;
    char *found = NULL;

    if (getifaddrs(&all) < 0)
        all = NULL;
    for (const struct ifaddrs *one = all; one && !found; one = one->ifa_next)
        if (one->ifa_addr && one->ifa_addr->sa_family == AF_INET &&
            (one->ifa_flags & IFF_RUNNING) && !(one->ifa_flags & IFF_LOOPBACK))
            found = address_text(one->ifa_addr);
    freeifaddrs(all);
    return found ? found : g_strdup("127.0.0.1");
}

/* ---- The URL that people use ---- */

/* Takes the host. A browser leaves a scheme's usual port out of an origin. */
static void set_origin(Site *site, char *host, int port)
{
    const char *scheme = site->secure ? "https" : "http";

    g_free(site->host);
    g_free(site->origin);
    site->host = host;
    site->origin = port < 0 || port == (site->secure ? 443 : 80)
                       ? g_strdup_printf("%s://%s", scheme, host)
                       : g_strdup_printf("%s://%s:%d", scheme, host, port);
}

static void derive_url(Site *site)
{
    g_autofree char *host = address_text((const struct sockaddr *)&site->address);
    bool everywhere = g_str_equal(host, "0.0.0.0") || g_str_equal(host, "[::]");

    set_origin(site, everywhere ? network_address() : g_steal_pointer(&host),
               ntohs(*port_of(&site->address)));
}

/* Whether a text has only letters, digits and those marks, and so is safe in any header. */
static bool is_plain(const char *text, const char *marks)
{
    while (g_ascii_isalnum(*text) || (*text && strchr(marks, *text)))
        text++;
    return !*text;
}

static bool read_url(Site *site, const char *url, GError **error)
{
    g_autoptr(GUri) uri = g_uri_parse(url, G_URI_FLAGS_ENCODED_PATH, NULL);
    const char *scheme = uri ? g_uri_get_scheme(uri) : "";
    const char *host = uri && g_uri_get_host(uri) ? g_uri_get_host(uri) : "";

    site->secure = g_str_equal(scheme, "https");
    if (!(site->secure || g_str_equal(scheme, "http")) || !*host || !is_plain(host, "-._:") ||
        !is_plain(g_uri_get_path(uri), "-._~/") || g_uri_get_userinfo(uri) ||
        g_uri_get_query(uri) || g_uri_get_fragment(uri) || strlen(url) > LIMIT_NAME_CHARS)
        return text_refuse(error, ERROR_VALUE, url,
                           "is no URL for the site; give one like https://example.org/table, of "
                           "200 characters at most");

    g_autofree char *lower = g_ascii_strdown(host, -1);

    set_origin(site, strchr(host, ':') ? g_strconcat("[", lower, "]", NULL) : g_strdup(lower),
               g_uri_get_port(uri));
    site->has_public_url = true;
    site->prefix = g_strdup(g_uri_get_path(uri));
    while (g_str_has_suffix(site->prefix, "/"))
        site->prefix[strlen(site->prefix) - 1] = '\0';
    return true;
}

/* ---- The site ---- */

Site *site_new(const char *listen, const char *url, GError **error)
{
    g_autoptr(Site) site = g_new0(Site, 1);

    if (!read_listen(site, listen, error) || (url && !read_url(site, url, error)))
        return NULL;
    if (!url) {
        site->prefix = g_strdup("");
        derive_url(site);
    }
    return g_steal_pointer(&site);
}

void site_free(Site *site)
{
    g_free(site->host);
    g_free(site->origin);
    g_free(site->prefix);
    g_free(site);
}

int site_listen(Site *site, GError **error)
{
    struct sockaddr *address = (struct sockaddr *)&site->address;
    socklen_t size = sizeof site->address;
    int fd = socket(address->sa_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0);

    if (fd >= 0 && setsockopt(fd, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) == 0 &&
        bind(fd, address, size) == 0 && listen(fd, SOMAXCONN) == 0 &&
        getsockname(fd, address, &size) == 0) {
        if (!site->has_public_url)
            derive_url(site);
        return fd;
    }

    int cause = errno;
    g_autofree char *where = site_listen_text(site);

    if (fd >= 0)
        close(fd);
    fail(error, ERROR_DAEMON, "cannot listen on %s: %s; %schoose another with --listen", where,
         strerror(cause), cause == EADDRINUSE ? "it may be served already, or else " : "");
    return -1;
}

char *site_listen_text(const Site *site)
{
    struct sockaddr_storage address = site->address;
    g_autofree char *host = address_text((const struct sockaddr *)&address);

    return g_strdup_printf("%s:%u", host, ntohs(*port_of(&address)));
}

char *site_url(const Site *site)
{
    return g_strconcat(site->origin, site->prefix, NULL);
}

bool site_has_host(const Site *site, const char *host, const struct sockaddr *local)
{
    g_autofree char *name = without_port(host ? host : "");
    g_autofree char *address = address_text(local);
    g_autofree char *machine = g_ascii_strdown(g_get_host_name(), -1);
    g_autofree char *by_mdns = g_strconcat(machine, ".local", NULL);
    const char *const own[] = {site->host, address, "localhost", machine, by_mdns, NULL};

    return g_strv_contains(own, name);
}

bool site_has_origin(const Site *site, const char *origin, const char *host)
{
    g_autofree char *name = without_port(host);
    g_autofree char *direct = g_strconcat("http://", host, NULL);

    if (!origin)
        return false;
    if (g_ascii_strcasecmp(origin, site->origin) == 0)
        return true;
    /* Under the public name, a page that came without TLS or from another port is not ours. */
    return !(site->has_public_url && g_str_equal(name, site->host)) &&
           g_ascii_strcasecmp(origin, direct) == 0;
}

const char *site_path(const Site *site, const char *path)
{
    size_t length = strlen(site->prefix);

    return g_str_has_prefix(path, site->prefix) && path[length] == '/' ? path + length : path;
}
