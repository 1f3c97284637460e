#include "daemon/pages/layouts.h"

#include "daemon/kinds/character.h"
#include "daemon/kinds/session.h"
#include "daemon/pages/parts.h"
#include "daemon/present/almanac.h"

static void write_front_head(Page *page)
{
    Call *call = page->call;

    markup(page->out, "<p class=\"kicker\">The chronicle · %s</p>\n<h1 class=\"name\">%s</h1>\n",
           call_rulebook(call)->name, call->campaign->name);
    markup(page->out, "<p class=\"dim\">%s</p>\n",
           almanac_day(call, page->now, call->output->result));
}

static void write_party_growth(Page *page)
{
    growth_write(page, characters_party(page->call));
}

static const Part front_head_part = {.write = write_front_head};
static const Part overview_part = {.write = overview_write};
static const Part party_growth_part = {.write = write_party_growth};

static const Layout front_layout = {.path = FRONT_PAGE,
                                    .parts = PARTS(&front_head_part, &lately_part, &overview_part,
                                                   &party_part, &party_growth_part, &open_arcs_part,
                                                   &tracks_part)};

const Layout *const layouts[] = {&front_layout,     &characters_layout, &character_layout,
                                 &group_layout,     &arcs_layout,       &arc_layout,
                                 &lore_list_layout, &lore_layout,       &sessions_layout,
                                 &prologue_layout,  &session_layout,    &calendar_layout};
const int layout_count = G_N_ELEMENTS(layouts);

int layout_count_parts(const Layout *layout)
{
    int count = 0;

    while (layout->parts[count])
        count++;
    return count;
}

void layout_take(Page *page, const Layout *layout, Id record)
{
    page->record = layout->kind ? record : 0;
    page->path = layout->kind ? page_of(page, record) : layout->path;
    page->section = layout->section ? layout->section : layout->path;
    page->title = layout->kind ? page_title_of(page->call, record) : layout->title;
}

/* The record of a kind whose page has that path, or 0. */
static Id record_at(Page *page, const char *kind, const char *path)
{
    const char *hyphen = strrchr(path, '-');
    int64_t number = hyphen ? g_ascii_strtoll(hyphen + 1, NULL, 10) : 0;
    Id record = g_str_equal(kind, KIND_SESSION) ? session_numbered(page->call, number) : number;

    return record_is(page->call, record, kind) && g_strcmp0(page_of(page, record), path) == 0
               ? record
               : 0;
}

const Layout *layout_find(Page *page, const char *path)
{
    for (int i = 0; i < layout_count; i++) {
        const Layout *layout = layouts[i];
        Id record = layout->kind ? record_at(page, layout->kind, path) : 0;

        if (record || g_strcmp0(layout->path, path) == 0) {
            layout_take(page, layout, record);
            return layout;
        }
    }
    return NULL;
}
