/*
 * The syntax of links in a text, which is Obsidian's: [[Name]], [[Name|words]], [[Name#Heading]],
 * and ![[Name]]. In a table the bar is written \|. Brackets in code, or behind a backslash, are no
 * link. What a name stands for is daemon/engine/links.h's affair.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>

/* It owns its strings. */
typedef struct {
    size_t start; /* the bytes of the text that it takes up */
    size_t end;
    char *name;
    char *words; /* what a reader sees: the name, unless others are given */
} Wikilink;

/* Whether a text, which may be NULL, is worth looking through. */
bool wikilinks_possible(const char *text);

/* The Wikilinks of a text, in order. The array clears them. */
GArray *wikilinks_find(const char *text);

/* The text with each link as its words. */
char *wikilinks_to_words(const char *text);
