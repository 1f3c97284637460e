#include "daemon/import/ledger/repeats.h"

#include "common/text.h"
#include "daemon/import/cells.h"

#include <inttypes.h>

/* Something to look up: a Posting, or the row that begins with it. */
typedef struct {
    int64_t identity;
    int64_t content;
    guint posting;
} Probe;

typedef struct {
    Import *import;
    Posting *postings;
    guint count;
    int64_t *imported_by; /* for each Posting, the earlier entry that did; or 0 */
    GArray *seen;
} Sieve;

static const char *id_of(const Sieve *sieve, guint posting)
{
    const Import *import = sieve->import;
    const char *id = import_text(import, sieve->postings[posting].row, import->roles[ROLE_ID]);

    return cell_is_blank(id) ? NULL : id;
}

/* The first Posting after those of one's row. */
static guint row_end(const Sieve *sieve, guint posting)
{
    guint end = posting;

    while (end < sieve->count && sieve->postings[end].row == sieve->postings[posting].row)
        end++;
    return end;
}

static int64_t meaning(const Import *import, const Posting *posting)
{
    g_autofree char *reason = text_fold(posting->reason);
    g_autofree char *text = g_strdup_printf(
        "%" PRId64 " %" PRId64 " %" PRId32 " %" PRId64 " %s %s", posting->first_holder,
        import->roles[ROLE_DATE] == NO_COLUMN ? INT64_MIN : posting->time, posting->session,
        posting->amount, posting->key, reason);

    return import_digest(text);
}

/* A spreadsheet may save the id 7 as 7.0, and 1200 as 1,200. */
static int64_t id_digest(const char *id)
{
    int64_t number = 0;
    g_autofree char *text = cell_number(id, DECIMAL_POINT, &number, NULL) && g_ascii_isdigit(*id)
                                ? g_strdup_printf("id:%" PRId64, number)
                                : g_strconcat("id:", id, NULL);

    return import_digest(text);
}

static int by_identity(const void *a, const void *b)
{
    int64_t first = ((const Probe *)a)->identity;
    int64_t second = ((const Probe *)b)->identity;

    return (first > second) - (first < second);
}

static int64_t wrapping_sum(int64_t a, int64_t b)
{
    return (int64_t)((uint64_t)a + (uint64_t)b);
}

static GArray *probe_amounts(const Sieve *sieve)
{
    GArray *probes = g_array_sized_new(false, false, sizeof(Probe), sieve->count);

    for (guint i = 0; i < sieve->count; i++) {
        Probe probe = {meaning(sieve->import, &sieve->postings[i]), 0, i};

        g_array_append_val(probes, probe);
        call_pulse(sieve->import->call, "Looking for repeats", i, sieve->count);
    }
    return probes;
}

/* `amounts` must be in the Postings' order. */
static GArray *probe_ids(const Sieve *sieve, const GArray *amounts)
{
    GArray *probes = g_array_new(false, false, sizeof(Probe));

    for (guint first = 0, end; first < sieve->count; first = end) {
        end = row_end(sieve, first);
        if (!id_of(sieve, first))
            continue;
        Probe probe = {id_digest(id_of(sieve, first)), 0, first};

        for (guint i = first; i < end; i++)
            probe.content = wrapping_sum(probe.content, g_array_index(amounts, Probe, i).identity);
        g_array_append_val(probes, probe);
    }
    return probes;
}

/* Sorting brings equal amounts together, and has the store's index read from end to end once.
 * Rows with ids are looked for too, since they may have been imported before they had any. */
static void sift_amounts(const Sieve *sieve, GArray *probes)
{
    int64_t equals = 0;

    g_array_sort(probes, by_identity);
    for (guint i = 0; i < probes->len && !call_failed(sieve->import->call); i++) {
        const Probe *probe = &g_array_index(probes, Probe, i);
        Seen seen;

        equals = i > 0 && probe->identity == probe[-1].identity ? equals + 1 : 0;

        Seen fresh = {.identity = wrapping_sum(probe->identity, equals)};

        if (import_has_seen(sieve->import, fresh.identity, &seen))
            sieve->imported_by[probe->posting] = seen.entry;
        else if (!id_of(sieve, probe->posting))
            g_array_append_val(sieve->seen, fresh);
        call_pulse(sieve->import->call, "Looking for repeats", i, probes->len);
    }
}

static void sift_id(const Sieve *sieve, const Probe *probe)
{
    guint end = row_end(sieve, probe->posting);
    Seen seen;

    if (!import_has_seen(sieve->import, probe->identity, &seen)) {
        seen = (Seen){probe->identity, probe->content, sieve->imported_by[probe->posting]};
        for (guint i = probe->posting; i < end; i++)
            seen.entry = sieve->imported_by[i] ? seen.entry : 0;
        g_array_append_val(sieve->seen, seen);
        return;
    }
    /* A row that has changed is marked by the entry's negative. */
    for (guint i = probe->posting; i < end; i++)
        sieve->imported_by[i] = seen.content == probe->content ? seen.entry : -seen.entry;
}

static void sift_ids(const Sieve *sieve, GArray *probes)
{
    Import *import = sieve->import;

    g_array_sort(probes, by_identity);
    for (guint i = 0; i < probes->len && !call_failed(import->call); i++) {
        const Probe *probe = &g_array_index(probes, Probe, i);

        if (i > 0 && probe->identity == probe[-1].identity)
            import_fault(
                import, sieve->postings[probe->posting].row, import->roles[ROLE_ID],
                "line %d has the same one; give each row its own",
                spreadsheet_line(import->spreadsheet, sieve->postings[probe[-1].posting].row));
        else
            sift_id(sieve, probe);
        call_pulse(import->call, "Looking for repeats", i, probes->len);
    }
}

static void report_change(const Sieve *sieve, guint posting)
{
    Import *import = sieve->import;
    g_autofree char *id = text_excerpt(id_of(sieve, posting), 40);

    import->changed++;
    import_leave_out(import,
                     "line %d, whose id %s has changed since entry %" PRId64
                     " imported it; put the difference in a new row",
                     spreadsheet_line(import->spreadsheet, sieve->postings[posting].row), id,
                     -sieve->imported_by[posting]);
}

/* Moves the new Postings to the front, and gives their number. */
static guint keep_new(const Sieve *sieve)
{
    guint kept = 0;

    for (guint first = 0, end; first < sieve->count; first = end) {
        guint before = kept;

        end = row_end(sieve, first);
        for (guint i = first; i < end; i++)
            if (!sieve->imported_by[i])
                sieve->postings[kept++] = sieve->postings[i];
        if (kept > before)
            sieve->import->taken++;
        else if (sieve->imported_by[first] > 0)
            sieve->import->repeated++;
        else
            report_change(sieve, first);
    }
    return kept;
}

GArray *repeats_sift(Import *import, GArray *postings)
{
    g_autofree int64_t *imported_by = g_new0(int64_t, postings->len + 1);
    Sieve sieve = {import, (Posting *)postings->data, postings->len, imported_by,
                   g_array_new(false, false, sizeof(Seen))};
    g_autoptr(GArray) amounts = probe_amounts(&sieve);
    g_autoptr(GArray) ids = probe_ids(&sieve, amounts);

    sift_amounts(&sieve, amounts);
    sift_ids(&sieve, ids);
    g_array_set_size(postings, keep_new(&sieve));
    return sieve.seen;
}

void repeats_remember(Import *import, const GArray *seen)
{
    Call *call = import->call;

    for (guint i = 0; i < seen->len && !call_failed(call); i++) {
        Seen one = g_array_index(seen, Seen, i);

        one.entry = one.entry ? one.entry : call->transaction.entry.id;
        store_put_seen(call_store(call), one);
        call_pulse(call, "Finishing", i, seen->len);
    }
}
