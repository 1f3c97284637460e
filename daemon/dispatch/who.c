#include "daemon/dispatch/who.h"

#include "daemon/engine/names.h"
#include "daemon/kinds/character.h"
#include "daemon/kinds/group.h"
#include "daemon/kinds/session.h"

static const Id *expand(Call *call, const char *word)
{
    if (g_ascii_strcasecmp(word, "@party") == 0)
        return characters_party(call);
    if (g_ascii_strcasecmp(word, "@present") == 0)
        return session_present(call);
    if (*word == '@')
        return characters_active(call, record_links(call, holder_find(call, word), KEY_MEMBER));
    Id *one = call_keep(call, g_new0(Id, 2));

    one[0] = name_find(call, KIND_CHARACTER, 0, word);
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
