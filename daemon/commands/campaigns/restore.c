/* Taking, listing and restoring backups. */
#include "common/text.h"
#include "daemon/base/calendar/dates.h"
#include "daemon/dispatch/entering.h"
#include "daemon/dispatch/rights.h"
#include "daemon/dispatch/safeguards.h"
#include "daemon/dispatch/seats.h"
#include "daemon/dispatch/transaction.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/engine/view.h"
#include "daemon/kinds/world.h"
#include "daemon/present/list.h"
#include "daemon/store/marks.h"

#include <sys/stat.h>

/* 0 if it cannot be read. */
static int64_t last_entry_in(const Backup *backup)
{
    g_autoptr(Store) store =
        backup->reason == BACKUP_DAMAGED ? NULL : store_open_to_read(backup->path, NULL);

    return store ? store_last_entry(store) : 0;
}

static void take(Call *call)
{
    const char *name = call->campaign->name;
    GError *error = NULL;

    if (call->transaction.dry_run) {
        json_put_flag(call->output->result, "dry_run", true);
        view_line(call, "%s would be backed up", name);
        return;
    }
    g_autoptr(Backup) backup =
        home_back_up(service_of(call)->home, call, name, BACKUP_MANUAL, &error);

    if (!backup) {
        call_take_error(call, error, "no backup was taken");
        return;
    }
    int64_t last_entry = last_entry_in(backup);

    json_object_update_new(call->output->result, backup_to_json(backup));
    json_put_number(call->output->result, "last_entry", last_entry);
    view_line(call, "Backup %" G_GINT64_FORMAT " of %s is taken and checked, up to entry %s",
              backup->number, name, text_number(last_entry).text);
    view_raw(call, json_get_text(call->output->result, "path"));
}

/* The stored name of a campaign that exists or has left backups; or NULL after refusing. */
static const char *find_campaign(Call *call, const char *typed)
{
    GError *error = NULL;
    char *name = typed ? home_find_backed_up(service_of(call)->home, typed, &error) : NULL;

    if (!typed)
        call_fail(call, ERROR_NOT_FOUND,
                  "no campaign is current; name one with -c, from `campaign backup list --all`");
    else if (!name)
        call_take_error(call, error, NULL);
    return name ? call_keep(call, name) : NULL;
}

static const Column backup_columns[] = {
    {"", NULL, .type = COLUMN_JSON},          {"campaign", "Campaign", .type = COLUMN_TEXT},
    {NULL, "Backup", .type = COLUMN_NUMBER},  {NULL, "Taken", .type = COLUMN_TEXT},
    {NULL, "Occasion", .type = COLUMN_TEXT},  {"last_entry", NULL, .type = COLUMN_NUMBER},
    {NULL, "Entries", .type = COLUMN_NUMBER}, {"bytes", NULL, .type = COLUMN_NUMBER},
    {NULL, "Size", .type = COLUMN_TEXT},      {0},
};

static void list_one(List *list, const char *name, const Backup *backup)
{
    static const char *const occasions[BACKUP_REASONS] = {
        "by hand",          "daily",           "before a migration", "before an upgrade",
        "before a restore", "before deletion", "a damaged file"};
    int64_t last_entry = last_entry_in(backup);
    struct stat status;
    int64_t bytes = stat(backup->path, &status) == 0 ? status.st_size : 0;
    g_autofree char *time = backup_time_text(backup);
    g_autofree char *size = g_strdup_printf("%s KiB", text_number((bytes + 1023) / 1024).text);

    list_add(
        list, 0,
        CELLS(JSON_CELL(backup_to_json(backup)), TEXT_CELL(name), NUMBER_CELL(backup->number),
              TEXT_CELL(time), TEXT_CELL(occasions[backup->reason]),
              {.value = last_entry ? value_of_number(last_entry) : NO_VALUE},
              {.value = last_entry ? value_of_number(last_entry) : value_of_text("unreadable")},
              NUMBER_CELL(bytes), TEXT_CELL(size)));
}

static void list_of(List *list, const char *name)
{
    g_autofree char *folder = home_backups(service_of(list->call)->home, name);
    g_autoptr(GPtrArray) backups = backups_list(folder);

    for (guint i = 0; i < backups->len; i++)
        list_one(list, name, backups->pdata[i]);
}

static void list(Call *call)
{
    const char *typed = request_subject(call);
    bool all = !typed || arg_number(call, "all");
    const char *name = all ? NULL : find_campaign(call, typed);
    g_autoptr(GPtrArray) names = home_backed_up_names(service_of(call)->home);
    List list =
        list_begin(call, (ListForm){.field = "backups",
                                    .columns = backup_columns,
                                    .if_empty = "No backups yet; take one with `campaign backup`"});

    for (guint i = 0; i < names->len; i++)
        if (all || g_strcmp0(name, names->pdata[i]) == 0)
            list_of(&list, names->pdata[i]);
    list_end(&list);
}

/* Whether a word means a backup, by its number or its file, and not a campaign. */
static bool is_backup_word(const char *word)
{
    return word && (!word[strspn(word, G_CSET_DIGITS)] || g_str_has_suffix(word, ".sqlite"));
}

/* A path only picks among the campaign's own backups: it is never opened. */
static Backup *find_backup(Call *call, const char *name, const char *word)
{
    g_autofree char *folder = home_backups(service_of(call)->home, name);
    g_autoptr(GPtrArray) backups = backups_list(folder);
    g_autofree char *file = g_path_get_basename(word);
    gint64 number = 0;

    g_ascii_string_to_signed(word, 10, 1, INT64_MAX, &number, NULL);
    for (guint i = backups->len; i-- > 0;) {
        const Backup *backup = backups->pdata[i];

        if (backup->number == number || g_str_equal(strrchr(backup->path, '/') + 1, file))
            return g_ptr_array_steal_index(backups, i);
    }
    return NULL;
}

static Backup *choose_backup(Call *call, const char *name, const char *word)
{
    g_autoptr(Backup) backup = word ? find_backup(call, name, word)
                                    : home_latest_good_backup(service_of(call)->home, call, name);

    if (!backup)
        call_fail(call, ERROR_NOT_FOUND, "%s has no %s backup; see `campaign backup list --all`",
                  name, word ? "such" : "good");
    else if (backup->reason == BACKUP_DAMAGED)
        call_fail(call, ERROR_FILE,
                  "that is a damaged file, kept only for salvage by hand; restore another");
    return call_failed(call) ? NULL : g_steal_pointer(&backup);
}

/* A checked copy of a backup, with its transaction open; or NULL after failing. */
static Campaign *draft_from(Call *call, const char *name, const Backup *backup)
{
    GError *error = NULL;
    Store *store = home_copy_to_draft(service_of(call)->home, call, name, backup->path, &error);
    g_autoptr(Campaign) draft = campaign_new(name, store);

    if (store)
        store_begin(store, true);
    if (store && campaign_load(draft, &error))
        return g_steal_pointer(&draft);
    if (error->code != ERROR_DAMAGED) {
        call_take_error(call, error, NULL);
        return NULL;
    }
    call_fail(call, ERROR_FILE,
              "backup %" G_GINT64_FORMAT " cannot be used: %s; choose another from `campaign "
              "backup list`",
              backup->number, error->message);
    g_error_free(error);
    return NULL;
}

/* A backup holds the real time that its clock had been paced up to, so the next tick neither
 * doubles nor loses time. But days that a pause or a game session has dropped since would pass. */
static void tell_of_pace(Call *call)
{
    if (!value_has(call, WORLD, KEY_PACE_STEP) || value_number(call, WORLD, KEY_PACE_PAUSED) ||
        value_number(call, WORLD, KEY_ARCHIVED))
        return;
    g_autofree char *mark = real_time_text(store_mark(call_store(call), PACE_MARK));

    json_put_text(call->output->result, "pace_kept_until", mark);
    view_styled(call, "warning", 0,
                "The next tick makes up all real time since %s; to drop that time, run `campaign "
                "pace set` again",
                mark);
}

static void tell_of_restore(Call *call, const Backup *backup)
{
    g_autofree char *time = backup_time_text(backup);
    int64_t last_entry = store_last_entry(call_store(call));

    json_object_set_new(call->output->result, "restored", backup_to_json(backup));
    json_put_number(call->output->result, "last_entry", last_entry);
    view_line(call, "%s is as it was in backup %" G_GINT64_FORMAT " of %s: entry %s, %s",
              call->campaign->name, backup->number, time, text_number(last_entry).text,
              time_text(call, value_number(call, WORLD, KEY_CLOCK)));
    tell_of_pace(call);
}

/* After an earlier restore, two journals may have different entries under one number. */
static bool share_entry(Store *one, Store *other, int64_t id)
{
    g_autoptr(Entry) ours = store_entry(one, id);
    g_autoptr(Entry) theirs = store_entry(other, id);

    return ours && theirs && ours->at == theirs->at && ours->first_event == theirs->first_event &&
           g_str_equal(ours->command, theirs->command);
}

/* How many entries of the replaced campaign the restored one lacks; 0 if it cannot be read. */
static int64_t count_set_aside(Call *call, const Backup *kept)
{
    g_autoptr(Store) replaced = store_open_to_read(kept->path, NULL);
    int64_t last = replaced ? store_last_entry(replaced) : 0;
    int64_t shared = MIN(last, store_last_entry(call_store(call)));

    while (shared > 0 && !share_entry(replaced, call_store(call), shared))
        shared--;
    return last - shared;
}

static void tell_of_replaced(Call *call, const char *name, const Backup *kept)
{
    int64_t entries = count_set_aside(call, kept);
    const char *word = strpbrk(name, " '") ? call_format(call, "\"%s\"", name) : name;

    if (entries == 0)
        view_styled(call, "dim", 0, "What this replaced is kept as backup %" G_GINT64_FORMAT,
                    kept->number);
    else
        view_styled(call, "warning", 0,
                    "This sets %s aside; `campaign -c %s restore %" G_GINT64_FORMAT
                    "` brings %s back",
                    count_text(call, entries, "entry", "entries"), word, kept->number,
                    entries == 1 ? "it" : "them");
}

static void keep_replaced(Call *call, const char *name)
{
    g_autofree char *existing = home_find(service_of(call)->home, name, NULL);

    if (!existing)
        json_put_text(call->output->result, "current_campaign", name);
    if (!existing || call->transaction.dry_run)
        return;
    g_autoptr(Backup) kept = safeguard_removal(call, name, BACKUP_RESTORE);

    if (kept && kept->reason != BACKUP_DAMAGED)
        tell_of_replaced(call, name, kept);
}

static void restore(Call *call)
{
    if (!rights_need_home(call, "Restoring a backup"))
        return;
    const char *word = arg_text(call, "backup");
    const char *name =
        find_campaign(call, !word || is_backup_word(word) ? request_subject(call) : word);

    if (!name || !request_claim(call, name) || transaction_repeats_in(call, name))
        return;
    g_autoptr(Backup) backup = choose_backup(call, name, is_backup_word(word) ? word : NULL);
    Campaign *draft = backup ? draft_from(call, name, backup) : NULL;

    if (draft) {
        call->campaign = draft;
        tell_of_restore(call, backup);
        keep_replaced(call, name);
        seats_drop_vacant(call);
        transaction_finish(call, NULL);
    }
    transaction_publish(call, draft);
}

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND("backup", take, GM_READS | COMMAND_READS_LONG, NULL,
                     "Take a backup now, and check it", "backup"),
    CAMPAIGN_COMMAND(
        "backup list", list, SCOPE_ANY | COMMAND_ENTERS_LATER | GM_READS,
        PARAMS(OPTIONAL("name", TYPE_CAMPAIGN, "the campaign; the current one by default"),
               OPTION("all", CAMPAIGN_FLAG, "those of every campaign, deleted ones too")),
        "List the backups", "backup list"),
    CAMPAIGN_COMMAND("restore", restore,
                     SCOPE_ANY | COMMAND_ENTERS_LATER | COMMAND_FOR_TERMINAL | GM_WRITES,
                     PARAMS(OPTIONAL("backup", CAMPAIGN_TEXT,
                                     "its number, or a deleted campaign's name; by default the "
                                     "latest good one")),
                     "Go back to a backup, keeping what it replaces", "restore 3"),
    CAMPAIGN_END,
};

COMMAND_FAMILY(restore_commands, "Campaigns", commands);
