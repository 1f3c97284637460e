/*
 * Where a campaign's news is sent. Targets are kept in its side file, since an address is a secret,
 * and since neither undo nor restore may send anything again. Each is a JSON object:
 *
 *   name, kind, url
 *   player      {id, fingerprint, name}; absent for the public
 *   bookmark    how far it has been told; see daemon/present/news/bookmark.h
 *   pending     {bulletin, bookmark, part}: what is on its way, where the bookmark goes once it has
 *               all arrived, and how many of its parts have
 *   lease       {sender, until}: the one process that may send to it just now
 *   not_before  the time until which the service wants to be left alone
 *   problem     why the last attempt failed; `failures` counts those in a row, and `retry_at` is
 *               when a running gateway tries again
 *   halt        HALT_STOPPED or HALT_GONE
 *   last_sent
 *
 * Times are real ones, in milliseconds.
 */
#pragma once

#include "daemon/dispatch/request.h"

#define TARGETS_SECTION "notify"

#define HALT_STOPPED "stopped" /* nothing goes until a test succeeds */
#define HALT_GONE "gone"       /* that address must never be used again */

/* Enters the request's campaign in its worker, for a command that does so itself, and gives the
 * targets; NULL after failing. Such a command writes no entry, and so nothing of it is kept with
 * the campaign, not even for `once`. It also works where the campaign can only be read. */
json_t *targets_enter(Call *call);

/* The campaign's targets, which the caller frees. */
json_t *targets_read(Call *call);

bool targets_write(Call *call, json_t *targets);

/* The index of the one with that name, or the array's size. */
size_t targets_index(const json_t *targets, const char *name);

/* The one with that name, or NULL after refusing. */
json_t *targets_find(Call *call, const json_t *targets, const char *name);

/* Refuses a word that looks like an address, without repeating it. `what` names the argument. */
bool need_no_address(Call *call, const char *word, const char *what);

/* Its player; 0 if it is for the public. */
Id target_player(const json_t *target);

/* Whether it was for a player who is no longer there. Nothing is ever sent to it then. */
bool target_is_orphan(Call *call, const json_t *target);

/* Why nothing is sent to it and the way out, or NULL if it is in use. */
const char *target_halt_text(Call *call, const json_t *target);

/* Forgets its failures, so that it is tried at once. */
void target_clear_trouble(json_t *target);
