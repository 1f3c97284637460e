/* Downtime activities: each period pays its cost, has its gains, and makes progress to a goal. */
#include "custom.h"

/* Work that is not told each period is told after each quarter of its goal. */
enum { MILESTONES = 4, GOAL_WORTH_MILESTONES = 20 };

/* Its `rules` are NULL if the game has no such activity, as while a new edition is being tried. */
static Work work_of(CampaignCall *call, CampaignId activity)
{
    Work work = {.scope = scope_of(call, host->get(call, activity, "owner")),
                 .record = activity,
                 .title = host->get_text(call, activity, "name")};

    EACH (const Activity, rules, work.scope.game->activities)
        if (campaign_same(rules->name, work.title))
            work.rules = rules;
    if (work.rules && work.rules->family) {
        work.scope.chosen = host->get_text(call, activity, "subject");
        work.title =
            host->format(call, "%s (%s)", work.title, host->words(call, work.scope.chosen));
    }
    return work;
}

/* The two values in which a sheet keeps why an activity broke off, and how to begin it again. */
static const char *why_key(CampaignCall *call)
{
    return own_key(call, host->compiled(call), "stopped_why");
}

static const char *restart_key(CampaignCall *call)
{
    return own_key(call, host->compiled(call), "stopped_command");
}

static const char *worker(const Work *work)
{
    return host->name(work->scope.call, work->scope.who);
}

/* The work's scope, for formulas that may roll dice. */
static Scope rolling(const Work *work)
{
    Scope scope = work->scope;

    scope.purpose = host->format(scope.call, "%s's %s", worker(work), work->rules->name);
    return scope;
}

static int64_t goal_of(const Work *work)
{
    return campaign_max(work_out(work->scope, work->rules->goal, 1), 1);
}

/* The activity's condition, to be shown, if the character does not meet it; else NULL. */
static const char *unmet_condition(const Work *work)
{
    const Formula *condition = work->rules->condition;

    if (!condition || work_out(work->scope, condition, true))
        return NULL;
    return with_chosen(work->scope, condition->parsed->text);
}

/* "progress 3 of 10", or "" with no goal. */
static const char *progress_text(const Work *work)
{
    CampaignCall *call = work->scope.call;

    if (!work->rules->goal)
        return "";
    return host->format(call, "progress %s of %s", host->number_text(call, progress_of(work)),
                        host->number_text(call, goal_of(work)));
}

/* "paid 3 gp": the totals that the activity keeps as `tally`, of the values in `effects`. */
static const char *tally_text(const Work *work, const char *tally, const Effect *effects)
{
    CampaignCall *call = work->scope.call;
    const char *text = "";

    EACH (const Effect, effect, effects) {
        int64_t total =
            host->get(call, work->record, host->format(call, "%s.%s", tally, effect->key));

        if (total != 0)
            text = host->joined(call, text, " and ",
                                amount_text(call, with_chosen(work->scope, effect->key), total));
    }
    return *text ? host->format(call, "%s %s", tally, text) : "";
}

static const char *totals_text(const Work *work)
{
    return host->joined(work->scope.call, tally_text(work, "paid", work->rules->cost), ", ",
                        tally_text(work, "gained", work->rules->gain));
}

/* Puts unfinished work aside, and gives how it stands: "paid 3 gp, progress 3 of 10", or "". */
static const char *put_aside(const Work *work)
{
    if (work->rules->goal)
        add_progress(work, 0);
    return host->joined(work->scope.call, totals_text(work), ", ", progress_text(work));
}

static const char *start_command(const Work *work)
{
    CampaignCall *call = work->scope.call;
    const char *command = host->format(call, "downtime start %s %s", work->rules->name,
                                       host->name_word(call, work->scope.who));

    if (!work->scope.chosen)
        return command;
    return host->format(call, "%s name=%s", command, host->quote(call, work->scope.chosen));
}

/* Whoever starts an activity has seen why the last broke off. Work that a queue or a routine begins
 * must not hide that, unless it is the same work. */
static bool settles_stop(const Work *work)
{
    CampaignCall *call = work->scope.call;

    return !host->get(call, work->record, "core:planned") ||
           (work->rules && campaign_same(host->get_text(call, work->scope.who, restart_key(call)),
                                         start_command(work)));
}

void activity_start(CampaignCall *call, CampaignId activity)
{
    Work work = work_of(call, activity);
    const Activity *rules = work.rules;
    const char *chosen = work.scope.chosen;

    if (settles_stop(&work))
        forget_stop(call, work.scope.who);
    if (!rules)
        return;
    if (chosen && (!*chosen || strchr(chosen, '.')))
        host->refuse(call, "%s is for one %s; name it without '%s.'", rules->name,
                     rules->family->key, rules->family->key);
    else if (chosen)
        need_member(call, rules->family, chosen);
    if (host->failed(call))
        return;
    if (unmet_condition(&work))
        host->limit(call, "%s cannot start %s; it needs %s", worker(&work), rules->name,
                    unmet_condition(&work));
    host->repeat(call, activity, rules->every);

    const char *price = costs_text(work.scope, rules->cost);
    const char *terms = host->joined(
        call, *price ? host->format(call, "paying %s every %s", price, rules->every) : "", ", ",
        progress_text(&work));
    if (*terms)
        host->say(call, "%s: %s", worker(&work), terms);
}

void activity_stop(CampaignCall *call, CampaignId activity)
{
    Work work = work_of(call, activity);
    const char *standing = work.rules ? put_aside(&work) : "";

    if (*standing)
        host->tell(call, "downtime.totals", "%s's %s so far: %s", worker(&work), work.title,
                   standing);
}

/* Whether some of `effects` may change a value. What a derived one rests on is not looked into. */
static bool may_change(const Effect *effects, const Value *value)
{
    EACH (const Effect, effect, effects)
        if (effect->value && (effect->value == value || value->role == DERIVED))
            return true;
    return false;
}

/* Whether a formula comes to the same in each period of the work. */
static bool is_steady(const Work *work, const Formula *formula)
{
    if (!formula)
        return true;
    for (Value *const *used = formula->uses; *used; used++)
        if (may_change(work->rules->gain, *used) || may_change(work->rules->cost, *used))
            return false;
    return !formula->parsed->rolls;
}

void activity_ends(CampaignCall *call, CampaignId activity, CampaignTime *ends)
{
    Work work = work_of(call, activity);
    const Activity *rules = work.rules;

    if (!rules || !rules->goal || !is_steady(&work, rules->goal) ||
        !is_steady(&work, rules->progress))
        return;

    int64_t left = goal_of(&work) - progress_of(&work);
    int64_t rate = work_out(work.scope, rules->progress, 1);

    if (rate > 0)
        *ends = host->step_time(call, (CampaignId[]){activity, 0}, (left + rate - 1) / rate);
}

/* The period does not count, and `todo` says why. The reason is kept on the sheet, unless the
 * activity is secret: players see the whole sheet. */
static void break_off(const Work *work, const char *why)
{
    CampaignCall *call = work->scope.call;
    CampaignId who = work->scope.who;
    const char *standing = put_aside(work);
    const char *command = start_command(work);

    if (is_secret(call, work->record)) {
        host->todo(call, who, host->format(call, "%s --secret", command), "%s stopped %s: %s",
                   worker(work), work->title, why);
    } else {
        host->set_text(call, who, why_key(call), host->format(call, "%s: %s", work->title, why));
        host->set_text(call, who, restart_key(call), command);
    }
    host->halt(call, work->record, "%s stops %s: %s%s", worker(work), work->title, why,
               *standing ? host->format(call, " (%s)", standing) : "");
}

void activity_todo(CampaignCall *call, CampaignId who)
{
    if (host->has(call, who, why_key(call)))
        host->todo(call, who, host->get_text(call, who, restart_key(call)), "%s stopped %s",
                   host->name(call, who), host->get_text(call, who, why_key(call)));
}

void forget_stop(CampaignCall *call, CampaignId who)
{
    host->unset(call, who, why_key(call));
    host->unset(call, who, restart_key(call));
}

static void complete(const Work *work)
{
    CampaignCall *call = work->scope.call;
    const char *totals = totals_text(work);
    const char *outcome =
        host->joined(call, apply_gains(rolling(work), work->rules->reward, 0), "; ", totals);

    clear_progress(work);
    host->finish(call, work->record, "%s finishes %s%s%s", worker(work), work->title,
                 *outcome ? ": " : "", outcome);
}

/* Whether its periods are a day or less. A sentence for each would bury the rest of the journal. */
static bool is_quiet(const Work *work)
{
    CampaignCall *call = work->scope.call;
    CampaignTime now = host->now(call);

    return host->after(call, now, work->rules->every, 1) <= host->after(call, now, "1d", 1);
}

static void tell_period(const Work *work, const char *what)
{
    if (*what)
        host->tell(work->scope.call, "downtime.period", "%s's %s: %s", worker(work), work->title,
                   what);
}

static void make_progress(const Work *work, const char *changes)
{
    int64_t goal = goal_of(work);
    int64_t before = progress_of(work);
    int64_t after = campaign_max(before + work_out(rolling(work), work->rules->progress, 1), 0);

    if (after >= goal) {
        complete(work);
        return;
    }
    add_progress(work, after - before);
    if (!is_quiet(work))
        tell_period(work, host->joined(work->scope.call, changes, ", ", progress_text(work)));
    else if (goal >= GOAL_WORTH_MILESTONES &&
             after * MILESTONES / goal > before * MILESTONES / goal)
        tell_period(work, progress_text(work));
}

void end_period(CampaignCall *call, CampaignId activity)
{
    /* Any other timer is the script's. */
    if (!campaign_same(host->get_text(call, activity, "kind"), "activity"))
        return;

    Work work = work_of(call, activity);
    if (!work.rules)
        return;

    const char *price = costs_text(work.scope, work.rules->cost);
    if (unmet_condition(&work)) {
        break_off(&work, host->format(call, "it needs %s", unmet_condition(&work)));
        return;
    }
    if (!pay_costs(work.scope, work.rules->cost, activity)) {
        break_off(&work, host->format(call, "they cannot pay %s", price));
        return;
    }

    const char *changes =
        host->joined(call, *price ? host->format(call, "paid %s", price) : "", ", ",
                     apply_gains(rolling(&work), work.rules->gain, activity));
    if (work.rules->goal)
        make_progress(&work, changes);
    else if (!is_quiet(&work))
        tell_period(&work, changes);
    follow_bounds(work.scope);
}

void settle_activities(CampaignCall *call)
{
    CAMPAIGN_EACH_ID (activity, host->records(call, "activity", 0)) {
        Work work = work_of(call, *activity);

        /* The host refuses rules under which it cannot go on. */
        if (!work.rules || !work.rules->every || (work.scope.chosen && !*work.scope.chosen))
            continue;
        if (work.rules->goal && progress_of(&work) >= goal_of(&work)) {
            complete(&work);
            follow_bounds(work.scope);
        } else if (!campaign_same(work.rules->every, host->get_text(call, *activity, "every"))) {
            host->repeat(call, *activity, work.rules->every);
            host->tell(call, "downtime.period", "%s's %s now goes by periods of %s", worker(&work),
                       work.title, work.rules->every);
        }
    }
}
