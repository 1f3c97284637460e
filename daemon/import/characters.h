/* Bringing in one character, whatever file they come from. An import never changes one who is here.
 */
#pragma once

#include "daemon/import/import.h"

/* The character of that name, or who was imported under it and has been renamed since; else 0. */
Id import_known_character(Import *import, const char *name);

/*
 * Adds a character from an object of KEY: VALUE, in stored keys, as `character add` would. One who
 * is there already stays as they are, and what differs is reported. `place` is as in "line 7".
 */
void import_character(Import *import, const char *place, const char *name, json_t *values);
