#include "daemon/engine/journal/undo.h"

#include "common/text.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/journal/replay.h"
#include "daemon/engine/journal/validate.h"
#include "daemon/engine/names.h"

static bool check_barrier(Call *call, int64_t id)
{
    int64_t upgraded = value_number(call, RULES, KEY_UPGRADED);

    if (id <= 1)
        return call_fail(call, ERROR_REFUSED, "the campaign's beginning cannot be undone");
    if (id <= upgraded)
        return call_fail(call, ERROR_REFUSED,
                         "undo cannot cross entry %" G_GINT64_FORMAT ", which upgraded the rule "
                         "set's data; `campaign backup list` has a backup from before it",
                         upgraded);
    return true;
}

static Entry *find_entry(Call *call, int64_t id)
{
    Entry *entry = store_entry(call_store(call), id);

    if (!entry)
        call_fail(call, ERROR_NOT_FOUND, "there is no entry %s; see `campaign log`",
                  text_number(id).text);
    return entry;
}

static int by_target(const void *a, const void *b)
{
    int64_t order = ((const Reversal *)a)->target - ((const Reversal *)b)->target;

    return (order > 0) - (order < 0);
}

static bool is_wanted(const GArray *wanted, int64_t id)
{
    return bsearch(&(Reversal){.target = id}, wanted->data, wanted->len, sizeof(Reversal),
                   by_target);
}

/*
 * For each of the sorted Reversals, the entry before the next one that stands and is none of
 * theirs. Without this, each would search through all the others for one in its way, in quadratic
 * time.
 */
static GArray *clear_stretches(Call *call, const GArray *wanted)
{
    GArray *ends = g_array_new(false, false, sizeof(int64_t));
    int64_t end = 0;

    for (guint i = 0; i < wanted->len; i++) {
        Entry standing = {.id = g_array_index(wanted, Reversal, i).target};

        if (standing.id > end) {
            do
                standing.id = store_later_entry(call_store(call), &standing);
            while (standing.id && is_wanted(wanted, standing.id));
            end = standing.id ? standing.id - 1 : store_last_entry(call_store(call));
        }
        g_array_append_val(ends, end);
    }
    return ends;
}

/* Undoes, newest first, and then restores, oldest first, whichever are not so already. */
static void replay_all(Call *call, GArray *wanted, bool checked)
{
    g_array_sort(wanted, by_target);

    g_autoptr(GArray) ends = checked ? clear_stretches(call, wanted) : NULL;

    for (guint turn = 0; turn < 2 * wanted->len && !call_failed(call); turn++) {
        bool restoring = turn >= wanted->len;
        guint at = restoring ? turn - wanted->len : wanted->len - 1 - turn;
        Reversal want = g_array_index(wanted, Reversal, at);
        g_autoptr(Entry) entry = want.restores == restoring ? find_entry(call, want.target) : NULL;
        g_autoptr(Entry) clear_to =
            entry && ends ? find_entry(call, g_array_index(ends, int64_t, at)) : NULL;

        if (entry && restoring == (entry->undone_by != 0) && check_barrier(call, entry->id))
            replay_entry(call, entry, restoring, clear_to);
    }
}

/* Adds the opposite of what an undo or a redo did to entries up to `last`, but for those `seen`. */
static void add_opposites(Call *call, int64_t id, int64_t last, GHashTable *seen, GArray *wanted)
{
    g_autoptr(GArray) reversals = store_reversals(call_store(call), id);

    for (guint i = 0; i < reversals->len; i++) {
        Reversal opposite = g_array_index(reversals, Reversal, i);

        opposite.restores = !opposite.restores;
        if (opposite.target <= last &&
            (!seen || g_hash_table_add(seen, g_memdup2(&opposite.target, sizeof(int64_t)))))
            g_array_append_val(wanted, opposite);
    }
}

/* The way to take back what an entry awarded to a character, or NULL if it awarded nothing. */
static const char *correction_of(Call *call, const Entry *entry, Id character)
{
    EventFilter filter = {.after = entry->first_event - 1,
                          .before = entry->last_event + 1,
                          .mentions = character,
                          .kind = "xp.award"};
    g_autoptr(GPtrArray) awards = store_events(call_store(call), &filter, 1);
    const Event *award = awards->len ? awards->pdata[0] : NULL;

    if (!award || award->amount <= 0)
        return NULL;
    return call_format(call,
                       "undo what used it first or, where the rules let XP be owed, take it back "
                       "with `campaign xp award -%" G_GINT64_FORMAT
                       " %s --corrects %" G_GINT64_FORMAT "`",
                       award->amount, name_word(call, character), entry->id);
}

/* Refuses an undo that takes a value below zero, where the rules do not let it go. */
static void check_unspent(Call *call, const Entry *entry)
{
    for (guint i = 0; i < call->transaction.touched->len && !call_failed(call); i++) {
        const Slot *slot = call->transaction.touched->pdata[i];
        Id holder = slot->record->id;
        const Field *field = value_field(call, holder, slot->key);

        if (slot->value.number >= 0 || !field || field->derived ||
            !value_text(call, holder, KEY_NAME) || field_check(field, slot->value, NULL))
            continue;
        const char *correction = g_strcmp0(slot->key, call_rulebook(call)->xp_key) == 0
                                     ? correction_of(call, entry, holder)
                                     : NULL;

        call_fail(call, ERROR_VALUE,
                  "entry %" G_GINT64_FORMAT
                  " cannot be undone, since what it gave has been used (%s's %s would be %s); %s",
                  entry->id, record_name(call, holder), without_core_prefix(slot->key),
                  text_number(slot->value.number).text,
                  correction ? correction : "undo what used it first");
    }
}

/* Validates now, so that an objection can name the entry and the way out. */
static void check_outcome(Call *call, Reversal done)
{
    g_autoptr(Entry) undone = done.restores ? NULL : store_entry(call_store(call), done.target);

    if (undone)
        check_unspent(call, undone);
    if (call_failed(call))
        return;
    validate_step(call);

    g_autoptr(GError) objection = journal_take_back_refusal(call);

    if (objection)
        call_fail(call, objection->code, "entry %" G_GINT64_FORMAT " cannot be %s: %s%s",
                  done.target, done.restores ? "redone" : "undone", objection->message,
                  strchr(objection->message, ';') ? "" : "; undo what came since first");
}

static void reverse_reversal(Call *call, int64_t id)
{
    g_autoptr(GArray) wanted = g_array_new(false, false, sizeof(Reversal));

    add_opposites(call, id, id, NULL, wanted);
    replay_all(call, wanted, true);
    if (!call->transaction.entry.id)
        call_fail(call, ERROR_REFUSED, "entry %" G_GINT64_FORMAT " has been reversed already", id);
    else
        check_outcome(call, g_array_index(wanted, Reversal, 0));
}

const char *corrections_key(Call *call, int64_t id)
{
    return call_format(call, KEY_CORRECTIONS ".%" G_GINT64_FORMAT, id);
}

static bool check_uncorrected(Call *call, const Entry *entry)
{
    int64_t correction = store_later_change(call_store(call), entry, WORLD,
                                            corrections_key(call, entry->id), CHANGE_ADDED);

    return !correction ||
           call_fail(call, ERROR_CONFLICT,
                     "entry %" G_GINT64_FORMAT " cannot be undone: entry %" G_GINT64_FORMAT
                     " has corrected it; undo that first",
                     entry->id, correction);
}

void undo_entry(Call *call, int64_t id)
{
    g_autoptr(Entry) entry = find_entry(call, id);

    if (!entry || !check_barrier(call, id))
        return;
    if (entry->reverses) {
        reverse_reversal(call, id);
        return;
    }
    if (entry->undone_by)
        call_fail(call, ERROR_REFUSED,
                  "entry %" G_GINT64_FORMAT " was undone already, by entry %" G_GINT64_FORMAT, id,
                  entry->undone_by);
    else if (check_uncorrected(call, entry))
        replay_entry(call, entry, false, entry);
    check_outcome(call, (Reversal){id, false});
}

void undo_to(Call *call, int64_t id)
{
    g_autoptr(Entry) kept = find_entry(call, id);
    g_autoptr(GArray) wanted = g_array_new(false, false, sizeof(Reversal));
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
    int64_t last = store_last_entry(call_store(call));

    if (!kept || !check_barrier(call, id + 1))
        return;
    for (int64_t later = id + 1; later <= last; later++) {
        g_autoptr(Entry) entry = store_entry(call_store(call), later);
        Reversal undo = {later, false};

        if (entry && entry->reverses)
            add_opposites(call, later, id, seen, wanted);
        else
            g_array_append_val(wanted, undo);
    }
    replay_all(call, wanted, false);
    if (!call->transaction.entry.id)
        call_fail(call, ERROR_REFUSED,
                  "the books already stand as they did after entry %" G_GINT64_FORMAT, id);
}
