#include "daemon/import/table/foundry.h"

#include "common/limits.h"
#include "common/text.h"
#include "daemon/import/text/html_text.h"

/* YAML's keys come lower-cased, and JSON's as they are. */
static const Node *member(const Node *map, const char *key)
{
    const Node *node = map ? map->first : NULL;

    while (node && g_ascii_strcasecmp(node->key, key) != 0)
        node = node->next;
    return node;
}

static const char *text_of(const Node *map, const char *key)
{
    return member(map, key) ? member(map, key)->text : "";
}

/* Foundry's marks for rolls and tables become ours, and its other marks their words. A roll with a
 * label is a button for later, such as a direction to be found each turn, and is not rolled now. */
static const char *plain_text(TableDraft *draft, const char *html)
{
    static const char *const changes[][2] = {
        {"\\[\\[[^]]*\\]\\]\\{([^}]*)\\}", "\\1"},
        {"\\[\\[(?:/(?:r|roll|gmr|gmroll|br|pr) )?([-+*/() \\d]*d[-+*/() \\dd]+)(?:#[^]]*)?\\]\\]",
         "{\\1}"},
        {"\\[\\[/save (?:ability=)?(\\w+) (?:dc=)?(\\d+)[^]]*\\]\\]", "DC \\2 \\1"},
        {"\\[\\[/\\w+ ([^]]*)\\]\\]", "\\1"},
        {"\\b(?:type|ability|skill|formula)=", ""},
        {"@(?:RollTable\\[[^]]*|UUID\\[[^]]*RollTable\\.[^]]*)\\]\\{([^}]*)\\}", "[[\\1]]"},
        {"[@&]\\w+\\[[^]]*\\]\\{([^}]*)\\}", "\\1"},
        {"&\\w+\\[(?:\\w+=)?([^]]*)\\]", "\\1"},
    };
    const char *text = draft_keep(draft, html_to_text(html));

    if (strchr(text, '['))
        for (size_t i = 0; i < G_N_ELEMENTS(changes); i++)
            text = draft_replace(draft, text, changes[i][0], changes[i][1]);
    return text;
}

static const char *result_text(TableDraft *draft, const Node *result)
{
    const char *name =
        plain_text(draft, text_of(result, *text_of(result, "name") ? "name" : "text"));
    const char *description = plain_text(draft, text_of(result, "description"));

    if (*name && (strstr(text_of(result, "documentUuid"), "RollTable.") ||
                  g_str_equal(text_of(result, "documentCollection"), "RollTable") ||
                  g_regex_match_simple("tables\\d*$", text_of(result, "documentCollection"), 0, 0)))
        return draft_keep(draft, g_strdup_printf("[[%s]]", name));
    return draft_keep(draft,
                      g_strconcat(name, *name && *description ? ": " : "", description, NULL));
}

static bool read_end(const Node *end, int64_t *number)
{
    return end && text_to_number(end->text, number, NULL) && ABS(*number) <= TABLE_NO_END;
}

/* A link without a label gets its words from Foundry's own database, which is not in the file. */
static void mark_unnamed_links(TableDraft *draft)
{
    bool warned = false;

    for (guint i = 0; i < draft->rows->len; i++) {
        TableRow *row = &g_array_index(draft->rows, TableRow, i);
        const char *text = draft_replace(draft, row->text, "@\\w+\\[[^]]*\\]", "(a link)");

        if (!warned && !g_str_equal(text, row->text)) {
            draft_warn(draft, row->line,
                       "the file has no names for some of its links, first at %s, so they read "
                       "\"(a link)\"",
                       text_number(row->low).text);
            warned = true;
        }
        row->text = text;
    }
}

bool foundry_table_read(TableDraft *draft, const Node *root, GError **error)
{
    const Node *results = member(root, "results");
    int count = 0;

    if (!results || results->type != CAMPAIGN_NODE_LIST)
        return draft_fail(draft, 0, error,
                          "it has no list of `results`, so it is no Foundry table; use Export Data "
                          "on a rollable table");
    if (!draft->dice && *text_of(root, "formula"))
        draft->dice = draft_replace(draft, text_of(root, "formula"), "d%", "d100");
    draft->is_deck = g_str_equal(text_of(root, "replacement"), "false");
    draft->may_overlap = true;
    for (const Node *result = results->first; result && count++ <= LIMIT_TABLE_ROWS;
         result = result->next) {
        const Node *range = member(result, "range");
        TableRow row = {.text = result_text(draft, result), .line = result->line};

        if (!range || !read_end(range->first, &row.low) ||
            !read_end(range->first->next, &row.high) || row.low > row.high)
            return draft_fail(draft, result->line, error,
                              "result %d needs a `range` of two numbers, the lower first", count);
        g_array_append_val(draft->rows, row);
    }
    mark_unnamed_links(draft);
    return true;
}
