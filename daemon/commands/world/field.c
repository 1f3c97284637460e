/* Declaring the campaign's own fields. */
#include "daemon/kinds/world/field.h"
#include "common/limits.h"
#include "common/text.h"
#include "daemon/dispatch/command.h"
#include "daemon/engine/view.h"
#include "daemon/kinds/questions/fact.h"
#include "daemon/present/list.h"

/* The declarations of the kinds of record that take fields, with characters first. */
static GPtrArray *kinds_with_fields(Call *call)
{
    const GPtrArray *all = call_rulebook(call)->records;
    GPtrArray *kinds = g_ptr_array_new();

    for (guint i = 0; i < all->len; i++)
        if (kind_named(((const Declaration *)all->pdata[i])->name)->takes_fields)
            g_ptr_array_add(kinds, all->pdata[i]);
    return kinds;
}

static const Declaration *chosen_kind(Call *call)
{
    g_autoptr(GPtrArray) kinds = kinds_with_fields(call);
    const char *name = arg_text(call, "kind");
    const Declaration *kind =
        name ? declarations_find(kinds, name) : call_rulebook(call)->character;

    if (!kind) {
        g_autoptr(GPtrArray) names = declarations_names(kinds);

        call_fail(call, ERROR_VALUE, "--kind must be %s, not '%s'",
                  (char *)call_keep(call, text_list(names, "or")), name);
    }
    return kind;
}

static const char *chosen_key(Call *call)
{
    const char *key = call_keep(call, text_key(arg_text(call, "key")));

    if (!own_field_key_is_sound(key))
        call_fail(call, ERROR_VALUE,
                  "'%s' is no key; use letters, digits and _, or 'renown.*' for a family", key);
    return key;
}

static FieldType chosen_type(Call *call, FieldType fallback)
{
    const char *name = arg_text(call, "type");

    for (int type = 0; name && type <= FIELD_TEXT; type++)
        if (g_str_equal(name, field_type_names[type]))
            return (FieldType)type;
    if (name)
        call_fail(call, ERROR_VALUE, "--type must be text, number or flag, not '%s'", name);
    return fallback;
}

static void add(Call *call)
{
    const Declaration *kind = chosen_kind(call);
    const char *key = chosen_key(call);
    bool ranged = arg_given(call, "min") || arg_given(call, "max");
    const Field fresh = {.type = ranged ? FIELD_NUMBER : FIELD_TEXT,
                         .min = -LIMIT_NUMBER,
                         .max = LIMIT_NUMBER,
                         .section = ""};

    if (call_failed(call))
        return;
    /* What is not said stays as it is. */
    const Field *before = own_field_named(kind, key) ? own_field_named(kind, key) : &fresh;
    OwnField field = {
        .key = key,
        .kind = kind->name,
        .type = chosen_type(call, before->type),
        .min = arg_given(call, "min") ? arg_number(call, "min") : before->min,
        .max = arg_given(call, "max") ? arg_number(call, "max") : before->max,
        .section = arg_given(call, "section") ? arg_text(call, "section") : before->section,
    };

    if (ranged && field.type != FIELD_NUMBER)
        call_fail(call, ERROR_VALUE, "--min and --max are for a field of type number");
    else if (field.min > field.max)
        call_fail(call, ERROR_VALUE, "--min is more than --max");
    else if (before->record && call->transaction.entry.secret &&
             !record_marked_as_asked(call, before->record))
        call_fail(call, ERROR_CONFLICT,
                  "%s is a field already, and keeps its audience; `campaign reveal` widens that",
                  key);

    bool shadows = !before->record && fact_is_known(call, kind->name, (Id[]){0}, key);

    json_put_number(call->output->result, "id", field_define(call, &field));
    if (shadows)
        view_styled(call, "warning", 0,
                    "In `find` and `get`, %s now means this field, and not what they worked out",
                    key);
}

static void remove_field(Call *call)
{
    g_autoptr(GPtrArray) kinds = kinds_with_fields(call);
    const Declaration *wanted = arg_given(call, "kind") ? chosen_kind(call) : NULL;
    const char *key = chosen_key(call);
    const Declaration *found = NULL;

    for (guint i = 0; i < kinds->len; i++) {
        const Declaration *kind = kinds->pdata[i];
        const Field *field = own_field_named(kind, key);

        if (!field || !g_str_equal(without_core_prefix(field->key), key) ||
            (wanted && kind != wanted))
            continue;
        if (found)
            call_fail(call, ERROR_VALUE, "each %s and each %s has a field %s; choose with --kind",
                      found->name, kind->name, key);
        found = kind;
    }
    if (!found)
        call_fail(call, ERROR_NOT_FOUND,
                  "there is no field '%s' of the campaign's own; see `campaign field list`", key);
    else if (!call_failed(call))
        field_remove(call, found, own_field_named(found, key));
}

static Value bound_of(const Field *field, int64_t bound)
{
    return field->type == FIELD_NUMBER && ABS(bound) < LIMIT_NUMBER ? value_of_number(bound)
                                                                    : NO_VALUE;
}

static void list(Call *call)
{
    const Column *columns =
        COLUMNS({"key", "Field", .text = record_name}, {"kind", "Of", .type = COLUMN_TEXT},
                {"type", "Type", .view = FOR_CSV}, {"min", "Min", COLUMN_NUMBER, .view = FOR_CSV},
                {"max", "Max", COLUMN_NUMBER, .view = FOR_CSV}, {NULL, "Holds", .view = FOR_TEXT},
                {"section", "Section", .type = COLUMN_TEXT},
                {"secret", NULL, COLUMN_FLAG, .flag = record_is_secret},
                {NULL, "Audience", .text = audience_label});
    g_autoptr(GPtrArray) kinds = kinds_with_fields(call);
    List list = list_begin(
        call,
        (ListForm){.field = "fields",
                   .columns = columns,
                   .if_empty =
                       "No fields of the campaign's own; add one with `campaign field add KEY`"});

    for (guint i = 0; i < kinds->len; i++) {
        const Declaration *kind = kinds->pdata[i];

        for (guint j = 0; j < kind->own->len; j++) {
            const Field *field = kind->own->pdata[j];

            if (field_visible(call, field))
                list_add(
                    &list, field->record,
                    CELLS(TEXT_CELL(kind->name), TEXT_CELL(field_type_names[field->type]),
                          {.value = bound_of(field, field->min)},
                          {.value = bound_of(field, field->max)},
                          TEXT_CELL(field_type_text(call, field->type, field->min, field->max)),
                          TEXT_CELL(*field->section ? field->section : NULL)));
        }
    }
    list_end(&list);
}

#define KEY ARGUMENT("key", CAMPAIGN_NAME, "its key, such as race, or a family such as 'renown.*'")

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND("field add", add, GM_WRITES | COMMAND_YIELDS,
                     PARAMS(KEY,
                            OPTION("kind", CAMPAIGN_KEY,
                                   "what has it: character (the default), item, group or arc"),
                            OPTION("type", CAMPAIGN_KEY, "text (the default), number or flag"),
                            OPTION("min", CAMPAIGN_NUMBER, "the least that a number may be"),
                            OPTION("max", CAMPAIGN_NUMBER, "the most that a number may be"),
                            OPTION("section", CAMPAIGN_NAME, "its heading on the sheet")),
                     "Add a value of your own to the rules, or change its range or section",
                     "field add ac --type number --min 0"),
    CAMPAIGN_COMMAND("field list", list, PLAYERS_READ | COMMAND_YIELDS, PARAMS(CURSOR),
                     "List the campaign's own fields", "field list"),
    CAMPAIGN_COMMAND(
        "field remove", remove_field, GM_WRITES | COMMAND_YIELDS,
        PARAMS(KEY, OPTION("kind", CAMPAIGN_KEY, "what has it, where several kinds have that key")),
        "Remove a field; with --force, one that has values", "field remove ac"),
    CAMPAIGN_END,
};

COMMAND_FAMILY(field_commands, "The world", commands);
