#include "daemon/kinds/session.h"

#include "common/text.h"
#include "daemon/base/calendar/dates.h"
#include "daemon/engine/column.h"
#include "daemon/kinds/character.h"
#include "daemon/kinds/world.h"

const char *session_handle(Call *call, int64_t number)
{
    return call_format(call, "session:%" G_GINT64_FORMAT, number);
}

Id session_numbered(Call *call, int64_t number)
{
    return record_by_handle(call, session_handle(call, number));
}

Id session_find(Call *call, int64_t number)
{
    Id session = session_numbered(call, number);

    if (!session)
        call_fail(call, ERROR_NOT_FOUND, "there is no game session %s; see `campaign session list`",
                  text_number(number).text);
    return session;
}

Id session_latest(Call *call)
{
    return record_by_handle(call,
                            session_handle(call, value_number(call, WORLD, KEY_LAST_SESSION)));
}

bool session_has(Call *call, Id session, Id character)
{
    return record_has_link(call, session, KEY_MEMBER, character) ||
           (value_number(call, session, KEY_EVERYONE) && character_in_party(call, character));
}

const Id *session_characters(Call *call, Id session)
{
    const Id *named = record_links(call, session, KEY_MEMBER);

    if (!value_number(call, session, KEY_EVERYONE))
        return named;
    const Id *party = characters_party(call);
    GArray *all = g_array_new(true, false, sizeof(Id));

    g_array_append_vals(all, party, (guint)ids_count(party));
    EACH_ID (character, named)
        if (!character_in_party(call, character))
            g_array_append_val(all, character);
    return call_keep_ids(call, all);
}

const Id *session_present(Call *call)
{
    const Id *open = records_open(call, KIND_SESSION);
    Id session = call->transaction.entry.session
                     ? session_find(call, call->transaction.entry.session)
                     : open[0];

    if (!call->transaction.entry.session && ids_count(open) > 1)
        call_fail(call, ERROR_REFUSED,
                  "several game sessions are open, so it is not clear who is present; give "
                  "--session N");
    return session ? characters_active(call, session_characters(call, session))
                   : characters_party(call);
}

static const Id *sessions_on_day(Call *call, int64_t time)
{
    int64_t day = calendar_day_start(call_calendar(call), time);
    int64_t next_day = day + calendar_day_seconds(call_calendar(call));
    GArray *found = g_array_new(true, false, sizeof(Id));

    EACH_ID (session, records_of(call, KIND_SESSION, 0))
        if (value_has(call, session, KEY_STARTED) &&
            value_number(call, session, KEY_STARTED) < next_day &&
            (value_has(call, session, KEY_OPEN) || value_number(call, session, KEY_ENDED) >= day))
            g_array_append_val(found, session);
    return call_keep_ids(call, found);
}

int64_t session_infer(Call *call, const Id *characters)
{
    const Id *open = call->transaction.backdated
                         ? sessions_on_day(call, call->transaction.backdated_to)
                         : records_open(call, KIND_SESSION);
    Id attended = 0;

    if (ids_count(open) <= 1)
        return *open ? value_number(call, *open, KEY_NUMBER) : 0;
    EACH_ID (session, open) {
        EACH_ID (character, characters) {
            if (!session_has(call, session, character))
                continue;
            if (attended && attended != session)
                return 0;
            attended = session;
        }
    }
    return attended ? value_number(call, attended, KEY_NUMBER) : 0;
}

const char *session_title(Call *call, Id session)
{
    const char *title = record_name(call, session);

    return call_format(call, "Session %" G_GINT64_FORMAT "%s%s",
                       value_number(call, session, KEY_NUMBER), *title ? ": " : "", title);
}

static int64_t number_of(Call *call, Id session)
{
    return value_number(call, session, KEY_NUMBER);
}

/* What belongs to a game session refers to it by its number, which the next one would take. */
static int64_t later_use(Call *call, Id session, const Entry *made)
{
    return store_later_in_session(call_store(call), made, number_of(call, session));
}

const char *session_played_at(Call *call, Id session)
{
    Value opened = value_get(call, session, KEY_OPENED_AT);

    return opened.type == VALUE_NUMBER ? call_keep(call, real_time_text(opened.number)) : NULL;
}

const char *session_played_on(Call *call, Id session)
{
    const char *played = session_played_at(call, session);

    return played ? call_format(call, "%.10s", played) : NULL;
}

static const char *state(Call *call, Id session)
{
    return value_has(call, session, KEY_OPEN) ? "open" : "";
}

static const Column columns[] = {
    {"number", "Session", COLUMN_NUMBER, .key = KEY_NUMBER},
    {"title", "Title", .key = KEY_NAME},
    {"open", NULL, COLUMN_FLAG, .key = KEY_OPEN},
    {"played", NULL, .text = session_played_at},
    {NULL, "Played", .text = session_played_on},
    {"started", "Game date", COLUMN_DAY, .key = KEY_STARTED},
    {"ended", NULL, COLUMN_TIME, .key = KEY_ENDED},
    {"characters", "Who", COLUMN_NAMES, .records = session_characters},
    {NULL, "State", .text = state},
    {0},
};

const Kind kind_session = {
    .name = KIND_SESSION,
    .noun = "game session",
    .values = CORE_FIELDS({KEY_NUMBER, .type = FIELD_NUMBER, .internal = true, .needed = true},
                          {KEY_EVERYONE, .type = FIELD_FLAG, .internal = true},
                          {KEY_STARTED, .type = FIELD_TIME}, {KEY_ENDED, .type = FIELD_TIME},
                          {KEY_OPENED_AT, .type = FIELD_NUMBER, .internal = true},
                          {KEY_OLDEST_OPEN, .type = FIELD_NUMBER, .internal = true},
                          {KEY_FIRST_ENTRY, .type = FIELD_NUMBER, .internal = true},
                          {KEY_LAST_ENTRY, .type = FIELD_NUMBER, .internal = true},
                          {FAMILY(KEY_LEFT), .type = FIELD_FLAG, .internal = true}),
    .never_marked = true,
    .later_use = later_use,
    .page = number_of,
    .columns = columns,
};
