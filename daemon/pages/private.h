/*
 * The chronicle is written in passes, each once over the records of a kind or over the journal. A
 * step appends to whichever pages it belongs on, so nothing is looked for twice, and the work can
 * stop after any step and go on from a few numbers.
 */
#pragma once

#include "daemon/engine/journal/story.h"
#include "daemon/present/markup.h"
#include "daemon/present/prose.h"

#define FRONT_PAGE "index.html"
#define CHARACTERS_PAGE "characters.html"
#define ARCS_PAGE "arcs.html"
#define SESSIONS_PAGE "sessions.html"
#define PROLOGUE_PAGE "prologue.html"
#define LORE_PAGE "lore.html"
#define CALENDAR_PAGE "calendar.html"
#define STYLE_SHEET "chronicle.css"

/* All that a cursor holds. */
typedef struct {
    int64_t pass;
    int64_t done;       /* the record, event or month that the pass has come to */
    int64_t last_event; /* what came after these two is left out */
    Id last_record;
    int64_t now;

    Id newest_session; /* to have begun, as far as the journal has been read */
    /* Of the event written last: */
    int64_t entry;
    Id part; /* its game session, or the negative of the one that it came after */
    int64_t day;
} Place;

typedef struct {
    Call *call;
    Place place;
    GHashTable *texts; /* path to GString: what this reply adds to each file */
    GHashTable *grown; /* GString to its length before, for those that this step has asked for */
    size_t bytes;      /* in all the texts, up to this step */
    Story story;
    GArray *index; /* of Id: the pages of lore in the order of their list, once it is needed */
} Chronicle;

/* Does one thing, or goes through the records of a kind, or takes steps until there are no more. A
 * list of passes ends with an empty one. */
typedef struct {
    void (*once)(Chronicle *chronicle);
    const char *kind;
    void (*each)(Chronicle *chronicle, Id record);
    bool (*step)(Chronicle *chronicle);
} Pass;

/* ---- page.c ---- */

/* The text to append to for a file. It lasts as long as the Chronicle. */
GString *page_text(Chronicle *chronicle, const char *path);

/* Ends a step, adding what it wrote to `bytes`. */
void page_count_bytes(Chronicle *chronicle);

/* Begins a page, up to its <h1>. `section` is the page in the menu that it comes under. */
GString *page_open(Chronicle *chronicle, const char *path, const char *section, const char *title);

void page_close(Chronicle *chronicle, const char *path);

/* A record's page; NULL if it has none, as when it is secret. */
const char *page_of(Chronicle *chronicle, Id record);

/* A record's name as a link, marked if it is secret. Nothing if it has no page. */
void page_link(Chronicle *chronicle, GString *out, Id record);

/* Links to those records that have pages, behind `lead`; nothing if none has. */
void page_links(Chronicle *chronicle, GString *out, const char *lead, const Id *records);

/* Those records that have pages, for markup_linked(). The call keeps them. */
const NameLink *page_name_links(Chronicle *chronicle, const Id *records);

/* A sentence in which the names of those records are links. */
void page_write_names(Chronicle *chronicle, GString *out, const char *text, const Id *records);

/* A text as its Markdown has it, with its links. Nothing if there is no text. */
void page_prose(Chronicle *chronicle, GString *out, Prose prose);

/* Blocks of a view from the `first` on, as panels that each begin at a heading. */
void page_panels(GString *out, const json_t *blocks, size_t first, const NameLink *links);

/* Begins a titled row of links on a record's page, which later passes fill with page_add_link().
 * The style sheet hides one that stays empty. */
void page_open_links(Chronicle *chronicle, Id record, const char *title);

/* Adds a link to `other` to that row, unless either has no page. */
void page_add_link(Chronicle *chronicle, Id record, Id other);

void page_close_links(Chronicle *chronicle, Id record);

/* Marks a secret record as one. */
void page_mark_secret(Chronicle *chronicle, GString *out, Id record);

/* Empties the call's view, and gives the blocks that it held. */
json_t *page_take_view(Chronicle *chronicle);

/* ---- characters.c ---- */

void characters_begin(Chronicle *chronicle);
void characters_add(Chronicle *chronicle, Id holder);
void characters_end(Chronicle *chronicle);

/* ---- growth.c ---- */

/* A picture of how some characters have grown; nothing where nothing has happened. */
void growth_write(Chronicle *chronicle, GString *out, const Id *characters);

/* ---- lore.c ---- */

void lore_begin(Chronicle *chronicle);

/* Puts the next page of lore in the list of them all. False if there is none. */
bool lore_list_next(Chronicle *chronicle);

/* The progress tracks, for the front page. */
void lore_list_tracks(Chronicle *chronicle);

void lore_add(Chronicle *chronicle, Id page);

/* A record's aliases and whereabouts, and then its text. */
void lore_write_text(Chronicle *chronicle, GString *out, Id record);

/* Its tracks and relations, what is in it, and the heading for the notes that the next pass adds.
 */
void lore_write_ties(Chronicle *chronicle, GString *out, Id record);

/* Ends a record's page with what links to it. */
void lore_close(Chronicle *chronicle, Id record);

/* ---- ties.c ---- */

/* A picture of some relations, with those whom they tie most. */
void ties_draw(Chronicle *chronicle, GString *out, const Id *relations);

/* ---- story.c ---- */

void arcs_begin(Chronicle *chronicle);
void arcs_add(Chronicle *chronicle, Id arc);
void arcs_end(Chronicle *chronicle);

/* Links an arc from the pages of its characters, if it is over, and of the arc that it is part of.
 */
void arcs_link(Chronicle *chronicle, Id arc);

void notes_add(Chronicle *chronicle, Id note);

/* A note in full, under its kind. `dated` adds its day, and `named` what it is about. */
void notes_write(Chronicle *chronicle, GString *out, Id note, bool dated, bool named);

/* ---- sessions.c ---- */

/* The latest game sessions, for the front page. */
void sessions_lately(Chronicle *chronicle);

void sessions_begin(Chronicle *chronicle);
void sessions_add(Chronicle *chronicle, Id session);
void sessions_end(Chronicle *chronicle);

/* The game session with that number, or 0. */
Id session_numbered(Call *call, int64_t number);

/* Reads the next event that belongs in the story into chronicle->story, and says in `found` whether
 * there was one to tell. False at the journal's end. */
bool sessions_next_event(Chronicle *chronicle, bool *found);

/* The game session in or after which that event happened; 0 before the first. */
Id sessions_of_event(Chronicle *chronicle, bool *afterwards);

/* The page whose story a note is part of. */
const char *sessions_page_of_note(Chronicle *chronicle, Id note);

/* The reason to tell beside that event, if any. */
Prose sessions_reason(Chronicle *chronicle);

/* Puts the next event on its game session's page. False if there is none. */
bool sessions_add_event(Chronicle *chronicle);

void sessions_close(Chronicle *chronicle, Id session);

/* ---- calendar.c ---- */

void months_begin(Chronicle *chronicle);

/* Adds the next month. False once a year of them is there. */
bool months_add(Chronicle *chronicle);

void months_end(Chronicle *chronicle);

/* ---- vault.c ---- */

extern const Pass vault_passes[];
