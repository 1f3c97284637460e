/* The plain text in other tools' HTML, as parsed by libxml2. That recovers from broken markup, but
 * not always as a browser would. Before 2.14 it knows only the entities of HTML 4, and only with
 * their semicolons. */
#pragma once

#include <stdbool.h>

/* Undoes entities such as &amp; and &#39; in text that has no tags. Unknown ones stay. */
char *html_unescape(const char *html);

/* The words without their tags, on one line. Scripts, styles, templates and titles are left out. */
char *html_to_text(const char *html);

/* Whether an element has that class, in any case. It does not look inside what html_to_text()
 * leaves out. */
bool html_has_class(const char *html, const char *class_name);
