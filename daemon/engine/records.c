#include "daemon/engine/records.h"

#include <inttypes.h>

static bool is_secret_on_request(Call *call, const char *kind)
{
    Transaction *transaction = &call->transaction;

    if (!transaction->entry.secret || transaction->in_timer || kind_named(kind)->never_marked)
        return false;
    if (!transaction->secrecy.kind)
        transaction->secrecy.kind = g_intern_string(kind);
    return g_str_equal(kind, transaction->secrecy.kind);
}

Id record_create(Call *call, const char *kind, Id owner, const char *name)
{
    Id record = call_failed(call) ? 0 : store_new_record(call_store(call), kind);

    record_mention(call, owner);
    value_set_text(call, record, KEY_KIND, kind);
    value_set_text(call, record, KEY_NAME, name);
    if (owner)
        value_set(call, record, KEY_OWNER, owner);
    const Id *only = call->transaction.secrecy.only;
    const Id *causes = call->frame.secret_causes;

    /* --only must not let a player in on what a secret cause keeps from them. */
    if (is_secret_on_request(call, kind) && !(only && causes))
        record_mark_secret(call, record, only);
    else if (!kind_named(kind)->never_marked)
        record_take_audiences(call, record, causes);
    return record;
}

/* Its other values stay, `secret` among them, since old events still mention it. */
void record_remove(Call *call, Id record)
{
    static const char *const lookups[] = {KEY_KIND, KEY_HANDLE, KEY_OPEN, KEY_DUE, KEY_OWNER};

    for (size_t i = 0; i < G_N_ELEMENTS(lookups); i++)
        value_unset(call, record, lookups[i]);
}

bool record_found(Call *call, Id record, const char *kind)
{
    return record_is(call, record, kind) && record_visible(call, record);
}

/* Takes the array. */
static const Id *visible(Call *call, GArray *records)
{
    return records_visible(call, call_keep_ids(call, records));
}

const Id *records_of_with_secrets(Call *call, const char *kind, Id owner)
{
    Store *store = call_store(call);

    if (!owner)
        return call_keep_ids(call, store_find(store, KEY_KIND, value_of_text(kind)));
    g_autoptr(GArray) owned = call->viewer.as_of
                                  ? store_find_owned_at(store, owner, call->viewer.as_of)
                                  : store_find(store, KEY_OWNER, value_of_number(owner));
    GArray *found = g_array_new(true, false, sizeof(Id));

    EACH_ID (record, (const Id *)owned->data)
        if (!kind || record_is(call, record, kind))
            g_array_append_val(found, record);
    return call_keep_ids(call, found);
}

const Id *records_of(Call *call, const char *kind, Id owner)
{
    return records_visible(call, records_of_with_secrets(call, kind, owner));
}

const Id *records_existing(Call *call, const char *kind)
{
    const char *made_as = NULL;

    if (!call->viewer.as_of)
        return records_of(call, kind, 0);
    for (const Kind *const *other = kinds_registered(); *other; other++)
        if (g_strcmp0((*other)->becomes, kind) == 0)
            made_as = (*other)->name;
    return visible(call, store_find_kind_at(call_store(call), kind, made_as, call->viewer.as_of));
}

Id record_next(Call *call, const char *kind, Id after)
{
    do
        after = store_next_record(call_store(call), kind, after);
    while (after && !record_visible(call, after));
    return after;
}

const Id *records_newest(Call *call, const char *kind, Id before, int count)
{
    return visible(call, store_find_newest(call_store(call), kind, before, count));
}

const Id *records_latest(Call *call, RecordFilter filter, guint most)
{
    GArray *found = g_array_new(true, false, sizeof(Id));

    for (Id before = INT64_MAX; before && found->len < most;) {
        guint wanted = MIN(most - found->len, G_MAXINT);
        g_autoptr(GArray) batch = store_find_latest(call_store(call), &filter, before, (int)wanted);

        EACH_ID (record, (const Id *)batch->data)
            if (record_visible(call, record))
                g_array_append_val(found, record);
        before = batch->len == wanted ? g_array_index(batch, Id, wanted - 1) : 0;
    }
    return call_keep_ids(call, found);
}

const Id *records_having(Call *call, Id member, int count)
{
    const Id *having = call_keep_ids(call, store_find_having(call_store(call), member, count));

    return ids_count(having) < (size_t)count ? records_visible(call, having) : NULL;
}

const Id *records_open(Call *call, const char *kind)
{
    return visible(call, store_find(call_store(call), KEY_OPEN, value_of_text(kind)));
}

const Id *records_due(Call *call, int64_t time)
{
    return visible(call, store_find_due(call_store(call), time, -1));
}

Id record_by_handle_with_secrets(Call *call, const char *handle)
{
    g_autoptr(GArray) found = store_find(call_store(call), KEY_HANDLE, value_of_text(handle));

    return g_array_index(found, Id, 0);
}

Id record_by_handle(Call *call, const char *handle)
{
    Id record = record_by_handle_with_secrets(call, handle);

    return record_visible(call, record) ? record : 0;
}

const Id *records_by_handle_prefix(Call *call, const char *prefix, int count)
{
    return visible(call, store_find_handles(call_store(call), prefix, count));
}

const Id *records_by_handle_prefix_with_secrets(Call *call, const char *prefix)
{
    return call_keep_ids(call, store_find_handles(call_store(call), prefix, -1));
}

const Id *record_links(Call *call, Id record, const char *family)
{
    GArray *ids = g_array_new(true, false, sizeof(Id));

    for (const char *const *key = family_members(call, record, family); *key; key++) {
        Id other = g_ascii_strtoll(*key, NULL, 10);

        if (*record_kind(call, other))
            g_array_append_val(ids, other);
    }
    ids_sort(ids);
    return visible(call, ids);
}

bool record_has_link(Call *call, Id record, const char *family, Id other)
{
    return value_stored(call, record, call_format(call, "%s.%" PRId64, family, other)).number;
}

void record_link(Call *call, Id record, const char *family, Id other, bool linked)
{
    if (linked == record_has_link(call, record, family, other))
        return;
    value_write(call, record, call_format(call, "%s.%" PRId64, family, other),
                linked ? value_of_number(true) : NO_VALUE, CHANGE_SET);
    record_mention(call, other);
}

const char *record_describe(Call *call, Id record)
{
    if (kind_of(call, record)->describe)
        return kind_of(call, record)->describe(call, record);
    const char *owner = record_name(call, value_number(call, record, KEY_OWNER));
    const char *name = record_name(call, record);

    if (!*name)
        return NULL;
    return *owner ? call_format(call, "%s: %s", owner, name) : name;
}

int64_t page_by_id(Call *call G_GNUC_UNUSED, Id record)
{
    return record;
}

const char *record_add_on(Call *call, Id record)
{
    const Declaration *declared = record_declaration(call, record);

    return declared && declared->add_on ? declared->add_on
                                        : value_stored(call, record, KEY_ADD_ON).text;
}
