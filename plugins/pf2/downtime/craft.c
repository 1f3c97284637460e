/*
 * Craft. Its days need not be consecutive, so the work is a `project` record, which outlasts the
 * activity. A project is in set-up until its check; after a success each day lowers what is owed.
 */
#include "downtime.h"

enum { LONGEST_NAME = 190 };

static int64_t share_of(CampaignCall *call, int64_t copper, const char *percent_rule)
{
    return (copper * host->rule(call, percent_rule) +
            (host->rule_is(call, "craft.rounding", "up") ? 99 : 0)) /
           100;
}

static bool in_setup(CampaignCall *call, CampaignId project)
{
    return host->get(call, project, "setup_days") > 0;
}

static int64_t days_worth(CampaignCall *call, CampaignId project, CampaignId who)
{
    return days_income(call, level_of(call, who), find_skill(call, who, "crafting").rank,
                       host->get(call, project, "critical"));
}

/* ---- Beginning ---- */

/* A name that could not be an item's would fail only on the last day. */
static void need_item_name(CampaignCall *call, const char *name)
{
    if (!*slug(call, name) || name[0] == '@' || strpbrk(name, "\t\n\r") ||
        strlen(name) > LONGEST_NAME)
        host->refuse(call, "that cannot be an item's name; give one short line of plain words");
}

static void need_crafter(CampaignCall *call, CampaignId activity, CampaignId who)
{
    int64_t level = host->get(call, activity, "item_level");
    const char *kind = host->get_text(call, activity, "subject_kind");
    const char *feat = host->format(call, "%s_crafting", kind);
    Rank rank = level >= host->rule(call, "craft.legendary_from") ? LEGENDARY
                : level >= host->rule(call, "craft.master_from")  ? MASTER
                                                                  : TRAINED;

    need_rank(call, who, find_skill(call, who, "crafting"), rank,
              host->format(call, "an item of level %" PRId64, level));
    if (level > level_of(call, who))
        host->limit(call, "%s is level %" PRId64 ", and cannot craft an item of a higher level",
                    host->name(call, who), level_of(call, who));
    if (*kind && !campaign_same(kind, "mundane") && !has_feat(call, who, feat))
        host->limit(call, "%s needs feat.%s to craft %s items", host->name(call, who), feat, kind);
}

static int64_t usual_dc(CampaignCall *call, CampaignId activity)
{
    return level_dc(call, host->get(call, activity, "item_level")) +
           host->rule(
               call, host->format(call, "adjustment.%s", host->get_text(call, activity, "rarity")));
}

/* What is owed is counted in copper, and shown on the sheet as a price. */
static void set_owed(CampaignCall *call, CampaignId project, int64_t copper)
{
    host->set(call, project, "owed", copper);
    host->set_text(call, project, "to_pay", price_text(call, copper));
}

static CampaignId begin_project(CampaignCall *call, CampaignId activity, CampaignId who)
{
    bool priced = host->has(call, activity, "price");
    int64_t price = priced ? read_price(call, host->get_text(call, activity, "price")) : 0;
    int64_t materials = share_of(call, price, "craft.materials_percent");
    bool formula = host->get(call, activity, "formula");

    need_item_name(call, host->get_text(call, activity, "subject"));
    if (price == 0)
        host->refuse(call, "give the item's Price, as in price=65 for gp, or price=5sp");
    need_bulk(call, host->get_text(call, activity, "subject"),
              host->get_text(call, activity, "bulk"));
    need_crafter(call, activity, who);
    if (!pay_copper(call, who, materials))
        host->refuse(call, "%s cannot pay %s for the materials; give them the coins first",
                     host->name(call, who), price_text(call, materials));

    CampaignId project =
        host->create(call, "project", who, host->get_text(call, activity, "subject"));
    host->set(call, project, "price", price);
    host->set(call, project, "item_level", host->get(call, activity, "item_level"));
    host->set_text(call, project, "bulk", host->get_text(call, activity, "bulk"));
    host->set(call, project, "dc",
              check_for(call, activity, "crafting", usual_dc(call, activity)).dc);
    host->set(call, project, "setup_days",
              host->rule(call, formula ? "craft.setup_days_with_formula" : "craft.setup_days"));
    host->set(call, project, "materials", materials);
    set_owed(call, project, price - materials);
    host->set_text(call, activity, "price", price_text(call, price));
    host->tell(call, "craft.begin", "%s pays %s for the materials of %s", host->name(call, who),
               price_text(call, materials), host->name(call, project));
    return project;
}

static void take_up(CampaignCall *call, CampaignId activity, CampaignId project)
{
    int64_t price = host->get(call, project, "price");

    if (host->has(call, activity, "price") &&
        read_price(call, host->get_text(call, activity, "price")) != price)
        host->refuse(call, "%s was begun at a Price of %s; leave out price= to go on with it",
                     host->name(call, project), price_text(call, price));
    /* Someone who takes up work that is past its check has come to work the rest off. */
    if (!in_setup(call, project) && host->get(call, activity, "days") == 0)
        host->unset(call, activity, "days");
}

static void start(CampaignCall *call, CampaignId activity, CampaignId who)
{
    CampaignId project =
        host->find(call, "project", who, host->get_text(call, activity, "subject"));

    need_assurance_for(call, activity, find_skill(call, who, "crafting"));
    if (project)
        take_up(call, activity, project);
    else
        project = begin_project(call, activity, who);
    host->set(call, activity, "project", project);
}

/* ---- Ending ---- */

/* Pays what is owed and hands over the item. It gives the sentence, or NULL if the purse is short.
 */
static const char *complete(CampaignCall *call, CampaignId project, CampaignId who)
{
    int64_t owed = host->get(call, project, "owed");
    int64_t cost = owed + host->get(call, project, "materials");

    if (!pay_copper(call, who, owed))
        return NULL;

    CampaignId item = host->create(call, "item", who, host->name(call, project));
    if (!host->has(call, item, "count")) {
        host->set_text(call, item, "price", price_text(call, host->get(call, project, "price")));
        host->set(call, item, "level", host->get(call, project, "item_level"));
        if (*host->get_text(call, project, "bulk"))
            host->set_text(call, item, "bulk", host->get_text(call, project, "bulk"));
    }
    host->add(call, item, "count", 1);
    host->remove(call, project);
    return host->format(call, "%s %scompletes %s, for %s in all", host->name(call, who),
                        owed > 0 ? host->format(call, "pays %s and ", price_text(call, owed)) : "",
                        host->name(call, item), price_text(call, cost));
}

/* Makes the check that ends the set-up. False if it fails, which ends the project. */
static bool attempt(CampaignCall *call, CampaignId activity, CampaignId project, CampaignId who)
{
    Check check = check_for(call, activity, "crafting", host->get(call, project, "dc"));
    int64_t materials = host->get(call, project, "materials");

    roll_check(call, who, &check);
    if (check.degree >= SUCCESS) {
        host->set(call, project, "critical", check.degree == CRITICAL_SUCCESS);
        host->tell(call, "craft.check",
                   "%s crafts %s: %s; %s is owed, less %s for each further day",
                   host->name(call, who), host->name(call, project), check_text(call, &check),
                   price_text(call, host->get(call, project, "owed")),
                   price_text(call, days_worth(call, project, who)));
        return true;
    }
    if (check.degree == CRITICAL_FAILURE)
        materials -= share_of(call, materials, "craft.ruined_percent");
    receive_copper(call, who, materials, 0);

    const char *name = host->name(call, project);
    host->remove(call, project);
    host->finish(call, activity, "%s fails to craft %s, and salvages %s: %s", host->name(call, who),
                 name, price_text(call, materials), check_text(call, &check));
    return false;
}

/* A player who ends a project does not find a secret activity on it, which so outlasts it. */
static bool is_gone(CampaignCall *call, CampaignId project)
{
    return !host->has(call, project, "kind");
}

static void stop_work(CampaignCall *call, CampaignId activity)
{
    host->finish(call, activity, "%s has no more to do on %s",
                 host->name(call, host->get(call, activity, "owner")),
                 host->name(call, host->get(call, activity, "project")));
}

/* `days` are those after the check. With none given, the rest of the Price is paid at once. */
static void end_day(CampaignCall *call, CampaignId activity, CampaignId who)
{
    CampaignId project = host->get(call, activity, "project");

    if (is_gone(call, project)) {
        stop_work(call, activity);
        return;
    }
    if (in_setup(call, project)) {
        host->add(call, activity, "days_done", -1);
        host->add(call, project, "setup_days", -1);
        if (in_setup(call, project) || !attempt(call, activity, project, who))
            return;
        if (!host->has(call, activity, "days"))
            host->set(call, activity, "days", 0);
    } else {
        set_owed(
            call, project,
            campaign_max(host->get(call, project, "owed") - days_worth(call, project, who), 0));
    }
    if (host->get(call, project, "owed") > 0 && !days_are_up(call, activity))
        return;

    const char *completed = complete(call, project, who);
    if (completed)
        host->finish(call, activity, "%s", completed);
    else
        host->halt(call, activity, "%s cannot pay the last %s for %s, and sets it aside",
                   host->name(call, who), price_text(call, host->get(call, project, "owed")),
                   host->name(call, project));
}

int64_t craft_days_left(CampaignCall *call, CampaignId activity)
{
    CampaignId project = host->get(call, activity, "project");

    if (is_gone(call, project))
        return 1;
    if (in_setup(call, project))
        return host->get(call, activity, "days") > 0 ? 0 : host->get(call, project, "setup_days");

    int64_t worth = days_worth(call, project, host->get(call, activity, "owner"));
    int64_t given = days_left(call, activity);
    if (worth <= 0)
        return given;

    int64_t needed = campaign_max((host->get(call, project, "owed") + worth - 1) / worth, 1);
    return given > 0 ? campaign_min(given, needed) : needed;
}

const Activity crafting = {"craft", start, end_day, NULL};

/* ---- Work that was set aside ---- */

/* The activity in which its owner is working on a project, or 0. */
static CampaignId work_on(CampaignCall *call, CampaignId project)
{
    CampaignId activity = host->records(call, "activity", host->get(call, project, "owner"))[0];

    return activity && campaign_same(host->get_text(call, activity, "name"), "craft") &&
                   host->get(call, activity, "project") == project
               ? activity
               : 0;
}

/* The project that a command names, or the character's only one. 0 after refusing. */
static CampaignId chosen_project(CampaignCall *call, CampaignId who)
{
    const CampaignId *projects = host->records(call, "project", who);
    CampaignId project = host->given(call, "item")
                             ? host->find(call, "project", who, host->arg_text(call, "item"))
                             : projects[0];

    if (!projects[0])
        host->refuse(call, "%s has no item in progress; `downtime start craft` begins one",
                     host->name(call, who));
    else if (!project)
        host->refuse(call, "%s is crafting no such item; `campaign show %s` lists their work",
                     host->name(call, who), host->name_word(call, who));
    else if (!host->given(call, "item") && projects[1])
        host->refuse(call, "%s has several items in progress; name one", host->name(call, who));
    return host->failed(call) ? 0 : project;
}

/* Tells the end of a project, which is also the end of any activity on it. Secret work on an open
 * project ends in an event of its own, so that players learn what became of the project. */
static void tell_end(CampaignCall *call, CampaignId activity, bool was_open, const char *sentence)
{
    if (activity && !(was_open && host->is_secret(call, activity))) {
        host->finish(call, activity, "%s", sentence);
        return;
    }
    host->tell(call, "craft.end", "%s", sentence);
    if (activity)
        stop_work(call, activity);
}

void craft_finish(CampaignCall *call)
{
    CampaignId who = host->arg(call, "character");
    CampaignId project = chosen_project(call, who);

    if (!project)
        return;
    if (in_setup(call, project)) {
        host->refuse(call, "%s has %s of set-up to go before its check; spend them first",
                     host->name(call, project),
                     host->counted(call, host->get(call, project, "setup_days"), "day", "days"));
        return;
    }

    CampaignId activity = work_on(call, project);
    bool was_open = !host->is_secret(call, project);
    const char *completed = complete(call, project, who);
    if (completed)
        tell_end(call, activity, was_open, completed);
    else
        host->refuse(call, "%s cannot pay the last %s; give them the coins, or work it off",
                     host->name(call, who), price_text(call, host->get(call, project, "owed")));
}

/* A successful check uses the materials up. Until then they can be had back. */
void craft_abandon(CampaignCall *call)
{
    CampaignId who = host->arg(call, "character");
    CampaignId project = chosen_project(call, who);

    if (!project)
        return;

    CampaignId activity = work_on(call, project);
    bool was_open = !host->is_secret(call, project);
    int64_t salvaged = in_setup(call, project) ? host->get(call, project, "materials") : 0;
    const char *sentence =
        host->format(call, "%s gives up %s, and salvages %s", host->name(call, who),
                     host->name(call, project), price_text(call, salvaged));
    receive_copper(call, who, salvaged, 0);
    host->remove(call, project);
    tell_end(call, activity, was_open, sentence);
}

void craft_todo(CampaignCall *call, CampaignId who)
{
    CAMPAIGN_EACH_ID (project, host->records(call, "project", who))
        if (!in_setup(call, *project) && !work_on(call, *project))
            host->todo(call, who,
                       host->format(call, "craft finish %s %s", host->name_word(call, who),
                                    host->name_word(call, *project)),
                       "%s can complete %s for %s, or work that off", host->name(call, who),
                       host->name(call, *project),
                       price_text(call, host->get(call, *project, "owed")));
}
