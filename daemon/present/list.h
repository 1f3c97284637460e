/*
 * A list in a result. Its Columns are described once, and give its JSON, its table for a person and
 * its CSV, so the three cannot drift apart, and asking for a view changes nothing in the JSON.
 * A row that is a record gets its `id` and its audience here, and in text its mark if it is secret.
 */
#pragma once

#include "daemon/engine/column.h"
#include "daemon/present/pager.h"

typedef struct {
    const char *field; /* its name in the result; NULL if it is only for the view */
    const Column *columns;
    const char *heading;  /* or NULL */
    const char *if_empty; /* the line in place of an empty list; without one, it is not shown */
    bool set_in;          /* text has it without titles, set in under its heading */
    bool aside;           /* CSV is one table, and this is not it */
    size_t most_shown;    /* of its rows in text, or 0 for all */
    enum {
        PAGED_BY_COUNT, /* see pager.h */
        PAGED_BY_WALK,  /* its command asks page_is_full(), and calls pager_stop() first */
        NOT_PAGED,      /* it is a part of something else */
    } paging;
} ListForm;

/* A row's value for a column that is not read from its record. */
typedef struct {
    Value value;
    json_t *json; /* for COLUMN_JSON and COLUMN_COINS; the list takes it */
    const Id *records;
} Cell;

/* clang-format off */
#define CELLS(...) ((const Cell[]){__VA_ARGS__})
#define TEXT_CELL(text) {.value = value_of_text(text)}
#define NUMBER_CELL(number) {.value = value_of_number(number)} /* a flag or a time too */
#define JSON_CELL(value) {.json = (value)}
#define NO_CELL {.json = NULL}
/* clang-format on */

typedef struct {
    Call *call;
    ListForm form;
    json_t *rows;     /* the array that rows are added to; the caller may point it at another */
    const char *stem; /* what text puts before the first cell, to draw a tree; or NULL */
    bool folded;      /* text leaves out the rows that are added meanwhile */
    size_t count;     /* of the rows so far, on this page or not */
    json_t *table;
    json_t *above; /* the cells of the view's last row, before any was left blank */
    bool on_page;  /* the row that was added last is on this page */
} List;

/* Begins a list in the result. */
List list_begin(Call *call, ListForm form);

/* Begins one in some object of the result. It is not paged. */
List list_begin_in(Call *call, json_t *object, ListForm form);

/* Adds a row. `record` may be 0. `cells` has one for each column that needs it, in their order. */
void list_add(List *list, Id record, const Cell *cells);

/* The same, for a row that is as secret as another record than its own. */
void list_add_about(List *list, Id record, Id about, const Cell *cells);

/* Adds a further line of the last row to the view alone, with a cell for each titled column. */
void list_add_line(List *list, const Cell *cells);

/* The same, for a line that is as secret as a record. */
void list_add_line_about(List *list, Id about, const Cell *cells);

void list_end(List *list);

/* A whole list of records, whose columns need no cells. It lets go of each record after its row,
 * as records_forget() does, so it is for commands that only read. */
void list_records(Call *call, ListForm form, const Id *records);

/* A record as its kind describes it. */
json_t *record_to_json(Call *call, Id record);

/* Gives a record's JSON `secret`, and for the game master `only` if some players know of it. */
void put_audience(Call *call, json_t *json, Id record);

/* Whether the view is for a spreadsheet. Few commands need to know. */
bool view_is_csv(const Call *call);
