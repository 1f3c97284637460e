/*
 * A missile weapon and what it is loaded with. The rulebook's weapon tables are not known, so each
 * number comes from the command's flag, else from the shooter's item, else from the rules for the
 * weapon's type. Ammunition then changes those numbers.
 */
#pragma once

#include "plugins/song-of-swords/swords.h"

enum { MAX_SHOTS = 20 };

typedef struct {
    CampaignId item; /* 0 for a weapon that is named by its type alone */
    const char *type;
    const char *ammo;      /* a row of the rules' ammo table, or "" */
    CampaignId ammo_stack; /* the item that shots are taken from, or 0 if none is counted */
    int64_t damage;
    bool damage_known;
    int64_t tn;
    int64_t ap; /* the AV that it pierces */

    /* Only weapon_read_for_range() sets these. */
    int64_t band;
    bool ease_of_aim;
    int64_t spare_str;
    int64_t max_shots;
} Weapon;

/* Reads --weapon, --ammo, --damage, --tn and --ap. */
Weapon weapon_read(CampaignCall *call, CampaignId shooter);

/* Reads those, and --band, --ease-of-aim and --str-required, which matter only outside a bout. */
Weapon weapon_read_for_range(CampaignCall *call, CampaignId shooter);

/* The item's name, or the type. */
const char *weapon_name(CampaignCall *call, const Weapon *weapon);

/* Shows what the ammunition changes, and puts the weapon's final numbers in the result. */
void weapon_show(CampaignCall *call, const Weapon *weapon);

/* Takes the shots from the ammunition's stack. Returns the words for the event, which name the
 * weapon and the ammunition: "Longbow; Bodkins, 17 left". */
const char *weapon_spend(CampaignCall *call, CampaignId shooter, const Weapon *weapon,
                         int64_t shots);

/* Refuses a house rule that fits ammunition to a type of weapon that the rules lack. */
void weapon_check_rules(CampaignCall *call);
