/* The way to the screens that the menu has no room for, and to every command. */
#include "daemon/pages/live/generated/command_form.h"
#include "daemon/pages/live/gm/screens.h"

void more_screen(Screen *screen)
{
    static const struct {
        const char *path, *title, *about;
    } screens[] = {
        {JOURNAL_PAGE, "Journal", "Undo and redo"},
        {PLAYERS_PAGE, "Players", "See what each one sees"},
        {COMMANDS_PAGE "?q=Questions", "Questions", "Find, total and forecast"},
        {DOWNTIME_PAGE, "Downtime", "Who is busy, and until when"},
        {NEWS_PAGE, "News", "What has happened lately"},
        {NOTES_PAGE, "Notes", "Yours, and the players’"},
    };

    markup(screen->out, "<h1>More to do</h1>\n");
    if (!screen_query(screen, "q")) {
        markup(screen->out, "<ul class=\"doors\">\n");
        for (size_t i = 0; i < G_N_ELEMENTS(screens); i++)
            markup(screen->out, "<li><a class=\"card\" href=\"%s\">%s <small>%s</small></a></li>\n",
                   screens[i].path, screens[i].title, screens[i].about);
        markup(screen->out, "</ul>\n");
    }
    commands_write(screen);
}
