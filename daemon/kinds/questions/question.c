#include "daemon/kinds/questions/question.h"

#include "common/text.h"
#include "daemon/base/calendar/dates.h"
#include "daemon/base/formula/dice.h"
#include "daemon/base/formula/formula.h"
#include "daemon/engine/names.h"
#include "daemon/engine/view.h"
#include "daemon/kinds/purse.h"
#include "daemon/kinds/questions/fact.h"

enum {
    MOST_DOUBTS = 5, /* about one key, since each takes a walk over the records */
    HINT_CHARS = 60,
};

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

static bool refuse_mixed_coins(GError **error)
{
    return fail(error, ERROR_VALUE,
                "those coins have no common unit; name one, as in coins.COIN, or give rates with "
                "`campaign rules set coin.COIN=WORTH`");
}

static bool number_by_name(void *data, const char *name, int64_t *number, GError **error)
{
    const Asking *asking = data;
    Fact fact = fact_of(asking->call, asking->record, name);

    if (is_text(fact))
        return fail(error, ERROR_VALUE,
                    "%s is text; compare it with text in quotes, as in %s == \"TEXT\"", name, name);
    if (fact.type == FACT_COINS && fact.value.type == VALUE_NONE)
        return refuse_mixed_coins(error);
    *number = fact.value.number;
    return true;
}

static bool is_called(Call *call, Id record, const char *text)
{
    return formula_text_order(record_name(call, record), text) == 0;
}

/* "Odo" is Odo Brack, as on a command line, unless it is somebody's whole name or alias. */
static bool is_known_as(Call *call, Id record, const char *text)
{
    g_autofree char *name = text_fold(record_name(call, record));
    g_autofree char *words = text_fold(text);

    if (!g_str_has_prefix(name, words) || name[strlen(words)] != ' ')
        return false;
    Id meant = name_lookup(call, record_kind(call, record), 0, text);

    return meant == record || !meant;
}

/* A text equals a list of records if it names any one of them. */
static bool names_include(Call *call, const Id *records, const char *text)
{
    EACH_ID (record, records) {
        if (is_called(call, record, text))
            return true;
        if (!kind_of(call, record)->shares_names)
            continue;
        EACH_ID (alias, name_aliases(call, record))
            if (is_called(call, alias, text))
                return true;
        if (is_known_as(call, record, text))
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

/* The text is an amount such as "5 gp". It is brought together with the purse before either is
 * valued, since coins without a rate can be compared only with their own kind. */
static bool compare_coins(const Asking *asking, Relation relation, const char *text, bool *holds,
                          GError **error)
{
    Call *call = asking->call;
    bool is_nothing = *text == '0' && !strpbrk(text, "123456789"); /* which nobody can pay */
    g_autoptr(json_t) amount =
        is_nothing ? json_object() : amount_parse(call, (const char *[]){text, NULL});
    g_autoptr(json_t) purse = amount_of(call, asking->record, KEY_COINS);
    int64_t held = 0;
    int64_t other = 0;

    if (!amount) {
        g_propagate_error(error, g_steal_pointer(&call->error));
        return false;
    }
    g_autoptr(json_t) both = amount_plus(call, purse, amount);

    if (!amount_worth(call, both, &other))
        return refuse_mixed_coins(error);
    amount_worth(call, purse, &held);
    amount_worth(call, amount, &other);
    *holds = relation_holds(relation, held, other);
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

    if (fact.type == FACT_COINS)
        return compare_coins(asking, relation, text, holds, error);
    if (!is_text(fact)) {
        bool valid = fact.type == FACT_TIME
                         ? compare_time(call, fact, relation, text, holds, error)
                         : compare_number(call, fact, relation, text, holds, error);

        g_prefix_error(error, "%s: ", name);
        return valid;
    }
    int64_t worth;
    int64_t other;

    if (text_worth(call, text, &other) && text_worth(call, fact.value.text, &worth)) {
        *holds = relation_holds(relation, worth, other);
        return true;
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

/* ---- Likely slips ---- */

/* Gathers what the records have under a key. False if it is not text, or one of them has `text`. */
static bool gather_others(Call *call, const Id *records, const char *key, const char *text,
                          GPtrArray *others)
{
    EACH_ID (record, records) {
        guint mark = call_mark(call);
        Fact fact = fact_of(call, record, key);
        bool found = fact.value.type == VALUE_NUMBER;

        if (is_text(fact))
            compare_by_name(&(Asking){call, record}, key, EQUAL, text, &found, NULL);
        if (fact.records)
            EACH_ID (named, fact.records)
                g_ptr_array_add(others, g_strdup(record_name(call, named)));
        else if (fact.value.text)
            g_ptr_array_add(others, text_excerpt(fact.value.text, HINT_CHARS));
        call_release(call, mark);
        records_forget(call);
        if (found)
            return false;
    }
    return true;
}

static const char *likely_meant(const char *text, const GPtrArray *others)
{
    g_autofree char *part = text_fold(text);
    const char *meant = text_nearest(text, others);

    for (guint i = 0; !meant && *part && i < others->len; i++) {
        g_autofree char *whole = text_fold(others->pdata[i]);

        meant = strstr(whole, part) ? others->pdata[i] : NULL;
    }
    return meant;
}

static void doubt_texts(Call *call, const Question *question, const Id *records, const char *key)
{
    g_autoptr(GPtrArray) texts = formula_texts_sought(question->formula, key);

    for (guint i = 0; i < MIN(texts->len, MOST_DOUBTS); i++) {
        const char *text = texts->pdata[i];
        g_autoptr(GPtrArray) others = g_ptr_array_new_with_free_func(g_free);
        const char *meant =
            gather_others(call, records, key, text, others) ? likely_meant(text, others) : NULL;

        if (meant)
            view_styled(call, "dim", 0, "None has %s \"%s\"; did you mean \"%s\"?", key, text,
                        meant);
    }
}

void question_show_doubts(Call *call, const Question *question, const Id *records)
{
    const GPtrArray *keys = question_keys(question);

    for (guint i = 0; i < keys->len; i++)
        doubt_texts(call, question, records, keys->pdata[i]);
    if (formula_divides(question->formula))
        view_styled(call, "dim", 0,
                    "Division rounds down: 3 < 7 / 2 is false, but 3 * 2 < 7 is true");
}
