#include "web/notify/services.h"

#define ZERO_WIDTH_SPACE "\u200b"

enum {
    DISCORD_NO_PREVIEWS = 4,
    SLACK_PAUSE = 1000,
    NTFY_DAILY_QUOTA = 42908,
    NTFY_QUOTA_PAUSE = 3600 * 1000,
    JSON_VERSION = 1,
};

/* Takes the value. */
static void set_json_body(Post *post, json_t *body)
{
    post_add_header(post, "Content-Type", "application/json");
    post->body = json_dumps(body, JSON_COMPACT);
    json_decref(body);
}

/* 0 unless the response is a JSON object with that number. */
static double number_in(const Response *response, const char *key)
{
    g_autoptr(json_t) body = json_loadb(response->body->str, response->body->len, 0, NULL);

    return json_number_value(json_object_get(body, key));
}

static void add_to_problem(Verdict *verdict, const char *words)
{
    g_strlcat(verdict->problem, ": ", sizeof verdict->problem);
    g_strlcat(verdict->problem, words, sizeof verdict->problem);
}

/* An invisible space keeps a name after @ from being a mention, even in a message that is quoted.
 */
static void append_disarmed(GString *safe, const char *at)
{
    g_string_append_unichar(safe, g_utf8_get_char(at));
    if (*at == '@')
        g_string_append(safe, ZERO_WIDTH_SPACE);
}

/* ---- Discord ---- */

/* Markdown. An address is not made a link either, since inside one the backslashes would show. */
static void discord_escape(GString *safe, const char *at)
{
    if (strchr("\\`*_~|[]<>#", *at) || g_str_has_prefix(at, "://"))
        g_string_append_c(safe, '\\');
    append_disarmed(safe, at);
}

static void discord_compose(Post *post, const json_t *bulletin G_GNUC_UNUSED, const char *part)
{
    /* Without this, a message that is not saved gives no error. */
    post->query = "wait=true";
    post_add_header(post, "User-Agent", "DiscordBot (" PACKAGE_NAME ", " PACKAGE_VERSION ")");
    set_json_body(post, json_pack("{ss s{s[]} si}", "content", part, "allowed_mentions", "parse",
                                  "flags", DISCORD_NO_PREVIEWS));
}

/* Discord bars a machine that keeps asking for what is refused. */
static void discord_judge(const Response *response, Verdict *verdict)
{
    if (response->status == 429) {
        int64_t exact = seconds_to_milliseconds(number_in(response, "retry_after"));

        verdict->pause = MAX(verdict->pause, exact);
    } else if (response->status == 404) {
        verdict->outcome = OUTCOME_GONE;
        add_to_problem(verdict, "the webhook is gone");
    } else if (response->status == 401 || response->status == 403) {
        verdict->outcome = OUTCOME_STOPPED;
        add_to_problem(verdict, "it does not accept the address");
    } else if (response->status == 400) {
        verdict->outcome = OUTCOME_STOPPED;
        add_to_problem(verdict, "it refuses the message; a forum's address needs ?thread_id=ID");
    }
}

/* ---- Slack ---- */

static void slack_escape(GString *safe, const char *at)
{
    if (*at == '&')
        g_string_append(safe, "&amp;");
    else if (*at == '<')
        g_string_append(safe, "&lt;");
    else if (*at == '>')
        g_string_append(safe, "&gt;");
    else
        append_disarmed(safe, at);
}

/* Slack's markup has no escapes, so it is turned off, and the headings go without. */
static void slack_compose(Post *post, const json_t *bulletin G_GNUC_UNUSED, const char *part)
{
    set_json_body(post, json_pack("{ss sb sb sb}", "text", part, "mrkdwn", false, "unfurl_links",
                                  false, "unfurl_media", false));
}

static void slack_judge(const Response *response, Verdict *verdict)
{
    static const char *const errors[] = {"action_prohibited", "channel_is_archived",
                                         "channel_not_found", "invalid_payload",
                                         "invalid_token",     "no_active_hooks",
                                         "no_service",        "no_text",
                                         "team_disabled",     NULL};
    g_autofree char *word = g_strstrip(g_strdup(response->body->str));

    if (verdict->outcome == OUTCOME_SENT)
        verdict->pause = MAX(verdict->pause, SLACK_PAUSE);
    if (response->status == 400 || response->status == 403 || response->status == 404)
        verdict->outcome = OUTCOME_STOPPED;
    if (verdict->outcome == OUTCOME_STOPPED && g_strv_contains(errors, word))
        add_to_problem(verdict, word);
}

/* ---- ntfy ---- */

/* A header's text by RFC 2047, where it is not plain ASCII or could be taken for that encoding. */
static char *header_text(const char *text)
{
    if (g_str_is_ascii(text) && !strstr(text, "=?"))
        return g_strdup(text);
    g_autofree char *encoded = g_base64_encode((const guchar *)text, strlen(text));

    return g_strconcat("=?UTF-8?B?", encoded, "?=", NULL);
}

static void ntfy_compose(Post *post, const json_t *bulletin, const char *part)
{
    g_autofree char *title = header_text(json_member_text(bulletin, "title"));

    post_add_header(post, "Content-Type", "text/plain; charset=utf-8");
    post_add_header(post, "Title", title);
    post->body = g_strdup(part);
}

/* Its 429 has no Retry-After. */
static void ntfy_judge(const Response *response, Verdict *verdict)
{
    if (response->status == 429 &&
        (int64_t)CLAMP(number_in(response, "code"), 0, 1e9) == NTFY_DAILY_QUOTA) {
        verdict->pause = MAX(verdict->pause, NTFY_QUOTA_PAUSE);
        add_to_problem(verdict, "the day's quota is used up");
    }
}

/* ---- Plain JSON ---- */

/* Its members are a promise, made in docs/notifications.md. */
static void json_compose(Post *post, const json_t *bulletin, const char *part)
{
    static const char *const members[] = {"id",   "campaign", "player", "title",
                                          "date", "time",     "events", "left_out"};
    json_t *body = json_pack("{si}", "version", JSON_VERSION);

    for (size_t i = 0; i < G_N_ELEMENTS(members); i++)
        json_object_set(body, members[i], json_object_get(bulletin, members[i]));
    json_put_text(body, "text", part);
    set_json_body(post, body);
}

/* ---- All of them ---- */

static const Webhook webhooks[] = {
    {"discord",
     "Discord",
     {.limit = 2000, .strong = "**", .escape = discord_escape},
     discord_compose,
     discord_judge},
    {"slack", "Slack", {.limit = 4000, .escape = slack_escape}, slack_compose, slack_judge},
    /* A body of 4,096 bytes already becomes an attachment. */
    {"ntfy",
     "ntfy",
     {.limit = 4095, .counts_bytes = true, .title_apart = true},
     ntfy_compose,
     ntfy_judge},
    {"json", "the server", {0}, json_compose, NULL},
};

const Webhook *webhook_of_kind(const char *kind)
{
    for (size_t i = 0; i < G_N_ELEMENTS(webhooks); i++)
        if (g_str_equal(webhooks[i].kind, kind))
            return &webhooks[i];
    return NULL;
}

Verdict webhook_verdict(const Webhook *webhook, const Response *response)
{
    Verdict verdict = {.outcome = OUTCOME_FAILED, .pause = response->spent_for};

    if (response->failure) {
        g_snprintf(verdict.problem, sizeof verdict.problem, "%s gave no answer (%s)", webhook->name,
                   response->failure);
        return verdict;
    }
    if (response->status / 100 == 2) {
        verdict.outcome = OUTCOME_SENT;
    } else {
        verdict.outcome = response->status == 410 ? OUTCOME_STOPPED : OUTCOME_FAILED;
        verdict.pause = MAX(verdict.pause, response->retry_after);
        g_snprintf(verdict.problem, sizeof verdict.problem, "%s answered %ld", webhook->name,
                   response->status);
    }
    if (response->status / 100 == 3)
        add_to_problem(&verdict,
                       "a redirect is not followed, so give the address that it leads to");
    if (response->status == 429)
        add_to_problem(&verdict, "too many messages");
    if (webhook->judge)
        webhook->judge(response, &verdict);
    if (verdict.outcome == OUTCOME_FAILED && verdict.pause > 0)
        verdict.outcome = OUTCOME_LATER;
    return verdict;
}
