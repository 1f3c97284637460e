/*
 * A character's or a group's sheet, with what is tapped during play at the top. What grows with the
 * campaign, such as the chart and the list of game sessions, is under a second tab. So the page
 * that is open at the table, and made again with each change, costs the same in any year.
 */
#include "daemon/kinds/character.h"
#include "daemon/pages/layouts.h"
#include "daemon/pages/live/generated/wording.h"
#include "daemon/pages/live/player/screens.h"
#include "daemon/pages/parts.h"
#include "daemon/present/character_sheet.h"
#include "daemon/present/svg_chart.h"

/* More characters or commands than these are folded away. */
enum { MOST_SWITCHED = 12, MOST_ACTIONS = 8 };

enum { MOST_PIPS = 10 };

Sheet sheet_of(Screen *screen, Id holder)
{
    Call *call = screen->call;
    bool in_play = !record_is(call, holder, KIND_CHARACTER) || character_is_active(call, holder);

    return (Sheet){screen, call, screen->out, holder,
                   screen_controls(screen, holder) && (in_play || !call->viewer.is_player)};
}

Form sheet_form(const Sheet *sheet, FormSpec spec, const char *param)
{
    spec.id = form_id(sheet->screen, spec.id, sheet->holder);

    Form form = form_begin(sheet->screen, spec);

    form_hidden(&form, param, form_name(sheet->screen, sheet->holder));
    return form;
}

void sheet_write_gauge(const Sheet *sheet, int64_t part, int64_t whole, bool pips)
{
    if (whole <= 0)
        return;
    if (!pips || whole > MOST_PIPS) {
        markup(sheet->out,
               "<svg class=\"gauge%s\" width=\"100%%\" height=\"8\" aria-hidden=\"true\">"
               "<rect width=\"100%%\" height=\"8\" rx=\"4\"/>"
               "<rect class=\"left\" width=\"%s%%\" height=\"8\" rx=\"4\"/></svg>\n",
               part <= whole / 4 ? " low" : "",
               svg_number(svg_percent(CLAMP(part, 0, whole), 0, whole)).text);
        return;
    }
    markup(sheet->out, "<span class=\"pips\" aria-hidden=\"true\">");
    for (int64_t pip = 0; pip < whole; pip++)
        markup(sheet->out, pip < part ? "<i class=\"left\"></i>" : "<i></i>");
    markup(sheet->out, "</span>\n");
}

void sheet_write_switch(Screen *screen, const Id *characters, Id current, const char *path)
{
    Call *call = screen->call;
    bool folded = ids_count(characters) > MOST_SWITCHED;

    if (ids_count(characters) < 2)
        return;
    if (folded)
        markup(screen->out, "<details class=\"fold\" id=\"who\"><summary>Someone else</summary>\n");
    markup(screen->out, "<nav class=\"chips\" aria-label=\"Characters\">\n");
    EACH_ID (character, characters) {
        const char *id = screen_number(screen, character);

        screen_write_tab(screen,
                         path ? screen_address(screen, path, "who", id, NULL)
                              : page_of(screen->page, character),
                         record_name(call, character), character == current);
    }
    markup(screen->out, folded ? "</nav>\n</details>\n" : "</nav>\n");
}

/* ---- The commands that have no card ---- */

const CampaignParam *sheet_param(const Sheet *sheet, const Command *command)
{
    bool is_character = record_is(sheet->call, sheet->holder, KIND_CHARACTER);

    for (const CampaignParam *param = command->spec->params; param && param->size; param++)
        if (param->type == CAMPAIGN_HOLDER || (param->type == CAMPAIGN_CHARACTER && is_character))
            return param;
    return NULL;
}

void sheet_write_action(const Sheet *sheet, const Command *command, const char *label)
{
    Screen *screen = sheet->screen;
    const CampaignParam *param = sheet_param(sheet, command);

    if (!sheet_may(sheet, command->method))
        return;
    markup(sheet->out, "<a class=\"button%s\" href=\"%s\">%s</a>\n",
           screen_grant(screen, command->method) == GRANT_ASK ? " asks" : "",
           screen_address(screen, COMMAND_PAGE, "do", command->method, param ? param->name : "",
                          param ? form_name(screen, sheet->holder) : NULL, NULL),
           label ? label : wording_name(sheet->call, command->spec->name));
}

/* Whether to offer `level up`. Having its hook proves nothing, since a game without levels may use
 * that to refuse. One with levels adds parameters to the command, or has `level` on the sheet. */
static bool has_levels(const Sheet *sheet, const Command *level_up)
{
    g_autoptr(GPtrArray) params = command_params(level_up, request_rule_set(sheet->call));

    for (guint i = 0; i < params->len; i++)
        if (!param_shared(params->pdata[i]) && command_param_is_added(level_up, params->pdata[i]))
            return true;
    return value_field(sheet->call, sheet->holder, KEY_LEVEL) != NULL;
}

static bool is_action(const Sheet *sheet, const Command *command)
{
    static const char *const core[] = {"xp.award", "set", "counter.add", "go", NULL};

    if (g_str_equal(command->method, "level.up"))
        return has_levels(sheet, command);
    return command->rule_set || g_strv_contains(core, command->method);
}

/* The game's own commands that are about one of its characters, and a few of the core's. */
static GPtrArray *actions_of(const Sheet *sheet)
{
    const GPtrArray *commands = request_commands(sheet->call)->commands;
    GPtrArray *own = g_ptr_array_new();

    for (guint i = 0; i < commands->len; i++) {
        const Command *command = commands->pdata[i];

        if (is_action(sheet, command) && sheet_param(sheet, command) &&
            sheet_may(sheet, command->method))
            g_ptr_array_add(own, (void *)command);
    }
    return own;
}

static void write_actions(const Sheet *sheet)
{
    g_autoptr(GPtrArray) actions = actions_of(sheet);
    bool folded = actions->len > MOST_ACTIONS;

    if (actions->len == 0)
        return;
    markup(sheet->out, "<section class=\"card\">\n<h2>Actions</h2>\n");
    if (folded)
        markup(sheet->out,
               "<details class=\"fold\" id=\"actions\"><summary>Show all %u</summary>\n",
               actions->len);
    markup(sheet->out, "<div class=\"buttons\">\n");
    for (guint i = 0; i < actions->len; i++)
        sheet_write_action(sheet, actions->pdata[i], NULL);
    markup(sheet->out, folded ? "</div>\n</details>\n</section>\n" : "</div>\n</section>\n");
}

/* ---- The page ---- */

static void write_tabs(Screen *screen, bool history)
{
    const char *path = screen->page->path;

    markup(screen->out, "<nav class=\"tabs\" aria-label=\"This sheet\">\n");
    screen_write_tab(screen, path, "Sheet", !history);
    /* These spare a phone some scrolling. */
    markup(screen->out, "<a class=\"jump\" href=\"%s#gear\">Gear</a>\n", history ? path : "");
    markup(screen->out, "<a class=\"jump\" href=\"%s#values\">Details</a>\n", history ? path : "");
    screen_write_tab(screen, screen_address(screen, path, "tab", "history", NULL), "History",
                     history);
    markup(screen->out, "</nav>\n");
}

static void write_cards(Screen *screen, const json_t *blocks)
{
    Page *page = screen->page;
    Sheet sheet = sheet_of(screen, page->record);
    bool is_character = record_is(screen->call, page->record, KIND_CHARACTER);

    markup(screen->out, "<div class=\"play\">\n<div>\n");
    if (is_character)
        vitals_write(&sheet);
    markup(screen->out, "</div><div>\n");
    if (is_character)
        vitals_write_dice(&sheet);
    write_actions(&sheet);
    markup(screen->out, "<div id=\"gear\">\n");
    belongings_write(&sheet);
    markup(screen->out, "</div>\n</div>\n</div>\n<div id=\"values\">\n");
    page_panels(page, blocks, SHEET_HEAD_BLOCKS, sheet_links(page, page->record));
    lore_write_text(page);
    markup(screen->out, "</div>\n");
}

static void write_history(Screen *screen, const char *list)
{
    size_t before = screen->out->len;

    if (list)
        screen->missing =
            !parts_continue(screen->page, sheet_history, list, screen_query_number(screen, "from"));
    else
        parts_write(screen->page, sheet_history);
    if (screen->out->len == before)
        screen_write_empty(screen, "Nothing to tell yet");
}

void sheet_screen(Screen *screen)
{
    Page *page = screen->page;
    const Id *own = screen_characters(screen);
    const char *list = screen_query(screen, "list");
    bool history = list || screen_query(screen, "tab");

    page->section = ids_contain(own, page->record) ? HOME_PAGE : STORY_PAGE;
    if (ids_contain(own, page->record))
        sheet_write_switch(screen, own, page->record, NULL);

    g_autoptr(json_t) blocks =
        sheet_begin(page, SHEET_COUNTERS | SHEET_CONDITIONS | SHEET_BELONGINGS);

    page_offer(page, page->record);
    write_tabs(screen, history);
    if (history)
        write_history(screen, list);
    else
        write_cards(screen, blocks);
}

void home_screen(Screen *screen)
{
    Call *call = screen->call;
    Id first = *screen_characters(screen);

    if (first && layout_find(screen->page, page_of(screen->page, first))) {
        sheet_screen(screen);
        return;
    }
    markup(screen->out, "<h1>Welcome%s%s</h1>\n", call->viewer.player ? ", " : "",
           record_name(call, call->viewer.player));
    markup(screen->out, "<p>You have no character here yet. Once the game master gives you one, "
                        "this page will be their sheet.</p>\n<p><a class=\"button primary\" "
                        "href=\"" STORY_PAGE "\">Read the story so far</a></p>\n");
    parts_write(screen->page, PARTS(&lately_part));
}
