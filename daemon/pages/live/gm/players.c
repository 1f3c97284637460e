/* The players: whom each plays, what they may do, and the site as they see it. */
#include "daemon/pages/live/generated/wording.h"
#include "daemon/pages/live/gm/panels.h"
#include "daemon/pages/live/gm/screens.h"

static void write_grants(Screen *screen, Id player, Grant grant, const char *lead)
{
    Call *call = screen->call;
    const GPtrArray *commands = request_commands(call)->commands;
    g_autoptr(GString) names = g_string_new(NULL);

    for (guint i = 0; i < commands->len; i++) {
        const Command *command = commands->pdata[i];

        if (player_grant(call, player, command->method) == grant)
            g_string_append_printf(names, "%s%s", names->len ? ", " : "",
                                   wording_name(call, command->spec->name));
    }
    if (names->len > 0)
        markup(screen->out, "<p class=\"dim\"><b>%s</b> %s</p>\n", lead, names->str);
}

static void write_invitation(Screen *screen, Id player)
{
    if (!screen_offers(screen, "player.invite"))
        return;
    Form form = form_begin(screen, (FormSpec){form_id(screen, "invite", player), "player.invite",
                                              .fold = "Their link"});

    form_hidden(&form, "player", record_name(screen->call, player));
    form_buttons(&form, BUTTONS({.label = "Make a link"},
                                {"Revoke their links", .set = "revoke=yes", .style = "danger"}));
    form_end(&form);
}

static void write_player(Screen *screen, Id player)
{
    Call *call = screen->call;
    const char *name = record_name(call, player);

    markup(screen->out, "<article class=\"card\">\n<h3>%s</h3>\n<p>", name);
    page_links(screen->page, "Plays ", record_links(call, player, KEY_MEMBER));
    markup(screen->out, "</p>\n");
    write_grants(screen, player, GRANT_RUN, "May do:");
    write_grants(screen, player, GRANT_ASK, "May ask for:");
    markup(screen->out,
           "<p class=\"buttons\"><a class=\"button primary\" href=\"%s\">See as %s</a>\n"
           "<a class=\"button\" href=\"%s\">Change rights</a></p>\n",
           screen_address(screen, HOME_PAGE, "as", name, NULL), name,
           screen_address(screen, PLAYERS_PAGE, "rights", screen_number(screen, player), NULL));
    write_invitation(screen, player);
    markup(screen->out, "</article>\n");
}

/* ---- One player's rights ---- */

static bool is_grantable(Screen *screen, const Command *command)
{
    return (command->spec->flags & (GRANTABLE | COMMAND_NEEDS_NO_GRANT)) == GRANTABLE &&
           screen_command(screen, command->method) == command;
}

static void write_right(Screen *screen, Id player, const Command *command)
{
    static const struct {
        const char *state, *label, *set;
    } grants[] = {[GRANT_NONE] = {"Not allowed", "No", "revoke=yes"},
                  [GRANT_ASK] = {"Needs your approval", "Ask", "ask=yes"},
                  [GRANT_RUN] = {"Allowed", "Yes", "ask="}};
    Call *call = screen->call;
    const char *name = wording_name(call, command->spec->name);
    Grant present = player_grant(call, player, command->method);

    markup(screen->out, "<li class=\"stock\"><div>%s <small>%s</small></div>\n", name,
           grants[present].state);

    Form form = form_begin(screen, (FormSpec){call_format(call, "right-%s", command->method),
                                              "player.allow", .style = "taps"});

    form_hidden(&form, "player", record_name(call, player));
    form_hidden(&form, "commands", command->method);
    for (Grant grant = GRANT_NONE; grant <= GRANT_RUN; grant++)
        form_button(&form,
                    (Button){grants[grant].label, .set = grants[grant].set,
                             .style = grant == present ? "primary" : NULL,
                             .spoken = call_format(call, "%s: %s", name, grants[grant].label)});
    form_end(&form);
    markup(screen->out, "</li>\n");
}

static void write_rights(Screen *screen, Id player)
{
    const GPtrArray *commands = request_commands(screen->call)->commands;
    const char *name = record_name(screen->call, player);
    const char *topic = NULL;

    panel_title(screen, "Rights", name);
    markup(screen->out,
           "<p class=\"dim\">With “Ask”, each use waits for your approval.</p>\n"
           "<p class=\"onward\"><a href=\"%s\">Allow several at once</a></p>\n",
           panel_form_address(screen, "player.allow", "player", name));
    for (guint i = 0; i < commands->len; i++) {
        const Command *command = commands->pdata[i];
        const char *own_topic = request_topic(screen->call, command);

        if (!is_grantable(screen, command))
            continue;
        if (g_strcmp0(topic, own_topic) != 0) {
            if (topic)
                markup(screen->out, "</ul>\n");
            markup(screen->out, "<h2>%s</h2>\n<ul class=\"rows rights\">\n", own_topic);
        }
        topic = own_topic;
        write_right(screen, player, command);
    }
    markup(screen->out, "</ul>\n");
}

void players_screen(Screen *screen)
{
    Id chosen = screen_query_number(screen, "rights");

    if (chosen) {
        screen->missing = !record_found(screen->call, chosen, KIND_PLAYER);
        if (!screen->missing)
            write_rights(screen, chosen);
        return;
    }
    panel_title(screen, "Who is at the table", "Players");
    panel_heading(screen, "Their seats", panel_form_address(screen, "player.add", NULL, NULL),
                  "New player");
    markup(screen->out, "<div class=\"tiles\" data-empty=\"No players yet\">");
    EACH_ID (player, records_of(screen->call, KIND_PLAYER, 0))
        write_player(screen, player);
    markup(screen->out, "</div>\n");
}
