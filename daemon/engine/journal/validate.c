#include "daemon/engine/journal/validate.h"

#include "common/text.h"
#include "daemon/engine/hooks.h"
#include "daemon/engine/records.h"
#include "daemon/kinds/arc.h"
#include "daemon/kinds/character.h"
#include "daemon/kinds/fit.h"

enum { DEEPEST_ARC = 32 };

static void check_range(Call *call, Id record, const char *key)
{
    const Field *field = value_field(call, record, key);
    g_autoptr(GError) error = NULL;

    if (field && !field_check(field, value_stored(call, record, key), &error))
        call_fail(call, error->code, "%s%s%s %s", record_name(call, record),
                  *record_name(call, record) ? "'s " : "", key, error->message);
}

static void check_handle(Call *call, Id record, const char *handle)
{
    g_autoptr(GArray) holders = store_find(call_store(call), "handle", value_of_text(handle));
    const char *kind = record_kind(call, record);

    if (holders->len < 2)
        return;
    if (g_str_equal(kind, "activity"))
        call_fail(call, ERROR_CONFLICT,
                  "%s would have two downtime activities; stop the other one first",
                  record_name(call, value_number(call, record, "owner")));
    else
        call_fail(call, ERROR_CONFLICT, "another %s has since taken the place of '%s'", kind,
                  record_name(call, record));
}

/* Undoing an old stop would set to work someone who has since left, or gone ahead of the world. */
static void check_worker(Call *call, Id activity)
{
    Id who = value_number(call, activity, "owner");
    bool away = value_has(call, who, "away_until") && value_has(call, activity, "due") &&
                value_number(call, activity, "due") < value_number(call, who, "away_until");

    if (away || (!character_is_active(call, who) && !call->entry.forced))
        call_fail(call, ERROR_CONFLICT,
                  "%s is %s, and cannot take up that downtime again; start it anew",
                  record_name(call, who), away ? "away" : value_text(call, who, "status"));
}

/* Moving an arc is not the only way to make a ring of them: so is undoing an old move. */
static void check_nesting(Call *call, Id arc)
{
    Id above = value_number(call, arc, "parent");

    for (int depth = 1; above && above != arc && depth < DEEPEST_ARC; depth++)
        above = value_number(call, above, "parent");
    if (above == arc)
        call_fail(call, ERROR_REFUSED, "%s cannot sit inside itself; move the other arc out first",
                  record_name(call, arc));
    else if (above)
        call_fail(call, ERROR_LIMIT, "arcs are limited to %d deep", DEEPEST_ARC);
}

static void check_ceiling(Call *call, Id character, const char *key, const char *ceiling)
{
    int64_t number = value_number(call, character, key);
    int64_t most = value_number(call, character, ceiling);

    if (number > most)
        call_fail(call, ERROR_REFUSED, "%s's %s would be %s, above its maximum of %s",
                  record_name(call, character), key, text_number(number).text,
                  text_number(most).text);
}

static void check_character(Call *call, Id character)
{
    const GPtrArray *fields = call_rulebook(call)->character->fields;

    for (guint i = 0; i < fields->len; i++) {
        const Field *field = fields->pdata[i];

        if (field->of && !field_is_family(field))
            check_ceiling(call, character, field->key, field->of);
    }
    for (const char *const *name = record_keys(call, character, "counter"); *name; name++)
        check_ceiling(call, character, call_format(call, "counter.%s", *name),
                      call_format(call, "counter_max.%s", *name));
    RUN_HOOK(call, MAY_READ, validate, character);
}

/* An arc that has moved takes others along. One made in this entry holds none from before. */
static void check_arcs(Call *call)
{
    bool moved = false;

    for (guint i = 0; i < call->touched->len; i++) {
        const Slot *slot = call->touched->pdata[i];

        if (!slot->value.number || !g_str_equal(slot->key, "parent") ||
            !record_is(call, slot->record->id, "arc"))
            continue;
        arc_check_place(call, slot->record->id);
        moved |= !slot->record->kind->touched;
    }
    if (moved)
        EACH_ID (arc, records_of(call, "arc", 0))
            arc_check_place(call, arc);
}

void validate_entry(Call *call)
{
    check_arcs(call);
    for (guint i = 0; i < call->touched->len && !call_failed(call); i++) {
        const Slot *slot = call->touched->pdata[i];
        Id record = slot->record->id;

        if (!*record_kind(call, record))
            continue;
        check_range(call, record, slot->key);
        if (slot->value.text && g_str_equal(slot->key, "handle"))
            check_handle(call, record, slot->value.text);
        if (g_str_equal(slot->key, "parent") && record_is(call, record, "arc"))
            check_nesting(call, record);
        if (g_str_equal(slot->key, "kind") && record_is(call, record, "activity"))
            check_worker(call, record);
        if (record == RULES && g_str_equal(slot->key, "rule_file"))
            fit_check(call);
    }
    /* character_touch() puts each character here once, by their status. */
    for (guint i = 0; i < call->touched->len && !call_failed(call); i++) {
        const Slot *slot = call->touched->pdata[i];

        if (g_str_equal(slot->key, "status") && record_is(call, slot->record->id, "character"))
            check_character(call, slot->record->id);
    }
}

void validate_step(Call *call)
{
    validate_entry(call);
    for (guint i = 0; i < call->touched->len; i++)
        ((Slot *)call->touched->pdata[i])->touched = false;
    g_ptr_array_set_size(call->touched, 0);
}
