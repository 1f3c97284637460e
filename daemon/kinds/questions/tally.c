#include "daemon/kinds/questions/tally.h"

#include "common/limits.h"
#include "common/text.h"
#include "daemon/engine/journal/movements.h"
#include "daemon/kinds/payment.h"
#include "daemon/kinds/purse.h"

/* A count of coins times their worth can reach 10^30. */
__extension__ typedef __int128 Sum;

const char *const grouping_words[] = {"character", "session", "month", "year",
                                      "reason",    "kind",    NULL};

typedef struct {
    TallyRow row;
    Value key; /* its group, but with a text folded */
} Group;

struct Tally {
    Call *call;
    Movements *movements;
    Grouping by;
    Id holder; /* whose movements are being added */
    TallyRow overall;
    GPtrArray *groups;
    GHashTable *by_key;
    const char *largest_coin;
};

static guint hash_value(const void *data)
{
    const Value *value = data;

    return value->text ? g_str_hash(value->text) : g_int64_hash(&value->number);
}

static gboolean values_equal(const void *a, const void *b)
{
    return value_equal(*(const Value *)a, *(const Value *)b);
}

static void group_free(void *data)
{
    Group *group = data;

    value_clear(&group->row.group);
    value_clear(&group->key);
    g_free(group);
}

Tally *tally_new(Call *call, EventFilter filter, Grouping by)
{
    Tally *tally = g_new0(Tally, 1);

    tally->call = call;
    tally->movements = movements_new(call, filter);
    tally->by = by;
    tally->groups = g_ptr_array_new_with_free_func(group_free);
    tally->by_key = g_hash_table_new(hash_value, values_equal);
    return tally;
}

void tally_free(Tally *tally)
{
    movements_free(tally->movements);
    g_hash_table_unref(tally->by_key);
    g_ptr_array_unref(tally->groups);
    g_free(tally);
}

/* ---- Groups ---- */

static Value start_of_period(const Tally *tally)
{
    const Calendar *calendar = call_calendar(tally->call);
    int64_t time = movements_event(tally->movements)->time;
    Date date = calendar_date(calendar, calendar_holds(calendar, time) ? time : 0);

    return value_of_number(calendar_nearest_time(
        calendar, (Date){date.year, tally->by == BY_YEAR ? 1 : date.month, 1}));
}

/* A repeating payment has a reason of its own, which that of the `advance` must not replace. */
static const char *reason_of_event(const Tally *tally)
{
    const char *purpose = payment_purpose(tally->call, movements_event(tally->movements));

    return purpose ? purpose : movements_reason(tally->movements);
}

static Value group_of_event(const Tally *tally)
{
    int64_t session;

    switch (tally->by) {
    case BY_CHARACTER:
        return value_of_number(tally->holder);
    case BY_SESSION:
        session = movements_event(tally->movements)->session;
        return session ? value_of_number(session) : NO_VALUE;
    case BY_REASON:
        return value_of_text(reason_of_event(tally));
    case BY_KIND:
        return value_of_text(movements_event(tally->movements)->kind);
    default:
        return start_of_period(tally);
    }
}

static TallyRow *row_of_event(Tally *tally)
{
    Value named = group_of_event(tally);
    g_autofree char *folded = named.text ? text_fold(named.text) : NULL;
    Value key = folded ? value_of_text(folded) : named;
    Group *group = g_hash_table_lookup(tally->by_key, &key);

    if (!group) {
        group = g_new(Group, 1);
        *group = (Group){{.group = value_copy(named)}, value_copy(key)};
        g_ptr_array_add(tally->groups, group);
        g_hash_table_insert(tally->by_key, &group->key, group);
    }
    return &group->row;
}

/* ---- Adding ---- */

/* Coins without a rate can be counted only while no others have moved. */
static int64_t rate_of(Tally *tally, const char *coin)
{
    Call *call = tally->call;
    const char *other = tally->largest_coin ? tally->largest_coin : coin;
    int64_t worth = coin_worth(call, coin);
    int64_t other_worth = coin_worth(call, other);

    if (!g_str_equal(coin, other) && (worth == 0 || other_worth == 0))
        call_fail(call, ERROR_VALUE,
                  "%s and %s have no common unit; add up one, as in `campaign total coins.%s`, or "
                  "give rates with `campaign rules set coin.%s=WORTH coin.%s=WORTH`",
                  other, coin, other, other, coin);
    tally->largest_coin = worth > other_worth ? coin : other;
    return MAX(worth, 1);
}

static void add_to(TallyRow *row, int64_t amount)
{
    *(amount > 0 ? &row->gained : &row->lost) += ABS(amount);
}

static void add_event(void *data, const Movement *moved, guint count)
{
    Tally *tally = data;
    Sum sum = 0;

    for (guint i = 0; i < count; i++)
        sum += (Sum)moved[i].amount * (*moved[i].member ? rate_of(tally, moved[i].member) : 1);
    if (tally->overall.gained + sum > LIMIT_NUMBER || tally->overall.lost - sum > LIMIT_NUMBER)
        call_fail(
            tally->call, ERROR_LIMIT,
            "the total is past the limit for a number, 10^15; add up less, with --from or --to");
    if (sum == 0 || call_failed(tally->call))
        return;
    add_to(&tally->overall, (int64_t)sum);
    if (tally->by != BY_NOTHING)
        add_to(row_of_event(tally), (int64_t)sum);
}

void tally_add(Tally *tally, Id holder, const char *key)
{
    tally->holder = holder;
    if (g_str_equal(key, KEY_COINS))
        movements_of_family(tally->movements, holder, key, add_event, tally);
    else
        movements_of_value(tally->movements, holder, key, add_event, tally);
}

/* ---- The result ---- */

TallyRow tally_overall(const Tally *tally)
{
    return tally->overall;
}

static int compare_groups(const void *one, const void *other)
{
    const Group *a = *(Group *const *)one;
    const Group *b = *(Group *const *)other;
    int64_t lead = (b->row.gained + b->row.lost) - (a->row.gained + a->row.lost);

    if (a->key.type != b->key.type)
        return a->key.type == VALUE_NONE ? 1 : -1;
    if (a->key.type == VALUE_NUMBER)
        return (a->key.number > b->key.number) - (a->key.number < b->key.number);
    return lead ? (lead > 0) - (lead < 0) : g_strcmp0(a->key.text, b->key.text);
}

const GPtrArray *tally_rows(Tally *tally)
{
    if (tally->by != BY_CHARACTER)
        g_ptr_array_sort(tally->groups, compare_groups);
    return tally->groups;
}

const char *tally_largest_coin(const Tally *tally)
{
    return tally->largest_coin;
}
