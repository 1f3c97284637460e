#include "daemon/present/list.h"

#include "daemon/engine/links.h"
#include "daemon/engine/names.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/engine/view.h"
#include "daemon/kinds/purse.h"

enum { SET_IN = 2 };

bool view_is_csv(const Call *call)
{
    return call->output->csv;
}

static bool is_column(const Column *column)
{
    return column->field || column->title;
}

static bool is_given(const Column *column)
{
    return !column->key && !column->text && !column->flag && !column->records && !column->json &&
           column->type != COLUMN_ID;
}

/* JSON and CSV have a text's links as they are written, and a person reads their words. */
static bool is_prose(Call *call, const Column *column, Id record)
{
    return column->key && g_strcmp0(column->key, kind_of(call, record)->prose_key) == 0;
}

static Cell read_cell(Call *call, const Column *column, Id record)
{
    if (column->text)
        return (Cell)TEXT_CELL(column->text(call, record));
    if (column->flag)
        return (Cell)NUMBER_CELL(column->flag(call, record));
    if (column->json)
        return (Cell)JSON_CELL(column->json(call, record));
    if (column->records)
        return (Cell){.records = column->records(call, record)};
    if (is_prose(call, column, record))
        return (Cell)TEXT_CELL(prose_source(call, prose_of(call, record)));
    switch (column->type) {
    case COLUMN_ID:
        return (Cell)NUMBER_CELL(record);
    case COLUMN_NAMES:
        return (Cell){.records = record_links(call, record, column->key)};
    case COLUMN_COINS:
        return (Cell)JSON_CELL(amount_of(call, record, column->key));
    default:
        return (Cell){.value = value_get(call, record, column->key)};
    }
}

static json_t *name_or_null(Call *call, Id record)
{
    const char *name = record_visible(call, record) ? record_name(call, record) : "";

    return *name ? json_string(name) : json_null();
}

static json_t *cell_json(Call *call, ColumnType type, Cell cell)
{
    if (cell.json)
        return json_incref(cell.json);
    if (cell.records)
        return names_to_json(call, cell.records);
    if (type == COLUMN_FLAG)
        return json_boolean(cell.value.number || cell.value.text);
    if (type == COLUMN_NAME)
        return name_or_null(call, cell.value.number);
    if ((type == COLUMN_DAY || type == COLUMN_TIME) && cell.value.type == VALUE_NUMBER)
        return time_to_json(call, cell.value.number);
    return value_to_json(cell.value);
}

static json_t *cell_view(Call *call, ColumnType type, Cell cell)
{
    bool csv = view_is_csv(call);
    int64_t number = cell.value.number;

    if (cell.records)
        return json_string(
            (csv ? names_list : names_list_marked)(call, records_visible(call, cell.records)));
    if (type == COLUMN_COINS && cell.json)
        return json_string(csv && !json_object_size(cell.json) ? "" : amount_text(call, cell.json));
    if (type == COLUMN_FLAG)
        return json_string(number || cell.value.text ? "yes" : "no");
    if (type == COLUMN_DAY && cell.value.type == VALUE_NUMBER)
        return json_string(csv ? numeric_day(call, number) : day_text(call, number));
    if (type == COLUMN_TIME && cell.value.type == VALUE_NUMBER)
        return json_string(csv ? numeric_time(call, number) : time_text(call, number));
    return cell_json(call, type, cell);
}

static void put_field(Call *call, json_t *row, const Column *column, Cell cell)
{
    bool is_time = column->type == COLUMN_DAY || column->type == COLUMN_TIME;

    if (!*column->field)
        json_object_update(row, cell.json);
    else if (is_time && g_str_equal(column->field, "date") && cell.value.type == VALUE_NUMBER)
        put_date(call, row, cell.value.number);
    else
        json_object_set_new(row, column->field, cell_json(call, column->type, cell));
}

static bool is_in_view(const Call *call, const Column *column)
{
    return column->title && column->view != (view_is_csv(call) ? FOR_TEXT : FOR_CSV);
}

/* Fills in a row's JSON and its line of the view. Either may be NULL. */
static void fill_row(Call *call, const Column *columns, Id record, const Cell *cells, json_t *row,
                     json_t *line)
{
    if (record && row)
        json_put_number(row, "id", record);
    for (const Column *column = columns; is_column(column); column++) {
        bool for_row = row && column->field;
        bool for_line = line && is_in_view(call, column);

        if (!is_given(column) && !for_row && !for_line)
            continue;
        Cell cell = is_given(column) && cells ? *cells++ : read_cell(call, column, record);

        if (for_row)
            put_field(call, row, column, cell);
        if (for_line && !view_is_csv(call) && is_prose(call, column, record))
            cell.value = value_of_text(prose_plain(call, prose_of(call, record)));
        if (for_line)
            json_array_append_new(line, cell_view(call, column->type, cell));
        json_decref(cell.json);
    }
}

void put_audience(Call *call, json_t *json, Id record)
{
    bool secret = record_is_secret(call, record);

    json_put_flag(json, "secret", secret);
    if (!secret || call->viewer.is_player || !*record_audience(call, record))
        return;
    json_t *only = json_put_array(json, "only");

    EACH_ID (player, record_audience(call, record))
        json_array_append_new(only, value_to_json(value_stored(call, player, KEY_NAME)));
}

json_t *record_to_json(Call *call, Id record)
{
    json_t *json = json_object();

    fill_row(call, kind_of(call, record)->columns, record, NULL, json, NULL);
    put_audience(call, json, record);
    return json;
}

static bool has_view(const List *list)
{
    const Column *column = list->form.columns;

    while (is_column(column) && !is_in_view(list->call, column))
        column++;
    return list->call->output->view && is_column(column) &&
           !(list->form.aside && view_is_csv(list->call));
}

static const char *title_of(const List *list, const Column *column)
{
    if (view_is_csv(list->call))
        return g_strdelimit(call_keep(list->call, g_ascii_strdown(column->title, -1)), " ", '_');
    return list->form.set_in ? "" : column->title;
}

static bool began_on_earlier_page(const List *list)
{
    return list->form.paging == PAGED_BY_WALK ? !page_is_first(list->call) : list->count > 0;
}

static void show_heading(const List *list)
{
    if (list->form.heading && !began_on_earlier_page(list))
        view_heading(list->call, "%s", list->form.heading);
}

static void begin_table(List *list)
{
    show_heading(list);
    list->table = view_block(list->call, "table");
    if (!list->table)
        return;
    json_t *titles = json_put_array(list->table, "columns");

    for (const Column *column = list->form.columns; is_column(column); column++)
        if (is_in_view(list->call, column))
            json_array_append_new(titles, json_string(title_of(list, column)));
    json_put_array(list->table, "rows");
    if (list->form.set_in)
        json_put_number(list->table, "indent", SET_IN);
    if (began_on_earlier_page(list))
        json_put_flag(list->table, "continued", true);
}

/* For text alone: blanks each `ditto` cell that repeats the one above, and adds the tree's stem. */
static void dress_line(List *list, json_t *line)
{
    g_autoptr(json_t) above = g_steal_pointer(&list->above);
    size_t at = 0;

    list->above = json_deep_copy(line);
    for (const Column *column = list->form.columns; is_column(column); column++) {
        if (!is_in_view(list->call, column))
            continue;
        if (column->ditto && json_equal(json_array_get(line, at), json_array_get(above, at)))
            json_array_set_new(line, at, json_null());
        at++;
    }
    if (list->stem)
        json_array_set_new(
            line, 0, json_sprintf("%s%s", list->stem, json_string_value(json_array_get(line, 0))));
}

static bool has_audience_column(const List *list)
{
    for (const Column *column = list->form.columns; is_column(column); column++)
        if (column->title && (column->text == audience_label || column->records == record_audience))
            return true;
    return false;
}

/* Puts a secret row's mark after one cell. A cell that ends by naming something with the same
 * audience, such as a character's condition or a table's repeating roll, loses its own mark. */
static void mark_line(const List *list, json_t *line, const char *mark)
{
    json_t *chosen = NULL;
    size_t at = 0;

    for (const Column *column = list->form.columns; is_column(column); column++) {
        json_t *cell = is_in_view(list->call, column) ? json_array_get(line, at++) : NULL;
        const char *text = json_string_value(cell);

        if ((column->type != COLUMN_TEXT && !column->marked) || !text || !*text)
            continue;
        if (g_str_has_suffix(text, mark))
            json_string_setn(cell, text, strlen(text) - strlen(mark));
        if (!chosen || column->marked)
            chosen = cell;
    }
    if (chosen)
        json_string_set(chosen, call_format(list->call, "%s%s", json_string_value(chosen), mark));
}

static void add_line(List *list, Id about, json_t *line)
{
    const char *mark = view_is_csv(list->call) ? "" : audience_mark(list->call, (Id[]){about, 0});

    if (!list->table)
        begin_table(list);
    if (!view_is_csv(list->call))
        dress_line(list, line);
    if (*mark && !has_audience_column(list))
        mark_line(list, line, mark);
    json_array_append(json_object_get(list->table, "rows"), line);
}

static bool shows_next_line(const List *list)
{
    size_t most = view_is_csv(list->call) ? 0 : list->form.most_shown;

    if (list->folded && !view_is_csv(list->call))
        return false;
    return list->on_page && has_view(list) && (!most || list->count < most);
}

List list_begin_in(Call *call, json_t *object, ListForm form)
{
    json_t *rows = form.field ? json_put_array(object, form.field) : NULL;

    form.paging = NOT_PAGED;
    return (List){.call = call, .form = form, .rows = rows, .on_page = true};
}

List list_begin(Call *call, ListForm form)
{
    List list = list_begin_in(call, call->output->result, form);

    list.form.paging = form.paging;
    return list;
}

void list_add(List *list, Id record, const Cell *cells)
{
    list_add_about(list, record, record, cells);
}

void list_add_about(List *list, Id record, Id about, const Cell *cells)
{
    list->on_page = list->form.paging != PAGED_BY_COUNT || pager_admit_row(list->call);

    g_autoptr(json_t) row = list->on_page && list->rows ? json_object() : NULL;
    g_autoptr(json_t) line = shows_next_line(list) ? json_array() : NULL;

    fill_row(list->call, list->form.columns, record, cells, row, line);
    if (row && about)
        put_audience(list->call, row, about);
    if (row)
        json_array_append(list->rows, row);
    if (line)
        add_line(list, about, line);
    if (list->on_page && list->form.paging != NOT_PAGED)
        pager_count(list->call, row, line);
    list->count++;
}

void list_add_line(List *list, const Cell *cells)
{
    list_add_line_about(list, 0, cells);
}

void list_add_line_about(List *list, Id about, const Cell *cells)
{
    g_autoptr(json_t) line = list->on_page && has_view(list) ? json_array() : NULL;

    for (const Column *column = list->form.columns; is_column(column); column++) {
        if (!column->title)
            continue;
        if (line && is_in_view(list->call, column))
            json_array_append_new(line, cell_view(list->call, column->type, *cells));
        json_decref((cells++)->json);
    }
    if (line)
        add_line(list, about, line);
}

/* For a list without rows, text has the line `if_empty`, and CSV has the titles alone. So has a
 * page of a walk that is not its only one. */
static void show_empty(List *list)
{
    Call *call = list->call;
    bool walks = list->form.paging == PAGED_BY_WALK;
    /* It counts as a row, so that it is on just one page. */
    bool on_page = list->form.paging != PAGED_BY_COUNT || pager_admit_row(call);

    if (!on_page || !has_view(list))
        return;
    bool among_pages =
        walks && (!page_is_first(call) || json_get_text(call->output->result, "cursor"));

    if (among_pages || (view_is_csv(call) && (list->form.if_empty || !list->form.set_in))) {
        begin_table(list);
    } else if (list->form.if_empty) {
        show_heading(list);
        view_styled(call, "dim", list->form.set_in ? SET_IN : 0, "%s", list->form.if_empty);
    }
}

void list_end(List *list)
{
    if (list->count == 0 && !list->table)
        show_empty(list);
    if (list->form.paging == PAGED_BY_COUNT)
        pager_stop_counting(list->call);
    g_clear_pointer(&list->above, json_decref);
}

void list_records(Call *call, ListForm form, const Id *records)
{
    List list = list_begin(call, form);

    EACH_ID (record, records) {
        guint mark = call_mark(call);

        list_add(&list, record, NULL);
        call_release(call, mark);
        records_forget(call);
    }
    list_end(&list);
}
