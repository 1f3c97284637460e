#include "web/http/reply.h"

#define HTML "text/html; charset=utf-8"

#define POLICY_BASE "default-src 'none'; base-uri 'none'; frame-ancestors 'none'; "
#define POLICY                                                                                     \
    POLICY_BASE "form-action 'self'; script-src 'self'; style-src 'self'; connect-src 'self'; "    \
                "manifest-src 'self'; img-src 'self' data:"

/* Our own pages may not fetch the site's style sheet, so they carry this one. */
static const char style[] =
    ":root{color-scheme:light dark}"
    "body{font:1.125rem/1.5 Georgia,serif;max-width:28rem;margin:18vh auto 0;padding:0 1.5rem;"
    "background:#faf6ee;color:#2b2520;overflow-wrap:anywhere}"
    "h1{font-size:1.6rem;font-weight:normal;line-height:1.2}ul{list-style:none;padding:0}"
    "li a{display:block;margin:.6rem 0;padding:.8rem 1rem;border:1px solid;border-radius:.5rem;"
    "color:inherit;text-decoration:none}"
    "@media(prefers-color-scheme:dark){body{background:#1c1916;color:#e8e0d2}}";

void reply_set_header(Reply reply, const char *name, const char *value)
{
    g_autofree char *before = g_strdup(MHD_get_response_header(reply.response, name));

    if (before)
        MHD_del_response_header(reply.response, name, before);
    MHD_add_response_header(reply.response, name, value);
}

Reply reply_new(unsigned status, const char *type, struct MHD_Response *response)
{
    /* With "no-referrer", a browser would send the Origin of our own forms as "null". */
    static const char *const headers[][2] = {
        {"Content-Security-Policy", POLICY},
        {"Cache-Control", "no-store"},
        {"Referrer-Policy", "same-origin"},
        {"X-Content-Type-Options", "nosniff"},
        {"Cross-Origin-Resource-Policy", "same-origin"},
        {"X-Robots-Tag", "noindex, nofollow"},
    };

    if (!response)
        g_error("there is no memory for an answer");
    MHD_add_response_header(response, "Content-Type", type);
    for (size_t i = 0; i < G_N_ELEMENTS(headers); i++)
        MHD_add_response_header(response, headers[i][0], headers[i][1]);
    return (Reply){status, response};
}

Reply reply_text(unsigned status, const char *type, const char *text)
{
    return reply_new(
        status, type,
        MHD_create_response_from_buffer(strlen(text), (void *)text, MHD_RESPMEM_MUST_COPY));
}

Reply reply_redirect(const char *location)
{
    Reply reply = reply_text(MHD_HTTP_SEE_OTHER, HTML, "");

    reply_set_header(reply, "Location", location);
    reply_set_header(reply, "Referrer-Policy", "no-referrer");
    return reply;
}

/* A policy that admits our one style, and the empty icon that keeps a browser from fetching one. */
static char *own_policy(void)
{
    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA256);
    guint8 digest[32];
    gsize length = sizeof digest;

    g_checksum_update(checksum, (const guchar *)style, -1);
    g_checksum_get_digest(checksum, digest, &length);

    g_autofree char *hash = g_base64_encode(digest, length);

    return g_strdup_printf(POLICY_BASE "form-action 'none'; img-src data:; style-src 'sha256-%s'",
                           hash);
}

Reply reply_page(unsigned status, const char *title, const char *markup)
{
    g_autofree char *heading = g_markup_escape_text(title, -1);
    g_autofree char *policy = own_policy();
    g_autofree char *page = g_strdup_printf(
        "<!DOCTYPE html>\n<html lang=\"en\"><head><meta charset=\"utf-8\">"
        "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">"
        "<link rel=\"icon\" href=\"data:,\"><title>%s</title><style>%s</style></head>\n"
        "<body><main><h1>%s</h1>\n%s\n</main></body></html>\n",
        heading, style, heading, markup);
    Reply reply = reply_text(status, HTML, page);

    reply_set_header(reply, "Content-Security-Policy", policy);
    /* Its own address may be a link. */
    reply_set_header(reply, "Referrer-Policy", "no-referrer");
    return reply;
}

Reply reply_notice(unsigned status, const char *title, const char *text)
{
    g_autofree char *markup = g_markup_printf_escaped("<p>%s</p>", text);

    return reply_page(status, title, markup);
}

Reply reply_stranger(void)
{
    return reply_notice(MHD_HTTP_FORBIDDEN, "This table is by invitation",
                        "Open the link that your game master gave you, or ask for a new one.");
}

static Reply with_retry(Reply reply)
{
    reply_set_header(reply, "Retry-After", "3");
    reply_set_header(reply, "Refresh", "3");
    return reply;
}

Reply reply_away(void)
{
    return with_retry(reply_notice(MHD_HTTP_SERVICE_UNAVAILABLE, "The books are closed for now",
                                   "This page will come back by itself when they are open again."));
}

Reply reply_too_many(void)
{
    return with_retry(reply_notice(MHD_HTTP_TOO_MANY_REQUESTS, "Too much at once",
                                   "This page will try again in a moment."));
}

static unsigned status_of(int code)
{
    switch (code) {
    case ERROR_FORBIDDEN:
        return MHD_HTTP_FORBIDDEN;
    case ERROR_NOT_FOUND:
        return MHD_HTTP_NOT_FOUND;
    case ERROR_LIMIT:
        return MHD_HTTP_CONTENT_TOO_LARGE;
    default:
        return error_exit_status(code) == EXIT_BROKEN ? MHD_HTTP_INTERNAL_SERVER_ERROR
                                                      : MHD_HTTP_BAD_REQUEST;
    }
}

Reply reply_error(const GError *error)
{
    if (error->code == ERROR_DAEMON)
        return reply_away();

    g_autofree char *markup = g_markup_printf_escaped(
        "<p>%s</p><ul><li><a href=\"index.html\">Back to the table</a></li></ul>", error->message);

    return reply_page(status_of(error->code), "That did not work", markup);
}
