#include "daemon/kinds/world/relation.h"

#include "daemon/engine/column.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/names.h"
#include "daemon/store/references.h"

static const char *handle_of(Call *call, Id from, const char *label, Id to)
{
    return name_handle(call, KIND_RELATION, from,
                       call_format(call, "%" G_GINT64_FORMAT ":%s", to, label));
}

Id relation_between(Call *call, Id from, const char *label, Id to)
{
    return record_by_handle(call, handle_of(call, from, label, to));
}

static Id create(Call *call, Id from, const char *label, Id to)
{
    Id relation = record_create(call, KIND_RELATION, from, label);

    if (from == to)
        call_fail(call, ERROR_VALUE, "a relation needs two ends; name another than %s",
                  record_name(call, to));
    value_set_text(call, relation, KEY_HANDLE, handle_of(call, from, label, to));
    value_set(call, relation, KEY_TARGET, to);
    return relation;
}

Id relation_set(Call *call, Id from, const char *label, Id to, Value standing)
{
    Id relation = relation_between(call, from, label, to);

    if (relation && (standing.type == VALUE_NONE ||
                     value_equal(standing, value_stored(call, relation, KEY_STANDING))))
        return relation;
    const char *kind = relation ? "relation.set" : "relation.add";

    relation = relation ? relation : create(call, from, label, to);
    value_write(call, relation, KEY_STANDING, standing, CHANGE_SET);
    tell(call, kind, "%s", relation_text(call, relation));
    return relation;
}

void relation_end(Call *call, Id relation)
{
    const char *text = relation_text(call, relation);

    record_remove(call, relation);
    tell(call, "relation.remove", "No longer so: %s", text);
}

const Id *relations_of(Call *call, Id record, guint most)
{
    GArray *relations = g_array_new(true, false, sizeof(Id));
    Id aimed = 0;

    EACH_ID (relation, records_of(call, KIND_RELATION, record))
        g_array_append_val(relations, relation);
    while (most > 0 &&
           (aimed = store_next_referring(call_store(call), KEY_TARGET, record, aimed))) {
        if (!record_found(call, aimed, KIND_RELATION))
            continue;
        g_array_append_val(relations, aimed);
        most--;
    }
    ids_sort(relations);
    return call_keep_ids(call, relations);
}

const char *relation_text(Call *call, Id relation)
{
    Value standing = value_stored(call, relation, KEY_STANDING);
    const char *text = call_format(
        call, "%s %s %s", record_name(call, value_number(call, relation, KEY_OWNER)),
        record_name(call, relation), record_name(call, value_number(call, relation, KEY_TARGET)));

    if (standing.type == VALUE_NONE)
        return text;
    return call_format(call, "%s (%s%" G_GINT64_FORMAT ")", text, standing.number > 0 ? "+" : "",
                       standing.number);
}

static const Column columns[] = {
    {NULL, "Id", .type = COLUMN_ID},
    {"from", "From", COLUMN_NAME, .key = KEY_OWNER},
    {"label", "Relation", .key = KEY_NAME},
    {"to", "To", COLUMN_NAME, .key = KEY_TARGET},
    {"standing", "Standing", COLUMN_NUMBER, .key = KEY_STANDING},
    {"secret", "Secret", COLUMN_FLAG, FOR_CSV, .flag = record_is_secret},
    {0},
};

const Kind kind_relation = {
    .name = KIND_RELATION,
    .named = true,
    .values = CORE_FIELDS({KEY_STANDING, .type = FIELD_NUMBER}),
    .describe = relation_text,
    .columns = columns,
};
