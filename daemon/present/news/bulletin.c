#include "daemon/present/news/bulletin.h"

#include "common/text.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/engine/values.h"
#include "daemon/engine/view.h"
#include "daemon/present/news/bookmark.h"
#include "daemon/present/news/news.h"

enum {
    MOST_READ = 2000, /* entries, so that a long backlog holds up no write */
    /* With this much in it, a bulletin takes no further entry. */
    ENOUGH_EVENTS = 30,
    ENOUGH_BYTES = 16 << 10,
    ID_CHARS = 32,
};

typedef struct {
    Call *call;   /* the game master's */
    Call *reader; /* the audience's, whose view becomes the lines */
    json_t *events;
    int64_t left_out;
    size_t bytes;
    int64_t time;      /* the game's, as of the last event */
    bool is_letter;    /* and so has its title, and is complete */
    GChecksum *digest; /* of all that makes it this news and no other */
} Draft;

static Draft draft_new(Call *call, Id player)
{
    Viewer viewer = {.is_player = true, .player = player, .public_only = !player};

    return (Draft){.call = call,
                   .reader = call_aside(call, viewer),
                   .events = json_array(),
                   .time = call->now,
                   .digest = g_checksum_new(G_CHECKSUM_SHA256)};
}

static void draft_clear(Draft *draft)
{
    call_free(draft->reader);
    json_decref(draft->events);
    g_checksum_free(draft->digest);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Draft, draft_clear)

static void digest_text(Draft *draft, const char *text)
{
    g_checksum_update(draft->digest, (const guchar *)text, (gssize)strlen(text) + 1);
}

/* For what the journal has no event for. */
static void add_notice(Draft *draft, const char *kind, const char *text)
{
    json_t *event = json_pack("{ss ss sn sn sb s[] s[]}", "kind", kind, "text", text, "entry",
                              "reason", "private", false, "dice", "mentions");

    put_date(draft->call, event, draft->call->now);
    json_array_append_new(draft->events, event);
    view_line(draft->reader, "%s", text);
    digest_text(draft, text);
}

/* `cause` is the entry that makes it news now: its own, an undo or a redo. */
static void add_events(Draft *draft, const EntryNews *news, const Entry *cause)
{
    digest_text(draft, call_format(draft->call, "%" G_GINT64_FORMAT " %" G_GINT64_FORMAT, cause->id,
                                   cause->at));
    for (guint i = 0; i < news->lines->len; i++)
        digest_text(draft, news->lines->pdata[i]);
    json_array_extend(draft->events, news->events);
    draft->left_out += news->left_out;
    draft->bytes += news->bytes;
}

static void show_lines(Draft *draft, const EntryNews *news, const char *prefix)
{
    for (guint i = 0; i < news->lines->len; i++)
        view_line(draft->reader, "%s%s", prefix, (const char *)news->lines->pdata[i]);
    if (news->left_out > 0)
        view_line(draft->reader, "… and %s more", text_number(news->left_out).text);
}

/* Gives false, and adds nothing, if the entry needs a bulletin of its own. */
static bool add_entry(Draft *draft, json_t *bookmark, const Entry *entry)
{
    g_autoptr(EntryNews) news = news_of_entry(draft->reader, entry);

    if (news->lines->len == 0)
        return true;
    if (news->letter && json_array_size(draft->events) > 0)
        return false;
    if (news->letter)
        letter_show_news(draft->reader, news->letter, news->from, news->to);
    else
        show_lines(draft, news, "");
    draft->is_letter = news->letter;
    add_events(draft, news, entry);
    bookmark_set_told(draft->call, bookmark, entry->id, true);
    return true;
}

/* Tells of an earlier entry whose standing is no longer what the listener believes. One that was
 * undone before it could be sent is thus never spoken of, and it may have been a secret let slip.
 */
static void add_correction(Draft *draft, json_t *bookmark, const Entry *cause, int64_t id)
{
    g_autoptr(Entry) entry = store_entry(call_store(draft->call), id);

    if (!entry || entry->reverses || bookmark_has_told(bookmark, id) == !entry->undone_by)
        return;
    g_autoptr(EntryNews) news = news_of_entry(draft->reader, entry);
    bool stands = !entry->undone_by;
    size_t i;
    json_t *event;

    json_array_foreach (news->events, i, event)
        json_put_flag(event, "undone", !stands);
    if (news->lines->len > 0) {
        show_lines(draft, news, stands ? "After all: " : "Taken back: ");
        add_events(draft, news, cause);
    }
    bookmark_set_told(draft->call, bookmark, id, stands && news->lines->len > 0);
}

static void add_corrections(Draft *draft, json_t *bookmark, const Entry *undo)
{
    g_autoptr(GArray) reversals = store_reversals(call_store(draft->call), undo->id);

    for (guint i = 0; i < reversals->len; i++)
        add_correction(draft, bookmark, undo, g_array_index(reversals, Reversal, i).target);
}

static bool is_complete(const Draft *draft)
{
    return draft->is_letter || json_array_size(draft->events) >= ENOUGH_EVENTS ||
           draft->bytes >= ENOUGH_BYTES;
}

static int64_t time_after_entry(Call *call, const Entry *entry)
{
    g_autoptr(GArray) moves =
        store_changes(call_store(call), WORLD, KEY_CLOCK, 0, entry->last_event + 1, true, 1);

    return moves->len ? g_array_index(moves, Change, 0).after.number : call->now;
}

/* Gives the last entry that it has dealt with. */
static int64_t read_entries(Draft *draft, json_t *bookmark, int64_t until)
{
    int64_t done = bookmark_entry(bookmark);

    for (; done < until && !is_complete(draft) && !call_failed(draft->reader); done++) {
        g_autoptr(Entry) entry = store_entry(call_store(draft->call), done + 1);
        size_t count = json_array_size(draft->events);

        if (entry && entry->reverses)
            add_corrections(draft, bookmark, entry);
        else if (entry && !entry->undone_by && !add_entry(draft, bookmark, entry))
            break;
        if (entry && json_array_size(draft->events) > count)
            draft->time = time_after_entry(draft->call, entry);
    }
    return done;
}

static json_t *plain_line(const char *text)
{
    g_autofree char *joined = text_excerpt(text, G_MAXINT);
    g_autofree char *safe = text_escape(joined);

    return json_string(safe);
}

static json_t *finish(Draft *draft)
{
    Call *call = draft->call;
    Id player = draft->reader->viewer.player;
    const char *when = time_text(call, draft->time);
    json_t *lines = json_array();
    size_t i;
    json_t *block;

    json_array_foreach (draft->reader->output->view, i, block) {
        const char *text = json_member_text(block, "text");
        const char *role = json_member_is(block, "type", "heading") ? "heading" : "text";

        if (json_member_is(block, "type", "title"))
            when = text;
        else
            json_array_append_new(lines, json_pack("{so}", role, plain_line(text)));
    }
    json_t *bulletin = json_pack(
        "{ss# ss ss? so}", "id", g_checksum_get_string(draft->digest), ID_CHARS, "campaign",
        call->campaign->name, "player", player ? value_text(call, player, KEY_NAME) : NULL, "title",
        plain_line(call_format(call, "%s, %s", call->campaign->name, when)));

    put_date(call, bulletin, draft->time);
    json_object_set_new(bulletin, "lines", lines);
    json_object_set(bulletin, "events", draft->events);
    json_put_number(bulletin, "left_out", draft->left_out);
    return bulletin;
}

json_t *bulletin_next(Call *call, Id player, json_t *bookmark, int64_t until)
{
    g_auto(Draft) draft = draft_new(call, player);
    g_autofree char *start = json_dumps(json_object_get(bookmark, "place"), JSON_SORT_KEYS);

    digest_text(&draft, start);
    if (bookmark_realign(call, bookmark))
        add_notice(&draft, "restore",
                   "The books have been put back to an earlier state, so some recent news no "
                   "longer holds");
    until = MIN(until, store_last_entry(call_store(call)));
    until = MIN(until, bookmark_entry(bookmark) + MOST_READ);
    bookmark_move(call, bookmark, read_entries(&draft, bookmark, until));
    return json_array_size(draft.events) > 0 ? finish(&draft) : NULL;
}

json_t *bulletin_for_test(Call *call, Id player)
{
    g_auto(Draft) draft = draft_new(call, player);

    digest_text(&draft, text_number(g_get_real_time()).text);
    add_notice(&draft, "test",
               player ? call_format(call,
                                    "This is a test. News for %s will come here, with what "
                                    "is private to them",
                                    value_text(call, player, KEY_NAME))
                      : "This is a test. The campaign's public news will come here");
    return finish(&draft);
}
