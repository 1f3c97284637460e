#include "daemon/present/news/news.h"

#include "common/limits.h"
#include "daemon/base/calendar/dates.h"
#include "daemon/engine/journal/events.h"
#include "daemon/engine/journal/story.h"
#include "daemon/engine/links.h"
#include "daemon/engine/names.h"
#include "daemon/kinds/activity.h"
#include "daemon/kinds/downtime/petition.h"
#include "daemon/kinds/note.h"
#include "daemon/kinds/session.h"
#include "daemon/kinds/todo.h"
#include "daemon/present/briefing.h"

enum {
    MOST_BYTES = 2 * LIMIT_TEXT_BYTES, /* of one entry's sentences */
    MONTH_DAYS = 31,
};

typedef enum {
    BOOKKEEPING, /* never told */
    ROUTINE,     /* told only in a letter that goes for something else's sake */
    ORDINARY,    /* NEWS, but ROUTINE when a frequent timer tells it */
    NEWS,        /* told, unless it happens in a game session */
    MILESTONE,   /* always told */
} Weight;

/* The first row that fits counts. A name that ends with a dot stands for all that begin with it.
 * Any other kind is ORDINARY. */
static const struct {
    const char *kind;
    Weight weight;
} weights[] = {
    {"arc.abandon", MILESTONE},
    {"arc.resolve", MILESTONE},
    {"character.kill", MILESTONE},
    {"character.retire", MILESTONE},
    {"downtime.finish", MILESTONE},
    {"request.approved", MILESTONE},
    {"request.declined", MILESTONE},
    {"reveal", MILESTONE},
    {"session.end", MILESTONE},
    {"session.start", MILESTONE},
    {"track.full", MILESTONE},

    {"advance.back", NEWS},
    {"coins.lapse", NEWS},
    {"downtime.", NEWS},
    {"remind.due", NEWS},
    {"table.roll", NEWS},
    {"track.begin", NEWS},

    {"adjust", ROUTINE},
    {"counter.", ROUTINE},
    {"damage", ROUTINE},
    {"heal", ROUTINE},
    {"item.set", ROUTINE},
    {"rest", ROUTINE},
    {"set", ROUTINE},

    {"advance", BOOKKEEPING},
    {"amend", BOOKKEEPING},
    {"arc.link", BOOKKEEPING},
    {"arc.move", BOOKKEEPING},
    {"arc.set", BOOKKEEPING},
    {"arc.unlink", BOOKKEEPING},
    {"campaign.", BOOKKEEPING},
    {"field.", BOOKKEEPING},
    {"lore.alias", BOOKKEEPING},
    {"lore.edit", BOOKKEEPING},
    {"lore.move", BOOKKEEPING},
    {"lore.remove", BOOKKEEPING},
    {"lore.untie", BOOKKEEPING},
    {"note.edit", BOOKKEEPING},
    {"note.remove", BOOKKEEPING},
    {"pace.", BOOKKEEPING},
    {"player.", BOOKKEEPING},
    {"remind.", BOOKKEEPING},
    {"request.", BOOKKEEPING},
    {"rules.", BOOKKEEPING},
    {"session.", BOOKKEEPING},
    {"table.", BOOKKEEPING},
    {"tick", BOOKKEEPING},
    {"todo.dismiss", BOOKKEEPING},
    {"track.remove", BOOKKEEPING},
    {"track.rename", BOOKKEEPING},
    {"track.stall", BOOKKEEPING},
};

/* Where the reading of an entry has got to. */
typedef struct {
    Call *call;
    EntryNews *news;
    bool at_table;   /* the entry was written while its game session was open */
    bool in_routine; /* the timer that ran last is a frequent one, */
    int64_t time;    /* and this is when */
} Reading;

static Weight weight_of_kind(const char *kind)
{
    for (size_t i = 0; i < G_N_ELEMENTS(weights); i++) {
        const char *row = weights[i].kind;

        if (g_str_has_suffix(row, ".") ? g_str_has_prefix(kind, row) : g_str_equal(kind, row))
            return weights[i].weight;
    }
    return ORDINARY;
}

/* Whether a record is of that kind, or was until it was removed. */
static bool record_was(Call *call, Id record, const char *kind)
{
    g_autofree char *found = store_record_kind(call_store(call), record);

    return g_strcmp0(found, kind) == 0;
}

/* The first record of that kind that an event mentions, or 0. */
static Id mentioned(Call *call, const Event *event, const char *kind)
{
    EACH_ID (record, (const Id *)event->mentions->data)
        if (record_was(call, record, kind))
            return record;
    return 0;
}

/* ---- Routine ---- */

/* Whether a record's timer is a step of someone's downtime, or comes round monthly or more. */
static bool timer_is_frequent(Call *call, Id record)
{
    const char *every = value_stored(call, record, KEY_EVERY).text;
    int64_t month = MONTH_DAYS * calendar_day_seconds(call_calendar(call));
    Duration period;

    return record_was(call, record, KIND_ACTIVITY) ||
           (every && duration_parse(call_calendar(call), every, &period, NULL) && !period.years &&
            period.months <= 1 && period.seconds <= month);
}

/* The first event of a timer's turn has the change that wound it on. The later ones have nothing to
 * show whose they are, but that they come before the next turn's. */
static void follow_timers(Reading *reading, Event *event)
{
    reading->in_routine &= event->time == reading->time;
    reading->time = event->time;
    store_read_changes(call_store(reading->call), event);
    for (guint i = 0; i < event->changes->len; i++) {
        const Change *change = &g_array_index(event->changes, Change, i);

        if (g_str_equal(change->key, KEY_DUE) && change->before.type == VALUE_NUMBER &&
            change->before.number <= event->time)
            reading->in_routine = timer_is_frequent(reading->call, change->record);
    }
    g_array_set_size(event->changes, 0);
}

/* A routine ends and begins again for as long as nothing else runs. */
static bool is_round_of_routine(Call *call, const Event *event)
{
    return (g_str_equal(event->kind, "downtime.start") ||
            g_str_equal(event->kind, "downtime.finish")) &&
           value_stored(call, mentioned(call, event, KIND_ACTIVITY), KEY_ROUTINE).number;
}

/* ---- Weighing ---- */

static bool is_private(Call *call, const Event *event)
{
    EACH_ID (record, (const Id *)event->mentions->data)
        if (record_is_secret(call, record))
            return true;
    return false;
}

/* Never ORDINARY. */
static Weight weigh(const Reading *reading, const Entry *entry, const Event *event)
{
    Call *call = reading->call;
    Weight weight = weight_of_kind(event->kind);

    if (event->past || (!*event->text && !g_str_equal(event->kind, "request.approved")))
        return BOOKKEEPING;
    /* A note that has been removed since was a mistake. */
    if (event_writes_note(event) && !event_note(call, event) && !entry->undone_by)
        return BOOKKEEPING;
    if (event_writes_note(event) && is_private(call, event))
        return MILESTONE;
    if (is_round_of_routine(call, event))
        weight = ROUTINE;
    /* What leaves a notice for the game master, as a bill that cannot be paid does, is no routine.
     */
    if (weight == ORDINARY)
        weight = reading->in_routine && !mentioned(call, event, KIND_TODO) ? ROUTINE : NEWS;
    return reading->at_table && weight != MILESTONE ? BOOKKEEPING : weight;
}

/* ---- Wording ---- */

/* An approval has no sentence in the journal. */
static const char *approval_sentence(Call *call, const Event *event)
{
    Id petition = mentioned(call, event, KIND_PETITION);

    return call_format(call, "Request %" G_GINT64_FORMAT " is approved: %s", petition,
                       value_stored(call, petition, KEY_ASKED_WORDS).text);
}

/* The awards went untold while they were made. */
static const char *session_end_sentence(Call *call, const Event *event)
{
    g_autoptr(json_t) totals =
        recap_totals(call, (EventFilter){.session = event->session, .before = event->id});
    const char *awarded = recap_totals_text(call, totals);

    return call_format(call, "%s%s%s", event->text, *awarded ? ". " : "", awarded);
}

/* A sentence ends with the start of its note, and a reader in a chat cannot ask for the rest. If
 * the note has been edited since, the sentence has the words that were thought better of. */
static const char *note_sentence(Call *call, const Event *event, Id note)
{
    const char *excerpt = note_excerpt(call, note);
    const char *whole = prose_plain(call, prose_of(call, note));
    const Id *subjects = note_subjects(call, note);

    if (g_str_has_suffix(event->text, call_format(call, ": %s", excerpt)))
        return call_format(call, "%.*s%s", (int)(strlen(event->text) - strlen(excerpt)),
                           event->text, whole);
    return call_format(call, "Note%s%s: %s", *subjects ? " on " : "", names_list(call, subjects),
                       whole);
}

static void reword(Call *call, Event *event)
{
    Id note = event_note(call, event);
    const char *sentence = event->text;

    if (note)
        sentence = note_sentence(call, event, note);
    else if (g_str_equal(event->kind, "session.end"))
        sentence = session_end_sentence(call, event);
    else if (!*event->text)
        sentence = approval_sentence(call, event);

    char *copy = g_strdup(sentence);

    g_free(event->text);
    event->text = copy;
}

/* An approved request's entry has the player's reason, and the request has the game master's. */
static const char *reason_for(const Story *story, bool first)
{
    Call *call = story->call;

    if (g_str_equal(story->event->kind, "request.approved"))
        return value_stored(call, mentioned(call, story->event, KIND_PETITION), KEY_REPLY).text;
    return first || story->event->reason ? reason_visible(call, story->entry, story->event) : NULL;
}

static void add_news(EntryNews *news, const Story *story)
{
    Call *call = story->call;
    const Event *event = story->event;
    const char *reason = reason_for(story, news->lines->len == 0);
    const char *line = event_line(call, event, false);
    json_t *json = story_event_to_json(story);

    line = reason ? call_format(call, "%s — %s", line, reason) : line;
    line = letter_marked_line(call, event, line);
    json_put_text(json, "reason", reason_for(story, true));
    json_put_flag(json, "private", is_private(call, event));
    json_array_append_new(news->events, json);
    g_ptr_array_add(news->lines, g_strdup(line));
    news->bytes += strlen(line) + strlen(json_member_text(json, "reason"));
}

/* ---- An entry ---- */

/* Milestones have as much room again, so that a flood of lesser news cannot keep them out. */
static bool has_room(const EntryNews *news, Weight weight)
{
    size_t shares = weight == MILESTONE ? 2 : 1;

    return news->lines->len < shares * LIMIT_NEWS_EVENTS && news->bytes < shares * MOST_BYTES;
}

static void read_event(Reading *reading, Story *story)
{
    EntryNews *news = reading->news;
    LetterRoom room = LETTER_IF_ROOM;

    if (news->letter)
        follow_timers(reading, story->event);

    Weight weight = weigh(reading, story->entry, story->event);

    if (weight == BOOKKEEPING)
        return;
    if (weight != ROUTINE && has_room(news, weight)) {
        reword(reading->call, story->event);
        add_news(news, story);
        room = LETTER_ALWAYS;
    } else if (weight != ROUTINE) {
        news->left_out++;
        room = LETTER_NEVER;
    }
    if (news->letter)
        letter_add(reading->call, news->letter, story_take_event(story), room);
}

/* `--session` also files an entry under a game session that has ended. */
static bool is_at_table(Call *call, const Entry *entry)
{
    Id session = entry->session
                     ? record_by_handle_with_secrets(call, session_handle(call, entry->session))
                     : 0;

    if (!session)
        return entry->session != 0; /* its beginning was undone */
    return value_has(call, session, KEY_OPEN) ||
           entry->id <= value_number(call, session, KEY_LAST_ENTRY);
}

static void note_time_passed(Call *call, const Entry *entry, EntryNews *news)
{
    int64_t after = entry->first_event - 1;
    int64_t before = entry->last_event + 1;
    g_autoptr(GArray) first =
        store_changes(call_store(call), WORLD, KEY_CLOCK, after, before, false, 1);

    if (first->len == 0)
        return;
    g_autoptr(GArray) last =
        store_changes(call_store(call), WORLD, KEY_CLOCK, after, before, true, 1);

    news->from = g_array_index(first, Change, 0).before.number;
    news->to = last->len ? g_array_index(last, Change, 0).after.number : news->from;
    news->letter = letter_new();
}

EntryNews *news_of_entry(Call *call, const Entry *entry)
{
    EntryNews *news = g_new0(EntryNews, 1);
    Reading reading = {.call = call, .news = news, .at_table = is_at_table(call, entry)};
    EventFilter filter = {
        .after = entry->first_event - 1, .before = entry->last_event + 1, .with_silent = true};
    g_auto(Story) story = story_begin(call, filter, INT64_MAX);

    news->events = json_array();
    news->lines = g_ptr_array_new_with_free_func(g_free);
    /* What is imported happened long ago. */
    if (g_str_equal(entry->command, "import"))
        return news;
    note_time_passed(call, entry, news);
    story.whole = true;
    while (story_next(&story)) {
        guint mark = call_mark(call);

        read_event(&reading, &story);
        call_release(call, mark);
    }
    return news;
}

void entry_news_free(EntryNews *news)
{
    json_decref(news->events);
    g_ptr_array_unref(news->lines);
    g_clear_pointer(&news->letter, letter_free);
    g_free(news);
}
