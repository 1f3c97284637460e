/* The buttons that let players in on a secret, where it is shown. */
#include "daemon/engine/audience.h"
#include "daemon/pages/live/gm/panels.h"
#include "daemon/pages/live/gm/screens.h"

void reveal_offer(void *data, Id record)
{
    Screen *screen = data;
    Call *call = screen->call;

    if (!record_is_marked_secret(call, record) || !screen_offers(screen, "reveal"))
        return;
    Form form = form_begin(
        screen, (FormSpec){form_id(screen, "reveal", record), "reveal", .fold = "Reveal"});

    form_hidden(&form, "secrets", screen_number(screen, record));
    markup(screen->out, "<div class=\"buttons\">\n");
    form_button(&form, (Button){"To everyone", .style = "primary"});
    EACH_ID (player, records_of(call, KIND_PLAYER, 0)) {
        const char *name = record_name(call, player);

        if (!player_sees(call, player, record))
            form_button(&form, (Button){call_format(call, "To %s", name),
                                        .set = screen_address(screen, NULL, "to", name, NULL)});
    }
    markup(screen->out, "</div>\n");
    form_end(&form);
}
