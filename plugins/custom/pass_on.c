/*
 * The sections `values`, `records` and `rules`, which declare what a script needs. They have the
 * form of a C rule set's rules.yaml and mean nothing to this plugin, so they are passed on as they
 * stand, for the host to check. Only a clash with the rest of the file is found here.
 */
#include "read.h"

/* The first words of the rules that are made from the rest of the file. */
static const char own_tables[] =
    "stat family derived pool table level xp coin session rest activity arc";

static void copy_children(const Reader *reader, const Node *node);

static void copy(const Reader *reader, const Node *node)
{
    if (node->type == CAMPAIGN_NODE_SCALAR) {
        host->put_text(reader->call, node->key, node->text);
        return;
    }
    (node->type == CAMPAIGN_NODE_MAP ? host->open_map : host->open_list)(reader->call, node->key);
    copy_children(reader, node);
    host->close(reader->call);
}

static void copy_children(const Reader *reader, const Node *node)
{
    EACH (const Node, child, node->first)
        copy(reader, child);
}

static const char *first_part(const Reader *reader, const Node *node)
{
    return host->format(reader->call, "%.*s", (int)strcspn(node->key, "."), node->key);
}

static void report_clash(const Reader *reader, const Node *node)
{
    host->mistake(reader->call, node, "'%s' is in use elsewhere in this file's rules; rename it",
                  first_part(reader, node));
}

void pass_on_rules(const Reader *reader)
{
    CampaignCall *call = reader->call;

    EACH (const Node, rule, section(reader, "rules")) {
        if (campaign_among(first_part(reader, rule), words_of(call, own_tables)))
            report_clash(reader, rule);
        host->open_map(call, rule->key);
        host->put_text(call, "source", "table");
        if (rule->type == CAMPAIGN_NODE_MAP)
            copy_children(reader, rule);
        else
            host->put_text(call, "value", read_text(reader, rule, ""));
        host->close(call);
    }
}

void pass_on_values(const Reader *reader)
{
    static const char kept[] = "progress last_rest stopped_why stopped_command xp_next";

    EACH (const Node, value, section(reader, "values")) {
        if (value_named(reader->game, value->key) ||
            (!reader->game->is_add_on &&
             campaign_among(first_part(reader, value), words_of(reader->call, kept))))
            report_clash(reader, value);
        copy(reader, value);
    }
}

void pass_on_records(const Reader *reader)
{
    EACH (const Node, kind, section(reader, "records")) {
        if (campaign_same(kind->key, own_key(reader->call, reader->game, "project")))
            report_clash(reader, kind);
        copy(reader, kind);
    }
}

void pass_on_settings(const Reader *reader, const Node *activity)
{
    const Node *settings = host->child(activity, "values");

    EACH (const Node, setting, expect_map(reader, settings) ? settings->first : NULL) {
        if (campaign_among(first_part(reader, setting), words_of(reader->call, "paid gained")) ||
            (campaign_same(setting->key, "subject") && host->child(activity, "choose")))
            report_clash(reader, setting);
        copy(reader, setting);
    }
}
