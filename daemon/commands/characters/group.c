/* Groups: the named sets of characters that @GROUP stands for, each with a purse and items. */
#include "daemon/kinds/group.h"
#include "daemon/dispatch/command.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/names.h"
#include "daemon/kinds/purse.h"
#include "daemon/present/list.h"

static const char *without_sigil(const char *name)
{
    return *name == '@' ? name + 1 : name;
}

static const char *group_name(Call *call)
{
    return without_sigil(arg_text(call, "group"));
}

static bool check_name(Call *call, const char *name)
{
    if (!*name || g_ascii_strcasecmp(name, "party") == 0 ||
        g_ascii_strcasecmp(name, "present") == 0)
        return call_fail(call, ERROR_VALUE,
                         "@%s cannot be a group of your own; choose another name", name);
    return true;
}

static Id create(Call *call, const char *name)
{
    if (!check_name(call, name))
        return 0;
    Id group = record_create(call, KIND_GROUP, 0, name);

    name_claim(call, group, name);
    tell(call, "group.add", "The group @%s is formed", record_name(call, group));
    return group;
}

static void add(Call *call)
{
    Id group = record_by_handle(call, name_handle(call, KIND_GROUP, 0, group_name(call)));

    group = group ? group : create(call, group_name(call));
    json_put_number(call->output->result, "id", group);
    EACH_ID (character, arg_ids(call, "characters")) {
        if (record_has_link(call, group, KEY_MEMBER, character))
            continue;
        record_link(call, group, KEY_MEMBER, character, true);
        tell(call, "group.join", "%s joins @%s", record_name(call, character),
             record_name(call, group));
    }
}

static void disband(Call *call, Id group)
{
    g_autoptr(json_t) coins = amount_of(call, group, KEY_COINS);
    const char *name = record_name(call, group);

    if (json_object_size(coins) > 0 || *records_of(call, NULL, group))
        call_fail(call, ERROR_REFUSED,
                  "@%s still has coins, items or payments; hand them over with `campaign coins "
                  "split`, `item give --all` and `coins stop`",
                  name);
    record_remove(call, group);
    tell(call, "group.remove", "The group @%s is disbanded", name);
}

static void remove_members(Call *call)
{
    Id group = name_find(call, KIND_GROUP, 0, group_name(call));

    if (group && !arg_given(call, "characters"))
        disband(call, group);
    EACH_ID (character, arg_ids(call, "characters")) {
        if (!record_has_link(call, group, KEY_MEMBER, character))
            call_fail(call, ERROR_REFUSED, "%s is not in @%s; see `campaign group list`",
                      record_name(call, character), record_name(call, group));
        record_link(call, group, KEY_MEMBER, character, false);
        tell(call, "group.leave", "%s leaves @%s", record_name(call, character),
             record_name(call, group));
    }
}

static void rename_group(Call *call)
{
    Id group = name_find(call, KIND_GROUP, 0, group_name(call));
    const char *name = without_sigil(arg_text(call, "name"));
    const char *before = record_name(call, group);

    if (!group || !check_name(call, name) || g_str_equal(before, name))
        return;
    name_claim(call, group, name);
    tell(call, "group.rename", "@%s is now called @%s", before, record_name(call, group));
}

static void list(Call *call)
{
    ListForm form = {.field = "groups",
                     .columns = kind_group.columns,
                     .if_empty = "No groups; form one with `campaign group add NAME WHO...`"};

    list_records(call, form, records_of(call, KIND_GROUP, 0));
}

#define MEMBERS(help)                                                                              \
    CAMPAIGN_PARAM("characters", CAMPAIGN_CHARACTER,                                               \
                   CAMPAIGN_POSITIONAL | CAMPAIGN_MANY | PARAM_ANY_STATUS, help)

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND("group add", add, GM_WRITES,
                     PARAMS(ARGUMENT("group", CAMPAIGN_NAME, "the group"), MEMBERS("who joins it")),
                     "Form a group, or add to one; then @GROUP names its members",
                     "group add red Cormac Ingrid"),
    CAMPAIGN_COMMAND("group remove", remove_members, GM_WRITES,
                     PARAMS(ARGUMENT("group", CAMPAIGN_NAME, "the group"),
                            MEMBERS("who leaves it; with nobody, it is disbanded")),
                     "Take characters out of a group, or disband it", "group remove red Ingrid"),
    CAMPAIGN_COMMAND("group rename", rename_group, GM_WRITES | COMMAND_YIELDS,
                     PARAMS(ARGUMENT("group", CAMPAIGN_NAME, "the group"),
                            ARGUMENT("name", CAMPAIGN_NAME, "its new name")),
                     "Give a group another name", "group rename red crimson"),
    CAMPAIGN_COMMAND("group list", list, PLAYERS_READ, PARAMS(CURSOR), "List the groups",
                     "group list"),
    CAMPAIGN_END,
};

COMMAND_FAMILY(group_commands, "Characters", commands);
