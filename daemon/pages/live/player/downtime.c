/* What a character does between adventures: now, next and as a routine, and what they could do. */
#include "daemon/base/calendar/dates.h"
#include "daemon/engine/display.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/kinds/character.h"
#include "daemon/kinds/downtime/plan.h"
#include "daemon/kinds/world/track.h"
#include "daemon/pages/live/generated/wording.h"
#include "daemon/pages/live/player/screens.h"

#define DOWNTIME_WORD "downtime "
#define DOWNTIME_SECTION "Downtime"

enum { MOST_OTHERS = 20 };

/* A text that begins with an activity's name, as a heading. */
static const char *titled(Call *call, const char *text)
{
    char *title = g_strdelimit(call_keep(call, g_strdup(text)), "_", ' ');

    *title = g_ascii_toupper(*title);
    return title;
}

/* ---- What is under way ---- */

static void write_button(const Sheet *sheet, FormSpec spec, const char *param, Button button)
{
    if (!sheet_may(sheet, spec.method))
        return;
    Form form = sheet_form(sheet, spec, param);

    form_button(&form, button);
    form_end(&form);
}

static void write_finish(const Sheet *sheet, Id activity)
{
    Call *call = sheet->call;
    int64_t started = value_number(call, activity, KEY_STARTED);
    int64_t ends = activity_ends(call, activity);

    if (ends == CAMPAIGN_NEVER) {
        markup(sheet->out, "<p class=\"dim\">Since %s, with no set end</p>\n",
               day_text(call, started));
        return;
    }
    g_autofree char *left = duration_spelled(call_calendar(call), MAX(ends - call->now, 0));

    markup(sheet->out, "<p class=\"finish\">Done on <b>%s</b></p>\n", time_text(call, ends));
    sheet_write_gauge(sheet, call->now - started, ends - started, false);
    markup(sheet->out, "<p class=\"dim\">%s to go · since %s</p>\n", left, day_text(call, started));
}

static void write_present(const Sheet *sheet, Id activity)
{
    Call *call = sheet->call;
    const char *subject = value_text(call, activity, KEY_SUBJECT);

    markup(sheet->out, "<section class=\"card now\">\n<p class=\"kicker\">Now%s</p>\n",
           value_number(call, activity, KEY_ROUTINE) ? " · routine" : "");
    if (!activity) {
        /* A player reads the same whether or not there is a secret one. */
        markup(sheet->out, "<h2>%s is free%s</h2>\n</section>\n", record_name(call, sheet->holder),
               call->viewer.is_player ? ", as far as you know" : "");
        return;
    }
    markup(sheet->out, "<h2>%s%s%s", titled(call, record_name(call, activity)), subject ? ": " : "",
           subject ? value_display(call, activity, KEY_SUBJECT) : "");
    page_mark_secret(sheet->screen->page, activity);
    markup(sheet->out, "</h2>\n<p class=\"dim\">%s</p>\n",
           titled(call, record_details(call, activity, KEY_SUBJECT)));
    write_finish(sheet, activity);
    write_button(sheet, (FormSpec){"stop", "downtime.stop", .style = "inline"}, "characters",
                 (Button){"Stop", .style = "danger"});
    markup(sheet->out, "</section>\n");
}

static void write_queue(const Sheet *sheet)
{
    Call *call = sheet->call;
    const Id *queue = plans_queued(call, sheet->holder);

    if (!*queue)
        return;
    int64_t ends = plans_begin(call, sheet->holder);

    markup(sheet->out, "<section class=\"card\">\n<h2>Then</h2>\n<ol class=\"rows\">\n");
    EACH_ID (plan, queue) {
        ends = plan_ends(call, plan, ends);
        markup(sheet->out, "<li>%s", titled(call, plan_text(call, plan)));
        page_mark_secret(sheet->screen->page, plan);
        if (ends != CAMPAIGN_NEVER)
            markup(sheet->out, "<br><small>Done about %s</small>", time_text(call, ends));
        markup(sheet->out, "</li>\n");
    }
    markup(sheet->out, "</ol>\n");
    write_button(sheet, (FormSpec){"unqueue", "downtime.stop", .style = "inline"}, "characters",
                 (Button){queue[1] ? "Drop these" : "Drop it", .set = "next=yes"});
    markup(sheet->out, "</section>\n");
}

static void write_routine(const Sheet *sheet)
{
    Call *call = sheet->call;
    Id routine = plan_routine(call, sheet->holder);

    if (!routine)
        return;
    markup(sheet->out, "<section class=\"card\">\n<h2>Routine</h2>\n<p>%s",
           titled(call, plan_text(call, routine)));
    page_mark_secret(sheet->screen->page, routine);
    markup(sheet->out, "</p>\n<p class=\"dim\">%s</p>\n",
           routine_waits(call, routine) ? "It waits until the next game session or activity ends"
                                        : "Whenever nothing else is under way");
    write_button(sheet, (FormSpec){"unroutine", "downtime.routine", .style = "inline"}, "off",
                 (Button){.label = "Drop the routine"});
    markup(sheet->out, "</section>\n");
}

/* The sheet's section of this page's name. A sparse value is shown too, as none left is news here.
 */
static bool is_downtime_figure(const Sheet *sheet G_GNUC_UNUSED, const Field *field)
{
    return g_strcmp0(field->section, DOWNTIME_SECTION) == 0;
}

/* Where downtime takes no set time, long work is kept on tracks about the character. */
static void write_tracks(const Sheet *sheet)
{
    Call *call = sheet->call;
    bool any = false;

    EACH_ID (track, tracks_about(call, sheet->holder)) {
        if (!value_has(call, track, KEY_OPEN))
            continue;
        if (!any)
            markup(sheet->out, "<section class=\"card\">\n<h2>Tracks</h2>\n<ul class=\"rows\">\n");
        markup(sheet->out, "<li>%s", record_name(call, track));
        page_mark_secret(sheet->screen->page, track);
        markup(sheet->out, "<br>%s</li>\n", track_drawing(call, track));
        any = true;
    }
    if (any)
        markup(sheet->out, "</ul>\n</section>\n");
}

/* ---- What could be begun ---- */

/* The values that a setting's declaration allows, or NULL if it takes any. */
static const Choice *declared_choices(Call *call, const Field *field)
{
    g_autoptr(GPtrArray) rows =
        field->rows_of ? rulebook_rows(call_rulebook(call), field->rows_of) : NULL;
    const GPtrArray *values = field->choices ? field->choices : rows;
    GArray *choices = g_array_new(true, false, sizeof(Choice));

    for (guint i = 0; values && i < values->len; i++) {
        const char *value = call_format(call, "%s", (char *)values->pdata[i]);
        Choice choice = {value, .label = titled(call, value)};

        g_array_append_val(choices, choice);
    }
    return form_keep_choices(call, choices);
}

/* A setting that is called after a family, as `skill` is, most often names a member on the sheet.
 * These are only suggested. */
static const Choice *sheet_choices(const Sheet *sheet, const Field *setting)
{
    Call *call = sheet->call;
    GArray *choices = g_array_new(true, false, sizeof(Choice));

    for (const char *const *keys = family_members(call, sheet->holder, setting->key); *keys;
         keys++) {
        const char *key = family_key(call, setting->key, *keys);
        const Field *field = value_field(call, sheet->holder, key);

        if (!field || field->type != FIELD_NUMBER || field->derived || field->hidden)
            continue;
        Choice choice = {*keys, .label = key_label(call, sheet->holder, key)};

        g_array_append_val(choices, choice);
    }
    return form_keep_choices(call, choices);
}

static Input setting_input(const Sheet *sheet, const Field *field)
{
    Call *call = sheet->call;
    bool is_subject = g_str_equal(field->key, KEY_SUBJECT);
    const char *typed = is_subject                                  ? "name"
                        : g_str_equal(field->key, KEY_SUBJECT_KIND) ? "kind"
                                                                    : field->key;
    Input input = {call_format(call, "settings.%s", typed),
                   field->label ? field->label : titled(call, typed),
                   .hint = field->about,
                   .choices = declared_choices(call, field),
                   .key = field->key,
                   .required = field->required};

    if (field->fallback.type != VALUE_NONE && field->type != FIELD_FLAG)
        input.placeholder = titled(call, field_display(call, field, field->fallback));
    if (field->type == FIELD_FLAG)
        input.type = INPUT_FLAG;
    else if (input.choices)
        input.type = INPUT_SELECT;
    else if (field->type == FIELD_NUMBER && field->min >= 0)
        input.type = INPUT_NUMBER;
    else if (field->type == FIELD_KEY && !is_subject)
        input.choices = sheet_choices(sheet, field);
    return input;
}

static bool is_setting(Call *call, const Field *field)
{
    return !field->internal && !field->derived && !field->hidden && !field->core &&
           !field_is_family(field) && (!field->rows_of || declared_choices(call, field));
}

/* A summary may tell how to type the settings, which the fields make needless. */
static const char *summary_of(Call *call, const Declaration *kind)
{
    static const char *const typing = "\\s*\\([^()]*=[^()]*\\)| (with )?\\w+=\\w+";
    g_autoptr(GRegex) advice = g_regex_new(typing, 0, 0, NULL);
    const char *summary = kind->summary ? kind->summary : "";

    return call_keep(call, g_regex_replace_literal(advice, summary, -1, 0, "", 0, NULL));
}

static void write_ways_to_begin(Form *form, bool busy)
{
    form_buttons(form,
                 BUTTONS({busy ? "Do it next" : "Start", "downtime.start", .style = "primary"},
                         {"Make it the routine", .method = "downtime.routine"}));
    if (busy)
        form_hidden(form, "next", "yes");
}

static void write_settings(const Sheet *sheet, Form *form, const Declaration *kind, bool flags)
{
    for (guint i = 0; i < kind->fields->len; i++) {
        const Field *field = kind->fields->pdata[i];

        if (is_setting(sheet->call, field) && (field->type == FIELD_FLAG) == flags)
            form_input(form, setting_input(sheet, field));
    }
}

static void write_offer(const Sheet *sheet, const Declaration *kind, bool busy)
{
    Call *call = sheet->call;
    FormSpec spec = {call_format(call, "start-%s", kind->name), .fold = titled(call, kind->name),
                     .fold_note = summary_of(call, kind)};
    Form form = sheet_form(sheet, spec, "characters");

    form_hidden(&form, "activity", kind->name);
    markup(sheet->out, "<div class=\"pair\">\n");
    write_settings(sheet, &form, kind, false);
    if (sheet_may(sheet, "downtime.start"))
        form_input(&form, (Input){"lasts", "For at most", .placeholder = "No limit",
                                  .choices = CHOICES({.value = "3 days"}, {.value = "1 week"},
                                                     {.value = "1 month"})});
    markup(sheet->out, "</div>\n<div class=\"pair\">\n");
    write_settings(sheet, &form, kind, true);
    markup(sheet->out, "</div>\n");
    write_ways_to_begin(&form, busy);
    form_end(&form);
}

static void write_offers(const Sheet *sheet, Id activity)
{
    const GPtrArray *kinds = call_rulebook(sheet->call)->activities;
    bool may = sheet_may(sheet, "downtime.start") || sheet_may(sheet, "downtime.routine");
    bool busy = activity && !value_number(sheet->call, activity, KEY_ROUTINE);

    if (kinds->len == 0)
        return;
    markup(sheet->out, "<h2>%s</h2>\n", may ? "Choose" : "What there is to do");
    if (!may)
        markup(sheet->out, "<p class=\"dim\">Tell the game master what you choose.</p>\n");
    markup(sheet->out, "<ul class=\"offers\">\n");
    for (guint i = 0; i < kinds->len; i++) {
        const Declaration *kind = kinds->pdata[i];

        markup(sheet->out, "<li class=\"card\">");
        if (may)
            write_offer(sheet, kind, busy);
        else
            markup(sheet->out, "<h3>%s</h3><p class=\"dim\">%s</p>",
                   titled(sheet->call, kind->name), summary_of(sheet->call, kind));
        markup(sheet->out, "</li>\n");
    }
    markup(sheet->out, "</ul>\n");
}

/* Where downtime takes no set time, a rule set has commands for it, such as `downtime train`. */
static GPtrArray *downtime_commands(const Sheet *sheet)
{
    const GPtrArray *all = request_commands(sheet->call)->commands;
    GPtrArray *found = g_ptr_array_new();

    for (guint i = 0; i < all->len; i++) {
        const Command *command = all->pdata[i];

        if (command->rule_set && g_str_has_prefix(command->spec->name, DOWNTIME_WORD) &&
            sheet_param(sheet, command) && sheet_may(sheet, command->method))
            g_ptr_array_add(found, all->pdata[i]);
    }
    return found;
}

static void write_commands(const Sheet *sheet, const GPtrArray *commands)
{
    if (commands->len == 0)
        return;
    markup(sheet->out, "<section class=\"card\">\n<h2>Activities</h2>\n<ul class=\"rows\">\n");
    for (guint i = 0; i < commands->len; i++) {
        const Command *command = commands->pdata[i];
        const char *summary = wording_help(sheet->call, command->spec->summary);

        markup(sheet->out, "<li class=\"stock\"><div>%s</div>\n", summary ? summary : "");
        sheet_write_action(sheet, command,
                           wording_name(sheet->call, command->spec->name + strlen(DOWNTIME_WORD)));
        markup(sheet->out, "</li>\n");
    }
    markup(sheet->out, "</ul>\n</section>\n");
}

/* A rule set adds parameters of its own to `rest`, so these lead to its generated form. */
static void write_rests(const Sheet *sheet)
{
    Screen *screen = sheet->screen;
    const GPtrArray *kinds = call_rulebook(sheet->call)->rests;

    if (kinds->len == 0 || !sheet_may(sheet, "rest"))
        return;
    markup(sheet->out, "<h2>Take a rest</h2>\n<div class=\"buttons\">\n");
    for (guint i = 0; i < kinds->len; i++) {
        const char *name = ((const Declaration *)kinds->pdata[i])->name;

        markup(sheet->out, "<a class=\"button%s\" href=\"%s\">%s</a>\n",
               screen_grant(screen, "rest") == GRANT_ASK ? " asks" : "",
               screen_address(screen, COMMAND_PAGE, "do", "rest", "kind", name, "characters",
                              form_name(screen, sheet->holder), NULL),
               titled(sheet->call, name));
    }
    markup(sheet->out, "</div>\n");
}

/* ---- The page ---- */

static void write_others(Screen *screen, Id except)
{
    Call *call = screen->call;
    bool any = false;

    EACH_ID (activity, records_latest(call, (RecordFilter){.kind = KIND_ACTIVITY}, MOST_OTHERS)) {
        Id character = value_number(call, activity, KEY_OWNER);

        if (character == except)
            continue;
        markup(screen->out, any ? "<li>" : "<h2>Meanwhile</h2>\n<ul class=\"rows\">\n<li>");
        page_link(screen->page, character);
        markup(screen->out, "<br><small>%s%s</small>", titled(call, activity_text(call, activity)),
               activity_until_clause(call, activity));
        page_mark_secret(screen->page, activity);
        markup(screen->out, "</li>\n");
        any = true;
    }
    if (any)
        markup(screen->out, "</ul>\n");
}

void downtime_screen(Screen *screen)
{
    Call *call = screen->call;
    const Id *characters = call->viewer.is_player
                               ? characters_active(call, screen_characters(screen))
                               : characters_party(call);
    Id who = screen_query_number(screen, "who");
    Id character = who ? who : *characters;

    if (who && !(record_found(call, who, KIND_CHARACTER) && screen_controls(screen, who))) {
        screen->missing = true;
        return;
    }
    sheet_write_switch(screen, characters, character, DOWNTIME_PAGE);
    markup(screen->out, "<h1>Downtime</h1>\n");
    if (character) {
        Sheet sheet = sheet_of(screen, character);
        Id activity = *records_of(call, KIND_ACTIVITY, character);
        g_autoptr(GPtrArray) commands = downtime_commands(&sheet);
        bool takes_time = call_rulebook(call)->activities->len > 0;

        markup(screen->out, "<p class=\"dim\">");
        page_link(screen->page, character);
        markup(screen->out, "</p>\n");
        vitals_write_figures(&sheet, is_downtime_figure);
        markup(screen->out, "<div class=\"plans\">\n");
        if (takes_time || commands->len == 0)
            write_present(&sheet, activity);
        if (!takes_time)
            write_tracks(&sheet);
        write_commands(&sheet, commands);
        write_queue(&sheet);
        write_routine(&sheet);
        markup(screen->out, "</div>\n");
        requests_write_waiting(screen);
        write_offers(&sheet, activity);
        write_rests(&sheet);
    } else {
        screen_write_empty(screen, "There is no character to spend it yet");
    }
    write_others(screen, character);
}
