#include "daemon/present/character_sheet.h"

#include "common/text.h"
#include "daemon/engine/audience.h"
#include "daemon/engine/display.h"
#include "daemon/engine/names.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/engine/view.h"
#include "daemon/kinds/activity.h"
#include "daemon/kinds/arc.h"
#include "daemon/kinds/character.h"
#include "daemon/kinds/counter.h"
#include "daemon/kinds/group.h"
#include "daemon/kinds/item.h"
#include "daemon/kinds/payment.h"
#include "daemon/kinds/player.h"
#include "daemon/kinds/purse.h"
#include "daemon/kinds/world/condition.h"
#include "daemon/kinds/world/debt.h"
#include "daemon/kinds/world/journey.h"
#include "daemon/present/list.h"
#include "daemon/present/schedule.h"

static Id visible_activity(Call *call, Id character)
{
    return records_of(call, KIND_ACTIVITY, character)[0];
}

static const char *state_text(Call *call, Id character, bool with_audience, bool with_conditions)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    Id journey = journey_of(call, character);
    Id activity = visible_activity(call, character);

    if (with_audience && record_is_secret(call, character))
        g_strv_builder_add(builder, audience_label(call, character));
    if (value_number(call, character, KEY_NPC))
        g_strv_builder_add(builder, "NPC");
    if (value_text(call, character, KEY_STATUS) && !character_is_active(call, character))
        g_strv_builder_add(builder, value_text(call, character, KEY_STATUS));
    if (value_has(call, character, KEY_AWAY_UNTIL))
        g_strv_builder_add(
            builder, call_format(call, "away until %s",
                                 time_text(call, value_number(call, character, KEY_AWAY_UNTIL))));
    for (const Condition *had = conditions_of(call, character); with_conditions && had->name; had++)
        g_strv_builder_add(builder, marked_if_secret(call, had->record, had->label));
    if (journey)
        g_strv_builder_add(builder,
                           call_format(call, "on the way to %s",
                                       record_name(call, value_number(call, journey, KEY_TARGET))));
    if (activity)
        g_strv_builder_add(
            builder, call_format(call, "downtime: %s",
                                 marked_if_secret(call, activity, record_name(call, activity))));

    g_auto(GStrv) parts = g_strv_builder_end(builder);

    return call_keep(call, g_strjoinv(", ", parts));
}

const char *character_state_in_list(Call *call, Id character)
{
    return state_text(call, character, false, true);
}

const char *character_state(Call *call, Id character)
{
    return state_text(call, character, true, true);
}

const char *character_doings(Call *call, Id character)
{
    return state_text(call, character, true, false);
}

bool sheet_shows(Call *call, Id holder, const char *key)
{
    const Field *field = value_field(call, holder, key);
    Value value = value_get(call, holder, key);

    return !field->hidden && !npc_lacks(call, holder, field) &&
           (value.text ? *value.text : value.number || !field->sparse);
}

static void show_section(Call *call, Id holder, const char *section, const char *const *keys,
                         const char *other)
{
    view_heading(call, "%s", *section ? section : other);

    json_t *fields = view_fields(call);

    for (; *keys; keys++)
        if (sheet_shows(call, holder, *keys) &&
            g_str_equal(value_field(call, holder, *keys)->section, section))
            view_field(fields,
                       marked_if_secret(call, value_field(call, holder, *keys)->record,
                                        key_label(call, holder, *keys)),
                       value_display(call, holder, *keys));
}

void sheet_values(Call *call, Id holder, json_t *json, const char *other)
{
    g_autoptr(GHashTable) done = g_hash_table_new(g_str_hash, g_str_equal);

    json_object_set_new(json, "values", record_values_json(call, holder));
    for (const char *const *key = record_shown_keys(call, holder); *key; key++) {
        const char *section = value_field(call, holder, *key)->section;

        if (sheet_shows(call, holder, *key) && g_hash_table_add(done, (void *)section))
            show_section(call, holder, section, key, other);
    }
}

static void show_counters(Call *call, Id holder)
{
    const char *const *name = family_members(call, holder, KEY_COUNTER_MAX);

    if (*name)
        view_heading(call, "Counters");
    for (json_t *fields = *name ? view_fields(call) : NULL; *name; name++) {
        const char *key = family_key(call, KEY_COUNTER, *name);
        const char *reset = value_text(call, holder, family_key(call, KEY_COUNTER_RESET, *name));
        const char *regain = value_text(call, holder, family_key(call, KEY_COUNTER_REGAIN, *name));

        if (reset && regain)
            reset = call_format(call, "%s: %s", reset, regain);

        view_field(
            fields,
            call_format(call, reset ? "%s (%s)" : "%s%s", key_label(call, holder, key),
                        reset ? reset : ""),
            call_format(call, "%s/%s", value_display(call, holder, key),
                        value_display(call, holder, family_key(call, KEY_COUNTER_MAX, *name))));
    }
}

static const char *all_details(Call *call, Id record)
{
    return record_details(call, record, NULL);
}

/* A part of a sheet that is a list. */
static void list_part(Call *call, json_t *json, ListForm form, const Id *records)
{
    form.set_in = true;

    List list = list_begin_in(call, json, form);

    EACH_ID (record, records)
        list_add(&list, record, NULL);
    list_end(&list);
}

static void show_debts(Call *call, Id holder, json_t *json)
{
    const Column *columns = COLUMNS({"", NULL, COLUMN_JSON, .json = record_to_json},
                                    {NULL, "Debt", .text = record_describe});

    list_part(call, json, (ListForm){.field = "debts", .columns = columns, .heading = "Debts"},
              debts_of(call, holder));
}

void sheet_belongings(Call *call, Id holder, json_t *json)
{
    const Column *columns =
        COLUMNS({"", NULL, COLUMN_JSON, .json = record_to_json},
                {NULL, "Count", COLUMN_NUMBER, .key = KEY_COUNT},
                {NULL, "Item", .text = record_name}, {NULL, "Details", .text = item_details});
    g_autoptr(json_t) coins = amount_of(call, holder, KEY_COINS);
    const Id *items = records_of(call, KIND_ITEM, holder);
    const Id *payments = records_of(call, KIND_PAYMENT, holder);

    json_object_set(json, "coins", coins);
    if (*items || *payments || json_object_size(coins) > 0) {
        view_heading(call, "Belongings");
        view_styled(call, NULL, 2, "Purse: %s", amount_text(call, coins));
    }
    EACH_ID (payment, payments)
        view_styled(call, "dim", 2, "%s%s", payment_text(call, payment),
                    audience_mark(call, (Id[]){payment, 0}));
    list_part(call, json, (ListForm){.field = "items", .columns = columns}, items);
    show_debts(call, holder, json);
}

/* The rule set's own records, such as wounds. */
static void show_records(Call *call, Id holder, const Declaration *kind, json_t *json)
{
    const Column *columns = COLUMNS({"name", "Name", .text = record_name},
                                    {"values", NULL, COLUMN_JSON, .json = record_values_json},
                                    {NULL, "Details", .text = all_details});

    list_part(call, json,
              (ListForm){.field = kind->name, .columns = columns, .heading = kind->title},
              records_of(call, kind->name, holder));
}

/*
 * The search begins from whichever end is short. In a crowd that is the character, who belongs to
 * few of the thousands of arcs. In a long campaign it is the kind, since the character is a member
 * of hundreds of game sessions.
 */
const Id *sheet_memberships(Call *call, Id character, const char *kind)
{
    enum { FEW = 32 };
    bool only_open = g_str_equal(kind, KIND_ARC);
    const Id *candidates = records_having(call, character, FEW);
    GArray *found = g_array_new(true, false, sizeof(Id));

    if (!candidates || call->viewer.as_of)
        candidates = only_open ? records_open(call, kind) : records_of(call, kind, 0);
    EACH_ID (record, candidates)
        if (record_is(call, record, kind) && record_has_link(call, record, KEY_MEMBER, character) &&
            (!only_open || value_has(call, record, KEY_OPEN)))
            g_array_append_val(found, record);
    return call_keep_ids(call, found);
}

static void show_arcs(Call *call, Id character, json_t *json)
{
    const Column *columns =
        COLUMNS({NULL, "Arc", .text = record_name}, {NULL, "Kind", .text = arc_kind});
    const Id *arcs = sheet_memberships(call, character, KIND_ARC);

    json_object_set_new(json, "arcs", names_to_json(call, arcs));
    list_part(call, json, (ListForm){.columns = columns, .heading = "Open arcs"}, arcs);
}

static void show_head(Call *call, Id holder, json_t *json)
{
    const Id *players = sheet_memberships(call, holder, KIND_PLAYER);
    const Id *groups = sheet_memberships(call, holder, KIND_GROUP);
    const Id *members = record_links(call, holder, KEY_MEMBER);
    const char *state = character_state(call, holder);
    g_autoptr(GString) line = g_string_new(call_rulebook(call)->name);

    json_put_number(json, "id", holder);
    json_put_text(json, "name", record_name(call, holder));
    json_put_text(json, "kind", record_kind(call, holder));
    json_put_text(json, "status", value_text(call, holder, KEY_STATUS));
    put_audience(call, json, holder);
    json_object_set_new(json, "groups", names_to_json(call, groups));
    json_object_set_new(json, "members", names_to_json(call, members));
    if (*players)
        g_string_append_printf(line, " · played by %s", names_list(call, players));
    if (*groups)
        g_string_append_printf(line, " · in %s", names_list_marked(call, groups));
    if (*members)
        g_string_append_printf(line, " · %s", names_list_marked(call, members));
    if (*state)
        g_string_append_printf(line, " · %s", state);
    view_title(call, "%s", record_name(call, holder));
    view_styled(call, "dim", 0, "%s", line->str);
}

static void show_conditions(Call *call, Id holder, json_t *json)
{
    const Column *columns =
        COLUMNS({"name", NULL, .type = COLUMN_TEXT}, {"value", NULL, .type = COLUMN_NUMBER},
                {NULL, "Condition", .type = COLUMN_TEXT}, {NULL, "Ends", .text = condition_ending},
                {"", NULL, .type = COLUMN_JSON, .json = condition_ending_json});
    List list =
        list_begin_in(call, json, (ListForm){"conditions", columns, "Conditions", .set_in = true});

    for (const Condition *had = conditions_of(call, holder); had->name; had++)
        list_add(&list, had->record,
                 CELLS(TEXT_CELL(had->name), NUMBER_CELL(had->value), TEXT_CELL(had->label)));
    list_end(&list);
}

void character_sheet_without(Call *call, Id holder, json_t *json, unsigned left_out)
{
    const GPtrArray *kinds = call_rulebook(call)->records;

    show_head(call, holder, json);
    sheet_values(call, holder, json, "Other");
    if (!(left_out & SHEET_COUNTERS))
        show_counters(call, holder);
    if (!(left_out & SHEET_CONDITIONS))
        show_conditions(call, holder, json);

    json_t *records = json_put_object(json, "records");

    for (guint i = 0; i < kinds->len; i++) {
        const Declaration *kind = kinds->pdata[i];

        if (kind->title && !kind->core)
            show_records(call, holder, kind, records);
    }
    if (!(left_out & SHEET_BELONGINGS))
        sheet_belongings(call, holder, json);
    schedule_show(call, holder, json);
    show_arcs(call, holder, json);
}

void character_sheet(Call *call, Id holder, json_t *json)
{
    character_sheet_without(call, holder, json, 0);
}
