/*
 * What an add-on knows of the rules that it is laid over. They may be anyone's, so it asks the host
 * about each name as it meets it, and gives the answer the form of one of its own values.
 */
#include "read.h"

static Value *new_value(const Reader *reader, const char *key)
{
    const CampaignField *field = host->field(reader->call, 0, key);
    bool is_flag = campaign_same(field->type, "flag");
    Value *value = NEW(reader, Value);

    *value = (Value){.key = key,
                     .role = STAT,
                     .type = is_flag                                ? FLAG
                             : campaign_same(field->type, "number") ? NUMBER
                                                                    : TEXT,
                     .read_only = field->derived,
                     .least = is_flag                        ? 0
                              : field->min > -LARGEST_NUMBER ? field->min
                                                             : -UNBOUNDED,
                     .most = field->max < LARGEST_NUMBER ? field->max : UNBOUNDED};
    return value;
}

Value *value_beneath(const Reader *reader, const char *key)
{
    const CampaignField *field = host->field(reader->call, 0, key);

    if (!reader->game->is_add_on || !*field->type || field->internal || strchr(key, '*'))
        return NULL;

    Value *value = new_value(reader, key);
    if (*field->of) {
        value->role = POOL;
        value->maximum = new_value(reader, field->of);
    }
    return value;
}

bool extends_kind(const Reader *reader, const char *where, const Node *entry)
{
    return reader->game->is_add_on && reader->declaring &&
           host->declares(reader->call, where, entry->key);
}

static void forbid(const Reader *reader, const Node *map, const char *keys)
{
    CAMPAIGN_EACH_TEXT (key, words_of(reader->call, keys))
        if (host->child(map, *key))
            host->mistake(reader->call, host->child(map, *key),
                          "the rules beneath this add-on settle `%s`%s%s; leave it out", *key,
                          *map->key ? " for " : "", map->key);
}

void check_add_on(const Reader *reader)
{
    const Node *levels = host->child(reader->file, "levels");

    forbid(reader, reader->file, "xp");
    forbid(reader, levels, "xp max");
    if (levels && !value_beneath(reader, "level"))
        host->mistake(reader->call, levels, "the rules beneath this add-on have no levels");
    EACH (const Node, pool, section(reader, "pools"))
        forbid(reader, pool, "health");
    EACH (const Node, rest, section(reader, "rests"))
        if (extends_kind(reader, "rests", rest))
            forbid(reader, rest, "duration includes summary");
    EACH (const Node, arc, section(reader, "arcs"))
        forbid(reader, arc,
               extends_kind(reader, "arc_kinds", arc) ? "default xp summary" : "default");
}
