/*
 * The chronicle is written in passes, each once over the records of a kind or over the journal. A
 * step appends to whichever pages it belongs on, so nothing is looked for twice, and the work can
 * stop after any step and go on from a few numbers.
 */
#pragma once

#include "daemon/engine/journal/story.h"
#include "daemon/present/markup.h"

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
} Chronicle;

/* ---- chronicle_page.c ---- */

/* The text to append to for a file. It lasts as long as the Chronicle. */
GString *page_text(Chronicle *chronicle, const char *path);

/* Ends a step, adding what it wrote to `bytes`. */
void page_count_bytes(Chronicle *chronicle);

/* Begins a page, up to its <h1>. `section` is the page in the menu that it comes under. */
GString *page_open(Chronicle *chronicle, const char *path, const char *section, const char *title);

void page_close(Chronicle *chronicle, const char *path);

/* The page of a character, group, arc or game session; NULL if it has none, as when it is secret.
 */
const char *page_of(Chronicle *chronicle, Id record);

/* A record's name as a link, marked if it is secret. Nothing if it has no page. */
void page_link(Chronicle *chronicle, GString *out, Id record);

/* Links to those records that have pages, behind `lead`; nothing if none has. */
void page_links(Chronicle *chronicle, GString *out, const char *lead, const Id *records);

/* Marks a secret record as one. */
void page_mark_secret(Chronicle *chronicle, GString *out, Id record);

/* Empties the call's view, and gives the blocks that it held. */
json_t *page_take_view(Chronicle *chronicle);

/* ---- chronicle_characters.c ---- */

void characters_begin(Chronicle *chronicle);
void characters_add(Chronicle *chronicle, Id holder);
void characters_end(Chronicle *chronicle);

/* ---- chronicle_story.c ---- */

void arcs_begin(Chronicle *chronicle);
void arcs_add(Chronicle *chronicle, Id arc);
void arcs_end(Chronicle *chronicle);

void notes_begin(Chronicle *chronicle);
void notes_add(Chronicle *chronicle, Id note);

/* A note in full, under its kind. `dated` adds its day, and `named` what it is about. */
void notes_write(Chronicle *chronicle, GString *out, Id note, bool dated, bool named);

/* ---- chronicle_sessions.c ---- */

void sessions_begin(Chronicle *chronicle);
void sessions_add(Chronicle *chronicle, Id session);
void sessions_end(Chronicle *chronicle);

/* Puts the next event on its game session's page. False if there is none. */
bool sessions_add_event(Chronicle *chronicle);

void sessions_close(Chronicle *chronicle, Id session);

/* ---- chronicle_calendar.c ---- */

void months_begin(Chronicle *chronicle);

/* Adds the next month. False once a year of them is there. */
bool months_add(Chronicle *chronicle);

void months_end(Chronicle *chronicle);
