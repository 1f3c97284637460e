/* Who is tied to whom. */
#include "daemon/kinds/world/relation.h"
#include "daemon/dispatch/command.h"
#include "daemon/engine/names.h"
#include "daemon/engine/view.h"
#include "daemon/present/list.h"

static void add(Call *call)
{
    Id from = arg_number(call, "from");
    Id to = arg_number(call, "to");
    const char *label = arg_text(call, "label");
    Id known = relation_between(call, from, label, to);
    Value standing =
        arg_given(call, "standing") ? value_of_number(arg_number(call, "standing")) : NO_VALUE;

    if (known && call->transaction.entry.secret && !record_marked_as_asked(call, known))
        call_fail(call, ERROR_CONFLICT, "%s, to another audience; give the secret another label",
                  relation_text(call, known));
    json_put_number(call->output->result, "id", relation_set(call, from, label, to, standing));
    if (!call->transaction.entry.secret && record_is_marked_secret(call, known))
        view_styled(call, "dim", 0, "It stays secret until `campaign reveal %" G_GINT64_FORMAT "`",
                    known);
}

static void remove_relation(Call *call)
{
    Id from = arg_number(call, "from");
    Id to = arg_number(call, "to");
    Id relation = relation_between(call, from, arg_text(call, "label"), to);

    if (relation)
        relation_end(call, relation);
    else
        call_fail(call, ERROR_NOT_FOUND,
                  "there is no relation '%s %s %s'; see `campaign relation list %s`",
                  record_name(call, from), arg_text(call, "label"), record_name(call, to),
                  name_word(call, from));
}

static void list(Call *call)
{
    Id end = arg_number(call, "name");

    list_records(call,
                 (ListForm){.field = "relations",
                            .columns = kind_relation.columns,
                            .if_empty = "No relations"},
                 end ? relations_of(call, end, G_MAXUINT) : records_of(call, KIND_RELATION, 0));
}

#define END(name, flags, help) CAMPAIGN_PARAM(name, CAMPAIGN_HOLDER, (flags) | PARAM_SUBJECT, help)
#define ENDS                                                                                       \
    END("from", CAMPAIGN_ARGUMENT, "a page, a character, a group or an arc"),                      \
        ARGUMENT("label", CAMPAIGN_NAME, "any words: leads, \"owes a favour to\""),                \
        END("to", CAMPAIGN_ARGUMENT, "another")

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND(
        "relation add", add, GM_WRITES | COMMAND_YIELDS,
        PARAMS(ENDS, OPTION("standing", CAMPAIGN_NUMBER, "how well it stands, on your own scale")),
        "Tie one thing to another, or change their standing",
        "relation add \"Duke Aldric\" leads Wardens --standing 2"),
    CAMPAIGN_COMMAND("relation remove", remove_relation, GM_WRITES | COMMAND_YIELDS, PARAMS(ENDS),
                     "End a relation", "relation remove \"Duke Aldric\" leads Wardens"),
    CAMPAIGN_COMMAND(
        "relation list", list, PLAYERS_READ | COMMAND_YIELDS,
        PARAMS(END("name", CAMPAIGN_POSITIONAL, "only those with this at either end"), CURSOR),
        "List the relations, oldest first", "relation list Wardens"),
    CAMPAIGN_END,
};

COMMAND_FAMILY(relation_commands, "The world", commands);
