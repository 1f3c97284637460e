/*
 * A bulletin (daemon/present/news/bulletin.h) as the text of one or more posts. Escaping and
 * splitting are done together, since a limit counts the escapes, and a cut must not fall in one.
 */
#pragma once

#include "common/json.h"

/* How a service wants its text. */
typedef struct {
    size_t limit;       /* of one post, or 0 for none */
    bool counts_bytes;  /* and else UTF-16 units, which are never fewer than characters */
    bool title_apart;   /* the title is not in the text */
    const char *strong; /* what goes around the title and the headings, or NULL */
    /* Appends the character at `at` so that it shows as itself. NULL where all do. */
    void (*escape)(GString *safe, const char *at);
} TextStyle;

/* The texts of its posts, in order; there is at least one. They are cut between lines where that
 * is possible, and else between words. The same bulletin always gives the same ones. */
GPtrArray *parts_of(const json_t *bulletin, const TextStyle *style);
