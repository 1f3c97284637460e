/*
 * The suggestion is a command line, and the request is its parameters, which only the client can
 * turn into one another. So each is reduced to the set of terms among its values.
 */
#include "daemon/dispatch/suggestions.h"

#include "common/text.h"
#include "daemon/engine/input.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/view.h"
#include "daemon/kinds/todo.h"

/* A term is a word with any number before it, so "2gp" and "2 gp" are alike, and unlike "2d 1gp".
 */
static void add_terms(json_t *terms, const char *text)
{
    g_autofree char *folded = text_fold(text);

    for (const char *at = folded; *(at += strspn(at, " ="));) {
        size_t digits = strspn(at, G_CSET_DIGITS ",");
        const char *word = at + digits + strspn(at + digits, " ");
        size_t letters = strcspn(word, G_CSET_DIGITS ", =");
        g_autofree char *term = g_strdup_printf("%.*s%.*s", (int)digits, at, (int)letters, word);

        json_object_set_new(terms, term, json_true());
        at = word + letters;
    }
}

static void append_scalar(Call *call, GString *line, const json_t *value)
{
    const char *text = json_is_boolean(value) ? NULL : scalar_text(call, value);

    if (text)
        g_string_append_printf(line, " %s", text);
}

/* The values in the order of a command line. An = stands for each flag's name, so that the values
 * on either side of it make separate terms. */
static json_t *terms_of_request(Call *call, bool with_reason)
{
    g_autoptr(GPtrArray) params = command_params(request_of(call)->command, request_rule_set(call));
    g_autoptr(GString) line = g_string_new(NULL);
    json_t *terms = json_object();
    const char *key;
    json_t *member;
    size_t at;

    for (guint i = 0; i < params->len; i++) {
        const CampaignParam *param = params->pdata[i];
        json_t *value = json_object_get(request_of(call)->params, param->name);

        g_string_append(line, param->flags & CAMPAIGN_POSITIONAL ? "" : " =");
        append_scalar(call, line, value);
        json_array_foreach (value, at, member)
            append_scalar(call, line, member);
        json_object_foreach (value, key, member) {
            g_string_append_printf(line, " %s =", key);
            append_scalar(call, line, member);
        }
    }
    if (with_reason && call->transaction.entry.reason)
        g_string_append_printf(line, " = %s", call->transaction.entry.reason);
    add_terms(terms, line->str);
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

    g_autoptr(GString) line = g_string_new(NULL);

    for (char **word = words + taken; *word; word++) {
        bool is_flag = g_str_has_prefix(*word, "--") || g_str_equal(*word, "-m");

        g_string_append_printf(line, " %s", is_flag ? "=" : *word);
    }
    add_terms(suggested, line->str);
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
