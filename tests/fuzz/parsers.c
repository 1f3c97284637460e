/* The targets that need no campaign. */
#include "common/encoding.h"
#include "common/limits.h"
#include "daemon/base/calendar/dates.h"
#include "daemon/base/formula/formula.h"
#include "daemon/base/markdown/markdown.h"
#include "daemon/base/wikilink.h"
#include "daemon/import/calendar/formats.h"
#include "daemon/import/table/table_file.h"
#include "tests/fuzz/fuzz.h"

#include <string.h>

/* Faces go round from the highest down, so that dice explode and are rolled again. */
static bool roll_in_turn(void *data, int count, int sides, int *faces, GError **error G_GNUC_UNUSED)
{
    int *rolled = data;

    for (int i = 0; i < count; i++, ++*rolled)
        faces[i] = sides == DIE_FATE ? 1 - *rolled % 3 : sides - *rolled % sides;
    g_assert_cmpint(*rolled, <=, LIMIT_DICE);
    return true;
}

static bool value_by_name(void *data G_GNUC_UNUSED, const char *name, int64_t *value,
                          GError **error G_GNUC_UNUSED)
{
    static const int64_t values[] = {0, 1, -1, 7, LIMIT_NUMBER, -LIMIT_NUMBER};

    *value = values[strlen(name) % G_N_ELEMENTS(values)];
    return true;
}

static bool compare_by_name(void *data G_GNUC_UNUSED, const char *name, Relation relation,
                            const char *text, bool *holds, GError **error G_GNUC_UNUSED)
{
    g_assert_true(relation != UNEQUAL && g_utf8_validate(text, -1, NULL));
    *holds = formula_text_order(name, text) == 0;
    return true;
}

static const char *text_by_name(void *data G_GNUC_UNUSED, const char *name)
{
    return *name == 't' ? name : NULL;
}

/* Dice or a formula, as a rule or as a question. */
bool fuzz_formulas(const char *bytes, size_t length)
{
    g_autofree char *text = g_utf8_make_valid(bytes, (gssize)length);
    g_autoptr(GError) error = NULL;
    g_autoptr(Formula) formula =
        (length % 2 ? formula_parse_question : formula_parse)(text, &error);
    g_autoptr(GString) working = g_string_new(NULL);
    int rolled = 0;
    int64_t total = 0;
    FormulaInputs inputs = {roll_in_turn, value_by_name, compare_by_name, text_by_name, &rolled};
    bool accepted = formula && formula_evaluate(formula, &inputs, &total, working, &error);

    g_assert_true(total >= -LIMIT_NUMBER && total <= LIMIT_NUMBER);
    g_assert_true(rolled == 0 || formula_rolls(formula));
    g_assert_true(g_utf8_validate(working->str, -1, NULL));
    return fuzz_outcome(accepted, error);
}

/* A day reads back from both of its spellings. */
static void check_day(const Calendar *calendar, int64_t time)
{
    g_assert_true(calendar_holds(calendar, time));

    int64_t day = calendar_day_start(calendar, time);
    char *spellings[] = {date_numeric(calendar, day), date_spelled(calendar, day)};

    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++) {
        int64_t read = 0;

        if (!date_parse(calendar, spellings[i], &read, NULL) || read != day)
            g_error("'%s' does not read back", spellings[i]);
        g_free(spellings[i]);
    }
    g_free(date_clock(calendar, time));
    g_assert_cmpint(calendar_weekday(calendar, time), <, calendar_week_length(calendar));
    calendar_season(calendar, time);
    calendar_era(calendar, time);
    calendar_day_name(calendar, time);
    for (int moon = 0; moon < calendar_moon_count(calendar); moon++)
        g_assert_nonnull(calendar_moon_phase(calendar, moon, time));
}

static bool read_date(const Calendar *calendar, const char *text, DateOrder order)
{
    g_autoptr(GError) error = NULL;
    int64_t time = 0;
    bool accepted = date_parse_ordered(calendar, text, order, &time, &error);
    int64_t until = 0;

    if (accepted)
        check_day(calendar, time);
    if (period_parse(calendar, text, &time, &until, NULL))
        g_assert_cmpint(time, <, until);
    return fuzz_outcome(accepted, error);
}

static bool read_duration(const Calendar *calendar, const char *text, int64_t from)
{
    static const int64_t counts[] = {1, -1, 1000, INT64_MAX, INT64_MIN};
    g_autoptr(GError) error = NULL;
    Duration duration;
    bool accepted = duration_parse(calendar, text, &duration, &error);

    for (size_t i = 0; accepted && i < G_N_ELEMENTS(counts); i++) {
        int64_t time = 0;

        if (duration_add(calendar, from, duration, counts[i], &time, NULL))
            check_day(calendar, time);
    }
    if (accepted)
        g_free(duration_spelled(calendar, duration.seconds));
    return fuzz_outcome(accepted, error);
}

static bool read_real_time(const char *text)
{
    g_autoptr(GError) error = NULL;
    int64_t seconds = 0;
    bool accepted = real_time_parse(text, &seconds, &error);

    if (accepted)
        g_free(real_time_text(seconds));
    return fuzz_outcome(accepted, error);
}

/* A date in any order, a duration or a real time, in the Gregorian calendar and in an odd one. */
bool fuzz_dates(const char *bytes, size_t length)
{
    static const char odd_file[] = "{name: Odd, weekdays: [Sun, Moon], leap: {every: 4}, months: ["
                                   "{name: Thaw, days: 30}, {name: Höst Two, days: 45},"
                                   "{name: Bell, days: 0, leap_days: 1, outside_week: true}]}";
    static const Calendar *calendars[2];
    static CalendarFile *odd;
    g_autofree char *text = g_utf8_make_valid(bytes, (gssize)length);
    bool accepted = read_real_time(text);

    if (!odd) {
        odd = calendar_file_read("odd", "UTF-8", odd_file, strlen(odd_file), NULL);
        calendars[0] = calendar_gregorian();
        calendars[1] = odd->calendar;
    }
    for (size_t i = 0; i < G_N_ELEMENTS(calendars); i++) {
        for (DateOrder order = DATE_USUAL; order <= DATE_MDY; order++)
            accepted |= read_date(calendars[i], text, order);
        accepted |= read_duration(calendars[i], text, 0);
    }
    return accepted;
}

/* A calendar in any of its formats. What is stored of it must read again. */
bool fuzz_calendars(const char *bytes, size_t length)
{
    static const char *const steps[] = {"1d", "1w", "1mo", "1y"};
    g_autoptr(GError) error = NULL;
    g_autoptr(CalendarFile) file =
        calendar_file_read("input", encoding_choose(NULL, bytes, length), bytes, length, &error);

    if (!fuzz_outcome(file, error))
        return false;
    g_autoptr(Document) stored = document_from_json("stored", file->definition);
    g_autoptr(Calendar) calendar = calendar_read(stored);

    g_assert_nonnull(calendar);
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++)
        read_duration(calendar, steps[i], file->has_today ? file->today : 0);

    g_autoptr(GArray) reminders = calendar_file_reminders(file, calendar, file->today);

    for (guint i = 0; i < reminders->len; i++) {
        const NoteReminder *reminder = &g_array_index(reminders, NoteReminder, i);

        g_assert_true(g_utf8_validate(reminder->note->text, -1, NULL));
        check_day(calendar, reminder->time);
    }
    return true;
}

/* Links lie in order inside their text, and cut no character in two. */
bool fuzz_links(const char *bytes, size_t length)
{
    if (!g_utf8_validate_len(bytes, length, NULL))
        return false;
    g_autoptr(GArray) links = wikilinks_find(bytes);
    g_autofree char *words = wikilinks_to_words(bytes);
    size_t done = 0;

    for (guint i = 0; i < links->len; i++) {
        const Wikilink *link = &g_array_index(links, Wikilink, i);

        g_assert_true(done <= link->start && link->start < link->end && link->end <= length);
        g_assert_true(*link->name && g_utf8_validate(link->name, -1, NULL));
        g_assert_true(*link->words && !strpbrk(link->words, "[]\n"));
        done = link->end;
    }
    g_assert_true(g_utf8_validate(words, -1, NULL));
    g_assert_true(links->len > 0 ? strlen(words) < length : g_str_equal(words, bytes));
    return links->len > 0;
}

/* Whatever is typed, its HTML has only the elements of prose, and links only to the web and to
 * mail.
 */
bool fuzz_markdown(const char *bytes, size_t length)
{
    static const char foreign[] =
        "<(?!/?(p|h[3-6]|[uo]l|li|blockquote|pre|code|em|strong|del|[hb]r|table|thead|tbody|t[rhd]|"
        "input)[ >]|/a>|a href=\"((?i)https?:|mailto:|page\"))";

    if (!g_utf8_validate_len(bytes, length, NULL))
        return false;
    MarkdownPiece pieces[] = {{bytes, false, NULL}, {bytes, true, "page"}, {bytes, false, NULL}};
    g_autoptr(Markdown) markdown = markdown_read_pieces(pieces, G_N_ELEMENTS(pieces));
    g_autoptr(GString) html = g_string_new(NULL);
    g_autofree char *plain = markdown_plain(markdown);
    g_autofree char *chat = markdown_for_chat(markdown);

    markdown_write_html(markdown, html);
    g_assert_true(g_utf8_validate(plain, -1, NULL) && g_utf8_validate(html->str, -1, NULL));
    g_assert_false(g_regex_match_simple(foreign, html->str, 0, 0));
    g_assert_null(strstr(chat, "@everyone"));
    return true;
}

static bool read_table(const char *name, const char *text, const Calendar *calendar)
{
    g_autoptr(GError) error = NULL;
    TableFile file = {name, text, .pick = "1", .rolls_bare_dice = true};
    g_autoptr(TableDraft) draft = table_file_read(file, calendar, &error);

    if (!fuzz_outcome(draft, error))
        return false;
    RandomTable table = draft_table(draft);
    g_autoptr(Formula) dice = formula_parse(table.dice, NULL);

    g_assert_true(dice && table.count > 0);
    for (const TableRow *row = table.rows; row < table.rows + table.count; row++)
        g_assert_true(row->low <= row->high && g_utf8_validate(row->text, -1, NULL));
    return true;
}

/* A random table in any of its layouts. */
bool fuzz_tables(const char *bytes, size_t length)
{
    static const char *const names[] = {"input.md", "input.csv", "input.yml"};
    static const char year[] =
        "{name: Short, weekdays: [Sun], months: [{name: All, days: 4}], seasons: ["
        "{name: Spring, month: 1}, {name: Summer, month: 1, day: 2},"
        "{name: Autumn, month: 1, day: 3}, {name: Winter, month: 1, day: 4}]}";
    g_autoptr(CalendarFile) file = calendar_file_read("year", "UTF-8", year, strlen(year), NULL);
    g_autofree char *text = g_utf8_make_valid(bytes, (gssize)length);
    bool accepted = false;

    for (size_t i = 0; i < G_N_ELEMENTS(names); i++)
        accepted |= read_table(names[i], text, file->calendar);
    return accepted;
}
