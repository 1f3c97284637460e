#include "tests/fuzz/scratch.h"

#include "cli/parse/arguments.h"
#include "daemon/base/random.h"
#include "daemon/dispatch/request.h"
#include "tests/fuzz/fuzz.h"

#include <ftw.h>
#include <stdio.h>

#include "tests/unit/play.h"

static Table *table;
static GHashTable *first_files; /* path to GBytes */
static bool used;

static bool cancel(void *data G_GNUC_UNUSED, const char *doing G_GNUC_UNUSED,
                   int64_t done G_GNUC_UNUSED, int64_t total G_GNUC_UNUSED)
{
    return false;
}

static void close_campaigns(void)
{
    home_free(table->service->home);
    table->service->home = home_new(table->home);
}

static void remember_file(const char *name)
{
    char *path = home_path(table->service->home, name);
    char *bytes = NULL;
    size_t length = 0;

    close_campaigns();
    g_assert_true(g_file_get_contents(path, &bytes, &length, NULL));
    g_hash_table_insert(first_files, path, g_bytes_new_take(bytes, length));
}

static void finish(void)
{
    table_free(table);
    g_hash_table_unref(first_files);
}

static void begin(void)
{
    table = table_new(1);
    first_files =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_bytes_unref);
    for (int i = 0; games[i].rules; i++) {
        g_autofree char *name = g_strdup_printf("game%d", i);

        table_begin(table, &games[i], name);
        remember_file(name);
    }
    random_seed(1);
    atexit(finish);
}

static int remove_below(const char *path, const struct stat *status G_GNUC_UNUSED,
                        int type G_GNUC_UNUSED, struct FTW *place)
{
    return place->level > 0 ? remove(path) : 0;
}

void scratch_reset(void)
{
    GHashTableIter files;
    void *path;
    void *bytes;

    if (!table)
        return;
    random_seed(1);
    caller_clear(&table->caller);
    table->caller.locked = false;
    if (!used)
        return;
    used = false;
    close_campaigns();
    nftw(table->home, remove_below, 8, FTW_DEPTH | FTW_PHYS);
    g_hash_table_iter_init(&files, first_files);
    while (g_hash_table_iter_next(&files, &path, &bytes))
        g_assert_true(g_file_set_contents_full(path, g_bytes_get_data(bytes, NULL),
                                               (gssize)g_bytes_get_size(bytes),
                                               G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

static void verify(const char *campaign)
{
    Caller game_master = {.owner = true};
    g_autoptr(json_t) params = json_pack("{ss}", "campaign", campaign);
    Answer answer = service_call(table->service, &game_master, "verify", params);

    g_assert_no_error(answer.error);
    answer_clear(&answer);
}

static bool may_change_files(const char *method)
{
    const Command *command = g_hash_table_lookup(table->service->table->by_method, method);

    /* One that the table lacks is a script's. */
    return !command || !(command->spec->flags & (CAMPAIGN_PLAYERS | SCOPE_PROTOCOL)) ||
           (command->spec->flags & CAMPAIGN_WRITES);
}

json_t *scratch_call(const char *method, json_t *params)
{
    if (!table)
        begin();
    table->caller.pulse = cancel;

    Answer answer = service_call(table->service, &table->caller, method, params);
    json_t *result = g_steal_pointer(&answer.result);
    const char *made = json_get_text(result, "current_campaign");

    fuzz_outcome(result || answer.wait, answer.error);
    if (answer.error && error_exit_status(answer.error->code) == EXIT_BROKEN)
        g_error("%s failed: %s", method, answer.error->message);
    used |= result && may_change_files(method);
    if (answer.wrote && (made || json_get_text(params, "campaign")))
        verify(made ? made : json_get_text(params, "campaign"));
    answer_clear(&answer);
    return result;
}

static json_t *upload(const char *bytes, size_t length)
{
    g_autofree char *data = g_base64_encode((const guchar *)bytes, length);
    g_autoptr(json_t) params = json_pack("{ss}", "data", data);
    json_t *file = scratch_call("upload", params);

    json_put_text(file, "name", "input");
    return file;
}

/* As the client does, except that no path is opened. */
static void attach_files(const json_t *command, json_t *params, const char *bytes, size_t length)
{
    const json_t *described = json_object_get(command, "params");

    for (size_t i = 0; i < json_array_size(described); i++) {
        const char *name = json_get_text(json_array_get(described, i), "name");
        const char *type = json_get_text(json_array_get(described, i), "type");
        const char *word = json_get_text(params, name);

        if (g_str_equal(type, "path"))
            json_object_del(params, name);
        else if (word &&
                 (g_str_equal(type, "file") || (g_str_equal(type, "rules") && strpbrk(word, "./"))))
            json_object_set_new(params, name, upload(bytes, length));
    }
}

/* The line's `method` and `params`, or NULL if it makes no request. */
static json_t *request_of_line(const Line *line, const char *bytes, size_t length)
{
    g_autofree char *named = g_utf8_make_valid(
        line->option[OPTION_CAMPAIGN] ? line->option[OPTION_CAMPAIGN] : "game0", -1);
    g_autoptr(GError) error = NULL;
    g_autoptr(json_t) query = json_pack("{so ss}", "words", line_words(line), "campaign", named);
    g_autoptr(json_t) found = scratch_call("rpc.discover", query);
    const json_t *command = json_array_get(json_object_get(found, "commands"), 0);

    if (!command)
        return NULL;
    g_autoptr(json_t) params = arguments_parse(command, line, &error);
    json_t *options = params ? line_request_options(line, &error) : NULL;

    g_assert_true(!options == (error != NULL));
    if (!options)
        return NULL;
    json_put_text(options, "view", line->option[OPTION_CSV] ? "csv" : "text");
    json_object_set_new(params, "options", options);
    json_object_set(params, "campaign", json_object_get(query, "campaign"));
    attach_files(command, params, bytes, length);
    return json_pack("{sO sO}", "method", json_object_get(command, "method"), "params", params);
}

json_t *scratch_request(const char *const *words, const char *bytes, size_t length)
{
    g_auto(Line) line = {0};

    return line_read(&line, words, NULL) ? request_of_line(&line, bytes, length) : NULL;
}

bool scratch_run(const char *text, const char *bytes, size_t length)
{
    g_auto(GStrv) words = NULL;

    if (!g_shell_parse_argv(text, NULL, &words, NULL))
        return false;
    g_autoptr(json_t) request = scratch_request((const char *const *)words, bytes, length);
    g_autoptr(json_t) result =
        request ? scratch_call(json_get_text(request, "method"), json_object_get(request, "params"))
                : NULL;

    return result != NULL;
}
