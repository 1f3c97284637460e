/* How chronicle.c has its files written: in passes, each once over some records or the journal. */
#pragma once

#include "daemon/pages/page.h"

/* All that a cursor holds. */
typedef struct {
    int64_t pass;
    Id record;          /* that the pass has come to */
    int64_t last_event; /* these four are the Page's, between replies */
    Id last_record;
    int64_t now;
    Progress progress;

    /* Of the web pages: */
    int64_t layout;
    int64_t part; /* from 1; 0 before the page has been begun */

    /* Of a vault's walk through the journal: */
    Id newest_session; /* to have begun */
    Id last_session;   /* to have been written to */
} Place;

typedef struct {
    Page page;
    Place place;
    GHashTable *texts; /* path to GString: what this reply adds to each file */
    GHashTable *grown; /* GString to its length before, for those that this step has asked for */
    size_t bytes;      /* in all the texts, up to this step */
} Chronicle;

/* Does one thing, or goes through the records of a kind, or takes steps until there are no more. A
 * list of passes ends with an empty one. */
typedef struct {
    void (*once)(Chronicle *chronicle);
    const char *kind;
    void (*each)(Chronicle *chronicle, Id record);
    bool (*step)(Chronicle *chronicle);
} Pass;

/* The text to append to for a file. It lasts as long as the Chronicle. */
GString *chronicle_text(Chronicle *chronicle, const char *path);

/* The two forms of the chronicle, in site.c and vault.c. */
extern const Pass site_passes[], vault_passes[];
