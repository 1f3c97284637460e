/* Rolling one group of dice. Its modifiers apply in the order written. */
#include "daemon/base/formula/dice.h"

#include "common/error.h"
#include "common/limits.h"
#include "common/text.h"

#include <inttypes.h>

typedef struct {
    int face;
    int value;       /* the face and those compounded with it, unless mi or ma changed that */
    guint next;      /* the die that was compounded with this one, or 0 */
    bool compounded; /* it is part of an earlier die, and does not count by itself */
    bool dropped;
    bool exploded;
    bool success;
} Die;

typedef struct {
    const FormulaInputs *inputs;
    int sides; /* or DIE_FATE */
    int highest;
    int room; /* how many dice the limit leaves it */
    GArray *dice;
    bool counts_successes;
} Pool;

bool relation_holds(Relation relation, int64_t a, int64_t b)
{
    const bool holds[] = {
        [EQUAL] = a == b,         [UNEQUAL] = a != b,  [LESS] = (a < b),
        [LESS_OR_EQUAL] = a <= b, [GREATER] = (a > b), [GREATER_OR_EQUAL] = a >= b,
    };

    return holds[relation];
}

bool modifier_explodes(const Modifier *modifier)
{
    return modifier->kind == EXPLODE || modifier->kind == EXPLODE_ONCE ||
           modifier->kind == COMPOUND;
}

/* Whether the dice that a modifier rolls can set it off again. */
static bool repeats(const Modifier *modifier)
{
    return modifier->kind == REROLL || modifier->kind == EXPLODE || modifier->kind == COMPOUND;
}

static bool chooses(const Modifier *modifier, int64_t face, int64_t highest)
{
    return relation_holds(modifier->relation, face,
                          modifier->on_highest ? highest : modifier->number);
}

static bool refuse_too_many(GError **error)
{
    return fail(error, ERROR_LIMIT, "that is past the limit of 1,000 dice, rerolls included");
}

static bool check_modifier(const Modifier *modifier, int64_t lowest, int64_t highest,
                           GError **error)
{
    bool on_every_face = chooses(modifier, lowest, highest) && chooses(modifier, highest, highest);

    if (on_every_face && repeats(modifier))
        return fail(error, ERROR_VALUE, "every face would %s, without end; choose fewer faces",
                    modifier_explodes(modifier) ? "explode" : "be rerolled");
    /* Old rulebooks write 3d6x10 for a product. */
    if (modifier_explodes(modifier) && modifier->relation == EQUAL && modifier->number > highest)
        return fail(error, ERROR_VALUE,
                    "the die has no face %" PRId64 " to explode on; to multiply, write *%" PRId64,
                    modifier->number, modifier->number);
    return true;
}

bool dice_check(const Dice *dice, int64_t count, int64_t sides, int64_t rolled, GError **error)
{
    if (count < 0)
        return fail(error, ERROR_VALUE, "%s dice cannot be rolled; the count must be 0 or more",
                    text_number(count).text);
    if (count + rolled > LIMIT_DICE)
        return refuse_too_many(error);
    if (sides < 1)
        return fail(error, ERROR_VALUE, "a die cannot have %s sides; it needs at least 1",
                    text_number(sides).text);
    if (sides > FORMULA_MAX_SIDES)
        return fail(error, ERROR_LIMIT, "that die is past the limit of 1,000,000 sides");
    for (int i = 0; i < dice->modifier_count; i++)
        if (!check_modifier(&dice->modifiers[i], dice->fate ? -1 : 1, sides, error))
            return false;
    return true;
}

static Die *die_at(const Pool *pool, guint index)
{
    return &g_array_index(pool->dice, Die, index);
}

static bool counts(const Die *die)
{
    return !die->dropped && !die->compounded;
}

/* The sum of a die's face and of those compounded with it. */
static int compound_sum(const Pool *pool, const Die *die)
{
    int sum = die->face;

    for (; die->next; sum += die->face)
        die = die_at(pool, die->next);
    return sum;
}

static bool add_dice(Pool *pool, int count, GError **error)
{
    int faces[LIMIT_DICE];

    if (count == 0)
        return true;
    if ((int)pool->dice->len + count > pool->room)
        return refuse_too_many(error);
    if (!pool->inputs->roll)
        return fail(error, ERROR_VALUE, "dice cannot be rolled here; use numbers and values");
    if (!pool->inputs->roll(pool->inputs->data, count, pool->sides, faces, error))
        return false;
    for (int i = 0; i < count; i++) {
        Die die = {.face = faces[i], .value = faces[i]};

        g_array_append_val(pool->dice, die);
    }
    return true;
}

/* Rerolls or explodes in rounds, as at the table: all that one round asks for are rolled at once.
 */
static bool roll_more(Pool *pool, const Modifier *modifier, GError **error)
{
    guint next = 0;

    do {
        int wanted = 0;

        for (; next < pool->dice->len; next++) {
            Die *die = die_at(pool, next);

            if (!counts(die) || die->exploded || !chooses(modifier, die->value, pool->highest))
                continue;
            die->exploded = modifier_explodes(modifier);
            die->dropped = !die->exploded;
            if (modifier->kind == COMPOUND)
                die->next = pool->dice->len + wanted;
            wanted++;
        }
        if (!add_dice(pool, wanted, error))
            return false;
    } while (next < pool->dice->len && repeats(modifier));
    return true;
}

/* Explodes dice, and then adds each new one to the die that set it off, the latest first. */
static bool compound(Pool *pool, const Modifier *modifier, GError **error)
{
    guint first_new = pool->dice->len;

    if (!roll_more(pool, modifier, error))
        return false;
    for (guint i = pool->dice->len; i-- > 0;) {
        Die *die = die_at(pool, i);

        if (die->next >= first_new && die->next > 0) {
            die->value += die_at(pool, die->next)->value;
            die_at(pool, die->next)->compounded = true;
        }
    }
    return true;
}

static int by_value(const void *first, const void *second)
{
    return (*(const Die *const *)first)->value - (*(const Die *const *)second)->value;
}

static void keep_or_drop(Pool *pool, const Modifier *modifier)
{
    g_autoptr(GPtrArray) standing = g_ptr_array_new();
    bool keeps = modifier->kind == KEEP_HIGHEST || modifier->kind == KEEP_LOWEST;
    bool drops_lowest = modifier->kind == KEEP_HIGHEST || modifier->kind == DROP_LOWEST;
    int64_t drops;

    for (guint i = 0; i < pool->dice->len; i++)
        if (counts(die_at(pool, i)))
            g_ptr_array_add(standing, die_at(pool, i));
    g_ptr_array_sort(standing, by_value);
    drops = keeps ? standing->len - modifier->number : modifier->number;
    for (guint i = 0; i < drops && i < standing->len; i++) {
        Die *die = standing->pdata[drops_lowest ? i : standing->len - 1 - i];

        die->dropped = true;
    }
}

static void judge_each(Pool *pool, const Modifier *modifier)
{
    pool->counts_successes |= modifier->kind == COUNT_SUCCESSES;
    for (guint i = 0; i < pool->dice->len; i++) {
        Die *die = die_at(pool, i);

        if (!counts(die))
            continue;
        if (modifier->kind == COUNT_SUCCESSES)
            die->success = chooses(modifier, die->value, pool->highest);
        else if (modifier->kind == AT_LEAST)
            die->value = (int)MAX(die->value, modifier->number);
        else
            die->value = (int)MIN(die->value, modifier->number);
    }
}

static bool modify(Pool *pool, const Modifier *modifier, GError **error)
{
    switch (modifier->kind) {
    case REROLL_ONCE:
    case REROLL:
    case EXPLODE:
    case EXPLODE_ONCE:
        return roll_more(pool, modifier, error);
    case COMPOUND:
        return compound(pool, modifier, error);
    case AT_LEAST:
    case AT_MOST:
    case COUNT_SUCCESSES:
        judge_each(pool, modifier);
        return true;
    default:
        keep_or_drop(pool, modifier);
        return true;
    }
}

static void show_die(const Pool *pool, const Die *die, GString *faces)
{
    g_string_append_printf(faces, "%s%d", die->dropped ? "(" : "", die->face);
    for (const Die *part = die; part->next; part = die_at(pool, part->next))
        g_string_append_printf(faces, "+%d", die_at(pool, part->next)->face);
    if (die->value != compound_sum(pool, die))
        g_string_append_printf(faces, "→%d", die->value);
    if (die->exploded)
        g_string_append_c(faces, '!');
    if (die->dropped || die->success)
        g_string_append_c(faces, die->dropped ? ')' : '*');
}

static void show_faces(const Pool *pool, GString *faces)
{
    g_string_append(faces, " [");
    for (guint i = 0; i < pool->dice->len; i++) {
        if (die_at(pool, i)->compounded)
            continue;
        g_string_append(faces, i > 0 ? " " : "");
        show_die(pool, die_at(pool, i), faces);
    }
    g_string_append_c(faces, ']');
}

bool dice_roll(const Dice *dice, int64_t count, int64_t sides, const FormulaInputs *inputs,
               int *rolled, int64_t *total, GString *faces, GError **error)
{
    g_autoptr(GArray) all = g_array_new(FALSE, FALSE, sizeof(Die));
    Pool pool = {.inputs = inputs,
                 .sides = dice->fate ? DIE_FATE : (int)sides,
                 .highest = (int)sides,
                 .room = LIMIT_DICE - *rolled,
                 .dice = all};

    if (!dice_check(dice, count, sides, *rolled, error) || !add_dice(&pool, (int)count, error))
        return false;
    for (int i = 0; i < dice->modifier_count; i++)
        if (!modify(&pool, &dice->modifiers[i], error))
            return false;

    *rolled += (int)all->len;
    *total = 0;
    for (guint i = 0; i < all->len; i++)
        if (counts(die_at(&pool, i)))
            *total += pool.counts_successes ? die_at(&pool, i)->success : die_at(&pool, i)->value;
    if (faces)
        show_faces(&pool, faces);
    return true;
}
