/*
 * The suggestion is a command line, and the request is its parameters, which only the client can
 * turn into one another. So each is reduced to the set of words and numbers among its values.
 */
#include "daemon/dispatch/suggestions.h"

#include "common/text.h"
#include "daemon/engine/input.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/view.h"
#include "daemon/kinds/todo.h"

/* Adds each run of digits, and each of other characters, so that "2gp" and "2 gp" are alike. */
static void add_terms(json_t *terms, const char *text)
{
    g_autofree char *folded = text_fold(text);

    for (const char *at = folded; *(at += strspn(at, " =,"));) {
        size_t digits = strspn(at, G_CSET_DIGITS);
        size_t length = digits ? digits : strcspn(at, G_CSET_DIGITS " =,");
        g_autofree char *term = g_strndup(at, length);

        json_object_set_new(terms, term, json_true());
        at += length;
    }
}

static void add_scalar_terms(Call *call, json_t *terms, const json_t *value)
{
    const char *text = json_is_boolean(value) ? NULL : scalar_text(call, value);

    if (text)
        add_terms(terms, text);
}

static json_t *terms_of_request(Call *call, bool with_reason)
{
    json_t *terms = json_object();
    const char *name;
    const char *key;
    json_t *value;
    json_t *member;
    size_t i;

    json_object_foreach (request_of(call)->params, name, value) {
        bool is_audience = call->transaction.secrecy.only && g_str_equal(name, "only");

        if (!g_hash_table_contains(call->args, name) && !is_audience)
            continue;
        add_scalar_terms(call, terms, value);
        json_array_foreach (value, i, member)
            add_scalar_terms(call, terms, member);
        json_object_foreach (value, key, member) {
            add_terms(terms, key);
            add_scalar_terms(call, terms, member);
        }
    }
    if (with_reason && call->transaction.entry.reason)
        add_terms(terms, call->transaction.entry.reason);
    return terms;
}

static bool is_request(Call *call, const char *suggestion)
{
    g_auto(GStrv) words = NULL;
    guint taken = 0;

    if (!g_shell_parse_argv(suggestion, NULL, &words, NULL) ||
        command_for_words(request_commands(call), (const char *const *)words,
                          call->campaign->rule_set, &taken) != request_of(call)->command)
        return false;
    g_autoptr(json_t) suggested = json_object();
    g_autoptr(json_t) asked =
        terms_of_request(call, g_strv_contains((const char *const *)words, "-m"));

    for (char **word = words + taken; *word; word++)
        if (!g_str_has_prefix(*word, "--") && !g_str_equal(*word, "-m"))
            add_terms(suggested, *word);
    return json_equal(suggested, asked);
}

void suggestions_settle(Call *call)
{
    if (!call->transaction.entry.id || call_failed(call))
        return;
    EACH_ID (notice, records_of(call, KIND_TODO, 0)) {
        const char *suggestion = value_text(call, notice, KEY_COMMAND);

        if (!suggestion || value_touched(call, notice, KEY_TIME) || !is_request(call, suggestion))
            continue;
        journal_flush(call);
        record_remove(call, notice);
        journal_flush(call);
        view_styled(call, "dim", 0, "That settles: %s", value_text(call, notice, KEY_TEXT));
        return;
    }
}
