#include "daemon/commands/campaigns/export.h"

#include "common/limits.h"
#include "common/text.h"
#include "daemon/dispatch/entering.h"
#include "daemon/dispatch/transaction.h"
#include "daemon/dispatch/uploads.h"
#include "daemon/engine/journal/soundness.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/engine/view.h"
#include "daemon/export/export.h"
#include "daemon/kinds/world.h"
#include "daemon/store/verify.h"

static void export(Call *call)
{
    g_autoptr(GString) page = g_string_new(NULL);

    export_page(call, page);
    json_put_text(call->output->result, "text", page->str);
}

static const char *new_name(Call *call)
{
    if (arg_given(call, "name"))
        return arg_text(call, "name");
    char *name = call_keep(call, g_path_get_basename(file_name(call, "file")));
    char *extension = strrchr(name, '.');

    if (extension)
        *extension = '\0';
    return name;
}

/* The first thing that is wrong with the campaign that has been read, or NULL. */
static const char *first_fault(Call *call)
{
    g_autoptr(GPtrArray) faults = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GError) error = NULL;

    request_of(call)->doing = "Replaying the journal";
    store_check_file(call_store(call), faults);
    store_check_journal(call_store(call), faults);
    if (faults->len > 0)
        return call_format(call, "%s", (const char *)faults->pdata[0]);
    if (!campaign_load(call->campaign, &error))
        return call_format(call, "%s", error->message);
    return records_fault(call);
}

static void tell_of_import(Call *call)
{
    const Campaign *campaign = call->campaign;
    int64_t entries = store_last_entry(call_store(call));

    json_put_text(call->output->result, "current_campaign", campaign->name);
    json_put_number(call->output->result, "last_entry", entries);
    view_line(call, "%s %s the current campaign: %s, %s, with %s", campaign->name,
              call->transaction.dry_run ? "would be" : "is now", call_rulebook(call)->name,
              time_text(call, value_number(call, WORLD, KEY_CLOCK)),
              count_text(call, entries, "entry", "entries"));
    if (!request_rule_set(call))
        view_styled(call, "warning", 0, "It can only be read until its rule set %s is installed",
                    campaign->rule_set);
    if (value_has(call, WORLD, KEY_PACE_STEP) && !value_number(call, WORLD, KEY_PACE_PAUSED))
        view_styled(call, "dim", 0, "It is paced: the next tick makes up the time since its last");
}

static void fill_draft(Call *call, FILE *stream, int64_t size)
{
    const char *file = file_name(call, "file");

    store_begin(call_store(call), true);
    request_watch_store(call);
    export_read(call, file, stream, size);

    const char *fault = call_failed(call) ? NULL : first_fault(call);

    if (fault)
        call_fail(call, ERROR_FILE, "%s does not add up: %s; make or copy the export again", file,
                  (char *)call_keep(call, text_excerpt(fault, 200)));
    if (call_failed(call))
        return;
    tell_of_import(call);
    transaction_finish(call, NULL);
}

void import_export(Call *call)
{
    const char *name = new_name(call);
    Home *home = service_of(call)->home;
    GError *error = NULL;
    int64_t size = 0;

    if (!request_claim(call, name) || transaction_repeats_in(call, name))
        return;
    if (!home_check_name(home, name, &error)) {
        call_fail(call, error->code, "%s%s", error->message,
                  arg_given(call, "name") ? "" : " (give it with --name)");
        g_error_free(error);
        return;
    }
    FILE *stream = file_open(call, "file", LIMIT_UPLOAD_BYTES, &size);

    if (!stream)
        return;
    g_autoptr(Campaign) draft = campaign_new(name, home_begin_draft(home, name, &error));

    if (error) {
        call_take_error(call, error, NULL);
    } else {
        call->campaign = draft;
        fill_draft(call, stream, size);
    }
    fclose(stream);
    transaction_publish(call, g_steal_pointer(&draft));
}

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND(
        "export", export, GM_READS | COMMAND_READS_LONG,
        PARAMS(OPTION("output", TYPE_PATH, "the file to write; standard output by default"),
               CURSOR),
        "Write the whole campaign out, for `import` to read", "export --output north.jsonl"),
    CAMPAIGN_END,
};

COMMAND_FAMILY(export_commands, "Campaigns", commands);
