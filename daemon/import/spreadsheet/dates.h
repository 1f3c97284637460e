/*
 * The dates in a spreadsheet's cells. 2/3/1012 has two readings, so a column's order is settled
 * once, from all its cells, with column_date_order(). Then cell_date() reads each.
 */
#pragma once

#include "daemon/base/calendar/dates.h"
#include "daemon/import/spreadsheet/spreadsheet.h"

typedef struct {
    const Calendar *calendar;
    int64_t now;     /* from year 200 on, a year of two digits is refused as cut short */
    DateOrder order; /* DATE_USUAL until --dates or column_date_order() settles it */
} DateReader;

/* Reads the value of --dates: dmy, mdy or ymd. NULL is DATE_USUAL. */
bool date_order_named(const char *name, DateOrder *order, GError **error);

/*
 * Unless it is settled, sets dates->order to the one that reads the whole column. Fails with
 * ERROR_FILE, naming the place and --dates, where two do so differently or where cells disagree.
 * Cells that no order reads are left for cell_date() to refuse.
 */
bool column_date_order(const Spreadsheet *spreadsheet, int column, DateReader *dates,
                       GError **error);

/* Reads a date, and a time if one follows. 1012-03-02 and 2 March 1012 are read in any order. */
bool cell_date(const char *cell, const DateReader *dates, int64_t *time, GError **error);
