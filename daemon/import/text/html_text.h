/* The plain text in other tools' HTML. libxml2 parses it, and forgives what browsers forgive. */
#pragma once

#include <stdbool.h>

/* Undoes entities such as &amp; and &#39; in text that has no tags. Unknown ones stay. */
char *html_unescape(const char *html);

/* The words that a browser would show, on one line. */
char *html_to_text(const char *html);

/* Whether any element has that class, in any case. */
bool html_has_class(const char *html, const char *class_name);
