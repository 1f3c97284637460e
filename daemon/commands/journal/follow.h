/*
 * A follower asks for what comes after an entry's number. Once a restore or a copied file has
 * replaced the journal, that number means something else, and it would miss events unawares.
 */
#pragma once

#include "daemon/dispatch/request.h"

/* Fails, once, if the journal no longer holds the entry that was last when this connection last
 * followed it. */
bool follow_keep_in_step(Call *call);
