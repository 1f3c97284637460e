/* The home's lock. One daemon holds it for life, and only that one touches the home's files. */
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef struct Lock Lock;

/*
 * Makes the home if need be, keeps it private, and locks it. A holder that is starting or stopping
 * is waited for. Fails with ERROR_CONFLICT if the holder answers on `socket`.
 */
Lock *lock_take(const char *home, const char *socket, GError **error);

/* False once the lock's file, or the whole home, has been removed or moved. */
bool lock_is_in_place(const Lock *lock);

/* The lock is held for as long as any process has this descriptor open. */
int lock_descriptor(const Lock *lock);

void lock_release(Lock *lock);
