#include "daemon/present/lore_sheet.h"

#include "daemon/engine/display.h"
#include "daemon/engine/journal/story.h"
#include "daemon/engine/links.h"
#include "daemon/engine/names.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/engine/view.h"
#include "daemon/kinds/character.h"
#include "daemon/kinds/note.h"
#include "daemon/kinds/world/journey.h"
#include "daemon/kinds/world/lore.h"
#include "daemon/kinds/world/place.h"
#include "daemon/kinds/world/relation.h"
#include "daemon/kinds/world/track.h"
#include "daemon/present/character_sheet.h"
#include "daemon/present/list.h"
#include "daemon/present/prose.h"

enum {
    MOST_ROWS = 20,
    MOST_LINKS = 10,
    MOST_NOTES = 10,
    LINE_CHARS = 100,
    MOST_EVENTS_READ = 2000
};

const char *lore_json_kind(Call *call, Id record)
{
    return record_is(call, record, KIND_LORE) ? lore_kind(call, record) : record_noun(call, record);
}

bool lore_is_npc(Call *call, Id record)
{
    return record_is(call, record, KIND_CHARACTER) && value_number(call, record, KEY_NPC);
}

const char *lore_label(Call *call, Id record)
{
    return lore_is_npc(call, record) ? "NPC" : lore_json_kind(call, record);
}

static json_t *journey_to_json(Call *call, Id journey)
{
    if (!journey)
        return json_null();
    return json_pack("{ss so}", "to", record_name(call, value_number(call, journey, KEY_TARGET)),
                     "arrives", time_to_json(call, value_number(call, journey, KEY_DUE)));
}

const char *whereabouts(Call *call, Id record, json_t *json)
{
    const Id *places = places_around(call, record);
    Id journey = journey_of(call, record);
    const char *text = NULL;

    json_put_text(json, "place", *places ? record_name(call, *places) : NULL);
    json_object_set_new(json, "within", names_to_json(call, places + (*places != 0)));
    json_object_set_new(json, "journey", journey_to_json(call, journey));
    if (journey)
        return call_format(call, "on the way%s%s to %s, to arrive on %s", *places ? " from " : "",
                           record_name(call, *places),
                           record_name(call, value_number(call, journey, KEY_TARGET)),
                           time_text(call, value_number(call, journey, KEY_DUE)));
    EACH_ID (place, places)
        text = call_format(call, "%s%sin %s", text ? text : "", text ? ", " : "",
                           record_name(call, place));
    return text;
}

/* "Barrow, The Tomb (secret)", or NULL. */
static const char *aliases_text(Call *call, Id record, json_t *json)
{
    const Id *aliases = name_aliases(call, record);
    const char *text = NULL;

    json_object_set_new(json, "aliases", names_to_json(call, aliases));
    EACH_ID (alias, aliases)
        text = call_format(call, "%s%s%s", text ? text : "", text ? ", " : "",
                           name_marked(call, alias));
    return text;
}

static void show_text(Call *call, Id record, json_t *json, const char *heading)
{
    Prose prose = prose_of(call, record);
    json_t *links = json_put_array(json, "links");

    json_put_text(json, "text", prose_source(call, prose));
    for (const Span *span = prose_spans(call, prose); span->words; span++)
        if (span->target)
            json_array_append_new(links,
                                  json_pack("{sI ss ss}", "id", (json_int_t)span->target, "name",
                                            record_name(call, span->target), "words", span->words));
    if (!prose.text)
        return;
    if (heading)
        view_heading(call, "%s", heading);
    else
        view_line(call, "%s", "");
    prose_view(call, prose, heading ? 2 : 0);
}

/* Lists the first `most` of some records. If there are more, it names the command that has all. */
static void list_part(Call *call, json_t *json, ListForm form, const Id *records, size_t most,
                      const char *more)
{
    form.set_in = true;

    List list = list_begin_in(call, json, form);
    bool cut = ids_count(records) > most;

    for (size_t i = 0; records[i] && i < most; i++)
        list_add(&list, records[i], NULL);
    list_end(&list);
    json_put_flag(json, call_format(call, "more_%s", form.field), cut);
    if (cut)
        view_styled(call, "dim", 2, "… and more: campaign %s", more);
}

static void show_relations(Call *call, Id record, json_t *json)
{
    const Column *columns = COLUMNS({"", NULL, COLUMN_JSON, .json = record_to_json},
                                    {NULL, "Relation", .text = relation_text});

    list_part(call, json,
              (ListForm){.field = "relations", .columns = columns, .heading = "Relations"},
              relations_of(call, record, MOST_ROWS + 1), MOST_ROWS,
              call_format(call, "relation list %s", name_word(call, record)));
}

static void show_contents(Call *call, Id place, json_t *json)
{
    const Column *columns =
        COLUMNS({"name", "Name", .text = record_name}, {"kind", NULL, .text = lore_json_kind},
                {NULL, "Kind", .text = lore_label});
    Id contents[MOST_ROWS + 2] = {0};
    size_t count = 0;

    for (Id next = 0; count <= MOST_ROWS && (next = place_next_content(call, place, next));)
        if (!journey_of(call, next))
            contents[count++] = next;
    list_part(call, json, (ListForm){.field = "contents", .columns = columns, .heading = "Here"},
              contents, MOST_ROWS, call_format(call, "lore list --in %s", name_word(call, place)));
}

const Column track_brief_columns[] = {
    {"", NULL, COLUMN_JSON, .json = record_to_json},
    {NULL, "Track", .text = record_name},
    {NULL, "Progress", .text = track_drawing},
    {NULL, "Fills", .text = track_outlook},
    {0},
};

static void show_tracks(Call *call, Id record, json_t *json)
{
    bool is_track = record_is(call, record, KIND_TRACK);
    ListForm form = {"tracks", track_brief_columns, .heading = is_track ? "Outlook" : "Tracks"};

    list_part(call, json, form, is_track ? (Id[]){record, 0} : tracks_about(call, record),
              MOST_ROWS, call_format(call, "track list --about %s", name_word(call, record)));
}

static void show_notes(Call *call, Id record, json_t *json)
{
    const Column *columns =
        COLUMNS({"", NULL, COLUMN_JSON, .json = record_to_json},
                {NULL, "Date", COLUMN_DAY, .key = KEY_TIME}, {NULL, "Text", .text = note_excerpt});

    list_part(call, json,
              (ListForm){.field = "notes", .columns = columns, .heading = "Latest notes"},
              notes_latest_about(call, record, MOST_NOTES + 1), MOST_NOTES,
              call_format(call, "note list --about %s", name_word(call, record)));
}

static const char *name_or_start(Call *call, Id record)
{
    const char *name = record_name(call, record);

    return *name ? name : prose_excerpt(call, record, LINE_CHARS);
}

static void show_linkers(Call *call, Id record, json_t *json)
{
    const Column *columns =
        COLUMNS({"kind", NULL, .text = lore_json_kind}, {NULL, "Kind", .text = lore_label},
                {"name", "Name", .text = name_or_start, .marked = true});

    list_part(call, json,
              (ListForm){.field = "linked_from", .columns = columns, .heading = "Linked from"},
              links_sources_of(call, record, MOST_LINKS + 1), MOST_LINKS,
              call_format(call, "log %s", name_word(call, record)));
}

static void show_last_mention(Call *call, Id record, json_t *json, bool in_view)
{
    g_autoptr(Event) event = story_last_mention(call, record);
    json_t *last = event ? json_object() : json_null();

    json_object_set_new(json, "last_came_up", last);
    if (!event)
        return;
    int64_t session = event->session;

    json_put_number(last, "entry", event->entry);
    json_object_set_new(last, "session", session ? json_integer(session) : json_null());
    put_date(call, last, event->time);
    if (!in_view)
        return;
    view_line(call, "%s", "");
    view_styled(call, "dim", 0, "Last came up on %s%s (entry %" G_GINT64_FORMAT ")",
                day_text(call, event->time),
                session ? call_format(call, ", in session %" G_GINT64_FORMAT, session) : "",
                event->entry);
}

static void show_ties(Call *call, Id record, json_t *json)
{
    show_tracks(call, record, json);
    show_relations(call, record, json);
    show_contents(call, record, json);
    show_notes(call, record, json);
    show_linkers(call, record, json);
    /* The party comes up all the time. */
    show_last_mention(call, record, json, !character_in_party(call, record));
}

void lore_sheet_appendix(Call *call, Id record, json_t *json)
{
    const char *aliases = aliases_text(call, record, json);
    const char *place = whereabouts(call, record, json);

    if (aliases || place)
        view_heading(call, "In the world");
    if (aliases)
        view_styled(call, NULL, 2, "Also called %s", aliases);
    if (place)
        view_styled(call, NULL, 2, "%c%s", g_ascii_toupper(*place), place + 1);
    show_text(call, record, json, "Description");
    show_ties(call, record, json);
}

static void show_head(Call *call, Id record, json_t *json)
{
    bool secret = record_is_secret(call, record);
    const char *parts[] = {whereabouts(call, record, json), aliases_text(call, record, json),
                           audience_label(call, record)};
    g_autoptr(GString) line = g_string_new(lore_label(call, record));

    json_put_number(json, "id", record);
    json_put_text(json, "name", record_name(call, record));
    json_put_text(json, "kind", lore_json_kind(call, record));
    json_put_flag(json, "is_page", record_is(call, record, KIND_LORE));
    json_put_flag(json, "secret", secret);
    if (parts[1])
        parts[1] = call_format(call, "also called %s", parts[1]);
    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        if (parts[i])
            g_string_append_printf(line, " · %s", parts[i]);
    view_title(call, "%s", record_name(call, record));
    view_styled(call, "dim", 0, "%s", line->str);
}

void lore_sheet(Call *call, Id record, json_t *json)
{
    show_head(call, record, json);
    show_text(call, record, json, NULL);
    sheet_values(call, record, json, "Facts");
    sheet_belongings(call, record, json);
    show_ties(call, record, json);
}

static void add_subject(Call *call, GArray *found, Id record)
{
    if ((lore_is_npc(call, record) || record_is(call, record, KIND_LORE)) &&
        !ids_contain((const Id *)found->data, record))
        g_array_append_val(found, record);
}

static void add_linked(Call *call, GArray *found, Prose prose)
{
    for (const Span *span = prose_spans(call, prose); span->words; span++)
        add_subject(call, found, span->target);
}

const Id *lore_of_session(Call *call, int64_t number)
{
    EventFilter filter = {.session = number, .newest_first = true};
    g_auto(Story) story = story_begin(call, filter, MOST_EVENTS_READ);
    GArray *found = g_array_new(true, false, sizeof(Id));

    while (story_next(&story)) {
        EACH_ID (record, (const Id *)story.event->mentions->data) {
            add_subject(call, found, record);
            if (record_is(call, record, KIND_NOTE))
                add_linked(call, found, prose_of(call, record));
        }
        if (story_reason(&story))
            add_linked(call, found, prose_of_reason(call, story.entry, story.event));
    }
    return call_keep_ids(call, found);
}
