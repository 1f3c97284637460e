/* Adding, listing and removing the targets of notifications. No message here repeats an address. */
#include "common/limits.h"
#include "common/text.h"
#include "daemon/base/calendar/dates.h"
#include "daemon/commands/notify/targets.h"
#include "daemon/dispatch/rights.h"
#include "daemon/engine/names.h"
#include "daemon/engine/view.h"
#include "daemon/kinds/player.h"
#include "daemon/present/list.h"
#include "daemon/present/news/bookmark.h"

#define BYTE_ORDER_MARK "\ufeff"

/* ---- Checking what is given ---- */

static const char *chosen_kind(Call *call)
{
    static const char *const kinds[] = {"discord", "slack", "ntfy", "json", NULL};
    const char *kind = call_keep(call, g_ascii_strdown(arg_text(call, "kind"), -1));

    if (!g_strv_contains(kinds, kind))
        call_fail(call, ERROR_VALUE, "--kind must be discord, slack, ntfy or json");
    return kind;
}

static bool is_printable_ascii(const char *text)
{
    while (g_ascii_isgraph(*text))
        text++;
    return !*text;
}

static bool is_web_address(GUri *uri)
{
    return uri && g_uri_get_host(uri) && *g_uri_get_host(uri) &&
           (g_str_equal(g_uri_get_scheme(uri), "http") ||
            g_str_equal(g_uri_get_scheme(uri), "https"));
}

/* The address may come from a file, with a byte order mark and a line break. */
static const char *chosen_address(Call *call, const char *kind)
{
    const char *given = arg_text(call, "url");
    const char *start =
        g_str_has_prefix(given, BYTE_ORDER_MARK) ? given + strlen(BYTE_ORDER_MARK) : given;
    const char *url = g_strstrip(call_keep(call, g_strdup(start)));
    g_autoptr(GUri) uri = g_uri_parse(url, G_URI_FLAGS_ENCODED, NULL);

    if (strlen(url) > LIMIT_ADDRESS_BYTES)
        call_fail(call, ERROR_LIMIT, "the address is longer than the limit of %s bytes",
                  text_number(LIMIT_ADDRESS_BYTES).text);
    else if (!is_printable_ascii(url) || !is_web_address(uri))
        call_fail(call, ERROR_VALUE,
                  "the address must begin with https:// or http://, and be plain ASCII without "
                  "spaces; copy it whole from the service");
    else if (g_str_equal(kind, "ntfy") &&
             !g_regex_match_simple("/[-_A-Za-z0-9]{1,64}$", g_uri_get_path(uri), 0, 0))
        call_fail(call, ERROR_VALUE,
                  "an ntfy address ends with its topic, of up to 64 letters, digits, - and _");
    return url;
}

static Id chosen_player(Call *call)
{
    const char *name = arg_text(call, "player");

    if (call->transaction.entry.secret)
        return call_fail(call, ERROR_USAGE,
                         "a target is for the public, or with --player for one player; leave out "
                         "--secret and --only");
    if (!name)
        return 0;
    /* The search would repeat an address in its refusal. */
    if (!name_lookup(call, KIND_PLAYER, 0, name) && !need_no_address(call, name, "--player"))
        return 0;
    return name_find(call, KIND_PLAYER, 0, name);
}

static void check_room(Call *call, const json_t *targets, const json_t *old, Id player)
{
    if (!old && json_array_size(targets) >= LIMIT_TARGETS)
        call_fail(call, ERROR_LIMIT,
                  "a campaign is limited to %d targets; `campaign notify remove` drops one",
                  LIMIT_TARGETS);
    else if (old && !arg_number(call, "replace"))
        call_fail(call, ERROR_CONFLICT,
                  "there is a target %s already; --replace gives it a new address",
                  json_member_text(old, "name"));
    else if (old && (target_player(old) != player || target_is_orphan(call, old)))
        call_fail(call, ERROR_CONFLICT,
                  "%s is for another audience; give the same --player, or remove it first",
                  json_member_text(old, "name"));
}

/* One address for two audiences is fair for a program, and a mistake for a chat. */
static void check_address_is_new(Call *call, const json_t *targets, const json_t *old,
                                 const char *url)
{
    size_t i;
    json_t *other;

    json_array_foreach (targets, i, other) {
        if (!json_member_is(other, "url", url))
            continue;
        if (json_member_is(other, "halt", HALT_GONE))
            call_fail(call, ERROR_REFUSED,
                      "the service has said that this address is gone; make a new webhook there");
        else if (other != old)
            view_styled(call, "warning", 0,
                        "%s has the same address, so whoever reads there gets the news of both",
                        json_member_text(other, "name"));
    }
}

/* ---- The commands ---- */

/* Stores them, and wakes a gateway that waits for something to send. */
static void keep(Call *call, json_t *targets)
{
    if (!call->transaction.dry_run) {
        request_of(call)->wrote = targets_write(call, targets);
        return;
    }
    json_put_flag(call->output->result, "dry_run", true);
    view_styled(call, "dim", 0, "This was a dry run: nothing was kept");
}

static json_t *new_target(Call *call, Id player)
{
    json_t *target =
        json_pack("{ss so}", "name", arg_text(call, "name"), "bookmark", bookmark_new(call));

    if (player)
        json_object_set_new(target, "player",
                            json_pack("{sI ss ss}", "id", (json_int_t)player, "fingerprint",
                                      player_fingerprint(call, player), "name",
                                      value_text(call, player, KEY_NAME)));
    return target;
}

static void give_address(json_t *target, const char *kind, const char *url)
{
    json_put_text(target, "kind", kind);
    json_put_text(target, "url", url);
    /* What was on its way to the old address starts again, whole. */
    json_object_del(target, "pending");
    json_object_del(target, "lease");
    json_object_del(target, "not_before");
    target_clear_trouble(target);
}

static void tell_added(Call *call, const json_t *target, bool replaced)
{
    const char *name = json_member_text(target, "name");
    const char *player = json_get_text(json_object_get(target, "player"), "name");

    json_put_text(call->output->result, "name", name);
    json_put_text(call->output->result, "kind", json_member_text(target, "kind"));
    json_put_text(call->output->result, "player", player);
    if (replaced)
        view_line(call, "%s has a new address, and keeps the news that waits", name);
    else if (player)
        view_line(call, "%s gets %s's news from now on, with what is private to them", name,
                  player);
    else
        view_line(call, "%s gets the public news from now on", name);
    view_styled(call, "dim", 0, "`campaign notify test %s` sends it a message",
                (char *)call_keep(call, text_quote(name)));
}

static void add(Call *call)
{
    /* Whoever comes in by a link must not make this machine call others on its network. */
    g_autoptr(json_t) targets =
        rights_need_home(call, "Adding a target") ? targets_enter(call) : NULL;

    if (!targets || !need_no_address(call, arg_text(call, "name"), "a target's name"))
        return;
    const char *kind = chosen_kind(call);
    const char *url = chosen_address(call, kind);
    Id player = chosen_player(call);
    json_t *old = json_array_get(targets, targets_index(targets, arg_text(call, "name")));

    check_room(call, targets, old, player);
    check_address_is_new(call, targets, old, url);
    if (call_failed(call))
        return;
    json_t *target = old ? old : new_target(call, player);

    if (!old)
        json_array_append_new(targets, target);
    give_address(target, kind, url);
    tell_added(call, target, old);
    keep(call, targets);
}

static void remove_target(Call *call)
{
    g_autoptr(json_t) targets = targets_enter(call);
    const json_t *target = targets ? targets_find(call, targets, arg_text(call, "name")) : NULL;

    if (!target)
        return;
    json_put_text(call->output->result, "removed", json_member_text(target, "name"));
    view_line(call, "%s gets no more news", json_member_text(target, "name"));
    json_array_remove(targets, targets_index(targets, arg_text(call, "name")));
    keep(call, targets);
}

static const Column target_columns[] = {
    {"name", "Target", .type = COLUMN_TEXT},         {"kind", "Kind", .type = COLUMN_TEXT},
    {"player", NULL, .type = COLUMN_TEXT},           {NULL, "For", .type = COLUMN_TEXT},
    {"last_sent", "Last sent", .type = COLUMN_TEXT}, {"state", "State", .type = COLUMN_TEXT},
    {"problem", "Problem", .type = COLUMN_TEXT},     {0},
};

static void list_target(List *list, const json_t *target)
{
    Call *call = list->call;
    const char *player = json_get_text(json_object_get(target, "player"), "name");
    const char *halt = target_halt_text(call, target);
    const char *problem = json_get_text(target, "problem");
    int64_t sent = json_get_number(target, "last_sent");
    g_autofree char *when = sent ? real_time_text(sent / 1000) : NULL;
    const char *state = problem ? "failing" : "ok";

    list_add(list, 0,
             CELLS(TEXT_CELL(json_member_text(target, "name")),
                   TEXT_CELL(json_member_text(target, "kind")), TEXT_CELL(player),
                   TEXT_CELL(player ? player : "everyone"), TEXT_CELL(when),
                   TEXT_CELL(halt ? "stopped" : state), TEXT_CELL(halt ? halt : problem)));
}

static void list(Call *call)
{
    g_autoptr(json_t) targets = targets_read(call);
    List list = list_begin(
        call, (ListForm){.field = "targets",
                         .columns = target_columns,
                         .if_empty = "News goes nowhere; add a chat with `campaign notify add`"});

    for (size_t i = 0; i < json_array_size(targets); i++)
        list_target(&list, json_array_get(targets, i));
    list_end(&list);
}

#define WHICH PARAMS(OPTIONAL("name", CAMPAIGN_NAME, "the target; all of them by default"))

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND(
        "notify add", add, OUTSIDE_THE_JOURNAL | COMMAND_FOR_TERMINAL,
        PARAMS(ARGUMENT("name", CAMPAIGN_NAME, "what to call this target"),
               ARGUMENT("url", CAMPAIGN_TEXT,
                        "the webhook's address; - reads it, which keeps it out of your history"),
               CAMPAIGN_PARAM("kind", CAMPAIGN_TEXT, CAMPAIGN_REQUIRED,
                              "discord, slack, ntfy or json"),
               OPTION("player", CAMPAIGN_NAME,
                      "it is this player's alone, and also gets what is private to them"),
               OPTION("replace", CAMPAIGN_FLAG, "give a target of that name a new address")),
        "Send the campaign's news to a chat", "notify add table - --kind discord"),
    CAMPAIGN_COMMAND("notify list", list, GM_READS | COMMAND_YIELDS, PARAMS(CURSOR),
                     "List where news is sent, and how that goes", "notify list"),
    CAMPAIGN_COMMAND("notify remove", remove_target, OUTSIDE_THE_JOURNAL,
                     PARAMS(ARGUMENT("name", CAMPAIGN_NAME, "the target")),
                     "Stop sending news to a chat, and forget its address", "notify remove table"),
    CAMPAIGN_COMMAND("notify test", NULL, SCOPE_CLIENT | COMMAND_YIELDS, WHICH,
                     "Send a test message", "notify test table"),
    CAMPAIGN_COMMAND("notify send", NULL, SCOPE_CLIENT | COMMAND_YIELDS, WHICH,
                     "Send the news that waits, as `tick` and `serve` do", "notify send"),
    CAMPAIGN_END,
};

COMMAND_FAMILY(notify_commands, "The web", commands);
