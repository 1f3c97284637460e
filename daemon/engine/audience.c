#include "daemon/engine/audience.h"

#include "daemon/engine/frame.h"
#include "daemon/engine/view.h"

/* No record hangs this far below another, unless a rule set has made a loop of owners. */
enum { DEEPEST_OWNER = 8 };

/* An entry of more events than this keeps its reason from players, unexamined. */
enum { MOST_EXAMINED = 500 };

bool record_is_marked_secret(Call *call, Id record)
{
    if (!value_stored(call, record, KEY_SECRET).number)
        return false;
    Id source = value_stored(call, record, KEY_SOURCE).number;

    return !source || value_stored(call, source, KEY_SECRET).number;
}

/* The record whose mark makes this one secret, or 0. */
static Id mark_bearer(Call *call, Id record)
{
    for (int depth = 0; record && depth < DEEPEST_OWNER; depth++) {
        Id about = value_stored(call, record, KEY_ABOUT).number;

        if (record_is_marked_secret(call, record))
            return record;
        record = about ? about : value_stored(call, record, KEY_OWNER).number;
    }
    return 0;
}

bool record_is_secret(Call *call, Id record)
{
    /* What has been revealed is public in the past too. */
    return mark_bearer(call->viewer.as_of ? call->outer : call, record) != 0;
}

bool viewer_sees(Call *call, Id record)
{
    return !call->viewer.is_player || !record_is_secret(call, record);
}

bool record_visible(Call *call, Id record)
{
    return call->frame.sees_secrets || viewer_sees(call, record);
}

const Id *records_visible(Call *call, const Id *records)
{
    if (!call->viewer.is_player || call->frame.sees_secrets)
        return records;
    GArray *visible = g_array_new(true, false, sizeof(Id));

    EACH_ID (record, records)
        if (record_visible(call, record))
            g_array_append_val(visible, record);
    return call_keep_ids(call, visible);
}

void record_take_audience(Call *call, Id record, Id source)
{
    Id bearer = mark_bearer(call, source);

    if (!bearer || bearer == mark_bearer(call, record) || record_is_marked_secret(call, record))
        return;
    Id first = value_stored(call, bearer, KEY_SOURCE).number;

    value_set(call, record, KEY_SECRET, true);
    value_set(call, record, KEY_SOURCE, first ? first : bearer);
}

Frame frame_enter_for(Call *call, Id cause)
{
    Frame outer = frame_enter_with_secrets(call);

    if (!call->frame.secret_cause) {
        call->frame.cause = cause;
        call->frame.secret_cause = record_is_secret(call, cause);
    }
    return outer;
}

static bool none_secret(Call *call, const Id *records)
{
    EACH_ID (record, records)
        if (record_is_secret(call, record))
            return false;
    return true;
}

bool event_visible(Call *call, const Event *event)
{
    return !call->viewer.is_player || none_secret(call, (const Id *)event->mentions->data);
}

void secrecy_note(Call *call, const Event *event)
{
    bool open = none_secret(call, (const Id *)event->mentions->data);

    call->transaction.hides_some |= !open || event->reason || call->transaction.entry.reason;
    call->transaction.shows_some |= open && *event->text;
}

void secrecy_check(Call *call)
{
    if (call->transaction.shows_some && !call->transaction.hides_some)
        call_fail(call, ERROR_REFUSED,
                  "players would see all of this, since --secret hides only a reason, or a new "
                  "record such as a note; write the secret with -m, or in `campaign note add TEXT "
                  "--secret`");
    else if (call->transaction.shows_some)
        view_styled(call, "dim", 0, "Players see %s",
                    call->transaction.secret_kind ? "what here does not name a secret"
                                                  : "what happened, but not the reason");
}

/* A reason speaks of its whole entry, so it may give away any secret that the entry touches. */
static bool entry_wholly_visible(Call *call, const Entry *entry)
{
    EventFilter filter = {.after = entry->first_event - 1, .before = entry->last_event + 1};

    if (entry->last_event - entry->first_event >= MOST_EXAMINED)
        return false;
    g_autoptr(GPtrArray) events = store_events(call_store(call), &filter, MOST_EXAMINED);

    for (guint i = 0; i < events->len; i++)
        if (!event_visible(call, events->pdata[i]))
            return false;
    return true;
}

const char *reveal_handle(Call *call, int64_t entry)
{
    return call_format(call, "reveal:%" G_GINT64_FORMAT, entry);
}

static bool is_revealed(Call *call, const Entry *entry)
{
    g_autoptr(GArray) reveals =
        store_find(call_store(call), KEY_HANDLE, value_of_text(reveal_handle(call, entry->id)));

    return reveals->len > 0;
}

const char *reason_visible(Call *call, const Entry *entry, const Event *event)
{
    bool own = event && event->reason;
    const char *reason = own ? event->reason : entry->reason;

    if (!reason || !call->viewer.is_player)
        return reason;
    if (entry->secret && !is_revealed(call, entry))
        return NULL;
    return own || entry_wholly_visible(call, entry) ? reason : NULL;
}

const char *marked_if_secret(Call *call, Id record, const char *text)
{
    bool marked = !call->viewer.is_player && record_is_marked_secret(call, record);

    return marked ? call_format(call, "%s (secret)", text) : text;
}
