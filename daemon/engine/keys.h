/*
 * The keys that the engine itself reads, and those that several kinds of record share. A kind's own
 * keys are in its header. The core never writes a key or a kind as a bare string, so the compiler
 * catches a mistyped one; scripts/check-keys holds the build to that.
 */
#pragma once

#include "daemon/rules/core_field.h"

/* The two records that every campaign begins with. */
enum { WORLD = CAMPAIGN_WORLD, RULES = 2 };

/* ---- Of every record ---- */
#define KEY_KIND "kind" /* a record exists while it has this */
#define KEY_NAME "name"
#define KEY_OWNER "owner"
#define KEY_ABOUT "about"
#define KEY_SECRET "secret"
#define KEY_AUDIENCE CORE_PREFIX "audience" /* a family: the players let in on it, by id */
#define KEY_SOURCE CORE_PREFIX "source"     /* a family: the secrets that it was made from, by id */
#define KEY_HANDLE "handle"                 /* no two records have the same, so it finds one */
#define KEY_OPEN "open"                     /* its kind, while it is open or active */
#define KEY_MEMBER "member"                 /* a family of flags, by the member's id */
#define KEY_TARGET CORE_PREFIX "target"     /* what it is aimed at; it is as secret as that too */
#define KEY_PLACE CORE_PREFIX "place"       /* read it with place_of(), which hides secret moves */
#define KEY_PROSE CORE_PREFIX "text"        /* a page's or a character's; read it with prose_of() */
#define KEY_DUE "due"                       /* when its timer runs out */
#define KEY_EVERY "every"                   /* a repeating timer's duration, */
#define KEY_ANCHOR "anchor"                 /* start, */
#define KEY_PERIOD "period"                 /* and count of periods that have ended */
#define KEY_ADD_ON CORE_PREFIX "add_on"     /* the add-on whose it is, though of a core kind */

/* ---- Of WORLD ---- */
#define KEY_CLOCK "clock"
#define KEY_CORRECTIONS "corrections" /* a family: how many each entry has, by its number */

/* ---- Of RULES ---- */
#define KEY_RULE_SET "rule_set"
#define KEY_DATA_VERSION "data_version"        /* of the rule set's records */
#define KEY_CORE_VERSION CORE_PREFIX "version" /* of the core's; unset in release 1.0 */
#define KEY_UPGRADED "upgraded"                /* the entry that undo cannot cross */
#define KEY_RULEBOOK "rulebook"
#define KEY_RULE_FILE "rule_file"
#define KEY_SCRIPT CORE_PREFIX "script"   /* the rule file's, as JSON: {name, text} */
#define KEY_ADD_ONS CORE_PREFIX "add_ons" /* as JSON: [{id, name, file, rulebook, script}] */
#define KEY_CALENDAR "calendar"
#define KEY_RULE "rule" /* a family: the house rules */

/* ---- Of several kinds ---- */
#define KEY_TEXT "text"
#define KEY_NOTE "note"
#define KEY_STATUS "status"
#define KEY_TIME "time"
#define KEY_STARTED "started"
#define KEY_ENDED "ended"
