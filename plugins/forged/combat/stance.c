/*
 * Offense and defense: half the weapon's skill each, and all that is added to them. A stance is
 * built in three steps (the fighter's choice, what it faces, the sums) so that the sheet, `stance`
 * and a round all get their numbers, and the working that explains them, from the same code.
 */
#include "combat.h"

Choice plain_choice(CampaignCall *call, CampaignId who)
{
    static const char *const none[] = {NULL};

    return (Choice){host->get_text(call, who, "weapon"), none, ""};
}

Choice choice_with_flags(CampaignCall *call, Choice choice, const char *prefix)
{
    const char *weapon = host->format(call, "%sweapon", prefix);
    const char *maneuver = host->format(call, "%smaneuver", prefix);
    const char *forgo = host->format(call, "%sforgo", prefix);

    if (host->given(call, weapon))
        choice.weapon = host->arg_text(call, weapon);
    if (host->given(call, maneuver))
        choice.maneuvers = host->arg_texts(call, maneuver);
    if (host->given(call, forgo))
        choice.forgo = host->arg_text(call, forgo);
    return choice;
}

/* Takes the moment of the strike from a rule. One that has no value leaves it as it is. */
static void read_order(CampaignCall *call, Stance *stance, const char *rule)
{
    if (host->rule_is(call, rule, "first"))
        stance->order = STRIKES_FIRST;
    else if (host->rule_is(call, rule, "together"))
        stance->order = STRIKES_TOGETHER;
    else if (host->rule_is(call, rule, "last"))
        stance->order = STRIKES_LAST;
}

static void read_maneuver(CampaignCall *call, Stance *stance, const char *maneuver)
{
    static const struct {
        const char *name;
        unsigned flag;
    } effects[] = {{"bash", BASHES},
                   {"parry", PARRIES},
                   {"charge", CHARGES},
                   {"gallop", GALLOPS},
                   {"knockdown_only", KNOCKS_DOWN_ONLY}};

    if (!host->need_row(call, "maneuver", maneuver))
        return;
    read_order(call, stance, host->key(call, "maneuver.%s.strikes", maneuver));
    for (size_t i = 0; i < sizeof effects / sizeof *effects; i++) {
        if (host->rule_is(call, host->key(call, "maneuver.%s.effect", maneuver), effects[i].name))
            stance->effects |= effects[i].flag;
    }
}

static void read_maneuvers(CampaignCall *call, Stance *stance)
{
    CampaignId who = stance->who;

    CAMPAIGN_EACH_TEXT (maneuver, stance->maneuvers) {
        read_maneuver(call, stance, *maneuver);
        for (const char *const *earlier = stance->maneuvers; earlier < maneuver; earlier++) {
            if (campaign_same(*earlier, *maneuver))
                host->refuse(call, "the maneuver %s counts once; name it once", *maneuver);
        }
    }
    if (stance->effects & BASHES && !*shield_in_use(call, who, stance->weapon))
        host->refuse(call, "%s has no shield to bash with; choose another maneuver",
                     host->name(call, who));
    if (stance->effects & GALLOPS && !is_mounted(call, who))
        host->refuse(call, "%s is on foot and cannot gallop; choose another maneuver",
                     host->name(call, who));
    if (stance->effects & CHARGES && is_mounted(call, who))
        stance->effects |= GALLOPS;
}

/* The stance before any table is consulted, so it cannot be refused. */
static Stance bare_stance(CampaignCall *call, CampaignId who, Choice choice)
{
    bool both = campaign_same(choice.forgo, "both");

    return (Stance){.who = who,
                    .weapon = weapon_as_wielded(call, who, choice.weapon),
                    .maneuvers = choice.maneuvers,
                    .forgoes_offense = both || campaign_same(choice.forgo, "offense"),
                    .forgoes_defense = both || campaign_same(choice.forgo, "defense"),
                    .order = STRIKES_TOGETHER,
                    .working = ""};
}

Stance take_stance(CampaignCall *call, CampaignId who, Choice choice)
{
    Stance stance = bare_stance(call, who, choice);

    if (*choice.forgo && !stance.forgoes_offense && !stance.forgoes_defense)
        host->refuse(call, "there is no roll '%s' to forgo; name offense, defense or both",
                     choice.forgo);
    if (*stance.weapon && host->need_row(call, "weapon", stance.weapon))
        read_order(call, &stance, host->key(call, "weapon.%s.strikes", stance.weapon));
    read_maneuvers(call, &stance);
    return stance;
}

const char *maneuvers_text(CampaignCall *call, const char *const *maneuvers)
{
    const char *text = "";

    CAMPAIGN_EACH_TEXT (maneuver, maneuvers)
        text = host->joined(call, text, " and ", host->words(call, *maneuver));
    return *text ? text : "no maneuver";
}

int64_t maneuvers_rule(CampaignCall *call, const Stance *stance, const char *column)
{
    int64_t sum = 0;

    CAMPAIGN_EACH_TEXT (maneuver, stance->maneuvers)
        sum += host->rule(call, host->key(call, "maneuver.%s.%s", *maneuver, column));
    return sum;
}

void face_foot(CampaignCall *call, Stance *stance, const char *weapon)
{
    stance->against_foot = true;
    stance->against_spear = weapon_rule(call, weapon, "stops_riders");
    if (stance->against_spear && stance->order == STRIKES_FIRST && is_mounted(call, stance->who))
        read_order(call, stance, "rider.lance_against_spear");
}

void face_missile(CampaignCall *call, Stance *stance, bool from_flank)
{
    stance->against_missile = true;
    stance->shield_passed = from_flank && is_mounted(call, stance->who) &&
                            !is_master_of_skill(call, stance->who, "riding");
}

const char *take_aim(CampaignCall *call, Stance *stance)
{
    int64_t feet = host->arg_within(call, "range", 0, INT64_MAX, 0);
    int64_t farthest = weapon_rule(call, stance->weapon, "range");
    int64_t near = weapon_rule(call, stance->weapon, "shoots")
                       ? host->rule(call, "bow.point_blank_feet")
                       : host->get(call, stance->who, "dexterity");

    stance->point_blank = host->given(call, "range") && near > 0 && feet <= near;
    if (farthest == 0 || feet <= farthest)
        return NULL;
    return host->format(call,
                        "the %s carries %s, not %s; come closer, or change the house rule "
                        "weapon.%s.range",
                        host->words(call, stance->weapon),
                        host->counted(call, farthest, "foot", "feet"),
                        host->number_text(call, feet), stance->weapon);
}

static void modify(CampaignCall *call, Stance *stance, const char *cause, int64_t offense,
                   int64_t defense)
{
    if (offense == 0 && defense == 0)
        return;
    stance->offense += offense;
    stance->defense += defense;
    stance->working = host->format(call, "%s, %s %+" PRId64 "/%+" PRId64, stance->working,
                                   host->words(call, cause), offense, defense);
}

static int64_t skill_lost_to_wounds(CampaignCall *call, CampaignId who)
{
    int64_t lost = 0;

    CAMPAIGN_EACH_TEXT (kind, wound_kinds)
        lost += host->get(call, who, host->key(call, "wounds.%s", *kind)) *
                host->rule(call, host->key(call, "wound.%s.skill", *kind));
    return lost;
}

static void split_skill(CampaignCall *call, Stance *stance, bool halved)
{
    const char *name = weapon_skill(call, stance->weapon);
    int64_t lost = skill_lost_to_wounds(call, stance->who);
    int64_t skill;

    if (!*stance->weapon) {
        stance->working = "no weapon 0/0";
        return;
    }
    skill = host->get(call, stance->who, host->key(call, "skill.%s", name));
    if (weapon_rule(call, stance->weapon, "large"))
        skill += bubble_bonus(call, stance->who, "heroic", "skill");
    skill = campaign_max(0, skill - lost) / (halved ? 2 : 1);
    stance->offense = (skill + host->rule_is(call, "combat.odd_point", "offense")) / 2;
    stance->defense = skill - stance->offense;
    stance->working =
        host->format(call, "%s skill%s%s %" PRId64 "/%" PRId64, host->words(call, name),
                     lost ? host->format(call, " less %" PRId64 " for wounds", lost) : "",
                     halved ? " halved" : "", stance->offense, stance->defense);
}

static void add_shield(CampaignCall *call, Stance *stance)
{
    const char *shield = shield_in_use(call, stance->who, stance->weapon);
    bool bashes = stance->effects & BASHES;
    int64_t offense;
    int64_t defense;

    if (!*shield)
        return;
    offense =
        host->rule(call, host->key(call, "shield.%s.%s", shield, bashes ? "defense" : "offense"));
    defense =
        host->rule(call, host->key(call, "shield.%s.%s", shield, bashes ? "offense" : "defense"));
    modify(call, stance, host->format(call, "%s %s", shield, bashes ? "shield bash" : "shield"),
           offense, stance->shield_passed ? campaign_min(defense, 0) : defense);
}

/* Sword and Board adds to what a shield gives, so it gives nothing where the shield does not. */
static void add_styles(CampaignCall *call, Stance *stance)
{
    bool shielded = *shield_in_use(call, stance->who, stance->weapon) && !stance->shield_passed;
    int64_t defense = 0;

    CAMPAIGN_EACH_TEXT (style, host->family(call, stance->who, "style")) {
        if (shielded || !host->rule(call, host->key(call, "style.%s.needs_shield", *style)))
            defense += bonus_of(call, stance->who, "style", *style, "defense");
    }
    modify(call, stance, "style", 0, defense);
}

static int64_t charge_bonus_from(CampaignCall *call, CampaignId who, const char *stat)
{
    int64_t above = host->get(call, who, stat) - host->rule(call, "charge.first_bonus_at");

    return above < 0 ? 0 : 1 + above / host->rule(call, "charge.points_per_bonus");
}

/* A bonus on the sheet, even one of 0, takes the place of the one from Size and Strength. */
static int64_t charge_bonus(CampaignCall *call, CampaignId who)
{
    if (host->has(call, who, "charge_bonus") || !host->rule(call, "charge.from_stats"))
        return host->get(call, who, "charge_bonus");
    return charge_bonus_from(call, who, "size") + charge_bonus_from(call, who, "strength");
}

static void add_charge(CampaignCall *call, Stance *stance)
{
    CampaignId who = stance->who;
    bool mounted = is_mounted(call, who);
    int64_t speed = mounted ? host->get(call, who, "mount_movement")
                            : host->get(call, who, "movement") + charge_bonus(call, who);
    const char *cost = mounted ? "combat.charge_defense_mounted" : "combat.charge_defense_on_foot";

    modify(call, stance, "charge", speed, -speed * host->rule(call, cost));
}

static void add_maneuvers(CampaignCall *call, Stance *stance)
{
    CAMPAIGN_EACH_TEXT (maneuver, stance->maneuvers)
        modify(call, stance, *maneuver,
               host->rule(call, host->key(call, "maneuver.%s.offense", *maneuver)),
               host->rule(call, host->key(call, "maneuver.%s.defense", *maneuver)));
    if (stance->effects & CHARGES)
        add_charge(call, stance);
    modify(call, stance, "foe's maneuver", 0, stance->foe_modifier);
}

void score_stance(CampaignCall *call, Stance *stance)
{
    bool down = host->get(call, stance->who, "knocked_down");
    bool halves_skill = host->rule_is(call, "knockdown.halves", "skill");

    split_skill(call, stance, down && halves_skill);
    if (!stance->against_missile)
        modify(call, stance, stance->weapon, weapon_rule(call, stance->weapon, "offense"),
               weapon_rule(call, stance->weapon, "defense"));
    add_shield(call, stance);
    add_styles(call, stance);
    if (stance->against_foot && is_mounted(call, stance->who))
        modify(call, stance, stance->against_spear ? "rider against a spear" : "rider",
               stance->against_spear ? 0 : host->rule(call, "rider.offense"),
               host->rule(call, "rider.defense"));
    if (stance->point_blank)
        modify(call, stance, "point blank", host->rule(call, "combat.point_blank"), 0);
    modify(call, stance, "outnumbered", 0,
           stance->further_foes * host->rule(call, "outnumbered.defense"));
    add_maneuvers(call, stance);
    if (down && !halves_skill)
        modify(call, stance, "knocked down", -(campaign_max(stance->offense, 0) + 1) / 2,
               -(campaign_max(stance->defense, 0) + 1) / 2);
}

int64_t shield_cover(CampaignCall *call, const Stance *stance)
{
    const char *shield = shield_in_use(call, stance->who, stance->weapon);
    const char *column = stance->shield_passed ? "passive_cover" : "cover";

    return *shield ? host->rule(call, host->key(call, "shield.%s.%s", shield, column)) : 0;
}

void put_stance(CampaignCall *call, const Stance *stance)
{
    host->put_text(call, "name", host->name(call, stance->who));
    host->put_text(call, "weapon", stance->weapon);
    host->put(call, "offense", stance->offense);
    host->put(call, "defense", stance->defense);
    host->put_text(call, "working", stance->working);
    host->put_flag(call, "master", is_master_of_weapon(call, stance->who, stance->weapon));
    if (stance->against_missile)
        host->put(call, "cover", shield_cover(call, stance));
}

void derive_combat(CampaignCall *call, CampaignId who)
{
    Stance stance = bare_stance(call, who, plain_choice(call, who));
    const char *damage = weapon_damage(call, who, stance.weapon, false);

    score_stance(call, &stance);
    host->set(call, who, "offense", stance.offense);
    host->set(call, who, "defense", stance.defense);
    host->set(call, who, "dodge_ar",
              host->get(call, who, "dexterity_ar") + bubble_bonus(call, who, "heroic", "ar"));
    if (campaign_same(damage, host->get_text(call, who, "damage")))
        host->unset(call, who, "weapon_damage");
    else
        host->set_text(call, who, "weapon_damage", damage);
}

static void face_as_asked(CampaignCall *call, Stance *stance, const char *against)
{
    if (!*against || campaign_same(against, "rider"))
        return;
    if (campaign_same(against, "missile") || campaign_same(against, "flank"))
        face_missile(call, stance, campaign_same(against, "flank"));
    else if (campaign_same(against, "foot"))
        face_foot(call, stance, "");
    else if (campaign_among(against, host->rule_rows(call, "weapon")))
        face_foot(call, stance, against);
    else
        host->refuse(call,
                     "there is no foe such as '%s'; --against takes foot, rider, missile, flank, "
                     "or the weapon of a foe on foot",
                     against);
}

bool charges_while_down(CampaignCall *call, const Stance *stance)
{
    return stance->effects & CHARGES && host->get(call, stance->who, "knocked_down") &&
           !host->rule(call, "knockdown.may_charge");
}

/* Players may ask about anyone, so this never looks at a declared maneuver. */
void run_stance(CampaignCall *call)
{
    CampaignId who = host->arg(call, "character");
    Stance stance = take_stance(call, who, choice_with_flags(call, plain_choice(call, who), ""));
    const char *too_far = take_aim(call, &stance);

    face_as_asked(call, &stance, host->arg_text(call, "against"));
    score_stance(call, &stance);
    put_stance(call, &stance);
    host->say(call, "%s: offense %" PRId64 ", defense %" PRId64, host->name(call, who),
              stance.offense, stance.defense);
    host->say(call, "  %s", stance.working);
    if (stance.against_missile && shield_cover(call, &stance) > 0)
        host->say(call, "  cover %" PRId64 "%%", shield_cover(call, &stance));
    if (too_far)
        host->say(call, "Out of range: %s", too_far);
    if (charges_while_down(call, &stance))
        host->say(call, "%s is knocked down and cannot charge", host->name(call, who));
    if (is_master_of_weapon(call, who, stance.weapon))
        host->say(call,
                  "A Master may read a declared maneuver before choosing: `campaign maneuver read "
                  "%s FOE`",
                  host->name_word(call, who));
}
