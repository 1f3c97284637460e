#include "daemon/engine/subjects.h"

#include "common/text.h"

enum { MOST_CANDIDATES = 2000 };

/* Whether a name could be that of a record of the kind, or of an alias for one, that reaches so
 * far.
 */
static bool could_name(const Kind *kind, const char *name, Reach reach)
{
    return (kind->reach >= reach || kind->is_alias) && (*name != '@' || kind->sigil);
}

/* The handle of a name that may be written as a link, or with the kind's sigil. */
static const char *handle_of(Call *call, const Kind *kind, const char *name)
{
    if (g_str_has_prefix(name, "[[") && g_str_has_suffix(name, "]]"))
        name = call_format(call, "%.*s", (int)strlen(name) - 4, name + 2);
    if (kind->sigil && g_str_has_prefix(name, kind->sigil))
        name += strlen(kind->sigil);
    return name_handle(call, kind->name, 0, name);
}

static bool reaches(Call *call, Id record, Reach reach)
{
    return kind_of(call, name_bearer(call, record))->reach >= reach;
}

Id subject_named(Call *call, const char *name, Reach reach)
{
    Id found = 0;

    for (const Kind *const *kind = kinds_registered(); *kind; kind++) {
        if (!could_name(*kind, name, reach))
            continue;
        Id record = record_by_handle(call, handle_of(call, *kind, name));

        /* A page comes before a group or an arc of its name, which have other ways to be named. */
        if (record && reaches(call, record, reach) && (!found || (*kind)->shares_names))
            found = name_bearer(call, record);
    }
    return found;
}

/* The records, and the aliases of records, whose names are `name`, then `gap`, then anything. */
static const Id *beginning_with(Call *call, const char *name, const char *gap, Reach reach)
{
    GArray *found = g_array_new(true, false, sizeof(Id));

    for (const Kind *const *kind = kinds_registered(); *kind; kind++) {
        if (!could_name(*kind, name, reach))
            continue;
        const char *prefix = call_format(call, "%s%s", handle_of(call, *kind, name), gap);

        EACH_ID (record, records_by_handle_prefix(call, prefix, MOST_CANDIDATES))
            if (reaches(call, record, reach))
                g_array_append_val(found, record);
    }
    return call_keep_ids(call, found);
}

static const Id *first_words_matches(Call *call, const char *name, Reach reach)
{
    GArray *matches = g_array_new(true, false, sizeof(Id));

    EACH_ID (named, beginning_with(call, name, " ", reach)) {
        Id record = name_bearer(call, named);

        if (!ids_contain((const Id *)matches->data, record))
            g_array_append_val(matches, record);
    }
    return call_keep_ids(call, matches);
}

Id subject_lookup(Call *call, const char *name, Reach reach)
{
    Id record = subject_named(call, name, reach);

    if (record)
        return record;
    const Id *matches = first_words_matches(call, name, reach);

    return ids_count(matches) == 1 ? matches[0] : 0;
}

Id subject_find(Call *call, const char *name, Reach reach)
{
    Id record = subject_lookup(call, name, reach);

    if (record)
        return record;
    const Id *matches = first_words_matches(call, name, reach);
    const char *nearest =
        *matches ? NULL : name_nearest(call, name, beginning_with(call, "", "", reach));

    if (*matches)
        call_fail(call, ERROR_NOT_FOUND, "'%s' could be any of %s; give more of the name", name,
                  names_list(call, matches));
    else if (nearest)
        call_fail(call, ERROR_NOT_FOUND, "there is no character or page '%s'; did you mean %s?",
                  name, nearest);
    else
        call_fail(call, ERROR_NOT_FOUND,
                  "there is no character or page '%s'; see `campaign character list` or `campaign "
                  "lore list`",
                  name);
    return 0;
}

GPtrArray *subject_names(Call *call, const char *beginning, Reach reach)
{
    GPtrArray *names = g_ptr_array_new();

    EACH_ID (record, beginning_with(call, beginning, "", reach))
        if (!kind_of(call, record)->sigil)
            g_ptr_array_add(names, (void *)value_text(call, record, KEY_NAME));
    return names;
}
