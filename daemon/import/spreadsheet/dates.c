#include "daemon/import/spreadsheet/dates.h"

#include "common/error.h"
#include "common/text.h"

#include <string.h>

enum { FIRST_LONG_YEAR = 200 };

static const char digits[] = "0123456789";

static const char *const order_names[] = {
    [DATE_YMD] = "ymd", [DATE_DMY] = "dmy", [DATE_MDY] = "mdy"};

bool date_order_named(const char *name, DateOrder *order, GError **error)
{
    *order = DATE_USUAL;
    for (DateOrder each = DATE_YMD; name && each <= DATE_MDY; each++)
        if (g_ascii_strcasecmp(name, order_names[each]) == 0)
            *order = each;
    return !name || *order != DATE_USUAL ||
           text_refuse(error, ERROR_VALUE, name,
                       "is no order of dates; --dates takes dmy, mdy or ymd");
}

static bool starts_with_year(const char *cell)
{
    size_t length = strspn(cell, digits);

    /* Three digits could be a day of a long month, but not in the form that we write ourselves. */
    return length >= 4 || (length == 3 && cell[length] == '-') || cell_dash_length(cell) > 0;
}

static bool has_long_number(const char *cell)
{
    for (cell += strcspn(cell, digits); *cell; cell += strcspn(cell, digits)) {
        if (strspn(cell, digits) >= 3)
            return true;
        cell += strspn(cell, digits);
    }
    return false;
}

/* A spreadsheet writes 1012 and 2012 alike as 12. */
static bool is_cut_short(const char *cell, const DateReader *dates, int64_t time)
{
    return !has_long_number(cell) && calendar_date(dates->calendar, time).year >= 0 &&
           calendar_date(dates->calendar, dates->now).year >= FIRST_LONG_YEAR;
}

static bool read_date(const char *cell, const DateReader *dates, DateOrder order, int64_t *time,
                      GError **error)
{
    return date_parse_ordered(dates->calendar, cell, order, time, error) &&
           (!is_cut_short(cell, dates, *time) ||
            text_refuse(error, ERROR_VALUE, cell, "has its year cut short; write all four digits"));
}

bool cell_date(const char *cell, const DateReader *dates, int64_t *time, GError **error)
{
    DateOrder order = dates->order;

    if (*cell && !cell[strspn(cell, digits)])
        return text_refuse(
            error, ERROR_VALUE, cell,
            "is a number, not a date; format its column as dates and save the file again");
    if (date_is_numeric(cell)) {
        if (starts_with_year(cell))
            order = DATE_YMD;
        /* No order reads this column. The likeliest gives the most telling cause. */
        else if (order == DATE_USUAL)
            order = strspn(cell, digits) < 3 ? DATE_DMY : DATE_YMD;
        return read_date(cell, dates, order, time, error);
    }
    return (order == DATE_YMD && read_date(cell, dates, DATE_YMD, time, NULL)) ||
           read_date(cell, dates, DATE_USUAL, time, error);
}

/* A set of orders has bit 1 << order for each. */
enum { ALL_ORDERS = 1 << DATE_YMD | 1 << DATE_DMY | 1 << DATE_MDY };

typedef struct {
    unsigned orders;
    int64_t times[DATE_MDY + 1];
} DateReadings;

static DateReadings read_in_orders(const char *cell, const DateReader *dates, unsigned orders)
{
    DateReadings readings = {0};

    if (starts_with_year(cell) || !date_is_numeric(cell))
        return readings;
    for (DateOrder order = DATE_YMD; order <= DATE_MDY; order++)
        if (orders & 1U << order && read_date(cell, dates, order, &readings.times[order], NULL))
            readings.orders |= 1U << order;
    return readings;
}

static DateOrder first_order(unsigned orders)
{
    return (DateOrder)g_bit_nth_lsf(orders, -1);
}

static bool refuse_two_readings(const Spreadsheet *spreadsheet, int row, int column,
                                const Calendar *calendar, const DateReadings *readings,
                                DateOrder other, GError **error)
{
    DateOrder first = first_order(readings->orders);
    g_autofree char *place = spreadsheet_place(spreadsheet, row, column);
    g_autofree char *one = date_spelled(calendar, readings->times[first]);
    g_autofree char *another = date_spelled(calendar, readings->times[other]);

    return fail(error, ERROR_FILE,
                "%s: \"%s\" could be %s or %s; say which with --dates %s or --dates %s", place,
                spreadsheet_cell(spreadsheet, row, column), one, another, order_names[first],
                order_names[other]);
}

/* Orders that read a whole column may as well agree on it, as on 3/3/1012. */
static bool check_agreement(const Spreadsheet *spreadsheet, int column, const DateReader *dates,
                            unsigned orders, GError **error)
{
    for (int row = 0; row < spreadsheet_rows(spreadsheet); row++) {
        DateReadings readings =
            read_in_orders(spreadsheet_cell(spreadsheet, row, column), dates, orders);

        for (DateOrder other = DATE_YMD; other <= DATE_MDY; other++)
            if (readings.orders & 1U << other &&
                readings.times[other] != readings.times[first_order(readings.orders)])
                return refuse_two_readings(spreadsheet, row, column, dates->calendar, &readings,
                                           other, error);
    }
    return true;
}

static bool refuse_disagreement(const Spreadsheet *spreadsheet, int row, int earlier, int column,
                                GError **error)
{
    g_autofree char *place = spreadsheet_place(spreadsheet, row, column);

    return fail(error, ERROR_FILE,
                "%s: \"%s\" and \"%s\" on line %d have their parts in different orders; correct "
                "one, or see which rows do not fit with --dates dmy, mdy or ymd",
                place, spreadsheet_cell(spreadsheet, row, column),
                spreadsheet_cell(spreadsheet, earlier, column),
                spreadsheet_line(spreadsheet, earlier));
}

bool column_date_order(const Spreadsheet *spreadsheet, int column, DateReader *dates,
                       GError **error)
{
    unsigned orders = ALL_ORDERS;
    int narrowed_at = -1;

    if (dates->order != DATE_USUAL)
        return true;
    for (int row = 0; row < spreadsheet_rows(spreadsheet); row++) {
        const char *cell = spreadsheet_cell(spreadsheet, row, column);
        unsigned fitting = read_in_orders(cell, dates, orders).orders;

        if (!fitting && read_in_orders(cell, dates, ALL_ORDERS & ~orders).orders)
            return refuse_disagreement(spreadsheet, row, narrowed_at, column, error);
        if (fitting && (fitting != orders || narrowed_at < 0)) {
            orders = fitting;
            narrowed_at = row;
        }
    }
    if (narrowed_at < 0)
        return true;
    if (orders != 1U << first_order(orders) &&
        !check_agreement(spreadsheet, column, dates, orders, error))
        return false;
    dates->order = first_order(orders);
    return true;
}
