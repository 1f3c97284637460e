#include "daemon/import/holders.h"

#include "common/text.h"
#include "daemon/engine/names.h"
#include "daemon/import/cells.h"
#include "daemon/kinds/character.h"
#include "daemon/kinds/group.h"
#include "daemon/kinds/session.h"

struct Holders {
    Import *import;
    GHashTable *found; /* of Holder, by the cell that names them */
};

Holders *holders_new(Import *import)
{
    Holders holders = {import, g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free)};

    return g_memdup2(&holders, sizeof holders);
}

void holders_free(Holders *holders)
{
    g_hash_table_unref(holders->found);
    g_free(holders);
}

static int64_t name_identity(const char *name)
{
    g_autofree char *folded = text_fold(name);
    g_autofree char *text = g_strconcat("name:", folded, NULL);

    return import_digest(text);
}

/* The record that a name meant in an earlier import, or 0. */
static Id remembered(Import *import, const char *name)
{
    Seen seen;

    return import_has_seen(import, name_identity(name), &seen) &&
                   *record_kind(import->call, seen.content)
               ? seen.content
               : 0;
}

/* For a name that no record has. "Party" may mean each of them, or one purse that they share. */
static Id find_several(Call *call, const char *name)
{
    static const char *const unclear[] = {"party",    "the party", "all",
                                          "everyone", "everybody", NULL};
    g_autofree char *folded = text_fold(name);

    if (g_str_equal(folded, "@party"))
        return EACH_OF_PARTY;
    if (g_str_equal(folded, "@present"))
        return EACH_PRESENT;
    if (!g_strv_contains(unclear, folded))
        return holder_find(call, name);
    return call_fail(call, ERROR_NOT_FOUND,
                     "there is no character or group '%s'; write @party to give the row to each "
                     "of the party, or make a group to hold what they share, with `campaign group "
                     "add`",
                     name);
}

static Holder look_up(Import *import, const char *name)
{
    Id first = remembered(import, name);
    Id now = holder_lookup(import->call, name);

    if (!now)
        now = first ? first : find_several(import->call, name);
    return (Holder){now, first ? first : now};
}

Holder holders_find(Holders *holders, int row)
{
    Import *import = holders->import;
    const char *name = import_text(import, row, import->roles[ROLE_WHO]);
    const Holder *known = g_hash_table_lookup(holders->found, name);

    if (known)
        return *known;
    Holder holder = import_need_name(import->call, name) ? look_up(import, name) : (Holder){0};

    if (holder.now)
        g_hash_table_insert(holders->found, (void *)name, g_memdup2(&holder, sizeof holder));
    import_passed(import, row, import->roles[ROLE_WHO]);
    return holder;
}

bool holders_is_total(const Holders *holders, int row)
{
    const Import *import = holders->import;
    const char *name = import_text(import, row, import->roles[ROLE_WHO]);

    return !g_hash_table_contains(holders->found, name) && import_is_total(import, row) &&
           !name_lookup(import->call, KIND_CHARACTER, 0, name);
}

const Id *holders_members(Import *import, int row, Id holder)
{
    Call *call = import->call;
    const Id *members = holder == EACH_OF_PARTY ? characters_party(call)
                        : holder == EACH_PRESENT
                            ? session_present(call)
                            : characters_active(call, record_links(call, holder, KEY_MEMBER));

    if (import_passed(import, row, import->roles[ROLE_WHO]) && !*members)
        import_fault(import, row, import->roles[ROLE_WHO],
                     "%s has no active character; name those whom the row is for",
                     import_text(import, row, import->roles[ROLE_WHO]));
    return members;
}

void holders_remember(const Holders *holders)
{
    GHashTableIter iter;
    void *name;
    void *value;

    g_hash_table_iter_init(&iter, holders->found);
    while (g_hash_table_iter_next(&iter, &name, &value)) {
        const Holder *holder = value;

        if (holder->now > 0 && !remembered(holders->import, name))
            import_remember(holders->import, name_identity(name), holder->now);
    }
}
