/* Downtime. Every activity runs a day at a time, and is one row of operations. */
#pragma once

#include "../pf2.h"

typedef struct {
    const char *name;
    /* Checks the settings and sets the work up. May be NULL. */
    void (*start)(CampaignCall *call, CampaignId activity, CampaignId who);
    /* Books a day, which `days_done` counts already. It may finish the activity. */
    void (*end_day)(CampaignCall *call, CampaignId activity, CampaignId who);
    /* Tells what work that is broken off came to. May be NULL. */
    void (*stop)(CampaignCall *call, CampaignId activity, CampaignId who);
} Activity;

extern const Activity earn_income, crafting, subsisting, retraining;

/* ---- downtime.c ---- */

void activity_start(CampaignCall *call, CampaignId activity);
void activity_stop(CampaignCall *call, CampaignId activity);
void activity_ends(CampaignCall *call, CampaignId activity, CampaignTime *ends);
void activity_due(CampaignCall *call, CampaignId activity);

/* Whether the activity has run for as many `days` as it was given, if it was given any. */
bool days_are_up(CampaignCall *call, CampaignId activity);

/* The days that it has been given and has not yet had; 0 if it was given none. */
int64_t days_left(CampaignCall *call, CampaignId activity);

/* "4 days", of those done. */
const char *days_text(CampaignCall *call, CampaignId activity);

/* An activity's check, with its settings `dc`, `bonus` and `assurance`, ready to be rolled. */
Check check_for(CampaignCall *call, CampaignId activity, const char *skill, int64_t usual_dc);

/* Refuses, unless forced, `assurance=yes` from someone without that feat. */
void need_assurance_for(CampaignCall *call, CampaignId activity, Skill skill);

/* ---- earn.c ---- */

/* A day's worth of successful work at a level. A critical success counts as the next level. */
int64_t days_income(CampaignCall *call, int64_t level, Rank rank, bool critical);

/* ---- craft.c ---- */

/* The days until a craft ends, or 0 while that hangs on its check. */
int64_t craft_days_left(CampaignCall *call, CampaignId activity);

void craft_finish(CampaignCall *call);
void craft_abandon(CampaignCall *call);
void craft_todo(CampaignCall *call, CampaignId who);

/* ---- subsist.c ---- */

/* Fatigue comes and goes with `hungry`. */
void hunger_changed(CampaignCall *call, CampaignId who);
void subsist_todo(CampaignCall *call, CampaignId who);
