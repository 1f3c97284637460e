/* Renaming, archiving and deleting a campaign. */
#include "common/text.h"
#include "daemon/dispatch/entering.h"
#include "daemon/dispatch/safeguards.h"
#include "daemon/dispatch/transaction.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/view.h"
#include "daemon/kinds/world.h"

/* The stored name of the campaign that is meant, or NULL after refusing. */
static const char *find_campaign(Call *call)
{
    const char *typed = request_subject(call);
    GError *error = NULL;
    char *name = typed ? home_find(service_of(call)->home, typed, &error) : NULL;

    if (!typed)
        call_fail(call, ERROR_NOT_FOUND, "no campaign is current; name one from `campaign list`");
    else if (!name)
        call_take_error(call, error, NULL);
    return name && request_claim(call, call_keep(call, name)) ? name : NULL;
}

static bool stops_at_dry_run(Call *call, const char *name, const char *fate)
{
    if (call->transaction.dry_run) {
        json_put_flag(call->output->result, "dry_run", true);
        view_line(call, "%s would be %s", name, fate);
    }
    return call->transaction.dry_run;
}

static bool is_current(Call *call, const char *name)
{
    const char *typed = request_campaign(call);
    g_autofree char *current = typed ? home_find(service_of(call)->home, typed, NULL) : NULL;

    return g_strcmp0(current, name) == 0;
}

/* A campaign may take its own name in another case. */
static bool check_new_name(Call *call, const char *name, const char *new_name)
{
    g_autofree char *holder = home_find(service_of(call)->home, new_name, NULL);
    g_autoptr(GError) error = NULL;

    if (home_check_name(service_of(call)->home, new_name, &error))
        return true;
    if (error->code == ERROR_CONFLICT && g_strcmp0(holder, name) == 0 &&
        !g_str_equal(name, new_name))
        return true;
    return call_take_error(call, g_steal_pointer(&error), NULL);
}

static void rename_campaign(Call *call)
{
    Home *home = service_of(call)->home;
    const char *name = find_campaign(call);
    const char *new_name = arg_text(call, "new_name");
    g_autoptr(GError) error = NULL;

    if (!name || !check_new_name(call, name, new_name) ||
        stops_at_dry_run(call, name, call_format(call, "renamed %s", new_name)))
        return;
    if (is_current(call, name))
        json_put_text(call->output->result, "current_campaign", new_name);
    if (!home_rename(home, call, name, new_name, &error)) {
        call_take_error(call, g_steal_pointer(&error), NULL);
        return;
    }
    json_put_text(call->output->result, "name", new_name);
    view_line(call, "%s is now called %s", name, new_name);
    if (!home_move_backups(home, call, name, new_name, &error))
        view_styled(call, "warning", 0, "Its backups stay under the old name: %s", error->message);
}

static void delete_campaign(Call *call)
{
    const char *name = find_campaign(call);
    GError *error = NULL;

    if (!name || stops_at_dry_run(call, name, "deleted, leaving a backup"))
        return;
    if (!arg_number(call, "yes")) {
        call_fail(call, ERROR_CONFIRM, "this deletes the campaign %s, and leaves a backup of it",
                  name);
        return;
    }
    g_autoptr(Backup) kept = safeguard_removal(call, name, BACKUP_DELETE);

    if (!kept)
        return;
    if (!home_delete(service_of(call)->home, call, name, &error)) {
        call_take_error(call, error, NULL);
        return;
    }
    g_autofree char *word = text_quote(name);

    json_put_text(call->output->result, "deleted", name);
    json_put_text(call->output->result, "current_campaign", NULL);
    if (kept->reason == BACKUP_DAMAGED)
        view_line(call, "%s is deleted; its backups stay", name);
    else
        view_line(call, "%s is deleted; `campaign -c %s restore` brings it back", name, word);
}

/* This needs no rule set, so a campaign whose plugin is gone can be put away too. */
static bool begin_write(Call *call)
{
    const char *name = find_campaign(call);

    if (!name || !request_enter(call, name, true) || transaction_repeats(call))
        return false;
    call->transaction.entry.session = 0;
    call->frame.may = MAY_WRITE;
    return true;
}

static void archive(Call *call)
{
    if (!begin_write(call))
        return;
    if (!value_number(call, WORLD, KEY_ARCHIVED)) {
        value_set(call, WORLD, KEY_ARCHIVED, true);
        tell(call, "campaign.archive", "The campaign is archived: it can be read, but not changed");
    }
    transaction_finish(call, NULL);
}

static void unarchive(Call *call)
{
    if (!begin_write(call))
        return;
    if (value_number(call, WORLD, KEY_ARCHIVED)) {
        bool paced = value_has(call, WORLD, KEY_PACE_STEP);

        value_unset(call, WORLD, KEY_ARCHIVED);
        if (paced)
            pace_count_from(call, g_get_real_time() / G_USEC_PER_SEC);
        tell(call, "campaign.unarchive", "The campaign is out of the archive%s",
             paced ? ", and its pace counts from now" : "");
    }
    transaction_finish(call, NULL);
}

enum { ON_A_CAMPAIGN = SCOPE_ANY | COMMAND_ENTERS_LATER | GM_WRITES };

#define WHICH OPTIONAL("name", TYPE_CAMPAIGN, "the campaign; the current one by default")

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND("rename", rename_campaign, ON_A_CAMPAIGN,
                     PARAMS(ARGUMENT("name", TYPE_CAMPAIGN, "the campaign"),
                            ARGUMENT("new_name", CAMPAIGN_NAME, "its new name")),
                     "Rename a campaign", "rename north fjords"),
    CAMPAIGN_COMMAND("archive", archive, ON_A_CAMPAIGN, PARAMS(WHICH),
                     "Put a campaign away: it can be read, but not changed or ticked",
                     "archive north"),
    CAMPAIGN_COMMAND("unarchive", unarchive, ON_A_CAMPAIGN, PARAMS(WHICH),
                     "Take a campaign out of the archive", "unarchive north"),
    CAMPAIGN_COMMAND("delete", delete_campaign, ON_A_CAMPAIGN,
                     PARAMS(ARGUMENT("name", TYPE_CAMPAIGN, "the campaign"),
                            OPTION("yes", CAMPAIGN_FLAG, "do not ask first")),
                     "Delete a campaign, leaving a backup", "delete north"),
    CAMPAIGN_END,
};

COMMAND_FAMILY(lifecycle_commands, "Campaigns", commands);
