#include "daemon/pages/tale.h"

#include "daemon/kinds/note.h"
#include "daemon/kinds/session.h"
#include "daemon/pages/parts.h"

/* The kinds of event that are bookkeeping. One that ends in a dot stands for all that begin so. */
static const char *const untold[] = {"campaign.",    "rules.",        "player.",   "pace.",
                                     "todo.",        "field.",        "note.edit", "note.remove",
                                     "remind.add",   "remind.remove", "lore.edit", "lore.alias",
                                     "lore.import",  "lore.remove",   "table.add", "table.remove",
                                     "table.rename", "lore.untie",    "request.",  NULL};

/* These events only mark time, which a page's headings do already, so only their reasons are told.
 * Their commands' other events, such as a payment that falls due, do not get that reason. */
static const char *const frames[] = {"advance", "tick", "session.start", "session.end", NULL};

static bool is_among(const char *const *kinds, const char *kind)
{
    for (; *kinds; kinds++)
        if (g_str_has_suffix(*kinds, ".") ? g_str_has_prefix(kind, *kinds)
                                          : g_str_equal(kind, *kinds))
            return true;
    return false;
}

Prose tale_reason(Page *page)
{
    const Entry *entry = page->story.entry;
    const Event *event = page->story.event;
    bool is_its_turn = is_among(frames, entry->command) ? is_among(frames, event->kind)
                                                        : entry->id != page->progress.entry;
    Prose reason = {0};

    if (event->reason || is_its_turn)
        reason = prose_of_reason(page->call, entry, event);
    /* A repeating payment's sentence holds its reason. */
    if (reason.text && g_str_has_prefix(event->kind, "coins.") &&
        strstr(event->text, call_format(page->call, " for %s", reason.text)))
        return (Prose){0};
    return reason;
}

bool tale_includes(Page *page)
{
    const Event *event = page->story.event;

    if (event->past || is_among(untold, event->kind))
        return false;
    if (is_among(frames, event->kind))
        return tale_reason(page).text != NULL;
    return !event_writes_note(event) || event_note(page->call, event);
}

Id tale_session(Page *page)
{
    const Event *event = page->story.event;
    Id session = event->session ? session_numbered(page->call, event->session) : 0;

    /* An imported row may give the number of a game session that had not begun. */
    return page_of(page, session) &&
                   event->entry >= value_number(page->call, session, KEY_FIRST_ENTRY)
               ? session
               : 0;
}

void tale_write_event(Page *page)
{
    const Event *event = page->story.event;
    Id note = event_note(page->call, event);
    Prose reason = tale_reason(page);

    page->progress.entry = event->entry;
    if (note) {
        notes_write(page, note, false, true);
    } else if (is_among(frames, event->kind)) {
        markup(page->out, "<p class=\"aside\">");
        page_reason(page, reason);
        markup(page->out, "</p>\n");
    } else {
        page_event(page, event, reason);
    }
}
