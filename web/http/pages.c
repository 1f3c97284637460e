#include "web/http/pages.h"

#include "common/limits.h"
#include "web/http/cookies.h"
#include "web/http/links.h"
#include "web/http/reply.h"

/* A game master's command may be long work. A player's is cut short by the daemon. */
enum { COMMAND_SECONDS = 600 };

/* A form is in memory several times over on its way, so larger ones than this go one at a time. */
enum { LARGE_FORM_BYTES = 32 << 10 };

/* What a request's line has room for, beside the page's name and query. */
enum { OUTCOME_BYTES = LIMIT_LINE_BYTES - 8 * LIMIT_WEB_HEAD_BYTES };

static enum MHD_Result add_to_query(void *query, enum MHD_ValueKind kind G_GNUC_UNUSED,
                                    const char *name, const char *value)
{
    g_autofree char *valid_name = g_utf8_make_valid(name, -1);
    g_autofree char *valid_value = g_utf8_make_valid(value ? value : "", -1);

    json_put_text(query, valid_name, valid_value);
    return MHD_YES;
}

static json_t *query_of(const Visit *visit)
{
    json_t *query = json_object();

    MHD_get_connection_values(visit->connection, MHD_GET_ARGUMENT_KIND, add_to_query, query);
    return query;
}

/* Sends a request about the seat's campaign, as the player whom the query's `as` names, if any. The
 * daemon refuses that to a player who names another. */
static json_t *ask(const Visit *visit, const char *method, json_t *params, GError **error)
{
    g_autoptr(json_t) query = query_of(visit);
    json_t *options = json_object_get(params, "options");

    json_put_text(params, "campaign", json_get_text(visit->who, "campaign"));
    if (*json_member_text(query, "as"))
        json_put_text(options ? options : json_put_object(params, "options"), "as",
                      json_get_text(query, "as"));
    return rpc_call(visit->rpc, method, params, error);
}

/* ---- Pages ---- */

/* A browser may keep a style sheet or a script, but asks each time whether it is still good. */
static Reply reply_asset(const Visit *visit, const char *type, const char *text)
{
    g_autofree char *digest = g_compute_checksum_for_string(G_CHECKSUM_SHA1, text, -1);
    g_autofree char *tag = g_strconcat("\"", digest, "\"", NULL);
    const char *kept = visit_header(visit, "If-None-Match");
    Reply reply =
        reply_text(kept && strstr(kept, tag) ? MHD_HTTP_NOT_MODIFIED : MHD_HTTP_OK, type, text);

    reply_set_header(reply, "ETag", tag);
    reply_set_header(reply, "Cache-Control", "private, no-cache");
    return reply;
}

/* `outcome` may be NULL. `status` is for a page that is there. */
static Reply render(const Visit *visit, json_t *outcome, unsigned status)
{
    json_t *params =
        json_pack("{ss so sO*}", "path", visit->page, "query", query_of(visit), "outcome", outcome);
    int64_t seen = cookies_seen(visit);
    g_autoptr(GError) error = NULL;

    if (seen >= 0)
        json_put_number(params, "seen", seen);

    g_autoptr(json_t) page = ask(visit, "page", params, &error);

    if (!page)
        return reply_error(error);

    const char *type = json_member_text(page, "type");
    bool found = json_get_number(page, "status") == MHD_HTTP_OK;

    if (found && !outcome && !g_str_has_prefix(type, "text/html"))
        return reply_asset(visit, type, json_member_text(page, "text"));

    /* A form may have removed what its page was about, and has succeeded all the same. */
    Reply reply = reply_text(found || outcome ? status : MHD_HTTP_NOT_FOUND, type,
                             json_member_text(page, "text"));

    if (found && json_is_integer(json_object_get(page, "last_entry")))
        cookies_put_seen(visit, reply, json_get_number(page, "last_entry"));
    return reply;
}

Reply pages_get(Visit *visit)
{
    return render(visit, NULL, MHD_HTTP_OK);
}

/* ---- Forms ---- */

static json_t *describe(const Visit *visit, const char *method, GError **error)
{
    g_autoptr(json_t) found =
        ask(visit, "rpc.discover", json_pack("{ss}", "method", method), error);
    json_t *command = json_array_get(json_object_get(found, "commands"), 0);

    if (found && !json_member_is(command, "method", method))
        fail(error, ERROR_METHOD, "this campaign has no such command; load the page again");
    return json_member_is(command, "method", method) ? json_incref(command) : NULL;
}

static json_t *run_form(const Visit *visit, Form *form, GError **error)
{
    const char *method = form_value(form, "_do");
    g_autoptr(json_t) command = describe(visit, method, error);
    json_t *params = command ? form_to_params(form, command, error) : NULL;

    rpc_set_patience(visit->rpc, COMMAND_SECONDS);
    return params ? ask(visit, method, params, error) : NULL;
}

static json_t *error_to_json(const Visit *visit, const Form *form, const GError *error)
{
    json_t *data = form->faulty ? json_pack("{ss}", "param", form->faulty)
                                : json_incref(rpc_error_data(visit->rpc));

    return json_pack("{si ss so*}", "code", error->code, "message", error->message, "data", data);
}

static bool fits(const json_t *outcome)
{
    return json_dumpb(outcome, NULL, 0, JSON_COMPACT) <= OUTCOME_BYTES;
}

/* What was done must still be told, even where not all of it can be. */
static void shorten(json_t *outcome)
{
    json_t *result = json_object_get(outcome, "result");

    if (!fits(outcome))
        json_put_object(outcome, "fields");
    if (!fits(outcome) && result)
        json_object_set_new(outcome, "result",
                            json_pack("{sO* s[{ss ss}]}", "entry", json_object_get(result, "entry"),
                                      "view", "type", "line", "text",
                                      "Done, but the answer is too long to show here"));
}

Reply pages_post(Visit *visit)
{
    static GMutex for_large_forms;
    g_autoptr(GMutexLocker) turn G_GNUC_UNUSED =
        body_size(visit->body) > LARGE_FORM_BYTES ? g_mutex_locker_new(&for_large_forms) : NULL;
    g_autoptr(GError) error = NULL;
    /* The link may have been revoked while a slow body was coming. */
    g_autoptr(json_t) still = links_identify(visit->key, visit->seat, NULL, &error);

    if (!still)
        return links_refuse(error);

    Form *form = body_finish(visit->body, &error);

    if (!form)
        return reply_error(error);

    g_autoptr(json_t) result = run_form(visit, form, &error);
    g_autoptr(json_t) outcome =
        json_pack("{ss* sO sO* so*}", "form", form_value(form, "_form"), "fields", form->fields,
                  "result", result, "error", error ? error_to_json(visit, form, error) : NULL);

    shorten(outcome);
    if (!error)
        return render(visit, outcome, MHD_HTTP_OK);
    if (error->code == ERROR_DAEMON)
        return reply_away();
    return render(visit, outcome,
                  error->code == ERROR_FORBIDDEN ? MHD_HTTP_FORBIDDEN
                                                 : MHD_HTTP_UNPROCESSABLE_CONTENT);
}
