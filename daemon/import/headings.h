/* What a spreadsheet's headings mean: in any spelling of a key or label, and as --map renames them.
 */
#pragma once

#include "daemon/import/import.h"

/* The form in which headings and keys are compared: "Skill: Long axe" is skill_long_axe. */
char *heading_flatten(const char *heading);

bool headings_equal(const char *a, const char *b);

/* What --map puts in a heading's place, or NULL. */
const char *heading_mapped(const Import *import, const char *heading);

/* Whether a heading, after --map, is that word. */
bool heading_means(const Import *import, const char *heading, const char *word);

/* The first column whose heading means that word, or NO_COLUMN. */
int heading_find(const Import *import, const char *word);

/* Refuses a --map that is malformed. */
bool headings_check_map(const Import *import);

/* Refuses a --map that names no column of the spreadsheet. */
bool headings_check_map_is_used(const Import *import);

/* The key that a heading names among the values of characters, or of items; or NULL. */
const char *heading_key(Call *call, const Declaration *kind, const char *heading);

/* The same for the looser wordings of a roster, such as "Max HP", "Current HP" and "Class & Level".
 */
const char *heading_loose_key(const Declaration *kind, const char *heading);

/* The key that a heading gives a field of the campaign's own: "AC (base)" is ac_base. It may be no
 * sound key, as where the heading has no letter or digit. */
char *heading_own_key(const char *heading);

/* A column's heading, cut short for a message. */
const char *heading_shown(const Import *import, int column);

/* The option that would read a column as `key`: "--map 'Char name=name'". */
const char *heading_map_option(const Import *import, int column, const char *key);
