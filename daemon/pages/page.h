/*
 * One web page as it is being written, whether for the chronicle or for the live site, and what
 * all pages have in common. Everything is appended to `out`, by daemon/present/markup.h.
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

/* A page in a menu. */
typedef struct {
    const char *path;
    const char *label;
} Section;

/* The chronicle's menu, ending with an empty one. */
extern const Section page_sections[];

/* How far a list has come. It holds numbers alone, so that a cursor or a link can carry it. */
typedef struct {
    int64_t done; /* how many rows have been written, or which event was read last */
    int64_t begun;

    /* Of the event written last: */
    int64_t entry;
    int64_t day;
    int64_t afterwards; /* it came after its game session */
} Progress;

typedef struct {
    Call *call;
    GString *out;
    const char *path;
    Id record;           /* what the page is about, or 0 */
    const char *title;   /* NULL for the campaign's name alone */
    const char *section; /* the page in the menu that it comes under */
    bool live;           /* it is made while someone waits, so its lists begin with the newest */

    /* The moment that the pages show, which stays the same while a chronicle takes several replies.
     * Later events and records are left out. */
    int64_t last_event;
    Id last_record;
    int64_t now;

    Progress progress; /* of the list that is being written */
    bool continued;    /* that list is all that the page has, and goes on from an earlier page */
    Story story;       /* what a list of events is reading */
    GArray *index;     /* of Id: what a list of records is going through, once it is needed */

    /* The live site's way to put what can be done to a record under it; else NULL. */
    void (*offer)(void *screen, Id record);
    void *screen;
} Page;

/* A page of the books as they are now, with no `out` yet. */
Page page_begin(Call *call);

/* Lets go of what its last list was reading. */
void page_clear(Page *page);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Page, page_clear)

/* The document up to the middle of its <head>, and its <footer>. */
void page_write_title(Page *page);
void page_write_footer(Page *page);

/* Whether it has grown so long that its lists should end, however few their rows. */
static inline bool page_is_long(const Page *page)
{
    return page->out->len > 192 << 10;
}

/* A link to the page on which a list of this one goes on from a place. */
void page_write_more(Page *page, const char *list, int64_t from, const char *words);

/* Up to `most` records, in the order of the page's lists. In the chronicle that is all of them. */
const Id *page_records(Page *page, RecordFilter filter, guint most);

/* What a record's page is called: its name, or "Session 4: The Ford". */
const char *page_title_of(Call *call, Id record);

/* A record's page; NULL if it has none, as when it is secret. */
const char *page_of(Page *page, Id record);

/* A record's name as a link, marked if it is secret. Nothing if it has no page. */
void page_link(Page *page, Id record);

/* Links to those records that have pages, behind `lead`; nothing if none has. */
void page_links(Page *page, const char *lead, const Id *records);

/* Those records that have pages, for markup_linked(). The call keeps them. */
const NameLink *page_name_links(Page *page, const Id *records);

/* A sentence in which the names of those records are links, and what is in backquotes is code. */
void page_write_names(Page *page, const char *text, const Id *records);

/* A block of a view, likewise. */
void page_block(Page *page, const json_t *block, const NameLink *links);

/* A text as its Markdown has it, with its links. Nothing if there is no text. */
void page_prose(Page *page, Prose prose);

/* A reason, which has links but is no Markdown. */
void page_reason(Page *page, Prose reason);

/* An event's sentence with its links, its reason, which may have no text, and its dice. */
void page_event(Page *page, const Event *event, Prose reason);

/* Blocks of a view from the `first` on, as panels that each begin at a heading. */
void page_panels(Page *page, const json_t *blocks, size_t first, const NameLink *links);

/* Marks a secret record as one. The game master is told who knows of it. */
void page_mark_secret(Page *page, Id record);

/* Marks a sentence with those mentions as secret, for the game master on the live site. */
void page_mark_any_secret(Page *page, const Id *mentions);

/* Follows a record that is shown in full. */
void page_offer(Page *page, Id record);

/* Empties the call's view, and gives the blocks that it held. */
json_t *page_take_view(Page *page);
