/*
 * Progress toward an activity's goal, which outlasts a stop. It is usually a value of the sheet,
 * progress.ACTIVITY or progress.ACTIVITY_MEMBER, where the game master can read and set it. In two
 * cases it is a record of the kind "project" instead:
 *
 * - The activity is secret. Players see the whole sheet, but not a record that a secret made.
 * - Other work holds that key: `study name=lore` and `study_lore` both spell it
 * progress.study_lore. The sheet notes, in progress.KEY.activity, which of them came first.
 */
#include "custom.h"

bool is_secret(CampaignCall *call, CampaignId record)
{
    return host->get(call, record, "secret");
}

static const char *sheet_key(const Work *work)
{
    const char *chosen = work->scope.chosen;

    return host->key(work->scope.call, "%sprogress.%s%s%s", work->scope.game->prefix,
                     work->rules->name, chosen ? "_" : "", chosen ? chosen : "");
}

static const char *project_kind(const Work *work)
{
    return own_key(work->scope.call, work->scope.game, "project");
}

static const char *holder_key(const Work *work)
{
    return host->format(work->scope.call, "%s.activity", sheet_key(work));
}

/* Progress that no activity has claimed was set by hand, or by release 1.0, and is anyone's. */
static bool has_sheet_key(const Work *work)
{
    CampaignCall *call = work->scope.call;
    const char *holder = host->get_text(call, work->scope.who, holder_key(work));

    return !*holder || campaign_same(holder, work->rules->name) ||
           !host->get(call, work->scope.who, sheet_key(work));
}

/* Secret work builds on open work. Open work leaves secret work alone, since its sentences would
 * tell how much there has been. A project comes to light by itself, or with its activity. */
static bool counts(const Work *work, CampaignId project)
{
    CampaignCall *call = work->scope.call;

    return campaign_same(host->get_text(call, project, "name"), work->title) &&
           (is_secret(call, work->record) || !is_secret(call, project) ||
            !is_secret(call, host->get(call, project, "activity")));
}

/* The project that the work adds to, or 0. Each secret activity has its own, so that revealing one
 * activity shows only its share of the progress. */
static CampaignId project_of(const Work *work)
{
    CampaignCall *call = work->scope.call;

    CAMPAIGN_EACH_ID (project, host->records(call, project_kind(work), work->scope.who))
        if (is_secret(call, work->record) ? host->get(call, *project, "activity") == work->record
                                          : counts(work, *project))
            return *project;
    return 0;
}

int64_t progress_of(const Work *work)
{
    CampaignCall *call = work->scope.call;
    int64_t total = has_sheet_key(work) ? host->get(call, work->scope.who, sheet_key(work)) : 0;

    CAMPAIGN_EACH_ID (project, host->records(call, project_kind(work), work->scope.who))
        if (counts(work, *project))
            total += host->get(call, *project, "progress");
    return total;
}

void add_progress(const Work *work, int64_t amount)
{
    CampaignCall *call = work->scope.call;
    CampaignId who = work->scope.who;
    bool secret = is_secret(call, work->record);
    CampaignId project = project_of(work);

    if (!project && !secret && has_sheet_key(work)) {
        host->add(call, who, sheet_key(work), amount);
        if (host->has(call, who, sheet_key(work)))
            host->set_text(call, who, holder_key(work), work->rules->name);
        return;
    }
    /* Release 1.0 kept secret progress on the sheet, so what is unclaimed there is taken off it. */
    if (secret && !host->has(call, who, holder_key(work))) {
        amount += host->get(call, who, sheet_key(work));
        host->unset(call, who, sheet_key(work));
    }
    if (!project && amount != 0) {
        project = host->create(call, project_kind(work), who, work->title);
        host->set(call, project, "activity", work->record);
    }
    if (project)
        host->add(call, project, "progress", amount);
}

void clear_progress(const Work *work)
{
    CampaignCall *call = work->scope.call;

    if (has_sheet_key(work)) {
        host->unset(call, work->scope.who, sheet_key(work));
        host->unset(call, work->scope.who, holder_key(work));
    }
    CAMPAIGN_EACH_ID (project, host->records(call, project_kind(work), work->scope.who))
        if (counts(work, *project))
            host->remove(call, *project);
}
