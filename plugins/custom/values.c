/* Working out formulas, and the ranges, starts and derived values of a character's sheet. */
#include "custom.h"

#include <ctype.h>
#include <inttypes.h>

/* Bounds that move one another come to rest in a few passes, or never. */
enum { MOST_PASSES = 20 };

Scope scope_of(CampaignCall *call, CampaignId who)
{
    return (Scope){.call = call, .game = host->compiled(call), .who = who};
}

const char *with_chosen(Scope scope, const char *text)
{
    const char *done = "";

    for (const char *at; scope.chosen && (at = strstr(text, "." CHOSEN));) {
        const char *after = at + strlen("." CHOSEN);
        bool whole = !isalnum((unsigned char)*after) && *after != '_' && !(*after & 0x80);

        done = host->format(scope.call, "%s%.*s.%s", done, (int)(at - text), text,
                            whole ? scope.chosen : CHOSEN);
        text = after;
    }
    return *done ? host->format(scope.call, "%s%s", done, text) : text;
}

static bool special_word(const void *data, const char *name, int64_t *value)
{
    const Scope *scope = data;
    const char *key = with_chosen(*scope, name);

    if (key != name) {
        *value = host->get(scope->call, scope->who, key);
    } else if (campaign_same(name, NEW_RANK)) {
        *value = scope->new_rank;
    } else if (scope->full && campaign_same(name, FULL)) {
        *value = ceiling_of(*scope, scope->full);
        if (*value == UNBOUNDED)
            host->refuse(scope->call, "a house rule says `full`, but %s has no max; change it",
                         scope->full->key);
    } else {
        return false;
    }
    return true;
}

int64_t work_out(Scope scope, const Formula *formula, int64_t fallback)
{
    if (!formula)
        return fallback;
    return host->work_out(scope.call, formula->parsed, scope.who,
                          scope.purpose ? scope.purpose : formula->rule, special_word, &scope);
}

int64_t floor_of(Scope scope, const Value *value)
{
    scope.full = NULL;
    return campaign_max(work_out(scope, value->min, -UNBOUNDED), value->least);
}

int64_t ceiling_of(Scope scope, const Value *value)
{
    if (value->maximum)
        return host->get(scope.call, scope.who, value->maximum->key);
    if (value->type == FLAG)
        return 1;
    scope.full = NULL;
    return campaign_max(work_out(scope, value->max, value->most), floor_of(scope, value));
}

static int64_t within_range(Scope scope, const Value *value, int64_t number)
{
    return campaign_max(campaign_min(number, ceiling_of(scope, value)), floor_of(scope, value));
}

void need_member(CampaignCall *call, const Value *family, const char *member)
{
    const char *members = "";

    if (!family->members || campaign_among(member, family->members))
        return;
    CAMPAIGN_EACH_TEXT (each, family->members)
        members = host->joined(call, members, ", ", *each);
    host->refuse(call, "there is no %s.%s; the members of %s are %s", family->key, member,
                 family->key, members);
}

int64_t value_at(Scope scope, const Value *value, Moment moment)
{
    scope.full = value;
    scope.purpose = host->label(scope.call, value->key);
    return within_range(scope, value, work_out(scope, value->set_at[moment], 0));
}

void give_starting_values(Scope scope)
{
    for (Value *const *value = scope.game->starting; *value; value++)
        if (!host->has(scope.call, scope.who, (*value)->key))
            host->set(scope.call, scope.who, (*value)->key, value_at(scope, *value, START));
}

/* The last row that `number` reaches, else the first. With no table it is the number itself. */
static int64_t look_up(const Row *row, int64_t number)
{
    while (row && row->next && row->next->from <= number)
        row = row->next;
    return row ? row->result : number;
}

void derive(CampaignCall *call, CampaignId who)
{
    Scope scope = scope_of(call, who);

    if (!scope.game->is_add_on)
        host->set(call, who, "xp_total",
                  host->get(call, who, "xp") + host->get(call, who, "xp_spent"));
    if (scope.game->levels.count)
        host->set(call, who, "xp_next",
                  xp_for_level(scope.game, host->get(call, who, "level") + 1));
    for (Value *const *value = scope.game->derived; *value; value++) {
        int64_t number = look_up((*value)->table, work_out(scope, (*value)->formula, 0));

        host->set(call, who, (*value)->key, campaign_max(number, (*value)->least));
    }
}

/* Is told of a number that is out of its range, and of the bound that it has passed. */
typedef void OutOfRange(Scope scope, const char *key, int64_t number, int64_t bound);

static bool check_range(Scope scope, const Value *value, const char *key, OutOfRange *report)
{
    int64_t number = host->get(scope.call, scope.who, key);
    int64_t bound = within_range(scope, value, number);

    if (number != bound)
        report(scope, key, number, bound);
    return number == bound;
}

/* A member that holds the family's default counts as unset, and has no range. */
static bool check_members(Scope scope, const Value *family, OutOfRange *report)
{
    CampaignCall *call = scope.call;
    int64_t unset = host->get(call, scope.who, host->format(call, "%s.*", family->key));
    bool sound = true;

    CAMPAIGN_EACH_TEXT (member, host->family(call, scope.who, family->key)) {
        const char *key = host->key(call, "%s.%s", family->key, *member);

        if (host->get(call, scope.who, key) == unset)
            continue;
        need_member(call, family, *member);
        sound &= check_range(scope, family, key, report);
    }
    return sound;
}

/*
 * The ranges of stats and families are rules, which the host does not know. It does keep a pool
 * within its maximum, but only once the hook is over, which is too late for what a pool bounds.
 */
static bool check_ranges(Scope scope, OutOfRange *report)
{
    bool sound = true;

    EACH (const Value, value, scope.game->values) {
        if (value->node && value->role == FAMILY)
            sound &= check_members(scope, value, report);
        else if (value->node && (value->role == STAT ? value->type != TEXT
                                                     : value->role == POOL && value->bounds_others))
            sound &= check_range(scope, value, value->key, report);
    }
    return sound;
}

static void move_to_bound(Scope scope, const char *key, int64_t number, int64_t bound)
{
    CampaignCall *call = scope.call;

    host->add(call, scope.who, key, bound - number);
    host->tell(call, "adjust", "%s's %s %s, %s", host->name(call, scope.who),
               host->label(call, key),
               number > bound ? "falls to its new maximum" : "rises to its new minimum",
               host->number_text(call, bound));
}

void follow_bounds(Scope scope)
{
    for (int pass = 0; pass < MOST_PASSES && !host->failed(scope.call); pass++)
        if (check_ranges(scope, move_to_bound))
            return;
}

static void refuse_number(Scope scope, const char *key, int64_t number, int64_t bound)
{
    CampaignCall *call = scope.call;

    host->refuse(call, "%s's %s must be at %s %s, not %s", host->name(call, scope.who), key,
                 number < bound ? "least" : "most", host->number_text(call, bound),
                 host->number_text(call, number));
}

void validate(CampaignCall *call, CampaignId who)
{
    Scope scope = scope_of(call, who);
    int64_t highest = scope.game->levels.highest;

    check_ranges(scope, refuse_number);
    if (highest && host->get(call, who, "level") > highest)
        host->refuse(call, "%s's level must be at most %" PRId64 ", the game's highest",
                     host->name(call, who), highest);
}
