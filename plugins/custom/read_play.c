/* The sections that say what happens in play: levels, coins, sessions, rests, activities, arcs. */
#include "read.h"

#include <inttypes.h>

static int64_t amount_rule(const Reader *reader, const char *key, const Node *node,
                           const char *about)
{
    return number_rule(reader, key, read_number(reader, node, 0, LARGEST_NUMBER), 0, LARGEST_NUMBER,
                       about);
}

static void read_thresholds(const Reader *reader, const Node *list, Levels *levels)
{
    CampaignCall *call = reader->call;
    int64_t *xp = host->allocate(call, MAX_ENTRIES, sizeof *xp);
    const char *previous = NULL;

    levels->xp = xp;
    if (!expect_list(reader, list) || !list->first) {
        host->mistake(call, list, "xp lists what each level needs, as in [0, 100, 300]");
        return;
    }
    EACH (const Node, item, list->first) {
        int64_t level = ++levels->count;
        Fault fault = {.rule = host->format(call, "level.%" PRId64 ".xp", level),
                       .cause = previous};

        xp[level - 1] = amount_rule(reader, fault.rule, item, "What that level needs");
        if (level == 1 && xp[0] != 0)
            fault.message = "the list begins with level 1; make its first number 0";
        else if (level > 1 && xp[level - 1] <= xp[level - 2])
            fault.message =
                host->format(call, "level %" PRId64 " must need more than the one before", level);
        if (fault.message)
            complain(reader, item, fault);
        previous = fault.rule;
    }
}

static const LevelGain *read_level_gains(const Reader *reader, const Node *at, int64_t highest)
{
    CampaignCall *call = reader->call;
    LevelGain *gains = NULL;

    EACH (const Node, node, expect_map(reader, at) ? at->first : NULL) {
        LevelGain *gain = NEW(reader, LevelGain);

        if (!host->to_number(call, node->key, &gain->level) || gain->level < 2 ||
            gain->level > highest) {
            host->mistake(call, node, "nobody gains level '%s'; use one from 2 to %" PRId64,
                          node->key, highest);
            continue;
        }
        gain->gain = effect_rules(reader, host->format(call, "level.%" PRId64 ".gain", gain->level),
                                  node, WITH_DICE, "What that level gives besides");
        gain->next = gains;
        gains = gain;
    }
    return gains;
}

/* Reads what the levels need, and gives the highest as the file has it. */
static int64_t read_ladder(const Reader *reader, const Node *node, Levels *levels)
{
    const Node *xp = host->child(node, "xp");
    const Node *max = host->child(node, "max");

    if (xp)
        read_thresholds(reader, xp, levels);
    else if (!max)
        host->mistake(reader->call, node,
                      "levels needs xp: [0, 100, ...], or for milestone levels max: 10");

    int64_t most = levels->count ? levels->count : LARGEST_NUMBER;
    int64_t highest = max ? read_number(reader, max, 1, most) : most;
    levels->highest = number_rule(reader, "level.max", highest, 1, most, "The highest level");
    return highest;
}

/* An add-on has only gains, for the levels of the rules beneath it. */
static void read_levels(const Reader *reader, const Node *node, Levels *levels)
{
    expect_keys(reader, node, "xp max gain at");

    int64_t highest = reader->game->is_add_on ? LARGEST_NUMBER : read_ladder(reader, node, levels);
    levels->gain = effect_rules(reader, "level.each.gain", host->child(node, "gain"), WITH_DICE,
                                "What each new level gives");
    levels->at = read_level_gains(reader, host->child(node, "at"), highest);
}

/* An entry of `rests`, `activities` or `arcs`, whose parts are the rules TABLE.NAME.PART. */
typedef struct {
    Reader reader;
    const char *table;
    const Node *node;
} Entry;

static const char *rule_in(const Entry *entry, const char *part)
{
    return host->key(entry->reader.call, "%s.%s.%s", entry->table, entry->node->key, part);
}

static const char *duration_in(const Entry *entry, const char *part, const char *about)
{
    return duration_rule(&entry->reader, rule_in(entry, part), host->child(entry->node, part),
                         about);
}

static const Formula *formula_in(const Entry *entry, const char *part, const char *fallback,
                                 Allowed allowed, const char *about)
{
    return formula_rule(&entry->reader, rule_in(entry, part), host->child(entry->node, part),
                        fallback, allowed, about);
}

static const Effect *effects_in(const Entry *entry, const char *part, Allowed allowed,
                                const char *about)
{
    return effect_rules(&entry->reader, rule_in(entry, part), host->child(entry->node, part),
                        allowed, about);
}

static void read_rest(const Reader *reader, const Node *node)
{
    Entry entry = {*reader, "rest", node};
    Rest *rest = NEW(reader, Rest);

    *rest = (Rest){
        .next = reader->game->rests, .name = node->key, .is_own = host->child(node, "duration")};
    reader->game->rests = rest;
    if (!extends_kind(reader, "rests", node))
        duration_in(&entry, "duration", "How long it takes");
    /* These rules are there for a house rule to give, but only in the rest's own file. */
    if (rest->is_own || host->child(node, "once_in"))
        rest->once_in = duration_in(&entry, "once_in",
                                    "The least time from the end of one to the end of the next");
    if (rest->is_own || host->child(node, "if"))
        rest->condition = formula_in(&entry, "if", NULL, PLAIN, "Who may take it");
    rest->cost = effects_in(&entry, "cost", PLAIN, "What it costs");
    rest->recover = effects_in(&entry, "recover", WITH_DICE, "What it gives");
}

static const Value *read_choice(const Entry *entry, const Node *choose)
{
    const char *name = read_word(&entry->reader, choose, "");
    const Value *family = family_named(entry->reader.game, name);

    if (!family || !family->node)
        host->mistake(entry->reader.call, choose, "there is no family '%s'; declare it", name);
    fixed_rule(&entry->reader, rule_in(entry, "choose"), "key", name,
               "The family whose member it is for");
    return family;
}

static void read_activity(const Reader *reader, const Node *node)
{
    Entry entry = {*reader, "activity", node};
    Activity *activity = NEW(reader, Activity);

    *activity = (Activity){.next = reader->game->activities, .name = node->key};
    reader->game->activities = activity;
    if (host->child(node, "choose"))
        entry.reader.chosen_family = activity->family =
            read_choice(&entry, host->child(node, "choose"));
    activity->every = duration_in(&entry, "every", "The length of a period");
    activity->condition = formula_in(&entry, "if", NULL, PLAIN, "Who may do it");
    activity->cost = effects_in(&entry, "cost", PLAIN, "What a period costs");
    activity->gain = effects_in(&entry, "gain", WITH_DICE, "What a period gives");
    if (!host->child(node, "goal"))
        return;
    activity->goal = formula_in(&entry, "goal", NULL, PLAIN, "The progress that finishes it");
    activity->progress =
        formula_in(&entry, "progress", "1", WITH_DICE, "The progress that a period makes");
    activity->reward = effects_in(&entry, "reward", WITH_DICE, "What finishing it gives");
}

static void read_arc_kind(const Reader *reader, const Node *node)
{
    Entry entry = {*reader, "arc", node};
    ArcKind *kind = NEW(reader, ArcKind);

    *kind = (ArcKind){.next = reader->game->arc_kinds, .name = node->key};
    reader->game->arc_kinds = kind;
    if (reader->declaring && !extends_kind(reader, "arc_kinds", node))
        amount_rule(reader, rule_in(&entry, "xp"), host->child(node, "xp"),
                    "What resolving one pays at the least");
    kind->reward = effects_in(&entry, "reward", WITH_DICE, "What resolving one gives besides");
}

void read_play(const Reader *reader)
{
    const Node *sessions = host->child(reader->file, "sessions");
    Game *game = reader->game;

    if (!game->is_add_on)
        game->starting_xp = amount_rule(reader, "xp.start", host->child(reader->file, "xp.start"),
                                        "What a new character has");
    if (host->child(reader->file, "levels"))
        read_levels(reader, host->child(reader->file, "levels"), &game->levels);
    EACH (const Node, coin, section(reader, "coins"))
        if (expect_name(reader, coin, coin->key))
            amount_rule(reader, host->key(reader->call, "coin.%s", coin->key), coin,
                        "Its worth in a common unit");
    expect_keys(reader, sessions, "start end");
    game->session_gain[SESSION_START] =
        effect_rules(reader, "session.start.gain", host->child(sessions, "start"), WITH_DICE,
                     "What the start of a game session gives");
    game->session_gain[SESSION_END] =
        effect_rules(reader, "session.end.gain", host->child(sessions, "end"), WITH_DICE,
                     "What the end of a game session gives");
    EACH (const Node, node, section(reader, "rests"))
        read_rest(reader, node);
    EACH (const Node, node, section(reader, "activities"))
        read_activity(reader, node);
    EACH (const Node, node, section(reader, "arcs"))
        read_arc_kind(reader, node);
}
