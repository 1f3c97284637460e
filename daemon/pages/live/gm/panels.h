/* The small pieces that the game master's screens are built from. */
#pragma once

#include "daemon/pages/live/form.h"

/* A screen's title, under a few words. */
void panel_title(Screen *screen, const char *kicker, const char *title);

/* Today's date, with the season and the moons. */
void panel_today(Screen *screen);

/* A heading with a link at its far end, unless `address` is NULL. */
void panel_heading(Screen *screen, const char *title, const char *address, const char *link);

/* "and 3 more", as a link, if `count` is more than `shown`. */
void panel_more(Screen *screen, size_t count, size_t shown, const char *address);

/* The page of a command's form, with one field filled in unless `param` is NULL. */
const char *panel_form_address(Screen *screen, const char *method, const char *param,
                               const char *value);
