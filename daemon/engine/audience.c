#include "daemon/engine/audience.h"

#include "common/text.h"
#include "daemon/base/wikilink.h"
#include "daemon/engine/frame.h"
#include "daemon/store/references.h"

/* No record hangs this far below another, unless a rule set has made a loop of owners. */
enum { DEEPEST = 8 };

/* An entry of more events than this keeps its reason from players, unexamined. */
enum { MOST_EXAMINED = 500 };

/* ---- Marks ---- */

static const char *member_key(Call *call, const char *family, Id member)
{
    return call_format(call, "%s.%" G_GINT64_FORMAT, family, member);
}

/* The ids in one of a mark's two families, in no order. Their records may be gone. */
static const Id *members(Call *call, Id record, const char *family)
{
    GArray *ids = g_array_new(true, false, sizeof(Id));

    for (const char *const *key = family_members(call, record, family); *key; key++) {
        Id member = g_ascii_strtoll(*key, NULL, 10);

        if (member)
            g_array_append_val(ids, member);
    }
    return call_keep_ids(call, ids);
}

/* A mark without sources hides from all but its audience. One with sources hides only from those
 * whom a source hides from. */
// NOLINTNEXTLINE(misc-no-recursion): at most DEEPEST deep
static bool mark_hides(Call *call, Id record, Id player, int depth)
{
    if (!value_stored(call, record, KEY_SECRET).number ||
        (player && value_stored(call, record, member_key(call, KEY_AUDIENCE, player)).number))
        return false;
    const Id *sources = members(call, record, KEY_SOURCE);

    if (!*sources || depth == DEEPEST)
        return true;
    EACH_ID (source, sources)
        if (mark_hides(call, source, player, depth + 1))
            return true;
    return false;
}

bool record_is_marked_secret(Call *call, Id record)
{
    return mark_hides(call, record, 0, 0);
}

/* Adds the marked ones among a record, its owner, what it is about or aimed at, and theirs in turn.
 * `bearers` stays NULL while there are none, as for nearly every record. */
// NOLINTNEXTLINE(misc-no-recursion): at most DEEPEST deep
static void gather_bearers(Call *call, Id record, int depth, GArray **bearers)
{
    if (!record || depth == DEEPEST)
        return;
    if (record_is_marked_secret(call, record)) {
        *bearers = *bearers ? *bearers : g_array_new(true, false, sizeof(Id));
        g_array_append_val(*bearers, record);
    }
    gather_bearers(call, value_stored(call, record, KEY_ABOUT).number, depth + 1, bearers);
    gather_bearers(call, value_stored(call, record, KEY_TARGET).number, depth + 1, bearers);
    gather_bearers(call, value_stored(call, record, KEY_OWNER).number, depth + 1, bearers);
}

/* The records whose marks make this one secret. */
static const Id *bearers_of(Call *call, Id record)
{
    static const Id none[] = {0};
    GArray *bearers = NULL;

    gather_bearers(call, record, 0, &bearers);
    return bearers ? call_keep_ids(call, bearers) : none;
}

/* What has been revealed is known in the past too, so marks are always read as they are today. */
static Call *today(Call *call)
{
    while (call->viewer.as_of && call->outer)
        call = call->outer;
    return call;
}

static bool marks_admit(Call *call, const Id *bearers, Id player)
{
    EACH_ID (bearer, bearers)
        if (mark_hides(call, bearer, player, 0))
            return false;
    return true;
}

bool player_sees(Call *call, Id player, Id record)
{
    call = today(call);

    guint mark = call_mark(call);
    bool sees = marks_admit(call, bearers_of(call, record), player);

    call_release(call, mark);
    return sees;
}

bool record_is_secret(Call *call, Id record)
{
    return !player_sees(call, 0, record);
}

/* ---- Audiences as lists of players ---- */

/* Adds each player whom a mark or one of its sources names. */
// NOLINTNEXTLINE(misc-no-recursion): at most DEEPEST deep
static void gather_players(Call *call, Id record, int depth, GArray *players)
{
    EACH_ID (player, members(call, record, KEY_AUDIENCE))
        if (*record_kind(call, player) && !ids_contain((const Id *)players->data, player))
            g_array_append_val(players, player);
    if (depth < DEEPEST)
        EACH_ID (source, members(call, record, KEY_SOURCE))
            gather_players(call, source, depth + 1, players);
}

/* The players whom all of these marks admit. */
static const Id *admitted_by(Call *call, const Id *bearers)
{
    GArray *players = g_array_new(true, false, sizeof(Id));

    EACH_ID (bearer, bearers)
        gather_players(call, bearer, 0, players);
    for (guint i = players->len; i-- > 0;)
        if (!marks_admit(call, bearers, g_array_index(players, Id, i)))
            g_array_remove_index(players, i);
    ids_sort(players);
    return call_keep_ids(call, players);
}

const Id *record_audience(Call *call, Id record)
{
    return admitted_by(today(call), bearers_of(today(call), record));
}

bool record_known_without(Call *call, Id record, Id other)
{
    if (!record_is_secret(call, record))
        return record_is_secret(call, other);
    EACH_ID (player, record_audience(call, record))
        if (!player_sees(call, player, other))
            return true;
    return false;
}

static const Id *mark_audience(Call *call, Id record)
{
    return admitted_by(call, (Id[]){record, 0});
}

bool player_sees_all(Call *call, Id player, const Id *records)
{
    EACH_ID (record, records)
        if (!player_sees(call, player, record))
            return false;
    return true;
}

const char *audience_label(Call *call, Id record)
{
    return joint_audience_label(call, (Id[]){record, 0});
}

const char *joint_audience_label(Call *call, const Id *records)
{
    while (*records && !record_is_secret(call, *records))
        records++;
    if (!*records)
        return NULL;
    /* Who else knows is not a player's to learn. */
    if (call->viewer.is_player)
        return "private";
    g_autoptr(GPtrArray) names = g_ptr_array_new();

    EACH_ID (player, record_audience(call, *records))
        if (player_sees_all(call, player, records + 1))
            g_ptr_array_add(names, (void *)value_text(today(call), player, KEY_NAME));
    if (names->len == 0)
        return "secret";
    return call_format(call, "only %s", (char *)call_keep(call, text_list(names, "and")));
}

const char *marked_if_secret(Call *call, Id record, const char *text)
{
    const char *label =
        record_is_marked_secret(today(call), record) ? audience_label(call, record) : NULL;

    return label ? call_format(call, "%s (%s)", text, label) : text;
}

const char *audience_flags(Call *call, Id record)
{
    const char *flags = "";

    if (!record_is_marked_secret(call, record))
        return flags;
    EACH_ID (player, mark_audience(call, record)) {
        g_autofree char *name = text_quote(value_text(call, player, KEY_NAME));

        flags = call_format(call, "%s --only %s", flags, name);
    }
    return *flags ? flags : " --secret";
}

static bool holds_all(const Id *ids, const Id *wanted)
{
    EACH_ID (id, wanted)
        if (!ids_contain(ids, id))
            return false;
    return true;
}

static bool is_marked_for(Call *call, Id record, const Id *players)
{
    const Id *audience = mark_audience(call, record);

    return record_is_marked_secret(call, record) && holds_all(audience, players) &&
           holds_all(players, audience);
}

bool records_marked_alike(Call *call, Id record, Id other)
{
    if (!record_is_marked_secret(call, other))
        return !record_is_marked_secret(call, record);
    return is_marked_for(call, record, mark_audience(call, other));
}

bool record_marked_as_asked(Call *call, Id record)
{
    const Id *only = call->transaction.secrecy.only;

    return is_marked_for(call, record, only ? only : (Id[]){0});
}

/* ---- What the viewer sees ---- */

bool viewer_sees(Call *call, Id record)
{
    const Viewer *viewer = &call->viewer;

    return !viewer->is_player ||
           player_sees(call, viewer->public_only ? 0 : viewer->player, record);
}

bool viewer_sees_all(Call *call, const Id *records)
{
    EACH_ID (record, records)
        if (!viewer_sees(call, record))
            return false;
    return true;
}

bool record_visible(Call *call, Id record)
{
    /* A player's forecast is played as if what is secret from them were not there. */
    if (call->imagining && store_hides(call_store(call), record))
        return false;
    return call->frame.sees_secrets || viewer_sees(call, record);
}

const Id *records_visible(Call *call, const Id *records)
{
    if (!call->viewer.is_player || (call->frame.sees_secrets && !call->imagining))
        return records;
    GArray *visible = g_array_new(true, false, sizeof(Id));

    EACH_ID (record, records)
        if (record_visible(call, record))
            g_array_append_val(visible, record);
    return call_keep_ids(call, visible);
}

bool field_visible(Call *call, const Field *field)
{
    return !field->record || record_visible(call, field->record);
}

bool value_visible(Call *call, Id record, const char *key)
{
    const Field *field =
        call->viewer.is_player && !call->frame.sees_secrets ? value_field(call, record, key) : NULL;

    if (!field || !field->discreet)
        return true;
    int64_t before = call->viewer.as_of ? call->viewer.as_of + 1 : INT64_MAX;
    g_autoptr(GArray) last = store_changes(call_store(call), record, key, 0, before, true, 1);
    g_autoptr(Event) event =
        last->len ? store_event(call_store(call), g_array_index(last, Change, 0).event) : NULL;

    return !event || event_visible(call, event);
}

bool event_visible(Call *call, const Event *event)
{
    return !call->viewer.is_player || viewer_sees_all(call, (const Id *)event->mentions->data);
}

/* A reason speaks of its whole entry, so it may give away any secret that the entry touches. */
static bool entry_wholly_visible(Call *call, const Entry *entry)
{
    EventFilter filter = {.after = entry->first_event - 1, .before = entry->last_event + 1};

    if (entry->last_event - entry->first_event >= MOST_EXAMINED)
        return false;
    g_autoptr(GPtrArray) events = store_events(call_store(call), &filter, MOST_EXAMINED);

    for (guint i = 0; i < events->len; i++)
        if (!event_visible(call, events->pdata[i]))
            return false;
    return true;
}

const char *reveal_handle(Call *call, int64_t entry)
{
    return call_format(call, "reveal:%" G_GINT64_FORMAT, entry);
}

Id reason_bearer(Call *call, int64_t entry)
{
    g_autoptr(GArray) found =
        store_find(call_store(call), KEY_HANDLE, value_of_text(reveal_handle(call, entry)));

    return g_array_index(found, Id, 0);
}

static const char *reason_if_visible(Call *call, const Entry *entry, const Event *event)
{
    bool own = event && event->reason;
    const char *reason = own ? event->reason : entry->reason;

    if (!reason || !call->viewer.is_player)
        return reason;
    Id bearer = entry->secret ? reason_bearer(call, entry->id) : 0;

    if (entry->secret && !(bearer && viewer_sees(call, bearer)))
        return NULL;
    return own || entry_wholly_visible(call, entry) ? reason : NULL;
}

bool reason_has_links(Call *call, const Entry *entry, const char *reason)
{
    return wikilinks_possible(reason) && ((entry->amended && reason == entry->reason) ||
                                          store_may_link(call_store(call), entry->first_event));
}

const char *reason_visible(Call *call, const Entry *entry, const Event *event)
{
    const char *reason = reason_if_visible(call, entry, event);

    if (reason_has_links(call, entry, reason))
        return call_keep(call, wikilinks_to_words(reason));
    return reason;
}

/* ---- Giving a record its audience ---- */

void record_admit(Call *call, Id record, Id player)
{
    value_set(call, record, member_key(call, KEY_AUDIENCE, player), true);
}

void record_mark_secret(Call *call, Id record, const Id *players)
{
    value_set(call, record, KEY_SECRET, true);
    EACH_ID (player, players ? players : (Id[]){0})
        record_admit(call, record, player);
}

static void add_source(Call *call, Id record, Id source)
{
    value_set(call, record, KEY_SECRET, true);
    value_set(call, record, member_key(call, KEY_SOURCE, source), true);
}

void record_copy_mark(Call *call, Id copy, Id original)
{
    if (!record_is_marked_secret(call, original))
        return;
    record_mark_secret(call, copy, members(call, original, KEY_AUDIENCE));
    EACH_ID (source, members(call, original, KEY_SOURCE))
        add_source(call, copy, source);
}

void record_take_audience(Call *call, Id record, Id source)
{
    /* A mark that was asked for stands as it is. */
    if (value_stored(call, record, KEY_SECRET).number && !*members(call, record, KEY_SOURCE))
        return;
    EACH_ID (bearer, bearers_of(call, source)) {
        const Id *earlier = members(call, bearer, KEY_SOURCE);

        if (ids_contain(bearers_of(call, record), bearer))
            continue;
        /* A mark that only passes on others' is skipped, or a timer that makes its own successor
         * would make an endless chain. */
        if (!*earlier || *members(call, bearer, KEY_AUDIENCE))
            add_source(call, record, bearer);
        else
            EACH_ID (first, earlier)
                add_source(call, record, first);
    }
}

void record_take_audiences(Call *call, Id record, const Id *sources)
{
    EACH_ID (source, sources ? sources : (Id[]){0})
        record_take_audience(call, record, source);
}

Frame frame_enter_for(Call *call, Id cause)
{
    Frame outer = frame_enter_with_secrets(call);

    if (!outer.secret_causes)
        call->frame.cause = cause;
    if (!record_is_secret(call, cause))
        return outer;
    GArray *causes = g_array_new(true, false, sizeof(Id));

    if (outer.secret_causes)
        g_array_append_vals(causes, outer.secret_causes, (guint)ids_count(outer.secret_causes));
    g_array_append_val(causes, cause);
    call->frame.secret_causes = call_keep_ids(call, causes);
    call->frame.unseen_cause |= !viewer_sees(call, cause);
    return outer;
}

bool key_decides_audience(const char *key)
{
    return g_str_equal(key, KEY_SECRET) || g_str_equal(key, KEY_ABOUT) ||
           g_str_equal(key, KEY_TARGET) || g_str_has_prefix(key, KEY_AUDIENCE ".") ||
           g_str_has_prefix(key, KEY_SOURCE ".");
}
