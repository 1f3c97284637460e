/* Adding, listing, renaming and retiring characters, and `show`. */
#include "daemon/kinds/character.h"
#include "daemon/dispatch/arguments.h"
#include "daemon/engine/input.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/names.h"
#include "daemon/engine/subjects.h"
#include "daemon/engine/view.h"
#include "daemon/kinds/group.h"
#include "daemon/kinds/world/alias.h"
#include "daemon/present/character_list.h"
#include "daemon/present/character_sheet.h"
#include "daemon/present/lore_sheet.h"

static void add(Call *call)
{
    Id character = character_create(call, arg_text(call, "name"), arg_json(call, "values"));

    json_put_number(call->output->result, "id", character);
}

static const char *const *chosen_keys(Call *call, Id sample)
{
    GPtrArray *keys = g_ptr_array_new();

    for (const char *const *list = arg_texts(call, "keys"); *list && sample; list++) {
        g_auto(GStrv) typed = g_strsplit(*list, ",", -1);

        for (char **key = typed; *key; key++)
            if (**key)
                g_ptr_array_add(keys, (void *)key_find(call, sample, *key));
    }
    return call_keep_texts(call, keys);
}

static void list(Call *call)
{
    const Id *characters = arg_given(call, "characters") ? arg_ids(call, "characters")
                                                         : records_of(call, KIND_CHARACTER, 0);
    const char *const *keys = chosen_keys(call, characters[0]);

    if (!call_failed(call))
        character_list(call, (ListForm){.field = "characters"}, characters, keys);
}

static void rename_character(Call *call)
{
    Id character = arg_number(call, "character");
    const char *before = record_name(call, character);

    if (g_str_equal(before, arg_text(call, "name")))
        return;
    alias_give_way(call, character, arg_text(call, "name"));
    name_claim(call, character, arg_text(call, "name"));
    tell(call, "character.rename", "%s is now called %s", before, record_name(call, character));
}

static void set_status(Call *call, const char *status)
{
    EACH_ID (character, arg_ids(call, "characters"))
        character_set_status(call, character, status, NULL);
}

static void retire(Call *call)
{
    set_status(call, "retired");
}

static void kill_character(Call *call)
{
    set_status(call, "dead");
}

static void restore(Call *call)
{
    set_status(call, "active");
}

static void show(Call *call)
{
    Id holder = arg_number(call, "character");

    g_autoptr(Call) then = look_back(call, holder);

    if (call_failed(then))
        return;
    if (record_is(then, holder, KIND_CHARACTER) || record_is(then, holder, KIND_GROUP)) {
        character_sheet(then, holder, call->output->result);
        lore_sheet_appendix(then, holder, call->output->result);
    } else {
        lore_sheet(then, holder, call->output->result);
    }

    Id namesake = subject_named(call, arg_text(call, "character"), REACH_SHEET);

    if (namesake && namesake != holder)
        view_styled(call, "dim", 0, "For the %s of that name: campaign show '[[%s]]'",
                    lore_label(call, namesake), record_name(call, namesake));
    if (arg_given(call, "at"))
        view_styled(call, "dim", 0, "As the books stood at %s", arg_text(call, "at"));
}

#define ANY_CHARACTERS                                                                             \
    PARAMS(CAMPAIGN_PARAM("characters", CAMPAIGN_CHARACTER,                                        \
                          CAMPAIGN_ARGUMENT | CAMPAIGN_MANY | PARAM_ANY_STATUS, "who"))

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND(
        "character add", add, GM_WRITES,
        PARAMS(ARGUMENT("name", CAMPAIGN_NAME, "the character's name"),
               OPTIONAL("values", CAMPAIGN_PAIRS, "their first values; npc=yes for an NPC")),
        "Add a character", "character add Cormac size=13 strength=14 dexterity=12 prowess=14"),
    CAMPAIGN_COMMAND(
        "character list", list, PLAYERS_READ,
        PARAMS(OPTIONALS("characters", CAMPAIGN_CHARACTER, "who; everyone by default"),
               OPTIONS("keys", CAMPAIGN_TEXT, "the values to show, with commas between"), CURSOR),
        "List characters side by side", "character list @party --keys xp,health"),
    CAMPAIGN_COMMAND("character rename", rename_character, GM_WRITES,
                     PARAMS(CAMPAIGN_PARAM("character", CAMPAIGN_CHARACTER,
                                           CAMPAIGN_ARGUMENT | PARAM_ANY_STATUS, "who"),
                            ARGUMENT("name", CAMPAIGN_NAME, "their new name")),
                     "Rename a character", "character rename Cormac \"Cormac the Bold\""),
    CAMPAIGN_COMMAND("character retire", retire, GM_WRITES, ANY_CHARACTERS,
                     "Take characters out of play", "character retire Cormac"),
    CAMPAIGN_COMMAND("character kill", kill_character, GM_WRITES, ANY_CHARACTERS, "Record a death",
                     "character kill Cormac -m \"The ford\""),
    CAMPAIGN_COMMAND("character restore", restore, GM_WRITES, ANY_CHARACTERS,
                     "Bring the retired or the dead back into play", "character restore Cormac"),
    CAMPAIGN_COMMAND(
        "show", show, PLAYERS_READ,
        PARAMS(CAMPAIGN_PARAM("character", CAMPAIGN_HOLDER, CAMPAIGN_ARGUMENT | PARAM_SHEET,
                              "a character, a group or a page"),
               OPTION("at", TYPE_WHEN, "as of entry:N, session:N or a date")),
        "Show a character's sheet, or a page", "show Cormac"),
    CAMPAIGN_END,
};

COMMAND_FAMILY(character_commands, "Characters", commands);
