#include "cli/shell/prompt_text.h"

#include "cli/render/printer.h"
#include "common/text.h"
#include <inttypes.h>

static void append_date(GString *prompt, const json_t *status)
{
    const char *month = json_get_text(status, "month_name");

    if (month)
        g_string_append_printf(prompt, ", %" PRId64 " %s %" PRId64, json_get_number(status, "day"),
                               month, json_get_number(status, "year"));
    else
        g_string_append_printf(prompt, ", %s", json_member_text(status, "date"));
    if (!json_member_is(status, "time", "00:00"))
        g_string_append_printf(prompt, " %s", json_member_text(status, "time"));
}

static void append_sessions(GString *prompt, const json_t *open)
{
    for (size_t i = 0; i < json_array_size(open); i++) {
        const char *before = json_array_size(open) > 1 ? ", sessions " : ", session ";

        g_string_append_printf(prompt, "%s%" PRId64, i == 0 ? before : "+",
                               json_get_number(json_array_get(open, i), "number"));
    }
}

char *prompt_text(Client *client, const char *player)
{
    g_autofree char *campaign = client_current(client);
    g_autoptr(json_t) params =
        json_pack("{ss* s{ss*}}", "campaign", campaign, "options", "as", player);
    g_autoptr(json_t) status = campaign ? client_call(client, "status", params, NULL) : NULL;
    g_autoptr(GString) prompt = g_string_new(status ? json_get_text(status, "campaign") : campaign);

    /* The daemon tells this only once. */
    if (json_get_text(status, "file_replaced"))
        complain("%s", json_get_text(status, "file_replaced"));
    if (!campaign)
        g_string_append(prompt, "no campaign");
    if (player)
        g_string_append_printf(prompt, " as %s", player);
    if (status) {
        append_date(prompt, status);
        append_sessions(prompt, json_object_get(status, "open_sessions"));
    }
    g_string_append(prompt, "> ");
    return text_escape(prompt->str);
}
