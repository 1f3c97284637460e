#include "daemon/engine/journal/replay.h"

#include "common/text.h"
#include "daemon/engine/audience.h"
#include "daemon/engine/display.h"
#include "daemon/engine/frame.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/store/seen.h"

enum { BATCH = 256, MOST_TOTALS = 3 };

/* One entry being played backwards, or forwards again. */
typedef struct {
    Call *call;
    const Entry *entry;
    bool restores;
    const Entry *clear_to; /* see replay.h */
    bool moved_clock;
    bool told;
    GHashTable *cleared; /* the values that nothing later has set */
} Replay;

static const char *describe(Call *call, int64_t id)
{
    g_autoptr(Entry) entry = store_entry(call_store(call), id);
    EventFilter filter = {0};

    if (!entry)
        return "another entry";
    filter.after = entry->first_event - 1;
    filter.before = entry->last_event + 1;

    g_autoptr(GPtrArray) events = store_events(call_store(call), &filter, 1);
    const Event *first = events->len ? events->pdata[0] : NULL;

    if (!first || !event_visible(call, first))
        return call_format(call, "entry %" G_GINT64_FORMAT, id);
    return call_format(call, "entry %" G_GINT64_FORMAT " (%s)", id,
                       (char *)call_keep(call, text_excerpt(first->text, 60)));
}

static void in_the_way(const Replay *replay, int64_t later, const char *why)
{
    if (later)
        call_fail(replay->call, ERROR_CONFLICT,
                  "entry %" G_GINT64_FORMAT " cannot be %s: %s %s; undo that first",
                  replay->entry->id, replay->restores ? "redone" : "undone",
                  describe(replay->call, later), why);
}

static void check_unreferred(const Replay *replay, Id record)
{
    Call *call = replay->call;
    const Kind *kind = kind_of(call, record);
    const char *noun = record_noun(call, record);

    in_the_way(replay, store_later_mention(call_store(call), replay->clear_to, record),
               call_format(call, "refers to that %s", noun));
    if (kind->later_use)
        in_the_way(replay, kind->later_use(call, record, replay->clear_to),
                   call_format(call, "belongs to that %s", noun));
}

static void check_change(const Replay *replay, const Change *change)
{
    Call *call = replay->call;
    Store *store = call_store(call);
    Value to = replay->restores ? change->after : change->before;

    if (g_str_equal(change->key, KEY_KIND) &&
        (to.type == VALUE_NONE || (!replay->restores && change->after.text)))
        check_unreferred(replay, change->record);
    if (!g_hash_table_add(replay->cleared,
                          g_strdup_printf("%" G_GINT64_FORMAT " %s", change->record, change->key)))
        return;
    in_the_way(replay,
               store_later_change(store, replay->clear_to, change->record, change->key, CHANGE_SET),
               call_format(call, "set %s since", without_core_prefix(change->key)));
}

/* A number that was set is set again only on top of what was added after it. If something from
 * before it has been undone instead, its difference would give a number that nobody chose. */
static bool goes_by_difference(const Replay *replay, const Change *change)
{
    return !replay->restores || !replay->clear_to || change->how == CHANGE_ADDED ||
           store_later_change(call_store(replay->call), replay->clear_to, change->record,
                              change->key, CHANGE_ADDED);
}

/* The last change of a value before an event; only its `how` and its number, or zeros. */
static Change last_change(Call *call, Id record, const char *key, int64_t before)
{
    g_autoptr(GArray) last = store_changes(call_store(call), record, key, 0, before, true, 1);
    const Change *found = last->len ? &g_array_index(last, Change, 0) : NULL;

    return found ? (Change){.how = found->how, .after.number = found->after.number} : (Change){0};
}

/*
 * A silent upgrade has rewritten the value since, which stands in no undo's way. What it mended in
 * a record stays mended. The rules go back as they were, with the version that they then had, and
 * so are upgraded again as the campaign is next opened.
 */
static void cross_upgrade(Call *call, const Change *change, Value to)
{
    if (change->record != RULES)
        return;
    value_write(call, RULES, change->key, to, change->how);
    if (g_str_equal(change->key, KEY_RULEBOOK))
        value_set(call, RULES, KEY_DATA_VERSION,
                  last_change(call, RULES, KEY_DATA_VERSION, change->event).after.number);
}

static void apply(const Replay *replay, const Change *change)
{
    Call *call = replay->call;
    Value from = replay->restores ? change->before : change->after;
    Value to = replay->restores ? change->after : change->before;
    const Field *field = value_field(call, change->record, change->key);
    int64_t unset = field ? field->fallback.number : 0;

    if (value_equal(value_stored(call, change->record, change->key), from))
        value_write(call, change->record, change->key, to, change->how);
    else if (field && field->type == FIELD_NUMBER && !from.text && !to.text &&
             goes_by_difference(replay, change))
        value_add(call, change->record, change->key,
                  (to.type ? to.number : unset) - (from.type ? from.number : unset));
    else if (last_change(call, change->record, change->key, INT64_MAX).how == CHANGE_DERIVED)
        cross_upgrade(call, change, to);
    else
        call_fail(
            call, ERROR_CONFLICT,
            "entry %" G_GINT64_FORMAT
            " cannot be %s: %s is no longer what it was then; make the change with a new entry",
            replay->entry->id, replay->restores ? "redone" : "undone",
            without_core_prefix(change->key));
}

/* A record that was secret from its making, or about one that is, stays so when it is unmade, or
 * the events that mention it would come to light. */
static bool is_birth_secret(const Event *event, const Change *change)
{
    if (!key_decides_audience(change->key))
        return false;
    for (guint i = 0; i < event->changes->len; i++) {
        const Change *other = &g_array_index(event->changes, Change, i);

        if (other->record == change->record && g_str_equal(other->key, KEY_KIND))
            return other->before.type == VALUE_NONE;
    }
    return false;
}

static void replay_changes(const Replay *replay, const Event *event)
{
    bool rules_changed = false;

    for (guint i = 0; i < event->changes->len; i++) {
        const Change *change = &g_array_index(event->changes, Change, i);

        if (change->how == CHANGE_DERIVED || change->how == CHANGE_PAST ||
            is_birth_secret(event, change))
            continue;
        if (replay->clear_to)
            check_change(replay, change);
        apply(replay, change);
        rules_changed |= change->record == RULES;
    }
    if (!rules_changed || !reload_rules(replay->call))
        return;
    for (const Kind *const *kind = kinds_registered(); *kind; kind++)
        if ((*kind)->derive)
            EACH_ID (record, records_of(replay->call, (*kind)->name, 0))
                record_touch(replay->call, record);
}

/* Whatever an event speaks of must still exist, unless this entry itself made or removed it, or it
 * was gone already, as a dismissed notice's reminder is. */
static void check_records(const Replay *replay, const Event *event)
{
    Call *call = replay->call;
    const Entry *entry = replay->entry;

    EACH_ID (record, (const Id *)event->mentions->data) {
        if (*record_kind(call, record))
            continue;
        g_autoptr(GArray) found =
            store_changes(call_store(call), record, KEY_KIND, 0, entry->last_event + 1, true, 1);
        const Change *last = found->len ? &g_array_index(found, Change, 0) : NULL;

        if (last && (last->event >= entry->first_event || last->after.type == VALUE_NONE))
            continue;
        in_the_way(
            replay,
            store_later_change(call_store(call), replay->clear_to, record, KEY_KIND, CHANGE_SET),
            "removed what it changed");
        if (replay->restores)
            call_fail(call, ERROR_CONFLICT,
                      "entry %" G_GINT64_FORMAT " cannot be redone: what it speaks of is gone; "
                      "redo the entry that made it first",
                      entry->id);
    }
}

/* A pool's maximum is left out where the entry changes it, since it may not have its turn yet. */
static const char *total_text(const Replay *replay, const Field *field, const Change *change)
{
    Call *call = replay->call;
    g_autoptr(GArray) of_maximum =
        field->of
            ? store_changes(call_store(call), change->record, field->of,
                            replay->entry->first_event - 1, replay->entry->last_event + 1, false, 1)
            : NULL;

    if (of_maximum && of_maximum->len > 0)
        return field_display(call, field, value_get(call, change->record, change->key));
    return value_display(call, change->record, change->key);
}

/* An event's sentence, word for word, and then today's totals of the character or other named
 * record that it is about. */
static const char *retell(const Replay *replay, const Event *event)
{
    Call *call = replay->call;
    GString *text = g_string_new(event->text);
    const GArray *changes = call->transaction.event->changes;
    int shown = 0;

    for (guint i = 0; i < changes->len && shown < MOST_TOTALS; i++) {
        Change change = g_array_index(changes, Change, i);
        const Field *field = value_field(call, change.record, change.key);

        if (field && !field->internal && change.how != CHANGE_DERIVED &&
            (field->type == FIELD_NUMBER || field->type == FIELD_FLAG) &&
            change.record == g_array_index(event->mentions, Id, 0) &&
            value_text(call, change.record, KEY_NAME))
            g_string_append_printf(text, "%s%s %s",
                                   shown++            ? ", "
                                   : replay->restores ? "; that makes "
                                                      : "; back to ",
                                   key_label(call, change.record, change.key),
                                   total_text(replay, field, &change));
    }
    return call_keep(call, g_string_free(text, false));
}

static void replay_event(Replay *replay, Event *event)
{
    Call *call = replay->call;

    store_read_changes(call_store(call), event);
    if (replay->clear_to)
        check_records(replay, event);
    EACH_ID (record, (const Id *)event->mentions->data)
        record_mention(call, record);
    if (replay->restores && replay->moved_clock && !event->past)
        call->now = event->time;
    replay_changes(replay, event);
    if (replay->restores)
        call->transaction.event->dice = json_incref(event->dice);
    if (!*event->text || event->past) {
        journal_flush(call);
        return;
    }
    tell(call, replay->restores ? "redo" : "undo", "%s entry %" G_GINT64_FORMAT ": %s",
         replay->restores ? "Redid" : "Undid", replay->entry->id, retell(replay, event));
    replay->told = true;
}

/* The clock goes back only where nothing has happened since. */
static void check_clock(Replay *replay)
{
    Call *call = replay->call;
    const Entry *entry = replay->entry;
    g_autoptr(GArray) moves =
        store_changes(call_store(call), WORLD, KEY_CLOCK, entry->first_event - 1,
                      entry->last_event + 1, false, 1);

    replay->moved_clock = moves->len > 0;
    if (!replay->moved_clock)
        return;
    if (replay->clear_to)
        in_the_way(replay, store_later_entry(call_store(call), replay->clear_to),
                   "came after it moved the clock");
    if (!replay->restores)
        call->now = g_array_index(moves, Change, 0).before.number;
}

/* An undone import's rows are new again, so a later import may have brought them in. */
static void check_not_imported_again(Call *call, const Entry *entry)
{
    int64_t later = g_str_equal(entry->command, "import")
                        ? store_import_after(call_store(call), entry->undone_by)
                        : 0;

    if (later)
        call_fail(
            call, ERROR_CONFLICT,
            "entry %" G_GINT64_FORMAT " cannot be redone: entry %" G_GINT64_FORMAT
            " may have imported the same rows; import the file again, which adds only what is new",
            entry->id, later);
}

void replay_entry(Call *call, const Entry *entry, bool restores, const Entry *clear_to)
{
    g_autoptr(GHashTable) cleared = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Replay replay = {.call = call,
                     .entry = entry,
                     .restores = restores,
                     .clear_to = clear_to,
                     .cleared = cleared};
    EventFilter filter = {.after = entry->first_event - 1,
                          .before = entry->last_event + 1,
                          .with_silent = true,
                          .newest_first = !restores};
    Frame outer = frame_enter_with_secrets(call);
    int64_t done = 0;

    /* First, or this very entry would stand in its own way. */
    journal_open_entry(call);
    store_append_reversal(call_store(call), call->transaction.entry.id,
                          (Reversal){entry->id, restores});

    if (restores)
        check_not_imported_again(call, entry);
    check_clock(&replay);
    while (!call_failed(call)) {
        g_autoptr(GPtrArray) events = store_events(call_store(call), &filter, BATCH);
        guint mark = call_mark(call);

        for (guint i = 0; i < events->len; i++)
            replay_event(&replay, events->pdata[i]);
        call_release(call, mark);
        done += events->len;
        call_pulse(call, restores ? "Redoing" : "Undoing", done,
                   entry->last_event - entry->first_event + 1);
        if (events->len < BATCH)
            break;
    }
    if (!replay.told)
        tell(call, restores ? "redo" : "undo", "%s entry %" G_GINT64_FORMAT " (%s)",
             restores ? "Redid" : "Undid", entry->id, entry->command);
    journal_forget_changes(call);
    frame_leave(call, outer);
}
