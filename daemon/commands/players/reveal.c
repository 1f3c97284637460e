/* Letting players in on secrets. */
#include "daemon/kinds/reveal.h"
#include "common/text.h"
#include "daemon/dispatch/command.h"
#include "daemon/engine/audience.h"
#include "daemon/engine/display.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/names.h"
#include "daemon/kinds/arc.h"
#include "daemon/kinds/character.h"
#include "daemon/present/list.h"

static const char *description(Call *call, Id record)
{
    const char *name = record_name(call, record);
    const char *text = value_stored(call, record, KEY_TEXT).text;
    Id owner = value_number(call, record, KEY_OWNER);

    if (!*name && text)
        name = call_keep(call, text_excerpt(text, 60));
    return owner ? call_format(call, "%s (%s's)", name, record_name(call, owner)) : name;
}

static const Id *marked_secret(Call *call)
{
    const GPtrArray *kinds = call_rulebook(call)->records;
    GArray *secrets = g_array_new(true, false, sizeof(Id));

    for (guint i = 0; i < kinds->len; i++)
        EACH_ID (record, records_of(call, ((const Declaration *)kinds->pdata[i])->name, 0))
            if (record_is_marked_secret(call, record))
                g_array_append_val(secrets, record);
    return call_keep_ids(call, secrets);
}

static void list(Call *call)
{
    const Column *columns =
        COLUMNS({NULL, "Id", .type = COLUMN_ID}, {"kind", "Kind", .text = kind_shown},
                {"name", "Secret", .text = description});

    list_records(
        call, (ListForm){.field = "secrets", .columns = columns, .if_empty = "No record is secret"},
        marked_secret(call));
}

/* By its id, by its whole name, or by the first words of a character's or an arc's. */
static Id find_secret(Call *call, const char *typed)
{
    g_autofree char *wanted = text_fold(*typed == '@' ? typed + 1 : typed);
    Id found = 0;
    Id id = 0;

    text_to_number(typed, &id, NULL);
    EACH_ID (record, marked_secret(call)) {
        g_autofree char *name = text_fold(record_name(call, record));

        if (record != id && !g_str_equal(name, wanted))
            continue;
        if (found)
            call_fail(call, ERROR_VALUE,
                      "several secrets are called '%s'; give an id from `campaign "
                      "secret list`",
                      typed);
        found = record;
    }
    found = found ? found : name_lookup(call, KIND_CHARACTER, 0, typed);
    found = found ? found : name_lookup(call, KIND_ARC, 0, typed);
    if (!record_is_marked_secret(call, found))
        call_fail(call, ERROR_NOT_FOUND, "'%s' is no secret; see `campaign secret list`", typed);
    return found;
}

static void reveal_reason(Call *call, int64_t id)
{
    g_autoptr(Entry) entry = store_entry(call_store(call), id);

    if (!entry || !entry->secret || record_by_handle(call, reveal_handle(call, id)))
        call_fail(call, ERROR_NOT_FOUND, "entry %s has no secret reason; see `campaign log`",
                  text_number(id).text);
    value_set_text(call, record_create(call, KIND_REVEAL, 0, NULL), KEY_HANDLE,
                   reveal_handle(call, id));
    tell(call, "reveal", "Revealed: the reason for entry %" G_GINT64_FORMAT, id);
}

static void reveal(Call *call)
{
    if (!arg_given(call, "secrets") && !arg_given(call, "entry"))
        call_fail(call, ERROR_USAGE,
                  "name a secret from `campaign secret list`, or give --entry N");
    for (const char *const *typed = arg_texts(call, "secrets"); *typed; typed++) {
        Id record = find_secret(call, *typed);

        value_unset(call, record, KEY_SECRET);
        tell(call, "reveal", "Revealed: the %s %s", kind_shown(call, record),
             description(call, record));
    }
    if (arg_given(call, "entry"))
        reveal_reason(call, arg_number(call, "entry"));
}

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND("secret list", list, GM_READS, PARAMS(CURSOR),
                     "List the records made with --secret", "secret list"),
    CAMPAIGN_COMMAND(
        "reveal", reveal, GM_WRITES,
        PARAMS(OPTIONALS("secrets", CAMPAIGN_NAME, "names, or ids from `secret list`"),
               OPTION("entry", CAMPAIGN_NUMBER, "the entry whose secret reason to reveal")),
        "Make a secret public, with all that has happened to it", "reveal \"The Stranger\""),
    CAMPAIGN_END,
};

COMMAND_FAMILY(reveal_commands, "Players", commands);
