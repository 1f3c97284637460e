/* Who is let in, and who makes room when the daemon is full. */
#pragma once

#include "daemon/server/client.h"
#include "daemon/server/settings.h"

typedef struct {
    Clients *clients;
    const Settings *settings;
    guint inquiries; /* how many times a reader is being asked whether a user is a player */
} Admission;

/* Makes a client of a new connection, or tells it why not and closes it. For a user who is no
 * owner that happens later, from the main loop. */
void admission_consider(Admission *admission, int fd);

/* Applies new settings to those who are already in. */
void admission_review(Admission *admission);
