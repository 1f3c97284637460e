#include "daemon/kinds/session.h"

#include "common/text.h"
#include "daemon/base/calendar/dates.h"
#include "daemon/engine/names.h"
#include "daemon/engine/values.h"
#include "daemon/kinds/character.h"

const char *session_handle(Call *call, int64_t number)
{
    return call_format(call, "session:%" G_GINT64_FORMAT, number);
}

Id session_find(Call *call, int64_t number)
{
    Id session = record_by_handle(call, session_handle(call, number));

    if (!session)
        call_fail(call, ERROR_NOT_FOUND, "there is no game session %s; see `campaign session list`",
                  text_number(number).text);
    return session;
}

Id session_latest(Call *call)
{
    return record_by_handle(call, session_handle(call, value_number(call, WORLD, "last_session")));
}

bool session_has(Call *call, Id session, Id character)
{
    return record_has_link(call, session, "member", character) ||
           (value_number(call, session, "everyone") && character_in_party(call, character));
}

const Id *session_characters(Call *call, Id session)
{
    const Id *named = record_links(call, session, "member");

    if (!value_number(call, session, "everyone"))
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
    const Id *open = records_open(call, "session");
    Id session = call->entry.session ? session_find(call, call->entry.session) : open[0];

    if (!call->entry.session && ids_count(open) > 1)
        call_fail(call, ERROR_REFUSED,
                  "several game sessions are open, so it is not clear who is present; give "
                  "--session N");
    return session ? characters_active(call, session_characters(call, session))
                   : characters_party(call);
}

int64_t session_infer(Call *call, const Id *characters)
{
    const Id *open = records_open(call, "session");
    Id attended = 0;

    if (ids_count(open) <= 1)
        return *open ? value_number(call, *open, "number") : 0;
    EACH_ID (session, open) {
        EACH_ID (character, characters) {
            if (!session_has(call, session, character))
                continue;
            if (attended && attended != session)
                return 0;
            attended = session;
        }
    }
    return attended ? value_number(call, attended, "number") : 0;
}

const char *session_title(Call *call, Id session)
{
    const char *title = record_name(call, session);

    return call_format(call, "Session %" G_GINT64_FORMAT "%s%s",
                       value_number(call, session, "number"), *title ? ": " : "", title);
}

json_t *session_to_json(Call *call, Id session)
{
    g_autofree char *played = real_time_text(value_number(call, session, "opened_at"));
    json_t *json = json_object();

    json_put_number(json, "number", value_number(call, session, "number"));
    json_put_text(json, "title", value_text(call, session, "name"));
    json_put_flag(json, "open", value_has(call, session, "open"));
    json_put_text(json, "played", value_has(call, session, "opened_at") ? played : NULL);
    json_object_set_new(json, "started", sheet_value_json(call, session, "started"));
    json_object_set_new(json, "ended", sheet_value_json(call, session, "ended"));
    json_object_set_new(json, "characters", names_to_json(call, session_characters(call, session)));
    return json;
}
