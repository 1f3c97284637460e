/* The game master's screens. The router's table keeps players from them. */
#pragma once

#include "daemon/pages/live/screen.h"

#define TABLE_PAGE "table.html" /* ?cast=party, npcs, or a game session's or a group's id */
#define DECIDE_PAGE "decide.html"
#define TRACKS_PAGE "tracks.html"
#define JOURNAL_PAGE "journal.html" /* ?before=EVENT */
#define PLAYERS_PAGE "players.html" /* ?rights=PLAYER, by id */

void prep_screen(Screen *screen);
void table_screen(Screen *screen);
void decide_screen(Screen *screen);
void tracks_screen(Screen *screen);
void journal_screen(Screen *screen);
void players_screen(Screen *screen);
void more_screen(Screen *screen);

/* ---- What several of them show ---- */

/* Characters side by side, as cards. With `to_change`, a tap ends a condition. */
void party_write(Screen *screen, const Id *characters, bool to_change);

/* The forms that do something to any of some characters. `everyone` is the word for them all, or
 * NULL where there is none. */
void deeds_write(Screen *screen, const Id *characters, const char *everyone);

/* The first `most` of some Todos, each with what settles it. Requests come first. */
void decisions_write(Screen *screen, const GPtrArray *todos, guint most);

/* How many wait, for the menu. */
guint decisions_count(Screen *screen);

/* A Page's `offer`: a fold that reveals a record, if it is secret. `data` is the Screen. */
void reveal_offer(void *data, Id record);

/* A track, with buttons that mark it. */
void track_write(Screen *screen, Id track);

/* Up to `most` entries before an event, or the latest for 0; newest first, each with a button to
 * undo or redo it. Gives the event to go on before, or 0 if there are no more. */
int64_t entries_write(Screen *screen, int64_t before, int most);
