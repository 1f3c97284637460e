/* Characters side by side, with what a game master glances at in play. */
#include "daemon/engine/display.h"
#include "daemon/kinds/character.h"
#include "daemon/kinds/purse.h"
#include "daemon/kinds/world/condition.h"
#include "daemon/pages/live/gm/panels.h"
#include "daemon/pages/live/gm/screens.h"
#include "daemon/pages/live/player/screens.h"
#include "daemon/pages/parts.h"
#include "daemon/present/character_sheet.h"

/* On a phone, more cards than this show only health and conditions. */
enum { CROWD = 6 };

static void write_health(Screen *screen, Id character, const char *key)
{
    Call *call = screen->call;
    Sheet sheet = sheet_of(screen, character);
    const Field *field = key ? value_field(call, character, key) : NULL;

    if (!field || npc_lacks(call, character, field))
        return;
    markup(screen->out, "<p class=\"vital\"><small>%s</small> <b>%s</b></p>\n",
           key_label(call, character, key), value_display(call, character, key));
    if (field->of)
        sheet_write_gauge(&sheet, value_number(call, character, key),
                          value_number(call, character, field->of), false);
}

static void write_conditions(Screen *screen, Id character)
{
    Call *call = screen->call;
    const Condition *had = conditions_of(call, character);

    if (!had->name)
        return;
    Form form = form_begin(screen, (FormSpec){form_id(screen, "conditions", character),
                                              "condition.remove", .style = "taps"});

    form_hidden(&form, "character", form_name(screen, character));
    for (; had->name; had++) {
        const char *label = marked_if_secret(call, had->record, had->label);

        form_button(&form,
                    (Button){call_format(call, "%s\u00a0×", label), .style = "quiet",
                             .set = screen_address(screen, NULL, "condition", had->name, NULL),
                             .spoken = call_format(call, "End %s for %s", label,
                                                   record_name(call, character))});
    }
    form_end(&form);
}

static void write_card(Screen *screen, Id character, bool to_change)
{
    Call *call = screen->call;
    const char *health = call_rulebook(call)->health_key;
    g_autoptr(json_t) coins = amount_of(call, character, KEY_COINS);

    markup(screen->out, "<article class=\"card party health\" id=\"%s\">\n<h3>",
           form_id(screen, "card", character));
    page_link(screen->page, character);
    markup(screen->out, "</h3>\n");
    write_health(screen, character, health);
    summary_write(screen->page, character, health);
    if (json_object_size(coins) > 0)
        markup(screen->out, "<p class=\"dim purse\">%s</p>\n", amount_text(call, coins));
    markup(screen->out, "<p class=\"dim\">%s</p>\n",
           to_change ? character_doings(call, character) : character_state(call, character));
    if (to_change)
        write_conditions(screen, character);
    markup(screen->out, "</article>\n");
}

void party_write(Screen *screen, const Id *characters, bool to_change)
{
    if (!*characters) {
        markup(screen->out,
               "<p class=\"empty\">Nobody is here yet. <a href=\"%s\">Add a character</a></p>\n",
               panel_form_address(screen, "character.add", NULL, NULL));
        return;
    }
    markup(screen->out, "<div class=\"cards cast%s\">\n",
           ids_count(characters) > CROWD && call_rulebook(screen->call)->health_key ? " crowd"
                                                                                    : "");
    EACH_ID (character, characters)
        write_card(screen, character, to_change);
    markup(screen->out, "</div>\n");
}
