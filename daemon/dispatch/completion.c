#include "daemon/dispatch/completion.h"

#include "common/text.h"
#include "daemon/engine/display.h"
#include "daemon/engine/journal/story.h"
#include "daemon/engine/subjects.h"
#include "daemon/kinds/arc.h"
#include "daemon/kinds/character.h"
#include "daemon/kinds/counter.h"
#include "daemon/kinds/group.h"
#include "daemon/kinds/item.h"
#include "daemon/kinds/player.h"
#include "daemon/kinds/purse.h"
#include "daemon/kinds/questions/fact.h"
#include "daemon/kinds/questions/selection.h"
#include "daemon/kinds/questions/tally.h"
#include "daemon/kinds/reveal.h"
#include "daemon/kinds/session.h"
#include "daemon/kinds/world/condition.h"
#include "daemon/kinds/world/field.h"
#include "daemon/kinds/world/lore.h"
#include "daemon/kinds/world/table.h"
#include "daemon/kinds/world/track.h"

enum { MOST_SHEETS = 100, MOST_EVENTS = 2000 };

typedef struct {
    Call *call;
    char *prefix;  /* folded */
    json_t *words; /* as keys, so that each comes once */
    const Command *command;
} Offer;

static void offer_word(Offer *offer, const char *word)
{
    g_autofree char *folded = text_fold(word);

    if (g_str_has_prefix(folded, offer->prefix) &&
        json_object_size(offer->words) < MOST_COMPLETIONS)
        json_object_set_new(offer->words, word, json_true());
}

/* Takes the array. */
static void offer_words(Offer *offer, GPtrArray *words, const char *suffix)
{
    for (guint i = 0; i < words->len; i++)
        offer_word(offer, call_format(offer->call, "%s%s", (char *)words->pdata[i], suffix));
    g_ptr_array_unref(words);
}

static void offer_names(Offer *offer, const char *kind, const char *mark)
{
    EACH_ID (record, records_of(offer->call, kind, 0))
        offer_word(offer, call_format(offer->call, "%s%s", mark, record_name(offer->call, record)));
}

/* A rule set's command takes only some keys, and so is offered only the values that name it. Each
 * add-on may have a command of the same name, for its own values. A plugin built for release 1.0
 * had no way to name any, and is offered them all. */
static bool takes_key(const Offer *offer, const Field *field, bool writable)
{
    const Command *command = offer->command;
    const GPtrArray *layers = call_rulebook(offer->call)->layers;
    const Layer *layer = command->layer ? layers->pdata[command->layer - 1] : NULL;

    if (writable && field->derived)
        return false;
    if (!command->rule_set ||
        (!layer && command->rule_set->plugin.size <= offsetof(CampaignPlugin, compile)))
        return true;
    return field_is_offered_by(field, command->offered->name) &&
           g_strcmp0(field->add_on, layer ? layer->add_on : NULL) == 0;
}

static void offer_fields(Offer *offer, const Declaration *kind, bool writable)
{
    for (guint i = 0; kind && i < kind->fields->len; i++) {
        const Field *field = kind->fields->pdata[i];
        const char *key = key_shown(kind, field->key);

        if (!field->internal && takes_key(offer, field, writable) &&
            field_visible(offer->call, field))
            offer_word(offer, call_format(offer->call, "%.*s%s", (int)strcspn(key, "*"), key,
                                          writable && !field_is_family(field) ? "=" : ""));
    }
}

static void offer_keys(Offer *offer, bool writable)
{
    Call *call = offer->call;
    const Id *characters = records_of(call, KIND_CHARACTER, 0);

    offer_fields(offer, call_rulebook(call)->character, writable);
    for (size_t i = 0; i < MOST_SHEETS && characters[i]; i++)
        for (const char *const *key = record_shown_keys(call, characters[i]); *key; key++)
            if (takes_key(offer, value_field(call, characters[i], *key), writable))
                offer_word(offer, call_format(call, "%s%s",
                                              key_shown(call_rulebook(call)->character, *key),
                                              writable ? "=" : ""));
}

static void offer_counters(Offer *offer)
{
    EACH_ID (character, records_of(offer->call, KIND_CHARACTER, 0))
        for (const char *const *name = family_members(offer->call, character, KEY_COUNTER_MAX);
             *name; name++)
            offer_word(offer, *name);
}

static void offer_conditions(Offer *offer)
{
    EACH_ID (character, records_open(offer->call, KIND_CHARACTER))
        for (const Condition *had = conditions_of(offer->call, character); had->name; had++)
            offer_word(offer, had->name);
}

/* What `reveal` takes: a secret's name, or its id where it has no name. */
static void offer_secrets(Offer *offer)
{
    Call *call = offer->call;
    const GPtrArray *kinds = call_rulebook(call)->records;

    for (guint i = 0; i < kinds->len; i++) {
        EACH_ID (record, records_of(call, ((const Declaration *)kinds->pdata[i])->name, 0)) {
            if (!record_is_marked_secret(call, record) || record_is(call, record, KIND_REVEAL))
                continue;

            const char *name = record_name(call, record);

            offer_word(offer, *name ? name : call_format(call, "%" G_GINT64_FORMAT, record));
        }
    }
}

/* Event kinds are declared nowhere, so these are those of the latest events, each with its shorter
 * forms: `coins` as well as `coins.add`. */
static void offer_event_kinds(Offer *offer)
{
    EventFilter filter = {.newest_first = true};
    g_auto(Story) story = story_begin(offer->call, filter, MOST_EVENTS);

    story.whole = true;
    while (story_next(&story)) {
        g_autofree char *kind = g_strdup(story.event->kind);

        for (char *end = strchr(kind, '\0'); end; end = strrchr(kind, '.')) {
            *end = '\0';
            offer_word(offer, kind);
        }
    }
}

static void offer_for_field(Offer *offer, const char *method, const char *name)
{
    if (g_str_equal(name, "key") && g_str_equal(method, "field.remove"))
        offer_names(offer, KIND_FIELD, "");
    for (const Kind *const *kind = kinds_registered(); *kind; kind++)
        if (g_str_equal(name, "kind") && (*kind)->takes_fields)
            offer_word(offer, without_core_prefix((*kind)->name));
    for (int type = 0; type <= FIELD_TEXT && g_str_equal(name, "type"); type++)
        offer_word(offer, field_type_names[type]);
}

/* The kind that is being found is not sent, so these are the keys of every kind. In a list, only
 * what follows the last comma is completed. */
static void offer_facts(Offer *offer)
{
    static const char *const kinds[] = {KIND_CHARACTER, KIND_ITEM,  KIND_ARC,
                                        KIND_SESSION,   KIND_GROUP, (KIND_LORE)};
    Call *call = offer->call;
    const char *comma = strrchr(offer->prefix, ',');
    int listed = comma ? (int)(comma + 1 - offer->prefix) : 0;

    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++) {
        g_autoptr(GPtrArray) keys =
            fact_keys(call, kinds[i], records_newest(call, kinds[i], INT64_MAX, MOST_SHEETS));

        for (guint j = 0; j < keys->len; j++)
            offer_word(offer,
                       call_format(call, "%.*s%s", listed, offer->prefix, (char *)keys->pdata[j]));
    }
}

static void offer_for_question(Offer *offer, const char *name)
{
    if (g_str_equal(name, "kind")) {
        offer_words(offer, selection_kind_words(offer->call), "");
    } else if (g_str_equal(name, "key")) {
        offer_word(offer, KEY_COINS);
        offer_keys(offer, false);
    } else if (g_str_equal(name, "by")) {
        for (const char *const *word = grouping_words; *word; word++)
            offer_word(offer, *word);
    } else if (g_str_equal(name, "where") || g_str_equal(name, "keys") ||
               g_str_equal(name, "sort")) {
        offer_facts(offer);
    }
}

/* What `player allow` takes. */
static void offer_grants(Offer *offer)
{
    const GPtrArray *commands = request_commands(offer->call)->commands;

    for (guint i = 0; i < commands->len; i++) {
        const Command *command = commands->pdata[i];

        if ((command->spec->flags & (GRANTABLE | COMMAND_NEEDS_NO_GRANT)) == GRANTABLE &&
            (!command->rule_set || command->rule_set == request_rule_set(offer->call)))
            offer_word(offer, command->spec->name);
    }
}

static void offer_add_ons(Offer *offer)
{
    const GPtrArray *layers = call_rulebook(offer->call)->layers;

    for (guint i = 0; i < layers->len; i++) {
        const Layer *layer = layers->pdata[i];

        if (layer->add_on)
            offer_word(offer, layer->add_on);
    }
}

static GPtrArray *shown_rules(const Rulebook *book)
{
    GPtrArray *keys = g_ptr_array_new();

    for (guint i = 0; i < book->rule_keys->len; i++)
        g_ptr_array_add(keys, (void *)key_shown(book->rules, book->rule_keys->pdata[i]));
    return keys;
}

/* The rows of the table of rules that has the parameter's name. A number names no row, and a single
 * rule that only shares its first word with the parameter, such as aim.max, is none. */
static void offer_rows(Offer *offer, const CampaignParam *param)
{
    const Rulebook *book = call_rulebook(offer->call);
    g_autoptr(GPtrArray) rows = rulebook_rows(book, param->name);
    bool has_one_column =
        g_hash_table_contains(book->rules->by_key, call_format(offer->call, "%s.*", param->name));

    if (param->type == CAMPAIGN_NUMBER || param->type == CAMPAIGN_DECIMAL)
        return;
    for (guint i = 0; i < rows->len; i++) {
        const char *key = call_format(offer->call, "%s.%s", param->name, (char *)rows->pdata[i]);

        if (has_one_column || !g_hash_table_contains(book->rules->by_key, key))
            offer_word(offer, rows->pdata[i]);
    }
}

/* A parameter's name says what it holds where its type does not. */
static void offer_by_name(Offer *offer, const char *method, const CampaignParam *param)
{
    const Rulebook *book = call_rulebook(offer->call);
    const char *name = param->name;

    if (g_str_equal(method, "rules.drop") && g_str_equal(name, "name"))
        offer_add_ons(offer);
    else if (g_str_has_prefix(method, "rules."))
        offer_words(offer, shown_rules(book), g_str_equal(name, "values") ? "=" : "");
    else if (g_str_has_prefix(method, "field."))
        offer_for_field(offer, method, name);
    else if (!offer->command->rule_set &&
             (g_str_equal(method, "find") || g_str_equal(method, "total")))
        offer_for_question(offer, name);
    else if (g_str_has_prefix(method, "arc.") && g_str_equal(name, "values"))
        offer_fields(offer, declarations_find(book->records, KIND_ARC), true);
    else if (g_str_has_prefix(method, "item.") && g_str_equal(name, "values"))
        offer_fields(offer, declarations_find(book->records, KIND_ITEM), true);
    else if (g_str_equal(name, "key") || g_str_equal(name, "keys") || g_str_equal(name, "values"))
        offer_keys(offer, g_str_equal(name, "values"));
    else if (g_str_equal(name, "reset") ||
             (g_str_equal(method, "condition.add") && g_str_equal(name, "until")) ||
             (g_str_equal(method, "rest") && g_str_equal(name, "kind")))
        offer_words(offer, declarations_names(book->rests), "");
    else if (g_str_equal(method, "arc.add") && g_str_equal(name, "kind"))
        offer_words(offer, declarations_names(book->arc_kinds), "");
    else if (g_str_equal(method, "player.allow") && g_str_equal(name, "commands"))
        offer_grants(offer);
    else if (g_str_equal(method, "log") && g_str_equal(name, "kind"))
        offer_event_kinds(offer);
    else if (g_str_equal(method, "reveal") && g_str_equal(name, "secrets"))
        offer_secrets(offer);
    else if (g_str_equal(name, "only") ||
             (g_str_equal(method, "reveal") && g_str_equal(name, "to")))
        offer_names(offer, KIND_PLAYER, "");
    else if (g_str_equal(name, "page") || g_str_equal(name, "place") || g_str_equal(name, "in") ||
             g_str_equal(name, "thing"))
        offer_words(offer, subject_names(offer->call, offer->prefix, REACH_HOLDER), "");
    else if (g_str_equal(name, "activity"))
        offer_words(offer, declarations_names(book->activities), "");
    else if (g_str_equal(name, "item") || g_str_equal(name, "player") || g_str_equal(name, "group"))
        offer_names(offer, name, "");
    else if (g_str_equal(name, "counter"))
        offer_counters(offer);
    else if (g_str_equal(name, "track") ||
             (g_str_equal(method, "track.add") && g_str_equal(name, "after")))
        offer_names(offer, KIND_TRACK, "");
    else if (g_str_has_prefix(method, "table.") && g_str_equal(name, "table"))
        offer_names(offer, KIND_TABLE, "");
    else if (g_str_has_prefix(method, "condition.") && g_str_equal(name, "condition"))
        offer_conditions(offer);
    else
        offer_rows(offer, param);
}

static void offer_from_campaign(Offer *offer, const char *method, const CampaignParam *param)
{
    bool about = g_str_equal(param->name, "about");
    bool who = param->type == CAMPAIGN_CHARACTER || param->type == CAMPAIGN_HOLDER;
    bool several = param->flags & (CAMPAIGN_MANY | PARAM_EACH);

    if (about || (param->type == CAMPAIGN_HOLDER && !offer->command->rule_set))
        offer_words(
            offer,
            subject_names(offer->call, offer->prefix, about ? REACH_SUBJECT : param_reach(param)),
            "");
    if (who || about)
        offer_names(offer, KIND_CHARACTER, "");
    if (param->type == CAMPAIGN_ARC || about)
        offer_names(offer, KIND_ARC, "");
    if (who && (several || param->type == CAMPAIGN_HOLDER))
        offer_names(offer, KIND_GROUP, "@");
    if (who && several) {
        offer_word(offer, "@party");
        offer_word(offer, "@present");
    }
    if (!who && param->type != CAMPAIGN_ARC && !about)
        offer_by_name(offer, method, param);
}

const char *const *completion_words(Call *call, const Command *command, const CampaignParam *param,
                                    const char *typed)
{
    const GPtrArray *sets = service_of(call)->rule_sets->loaded;
    g_autoptr(json_t) words = json_object();
    g_autofree char *prefix = text_fold(typed);
    Offer offer = {call, prefix, words, command};
    GPtrArray *list = g_ptr_array_new();
    const char *word;
    json_t *unused;

    if (param->type == TYPE_CAMPAIGN && caller_knows_every_campaign(request_of(call)->caller))
        offer_words(&offer, home_names(service_of(call)->home), "");
    for (guint i = 0; param->type == TYPE_RULES && i < sets->len; i++)
        offer_word(&offer, ((const RuleSet *)sets->pdata[i])->plugin.id);
    if (param->type < TYPE_WHEN && !call_failed(call))
        offer_from_campaign(&offer, command->method, param);
    json_object_foreach (words, word, unused)
        g_ptr_array_add(list, (void *)word);
    return call_keep_texts(call, list);
}
