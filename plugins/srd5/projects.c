/*
 * Crafting, recuperating, researching and training. Their days need not be consecutive, so the
 * progress is a record of its own, which outlasts the activity.
 */
#include "srd5.h"

#include <inttypes.h>
#include <stdlib.h>
#include <strings.h>

/* Long work is reported after each quarter. */
enum { MILESTONES = 4, DAYS_WORTH_A_MILESTONE = 20 };

bool project_is(CampaignCall *call, CampaignId project, const char *activity)
{
    return campaign_same(host->get_text(call, project, "activity"), activity);
}

bool project_is_called(CampaignCall *call, CampaignId project, const char *name)
{
    return strcasecmp(host->get_text(call, project, "name"), name) == 0;
}

/* A craft counts its progress in gp of value, unless it has a recipe. All else counts days. */
static bool counts_gp(CampaignCall *call, CampaignId project)
{
    return project_is(call, project, "craft") && !host->has(call, project, "cost");
}

const char *progress_text(CampaignCall *call, CampaignId project)
{
    int64_t goal = host->get(call, project, "goal");

    return host->format(call, "%s of %s",
                        host->number_text(call, host->get(call, project, "progress")),
                        counts_gp(call, project) ? host->counted(call, goal, "gp", "gp")
                                                 : host->counted(call, goal, "day", "days"));
}

/* ---- Who is at work ---- */

/*
 * A shared project lists, as `worker.ID`, each character who has ever taken it up, so that finding
 * its workers does not mean reading everyone's activity. One from data version 1 has no such list.
 */
static const char *worker_key(CampaignCall *call, CampaignId who)
{
    return host->format(call, "worker.%" PRId64, who);
}

static bool lists_workers(CampaignCall *call, CampaignId project)
{
    return host->get(call, project, worker_key(call, host->get(call, project, "owner")));
}

void share_project(CampaignCall *call, CampaignId project)
{
    host->set(call, project, "shared", true);
    host->set(call, project, worker_key(call, host->get(call, project, "owner")), true);
}

void enlist(CampaignCall *call, CampaignId project, CampaignId who)
{
    if (lists_workers(call, project))
        host->set(call, project, worker_key(call, who), true);
}

static int by_age(const void *a, const void *b)
{
    return (*(const CampaignId *)a > *(const CampaignId *)b) -
           (*(const CampaignId *)a < *(const CampaignId *)b);
}

/* The activities at work on a project, oldest first, ending with 0. */
static const CampaignId *activities_on(CampaignCall *call, CampaignId project)
{
    const char *const *listed = host->family(call, project, "worker");
    CampaignId sole_worker =
        host->get(call, project, "shared") ? 0 : host->get(call, project, "owner");
    const CampaignId *unlisted = *listed ? NULL : host->records(call, "activity", sole_worker);
    size_t candidates = 0;
    size_t count = 0;

    while (unlisted ? unlisted[candidates] != 0 : listed[candidates] != NULL)
        candidates++;

    CampaignId *found = host->allocate(call, candidates + 1, sizeof *found);

    for (size_t i = 0; i < candidates; i++) {
        CampaignId activity =
            unlisted ? unlisted[i]
                     : host->records(call, "activity", strtoll(listed[i], NULL, 10))[0];

        if (activity && project_of(call, activity) == project)
            found[count++] = activity;
    }
    qsort(found, count, sizeof *found, by_age);
    return found;
}

int64_t count_workers(CampaignCall *call, CampaignId project)
{
    int64_t count = 0;

    CAMPAIGN_EACH_ID (activity, activities_on(call, project))
        count++;
    return count;
}

/* Whoever began it or, if they have died or retired, the first of those who carry on. */
static CampaignId keeper_of(CampaignCall *call, CampaignId project)
{
    CampaignId keeper = host->get(call, project, "owner");

    if (campaign_same(host->get_text(call, keeper, "status"), "active"))
        return keeper;

    CampaignId first = activities_on(call, project)[0];

    return first ? host->get(call, first, "owner") : keeper;
}

/* ---- The end of a project ---- */

/* What is said of the keeper: their name, `before`, the project's name if `named`, and `after`. It
 * is kept in parts because each sentence must ask for the names that it mentions. */
typedef struct {
    const char *before;
    bool named;
    const char *after;
    bool finished; /* false if it was given up, which is then said of the helpers too */
} Outcome;

static Outcome finish_craft(CampaignCall *call, CampaignId project, CampaignId who)
{
    CampaignId item = host->create(call, "item", who, host->name(call, project));

    host->add(call, item, "count", 1);
    return (Outcome){"finishes crafting ", true, "", true};
}

static Outcome finish_recuperating(CampaignCall *call, CampaignId who)
{
    int64_t dc = host->rule(call, "recuperate.dc");
    int64_t save = con_save(call, who);

    if (save >= dc)
        host->todo(call, who, NULL, "%s has recuperated: %s", host->name(call, who),
                   plays_2024(call) ? "give a day's advantage on saves against a magical contagion"
                                    : "end an effect that stops their healing, or give a day's "
                                      "advantage against one disease or poison");
    return (Outcome){host->format(call,
                                  "%s the Constitution save to recuperate, %" PRId64
                                  " against DC %" PRId64,
                                  save >= dc ? "makes" : "fails", save, dc),
                     false, "", true};
}

static Outcome finish_research(CampaignCall *call, CampaignId project, CampaignId who)
{
    if (project_is_called(call, project, "Research")) {
        host->todo(call, who, NULL, "Say what %s's research has found", host->name(call, who));
        return (Outcome){"finishes their research", false, "", true};
    }
    host->todo(call, who, NULL, "Say what %s's research into %s has found", host->name(call, who),
               host->name(call, project));
    return (Outcome){"finishes their research into ", true, "", true};
}

/* Gives the keeper what the finished work brings. */
static Outcome reward(CampaignCall *call, CampaignId project, CampaignId who)
{
    if (project_is(call, project, "craft"))
        return finish_craft(call, project, who);
    if (project_is(call, project, "recuperate"))
        return finish_recuperating(call, who);
    if (project_is(call, project, "research"))
        return finish_research(call, project, who);
    host->set(call, who, host->get_text(call, project, "teaches"), true);
    return (Outcome){"learns ", true, "", true};
}

static const char *outcome_text(CampaignCall *call, CampaignId project, const Outcome *outcome,
                                CampaignId who, CampaignId keeper)
{
    if (who != keeper && outcome->finished)
        return host->format(call, "%s finishes helping %s with %s", host->name(call, who),
                            host->name(call, keeper), host->name(call, project));
    return host->format(call, "%s %s%s%s", host->name(call, who), outcome->before,
                        outcome->named ? host->name(call, project) : "", outcome->after);
}

bool project_is_gone(CampaignCall *call, CampaignId project)
{
    return !host->has(call, project, "kind");
}

void stop_work(CampaignCall *call, CampaignId activity)
{
    host->finish(call, activity, "%s has no more to do on %s (%s)",
                 host->name(call, host->get(call, activity, "owner")),
                 host->name(call, project_of(call, activity)), totals_text(call, activity));
}

/* An event that ends such an activity is hidden from players who know of the project. */
static bool is_secret_part(CampaignCall *call, CampaignId activity, CampaignId project)
{
    return host->is_secret(call, activity) && !host->is_secret(call, project);
}

/* Ends the activity of everyone at work on the project, and the project with it. The keeper is told
 * of first, since that event takes in the reward and a helper's may be secret. */
static void close_project(CampaignCall *call, CampaignId project, Outcome outcome)
{
    CampaignId keeper = keeper_of(call, project);
    const CampaignId *activities = activities_on(call, project);
    CampaignId own = 0;

    CAMPAIGN_EACH_ID (activity, activities)
        if (host->get(call, *activity, "owner") == keeper &&
            !is_secret_part(call, *activity, project))
            own = *activity;
    if (own) {
        host->finish(call, own, "%s (%s)", outcome_text(call, project, &outcome, keeper, keeper),
                     totals_text(call, own));
    } else {
        host->remove(call, project);
        host->tell(call, "project.end", "%s",
                   outcome_text(call, project, &outcome, keeper, keeper));
    }
    CAMPAIGN_EACH_ID (activity, activities) {
        if (*activity == own)
            continue;

        CampaignId who = host->get(call, *activity, "owner");

        if (who == keeper)
            stop_work(call, *activity);
        else
            host->finish(call, *activity, "%s (%s)",
                         outcome_text(call, project, &outcome, who, keeper),
                         totals_text(call, *activity));
    }
    if (own)
        host->remove(call, project);
}

static void complete(CampaignCall *call, CampaignId project)
{
    close_project(call, project, reward(call, project, keeper_of(call, project)));
}

/* ---- A day's work ---- */

static int64_t daily_rate(CampaignCall *call, CampaignId project)
{
    return counts_gp(call, project) ? host->rule(call, "craft.gp_per_day") : 1;
}

static int64_t days_work(CampaignCall *call, CampaignId project)
{
    return campaign_min(daily_rate(call, project),
                        host->get(call, project, "goal") - host->get(call, project, "progress"));
}

/* What a craft has cost, in copper, once it has come that far. */
static int64_t materials(CampaignCall *call, CampaignId project, int64_t progress)
{
    if (!counts_gp(call, project))
        return host->get(call, project, "cost") * progress / host->get(call, project, "goal");

    int64_t gp = host->rule(call, "coin.gp");
    int64_t copper = progress * gp * host->rule(call, "craft.materials_percent") / 100;
    return host->rule(call, "craft.whole_gp") ? copper - copper % gp : copper;
}

int64_t days_work_cost(CampaignCall *call, CampaignId project)
{
    int64_t done = host->get(call, project, "progress");

    /* As a difference of totals, so that rounding never adds up. */
    if (project_is(call, project, "craft"))
        return materials(call, project, done + days_work(call, project)) -
               materials(call, project, done);
    if (project_is(call, project, "research"))
        return host->rule(call, "research.cost");
    return project_is(call, project, "training") ? host->rule(call, "training.cost") : 0;
}

bool project_is_done(CampaignCall *call, CampaignId project)
{
    return host->get(call, project, "progress") >= host->get(call, project, "goal");
}

void report_progress(CampaignCall *call, CampaignId project)
{
    if (project_is_done(call, project))
        complete(call, project);
    else
        host->tell(call, "project.progress", "%s's work on %s reaches %s",
                   host->name(call, host->get(call, project, "owner")), host->name(call, project),
                   progress_text(call, project));
}

void work_on(CampaignCall *call, CampaignId activity)
{
    CampaignId project = project_of(call, activity);
    int64_t goal = campaign_max(host->get(call, project, "goal"), 1);
    int64_t before = host->get(call, project, "progress");
    int64_t after = before + days_work(call, project);
    bool milestone = goal >= DAYS_WORTH_A_MILESTONE * daily_rate(call, project) &&
                     after * MILESTONES / goal > before * MILESTONES / goal;

    host->add(call, project, "progress", after - before);
    if (after < goal && !milestone)
        return;
    /* All that is told or made in a secret helper's day would be secret. The project's own timer,
     * at this same moment, is only as secret as the project. */
    if (host->is_secret(call, activity) &&
        host->get(call, activity, "owner") != keeper_of(call, project))
        host->schedule(call, project, host->now(call));
    else
        report_progress(call, project);
}

/* Everyone at work on a project brings its last day nearer. */
void activity_ends(CampaignCall *call, CampaignId activity, CampaignTime *ends)
{
    CampaignId project = project_of(call, activity);

    if (!project)
        return;
    if (project_is_gone(call, project)) {
        *ends = host->step_time(call, (CampaignId[]){activity, 0}, 1);
        return;
    }

    int64_t left = host->get(call, project, "goal") - host->get(call, project, "progress");
    int64_t rate = daily_rate(call, project);

    *ends = host->step_time(call, activities_on(call, project), (left + rate - 1) / rate);
}

void move_goals(CampaignCall *call, const char *activity, int64_t goal)
{
    CAMPAIGN_EACH_ID (project, host->records(call, "project", 0)) {
        if (!project_is(call, *project, activity))
            continue;
        if (host->get(call, *project, "progress") >= goal)
            complete(call, *project);
        else
            host->set(call, *project, "goal", goal);
    }
}

void abandon_project(CampaignCall *call)
{
    CampaignId who = host->arg(call, "character");
    const char *name = host->arg_text(call, "project");
    const CampaignId *projects = host->records(call, "project", who);
    CampaignId chosen = !*name && projects[0] && !projects[1] ? projects[0] : 0;

    CAMPAIGN_EACH_ID (project, projects)
        if (project_is_called(call, *project, name))
            chosen = *project;
    if (!projects[0]) {
        host->refuse(call, "%s has no work in progress", host->name(call, who));
    } else if (!chosen) {
        const char *names = "";

        CAMPAIGN_EACH_ID (project, projects)
            names = host->joined(call, names, ", ", host->name(call, *project));
        host->refuse(call, "say which work %s gives up; there is %s", host->name(call, who), names);
    } else {
        const char *at = host->format(call, " at %s", progress_text(call, chosen));

        forget_unpaid_day(call, who);
        close_project(call, chosen, (Outcome){"gives up ", true, at, false});
    }
}
