/* Spell slots, kept as the counters slot_1 to slot_9 and pact_slot. */
#include "srd5.h"

#include <inttypes.h>

/* A way of casting that uses the full caster's table at a fraction of the class's level. */
typedef struct {
    const char *name;
    int64_t divisor;
    int64_t first_level; /* at which the class has slots */
    bool rounds_up;      /* beside another spellcasting class; alone, every one does */
} Progression;

static const Progression progressions[] = {
    {"full", 1, 1, false},
    {"half", 2, 2, false},
    {"half_up", 2, 1, true},
    {"third", 3, 3, false},
};

static int64_t divide(int64_t levels, int64_t divisor, bool rounds_up)
{
    return (levels + (rounds_up ? divisor - 1 : 0)) / divisor;
}

/* The character's levels in a class if it casts in that way; else 0. */
static int64_t levels_casting(CampaignCall *call, CampaignId who, const char *class,
                              const char *way)
{
    const char *kind = caster_kind(call, who, class);

    if (campaign_same(kind, "half") && host->rule(call, "slots.half_rounds_up"))
        kind = "half_up";
    return campaign_same(kind, way) ? class_level(call, who, class) : 0;
}

/* The row of the Multiclass Spellcaster table, which is each full caster's own table too. */
static int64_t caster_level(CampaignCall *call, CampaignId who)
{
    int64_t alone = 0;
    int64_t together = 0;
    int casting_classes = 0;

    for (size_t i = 0; i < sizeof progressions / sizeof *progressions; i++) {
        const Progression *way = &progressions[i];
        int64_t sum = 0;
        int64_t each_divided = 0;

        CAMPAIGN_EACH_TEXT (class, host->family(call, who, "classes")) {
            int64_t levels = levels_casting(call, who, *class, way->name);

            if (levels < way->first_level)
                continue;
            casting_classes++;
            alone = divide(levels, way->divisor, true);
            sum += levels;
            each_divided += divide(levels, way->divisor, way->rounds_up);
        }
        together += host->rule(call, "slots.round_each_class")
                        ? each_divided
                        : divide(sum, way->divisor, way->rounds_up);
    }
    return casting_classes == 1 ? alone : together;
}

static int64_t pact_rule(CampaignCall *call, CampaignId who, const char *column)
{
    int64_t level = 0;

    CAMPAIGN_EACH_TEXT (class, host->family(call, who, "classes"))
        level += levels_casting(call, who, *class, "pact");
    return host->rule(call, host->format(call, "pact.%" PRId64 ".%s", level, column));
}

void spell_slots_derive(CampaignCall *call, CampaignId who)
{
    host->set(call, who, "pact_slot_level", pact_rule(call, who, "slot_level"));
}

/* New slots come unspent. A new character may be given fewer than the most. */
static void resize_counter(CampaignCall *call, CampaignId who, const char *name, int64_t slots,
                           const char *rest)
{
    const char *left_key = host->key(call, "counter.%s", name);
    const char *max_key = host->key(call, "counter_max.%s", name);
    const char *reset_key = host->key(call, "counter_reset.%s", name);
    int64_t left = host->get(call, who, left_key);
    int64_t before = host->get(call, who, max_key);
    bool given = before == 0 && host->has(call, who, left_key);

    if (slots == 0) {
        host->unset(call, who, left_key);
        host->unset(call, who, max_key);
        host->unset(call, who, reset_key);
    } else if (slots != before) {
        host->set(call, who, max_key, slots);
        host->set_text(call, who, reset_key, rest);
        host->add(call, who, left_key,
                  campaign_min(given ? 0 : campaign_max(slots - before, 0), slots - left));
    }
}

void update_spell_slots(CampaignCall *call, CampaignId who)
{
    int64_t row = caster_level(call, who);

    for (int level = 1; level <= MAX_SPELL_LEVEL; level++) {
        const char *name = host->format(call, "slot_%d", level);
        const char *rule = host->format(call, "caster.%" PRId64 ".%s", row, name);

        resize_counter(call, who, name, host->rule(call, rule), "long");
    }
    resize_counter(call, who, "pact_slot", pact_rule(call, who, "slots"), "short");
}
