/*
 * Takes a result's pages to where the user wants them: the screen, a file, a folder, or one JSON
 * value. Each page is passed on as it comes, so only --json holds a long result in memory.
 */
#pragma once

#include "cli/transport/invocation.h"

typedef struct Delivery Delivery;

/* Fails if the invocation names a file or folder that cannot be written. */
Delivery *delivery_new(const Invocation *invocation, GError **error);

/* Unless it was finished, the file or folder stays as it was. */
void delivery_free(Delivery *delivery);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Delivery, delivery_free)

bool delivery_add(Delivery *delivery, json_t *page, GError **error);

/* Puts the file or folder in place. Gives the joined pages under --json, and else the last. */
json_t *delivery_finish(Delivery *delivery, GError **error);

/* Fails, saying that the invocation's command has no CSV form. */
bool delivery_refuse_csv(const Invocation *invocation, GError **error);
