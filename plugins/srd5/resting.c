/* The short rest and the long rest. The host refills the counters after each. */
#include "srd5.h"

#include <inttypes.h>

/* "HP 23/31, hit dice 1/3", and the exhaustion of someone who began the rest with any. */
static const char *condition_text(CampaignCall *call, CampaignId who, bool with_exhaustion)
{
    const char *text = host->format(call, "HP %" PRId64 "/%" PRId64, host->get(call, who, "hp"),
                                    host->get(call, who, "hp_max"));

    if (host->get(call, who, "level") > 0)
        text = host->format(call, "%s, hit dice %" PRId64 "/%" PRId64, text,
                            host->get(call, who, "hit_dice"), host->get(call, who, "level"));
    if (with_exhaustion)
        text =
            host->format(call, "%s, exhaustion %" PRId64, text, host->get(call, who, "exhaustion"));
    return text;
}

static void need_hit_point(CampaignCall *call, CampaignId who, const char *rest)
{
    if (host->get(call, who, "hp") < 1 && host->get(call, who, "hp_max") > 0)
        host->limit(call, "%s needs 1 hit point to gain by a %s rest; heal them first",
                    host->name(call, who), rest);
}

/* Spends the hit dice that the command asks for, and returns ", spends 2 hit dice and ...". */
static const char *spend_asked_dice(CampaignCall *call, CampaignId who)
{
    int64_t count = hit_dice_asked(call, who);

    if (count == 0)
        return "";

    int64_t healed = spend_hit_dice(call, who);
    return host->format(call, ", spends %s and regains %s",
                        host->counted(call, count, "hit die", "hit dice"),
                        host->counted(call, healed, "hit point", "hit points"));
}

/* ---- Short ---- */

static void begin_short_rest(CampaignCall *call, CampaignId who)
{
    if (host->arg(call, "unfed"))
        host->refuse(call, "only a long rest needs food and drink; leave out --unfed");
    check_hit_dice_to_spend(call, who);
    if (host->rule(call, "rest.short.needs_hp"))
        need_hit_point(call, who, "short");
}

static void end_short_rest(CampaignCall *call, CampaignId who)
{
    const char *spending = spend_asked_dice(call, who);
    int64_t percent = host->rule(call, "rest.short.hit_dice_percent");
    int64_t dice = percent > 0 ? regain_hit_dice(call, who, percent) : 0;
    int64_t eased = ease_exhaustion(call, who, host->rule(call, "rest.short.exhaustion"));
    const char *dice_back =
        dice > 0 ? host->format(call, "; %s back",
                                host->counted(call, dice, "hit die comes", "hit dice come"))
                 : "";

    host->tell(call, "rest.short", "%s takes a short rest%s%s (%s)", host->name(call, who),
               spending, dice_back, condition_text(call, who, eased > 0));
}

/* ---- Long ---- */

/* The earliest time at which the character's next long rest may end. */
static CampaignTime next_long_rest(CampaignCall *call, CampaignId who)
{
    if (!host->has(call, who, "last_long_rest"))
        return host->now(call);

    CampaignTime last = host->get(call, who, "last_long_rest");
    CampaignTime next = host->after(call, last, host->rule_text(call, "rest.long.once_in"), 1);
    if (!host->has_rule(call, "rest.long.wait"))
        return next;

    CampaignTime start = host->after(call, last, host->rule_text(call, "rest.long.wait"), 1);
    return campaign_max(next,
                        host->after(call, start, host->rule_text(call, "rest.long.duration"), 1));
}

/* Ends what reduces the maximum hit points and the ability scores. True if anything did. */
static bool restore_reduced(CampaignCall *call, CampaignId who)
{
    bool any = false;

    CAMPAIGN_EACH_TEXT (name, host->family(call, who, "reduced")) {
        const char *key = host->key(call, "reduced.%s", *name);

        any = any || host->get(call, who, key) > 0;
        host->add(call, who, key, -host->get(call, who, key));
    }
    return any;
}

/* Gives all that a long rest does but the counters. True if it mended anything. */
static bool recover(CampaignCall *call, CampaignId who, bool fed)
{
    bool eases = fed || !host->rule(call, "rest.long.needs_food");

    /* Exhaustion and reductions go first, since they may be lowering the maximum. */
    int64_t eased =
        eases ? ease_exhaustion(call, who, host->rule(call, "rest.long.exhaustion")) : 0;
    bool restored = host->rule(call, "rest.long.restores") && restore_reduced(call, who);
    int64_t percent = host->rule(call, "rest.long.hp_percent");
    int64_t share = host->get(call, who, "hp_max") * percent / 100;
    int64_t healed = regain_hit_points(call, who, campaign_max(share, percent > 0));

    host->add(call, who, "hp_temp", -host->get(call, who, "hp_temp"));
    int64_t dice = regain_hit_dice(call, who, host->rule(call, "rest.long.hit_dice_percent"));
    host->set(call, who, "last_long_rest", host->now(call));
    return healed > 0 || dice > 0 || eased > 0 || restored;
}

/* What a human has from each long rest in the 2024 rules. */
static void inspire(CampaignCall *call, CampaignId who)
{
    if (!host->get(call, who, "resourceful") || host->get(call, who, "inspiration"))
        return;
    host->set(call, who, "inspiration", true);
    host->tell(call, "inspiration", "%s wakes with inspiration", host->name(call, who));
}

static void begin_long_rest(CampaignCall *call, CampaignId who)
{
    if ((host->given(call, "hit_dice") || host->given(call, "die")) &&
        host->rule(call, "rest.long.hp_percent") == 100)
        host->refuse(call, "hit dice are spent in a short rest; leave out --hit-dice and --die");
    check_hit_dice_to_spend(call, who);
    need_hit_point(call, who, "long");
}

/* The interval is checked here, since only now is it known when the rest ends. */
static void end_long_rest(CampaignCall *call, CampaignId who)
{
    bool exhausted = host->get(call, who, "exhaustion") > 0;
    CampaignTime next = next_long_rest(call, who);

    if (host->now(call) < next)
        host->limit(call,
                    "%s had a long rest too recently, and the next may not end before %s; "
                    "use `campaign advance` first, with --for if they are away",
                    host->name(call, who), host->date_text(call, next));

    const char *spending = spend_asked_dice(call, who);
    recover(call, who, !host->arg(call, "unfed"));
    host->tell(call, "rest.long", "%s takes a long rest%s (%s)", host->name(call, who), spending,
               condition_text(call, who, exhausted));
    if (exhausted && host->arg(call, "unfed") && !host->rule(call, "rest.long.needs_food"))
        host->say(call, "Only exhaustion from hunger or thirst waits for food; see `rations`");
    inspire(call, who);
}

bool downtime_long_rest(CampaignCall *call, CampaignId who)
{
    bool exhausted = host->get(call, who, "exhaustion") > 0;

    if (host->get(call, who, "hp") < 1 || host->now(call) < next_long_rest(call, who))
        return false;
    feed(call, who);
    if (recover(call, who, true))
        host->tell(call, "rest.long", "%s takes a long rest (%s)", host->name(call, who),
                   condition_text(call, who, exhausted));
    inspire(call, who);
    host->refill(call, who, "long");
    return true;
}

void rest_begin(CampaignCall *call, CampaignId who, const char *rest)
{
    forget_unpaid_day(call, who);
    if (campaign_same(rest, "short"))
        begin_short_rest(call, who);
    else if (campaign_same(rest, "long"))
        begin_long_rest(call, who);
}

void rest_end(CampaignCall *call, CampaignId who, const char *rest)
{
    if (campaign_same(rest, "short"))
        end_short_rest(call, who);
    else if (campaign_same(rest, "long"))
        end_long_rest(call, who);
}
