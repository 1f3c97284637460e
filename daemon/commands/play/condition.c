/* The commands that give and end conditions. */
#include "daemon/kinds/world/condition.h"
#include "common/text.h"
#include "daemon/dispatch/command.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/mentions.h"
#include "daemon/engine/names.h"
#include "daemon/engine/view.h"
#include "daemon/kinds/character.h"

/* The rules act on their own values, and never on a condition that has the same name. */
static void warn_of_namesake(Call *call, Id character, const char *name)
{
    const Field *field = declaration_field(call_rulebook(call)->character, name);

    if (field && !field->core && !field->derived && !field->internal && !field_holds_text(field))
        view_styled(call, "warning", 0,
                    "This is only a label. For the rules' own %s, undo it and use `campaign set %s "
                    "%s=%s`",
                    name, name_word(call, character), name,
                    field->type == FIELD_FLAG ? "yes" : "N");
    mentions_forget_names(call);
}

static void add(Call *call)
{
    ConditionPlan plan = {
        .name = arg_text(call, "condition"),
        .value = arg_given(call, "value") ? arg_number(call, "value") : 1,
        .lasts = arg_text(call, "lasts"),
        .until = arg_text(call, "until"),
    };
    json_t *ids = json_put_array(call->output->result, "ids");

    EACH_ID (character, arg_ids(call, "character")) {
        Id condition = condition_add(call, character, plan, party_time(call, (Id[]){character, 0}));

        json_array_append_new(ids, json_integer(condition));
        journal_settle(call);
    }
    warn_of_namesake(call, *arg_ids(call, "character"), plan.name);
    json_object_set(call->output->result, "id",
                    json_array_size(ids) == 1 ? json_array_get(ids, 0) : json_null());
}

static void refuse_absent(Call *call, const Id *characters)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();

    if (characters[1]) {
        call_fail(call, ERROR_NOT_FOUND,
                  "none of them has the condition '%s'; see `campaign status`",
                  arg_text(call, "condition"));
        return;
    }
    for (const Condition *had = conditions_of(call, *characters); had->name; had++)
        g_ptr_array_add(names, (void *)had->name);
    call_fail(call, ERROR_NOT_FOUND, "%s has no condition '%s'; they have %s",
              record_name(call, *characters), arg_text(call, "condition"),
              names->len ? (char *)call_keep(call, text_list(names, "and")) : "none");
}

static void remove_condition(Call *call)
{
    const Id *characters = arg_ids(call, "character");
    bool found = false;

    EACH_ID (character, characters) {
        found |= condition_remove(call, character, arg_text(call, "condition"));
        journal_settle(call);
    }
    if (!found && *characters)
        refuse_absent(call, characters);
}

#define WHOSE_CONDITION                                                                            \
    CAMPAIGN_PARAM("character", CAMPAIGN_CHARACTER, CAMPAIGN_ARGUMENT | PARAM_EACH,                \
                   "a character, or each of @party, @present or @GROUP"),                          \
        ARGUMENT("condition", CAMPAIGN_KEY, "its name, such as poisoned")

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND("condition add", add, GRANTABLE | COMMAND_YIELDS,
                     PARAMS(WHOSE_CONDITION,
                            OPTION("value", CAMPAIGN_NUMBER, "how bad it is; 1 by default"),
                            OPTION("lasts", CAMPAIGN_DURATION, "it ends after so long"),
                            OPTION("until", CAMPAIGN_KEY, "it ends with this kind of rest")),
                     "Give a character a condition, which may end by itself",
                     "condition add Cormac poisoned --lasts 3d"),
    CAMPAIGN_COMMAND("condition remove", remove_condition, GRANTABLE | COMMAND_YIELDS,
                     PARAMS(WHOSE_CONDITION), "End a condition",
                     "condition remove Cormac poisoned"),
    CAMPAIGN_END,
};

COMMAND_FAMILY(condition_commands, "At the table", commands);
