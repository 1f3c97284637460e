/* Every command that the viewer may run, by topic. */
#include "common/text.h"
#include "daemon/pages/live/generated/command_form.h"
#include "daemon/pages/live/generated/wording.h"
#include "daemon/pages/live/post.h"

/* Whether its name, summary or topic has each of some folded words. */
static bool matches(Call *call, const Command *command, char **words)
{
    g_autofree char *all = g_strjoin(" ", command->spec->name, request_topic(call, command),
                                     command->spec->summary, NULL);
    g_autofree char *folded = text_fold(all);

    for (; *words; words++)
        if (!strstr(folded, *words))
            return false;
    return true;
}

/* The game's own commands come first, since they are the ones that no screen was made for. */
static GPtrArray *offered_commands(Screen *screen)
{
    const GPtrArray *all = request_commands(screen->call)->commands;
    g_autofree char *filter = text_fold(json_member_text(screen->query, "q"));
    g_auto(GStrv) words = g_strsplit(filter, " ", -1);
    GPtrArray *offered = g_ptr_array_new();
    int own = 0;

    for (guint i = 0; i < all->len; i++) {
        const Command *command = all->pdata[i];

        if (screen_command(screen, command->method) == command &&
            screen_offers(screen, command->method) && matches(screen->call, command, words))
            g_ptr_array_insert(offered, command->rule_set ? own++ : -1, all->pdata[i]);
    }
    return offered;
}

static void write_filter(Screen *screen)
{
    markup(screen->out, "<form method=\"get\" class=\"inline\" role=\"search\" id=\"filter\" "
                        "aria-label=\"Among these\">\n");
    post_hidden(screen, "as", screen_viewed_as(screen));
    markup(
        screen->out,
        "<div class=\"field\"><label class=\"sr\" for=\"filter-words\">Words to look for</label>\n"
        "<input type=\"search\" id=\"filter-words\" name=\"q\" value=\"%s\" "
        "placeholder=\"What do you want to do?\"></div>\n"
        "<button class=\"plain\">Filter</button>\n</form>\n",
        json_member_text(screen->query, "q"));
}

/* Lists the commands that have the first one's topic, and takes them out of the array. */
static void write_topic(Screen *screen, GPtrArray *commands)
{
    Call *call = screen->call;
    const char *topic = request_topic(call, commands->pdata[0]);

    markup(screen->out,
           "<details class=\"fold topic\" id=\"topic-%x\"%s><summary>%s</summary>\n<ul>\n",
           g_str_hash(topic), screen_query(screen, "q") ? " open" : "", topic);
    for (guint i = 0; i < commands->len;) {
        const Command *command = commands->pdata[i];

        if (!g_str_equal(request_topic(call, command), topic)) {
            i++;
            continue;
        }
        const char *summary = wording_help(call, command->spec->summary);

        markup(screen->out, "<li><a href=\"%s\">%s <small>%s</small></a></li>\n",
               screen_address(screen, COMMAND_PAGE, "do", command->method, NULL),
               wording_name(call, command->spec->name), summary ? summary : "");
        g_ptr_array_remove_index(commands, i);
    }
    markup(screen->out, "</ul>\n</details>\n");
}

void commands_write(Screen *screen)
{
    g_autoptr(GPtrArray) commands = offered_commands(screen);

    write_filter(screen);
    if (commands->len == 0)
        markup(screen->out, "<p class=\"empty\">Nothing has those words. "
                            "<a href=\"" COMMANDS_PAGE "\">Show everything</a></p>\n");
    while (commands->len > 0)
        write_topic(screen, commands);
}

void commands_screen(Screen *screen)
{
    markup(screen->out, "<h1>More to do</h1>\n");
    commands_write(screen);
}
