/* Spending Hero Points: prices, the monthly and yearly limits, grants and training. */
#include "forged.h"

/* The top of a skill, stat or sense in rules.yaml. */
enum { HIGHEST_SCORE = 999 };

/* A key has at most 200 characters, and an item's tallies put a prefix before its key. */
enum { LONGEST_KEY = 150 };

/* Something of a hero's that points can raise. */
typedef struct {
    CampaignId hero;
    const char *key;
    const char *kind; /* heroic, mastery, style, skill, stat, sense or derived; else NULL */
    bool in_bubbles;
} Item;

/* What the points in an item would buy. */
typedef struct {
    int64_t steps;
    int64_t left; /* points toward the next step */
} Purchase;

static const char *const families[] = {"heroic", "mastery", "style", "skill", NULL};

static Item item_of(CampaignId hero, const char *key)
{
    CAMPAIGN_EACH_TEXT (family, families) {
        const char *member = member_of(key, *family);

        if (member && !strchr(member, '.') && strlen(key) <= LONGEST_KEY)
            return (Item){hero, key, *family, !campaign_same(*family, "skill")};
    }
    if (campaign_same(key, "health_max") || campaign_same(key, "movement"))
        return (Item){hero, key, "derived", false};
    return (Item){hero, key, stat_or_sense(key), false};
}

/* An item as the sheet calls it: "axe_mastery" is mastery.axe. */
static Item item_labelled(CampaignCall *call, CampaignId hero, const char *typed)
{
    const char *last = strrchr(typed, '_');

    if (!last || last == typed || !campaign_among(last + 1, families))
        return item_of(hero, typed);
    return item_of(hero, host->key(call, "%s.%.*s", last + 1, (int)(last - typed), typed));
}

/* A bare name stands for the sheet's one item of that name, or for a known Heroic Attribute. */
static Item item_typed(CampaignCall *call, CampaignId hero, const char *typed)
{
    Item item = item_of(hero, typed);
    const char *keys = "";
    int count = 0;

    if (item.kind || strchr(typed, '.'))
        return item;
    CAMPAIGN_EACH_TEXT (family, families) {
        if (campaign_among(typed, host->family(call, hero, *family)) ||
            (campaign_same(*family, "heroic") &&
             campaign_among(typed, host->rule_rows(call, "heroic")))) {
            keys = host->joined(call, keys, " or ", host->key(call, "%s.%s", *family, typed));
            count++;
        }
    }
    if (count > 1)
        host->refuse(call, "'%s' could be %s; name one", typed, keys);
    return count == 1 ? item_of(hero, keys) : item_labelled(call, hero, typed);
}

static bool is_derived(const Item *item)
{
    return item->kind && campaign_same(item->kind, "derived");
}

/* False, having refused, if the key names nothing that a hero's own points can raise. */
static bool need_item(CampaignCall *call, const Item *item)
{
    bool for_sale = item->kind && !is_derived(item);

    if (!for_sale)
        host->refuse(call,
                     "Hero Points cannot raise '%s'; name a stat, a sense, or skill.NAME, "
                     "heroic.NAME, mastery.NAME or style.NAME. Only `campaign hero grant` raises "
                     "health_max or movement",
                     item->key);
    return for_sale;
}

static const char *title(CampaignCall *call, const Item *item)
{
    return host->label(call, item->key);
}

static int64_t score(CampaignCall *call, const Item *item)
{
    return host->get(call, item->hero, item->key);
}

static int64_t highest_score(CampaignCall *call, const Item *item)
{
    return item->in_bubbles ? host->rule(call, host->key(call, "bubbles.%s", item->kind))
                            : HIGHEST_SCORE;
}

static const char *invested(CampaignCall *call, const Item *item)
{
    return host->key(call, "invested.%s", item->key);
}

/* The price of the step up from `from`, or 0 where none is known. */
static int64_t price(CampaignCall *call, const Item *item, int64_t from)
{
    int64_t step =
        item->in_bubbles ? host->rule(call, host->key(call, "cost_step.%s", item->kind)) : 0;

    return host->rule(call, host->key(call, "cost.%s", item->kind)) + from * step;
}

static const char *price_unknown(CampaignCall *call, const Item *item)
{
    return host->format(call,
                        "the price of a %s is unknown; `campaign rules set cost.%s=POINTS` "
                        "gives it",
                        item->kind, item->kind);
}

static Purchase appraise(CampaignCall *call, const Item *item, int64_t points, int64_t most_steps)
{
    Purchase purchase = {0, host->get(call, item->hero, invested(call, item)) + points};
    int64_t from = score(call, item);

    most_steps = campaign_min(most_steps, highest_score(call, item) - from);
    for (; purchase.steps < most_steps; purchase.steps++) {
        int64_t next = price(call, item, from + purchase.steps);

        if (next == 0 || purchase.left < next)
            break;
        purchase.left -= next;
    }
    return purchase;
}

static bool year_is_calendar(CampaignCall *call)
{
    return by_block(call) || host->rule_is(call, "limit.year", "calendar");
}

static int64_t steps_left_this_year(CampaignCall *call, const Item *item)
{
    Period year = year_is_calendar(call) ? THIS_YEAR : THIS_PHASE;

    if (!item->in_bubbles)
        return HIGHEST_SCORE;
    return campaign_max(0, host->rule(call, "limit.bubbles_per_year") -
                               host->get(call, item->hero, tally(call, year, item->key)));
}

static void make_purchase(CampaignCall *call, const Item *item, Purchase purchase)
{
    static const char *const raise_health[] = {"size", "strength", "health_max", NULL};
    const char *key = invested(call, item);

    host->add(call, item->hero, key, purchase.left - host->get(call, item->hero, key));
    if (purchase.steps == 0)
        return;
    host->add(call, item->hero,
              is_derived(item) ? host->key(call, "bonus.%s", item->key) : item->key,
              purchase.steps);
    if (campaign_among(item->key, raise_health) && host->rule(call, "stat_raises_health"))
        host->add(call, item->hero, "health", purchase.steps);
    if (item->in_bubbles) {
        host->add(call, item->hero, tally(call, THIS_YEAR, item->key), purchase.steps);
        host->add(call, item->hero, tally(call, THIS_PHASE, item->key), purchase.steps);
    }
}

/* "now 1 bubble, 2 of 7 toward the next", or "still" so if the score is what it was `before`. */
static const char *standing(CampaignCall *call, const Item *item, int64_t before)
{
    int64_t now = score(call, item);
    int64_t points = host->get(call, item->hero, invested(call, item));
    int64_t next = price(call, item, now);
    const char *text = host->format(call, "%s %s", now == before ? "still" : "now",
                                    item->in_bubbles ? host->counted(call, now, "bubble", "bubbles")
                                                     : host->number_text(call, now));

    if (points == 0)
        return text;
    if (next == 0)
        return host->format(call, "%s, with %s invested", text,
                            host->counted(call, points, "point", "points"));
    return host->format(call, "%s, %" PRId64 " of %" PRId64 " toward the next", text, points, next);
}

void settle_investment(CampaignCall *call, CampaignId hero, const char *key)
{
    Item item = item_of(hero, key);
    Purchase purchase;

    if (!item.kind || host->get(call, hero, invested(call, &item)) == 0)
        return;
    purchase = appraise(call, &item, 0, steps_left_this_year(call, &item));
    if (purchase.steps == 0)
        return;
    make_purchase(call, &item, purchase);
    host->tell(call, "hero.raise", "%s's invested points raise %s: %s", host->name(call, hero),
               title(call, &item), standing(call, &item, score(call, &item) - purchase.steps));
}

void settle_investments(CampaignCall *call, CampaignId hero)
{
    CAMPAIGN_EACH_TEXT (key, host->family(call, hero, "invested"))
        settle_investment(call, hero, *key);
}

static bool is_first_day(CampaignCall *call, CampaignId hero)
{
    const CampaignDate *today = host->date(call, host->now(call));

    return host->get(call, hero, "first_day") >=
           host->time_of(call, today->year, today->month, today->day);
}

static bool spends_freely(CampaignCall *call, CampaignId hero)
{
    return in_phase(call, hero) ||
           (host->rule(call, "starting_points_free") && is_first_day(call, hero));
}

/* How many of the points came today by block advancement, and so are free of the monthly limit. */
static int64_t fresh_among(CampaignCall *call, CampaignId hero, int64_t points)
{
    return campaign_min(points, campaign_max(0, host->get(call, hero, fresh_points(call))));
}

/* How many of the points count against the monthly limit. */
static int64_t held_over_among(CampaignCall *call, CampaignId hero, int64_t points)
{
    return spends_freely(call, hero) ? 0 : points - fresh_among(call, hero, points);
}

static int64_t room_this_month(CampaignCall *call, const Item *item)
{
    return campaign_max(0, host->rule(call, "limit.points_per_month") -
                               host->get(call, item->hero, tally(call, THIS_MONTH, item->key)));
}

static bool passes_yearly_limit(CampaignCall *call, const Item *item, int64_t points)
{
    return appraise(call, item, points, HIGHEST_SCORE).steps > steps_left_this_year(call, item);
}

/* Whether some of the points would be left over with nothing more to buy. */
static bool passes_the_top(CampaignCall *call, const Item *item, int64_t points)
{
    Purchase purchase = appraise(call, item, points, HIGHEST_SCORE);

    return purchase.left > 0 && score(call, item) + purchase.steps >= highest_score(call, item);
}

/* Puts points in, `held_over` of them against the monthly limit, and tells nothing. */
static void invest(CampaignCall *call, const Item *item, int64_t points, int64_t held_over)
{
    if (passes_the_top(call, item, points))
        host->refuse(call, "%s stops at %" PRId64 ", and %s would take %s past that; put in fewer",
                     title(call, item), highest_score(call, item),
                     host->counted(call, points, "point", "points"), host->name(call, item->hero));
    if (held_over > room_this_month(call, item))
        host->limit(
            call,
            "%s may take only %s a month of those held over, and %s has put in %" PRId64
            " this month; %swait for another month%s",
            title(call, item),
            host->counted(call, host->rule(call, "limit.points_per_month"), "point", "points"),
            host->name(call, item->hero),
            host->get(call, item->hero, tally(call, THIS_MONTH, item->key)),
            room_this_month(call, item) > 0 ? "put in fewer, or " : "",
            by_block(call) ? "" : " or the Advancement Phase");
    if (passes_yearly_limit(call, item, points))
        host->limit(
            call, "%s may gain only %s of %s a year; put in fewer points, or wait for %s",
            host->name(call, item->hero),
            host->counted(call, host->rule(call, "limit.bubbles_per_year"), "bubble", "bubbles"),
            title(call, item), year_is_calendar(call) ? "the new year" : "the next Phase");
    if (held_over > 0)
        host->add(call, item->hero, tally(call, THIS_MONTH, item->key), held_over);
    make_purchase(call, item, appraise(call, item, points, HIGHEST_SCORE));
}

static void spend(CampaignCall *call, const Item *item, int64_t points, const char *kind)
{
    CampaignId hero = item->hero;
    int64_t fresh = fresh_among(call, hero, points);
    int64_t before = score(call, item);

    invest(call, item, points, held_over_among(call, hero, points));
    if (fresh > 0)
        host->add(call, hero, fresh_points(call), -fresh);
    host->add(call, hero, "hero_points", -points);
    host->tell(call, kind, "%s puts %s into %s: %s (%s left)", host->name(call, hero),
               host->counted(call, points, "Hero Point", "Hero Points"), title(call, item),
               standing(call, item, before),
               host->counted(call, host->get(call, hero, "hero_points"), "point", "points"));
}

static void take_free_bubble(CampaignCall *call, const Item *item)
{
    if (host->given(call, "points"))
        host->refuse(call, "a free bubble takes no points; give POINTS or --free, not both");
    if (!campaign_same(item->kind, "heroic") && !campaign_same(item->kind, "mastery"))
        host->refuse(call, "a free bubble cannot go to %s; name heroic.NAME or mastery.%s",
                     item->key,
                     campaign_same(item->kind, "skill") ? skill_name(item->key) : "NAME");
    if (host->get(call, item->hero, "free_bubbles") == 0)
        host->refuse(call, "%s has no free bubble; spend Hero Points instead",
                     host->name(call, item->hero));
    host->add(call, item->hero, "free_bubbles", -1);
    host->add(call, item->hero, item->key, 1);
    host->tell(call, "hero.free_bubble", "%s takes a free bubble of %s: %s",
               host->name(call, item->hero), title(call, item),
               standing(call, item, score(call, item) - 1));
}

static void spend_as_asked(CampaignCall *call, const Item *item, int64_t points)
{
    int64_t owned = host->get(call, item->hero, "hero_points");

    if (price(call, item, 0) == 0)
        host->refuse(call, "%s", price_unknown(call, item));
    else if (!host->given(call, "points"))
        host->refuse(call, "say how many points to put in, or give --free; %s has %s",
                     host->name(call, item->hero),
                     host->counted(call, owned, "Hero Point", "Hero Points"));
    else if (points < 1)
        host->refuse(call, "the points to put in must be 1 or more");
    else if (points > owned)
        host->refuse(call, "%s has only %s; spend no more than that", host->name(call, item->hero),
                     host->counted(call, owned, "Hero Point", "Hero Points"));
    else
        spend(call, item, points, "hero.spend");
}

/* A campaign may name its own Heroic Attributes, but a slip of the pen looks just like one. */
static void note_unknown_attribute(CampaignCall *call, const Item *item)
{
    if (!campaign_same(item->kind, "heroic"))
        return;
    CAMPAIGN_EACH_TEXT (name, host->rule_rows(call, "heroic")) {
        if (campaign_same(host->key(call, "heroic.%s", *name), item->key))
            return;
    }
    host->say(call,
              "%s is this campaign's own Heroic Attribute: house rules such as %s.ar give it "
              "an effect",
              title(call, item), item->key);
}

static void report_item(CampaignCall *call, const Item *item)
{
    note_unknown_attribute(call, item);
    host->put_text(call, "key", item->key);
    host->put(call, "value", score(call, item));
    host->put(call, "invested", host->get(call, item->hero, invested(call, item)));
    host->put(call, "hero_points", host->get(call, item->hero, "hero_points"));
}

void run_hero_spend(CampaignCall *call)
{
    Item item = item_typed(call, host->arg(call, "character"), host->arg_text(call, "key"));

    if (!need_item(call, &item))
        return;
    if (host->arg(call, "free"))
        take_free_bubble(call, &item);
    else
        spend_as_asked(call, &item, host->arg(call, "points"));
    report_item(call, &item);
}

void run_hero_grant(CampaignCall *call)
{
    const char *key = host->arg_text(call, "key");
    /* The game calls the derived stat Health, and present Health is raised by `heal`. */
    Item item = item_typed(call, host->arg(call, "character"),
                           campaign_same(key, "health") ? "health_max" : key);
    int64_t points = host->arg_within(call, "points", 1, INT64_MAX, 1);
    bool limited = host->rule(call, "limit.grants") && !spends_freely(call, item.hero);
    int64_t before;

    if (!is_derived(&item) && !need_item(call, &item))
        return;
    before = score(call, &item);
    invest(call, &item, points, limited ? points : 0);
    host->tell(call, "hero.grant", "%s earns %s in %s: %s", host->name(call, item.hero),
               host->counted(call, points, "point", "points"), title(call, &item),
               standing(call, &item, before));
    if (price(call, &item, 0) == 0)
        host->say(call, "They wait, as %s", price_unknown(call, &item));
    report_item(call, &item);
}

static Item item_in_training(CampaignCall *call, CampaignId activity)
{
    return item_of(host->get(call, activity, "owner"), host->get_text(call, activity, "key"));
}

/* Why training can go no further, or NULL. */
static const char *end_of_training(CampaignCall *call, const Item *item)
{
    if (price(call, item, 0) == 0)
        return price_unknown(call, item);
    if (score(call, item) >= highest_score(call, item))
        return "it can rise no higher";
    return NULL;
}

void need_trainable(CampaignCall *call, CampaignId activity)
{
    Item item =
        item_typed(call, host->get(call, activity, "owner"), host->get_text(call, activity, "key"));

    if (!need_item(call, &item))
        return;
    host->set_text(call, activity, "key", item.key);
    if (end_of_training(call, &item))
        host->refuse(call, "%s cannot train %s: %s", host->name(call, item.hero),
                     title(call, &item), end_of_training(call, &item));
}

/* Puts in as many of the period's points as the limits allow. */
static void train(CampaignCall *call, const Item *item)
{
    int64_t points =
        campaign_min(host->rule(call, "train.points"), host->get(call, item->hero, "hero_points"));

    if (points == 0)
        return;
    while (points > 0 &&
           (held_over_among(call, item->hero, points) > room_this_month(call, item) ||
            passes_yearly_limit(call, item, points) || passes_the_top(call, item, points)))
        points--;
    if (points > 0)
        spend(call, item, points, "hero.train");
    else
        host->tell(call, "hero.train_waits", "%s's training waits: %s may take no more points yet",
                   host->name(call, item->hero), title(call, item));
}

void training_due(CampaignCall *call, CampaignId activity)
{
    Item item = item_in_training(call, activity);
    const char *end;

    if (!need_item(call, &item))
        return;
    if (!end_of_training(call, &item))
        train(call, &item);
    end = host->get(call, item.hero, "hero_points") == 0 ? "no Hero Points are left"
                                                         : end_of_training(call, &item);
    if (end)
        host->halt(call, activity, "%s stops training %s: %s", host->name(call, item.hero),
                   title(call, &item), end);
}
