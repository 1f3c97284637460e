/*
 * A page is a row of parts. A part is written at once, or it is a list, which can stop after any
 * row and go on from a few numbers. The chronicle stops so between replies, and in the end has
 * every row. The live site cuts a long list short, and links to a page with the rest.
 */
#pragma once

#include "daemon/pages/page.h"

typedef struct {
    void (*write)(Page *page); /* a part that has this is no list, and needs nothing else */

    const char *name; /* in the link that continues it */
    const char *open; /* the markup before its rows and after them; either may be NULL */
    const char *close;
    void (*after)(Page *page); /* what follows that, or NULL */
    bool even_if_empty;        /* a list of records is otherwise left out where it has none */
    guint rows;                /* how many the live site shows at once */

    /* Where finding its rows may take long, the words of a link that the live site has in its
     * place; else NULL. */
    const char *(*put_off)(Page *page);

    /* A list of records gives at least its first `most`, and writes each. */
    const Id *(*records)(Page *page, guint most);
    void (*row)(Page *page, Id record);
    /* Any other list writes its next row, or nothing, and moves `progress`. False at its end. */
    bool (*next)(Page *page);
} Part;

#define PARTS(...) ((const Part *const[]){__VA_ARGS__, NULL})

/* The start of a Part that is a titled row of links. */
#define LINKS_PART(list, title)                                                                    \
    .name = (list), .open = "<section class=\"links\">\n<h2>" title "</h2>\n",                     \
    .close = "</section>\n", .row = part_write_link, .rows = 40

void part_write_link(Page *page, Id record);

/* The page's title as its heading, above a list whose rows have an <h3> each. */
extern const Part title_part;

/* One page, or the page that each record of a kind has. Its first part holds its heading. */
typedef struct {
    const char *path;
    const char *title;
    const char *kind;    /* in place of those two */
    const char *section; /* the page in the menu that it comes under, if not itself */
    const Part *const *parts;
    bool is_sheet; /* the live site lays it out for play */
} Layout;

/* Takes a part's next step. False if that was its last, and the page is then ready for another. */
bool part_step(Page *page, const Part *part);

/* Writes each part, with its lists cut short. */
void parts_write(Page *page, const Part *const *parts);

/* Writes only the list of that name, from a place that its link gave. False if there is none. */
bool parts_continue(Page *page, const Part *const *parts, const char *name, int64_t from);
