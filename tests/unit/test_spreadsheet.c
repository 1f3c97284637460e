#include "common/encoding.h"
#include "common/limits.h"
#include "daemon/import/spreadsheet/dates.h"
#include "daemon/import/spreadsheet/numbers.h"
#include "tests/unit/checks.h"

static bool has_name(const char *const *cells, int count, void *data G_GNUC_UNUSED)
{
    for (int i = 0; i < count; i++)
        if (g_ascii_strcasecmp(cells[i], "name") == 0)
            return true;
    return false;
}

static Spreadsheet *try_bytes(const char *bytes, size_t length, GError **error)
{
    g_autofree char *text =
        spreadsheet_check_file("f", bytes, length, error)
            ? encoding_to_utf8("f", encoding_choose(NULL, bytes, length), bytes, length, error)
            : NULL;

    return text ? spreadsheet_read("f", text, has_name, NULL, error) : NULL;
}

static Spreadsheet *read_bytes(const char *bytes, size_t length)
{
    GError *error = NULL;
    Spreadsheet *spreadsheet = try_bytes(bytes, length, &error);

    assert_no_error(error);
    return spreadsheet;
}

static Spreadsheet *read_text(const char *text)
{
    return read_bytes(text, strlen(text));
}

/* Frees the spreadsheet, whose rows must read like "a|b/c|d", the header first. */
static void assert_cells(Spreadsheet *spreadsheet, const char *expected)
{
    g_autoptr(GString) text = g_string_new(NULL);

    for (int row = -1; row < spreadsheet_rows(spreadsheet); row++)
        for (int column = 0; column < spreadsheet_columns(spreadsheet); column++)
            g_string_append_printf(text, "%s%s", column > 0 ? "|" : "/",
                                   row < 0 ? spreadsheet_header(spreadsheet, column)
                                           : spreadsheet_cell(spreadsheet, row, column));
    assert_string_equal(text->str + 1, expected);
    spreadsheet_free(spreadsheet);
}

static void assert_refused(const char *text, ErrorCode code, const char *part)
{
    GError *error = NULL;

    assert_null(try_bytes(text, strlen(text), &error));
    assert_error(&error, code, part);
}

static void every_saving_gives_the_same_cells(void **state G_GNUC_UNUSED)
{
    static const char clean[] = "Name,XP\nHåkon’s,5\n";
    static const char *const savings[] = {
        clean,
        "\xEF\xBB\xBFName;XP\r\nHåkon’s;5\r\n\x1A",
        "Name\tXP\rH\xE5kon\x92s\t5",
        "sep=|\nName|XP\nHåkon’s|5\n",
        "\"Name\";\"XP\"\n\"Håkon’s\";\"5\"\n",
        "Our party, year one;;\n\n;Name;;XP;\n;;;;\n; Håkon’s\u00a0;;5;;;\n",
        "Name\n\n\tName\t\t XP \n\tHåkon’s\t\t5\n",
    };
    static const char *const wide[] = {"UTF-16", "UTF-16LE", "UTF-16BE"};

    for (size_t i = 0; i < G_N_ELEMENTS(savings); i++)
        assert_cells(read_text(savings[i]), "Name|XP/Håkon’s|5");
    for (size_t i = 0; i < G_N_ELEMENTS(wide); i++) {
        gsize length = 0;
        g_autofree char *bytes = g_convert(clean, -1, wide[i], "UTF-8", NULL, &length, NULL);

        assert_cells(read_bytes(bytes, length), "Name|XP/Håkon’s|5");
    }
}

static void quotes_and_places(void **state G_GNUC_UNUSED)
{
    Spreadsheet *spreadsheet =
        read_text("Title\r\n,name,note,\r\n,\"A, \"\"B\"\"\",\"x\r\ny\"\r\n\r\n,C,6'2\",z\r\n,D");

    assert_int_equal(spreadsheet_line(spreadsheet, 0), 3);
    assert_takes_text(spreadsheet_place(spreadsheet, 1, 1), "f:6:3");
    assert_int_equal(spreadsheet_line(spreadsheet, 2), 7);
    assert_cells(spreadsheet, "name|note|/A, \"B\"|x\ny|/C|6'2\"|z/D||");
}

static void malformed_files_say_why(void **state G_GNUC_UNUSED)
{
    assert_refused("", ERROR_NOT_FOUND, "no header");
    assert_refused("\"who\";\"xp\"\n", ERROR_NOT_FOUND, "no header");
    assert_refused("PK\3\4", ERROR_FILE, "pick CSV");
    assert_refused("\xD0\xCF\x11\xE0", ERROR_FILE, "pick CSV");
    assert_refused("\xEF\xBB\xBFname\nH\xE5kon\n", ERROR_FILE, "is not UTF-8 from byte 10 on");
    assert_refused("name\n\x81", ERROR_FILE, "name its encoding with --encoding");
    assert_refused("\xFF\xFEn", ERROR_FILE, "is not UTF-16LE");
    assert_refused("name,xp\nA,\"5\nB,6\n", ERROR_FILE, "f:2:2: this cell's opening quote");
    assert_refused("name,xp\n\"Red\" Ingrid,5\n", ERROR_FILE, "f:2:1: this cell goes on");
    assert_refused("name;xp\nA;5\nB;6;7\n", ERROR_FILE, "f:3:3: this row has 3 cells");
    assert_refused("name,xp,reason\nA,1,200,\n", ERROR_FILE, "f:2:2: this row has 4 cells");
}

static void limits_hold_exactly(void **state G_GNUC_UNUSED)
{
    g_autofree char *most = repeated("Title\nname\n", "a\n", LIMIT_CSV_ROWS, "\n");
    g_autofree char *too_many = g_strconcat(most, "a", NULL);
    g_autofree char *longest = repeated("name\n", "a", LIMIT_TEXT_BYTES, "");
    g_autofree char *too_long = g_strconcat(longest, "a", NULL);
    g_autofree char *widest = repeated("name", ",a", 999, "");
    g_autofree char *too_wide = g_strconcat(widest, ",a", NULL);
    g_autoptr(Spreadsheet) spreadsheet = read_text(most);

    assert_int_equal(spreadsheet_rows(spreadsheet), LIMIT_CSV_ROWS);
    assert_refused(too_many, ERROR_LIMIT, "1,000,000 rows");
    spreadsheet_free(read_text(longest));
    assert_refused(too_long, ERROR_LIMIT, "128 KiB");
    spreadsheet_free(read_text(widest));
    assert_refused(too_wide, ERROR_LIMIT, "1,000 columns");
}

/* A spreadsheet of one column, from cells parted by |. */
static Spreadsheet *column_of(const char *cells)
{
    g_autofree char *text = g_strconcat("sep=;\nname\n", cells, NULL);

    return read_text(g_strdelimit(text, "|", '\n'));
}

/* `expected` is the numbers, each followed by a space, or a part of the first refusal. */
static void assert_numbers(const char *cells, const char *flag, const char *expected)
{
    g_autoptr(Spreadsheet) spreadsheet = column_of(cells);
    g_autoptr(GString) text = g_string_new(NULL);
    DecimalMark decimal;
    GError *error = NULL;
    int64_t number;

    assert_true(decimal_mark_named(flag, &decimal, NULL));
    decimal = column_decimal_mark(spreadsheet, 0, decimal);
    for (int row = 0; row < spreadsheet_rows(spreadsheet) && !error; row++)
        if (cell_number(spreadsheet_cell(spreadsheet, row, 0), decimal, &number, &error))
            g_string_append_printf(text, "%" G_GINT64_FORMAT " ", number);
    if (error)
        assert_error(&error, strstr(expected, "10^15") ? ERROR_LIMIT : ERROR_VALUE, expected);
    else
        assert_string_equal(text->str, expected);
}

static void numbers_have_one_reading_or_none(void **state G_GNUC_UNUSED)
{
    DecimalMark decimal;

    assert_numbers("1,200|1 200|1200.0|1\u202f200|1'200", NULL, "1200 1200 1200 1200 1200 ");
    assert_numbers("(50)|−50|-1,000|+7|010", NULL, "-50 -50 -1000 7 10 ");
    assert_numbers("1.200|1.200,00|1.000.000", NULL, "1200 1200 1000000 ");
    assert_numbers("1.000|2.0", NULL, "1 2 ");
    assert_numbers("1.200", "comma", "1200 ");
    assert_numbers("1.000", NULL, "--decimal point");
    assert_numbers("1,200|2.0|2,0", NULL, "\"1,200\" could hold");
    assert_numbers("1,200|2,0", NULL, "\"1,200\" is not a whole number");
    assert_numbers("1,5", NULL, "not a whole number");
    assert_numbers("1.0000001", NULL, "not a whole number");
    assert_numbers("1,0", "point", "not a number");
    assert_numbers("12 50", NULL, "not a number");
    assert_numbers("(50", NULL, "not a number");
    assert_numbers("1.200E+03|2E+00|-9.50e+01", NULL, "1200 2 -95 ");
    assert_numbers("1.2E+07", NULL, "lost digits");
    assert_numbers("1000000000000000", NULL, "1000000000000000 ");
    assert_numbers("1000000000000001", NULL, "10^15");
    assert_true(cell_is_blank("") && cell_is_blank("–") && !cell_is_blank("-1"));
    assert_false(decimal_mark_named("dot", &decimal, NULL));
}

/* As assert_numbers(), in a Gregorian campaign that is in `year`. */
static void assert_dates(int64_t year, const char *cells, const char *flag, const char *expected)
{
    g_autoptr(Spreadsheet) spreadsheet = column_of(cells);
    g_autoptr(Calendar) calendar = calendar_gregorian();
    g_autoptr(GString) text = g_string_new(NULL);
    DateReader dates = {calendar, calendar_nearest_time(calendar, (Date){year, 1, 1}), DATE_USUAL};
    GError *error = NULL;
    int64_t time = 0;

    assert_true(date_order_named(flag, &dates.order, NULL));
    if (!column_date_order(spreadsheet, 0, &dates, &error)) {
        assert_error(&error, ERROR_FILE, expected);
        return;
    }
    for (int row = 0; row < spreadsheet_rows(spreadsheet) && !error; row++) {
        bool valid = cell_date(spreadsheet_cell(spreadsheet, row, 0), &dates, &time, &error);
        g_autofree char *date = valid ? date_numeric(calendar, time) : NULL;

        g_string_append_printf(text, "%s ", valid ? date : "");
    }
    if (error)
        assert_error(&error, ERROR_VALUE, expected);
    else
        assert_string_equal(text->str, expected);
}

static void dates_are_judged_by_the_column(void **state G_GNUC_UNUSED)
{
    assert_dates(1012, "1012-03-02|2 March 1012|Mar 2, 1012", NULL,
                 "1012-03-02 1012-03-02 1012-03-02 ");
    assert_dates(1012, "2/3/1012|13/3/1012 8:00", NULL, "1012-03-02 1012-03-13 ");
    assert_dates(1012, "2/3/1012|3/13/1012", NULL, "1012-02-03 1012-03-13 ");
    assert_dates(1012, "13.3.1012|870-4-1", NULL, "1012-03-13 0870-04-01 ");
    assert_dates(1012, "3/3/1012|4. 4. 1012", NULL, "1012-03-03 1012-04-04 ");
    assert_dates(1012, "3/3/1012|2/3/1012", NULL,
                 "f:4:1: \"2/3/1012\" could be 2 March 1012 or 3 February 1012; say which with "
                 "--dates dmy or --dates mdy");
    assert_dates(1012, "2/3/1012|1012-04-05", "mdy", "1012-02-03 1012-04-05 ");
    assert_dates(1012, "13/3/1012|3/13/1012", NULL, "\"13/3/1012\" on line 3");
    assert_dates(1012, "13/3/1012|31/4/1012", NULL, "April 1012 has 30 days");
    assert_dates(1012, "2/3/12", "dmy", "cut short");
    assert_dates(1012, "2-Mar-12", NULL, "cut short");
    assert_dates(1012, "45352", NULL, "format its column as dates");
    assert_dates(870, "870-3-1", NULL, "0870-03-01 ");
    assert_dates(3, "3-4-5", NULL, "--dates ymd or --dates dmy");
    assert_dates(3, "3-4-5|3 April 5", "ymd", "0003-04-05 0003-04-05 ");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_saving_gives_the_same_cells),
        cmocka_unit_test(quotes_and_places),
        cmocka_unit_test(malformed_files_say_why),
        cmocka_unit_test(limits_hold_exactly),
        cmocka_unit_test(numbers_have_one_reading_or_none),
        cmocka_unit_test(dates_are_judged_by_the_column),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
