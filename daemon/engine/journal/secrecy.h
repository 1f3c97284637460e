/*
 * Keeping secrets as an entry is written. The audiences themselves are in ../audience.h. This sees
 * that --secret and --only hide what the writer thinks they hide, and that one secret value does
 * not take a whole public event out of the players' sight.
 */
#pragma once

#include "daemon/engine/call.h"

/* Notes how much of an event, written with --secret or --only, players will see. */
void secrecy_note(Call *call, const Event *event);

/* Refuses an entry in which that flag hides nothing, and warns of one that it hides only in part,
 * or hides from a player whom it is for. */
void secrecy_check(Call *call);

/*
 * Makes the event being written mention the campaign's own fields that it changes. The Changes of
 * secret fields that its sentence does not speak of are taken out instead, and given back to be
 * told apart. NULL if there are none.
 */
GArray *secrecy_withhold_changes(Call *call);

/* Puts a copy of one of those in the event being written, and gives a sentence for it. */
char *secrecy_restate_change(Call *call, const Change *change);
