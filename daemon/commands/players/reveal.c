/* Letting players in on secrets. */
#include "daemon/kinds/reveal.h"
#include "common/text.h"
#include "daemon/dispatch/command.h"
#include "daemon/engine/audience.h"
#include "daemon/engine/display.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/links.h"
#include "daemon/engine/names.h"
#include "daemon/engine/subjects.h"
#include "daemon/engine/view.h"
#include "daemon/kinds/arc.h"
#include "daemon/kinds/character.h"
#include "daemon/kinds/downtime/petition.h"
#include "daemon/kinds/player.h"
#include "daemon/kinds/world/track.h"
#include "daemon/present/list.h"
#include "daemon/present/lore_sheet.h"

enum { MOST_LISTED = 20, THEN_CHARS = 60 };

static const char *description(Call *call, Id record)
{
    const char *name = record_name(call, record);
    const char *text = value_stored(call, record, KEY_TEXT).text;
    Id owner = value_number(call, record, KEY_OWNER);
    bool has_no_words = !*name && !text && value_has(call, record, KEY_ABOUT);

    if ((has_no_words || value_has(call, record, KEY_TARGET)) && record_describe(call, record))
        return record_describe(call, record);
    if (kind_of(call, record)->prose_key)
        text = prose_words(call, prose_of(call, record));
    if (!*name && text)
        name = call_keep(call, text_excerpt(text, 60));
    return owner ? call_format(call, "%s (%s's)", name, record_name(call, owner)) : name;
}

static const Id *secrets_where(Call *call, bool (*test)(Call *call, Id record))
{
    const GPtrArray *kinds = call_rulebook(call)->records;
    GArray *secrets = g_array_new(true, false, sizeof(Id));

    for (guint i = 0; i < kinds->len; i++)
        EACH_ID (record, records_of(call, ((const Declaration *)kinds->pdata[i])->name, 0))
            if (test(call, record) && !record_is(call, record, KIND_REVEAL) &&
                !record_is(call, record, KIND_PETITION))
                g_array_append_val(secrets, record);
    return call_keep_ids(call, secrets);
}

static void list(Call *call)
{
    const Column *columns =
        COLUMNS({NULL, "Id", .type = COLUMN_ID}, {"kind", "Kind", .text = lore_json_kind},
                {"name", "Secret", .text = description},
                {"only", "Known to", COLUMN_NAMES, .records = record_audience});

    list_records(
        call, (ListForm){.field = "secrets", .columns = columns, .if_empty = "No record is secret"},
        secrets_where(call, record_is_marked_secret));
}

/* By its id, by its whole name, or by the first words of a character's or an arc's. */
static Id find_secret(Call *call, const char *typed)
{
    g_autofree char *wanted = text_fold(*typed == '@' ? typed + 1 : typed);
    Id found = 0;
    Id id = 0;

    text_to_number(typed, &id, NULL);
    EACH_ID (record, secrets_where(call, record_is_marked_secret)) {
        const char *stored = value_text(call, record, KEY_NAME);
        g_autofree char *name = text_fold(stored ? stored : "");

        if (record != id && !g_str_equal(name, wanted))
            continue;
        if (found)
            call_fail(call, ERROR_VALUE,
                      "several secrets are called '%s'; give an id from `campaign secret list`",
                      typed);
        found = record;
    }
    found = found ? found : name_lookup(call, KIND_CHARACTER, 0, typed);
    found = found ? found : name_lookup(call, KIND_ARC, 0, typed);
    found = found ? found : subject_lookup(call, typed, REACH_SUBJECT);
    if (!found)
        call_fail(call, ERROR_NOT_FOUND, "no secret is called '%s'; see `campaign secret list`",
                  typed);
    else if (!record_is_marked_secret(call, found))
        call_fail(call, ERROR_NOT_FOUND, "'%s' is no secret; see `campaign secret list`", typed);
    return found;
}

/* Those of `players` who do not know of it yet; NULL for everyone, if `players` is. */
static const Id *newcomers(Call *call, Id record, const Id *players, const char *what)
{
    if (!players)
        return NULL;
    GArray *found = g_array_new(true, false, sizeof(Id));

    EACH_ID (player, players)
        if (!record || !player_sees(call, player, record))
            g_array_append_val(found, player);
    if (found->len == 0)
        call_fail(call, ERROR_REFUSED, "%s can see %s already", names_list(call, players), what);
    return call_keep_ids(call, found);
}

/* Those who knew before are not told who else has learned. */
static void tell_revealed(Call *call, const Id *players, const char *what)
{
    if (players)
        reveal_narrow_event(call, players);
    tell(call, "reveal", "Revealed%s%s: %s", players ? " to " : "",
         players ? names_list(call, players) : "", what);
}

static void reveal_entry(Call *call, int64_t id, const Id *to)
{
    g_autoptr(Entry) entry = store_entry(call_store(call), id);
    Id bearer = reason_bearer(call, id);
    const char *what = call_format(call, "the reason for entry %" G_GINT64_FORMAT, id);

    if (!entry || !entry->secret || (bearer && !record_is_secret(call, bearer)))
        call_fail(call, ERROR_NOT_FOUND, "entry %s has no secret reason; see `campaign log`",
                  text_number(id).text);
    const Id *players = newcomers(call, bearer, to, what);

    reveal_reason(call, id, players);
    tell_revealed(call, players, what);
}

static void reveal_record(Call *call, Id record, const Id *to)
{
    const char *what =
        call_format(call, "the %s %s", record_noun(call, record), description(call, record));
    const Id *players = newcomers(call, record, to, what);
    bool still_hidden = false;

    if (players) {
        EACH_ID (player, players) {
            record_admit(call, record, player);
            still_hidden |= !player_sees(call, player, record);
        }
    } else {
        value_unset(call, record, KEY_SECRET);
        still_hidden = record_is_secret(call, record);
    }
    tell_revealed(call, players, what);
    if (still_hidden)
        view_styled(call, "warning", 0,
                    "It stays hidden until its owner, or what it is about, is revealed too");
}

/* ---- What becomes known with a secret ---- */

/* How many of `players` see a record. With NULL, whether the public does. */
static int knowers(Call *call, Id record, const Id *players)
{
    int count = !players && !record_is_secret(call, record);

    EACH_ID (player, players ? players : (Id[]){0})
        count += player_sees(call, player, record);
    return count;
}

typedef struct {
    Id record;
    int knowers;
} Secret;

static GArray *secrets_now(Call *call, const Id *players)
{
    GArray *secrets = g_array_new(false, false, sizeof(Secret));

    EACH_ID (record, secrets_where(call, record_is_secret)) {
        Secret secret = {record, knowers(call, record, players)};

        g_array_append_val(secrets, secret);
    }
    return secrets;
}

static const char *what_is_learned(Call *call, Id record)
{
    const char *then = value_stored(call, record, KEY_TRACK_THEN).text;

    if (!then)
        return description(call, record);
    return call_format(call, "%s (then: %s)", description(call, record),
                       (char *)call_keep(call, text_excerpt(then, THEN_CHARS)));
}

static void list_newly_known(Call *call, const GArray *before, const Id *named, const Id *players)
{
    const Column *columns =
        COLUMNS({"kind", "Kind", .text = lore_json_kind}, {"name", NULL, .text = description},
                {NULL, "Name", .text = what_is_learned});
    List list = list_begin_in(
        call, call->output->result,
        (ListForm){"also_revealed", columns, .heading = "Known with it", .set_in = true});
    int64_t more = 0;

    for (guint i = 0; i < before->len; i++) {
        Secret secret = g_array_index(before, Secret, i);

        if (knowers(call, secret.record, players) == secret.knowers ||
            ids_contain(named, secret.record) || !*description(call, secret.record))
            continue;
        if (list.count < MOST_LISTED)
            list_add(&list, secret.record, NULL);
        else
            more++;
    }
    list_end(&list);
    json_put_number(call->output->result, "also_revealed_omitted", more);
    if (more)
        view_styled(call, "dim", 2, "… and %s more", text_number(more).text);
    mentions_forget_names(call);
}

static void reveal(Call *call)
{
    const Id *to = arg_given(call, "to") ? players_find(call, arg_texts(call, "to")) : NULL;

    if (!arg_given(call, "secrets") && !arg_given(call, "entry"))
        call_fail(call, ERROR_USAGE,
                  "name a secret from `campaign secret list`, or give --entry N");

    g_autoptr(GArray) before = secrets_now(call, to);
    g_autoptr(GArray) named = g_array_new(true, false, sizeof(Id));

    for (const char *const *typed = arg_texts(call, "secrets"); *typed; typed++) {
        Id secret = find_secret(call, *typed);

        g_array_append_val(named, secret);
        reveal_record(call, secret, to);
    }
    if (arg_given(call, "entry"))
        reveal_entry(call, arg_number(call, "entry"), to);
    if (!call_failed(call))
        list_newly_known(call, before, (const Id *)named->data, to);
}

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND("secret list", list, GM_READS, PARAMS(CURSOR),
                     "List the secret records, and who knows of each", "secret list"),
    CAMPAIGN_COMMAND(
        "reveal", reveal, GM_WRITES,
        PARAMS(OPTIONALS("secrets", CAMPAIGN_NAME, "names, or ids from `secret list`"),
               OPTION("entry", CAMPAIGN_NUMBER, "the entry whose secret reason to reveal"),
               OPTIONS("to", CAMPAIGN_NAME, "a player who alone learns it; everyone by default")),
        "Make a secret known, with all that has happened to it", "reveal \"The Stranger\""),
    CAMPAIGN_END,
};

COMMAND_FAMILY(reveal_commands, "Players", commands);
