#include "daemon/import/ledger/posting.h"

#include "common/limits.h"
#include "common/text.h"
#include "daemon/engine/display.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/journal/validate.h"
#include "daemon/engine/time/clock.h"
#include "daemon/import/cells.h"
#include "daemon/kinds/character.h"
#include "daemon/kinds/purse.h"
#include "daemon/kinds/session.h"
#include "daemon/kinds/world.h"

static bool is_xp(Call *call, const char *key)
{
    return g_strcmp0(key, call_rulebook(call)->xp_key) == 0;
}

/* The Postings of one cell and one holder. Several are coins, such as the 12 gp and 5 sp of 12.5.
 */
typedef struct {
    const Posting *first;
    guint count;
} CellPostings;

/* Its coins as an amount, without their sign. */
static json_t *coins_of(CellPostings cell)
{
    json_t *amount = json_object();

    for (const Posting *each = cell.first; each < cell.first + cell.count; each++) {
        const char *coin = key_coin(each->key);

        json_put_number(amount, coin,
                        MIN(json_get_number(amount, coin) + ABS(each->amount), LIMIT_NUMBER + 1));
    }
    return amount;
}

/* `total` is the new one, or NULL in history. */
static void tell_cell(Call *call, CellPostings cell, const char *total)
{
    const Posting *posting = cell.first;
    const char *now = total ? call_format(call, " (now %s)", total) : "";
    bool gain = posting->amount > 0;

    if (key_coin(posting->key)) {
        g_autoptr(json_t) amount = coins_of(cell);

        tell(call, gain ? "coins.add" : "coins.spend", "%s %s %s%s",
             record_name(call, posting->holder), gain ? "receives" : "spends",
             amount_text(call, amount), now);
    } else {
        tell(call, is_xp(call, posting->key) ? "xp.award" : "adjust", "%s %s %s %s%s",
             record_name(call, posting->holder), gain ? "gains" : "loses",
             text_number(ABS(posting->amount)).text, key_label(call, posting->holder, posting->key),
             now);
    }
}

static void write_history(Call *call, CellPostings cell)
{
    Event *event = call->transaction.event;

    for (const Posting *each = cell.first; each < cell.first + cell.count; each++) {
        Change change = {.record = each->holder,
                         .key = g_strconcat(PAST_PREFIX, each->key, NULL),
                         .how = CHANGE_PAST,
                         .after = value_of_number(each->amount)};

        g_array_append_val(event->changes, change);
    }
    event->past = true;
    event->time = cell.first->time;
    event->amount = is_xp(call, cell.first->key) ? cell.first->amount : 0;
    record_mention(call, cell.first->holder);
    tell_cell(call, cell, NULL);
}

static void pay(Call *call, CellPostings cell)
{
    g_autoptr(json_t) amount = coins_of(cell);
    Id holder = cell.first->holder;

    if (cell.first->amount > 0)
        purse_add(call, holder, amount);
    else if (!purse_take(call, holder, amount))
        call_fail(call, ERROR_REFUSED, "%s has %s by then, which does not cover %s",
                  record_name(call, holder), purse_text(call, holder), amount_text(call, amount));
    tell_cell(call, cell, purse_text(call, holder));
}

static void play(Call *call, CellPostings cell)
{
    const Posting *posting = cell.first;

    if (is_xp(call, posting->key)) {
        character_award(call, posting->holder, posting->amount, NULL);
    } else if (key_coin(posting->key)) {
        pay(call, cell);
    } else {
        value_add(call, posting->holder, posting->key, posting->amount);
        tell_cell(call, cell, value_display(call, posting->holder, posting->key));
    }
    journal_settle(call);
}

/* ---- Game sessions ---- */

/* One that was played before the campaign came here has no entries of its own, and no real date. */
static Id make_session(Call *call, const Posting *posting)
{
    Id session = record_create(call, KIND_SESSION, 0, NULL);

    value_set(call, session, KEY_NUMBER, posting->session);
    value_set_text(call, session, KEY_HANDLE, session_handle(call, posting->session));
    value_set(call, session, KEY_STARTED, posting->time);
    value_set(call, WORLD, KEY_LAST_SESSION,
              MAX(posting->session, value_number(call, WORLD, KEY_LAST_SESSION)));
    return session;
}

static void attend(Call *call, const Posting *posting)
{
    Id session = session_numbered(call, posting->session);

    session = session ? session : make_session(call, posting);
    if (value_has(call, session, KEY_FIRST_ENTRY))
        return;
    value_set(call, session, KEY_STARTED,
              MIN(posting->time, value_number(call, session, KEY_STARTED)));
    if (!value_has(call, session, KEY_ENDED) ||
        value_number(call, session, KEY_ENDED) < posting->time)
        value_set(call, session, KEY_ENDED, posting->time);
    if (record_is(call, posting->holder, KIND_CHARACTER))
        record_link(call, session, KEY_MEMBER, posting->holder, true);
    journal_flush(call);
}

/* ---- The ledger ---- */

static void post(Import *import, CellPostings cell, bool as_history)
{
    Call *call = import->call;
    const Posting *posting = cell.first;
    const char *reason = posting->reason;

    if (posting->session)
        attend(call, posting);
    if (!as_history && posting->time > call->now) {
        clock_advance(call, posting->time, NULL, NULL);
        if (!import_passed(import, posting->row, import->roles[ROLE_DATE]))
            return;
    }
    call->transaction.part = (EntryPart){cell_is_blank(reason) ? NULL : reason, posting->session};
    if (as_history)
        write_history(call, cell);
    else
        play(call, cell);
    call->transaction.part = (EntryPart){0};
}

/* Within a row gains come first, so that they can pay for its losses whatever the columns' order.
 */
static int by_time(const void *a, const void *b)
{
    const Posting *first = a;
    const Posting *second = b;

    if (first->time != second->time)
        return first->time < second->time ? -1 : 1;
    if (first->row != second->row)
        return first->row - second->row;
    if ((first->amount < 0) != (second->amount < 0))
        return first->amount < 0 ? 1 : -1;
    if (first->column != second->column)
        return first->column - second->column;
    return (first->holder > second->holder) - (first->holder < second->holder);
}

static CellPostings cell_at(const GArray *postings, guint index)
{
    CellPostings cell = {&g_array_index(postings, Posting, index), 1};

    while (index + cell.count < postings->len && by_time(cell.first, cell.first + cell.count) == 0)
        cell.count++;
    return cell;
}

void postings_post(Import *import, GArray *postings, bool as_history)
{
    Call *call = import->call;

    g_array_sort(postings, by_time); /* which is stable */
    for (guint i = 0; i < postings->len && import->faults->len == 0 && !call_failed(call);) {
        CellPostings cell = cell_at(postings, i);
        guint mark = call_mark(call);

        post(import, cell, as_history);
        i += cell.count;
        /* One amount of a row may need the next, as a counter does its maximum. */
        if (i == postings->len || cell.first[cell.count].row != cell.first->row)
            validate_step(call);
        import_passed(import, cell.first->row, cell.first->column);
        call_release(call, mark);
        call_pulse(call, "Importing", i, postings->len);
    }
}
