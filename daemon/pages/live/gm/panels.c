#include "daemon/pages/live/gm/panels.h"

#include "daemon/present/almanac.h"

void panel_title(Screen *screen, const char *kicker, const char *title)
{
    markup(screen->out, "<p class=\"kicker\">%s</p>\n<h1 class=\"name\">%s</h1>\n", kicker, title);
}

void panel_today(Screen *screen)
{
    g_autoptr(json_t) unused = json_object();

    markup(screen->out, "<p class=\"dim\">%s</p>\n",
           almanac_day(screen->call, screen->call->now, unused));
}

void panel_heading(Screen *screen, const char *title, const char *address, const char *link)
{
    markup(screen->out, "<div class=\"heading\"><h2>%s</h2>", title);
    if (address)
        markup(screen->out, "<a href=\"%s\">%s</a>", address, link);
    markup(screen->out, "</div>\n");
}

void panel_more(Screen *screen, size_t count, size_t shown, const char *address)
{
    if (count > shown)
        markup(screen->out, "<p class=\"onward\"><a href=\"%s\">And %zu more</a></p>\n", address,
               count - shown);
}

const char *panel_form_address(Screen *screen, const char *method, const char *param,
                               const char *value)
{
    return screen_address(screen, COMMAND_PAGE, "do", method, param, value, NULL);
}
