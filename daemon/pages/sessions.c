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
static const char *const untold[] = {
    "campaign.",   "rules.",      "player.",    "pace.",         "todo.",     "field.",
    "note.edit",   "note.remove", "remind.add", "remind.remove", "lore.edit", "lore.alias",
    "lore.import", "lore.remove", "table.add",  "table.remove",  NULL};

/* The pages' headings say as much as these do, so only their reasons are told. What else such a
 * command brings about, as a payment that falls due, is not for that reason. */
static const char *const frames[] = {"advance", "tick", "session.start", "session.end", NULL};

static const char *const turning_points[] = {
    "arc.add",        "arc.resolve",      "arc.abandon",       "character.add",
    "character.kill", "character.retire", "character.restore", NULL};

static bool is_among(const char *const *kinds, const char *kind)
{
    for (; *kinds; kinds++)
        if (g_str_has_suffix(*kinds, ".") ? g_str_has_prefix(kind, *kinds)
                                          : g_str_equal(kind, *kinds))
            return true;
    return false;
}

Id session_numbered(Call *call, int64_t number)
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
    EACH_ID (character, session_characters(call, session))
        page_add_link(chronicle, character, session);
}

void sessions_end(Chronicle *chronicle)
{
    markup(page_text(chronicle, SESSIONS_PAGE), "</ol>\n");
}

void sessions_lately(Chronicle *chronicle)
{
    const Id *latest = records_newest(chronicle->call, KIND_SESSION,
                                      chronicle->place.last_record + 1, LATEST_SESSIONS);
    GString *front = page_text(chronicle, FRONT_PAGE);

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

Id sessions_of_event(Chronicle *chronicle, bool *afterwards)
{
    int64_t number = chronicle->story.event->session;
    Id session = number ? session_numbered(chronicle->call, number) : 0;

    /* An imported row may give the number of a game session that had not begun. */
    *afterwards = session > chronicle->place.newest_session || !page_of(chronicle, session);
    return *afterwards ? chronicle->place.newest_session : session;
}

const char *sessions_page_of_note(Chronicle *chronicle, Id note)
{
    Call *call = chronicle->call;
    int64_t number = value_number(call, note, KEY_SESSION);
    const char *path = page_of(chronicle, number ? session_numbered(call, number)
                                                 : *records_newest(call, KIND_SESSION, note, 1));

    return path ? path : PROLOGUE_PAGE;
}

Prose sessions_reason(Chronicle *chronicle)
{
    const Entry *entry = chronicle->story.entry;
    const Event *event = chronicle->story.event;
    bool is_its_turn = is_among(frames, entry->command) ? is_among(frames, event->kind)
                                                        : entry->id != chronicle->place.entry;
    Prose reason = {0};

    if (event->reason || is_its_turn)
        reason = prose_of_reason(chronicle->call, entry, event);
    /* A repeating payment's sentence holds its reason. */
    if (reason.text && g_str_has_prefix(event->kind, "coins.") &&
        strstr(event->text, call_format(chronicle->call, " for %s", reason.text)))
        return (Prose){0};
    return reason;
}

bool sessions_next_event(Chronicle *chronicle, bool *found)
{
    Place *place = &chronicle->place;
    Story *story = &chronicle->story;

    if (story->budget <= 0) {
        EventFilter rest = {.after = place->done, .before = place->last_event + 1};

        story_clear(story);
        *story = story_begin(chronicle->call, rest, EVENTS_AT_ONCE);
    }
    *found = story_next(story) && !story->event->past && !is_among(untold, story->event->kind);
    if (*found && g_str_equal(story->event->kind, "session.start"))
        place->newest_session = session_numbered(chronicle->call, story->event->session);
    if (*found && is_among(frames, story->event->kind))
        *found = sessions_reason(chronicle).text != NULL;
    if (*found && event_writes_note(story->event))
        *found = event_note(chronicle->call, story->event) != 0;
    place->done = story_position(story);
    return !story->ended;
}

/* The page that the event belongs on, brought up to the event's day. */
static GString *turn_to(Chronicle *chronicle, const Event *event)
{
    Call *call = chronicle->call;
    Place *place = &chronicle->place;
    bool afterwards;
    Id session = sessions_of_event(chronicle, &afterwards);
    int64_t day = calendar_holds(call_calendar(call), event->time)
                      ? calendar_day_start(call_calendar(call), event->time)
                      : 0;
    const char *path = page_of(chronicle, session);
    GString *out = page_text(chronicle, path ? path : PROLOGUE_PAGE);
    Id part = afterwards ? -session : session;

    if (part != place->part && afterwards && path)
        markup(out, "<h2>Afterwards</h2>\n");
    if (part != place->part || day != place->day || !place->entry)
        markup(out, "<h3 class=\"day\">%s</h3>\n", day_text(call, day));
    place->part = part;
    place->day = day;
    return out;
}

/* A reason has links, but is no Markdown. */
static void write_reason(Chronicle *chronicle, GString *out, Prose reason)
{
    for (const Span *span = prose_spans(chronicle->call, reason); span->words; span++) {
        const char *path = page_of(chronicle, span->target);

        if (path)
            markup(out, "<a href=\"%s\">%s</a>", path, span->words);
        else
            markup(out, "%s", span->words);
    }
}

static void write_sentence(Chronicle *chronicle, GString *out, const Event *event, Prose reason)
{
    markup(out, "<p class=\"event%s\">", is_among(turning_points, event->kind) ? " turning" : "");
    page_write_names(chronicle, out, event->text, (const Id *)event->mentions->data);
    if (reason.text) {
        markup(out, " <i>— ");
        write_reason(chronicle, out, reason);
        markup(out, "</i>");
    }
    if (event->dice)
        markup(out, " <small>[%s]</small>", dice_text(chronicle->call, event->dice));
    markup(out, "</p>\n");
}

static void write_event(Chronicle *chronicle, const Entry *entry, const Event *event)
{
    Id note = event_note(chronicle->call, event);
    GString *out = turn_to(chronicle, event);
    Prose reason = sessions_reason(chronicle);

    chronicle->place.entry = entry->id;
    if (note) {
        notes_write(chronicle, out, note, false, true);
    } else if (is_among(frames, event->kind)) {
        markup(out, "<p class=\"aside\">");
        write_reason(chronicle, out, reason);
        markup(out, "</p>\n");
    } else {
        write_sentence(chronicle, out, event, reason);
    }
}

bool sessions_add_event(Chronicle *chronicle)
{
    bool found;
    bool more = sessions_next_event(chronicle, &found);

    if (found)
        write_event(chronicle, chronicle->story.entry, chronicle->story.event);
    return more;
}
