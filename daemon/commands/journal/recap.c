/* Retelling a game session, or all since some moment, for the terminal or for a chat. */
#include "common/text.h"
#include "daemon/base/calendar/dates.h"
#include "daemon/dispatch/arguments.h"
#include "daemon/engine/display.h"
#include "daemon/engine/journal/events.h"
#include "daemon/engine/names.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/engine/view.h"
#include "daemon/kinds/arc.h"
#include "daemon/kinds/note.h"
#include "daemon/kinds/session.h"
#include "daemon/present/briefing.h"
#include "daemon/present/list.h"
#include "daemon/present/prose.h"

/* A page ends with the event that takes its Markdown past this. */
enum { MARKDOWN_BYTES = 128 << 10 };

/* All that a cursor holds: the events that are left. */
typedef struct {
    int64_t after;
    int64_t before;
    int64_t session;
} Place;

/* Adds a line that a chat shows as it was typed: no markup, link or ping of the user's. */
static void add_markdown(GString *markdown, const char *before, const char *text, const char *after)
{
    if (!markdown || !*text)
        return;
    g_autofree char *safe = text_escape(text);

    g_string_append(markdown, before);
    for (const char *c = safe; *c; c++) {
        if (strchr("\\`*_[]<>#|~&", *c))
            g_string_append_c(markdown, '\\');
        g_string_append_c(markdown, *c);
        if (*c == '@')
            g_string_append(markdown, "\u200b");
    }
    g_string_append(markdown, after);
}

/* Adds a text as it was written, set in under an item of the list. */
static void add_prose(Call *call, GString *markdown, Prose prose)
{
    g_autoptr(Markdown) read = prose_markdown(call, prose, NULL);
    g_autofree char *text = markdown_for_chat(read);
    g_auto(GStrv) lines = g_strsplit(g_strchomp(text), "\n", -1);

    g_string_append_c(markdown, '\n');
    for (char **line = lines; *line; line++) {
        g_autofree char *safe = text_escape(g_strdelimit(*line, "\t", ' '));

        g_string_append_printf(markdown, "%s%s\n", *safe ? "  " : "", safe);
    }
    g_string_append_c(markdown, '\n');
}

/* The note that an event wrote or the arc that it resolved, if that is still there; else 0. */
static Id event_writing(Call *call, const Event *event)
{
    if (!g_str_equal(event->kind, "arc.resolve"))
        return event_note(call, event);
    EACH_ID (record, (const Id *)event->mentions->data)
        if (record_is(call, record, KIND_ARC))
            return record;
    return 0;
}

/* "Beat on The Mill", or "The Mill is resolved". */
static const char *writing_title(Call *call, Id writing)
{
    if (record_is(call, writing, KIND_ARC))
        return call_format(call, "%s is resolved", record_name(call, writing));
    const Id *subjects = note_subjects(call, writing);
    g_autofree char *kind = text_label(value_display(call, writing, KEY_NOTE_KIND));

    return call_format(call, "%s%s%s", kind, *subjects ? " on " : "", names_list(call, subjects));
}

/* An event's sentence holds the start of a text, without its markup. Where that has lost anything,
 * the text follows in full. */
static void add_event(GString *markdown, const Story *story, const char *sentence)
{
    Call *call = story->call;
    Id writing = event_writing(call, story->event);
    Prose prose = prose_of(call, writing);

    if (!prose.text || strstr(story->event->text, prose_words(call, prose))) {
        add_markdown(markdown, "- ", sentence, "\n");
        return;
    }
    const char *reason = story_reason(story);

    add_markdown(markdown, "- ", writing_title(call, writing), reason ? "" : ":\n");
    add_markdown(markdown, " — ", reason ? reason : "", ":\n");
    add_prose(call, markdown, prose);
}

static bool is_date(const char *when)
{
    return when && !g_str_has_prefix(when, "entry:") && !g_str_has_prefix(when, "session:");
}

/* History is imported later than its dates, so a place in the journal does not bound it. */
static EventFilter filter_by_date(Call *call)
{
    const char *since = arg_text(call, "since");
    int64_t time;

    if (!is_date(since) || !date_parse(call_calendar(call), since, &time, NULL))
        return (EventFilter){0};
    return (EventFilter){
        .dated = true, .from = calendar_day_start(call_calendar(call), time), .until = INT64_MAX};
}

/* Chooses the events, and gives the game session if they are one's. */
static Id choose(Call *call, EventFilter *filter)
{
    const char *since = arg_text(call, "since");
    int64_t first = 0;

    filter->before = store_last_event(call_store(call)) + 1;
    filter->session = call->transaction.entry.session;
    if (since) {
        when_parse(call, since, &first, &filter->after);
        if (is_date(since))
            filter->after = first - 1;
        return 0;
    }
    Id session = filter->session ? session_find(call, filter->session) : session_latest(call);

    filter->session = value_number(call, session, KEY_NUMBER);
    return session;
}

/* Markdown has no marks, since it is for pasting as it is. */
static void warn_of_secrets(Call *call)
{
    json_put_text(call->output->result, "warning",
                  call->viewer.is_player
                      ? "this recap holds what not every player may read; `campaign recap` marks it"
                      : "this recap holds secrets, which `campaign recap` marks; add --as PLAYER "
                        "for what that player may read");
}

static bool tells_secret(const Story *story)
{
    return *event_mark(story->call, story->event) ||
           (story_reason(story) && *reason_mark(story->call, story->entry, story->event));
}

static void show_head(Call *call, EventFilter filter, Id session, GString *markdown)
{
    const char *since = arg_text(call, "since");
    const char *title = session ? session_title(call, session)
                                : call_format(call, "Since %s", since ? since : "the beginning");
    const Id *there = session ? session_characters(call, session) : (Id[]){0};
    const char *with = *there ? call_format(call, "With %s", names_list(call, there)) : "";
    json_t *totals = recap_totals(call, filter);
    const char *awarded = recap_totals_text(call, totals);

    json_object_set_new(call->output->result, "session",
                        session ? record_to_json(call, session) : json_null());
    json_object_set_new(call->output->result, "totals", totals);
    add_markdown(markdown, "## ", title, "\n\n");
    add_markdown(markdown, "*", with, "*\n\n");
    add_markdown(markdown, "**", awarded, "**\n\n");
    if (markdown && *audience_mark(call, there))
        warn_of_secrets(call);
    view_title(call, "%s", title);
    if (*with)
        view_styled(call, "dim", 0, "With %s", names_list_marked(call, there));
    if (*awarded)
        view_styled(call, "strong", 0, "%s", awarded);
}

static void list_events(Call *call, EventFilter filter, GString *markdown)
{
    g_auto(Story) story = story_begin(call, filter, INT64_MAX);
    List list = list_begin(call, (ListForm){.field = "events",
                                            .columns = recap_columns,
                                            .if_empty = "Nothing has happened",
                                            .set_in = true,
                                            .paging = PAGED_BY_WALK});
    const char *day = "";

    while (!page_is_full(call) && (!markdown || markdown->len < MARKDOWN_BYTES) &&
           story_next(&story)) {
        const char *today = day_text(call, story.event->time);

        add_markdown(markdown, list.count ? "\n### " : "### ", g_str_equal(day, today) ? "" : today,
                     "\n\n");
        if (markdown)
            add_event(markdown, &story, recap_sentence(&story));
        if (markdown && tells_secret(&story))
            warn_of_secrets(call);
        list_add(&list, 0,
                 CELLS(JSON_CELL(story_event_to_json(&story)), NUMBER_CELL(story.event->time),
                       TEXT_CELL(recap_line(&story))));
        day = today;
    }
    Place place = {story_position(&story), filter.before, filter.session};

    pager_stop(call, &place, sizeof place, !story.ended);
    list_end(&list);
}

static void recap(Call *call)
{
    g_autoptr(GString) markdown = arg_number(call, "markdown") ? g_string_new(NULL) : NULL;
    EventFilter filter = filter_by_date(call);
    Place place;

    /* The Markdown is for the person, in place of a view. */
    if (markdown)
        g_clear_pointer(&call->output->view, json_decref);
    if (pager_resume(call, &place, sizeof place)) {
        filter.after = place.after;
        filter.before = place.before;
        filter.session = place.session;
    } else {
        Id session = choose(call, &filter);

        show_head(call, filter, session, markdown);
    }
    list_events(call, filter, markdown);
    if (markdown)
        json_put_text(call->output->result, "text", markdown->str);
}

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND(
        "recap", recap, PLAYERS_READ,
        PARAMS(OPTION("since", TYPE_WHEN,
                      "instead, all that came after entry:N or session:N, or from a date on"),
               OPTION("markdown", CAMPAIGN_FLAG, "as Markdown, to paste into a chat"), CURSOR),
        "Retell the last game session, or --session N, with what it awarded", "recap --markdown"),
    CAMPAIGN_END,
};

COMMAND_FAMILY(recap_commands, "The journal", commands);
