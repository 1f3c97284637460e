/* What the files that lay pages out share with one another. */
#pragma once

#include "daemon/pages/part.h"

/* ---- characters.c ---- */

extern const Layout characters_layout, character_layout, group_layout;
extern const Part party_part;

/* What the rules say of the campaign as a whole; nothing in most games. */
void overview_write(Page *page);

/* What a sheet's page has besides the sheet: growth, ties, notes, past arcs and game sessions. */
extern const Part *const *const sheet_history;

/* The few values that the rule set sums a character up by, for a card. `skipped` is a key, or NULL.
 */
void summary_write(Page *page, Id character, const char *skipped);

/* A sheet's view begins with its title and a line about it. */
enum { SHEET_HEAD_BLOCKS = 2 };

/* Writes those for the page's record, and gives all the blocks of character_sheet_without(). */
json_t *sheet_begin(Page *page, unsigned left_out);

/* The groups, members and arcs that a sheet names. */
const NameLink *sheet_links(Page *page, Id holder);

/* ---- growth.c ---- */

/* A picture of how some characters have grown; nothing where nothing has happened. */
void growth_write(Page *page, const Id *characters);

/* ---- lore.c ---- */

extern const Layout lore_list_layout, lore_layout;
extern const Part tracks_part;      /* all the progress tracks */
extern const Part ties_part;        /* a record's tracks and relations, and what is in it */
extern const Part linked_from_part; /* what links to it */

/* The aliases and whereabouts of the page's record, and then its text. */
void lore_write_text(Page *page);

/* ---- ties.c ---- */

/* A picture of some relations, with those whom they tie most. */
void ties_draw(Page *page, const Id *relations);

/* ---- arcs.c ---- */

extern const Layout arcs_layout, arc_layout;
extern const Part open_arcs_part;

/* ---- notes.c ---- */

extern const Part notes_part, beats_part, lore_notes_part;

/* " · by ann" on the live site, if a player wrote it. */
void notes_write_author(Page *page, Id note);

/* A note in full, under its kind. `dated` adds its day, and `named` what it is about. */
void notes_write(Page *page, Id note, bool dated, bool named);

/* ---- sessions.c ---- */

extern const Layout sessions_layout, session_layout, prologue_layout;
extern const Part lately_part;

/* The page whose story a note is part of. */
const char *sessions_page_of_note(Page *page, Id note);

/* ---- calendar.c ---- */

extern const Layout calendar_layout;
