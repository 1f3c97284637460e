#include "daemon/import/ledger/ledger.h"

#include "common/text.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/engine/view.h"
#include "daemon/import/cells.h"
#include "daemon/import/columns.h"
#include "daemon/import/holders.h"
#include "daemon/import/ledger/repeats.h"
#include "daemon/kinds/character.h"

enum { LAST_SESSION = 1000000 };

typedef struct {
    Import *import;
    DateReader dates;
    Holders *holders;
    GArray *postings;
} Ledger;

static void read_date(const Ledger *ledger, Posting *posting)
{
    Import *import = ledger->import;
    int column = import->roles[ROLE_DATE];
    const char *cell = import_text(import, posting->row, column);
    GError *error = NULL;

    if (column == NO_COLUMN)
        posting->time = import->call->now;
    else if (cell_is_blank(cell))
        import_fault(import, posting->row, column, "there is no date; give every row its own");
    else if (!cell_date(cell, &ledger->dates, &posting->time, &error))
        import_fault_error(import, posting->row, column, error);
}

/* Takes 12, #12, S12 and Session 12. */
static void read_session(Import *import, Posting *posting)
{
    int column = import->roles[ROLE_SESSION];
    const char *cell = import_text(import, posting->row, column);
    const char *digits =
        cell + (g_ascii_strncasecmp(cell, "session", strlen("session")) == 0 ? strlen("session")
                                                                             : strspn(cell, "Ss"));
    int64_t number = 0;

    if (cell_is_blank(cell))
        return;
    if (cell_number(digits + strspn(digits, " #"), import->file->decimal, &number, NULL) &&
        number >= 0 && number <= LAST_SESSION)
        posting->session = (int32_t)number;
    else
        import_fault(import, posting->row, column,
                     "'%s' is not a game session's number; write one like 12, up to 1,000,000",
                     (char *)call_keep(import->call, text_excerpt(cell, 40)));
}

void ledger_read_amounts(Import *import, Posting posting, GArray *postings)
{
    g_autoptr(GArray) amounts = g_array_new(false, false, sizeof(Amount));

    for (guint i = 0; i < import->columns->len; i++) {
        g_array_set_size(amounts, 0);
        import_amounts(import, posting.row, column_at(import, i), amounts);
        for (guint each = 0; each < amounts->len; each++) {
            posting.column = column_at(import, i)->index;
            posting.key = g_array_index(amounts, Amount, each).key;
            posting.amount = g_array_index(amounts, Amount, each).number;
            if (posting.amount)
                g_array_append_val(postings, posting);
        }
    }
}

static bool has_amount(const Import *import, int row)
{
    for (guint i = 0; i < import->columns->len; i++)
        if (!cell_is_blank(import_text(import, row, column_at(import, i)->index)))
            return true;
    return false;
}

static void read_cells(const Ledger *ledger, int row)
{
    Import *import = ledger->import;
    Holder holder = holders_find(ledger->holders, row);
    Posting posting = {.row = row,
                       .holder = holder.now,
                       .first_holder = holder.first,
                       .reason = import_text(import, row, import->roles[ROLE_REASON])};

    read_date(ledger, &posting);
    read_session(import, &posting);
    ledger_read_amounts(import, posting, ledger->postings);
}

static void read_row(const Ledger *ledger, int row)
{
    Import *import = ledger->import;
    bool total = holders_is_total(ledger->holders, row);
    guint before = ledger->postings->len;

    if (!total && has_amount(import, row))
        read_cells(ledger, row);
    if (ledger->postings->len == before)
        import_leave_out(import, "line %d, which %s", spreadsheet_line(import->spreadsheet, row),
                         total ? "is a total" : "has no amount");
}

static GArray *read_rows(Import *import, Holders *holders)
{
    Call *call = import->call;
    Ledger ledger = {import,
                     {call_calendar(call), call->now, import->file->dates},
                     holders,
                     g_array_new(false, false, sizeof(Posting))};
    GError *error = NULL;

    if (import->roles[ROLE_DATE] != NO_COLUMN &&
        !column_date_order(import->spreadsheet, import->roles[ROLE_DATE], &ledger.dates, &error))
        call_take_error(call, error, NULL);
    for (int row = 0;
         row < spreadsheet_rows(import->spreadsheet) && import_goes_on(import, "Reading", row);
         row++) {
        guint mark = call_mark(call);

        read_row(&ledger, row);
        call_release(call, mark);
    }
    return ledger.postings;
}

/* A group has a purse, but no XP. */
static bool is_for_members(Call *call, const Posting *posting)
{
    return posting->holder < 0 || !value_field(call, posting->holder, posting->key);
}

/* Puts a Posting for each character in the place of one for several. That is done after the search
 * for repeats, so that somebody who joins the party does not get its old rows. */
static void share_out(Import *import, GArray *postings)
{
    Call *call = import->call;
    gsize count = 0;
    g_autofree Posting *all = g_array_steal(postings, &count);

    for (gsize i = 0; i < count && import_goes_on(import, "Checking", all[i].row); i++) {
        guint mark = call_mark(call);
        const Id *holders = is_for_members(call, &all[i])
                                ? holders_members(import, all[i].row, all[i].holder)
                                : (Id[]){all[i].holder, 0};

        EACH_ID (holder, holders) {
            all[i].holder = holder;
            g_array_append_val(postings, all[i]);
        }
        call_release(call, mark);
    }
}

/* A date without a time is the day's start, and stands for the present if it is today's. */
static void check_playable(Import *import, const Posting *posting)
{
    Call *call = import->call;

    if (posting->time < call->now &&
        posting->time != calendar_day_start(call_calendar(call), call->now))
        import_fault(import, posting->row, import->roles[ROLE_DATE],
                     "%s is before the present, %s; import the past with --history",
                     time_text(call, posting->time), time_text(call, call->now));
    else if (record_is(call, posting->holder, KIND_CHARACTER) &&
             !character_is_active(call, posting->holder) && !call->transaction.entry.forced)
        import_fault(import, posting->row, import->roles[ROLE_WHO],
                     "%s is %s; import the past with --history, or override with --force",
                     record_name(call, posting->holder),
                     value_text(call, posting->holder, KEY_STATUS));
}

static void check_rows_playable(Import *import, const GArray *postings)
{
    const Posting *all = (const Posting *)postings->data;

    for (guint i = 0; i < postings->len && import_goes_on(import, "Checking", all[i].row); i++)
        if (i == 0 || all[i].row != all[i - 1].row)
            check_playable(import, &all[i]);
}

bool ledger_book(Import *import, GArray *postings, bool as_history)
{
    if (!import_check(import))
        return false;
    g_autoptr(GArray) seen = repeats_sift(import, postings);

    share_out(import, postings);
    if (!as_history)
        check_rows_playable(import, postings);
    if (!import_check(import))
        return false;
    postings_post(import, postings, as_history);
    if (!import_check(import))
        return false;
    repeats_remember(import, seen);
    return true;
}

static void show_clock(Import *import, const GArray *postings, int64_t before)
{
    Call *call = import->call;
    int64_t latest =
        postings->len ? g_array_index(postings, Posting, postings->len - 1).time : before;

    if (call->now != before)
        view_line(call, "It is now %s", time_text(call, call->now));
    else if (calendar_day_start(call_calendar(call), latest) > call->now)
        view_styled(call, "warning", 0,
                    "This history runs to %s, which is after today, %s; if its dates are wrong, "
                    "`campaign undo` takes it out",
                    day_text(call, latest), day_text(call, call->now));
}

void ledger_import(Import *import)
{
    int64_t before = import->call->now;
    g_autoptr(Holders) holders = holders_new(import);
    g_autoptr(GArray) postings = read_rows(import, holders);

    if (!ledger_book(import, postings, import->file->history))
        return;
    holders_remember(holders);
    import_report(import, import->file->history ? "history" : "ledger", "row");
    show_clock(import, postings, before);
}
