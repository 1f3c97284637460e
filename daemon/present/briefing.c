#include "daemon/present/briefing.h"

#include "common/text.h"
#include "daemon/engine/display.h"
#include "daemon/engine/journal/events.h"
#include "daemon/kinds/arc.h"
#include "daemon/kinds/session.h"

enum { MOST_EVENTS_READ = 2000 };

json_t *recap_totals(Call *call, EventFilter filter)
{
    g_autoptr(json_t) sums = json_object();
    json_t *totals = json_array();
    const char *name;
    json_t *sum;

    filter.kind = "xp.award";

    g_auto(Story) story = story_begin(call, filter, INT64_MAX);

    while (story_next(&story)) {
        int64_t total;

        name = record_name(call, g_array_index(story.event->mentions, Id, 0));
        if (__builtin_add_overflow(json_get_number(sums, name), story.event->amount, &total))
            call_fail(call, ERROR_LIMIT, "the awards add up to more than the limit of 10^15");
        json_put_number(sums, name, total);
    }
    json_object_foreach (sums, name, sum)
        json_array_append_new(totals, json_pack("{ss sO}", "character", name, "amount", sum));
    return totals;
}

const char *recap_totals_text(Call *call, const json_t *totals)
{
    const char *key = call_rulebook(call)->xp_key;
    GString *text = g_string_new(NULL);

    for (size_t i = 0; key && i < json_array_size(totals); i++) {
        int64_t amount = json_get_number(json_array_get(totals, i), "amount");

        g_string_append_printf(text, "%s%s %s %s%s", i ? "" : key_label(call, 0, key),
                               i ? "," : ":", json_get_text(json_array_get(totals, i), "character"),
                               amount < 0 ? "" : "+", text_number(amount).text);
    }
    return call_keep(call, g_string_free(text, false));
}

const char *recap_sentence(const Story *story)
{
    return call_format(story->call, "%s%s", story->event->text,
                       reason_clause(story->call, story->event, story_reason(story)));
}

const char *recap_line(const Story *story)
{
    return event_retold(story->call, story->entry, story->event, story->event->text,
                        story_reason(story));
}

const Column recap_columns[] = {
    {"", NULL, .type = COLUMN_JSON},
    {NULL, "Date", COLUMN_DAY, .ditto = true},
    {NULL, "What happened", .type = COLUMN_TEXT},
    {0},
};

/* The entry that ended a game session: past them all if it is open, and 0 if it was imported. */
static int64_t session_end(Call *call, Id session)
{
    return value_has(call, session, KEY_OPEN) ? INT64_MAX
                                              : value_number(call, session, KEY_LAST_ENTRY);
}

const Id *briefing_sessions(Call *call)
{
    GArray *sessions = g_array_new(true, false, sizeof(Id));
    Id newest = session_latest(call);
    int64_t began = value_number(call, newest, KEY_FIRST_ENTRY);
    int64_t oldest = value_number(call, newest, KEY_OLDEST_OPEN);

    for (Id session = session_numbered(call, oldest); session && session < newest;
         session = record_next(call, KIND_SESSION, session))
        if (session_end(call, session) >= began)
            g_array_append_val(sessions, session);
    if (newest)
        g_array_append_val(sessions, newest);
    return call_keep_ids(call, sessions);
}

Interlude briefing_interlude(Call *call, const Id *sessions)
{
    Id last = *sessions ? sessions[ids_count(sessions) - 1] : 0;

    EACH_ID (session, sessions)
        if (session_end(call, session) > session_end(call, last))
            last = session;
    if (last && value_has(call, last, KEY_OPEN))
        return (Interlude){0};
    g_autoptr(Entry) end = store_entry(call_store(call), value_number(call, last, KEY_LAST_ENTRY));

    return end ? (Interlude){"Since then", last, {.after = end->last_event}}
               : (Interlude){.heading = "Lately"};
}

/* The date and the party are on the screen already, and so are the sum of a session's awards,
 * amended reasons, and requests. */
static bool goes_without_saying(const Event *event, bool in_session)
{
    static const char *const kinds[] = {"tick",        "advance",      "session.start",
                                        "session.end", "advance.back", "counter.refill",
                                        "amend",       "request.ask",  NULL};

    return (event->past && !in_session) || g_strv_contains(kinds, event->kind) ||
           (in_session && g_str_equal(event->kind, "xp.award"));
}

static void retold_clear(void *retold)
{
    json_decref(((Retold *)retold)->json);
}

GArray *briefing_events(Call *call, EventFilter filter, guint most, bool *cut)
{
    filter.newest_first = true;

    g_auto(Story) story = story_begin(call, filter, MOST_EVENTS_READ);
    GArray *last = g_array_new(false, false, sizeof(Retold));

    g_array_set_clear_func(last, retold_clear);
    *cut = false;
    while (story_next(&story)) {
        if (goes_without_saying(story.event, filter.session != 0))
            continue;
        if (last->len == most) {
            *cut = true;
            break;
        }
        Retold told = {story_event_to_json(&story), story.event->time, recap_sentence(&story),
                       recap_line(&story),
                       call_keep_ids(call, g_array_copy(story.event->mentions))};

        g_array_prepend_val(last, told);
    }
    return last;
}

static int by_neglect(const void *a, const void *b)
{
    int64_t order = ((const OpenArc *)a)->touched - ((const OpenArc *)b)->touched;

    return (order > 0) - (order < 0);
}

GArray *briefing_arcs(Call *call)
{
    GArray *arcs = g_array_new(false, false, sizeof(OpenArc));

    EACH_ID (arc, records_open(call, KIND_ARC)) {
        OpenArc open = {arc, arc_last_touched(call, arc), "today"};
        int64_t days = (call->now - open.touched) / calendar_day_seconds(call_calendar(call));

        if (days > 0)
            open.ago = call_format(call, "%s ago", count_text(call, days, "day", "days"));
        g_array_append_val(arcs, open);
    }
    g_array_sort(arcs, by_neglect);
    return arcs;
}
