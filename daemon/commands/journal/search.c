/* `search`: the events whose sentence, reason or full text has all of some words. */
#include "common/limits.h"
#include "common/text.h"
#include "common/words.h"
#include "daemon/dispatch/arguments.h"
#include "daemon/engine/audience.h"
#include "daemon/engine/journal/story.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/engine/view.h"

enum { DEFAULT_MATCHES = 20, PAGE_EVENTS = 256, PAGE_BYTES = 256 << 10, PASSAGE_CHARS = 160 };

/* A match may lie in a reason that the player cannot see, and then it must not show. */
static bool matches_openly(const Story *story, const char *reason)
{
    EventFilter filter = story->filter;

    if (reason || (!story->event->reason && !story->entry->reason))
        return true;
    filter.after = story->event->id - 1;
    filter.before = story->event->id + 1;
    filter.skip_reasons = true;

    g_autoptr(GPtrArray) again = store_events(call_store(story->call), &filter, 1);

    return again->len > 0;
}

/* The part of a long text that begins shortly before a word, or NULL if the word is not in it. */
static const char *passage_in(Call *call, const char *text, const char *word)
{
    enum { WORDS_BEFORE = 5, CHARS_BEFORE = PASSAGE_CHARS / 2 };
    const char *found = words_find(text, word);
    const char *start = found;
    int spaces = 0;

    if (!found)
        return NULL;
    for (int chars = 0; start > text && chars < CHARS_BEFORE; chars++) {
        if (g_ascii_isspace(start[-1]) && !g_ascii_isspace(*start) && spaces++ == WORDS_BEFORE)
            break;
        start = g_utf8_prev_char(start);
    }
    return call_keep(call, text_excerpt(start, PASSAGE_CHARS));
}

/* Where a sentence holds only the start of a note, the passage with the first word that it lacks.
 */
static const char *passage(Call *call, Event *event, const char *query)
{
    if (!g_str_has_suffix(event->text, "…"))
        return NULL;
    g_auto(GStrv) words = words_for_query(query);
    char **word = words;

    while (*word && words_find(event->text, *word))
        word++;
    if (!*word)
        return NULL;
    store_read_changes(call_store(call), event);
    for (guint i = 0; i < event->changes->len; i++) {
        const Change *change = &g_array_index(event->changes, Change, i);

        if (change->after.text &&
            (g_str_equal(change->key, "text") || g_str_equal(change->key, "outcome")))
            return passage_in(call, change->after.text, *word);
    }
    return NULL;
}

static size_t add_match(const Story *story, json_t *table, const char *reason)
{
    Call *call = story->call;
    const char *found = passage(call, story->event, story->filter.words);
    g_autofree char *why = reason ? text_excerpt(reason, 200) : NULL;
    json_t *json = story_event_to_json(story);

    json_put_text(json, "passage", found);
    json_array_append_new(json_object_get(call->output->result, "matches"), json);
    view_row(table, "itt", story->entry->id, day_text(call, story->event->time),
             call_format(call, "%s%s%s%s%s", story->event->text, found ? " " : "",
                         found ? found : "", why ? " — " : "", why ? why : ""));
    return strlen(story->event->text) + (reason ? strlen(reason) : 0);
}

/* The cursor is the event to go on before, and how many matches are still wanted. */
static void search(Call *call)
{
    g_autofree char *words = g_strjoinv(" ", (char **)arg_texts(call, "words"));
    char *cursor = (char *)arg_text(call, "cursor");
    EventFilter filter = {
        .words = words, .session = call->transaction.entry.session, .newest_first = true};
    int64_t wanted = arg_at_least(call, "n", 1, DEFAULT_MATCHES);
    json_t *table = view_table(call, "Entry\tDate\tWhat happened");
    size_t bytes = 0;

    if (words_exceed(words, LIMIT_SEARCH_WORDS)) {
        call_fail(call, ERROR_LIMIT, "a search is limited to %d words; give the rarest few",
                  LIMIT_SEARCH_WORDS);
        return;
    }
    if (cursor) {
        filter.before = g_ascii_strtoll(cursor, &cursor, 10);
        wanted = g_ascii_strtoll(cursor, NULL, 10);
    }
    g_auto(Story) story = story_begin(call, filter, INT64_MAX);
    const json_t *matches = json_put_array(call->output->result, "matches");

    while (wanted > 0 && bytes < PAGE_BYTES && json_array_size(matches) < PAGE_EVENTS &&
           story_next(&story)) {
        const char *reason = reason_visible(call, story.entry, story.event);

        if (!matches_openly(&story, reason))
            continue;
        bytes += add_match(&story, table, reason);
        wanted--;
    }
    bool more = wanted > 0 && !story.ended;

    json_put_text(call->output->result, "cursor",
                  more ? call_format(call, "%" G_GINT64_FORMAT " %" G_GINT64_FORMAT,
                                     story_position(&story), wanted)
                       : NULL);
    if (table && cursor)
        json_put_flag(table, "continued", true);
    else if (!more)
        view_if_empty(call, table, "Nothing in the journal has those words");
}

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND(
        "search", search, PLAYERS_READ,
        PARAMS(ARGUMENTS("words", CAMPAIGN_TEXT,
                         "all of these, whatever their case, accents or endings"),
               OPTION("n", CAMPAIGN_NUMBER, "how many matches; 20 by default"), CURSOR),
        "Find words in notes, reasons, arcs and events, newest first", "search black arrow"),
    CAMPAIGN_END,
};

COMMAND_FAMILY(search_commands, "The journal", commands);
