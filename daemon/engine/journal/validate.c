#include "daemon/engine/journal/validate.h"

#include "common/text.h"
#include "daemon/engine/display.h"
#include "daemon/engine/frame.h"
#include "daemon/engine/names.h"

static void check_range(Call *call, Id record, const char *key)
{
    const Field *field = value_field(call, record, key);
    g_autoptr(GError) error = NULL;

    if (field && !field_check(field, value_stored(call, record, key), &error))
        call_fail(call, error->code, "%s%s%s %s", record_name(call, record),
                  *record_name(call, record) ? "'s " : "", without_core_prefix(key),
                  error->message);
}

static void check_handle(Call *call, Id record)
{
    Value handle = value_stored(call, record, KEY_HANDLE);
    g_autoptr(GArray) holders =
        handle.text ? store_find(call_store(call), KEY_HANDLE, handle) : NULL;

    if (holders && holders->len > 1)
        call_fail(call, ERROR_CONFLICT, "another %s has since taken the place of '%s'",
                  record_noun(call, record), record_name(call, record));
    else if (holders && name_rival(call, record))
        call_fail(call, ERROR_CONFLICT,
                  "the name '%s' has since been given to another; rename that first",
                  record_name(call, record));
}

static void check_record(Call *call, const Record *record)
{
    if (record->kind->validate)
        record->kind->validate(call, record->id);
    if (value_touched(call, record->id, KEY_HANDLE))
        check_handle(call, record->id);
}

void validate_entry(Call *call)
{
    const GPtrArray *slots = call->transaction.touched;
    const GPtrArray *records = call->transaction.touched_records;
    Frame outer = frame_enter_with_secrets(call);

    for (guint i = 0; i < slots->len && !call_failed(call); i++) {
        const Slot *slot = slots->pdata[i];

        if (*record_kind(call, slot->record->id))
            check_range(call, slot->record->id, slot->key);
    }
    for (guint i = 0; i < records->len && !call_failed(call); i++)
        check_record(call, records->pdata[i]);
    frame_leave(call, outer);
}

void validate_step(Call *call)
{
    GPtrArray *slots = call->transaction.touched;
    GPtrArray *records = call->transaction.touched_records;

    validate_entry(call);
    for (guint i = 0; i < slots->len; i++)
        ((Slot *)slots->pdata[i])->touched = false;
    for (guint i = 0; i < records->len; i++)
        ((Record *)records->pdata[i])->touched = false;
    g_ptr_array_set_size(slots, 0);
    g_ptr_array_set_size(records, 0);
}
