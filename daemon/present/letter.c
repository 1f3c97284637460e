#include "daemon/present/letter.h"

#include "common/text.h"
#include "daemon/engine/journal/events.h"
#include "daemon/engine/journal/story.h"
#include "daemon/engine/names.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/engine/view.h"
#include "daemon/kinds/activity.h"
#include "daemon/kinds/character.h"
#include "daemon/kinds/todo.h"

enum { MOST_LINES = 20, MOST_DECISIONS = 20, SET_IN = 2 };

/* An event or, for one that comes round like a payment, the last of `times`. */
typedef struct {
    Event *event;
    Id repeater; /* or 0 */
    int64_t times;
} News;

/* One character's part of the letter, or the world's. */
typedef struct {
    GArray *news;
    int64_t left_out;
    bool downtime_changed;
} Section;

struct Letter {
    GTree *sections; /* by whose they are, so that characters come in the order of their creation */
};

static void section_free(void *data)
{
    Section *section = data;

    for (guint i = 0; i < section->news->len; i++)
        event_free(g_array_index(section->news, News, i).event);
    g_array_unref(section->news);
    g_free(section);
}

static int by_id(const void *a, const void *b, void *data G_GNUC_UNUSED)
{
    return compare_int64(a, b);
}

Letter *letter_new(void)
{
    Letter *letter = g_new(Letter, 1);

    letter->sections = g_tree_new_full(by_id, NULL, g_free, section_free);
    return letter;
}

void letter_free(Letter *letter)
{
    g_tree_unref(letter->sections);
    g_free(letter);
}

static Section *section_for(GTree *sections, Id whose)
{
    Section *section = g_tree_lookup(sections, &whose);

    if (!section) {
        section = g_new0(Section, 1);
        section->news = g_array_new(false, false, sizeof(News));
        g_tree_insert(sections, g_memdup2(&whose, sizeof whose), section);
    }
    return section;
}

/* The character whose news it is, or WORLD. A party's return is everyone's. */
static Id whose_news(Call *call, Event *event)
{
    /* One worker's day may finish another's activity, so the first mention is not enough. */
    if (g_str_equal(event->kind, "downtime.finish")) {
        store_read_changes(call_store(call), event);
        for (guint i = 0; i < event->changes->len; i++) {
            Id character = activity_owner_until(call, &g_array_index(event->changes, Change, i));

            if (character)
                return character;
        }
    }
    if (g_str_equal(event->kind, "advance.back"))
        return WORLD;
    EACH_ID (record, (const Id *)event->mentions->data)
        if (record_is(call, record, KIND_CHARACTER))
            return record;
    return WORLD;
}

/* The payment or the like that has come round again. A roll is news each time. */
static Id repeater_of(Call *call, const Event *event)
{
    EACH_ID (record, (const Id *)event->mentions->data)
        if (!event->dice && kind_of(call, record)->repeats_surely)
            return record;
    return 0;
}

/* The line about what they are doing now says as much. */
static bool begins_routine(Call *call, const Event *event)
{
    if (!g_str_equal(event->kind, "downtime.start"))
        return false;
    EACH_ID (record, (const Id *)event->mentions->data)
        if (value_stored(call, record, KEY_ROUTINE).number)
            return true;
    return false;
}

void letter_add(Call *call, Letter *letter, Event *event, LetterRoom room)
{
    Section *section = section_for(letter->sections, whose_news(call, event));
    News news = {event, repeater_of(call, event), 1};

    section->downtime_changed |= g_str_has_prefix(event->kind, "downtime.");
    if (begins_routine(call, event)) {
        event_free(event);
        return;
    }
    for (guint i = 0; news.repeater && i < section->news->len; i++) {
        News earlier = g_array_index(section->news, News, i);

        if (earlier.repeater == news.repeater && g_str_equal(earlier.event->kind, event->kind)) {
            news.times += earlier.times;
            event_free(earlier.event);
            g_array_remove_index(section->news, i);
            break;
        }
    }
    if (room == LETTER_ALWAYS || (room == LETTER_IF_ROOM && section->news->len < MOST_LINES)) {
        g_array_append_val(section->news, news);
    } else {
        section->left_out++;
        event_free(event);
    }
}

static Letter *gather_news(Call *call, int64_t after)
{
    Letter *letter = letter_new();
    g_auto(Story) story = story_begin(call, (EventFilter){.after = after}, INT64_MAX);

    /* The date alone is no news, and cron mails whatever is printed. */
    while (story_next(&story))
        if (!g_str_equal(story.event->kind, "tick"))
            letter_add(call, letter, story_take_event(&story), LETTER_IF_ROOM);
    return letter;
}

const char *letter_marked_line(Call *call, const Event *event, const char *line)
{
    return call_format(call, "%s%s", line, event_mark(call, event));
}

static void show_news(Call *call, const Section *section, bool dated)
{
    for (guint i = 0; i < section->news->len; i++) {
        News news = g_array_index(section->news, News, i);
        const char *line = event_line(call, news.event, dated);

        if (news.times > 1)
            line = call_format(call, "%s, the last of %s", line,
                               count_text(call, news.times, "time", "times"));
        view_styled(call, NULL, SET_IN, "%s", letter_marked_line(call, news.event, line));
    }
    if (section->left_out > 0)
        view_styled(call, "dim", SET_IN, "… and %s more%s", text_number(section->left_out).text,
                    call->viewer.is_player ? "" : ": campaign log");
}

static void show_character(Call *call, Id character, const Section *section, bool dated)
{
    Id activity = records_of(call, KIND_ACTIVITY, character)[0];

    view_heading(call, "%s", marked_if_secret(call, character, record_name(call, character)));
    show_news(call, section, dated);
    if (!section->downtime_changed || !character_is_active(call, character))
        return;
    if (activity)
        view_styled(call, "dim", SET_IN, "Now: %s%s",
                    marked_if_secret(call, activity, activity_text(call, activity)),
                    activity_until_clause(call, activity));
    else
        view_styled(call, "dim", SET_IN, "Now: idle");
}

static void show_decisions(Call *call, const GPtrArray *waiting, const GPtrArray *fresh)
{
    guint shown = MIN(fresh->len, MOST_DECISIONS);

    if (waiting->len == 0)
        return;
    view_heading(call, "To decide");
    for (guint i = 0; i < shown; i++) {
        const Todo *todo = fresh->pdata[i];
        guint index = 0;

        /* Its number is the one that `todo` and its commands know it by. */
        g_ptr_array_find((GPtrArray *)waiting, todo, &index);
        view_styled(call, "warning", SET_IN, "%u. %s%s", index + 1, todo->text,
                    audience_mark(call, (Id[]){todo->secret, 0}));
        if (todo->command)
            view_styled(call, "dim", 2 * SET_IN, "campaign %s", todo->command);
    }
    if (waiting->len > shown)
        view_styled(call, "dim", SET_IN, "%s%u %s: campaign todo", shown ? "… and " : "",
                    waiting->len - shown, shown < fresh->len ? "more" : "from before");
}

void letter_show_news(Call *call, const Letter *letter, int64_t from, int64_t to)
{
    GTree *sections = letter->sections;
    const Section *world = g_tree_lookup(sections, &(Id){WORLD});
    bool dated = to - from > calendar_day_seconds(call_calendar(call));

    view_title(call, "%s to %s", time_text(call, from), time_text(call, to));
    for (GTreeNode *node = g_tree_node_first(sections); node; node = g_tree_node_next(node))
        if (g_tree_node_value(node) != world)
            show_character(call, *(const Id *)g_tree_node_key(node), g_tree_node_value(node),
                           dated);
    if (world) {
        view_heading(call, "The world");
        show_news(call, world, dated);
    }
}

void letter_show(Call *call, int64_t after, int64_t from, const GPtrArray *known)
{
    g_autoptr(Letter) letter = gather_news(call, after);
    g_autoptr(GPtrArray) waiting = todo_list(call);
    g_autoptr(GPtrArray) fresh = known ? todo_news(known, waiting) : g_ptr_array_ref(waiting);

    if (g_tree_nnodes(letter->sections) == 0 && fresh->len == 0)
        return;
    letter_show_news(call, letter, from, call->now);
    show_decisions(call, waiting, fresh);
    mentions_forget_names(call);
}
