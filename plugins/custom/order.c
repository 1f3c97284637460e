/*
 * The order in which derived values, and a new character's starts, are worked out: each after the
 * values that it needs, and otherwise in the file's order, which is then the order of the dice.
 */
#include "read.h"

/* The values on the way to one that is being visited, the latest first. */
typedef struct Trail {
    const Value *value;
    const struct Trail *before;
} Trail;

/* A depth-first walk over what values need. */
typedef struct {
    const Reader *reader;
    int mark;    /* of the values that it has reached; each walk has a new one */
    Value **end; /* where the next value that is ready goes, or NULL to keep none */
    bool starts; /* it orders starts, and not derived values */
} Walk;

static void visit(Walk *walk, Value *value, const Trail *before);

static void visit_uses(Walk *walk, const Formula *formula, const Trail *trail)
{
    for (Value **use = formula ? formula->uses : NULL; use && *use; use++)
        visit(walk, *use, trail);
}

static void check_cycle(const Walk *walk, const Value *first, const Trail *trail)
{
    CampaignCall *call = walk->reader->call;
    const Trail *begun = trail;
    const char *cycle = first->key;

    while (begun && begun->value != first)
        begun = begun->before;
    if (!begun)
        return;
    for (; trail != begun; trail = trail->before)
        cycle = host->format(call, "%s -> %s", trail->value->key, cycle);
    complain(
        walk->reader, first->formula->node,
        (Fault){.rule = first->formula->rule,
                .cause = "derived.",
                .message = host->format(call, "%s depends on itself (%s -> %s); break the cycle",
                                        first->key, first->key, cycle)});
}

static void visit(Walk *walk, Value *value, const Trail *before)
{
    Trail trail = {value, before};
    const Formula *own = walk->starts ? value->set_at[START] : value->formula;

    if (value->visit == walk->mark) {
        if (!walk->starts && own)
            check_cycle(walk, value, before);
        return;
    }
    value->visit = walk->mark;
    visit_uses(walk, value->formula, &trail);
    if (walk->starts && own) {
        visit_uses(walk, own, &trail);
        if (value->maximum)
            visit(walk, value->maximum, &trail);
        if (!value->bounds_itself || !walk->end) {
            visit_uses(walk, value->min, &trail);
            visit_uses(walk, value->max, &trail);
        }
    }
    if (own && walk->end)
        *walk->end++ = value;
}

/* Marks all that a value's bounds need. A start waits for those, unless they need it in turn, as
 * when two stats share a total. */
static void trace_bounds(Walk *walk, Value *bounded)
{
    walk->mark++;
    visit_uses(walk, bounded->min, NULL);
    visit_uses(walk, bounded->max, NULL);
    bounded->bounds_itself = bounded->visit == walk->mark;
    EACH (Value, value, walk->reader->game->values)
        value->bounds_others |= value->visit == walk->mark;
}

static Value **order(Walk *walk)
{
    size_t count = 0;

    EACH (const Value, value, walk->reader->game->values)
        count++;

    Value **ordered = walk->end = host->allocate(walk->reader->call, count + 1, sizeof(Value *));
    walk->mark++;
    EACH (Value, value, walk->reader->game->values)
        if (walk->starts ? value->set_at[START] : value->formula)
            visit(walk, value, NULL);
    walk->end = NULL;
    return ordered;
}

void order_values(const Reader *reader)
{
    Walk walk = {.reader = reader};

    reader->game->derived = order(&walk);
    walk.starts = true;
    EACH (Value, value, reader->game->values)
        trace_bounds(&walk, value);
    reader->game->starting = order(&walk);
}
