#include "web/notify/post.h"

#include "common/limits.h"
#include "common/paths.h"

#include <arpa/inet.h>
#include <curl/curl.h>

enum { USUAL_SECONDS = 10, KEPT_BYTES = 4096 };

G_DEFINE_AUTOPTR_CLEANUP_FUNC(CURL, curl_easy_cleanup)
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CURLU, curl_url_cleanup)

void post_begin(void)
{
    curl_global_init(CURL_GLOBAL_DEFAULT);
}

void post_end(void)
{
    curl_global_cleanup();
}

Post post_new(const char *url)
{
    return (Post){.url = g_strdup(url), .headers = g_ptr_array_new_with_free_func(g_free)};
}

void post_clear(Post *post)
{
    g_free(post->url);
    g_ptr_array_unref(post->headers);
    g_free(post->body);
}

void post_add_header(Post *post, const char *name, const char *value)
{
    g_ptr_array_add(post->headers, g_strconcat(name, ": ", value, NULL));
}

void response_clear(Response *response)
{
    g_string_free(response->body, true);
}

int64_t seconds_to_milliseconds(double seconds)
{
    /* Rounded up, since too early is refused again. This also keeps out what is not a number. */
    return seconds > 0 ? (int64_t)(MIN(seconds, 1e9) * 1000) + 1 : 0;
}

/* ---- The address ---- */

/* "" where it has no such part. */
static char *part_of(CURLU *address, CURLUPart which)
{
    char *part = NULL;
    char *copy = g_strdup(curl_url_get(address, which, &part, 0) == CURLUE_OK ? part : "");

    curl_free(part);
    return copy;
}

static bool set_in_query(CURLU *address, const char *pair)
{
    g_autofree char *query = part_of(address, CURLUPART_QUERY);
    g_auto(GStrv) pairs = g_strsplit(query, "&", -1);
    g_autoptr(GString) kept = g_string_new(NULL);

    for (char **old = pairs; *old; old++)
        if (strncmp(*old, pair, strcspn(pair, "=") + 1) != 0)
            g_string_append_printf(kept, "%s&", *old);
    g_string_append(kept, pair);
    return curl_url_set(address, CURLUPART_QUERY, kept->str, 0) == CURLUE_OK;
}

static bool is_this_machine(CURLU *address)
{
    g_autofree char *typed = part_of(address, CURLUPART_HOST);
    g_autofree char *host = g_ascii_strdown(typed, -1);
    struct in_addr number;

    return g_str_equal(host, "localhost") || g_str_has_suffix(host, ".localhost") ||
           g_str_equal(host, "[::1]") ||
           (inet_pton(AF_INET, host, &number) == 1 && ntohl(number.s_addr) >> 24 == IN_LOOPBACKNET);
}

/* ---- Sending ---- */

static long timeout_seconds(void)
{
    const char *chosen = paths_variable("CAMPAIGN_NOTIFY_TIMEOUT");
    gint64 seconds = chosen ? g_ascii_strtoll(chosen, NULL, 10) : 0;

    return seconds > 0 ? (long)MIN(seconds, LIMIT_POST_SECONDS) : USUAL_SECONDS;
}

/* The rest is read and dropped: to refuse it would make a failure of a post that arrived. */
static size_t keep_start(char *bytes, size_t size, size_t count, void *data)
{
    GString *body = data;

    g_string_append_len(body, bytes, (gssize)MIN(size * count, KEPT_BYTES - body->len));
    return size * count;
}

/* A header's number, or -1. */
static double header_number(CURL *curl, const char *name)
{
    struct curl_header *header = NULL;

    if (curl_easy_header(curl, name, 0, CURLH_HEADER, -1, &header) != CURLHE_OK ||
        !g_ascii_isdigit(*header->value))
        return -1;
    return g_ascii_strtod(header->value, NULL);
}

static void read_waits(CURL *curl, Response *response)
{
    curl_off_t whole = 0;

    /* libcurl reads a date too, but no fraction. */
    curl_easy_getinfo(curl, CURLINFO_RETRY_AFTER, &whole);

    double exact = header_number(curl, "Retry-After");
    double remaining = header_number(curl, "X-RateLimit-Remaining");

    response->retry_after = seconds_to_milliseconds(MAX(exact, (double)whole));
    if (remaining >= 0 && remaining < 1)
        response->spent_for =
            seconds_to_milliseconds(header_number(curl, "X-RateLimit-Reset-After"));
}

static CURLcode perform(CURL *curl, CURLU *address, const Post *post, Response *response)
{
    struct curl_slist *headers = NULL;
    CURLcode code = curl_easy_setopt(curl, CURLOPT_PROTOCOLS_STR, "http,https");

    for (guint i = 0; i < post->headers->len && code == CURLE_OK; i++) {
        struct curl_slist *longer = curl_slist_append(headers, post->headers->pdata[i]);

        code = longer ? CURLE_OK : CURLE_OUT_OF_MEMORY;
        headers = longer ? longer : headers;
    }
    /* A proxy would take "this machine" for its own, and be handed the address on the way. */
    if (code == CURLE_OK && is_this_machine(address))
        code = curl_easy_setopt(curl, CURLOPT_PROXY, "");
    curl_easy_setopt(curl, CURLOPT_CURLU, address);
    curl_easy_setopt(curl, CURLOPT_FOLLOWLOCATION, 0L);
    curl_easy_setopt(curl, CURLOPT_NOSIGNAL, 1L);
#if LIBCURL_VERSION_NUM >= 0x075700
    /* Otherwise a name lookup that hangs is waited for, past the timeout. */
    curl_easy_setopt(curl, CURLOPT_QUICK_EXIT, 1L);
#endif
    curl_easy_setopt(curl, CURLOPT_TIMEOUT, timeout_seconds());
    curl_easy_setopt(curl, CURLOPT_USERAGENT, "campaignd/" PACKAGE_VERSION);
    curl_easy_setopt(curl, CURLOPT_HTTPHEADER, headers);
    curl_easy_setopt(curl, CURLOPT_POSTFIELDS, post->body);
    curl_easy_setopt(curl, CURLOPT_WRITEFUNCTION, keep_start);
    curl_easy_setopt(curl, CURLOPT_WRITEDATA, response->body);
    if (code == CURLE_OK)
        code = curl_easy_perform(curl);
    curl_slist_free_all(headers);
    return code;
}

Response post_send(const Post *post)
{
    Response response = {.body = g_string_new(NULL)};
    g_autoptr(CURLU) address = curl_url();
    g_autoptr(CURL) curl = curl_easy_init();
    CURLcode code = curl && address ? CURLE_URL_MALFORMAT : CURLE_FAILED_INIT;

    if (curl && address && curl_url_set(address, CURLUPART_URL, post->url, 0) == CURLUE_OK &&
        (!post->query || set_in_query(address, post->query)))
        code = perform(curl, address, post, &response);
    /* libcurl's longer explanation, in its error buffer, may name the host. */
    if (code != CURLE_OK) {
        response.failure = curl_easy_strerror(code);
        return response;
    }
    curl_easy_getinfo(curl, CURLINFO_RESPONSE_CODE, &response.status);
    read_waits(curl, &response);
    return response;
}
