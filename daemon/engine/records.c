#include "daemon/engine/records.h"

#include "common/limits.h"
#include "daemon/engine/hooks.h"

#include <inttypes.h>

static void slot_free(void *data)
{
    Slot *slot = data;

    value_clear(&slot->value);
    g_free(slot);
}

static Slot *slot_for(Record *record, const char *key)
{
    Slot *slot = g_hash_table_lookup(record->slots, key);

    if (!slot) {
        size_t size = strlen(key) + 1;

        slot = g_malloc0(sizeof *slot + size);
        slot->record = record;
        memcpy(slot->key, key, size);
        g_hash_table_insert(record->slots, slot->key, slot);
    }
    return slot;
}

static void record_free(void *data)
{
    Record *record = data;

    g_hash_table_unref(record->slots);
    g_free(record);
}

GHashTable *record_cache_new(void)
{
    return g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, record_free);
}

static void load_value(void *record, const char *key, Value value)
{
    Slot *slot = slot_for(record, key);

    value_clear(&slot->value);
    slot->value = value;
}

static Record *load(Call *call, Id id)
{
    Record *record = g_hash_table_lookup(call->records, &id);

    if (!record) {
        record = g_new0(Record, 1);
        record->id = id;
        record->slots = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, slot_free);
        record->kind = slot_for(record, "kind");
        g_hash_table_insert(call->records, &record->id, record);
        if (id)
            store_each_value(call_store(call), id, call->as_of, load_value, record);
    }
    return record;
}

static Value stored_in(const Record *record, const char *key)
{
    const Slot *slot = g_hash_table_lookup(record->slots, key);

    return slot ? slot->value : NO_VALUE;
}

Value value_stored(Call *call, Id record, const char *key)
{
    return stored_in(load(call, record), key);
}

const char *record_kind(Call *call, Id record)
{
    const char *kind = load(call, record)->kind->value.text;

    return kind ? kind : "";
}

bool record_is(Call *call, Id record, const char *kind)
{
    return g_str_equal(record_kind(call, record), kind);
}

/* Puts a record last among those lately named, where the oldest makes room. */
static void note_named(Call *call, Id record)
{
    Id *named = call->named;
    size_t at = 0;

    while (named[at] && named[at] != record)
        at++;
    for (at = at == RECENT_NAMES ? 0 : at; named[at] && named[at + 1]; at++)
        named[at] = named[at + 1];
    named[at] = record;
}

const char *record_name(Call *call, Id record)
{
    const char *name = value_stored(call, record, "name").text;

    if (name)
        note_named(call, record);
    return name ? name : "";
}

const Field *value_field(Call *call, Id record, const char *key)
{
    const Rulebook *book = call_rulebook(call);
    const Kind *kind = kinds_find(book->records, record_kind(call, record));
    const Field *field = kind ? kind_field(kind, key) : NULL;

    if (!field && record_is(call, record, "activity")) {
        const char *name = value_stored(call, record, "name").text;

        kind = name ? kinds_find(book->activities, name) : NULL;
        field = kind ? kind_field(kind, key) : NULL;
    }
    return field ? field : kind_field(book->any, key);
}

static void derive(Call *call, Record *character)
{
    character->stale = false;
    if (record_is(call, character->id, "character"))
        RUN_HOOK(call, MAY_DERIVE, derive, character->id);
}

void records_derive(Call *call)
{
    for (guint i = 0; i < call->stale->len; i++) {
        Record *character = call->stale->pdata[i];

        if (character->stale)
            derive(call, character);
    }
    g_ptr_array_set_size(call->stale, 0);
}

Value value_get(Call *call, Id record, const char *key)
{
    Record *loaded = load(call, record);
    Value value = stored_in(loaded, key);

    if (value.type != VALUE_NONE && !loaded->stale)
        return value;
    const Field *field = value_field(call, record, key);

    if (field && field->derived && loaded->stale) {
        derive(call, loaded);
        value = value_stored(call, record, key);
    }
    return value.type == VALUE_NONE && field ? field->fallback : value;
}

int64_t value_number(Call *call, Id record, const char *key)
{
    return value_get(call, record, key).number;
}

const char *value_text(Call *call, Id record, const char *key)
{
    return value_get(call, record, key).text;
}

bool value_has(Call *call, Id record, const char *key)
{
    value_get(call, record, key);
    return value_stored(call, record, key).type != VALUE_NONE;
}

/* Event ids are given as events end; this numbers the one being written, from 1 in each call. */
static int64_t event_serial(const Call *call)
{
    return call->entry.id ? call->entry.last_event - call->entry.first_event + 2 : 1;
}

void record_mention(Call *call, Id record)
{
    if (record <= RULES)
        return;
    Record *loaded = load(call, record);

    if (loaded->mentioned_in != event_serial(call))
        g_array_append_val(call->event->mentions, record);
    loaded->mentioned_in = event_serial(call);
}

static void touch(Call *call, Slot *slot)
{
    if (!slot->touched)
        g_ptr_array_add(call->touched, slot);
    slot->touched = true;
}

void character_touch(Call *call, Id character)
{
    if (!record_is(call, character, "character"))
        return;
    Record *record = load(call, character);

    touch(call, slot_for(record, "status"));
    if (!record->stale)
        g_ptr_array_add(call->stale, record);
    record->stale = true;
}

/* A value has at most one change in an event. */
static void note_change(Call *call, Slot *slot, Value after, ChangeHow how)
{
    GArray *changes = call->event->changes;

    if (slot->event != event_serial(call)) {
        Change change = {slot->record->id, g_strdup(slot->key), 0, how, value_copy(slot->value),
                         NO_VALUE};

        slot->event = event_serial(call);
        slot->change = changes->len;
        g_array_append_val(changes, change);
    }
    Change *change = &g_array_index(changes, Change, slot->change);

    value_clear(&change->after);
    change->after = value_copy(after);
    if (how == CHANGE_SET)
        change->how = how;
}

static void note_effects(Call *call, Slot *slot, Value after)
{
    Id record = slot->record->id;
    Id owner = value_stored(call, record, "owner").number;
    const Field *field = after.type == VALUE_NUMBER ? value_field(call, record, slot->key) : NULL;

    record_mention(call, owner);
    if (field && field->type == FIELD_RECORD)
        record_mention(call, after.number);
    record_mention(call, record);
    character_touch(call, record);
    character_touch(call, owner);
    if (g_str_equal(slot->key, "owner"))
        character_touch(call, after.number);
}

static void queue_reaction(Call *call, Slot *slot)
{
    if (slot->queued || !record_is(call, slot->record->id, "character"))
        return;
    const Field *field = value_field(call, slot->record->id, slot->key);

    slot->queued = true;
    slot->unreacted =
        slot->value.type == VALUE_NONE && field ? field->fallback.number : slot->value.number;
    g_queue_push_tail(&call->changed, slot);
}

void value_write(Call *call, Id record, const char *key, Value after, ChangeHow how)
{
    if (call_failed(call))
        return;
    g_assert(call->may == (how == CHANGE_DERIVED ? MAY_DERIVE : MAY_WRITE));

    Slot *slot = slot_for(load(call, record), key);

    if (value_equal(slot->value, after))
        return;
    note_change(call, slot, after, how);
    touch(call, slot);
    queue_reaction(call, slot);
    if (how != CHANGE_DERIVED)
        note_effects(call, slot, after);
    if (slot->value.text)
        g_ptr_array_add(call->old_texts, (void *)slot->value.text);
    slot->value = value_copy(after);
    store_put_value(call_store(call), record, key, after);
    call->rules_changed |= record == RULES;
    if (g_str_equal(key, "kind"))
        character_touch(call, record);
}

void value_set(Call *call, Id record, const char *key, int64_t number)
{
    value_write(call, record, key, value_of_number(number), CHANGE_SET);
}

void value_set_text(Call *call, Id record, const char *key, const char *text)
{
    value_write(call, record, key, value_of_text(text), CHANGE_SET);
}

void value_add(Call *call, Id record, const char *key, int64_t amount)
{
    int64_t sum;

    if (__builtin_add_overflow(value_number(call, record, key), amount, &sum) ||
        sum > LIMIT_NUMBER || sum < -LIMIT_NUMBER)
        call_fail(call, ERROR_LIMIT, "%s would pass the limit of ±10^15", key);
    else if (amount != 0)
        value_write(call, record, key, value_of_number(sum), CHANGE_ADDED);
}

void value_unset(Call *call, Id record, const char *key)
{
    value_write(call, record, key, NO_VALUE, CHANGE_SET);
}

static bool is_made_secret(Call *call, const char *kind)
{
    static const char *const never[] = {"world",   "rules", "session", "player",
                                        "absence", "todo",  "reveal",  NULL};

    if (!call->entry.secret || call->in_timer || g_strv_contains(never, kind))
        return false;
    if (!call->secret_kind)
        call->secret_kind = g_intern_string(kind);
    return g_str_equal(kind, call->secret_kind);
}

Id record_create(Call *call, const char *kind, Id owner, const char *name)
{
    Id record = call_failed(call) ? 0 : store_new_record(call_store(call), kind);

    record_mention(call, owner);
    value_set_text(call, record, "kind", kind);
    value_set_text(call, record, "name", name);
    if (owner)
        value_set(call, record, "owner", owner);
    if (is_made_secret(call, kind))
        value_set(call, record, "secret", true);
    return record;
}

/* Its other values stay, `secret` among them, since old events still mention it. */
void record_remove(Call *call, Id record)
{
    static const char *const lookups[] = {"kind", "handle", "open", "due", "owner"};

    for (size_t i = 0; i < G_N_ELEMENTS(lookups); i++)
        value_unset(call, record, lookups[i]);
}

const Id *records_of(Call *call, const char *kind, Id owner)
{
    Store *store = call_store(call);

    if (!owner)
        return call_keep_ids(call, store_find(store, "kind", value_of_text(kind)));
    g_autoptr(GArray) owned = call->as_of ? store_find_owned_at(store, owner, call->as_of)
                                          : store_find(store, "owner", value_of_number(owner));
    GArray *found = g_array_new(true, false, sizeof(Id));

    EACH_ID (record, (const Id *)owned->data)
        if (!kind || record_is(call, record, kind))
            g_array_append_val(found, record);
    return call_keep_ids(call, found);
}

const Id *records_open(Call *call, const char *kind)
{
    return call_keep_ids(call, store_find(call_store(call), "open", value_of_text(kind)));
}

Id record_by_handle(Call *call, const char *handle)
{
    g_autoptr(GArray) found = store_find(call_store(call), "handle", value_of_text(handle));

    return g_array_index(found, Id, 0);
}

static int compare_texts(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

const char *const *record_keys(Call *call, Id record, const char *family)
{
    GPtrArray *keys = g_ptr_array_new();
    size_t skipped = family ? strlen(family) + 1 : 0;
    GHashTableIter iter;
    void *item;

    g_hash_table_iter_init(&iter, load(call, record)->slots);
    while (g_hash_table_iter_next(&iter, NULL, &item)) {
        Slot *slot = item;

        if (slot->value.type != VALUE_NONE &&
            (!family || (*slot->key == *family && g_str_has_prefix(slot->key, family) &&
                         slot->key[skipped - 1] == '.')))
            g_ptr_array_add(keys, slot->key + skipped);
    }
    g_ptr_array_sort(keys, compare_texts);
    g_ptr_array_add(keys, NULL);
    return call_keep(call, g_ptr_array_free(keys, false));
}

static int compare_ids(const void *a, const void *b)
{
    return (*(const Id *)a > *(const Id *)b) - (*(const Id *)a < *(const Id *)b);
}

const Id *record_links(Call *call, Id record, const char *family)
{
    GArray *ids = g_array_new(true, false, sizeof(Id));

    for (const char *const *key = record_keys(call, record, family); *key; key++) {
        Id other = g_ascii_strtoll(*key, NULL, 10);

        if (*record_kind(call, other))
            g_array_append_val(ids, other);
    }
    g_array_sort(ids, compare_ids);
    return call_keep_ids(call, ids);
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
