/*
 * Taking up work that has a goal. An activity's settings make a plan, and the plan finds the
 * project that it goes on with, or begins a new one.
 */
#include "srd5.h"

enum { LONGEST_NAME = 190 };

/* What an activity is to work on. */
typedef struct {
    const char *activity;
    const char *name;
    const char *teaches; /* a key, or "" */
    int64_t goal;        /* 0 where it was not given */
    const char *setting; /* the one that gives it, in words */
    int64_t cost;        /* of a recipe, in copper, whose goal is in days; else 0 */
    bool shared;
} Plan;

/* A potion, a scroll or a magic item takes its recipe's days and gold, whatever it is worth. */
static void plan_recipe(CampaignCall *call, CampaignId activity, Plan *plan)
{
    const char *recipe = host->get_text(call, activity, "recipe");
    bool consumable = host->get(call, activity, "consumable");

    if (consumable &&
        (!*recipe || !host->rule(call, host->key(call, "recipe.%s.by_rarity", recipe))))
        host->refuse(call, "consumable=yes halves a recipe that is a rarity, such as recipe=rare; "
                           "leave it out");
    if (!*recipe)
        return;
    if (host->has(call, activity, "value"))
        host->refuse(call, "a recipe sets the time and the cost; leave out value");

    int64_t days = host->rule(call, host->key(call, "recipe.%s.days", recipe));
    int64_t gp = host->rule(call, host->key(call, "recipe.%s.gp", recipe));
    if (days == 0 || gp == 0)
        host->refuse(call, "that recipe is incomplete; set recipe.%s.days and recipe.%s.gp", recipe,
                     recipe);
    plan->goal = consumable ? (days + 1) / 2 : days;
    plan->cost = gp * host->rule(call, "coin.gp") / (consumable ? 2 : 1);
}

static Plan plan_of(CampaignCall *call, CampaignId activity)
{
    Plan plan = {.activity = host->get_text(call, activity, "name"), .teaches = ""};

    if (campaign_same(plan.activity, "craft")) {
        plan.name = host->get_text(call, activity, "subject");
        plan.goal = host->get(call, activity, "value");
        plan.setting = "its value, the item's market value in gp, as in value=1500";
        plan.shared = !host->get(call, activity, "alone");
        plan_recipe(call, activity, &plan);
    } else if (campaign_same(plan.activity, "research")) {
        plan.name = host->has(call, activity, "subject") ? host->get_text(call, activity, "subject")
                                                         : "Research";
        plan.goal = host->get(call, activity, "days");
        plan.setting = "its days, how long it takes, as in days=10";
    } else if (campaign_same(plan.activity, "training")) {
        plan.teaches = host->format(call, "%s.%s", host->get_text(call, activity, "subject_kind"),
                                    host->get_text(call, activity, "subject"));
        plan.name = host->label(call, plan.teaches);
        plan.goal = host->rule(call, "training.days");
    } else {
        plan.name = "Recuperation";
        plan.goal = host->rule(call, "recuperate.days");
    }
    return plan;
}

static bool is_same_work(CampaignCall *call, CampaignId project, const Plan *plan)
{
    return project_is(call, project, plan->activity) &&
           project_is_called(call, project, plan->name) &&
           campaign_same(host->get_text(call, project, "teaches"), plan->teaches);
}

/* A plan that gives no goal agrees with any. */
static bool agrees_on_goal(CampaignCall *call, CampaignId project, const Plan *plan)
{
    return plan->goal == 0 || (plan->goal == host->get(call, project, "goal") &&
                               plan->cost == host->get(call, project, "cost"));
}

static bool can_join(CampaignCall *call, CampaignId project, const Plan *plan)
{
    return is_same_work(call, project, plan) && host->get(call, project, "shared") &&
           agrees_on_goal(call, project, plan);
}

/* What the first of the characters that the running command names is at work on, or 0. */
static CampaignId first_named_project(CampaignCall *call)
{
    CampaignId first = host->arg_ids(call, "characters")[0];
    CampaignId activity = first ? host->records(call, "activity", first)[0] : 0;

    return activity ? project_of(call, activity) : 0;
}

/* The character's own unfinished work, else a craft of someone else's that they can join. */
static CampaignId find_project(CampaignCall *call, CampaignId who, const Plan *plan)
{
    CAMPAIGN_EACH_ID (project, host->records(call, "project", who))
        if (is_same_work(call, *project, plan))
            return *project;
    if (!plan->shared)
        return 0;

    /* Those who start together follow the first, so one command reads all projects only once. */
    CampaignId together = first_named_project(call);
    if (together && can_join(call, together, plan))
        return together;
    CAMPAIGN_EACH_ID (project, host->records(call, "project", 0))
        if (can_join(call, *project, plan))
            return *project;
    return 0;
}

static CampaignId begin_project(CampaignCall *call, CampaignId who, const Plan *plan)
{
    CampaignId project = host->create(call, "project", who, plan->name);

    host->set_text(call, project, "activity", plan->activity);
    host->set(call, project, "goal", plan->goal);
    host->set(call, project, "progress", 0);
    if (*plan->teaches)
        host->set_text(call, project, "teaches", plan->teaches);
    if (plan->cost)
        host->set(call, project, "cost", plan->cost);
    if (plan->shared)
        share_project(call, project);
    return project;
}

/* A name that could not be an item's, or a key's last part, would fail only on the last day. */
static bool has_usable_name(CampaignCall *call, CampaignId activity)
{
    const char *kind = host->get_text(call, activity, "name");

    if (campaign_same(kind, "recuperate") || !host->has(call, activity, "subject"))
        return true;

    const char *name = host->get_text(call, activity, "subject");
    const char *forbidden = campaign_same(kind, "training") ? "." : "\t\n\r";
    if (name[strspn(name, " ")] && name[0] != '@' && !strpbrk(name, forbidden) &&
        strlen(name) <= LONGEST_NAME)
        return true;
    host->refuse(call, "that cannot be the name for %s; give one short line of plain words", kind);
    return false;
}

static void check_room(CampaignCall *call, CampaignId project)
{
    int64_t most = host->rule(call, "craft.most_crafters");

    if (most > 0 && count_workers(call, project) >= most)
        host->limit(call, "%s already has %s, which is the most; give alone=yes to make another",
                    host->name(call, project), host->counted(call, most, "crafter", "crafters"));
}

void take_up_project(CampaignCall *call, CampaignId activity)
{
    if (!has_usable_name(call, activity))
        return;

    CampaignId who = host->get(call, activity, "owner");
    Plan plan = plan_of(call, activity);
    CampaignId project = find_project(call, who, &plan);

    if (*plan.teaches && host->get(call, who, plan.teaches))
        host->refuse(call, "%s already knows %s; name something new", host->name(call, who),
                     plan.name);
    else if (!project && plan.goal == 0)
        host->refuse(call, "%s needs %s", plan.activity, plan.setting);
    else if (!project)
        project = begin_project(call, who, &plan);
    else if (!agrees_on_goal(call, project, &plan))
        host->refuse(call,
                     "%s is under way, at %s; leave the goal out to go on with it, or use "
                     "`project abandon`",
                     plan.name, progress_text(call, project));
    if (host->failed(call))
        return;
    check_room(call, project);
    enlist(call, project, who);
    host->set(call, activity, "project", project);
}
