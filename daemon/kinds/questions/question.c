#include "daemon/kinds/questions/question.h"

#include "common/text.h"
#include "daemon/base/calendar/dates.h"
#include "daemon/base/formula/dice.h"
#include "daemon/base/formula/formula.h"
#include "daemon/engine/names.h"
#include "daemon/kinds/questions/fact.h"

struct Question {
    const char *flag;
    Formula *formula;
};

typedef struct {
    Call *call;
    Id record;
} Asking;

Question *question_new(Call *call, const char *flag, const char *formula)
{
    GError *error = NULL;
    g_autoptr(Question) question = g_new0(Question, 1);

    question->flag = flag;
    question->formula = formula_parse_question(formula, &error);
    if (!question->formula)
        call_take_error(call, error, flag);
    else if (formula_rolls(question->formula))
        call_fail(call, ERROR_VALUE, "%s: a question cannot roll dice; use numbers and names",
                  flag);
    return call_failed(call) ? NULL : g_steal_pointer(&question);
}

void question_free(Question *question)
{
    formula_free(question->formula);
    g_free(question);
}

const GPtrArray *question_keys(const Question *question)
{
    return formula_names(question->formula);
}

bool question_check_kind(Call *call, const Question *question, const char *kind, const Id *records)
{
    const GPtrArray *keys = question_keys(question);

    for (guint i = 0; i < keys->len; i++) {
        const char *key = keys->pdata[i];

        if (fact_is_known(call, kind, records, key))
            continue;
        /* A shell takes the quotes off class=="fighter", which then reads as two names. */
        return call_fail(call, ERROR_VALUE, "%s: %s%s", question->flag,
                         fact_refusal(call, kind, records, key),
                         i > 0 ? "\nif it is text, quote it inside the shell's quotes, as in "
                                 "'name == \"Ann\"'"
                               : "");
    }
    return true;
}

bool question_check(Call *call, const Question *question, Id record)
{
    return question_check_kind(call, question, record_kind(call, record), (Id[]){record, 0});
}

static bool is_text(Fact fact)
{
    return fact.type == FACT_TEXT || fact.type == FACT_NAMES;
}

static const char *text_by_name(void *data, const char *name)
{
    const Asking *asking = data;
    Fact fact = fact_of(asking->call, asking->record, name);

    return is_text(fact) && !fact.value.text ? "" : fact.value.text;
}

static bool number_by_name(void *data, const char *name, int64_t *number, GError **error)
{
    const Asking *asking = data;
    Fact fact = fact_of(asking->call, asking->record, name);

    if (is_text(fact))
        return fail(error, ERROR_VALUE,
                    "%s is text; compare it with text in quotes, as in %s == \"TEXT\"", name, name);
    if (fact.type == FACT_COINS && fact.value.type == VALUE_NONE)
        return fail(error, ERROR_VALUE,
                    "those coins have no common unit; name one, as in coins.COIN, or give rates "
                    "with `campaign rules set coin.COIN=WORTH`");
    *number = fact.value.number;
    return true;
}

static bool is_called(Call *call, Id record, const char *text)
{
    return formula_text_order(record_name(call, record), text) == 0;
}

/* A text equals a list of records if it is the name, or an alias, of any one of them. */
static bool names_include(Call *call, const Id *records, const char *text)
{
    EACH_ID (record, records) {
        if (is_called(call, record, text))
            return true;
        if (kind_of(call, record)->shares_names)
            EACH_ID (alias, name_aliases(call, record))
                if (is_called(call, alias, text))
                    return true;
    }
    return false;
}

/* A date without a time stands for its whole day. What has not happened has no place in time. */
static bool compare_time(Call *call, Fact fact, Relation relation, const char *text, bool *holds,
                         GError **error)
{
    const Calendar *calendar = call_calendar(call);
    int64_t time = fact.value.number;
    int64_t other;

    if (!date_parse(calendar, text, &other, error))
        return false;
    if (!strchr(text, ':'))
        time = calendar_day_start(calendar, time);
    *holds = fact.value.type == VALUE_NUMBER && relation_holds(relation, time, other);
    return true;
}

/* A key that nothing declares may be a number on one page, text on the next, and not on a third. */
static bool compare_number(Call *call, Fact fact, Relation relation, const char *text, bool *holds,
                           GError **error)
{
    bool is_free =
        fact.key ? g_str_has_prefix(fact.key, FREE_KEY_PREFIX) : fact.type == FACT_NUMBER;
    int64_t other = 0;
    bool flag = false;

    if (is_free) {
        const char *held = call_format(call, "%" G_GINT64_FORMAT, fact.value.number);

        *holds = relation_holds(relation, formula_text_order(fact.key ? held : "", text), 0);
        return true;
    }
    if (fact.type == FACT_FLAG ? !text_to_flag(text, &flag, error)
                               : !text_to_number(text, &other, error))
        return false;
    *holds = relation_holds(relation, fact.value.number, other + flag);
    return true;
}

static bool compare_by_name(void *data, const char *name, Relation relation, const char *text,
                            bool *holds, GError **error)
{
    const Asking *asking = data;
    Call *call = asking->call;
    Fact fact = fact_of(call, asking->record, name);

    if (!is_text(fact)) {
        bool valid = fact.type == FACT_TIME
                         ? compare_time(call, fact, relation, text, holds, error)
                         : compare_number(call, fact, relation, text, holds, error);

        g_prefix_error(error, "%s: ", name);
        return valid;
    }
    int order = formula_text_order(fact.value.text ? fact.value.text : "", text);

    *holds = relation_holds(relation, order, 0) ||
             (relation == EQUAL && fact.records && names_include(call, fact.records, text));
    return true;
}

bool question_holds(Call *call, const Question *question, Id record)
{
    Asking asking = {call, record};
    FormulaInputs inputs = {
        .value = number_by_name, .compare = compare_by_name, .text = text_by_name, .data = &asking};
    GError *error = NULL;
    int64_t total = 0;

    if (formula_evaluate(question->formula, &inputs, &total, NULL, &error))
        return total != 0;
    return call_take_error(call, error,
                           call_format(call, "%s, for %s", question->flag,
                                       fact_of(call, record, KEY_NAME).value.text));
}
