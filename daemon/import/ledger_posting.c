/* Putting a ledger's amounts in the books. */
#include "common/text.h"
#include "daemon/engine/display.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/journal/validate.h"
#include "daemon/engine/time/clock.h"
#include "daemon/import/ledger.h"
#include "daemon/kinds/character.h"
#include "daemon/kinds/purse.h"
#include "daemon/kinds/session.h"
#include "daemon/kinds/world.h"

/* The coin that a key counts, or NULL. */
static const char *coin_of(const char *key)
{
    return g_str_has_prefix(key, "coins.") ? key + strlen("coins.") : NULL;
}

static bool is_xp(Call *call, const char *key)
{
    return g_strcmp0(key, call_rulebook(call)->xp_key) == 0;
}

/* `total` is the new one, or NULL in history. */
static void tell_amount(Call *call, const Posting *posting, const char *key, const char *total)
{
    const char *coin = coin_of(key);
    bool gain = posting->amount > 0;
    const char *coins_kind = gain ? "coins.add" : "coins.spend";
    const char *verb = coin ? (gain ? "receives" : "spends") : (gain ? "gains" : "loses");

    tell(call,
         coin               ? coins_kind
         : is_xp(call, key) ? "xp.award"
                            : "adjust",
         "%s %s %s %s%s", record_name(call, posting->holder), verb,
         text_number(ABS(posting->amount)).text,
         coin ? coin : key_label(call, posting->holder, key),
         total ? call_format(call, " (now %s)", total) : "");
}

static void write_history(Call *call, const Posting *posting, const char *key)
{
    Change change = {.record = posting->holder,
                     .key = g_strconcat(PAST_PREFIX, key, NULL),
                     .how = CHANGE_PAST,
                     .after = value_of_number(posting->amount)};

    g_array_append_val(call->transaction.event->changes, change);
    call->transaction.event->past = true;
    call->transaction.event->time = posting->time;
    call->transaction.event->amount = is_xp(call, key) ? posting->amount : 0;
    record_mention(call, posting->holder);
    tell_amount(call, posting, key, NULL);
}

static void spend(Call *call, const Posting *posting, const char *coin)
{
    g_autoptr(json_t) amount = json_pack("{sI}", coin, (json_int_t)-posting->amount);

    if (!purse_take(call, posting->holder, amount))
        call_fail(call, ERROR_REFUSED, "%s has %s by then, which does not cover %s",
                  record_name(call, posting->holder), purse_text(call, posting->holder),
                  amount_text(call, amount));
}

static void play(Call *call, const Posting *posting, const char *key)
{
    if (is_xp(call, key)) {
        character_award(call, posting->holder, posting->amount, NULL);
    } else {
        if (coin_of(key) && posting->amount < 0)
            spend(call, posting, coin_of(key));
        else
            value_add(call, posting->holder, key, posting->amount);
        tell_amount(call, posting, key,
                    coin_of(key) ? purse_text(call, posting->holder)
                                 : value_display(call, posting->holder, key));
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
    Id session = record_by_handle(call, session_handle(call, posting->session));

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

static void post(Import *import, const Posting *posting)
{
    Call *call = import->call;
    const char *key = posting_column(import, posting)->key;
    const char *reason = import_text(import, posting->row, import->roles[ROLE_REASON]);

    if (posting->session)
        attend(call, posting);
    if (!import->file->history && posting->time > call->now) {
        clock_advance(call, posting->time, NULL, NULL);
        if (!import_passed(import, posting->row, import->roles[ROLE_DATE]))
            return;
    }
    call->transaction.part = (EntryPart){sheet_is_blank(reason) ? NULL : reason, posting->session};
    if (import->file->history)
        write_history(call, posting, key);
    else
        play(call, posting, key);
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
    return (first->amount < 0) - (second->amount < 0);
}

void ledger_post(Import *import, GArray *postings)
{
    Call *call = import->call;

    g_array_sort(postings, by_time); /* which is stable */
    for (guint i = 0; i < postings->len && import->faults->len == 0 && !call_failed(call); i++) {
        const Posting *posting = &g_array_index(postings, Posting, i);
        guint mark = call_mark(call);

        post(import, posting);
        /* One amount of a row may need the next, as a counter does its maximum. */
        if (i + 1 == postings->len || posting[1].row != posting->row)
            validate_step(call);
        import_passed(import, posting->row, posting_column(import, posting)->index);
        call_release(call, mark);
        call_pulse(call, "Importing", i, postings->len);
    }
}
