#include "daemon/engine/values.h"

#include "common/limits.h"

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
    g_clear_pointer(&record->families, g_hash_table_unref);
    g_free(record);
}

static void load_value(void *record, const char *key, Value value)
{
    Slot *slot = slot_for(record, key);

    value_clear(&slot->value);
    slot->value = value;
}

static void note_kind(Record *record)
{
    const char *name = record->kind_slot->value.text;

    record->kind = kind_named(name ? name : "");
}

static Record *load(Call *call, Id id)
{
    if (call->last_record && call->last_record->id == id)
        return call->last_record;
    if (!call->records)
        call->records = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, record_free);
    Record *record = g_hash_table_lookup(call->records, &id);

    if (!record) {
        record = g_new0(Record, 1);
        record->id = id;
        record->slots = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, slot_free);
        record->kind_slot = slot_for(record, KEY_KIND);
        g_hash_table_insert(call->records, &record->id, record);
        if (id)
            store_each_value(call_store(call), id, call->viewer.as_of, load_value, record);
        note_kind(record);
    }
    call->last_record = record;
    return record;
}

void records_forget(Call *call)
{
    g_ptr_array_set_size(call->transaction.stale, 0);
    g_ptr_array_set_size(call->transaction.touched, 0);
    g_ptr_array_set_size(call->transaction.touched_records, 0);
    g_queue_clear(&call->transaction.changed);
    call->last_record = NULL;
    g_clear_pointer(&call->records, g_hash_table_unref);
}

void record_remember(Call *call, Id record, int64_t number)
{
    if (!call->remembered)
        call->remembered = g_hash_table_new_full(NULL, NULL, NULL, g_free);
    g_hash_table_insert(call->remembered, GSIZE_TO_POINTER(record),
                        g_memdup2(&number, sizeof number));
}

const int64_t *record_recall(Call *call, Id record)
{
    return call->remembered ? g_hash_table_lookup(call->remembered, GSIZE_TO_POINTER(record))
                            : NULL;
}

static Value stored_in(const Call *call, const Record *record, const char *key)
{
    Slot *slot = g_hash_table_lookup(record->slots, key);

    if (!slot)
        return NO_VALUE;
    if (call->frame.may == MAY_DERIVE)
        slot->derives |= UINT32_C(1) << call->frame.part;
    return slot->value;
}

Value value_stored(Call *call, Id record, const char *key)
{
    return stored_in(call, load(call, record), key);
}

const char *record_kind(Call *call, Id record)
{
    const char *kind = load(call, record)->kind_slot->value.text;

    return kind ? kind : "";
}

bool record_is(Call *call, Id record, const char *kind)
{
    return g_str_equal(record_kind(call, record), kind);
}

const Kind *kind_of(Call *call, Id record)
{
    return load(call, record)->kind;
}

const Declaration *record_declaration(Call *call, Id record)
{
    const Kind *kind = kind_of(call, record);

    if (kind->variant)
        return kind->variant(call, record);
    return declarations_find(call_rulebook(call)->records, record_kind(call, record));
}

/* A free key has the type of the value that it holds. */
static const Field *free_field(Value held)
{
    static const Field number = {.key = FREE_KEY_PREFIX,
                                 .type = FIELD_NUMBER,
                                 .min = -LIMIT_NUMBER,
                                 .max = LIMIT_NUMBER,
                                 .section = "",
                                 .core = true};
    static const Field text = {
        .key = FREE_KEY_PREFIX, .type = FIELD_TEXT, .section = "", .core = true};

    return held.type == VALUE_NUMBER ? &number : &text;
}

bool value_is_untyped(Call *call, Id record, const char *key)
{
    return g_str_has_prefix(key, FREE_KEY_PREFIX) &&
           value_stored(call, record, key).type == VALUE_NONE;
}

const Field *value_field(Call *call, Id record, const char *key)
{
    if (g_str_has_prefix(key, FREE_KEY_PREFIX))
        return free_field(value_stored(call, record, key));
    const Rulebook *book = call_rulebook(call);
    const Declaration *declared = declarations_find(book->records, record_kind(call, record));
    const Field *field = declared ? declaration_field(declared, key) : NULL;

    if (!field && kind_of(call, record)->variant) {
        declared = record_declaration(call, record);
        field = declared ? declaration_field(declared, key) : NULL;
    }
    return field ? field : declaration_field(book->any, key);
}

static void derive(Call *call, Record *record)
{
    /* A sheet shows what secrets do to it. If a player's forecast derived it without them, the
     * difference would give them away. */
    bool shown = store_show_hidden(call_store(call), true);

    record->stale = false;
    if (record->kind->derive)
        record->kind->derive(call, record->id);
    store_show_hidden(call_store(call), shown);
    record->fresh_parts = UINT32_MAX;
}

bool derivation_begin_part(Call *call, Id record, int part)
{
    call->frame.part = part;
    return !(load(call, record)->fresh_parts & (UINT32_C(1) << part));
}

void records_derive(Call *call)
{
    for (guint i = 0; i < call->transaction.stale->len; i++) {
        Record *record = call->transaction.stale->pdata[i];

        if (record->stale)
            derive(call, record);
    }
    g_ptr_array_set_size(call->transaction.stale, 0);
}

Value value_get(Call *call, Id record, const char *key)
{
    Record *loaded = load(call, record);
    Value value = stored_in(call, loaded, key);

    if (value.type != VALUE_NONE && !loaded->stale)
        return value;
    const Field *field = value_field(call, record, key);

    if (field && field->derived && loaded->stale) {
        derive(call, loaded);
        value = value_stored(call, record, key);
    }
    if (value.type == VALUE_NONE && loaded->kind->value_apart)
        value = loaded->kind->value_apart(call, record, key);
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
    return call->transaction.entry.id
               ? call->transaction.entry.last_event - call->transaction.entry.first_event + 2
               : 1;
}

void record_mention(Call *call, Id record)
{
    if (record <= RULES)
        return;
    Record *loaded = load(call, record);

    if (loaded->mentioned_in != event_serial(call))
        g_array_append_val(call->transaction.event->mentions, record);
    loaded->mentioned_in = event_serial(call);
}

static void touch_record(Call *call, Record *record)
{
    if (!record->touched)
        g_ptr_array_add(call->transaction.touched_records, record);
    record->touched = true;
}

static void touch(Call *call, Slot *slot)
{
    if (!slot->touched)
        g_ptr_array_add(call->transaction.touched, slot);
    slot->touched = true;
    touch_record(call, slot->record);
}

bool value_touched(Call *call, Id record, const char *key)
{
    const Slot *slot = g_hash_table_lookup(load(call, record)->slots, key);

    return slot && slot->touched;
}

static void make_stale(Call *call, Record *record, uint32_t parts)
{
    if (!record->kind->derive)
        return;
    touch_record(call, record);
    record->fresh_parts &= ~parts;
    if (record->fresh_parts == UINT32_MAX || record->stale)
        return;
    g_ptr_array_add(call->transaction.stale, record);
    record->stale = true;
}

void record_touch(Call *call, Id record)
{
    make_stale(call, load(call, record), UINT32_MAX);
}

/* A value has at most one change in an event. */
static void note_change(Call *call, Slot *slot, Value after, ChangeHow how)
{
    GArray *changes = call->transaction.event->changes;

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

/*
 * Deriving a sheet costs more than all the rest of an event, so only the parts that have read a
 * value are worked out again. One that comes or goes may change what a family or a list of records
 * holds, and so affects them all.
 */
static uint32_t parts_affected(const Slot *slot, Value after)
{
    return slot->value.type == after.type ? slot->derives : UINT32_MAX;
}

static void note_effects(Call *call, Slot *slot, Value after)
{
    Id record = slot->record->id;
    Id owner = value_stored(call, record, KEY_OWNER).number;
    const Field *field = after.type == VALUE_NUMBER ? value_field(call, record, slot->key) : NULL;

    record_mention(call, owner);
    if (field && field->type == FIELD_RECORD)
        record_mention(call, after.number);
    record_mention(call, record);
    make_stale(call, slot->record, parts_affected(slot, after));
    make_stale(call, load(call, owner), parts_affected(slot, after));
    if (g_str_equal(slot->key, KEY_OWNER)) {
        record_touch(call, owner);
        record_touch(call, after.number);
    }
}

static void queue_reaction(Call *call, Slot *slot)
{
    if (slot->queued || !slot->record->kind->changed)
        return;
    const Field *field = value_field(call, slot->record->id, slot->key);

    slot->queued = true;
    slot->unreacted =
        slot->value.type == VALUE_NONE && field ? field->fallback.number : slot->value.number;
    g_queue_push_tail(&call->transaction.changed, slot);
}

void record_wake(Call *call, Id record)
{
    queue_reaction(call, slot_for(load(call, record), KEY_NAME));
}

void value_write(Call *call, Id record, const char *key, Value after, ChangeHow how)
{
    if (call_failed(call))
        return;
    g_assert(call->frame.may == (how == CHANGE_DERIVED ? MAY_DERIVE : MAY_WRITE));

    Slot *slot = slot_for(load(call, record), key);

    if (value_equal(slot->value, after))
        return;
    g_clear_pointer(&call->remembered, g_hash_table_unref);
    note_change(call, slot, after, how);
    touch(call, slot);
    queue_reaction(call, slot);
    if (how != CHANGE_DERIVED)
        note_effects(call, slot, after);
    else
        slot->record->fresh_parts &= ~parts_affected(slot, after);
    if (slot->value.type != after.type)
        g_clear_pointer(&slot->record->families, g_hash_table_unref);
    if (slot->value.text)
        g_ptr_array_add(call->old_texts, (void *)slot->value.text);
    slot->value = value_copy(after);
    store_put_value(call_store(call), record, key, after);
    call->transaction.rules_changed |= record == RULES;
    if (slot == slot->record->kind_slot) {
        note_kind(slot->record);
        record_touch(call, record);
        call->transaction.removed_record |= !after.text;
    }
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
    /* Not value_get(), which may give a secret that is kept apart; the sum would publish that. */
    Value before = value_stored(call, record, key);
    const Field *field = before.type == VALUE_NONE ? value_field(call, record, key) : NULL;
    int64_t sum;

    if (__builtin_add_overflow((field ? field->fallback : before).number, amount, &sum) ||
        sum > LIMIT_NUMBER || sum < -LIMIT_NUMBER)
        call_fail(call, ERROR_LIMIT, "%s would pass the limit of ±10^15", without_core_prefix(key));
    else if (amount != 0)
        value_write(call, record, key, value_of_number(sum), CHANGE_ADDED);
}

void value_unset(Call *call, Id record, const char *key)
{
    value_write(call, record, key, NO_VALUE, CHANGE_SET);
}

static int compare_texts(const void *a, const void *b)
{
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* It ends with NULL, and borrows its texts from the slots. */
static GPtrArray *keys_set(const Record *record, const char *family)
{
    GPtrArray *keys = g_ptr_array_new();
    size_t skipped = family ? strlen(family) + 1 : 0;
    GHashTableIter iter;
    void *item;

    g_hash_table_iter_init(&iter, record->slots);
    while (g_hash_table_iter_next(&iter, NULL, &item)) {
        Slot *slot = item;

        if (slot->value.type != VALUE_NONE &&
            (!family || (*slot->key == *family && g_str_has_prefix(slot->key, family) &&
                         slot->key[skipped - 1] == '.')))
            g_ptr_array_add(keys, slot->key + skipped);
    }
    g_ptr_array_sort(keys, compare_texts);
    g_ptr_array_add(keys, NULL);
    return keys;
}

const char *const *record_keys(Call *call, Id record)
{
    return call_keep(call, g_ptr_array_free(keys_set(load(call, record), NULL), false));
}

const char *const *family_members(Call *call, Id record, const char *family)
{
    Record *loaded = load(call, record);

    if (!loaded->families)
        loaded->families = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                                 (GDestroyNotify)g_ptr_array_unref);
    GPtrArray *members = g_hash_table_lookup(loaded->families, family);

    if (!members) {
        members = keys_set(loaded, family);
        g_hash_table_insert(loaded->families, g_strdup(family), members);
    }
    /* A copy, since the caller may change the family as it goes through it. */
    return call_keep(call, g_memdup2(members->pdata, members->len * sizeof *members->pdata));
}

const char *family_key(Call *call, const char *family, const char *member)
{
    return call_keep(call, g_strconcat(family, ".", member, NULL));
}
