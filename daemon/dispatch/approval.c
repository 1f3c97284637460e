#include "daemon/dispatch/approval.h"

#include "common/text.h"
#include "daemon/dispatch/arguments.h"
#include "daemon/dispatch/rights.h"
#include "daemon/dispatch/transaction.h"
#include "daemon/engine/input.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/journal/rehearsal.h"
#include "daemon/engine/view.h"
#include "daemon/kinds/downtime/petition.h"
#include "daemon/kinds/session.h"

enum { WORD_CHARS = 200, LINE_CHARS = 2000 };

/* ---- A request as a command line ---- */

static void add_word(GString *line, const char *before, const char *text)
{
    g_autofree char *start = text_excerpt(text ? text : "", WORD_CHARS);
    g_autofree char *word = text_quote(start);

    g_string_append_printf(line, " %s%s", before, word);
}

static void add_param(Call *call, GString *line, const CampaignParam *param, json_t *value)
{
    const char *flag = param_as_flag(call, param);
    const char *before = param->flags & CAMPAIGN_POSITIONAL ? "" : call_format(call, "%s ", flag);
    const char *key;
    json_t *member;
    size_t i;

    json_object_foreach (value, key, member)
        add_word(line, call_format(call, "%s=", key), scalar_text(call, member));
    json_array_foreach (value, i, member)
        add_word(line, before, scalar_text(call, member));
    if (json_is_true(value))
        g_string_append_printf(line, " %s", flag);
    else if (json_is_string(value) || json_is_number(value))
        add_word(line, before, scalar_text(call, value));
}

static const char *command_line(Call *call, const json_t *params)
{
    const Command *command = request_of(call)->command;
    g_autoptr(GPtrArray) described = command_params(command, request_rule_set(call));
    g_autoptr(GString) line = g_string_new(command->spec->name);
    const Entry *entry = &call->transaction.entry;

    for (guint i = 0; i < described->len; i++) {
        const CampaignParam *param = described->pdata[i];

        add_param(call, line, param, json_object_get(params, param->name));
    }
    if (entry->session)
        g_string_append_printf(line, " --session %" G_GINT64_FORMAT, entry->session);
    if (entry->reason)
        add_word(line, "-m ", entry->reason);
    return call_keep(call, text_excerpt(line->str, LINE_CHARS));
}

/* ---- Asking ---- */

/* The request as its petition stores it. Of the options, only two say what is to be done. */
static json_t *params_to_keep(Call *call)
{
    const Request *request = request_of(call);
    json_t *params = json_copy(request->params);

    json_object_del(params, "campaign");
    json_object_set_new(params, "options",
                        json_pack("{sO* sO*}", "reason",
                                  json_object_get(request->options, "reason"), "session",
                                  json_object_get(request->options, "session")));
    /* By the time that it is approved, the player's latest entry is the request itself. */
    if (g_str_equal(request->command->method, "undo") && !json_object_get(params, "entry"))
        json_put_number(
            params, "entry",
            store_last_standing(call_store(call), call->transaction.entry.author, "tick"));
    return params;
}

static void rehearse(Call *call)
{
    Call *rehearsal = rehearsal_begin(call, call->viewer, false);

    rehearsal->transaction.approved = true;
    rehearsal->transaction.entry.reason = call->transaction.entry.reason;
    rehearsal->transaction.entry.session = call->transaction.entry.session;
    transaction_perform(rehearsal, arguments_bind(rehearsal), request_of(call)->command->spec->run);
    transaction_conclude(rehearsal);
    rehearsal_end_refusing(rehearsal);
}

void approval_ask(Call *call)
{
    if (call->table_dice.faces)
        call_fail(call, ERROR_DICE,
                  "a request rolls nothing until it is approved; leave out --dice");
    else
        rehearse(call);
    if (call_failed(call))
        return;
    g_autoptr(json_t) params = params_to_keep(call);
    const char *words = command_line(call, params);

    /* The reason and the game session are for the entry that approval makes. */
    call->transaction.entry.command = (char *)"request";
    call->transaction.entry.reason = NULL;
    call->transaction.entry.session = 0;
    call->frame.may = MAY_WRITE;

    Id petition = petition_create(call, request_of(call)->command->method, params, words);

    tell(call, "request.ask", "%s", record_describe(call, petition));
    json_put_number(call->output->result, "request", petition);
    view_styled(call, "dim", 0,
                "Nothing has changed yet: this waits for the game master, as request "
                "%" G_GINT64_FORMAT,
                petition);
}

/* ---- Approving ---- */

/* The call in which a petition runs. It answers into the output of the one that approves. */
static Call *call_as_player(Call *call, Request *request, Id player)
{
    Call *theirs = request_call_new(request, call->campaign);
    Entry *entry = &theirs->transaction.entry;
    const Entry *own = &call->transaction.entry;

    request_read_options(theirs);
    call_share_output(theirs, call);
    theirs->viewer = (Viewer){.is_player = true, .player = player};
    theirs->progress = call->progress;
    theirs->transaction.approved = true;
    theirs->transaction.dry_run = call->transaction.dry_run;
    entry->author = call_keep(call, g_strdup(value_text(call, player, KEY_NAME)));
    entry->command = request->command->method;
    if (json_object_get(request_of(call)->options, "session"))
        entry->session = own->session;
    if (rights_check_command(theirs) && arguments_check(theirs) && entry->session)
        session_find(theirs, entry->session);
    entry->forced = own->forced;
    theirs->table_dice.faces = g_steal_pointer(&call->table_dice.faces);
    return theirs;
}

/* Runs it, and gives whether the call has gone on with the entry that it made. An undo's entry is
 * left alone, since undoing that only restores what it undid. */
static bool run_petition(Call *call, Request *request, Id petition)
{
    g_autoptr(Call) theirs = call_as_player(call, request, value_number(call, petition, KEY_OWNER));

    if (!call_failed(theirs))
        transaction_perform(theirs, arguments_bind(theirs), request->command->spec->run);
    transaction_conclude(theirs);
    records_forget(call);
    call->now = theirs->now;
    call->transaction.rules_changed |= theirs->transaction.rules_changed;
    if (call_failed(theirs)) {
        call->error_data = g_steal_pointer(&theirs->error_data);
        return call_take_error(call, g_steal_pointer(&theirs->error),
                               call_format(call, "request %" G_GINT64_FORMAT, petition));
    }
    g_autoptr(Entry) made = store_entry(call_store(call), theirs->transaction.entry.id);

    if (!made || made->reverses)
        return false;
    journal_reopen_last_entry(call);
    call->transaction.entry.session = made->session;
    return true;
}

void approval_give(Call *call, Id petition)
{
    const char *method = value_text(call, petition, KEY_ASKED_METHOD);
    g_autoptr(json_t) params = json_loads(value_text(call, petition, KEY_ASKED_PARAMS), 0, NULL);
    const CommandTable *table = request_commands(call);
    Request request = {
        .service = service_of(call),
        .caller = request_of(call)->caller,
        .command = g_hash_table_lookup(table->by_method, method),
        .own_table = request_of(call)->own_table,
        .params = params,
        .options = json_object_get(params, "options"),
    };

    if (!request.command || !(request.command->spec->flags & CAMPAIGN_WRITES) ||
        (request.command->rule_set && request.command->rule_set != request_rule_set(call))) {
        call_fail(call, ERROR_REFUSED, "the rules no longer have %s; decline the request", method);
        return;
    }
    view_styled(call, "dim", 0, "Approved: %s", value_text(call, petition, KEY_ASKED_WORDS));
    if (run_petition(call, &request, petition)) {
        /* A sentence would be a secret, and keep the entry's reason from the other players. */
        petition_settle(call, petition, PETITION_APPROVED, call->transaction.entry.reason);
        tell(call, EVENT_APPROVED, "%s", "");
    } else if (!call_failed(call)) {
        petition_drop(call, petition, PETITION_APPROVED);
    }
    json_put_number(call->output->result, "approved", petition);
}
