#include "cli/transport/exchange.h"

#include "cli/render/progress.h"
#include "cli/render/prompt.h"
#include "cli/transport/signals.h"
#include "cli/transport/upload.h"
#include "common/error.h"
#include "common/limits.h"
#include <errno.h>
#include <inttypes.h>
#include <sys/random.h>

void exchange_free(Exchange *exchange)
{
    json_decref(exchange->params);
    g_ptr_array_unref(exchange->uploads);
    g_free(exchange);
}

/* Replaces a value with standard input, less its last line breaks. */
static bool read_text(json_t *value, GError **error)
{
    size_t room = LIMIT_TEXT_BYTES + sizeof "\r\n";
    g_autofree char *text = g_malloc(room);
    size_t size = fread(text, 1, room, stdin);

    if (ferror(stdin))
        return fail(error, ERROR_FILE, "cannot read standard input: %s", strerror(errno));
    if (size == room)
        return fail(error, ERROR_LIMIT, "the text is past the limit of 128 KiB; split it up");
    while (size > 0 && (text[size - 1] == '\n' || text[size - 1] == '\r'))
        size--;
    if (!g_utf8_validate_len(text, size, NULL))
        return fail(error, ERROR_VALUE, "standard input is not UTF-8 text; convert it with iconv");
    json_string_setn(value, text, size);
    return true;
}

/* Gives one typed value, within the request's parameters, the form in which it is sent. */
static bool prepare_value(Exchange *exchange, const json_t *param, json_t **value, GError **error)
{
    const char *word = json_string_value(*value);

    if (!word)
        return true;
    if (json_member_is(param, "type", "text") && g_str_equal(word, "-"))
        return read_text(*value, error);
    if (!json_member_is(param, "type", "file") &&
        !(json_member_is(param, "type", "rules") &&
          (strpbrk(word, "/.") || g_str_equal(word, "-"))))
        return true;

    Upload *upload =
        upload_open(exchange->invocation->folder, word, json_get_flag(param, "folder"), error);

    if (!upload)
        return false;
    g_ptr_array_add(exchange->uploads, upload);
    *value = upload->param;
    return true;
}

static bool prepare_param(Exchange *exchange, const json_t *param, GError **error)
{
    const char *name = json_member_text(param, "name");
    json_t *typed = json_object_get(exchange->invocation->params, name);
    size_t i;
    json_t *item;

    if (!typed || json_member_is(param, "type", "path"))
        return true;
    if (!prepare_value(exchange, param, &typed, error))
        return false;
    json_array_foreach (typed, i, item) {
        if (!prepare_value(exchange, param, &item, error))
            return false;
        json_array_set(typed, i, item);
    }
    json_object_set(exchange->params, name, typed);
    return true;
}

bool exchange_renew_key(Exchange *exchange, GError **error)
{
    uint64_t random[2];

    if (getentropy(random, sizeof random) < 0)
        return fail(error, ERROR_INTERNAL, "the system gives no random bytes: %s", strerror(errno));
    json_object_set_new(json_object_get(exchange->params, "options"), "once",
                        json_sprintf("~%016" PRIx64 "%016" PRIx64, random[0], random[1]));
    return true;
}

static bool prepare_options(Exchange *exchange, GError **error)
{
    const Invocation *invocation = exchange->invocation;
    json_t *options = line_request_options(invocation->line, error);

    if (!options)
        return false;
    json_object_set_new(exchange->params, "options", options);
    if (progress_start())
        json_put_flag(options, "progress", true);
    if (!json_get_flag(invocation->command, "writes") || invocation->line->option[OPTION_ONCE] ||
        invocation->line->option[OPTION_DRY_RUN])
        return true;
    return exchange_renew_key(exchange, error);
}

static bool prepare_params(Exchange *exchange, GError **error)
{
    const Invocation *invocation = exchange->invocation;
    size_t i;
    json_t *param;

    if (line_asks_for_dice(invocation->line) && !prompt_possible())
        return fail(error, ERROR_DICE,
                    "--dice ask needs a terminal; give the faces, as in --dice 6,5,4");
    json_array_foreach (json_object_get(invocation->command, "params"), i, param) {
        if (!prepare_param(exchange, param, error))
            return false;
    }
    return true;
}

Exchange *exchange_new(const Invocation *invocation, GError **error)
{
    g_autoptr(Exchange) exchange = g_new(Exchange, 1);

    *exchange = (Exchange){invocation, json_object(), g_ptr_array_new_with_free_func(upload_free)};
    if (invocation->campaign && !json_member_is(invocation->command, "scope", "daemon"))
        json_put_text(exchange->params, "campaign", invocation->campaign);
    return prepare_params(exchange, error) && prepare_options(exchange, error)
               ? g_steal_pointer(&exchange)
               : NULL;
}

json_t *exchange_prepare_part(Exchange *whole, const Invocation *invocation, GError **error)
{
    g_autoptr(json_t) params = json_object();
    Exchange part = {invocation, params, whole->uploads};
    json_t *options =
        prepare_params(&part, error) ? line_request_options(invocation->line, error) : NULL;

    if (!options)
        return NULL;
    json_object_del(options, "view");
    json_object_set_new(params, "options", options);
    return g_steal_pointer(&params);
}

/* Only the command knows how large a file it takes. So it is tried as a dry run on the file's size
 * and beginning. That fails in any case, and what counts is whether it fails on a limit. */
static bool check_sizes(const Exchange *exchange, GError **error)
{
    const Invocation *invocation = exchange->invocation;
    g_autoptr(json_t) params = json_copy(exchange->params);
    g_autoptr(GError) refusal = NULL;

    json_put_flag(json_put_object(params, "options"), "dry_run", true);
    json_decref(connection_call(invocation->client->connection,
                                json_member_text(invocation->command, "method"), params, &refusal));
    if (!refusal || (refusal->code != ERROR_LIMIT && !client_lost(invocation->client)))
        return true;
    g_propagate_error(error, g_steal_pointer(&refusal));
    return false;
}

static bool send_files(const Exchange *exchange, GError **error)
{
    Connection *connection = exchange->invocation->client->connection;
    const GPtrArray *uploads = exchange->uploads;
    bool any_is_large = false;
    int uploaded = 0;

    for (guint i = 0; i < uploads->len; i++) {
        if (!upload_begin(uploads->pdata[i], connection, error))
            return false;
        any_is_large |= upload_is_large(uploads->pdata[i]);
        uploaded += json_get_number(((const Upload *)uploads->pdata[i])->param, "upload") > 0;
    }
    if (uploaded > LIMIT_UPLOADS)
        return fail(error, ERROR_LIMIT,
                    "this is past the limit of 4 files at once that are over 32 KiB or not UTF-8; "
                    "send fewer");
    if (any_is_large && !check_sizes(exchange, error))
        return false;
    for (guint i = 0; i < uploads->len; i++)
        if (!upload_finish(uploads->pdata[i], connection, error))
            return false;
    return true;
}

static json_t *attempt(Exchange *exchange, GError **error)
{
    const Invocation *invocation = exchange->invocation;

    if (!client_connect(invocation->client, error) || !send_files(exchange, error))
        return NULL;
    if (json_get_flag(invocation->command, "writes"))
        interrupts_catch();

    json_t *result =
        connection_call(invocation->client->connection,
                        json_member_text(invocation->command, "method"), exchange->params, error);

    interrupts_release();
    progress_hide();
    return result;
}

/* The `once` key makes it safe to ask again for a write whose answer was lost. */
static json_t *attempt_twice(Exchange *exchange, GError **error)
{
    const Invocation *invocation = exchange->invocation;
    json_t *result = attempt(exchange, error);

    if (result || !client_lost(invocation->client))
        return result;
    g_clear_error(error);
    if (interrupts_count() == 0)
        result = attempt(exchange, error);
    else
        fail(error, ERROR_DAEMON, "the daemon stopped without answering");
    if (!result && json_get_flag(invocation->command, "writes") &&
        (client_lost(invocation->client) || !invocation->client->connection))
        g_prefix_error(error, "the work may have been kept, as `campaign log` will show: ");
    return result;
}

/* The table's dice of the request that lacks some, which may be one of a transaction's. */
static json_t *dice_given(const Exchange *exchange, const json_t *roll)
{
    const json_t *params = exchange->params;

    if (json_object_get(roll, "index"))
        params = json_object_get(json_array_get(json_object_get(params, "requests"),
                                                (size_t)json_get_number(roll, "index")),
                                 "params");
    return json_object_get(json_object_get(params, "options"), "dice");
}

/* Where a refusal is a question, puts it to the user and adds the answer to the request. Otherwise,
 * or without an answer, it fails. */
static bool answer_question(Exchange *exchange, const GError *refusal, GError **error)
{
    const Connection *connection = exchange->invocation->client->connection;
    const json_t *roll = connection ? connection->error_data : NULL;
    json_t *dice = dice_given(exchange, roll);

    if (refusal->code == ERROR_DICE && json_is_array(dice) && json_get_number(roll, "count") > 0)
        return prompt_dice(roll, dice, error);
    if (refusal->code != ERROR_CONFIRM || json_get_flag(exchange->params, "yes"))
        return fail(error, refusal->code, "%s", refusal->message);
    json_put_flag(exchange->params, "yes", true);
    return prompt_confirm(refusal->message, error);
}

json_t *exchange_send(Exchange *exchange, GError **error)
{
    for (;;) {
        g_autoptr(GError) refusal = NULL;
        json_t *result = attempt_twice(exchange, &refusal);

        if (interrupts_count() > 0 && json_get_number(result, "entry") > 0)
            complain("too late to cancel; the work was already kept, as entry %" PRId64,
                     json_get_number(result, "entry"));
        else if (interrupts_count() > 0 && result)
            complain("too late to cancel; the work was already done");
        if (result || !answer_question(exchange, refusal, error))
            return result;
        progress_start();
    }
}
