#include "daemon/import/spreadsheet/numbers.h"

#include "common/error.h"
#include "common/limits.h"
#include "common/text.h"

#include <string.h>

enum { LIMIT_DIGITS = 15 };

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

typedef struct {
    bool valid;
    bool too_fine;  /* it has more than six decimals */
    Decimal number; /* stops growing once past the limit */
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

/* Takes the E+03 of 1.625E+03, unless the number shows fewer digits than it has, as 1.2E+07 does.
 */
static void read_exponent(const char **at, size_t decimals, Reading *reading)
{
    Decimal *number = &reading->number;
    int64_t exponent = 0;

    if (g_ascii_strncasecmp(*at, "e+", 2) != 0 || reading->too_fine || number->whole > 9)
        return;
    const char *end = *at + 2;

    if (!text_read_digits(&end, &exponent) || exponent > (int64_t)MIN(decimals, LIMIT_DIGITS))
        return;
    for (*at = end; exponent > 0; exponent--)
        *number = (Decimal){number->whole * 10 + number->millionths / 100000,
                            number->millionths % 100000 * 10};
}

/* Reads a cell as if its decimal mark were `mark`. */
static Reading read_number(const char *at, char mark)
{
    bool bracketed = *at == '(';
    bool negative = bracketed || cell_dash_length(at) > 0;
    Reading reading = {0};
    size_t decimals = 0;

    at += bracketed || *at == '+' ? 1 : cell_dash_length(at);
    at += *at == ' ';
    if (!read_groups(&at, mark == '.' ? "," : ".", &reading.number.whole))
        return reading;
    if (*at == mark && g_ascii_isdigit(at[1])) {
        decimals = strspn(++at, digits);
        for (int32_t place = 100000; place > 0 && g_ascii_isdigit(*at); place /= 10)
            reading.number.millionths += (*at++ - '0') * place;
        at += strspn(at, "0");
        reading.too_fine = g_ascii_isdigit(*at);
        at += strspn(at, digits);
    }
    read_exponent(&at, decimals, &reading);
    reading.valid = strcmp(at, bracketed ? ")" : "") == 0;
    if (negative)
        reading.number = (Decimal){-reading.number.whole, -reading.number.millionths};
    return reading;
}

static bool is_letter(const char *at)
{
    return g_unichar_isalpha(g_utf8_get_char(at)) || *at == '_';
}

static bool is_space(const char *at)
{
    return g_unichar_isspace(g_utf8_get_char(at));
}

char *cell_take_quantity(const char **at, char **unit)
{
    const char *start = *at;
    const char *end = start;

    for (; **at && !is_letter(*at); *at = g_utf8_next_char(*at))
        end = is_space(*at) ? end : g_utf8_next_char(*at);

    const char *word = *at;

    while (is_letter(*at))
        *at = g_utf8_next_char(*at);
    *unit = g_strndup(word, *at - word);
    while (**at && (is_space(*at) || strchr(".,;", **at)) &&
           (**at != '.' || !g_ascii_isdigit((*at)[1])))
        *at = g_utf8_next_char(*at);
    return g_strndup(start, end - start);
}

bool decimal_mark_named(const char *name, DecimalMark *decimal, GError **error)
{
    if (!name)
        *decimal = DECIMAL_UNKNOWN;
    else if (g_ascii_strcasecmp(name, "point") == 0)
        *decimal = DECIMAL_POINT;
    else if (g_ascii_strcasecmp(name, "comma") == 0)
        *decimal = DECIMAL_COMMA;
    else
        return text_refuse(error, ERROR_VALUE, name,
                           "is no decimal mark; --decimal takes point or comma");
    return true;
}

DecimalMark column_decimal_mark(const Spreadsheet *spreadsheet, int column, DecimalMark given)
{
    bool point_shown = false;
    bool comma_shown = false;

    if (given != DECIMAL_UNKNOWN)
        return given;
    for (int row = 0; row < spreadsheet_rows(spreadsheet); row++) {
        const char *cell = spreadsheet_cell(spreadsheet, row, column);

        if (!strpbrk(cell, ".,"))
            continue;
        g_autofree char *unit = NULL;
        g_autofree char *number = cell_take_quantity(&cell, &unit);
        bool by_point = read_number(number, '.').valid;
        bool by_comma = read_number(number, ',').valid;

        point_shown |= by_point && !by_comma;
        comma_shown |= by_comma && !by_point;
    }
    if (point_shown)
        return comma_shown ? DECIMAL_MIXED : DECIMAL_POINT;
    return comma_shown ? DECIMAL_COMMA : DECIMAL_UNKNOWN;
}

/* Whether a cell is like 1.2E+07, which is how a narrow column is saved. */
static bool is_rounded(const char *cell)
{
    const char *exponent = cell + strspn(cell, "-0123456789.,");

    return exponent > cell && g_ascii_strncasecmp(exponent, "e+", 2) == 0;
}

static bool read_cell(const char *cell, DecimalMark decimal, Reading *result, GError **error)
{
    Reading reading = read_number(cell, decimal == DECIMAL_COMMA ? ',' : '.');
    bool open = decimal == DECIMAL_UNKNOWN || decimal == DECIMAL_MIXED;
    Reading by_comma = open && strpbrk(cell, ".,") ? read_number(cell, ',') : (Reading){0};

    if (reading.valid && by_comma.valid && (decimal == DECIMAL_MIXED || strchr(cell, '.')))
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
    if (ABS(reading.number.whole) > LIMIT_NUMBER)
        return text_refuse(error, ERROR_LIMIT, cell, "is past the limit for a number, ±10^15");
    *result = reading;
    return true;
}

bool cell_number(const char *cell, DecimalMark decimal, int64_t *number, GError **error)
{
    Reading reading = {0};

    if (!read_cell(cell, decimal, &reading, error))
        return false;
    if (reading.number.millionths || reading.too_fine)
        return text_refuse(error, ERROR_VALUE, cell, "is not a whole number; round it");
    *number = reading.number.whole;
    return true;
}

bool cell_decimal(const char *cell, DecimalMark decimal, Decimal *number, GError **error)
{
    Reading reading = {0};

    if (!read_cell(cell, decimal, &reading, error))
        return false;
    if (reading.too_fine)
        return text_refuse(error, ERROR_VALUE, cell, "has more than six decimals; round it");
    *number = reading.number;
    return true;
}
