#include "cli/transport/exchange.h"

#include "cli/parse/command.h"
#include "cli/render/progress.h"
#include "cli/render/prompt.h"
#include "cli/transport/signals.h"
#include "cli/transport/upload.h"
#include "common/error.h"
#include "common/limits.h"
#include <errno.h>
#include <inttypes.h>
#include <sys/random.h>

void request_free(Request *request)
{
    json_decref(request->params);
    g_ptr_array_unref(request->uploads);
    g_free(request);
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
static bool prepare_value(Request *request, const json_t *param, json_t **value, GError **error)
{
    const char *word = json_string_value(*value);

    if (!word)
        return true;
    if (member_is(param, "type", "text") && g_str_equal(word, "-"))
        return read_text(*value, error);
    if (!member_is(param, "type", "file") &&
        !(member_is(param, "type", "rules") && (strpbrk(word, "/.") || g_str_equal(word, "-"))))
        return true;

    Upload *upload = upload_open(request->job->folder, word, error);

    if (!upload)
        return false;
    g_ptr_array_add(request->uploads, upload);
    *value = upload->param;
    return true;
}

static bool prepare_param(Request *request, const json_t *param, GError **error)
{
    const char *name = member_text(param, "name");
    json_t *typed = json_object_get(request->job->params, name);
    size_t i;
    json_t *item;

    if (!typed || member_is(param, "type", "path"))
        return true;
    if (!prepare_value(request, param, &typed, error))
        return false;
    json_array_foreach (typed, i, item) {
        if (!prepare_value(request, param, &item, error))
            return false;
        json_array_set(typed, i, item);
    }
    json_object_set(request->params, name, typed);
    return true;
}

static bool prepare_options(Request *request, GError **error)
{
    const Job *job = request->job;
    json_t *options = line_request_options(job->line, error);
    uint64_t random[2];

    if (!options)
        return false;
    json_object_set_new(request->params, "options", options);
    if (progress_start())
        json_put_flag(options, "progress", true);
    if (!json_get_flag(job->command, "writes") || job->line->option[OPTION_ONCE] ||
        job->line->option[OPTION_DRY_RUN])
        return true;
    if (getentropy(random, sizeof random) < 0)
        return fail(error, ERROR_INTERNAL, "the system gives no random bytes: %s", strerror(errno));
    json_object_set_new(options, "once",
                        json_sprintf("~%016" PRIx64 "%016" PRIx64, random[0], random[1]));
    return true;
}

Request *request_new(const Job *job, GError **error)
{
    g_autoptr(Request) request = g_new(Request, 1);
    size_t i;
    json_t *param;

    *request = (Request){job, json_object(), g_ptr_array_new_with_free_func(upload_free)};
    if (line_asks_for_dice(job->line) && !prompt_possible()) {
        fail(error, ERROR_DICE, "--dice ask needs a terminal; give the faces, as in --dice 6,5,4");
        return NULL;
    }
    if (job->campaign && !member_is(job->command, "scope", "daemon"))
        json_put_text(request->params, "campaign", job->campaign);
    json_array_foreach (json_object_get(job->command, "params"), i, param) {
        if (!prepare_param(request, param, error))
            return NULL;
    }
    return prepare_options(request, error) ? g_steal_pointer(&request) : NULL;
}

static json_t *attempt(Request *request, GError **error)
{
    const Job *job = request->job;

    if (!client_connect(job->client, error))
        return NULL;
    for (guint i = 0; i < request->uploads->len; i++) {
        if (!upload_send(request->uploads->pdata[i], job->client->connection, error))
            return NULL;
    }
    if (json_get_flag(job->command, "writes"))
        interrupts_catch();

    json_t *result = connection_call(job->client->connection, member_text(job->command, "method"),
                                     request->params, error);

    interrupts_release();
    progress_hide();
    return result;
}

/* The `once` key makes it safe to ask again for a write whose answer was lost. */
static json_t *attempt_twice(Request *request, GError **error)
{
    const Job *job = request->job;
    json_t *result = attempt(request, error);

    if (result || !client_lost(job->client))
        return result;
    g_clear_error(error);
    if (interrupts_count() == 0)
        result = attempt(request, error);
    else
        fail(error, ERROR_DAEMON, "the daemon stopped without answering");
    if (!result && json_get_flag(job->command, "writes") &&
        (client_lost(job->client) || !job->client->connection))
        g_prefix_error(error, "the work may have been kept, as `campaign log` will show: ");
    return result;
}

/* Where a refusal is a question, puts it to the user and adds the answer to the request. Otherwise,
 * or without an answer, it fails. */
static bool answer_question(Request *request, const GError *refusal, GError **error)
{
    const Connection *connection = request->job->client->connection;
    const json_t *roll = connection ? connection->error_data : NULL;
    json_t *dice = json_object_get(json_object_get(request->params, "options"), "dice");

    if (refusal->code == ERROR_DICE && json_is_array(dice) && json_get_number(roll, "count") > 0)
        return prompt_dice(roll, dice, error);
    if (refusal->code != ERROR_CONFIRM || json_get_flag(request->params, "yes"))
        return fail(error, refusal->code, "%s", refusal->message);
    json_put_flag(request->params, "yes", true);
    return prompt_confirm(refusal->message, error);
}

json_t *request_send(Request *request, GError **error)
{
    for (;;) {
        g_autoptr(GError) refusal = NULL;
        json_t *result = attempt_twice(request, &refusal);

        if (interrupts_count() > 0 && json_get_number(result, "entry") > 0)
            complain("too late to cancel; the work was already kept, as entry %" PRId64,
                     json_get_number(result, "entry"));
        else if (interrupts_count() > 0 && result)
            complain("too late to cancel; the work was already done");
        if (result || !answer_question(request, refusal, error))
            return result;
        progress_start();
    }
}
