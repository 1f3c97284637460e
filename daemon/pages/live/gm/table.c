/* The screen for the game itself: the characters, what can befall them, the clock and the notes. */
#include "daemon/base/calendar/dates.h"
#include "daemon/engine/names.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/kinds/arc.h"
#include "daemon/kinds/character.h"
#include "daemon/kinds/group.h"
#include "daemon/kinds/session.h"
#include "daemon/pages/live/generated/inputs.h"
#include "daemon/pages/live/gm/panels.h"
#include "daemon/pages/live/gm/screens.h"

enum { MOST_CARDS = 48, MOST_GROUPS = 12, LATEST_ENTRIES = 4 };

/* ---- Who is shown ---- */

typedef struct {
    const char *name; /* in the query */
    const char *title;
    Id record; /* a game session or a group; else 0 */
} Company;

static const Id *npcs(Call *call)
{
    GArray *found = g_array_new(true, false, sizeof(Id));

    EACH_ID (character, characters_active(call, records_open(call, KIND_CHARACTER)))
        if (!character_in_party(call, character))
            g_array_append_val(found, character);
    return call_keep_ids(call, found);
}

/* The Companies to choose among. The first is shown unless another is asked for. */
static GArray *companies(Screen *screen)
{
    Call *call = screen->call;
    GArray *all = g_array_new(false, false, sizeof(Company));

    EACH_ID (session, records_open(call, KIND_SESSION)) {
        const char *number = screen_number(screen, value_number(call, session, KEY_NUMBER));
        Company there = {screen_number(screen, session), call_format(call, "Session %s", number),
                         session};

        g_array_append_val(all, there);
    }
    g_array_append_vals(all, &(Company){"party", .title = "The party"}, 1);
    EACH_ID (group, ids_first(call, records_of(call, KIND_GROUP, 0), MOST_GROUPS))
        g_array_append_vals(
            all, &(Company){screen_number(screen, group), name_marked(call, group), group}, 1);
    if (*npcs(call))
        g_array_append_vals(all, &(Company){"npcs", .title = "NPCs"}, 1);
    return all;
}

/* Offers the companies, and gives the one that is chosen. */
static Company choose_company(Screen *screen)
{
    g_autoptr(GArray) all = companies(screen);
    guint chosen = 0;

    for (guint i = 0; i < all->len; i++)
        if (g_strcmp0(g_array_index(all, Company, i).name, screen_query(screen, "cast")) == 0)
            chosen = i;
    if (all->len == 1)
        return g_array_index(all, Company, 0);
    markup(screen->out, "<nav class=\"tabs many\" aria-label=\"Who is shown\">\n");
    for (guint i = 0; i < all->len; i++)
        screen_write_tab(
            screen,
            screen_address(screen, TABLE_PAGE, "cast", g_array_index(all, Company, i).name, NULL),
            g_array_index(all, Company, i).title, i == chosen);
    markup(screen->out, "</nav>\n");
    return g_array_index(all, Company, chosen);
}

static const Id *members(Call *call, Company company)
{
    if (record_is(call, company.record, KIND_SESSION))
        return characters_active(call, session_characters(call, company.record));
    if (company.record)
        return characters_active(call, record_links(call, company.record, KEY_MEMBER));
    return g_str_equal(company.name, "party") ? characters_party(call) : npcs(call);
}

/* The word that a command takes for them all, or NULL. `coins add @GROUP` would fill the group's
 * own purse, so a group has none. */
static const char *everyone(Call *call, Company company)
{
    if (record_is(call, company.record, KIND_SESSION))
        return records_open(call, KIND_SESSION)[1] ? NULL : "@present";
    return g_str_equal(company.name, "party") ? "@party" : NULL;
}

/* ---- The game session ---- */

static void write_start(Screen *screen)
{
    const Id *party = ids_first(screen->call, characters_party(screen->call), MOST_CARDS);
    Form form =
        form_begin(screen, (FormSpec){"session", "session.start", .fold = "Begin a game session"});

    form_input(&form, (Input){"title", "Title", .hint = "It can be given later"});
    if (*party)
        form_input(&form, (Input){"with", "Who is there", INPUT_MANY,
                                  .hint = "Choose nobody for the whole party",
                                  .choices = form_choices(screen, party, false)});
    form_button(&form, (Button){"Begin", .style = "primary"});
    form_end(&form);
}

static void write_open_session(Screen *screen, Id session)
{
    Call *call = screen->call;
    const Id *party = ids_first(call, characters_party(call), MOST_CARDS);
    Form form = form_begin(screen, (FormSpec){form_id(screen, "session", session),
                                              .fold = session_title(call, session)});

    form_hidden(&form, "_session", screen_number(screen, value_number(call, session, KEY_NUMBER)));
    if (*party) {
        form_input(&form, (Input){"characters", "Who comes or goes", INPUT_MANY,
                                  .choices = form_choices(screen, party, false)});
        form_buttons(&form, BUTTONS({"Joins", .method = "session.join"},
                                    {"Leaves", .method = "session.leave"}));
    }
    form_button(&form, (Button){"End the session", "session.end", .style = "primary"});
    form_end(&form);
}

static void write_sessions(Screen *screen)
{
    const Id *open = records_open(screen->call, KIND_SESSION);

    EACH_ID (session, open)
        write_open_session(screen, session);
    if (!*open)
        write_start(screen);
}

/* ---- The clock ---- */

static void write_clock(Screen *screen)
{
    static const char *const steps[][2] = {{"10min", "+10 min"}, {"1h", "+1 hour"},
                                           {"8h", "+8 hours"},   {"1d", "+1 day"},
                                           {"1w", "+1 week"},    {"1mo", "+1 month"}};
    Call *call = screen->call;
    Form form = form_begin(screen, (FormSpec){"clock", "advance", .fold = "Move the clock"});
    Duration unused;

    markup(screen->out, "<p class=\"hour\">%s</p>\n<div class=\"pair\">\n",
           time_text(call, call->now));
    /* This button comes first, since the first is the one that Enter presses. */
    form_input(&form, (Input){"duration", "How long", .placeholder = "e.g. 3 days"});
    form_button(&form, (Button){"Advance", .style = "primary"});
    markup(screen->out, "</div>\n<div class=\"steps\">\n");
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++)
        if (duration_parse(call_calendar(call), steps[i][0], &unused, NULL))
            form_button(&form, (Button){steps[i][1], .set = screen_address(screen, NULL, "duration",
                                                                           steps[i][0], NULL)});
    markup(screen->out, "</div>\n");
    form_button(&form, (Button){"Until something needs you", .set = "until_todo=yes"});
    form_end(&form);
}

/* ---- Notes ---- */

static void write_note(Screen *screen)
{
    Form form = form_begin(screen, (FormSpec){"note", "note.add", .fold = "Write a note"});

    form_input(&form, (Input){"text", "Note", INPUT_PROSE, .required = true, .unlabelled = true});
    form_input(&form, (Input){"about", "About whom or what",
                              .choices = inputs_suggestions(screen, "note.add", "about")});
    inputs_ask_session(&form);
    form_input(&form, (Input){"_secret", "Secret from the players", .type = INPUT_FLAG});
    form_button(&form, (Button){"Keep the note", .style = "primary"});
    form_end(&form);
}

static void write_beat(Screen *screen)
{
    const Id *arcs = records_open(screen->call, KIND_ARC);

    if (!*arcs)
        return;
    Form form = form_begin(screen, (FormSpec){"beat", "arc.beat", .fold = "Record a beat"});

    form_input(&form, (Input){"arc", "Arc", INPUT_SELECT, .required = true,
                              .placeholder = arcs[1] ? "Choose…" : NULL,
                              .choices = form_choices(screen, arcs, false)});
    form_input(&form,
               (Input){"kind", "Kind of beat", INPUT_ONE, .required = true,
                       .choices = CHOICES({"beat", "A turn", true}, {"premise", .label = "Premise"},
                                          {"conflict", .label = "Conflict"},
                                          {"resolution", .label = "Resolution"})});
    form_input(&form, (Input){"text", "What happened", INPUT_PROSE, .required = true});
    inputs_ask_session(&form);
    form_input(&form, (Input){"_secret", "Secret from the players", .type = INPUT_FLAG});
    form_button(&form, (Button){"Record the beat", .style = "primary"});
    form_end(&form);
}

static void write_dice(Screen *screen)
{
    Form form = form_begin(screen, (FormSpec){"dice", "roll", .fold = "Roll dice", .keeps = true});

    markup(screen->out, "<div class=\"pair\">\n");
    form_input(&form, (Input){"expression", "Dice", .placeholder = "e.g. 2d6+1", .required = true});
    form_button(&form, (Button){"Roll", .style = "primary"});
    markup(screen->out, "</div>\n");
    form_end(&form);
}

void table_screen(Screen *screen)
{
    Call *call = screen->call;
    const Id *open = records_open(call, KIND_SESSION);

    markup(screen->out, "<div class=\"masthead\">\n<div>\n");
    panel_title(screen, *open && !open[1] ? session_title(call, *open) : call->campaign->name,
                "At the table");
    panel_today(screen);
    markup(screen->out, "</div>\n<a class=\"button jump\" href=\"#deeds\">Act ↓</a>\n</div>\n");

    Company company = choose_company(screen);
    const Id *all = members(call, company);
    const Id *shown = ids_first(call, all, MOST_CARDS);

    markup(screen->out,
           "<div class=\"desk table\">\n<section aria-labelledby=\"cast\">\n"
           "<h2 id=\"cast\" class=\"sr\">%s</h2>\n",
           company.title);
    party_write(screen, shown, true);
    panel_more(screen, ids_count(all), MOST_CARDS, CHARACTERS_PAGE);
    markup(screen->out,
           "</section>\n<section class=\"drawers\" id=\"deeds\" aria-label=\"What to do\">\n");
    deeds_write(screen, shown, everyone(call, company));
    write_clock(screen);
    write_dice(screen);
    write_note(screen);
    write_beat(screen);
    write_sessions(screen);
    markup(screen->out, "</section>\n<section>\n");
    panel_heading(screen, "Just now", JOURNAL_PAGE, "The journal");
    entries_write(screen, 0, LATEST_ENTRIES);
    markup(screen->out, "</section>\n</div>\n");
}
