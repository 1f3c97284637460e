#include "daemon/pages/live/screen.h"

#include "daemon/dispatch/arguments.h"
#include "daemon/dispatch/rights.h"
#include "daemon/kinds/character.h"
#include "daemon/kinds/world.h"

const char *screen_query(const Screen *screen, const char *name)
{
    const char *text = json_get_text(screen->query, name);

    return text && *text ? text : NULL;
}

int64_t screen_query_number(const Screen *screen, const char *name)
{
    int64_t number = 0;

    g_ascii_string_to_signed(json_member_text(screen->query, name), 10, 0, LIMIT_NUMBER, &number,
                             NULL);
    return number;
}

const char *screen_address(Screen *screen, const char *path, ...)
{
    GString *address = g_string_new(path);
    const char *before = path ? "?" : "";
    va_list pairs;

    va_start(pairs, path);
    for (const char *name; (name = va_arg(pairs, const char *));) {
        const char *value = va_arg(pairs, const char *);

        if (!value)
            continue;
        g_string_append_printf(address, "%s%s=", before, name);
        g_string_append_uri_escaped(address, value, NULL, false);
        before = "&";
    }
    va_end(pairs);
    return call_keep(screen->call, g_string_free(address, false));
}

const char *screen_number(Screen *screen, int64_t number)
{
    return call_format(screen->call, "%" G_GINT64_FORMAT, number);
}

const char *screen_viewed_as(const Screen *screen)
{
    const Request *request = request_of(screen->call);

    return !caller_is_player(request->caller) && screen->call->viewer.player
               ? value_text(screen->call, screen->call->viewer.player, KEY_NAME)
               : NULL;
}

const Command *screen_command(Screen *screen, const char *method)
{
    const Command *command = g_hash_table_lookup(request_commands(screen->call)->by_method, method);

    if (!command ||
        (command->spec->flags &
         (SCOPE_DAEMON | SCOPE_CLIENT | SCOPE_PROTOCOL | COMMAND_FOR_TERMINAL)) ||
        (command->rule_set && command->rule_set != request_rule_set(screen->call)))
        return NULL;
    for (const CampaignParam *param = command->spec->params; param && param->size; param++)
        if ((param->type == TYPE_PATH && !(param->flags & PARAM_FOR_TERMINAL)) ||
            param->type == TYPE_CAMPAIGN)
            return NULL;
    return command;
}

Grant screen_grant(Screen *screen, const char *method)
{
    Call *call = screen->call;
    const Command *command = screen_command(screen, method);
    unsigned flags = command ? command->spec->flags : 0;

    if (!command || (call->viewer.is_player && !(flags & CAMPAIGN_PLAYERS)))
        return GRANT_NONE;
    if (!(flags & CAMPAIGN_WRITES))
        return GRANT_RUN;
    if (value_number(call, WORLD, KEY_ARCHIVED) || (call->viewer.is_player && !call->viewer.player))
        return GRANT_NONE;
    if (!call->viewer.is_player || (flags & COMMAND_NEEDS_NO_GRANT))
        return GRANT_RUN;
    return player_grant(call, call->viewer.player, method);
}

const Id *screen_characters(Screen *screen)
{
    Call *call = screen->call;
    const Id *theirs = record_links(call, call->viewer.player, KEY_MEMBER);
    const Id *active = characters_active(call, theirs);
    GArray *all = g_array_new(true, false, sizeof(Id));

    g_array_append_vals(all, active, (guint)ids_count(active));
    EACH_ID (character, theirs)
        if (!character_is_active(call, character))
            g_array_append_val(all, character);
    return call_keep_ids(call, all);
}

bool screen_controls(Screen *screen, Id holder)
{
    if (!screen->call->viewer.is_player)
        return true;
    EACH_ID (character, screen_characters(screen))
        if (character == holder || record_has_link(screen->call, holder, KEY_MEMBER, character))
            return true;
    return false;
}

void screen_write_tab(Screen *screen, const char *address, const char *label, bool current)
{
    markup(screen->out, "<a href=\"%s\" aria-current=\"%s\">%s</a>\n", address,
           current ? "true" : "false", label);
}

void screen_write_empty(Screen *screen, const char *words)
{
    markup(screen->out, "<p class=\"empty\">%s</p>\n", words);
}

const Id *screen_mentions(Screen *screen, const json_t *event)
{
    const json_t *mentions = json_object_get(event, "mentions");
    Id *ids = call_keep(screen->call, g_new0(Id, json_array_size(mentions) + 1));

    for (size_t i = 0; i < json_array_size(mentions); i++)
        ids[i] = json_get_number(json_array_get(mentions, i), "id");
    return ids;
}

json_t *screen_read(Screen *screen, const char *method, json_t *params)
{
    g_autoptr(json_t) taken = params;
    const Command *command = screen_command(screen, method);
    const Request *outer = request_of(screen->call);
    Request request = {.service = outer->service,
                       .caller = outer->caller,
                       .command = command,
                       .own_table = outer->own_table,
                       .params = taken};

    if (!command || (command->spec->flags & CAMPAIGN_WRITES) ||
        (command->rule_set && !screen->call->campaign->plugin))
        return json_pack("{ss}", "error", "this campaign cannot answer that");
    g_autoptr(Call) call = request_call_new(&request, screen->call->campaign);

    call->viewer = screen->call->viewer;
    call->progress = screen->call->progress;
    call->transaction.entry.author = screen->call->transaction.entry.author;
    call->output->view = json_array();
    if (rights_check_command(call) && arguments_check(call))
        arguments_bind(call);
    request_run_handler(call, command->spec->run);
    if (call_failed(call))
        return json_pack("{ss}", "error", call->error->message);
    json_object_set(call->output->result, "view", call->output->view);
    return json_incref(call->output->result);
}
