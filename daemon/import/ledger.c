/* Reading a ledger's rows, and finding every fault in them before any is played. */
#include "daemon/import/ledger.h"
#include "common/text.h"
#include "daemon/engine/names.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/engine/view.h"
#include "daemon/kinds/character.h"
#include "daemon/kinds/group.h"

enum { LAST_SESSION = 1000000 };

/* Whom a name in the sheet stands for. */
typedef struct {
    Id holder;
    Id first_holder; /* in the earliest import that stands; 0 where this is the first */
} Name;

typedef struct {
    Import *import;
    SheetDates dates;
    GHashTable *holders; /* of Name, by the cell that names them */
    GArray *postings;
} Ledger;

static int64_t name_identity(const char *cell)
{
    g_autofree char *folded = text_fold(cell);
    g_autofree char *text = g_strconcat("name:", folded, NULL);

    return import_digest(text);
}

/* A sheet that is imported again still has the old name of one who has been renamed since. */
static Name find_holder(const Ledger *ledger, const char *cell)
{
    Call *call = ledger->import->call;
    const Name *known = g_hash_table_lookup(ledger->holders, cell);
    Name name = {0};
    Seen seen;

    if (known || !import_need_name(call, cell))
        return known ? *known : name;
    if (import_has_seen(ledger->import, name_identity(cell), &seen) &&
        *record_kind(call, seen.content))
        name.first_holder = seen.content;
    name.holder = holder_lookup(call, cell);
    if (!name.holder)
        name.holder = name.first_holder ? name.first_holder : holder_find(call, cell);
    if (name.holder)
        g_hash_table_insert(ledger->holders, (void *)cell, g_memdup2(&name, sizeof name));
    return name;
}

static void read_date(const Ledger *ledger, Posting *posting)
{
    Import *import = ledger->import;
    int column = import->roles[ROLE_DATE];
    const char *cell = import_text(import, posting->row, column);
    GError *error = NULL;

    if (column == NO_COLUMN)
        posting->time = import->call->now;
    else if (sheet_is_blank(cell))
        import_fault(import, posting->row, column, "there is no date; give every row its own");
    else if (!sheet_date(cell, &ledger->dates, &posting->time, &error))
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

    if (sheet_is_blank(cell))
        return;
    if (sheet_number(digits + strspn(digits, " #"), import->file->decimal, &number, NULL) &&
        number >= 0 && number <= LAST_SESSION)
        posting->session = (int32_t)number;
    else
        import_fault(import, posting->row, column,
                     "'%s' is not a game session's number; write one like 12, up to 1,000,000",
                     (char *)call_keep(import->call, text_excerpt(cell, 40)));
}

static void read_amount(const Ledger *ledger, Posting posting)
{
    Import *import = ledger->import;
    const Column *column = posting_column(import, &posting);
    const char *cell = import_text(import, posting.row, column->index);
    GError *error = NULL;

    if (sheet_is_blank(cell))
        return;
    if (!sheet_number(cell, column->decimal, &posting.amount, &error))
        import_fault_error(import, posting.row, column->index, error);
    else if (posting.amount && posting.holder &&
             !value_field(import->call, posting.holder, column->key))
        import_fault(import, posting.row, column->index,
                     "%s is a group, and has no %s; give each member a row",
                     record_name(import->call, posting.holder), column->key);
    else if (posting.amount)
        g_array_append_val(ledger->postings, posting);
}

static bool has_amount(const Import *import, int row)
{
    for (guint i = 0; i < import->columns->len; i++) {
        const Column *column = &g_array_index(import->columns, Column, i);

        if (!sheet_is_blank(import_text(import, row, column->index)))
            return true;
    }
    return false;
}

static bool is_total(const Ledger *ledger, int row, const char *name)
{
    return !g_hash_table_contains(ledger->holders, name) && import_is_total(ledger->import, row) &&
           !name_lookup(ledger->import->call, KIND_CHARACTER, 0, name);
}

static void read_cells(const Ledger *ledger, int row, const char *name)
{
    Import *import = ledger->import;
    Name who = find_holder(ledger, name);
    Posting posting = {.row = row,
                       .holder = who.holder,
                       .first_holder = who.first_holder ? who.first_holder : who.holder};

    import_passed(import, row, import->roles[ROLE_WHO]);
    read_date(ledger, &posting);
    read_session(import, &posting);
    for (; posting.column < (int)import->columns->len; posting.column++)
        read_amount(ledger, posting);
}

static void read_row(const Ledger *ledger, int row)
{
    Import *import = ledger->import;
    const char *name = import_text(import, row, import->roles[ROLE_WHO]);
    bool total = is_total(ledger, row, name);
    guint before = ledger->postings->len;

    if (!total && has_amount(import, row))
        read_cells(ledger, row, name);
    if (ledger->postings->len == before)
        import_leave_out(import, "line %d, which %s", sheet_line(import->sheet, row),
                         total ? "is a total" : "has no amount");
}

static GArray *read_rows(Import *import, GHashTable *holders)
{
    Call *call = import->call;
    Ledger ledger = {import,
                     {call_calendar(call), call->now, import->file->dates},
                     holders,
                     g_array_new(false, false, sizeof(Posting))};
    GError *error = NULL;

    if (import->roles[ROLE_DATE] != NO_COLUMN &&
        !sheet_date_order(import->sheet, import->roles[ROLE_DATE], &ledger.dates, &error))
        call_take_error(call, error, NULL);
    for (int row = 0; row < sheet_rows(import->sheet) && import_goes_on(import, "Reading", row);
         row++) {
        guint mark = call_mark(call);

        read_row(&ledger, row);
        call_release(call, mark);
    }
    return ledger.postings;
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

static void remember(Call *call, const GArray *seen)
{
    for (guint i = 0; i < seen->len && !call_failed(call); i++) {
        Seen one = g_array_index(seen, Seen, i);

        one.entry = one.entry ? one.entry : call->transaction.entry.id;
        store_put_seen(call_store(call), one);
        call_pulse(call, "Finishing", i, seen->len);
    }
}

static void remember_names(Call *call, GHashTable *holders)
{
    GHashTableIter iter;
    void *cell;
    void *item;

    g_hash_table_iter_init(&iter, holders);
    while (call->transaction.entry.id && g_hash_table_iter_next(&iter, &cell, &item)) {
        const Name *name = item;

        if (!name->first_holder)
            store_put_seen(call_store(call),
                           (Seen){name_identity(cell), name->holder, call->transaction.entry.id});
    }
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

void import_ledger(Import *import)
{
    Call *call = import->call;
    int64_t before = call->now;
    g_autoptr(GHashTable) holders = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, g_free);
    g_autoptr(GArray) postings = read_rows(import, holders);

    if (!import_check(import))
        return;
    g_autoptr(GArray) seen = ledger_sift(import, postings);

    if (!import->file->history)
        check_rows_playable(import, postings);
    if (!import_check(import))
        return;
    ledger_post(import, postings);
    if (!import_check(import))
        return;
    remember(call, seen);
    remember_names(call, holders);
    import_report(import, import->file->history ? "history" : "ledger", "row");
    show_clock(import, postings, before);
}
