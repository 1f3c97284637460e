#include "daemon/engine/audience.h"

#include "daemon/engine/view.h"

/* No record hangs this far below another, unless a rule set has made a loop of owners. */
enum { DEEPEST_OWNER = 8 };

/* An entry of more events than this keeps its reason from players, unexamined. */
enum { MOST_EXAMINED = 500 };

bool record_is_secret(Call *call, Id record)
{
    for (int depth = 0; record && depth < DEEPEST_OWNER; depth++) {
        Id about = value_stored(call, record, "about").number;

        if (value_stored(call, record, "secret").number)
            return true;
        record = about ? about : value_stored(call, record, "owner").number;
    }
    return false;
}

bool record_visible(Call *call, Id record)
{
    if (!call->for_player || call->unveiled)
        return true;
    if (!call->as_of)
        return !record_is_secret(call, record);

    /* What has been revealed is public in the past too. */
    g_autoptr(Call) present = call_new(call->campaign);

    return !record_is_secret(present, record);
}

const Id *records_visible(Call *call, const Id *records)
{
    if (!call->for_player)
        return records;
    GArray *visible = g_array_new(true, false, sizeof(Id));

    EACH_ID (record, records)
        if (record_visible(call, record))
            g_array_append_val(visible, record);
    return call_keep_ids(call, visible);
}

const Id *records_shown(Call *call, const char *kind, Id owner)
{
    return records_visible(call, records_of(call, kind, owner));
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
    return !call->for_player || none_secret(call, (const Id *)event->mentions->data);
}

void secrecy_note(Call *call, const Event *event)
{
    bool open = none_secret(call, (const Id *)event->mentions->data);

    call->hid |= !open || event->reason || call->entry.reason;
    call->bared |= open && *event->text;
}

void secrecy_check(Call *call)
{
    if (call->bared && !call->hid)
        call_fail(call, ERROR_REFUSED,
                  "players would see all of this, since --secret hides only a reason, or a new "
                  "record such as a note; write the secret with -m, or in `campaign note add TEXT "
                  "--secret`");
    else if (call->bared)
        view_styled(call, "dim", 0, "Players see %s",
                    call->secret_kind ? "what here does not name a secret"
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

const char *reason_visible(Call *call, const Entry *entry, const Event *event)
{
    bool own = event && event->reason;
    const char *reason = own ? event->reason : entry->reason;

    if (!reason || !call->for_player)
        return reason;
    if (entry->secret && !record_by_handle(call, reveal_handle(call, entry->id)))
        return NULL;
    return own || entry_wholly_visible(call, entry) ? reason : NULL;
}

/* Where a sentence first has a name as whole words, or NULL. */
static const char *place_of(const char *sentence, const char *name)
{
    size_t length = strlen(name);

    for (const char *at = length ? strstr(sentence, name) : NULL; at; at = strstr(at + 1, name))
        if ((at == sentence || !g_ascii_isalnum(at[-1])) && !g_ascii_isalnum(at[length]))
            return at;
    return NULL;
}

const Id *records_named_in(Call *call, const char *sentence)
{
    GArray *found = g_array_new(true, false, sizeof(Id));
    const char *places[G_N_ELEMENTS(call->named)];

    EACH_ID (record, call->named) {
        const char *name = value_stored(call, record, "name").text;
        const char *place = name ? place_of(sentence, name) : NULL;
        guint index = found->len;

        /* Many activities share a name, and it tells nothing of whose one is. */
        if (!place || record_is(call, record, "activity"))
            continue;
        for (; index > 0 && places[index - 1] > place; index--)
            places[index] = places[index - 1];
        places[index] = place;
        g_array_insert_val(found, index, record);
    }
    return call_keep_ids(call, found);
}

bool sentence_visible(Call *call, const char *sentence)
{
    return !call->for_player || none_secret(call, records_named_in(call, sentence));
}
