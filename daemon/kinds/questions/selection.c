#include "daemon/kinds/questions/selection.h"

#include "common/text.h"
#include "daemon/kinds/arc.h"
#include "daemon/kinds/character.h"
#include "daemon/kinds/group.h"
#include "daemon/kinds/item.h"
#include "daemon/kinds/purse.h"
#include "daemon/kinds/questions/fact.h"
#include "daemon/kinds/session.h"
#include "daemon/kinds/world/lore.h"

/* ---- Kinds ---- */

static const struct {
    const char *all;
    const char *one;
    const char *kind;
} core_words[] = {
    {"characters", "character", KIND_CHARACTER},
    {"items", "item", KIND_ITEM},
    {"arcs", "arc", KIND_ARC},
    {"sessions", "session", KIND_SESSION},
    {"groups", "group", KIND_GROUP},
    {"lore", "pages", KIND_LORE},
};

static const char *kind_of_page(Call *call, Id page)
{
    const char *kind = value_stored(call, page, KEY_LORE_KIND).text;

    return kind ? kind : "";
}

/* The kinds of the pages that there are, each once. */
static GPtrArray *lore_kinds(Call *call)
{
    g_autoptr(GHashTable) added = g_hash_table_new(g_str_hash, g_str_equal);
    GPtrArray *kinds = g_ptr_array_new();

    EACH_ID (page, records_existing(call, KIND_LORE)) {
        if (!g_hash_table_contains(added, kind_of_page(call, page))) {
            char *kind = call_keep(call, g_strdup(kind_of_page(call, page)));

            g_hash_table_add(added, kind);
            g_ptr_array_add(kinds, kind);
        }
        records_forget(call);
    }
    return kinds;
}

static bool is_plural_of(Call *call, const char *word, const char *one)
{
    int stem = (int)strlen(one) - 1;

    return g_str_equal(word, call_format(call, "%ss", one)) ||
           g_str_equal(word, call_format(call, "%ses", one)) ||
           (g_str_has_suffix(one, "y") &&
            g_str_equal(word, call_format(call, "%.*sies", stem, one))) ||
           (g_str_equal(word, "people") && g_str_equal(one, "person"));
}

const char *selection_lore_kind(Call *call, const char *word)
{
    g_autoptr(GPtrArray) kinds = lore_kinds(call);
    const char *meant = NULL;

    for (guint i = 0; i < kinds->len; i++)
        if (g_str_equal(kinds->pdata[i], word) ||
            (!meant && is_plural_of(call, word, kinds->pdata[i])))
            meant = kinds->pdata[i];
    return meant;
}

/* A kind of lore may be called "item", so the core's kinds are sure only of their plurals. */
bool selection_choose_kind(Call *call, Selection *selection, const char *word)
{
    const char *singular = NULL;

    for (size_t i = 0; i < G_N_ELEMENTS(core_words); i++) {
        if (g_str_equal(word, core_words[i].all)) {
            selection->kind = core_words[i].kind;
            return true;
        }
        if (g_str_equal(word, core_words[i].one))
            singular = core_words[i].kind;
    }
    selection->lore_kind = selection_lore_kind(call, word);
    selection->kind = selection->lore_kind ? KIND_LORE : singular;
    return selection->kind != NULL;
}

GPtrArray *selection_kind_words(Call *call)
{
    GPtrArray *words = g_ptr_array_new();

    for (size_t i = 0; i < G_N_ELEMENTS(core_words); i++)
        g_ptr_array_add(words, (void *)core_words[i].all);
    g_ptr_array_extend_and_steal(words, lore_kinds(call));
    return words;
}

/* ---- Records ---- */

const Id *selection_candidates(Call *call, const Selection *selection)
{
    const Id *all = records_existing(call, selection->kind);

    if (!selection->lore_kind)
        return all;
    GArray *pages = g_array_new(true, false, sizeof(Id));

    EACH_ID (page, all) {
        if (g_str_equal(kind_of_page(call, page), selection->lore_kind))
            g_array_append_val(pages, page);
        records_forget(call);
    }
    return call_keep_ids(call, pages);
}

/* A chosen record, with copies of what it is sorted by. Its texts are folded. */
typedef struct {
    Id record;
    Value key;
    Value name;
} Row;

static void row_clear(void *data)
{
    Row *row = data;

    value_clear(&row->key);
    value_clear(&row->name);
}

static Value sortable(Call *call, Id record, const char *key)
{
    Value value = fact_of(call, record, key).value;
    int64_t worth;

    if (!g_str_equal(key, KEY_NAME) && text_worth(call, value.text, &worth))
        return value_of_number(worth);
    return value.text ? value_of_text(text_fold(value.text)) : value;
}

/* Where pages mix them under one key, numbers come before texts. */
static int compare_values(Value a, Value b)
{
    if (a.type != b.type)
        return a.type < b.type ? -1 : 1;
    return a.text ? g_strcmp0(a.text, b.text) : (a.number > b.number) - (a.number < b.number);
}

static int compare_rows(const void *one, const void *other, void *data)
{
    const Selection *selection = data;
    const Row *a = one;
    const Row *b = other;
    int order = compare_values(a->key, b->key);

    if (order == 0)
        return compare_values(a->name, b->name);
    /* VALUE_NONE is the least of the types, and goes last. */
    return selection->reverse || a->key.type == VALUE_NONE || b->key.type == VALUE_NONE ? -order
                                                                                        : order;
}

static bool is_chosen(Call *call, const Selection *selection, Id record)
{
    return (!selection->only_active || character_is_active(call, record)) &&
           (!selection->where || question_holds(call, selection->where, record));
}

const Id *selection_records(Call *call, const Selection *selection)
{
    const Id *candidates = selection_candidates(call, selection);
    int64_t count = (int64_t)ids_count(candidates);
    const char *sort = selection->sort ? selection->sort : KEY_NAME;
    g_autoptr(GArray) rows = g_array_new(false, false, sizeof(Row));
    GArray *chosen = g_array_new(true, false, sizeof(Id));

    g_array_set_clear_func(rows, row_clear);
    for (int64_t i = 0; i < count && !call_failed(call); i++) {
        guint mark = call_mark(call);
        Id record = candidates[i];

        if (is_chosen(call, selection, record)) {
            Row row = {record, sortable(call, record, sort), sortable(call, record, KEY_NAME)};

            g_array_append_val(rows, row);
        }
        call_release(call, mark);
        records_forget(call);
        call_pulse(call, "Finding", i, count);
    }
    g_array_sort_with_data(rows, compare_rows, (void *)selection); /* which is stable */
    for (guint i = 0; i < rows->len; i++)
        g_array_append_val(chosen, g_array_index(rows, Row, i).record);
    return call_keep_ids(call, chosen);
}
