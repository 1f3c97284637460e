/* The latest entries, to undo and redo. An undo is shown as the entry that it struck out. */
#include "daemon/dispatch/rights.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/pages/live/gm/panels.h"
#include "daemon/pages/live/gm/screens.h"

enum { ENTRIES_A_PAGE = 30, EVENTS_AN_ENTRY = 6, MOST_EVENTS_READ = 2000 };

static Story whole_story(Call *call, EventFilter filter)
{
    Story story = story_begin(call, filter, MOST_EVENTS_READ);

    story.whole = true;
    return story;
}

static void write_events(Screen *screen, const Entry *entry)
{
    Call *call = screen->call;
    g_auto(Story) story = whole_story(
        call, (EventFilter){.after = entry->first_event - 1, .before = entry->last_event + 1});

    for (int count = 0; story_next(&story); count++) {
        if (count == EVENTS_AN_ENTRY) {
            markup(screen->out, "<p class=\"onward\"><a href=\"%s\">The whole entry</a></p>\n",
                   panel_form_address(screen, "log", "entry", screen_number(screen, entry->id)));
            return;
        }
        bool has_reason = story.begins_entry || story.event->reason;

        page_event(screen->page, story.event,
                   has_reason ? prose_of_reason(call, entry, story.event) : (Prose){0});
    }
}

/* Undoing an undo restores all that it undid, which may be more than this entry. */
static void write_button(Screen *screen, const Entry *entry)
{
    Call *call = screen->call;
    g_autoptr(GArray) together = store_reversals(call_store(call), entry->undone_by);
    const char *label = !entry->undone_by   ? "Undo"
                        : together->len > 1 ? call_format(call, "Redo all %u", together->len)
                                            : "Redo";
    Form form = form_begin(
        screen, (FormSpec){form_id(screen, "entry", entry->id), "undo", .style = "taps"});

    form_hidden(&form, "entry",
                screen_number(screen, entry->undone_by ? entry->undone_by : entry->id));
    form_button(&form, (Button){label, .spoken = call_format(call, "%s: entry %" G_GINT64_FORMAT,
                                                             label, entry->id)});
    form_end(&form);
}

static void write_entry(Screen *screen, const Entry *entry, int64_t time)
{
    Call *call = screen->call;
    bool by_player = !g_str_equal(entry->author, GM_AUTHOR);

    markup(screen->out,
           "<li class=\"%s\">\n<div>\n<p class=\"kicker\">%" G_GINT64_FORMAT " · %s%s%s%s",
           entry->undone_by ? "undone" : "stands", entry->id, day_text(call, time),
           by_player ? " · " : "", by_player ? entry->author : "",
           entry->undone_by ? " · undone" : "");
    if (entry->secret && entry->reason)
        markup(screen->out, " <span class=\"secret\">secret reason</span>");
    markup(screen->out, "</p>\n");
    write_events(screen, entry);
    markup(screen->out, "</div>\n");
    if (entry->id > MAX(1, value_number(call, RULES, KEY_UPGRADED)))
        write_button(screen, entry);
    markup(screen->out, "</li>\n");
}

int64_t entries_write(Screen *screen, int64_t before, int most)
{
    g_auto(Story) story =
        whole_story(screen->call, (EventFilter){.before = before, .newest_first = true});

    markup(screen->out, "<ol class=\"entries\">\n");
    while (story_next(&story) && most > 0) {
        if (!story.entry->reverses) {
            write_entry(screen, story.entry, story.event->time);
            most--;
        }
        before = story.entry->first_event;
        story_skip_entry(&story);
    }
    markup(screen->out, "</ol>\n");
    return story.ended ? 0 : before;
}

void journal_screen(Screen *screen)
{
    panel_title(screen, "Newest first", "The journal");

    int64_t before =
        entries_write(screen, MAX(screen_query_number(screen, "before"), 0), ENTRIES_A_PAGE);

    if (before)
        markup(screen->out, "<p class=\"onward\"><a href=\"%s\">Earlier entries</a></p>\n",
               screen_address(screen, JOURNAL_PAGE, "before", screen_number(screen, before), NULL));
}
