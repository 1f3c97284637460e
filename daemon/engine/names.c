#include "daemon/engine/names.h"

#include "common/text.h"
#include "daemon/engine/audience.h"
#include "daemon/kinds/character.h"
#include "daemon/kinds/session.h"

enum { MOST_CANDIDATES = 2000 };

const char *name_handle(Call *call, const char *kind, Id owner, const char *name)
{
    g_autofree char *folded = text_fold(name);

    return call_format(call, "%s:%" G_GINT64_FORMAT ":%s", kind, owner, folded);
}

void name_claim(Call *call, Id record, const char *name)
{
    const char *kind = record_kind(call, record);
    const char *handle = name_handle(call, kind, value_number(call, record, "owner"), name);
    Id holder = record_by_handle(call, handle);

    if (*name == '@')
        call_fail(call, ERROR_VALUE, "a name cannot begin with @, which marks a group");
    else if (holder && holder != record && record_visible(call, holder))
        call_fail(call, ERROR_CONFLICT, "the %s '%s' exists already; choose another name", kind,
                  record_name(call, holder));
    else if (holder && holder != record)
        call_fail(call, ERROR_CONFLICT, "that name cannot be used; choose another");
    value_set_text(call, record, "name", name);
    value_set_text(call, record, "handle", handle);
}

static const Id *handles_beginning(Call *call, const char *prefix)
{
    return records_visible(
        call, call_keep_ids(call, store_find_handles(call_store(call), prefix, MOST_CANDIDATES)));
}

static const Id *first_words_matches(Call *call, const char *kind, Id owner, const char *name)
{
    return handles_beginning(call, call_format(call, "%s ", name_handle(call, kind, owner, name)));
}

Id name_lookup(Call *call, const char *kind, Id owner, const char *name)
{
    Id record = record_by_handle(call, name_handle(call, kind, owner, name));

    if (record && record_visible(call, record))
        return record;
    const Id *matches = first_words_matches(call, kind, owner, name);

    return ids_count(matches) == 1 ? matches[0] : 0;
}

static const char *suggest(Call *call, const char *kind, Id owner, const char *name)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    g_autoptr(GPtrArray) first_words = g_ptr_array_new_with_free_func(g_free);
    g_autofree char *typed = text_fold(name);
    const char *holding = NULL;

    EACH_ID (record, handles_beginning(call, name_handle(call, kind, owner, ""))) {
        const char *known = record_name(call, record);
        g_autofree char *folded = text_fold(known);

        g_ptr_array_add(names, (void *)known);
        g_ptr_array_add(first_words, g_strndup(known, strcspn(known, " ")));
        if (!holding && strlen(typed) > 2 && strstr(folded, typed))
            holding = known;
    }
    const char *nearest = text_nearest(name, names);

    nearest = nearest ? nearest : holding;
    nearest = nearest ? nearest : text_nearest(name, first_words);
    if (nearest)
        return call_format(call, "did you mean %s?", nearest);
    return call_format(call, "see `campaign %s %s`", kind,
                       g_str_equal(kind, "arc") ? "tree" : "list");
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
        call_fail(call, ERROR_NOT_FOUND, "%s has no %s '%s'; %s", record_name(call, owner), kind,
                  name, suggest(call, kind, owner, name));
    else
        call_fail(call, ERROR_NOT_FOUND, "there is no %s '%s'; %s", kind, name,
                  suggest(call, kind, owner, name));
    return 0;
}

Id holder_lookup(Call *call, const char *name)
{
    Id character = *name == '@' ? 0 : name_lookup(call, "character", 0, name);

    return character ? character : name_lookup(call, "group", 0, name + (*name == '@'));
}

Id holder_find(Call *call, const char *name)
{
    Id holder = holder_lookup(call, name);

    if (holder)
        return holder;
    return *name == '@' ? name_find(call, "group", 0, name + 1)
                        : name_find(call, "character", 0, name);
}

static const Id *expand(Call *call, const char *word)
{
    if (g_ascii_strcasecmp(word, "@party") == 0)
        return records_visible(call, characters_party(call));
    if (g_ascii_strcasecmp(word, "@present") == 0)
        return records_visible(call, session_present(call));
    if (*word == '@')
        return records_visible(
            call, characters_active(call, record_links(call, holder_find(call, word), "member")));
    Id *one = call_keep(call, g_new0(Id, 2));

    one[0] = name_find(call, "character", 0, word);
    return one;
}

/* The noun whose `list` shows who a word such as @party stands for. */
static const char *lister_of(const char *word)
{
    if (g_ascii_strcasecmp(word, "@party") == 0)
        return "character";
    return g_ascii_strcasecmp(word, "@present") == 0 ? "session" : "group";
}

const Id *who_find(Call *call, const char *const *words)
{
    GArray *found = g_array_new(true, false, sizeof(Id));
    g_autoptr(GHashTable) seen = g_hash_table_new(g_int64_hash, g_int64_equal);

    for (; *words && !call_failed(call); words++) {
        const Id *characters = expand(call, *words);

        if (!*characters)
            call_fail(call, ERROR_NOT_FOUND, "%s has no active character; see `campaign %s list`",
                      *words, lister_of(*words));
        for (; *characters; characters++)
            if (g_hash_table_add(seen, (void *)characters))
                g_array_append_val(found, *characters);
    }
    return call_keep_ids(call, found);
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
    const char *mark = record_is(call, record, "group") ? "@" : "";

    return call_keep(call, text_quote(call_format(call, "%s%s", mark, record_name(call, record))));
}

const char *kind_spelling(Call *call, const char *name)
{
    return g_strdelimit(call_keep(call, g_strdup(name)), "_", '-');
}

const Kind *kind_find(Call *call, const GPtrArray *kinds, const char *noun, const char *name)
{
    g_autofree char *typed = text_key(name);
    g_autoptr(GPtrArray) names = kinds_names(kinds);

    for (guint i = 0; i < kinds->len; i++) {
        g_autofree char *known = text_key(names->pdata[i]);

        if (g_str_equal(known, typed))
            return kinds->pdata[i];
        names->pdata[i] = (void *)kind_spelling(call, known);
    }
    call_fail(call, ERROR_VALUE, "%s has no %s '%s'; it has %s", call_rulebook(call)->name, noun,
              name, names->len ? (char *)call_keep(call, text_list(names, "and")) : "none");
    return NULL;
}
