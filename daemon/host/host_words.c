/* Sentences, arguments, results and documents. */
#include "common/text.h"
#include "daemon/engine/display.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/engine/view.h"
#include "daemon/host/host.h"
#include "daemon/kinds/todo.h"

#include <math.h>

enum { DEEPEST_RESULT = 32 };

static bool may_show(Call *call, const char *text)
{
    return !call->viewer.is_player || !(call_must_keep_quiet(call) || strstr(text, HIDDEN_NAME) ||
                                        !viewer_sees_all(call, records_named_in(call, text)));
}

G_GNUC_PRINTF(3, 4) static void tell_event(Call *call, const char *kind, const char *format, ...)
{
    HOST_SENTENCE(call, "tell", format);

    const char *teller = call_add_on(call) ? call_add_on(call) : call->campaign->rule_set;

    if (!host_writes(call, "tell") || !host_text(call, "tell", kind))
        return;
    if (!*kind || kind[strspn(kind, G_CSET_a_2_z G_CSET_DIGITS "._-")])
        call_misused(call, "told an event of the kind '%s', which is no lower-case word", kind);
    if (call->transaction.event_kind)
        tell(call, g_steal_pointer(&call->transaction.event_kind), "%s%s", sentence,
             *sentence ? party_date_clause(call) : "");
    else
        tell(call, call_format(call, "%s.%s", teller, kind), "%s", sentence);
}

G_GNUC_PRINTF(2, 3) static void say(Call *call, const char *format, ...)
{
    HOST_SENTENCE(call, "say", format);

    if (call->frame.may != MAY_DERIVE && may_show(call, sentence))
        view_say(call, sentence);
}

G_GNUC_PRINTF(4, 5)
static void todo(Call *call, Id record, const char *command, const char *format, ...)
{
    HOST_SENTENCE(call, "todo", format);

    bool reports = call->frame.may == MAY_REPORT && call->frame.todos;

    if (!(reports || host_writes(call, "todo")) || (command && !host_text(call, "todo", command)) ||
        !host_record(call, "todo", record, NULL))
        return;
    if (!reports || (may_show(call, sentence) && (!command || may_show(call, command))))
        todo_add(call, record, command, sentence);
}

static const char *shown_refusal(Call *call, const char *sentence)
{
    return may_show(call, sentence) ? sentence : DISCREET_REFUSAL;
}

G_GNUC_PRINTF(2, 3) static void refuse(Call *call, const char *format, ...)
{
    HOST_SENTENCE(call, "refuse", format);

    call_fail(call, ERROR_REFUSED, "%s", shown_refusal(call, sentence));
}

G_GNUC_PRINTF(2, 3) static void limit(Call *call, const char *format, ...)
{
    HOST_SENTENCE(call, "limit", format);

    call_limit(call, "%s", shown_refusal(call, sentence));
}

G_GNUC_PRINTF(2, 3) static const char *format_text(Call *call, const char *format, ...)
{
    HOST_SENTENCE(call, "format", format);

    return sentence;
}

static const char *number_text(Call *call, int64_t number)
{
    return call_format(call, "%s", text_number(number).text);
}

G_GNUC_PRINTF(2, 3) static const char *format_key(Call *call, const char *format, ...)
{
    HOST_SENTENCE(call, "key", format);

    return call_keep(call, text_key(sentence));
}

static const char *words(Call *call, const char *key)
{
    if (!host_text(call, "words", key))
        return "";
    return g_strdelimit(call_keep(call, g_strdup(key)), "_", ' ');
}

static const char *counted(Call *call, int64_t count, const char *one, const char *many)
{
    if (!host_text(call, "counted", one) || !host_text(call, "counted", many))
        return "";
    return count_text(call, count, one, many);
}

static const char *joined(Call *call, const char *first, const char *separator, const char *second)
{
    if (!host_text(call, "joined", first) || !host_text(call, "joined", separator) ||
        !host_text(call, "joined", second))
        return "";
    return call_keep(call, g_strconcat(first, *first && *second ? separator : "", second, NULL));
}

static const char *label(Call *call, const char *key)
{
    return host_text(call, "label", key) ? key_label(call, 0, key) : "";
}

static const char *quote(Call *call, const char *text)
{
    return host_text(call, "quote", text) ? call_keep(call, text_quote(text)) : "";
}

static const char *param_name(Call *call, const char *param)
{
    return host_text(call, "arg", param) ? param : "";
}

static bool given(Call *call, const char *param)
{
    return arg_given(call, param_name(call, param));
}

static int64_t argument(Call *call, const char *param)
{
    return arg_number(call, param_name(call, param));
}

static int64_t argument_within(Call *call, const char *param, int64_t min, int64_t max,
                               int64_t otherwise)
{
    if (!given(call, param))
        return otherwise;
    int64_t number = argument(call, param);

    if (number >= min && number <= max)
        return number;
    call_fail(call, ERROR_VALUE, "%s cannot be %s; give a number from %s %s", words(call, param),
              text_number(number).text, text_number(min).text,
              max == INT64_MAX ? "up" : call_format(call, "to %s", text_number(max).text));
    return min;
}

static const char *argument_text(Call *call, const char *param)
{
    const char *text = arg_text(call, param_name(call, param));

    return text ? text : "";
}

static const Id *argument_ids(Call *call, const char *param)
{
    return arg_ids(call, param_name(call, param));
}

static const char *const *argument_texts(Call *call, const char *param)
{
    return arg_texts(call, param_name(call, param));
}

static bool to_number(Call *call, const char *text, int64_t *number)
{
    if (!number)
        return call_misused(call, "gave to_number() NULL");
    return host_text(call, "to_number", text) && text_to_number(text, number, NULL);
}

/* A client acts on these fields of any result. */
static bool may_put(Call *call, const char *key)
{
    static const char *const reserved[] = {"cursor", "current_campaign", "view", NULL};

    if (!host_text(call, "put", key))
        return false;
    if (call->output->open_results->len == 0 && g_strv_contains(reserved, key))
        return call_misused(call, "put '%s' in its result, which is the protocol's", key);
    return true;
}

/* Takes the value, and gives whether it is now in the result. */
static bool put_json(Call *call, const char *key, json_t *value)
{
    GPtrArray *open = call->output->open_results;
    json_t *into = open->len ? open->pdata[open->len - 1] : call->output->result;

    if (json_is_array(into))
        return json_array_append_new(into, value) == 0;
    if (may_put(call, key))
        return json_object_set_new(into, key, value) == 0;
    json_decref(value);
    return false;
}

static void put(Call *call, const char *key, int64_t number)
{
    put_json(call, key, json_integer(number));
}

static void put_real(Call *call, const char *key, double number)
{
    put_json(call, key, isfinite(number) ? json_real(number) : json_null());
}

static void put_flag(Call *call, const char *key, bool flag)
{
    put_json(call, key, json_boolean(flag));
}

static void put_text(Call *call, const char *key, const char *text)
{
    if (!text)
        put_json(call, key, json_null());
    else if (host_text(call, "put_text", text))
        put_json(call, key, may_show(call, text) ? json_string(text) : json_null());
}

static void open_container(Call *call, const char *key, json_t *container)
{
    if (call->output->open_results->len >= DEEPEST_RESULT) {
        json_decref(container);
        call_misused(call, "nested its result more than %d deep", DEEPEST_RESULT);
    } else if (put_json(call, key, container)) {
        g_ptr_array_add(call->output->open_results, container);
    }
}

static void open_map(Call *call, const char *key)
{
    open_container(call, key, json_object());
}

static void open_list(Call *call, const char *key)
{
    open_container(call, key, json_array());
}

static void close_container(Call *call)
{
    if (call->output->open_results->len == 0)
        call_misused(call, "called close() with nothing open");
    else
        g_ptr_array_set_size(call->output->open_results, (int)call->output->open_results->len - 1);
}

G_GNUC_PRINTF(3, 4) static void mistake(Call *call, const Node *node, const char *format, ...)
{
    HOST_SENTENCE(call, "mistake", format);

    if (call->frame.document)
        document_mistake(call->frame.document, node, "%s", sentence);
    else
        call_misused(call, "called mistake() with no document to read");
}

void host_offer_words(CampaignHost *host)
{
    host->tell = tell_event;
    host->say = say;
    host->todo = todo;
    host->refuse = refuse;
    host->limit = limit;
    host->failed = call_failed;
    host->format = format_text;
    host->number_text = number_text;
    host->key = format_key;
    host->words = words;
    host->counted = counted;
    host->joined = joined;
    host->label = label;
    host->quote = quote;
    host->given = given;
    host->arg = argument;
    host->arg_within = argument_within;
    host->arg_text = argument_text;
    host->arg_ids = argument_ids;
    host->arg_texts = argument_texts;
    host->to_number = to_number;
    host->put = put;
    host->put_real = put_real;
    host->put_flag = put_flag;
    host->put_text = put_text;
    host->open_map = open_map;
    host->open_list = open_list;
    host->close = close_container;
    host->child = node_child;
    host->mistake = mistake;
}
