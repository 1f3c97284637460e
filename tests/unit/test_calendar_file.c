#include "common/limits.h"
#include "daemon/import/calendar/formats.h"
#include "daemon/import/text/html_text.h"
#include "tests/unit/calendar_checks.h"

static const char fantasy[] = "tests/fixtures/calendars/fantasy-calendar.json";
static const char donjon[] = "tests/fixtures/calendars/donjon.json";
static const char simple[] = "tests/fixtures/calendars/simple-calendar.json";

/* A file of the source tree, with one text replaced if `old` is given. */
static CalendarFile *try_file(const char *path, const char *old, const char *new, GError **error)
{
    const char *root = g_getenv("SOURCE_DIR");
    g_autofree char *whole_path = g_build_filename(root ? root : ".", path, NULL);
    g_autofree char *bytes = NULL;
    g_autoptr(GString) text = NULL;

    assert_true(g_file_get_contents(whole_path, &bytes, NULL, NULL));
    text = g_string_new(bytes);
    if (old)
        assert_int_equal(g_string_replace(text, old, new, 1), 1);
    return calendar_file_read("f", "UTF-8", text->str, text->len, error);
}

/* Its calendar is made anew from its definition, as a campaign's is on each opening. */
static CalendarFile *read_file(const char *path, const char *old, const char *new)
{
    GError *error = NULL;
    CalendarFile *file = try_file(path, old, new, &error);
    g_autoptr(Document) stored = NULL;

    assert_no_error(error);
    stored = document_from_json("stored", file->definition);
    calendar_free(file->calendar);
    file->calendar = calendar_read(stored);
    assert_non_null(file->calendar);
    return file;
}

static void assert_refused(const char *path, const char *old, const char *new, const char *part)
{
    GError *error = NULL;

    assert_null(try_file(path, old, new, &error));
    assert_error(&error, ERROR_FILE, part);
}

static char *describe_notes(CalendarFile *file)
{
    g_autoptr(GArray) reminders = calendar_file_reminders(file, file->calendar, file->today);
    GString *text = g_string_new(NULL);

    for (guint i = 0; i < reminders->len; i++) {
        const NoteReminder *each = &g_array_index(reminders, NoteReminder, i);
        g_autofree char *date = date_spelled(file->calendar, each->time);

        g_string_append_printf(text, "%s, %s%s: %s\n", date, *each->every ? each->every : "once",
                               each->note->secret ? ", secret" : "", each->note->text);
    }
    for (guint i = 0; i < file->left_out->len; i++)
        g_string_append_printf(text, "%s\n", (char *)file->left_out->pdata[i]);
    return g_string_free(text, FALSE);
}

static void the_example_does_as_it_says(void **state G_GNUC_UNUSED)
{
    g_autoptr(CalendarFile) file = read_file("examples/calendars/saltmarch.yaml", NULL, NULL);
    const Calendar *calendar = file->calendar;

    assert_false(file->has_today);
    assert_int_equal(at(calendar, "413-1-1") - at(calendar, "412-1-1"), 366 * 86400);
    assert_int_equal(at(calendar, "385-1-1") - at(calendar, "384-1-1"), 365 * 86400);
    assert_string_equal(weekday_on(calendar, "1 Rime 412"), "Netday");
    assert_string_equal(calendar_era(calendar, at(calendar, "1 Thaw 412")), "The Free Ports");
}

/*
 * The fixture's epoch: 11 years of 21 days, 4 leap months of 5, 5 Still Days, 2 Long Wicks (in the
 * years 2 and 6) and 7 days of this year make 265. All but 11 Feasts and 6 Still Days are weekdays.
 */
static void fantasy_calendar(void **state G_GNUC_UNUSED)
{
    g_autoptr(CalendarFile) file = read_file(fantasy, NULL, NULL);
    const Calendar *calendar = file->calendar;

    assert_string_equal(calendar_name(calendar), "Tin & Tallow");
    assert_takes_text(date_spelled(calendar, file->today), "8 Smith's Moon 12 19:00");
    assert_int_equal(calendar_day_seconds(calendar), 20 * 50 * 60);
    assert_string_equal(weekday_on(calendar, "12-1-8"), "Birch");
    assert_string_equal(weekday_on(calendar, "12-1-6"), "-");
    assert_string_equal(calendar_moon_phase(calendar, 0, at(calendar, "12-1-9")), "new");
    assert_string_equal(calendar_season(calendar, file->today), "Wet");
    assert_string_equal(calendar_era(calendar, at(calendar, "2-1-1")), "Old Time");
    assert_string_equal(calendar_era(calendar, file->today), "Guild Time");
    assert_takes_text(describe_notes(file),
                      "4 Wick 13, once: Coronation: Bells & banners at noon\n"
                      "9 Wick 12, 1y, secret: Ambush\n"
                      "2 Smith's Moon 12, 1mo, secret: Bribe\n"
                      "9 Smith's Moon 12, 1w: Market\n"
                      "The name Feast is used again, and there becomes Feast (2)\n"
                      "The moon The Watcher is left out: it is hidden from players\n"
                      "Years count on through Guild Time, and do not restart\n"
                      "\"Howling\" is left out: it has no fixed date or simple repeat\n"
                      "\"Market\" repeats every 4 days, and so will leave its weekday\n");
}

static void fantasy_calendar_weeks_may_restart(void **state G_GNUC_UNUSED)
{
    g_autoptr(CalendarFile) file = read_file(fantasy, "\"overflow\": true", "\"overflow\": false");

    assert_string_equal(weekday_on(file->calendar, "12-3-1"), "Ash");
    assert_string_equal(weekday_on(file->calendar, "12-1-7"), "Birch");
}

static void simple_calendar(void **state G_GNUC_UNUSED)
{
    g_autoptr(CalendarFile) file = read_file(simple, NULL, NULL);
    const Calendar *calendar = file->calendar;

    assert_takes_text(date_spelled(calendar, file->today), "5 Fruit 104 01:02");
    assert_string_equal(weekday_on(calendar, "100-1-1"), "Stem");
    assert_string_equal(weekday_on(calendar, "Graft 100"), "-");
    assert_string_equal(weekday_on(calendar, "1 Wassail 100"), "Leaf");
    assert_string_equal(weekday_on(calendar, "1 Bare 0 OC"), "Leaf");
    assert_true(calendar_month_is_festival(calendar, 3));
    assert_int_equal(calendar_month_days(calendar, 103, 4), 9);
    assert_string_equal(calendar_season(calendar, file->today), "Gold");
    assert_string_equal(calendar_season(calendar, file->today - 86400), "Green");
    assert_string_equal(calendar_moon_phase(calendar, 0, at(calendar, "104-1-3")), "new");
    assert_takes_text(describe_notes(file),
                      "1 Fruit 104, 1y: Pressing: Bring jugs\n"
                      "7 Bloom 105 08:30, once, secret: The blight\n"
                      "The calendar Fey Time is left out: only the file's first is taken\n"
                      "\"Never\" is left out: it is on no day of this calendar\n");
}

/* The tool's day 0 is 40 years of 25 days and 2 weekdays before today, so today is its day 1002. */
static void donjon_calendar(void **state G_GNUC_UNUSED)
{
    g_autoptr(CalendarFile) file = read_file(donjon, NULL, NULL);
    const Calendar *calendar = file->calendar;

    assert_takes_text(date_spelled(calendar, file->today), "1 St. Orm 40");
    assert_string_equal(calendar_month_name(calendar, 2), "Month 2");
    assert_int_equal(at(calendar, "41-1-1") - file->today, 25 * 86400);
    assert_string_equal(weekday_on(calendar, "40-1-1"), "Weekday 3");
    assert_string_equal(weekday_on(calendar, "40-1-2"), "Oar");
    assert_string_equal(calendar_moon_phase(calendar, 0, at(calendar, "40-1-4")), "new");
    assert_string_equal(calendar_moon_phase(calendar, 1, at(calendar, "40-1-5")), "new");
    assert_takes_text(describe_notes(file), "4 Rime 40, once: Fish & <salt> fair\n"
                                            "The random events in the sky are left out\n");
    assert_refused(donjon, "\"Rime\": 10", "\"Rhyme\": 10", "month_len has no number for Rime");
}

static void other_formats_are_named(void **state G_GNUC_UNUSED)
{
    static const char *const files[][2] = {
        {"{\"id\": 1, \"static\": {\"months\": []}}", "of Calendarium"},
        {"[{\"static\": {}}]", "of Calendarium"},
        {"{\"calendars\": [{\"static\": {}}]}", "of Calendarium"},
        {"{\"year_len\": 365, \"year_leap\": 4}", "of Fantasy-Calendar 1"},
        {"{\"translations\": {}, \"months\": []}", "Simple Calendar and donjon"},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(files); i++) {
        GError *error = NULL;

        assert_null(calendar_file_read("f", "UTF-8", files[i][0], strlen(files[i][0]), &error));
        assert_error(&error, ERROR_FILE, files[i][1]);
    }
}

static void wrong_files_are_refused(void **state G_GNUC_UNUSED)
{
    assert_refused(fantasy, "\"epoch\": 265", "\"epoch\": 266", "day 266, but");
    assert_refused(fantasy, "\"day\": 8", "\"day\": 12", "its current date is wrong");
    assert_refused(fantasy, "\"hour\": 19", "\"hour\": 20", "outside the day");
    assert_refused(fantasy, "+!10,4", "4,0", "interval must be like 400,!100,4");
    assert_refused(fantasy, "\"timespan\": \"2\"", "\"timespan\": 9", "month that does not exist");
    assert_refused(fantasy, "\"length\": \"10\"", "\"length\": \"ten\"", "length must be");
    assert_refused(fantasy, "\"overflow\": true,", "\"overflow\": true", "f:7:");
    assert_refused(simple, "\"customMod\": 3", "\"customMod\": 0", "customMod above 0");
    assert_refused(simple, "\"months\"", "\"moths\"", "no calendar with months");
}

static void json_is_limited(void **state G_GNUC_UNUSED)
{
    static const char preset[] = "{\"calendar\": {\"months\": [{\"numberOfDays\": 3}]}}";
    g_autofree char *padded = g_strnfill(LIMIT_JSON_BYTES + 1, ' ');
    g_autoptr(CalendarFile) file = NULL;
    GError *error = NULL;

    memcpy(padded, preset, sizeof preset - 1);
    file = calendar_file_read("f", "UTF-8", padded, LIMIT_JSON_BYTES, NULL);
    assert_non_null(file);
    assert_null(calendar_file_read("f", "UTF-8", padded, LIMIT_JSON_BYTES + 1, &error));
    assert_error(&error, ERROR_LIMIT, "16 MiB");
}

static void html_becomes_text(void **state G_GNUC_UNUSED)
{
    g_autofree char *deep = repeated("", "<div>", 5000, "down");

    assert_takes_text(html_to_text("<h1>Sel&ucirc;ne</h1>1 < 2 &lt;b&gt; &#x41; &nope; Łódź"),
                      "Selûne 1 < 2 <b> A &nope; Łódź");
    assert_takes_text(html_to_text("<style>p { color: red }</style><p title=\"a > b\">5&nbsp;&euro;"
                                   "<!-- a > b --></p><script>if (a<b) go()</script>each"),
                      "5 € each");
    assert_takes_text(html_to_text("<ul><li><b>a</b> <i>b</i>c<li>d<br>e</ul>f"), "a bc d e f");
    assert_takes_text(html_to_text("<meta charset=\"latin1\">å</html>ø"), "å ø");
    assert_takes_text(html_to_text(""), "");
    assert_takes_text(html_to_text(deep), "down");
    assert_takes_text(html_unescape("<Tin> &amp; R&D"), "<Tin> & R&D");
    assert_true(html_has_class("<p><section id=a class='old\nSecret'>x</section>", "secret"));
    assert_false(html_has_class("<p class=secretary>class=\"secret\"</p>", "secret"));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_example_does_as_it_says),
        cmocka_unit_test(fantasy_calendar),
        cmocka_unit_test(fantasy_calendar_weeks_may_restart),
        cmocka_unit_test(simple_calendar),
        cmocka_unit_test(donjon_calendar),
        cmocka_unit_test(other_formats_are_named),
        cmocka_unit_test(wrong_files_are_refused),
        cmocka_unit_test(json_is_limited),
        cmocka_unit_test(html_becomes_text),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
