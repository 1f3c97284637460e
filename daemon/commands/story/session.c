#include "daemon/kinds/session.h"
#include "daemon/dispatch/command.h"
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

static void join(Call *call)
{
    Id session = open_session(call);

    EACH_ID (character, session ? arg_ids(call, "characters") : (Id[]){0}) {
        if (session_has(call, session, character))
            continue;
        check_free(call, (Id[]){character, 0});
        record_link(call, session, KEY_MEMBER, character, true);
        tell(call, "session.join", "%s joins %s", record_name(call, character),
             session_title(call, session));
        counters_refill(call, character, OCCASION_SESSION);
        RUN_HOOK(call, MAY_WRITE, session_join, session, character);
    }
    if (session && value_has(call, session, KEY_OPEN) && call->transaction.entry.id)
        absence_warn_of_mixing(call, session_characters(call, session), SEATED_APART);
}

static void end(Call *call)
{
    Id session = open_session(call);

    if (!session)
        return;
    const Id *characters = session_characters(call, session);

    RUN_HOOK(call, MAY_WRITE, session_end, session);
    journal_settle(call);
    seat(call, session, characters, true);
    journal_flush(call);
    seat(call, session, characters, false);
    value_unset(call, session, KEY_EVERYONE);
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

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND(
        "session start", start, GM_WRITES,
        PARAMS(OPTIONAL("title", CAMPAIGN_NAME, "its title"),
               OPTIONS("with", CAMPAIGN_CHARACTER, "who is there; the whole party by default")),
        "Begin a game session", "session start \"The highland road\""),
    CAMPAIGN_COMMAND("session join", join, GM_WRITES,
                     PARAMS(ARGUMENTS("characters", CAMPAIGN_CHARACTER, "who")),
                     "Add latecomers to an open game session", "session join Ingrid"),
    CAMPAIGN_COMMAND("session end", end, GM_WRITES,
                     PARAMS(OPTIONAL("number", CAMPAIGN_NUMBER, "which, where several are open")),
                     "End a game session", "session end"),
    CAMPAIGN_COMMAND("session list", list, PLAYERS_READ, PARAMS(CURSOR), "List the game sessions",
                     "session list"),
    CAMPAIGN_END,
};

COMMAND_FAMILY(session_commands, "Story", commands);
