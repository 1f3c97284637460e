#include "daemon/kinds/world/lore.h"

#include "common/text.h"
#include "daemon/engine/display.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/links.h"
#include "daemon/engine/names.h"
#include "daemon/engine/view.h"
#include "daemon/kinds/character.h"
#include "daemon/kinds/holder.h"
#include "daemon/kinds/item.h"
#include "daemon/kinds/purse.h"
#include "daemon/kinds/world/alias.h"
#include "daemon/kinds/world/place.h"
#include "daemon/kinds/world/relation.h"
#include "daemon/kinds/world/table.h"
#include "daemon/kinds/world/track.h"
#include "daemon/store/references.h"

enum { SENTENCE_CHARS = 200 };

Id lore_create(Call *call, const char *kind, const char *name, Id place)
{
    Id page = record_create(call, KIND_LORE, 0, name);

    need_linkable_name(call, name);
    name_claim(call, page, name);
    value_set_text(call, page, KEY_LORE_KIND, kind);
    record_take_audience(call, page, place);
    place_put(call, page, place);
    return page;
}

const char *lore_kind(Call *call, Id page)
{
    const char *kind = value_text(call, page, KEY_LORE_KIND);

    return g_strdelimit(call_keep(call, g_strdup(kind ? kind : "page")), "_", ' ');
}

Id lore_find(Call *call, const char *name)
{
    return name_find(call, KIND_LORE, 0, name);
}

void lore_set_text(Call *call, Id record, const char *text)
{
    value_set_text(call, record, KEY_PROSE,
                   text_is_blank(text) ? NULL : g_strchomp(call_keep(call, g_strdup(text))));
}

void lore_tell_added(Call *call, Id page)
{
    Id place = value_number(call, page, KEY_PLACE);
    g_autofree char *details = text_excerpt(record_details(call, page, NULL), SENTENCE_CHARS);
    const char *start = prose_excerpt(call, page, SENTENCE_CHARS);

    tell(call, "lore.add", "A new %s: %s%s%s%s%s%s", lore_kind(call, page), record_name(call, page),
         place ? ", in " : "", record_name(call, place),
         *details ? call_format(call, " (%s)", details) : "", *start ? ". " : "", start);
}

void lore_change_text(Call *call, Id record, const char *text)
{
    Value before = value_stored(call, record, KEY_PROSE);

    lore_set_text(call, record, text);
    if (value_equal(before, value_stored(call, record, KEY_PROSE)))
        return;
    if (value_has(call, record, KEY_PROSE))
        tell(call, "lore.edit", "%s now reads: %s", record_name(call, record),
             prose_excerpt(call, record, SENTENCE_CHARS));
    else
        tell(call, "lore.edit", "%s now has no text", record_name(call, record));
}

/* The records that it owns, or that are aimed at it, secret ones too. */
static const Id *dependants(Call *call, Id page)
{
    GArray *found = g_array_new(true, false, sizeof(Id));

    EACH_ID (owned, records_of_with_secrets(call, NULL, page))
        g_array_append_val(found, owned);
    for (Id aimed = 0; (aimed = store_next_referring(call_store(call), KEY_TARGET, page, aimed));)
        if (*record_kind(call, aimed) && value_number(call, aimed, KEY_TARGET) == page)
            g_array_append_val(found, aimed);
    return call_keep_ids(call, found);
}

/* NULL for one that goes without saying. */
static const char *tie_text(Call *call, Id page, Id dependant)
{
    if (record_is(call, dependant, KIND_ALIAS) || record_is(call, dependant, KIND_RELATION))
        return NULL;
    if (record_is(call, dependant, KIND_ITEM))
        return call_format(call, "%s holds %s", record_name(call, page),
                           item_counted(call, dependant, value_number(call, dependant, KEY_COUNT)));
    if (!record_is(call, dependant, KIND_ROLL))
        return record_describe(call, dependant);
    return value_has(call, dependant, KEY_OPEN)
               ? call_format(call, "%s repeats", record_describe(call, dependant))
               : NULL;
}

static bool has_coins(Call *call, Id page)
{
    g_autoptr(json_t) coins = amount_of(call, page, KEY_COINS);

    return json_object_size(coins) > 0;
}

const char *const *lore_ties(Call *call, Id page)
{
    GPtrArray *ties = g_ptr_array_new();
    const char *name = record_name(call, page);

    if (has_coins(call, page))
        g_ptr_array_add(ties,
                        (void *)call_format(call, "%s holds %s", name, purse_text(call, page)));
    EACH_ID (track, tracks_about(call, page))
        g_ptr_array_add(ties, (void *)call_format(call, "the track %s is about %s",
                                                  record_name(call, track), name));
    EACH_ID (dependant, dependants(call, page)) {
        const char *tie = tie_text(call, page, dependant);

        if (tie)
            g_ptr_array_add(ties, (void *)tie);
    }
    EACH_ID (inside, place_contents(call, page))
        g_ptr_array_add(ties,
                        (void *)call_format(call, "%s is in %s", record_name(call, inside), name));
    return call_keep_texts(call, ties);
}

/* Each goes in an event of its own, since a secret one would hide an event that it shared. */
static void remove_dependant(Call *call, Id record, Id page)
{
    const char *tie = tie_text(call, page, record);

    record_mention(call, page);
    record_remove(call, record);
    if (tie)
        tell(call, "lore.untie", "No longer so: %s", tie);
    else
        journal_flush(call);
}

void lore_remove(Call *call, Id page)
{
    const Id *tracks = tracks_about(call, page);

    /* The newest first, or one that waits for another would begin just before it goes. */
    for (size_t i = ids_count(tracks); i-- > 0;)
        track_remove(call, tracks[i]);
    EACH_ID (dependant, dependants(call, page))
        remove_dependant(call, dependant, page);

    const char *coins =
        has_coins(call, page) ? call_format(call, ", with its %s", purse_text(call, page)) : "";

    record_remove(call, page);
    tell(call, "lore.remove", "The %s %s is removed%s", lore_kind(call, page),
         record_name(call, page), coins);
}

static void become(Call *call, Id page)
{
    const char *kind = lore_kind(call, page);

    if (!g_str_equal(kind, "person") && !g_str_equal(kind, "npc"))
        call_fail(call, ERROR_CONFLICT,
                  "the %s '%s' exists already; choose another name, or let it have a sheet with "
                  "`campaign lore edit %s --kind person`",
                  kind, record_name(call, page), name_word(call, page));
    else if (call->transaction.entry.secret && !record_is_secret(call, page))
        call_fail(
            call, ERROR_CONFLICT,
            "players know of %s, and would see the sheet; give a secret character another name",
            record_name(call, page));
    else if (!call->transaction.entry.secret && record_is_marked_secret(call, page))
        view_styled(call, "dim", 0, "%s stays secret until `campaign reveal %s`",
                    record_name(call, page), name_word(call, page));
    value_unset(call, page, KEY_LORE_KIND);
}

/* An undo can put a page back into a place that has since moved into it. */
static void validate(Call *call, Id page)
{
    Id place = place_of(call, page);

    if (place && value_touched(call, page, KEY_PLACE) && place_encloses(call, page, place))
        call_fail(call, ERROR_CONFLICT, "%s would be in %s, which is in it; move one out first",
                  record_name(call, page), record_name(call, place));
}

const Kind kind_lore = {
    .name = KIND_LORE,
    .helper = &kind_alias,
    .named = true,
    .values = CORE_FIELDS({KEY_LORE_KIND, .type = FIELD_KEY, .internal = true, .needed = true},
                          PURSE_FIELD),
    .takes_any_key = true,
    .reach = REACH_HOLDER,
    .shares_names = true,
    .prose_key = KEY_PROSE,
    .noun = "page",
    .becomes = KIND_CHARACTER,
    .become = become,
    .page = page_by_id,
    .validate = validate,
    .check_rules = holder_check_rules,
};
