/* Game sessions, with what happened in each and after it. */
#include "daemon/base/calendar/dates.h"
#include "daemon/engine/audience.h"
#include "daemon/engine/journal/events.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/kinds/note.h"
#include "daemon/kinds/session.h"
#include "daemon/pages/private.h"

enum { LATEST_SESSIONS = 3, EVENTS_AT_ONCE = 48 };

/* The keeping of the books, which is no part of the story. A final dot stands for a family. */
static const char *const untold[] = {"advance",       "tick",        "campaign.",   "rules.",
                                     "player.",       "pace.",       "todo.",       "session.start",
                                     "note.edit",     "note.remove", "session.end", "remind.add",
                                     "remind.remove", NULL};

static const char *const turning_points[] = {
    "arc.add",        "arc.resolve",      "arc.abandon",       "character.add",
    "character.kill", "character.retire", "character.restore", NULL};

static const char *const note_kinds[] = {"note.add", "note.lore", "arc.beat", NULL};

static bool is_among(const char *const *kinds, const char *kind)
{
    for (; *kinds; kinds++)
        if (g_str_has_suffix(*kinds, ".") ? g_str_has_prefix(kind, *kinds)
                                          : g_str_equal(kind, *kinds))
            return true;
    return false;
}

static Id session_numbered(Call *call, int64_t number)
{
    return record_by_handle(call, session_handle(call, number));
}

static void write_when_and_who(Chronicle *chronicle, GString *out, Id session)
{
    Call *call = chronicle->call;

    markup(out, "<p class=\"dim\">%s", day_text(call, value_number(call, session, KEY_STARTED)));
    page_links(chronicle, out, " · ", session_characters(call, session));
    markup(out, "%s</p>\n", value_has(call, session, KEY_OPEN) ? " · under way" : "");
}

static void write_list_row(Chronicle *chronicle, GString *out, Id session)
{
    Call *call = chronicle->call;
    const char *title = record_name(call, session);

    markup(out, "<li><span>%" G_GINT64_FORMAT "</span><div><h3><a href=\"%s\">%s</a></h3>\n",
           value_number(call, session, KEY_NUMBER), page_of(chronicle, session),
           *title ? title : session_title(call, session));
    write_when_and_who(chronicle, out, session);
    markup(out, "</div></li>\n");
}

void sessions_begin(Chronicle *chronicle)
{
    markup(page_open(chronicle, SESSIONS_PAGE, SESSIONS_PAGE, "Sessions"),
           "<h1>Sessions</h1>\n<ol class=\"sessions\">\n<li><span>§</span><div><h3>"
           "<a href=\"" PROLOGUE_PAGE "\">Prologue</a></h3>\n"
           "<p class=\"dim\">Before the first session</p></div></li>\n");
    markup(page_open(chronicle, PROLOGUE_PAGE, SESSIONS_PAGE, "Prologue"),
           "<h1 data-empty=\"Nothing came before the first session\">Prologue</h1>\n");
}

void sessions_add(Chronicle *chronicle, Id session)
{
    Call *call = chronicle->call;
    const char *title = record_name(call, session);
    g_autofree char *played = real_time_text(value_number(call, session, KEY_OPENED_AT));
    GString *out = page_open(chronicle, page_of(chronicle, session), SESSIONS_PAGE,
                             session_title(call, session));

    markup(out, "<p class=\"kicker\">Session %" G_GINT64_FORMAT "%s</p>\n<h1>%s</h1>\n",
           value_number(call, session, KEY_NUMBER),
           value_has(call, session, KEY_OPENED_AT) ? call_format(call, " · played %.10s", played)
                                                   : "",
           *title ? title : session_title(call, session));
    write_when_and_who(chronicle, out, session);
    write_list_row(chronicle, page_text(chronicle, SESSIONS_PAGE), session);
}

void sessions_end(Chronicle *chronicle)
{
    const Id *latest = records_newest(chronicle->call, KIND_SESSION,
                                      chronicle->place.last_record + 1, LATEST_SESSIONS);
    GString *front = page_text(chronicle, FRONT_PAGE);

    markup(page_text(chronicle, SESSIONS_PAGE), "</ol>\n");
    markup(front, "<h2>Lately</h2>\n<ol class=\"sessions\" data-empty=\"No sessions yet\">");
    EACH_ID (session, latest)
        write_list_row(chronicle, front, session);
    markup(front, "</ol>\n");
}

void sessions_close(Chronicle *chronicle, Id session)
{
    Call *call = chronicle->call;
    int64_t number = value_number(call, session, KEY_NUMBER);
    GString *out = page_text(chronicle, page_of(chronicle, session));

    markup(out, "<nav class=\"turn\"><span>");
    page_links(chronicle, out, "← ", (Id[]){session_numbered(call, number - 1), 0});
    markup(out, "</span><span>");
    page_links(chronicle, out, "→ ", (Id[]){session_numbered(call, number + 1), 0});
    markup(out, "</span></nav>\n");
    page_close(chronicle, page_of(chronicle, session));
}

static Id mentioned(Call *call, const Event *event, const char *kind)
{
    EACH_ID (record, (const Id *)event->mentions->data)
        if (record_is(call, record, kind))
            return record;
    return 0;
}

/* The page that an event belongs on, brought up to the event's day. */
static GString *turn_to(Chronicle *chronicle, const Event *event)
{
    Call *call = chronicle->call;
    Place *place = &chronicle->place;
    Id session = event->session ? session_numbered(call, event->session) : 0;
    int64_t day = calendar_holds(call_calendar(call), event->time)
                      ? calendar_day_start(call_calendar(call), event->time)
                      : 0;

    /* An imported row may give the number of a game session that had not begun. */
    if (session > place->newest_session || !page_of(chronicle, session))
        session = 0;

    const char *path = page_of(chronicle, session ? session : place->newest_session);
    GString *out = page_text(chronicle, path ? path : PROLOGUE_PAGE);
    Id part = session ? session : -place->newest_session;

    if (part != place->part && !session && path)
        markup(out, "<h2>Afterwards</h2>\n");
    if (part != place->part || day != place->day || !place->entry)
        markup(out, "<h3 class=\"day\">%s</h3>\n", day_text(call, day));
    place->part = part;
    place->day = day;
    return out;
}

static void write_event(Chronicle *chronicle, const Entry *entry, const Event *event)
{
    Call *call = chronicle->call;
    bool is_note = is_among(note_kinds, event->kind);
    Id note = is_note ? mentioned(call, event, KIND_NOTE) : 0;

    if (is_note && !note)
        return;
    GString *out = turn_to(chronicle, event);
    const char *reason = event->reason || entry->id != chronicle->place.entry
                             ? reason_visible(call, entry, event)
                             : NULL;

    chronicle->place.entry = entry->id;
    if (note) {
        notes_write(chronicle, out, note, false, true);
        return;
    }
    markup(out, "<p class=\"event%s\"", is_among(turning_points, event->kind) ? " turning" : "");
    if (event->dice)
        markup(out, " title=\"%s\"", dice_text(call, event->dice));
    markup(out, ">%s", event->text);
    if (reason)
        markup(out, " <i>— %s</i>", reason);
    markup(out, "</p>\n");
}

bool sessions_add_event(Chronicle *chronicle)
{
    Place *place = &chronicle->place;
    Story *story = &chronicle->story;

    if (story->budget <= 0) {
        EventFilter rest = {.after = place->done, .before = place->last_event + 1};

        story_clear(story);
        *story = story_begin(chronicle->call, rest, EVENTS_AT_ONCE);
    }
    if (story_next(story) && !story->event->past) {
        if (g_str_equal(story->event->kind, "session.start"))
            place->newest_session = session_numbered(chronicle->call, story->event->session);
        if (!is_among(untold, story->event->kind))
            write_event(chronicle, story->entry, story->event);
    }
    place->done = story_position(story);
    return !story->ended;
}
