#include "daemon/pages/chronicle.h"

#include "daemon/kinds/arc.h"
#include "daemon/kinds/character.h"
#include "daemon/kinds/group.h"
#include "daemon/kinds/note.h"
#include "daemon/kinds/session.h"
#include "daemon/kinds/world/lore.h"
#include "daemon/pages/private.h"
#include "daemon/present/almanac.h"
#include "daemon/present/pager.h"

/* A reply ends with the step that takes it past either of these. */
enum { REPLY_BYTES = 128 << 10, REPLY_STEPS = 2000 };

extern const char *const chronicle_style[];

static void begin(Chronicle *chronicle)
{
    Call *call = chronicle->call;
    GString *front = page_open(chronicle, FRONT_PAGE, FRONT_PAGE, NULL);

    markup(front, "<p class=\"kicker\">The chronicle · %s</p>\n<h1 class=\"name\">%s</h1>\n",
           call_rulebook(call)->name, call->campaign->name);
    markup(front, "<p class=\"dim\">%s</p>\n", almanac_day(call, call->now, call->output->result));
    g_string_append(page_text(chronicle, STYLE_SHEET), chronicle_style[0]);
}

static void open_past_arcs(Chronicle *chronicle, Id character)
{
    page_open_links(chronicle, character, "Past arcs");
}

static void open_parts(Chronicle *chronicle, Id arc)
{
    page_open_links(chronicle, arc, "Its parts");
}

static void open_sessions(Chronicle *chronicle, Id character)
{
    page_close_links(chronicle, character);
    page_open_links(chronicle, character, "Sessions");
}

static void close_with_links(Chronicle *chronicle, Id record)
{
    page_close_links(chronicle, record);
    lore_close(chronicle, record);
}

static void end(Chronicle *chronicle)
{
    static const char *const pages[] = {FRONT_PAGE,    CHARACTERS_PAGE, ARCS_PAGE,    SESSIONS_PAGE,
                                        PROLOGUE_PAGE, LORE_PAGE,       CALENDAR_PAGE};

    for (size_t i = 0; i < G_N_ELEMENTS(pages); i++)
        page_close(chronicle, pages[i]);
}

static const Pass web_passes[] = {
    {.once = begin},
    {.once = sessions_lately},
    {.once = characters_begin},
    {.kind = KIND_CHARACTER, .each = characters_add},
    {.kind = KIND_GROUP, .each = characters_add},
    {.once = characters_end},
    {.once = arcs_begin},
    {.kind = KIND_ARC, .each = arcs_add},
    {.once = arcs_end},
    {.once = lore_list_tracks},
    {.once = lore_begin},
    {.step = lore_list_next},
    {.kind = KIND_LORE, .each = lore_add},
    {.kind = KIND_NOTE, .each = notes_add},
    {.kind = KIND_CHARACTER, .each = open_past_arcs},
    {.kind = KIND_ARC, .each = open_parts},
    {.kind = KIND_ARC, .each = arcs_link},
    {.kind = KIND_CHARACTER, .each = open_sessions},
    {.once = sessions_begin},
    {.kind = KIND_SESSION, .each = sessions_add},
    {.once = sessions_end},
    {.step = sessions_add_event},
    {.once = months_begin},
    {.step = months_add},
    {.once = months_end},
    {.kind = KIND_CHARACTER, .each = close_with_links},
    {.kind = KIND_ARC, .each = close_with_links},
    {.kind = KIND_GROUP, .each = lore_close},
    {.kind = KIND_LORE, .each = lore_close},
    {.kind = KIND_SESSION, .each = sessions_close},
    {.once = end},
    {0},
};

static int count_passes(const Pass *passes)
{
    int count = 0;

    while (passes[count].once || passes[count].each || passes[count].step)
        count++;
    return count;
}

/* Gives whether the pass has more to do. */
static bool take_step(Chronicle *chronicle, const Pass *pass)
{
    Place *place = &chronicle->place;

    if (pass->step)
        return pass->step(chronicle);
    if (pass->once) {
        pass->once(chronicle);
        return false;
    }
    place->done = record_next(chronicle->call, pass->kind, place->done);
    if (!place->done || place->done > place->last_record)
        return false;
    pass->each(chronicle, place->done);
    return true;
}

static void take_steps(Chronicle *chronicle, const Pass *passes)
{
    int count = count_passes(passes);
    Call *call = chronicle->call;
    Place *place = &chronicle->place;

    for (int steps = 0; steps < REPLY_STEPS && chronicle->bytes < REPLY_BYTES &&
                        place->pass < count && !call_failed(call);
         steps++) {
        guint mark = call_mark(call);

        if (!take_step(chronicle, &passes[place->pass])) {
            place->pass++;
            place->done = 0;
        }
        call_release(call, mark);
        page_count_bytes(chronicle);
    }
}

static bool is_possible(Call *call, const Place *place, const Pass *passes)
{
    return place->pass >= 0 && place->pass < count_passes(passes) && place->done >= 0 &&
           place->done < INT64_MAX && place->last_event < INT64_MAX &&
           place->last_record < INT64_MAX && calendar_holds(call_calendar(call), place->now);
}

/* These change which records have pages, and so would leave pages half written. */
static void check_undisturbed(Call *call, const Place *place)
{
    static const char *const kinds[] = {"reveal",      "undo",        "redo",       "group.remove",
                                        "lore.remove", "lore.rename", "lore.import"};

    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        EventFilter filter = {.after = place->last_event, .kind = kinds[i]};
        g_auto(Story) story = story_begin(call, filter, INT64_MAX);

        story.whole = true;
        if (story_next(&story))
            call_fail(call, ERROR_CONFLICT,
                      "the campaign changed while its chronicle was being written; ask again");
    }
}

static void put_files(const Chronicle *chronicle, json_t *result)
{
    json_t *files = json_put_array(result, "files");
    g_autoptr(GList) paths =
        g_list_sort(g_hash_table_get_keys(chronicle->texts), (GCompareFunc)strcmp);

    for (const GList *path = paths; path; path = path->next) {
        const GString *text = g_hash_table_lookup(chronicle->texts, path->data);

        json_array_append_new(files, json_pack("{ss ss}", "path", path->data, "text", text->str));
    }
}

static void text_free(void *text)
{
    g_string_free(text, true);
}

void chronicle_write(Call *call, Viewer viewer, ChronicleForm form)
{
    const Pass *passes = form == CHRONICLE_VAULT ? vault_passes : web_passes;
    /* Sheets are laid out in its view, and taken from there. */
    g_autoptr(Call) aside = call_aside(call, viewer);
    g_autoptr(GHashTable) texts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, text_free);
    g_autoptr(GHashTable) grown = g_hash_table_new(NULL, NULL);
    Chronicle chronicle = {.call = aside, .texts = texts, .grown = grown};
    Place *place = &chronicle.place;

    place->last_event = store_last_event(call_store(call));
    place->last_record = store_last_record(call_store(call));
    place->now = call->now;
    if (pager_resume(call, place, sizeof *place) && !is_possible(call, place, passes))
        pager_refuse(call);
    if (call_failed(call))
        return;
    check_undisturbed(aside, place);
    take_steps(&chronicle, passes);
    g_clear_pointer(&chronicle.index, g_array_unref);
    story_clear(&chronicle.story);
    put_files(&chronicle, call->output->result);
    pager_stop(call, place, sizeof *place, place->pass < count_passes(passes));
}
