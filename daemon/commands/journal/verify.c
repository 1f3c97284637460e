/* `verify`: checking the file, and that the journal adds up to today's books. */
#include "daemon/store/verify.h"
#include "common/text.h"
#include "daemon/dispatch/request.h"
#include "daemon/engine/view.h"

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
    CAMPAIGN_COMMAND("verify", verify, GM_READS | COMMAND_READS_LONG, NULL,
                     "Check the file, and replay the journal against today's books", "verify"),
    CAMPAIGN_END,
};

COMMAND_FAMILY(verify_commands, "The journal", commands);
