/* Going to places, and finding where things are. */
#include "daemon/kinds/world/place.h"
#include "common/text.h"
#include "daemon/dispatch/arguments.h"
#include "daemon/dispatch/rights.h"
#include "daemon/engine/subjects.h"
#include "daemon/engine/view.h"
#include "daemon/kinds/character.h"
#include "daemon/kinds/item.h"
#include "daemon/kinds/world/journey.h"
#include "daemon/kinds/world/lore.h"
#include "daemon/present/lore_sheet.h"

static void add_traveller(Call *call, GArray *travellers, Id traveller)
{
    if (rights_check_holder(call, traveller) &&
        !ids_contain((const Id *)travellers->data, traveller))
        g_array_append_val(travellers, traveller);
}

/* A group takes its active members along. */
static void go(Call *call)
{
    Id place = lore_find(call, arg_text(call, "place"));
    g_autoptr(GArray) travellers = g_array_new(true, false, sizeof(Id));

    EACH_ID (named, arg_ids(call, "characters")) {
        add_traveller(call, travellers, named);
        EACH_ID (member, characters_active(call, record_links(call, named, KEY_MEMBER)))
            add_traveller(call, travellers, member);
    }
    if (!call_failed(call))
        journey_begin(call, (const Id *)travellers->data, place, arg_text(call, "takes"));
}

static void locate(Call *call, json_t *found, Id record)
{
    bool is_item = record_is(call, record, KIND_ITEM);
    Id holder = is_item ? value_number(call, record, KEY_OWNER) : 0;
    int64_t count = is_item ? value_number(call, record, KEY_COUNT) : 1;
    json_t *json =
        json_pack("{sI ss ss ss? sI}", "id", (json_int_t)record, "name", record_name(call, record),
                  "kind", lore_json_kind(call, record), "holder",
                  holder ? record_name(call, holder) : NULL, "count", (json_int_t)count);
    const char *place = whereabouts(call, holder ? holder : record, json);

    json_array_append_new(found, json);
    if (holder)
        view_line(call, "%s has %s%s%s%s", record_name(call, holder),
                  count == 1 ? "" : call_format(call, "%s × ", text_number(count).text),
                  record_name(call, record), place ? ", " : "", place ? place : "");
    else
        view_line(call, "%s is %s", record_name(call, record), place ? place : "in no known place");
}

/* Whole names come first, of items too. Then first words do. */
static void where(Call *call)
{
    const char *name = arg_text(call, "thing");
    json_t *found = json_put_array(call->output->result, "found");

    if (*name == '@') {
        EACH_ID (character, who_find(call, arg_texts(call, "thing")))
            locate(call, found, character);
        return;
    }
    const Id *items = items_named(call, name);
    Id record =
        *items ? subject_named(call, name, REACH_HOLDER) : subject_lookup(call, name, REACH_HOLDER);

    if (!record && !*items)
        items = items_like(call, name);
    if (!record && !*items)
        record = subject_find(call, name, REACH_HOLDER);
    if (record)
        locate(call, found, record);
    EACH_ID (item, items)
        locate(call, found, item);
}

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND(
        "go", go, GRANTABLE | COMMAND_YIELDS,
        PARAMS(ARGUMENT("place", CAMPAIGN_NAME, "the page to go to"),
               ARGUMENTS("characters", CAMPAIGN_HOLDER,
                         "characters, groups, pages, @party or @present"),
               OPTION("takes", CAMPAIGN_DURATION, "they arrive when the clock has moved so far")),
        "Move characters, or anything else, to a place", "go Barrow @party --takes 2d"),
    CAMPAIGN_COMMAND(
        "where", where, PLAYERS_READ | COMMAND_YIELDS,
        PARAMS(ARGUMENT("thing", CAMPAIGN_NAME, "a character, a page, an item, or each of @party")),
        "Say where something is, and who holds an item", "where \"silver key\""),
    CAMPAIGN_END,
};

COMMAND_FAMILY(place_commands, "The world", commands);
