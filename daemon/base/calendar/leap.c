#include "daemon/base/calendar/leap.h"

#include "daemon/base/arithmetic.h"

enum { MAX_TESTS = 32, MAX_CYCLE_YEARS = 1000000 };

typedef struct {
    int64_t every;
    int64_t offset;
    bool leaps;
} Test;

typedef struct {
    Test tests[MAX_TESTS];
    int count;
} Tests;

static void add_test(Tests *tests, Document *document, const Node *every, int64_t offset,
                     bool leaps)
{
    if (every && tests->count == MAX_TESTS)
        document_mistake(document, every, "a leap rule is limited to %d tests", MAX_TESTS);
    else if (every)
        tests->tests[tests->count++] =
            (Test){document_number(document, every, 1, MAX_CYCLE_YEARS, 1), offset, leaps};
}

static int64_t read_offset(Document *document, const Node *map)
{
    return document_number(document, node_child(map, "offset"), -CALENDAR_MAX_YEARS,
                           CALENDAR_MAX_YEARS, 0);
}

static void read_short_form(Tests *tests, Document *document, const Node *map)
{
    const Node *unless = node_child(map, "unless");
    const Node *except = node_child(map, "except");
    int64_t offset = read_offset(document, map);

    document_expect_keys(document, map, "every except unless offset");
    if (unless && !except)
        document_mistake(document, unless, "unless is an exception to except, which is missing");
    add_test(tests, document, unless, offset, true);
    add_test(tests, document, except, offset, false);
    add_test(tests, document, document_require(document, map, "every"), offset, true);
}

static void read_long_form(Tests *tests, Document *document, const Node *list)
{
    for (const Node *item = list->first; item; item = item->next) {
        document_expect_keys(document, item, "every offset leap");
        add_test(tests, document, document_require(document, item, "every"),
                 read_offset(document, item),
                 document_flag(document, node_child(item, "leap"), true));
    }
}

static int64_t common_multiple(int64_t a, int64_t b)
{
    int64_t divisor = a;

    for (int64_t rest = b; rest != 0;) {
        int64_t next = divisor % rest;

        divisor = rest;
        rest = next;
    }
    return a / divisor * b;
}

static bool leaps(const Tests *tests, int year)
{
    for (int i = 0; i < tests->count; i++)
        if ((year - tests->tests[i].offset) % tests->tests[i].every == 0)
            return tests->tests[i].leaps;
    return false;
}

static const LeapRule *tabulate(Calendar *calendar, const Tests *tests, int cycle)
{
    LeapRule *rule = calendar_keep(calendar, g_malloc0(sizeof *rule + (cycle + 1) * sizeof(int)));

    rule->cycle = cycle;
    for (int year = 0; year < cycle; year++)
        rule->before[year + 1] = rule->before[year] + leaps(tests, year);
    calendar->leap_cycles += cycle;
    return rule;
}

const LeapRule *leap_rule_read(Calendar *calendar, Document *document, const Node *node)
{
    Tests tests = {0};
    int64_t cycle = 1;

    if (!node)
        tests.tests[tests.count++] = (Test){.every = 1, .leaps = true};
    else if (node->type == CAMPAIGN_NODE_LIST)
        read_long_form(&tests, document, node);
    else if (node->type == CAMPAIGN_NODE_MAP)
        read_short_form(&tests, document, node);
    else
        document_wrong(document, node, "a rule like {every: 4}");

    for (int i = 0; i < tests.count && cycle <= MAX_CYCLE_YEARS; i++)
        cycle = common_multiple(cycle, tests.tests[i].every);
    if (calendar->leap_cycles + cycle > MAX_CYCLE_YEARS) {
        document_mistake(document, node,
                         "the leap rules' cycles add up to more than the limit of 1,000,000 years");
        cycle = 1;
    }
    return tabulate(calendar, &tests, (int)cycle);
}

bool leap_rule_holds(const LeapRule *rule, int64_t year)
{
    int64_t place = floor_mod(year, rule->cycle);

    return rule->before[place + 1] > rule->before[place];
}

static int64_t count_from_zero(const LeapRule *rule, int64_t until)
{
    return floor_div(until, rule->cycle) * rule->before[rule->cycle] +
           rule->before[floor_mod(until, rule->cycle)];
}

int64_t leap_rule_count(const LeapRule *rule, int64_t from, int64_t until)
{
    return count_from_zero(rule, until) - count_from_zero(rule, from);
}
