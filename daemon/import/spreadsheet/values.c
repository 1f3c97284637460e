/* The numbers and dates in a sheet's cells. A cell with two readings is never guessed at. */
#include "daemon/import/spreadsheet/spreadsheet.h"

#include "common/error.h"
#include "common/limits.h"
#include "common/text.h"

#include <string.h>

enum { FIRST_LONG_YEAR = 200 };

static const char digits[] = "0123456789";

/* Moves past the first of `tokens` that comes next. */
static bool skip_any(const char **at, const char *const *tokens)
{
    for (; *tokens; tokens++) {
        if (**at == **tokens && g_str_has_prefix(*at, *tokens)) {
            *at += strlen(*tokens);
            return true;
        }
    }
    return false;
}

static const char *const dashes[] = {"-", "−", "–", "—", NULL};

bool sheet_is_blank(const char *cell)
{
    skip_any(&cell, dashes);
    return !*cell;
}

/* ---- Numbers ---- */

typedef struct {
    bool valid;
    bool whole;
    int64_t value; /* stops growing once past the limit */
} Reading;

static bool read_groups(const char **at, const char *separator, int64_t *number)
{
    const char *const separators[] = {separator, " ", "\u00a0", "\u202f", "\u2009", "'", "’", NULL};
    size_t first = text_read_digits(at, number);
    bool may_group = first <= 3 && *number > 0;

    while (**at && skip_any(at, separators))
        if (!may_group || text_read_digits(at, number) != 3)
            return false;
    return first > 0;
}

/* Reads a cell as if its decimal mark were `mark`. */
static Reading read_number(const char *at, char mark)
{
    bool bracketed = *at == '(';
    bool negative = bracketed || skip_any(&at, dashes);
    Reading reading = {.whole = true};

    at += bracketed || (!negative && *at == '+');
    at += *at == ' ';
    if (!read_groups(&at, mark == '.' ? "," : ".", &reading.value))
        return reading;
    if (*at == mark && g_ascii_isdigit(at[1])) {
        at += 1 + strspn(at + 1, "0");
        reading.whole = !g_ascii_isdigit(*at);
        at += strspn(at, digits);
    }
    reading.valid = strcmp(at, bracketed ? ")" : "") == 0;
    reading.value *= negative ? -1 : 1;
    return reading;
}

bool sheet_decimal_named(const char *name, SheetDecimal *decimal, GError **error)
{
    if (!name)
        *decimal = SHEET_DECIMAL_UNKNOWN;
    else if (g_ascii_strcasecmp(name, "point") == 0)
        *decimal = SHEET_DECIMAL_POINT;
    else if (g_ascii_strcasecmp(name, "comma") == 0)
        *decimal = SHEET_DECIMAL_COMMA;
    else
        return text_refuse(error, ERROR_VALUE, name,
                           "is no decimal mark; --decimal takes point or comma");
    return true;
}

SheetDecimal sheet_decimal(const Sheet *sheet, int column, SheetDecimal given)
{
    bool point_shown = false;
    bool comma_shown = false;

    if (given != SHEET_DECIMAL_UNKNOWN)
        return given;
    for (int row = 0; row < sheet_rows(sheet); row++) {
        const char *cell = sheet_cell(sheet, row, column);
        bool marked = strpbrk(cell, ".,") != NULL;
        bool by_point = marked && read_number(cell, '.').valid;
        bool by_comma = marked && read_number(cell, ',').valid;

        point_shown |= by_point && !by_comma;
        comma_shown |= by_comma && !by_point;
    }
    if (point_shown)
        return comma_shown ? SHEET_DECIMAL_MIXED : SHEET_DECIMAL_POINT;
    return comma_shown ? SHEET_DECIMAL_COMMA : SHEET_DECIMAL_UNKNOWN;
}

/* Whether a cell is like 1.2E+07, which is how a narrow column is saved. */
static bool is_rounded(const char *cell)
{
    const char *exponent = cell + strspn(cell, "-0123456789.,");

    return exponent > cell && g_ascii_strncasecmp(exponent, "e+", 2) == 0;
}

bool sheet_number(const char *cell, SheetDecimal decimal, int64_t *number, GError **error)
{
    Reading reading = read_number(cell, decimal == SHEET_DECIMAL_COMMA ? ',' : '.');
    bool open = decimal == SHEET_DECIMAL_UNKNOWN || decimal == SHEET_DECIMAL_MIXED;
    Reading by_comma = open && strpbrk(cell, ".,") ? read_number(cell, ',') : (Reading){0};

    if (reading.valid && by_comma.valid && (decimal == SHEET_DECIMAL_MIXED || strchr(cell, '.')))
        return text_refuse(
            error, ERROR_VALUE, cell,
            "could hold thousands or decimals; name the decimal mark with --decimal point "
            "or --decimal comma");
    if (!reading.valid)
        reading = by_comma;
    if (!reading.valid)
        return text_refuse(error, ERROR_VALUE, cell,
                           is_rounded(cell)
                               ? "has lost digits; widen its column and save the file again"
                               : "is not a number; write one like 1200 or -5");
    if (!reading.whole)
        return text_refuse(error, ERROR_VALUE, cell, "is not a whole number; round it");
    if (ABS(reading.value) > LIMIT_NUMBER)
        return text_refuse(error, ERROR_LIMIT, cell, "is past the limit for a number, ±10^15");
    *number = reading.value;
    return true;
}

/* ---- Dates ---- */

static const char *const order_names[] = {
    [DATE_YMD] = "ymd", [DATE_DMY] = "dmy", [DATE_MDY] = "mdy"};

bool sheet_date_order_named(const char *name, DateOrder *order, GError **error)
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
    return length >= 4 || (length == 3 && cell[length] == '-') || skip_any(&cell, dashes);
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
static bool is_cut_short(const char *cell, const SheetDates *dates, int64_t time)
{
    return !has_long_number(cell) && calendar_date(dates->calendar, time).year >= 0 &&
           calendar_date(dates->calendar, dates->now).year >= FIRST_LONG_YEAR;
}

static bool read_date(const char *cell, const SheetDates *dates, DateOrder order, int64_t *time,
                      GError **error)
{
    return date_parse_ordered(dates->calendar, cell, order, time, error) &&
           (!is_cut_short(cell, dates, *time) ||
            text_refuse(error, ERROR_VALUE, cell, "has its year cut short; write all four digits"));
}

bool sheet_date(const char *cell, const SheetDates *dates, int64_t *time, GError **error)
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

static DateReadings read_in_orders(const char *cell, const SheetDates *dates, unsigned orders)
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

static bool refuse_two_readings(const Sheet *sheet, int row, int column, const Calendar *calendar,
                                const DateReadings *readings, DateOrder other, GError **error)
{
    DateOrder first = first_order(readings->orders);
    g_autofree char *place = sheet_place(sheet, row, column);
    g_autofree char *one = date_spelled(calendar, readings->times[first]);
    g_autofree char *another = date_spelled(calendar, readings->times[other]);

    return fail(error, ERROR_FILE,
                "%s: \"%s\" could be %s or %s; say which with --dates %s or --dates %s", place,
                sheet_cell(sheet, row, column), one, another, order_names[first],
                order_names[other]);
}

/* Orders that read a whole column may as well agree on it, as on 3/3/1012. */
static bool check_agreement(const Sheet *sheet, int column, const SheetDates *dates,
                            unsigned orders, GError **error)
{
    for (int row = 0; row < sheet_rows(sheet); row++) {
        DateReadings readings = read_in_orders(sheet_cell(sheet, row, column), dates, orders);

        for (DateOrder other = DATE_YMD; other <= DATE_MDY; other++)
            if (readings.orders & 1U << other &&
                readings.times[other] != readings.times[first_order(readings.orders)])
                return refuse_two_readings(sheet, row, column, dates->calendar, &readings, other,
                                           error);
    }
    return true;
}

static bool refuse_disagreement(const Sheet *sheet, int row, int earlier, int column,
                                GError **error)
{
    g_autofree char *place = sheet_place(sheet, row, column);

    return fail(error, ERROR_FILE,
                "%s: \"%s\" and \"%s\" on line %d have their parts in different orders; correct "
                "one, or see which rows do not fit with --dates dmy, mdy or ymd",
                place, sheet_cell(sheet, row, column), sheet_cell(sheet, earlier, column),
                sheet_line(sheet, earlier));
}

bool sheet_date_order(const Sheet *sheet, int column, SheetDates *dates, GError **error)
{
    unsigned orders = ALL_ORDERS;
    int narrowed_at = -1;

    if (dates->order != DATE_USUAL)
        return true;
    for (int row = 0; row < sheet_rows(sheet); row++) {
        const char *cell = sheet_cell(sheet, row, column);
        unsigned fitting = read_in_orders(cell, dates, orders).orders;

        if (!fitting && read_in_orders(cell, dates, ALL_ORDERS & ~orders).orders)
            return refuse_disagreement(sheet, row, narrowed_at, column, error);
        if (fitting && (fitting != orders || narrowed_at < 0)) {
            orders = fitting;
            narrowed_at = row;
        }
    }
    if (narrowed_at < 0)
        return true;
    if (orders != 1U << first_order(orders) &&
        !check_agreement(sheet, column, dates, orders, error))
        return false;
    dates->order = first_order(orders);
    return true;
}
