/* Taking entries back, and checking the books. */
#include "daemon/engine/journal/undo.h"
#include "common/text.h"
#include "daemon/dispatch/approval.h"
#include "daemon/engine/journal/story.h"
#include "daemon/engine/view.h"
#include "daemon/store/verify.h"

static void undo_numbered(Call *call, int64_t id)
{
    g_autoptr(Entry) entry = store_entry(call_store(call), id);

    if (call->viewer.is_player &&
        (!entry || !g_str_equal(entry->author, call->transaction.entry.author)))
        call_fail(call, ERROR_FORBIDDEN, "a player undoes only their own entries");
    else
        undo_entry(call, id);
}

/* A request that the game master approved is its player's entry, but their own doing too. */
static int64_t latest_own(Call *call)
{
    int64_t id = store_last_standing(call_store(call), call->transaction.entry.author, "tick");
    g_autoptr(Entry) own = store_entry(call_store(call), id);

    if (call->viewer.is_player || !own)
        return id;
    EventFilter since = {.after = own->last_event,
                         .kind = EVENT_APPROVED,
                         .with_silent = true,
                         .newest_first = true};
    g_auto(Story) approvals = story_begin(call, since, INT64_MAX);

    return story_next(&approvals) ? approvals.entry->id : id;
}

static void undo_latest(Call *call)
{
    int64_t id = latest_own(call);

    if (id <= 1)
        call_fail(
            call, ERROR_REFUSED,
            "nothing of yours is left to undo; a tick or another's entry is undone by its number");
    else
        undo_entry(call, id);
}

static void undo(Call *call)
{
    if (arg_given(call, "to") && arg_given(call, "entry"))
        call_fail(call, ERROR_USAGE, "give an entry, or --to, but not both");
    else if (arg_given(call, "to") && call->viewer.is_player)
        call_fail(call, ERROR_FORBIDDEN, "`undo --to` is for the game master");
    else if (arg_given(call, "to"))
        undo_to(call, arg_number(call, "to"));
    else if (arg_given(call, "entry"))
        undo_numbered(call, arg_number(call, "entry"));
    else
        undo_latest(call);
}

static void redo(Call *call)
{
    int64_t id = store_last_undo(call_store(call), call->transaction.entry.author);

    if (id)
        undo_entry(call, id);
    else
        call_fail(call, ERROR_REFUSED, "nothing that you undid is left to redo");
}

static void verify(Call *call)
{
    g_autoptr(GPtrArray) faults = g_ptr_array_new_null_terminated(0, g_free, true);
    int64_t entries = store_last_entry(call_store(call));

    request_of(call)->doing = "Checking the file";
    store_check_file(call_store(call), faults);
    request_of(call)->doing = "Replaying the journal";

    int64_t changes = store_check_journal(call_store(call), faults);

    if (faults->len > 0)
        call_fail(call, ERROR_DAMAGED, "%s does not verify:\n%s", call->campaign->name,
                  (char *)call_keep(call, g_strjoinv("\n", (char **)faults->pdata)));
    json_put_flag(call->output->result, "ok", true);
    json_put_number(call->output->result, "entries", entries);
    json_put_number(call->output->result, "changes", changes);
    view_line(call, "%s is sound: the %s changes in its %s add up to today's books",
              call->campaign->name, text_number(changes).text,
              count_text(call, entries, "entry", "entries"));
}

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND("undo", undo, GRANTABLE,
                     PARAMS(OPTIONAL("entry", CAMPAIGN_NUMBER, "which; your own latest by default"),
                            OPTION("to", CAMPAIGN_NUMBER, "reverse everything after this entry")),
                     "Take an entry back, as a new entry", "undo"),
    CAMPAIGN_COMMAND("redo", redo, GRANTABLE, NULL, "Restore what you last undid, dice and all",
                     "redo"),
    CAMPAIGN_COMMAND("verify", verify, GM_READS | COMMAND_READS_LONG, NULL,
                     "Check the file, and replay the journal against today's books", "verify"),
    CAMPAIGN_END,
};

COMMAND_FAMILY(undo_commands, "The journal", commands);
