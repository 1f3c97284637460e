/* `search`: the events whose sentence, reason or full text has all of some words. */
#include "common/limits.h"
#include "common/text.h"
#include "common/words.h"
#include "daemon/dispatch/arguments.h"
#include "daemon/engine/audience.h"
#include "daemon/engine/journal/events.h"
#include "daemon/engine/journal/story.h"
#include "daemon/engine/links.h"
#include "daemon/engine/subjects.h"
#include "daemon/engine/view.h"
#include "daemon/kinds/character.h"
#include "daemon/present/list.h"
#include "daemon/present/lore_sheet.h"
#include "daemon/store/references.h"

enum { DEFAULT_MATCHES = 20, PASSAGE_CHARS = 160 };

static bool matches_without_reason(const Story *story)
{
    EventFilter filter = story->filter;

    if (!story->event->reason && !story->entry->reason)
        return true;
    filter.after = story->event->id - 1;
    filter.before = story->event->id + 1;
    filter.skip_reasons = true;

    g_auto(Story) again = story_begin(story->call, filter, 1);

    return story_next(&again);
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

        Prose prose = {change->after.text,
                       store_may_link(call_store(call), event->id) ? event->id : 0};

        if (prose.text && store_key_is_prose(change->key))
            return passage_in(call, prose_words(call, prose), *word);
    }
    return NULL;
}

static const Column match_columns[] = {
    {"", NULL, .type = COLUMN_JSON},
    {"passage", NULL, .type = COLUMN_TEXT},
    {NULL, "Entry", .type = COLUMN_NUMBER},
    {NULL, "Date", .type = COLUMN_DAY},
    {NULL, "What happened", .type = COLUMN_TEXT},
    {0},
};

static void add_match(List *list, const Story *story, const char *reason)
{
    Call *call = story->call;
    const char *found = passage(call, story->event, story->filter.words);
    const char *said =
        call_format(call, "%s%s%s", story->event->text, found ? " " : "", found ? found : "");
    const char *line = event_retold(call, story->entry, story->event, said, reason);

    list_add(list, 0,
             CELLS(JSON_CELL(story_event_to_json(story)), TEXT_CELL(found),
                   NUMBER_CELL(story->entry->id), NUMBER_CELL(story->event->time),
                   TEXT_CELL(line)));
}

/* Each event of an entry matches by that entry's reason, so text shows one and counts the rest. */
typedef struct {
    int64_t entry;
    int64_t count;
} Fold;

static void end_fold(List *list, Fold fold)
{
    if (fold.count == 0 || view_is_csv(list->call))
        return;
    const char *rest = call_format(
        list->call, "… and %s more for that reason: campaign log --entry %" G_GINT64_FORMAT,
        text_number(fold.count).text, fold.entry);

    list_add_line(list, CELLS(NO_CELL, NO_CELL, TEXT_CELL(rest)));
}

/* Points to the page or the NPC that the words are the name or an alias of. */
static void show_named(Call *call, const char *words)
{
    Id named = subject_named(call, words, REACH_SHEET);

    json_put_text(call->output->result, "named", named ? record_name(call, named) : NULL);
    if (named && !character_in_party(call, named) && page_is_first(call) && !view_is_csv(call))
        view_styled(call, "strong", 0, "%s (%s): campaign show %s", record_name(call, named),
                    lore_label(call, named), name_word(call, named));
}

static void search(Call *call)
{
    g_autofree char *words = g_strjoinv(" ", (char **)arg_texts(call, "words"));
    struct {
        int64_t before; /* the event to go on before */
        int64_t wanted;
    } place = {0, arg_at_least(call, "n", 1, DEFAULT_MATCHES)};

    pager_resume(call, &place, sizeof place);
    if (words_exceed(words, LIMIT_SEARCH_WORDS)) {
        call_fail(call, ERROR_LIMIT, "a search is limited to %d words; give the rarest few",
                  LIMIT_SEARCH_WORDS);
        return;
    }
    show_named(call, words);

    EventFilter filter = {.before = place.before,
                          .words = words,
                          .session = call->transaction.entry.session,
                          .newest_first = true};
    g_auto(Story) story = story_begin(call, filter, INT64_MAX);
    List list = list_begin(call, (ListForm){.field = "matches",
                                            .columns = match_columns,
                                            .if_empty = "Nothing in the journal has those words",
                                            .paging = PAGED_BY_WALK});
    Fold fold = {0};

    while (place.wanted > 0 && !page_is_full(call) && story_next(&story)) {
        const char *reason = reason_visible(call, story.entry, story.event);

        /* A match may lie in a reason that the player cannot see, and then it must not show. */
        if (!reason && !matches_without_reason(&story))
            continue;
        list.folded = fold.entry == story.entry->id && !story.event->reason &&
                      !matches_without_reason(&story);
        fold.count += list.folded;
        if (fold.entry != story.entry->id) {
            end_fold(&list, fold);
            fold = (Fold){.entry = story.entry->id};
        }
        add_match(&list, &story, reason);
        place.wanted--;
    }
    end_fold(&list, fold);
    place.before = story_position(&story);
    pager_stop(call, &place, sizeof place, place.wanted > 0 && !story.ended);
    list_end(&list);
}

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND(
        "search", search, PLAYERS_READ,
        PARAMS(ARGUMENTS("words", CAMPAIGN_TEXT,
                         "all of these, whatever their case, accents or endings"),
               OPTION("n", CAMPAIGN_NUMBER, "how many matches; 20 by default"), CURSOR),
        "Find words in notes, pages, reasons, arcs and events, newest first", "search black arrow"),
    CAMPAIGN_END,
};

COMMAND_FAMILY(search_commands, "The journal", commands);
