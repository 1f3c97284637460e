/* What a player has asked of the game master, and the answers. */
#include "daemon/engine/time/game_time.h"
#include "daemon/kinds/downtime/petition.h"
#include "daemon/pages/live/generated/order.h"
#include "daemon/pages/live/generated/wording.h"
#include "daemon/pages/live/player/screens.h"

enum { MOST_SETTLED = 30 };

static void write_request(Screen *screen, Id petition)
{
    Call *call = screen->call;
    const char *status = value_text(call, petition, KEY_STATUS);
    const char *reply = value_text(call, petition, KEY_REPLY);
    g_auto(Order) order = order_of_petition(screen, petition);

    markup(screen->out,
           "<li class=\"card request %s\">\n<p class=\"kicker\"><b>%s</b> · asked %s</p>\n"
           "<h3>%s</h3>\n",
           status, status, day_text(call, value_number(call, petition, KEY_TIME)),
           order.command ? wording_name(call, order.command->spec->name)
                         : "Something that the rules no longer have");
    order_write(screen, &order, NULL);
    if (reply)
        markup(screen->out, "<blockquote>%s</blockquote>\n", reply);
    if (value_has(call, petition, KEY_OPEN) && screen_offers(screen, "request.withdraw")) {
        Form form = form_begin(screen, (FormSpec){form_id(screen, "withdraw", petition),
                                                  "request.withdraw", .style = "inline"});

        form_hidden(&form, "number", screen_number(screen, petition));
        form_button(&form, (Button){.label = "Withdraw"});
        form_end(&form);
    }
    markup(screen->out, "</li>\n");
}

static void write_requests(Screen *screen, const char *title, const Id *petitions, bool waiting)
{
    Call *call = screen->call;
    bool any = false;

    EACH_ID (petition, petitions) {
        if (value_number(call, petition, KEY_OWNER) != call->viewer.player ||
            value_has(call, petition, KEY_OPEN) != waiting)
            continue;
        if (!any)
            markup(screen->out, "<h2>%s</h2>\n<ul class=\"offers\">\n", title);
        write_request(screen, petition);
        any = true;
    }
    if (any)
        markup(screen->out, "</ul>\n");
}

void requests_write_waiting(Screen *screen)
{
    write_requests(screen, "Awaiting approval", records_open(screen->call, KIND_PETITION), true);
}

void requests_screen(Screen *screen)
{
    Call *call = screen->call;
    RecordFilter theirs = {KIND_PETITION, .key = KEY_OWNER,
                           .value = value_of_number(call->viewer.player)};
    const Id *waiting = records_open(call, KIND_PETITION);
    const Id *latest = records_latest(call, theirs, MOST_SETTLED + (guint)ids_count(waiting));

    news_write_head(screen);
    requests_write_waiting(screen);
    write_requests(screen, "Answered", latest, false);
    if (!*latest)
        markup(screen->out, "<p class=\"empty\">You have asked for nothing yet</p>\n"
                            "<p class=\"dim\">A button with a dashed edge asks the game master. "
                            "Your request waits here for their answer.</p>\n");
}
