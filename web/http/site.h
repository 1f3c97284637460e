/*
 * Where the site is: the address that it listens on, and the one that people use. From these follow
 * the hosts and origins that are its own. It never changes once it is made.
 */
#pragma once

#include "common/error.h"
#include <sys/socket.h>

typedef struct {
    struct sockaddr_storage address; /* to listen on */
    bool has_public_url;             /* --url was given */

    /* Of the URL that people use. */
    char *host;   /* in lower case; an IPv6 address has its brackets */
    char *origin; /* as a browser sends it */
    char *prefix; /* its path, with no slash at the end, so often "" */
    bool secure;  /* it is https */
} Site;

/* Reads ADDRESS:PORT, and a public URL, which may be NULL. */
Site *site_new(const char *listen, const char *url, GError **error);

void site_free(Site *site);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Site, site_free)

/* A listening socket, or -1. Where the port was 0, the site learns the one that it was given. */
int site_listen(Site *site, GError **error);

/* ADDRESS:PORT, of the listening socket. */
char *site_listen_text(const Site *site);

/* What a link begins with. */
char *site_url(const Site *site);

/* An address without its port, as it stands in a URL. */
char *address_text(const struct sockaddr *address);

bool address_is_loopback(const struct sockaddr *address);

/*
 * Whether a Host header, which may be NULL, names this site: by its public URL, as localhost, by
 * the machine's own name, or by `local`, the address that the request came to. Any other name may
 * be one that a stranger's page has pointed here. The port is not compared, as a tunnel changes it.
 */
bool site_has_host(const Site *site, const char *host, const struct sockaddr *local);

/* Whether an Origin header, which may be NULL, is that of a page which came from that Host. */
bool site_has_origin(const Site *site, const char *origin, const char *host);

/* A request's path without the public URL's prefix, which a proxy may or may not have removed. */
const char *site_path(const Site *site, const char *path);
