/* Reading dates. One in numbers takes no allocation, since an import reads a million. */
#include "daemon/base/calendar/dates.h"

#include "common/error.h"
#include "common/text.h"
#include "daemon/base/calendar/definition.h"

#include <inttypes.h>
#include <string.h>

enum { MAX_DATE_BYTES = 2000, EXCERPT_CHARS = 40, TOO_LARGE = 999999999 };

/* Reads digits, whose value stops growing at TOO_LARGE. Returns how many there were. */
static int read_digits(const char **at, int *number)
{
    int count = 0;

    for (*number = 0; g_ascii_isdigit(**at); (*at)++, count++)
        *number = (int)MIN(*number * INT64_C(10) + (**at - '0'), TOO_LARGE);
    return count;
}

/* Moves past `word`, in any case, if it comes next. */
static bool skip(const char **at, const char *word)
{
    size_t length = strlen(word);

    if (g_ascii_strncasecmp(*at, word, length) != 0)
        return false;
    *at += length;
    return true;
}

static void skip_spaces(const char **at)
{
    while (g_ascii_isspace(**at) || g_str_has_prefix(*at, "\u00a0") ||
           g_str_has_prefix(*at, "\u202f"))
        *at = g_utf8_next_char(*at);
}

static bool read_signed(const char **at, int *number)
{
    bool negative = skip(at, "-") || skip(at, "−");
    int digits = read_digits(at, number);

    *number = negative ? -*number : *number;
    return digits > 0;
}

static bool refuse_date(const Calendar *calendar, const char *text, GError **error)
{
    g_autofree char *excerpt = text_excerpt(text, EXCERPT_CHARS);

    return fail(error, ERROR_VALUE,
                "\"%s\" is not a date; write year-month-day, or one like \"1 %s 1012\"", excerpt,
                calendar->months[0].name);
}

/* ---- The time of day ---- */

typedef struct {
    int hour;
    int minute;
    int second;
    char half; /* 'a' or 'p' for am or pm, else 0 */
} Clock;

/* Whether all of the text is like "8:00", "08:00:30" or "8 pm". */
static bool scan_clock(const char *at, Clock *clock)
{
    bool has_minutes;

    *clock = (Clock){0};
    if (!read_digits(&at, &clock->hour))
        return false;
    has_minutes = skip(&at, ":");
    if (has_minutes && !read_digits(&at, &clock->minute))
        return false;
    if (has_minutes && skip(&at, ":") && !read_digits(&at, &clock->second))
        return false;
    skip_spaces(&at);
    if (skip(&at, "am") || skip(&at, "a.m."))
        clock->half = 'a';
    else if (skip(&at, "pm") || skip(&at, "p.m."))
        clock->half = 'p';
    skip_spaces(&at);
    return !*at && (has_minutes || clock->half);
}

static bool add_clock(const Calendar *calendar, Clock clock, int64_t *time, GError **error)
{
    int64_t hours = calendar->day_seconds / calendar->hour_seconds;
    int64_t minutes = calendar->hour_seconds / calendar->minute_seconds;

    if (clock.half && hours == 24 && clock.hour >= 1 && clock.hour <= 12)
        clock =
            (Clock){clock.hour % 12 + (clock.half == 'p' ? 12 : 0), clock.minute, clock.second, 0};
    if (clock.half || clock.hour >= hours || clock.minute >= minutes ||
        clock.second >= calendar->minute_seconds)
        return fail(error, ERROR_VALUE,
                    "there is no such time of day; the clock runs from 00:00 to %02" PRId64
                    ":%02" PRId64,
                    hours - 1, minutes - 1);
    *time += clock.hour * calendar->hour_seconds + clock.minute * calendar->minute_seconds +
             clock.second;
    return true;
}

/* ---- Dates in numbers ---- */

typedef struct {
    int parts[3];
    char separator;
    const char *rest;
} Numbers;

static bool scan_numbers(const char *at, Numbers *numbers)
{
    skip_spaces(&at);
    for (int i = 0; i < 3; i++) {
        if (!read_signed(&at, &numbers->parts[i]))
            return false;
        if (i == 0)
            numbers->separator = *at;
        if (i < 2 && (!*at || !strchr("-/.", *at) || *at++ != numbers->separator))
            return false;
        if (i < 2 && numbers->separator == '.')
            skip_spaces(&at);
    }
    numbers->rest = at;
    return true;
}

bool date_is_numeric(const char *text)
{
    Numbers numbers;

    return scan_numbers(text, &numbers);
}

static Date in_order(const int parts[3], DateOrder order)
{
    if (order == DATE_DMY)
        return (Date){parts[2], parts[1], parts[0]};
    if (order == DATE_MDY)
        return (Date){parts[2], parts[0], parts[1]};
    return (Date){parts[0], parts[1], parts[2]};
}

static bool parse_numeric(const Calendar *calendar, const char *text, const Numbers *numbers,
                          DateOrder order, int64_t *time, GError **error)
{
    const char *at = numbers->rest;
    Clock clock = {0};
    /* 1/3/12 could be anything; 1012/3/1 could not. */
    bool unclear = numbers->separator != '-' && ABS(numbers->parts[0]) < 100;

    (void)(skip(&at, "t") || skip(&at, ",") || skip(&at, "."));
    skip_spaces(&at);
    skip(&at, "at ");
    if ((*at && !scan_clock(at, &clock)) || (order == DATE_USUAL && unclear))
        return refuse_date(calendar, text, error);
    return calendar_time(calendar, in_order(numbers->parts, order), time, error) &&
           add_clock(calendar, clock, time, error);
}

/* ---- Dates in words ---- */

/* A run of a date's folded words. */
typedef struct {
    char **first;
    int count;
} Words;

/* One way to take a date's words. */
typedef struct {
    Words month;
    const char *day; /* NULL for a month of one day */
    const char *year;
} Reading;

typedef struct {
    const Calendar *calendar;
    DateOrder order;
    Date date;
    GError *doubt; /* why a reading that came close was given up */
} Speller;

static Words without(Words words, int first, int last)
{
    return (Words){words.first + first, MAX(words.count - first - last, 0)};
}

static const char *from_end(Words words, int place)
{
    return words.first[words.count - 1 - place];
}

static char *joined(Words words)
{
    GString *text = g_string_new(NULL);

    for (int i = 0; i < words.count; i++)
        g_string_append(i > 0 ? g_string_append_c(text, ' ') : text, words.first[i]);
    return g_string_free(text, FALSE);
}

/* Cuts folded text into words, in place. A hyphen that begins a number is its sign. */
static GPtrArray *split_words(char *text)
{
    GPtrArray *words = g_ptr_array_new();
    char before = ' ';

    for (char *at = text; *at; at++) {
        bool sign = *at == '-' && before == ' ' && g_ascii_isdigit(at[1]);

        before = *at;
        if (!sign && strchr(" ,./-", *at))
            *at = '\0';
        else if (at == text || !at[-1])
            g_ptr_array_add(words, at);
    }
    return words;
}

static bool read_day(const char *word, int *day)
{
    if (!read_digits(&word, day))
        return false;
    (void)(skip(&word, "st") || skip(&word, "nd") || skip(&word, "rd") || skip(&word, "th"));
    return !*word;
}

static void doubt_month(Speller *speller, const char *typed, const GPtrArray *fitting)
{
    const Calendar *calendar = speller->calendar;
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    g_autofree char *excerpt = text_excerpt(typed, EXCERPT_CHARS);
    g_autofree char *list = NULL;
    const char *nearest;

    for (int i = 0; i < calendar->month_count; i++)
        g_ptr_array_add(names, (char *)calendar->months[i].name);
    nearest = text_nearest(typed, names);
    list = fitting->len > 0 ? text_list(fitting, "or") : text_list(names, "and");
    if (fitting->len > 0)
        fail(&speller->doubt, ERROR_VALUE, "\"%s\" could be %s; spell it out", excerpt, list);
    else if (nearest)
        fail(&speller->doubt, ERROR_VALUE, "no month is called \"%s\"; did you mean %s?", excerpt,
             nearest);
    else
        fail(&speller->doubt, ERROR_VALUE, "no month is called \"%s\"; the months are %s", excerpt,
             list);
}

/* The month of that name or, unless `exact`, the only one that starts so; else 0. */
static int find_month(Speller *speller, Words words, bool exact)
{
    const Calendar *calendar = speller->calendar;
    g_autofree char *text = joined(words);
    g_autofree char *typed = calendar_fold_name(text);
    g_autoptr(GPtrArray) fitting = NULL;
    int found = 0;

    for (int i = 0; i < calendar->month_count; i++)
        if (strcmp(calendar->months[i].folded, typed) == 0)
            return i + 1;
    if (exact || !*typed || strpbrk(typed, "0123456789"))
        return 0;
    fitting = g_ptr_array_new();
    for (int i = 0; i < calendar->month_count; i++) {
        if (g_str_has_prefix(calendar->months[i].folded, typed)) {
            g_ptr_array_add(fitting, (char *)calendar->months[i].name);
            found = i + 1;
        }
    }
    if (fitting->len != 1 && !speller->doubt)
        doubt_month(speller, typed, fitting);
    return fitting->len == 1 ? found : 0;
}

static bool try_reading(Speller *speller, Reading reading, bool exact)
{
    Date date = {.day = 1};
    int year;

    if (!read_signed(&reading.year, &year) || *reading.year || reading.month.count == 0 ||
        (reading.day && !read_day(reading.day, &date.day)))
        return false;
    date.year = year;
    date.month = find_month(speller, reading.month, exact);
    if (!date.month ||
        (!reading.day && calendar_month_days(speller->calendar, year, date.month) > 1))
        return false;
    speller->date = date;
    return true;
}

static bool year_comes_first(const Speller *speller, Words words)
{
    const char *first = words.first[0];
    int number = 0;
    int day = 0;

    if (!read_signed(&first, &number) || *first || !read_day(from_end(words, 0), &day))
        return false;
    if (speller->order == DATE_YMD || number < 0)
        return true;
    /* "1012 March 1" has one reading where no month is that long. */
    for (int month = 1; month <= speller->calendar->month_count; month++)
        if (calendar_month_days(speller->calendar, day, month) >= number)
            return false;
    return number >= 100;
}

static bool try_forms(Speller *speller, Words words, bool exact)
{
    const char *last = from_end(words, 0);
    const char *first = words.first[0];
    int of = strcmp(words.first[1], "of") == 0;
    int the = words.count > 3 && strcmp(from_end(words, 2), "the") == 0;

    if (year_comes_first(speller, words))
        return try_reading(speller, (Reading){without(words, 1, 1), last, first}, exact);
    return try_reading(speller, (Reading){without(words, 1, 1), first, last}, exact || of) ||
           (of && try_reading(speller, (Reading){without(words, 2, 1), first, last}, exact)) ||
           try_reading(speller, (Reading){without(words, 0, 2 + the), from_end(words, 1), last},
                       exact) ||
           try_reading(speller, (Reading){without(words, 0, 1), NULL, last}, exact);
}

static bool try_words(Speller *speller, Words words)
{
    if (words.count < 2)
        return false;
    if (try_forms(speller, words, true))
        return true;
    if (words.count > 2 && strcmp(words.first[0], "the") == 0 && g_ascii_isdigit(*words.first[1]))
        words = without(words, 1, 0);
    return try_forms(speller, words, true) || try_forms(speller, words, false);
}

/* Takes a weekday, or three letters or more of one, off the front. */
static const char *take_weekday(const Calendar *calendar, Words *words)
{
    for (int i = 0; i < calendar->week_length && words->count > 0; i++) {
        g_autofree char *name = calendar_fold_name(calendar->weekdays[i]);
        const char *word = words->first[0];

        if (strcmp(name, word) == 0 || (strlen(word) >= 3 && g_str_has_prefix(name, word))) {
            *words = without(*words, 1, 0);
            return word;
        }
    }
    return NULL;
}

/* Takes an era's name off the end. */
static const char *take_era(const Calendar *calendar, Words *words)
{
    int count = 0;
    g_autofree char *typed = NULL;

    while (count < words->count && !strpbrk(from_end(*words, count), "0123456789"))
        count++;
    typed = joined(without(*words, words->count - count, 0));
    for (int i = 0; i < calendar->era_count && count > 0; i++) {
        g_autofree char *name = calendar_fold_name(calendar->eras[i].name);

        if (strcmp(name, typed) == 0) {
            *words = without(*words, 0, count);
            return calendar->eras[i].name;
        }
    }
    return NULL;
}

/* A weekday or an era is not needed to find the day, but one that does not fit it is a sign that
 * the date was mistyped. */
static bool check_names(const Calendar *calendar, int64_t time, const char *weekday,
                        const char *era, GError **error)
{
    const char *name =
        weekday ? calendar_weekday_name(calendar, calendar_weekday(calendar, time)) : NULL;
    g_autofree char *folded = name ? calendar_fold_name(name) : NULL;

    if (weekday && !(folded && g_str_has_prefix(folded, weekday)))
        return fail(error, ERROR_VALUE, "that day is %s; correct the weekday or leave it out",
                    name ? name : "outside the week");
    if (era && g_strcmp0(era, calendar_era(calendar, time)) != 0)
        return fail(error, ERROR_VALUE, "that day is not in %s; correct the era or leave it out",
                    era);
    return true;
}

/* Cuts a time of day, and an "at" before it, off the end of folded text. */
static Clock take_clock(char *text)
{
    Clock clock;

    for (char *space = strchr(text, ' '); space; space = strchr(space + 1, ' ')) {
        if (scan_clock(space + (g_str_has_prefix(space, " at ") ? 4 : 1), &clock)) {
            *space = '\0';
            return clock;
        }
    }
    return (Clock){0};
}

static bool parse_spelled(const Calendar *calendar, const char *text, DateOrder order,
                          int64_t *time, GError **error)
{
    g_autofree char *folded = text_fold(text);
    Clock clock = take_clock(folded);
    g_autoptr(GPtrArray) list = split_words(folded);
    Words words = {(char **)list->pdata, (int)list->len};
    Speller speller = {.calendar = calendar, .order = order};
    const char *era = calendar->era_count > 0 && words.count ? take_era(calendar, &words) : NULL;
    const char *weekday = NULL;
    bool found = try_words(&speller, words);

    if (!found && (weekday = take_weekday(calendar, &words)))
        found = try_words(&speller, words);
    if (!found && speller.doubt) {
        g_propagate_error(error, speller.doubt);
        return false;
    }
    g_clear_error(&speller.doubt);
    if (!found)
        return refuse_date(calendar, text, error);
    return calendar_time(calendar, speller.date, time, error) &&
           check_names(calendar, *time, weekday, era, error) &&
           add_clock(calendar, clock, time, error);
}

bool date_parse_ordered(const Calendar *calendar, const char *text, DateOrder order, int64_t *time,
                        GError **error)
{
    Numbers numbers;
    int64_t result = 0;
    bool valid;

    if (strlen(text) > MAX_DATE_BYTES)
        return refuse_date(calendar, text, error);
    valid = scan_numbers(text, &numbers)
                ? parse_numeric(calendar, text, &numbers, order, &result, error)
                : parse_spelled(calendar, text, order, &result, error);
    if (valid)
        *time = result;
    return valid;
}

bool date_parse(const Calendar *calendar, const char *text, int64_t *time, GError **error)
{
    return date_parse_ordered(calendar, text, DATE_USUAL, time, error);
}

/* Whether the text, with what it lacks of a date before and after it, is one. */
static bool completes(const Calendar *calendar, const char *before, const char *text,
                      const char *after, int64_t *time)
{
    g_autofree char *whole = g_strconcat(before, text, after, NULL);

    return date_parse(calendar, whole, time, NULL);
}

static int64_t last_day_of(const Calendar *calendar, int64_t year, int month)
{
    /* A leap year's festival has no days in other years. */
    while (month > 1 && calendar_month_days(calendar, year, month) == 0)
        month--;
    return calendar_nearest_time(calendar,
                                 (Date){year, month, calendar_month_days(calendar, year, month)});
}

bool period_parse(const Calendar *calendar, const char *text, int64_t *from, int64_t *until,
                  GError **error)
{
    bool has_year = g_regex_match_simple("[0-9]{3}", text, G_REGEX_RAW, 0);
    int64_t last;

    if (date_parse(calendar, text, from, NULL)) {
        last = *from;
    } else if (has_year && (completes(calendar, "1 ", text, "", from) ||
                            completes(calendar, "", text, "-1", from))) {
        Date first = calendar_date(calendar, *from);

        last = last_day_of(calendar, first.year, first.month);
    } else if (has_year && completes(calendar, "", text, "-1-1", from)) {
        last = last_day_of(calendar, calendar_date(calendar, *from).year,
                           calendar_month_count(calendar));
    } else {
        return date_parse(calendar, text, from, error);
    }
    *until = calendar_day_start(calendar, last) + calendar_day_seconds(calendar);
    return true;
}
