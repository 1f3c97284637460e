/* Reading the parts of an actor's file, and noting what is lost from it. */
#include "plugins/srd5/foundry/foundry.h"

const CampaignNode *children(const CampaignNode *node, const char *path)
{
    const CampaignNode *parent = host->child(node, path);

    return parent ? parent->first : NULL;
}

const char *text_at(const CampaignNode *node, const char *path)
{
    const CampaignNode *found = host->child(node, path);

    return found ? found->text : "";
}

int64_t number_at(CampaignCall *call, const CampaignNode *node, const char *path)
{
    const char *text = text_at(node, path);
    int64_t number = 0;

    if (*text && !host->to_number(call, text, &number))
        host->refuse(call, "the actor's %s is '%s'; make it a whole number in Foundry", path, text);
    else if (number > MOST_IN_ACTOR || number < -MOST_IN_ACTOR)
        host->refuse(call, "the actor's %s is %s, which is too large; correct it in Foundry", path,
                     text);
    return host->failed(call) ? 0 : number;
}

const CampaignNode *system_of(const CampaignNode *node)
{
    const CampaignNode *system = host->child(node, "system");

    return system ? system : host->child(node, "data");
}

void warn(Actor *actor, const char *text)
{
    if (actor->warning_count < MOST_WARNINGS)
        actor->warnings[actor->warning_count++] = text;
}
