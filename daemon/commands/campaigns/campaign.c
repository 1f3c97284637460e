/* Beginning, listing and choosing campaigns. */
#include "common/encoding.h"
#include "common/limits.h"
#include "common/text.h"
#include "daemon/base/calendar/dates.h"
#include "daemon/commands/rules/files.h"
#include "daemon/commands/rules/rules.h"
#include "daemon/dispatch/entering.h"
#include "daemon/dispatch/transaction.h"
#include "daemon/dispatch/uploads.h"
#include "daemon/engine/frame.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/engine/view.h"
#include "daemon/host/core_upgrade.h"
#include "daemon/import/calendar/formats.h"
#include "daemon/kinds/reminder.h"
#include "daemon/kinds/world.h"
#include "daemon/present/list.h"

static CalendarFile *choose_calendar(Call *call)
{
    const char *given = arg_text(call, "encoding");
    size_t length = 0;
    GError *error = NULL;
    const char *bytes =
        arg_given(call, "calendar") ? file_read(call, "calendar", LIMIT_JSON_BYTES, &length) : NULL;

    if (given && !arg_given(call, "calendar"))
        call_fail(call, ERROR_VALUE, "--encoding is that of the --calendar file; leave it out");
    if (!bytes)
        return NULL;
    const char *name = file_name(call, "calendar");
    const char *encoding = encoding_choose(given, bytes, length);
    g_autofree char *warning = encoding_warning(name, given, encoding);
    CalendarFile *file = calendar_file_read(name, encoding, bytes, length, &error);

    if (!file)
        call_take_error(call, error, NULL);
    json_put_text(call->output->result, "encoding", encoding);
    if (warning)
        view_styled(call, "warning", 0, "%s", warning);
    return file;
}

/* --date, else the calendar file's own, else its first day; or today, on our own calendar. */
static int64_t first_time(Call *call, const CalendarFile *file)
{
    g_autoptr(GDateTime) today = g_date_time_new_now_local();
    Date date = {g_date_time_get_year(today), g_date_time_get_month(today),
                 g_date_time_get_day_of_month(today)};
    GError *error = NULL;
    int64_t time = 0;

    if (!arg_given(call, "date") && file && file->has_today)
        return file->today;
    if (!arg_given(call, "date"))
        return calendar_nearest_time(call_calendar(call), file ? (Date){1, 1, 1} : date);
    if (!date_parse(call_calendar(call), arg_text(call, "date"), &time, &error))
        call_take_error(call, error, "--date");
    return time;
}

static void take_notes(Call *call, CalendarFile *file)
{
    json_t *left_out = json_put_array(call->output->result, "left_out");
    g_autoptr(GArray) reminders = calendar_file_reminders(file, call_calendar(call), call->now);

    for (guint i = 0; i < reminders->len; i++) {
        const NoteReminder *each = &g_array_index(reminders, NoteReminder, i);
        Id reminder =
            reminder_create(call, each->note->text, each->time, *each->every ? each->every : NULL);

        if (each->note->secret)
            record_mark_secret(call, reminder, NULL);
        journal_flush(call);
    }
    view_line(call, "Calendar: %s, with %s and %s", calendar_name(call_calendar(call)),
              count_text(call, calendar_month_count(call_calendar(call)), "month", "months"),
              count_text(call, reminders->len, "reminder", "reminders"));
    for (guint i = 0; i < file->left_out->len; i++) {
        json_array_append_new(left_out, json_string(file->left_out->pdata[i]));
        view_styled(call, "warning", 0, "Left out: %s", (const char *)file->left_out->pdata[i]);
    }
}

static void write_beginning(Call *call, ChosenRules rules, CalendarFile *file)
{
    g_autofree char *calendar = file ? json_dumps(file->definition, JSON_COMPACT) : NULL;

    call->frame.may = MAY_WRITE;
    call->transaction.entry.session = 0;
    call->now = first_time(call, file);
    record_create(call, KIND_WORLD, 0, NULL);
    record_create(call, KIND_RULES, 0, NULL);
    value_set(call, WORLD, KEY_CLOCK, call->now);
    value_set_text(call, RULES, KEY_RULE_SET, rules.set->plugin.id);
    value_set(call, RULES, KEY_DATA_VERSION, rules.set->plugin.data_version);
    value_set(call, RULES, KEY_CORE_VERSION, CORE_VERSION);
    value_set_text(call, RULES, KEY_RULEBOOK, rules.rulebook);
    value_set_text(call, RULES, KEY_RULE_FILE, rules.file);
    value_set_text(call, RULES, KEY_SCRIPT, rules.script);
    value_set_text(call, RULES, KEY_CALENDAR, calendar);
    tell(call, "campaign.begin", "A campaign of %s begins on %s", call_rulebook(call)->name,
         time_text(call, call->now));
    house_rules_set(call, arg_json(call, "house_rules"), true);
    RUN_HOOK(call, MAY_WRITE, begin);
    journal_settle(call);
    if (file)
        take_notes(call, file);
    json_put_text(call->output->result, "current_campaign", call->campaign->name);
    if (!call->transaction.dry_run)
        view_styled(call, "dim", 0,
                    "%s is now the current campaign; add a hero with `campaign "
                    "character add NAME`",
                    call->campaign->name);
}

/* A campaign that is not stored yet, with its transaction open. */
static Campaign *draft(Call *call, ChosenRules rules, CalendarFile *file, GError **error)
{
    g_autoptr(Campaign) campaign = campaign_new(arg_text(call, "name"), NULL);

    campaign->calendar = file ? g_steal_pointer(&file->calendar) : calendar_gregorian();
    campaign->rule_set = g_strdup(rules.set->plugin.id);
    campaign->data_version = rules.set->plugin.data_version;
    campaign->rulebook = rulebook_from_stored(rules.rulebook, campaign->calendar, error);
    campaign->store =
        campaign->rulebook ? home_begin_draft(service_of(call)->home, campaign->name, error) : NULL;
    if (!campaign->store)
        return NULL;
    g_autoptr(json_t) script = json_from_stored(rules.script);

    rulebook_add_layers(campaign->rulebook, NULL, campaign->rulebook->name, NULL, script);
    campaign_find_plugins(campaign, service_of(call)->rule_sets);
    store_begin(campaign->store, true);
    return g_steal_pointer(&campaign);
}

static void build(Call *call, ChosenRules rules, CalendarFile *file)
{
    GError *error = NULL;
    Campaign *campaign = draft(call, rules, file, &error);

    if (campaign) {
        call->campaign = campaign;
        write_beginning(call, rules, file);
        transaction_finish(call, NULL);
    } else {
        call_take_error(call, error, NULL);
    }
    transaction_publish(call, campaign);
}

static void begin(Call *call)
{
    const char *name = arg_text(call, "name");
    GError *error = NULL;

    if (transaction_repeats_in(call, name))
        return;
    if (!home_check_name(service_of(call)->home, name, &error)) {
        call_take_error(call, error, NULL);
        return;
    }
    g_autoptr(CalendarFile) file = choose_calendar(call);
    g_autoptr(Calendar) gregorian = calendar_gregorian();
    ChosenRules rules = rules_choose(call, "rules", file ? file->calendar : gregorian);

    if (!call_failed(call))
        build(call, rules, file);
}

/* Each campaign has a calendar of its own, and so its date comes as text. */
static const Column campaign_columns[] = {
    {"name", "Campaign", .type = COLUMN_TEXT}, {"", NULL, .type = COLUMN_JSON},
    {NULL, "Rules", .type = COLUMN_TEXT},      {NULL, "Date", .view = FOR_TEXT},
    {NULL, "Date", .view = FOR_CSV},           {NULL, "Entries", .type = COLUMN_NUMBER},
    {NULL, "State", .type = COLUMN_TEXT},      {0},
};

static void list_open(List *list, Call *visit, const char *name)
{
    bool archived = value_number(visit, WORLD, KEY_ARCHIVED);
    bool paced = value_has(visit, WORLD, KEY_PACE_STEP);
    int64_t last_entry = store_last_entry(call_store(visit));
    json_t *json = json_pack("{ss sb sb sI}", "rule_set", visit->campaign->rule_set, "paced", paced,
                             "archived", archived, "last_entry", (json_int_t)last_entry);
    const char *state = paced ? "paced" : "";

    put_date(visit, json, visit->now);
    list_add(list, 0,
             CELLS(TEXT_CELL(name), JSON_CELL(json), TEXT_CELL(call_rulebook(visit)->name),
                   TEXT_CELL(day_text(visit, visit->now)),
                   TEXT_CELL(numeric_day(visit, visit->now)), NUMBER_CELL(last_entry),
                   TEXT_CELL(archived ? "archived" : state)));
}

static void list_one(List *list, const char *name)
{
    g_autoptr(Call) visit = request_visit(list->call, name);

    if (!call_failed(visit))
        list_open(list, visit, name);
    else if (!visit->viewer.is_player)
        list_add(list, 0,
                 CELLS(TEXT_CELL(name),
                       JSON_CELL(json_pack("{ss}", "error", visit->error->message)), NO_CELL,
                       NO_CELL, NO_CELL, NO_CELL, TEXT_CELL(visit->error->message)));
    request_leave(visit);
}

static void list(Call *call)
{
    g_autoptr(GPtrArray) names = home_names(service_of(call)->home);
    List list = list_begin(
        call,
        (ListForm){.field = "campaigns",
                   .columns = campaign_columns,
                   .if_empty = "No campaigns yet; start with `campaign new` or `campaign demo`"});

    for (guint i = 0; i < names->len; i++)
        list_one(&list, names->pdata[i]);
    list_end(&list);
}

static void use(Call *call)
{
    if (!request_enter(call, arg_text(call, "name"), false))
        return;
    json_put_text(call->output->result, "current_campaign", call->campaign->name);
    view_line(call, "%s %s the current campaign: %s, %s", call->campaign->name,
              call->transaction.dry_run ? "would be" : "is now", call_rulebook(call)->name,
              time_text(call, call->now));
}

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND(
        "new", begin, SCOPE_DAEMON | GM_WRITES,
        PARAMS(ARGUMENT("name", CAMPAIGN_NAME, "the campaign's name"),
               OPTIONAL("house_rules", CAMPAIGN_PAIRS, "house rules to begin with"),
               CAMPAIGN_PARAM("rules", TYPE_RULES, CAMPAIGN_REQUIRED,
                              "a rule set from `rules list`, or a YAML file of your own"),
               OPTION("calendar", TYPE_FILE,
                      "the world's calendar: our YAML, or the JSON of Fantasy-Calendar, Simple "
                      "Calendar or donjon"),
               OPTION("date", CAMPAIGN_NAME, "the first day; by default the calendar's today"),
               OPTION("encoding", CAMPAIGN_NAME, "the calendar file's, such as windows-1250"),
               SCRIPT_OPTION),
        "Begin a campaign, and make it the current one",
        "new north --rules game.yaml --date 1012-03-01"),
    CAMPAIGN_COMMAND("list", list, SCOPE_DAEMON | PLAYERS_READ, NULL, "List the campaigns", "list"),
    CAMPAIGN_COMMAND("use", use, SCOPE_DAEMON | PLAYERS_READ,
                     PARAMS(ARGUMENT("name", TYPE_CAMPAIGN, "the campaign")),
                     "Make a campaign the current one", "use north"),
    CAMPAIGN_COMMAND("demo", NULL, SCOPE_CLIENT,
                     PARAMS(OPTIONAL("name", CAMPAIGN_NAME, "its name; demo by default")),
                     "Make a sample campaign with a few years of story", "demo"),
    CAMPAIGN_END,
};

COMMAND_FAMILY(campaign_commands, "Campaigns", commands);
