/* The screens that are made for players, and what their files share. The game master has them too.
 */
#pragma once

#include "daemon/pages/live/form.h"

/* The key that games with levels usually have. Only `level up` raises it, so it gets no +
 * button. */
#define KEY_LEVEL "level"

/* ---- reading.c ---- */

/* The chronicle's page at the screen's path. */
void reading_screen(Screen *screen);

/* The chronicle's front page. */
void story_screen(Screen *screen);

/* ---- sheet.c ---- */

/* A player's first character's sheet. */
void home_screen(Screen *screen);

/* The sheet of the page's record, or with the query `tab` or `list` its history. */
void sheet_screen(Screen *screen);

/* Chips for going from one character to another; nothing unless there are several. With a NULL
 * `path` they lead to the sheets, and else to that page, with the query `who`. */
void sheet_write_switch(Screen *screen, const Id *characters, Id current, const char *path);

/* A character or a group, as its cards are being written. */
typedef struct {
    Screen *screen;
    Call *call;
    GString *out;
    Id holder;
    bool controlled; /* the viewer may change it, as far as their grants go */
} Sheet;

Sheet sheet_of(Screen *screen, Id holder);

static inline bool sheet_may(const Sheet *sheet, const char *method)
{
    return sheet->controlled && screen_offers(sheet->screen, method);
}

/* Begins a form about the holder, who is its field `param`. The holder's id is added to its own. */
Form sheet_form(const Sheet *sheet, FormSpec spec, const char *param);

/* How much of a whole there is, as a bar or, with `pips` and where they are few, as dots. */
void sheet_write_gauge(const Sheet *sheet, int64_t part, int64_t whole, bool pips);

/* The parameter by which a command would be told of the holder, or NULL. */
const CampaignParam *sheet_param(const Sheet *sheet, const Command *command);

/* A link to the generated form of a command, if the viewer may run it, with the holder filled in.
 */
void sheet_write_action(const Sheet *sheet, const Command *command, const char *label);

/* ---- vitals.c ---- */

/* The cards for health and the other values that play turns on, counters and conditions. */
void vitals_write(const Sheet *sheet);

/* A row of the wanted values that the viewer may see, apart from health; nothing if there is none.
 */
void vitals_write_figures(const Sheet *sheet, bool (*wanted)(const Sheet *, const Field *));

void vitals_write_dice(const Sheet *sheet);

/* ---- belongings.c ---- */

/* The cards for the purse and the items. */
void belongings_write(const Sheet *sheet);

/* ---- The other screens, a file each ---- */

void downtime_screen(Screen *screen);
void news_screen(Screen *screen);
void notes_screen(Screen *screen);
void requests_screen(Screen *screen);
void search_screen(Screen *screen);

/* The heading and the tabs that news, requests and notes have in common. */
void news_write_head(Screen *screen);

/* How much has happened since the viewer last read the news, for the menu. */
guint news_count(Screen *screen);

/* The viewer's requests that wait, under a heading; nothing if none does. */
void requests_write_waiting(Screen *screen);
