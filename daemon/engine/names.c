#include "daemon/engine/names.h"

#include "common/text.h"
#include "daemon/engine/audience.h"

enum { MOST_CANDIDATES = 2000 };

const char *name_handle(Call *call, const char *kind, Id owner, const char *name)
{
    g_autofree char *folded = text_fold(name);

    return call_format(call, "%s:%" G_GINT64_FORMAT ":%s", kind, owner, folded);
}

static const char *noun_of(const char *kind)
{
    return kind_named(kind)->noun ? kind_named(kind)->noun : without_core_prefix(kind);
}

Id name_bearer(Call *call, Id record)
{
    return kind_of(call, record)->is_alias ? value_number(call, record, KEY_OWNER) : record;
}

const Id *name_aliases(Call *call, Id record)
{
    GArray *aliases = g_array_new(true, false, sizeof(Id));

    EACH_ID (owned, records_of(call, NULL, record))
        if (kind_of(call, owned)->is_alias)
            g_array_append_val(aliases, owned);
    return call_keep_ids(call, aliases);
}

/* The record other than `but` with that name among the kinds that share their names, secret or not;
 * or 0. */
static Id sharer_named(Call *call, const char *name, Id but)
{
    for (const Kind *const *kind = kinds_registered(); *kind; kind++) {
        if (!(*kind)->shares_names)
            continue;

        Id found = record_by_handle_with_secrets(call, name_handle(call, (*kind)->name, 0, name));

        if (found && found != but)
            return found;
    }
    return 0;
}

Id name_rival(Call *call, Id record)
{
    const char *name = value_stored(call, record, KEY_NAME).text;

    return name && kind_of(call, record)->shares_names ? sharer_named(call, name, record) : 0;
}

Id name_take_over(Call *call, const char *kind, const char *name)
{
    Id record = name_bearer(call, sharer_named(call, name, 0));

    if (g_strcmp0(kind_of(call, record)->becomes, kind) != 0 || !viewer_sees(call, record))
        return 0;
    kind_of(call, record)->become(call, record);
    value_set_text(call, record, KEY_KIND, kind);
    return record;
}

static void refuse_taken(Call *call, Id holder)
{
    const Kind *kind = kind_of(call, holder);

    if (!viewer_sees(call, holder))
        call_fail(call, ERROR_CONFLICT, "that name cannot be used; choose another");
    else if (kind->is_alias)
        call_fail(call, ERROR_CONFLICT, "'%s' is an alias of %s already; choose another name",
                  record_name(call, holder), record_name(call, name_bearer(call, holder)));
    else
        call_fail(call, ERROR_CONFLICT, "the %s '%s' exists already; choose another name",
                  noun_of(record_kind(call, holder)), record_name(call, holder));
}

void name_claim(Call *call, Id record, const char *name)
{
    const Kind *kind = kind_of(call, record);
    Id owner = kind->shares_names ? 0 : value_number(call, record, KEY_OWNER);
    const char *handle = name_handle(call, record_kind(call, record), owner, name);
    Id holder = kind->shares_names ? sharer_named(call, name, 0)
                                   : record_by_handle_with_secrets(call, handle);

    if (*name == '@')
        call_fail(call, ERROR_VALUE, "a name cannot begin with @, which marks a group");
    else if (holder && holder != record)
        refuse_taken(call, holder);
    value_set_text(call, record, KEY_NAME, name);
    value_set_text(call, record, KEY_HANDLE, handle);
}

static const Id *handles_beginning(Call *call, const char *prefix)
{
    return records_by_handle_prefix(call, prefix, MOST_CANDIDATES);
}

static const Id *first_words_matches(Call *call, const char *kind, Id owner, const char *name)
{
    return handles_beginning(call, call_format(call, "%s ", name_handle(call, kind, owner, name)));
}

Id name_lookup(Call *call, const char *kind, Id owner, const char *name)
{
    Id record = record_by_handle(call, name_handle(call, kind, owner, name));

    if (record)
        return record;
    Id alias = kind_named(kind)->shares_names ? sharer_named(call, name, 0) : 0;

    if (record_visible(call, alias) && record_is(call, name_bearer(call, alias), kind))
        return name_bearer(call, alias);
    const Id *matches = first_words_matches(call, kind, owner, name);

    return ids_count(matches) == 1 ? matches[0] : 0;
}

const char *name_nearest(Call *call, const char *name, const Id *records)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    g_autoptr(GPtrArray) first_words = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *typed = text_fold(name);
    const char *holding = NULL;

    EACH_ID (record, records) {
        const char *known = value_text(call, record, KEY_NAME);

        if (!known)
            continue;
        g_autofree char *folded = text_fold(known);

        g_ptr_array_add(names, (void *)known);
        g_ptr_array_add(first_words, g_strndup(known, strcspn(known, " ")));
        if (!holding && strlen(typed) > 2 && strstr(folded, typed))
            holding = known;
    }
    const char *nearest = text_nearest(name, names);

    nearest = nearest ? nearest : holding;
    return nearest ? nearest : call_keep(call, g_strdup(text_nearest(name, first_words)));
}

static const char *suggest(Call *call, const char *kind, Id owner, const char *name)
{
    const char *nearest =
        name_nearest(call, name, handles_beginning(call, name_handle(call, kind, owner, "")));

    if (nearest)
        return call_format(call, "did you mean %s?", nearest);
    if (kind_named(kind)->lister)
        return call_format(call, "see `campaign %s`", kind_named(kind)->lister);
    return call_format(call, "see `campaign %s list`", without_core_prefix(kind));
}

Id name_find(Call *call, const char *kind, Id owner, const char *name)
{
    Id record = name_lookup(call, kind, owner, name);

    if (record)
        return record;
    const Id *matches = first_words_matches(call, kind, owner, name);

    if (*matches)
        call_fail(call, ERROR_NOT_FOUND, "'%s' could be any of %s; give more of the name", name,
                  names_list(call, matches));
    else if (owner)
        call_fail(call, ERROR_NOT_FOUND, "%s has no %s '%s'; %s", record_name(call, owner),
                  without_core_prefix(kind), name, suggest(call, kind, owner, name));
    else
        call_fail(call, ERROR_NOT_FOUND, "there is no %s '%s'; %s", noun_of(kind), name,
                  suggest(call, kind, owner, name));
    return 0;
}

const char *audience_mark(Call *call, const Id *records)
{
    const char *label = joint_audience_label(call, records);

    return label ? call_format(call, " (%s)", label) : "";
}

const char *name_marked(Call *call, Id record)
{
    return call_format(call, "%s%s", record_name(call, record),
                       audience_mark(call, (Id[]){record, 0}));
}

const char *names_list_marked(Call *call, const Id *records)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();

    EACH_ID (record, records)
        g_ptr_array_add(names, (void *)name_marked(call, record));
    return call_keep(call, text_list(names, "and"));
}

const char *names_list(Call *call, const Id *records)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();

    EACH_ID (record, records)
        g_ptr_array_add(names, (void *)record_name(call, record));
    return call_keep(call, text_list(names, "and"));
}

json_t *names_to_json(Call *call, const Id *records)
{
    json_t *names = json_array();

    EACH_ID (record, records_visible(call, records))
        json_array_append_new(names, json_string(record_name(call, record)));
    return names;
}

const char *name_word(Call *call, Id record)
{
    const char *sigil = kind_of(call, record)->sigil;

    return call_keep(
        call, text_quote(call_format(call, "%s%s", sigil ? sigil : "", record_name(call, record))));
}

const char *with_hyphens(Call *call, const char *name)
{
    return g_strdelimit(call_keep(call, g_strdup(name)), "_", '-');
}

const Declaration *declaration_choose(Call *call, const GPtrArray *kinds, const char *noun,
                                      const char *name)
{
    g_autofree char *typed = text_key(name);
    g_autoptr(GPtrArray) names = declarations_names(kinds);

    for (guint i = 0; i < kinds->len; i++) {
        g_autofree char *known = text_key(names->pdata[i]);

        if (g_str_equal(known, typed))
            return kinds->pdata[i];
        names->pdata[i] = (void *)with_hyphens(call, known);
    }
    call_fail(call, ERROR_VALUE, "%s has no %s '%s'; it has %s", call_rulebook(call)->name, noun,
              name, names->len ? (char *)call_keep(call, text_list(names, "and")) : "none");
    return NULL;
}
