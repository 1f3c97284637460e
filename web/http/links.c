#include "web/http/links.h"

#include "web/http/cookies.h"
#include "web/http/reply.h"

enum { PATIENCE_SECONDS = 30, MOST_SEATS_OFFERED = 20 };

json_t *links_identify(const char *key, const char *seat, Rpc **bound, GError **error)
{
    g_autoptr(Rpc) rpc = rpc_open(error);
    g_autoptr(GError) cause = NULL;

    if (!rpc)
        return NULL;
    rpc_set_patience(rpc, PATIENCE_SECONDS);

    g_autoptr(json_t) who = rpc_call(rpc, "serve.join", json_pack("{ss}", "key", key), &cause);

    if (who || cause->code == ERROR_NOT_FOUND)
        rates_trust(key, who != NULL);
    if (!who) {
        g_propagate_error(error, g_steal_pointer(&cause));
        return NULL;
    }
    if (seat && !json_member_is(who, "seat", seat)) {
        fail(error, ERROR_NOT_FOUND, "the link is for another seat");
        return NULL;
    }
    if (bound)
        *bound = g_steal_pointer(&rpc);
    return g_steal_pointer(&who);
}

Reply links_refuse(const GError *error)
{
    return error->code == ERROR_NOT_FOUND ? reply_stranger() : reply_away();
}

static char *front_page(const Visit *visit, const json_t *who)
{
    return g_strconcat(visit->site->prefix, "/at/", json_member_text(who, "seat"), "/index.html",
                       NULL);
}

Reply links_join(Visit *visit)
{
    g_autofree char *location = front_page(visit, visit->who);
    Reply reply = reply_redirect(location);

    cookies_put_key(visit, reply, json_member_text(visit->who, "seat"), visit->key);
    return reply;
}

static Reply offer(const Visit *visit, const json_t *people)
{
    g_autoptr(GString) markup = g_string_new("<ul>");
    size_t i;
    json_t *who;

    json_array_foreach (people, i, who) {
        const char *player = json_get_text(who, "player");
        g_autofree char *location = front_page(visit, who);
        g_autofree char *item = g_markup_printf_escaped(
            "<li><a href=\"%s\"><strong>%s</strong>, as %s</a></li>", location,
            json_member_text(who, "campaign"), player ? player : "the game master");

        if (json_array_size(people) == 1)
            return reply_redirect(location);
        g_string_append(markup, item);
    }
    return reply_page(MHD_HTTP_OK, "Take your seat", g_string_append(markup, "</ul>")->str);
}

Reply links_choose(Visit *visit)
{
    g_autoptr(GPtrArray) seats = cookies_seats(visit);
    g_autoptr(GPtrArray) dead = g_ptr_array_new();
    g_autoptr(json_t) people = json_array();
    bool unsure = false;

    for (guint i = 0; i < MIN(seats->len, MOST_SEATS_OFFERED); i++) {
        const char *seat = seats->pdata[i];
        const char *key = cookies_key(visit, seat);
        g_autoptr(GError) error = NULL;
        json_t *who = key ? links_identify(key, seat, NULL, &error) : NULL;

        if (who)
            json_array_append_new(people, who);
        else if (!error || error->code == ERROR_NOT_FOUND)
            g_ptr_array_add(dead, (char *)seat);
        else
            unsure = true;
    }

    Reply reply = json_array_size(people) > 0 ? offer(visit, people)
                  : unsure                    ? reply_away()
                                              : reply_stranger();

    for (guint i = 0; i < dead->len; i++)
        cookies_put_key(visit, reply, dead->pdata[i], NULL);
    return reply;
}
