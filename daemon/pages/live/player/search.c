/* Finding a page by its name, and events and notes by their words. */
#include "common/text.h"
#include "common/words.h"
#include "daemon/base/calendar/dates.h"
#include "daemon/base/wikilink.h"
#include "daemon/engine/subjects.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/kinds/session.h"
#include "daemon/pages/live/outcome.h"
#include "daemon/pages/live/player/screens.h"
#include "daemon/present/lore_sheet.h"

enum { AT_ONCE = 30, MOST_MATCHES = 300, MOST_NAMES = 12, REASON_CHARS = 200 };

static void write_box(Screen *screen, const char *words)
{
    markup(screen->out, "<h1>Search</h1>\n<form class=\"inline\" id=\"search\" role=\"search\" "
                        "action=\"" SEARCH_PAGE "\">\n");
    post_hidden(screen, "as", screen_viewed_as(screen));
    markup(screen->out,
           "<div class=\"field\"><input type=\"search\" name=\"q\" value=\"%s\" required "
           "aria-label=\"Words to find\" placeholder=\"A name, or any words\"%s></div>\n"
           "<button class=\"primary\">Find</button>\n</form>\n",
           words ? words : "", words ? "" : " autofocus");
}

static void add_named(Screen *screen, GArray *named, Id record)
{
    if (named->len < MOST_NAMES && page_of(screen->page, record) &&
        !ids_contain((const Id *)named->data, record))
        g_array_append_val(named, record);
}

static bool has_every_word(const char *name, const char *words)
{
    g_auto(GStrv) each = words_for_query(words);

    for (char **word = each; *word; word++)
        if (!words_find(name, *word))
            return false;
    return true;
}

/* The pages whose names begin with the words, or that the matches mention and that have them. */
static const Id *find_named(Screen *screen, const char *words, const json_t *matches)
{
    Call *call = screen->call;
    g_autoptr(GPtrArray) names = subject_names(call, words, REACH_LINK);
    GArray *named = g_array_new(true, false, sizeof(Id));

    for (guint i = 0; i < names->len && named->len < MOST_NAMES; i++)
        add_named(screen, named, subject_named(call, names->pdata[i], REACH_LINK));
    for (size_t i = 0; i < json_array_size(matches); i++)
        EACH_ID (record, screen_mentions(screen, json_array_get(matches, i)))
            if (has_every_word(record_name(call, record), words))
                add_named(screen, named, record);
    return call_keep_ids(call, named);
}

static void write_named(Screen *screen, const Id *named)
{
    markup(screen->out, "<h2>Pages</h2>\n<ul class=\"rows\">\n");
    EACH_ID (record, named) {
        markup(screen->out, "<li>");
        page_link(screen->page, record);
        markup(screen->out, " <small>%s</small></li>\n", lore_label(screen->call, record));
    }
    markup(screen->out, "</ul>\n");
}

static void write_match(Screen *screen, const json_t *match)
{
    Call *call = screen->call;
    int64_t session = json_get_number(match, "session");
    int64_t time = 0;
    g_autofree char *whole = wikilinks_to_words(json_member_text(match, "reason"));
    g_autofree char *reason = text_excerpt(whole, REASON_CHARS);

    date_parse(call_calendar(call), json_member_text(match, "date"), &time, NULL);
    markup(screen->out, "<li><p class=\"dim\">%s", day_text(call, time));
    page_links(screen->page, " · ", (Id[]){session ? session_numbered(call, session) : 0, 0});
    markup(screen->out, "</p>\n<p>");
    page_write_names(screen->page, json_member_text(match, "text"), screen_mentions(screen, match));
    markup(screen->out, " %s", json_member_text(match, "passage"));
    if (*reason)
        markup(screen->out, " <i>— %s</i>", reason);
    markup(screen->out, "</p></li>\n");
}

static void write_matches(Screen *screen, const char *words, const json_t *matches, size_t wanted)
{
    markup(screen->out, "<h2>In the story</h2>\n<ul class=\"rows matches\">\n");
    for (size_t i = 0; i < MIN(json_array_size(matches), wanted); i++)
        /* Those sentences are command lines. */
        if (!g_str_has_prefix(json_member_text(json_array_get(matches, i), "kind"), "request."))
            write_match(screen, json_array_get(matches, i));
    markup(screen->out, "</ul>\n");
    if (json_array_size(matches) <= wanted)
        return;
    if (wanted < MOST_MATCHES)
        markup(screen->out, "<a class=\"more\" href=\"%s\">More</a>\n",
               screen_address(screen, SEARCH_PAGE, "q", words, "n",
                              call_format(screen->call, "%d", MOST_MATCHES), NULL));
    else
        markup(screen->out, "<p class=\"dim\">There are more; add a word to narrow them</p>\n");
}

/* Up to `most` matches, over as many of the command's pages as that takes. NULL after showing its
 * refusal. */
static json_t *find_matches(Screen *screen, const char *words, int most)
{
    g_autoptr(json_t) matches = json_array();

    for (const char *cursor = ""; cursor;) {
        g_autoptr(json_t) found = screen_read(
            screen, "search", json_pack("{ss si ss}", "words", words, "n", most, "cursor", cursor));
        const char *refusal = json_get_text(found, "error");

        if (refusal) {
            markup(screen->out, "<p class=\"refusal\" role=\"alert\">%s</p>\n",
                   outcome_words(screen->call, refusal));
            return NULL;
        }
        json_array_extend(matches, json_object_get(found, "matches"));
        cursor = call_keep(screen->call, g_strdup(json_get_text(found, "cursor")));
    }
    return g_steal_pointer(&matches);
}

void search_screen(Screen *screen)
{
    const char *words = screen_query(screen, "q");
    int wanted = (int)CLAMP(screen_query_number(screen, "n"), AT_ONCE, MOST_MATCHES);

    write_box(screen, words);

    g_autoptr(json_t) matches = words ? find_matches(screen, words, wanted + 1) : NULL;

    if (!matches)
        return;
    const Id *named = find_named(screen, words, matches);

    if (*named)
        write_named(screen, named);
    if (json_array_size(matches) > 0)
        write_matches(screen, words, matches, (size_t)wanted);
    else if (!*named)
        screen_write_empty(screen, "Nothing has those words");
}
