#include "web/http/cookies.h"

#include "common/invitation.h"
#include "common/limits.h"
#include <inttypes.h>

#define KEY_COOKIE "seat-"
#define SEEN_COOKIE "seen"

enum { KEPT_SECONDS = 400 * 24 * 60 * 60, VISIT_GAP_SECONDS = 30 * 60 };

/* SameSite=Strict would leave the cookie out when a link is followed from a chat's own page. */
static void put(const Visit *visit, Reply reply, const char *name, const char *value,
                const char *path)
{
    g_autofree char *cookie = g_strdup_printf(
        "%s=%s; Path=%s%s; Max-Age=%d; HttpOnly; SameSite=Lax%s", name, value ? value : "",
        visit->site->prefix, path, value ? KEPT_SECONDS : 0, visit->site->secure ? "; Secure" : "");

    MHD_add_response_header(reply.response, "Set-Cookie", cookie);
}

/* ---- Keys ---- */

const char *cookies_key(const Visit *visit, const char *seat)
{
    g_autofree char *name = g_strconcat(KEY_COOKIE, seat, NULL);
    const char *key = MHD_lookup_connection_value(visit->connection, MHD_COOKIE_KIND, name);

    return invitation_is_shaped(key, INVITATION_KEY_LENGTH) ? key : NULL;
}

static enum MHD_Result add_seat(void *seats, enum MHD_ValueKind kind G_GNUC_UNUSED,
                                const char *name, const char *key)
{
    const char *seat = g_str_has_prefix(name, KEY_COOKIE) ? name + strlen(KEY_COOKIE) : NULL;

    if (invitation_is_shaped(seat, SEAT_ID_LENGTH) &&
        invitation_is_shaped(key, INVITATION_KEY_LENGTH))
        g_ptr_array_add(seats, (char *)seat);
    return MHD_YES;
}

GPtrArray *cookies_seats(const Visit *visit)
{
    GPtrArray *seats = g_ptr_array_new();

    MHD_get_connection_values(visit->connection, MHD_COOKIE_KIND, add_seat, seats);
    return seats;
}

void cookies_put_key(const Visit *visit, Reply reply, const char *seat, const char *key)
{
    g_autofree char *name = g_strconcat(KEY_COOKIE, seat, NULL);

    put(visit, reply, name, key, "/");
}

/* ---- What has been seen ---- */

/* The cookie is these three, with dots between. */
enum { AT_PREVIOUS_VISIT, AT_LAST_PAGE, TIME_OF_LAST_PAGE, SEEN_PARTS };

static int64_t seconds_now(void)
{
    return g_get_real_time() / G_USEC_PER_SEC;
}

static bool is_at_news(const Visit *visit)
{
    return g_strcmp0(visit->page, "news.html") == 0;
}

int64_t cookies_seen(const Visit *visit)
{
    const char *text = MHD_lookup_connection_value(visit->connection, MHD_COOKIE_KIND, SEEN_COOKIE);
    g_auto(GStrv) parts = g_strsplit(text ? text : "", ".", SEEN_PARTS);
    gint64 numbers[SEEN_PARTS];

    for (int i = 0; i < SEEN_PARTS; i++)
        if (!parts[i] ||
            !g_ascii_string_to_signed(parts[i], 10, 0, LIMIT_NUMBER, &numbers[i], NULL))
            return -1;
    return !is_at_news(visit) || seconds_now() - numbers[TIME_OF_LAST_PAGE] > VISIT_GAP_SECONDS
               ? numbers[AT_LAST_PAGE]
               : numbers[AT_PREVIOUS_VISIT];
}

void cookies_put_seen(const Visit *visit, Reply reply, int64_t last_entry)
{
    int64_t seen = cookies_seen(visit);

    /* After a restore, the journal may be shorter than it was. */
    if (!is_at_news(visit) && seen >= 0 && seen <= last_entry)
        return;
    g_autofree char *path = g_strconcat("/at/", visit->seat, "/", NULL);
    g_autofree char *value =
        g_strdup_printf("%" PRId64 ".%" PRId64 ".%" PRId64,
                        seen < 0 ? last_entry : MIN(seen, last_entry), last_entry, seconds_now());

    put(visit, reply, SEEN_COOKIE, value, path);
}
