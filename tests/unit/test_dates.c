#include "tests/unit/calendar_checks.h"

static const char invented[] = "weekdays: [1st, 2nd, 3rd]\n"
                               "day: {hours: 30, minutes: 100}\n"
                               "leap: {every: 4}\n"
                               "months:\n"
                               "- {name: The Claw of Winter, days: 30}\n"
                               "- {name: Midsummer, days: 1, outside_week: true}\n"
                               "- {name: Shield-Meet, days: 0, leap_days: 1, outside_week: true}\n"
                               "- {name: Høst, days: 20}\n"
                               "- {name: Høst 2, days: 0, leap_days: 25}\n"
                               "eras: [{name: B.F.}, {name: After Fire, year: 1}]\n";

static void assert_date(const Calendar *calendar, const char *text, const char *spelled)
{
    assert_takes_text(date_spelled(calendar, at(calendar, text)), spelled);
}

static void assert_no_date(const Calendar *calendar, const char *text, const char *part)
{
    GError *error = NULL;
    int64_t time;

    assert_false(date_parse(calendar, text, &time, &error));
    assert_error(&error, ERROR_VALUE, part);
}

static void assert_step(const Calendar *calendar, const char *from, const char *step, int64_t count,
                        const char *to)
{
    Duration duration;
    int64_t time = 0;

    assert_true(duration_parse(calendar, step, &duration, NULL));
    assert_true(duration_add(calendar, at(calendar, from), duration, count, &time, NULL));
    assert_takes_text(date_spelled(calendar, time), to);
}

static void assert_no_duration(const char *text, ErrorCode code, const char *part)
{
    g_autoptr(Calendar) calendar = calendar_gregorian();
    GError *error = NULL;
    Duration duration;

    assert_false(duration_parse(calendar, text, &duration, &error));
    assert_error(&error, code, part);
}

static void one_day_has_many_spellings(void **state G_GNUC_UNUSED)
{
    static const char *const spellings[] = {
        "1012-3-1",      " 1012/03/01 ",      "1012-03-01T00:00",     "1 march 1012",
        "March 1, 1012", "1st of March 1012", "the 1st of MAR. 1012", "March the 1st, 1012",
        "1-Mar-1012",    "1012 March 1",      "Sunday, 1 March 1012", "Sun Mar 1 1012 12am",
    };
    g_autoptr(Calendar) calendar = calendar_gregorian();

    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++)
        assert_date(calendar, spellings[i], "1 March 1012");
    assert_date(calendar, "870-3-1 8:05", "1 March 870 08:05");
    assert_date(calendar, "March 1, 870 at 8:05:09 PM", "1 March 870 20:05:09");
    assert_date(calendar, "15 March -43", "15 March -43");
    assert_takes_text(date_numeric(calendar, at(calendar, "-43-3-15")), "-0043-03-15");
}

static void invented_names_are_read(void **state G_GNUC_UNUSED)
{
    g_autoptr(Calendar) calendar = calendar_of(invented);

    assert_date(calendar, "2nd of the claw of winter 4", "2 The Claw of Winter 4");
    assert_date(calendar, "The Claw of Winter 2, 4", "2 The Claw of Winter 4");
    assert_date(calendar, "1st HOST 4", "1 Høst 4");
    assert_date(calendar, "3 host 2 4 29:99", "3 Høst 2 4 29:99");
    assert_date(calendar, "Midsummer 7 After Fire", "1 Midsummer 7");
    assert_date(calendar, "shield-meet -4 b.f.", "1 Shield-Meet -4");
    assert_no_date(calendar, "Shield 5", "only in leap years");
    assert_no_date(calendar, "1 Høst 44 B.F.", "not in B.F.");
    assert_no_date(calendar, "0-1-1", "no year 0");
    assert_no_date(calendar, "1-1-1 30:00", "00:00 to 29:99");
}

static void a_name_may_hold_what_folds_to_punctuation(void **state G_GNUC_UNUSED)
{
    g_autoptr(Calendar) calendar =
        calendar_of("name: Odd\nweekdays: [Day]\n"
                    "months: [{name: Wass…il, days: 9}, {name: Frost，Fall, days: 9}]");

    assert_date(calendar, "2 Wass…il 104", "2 Wass…il 104");
    assert_date(calendar, "2 frost fall 104", "2 Frost，Fall 104");
}

static void bad_dates_say_why(void **state G_GNUC_UNUSED)
{
    static const char *const wrong[] = {"",        ",",         "5",      "March 1012",
                                        "1 March", "1/3/12",    "1012-3", "1012-3-1x",
                                        "Sunday",  "1012-3-1 8"};
    g_autoptr(Calendar) calendar = calendar_gregorian();

    for (size_t i = 0; i < G_N_ELEMENTS(wrong); i++)
        assert_no_date(calendar, wrong[i], "is not a date");
    assert_no_date(calendar, "1900-2-29", "February 1900 has 28 days");
    assert_no_date(calendar, "1900-13-1", "no month 13");
    assert_no_date(calendar, "1 Ju 1012", "June or July");
    assert_no_date(calendar, "1 Marhc 1012", "did you mean March?");
    assert_no_date(calendar, "Monday 1 March 1012", "that day is Sunday");
    assert_no_date(calendar, "1000001-1-1", "±1,000,000");
    assert_no_date(calendar, "99999999999999999999-1-1", "±1,000,000");
    assert_no_date(calendar, "1012-3-1 13pm", "no such time");
}

static void month_steps_do_not_drift(void **state G_GNUC_UNUSED)
{
    g_autoptr(Calendar) calendar = calendar_gregorian();

    assert_step(calendar, "2024-1-31 8:00", "1mo", 1, "29 February 2024 08:00");
    assert_step(calendar, "2024-1-31", "1 month", 2, "31 March 2024");
    assert_step(calendar, "2024-1-31", "1mo", -2, "30 November 2023");
    assert_step(calendar, "2024-2-29", "1y", 1, "28 February 2025");
    assert_step(calendar, "2024-2-29", "1y1mo", 1, "29 March 2025");
    assert_step(calendar, "2024-1-1", "1d12h", 3, "5 January 2024 12:00");
    assert_step(calendar, "2024-1-1", "2 Weeks, 1 day and 30min", 1, "16 January 2024 00:30");
}

static void steps_follow_the_calendar(void **state G_GNUC_UNUSED)
{
    g_autoptr(Calendar) calendar = calendar_of(invented);

    assert_step(calendar, "3-1-30", "1mo", 1, "20 Høst 3");
    assert_step(calendar, "3-1-30", "1mo", 2, "30 The Claw of Winter 4");
    assert_step(calendar, "3-1-30", "1mo", 4, "25 Høst 2 4");
    assert_step(calendar, "Midsummer 3", "1mo", 1, "1 Høst 3");
    assert_step(calendar, "Midsummer 3", "1mo", -1, "1 The Claw of Winter 3");
    assert_step(calendar, "Shield-Meet 4", "1y", 1, "1 Midsummer 5");
    assert_step(calendar, "-1-1-1", "1y", 1, "1 The Claw of Winter 1");
    assert_step(calendar, "1-1-1", "1w 29h 99min", 1, "4 The Claw of Winter 1 29:99");
}

static void bad_durations_say_why(void **state G_GNUC_UNUSED)
{
    static const Duration huge[] = {{.years = 1000000},
                                    {.months = INT64_C(1000000000000000)},
                                    {.seconds = INT64_C(1000000000000000)}};
    g_autoptr(Calendar) calendar = calendar_gregorian();
    GError *error = NULL;
    int64_t time;

    assert_no_duration("", ERROR_VALUE, "not a duration");
    assert_no_duration("3", ERROR_VALUE, "not a duration");
    assert_no_duration("d", ERROR_VALUE, "not a duration");
    assert_no_duration("0d", ERROR_VALUE, "longer than zero");
    assert_no_duration("-1d", ERROR_VALUE, "negative");
    assert_no_duration("5m", ERROR_VALUE, "min or mo");
    assert_no_duration("1.5d", ERROR_VALUE, "fraction");
    assert_no_duration("999999999999999w", ERROR_LIMIT, "limit");
    for (size_t i = 0; i < G_N_ELEMENTS(huge); i++) {
        assert_false(duration_add(calendar, 0, huge[i], 1, &time, &error));
        assert_error(&error, ERROR_LIMIT, "1,000,000 years");
        assert_false(duration_add(calendar, 0, huge[i], INT64_MIN, &time, NULL));
    }
}

static void durations_are_spelled(void **state G_GNUC_UNUSED)
{
    g_autoptr(Calendar) calendar = calendar_gregorian();

    assert_takes_text(duration_spelled(calendar, 3 * 86400 + 8 * 3600 + 61), "3 days 8 hours");
    assert_takes_text(duration_spelled(calendar, 61), "1 minute 1 second");
    assert_takes_text(duration_spelled(calendar, 0), "0 minutes");
}

static void real_times(void **state G_GNUC_UNUSED)
{
    int64_t seconds = 0;

    g_setenv("TZ", "EST5", TRUE);
    assert_true(real_time_parse("2026-01-01T01:00+01:00", &seconds, NULL));
    assert_int_equal(seconds, 1767225600);
    assert_true(real_time_parse("2026-01-01", &seconds, NULL));
    assert_takes_text(real_time_text(seconds), "2026-01-01T05:00:00Z");
    assert_true(real_time_parse("2026-01-01 18:30", &seconds, NULL));
    assert_takes_text(real_time_text(seconds), "2026-01-01T23:30:00Z");
    assert_false(real_time_parse("2026-02-30T00:00:00Z", &seconds, NULL));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_day_has_many_spellings),
        cmocka_unit_test(invented_names_are_read),
        cmocka_unit_test(a_name_may_hold_what_folds_to_punctuation),
        cmocka_unit_test(bad_dates_say_why),
        cmocka_unit_test(month_steps_do_not_drift),
        cmocka_unit_test(steps_follow_the_calendar),
        cmocka_unit_test(bad_durations_say_why),
        cmocka_unit_test(durations_are_spelled),
        cmocka_unit_test(real_times),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
