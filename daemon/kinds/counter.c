#include "daemon/kinds/counter.h"

#include "common/text.h"
#include "daemon/engine/dice.h"
#include "daemon/engine/display.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/engine/time/timers.h"

/* A rule set may declare this duration. Without it, dawn is a quarter of the way through the day.
 */
#define RULE_DAWN "dawn.after_midnight"

static int64_t spent(Call *call, Id character, const char *name)
{
    return value_number(call, character, family_key(call, KEY_COUNTER_MAX, name)) -
           value_number(call, character, family_key(call, KEY_COUNTER, name));
}

static const char *reset_of(Call *call, Id character, const char *name)
{
    return value_text(call, character, family_key(call, KEY_COUNTER_RESET, name));
}

/* What an occasion gives back of one counter. Its own occasion gives what it regains, and a longer
 * rest that includes that one gives all. */
static int64_t amount_back(Call *call, Id character, const char *name, const char *occasion)
{
    const Declaration *rest = declarations_find(call_rulebook(call)->rests, occasion);
    const char *reset = reset_of(call, character, name);
    const char *regain = value_text(call, character, family_key(call, KEY_COUNTER_REGAIN, name));
    int64_t room = spent(call, character, name);

    if (!reset || room <= 0)
        return 0;
    if (!g_str_equal(reset, occasion))
        return rest && g_ptr_array_find_with_equal_func(rest->includes, reset, g_str_equal, NULL)
                   ? room
                   : 0;
    if (!regain)
        return room;
    const char *purpose = key_label(call, character, family_key(call, KEY_COUNTER, name));
    int64_t rolled = dice_evaluate(call, regain, 0, purpose, NULL);

    return CLAMP(rolled, 0, room);
}

/* False if nothing came back. */
static bool refill(Call *call, Id character, const char *occasion, const char *when)
{
    g_autoptr(GPtrArray) refilled = g_ptr_array_new();

    for (const char *const *name = family_members(call, character, KEY_COUNTER_MAX); *name;
         name++) {
        int64_t amount = amount_back(call, character, *name, occasion);

        if (amount == 0)
            continue;
        const char *key = family_key(call, KEY_COUNTER, *name);
        const char *label = key_label(call, character, key);
        const char *most = value_display(call, character, family_key(call, KEY_COUNTER_MAX, *name));

        value_add(call, character, key, amount);
        g_ptr_array_add(
            refilled,
            (void *)(spent(call, character, *name) == 0
                         ? call_format(call, "%s (now %s/%s)", label, most, most)
                         : call_format(call, "%s %s (now %s/%s)", text_number(amount).text, label,
                                       value_display(call, character, key), most)));
    }
    if (refilled->len > 0)
        tell(call, "counter.refill", "%s regains %s%s", record_name(call, character),
             (char *)call_keep(call, text_list(refilled, "and")), when);
    return refilled->len > 0;
}

void counters_refill(Call *call, Id character, const char *occasion)
{
    refill(call, character, occasion, "");
}

bool counter_has_key(const char *key)
{
    return g_str_has_prefix(key, KEY_COUNTER ".") || g_str_has_prefix(key, KEY_COUNTER_MAX ".") ||
           g_str_has_prefix(key, KEY_COUNTER_RESET ".");
}

/* Any formula could fail as it is worked out, and would then stop the clock at each dawn. */
void counters_validate(Call *call, Id character)
{
    static const char plain[] =
        "^ *([1-9]\\d{0,8}|([1-9]\\d?)?d[1-9]\\d{0,2} *([+-] *\\d{1,3})?) *$";

    for (const char *const *name = family_members(call, character, KEY_COUNTER_REGAIN); *name;
         name++) {
        const char *regain =
            value_text(call, character, family_key(call, KEY_COUNTER_REGAIN, *name));

        if (!regain || !g_regex_match_simple(plain, regain, G_REGEX_CASELESS, 0))
            call_fail(
                call, ERROR_VALUE,
                "what the counter '%s' regains must be a number from 1, or dice such as 1d6+1",
                *name);
    }
}

/* ---- Dawn ---- */

static bool waits_for_dawn(Call *call, Id character)
{
    if (declarations_find(call_rulebook(call)->rests, OCCASION_DAWN))
        return false;
    for (const char *const *name = family_members(call, character, KEY_COUNTER_RESET); *name;
         name++)
        if (g_strcmp0(reset_of(call, character, *name), OCCASION_DAWN) == 0 &&
            spent(call, character, *name) > 0)
            return true;
    return false;
}

static int64_t dawn_after(Call *call, int64_t time)
{
    int64_t day = calendar_day_seconds(call_calendar(call));
    const char *hour = rulebook_rule(call_rulebook(call), RULE_DAWN).text;
    int64_t first = hour ? time_after(call, 0, hour, 1) : day / 4;
    int64_t since_dawn = ((time - first) % day + day) % day;

    return time - since_dawn + day;
}

/* Each change sets a timer of its own, so that undoing one use leaves a later one its dawn. */
void counters_await_dawn(Call *call, Id character, int64_t now)
{
    if (waits_for_dawn(call, character))
        timer_once(call, record_create(call, KIND_DAWN, character, NULL), dawn_after(call, now));
}

/* Gives each dawn from `first` to `last`, in place of all the character's timers. */
static void pass_dawns(Call *call, Id character, int64_t first, int64_t last)
{
    bool changed = false;

    EACH_ID (timer, records_of(call, KIND_DAWN, character))
        record_remove(call, timer);
    for (int64_t dawn = first;
         dawn <= last && waits_for_dawn(call, character) && !call_failed(call);
         dawn = dawn_after(call, dawn))
        changed |= refill(call, character, OCCASION_DAWN, " at dawn");
    /* A change sets the next timer by itself, but a roll may give nothing. */
    if (!changed)
        counters_await_dawn(call, character, last);
}

void counters_pass_dawns(Call *call, Id character, int64_t now)
{
    int64_t first = INT64_MAX;

    EACH_ID (timer, records_of(call, KIND_DAWN, character))
        first = MIN(first, value_number(call, timer, KEY_DUE));
    if (first <= now)
        pass_dawns(call, character, first, now);
}

static void due(Call *call, Id timer)
{
    pass_dawns(call, value_number(call, timer, KEY_OWNER), call->now, call->now);
}

/* NULL for all but the first of a character's timers. */
static const char *describe(Call *call, Id timer)
{
    Id character = value_number(call, timer, KEY_OWNER);

    if (records_of(call, KIND_DAWN, character)[0] != timer || !waits_for_dawn(call, character))
        return NULL;
    return call_format(call, "%s's counters refill at dawn", record_name(call, character));
}

const Kind kind_dawn = {
    .name = KIND_DAWN,
    .never_marked = true,
    .due = due,
    .describe = describe,
};
