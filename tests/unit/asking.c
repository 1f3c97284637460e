#include "tests/unit/asking.h"

const char *find_word(const char *said, const char *word)
{
    for (; *said; said++)
        if (g_ascii_strncasecmp(said, word, strlen(word)) == 0)
            return said;
    return NULL;
}

void assert_lacks(const char *source, const char *said, const char *word)
{
    const char *leak = find_word(said, word);

    if (leak)
        fail_msg("%s shows a player: %.300s", source, leak - MIN(leak - said, 150));
}

void assert_discreet(const char *source, const char *said)
{
    assert_lacks(source, said, SECRET);
    assert_lacks(source, said, BOBS_SECRET);
}

char *ask_as(Table *table, const char *player, const char *method, json_t *params, const char *view,
             GHashTable *answered)
{
    GString *said = g_string_new(NULL);
    g_autoptr(json_t) request = json_deep_copy(params);

    json_object_set_new(request, "options", json_pack("{ss* ss*}", "as", player, "view", view));
    do {
        g_autoptr(json_t) page = table_call(table, method, request);
        g_autofree char *text = page ? json_dumps(page, 0) : g_strdup(table->error->message);

        if (!page && error_exit_status(table->error->code) == EXIT_BROKEN)
            fail_msg("%s: %s", method, text);
        if (page && answered)
            g_hash_table_add(answered, g_strdup(method));
        g_string_append(said, text);
        json_put_text(request, "cursor", json_get_text(page, "cursor"));
    } while (json_get_text(request, "cursor"));
    /* `hello` may have bound the connection. */
    table->caller.bound = (Binding){0};
    return g_string_free(said, false);
}

bool is_one_of(const char *type, const char *types)
{
    g_auto(GStrv) list = g_strsplit(types, " ", -1);

    return g_strv_contains((const char *const *)list, type);
}

json_t *example_of(Table *table, const json_t *command)
{
    const json_t *described = json_object_get(command, "params");
    const char *example = json_get_text(command, "example");
    g_autoptr(json_t) found = NULL;
    json_t *params = *example ? table_parse(table, example, &found) : json_object();
    const char *who = "Ann Smith";

    json_object_del(params, "at");
    for (size_t i = 0; i < json_array_size(described); i++) {
        const char *name = json_get_text(json_array_get(described, i), "name");
        const char *type = json_get_text(json_array_get(described, i), "type");

        if (json_object_get(params, name) && is_one_of(type, "character holder")) {
            json_put_text(params, name, who);
            who = "Bo";
        } else if (json_object_get(params, name) && g_str_equal(type, "arc")) {
            json_put_text(params, name, "Quest");
        }
    }
    return params;
}
