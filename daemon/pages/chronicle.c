/*
 * The chronicle comes in replies of a bounded size. So it is written in steps, and the work can
 * stop after any of them and go on from a few numbers.
 */
#include "daemon/pages/chronicle.h"

#include "daemon/pages/passes.h"
#include "daemon/present/pager.h"

/* A reply ends with the step that takes it past either of these. */
enum { REPLY_BYTES = 128 << 10, REPLY_STEPS = 2000 };

GString *chronicle_text(Chronicle *chronicle, const char *path)
{
    GString *text = g_hash_table_lookup(chronicle->texts, path);

    if (!text) {
        text = g_string_new(NULL);
        g_hash_table_insert(chronicle->texts, g_strdup(path), text);
    }
    if (!g_hash_table_contains(chronicle->grown, text))
        g_hash_table_insert(chronicle->grown, text, GSIZE_TO_POINTER(text->len));
    return text;
}

static gboolean count_growth(void *text, void *length_before, void *bytes)
{
    *(size_t *)bytes += ((const GString *)text)->len - GPOINTER_TO_SIZE(length_before);
    return true;
}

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
    place->record = record_next(chronicle->page.call, pass->kind, place->record);
    if (!place->record || place->record > place->last_record)
        return false;
    pass->each(chronicle, place->record);
    return true;
}

static void take_steps(Chronicle *chronicle, const Pass *passes)
{
    int count = count_passes(passes);
    Call *call = chronicle->page.call;
    Place *place = &chronicle->place;

    for (int steps = 0; steps < REPLY_STEPS && chronicle->bytes < REPLY_BYTES &&
                        place->pass < count && !call_failed(call);
         steps++) {
        guint mark = call_mark(call);

        if (!take_step(chronicle, &passes[place->pass])) {
            place->pass++;
            place->record = 0;
        }
        call_release(call, mark);
        g_hash_table_foreach_remove(chronicle->grown, count_growth, &chronicle->bytes);
    }
}

static bool is_possible(Call *call, const Place *place, const Pass *passes)
{
    return place->pass >= 0 && place->pass < count_passes(passes) && place->record >= 0 &&
           place->layout >= 0 && place->part >= 0 && place->progress.done >= 0 &&
           place->progress.done < INT64_MAX && place->record < INT64_MAX &&
           place->last_event < INT64_MAX && place->last_record < INT64_MAX &&
           calendar_holds(call_calendar(call), place->now);
}

/* These change which records have pages or rows, and so would leave pages half written. */
static void check_undisturbed(Call *call, const Place *place)
{
    static const char *const kinds[] = {"reveal",      "undo",        "redo",        "group.remove",
                                        "lore.remove", "lore.rename", "lore.import", "note.remove"};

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
    const Pass *passes = form == CHRONICLE_VAULT ? vault_passes : site_passes;
    /* Sheets are laid out in its view, and taken from there. */
    g_autoptr(Call) aside = call_aside(call, viewer);
    g_autoptr(GHashTable) texts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, text_free);
    g_autoptr(GHashTable) grown = g_hash_table_new(NULL, NULL);
    Chronicle chronicle = {.page = page_begin(aside), .texts = texts, .grown = grown};
    Page *page = &chronicle.page;
    Place *place = &chronicle.place;

    place->last_event = page->last_event;
    place->last_record = page->last_record;
    place->now = page->now;
    if (pager_resume(call, place, sizeof *place) && !is_possible(call, place, passes))
        pager_refuse(call);
    if (call_failed(call))
        return;
    page->last_event = place->last_event;
    page->last_record = place->last_record;
    page->now = place->now;
    page->progress = place->progress;
    check_undisturbed(aside, place);
    take_steps(&chronicle, passes);
    place->progress = page->progress;
    page_clear(page);
    put_files(&chronicle, call->output->result);
    pager_stop(call, place, sizeof *place, place->pass < count_passes(passes));
}
