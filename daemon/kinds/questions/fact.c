#include "daemon/kinds/questions/fact.h"

#include "common/text.h"
#include "daemon/engine/display.h"
#include "daemon/engine/input.h"
#include "daemon/engine/journal/story.h"
#include "daemon/engine/links.h"
#include "daemon/engine/names.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/kinds/arc.h"
#include "daemon/kinds/item.h"
#include "daemon/kinds/player.h"
#include "daemon/kinds/purse.h"
#include "daemon/kinds/session.h"
#include "daemon/kinds/world/place.h"

/* ---- Facts that are worked out ---- */

static Fact text_fact(const char *text)
{
    return (Fact){.type = FACT_TEXT, .value = value_of_text(text)};
}

static Fact naming(Call *call, FactType type, const Id *records)
{
    return (Fact){.type = type,
                  .value = value_of_text(*records ? names_list(call, records) : NULL),
                  .records = records};
}

static Fact naming_one(Call *call, Id record)
{
    Id *one = call_keep(call, g_new0(Id, 2));

    one[0] = *record_kind(call, record) && record_visible(call, record) ? record : 0;
    return naming(call, FACT_TEXT, one);
}

static Id holder_of(Call *call, Id record)
{
    return record_is(call, record, KIND_ITEM) ? value_number(call, record, KEY_OWNER) : 0;
}

/* An item has the player and the place of its holder. */
static Id holder_or_itself(Call *call, Id record)
{
    return holder_of(call, record) ? holder_of(call, record) : record;
}

static Fact name(Call *call, Id record)
{
    bool is_untitled = record_is(call, record, KIND_SESSION) && !value_has(call, record, KEY_NAME);

    return is_untitled ? text_fact(session_title(call, record)) : naming_one(call, record);
}

static Fact player(Call *call, Id record)
{
    return naming(call, FACT_TEXT, players_of(call, holder_or_itself(call, record)));
}

static Fact holder(Call *call, Id record)
{
    return naming_one(call, holder_of(call, record));
}

static Fact place(Call *call, Id record)
{
    return naming_one(call, place_of(call, holder_or_itself(call, record)));
}

static Fact last_seen(Call *call, Id record)
{
    g_autoptr(Event) event = story_last_mention(call, record);

    return (Fact){.type = FACT_TIME, .value = event ? value_of_number(event->time) : NO_VALUE};
}

static Fact coins(Call *call, Id record)
{
    g_autoptr(json_t) purse = amount_of(call, record, KEY_COINS);
    int64_t worth = 0;
    bool known = amount_worth(call, purse, &worth);

    return (Fact){.type = FACT_COINS, .value = known ? value_of_number(worth) : NO_VALUE};
}

static Fact kind_of_arc(Call *call, Id arc)
{
    return text_fact(arc_kind(call, arc));
}

static Fact characters(Call *call, Id record)
{
    return naming(call, FACT_NAMES,
                  record_is(call, record, KIND_SESSION) ? session_characters(call, record)
                                                        : record_links(call, record, KEY_MEMBER));
}

static Fact played(Call *call, Id session)
{
    Fact fact = text_fact(session_played_on(call, session));

    fact.exact = session_played_at(call, session);
    return fact;
}

static Fact title(Call *call, Id record)
{
    return text_fact(value_text(call, record, KEY_NAME));
}

static Fact parent(Call *call, Id arc)
{
    return naming_one(call, value_number(call, arc, KEY_PARENT));
}

typedef struct {
    const char *key;
    Fact (*read)(Call *call, Id record);
    const char *kind; /* the only one that has it, or NULL */
    Reach reach;      /* the least of the kinds that have it */
} WorkedFact;

static const WorkedFact worked_facts[] = {
    {KEY_NAME, .read = name},
    {"player", .read = player},
    {"holder", .read = holder},
    {"place", .read = place},
    {"last_seen", .read = last_seen},
    {KEY_COINS, coins, .reach = REACH_HOLDER},
    {KEY_KIND, kind_of_arc, .kind = KIND_ARC},
    {"characters", characters, .kind = KIND_ARC},
    {"characters", characters, .kind = KIND_SESSION},
    {"played", played, .kind = KIND_SESSION},
    /* The names that a kind's own list has for these. */
    {"owner", holder, .kind = KIND_ITEM},
    {"title", title, .kind = KIND_ARC},
    {"title", title, .kind = KIND_SESSION},
    {"in", parent, .kind = KIND_ARC},
    {0},
};

static bool kind_has(const char *kind, const WorkedFact *worked)
{
    return (!worked->kind || g_str_equal(worked->kind, kind)) &&
           kind_named(kind)->reach >= worked->reach;
}

static const WorkedFact *worked_fact(const char *kind, const char *key)
{
    for (const WorkedFact *worked = worked_facts; worked->key; worked++)
        if (g_str_equal(worked->key, key) && kind_has(kind, worked))
            return worked;
    return NULL;
}

/* ---- Stored values ---- */

/* The members of an internal family are ids, which would tell a player of secret records. */
static bool may_be_asked(const Field *field)
{
    return !field->internal || !field_is_family(field);
}

static const Declaration *declaration_of(Call *call, const char *kind)
{
    return declarations_find(call_rulebook(call)->records, kind);
}

static const char *declared_key(Call *call, const char *kind, const char *key)
{
    const Declaration *declared = declaration_of(call, kind);
    const char *stored = key_stored(call, declared, key);

    return stored && may_be_asked(declaration_field(declared, stored)) ? stored : NULL;
}

static const char *free_key(Call *call, Id record, const char *key)
{
    const char *stored = call_format(call, FREE_KEY_PREFIX "%s", key);

    return value_stored(call, record, stored).type != VALUE_NONE ? stored : NULL;
}

static Fact stored_fact(Call *call, Id record, const char *key)
{
    const Field *field = value_field(call, record, key);
    Fact fact = {.type = FACT_TEXT, .key = key};

    if (value_visible(call, record, key))
        fact.value = value_get(call, record, key);
    if (g_strcmp0(key, kind_of(call, record)->prose_key) == 0)
        return text_fact(prose_plain(call, prose_of(call, record)));
    if (field->type == FIELD_RECORD)
        return naming_one(call, fact.value.number);
    if (field->type == FIELD_TIME) {
        fact.type = FACT_TIME;
    } else if (!field_holds_text(field)) {
        fact.type = field->type == FIELD_FLAG ? FACT_FLAG : FACT_NUMBER;
        fact.value = value_of_number(fact.value.number);
    }
    return fact;
}

Fact fact_of(Call *call, Id record, const char *key)
{
    const char *kind = record_kind(call, record);
    const char *stored = declared_key(call, kind, key);
    const WorkedFact *worked = worked_fact(kind, key);

    stored = stored ? stored : free_key(call, record, key);
    if (stored)
        return stored_fact(call, record, stored);
    return worked ? worked->read(call, record) : (Fact){.type = FACT_NUMBER};
}

const char *fact_text(Call *call, Id record, Fact fact)
{
    if (fact.type == FACT_COINS)
        return purse_text(call, record);
    if (fact.value.type == VALUE_NONE)
        return NULL;
    if (fact.type == FACT_TIME)
        return day_text(call, fact.value.number);
    return fact.key ? value_display(call, record, fact.key) : fact.value.text;
}

const char *fact_label(Call *call, Id record, const char *key)
{
    const char *stored = record ? fact_of(call, record, key).key : NULL;

    return stored ? key_label(call, record, stored) : call_keep(call, text_label(key));
}

json_t *fact_to_json(Call *call, Fact fact)
{
    if (fact.type == FACT_NAMES)
        return names_to_json(call, fact.records);
    if (fact.type == FACT_FLAG)
        return json_boolean(fact.value.number);
    if (fact.type == FACT_TIME && fact.value.type == VALUE_NUMBER)
        return time_to_json(call, fact.value.number);
    return fact.exact ? json_string(fact.exact) : value_to_json(fact.value);
}

/* ---- Keys ---- */

static void add_key(Call *call, GPtrArray *keys, GHashTable *added, const char *key)
{
    key = call_format(call, "%.*s", (int)strcspn(key, "*"), key);
    if (g_hash_table_add(added, (void *)key))
        g_ptr_array_add(keys, (void *)key);
}

/* Bookkeeping can be asked about, but is not suggested. An arc's status and dates are. */
static bool is_worth_offering(const Field *field)
{
    bool counts = field->type == FIELD_NUMBER || field->type == FIELD_FLAG;

    return !field->internal || (field->core && (!counts || g_str_equal(field->key, KEY_NUMBER)));
}

GPtrArray *fact_keys(Call *call, const char *kind, const Id *records)
{
    const Declaration *declared = declaration_of(call, kind);
    g_autoptr(GHashTable) added = g_hash_table_new(g_str_hash, g_str_equal);
    GPtrArray *keys = g_ptr_array_new();

    EACH_ID (record, records)
        for (const char *const *key = record_shown_keys(call, record); *key; key++)
            add_key(call, keys, added, key_shown(declared, *key));
    for (const WorkedFact *worked = worked_facts; worked->key; worked++)
        if (kind_has(kind, worked))
            add_key(call, keys, added, worked->key);
    for (guint i = 0; declared && i < declared->fields->len; i++) {
        const Field *field = declared->fields->pdata[i];

        if (may_be_asked(field) && is_worth_offering(field) && field_visible(call, field))
            add_key(call, keys, added, key_shown(declared, field->key));
    }
    return keys;
}

/* The key that was meant by a part of it, as condition.poisoned is by "poisoned" or "condition". */
static const char *key_with_part(Call *call, const GPtrArray *keys, const char *part)
{
    const char *ending = call_format(call, ".%s", part);
    const char *family = call_format(call, "%.*s.NAME", (int)strcspn(part, "."), part);

    for (guint i = 0; i < keys->len; i++)
        if (g_str_has_suffix(keys->pdata[i], ending) || g_str_equal(keys->pdata[i], family))
            return keys->pdata[i];
    return NULL;
}

/* Where a key is one of the words that people bring from other games, what this one calls it. */
static const char *local_word(Call *call, const char *kind, const char *key)
{
    static const char *const money[] = {"gold", "money", NULL};
    const char *xp_key = call_rulebook(call)->xp_key;
    const char *health_key = call_rulebook(call)->health_key;

    if (key_means_experience(key) && xp_key && declared_key(call, kind, xp_key))
        return call_format(call, "; this game's experience is '%s'", xp_key);
    if ((g_str_equal(key, "hp") || g_str_equal(key, "health")) && health_key &&
        declared_key(call, kind, health_key))
        return call_format(call, "; this game's health is '%s'", health_key);
    if (g_strv_contains(money, key) && worked_fact(kind, KEY_COINS))
        return "; money is '" KEY_COINS "'";
    return NULL;
}

static const char *way_out(Call *call, const char *kind, const Id *records, const char *key)
{
    g_autoptr(GPtrArray) keys = fact_keys(call, kind, records);
    const char *word = local_word(call, kind, key);

    if (word)
        return word;
    if (g_str_has_prefix(key, KEY_COINS ".") && worked_fact(kind, KEY_COINS)) {
        g_autoptr(GPtrArray) coins = rulebook_rows(call_rulebook(call), RULE_COIN);

        if (coins->len > 0)
            return call_format(call, "; the coins are %s",
                               (char *)call_keep(call, text_list(coins, "and")));
    }
    for (guint i = 0; i < keys->len; i++)
        if (g_str_has_suffix(keys->pdata[i], "."))
            keys->pdata[i] = (void *)call_format(call, "%sNAME", (char *)keys->pdata[i]);

    const char *meant = key_with_part(call, keys, key);

    meant = meant ? meant : text_nearest(key, keys);
    return meant ? call_format(call, "; did you mean %s?", meant)
                 : call_format(call, "; there are %s",
                               (char *)call_keep(call, text_list(keys, "and")));
}

/* A purse would answer 0 for "coins.gold". One may still hold a coin that the rules have dropped.
 */
static bool is_unknown_coin(Call *call, const Id *records, const char *key)
{
    if (!g_str_has_prefix(key, KEY_COINS ".") || coin_is_known(call, key + strlen(KEY_COINS ".")))
        return false;
    EACH_ID (record, records)
        if (fact_of(call, record, key).value.number != 0)
            return false;
    return true;
}

bool fact_is_known(Call *call, const char *kind, const Id *records, const char *key)
{
    if (is_unknown_coin(call, records, key))
        return false;
    if (declared_key(call, kind, key) || worked_fact(kind, key))
        return true;
    EACH_ID (record, records)
        if (free_key(call, record, key))
            return true;
    return false;
}

const char *fact_refusal(Call *call, const char *kind, const Id *records, const char *key)
{
    return call_format(
        call, "no %s has a value '%s'%s", kind_named(kind)->noun ? kind_named(kind)->noun : kind,
        (char *)call_keep(call, text_excerpt(key, 60)), way_out(call, kind, records, key));
}

bool fact_check(Call *call, const char *flag, const char *kind, const Id *records, const char *key)
{
    return fact_is_known(call, kind, records, key) ||
           call_fail(call, ERROR_VALUE, "%s%s%s", flag ? flag : "", flag ? ": " : "",
                     fact_refusal(call, kind, records, key));
}
