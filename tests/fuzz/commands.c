/* The targets that run commands in a scratch home. */
#include "cli/parse/split.h"
#include "common/encoding.h"
#include "common/folder.h"
#include "daemon/dispatch/catalog.h"
#include "daemon/server/rpc.h"
#include "daemon/worker/message.h"
#include "tests/fuzz/fuzz.h"
#include "tests/fuzz/scratch.h"

/* Enough for one command to build on another, and few enough to stay quick. */
enum { MOST_LINES = 12 };

/* Whether every line that is not empty was accepted. */
static bool each_line(const char *bytes, size_t length, Fuzz *run)
{
    const char *end = bytes + length;
    bool accepted = true;

    for (int i = 0; i < MOST_LINES && bytes < end; i++) {
        const char *stop = memchr(bytes, '\n', (size_t)(end - bytes));

        stop = stop ? stop : end;
        if (stop > bytes)
            accepted &= run(bytes, (size_t)(stop - bytes));
        bytes = stop + 1;
    }
    scratch_reset();
    return accepted;
}

/* Whatever was asked, the answer is one line of JSON. */
static bool answer_message(json_t *message)
{
    g_autoptr(RpcRequest) request = rpc_request_new(message);
    g_autoptr(json_t) result =
        request->fault ? NULL : scratch_call(request->method, request->params);
    g_autoptr(GString) out = g_string_new(NULL);
    const char *id = request->id ? request->id : RPC_NO_ID;
    g_auto(Message) sent =
        message_of_answer(&(Answer){.result = json_incref(result)}, &(Caller){0});

    g_assert_true(!result || sent.json);
    if (request->fault)
        rpc_write_error(out, id, request->fault->code, request->fault->message, NULL);
    else if (result)
        rpc_write_result(out, id, sent.json);
    else
        return false;
    g_autoptr(json_t) answer = json_loadb(out->str, out->len, JSON_ALLOW_NUL, NULL);

    g_assert_true(answer && !strchr(out->str, '\n'));
    return result != NULL;
}

static bool answer_line(const char *line, size_t length)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(json_t) json = rpc_parse(line, length, &error);
    bool accepted = true;

    if (!fuzz_outcome(json, error))
        return false;
    if (!json_is_array(json))
        return answer_message(json);
    for (size_t i = 0; i < json_array_size(json); i++)
        accepted &= answer_message(json_array_get(json, i));
    return accepted;
}

/* Lines of the protocol. */
bool fuzz_requests(const char *bytes, size_t length)
{
    return each_line(bytes, length, answer_line);
}

static bool run_words(const char *bytes, size_t length)
{
    g_autofree char *line = g_strndup(bytes, length);

    return scratch_run(line, "", 0);
}

/* Command lines, without the word "campaign". */
bool fuzz_arguments(const char *bytes, size_t length)
{
    return each_line(bytes, length, run_words);
}

static bool add_request(json_t *requests, const char *line)
{
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) words = split_words(line, &error);
    size_t start;
    g_auto(GStrv) unfinished = split_unfinished(line, &start);

    g_assert_true(unfinished[0] && start <= strlen(line));
    if (!fuzz_outcome(words, error))
        return false;
    for (char **word = words; *word; word++)
        g_assert_true(g_utf8_validate(*word, -1, NULL));
    return json_array_append_new(requests, scratch_request((const char *const *)words, "", 0)) == 0;
}

static int64_t last_entry(void)
{
    g_autoptr(json_t) params = json_pack("{ss}", "campaign", "game0");
    g_autoptr(json_t) status = scratch_call("status", params);

    return json_get_number(status, "last_entry");
}

/* A file for `run`, in any encoding. It makes the entries that it says, and none if it is refused.
 */
bool fuzz_evenings(const char *bytes, size_t length)
{
    g_autofree char *text =
        encoding_to_utf8("input", encoding_choose(NULL, bytes, length), bytes, length, NULL);
    g_autoptr(GArray) lines = split_lines(text ? text : "");
    g_autoptr(json_t) params =
        json_pack("{ss s{ss}}", "campaign", "game0", "options", "view", "text");
    json_t *requests = json_put_array(params, "requests");
    int64_t before = last_entry();
    bool read = true;

    for (guint i = 0; i < MIN(lines->len, MOST_LINES); i++)
        read &= add_request(requests, g_array_index(lines, TypedLine, i).text);

    g_autoptr(json_t) result = read ? scratch_call("rpc.transaction", params) : NULL;

    g_assert_true(last_entry() == before + json_get_number(result, "entries"));
    scratch_reset();
    return result != NULL;
}

static bool is_plugin_rulebook(const char *bytes, size_t length)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Document) document = document_from_yaml("input", bytes, length, &error);
    g_autoptr(Calendar) calendar = calendar_gregorian();

    catalog_load();
    g_autoptr(Rulebook) rulebook = document ? rulebook_read(document, calendar) : NULL;

    if (document && !rulebook)
        document_check(document, &error);
    return fuzz_outcome(rulebook, error);
}

/* A plugin's rules.yaml, or a game master's rule file, which is then played. */
bool fuzz_rules(const char *bytes, size_t length)
{
    static const char *const moves[] = {
        "-c own character add Ann", "-c own xp award 500 Ann", "-c own level up Ann",
        "-c own damage Ann 2",      "-c own rest night Ann",   "-c own downtime start work Ann",
        "-c own advance 3w",        "-c own show Ann",         "-c own rules show",
    };
    bool playable = scratch_run("rules check input.yaml", bytes, length) &&
                    scratch_run("new own --rules input.yaml", bytes, length);

    for (size_t i = 0; playable && i < G_N_ELEMENTS(moves); i++)
        scratch_run(moves[i], "", 0);
    scratch_reset();
    return is_plugin_rulebook(bytes, length) || playable;
}

/* A script of an add-on, whose hooks and command `try` are then run. */
bool fuzz_scripts(const char *bytes, size_t length)
{
    static const char *const moves[] = {"try Ann", "set Ann nerve=3", "advance 2y", "todo", "undo"};
    g_autofree char *text = g_utf8_make_valid(bytes, (gssize)length);
    g_autoptr(json_t) params = json_pack(
        "{ss s{ss ss} s{ss ss}}", "campaign", "game0", "file", "name", "input.yaml", "text",
        "{name: Trial, stats: {nerve: {}}}", "script", "name", "input.lua", "text", text);
    g_autoptr(json_t) added = scratch_call("rules.add", params);

    for (size_t i = 0; added && i < G_N_ELEMENTS(moves); i++)
        scratch_run(moves[i], "", 0);
    scratch_reset();
    return added != NULL;
}

/* A line of flags for `import`, then a spreadsheet, another tool's character or an export. What
 * came in is then read and changed. */
bool fuzz_imports(const char *bytes, size_t length)
{
    static const char *const moves[] = {"prep",       "log",  "show Ann", "arc tree",
                                        "advance 1w", "undo", "undo 3",   "export"};
    size_t flags = strcspn(bytes, "\n");
    size_t skipped = MIN(flags + 1, length);
    g_autofree char *line = g_strdup_printf("import input %.*s", (int)flags, bytes);
    bool accepted = scratch_run(line, bytes + skipped, length - skipped);

    for (size_t i = 0; accepted && i < G_N_ELEMENTS(moves); i++) {
        g_autofree char *move = g_strconcat(moves[i], " -c copy", NULL);

        scratch_run(move, "", 0);
    }
    scratch_reset();
    return accepted;
}

/* A vault, whose files are parted by form feeds, and each begin with a line that holds its path.
 * What came in is imported again, and written out. */
bool fuzz_vaults(const char *bytes, size_t length)
{
    static const char *const moves[] = {"import input", "lore list", "report site --secrets",
                                        "report site --markdown", "undo"};
    g_autoptr(GString) packed = g_string_new(FOLDER_MAGIC);

    for (const char *file = bytes, *end; file < bytes + length; file = end + 1) {
        end = file + strcspn(file, "\f");

        const char *text = MIN(file + strcspn(file, "\n") + 1, end);

        g_string_append_printf(packed, "%td ", end - text);
        g_string_append_len(packed, file, end - file);
    }
    bool accepted = scratch_run("import input --public", packed->str, packed->len);

    for (size_t i = 0; accepted && i < G_N_ELEMENTS(moves); i++)
        scratch_run(moves[i], packed->str, packed->len);
    scratch_reset();
    return accepted;
}
