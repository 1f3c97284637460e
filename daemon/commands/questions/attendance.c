/*
 * `attendance`: players against game sessions. The books seat characters, so a player was there if
 * one of the characters that they then played was.
 */
#include "common/text.h"
#include "daemon/dispatch/arguments.h"
#include "daemon/engine/view.h"
#include "daemon/kinds/character.h"
#include "daemon/kinds/player.h"
#include "daemon/kinds/questions/selection.h"
#include "daemon/kinds/session.h"
#include "daemon/present/list.h"

enum { DEFAULT_SESSIONS = 10, SESSIONS_IN_TEXT = 12 };

typedef enum { NOT_YET_PLAYING, ABSENT, PRESENT } Presence;

typedef struct {
    Call *call;
    const Id *people; /* the players; where there are none, the party's characters */
    size_t count;     /* of the game sessions */
    int64_t *numbers; /* theirs, oldest first */
    Presence *marks;  /* for each of `people`, a row of `count` */
} Register;

/* ---- Who was there ---- */

static bool has_player(Call *then, const Id *players, Id character)
{
    EACH_ID (player, players)
        if (record_has_link(then, player, KEY_MEMBER, character))
            return true;
    return false;
}

/* Players are often entered late, so a character who was nobody's then counts as today's player's.
 */
static bool played(const Register *book, Call *then, Id person, Id character)
{
    Call *when = has_player(then, book->people, character) ? then : book->call;

    return person == character || record_has_link(when, person, KEY_MEMBER, character);
}

static Presence presence_of(const Register *book, Call *then, Id person, const Id *seated)
{
    EACH_ID (character, seated)
        if (played(book, then, person, character))
            return PRESENT;
    EACH_ID (character, record_links(book->call, person, KEY_MEMBER))
        if (*record_kind(then, character) && played(book, then, person, character))
            return ABSENT;
    return *record_kind(then, person) ? ABSENT : NOT_YET_PLAYING;
}

static void take_register(Register *book, size_t column, Id session)
{
    Call *call = book->call;
    Viewer viewer = call->viewer;
    int64_t first;

    book->numbers[column] = value_number(call, session, KEY_NUMBER);
    /* A game session's handle is "session:N", which is also how a person names that time. */
    when_parse(call, session_handle(call, book->numbers[column]), &first, &viewer.as_of);

    g_autoptr(Call) then = call_within(call, viewer);
    const Id *seated = session_characters(call, session);

    for (size_t row = 0; book->people[row]; row++)
        book->marks[row * book->count + column] =
            presence_of(book, then, book->people[row], seated);
}

static const Id *people(Call *call)
{
    const Id *players = selection_records(call, &(Selection){.kind = KIND_PLAYER});

    return *players ? players : characters_party(call);
}

/* ---- The answer ---- */

static json_t *numbers_marked(const Register *book, const Presence *marks, Presence wanted)
{
    json_t *numbers = json_array();

    for (size_t i = 0; i < book->count; i++)
        if (!marks || marks[i] == wanted)
            json_array_append_new(numbers, json_integer(book->numbers[i]));
    return numbers;
}

static int64_t missed_latest(const Register *book, const Presence *marks)
{
    size_t missed = 0;

    while (missed < book->count && marks[book->count - 1 - missed] == ABSENT)
        missed++;
    return (int64_t)missed;
}

/* A terminal has room for only the latest. */
static size_t first_in_view(const Register *book)
{
    return view_is_csv(book->call) ? 0 : book->count - MIN(book->count, SESSIONS_IN_TEXT);
}

static GArray *columns_for(const Register *book)
{
    static const Column unseen[] = {{"attended", NULL, .type = COLUMN_JSON},
                                    {"missed", NULL, .type = COLUMN_JSON},
                                    {"missed_latest", NULL, .type = COLUMN_NUMBER}};
    static const Column sums[] = {{NULL, "Came to", .view = FOR_TEXT},
                                  {NULL, "Attended", COLUMN_NUMBER, .view = FOR_CSV},
                                  {NULL, "Missed latest", COLUMN_NUMBER, .view = FOR_CSV}};
    Call *call = book->call;
    bool of_players = !record_is(call, *book->people, KIND_CHARACTER);
    Column name = {"name", of_players ? "Player" : "Character", .key = KEY_NAME};
    GArray *columns = g_array_new(true, false, sizeof(Column));

    g_array_append_val(columns, name);
    g_array_append_vals(columns, unseen, G_N_ELEMENTS(unseen));
    for (size_t i = first_in_view(book); i < book->count; i++) {
        Column session = {.title = call_format(call, "%" G_GINT64_FORMAT, book->numbers[i])};

        g_array_append_val(columns, session);
    }
    return g_array_append_vals(columns, sums, G_N_ELEMENTS(sums));
}

static void add_row(const Register *book, List *list, size_t row)
{
    static const char *const words[] = {[ABSENT] = "no", [PRESENT] = "yes"};
    const Presence *marks = book->marks + row * book->count;
    json_t *attended = numbers_marked(book, marks, PRESENT);
    json_t *missed = numbers_marked(book, marks, ABSENT);
    size_t came = json_array_size(attended);
    g_autoptr(GArray) cells = g_array_new(false, false, sizeof(Cell));
    Cell unseen[] = {JSON_CELL(attended), JSON_CELL(missed),
                     NUMBER_CELL(missed_latest(book, marks))};
    Cell sums[] = {
        TEXT_CELL(call_format(book->call, "%zu of %zu", came, came + json_array_size(missed))),
        NUMBER_CELL((int64_t)came), NUMBER_CELL(missed_latest(book, marks))};

    g_array_append_vals(cells, unseen, G_N_ELEMENTS(unseen));
    for (size_t i = first_in_view(book); i < book->count; i++) {
        Cell mark = TEXT_CELL(words[marks[i]]);

        g_array_append_val(cells, mark);
    }
    g_array_append_vals(cells, sums, G_N_ELEMENTS(sums));
    list_add(list, book->people[row], (const Cell *)cells->data);
}

static void name_the_missing(const Register *book)
{
    Call *call = book->call;

    for (size_t row = 0; book->people[row]; row++) {
        int64_t missed = missed_latest(book, book->marks + row * book->count);

        if (missed > 0)
            view_line(call, "%s has missed the last %s", record_name(call, book->people[row]),
                      missed == 1 ? "game session" : count_text(call, missed, "", "game sessions"));
    }
}

static void list_rows(const Register *book)
{
    Call *call = book->call;
    g_autoptr(GArray) columns = columns_for(book);
    List list = list_begin(
        call, (ListForm){.field = "rows",
                         .columns = (const Column *)columns->data,
                         .if_empty = book->count
                                         ? "No players yet; add one with `campaign player add NAME`"
                                         : "No game sessions yet; begin one with `campaign session "
                                           "start`"});

    for (size_t row = 0; book->count > 0 && book->people[row]; row++)
        add_row(book, &list, row);
    list_end(&list);
    if (list.on_page && !view_is_csv(call))
        name_the_missing(book);
}

static void attendance(Call *call)
{
    int64_t wanted = arg_at_least(call, "n", 1, DEFAULT_SESSIONS);
    const Id *latest = selection_records(
        call, &(Selection){.kind = KIND_SESSION, .sort = KEY_NUMBER, .reverse = true});
    Register book = {.call = call,
                     .people = people(call),
                     .count = (size_t)MIN(wanted, (int64_t)ids_count(latest))};

    book.numbers = call_keep(call, g_new0(int64_t, book.count + 1));
    book.marks = call_keep(call, g_new0(Presence, ids_count(book.people) * book.count + 1));
    for (size_t i = 0; i < book.count && !call_failed(call); i++) {
        guint mark = call_mark(call);

        take_register(&book, i, latest[book.count - 1 - i]);
        call_release(call, mark);
        call_pulse(call, "Counting", (int64_t)i, (int64_t)book.count);
    }
    json_object_set_new(call->output->result, "sessions", numbers_marked(&book, NULL, PRESENT));
    list_rows(&book);
}

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND(
        "attendance", attendance, PLAYERS_READ | COMMAND_YIELDS,
        PARAMS(OPTION("n", CAMPAIGN_NUMBER, "how many game sessions; the last 10 by default"),
               CURSOR),
        "Show who came to the latest game sessions, and who has missed them", "attendance -n 3"),
    CAMPAIGN_END,
};

COMMAND_FAMILY(attendance_commands, "Questions", commands);
