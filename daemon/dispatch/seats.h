/*
 * Who may come in from the web. A seat is one person in one campaign, the game master or a player,
 * with the hashes of the links that they have been given. Seats are kept in the campaign's side
 * file, so undo and restore know nothing of them.
 *
 * In JSON a seat is {id, player, fingerprint, hashes}. The game master's has the `player` 0.
 */
#pragma once

#include "daemon/dispatch/request.h"

/* The seats of the call's campaign whose people are still there. The caller frees the list. */
json_t *seats_read(Call *call);

/* Gives a person one more link, and a seat if they have none. The result is the link's token, which
 * is stored nowhere. */
const char *seat_invite(Call *call, Id player);

/* Takes a person's seat away, and gives how many links it had. */
size_t seat_revoke(Call *call, Id player);

/* Forgets the seats of players who are gone, so that nothing which brings the player back brings
 * their links too. */
void seats_drop_vacant(Call *call);

/* The seat in a list that has a link of that hash, or NULL. */
const json_t *seats_find_link(const json_t *seats, const char *hash);

/* The name of the campaign that seems to have such a link, or NULL. It opens none. */
char *seats_campaign_of_link(const Home *home, const char *hash);
