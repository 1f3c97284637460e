/*
 * Reading an actor that Foundry's dnd5e system exported. The file holds what a person typed, not
 * what Foundry shows: its maximum hit points and final ability scores are worked out from its items
 * and their active effects, so that is done here too.
 */
#pragma once

#include "plugins/srd5/srd5.h"

/* Sums of numbers this large, and their products with a level, cannot overflow. */
#define MOST_IN_ACTOR INT64_C(1000000000000)

enum { MOST_WARNINGS = 50 };

/* A class that the actor has. */
typedef struct {
    const CampaignNode *item;
    const CampaignNode *hit_points; /* by level: "max", "avg" or a number */
    const char *identifier;         /* Foundry's */
    const char *name;               /* our key */
    int64_t levels;
    int64_t spent;
    int die;
} Class;

typedef struct {
    CampaignCall *call;
    const CampaignNode *file;
    const CampaignNode *system;
    Class classes[MAX_LEVEL];
    int class_count;
    int64_t level;
    const char *warnings[MOST_WARNINGS];
    int warning_count;
} Actor;

/* ---- nodes.c ---- */

/* The first member of the list or map at a path, or NULL. */
const CampaignNode *children(const CampaignNode *node, const char *path);

/* "" where it is absent or null. */
const char *text_at(const CampaignNode *node, const char *path);

/* 0 where it is absent or null. Refuses what is no whole number. */
int64_t number_at(CampaignCall *call, const CampaignNode *node, const char *path);

/* The game's own part of an actor or item, which files from before Foundry 10 call "data". */
const CampaignNode *system_of(const CampaignNode *node);

/* Notes something that is left out and that changes a number. Such things are listed first. */
void warn(Actor *actor, const char *text);

/* ---- effects.c ---- */

/* The number `stored` at a path below `system`, as the actor's lasting effects leave it. An effect
 * that cannot be applied is warned of. */
int64_t with_effects(Actor *actor, const char *path, int64_t stored);

/* The same for a hit point bonus, which the file holds as a formula. */
int64_t bonus_at(Actor *actor, const char *path);

/* How much that bonus would rise if the actor gained a level in their only class; else 0. */
int64_t rise_per_level(const Actor *actor, const char *path);
