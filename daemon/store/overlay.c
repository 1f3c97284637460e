#include "daemon/store/overlay.h"

static const char *const lookup_keys[] = {"due", "kind", "owner", "handle", "open"};

enum { NO_LOOKUP = -1 };

/* One value of a record. It stays, as NO_VALUE, when the value is unset. */
typedef struct {
    Id record;
    char *key;
    int lookup; /* its key's place in lookup_keys, or NO_LOOKUP */
    bool hidden;
    Value value;
    guint saved_at; /* how many points there were when its old value was last saved */
} Cell;

typedef struct {
    Id id;
    bool hidden;
    GHashTable *cells; /* by key */
} Held;

/* What a cell was before its first change since a point. */
typedef struct {
    Cell *cell;
    Value value;
    guint saved_at;
} Saved;

typedef struct {
    guint first_saved;
    Id last_record;
} Point;

/* A cell's value in a list of changes. It has no padding, since lists are compared as bytes. */
typedef struct {
    Cell *cell; /* NULL in the first of a list, whose number is the newest id */
    int64_t type;
    int64_t number;
    const char *text; /* one of the overlay's `texts` */
} Changed;

struct Overlay {
    RecordSource *source;
    void *data;
    Id last_beneath;
    Id last_record;
    bool shows_hidden;

    GHashTable *records; /* Id to Held */
    GTree *index;        /* the Cells that lookups find, in the order of compare_cells() */
    GTree *asked;        /* a Cell without a record for each lookup that has been made */
    GArray *saved;       /* of Saved */
    GArray *points;      /* of Point */
    GStringChunk *texts; /* those in lists of changes, each once */
};

static int lookup_of(const char *key)
{
    for (int i = 0; i < (int)G_N_ELEMENTS(lookup_keys); i++)
        if (*key == *lookup_keys[i] && g_str_equal(key, lookup_keys[i]))
            return i;
    return NO_LOOKUP;
}

static int compare_numbers(int64_t a, int64_t b)
{
    return (a > b) - (a < b);
}

/* As SQLite does: numbers come before texts. */
static int compare_values(Value a, Value b)
{
    if (a.type != b.type)
        return compare_numbers(a.type, b.type);
    return a.text ? strcmp(a.text, b.text) : compare_numbers(a.number, b.number);
}

static int compare_cells(const void *a, const void *b, void *data G_GNUC_UNUSED)
{
    const Cell *first = a;
    const Cell *second = b;
    int order = first->lookup - second->lookup;

    order = order ? order : compare_values(first->value, second->value);
    return order ? order : compare_numbers(first->record, second->record);
}

static void cell_free(void *data)
{
    Cell *cell = data;

    g_free(cell->key);
    value_clear(&cell->value);
    g_free(cell);
}

static void held_free(void *data)
{
    g_hash_table_unref(((Held *)data)->cells);
    g_free(data);
}

Overlay *overlay_new(Id last_record, RecordSource *source, void *data)
{
    Overlay overlay = {
        .source = source,
        .data = data,
        .last_beneath = last_record,
        .last_record = last_record,
        .records = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, held_free),
        .index = g_tree_new_with_data(compare_cells, NULL),
        .asked = g_tree_new_full(compare_cells, NULL, cell_free, NULL),
        .saved = g_array_new(false, false, sizeof(Saved)),
        .points = g_array_new(false, false, sizeof(Point)),
        .texts = g_string_chunk_new(1024),
    };

    return g_memdup2(&overlay, sizeof overlay);
}

void overlay_free(Overlay *overlay)
{
    g_assert(overlay->points->len == 0);
    g_tree_unref(overlay->index);
    g_tree_unref(overlay->asked);
    g_hash_table_unref(overlay->records);
    g_array_unref(overlay->saved);
    g_array_unref(overlay->points);
    g_string_chunk_free(overlay->texts);
    g_free(overlay);
}

/* ---- Records and values ---- */

static Cell *cell_for(Held *held, const char *key)
{
    Cell *cell = g_hash_table_lookup(held->cells, key);

    if (!cell) {
        cell = g_new(Cell, 1);
        *cell = (Cell){held->id, g_strdup(key), lookup_of(key), held->hidden, NO_VALUE, 0};
        g_hash_table_insert(held->cells, cell->key, cell);
    }
    return cell;
}

static bool is_indexed(const Cell *cell)
{
    return cell->lookup != NO_LOOKUP && cell->value.type != VALUE_NONE;
}

/* Takes the value's text, and hands the old value over. */
static Value exchange(Overlay *overlay, Cell *cell, Value value)
{
    Value old = cell->value;

    if (is_indexed(cell))
        g_tree_remove(overlay->index, cell);
    cell->value = value;
    if (is_indexed(cell))
        g_tree_insert(overlay->index, cell, NULL);
    return old;
}

static void receive(void *held, const char *key, Value value)
{
    Cell *cell = cell_for(held, key);

    value_clear(&cell->value);
    cell->value = value;
}

static Held *hold(Overlay *overlay, Id record)
{
    Held *held = g_hash_table_lookup(overlay->records, &record);
    GHashTableIter iter;
    void *cell;

    if (held)
        return held;
    held = g_new0(Held, 1);
    held->id = record;
    held->cells = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, cell_free);
    g_hash_table_insert(overlay->records, &held->id, held);
    if (record > 0 && record <= overlay->last_beneath)
        held->hidden = !overlay->source(overlay->data, record, receive, held);
    for (g_hash_table_iter_init(&iter, held->cells); g_hash_table_iter_next(&iter, NULL, &cell);) {
        ((Cell *)cell)->hidden = held->hidden;
        if (is_indexed(cell))
            g_tree_insert(overlay->index, cell, NULL);
    }
    return held;
}

Id overlay_new_record(Overlay *overlay)
{
    return ++overlay->last_record;
}

void overlay_each_value(Overlay *overlay, Id record, ValueVisitor *visit, void *data)
{
    GHashTableIter iter;
    void *item;

    g_hash_table_iter_init(&iter, hold(overlay, record)->cells);
    while (g_hash_table_iter_next(&iter, NULL, &item)) {
        const Cell *cell = item;

        if (cell->value.type != VALUE_NONE)
            visit(data, cell->key, value_copy(cell->value));
    }
}

Value overlay_get(Overlay *overlay, Id record, const char *key)
{
    const Cell *cell = g_hash_table_lookup(hold(overlay, record)->cells, key);

    return cell ? cell->value : NO_VALUE;
}

static void put(Overlay *overlay, Cell *cell, Value value)
{
    Saved old = {cell, exchange(overlay, cell, value_copy(value)), cell->saved_at};

    if (cell->saved_at == overlay->points->len)
        value_clear(&old.value);
    else
        g_array_append_val(overlay->saved, old);
    cell->saved_at = overlay->points->len;
}

void overlay_put(Overlay *overlay, Id record, const char *key, Value value)
{
    put(overlay, cell_for(hold(overlay, record), key), value);
}

/* ---- Lookups ---- */

void overlay_take_in(Overlay *overlay, GArray *records)
{
    for (guint i = 0; i < records->len; i++)
        hold(overlay, g_array_index(records, Id, i));
    g_array_unref(records);
}

bool overlay_is_new_lookup(Overlay *overlay, const char *key, Value value)
{
    Cell asked = {.lookup = lookup_of(key), .value = value};

    if (g_tree_lookup_node(overlay->asked, &asked))
        return false;
    asked.value = value_copy(value);
    g_tree_insert(overlay->asked, g_memdup2(&asked, sizeof asked), NULL);
    return true;
}

GArray *overlay_find(Overlay *overlay, const char *key, Value least, Value most, int count)
{
    GArray *found = g_array_new(true, false, sizeof(Id));
    Cell first = {.lookup = lookup_of(key), .value = least};

    g_assert(first.lookup != NO_LOOKUP);
    for (GTreeNode *node = g_tree_lower_bound(overlay->index, &first);
         node && found->len != (guint)count; node = g_tree_node_next(node)) {
        const Cell *cell = g_tree_node_key(node);

        if (cell->lookup != first.lookup || compare_values(cell->value, most) > 0)
            break;
        if (!cell->hidden || overlay->shows_hidden)
            g_array_append_val(found, cell->record);
    }
    return found;
}

Id overlay_next_having(Overlay *overlay, const char *key, Value value, Id after)
{
    GHashTableIter iter;
    void *item;
    Id next = 0;

    g_hash_table_iter_init(&iter, overlay->records);
    while (g_hash_table_iter_next(&iter, NULL, &item)) {
        const Cell *cell = g_hash_table_lookup(((Held *)item)->cells, key);

        if (cell && cell->record > after && (!next || cell->record < next) &&
            value_equal(cell->value, value))
            next = cell->record;
    }
    return next;
}

bool overlay_hides(Overlay *overlay, Id record)
{
    return !overlay->shows_hidden && hold(overlay, record)->hidden;
}

bool overlay_show_hidden(Overlay *overlay, bool shown)
{
    bool before = overlay->shows_hidden;

    overlay->shows_hidden = shown;
    return before;
}

/* ---- Points ---- */

void overlay_save_point(Overlay *overlay)
{
    Point point = {overlay->saved->len, overlay->last_record};

    g_array_append_val(overlay->points, point);
}

void overlay_return_to_point(Overlay *overlay)
{
    Point point = g_array_index(overlay->points, Point, overlay->points->len - 1);

    for (guint i = point.first_saved; i < overlay->saved->len; i++) {
        const Saved *saved = &g_array_index(overlay->saved, Saved, i);
        Value dropped = exchange(overlay, saved->cell, saved->value);

        value_clear(&dropped);
        saved->cell->saved_at = saved->saved_at;
    }
    overlay->last_record = point.last_record;
    g_array_set_size(overlay->saved, point.first_saved);
    g_array_set_size(overlay->points, overlay->points->len - 1);
}

static int compare_changed(const void *a, const void *b)
{
    return compare_numbers((intptr_t)((const Changed *)a)->cell,
                           (intptr_t)((const Changed *)b)->cell);
}

GBytes *overlay_changes(Overlay *overlay)
{
    guint first = g_array_index(overlay->points, Point, overlay->points->len - 1).first_saved;
    Changed *list = g_new(Changed, overlay->saved->len - first + 1);
    size_t count = 0;

    list[count++] = (Changed){NULL, VALUE_NUMBER, overlay->last_record, NULL};
    for (guint i = first; i < overlay->saved->len; i++) {
        const Saved *saved = &g_array_index(overlay->saved, Saved, i);
        Value value = saved->cell->value;

        if (!value_equal(value, saved->value))
            list[count++] = (Changed){
                saved->cell, value.type, value.number,
                value.text ? g_string_chunk_insert_const(overlay->texts, value.text) : NULL};
    }
    qsort(list + 1, count - 1, sizeof *list, compare_changed);
    return g_bytes_new_take(list, count * sizeof *list);
}

void overlay_change_again(Overlay *overlay, GBytes *changes)
{
    size_t size;
    const Changed *list = g_bytes_get_data(changes, &size);

    overlay->last_record = list[0].number;
    for (size_t i = 1; i < size / sizeof *list; i++)
        put(overlay, list[i].cell, (Value){(ValueType)list[i].type, list[i].number, list[i].text});
}
