/*
 * What Fantasy-Calendar hides from players: whole calendars, events, categories of events, and the
 * days to come. Where an export leaves a doubt, the answer is that a thing is hidden.
 */
#pragma once

#include "daemon/import/calendar/foreign.h"

typedef struct FantasySecrets FantasySecrets;

/* Call it once the calendar and its today are known. */
FantasySecrets *fantasy_secrets_read(Foreign *foreign);

void fantasy_secrets_free(FantasySecrets *secrets);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(FantasySecrets, fantasy_secrets_free)

/* Whether a time is later than any that players may look at. */
bool fantasy_hides_time(Foreign *foreign, int64_t time);

/* `category` is the event's event_category_id as JSON, since null and "" differ. */
bool fantasy_hides_event(const FantasySecrets *secrets, const Node *event, const json_t *category,
                         const NoteDays *days);
