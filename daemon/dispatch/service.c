#include "daemon/dispatch/service.h"

#include "common/paths.h"
#include "common/text.h"
#include "daemon/base/linux.h"
#include "daemon/base/random.h"
#include "daemon/dispatch/approval.h"
#include "daemon/dispatch/arguments.h"
#include "daemon/dispatch/catalog.h"
#include "daemon/dispatch/entering.h"
#include "daemon/dispatch/rights.h"
#include "daemon/dispatch/safeguards.h"
#include "daemon/dispatch/transaction.h"
#include "daemon/engine/dice.h"
#include "daemon/engine/journal/events.h"
#include "daemon/engine/layers.h"
#include "daemon/engine/view.h"
#include "daemon/host/host.h"
#include "daemon/kinds/session.h"
#include "daemon/kinds/todo.h"

#include <unistd.h>

static void unload(Service *service)
{
    g_clear_pointer(&service->table, command_table_free);
    g_clear_pointer(&service->rule_sets, rule_sets_free);
}

static void load(Service *service, const char *const *plugin_path, bool skim)
{
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
    g_autofree char *installed = paths_installed("lib/campaignd", PLUGINDIR);

    g_strv_builder_add(builder, installed);
    if (plugin_path)
        g_strv_builder_addv(builder, (const char **)plugin_path);

    g_auto(GStrv) folders = g_strv_builder_end(builder);

    unload(service);
    service->rule_sets = rule_sets_load((const char *const *)folders, skim);
    service->table = command_table_new(service->rule_sets);
}

void service_reload(Service *service, const char *const *plugin_path)
{
    load(service, plugin_path, false);
}

/*
 * Parsing every rules.yaml is most of the daemon's start. A read of one campaign needs none of
 * them, since the campaign has its own copy. So where only the install's rule sets are loaded, they
 * are skimmed at first, and parsed for the first request of another sort.
 */
void service_prepare(Service *service, const char *method, const json_t *params)
{
    if (!service->rule_sets->skimmed)
        return;

    const Command *command = g_hash_table_lookup(service->table->by_method, method);
    unsigned needs_more = CAMPAIGN_WRITES | SCOPE_ANY | SCOPE_DAEMON | SCOPE_PROTOCOL;
    bool question = command && !command->rule_set && !(command->spec->flags & needs_more);

    if (question || (g_str_equal(method, "rpc.discover") && json_object_get(params, "words")))
        return;
    command_table_free(service->table);
    rule_sets_finish(service->rule_sets);
    service->table = command_table_new(service->rule_sets);
}

Service *service_new(const char *home, const char *const *plugin_path)
{
    Service *service = g_new0(Service, 1);
    const char *seed = paths_variable("CAMPAIGN_TEST_SEED");

    if (seed)
        random_seed(g_ascii_strtoull(seed, NULL, 10));
    catalog_load();
    host_init();
    service->home = home ? home_new(home) : NULL;
    service->started = g_get_real_time() / G_USEC_PER_SEC;
    service->pid = getpid();
    load(service, plugin_path, !plugin_path || !*plugin_path);
    return service;
}

void service_free(Service *service)
{
    g_clear_pointer(&service->home, home_free);
    unload(service);
    g_free(service);
}

void service_take_role(Service *service, ProcessRole role, const char *campaign,
                       const Colleagues *colleagues)
{
    home_take_role(service->home, role, campaign, colleagues);
}

void service_close(Service *service)
{
    home_close(service->home);
}

void service_give_back_memory(Service *service)
{
    /* Cached pages lie all through the heap, and would pin it. */
    home_drop_cache(service->home);
    linux_trim_heap();
}

GPtrArray *service_unsettled_campaigns(Service *service)
{
    return home_unsettled_names(service->home);
}

/* A script's commands are stored in its campaign, so only a look at that finds them. */
static const CommandTable *commands_of_named_campaign(Call *call)
{
    const char *name = request_campaign(call);
    g_autoptr(Call) visit = name ? request_visit(call, name) : NULL;
    const CommandTable *table =
        visit && !call_failed(visit) ? request_commands(visit) : service_of(call)->table;

    if (visit)
        request_leave(visit);
    return table;
}

static bool find_command(Call *call, const char *method)
{
    Request *request = request_of(call);
    const CommandTable *table = request->service->table;

    if (request->is_step)
        table = request_commands(call);
    else if (!g_hash_table_contains(table->by_method, method))
        table = commands_of_named_campaign(call);

    const GPtrArray *commands = table->commands;

    request->command = g_hash_table_lookup(table->by_method, method);
    if (request->command && (request->command->spec->flags & SCOPE_CLIENT))
        return call_fail(call, ERROR_METHOD, "%s is carried out by the client", method);
    if (request->command)
        return true;
    g_autoptr(GPtrArray) methods = g_ptr_array_new();

    for (guint i = 0; i < commands->len; i++)
        g_ptr_array_add(methods, ((const Command *)commands->pdata[i])->method);
    method = call_keep(call, text_excerpt(method, 60));
    return call_fail(call, ERROR_METHOD, "there is no method '%s'%s", method,
                     (char *)call_keep(call, text_suggest(method, methods)));
}

/* Refuses a command, or a game session, that the call's campaign does not have. */
static bool check_campaign_has(Call *call)
{
    const Command *command = request_of(call)->command;

    if (command->rule_set && command->rule_set != request_rule_set(call))
        return call_fail(call, ERROR_METHOD, "`%s` is a command of %s, and %s plays %s",
                         command->spec->name, command->rule_set->name, call->campaign->name,
                         call_rulebook(call)->name);
    return !call->transaction.entry.session || session_find(call, call->transaction.entry.session);
}

static bool enter_campaign(Call *call)
{
    const Command *command = request_of(call)->command;
    unsigned flags = command->spec->flags;
    const json_t *named = json_object_get(request_of(call)->params, "campaign");

    if (!named)
        return call_fail(call, ERROR_NOT_FOUND,
                         "no campaign is current; start one with `campaign new NAME --rules ID`, "
                         "choose one with `campaign use NAME`, or try `campaign demo`");
    if (!request_enter(call, json_string_value(named), flags & CAMPAIGN_WRITES))
        return false;
    transaction_upgrade_silently(call, flags & CAMPAIGN_WRITES);
    /* A layer may have added parameters to it. */
    if (flags & CAMPAIGN_WRITES)
        request_of(call)->command =
            g_hash_table_lookup(request_commands(call)->by_method, command->method);
    return check_campaign_has(call);
}

static bool enter_scope(Call *call)
{
    unsigned flags = request_of(call)->command->spec->flags;
    const json_t *named = json_object_get(request_of(call)->params, "campaign");

    if (named && !json_is_string(named))
        return call_fail(call, ERROR_USAGE, "`campaign` must be a campaign's name");
    if ((flags & (SCOPE_DAEMON | COMMAND_ENTERS_LATER)) ||
        ((flags & SCOPE_PROTOCOL) && !(flags & CAMPAIGN_WRITES)) || (!named && (flags & SCOPE_ANY)))
        return true;
    return enter_campaign(call);
}

static void run_read(Call *call)
{
    if (request_of(call)->command->rule_set && !transaction_need_rule_set(call))
        return;
    arguments_bind(call);
    request_run_handler(call, request_of(call)->command->spec->run);
    dice_finish(call);
    if (call->output->shown_dice) {
        json_object_set(call->output->result, "dice", call->output->shown_dice);
        if (request_of(call)->command->rule_set)
            view_styled(call, "dim", 0, "[%s]", dice_text(call, call->output->shown_dice));
    }
}

static void run_write(Call *call, Handler *handler)
{
    unsigned flags = request_of(call)->command->spec->flags;

    if (transaction_repeats(call) || !transaction_need_unarchived(call) ||
        !transaction_need_rule_set(call))
        return;
    if (rights_must_ask(call)) {
        approval_ask(call);
        transaction_finish(call, NULL);
        return;
    }
    const Id *named = arguments_bind(call);
    bool shows_news = call->output->view && !call_failed(call) &&
                      !(flags & (COMMAND_MENDS_RULES | COMMAND_UNATTENDED));
    g_autoptr(GPtrArray) todos = shows_news ? todo_snapshot(call) : NULL;

    transaction_perform(call, named, handler);
    if (call->transaction.entry.id && !call->transaction.entry.session &&
        !call->transaction.backdated && !(flags & COMMAND_UNATTENDED) &&
        ids_count(records_open(call, KIND_SESSION)) > 1)
        view_styled(
            call, "dim", 0,
            "Several game sessions are open, and this belongs to none; --session N chooses one");
    transaction_finish(call, todos);
}

void service_enter_and_write(Call *call, Handler *handler)
{
    if (enter_campaign(call))
        run_write(call, handler);
}

/* Why a command cannot share a transaction with others, or NULL if it can. */
static const char *why_no_step(Call *call)
{
    const Request *request = request_of(call);
    unsigned flags = request->command->spec->flags;

    if (flags & (SCOPE_DAEMON | SCOPE_PROTOCOL))
        return "is not about this one campaign's books";
    if (flags & COMMAND_ENTERS_LATER)
        return "works outside the journal";
    if (flags & SCOPE_EACH)
        return "follows the real clock";
    if (flags & COMMAND_READS_LONG)
        return "reads only what has been kept";
    if (!request->command->rule_set && json_object_get(request->params, "follow"))
        return "waits for other writes";
    /* Otherwise a player with no grant at all could hold up the campaign's writes by reading. */
    if (!(flags & CAMPAIGN_WRITES) && caller_is_player(request->caller))
        return "only reads, which a player does not do among writes";
    return NULL;
}

/* A step finds its campaign entered already. */
static bool enter_as_step(Call *call)
{
    const char *why = why_no_step(call);

    if (why)
        return call_fail(call, ERROR_REFUSED, "`%s` %s; run it by itself",
                         request_of(call)->command->spec->name, why);
    return rights_identify(call) && check_campaign_has(call);
}

static void run(Call *call, const char *method)
{
    if (!find_command(call, method) || !request_read_options(call) ||
        !(request_of(call)->is_step ? enter_as_step(call) : enter_scope(call)) ||
        !rights_check_command(call) || !arguments_check(call))
        return;
    call->transaction.entry.command = request_of(call)->command->method;
    if (call->campaign && (request_of(call)->command->spec->flags & CAMPAIGN_WRITES))
        run_write(call, request_of(call)->command->spec->run);
    else
        run_read(call);
}

/* ---- Around a request ---- */

static bool pulse(void *data, const char *doing, int64_t done, int64_t total)
{
    const Request *request = data;
    const Caller *caller = request->caller;

    return caller->pulse(caller->pulse_data, doing, done, total) &&
           !home_is_replaced(request->service->home);
}

static Call *begin_call(Request *request, Campaign *campaign)
{
    const Caller *caller = request->caller;
    Call *call = request_call_new(request, campaign);

    call->progress.pulse = caller->pulse ? pulse : NULL;
    call->progress.data = request;
    call->viewer.is_player = caller_is_player(caller);
    call->transaction.entry.author = (char *)GM_AUTHOR;
    return call;
}

static void request_clear(Request *request)
{
    g_free(request->digest);
    g_clear_pointer(&request->own_table, command_table_free);
}

static json_t *take_result(Call *call)
{
    if (call->output->view)
        json_object_set(call->output->result, "view", call->output->view);
    return g_steal_pointer(&call->output->result);
}

static Answer answer_of(Call *call)
{
    const Request *request = request_of(call);
    Home *home = request->service->home;
    HomeOutcome outcome = home ? home_finish_request(home) : (HomeOutcome){0};
    Answer answer = {.wrote = request->wrote || outcome.moved_file, .stop = request->stop};

    if (outcome.replaced) {
        answer.error = outcome.replaced;
        g_free(outcome.worker_needed);
    } else if (outcome.worker_needed) {
        answer.worker_needed = outcome.worker_needed;
    } else if (call->error) {
        answer.error = g_steal_pointer(&call->error);
        answer.error_data = g_steal_pointer(&call->error_data);
    } else if (request->wait) {
        answer.wait = true;
    } else {
        answer.result = take_result(call);
    }
    return answer;
}

/* Other commands print a value or a file, which a warning would spoil. */
static bool has_room_for_news(const Command *command)
{
    return command &&
           ((command->spec->flags & CAMPAIGN_WRITES) || g_str_equal(command->method, "status") ||
            g_str_equal(command->method, "verify"));
}

/* A request on a bound connection may leave its campaign out. NULL if there is nothing to add. */
static json_t *with_bound_campaign(const Service *service, const Caller *caller, const char *method,
                                   json_t *params)
{
    const Command *command = g_hash_table_lookup(service->table->by_method, method);

    if (!caller->bound.player || json_object_get(params, "campaign") ||
        (command && (command->spec->flags & COMMAND_IN_SERVER)))
        return NULL;
    json_t *completed = params ? json_copy(params) : json_object();

    json_put_text(completed, "campaign", caller->bound.campaign);
    return completed;
}

Answer service_call(Service *service, Caller *caller, const char *method, json_t *params)
{
    g_autoptr(json_t) completed = with_bound_campaign(service, caller, method, params);
    Request request = {.service = service,
                       .caller = caller,
                       .params = completed ? completed : params,
                       .options = json_object_get(params, "options")};
    g_autoptr(Call) call = begin_call(&request, NULL);

    service_prepare(service, method, params);
    run(call, method);
    if (has_room_for_news(request.command))
        safeguard_tell_news(call);
    request_leave(call);
    request_clear(&request);
    return answer_of(call);
}

/* Has the next step, and the next request, play by the rules as they now stand. */
static void take_up_rules(Call *call)
{
    GError *error = NULL;

    call->transaction.rules_changed = true;
    if (call_failed(call))
        return;
    campaign_forget_rules(call->campaign);
    if (campaign_refresh(call->campaign, &error))
        campaign_find_plugins(call->campaign, service_of(call)->rule_sets);
    else
        call_take_error(call, error, NULL);
}

json_t *service_run_step(Call *call, const char *method, json_t *params)
{
    Request request = {.service = service_of(call),
                       .caller = request_of(call)->caller,
                       .params = params,
                       .options = json_object_get(params, "options"),
                       .is_step = true};
    g_autoptr(Call) step = begin_call(&request, call->campaign);

    step->progress = call->progress;
    run(step, method);
    if (call_failed(step)) {
        call->error_data = g_steal_pointer(&step->error_data);
        call_take_error(call, g_steal_pointer(&step->error), NULL);
    }
    records_forget(call);
    call->now = step->now;
    call->transaction.removed_record |= step->transaction.removed_record;
    if (step->transaction.rules_changed)
        take_up_rules(call);
    request_clear(&request);
    return call_failed(call) ? NULL : take_result(step);
}

/* ---- Chores ---- */

static void open_campaign(Call *call, const char *name)
{
    Home *home = service_of(call)->home;
    GError *error = NULL;

    home_discard_old_draft(home, name);
    if (!home_open(home, call, name, &error))
        call_take_error(call, error, NULL);
}

static void find_player(Call *call)
{
    g_autoptr(GPtrArray) names = home_names(service_of(call)->home);
    bool known = false;

    for (guint i = 0; i < names->len && !known; i++) {
        g_autoptr(Call) visit = request_visit(call, names->pdata[i]);

        known = !call_failed(visit);
        request_leave(visit);
    }
    if (!known)
        rights_refuse_stranger(call);
}

Answer service_do_chore(Service *service, Caller *caller, Chore chore, const char *campaign)
{
    Request request = {.service = service, .caller = caller};
    g_autoptr(Call) call = begin_call(&request, NULL);

    if (chore == CHORE_OPEN)
        open_campaign(call, campaign);
    else if (chore == CHORE_DAILY_BACKUP)
        home_back_up_for_worker(service->home, call, campaign);
    else
        find_player(call);
    return answer_of(call);
}
