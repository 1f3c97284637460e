/* The daemon itself, and what the client carries out on its own. */
#include "daemon/base/calendar/dates.h"
#include "daemon/base/log.h"
#include "daemon/dispatch/entering.h"
#include "daemon/dispatch/request.h"
#include "daemon/dispatch/rights.h"
#include "daemon/engine/values.h"
#include "daemon/engine/view.h"
#include "daemon/present/openrpc.h"

enum { PROTOCOL_VERSION = 1 };

/* A failure leaves the connection with no rights at all, since the client may have sent on without
 * waiting for the answer. It may try again. */
static void bind_to_player(Call *call)
{
    Caller *caller = request_of(call)->caller;
    const char *campaign = request_campaign(call);

    if (caller->bound.player || caller->locked) {
        call_fail(call, ERROR_FORBIDDEN,
                  "this connection has chosen its rights already; open another");
        return;
    }
    caller->bound.wanted = false;

    g_autoptr(Call) visit = campaign ? request_visit(call, campaign) : NULL;

    caller->bound.wanted = true;
    if (!visit) {
        call_fail(call, ERROR_USAGE, "`player` needs the `campaign` that they play in");
        return;
    }
    if (!call_failed(visit) && rights_bind(visit, arg_text(call, "player"))) {
        json_put_text(call->output->result, "player",
                      value_text(visit, caller->bound.player, KEY_NAME));
        json_put_text(call->output->result, "campaign", caller->bound.campaign);
    }
    request_leave(visit);
    if (visit->error)
        call_take_error(call, g_error_copy(visit->error), NULL);
}

static void hello(Call *call)
{
    const char *rights = arg_text(call, "rights");

    if (arg_given(call, "player"))
        bind_to_player(call);
    if (rights && !g_str_equal(rights, "player")) {
        call_fail(call, ERROR_VALUE, "`rights` can only be \"player\"");
        return;
    }
    request_of(call)->caller->locked |= rights != NULL;
    if (arg_given(call, "client"))
        log_message(LOG_INFO, "hello from %s %s", arg_text(call, "client"),
                    arg_given(call, "version") ? arg_text(call, "version") : "");
    json_put_text(call->output->result, "version", PACKAGE_VERSION);
    json_put_number(call->output->result, "protocol", PROTOCOL_VERSION);
}

/* The id of the named campaign's rule set, or NULL if there is no such campaign for this caller.
 * If there is, `table` becomes that campaign's. */
static const char *campaign_rule_set(Call *call, const CommandTable **table)
{
    const char *name = request_campaign(call);
    g_autoptr(Call) visit = name ? request_visit(call, name) : NULL;
    const char *id = NULL;

    if (visit && visit->campaign &&
        (caller_knows_every_campaign(request_of(call)->caller) || !call_failed(visit))) {
        id = call_format(call, "%s", visit->campaign->rule_set);
        *table = request_commands(visit);
    }
    if (visit)
        request_leave(visit);
    return id;
}

static void discover(Call *call)
{
    const Service *service = service_of(call);
    const CommandTable *table = service->table;
    const char *id = campaign_rule_set(call, &table);
    const RuleSet *only = id ? rule_sets_find(service->rule_sets, id) : NULL;
    const RuleSets *sets = id && !only ? NULL : service->rule_sets;
    guint taken;

    json_put_text(call->output->result, "version", PACKAGE_VERSION);

    json_t *list = json_put_array(call->output->result, "commands");

    if (json_object_get(request_of(call)->params, "words")) {
        const Command *command = command_for_words(table, arg_texts(call, "words"), id, &taken);

        if (command)
            json_array_append_new(list, command_to_json(command, sets, only));
        return;
    }
    for (guint i = 0; i < table->commands->len; i++) {
        const Command *command = table->commands->pdata[i];

        if (arg_given(call, "method") && !g_str_equal(command->method, arg_text(call, "method")))
            continue;
        if (!id || !command->rule_set || command->rule_set == only)
            json_array_append_new(list, command_to_json(command, sets, only));
    }
}

static void openrpc(Call *call)
{
    discover(call);

    g_autoptr(json_t) document =
        openrpc_document(json_object_get(call->output->result, "commands"));

    json_object_clear(call->output->result);
    json_object_update(call->output->result, document);
}

static void status(Call *call)
{
    const Service *service = service_of(call);
    g_autofree char *since = real_time_text(service->started);
    g_autofree char *home = g_utf8_make_valid(home_folder(service->home), -1);

    json_put_flag(call->output->result, "running", true);
    json_put_number(call->output->result, "pid", service->pid);
    json_put_text(call->output->result, "version", PACKAGE_VERSION);
    json_put_text(call->output->result, "home", home);
    json_put_text(call->output->result, "started", since);
    view_line(call, "campaignd %s is running as process %d since %s, in %s", PACKAGE_VERSION,
              (int)service->pid, since, home);
    for (guint i = 0; i < service->rule_sets->skipped->len; i++)
        view_styled(call, "warning", 0, "Skipped %s",
                    (const char *)service->rule_sets->skipped->pdata[i]);
}

static void stop(Call *call)
{
    request_of(call)->stop = !call->transaction.dry_run;
    json_put_flag(call->output->result, "running", call->transaction.dry_run);
    view_line(call, call->transaction.dry_run ? "The daemon would stop" : "The daemon has stopped");
}

enum { OF_THE_DAEMON = SCOPE_DAEMON | COMMAND_IN_SERVER };

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND("daemon start", status, OF_THE_DAEMON, NULL,
                     "Start the daemon, as any command does", "daemon start"),
    CAMPAIGN_COMMAND("daemon stop", stop, OF_THE_DAEMON, NULL, "Stop the daemon", "daemon stop"),
    CAMPAIGN_COMMAND("daemon status", status, OF_THE_DAEMON, NULL, "Say whether the daemon runs",
                     "daemon status"),
    CAMPAIGN_COMMAND("completion", NULL, SCOPE_CLIENT | PLAYERS_READ,
                     PARAMS(ARGUMENT("shell", CAMPAIGN_KEY, "bash or zsh")),
                     "Print the shell's completion script", "completion bash"),
    CAMPAIGN_COMMAND(
        "hello", hello, SCOPE_PROTOCOL | COMMAND_IN_SERVER | PLAYERS_READ,
        PARAMS(OPTION("client", CAMPAIGN_NAME, "the client's name"),
               OPTION("version", CAMPAIGN_NAME, "the client's version"),
               OPTION("rights", CAMPAIGN_KEY, "player, to give up all others"),
               OPTION("player", CAMPAIGN_NAME, "the player of `campaign` to be from here on")),
        "Exchange versions", ""),
    CAMPAIGN_COMMAND("rpc discover", discover, SCOPE_PROTOCOL | COMMAND_IN_SERVER | PLAYERS_READ,
                     PARAMS(OPTIONS("words", TYPE_CURSOR, "the leading words of a command line"),
                            OPTION("method", TYPE_CURSOR, "the one method to describe")),
                     "Describe the commands", ""),
    CAMPAIGN_COMMAND("rpc openrpc", openrpc, SCOPE_PROTOCOL | PLAYERS_READ, NULL,
                     "Describe the methods as an OpenRPC document", ""),
    CAMPAIGN_END,
};

COMMAND_FAMILY(daemon_commands, "The daemon", commands);
