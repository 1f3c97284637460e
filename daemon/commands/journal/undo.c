/* Taking entries back, and restoring them. */
#include "daemon/engine/journal/undo.h"
#include "daemon/dispatch/approval.h"
#include "daemon/engine/journal/story.h"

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

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND("undo", undo, GRANTABLE,
                     PARAMS(OPTIONAL("entry", CAMPAIGN_NUMBER, "which; your own latest by default"),
                            OPTION("to", CAMPAIGN_NUMBER, "reverse everything after this entry")),
                     "Take an entry back, as a new entry", "undo"),
    CAMPAIGN_COMMAND("redo", redo, GRANTABLE, NULL, "Restore what you last undid, dice and all",
                     "redo"),
    CAMPAIGN_END,
};

COMMAND_FAMILY(undo_commands, "The journal", commands);
