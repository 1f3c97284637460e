#include "daemon/pages/live/frame.h"

#include "daemon/engine/time/game_time.h"
#include "daemon/pages/live/assets.h"
#include "daemon/pages/live/gm/screens.h"
#include "daemon/pages/live/outcome.h"
#include "daemon/pages/live/player/screens.h"

typedef struct {
    const char *path; /* NULL ends a menu */
    const char *label;
    const char *icon;               /* an SVG path, to be stroked in a square of 24 */
    guint (*count)(Screen *screen); /* how many things wait there, or NULL */
} Tab;

#define ICON_PERSON "M12 12a4 4 0 1 0 0-8 4 4 0 0 0 0 8zM4 21c0-4 3.5-6 8-6s8 2 8 6"
#define ICON_HOURGLASS "M6 3h12M6 21h12M8 3v4l4 5-4 5v4M16 3v4l-4 5 4 5v4"
#define ICON_LETTER "M3 6h18v13H3zM3 7l9 7 9-7"
#define ICON_BOOK "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1 2-2 6-2 9-1V5c-3-1-7-1-9 1zM12 6v14"
#define ICON_LIST "M6 3h12v18H6zM9 8h6M9 12h6M9 16h3"
#define ICON_DIE "M12 2l9 5v10l-9 5-9-5V7zM12 7l5 9H7zM12 2v5M21 17l-4-1M3 17l4-1"
#define ICON_DIAL "M12 21a9 9 0 1 0 0-18 9 9 0 0 0 0 18zM12 3v9l8 4.5M12 12l-8 4.5"
#define ICON_MORE "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z"
#define ICON_SEARCH "M10.5 17a6.5 6.5 0 1 0 0-13 6.5 6.5 0 0 0 0 13zM15.5 15.5L21 21"

static const Tab player_tabs[] = {
    {HOME_PAGE, "Sheet", .icon = ICON_PERSON},
    {DOWNTIME_PAGE, "Downtime", .icon = ICON_HOURGLASS},
    {NEWS_PAGE, "News", ICON_LETTER, news_count},
    {STORY_PAGE, "Story", .icon = ICON_BOOK},
    {COMMANDS_PAGE, "More", .icon = ICON_MORE},
    {0},
};

static const Tab gm_tabs[] = {
    {HOME_PAGE, "Prep", .icon = ICON_LIST},
    {TABLE_PAGE, "Table", .icon = ICON_DIE},
    {DECIDE_PAGE, "Decide", ICON_LETTER, decisions_count},
    {TRACKS_PAGE, "Tracks", .icon = ICON_DIAL},
    {STORY_PAGE, "Story", .icon = ICON_BOOK},
    {COMMANDS_PAGE, "More", .icon = ICON_MORE},
    {0},
};

static void write_icon(GString *out, const char *icon)
{
    markup(out,
           "<svg class=\"icon\" viewBox=\"0 0 24 24\" aria-hidden=\"true\"><path d=\"%s\"/></svg>",
           icon);
}

static void write_menu(Screen *screen)
{
    markup(screen->out, "<nav id=\"menu\" aria-label=\"Menu\">\n");
    for (const Tab *tab = screen->call->viewer.is_player ? player_tabs : gm_tabs; tab->path;
         tab++) {
        guint count = tab->count ? tab->count(screen) : 0;

        markup(screen->out, "<a href=\"%s\" aria-current=\"%s\">", tab->path,
               g_strcmp0(tab->path, screen->page->section) == 0 ? "true" : "false");
        write_icon(screen->out, tab->icon);
        markup(screen->out, "<span>%s</span>", tab->label);
        if (count)
            markup(screen->out, " <span class=\"badge\">%u</span>", count);
        markup(screen->out, "</a>\n");
    }
    markup(screen->out, "</nav>\n");
}

static void write_top(Screen *screen)
{
    Call *call = screen->call;

    page_write_title(screen->page);
    markup(
        screen->out,
        "<meta name=\"theme-color\" content=\"#f8f3e8\" media=\"(prefers-color-scheme: light)\">\n"
        "<meta name=\"theme-color\" content=\"#1a1816\" media=\"(prefers-color-scheme: dark)\">\n"
        "<link rel=\"stylesheet\" href=\"" STYLE_ASSET "\">\n"
        "<link rel=\"icon\" href=\"" ICON_ASSET "\">\n"
        "<link rel=\"manifest\" href=\"" MANIFEST_ASSET "\" crossorigin=\"use-credentials\">\n"
        "<script src=\"" SCRIPT_ASSET "\" defer></script>\n</head>\n"
        "<body class=\"live\" data-events=\"events\">\n"
        "<div id=\"connection\" role=\"status\" hidden></div>\n<header>\n"
        "<a class=\"campaign\" href=\"" HOME_PAGE "\"><b class=\"name\">%s</b> "
        "<small>%s</small></a>\n",
        call->campaign->name, time_text(call, call->now));
    write_menu(screen);
    markup(screen->out, "<a class=\"search\" href=\"" SEARCH_PAGE "\" aria-label=\"Search\">");
    write_icon(screen->out, ICON_SEARCH);
    markup(screen->out, "</a>\n</header>\n");
}

/* Whether an address, which ends at a quote, leads to another of our pages. */
static bool is_own_page(const char *address)
{
    size_t length = strspn(address, "abcdefghijklmnopqrstuvwxyz0123456789-_");

    return length > 0 && g_str_has_prefix(address + length, ".html");
}

/*
 * Has each link keep the game master in a player's view, so that no screen can forget to. Any quote
 * in a user's text has been escaped, so what is searched for here can only be a link's.
 */
static void keep_view(Screen *screen, const char *player)
{
    static const char link[] = "<a ";
    static const char href[] = " href=\"";
    const char *pair = screen_address(screen, NULL, "as", player, NULL);
    g_autofree char *text = g_strdup(screen->out->str);
    const char *written = text;

    g_string_truncate(screen->out, 0);
    for (const char *at = text; (at = strstr(at, link)) && (at = strstr(at, href));) {
        const char *address = at + strlen(href);

        at = address + strcspn(address, "\"#");
        if (!is_own_page(address))
            continue;
        g_string_append_len(screen->out, written, at - written);
        markup(screen->out, "%s%s", memchr(address, '?', (size_t)(at - address)) ? "&" : "?", pair);
        written = at;
    }
    g_string_append(screen->out, written);
}

static void write_view_banner(Screen *screen, const char *player)
{
    g_autoptr(GString) banner = g_string_new(NULL);
    const char *top = strstr(screen->out->str, "<header>");

    markup(banner,
           "<aside class=\"viewing\"><span>You see what <b>%s</b> sees, and act as them</span> "
           "<a href=\"" HOME_PAGE "\">Leave</a></aside>\n",
           player);
    g_string_insert(screen->out, top - screen->out->str, banner->str);
}

void frame_wrap(Screen *screen)
{
    g_autofree char *content = g_strdup(screen->out->str);
    const char *player = screen_viewed_as(screen);

    g_string_truncate(screen->out, 0);
    write_top(screen);
    markup(screen->out, "<main>\n<div id=\"outcome\">");
    outcome_write(screen, NULL);
    markup(screen->out, "</div>\n");
    g_string_append(screen->out, content);
    markup(screen->out, "</main>\n");
    page_write_footer(screen->page);
    markup(screen->out, "</body>\n</html>\n");
    if (player) {
        keep_view(screen, player);
        write_view_banner(screen, player);
    }
}
