#include "tests/unit/browse.h"

static json_t *query_of(const char *address)
{
    const char *mark = strchr(address, '?');
    g_autoptr(GHashTable) pairs = g_uri_parse_params(mark ? mark + 1 : "", -1, "&", 0, NULL);
    json_t *query = json_object();
    GHashTableIter iter;
    void *name, *value;

    assert_non_null(pairs);
    for (g_hash_table_iter_init(&iter, pairs); g_hash_table_iter_next(&iter, &name, &value);)
        json_put_text(query, name, value);
    return query;
}

json_t *browse_with(Table *table, const char *player, const char *address, json_t *more)
{
    g_autoptr(json_t) params = json_pack("{ss% so s{ss*}}", "path", address, strcspn(address, "?"),
                                         "query", query_of(address), "options", "as", player);

    if (more)
        json_object_update_new(params, more);

    json_t *page = table_call(table, "page", params);

    if (!page)
        fail_msg("%s: %s", address, table->error->message);
    return page;
}

static char *without_key(const json_t *page)
{
    static const char field[] = "name=\"_once\" value=\"";
    GString *text = g_string_new(json_get_text(page, "text"));
    const char *found = strstr(text->str, field);

    if (found) {
        g_autofree char *key =
            g_strndup(found + strlen(field), strcspn(found + strlen(field), "\""));

        g_string_replace(text, key, "", 0);
    }
    return g_string_free(text, false);
}

char *browse(Table *table, const char *player, const char *address)
{
    g_autoptr(json_t) page = browse_with(table, player, address, NULL);

    return without_key(page);
}

GPtrArray *browse_links(const char *text)
{
    g_autoptr(GRegex) link = g_regex_new(
        "<a [^>]*?href=\"([\\w-]+\\.html[^\"#]*?)((\\?|&amp;)as=[^&\"#]*)?[\"#]", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    GPtrArray *addresses = g_ptr_array_new_with_free_func(g_free);

    for (g_regex_match(link, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL)) {
        g_autofree char *written = g_match_info_fetch(match, 1);
        GString *address = g_string_new(written);

        g_string_replace(address, "&amp;", "&", 0);
        g_ptr_array_add(addresses, g_string_free(address, false));
    }
    return addresses;
}

json_t *browse_site(Table *table, const char *player)
{
    g_autoptr(GPtrArray) waiting = g_ptr_array_new_with_free_func(g_free);
    json_t *site = json_object();

    g_ptr_array_add(waiting, g_strdup("index.html"));
    for (guint i = 0; i < waiting->len; i++) {
        const char *address = waiting->pdata[i];
        bool is_form = g_str_has_prefix(address, "command.html");

        if (json_object_get(site, address) || (is_form && (!player || strchr(address, '&'))))
            continue;
        g_autoptr(json_t) page = browse_with(table, player, address, NULL);

        if (json_get_number(page, "status") != 200)
            fail_msg("a link leads to %s, which is not there", address);
        json_object_set(site, address, json_object_get(page, "text"));
        g_ptr_array_extend_and_steal(waiting, browse_links(json_get_text(page, "text")));
    }
    return site;
}
