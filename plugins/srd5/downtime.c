/* Between adventures: the days of downtime, each paid for at its end. */
#include "srd5.h"

#include <strings.h>

static bool is(CampaignCall *call, CampaignId activity, const char *name)
{
    return campaign_same(host->get_text(call, activity, "name"), name);
}

/* False for an add-on's activity, which is met among those of a shared project's past workers. */
static bool has_goal(CampaignCall *call, CampaignId activity)
{
    static const char *const with_goal[] = {"craft", "recuperate", "research", "training", NULL};

    return campaign_among(host->get_text(call, activity, "name"), with_goal);
}

CampaignId project_of(CampaignCall *call, CampaignId activity)
{
    return has_goal(call, activity) ? host->get(call, activity, "project") : 0;
}

static int64_t days_cost(CampaignCall *call, CampaignId activity)
{
    CampaignId project = project_of(call, activity);

    return lifestyle_cost(call, activity) + (project ? days_work_cost(call, project) : 0);
}

const char *totals_text(CampaignCall *call, CampaignId activity)
{
    return host->format(call, "%s, %s spent",
                        host->counted(call, host->get(call, activity, "days_done"), "day", "days"),
                        price_text(call, host->get(call, activity, "spent")));
}

/* A secret notice goes in a silent event of its own, or it would hide what is told next. */
static void remove_notice(CampaignCall *call, CampaignId day)
{
    bool secret = host->is_secret(call, day);

    if (secret)
        host->tell(call, "downtime.notice", "%s", "");
    host->remove(call, day);
    if (secret)
        host->tell(call, "downtime.notice", "%s", "");
}

void forget_unpaid_day(CampaignCall *call, CampaignId who)
{
    CAMPAIGN_EACH_ID (day, host->records(call, "unpaid_day", who))
        remove_notice(call, *day);
    host->unset(call, who, "unpaid_day");
    host->unset(call, who, "unpaid_command");
}

/* What follows the character's name in the command that takes the activity up again. */
static const char *restart_settings(CampaignCall *call, CampaignId activity)
{
    bool named = has_goal(call, activity) && !is(call, activity, "recuperate");
    bool has_kind = is(call, activity, "training") || is(call, activity, "profession");
    const char *words = "";

    if (named && host->has(call, activity, "subject"))
        words = host->format(call, "name=%s",
                             host->quote(call, host->get_text(call, activity, "subject")));
    if (has_kind && host->has(call, activity, "subject_kind"))
        words = host->joined(
            call, words, " ",
            host->format(call, "kind=%s", host->get_text(call, activity, "subject_kind")));
    return words;
}

/* Whoever starts an activity has seen the notice. Work that a queue or a routine begins must not
 * hide it, unless it is the very work that could not be paid for. */
static void settle_unpaid_day(CampaignCall *call, CampaignId activity, CampaignId who)
{
    if (!host->get(call, activity, "core:planned"))
        forget_unpaid_day(call, who);
    CAMPAIGN_EACH_ID (day, host->records(call, "unpaid_day", who))
        if (is(call, activity, host->get_text(call, *day, "activity")) &&
            campaign_same(host->get_text(call, *day, "settings"), restart_settings(call, activity)))
            remove_notice(call, *day);
}

void activity_start(CampaignCall *call, CampaignId activity)
{
    CampaignId who = host->get(call, activity, "owner");

    settle_unpaid_day(call, activity, who);
    if (has_goal(call, activity))
        take_up_project(call, activity);
    host->repeat(call, activity, "1d");

    CampaignId project = project_of(call, activity);
    const char *cost = price_text(call, days_cost(call, activity));
    if (project)
        host->say(call, "%s: %s done; a day costs %s %s", host->name(call, project),
                  progress_text(call, project), host->name(call, who), cost);
    else
        host->say(call, "A day costs %s %s", host->name(call, who), cost);
}

/* "30 days, 30 gp spent; Dwarvish stands at 100 of 250 days" */
static const char *standing_text(CampaignCall *call, CampaignId activity)
{
    CampaignId project = project_of(call, activity);

    if (!project)
        return totals_text(call, activity);

    const char *progress = host->format(call, "%s stands at %s", host->name(call, project),
                                        progress_text(call, project));
    if (host->get(call, activity, "days_done") == 0)
        return progress;
    return host->joined(call, totals_text(call, activity), "; ", progress);
}

void activity_stop(CampaignCall *call, CampaignId activity)
{
    if (host->get(call, activity, "days_done") > 0)
        host->tell(call, "downtime.totals", "%s's downtime came to %s",
                   host->name(call, host->get(call, activity, "owner")),
                   standing_text(call, activity));
}

/* The notice is a record, not a value on the sheet, so that it is as secret as the activity. */
static void stop_unpaid(CampaignCall *call, CampaignId activity, int64_t cost)
{
    CampaignId who = host->get(call, activity, "owner");
    const char *name = host->get_text(call, activity, "name");
    CampaignId day = host->create(call, "unpaid_day", who, NULL);

    host->set_text(call, day, "activity", name);
    host->set_text(call, day, "settings", restart_settings(call, activity));
    host->set(call, day, "cost", cost);
    host->halt(call, activity, "%s cannot pay %s for a day of %s, and stops (%s)",
               host->name(call, who), price_text(call, cost), name, standing_text(call, activity));
}

/* Where a house rule makes a long rest last for days, it takes that many days of downtime. */
static void rest_for_a_day(CampaignCall *call, CampaignId activity)
{
    /* The day's cost is an event of its own, or `why` would put it down to the rest. */
    host->tell(call, "downtime.day", "%s", "");

    CampaignTime now = host->now(call);
    int64_t days = host->get(call, activity, "days_resting") + 1;
    CampaignTime began = host->after(call, now, "1d", -days);
    bool rested = host->after(call, began, host->rule_text(call, "rest.long.duration"), 1) <= now &&
                  downtime_long_rest(call, host->get(call, activity, "owner"));

    host->add(call, activity, "days_resting", rested ? 1 - days : 1);
}

void end_day(CampaignCall *call, CampaignId activity)
{
    CampaignId project = project_of(call, activity);
    int64_t cost = days_cost(call, activity);

    if (project && project_is_gone(call, project)) {
        stop_work(call, activity);
        return;
    }
    /* A secret helper has done the last of it, and the project's own timer comes next. */
    if (project && project_is_done(call, project) && host->has(call, project, "due"))
        return;
    if (!pay_copper(call, host->get(call, activity, "owner"), cost)) {
        stop_unpaid(call, activity, cost);
        return;
    }
    host->add(call, activity, "days_done", 1);
    host->add(call, activity, "spent", cost);
    if (is(call, activity, "rest") || host->rule(call, "downtime.sleeps"))
        rest_for_a_day(call, activity);
    if (project)
        work_on(call, activity);
}

static void report_unpaid_day(CampaignCall *call, CampaignId who, CampaignId day)
{
    const char *activity = host->get_text(call, day, "activity");
    const char *command =
        host->format(call, "downtime start %s %s", activity, host->name_word(call, who));

    command = host->joined(call, command, " ", host->get_text(call, day, "settings"));
    command = host->joined(call, command, " ", host->get(call, day, "secret") ? "--secret" : "");
    host->todo(call, who, command, "%s could not pay %s for a day of %s, and stopped",
               host->name(call, who), price_text(call, host->get(call, day, "cost")), activity);
}

/* Whether a command of the form "downtime start ACTIVITY WHO [name=NAME] ..." names a project. */
static bool names_project(CampaignCall *call, const char *command, CampaignId project)
{
    const char *activity = host->get_text(call, project, "activity");
    const char *title = host->get_text(call, project, "name");
    const char *given = strstr(command, " name=");

    if (!campaign_starts_with(command, host->format(call, "downtime start %s ", activity)))
        return false;
    if (!given)
        return project_is(call, project, "recuperate") || campaign_same(title, "Research");
    /* Training is named by a key and may be followed by its kind; other names end the command. */
    if (project_is(call, project, "training"))
        return campaign_starts_with(
            host->format(call, "%s ", given),
            host->format(call, " name=%s ", host->quote(call, host->key(call, "%s", title))));
    return strcasecmp(given + strlen(" name="), host->quote(call, title)) == 0;
}

/*
 * Data version 1 kept the notice on the sheet, which does not say whether the work was secret. Its
 * project does, and a player does not find a secret one. So the notice of work that has a goal is
 * listed only where that project is found.
 */
static void report_unpaid_day_on_sheet(CampaignCall *call, CampaignId who)
{
    const char *command = host->get_text(call, who, "unpaid_command");
    bool shown = campaign_starts_with(command, "downtime start rest ") ||
                 campaign_starts_with(command, "downtime start profession ");
    bool secret = false;

    CAMPAIGN_EACH_ID (project, host->records(call, "project", 0)) {
        if ((host->get(call, *project, "owner") == who || host->get(call, *project, "shared")) &&
            names_project(call, command, *project)) {
            shown = true;
            secret = secret || host->get(call, *project, "secret");
        }
    }
    if (shown)
        host->todo(call, who, host->joined(call, command, " ", secret ? "--secret" : ""),
                   "%s could not pay %s, and stopped", host->name(call, who),
                   host->get_text(call, who, "unpaid_day"));
}

void downtime_todo(CampaignCall *call, CampaignId who)
{
    CAMPAIGN_EACH_ID (day, host->records(call, "unpaid_day", who))
        report_unpaid_day(call, who, *day);
    if (host->has(call, who, "unpaid_day"))
        report_unpaid_day_on_sheet(call, who);
}
