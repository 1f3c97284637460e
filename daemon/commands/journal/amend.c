/* `amend`: correcting the reason of an entry, by a later one. */
#include "common/text.h"
#include "daemon/dispatch/request.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/view.h"
#include "daemon/kinds/downtime/amendment.h"

static Entry *chosen_entry(Call *call)
{
    Entry *entry = store_entry(call_store(call), arg_number(call, "entry"));

    if (!entry)
        call_fail(call, ERROR_NOT_FOUND, "there is no entry %s; see `campaign log`",
                  arg_text(call, "entry"));
    else if (g_str_equal(entry->command, call->transaction.entry.command))
        call_fail(call, ERROR_REFUSED,
                  "entry %s is an amendment itself; amend the entry that it names again",
                  arg_text(call, "entry"));
    return entry;
}

static void amend(Call *call)
{
    Entry *own = &call->transaction.entry;
    const char *reason = json_get_text(request_of(call)->options, "reason");

    if (!reason) {
        call_fail(call, ERROR_USAGE, "give the right reason with -m TEXT, or -m \"\" for none");
        return;
    }
    if (own->secret)
        call_fail(call, ERROR_USAGE,
                  "a new reason has the audience of the old one, so leave out --secret");

    g_autoptr(Entry) entry = chosen_entry(call);

    if (call_failed(call) || g_strcmp0(reason, entry->reason ? entry->reason : "") == 0)
        return;
    amendment_make(call, entry, reason);
    /* The text is the other entry's reason. As this one's too, it would be shown and found twice,
     * and outlast the next amendment. It comes back so that its links are checked. */
    char *given = g_steal_pointer(&own->reason);

    tell(call, "amend", "The reason for entry %" G_GINT64_FORMAT " is %s", entry->id,
         *reason ? "amended" : "taken away");
    own->reason = given;
    if (*reason)
        view_styled(call, "dim", 0, "It now reads: %s",
                    (char *)call_keep(call, text_excerpt(reason, 200)));
}

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND("amend", amend, GM_WRITES | COMMAND_YIELDS | COMMAND_UNATTENDED,
                     PARAMS(ARGUMENT("entry", CAMPAIGN_NUMBER, "its number in `log`")),
                     "Replace an entry's reason; give the new one after -m",
                     "amend 12 -m \"Held the ford\""),
    CAMPAIGN_END,
};

COMMAND_FAMILY(amend_commands, "The journal", commands);
