/* The plain text in other tools' HTML. */
#pragma once

/* Undoes entities such as &amp; and &#39;. One that it does not know stays as it is. */
char *html_unescape(const char *html);

/* Drops the tags too, and puts what is left on one line. */
char *html_to_text(const char *html);
