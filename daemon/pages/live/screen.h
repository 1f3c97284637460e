/*
 * One page of the live site as it is being written. A screen is a function that appends to `out`;
 * router.c has the table of them, and frame.c puts the head, the menu and the foot around it. What
 * a screen reads is what its viewer may see, since it reads through the call like any command.
 */
#pragma once

#include "daemon/dispatch/request.h"
#include "daemon/kinds/player.h"
#include "daemon/pages/page.h"

#define HOME_PAGE "index.html" /* a player's sheet, or the game master's prep */
#define DOWNTIME_PAGE "downtime.html"
#define NEWS_PAGE "news.html"
#define REQUESTS_PAGE "requests.html"
#define NOTES_PAGE "notes.html"
#define STORY_PAGE "story.html" /* the chronicle's front page */
#define SEARCH_PAGE "search.html"
#define COMMANDS_PAGE "commands.html" /* every command that the viewer may run */
#define COMMAND_PAGE "command.html"   /* ?do=METHOD, and PARAM=VALUE to fill a field in */

typedef struct {
    Page *page;   /* for the functions of page.h; set its `title` and `section` to change them */
    Call *call;   /* the page's */
    GString *out; /* the page's: what goes inside <main> */

    const char *path;
    const json_t *query;   /* or NULL */
    const json_t *outcome; /* of the form that was just sent (docs/protocol.md), or NULL */
    bool outcome_shown;
    const char *once; /* random, and new with each rendering */
    int64_t seen;     /* the last entry as of the visitor's previous visit, or 0 */
    bool missing;     /* set it to answer 404, whatever has been written */
} Screen;

/* A member of the query, or NULL if it is missing or empty. */
const char *screen_query(const Screen *screen, const char *name);

/* The same as a number; 0 if it is none. */
int64_t screen_query_number(const Screen *screen, const char *name);

/* "page.html?name=value&…" from pairs of texts that end with NULL. A NULL value is left out. With a
 * NULL `path` it is the pairs alone, as a Button's `set` takes them. */
const char *screen_address(Screen *screen, const char *path, ...) G_GNUC_NULL_TERMINATED;

/* A number as the value of a field or a query, without separators. */
const char *screen_number(Screen *screen, int64_t number);

/* The name of the player whose view the game master has taken, or NULL. Links keep that view by
 * themselves, but a form that is sent by GET needs it as its field `as`. */
const char *screen_viewed_as(const Screen *screen);

/* The campaign's command with that method, if the web can run it; else NULL. */
const Command *screen_command(Screen *screen, const char *method);

/* Whether the viewer may run it, and whether it would wait for the game master. */
Grant screen_grant(Screen *screen, const char *method);

static inline bool screen_offers(Screen *screen, const char *method)
{
    return screen_grant(screen, method) != GRANT_NONE;
}

/* The characters that the viewer plays, the active ones first; none for the game master. */
const Id *screen_characters(Screen *screen);

/* Whether the viewer may change that character or group. */
bool screen_controls(Screen *screen, Id holder);

/* A link in a row of tabs or of chips. */
void screen_write_tab(Screen *screen, const char *address, const char *label, bool current);

/* A line in place of a list that is empty. */
void screen_write_empty(Screen *screen, const char *words);

/* The records that an event in a command's result mentions. The call keeps them. */
const Id *screen_mentions(Screen *screen, const json_t *event);

/* Runs a command that only reads, as the viewer, and gives its result with its `view`. It takes
 * `params`, which may be NULL. A refusal does not fail the page: the result is then {"error":
 * MESSAGE}. */
json_t *screen_read(Screen *screen, const char *method, json_t *params);
