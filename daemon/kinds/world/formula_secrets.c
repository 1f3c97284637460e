#include "daemon/kinds/world/formula_secrets.h"

#include "daemon/base/formula/formula.h"
#include "daemon/engine/display.h"
#include "daemon/engine/input.h"
#include "daemon/kinds/world/condition.h"

static void add_secrets(Call *call, GArray *secrets, const Declaration *declared, Id record,
                        const char *name)
{
    const char *key = key_stored(call, declared, name);
    const Field *field = key ? declaration_field(declared, key) : NULL;
    Id condition = key && record ? condition_apart(call, record, key) : 0;

    if (field_is_secret(call, field))
        g_array_append_val(secrets, field->record);
    if (record_is_secret(call, condition))
        g_array_append_val(secrets, condition);
}

const Id *formula_secrets(Call *call, const char *formula, Id record)
{
    g_autoptr(Formula) parsed = formula_parse(formula, NULL);
    const GPtrArray *names = parsed ? formula_names(parsed) : NULL;
    const GPtrArray *kinds = call_rulebook(call)->records;
    GArray *secrets = g_array_new(true, false, sizeof(Id));

    for (guint i = 0; names && i < names->len; i++) {
        if (record)
            add_secrets(call, secrets, record_declaration(call, record), record, names->pdata[i]);
        for (guint j = 0; !record && j < kinds->len; j++) {
            const Declaration *kind = kinds->pdata[j];

            if (kind_named(kind->name)->reach == REACH_HOLDER)
                add_secrets(call, secrets, kind, 0, names->pdata[i]);
        }
    }
    return call_keep_ids(call, secrets);
}

void formula_need_no_leak(Call *call, Id shown_by, const char *formula, Id record)
{
    EACH_ID (secret, formula_secrets(call, formula, record))
        if (record_known_without(call, shown_by, secret))
            call_fail(call, ERROR_REFUSED,
                      "%s would show the secret %s to players who do not know of it; `campaign "
                      "reveal` that first, or use it in a new %s with --secret",
                      record_name(call, shown_by), record_name(call, secret),
                      record_noun(call, shown_by));
}
