/* Beginning and ending game sessions, and who is at each. */
#include "daemon/kinds/session.h"
#include "daemon/base/calendar/dates.h"
#include "daemon/dispatch/request.h"
#include "daemon/engine/audience.h"
#include "daemon/engine/display.h"
#include "daemon/engine/frame.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/names.h"
#include "daemon/kinds/absence.h"
#include "daemon/kinds/character.h"
#include "daemon/kinds/counter.h"
#include "daemon/kinds/downtime/plan.h"
#include "daemon/kinds/world.h"
#include "daemon/present/list.h"

/* Completes the warning of absence_warn_of_mixing(). */
#define SEATED_APART "resting or going on together would send"

static int64_t this_entry(Call *call)
{
    return call->transaction.entry.id ? call->transaction.entry.id
                                      : store_last_entry(call_store(call)) + 1;
}

static void check_free(Call *call, const Id *characters)
{
    EACH_ID (other, records_open(call, KIND_SESSION))
        EACH_ID (character, characters)
            if (session_has(call, other, character))
                call_limit(call,
                           "%s is at game session %s, which is still open; end it with `campaign "
                           "session end`, or name others with --with",
                           record_name(call, character), value_display(call, other, KEY_NUMBER));
}

/* Secret characters get an event of their own, or the whole game session would vanish for players.
 */
static const Id *seat(Call *call, Id session, const Id *characters, bool secret)
{
    GArray *seated = g_array_new(true, false, sizeof(Id));

    EACH_ID (character, characters) {
        if (record_is_secret(call, character) != secret)
            continue;
        record_link(call, session, KEY_MEMBER, character, true);
        g_array_append_val(seated, character);
    }
    return call_keep_ids(call, seated);
}

/* In `--with Håkon Bo`, Bo is the title. */
static void check_title(Call *call)
{
    const char *title = arg_text(call, "title");
    Id namesake = arg_given(call, "title") && arg_given(call, "with")
                      ? name_lookup(call, KIND_CHARACTER, 0, title)
                      : 0;

    if (namesake)
        call_limit(call,
                   "'%s' would be the title, but is a character; repeat the flag, as in --with %s",
                   title, name_word(call, namesake));
}

static void start(Call *call)
{
    bool everyone = !arg_given(call, "with");
    const Id *characters = everyone ? characters_party(call) : arg_ids(call, "with");
    Id oldest_open = *records_open(call, KIND_SESSION);

    check_title(call);
    check_free(call, characters);
    /* With --force, the objections' names are in no sentence. */
    mentions_forget_names(call);
    value_set(call, WORLD, KEY_LAST_SESSION, value_number(call, WORLD, KEY_LAST_SESSION) + 1);
    call->transaction.entry.session = value_number(call, WORLD, KEY_LAST_SESSION);

    Id session = record_create(call, KIND_SESSION, 0, arg_text(call, "title"));
    const Id *named = seat(call, session, characters, false);

    value_set(call, session, KEY_NUMBER, call->transaction.entry.session);
    value_set_text(call, session, KEY_HANDLE,
                   session_handle(call, call->transaction.entry.session));
    value_set_text(call, session, KEY_OPEN, KIND_SESSION);
    value_set(call, session, KEY_EVERYONE, everyone);
    value_set(call, session, KEY_STARTED, call->now);
    value_set(call, session, KEY_OPENED_AT, g_get_real_time() / G_USEC_PER_SEC);
    value_set(call, session, KEY_FIRST_ENTRY, this_entry(call));
    if (oldest_open)
        value_set(call, session, KEY_OLDEST_OPEN, value_number(call, oldest_open, KEY_NUMBER));
    tell(call, "session.start", "%s begins%s%s", session_title(call, session),
         *named ? ", with " : "", names_list(call, named));
    seat(call, session, characters, true);
    journal_flush(call);
    EACH_ID (character, characters)
        counters_refill(call, character, OCCASION_SESSION);
    RUN_HOOK(call, MAY_WRITE, session_start, session);
    absence_warn_of_mixing(call, characters, SEATED_APART);
    json_put_number(call->output->result, "id", session);
    json_put_number(call->output->result, "session", call->transaction.entry.session);
}

static Id open_session(Call *call)
{
    int64_t number =
        arg_given(call, "number") ? arg_number(call, "number") : call->transaction.entry.session;
    const Id *open = records_open(call, KIND_SESSION);
    Id session = number || arg_given(call, "number") ? session_find(call, number) : 0;

    if (!*open)
        call_fail(call, ERROR_REFUSED, "no game session is open; see `campaign session list`");
    else if (!session)
        call_fail(call, ERROR_REFUSED,
                  "several game sessions are open; give one's number from `campaign session list`");
    else if (!ids_contain(open, session))
        call_fail(call, ERROR_REFUSED, "that game session has ended; see `campaign session list`");
    call->transaction.entry.session = number;
    return call_failed(call) ? 0 : session;
}

/* The game session whose attendance is changed. Only --session chooses one that has ended. */
static Id attended_session(Call *call)
{
    if (json_object_get(request_of(call)->options, "session"))
        return session_find(call, call->transaction.entry.session);
    if (!*records_open(call, KIND_SESSION) && session_latest(call))
        return call_fail(
            call, ERROR_REFUSED,
            "no game session is open; to correct one that has ended, give --session N");
    return open_session(call);
}

static void arrive(Call *call, Id session, Id character)
{
    if (!character_is_active(call, character))
        call_limit(call, "%s is %s; `campaign character restore` brings them back",
                   record_name(call, character), value_text(call, character, KEY_STATUS));
    check_free(call, (Id[]){character, 0});
    record_link(call, session, KEY_MEMBER, character, true);
    tell(call, "session.join", "%s joins %s", record_name(call, character),
         session_title(call, session));
    /* Someone who comes back has had what a game session's start gives. */
    if (record_has_link(call, session, KEY_LEFT, character))
        return;
    counters_refill(call, character, OCCASION_SESSION);
    RUN_HOOK(call, MAY_WRITE, session_join, session, character);
}

static void join(Call *call)
{
    Id session = attended_session(call);

    EACH_ID (character, session ? arg_ids(call, "characters") : (Id[]){0}) {
        if (session_has(call, session, character))
            continue;
        if (value_has(call, session, KEY_OPEN)) {
            arrive(call, session, character);
            continue;
        }
        record_link(call, session, KEY_MEMBER, character, true);
        tell(call, "session.join", "%s was at %s", record_name(call, character),
             session_title(call, session));
    }
    if (session && value_has(call, session, KEY_OPEN) && call->transaction.entry.id)
        absence_warn_of_mixing(call, session_characters(call, session), SEATED_APART);
}

/* Names everyone who is there, in place of "the whole party". The caller ends the event. */
static void fix_attendance(Call *call, Id session, const Id *characters)
{
    seat(call, session, characters, true);
    journal_flush(call);
    seat(call, session, characters, false);
    value_unset(call, session, KEY_EVERYONE);
}

static void leave(Call *call)
{
    Id session = attended_session(call);

    if (!session)
        return;
    bool open = value_has(call, session, KEY_OPEN);

    fix_attendance(call, session, session_characters(call, session));
    journal_flush(call);
    EACH_ID (character, arg_ids(call, "characters")) {
        if (!session_has(call, session, character))
            call_fail(call, ERROR_REFUSED, "%s is not listed at %s; see `campaign session list`",
                      record_name(call, character), session_title(call, session));
        record_link(call, session, KEY_MEMBER, character, false);
        if (open)
            record_link(call, session, KEY_LEFT, character, true);
        tell(call, "session.leave", "%s %s %s", record_name(call, character),
             open ? "leaves" : "was not at", session_title(call, session));
        if (open)
            routine_resume(call, character);
    }
}

/* Moves it to another real day. That is shown in UTC, so noon there stands for the day. */
static void set_played(Call *call, Id session, const char *day)
{
    int64_t noon = 0;

    if (!real_time_parse(call_format(call, "%sT12:00:00Z", day), &noon, NULL))
        call_fail(call, ERROR_VALUE, "--played: '%s' is no real day; give one such as 2026-03-14",
                  day);
    else if (g_strcmp0(session_played_on(call, session), day) != 0)
        value_set(call, session, KEY_OPENED_AT, noon);
}

static void set(Call *call)
{
    if (!arg_given(call, "title") && !arg_given(call, "played"))
        call_fail(call, ERROR_USAGE, "give --title TEXT, --played DATE or both");

    Id session = session_find(call, arg_number(call, "number"));

    if (call_failed(call))
        return;
    const char *before = session_title(call, session);
    const char *title = arg_text(call, "title");

    call->transaction.entry.session = arg_number(call, "number");
    if (title && g_strcmp0(title, value_text(call, session, KEY_NAME)) != 0) {
        value_set_text(call, session, KEY_NAME, title);
        tell(call, "session.set", "%s is now called %s", before, title);
    }
    if (arg_given(call, "played"))
        set_played(call, session, arg_text(call, "played"));
    if (value_touched(call, session, KEY_OPENED_AT))
        tell(call, "session.set", "%s was played on %s", session_title(call, session),
             session_played_on(call, session));
}

static void end(Call *call)
{
    Id session = open_session(call);

    if (!session)
        return;
    const Id *characters = session_characters(call, session);

    RUN_HOOK(call, MAY_WRITE, session_end, session);
    journal_settle(call);
    fix_attendance(call, session, characters);
    value_unset(call, session, KEY_OPEN);
    value_set(call, session, KEY_ENDED, call->now);
    value_set(call, session, KEY_LAST_ENTRY, this_entry(call));
    tell(call, "session.end", "%s ends", session_title(call, session));
    EACH_ID (character, characters)
        routine_resume(call, character);
    json_put_number(call->output->result, "session", call->transaction.entry.session);
}

static void list(Call *call)
{
    ListForm form = {.field = "sessions",
                     .columns = kind_session.columns,
                     .if_empty = "No game sessions yet; begin one with `campaign session start`"};

    list_records(call, form, records_of(call, KIND_SESSION, 0));
}

#define WHO                                                                                        \
    CAMPAIGN_PARAM("characters", CAMPAIGN_CHARACTER,                                               \
                   CAMPAIGN_ARGUMENT | CAMPAIGN_MANY | PARAM_ANY_STATUS, "who")

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND(
        "session start", start, GM_WRITES,
        PARAMS(OPTIONAL("title", CAMPAIGN_NAME, "its title"),
               OPTIONS("with", CAMPAIGN_CHARACTER, "who is there; the whole party by default")),
        "Begin a game session", "session start \"The highland road\""),
    CAMPAIGN_COMMAND("session join", join, GM_WRITES, PARAMS(WHO),
                     "Add latecomers to an open game session, or with --session N to an ended one",
                     "session join Ingrid"),
    CAMPAIGN_COMMAND("session leave", leave, GM_WRITES | COMMAND_YIELDS, PARAMS(WHO),
                     "Take characters off an open game session, or with --session N an ended one",
                     "session leave Ingrid"),
    CAMPAIGN_COMMAND("session set", set, GM_WRITES | COMMAND_YIELDS,
                     PARAMS(ARGUMENT("number", CAMPAIGN_NUMBER, "its number in `session list`"),
                            OPTION("title", CAMPAIGN_NAME, "its title"),
                            OPTION("played", CAMPAIGN_NAME, "the real day, such as 2026-03-14")),
                     "Correct a game session's title, or the day that it was played",
                     "session set 1 --title \"The ford\" --played 2026-03-14"),
    CAMPAIGN_COMMAND("session end", end, GM_WRITES,
                     PARAMS(OPTIONAL("number", CAMPAIGN_NUMBER, "which, where several are open")),
                     "End a game session", "session end"),
    CAMPAIGN_COMMAND("session list", list, PLAYERS_READ, PARAMS(CURSOR), "List the game sessions",
                     "session list"),
    CAMPAIGN_END,
};

COMMAND_FAMILY(session_commands, "Story", commands);
