#include "daemon/dispatch/seats.h"

#include "common/invitation.h"
#include "daemon/dispatch/rights.h"
#include "daemon/home/side_file.h"

#define SECTION "seats"

static const char *fingerprint_of(Call *call, Id player)
{
    return player ? player_fingerprint(call, player) : GM_AUTHOR;
}

/* Gives whether it has removed any. */
static bool remove_vacant(Call *call, json_t *seats)
{
    size_t before = json_array_size(seats);

    for (size_t i = before; i-- > 0;) {
        const json_t *seat = json_array_get(seats, i);

        if (!json_member_is(seat, "fingerprint",
                            fingerprint_of(call, json_get_number(seat, "player"))))
            json_array_remove(seats, i);
    }
    return json_array_size(seats) < before;
}

json_t *seats_read(Call *call)
{
    json_t *seats = side_file_read(service_of(call)->home, call, SECTION);

    remove_vacant(call, seats);
    return seats;
}

/* It counts as a write, so that the gateway, which follows the campaign, hears of it at once. */
static void write_seats(Call *call, json_t *seats)
{
    if (side_file_write(service_of(call)->home, call, SECTION, seats) && !call->transaction.dry_run)
        request_of(call)->wrote = true;
}

void seats_drop_vacant(Call *call)
{
    Home *home = service_of(call)->home;
    g_autoptr(json_t) any = side_file_peek(home, call->campaign->name, SECTION);
    /* A file that cannot be read lets nobody in, and so need not stand in the way of a write. */
    g_autoptr(json_t) seats = any ? side_file_read(home, call, SECTION) : NULL;

    if (remove_vacant(call, seats))
        write_seats(call, seats);
}

/* The place of a person's seat in the list, or the list's size. */
static size_t place_of(const json_t *seats, Id player)
{
    size_t place = 0;

    while (place < json_array_size(seats) &&
           json_get_number(json_array_get(seats, place), "player") != player)
        place++;
    return place;
}

static const char *random_text(Call *call, size_t length)
{
    char *text = invitation_random(length);

    if (!text)
        call_fail(call, ERROR_INTERNAL, "the system gives no random bytes for a link");
    return text ? call_keep(call, text) : "";
}

const char *seat_invite(Call *call, Id player)
{
    g_autoptr(json_t) seats = seats_read(call);
    size_t place = place_of(seats, player);
    const char *token = random_text(call, INVITATION_TOKEN_LENGTH);
    g_autofree char *key = invitation_digest(token);
    g_autofree char *hash = invitation_digest(key);

    if (place == json_array_size(seats))
        json_array_append_new(seats,
                              json_pack("{ss sI ss s[]}", "id", random_text(call, SEAT_ID_LENGTH),
                                        "player", (json_int_t)player, "fingerprint",
                                        fingerprint_of(call, player), "hashes"));

    json_t *hashes = json_object_get(json_array_get(seats, place), "hashes");

    if (json_array_size(hashes) >= LIMIT_SEAT_LINKS)
        json_array_remove(hashes, 0);
    json_array_append_new(hashes, json_string(hash));
    write_seats(call, seats);
    return token;
}

size_t seat_revoke(Call *call, Id player)
{
    g_autoptr(json_t) seats = seats_read(call);
    size_t place = place_of(seats, player);
    size_t count = json_array_size(json_object_get(json_array_get(seats, place), "hashes"));

    /* Even with none to remove: the file may have seats that another journal would bring back. */
    json_array_remove(seats, place);
    write_seats(call, seats);
    return count;
}

/* How long a comparison takes can tell of a hash, but a hash lets nobody in. */
const json_t *seats_find_link(const json_t *seats, const char *hash)
{
    size_t i;
    json_t *seat;

    json_array_foreach (seats, i, seat) {
        const json_t *hashes = json_object_get(seat, "hashes");

        for (size_t k = 0; k < json_array_size(hashes); k++)
            if (g_strcmp0(json_string_value(json_array_get(hashes, k)), hash) == 0)
                return seat;
    }
    return NULL;
}

char *seats_campaign_of_link(const Home *home, const char *hash)
{
    g_autoptr(GPtrArray) names = home_names(home);

    for (guint i = 0; i < names->len; i++) {
        g_autoptr(json_t) seats = side_file_peek(home, names->pdata[i], SECTION);

        if (seats_find_link(seats, hash))
            return g_ptr_array_steal_index(names, i);
    }
    return NULL;
}
