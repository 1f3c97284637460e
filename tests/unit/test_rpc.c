#include "common/error.h"
#include "daemon/server/rpc.h"
#include "daemon/worker/message.h"
#include <setjmp.h>

#include <cmocka.h>

/* What a line, with ' for ", is taken for: "ID METHOD" or "ID CODE", where - is no id. */
static char *verdict(const char *line)
{
    g_autofree char *json = g_strdelimit(g_strdup(line), "'", '"');
    g_autoptr(GError) error = NULL;
    g_autoptr(json_t) message = rpc_parse(json, strlen(json), &error);

    if (!message)
        return g_strdup_printf("null %d", error->code);

    g_autoptr(RpcRequest) request = rpc_request_new(message);
    const char *id = request->id ? request->id : "-";

    if (request->fault)
        return g_strdup_printf("%s %d", id, request->fault->code);
    return g_strdup_printf("%s %s", id, request->method);
}

static void lines_are_read_as_the_specification_says(void **state G_GNUC_UNUSED)
{
    static const char *const cases[][2] = {
        {"{'jsonrpc':'2.0','id':1,'method':'m'}", "1 m"},
        {"{'jsonrpc':'2.0','id':-1.5,'method':'m','params':{}}", "-1.5 m"},
        {"{'jsonrpc':'2.0','id':'a\\nb','method':'m','params':[]}", "\"a\\nb\" m"},
        {"{'jsonrpc':'2.0','id':null,'method':'m'}", "null m"},
        {"{'jsonrpc':'2.0','id':9007199254740993,'method':'m'}", "9007199254740993 m"},
        {"{'jsonrpc':'2.0','method':'m'}", "- m"},
        {"{'jsonrpc':'2.0','method':'m','params':[1]}", "- -32602"},
        {"{'jsonrpc':'2.0','id':1,'method':'m','params':[1]}", "1 -32602"},
        {"{'jsonrpc':'2.0','id':1,'method':'m','params':null}", "1 -32600"},
        {"{'jsonrpc':'2.0','method':1,'params':'bar'}", "null -32600"},
        {"{'jsonrpc':'2.0','id':true,'method':'m'}", "null -32600"},
        {"{'jsonrpc':'2.0','id':[],'method':'m'}", "null -32600"},
        {"{'jsonrpc':2.0,'id':1,'method':'m'}", "1 -32600"},
        {"{'id':1,'method':'m'}", "1 -32600"},
        {"1", "null -32600"},
        {"[]", "null -32600"},
        {"{'jsonrpc':'2.0','id':1,'method':'m','method':'n'}", "null -32700"},
        {"{'jsonrpc':'2.0','id':1,'method':'m','params':{'a':1,'a':2}}", "null -32700"},
        {"{'jsonrpc':'2.0','id':1,'method':'m\\u0000n'}", "null -32700"},
        {"{'jsonrpc':'2.0','id':1,'method':'\xc3'}", "null -32700"},
        {"{'jsonrpc':'2.0','id':99999999999999999999,'method':'m'}", "null -32700"},
        {"{'jsonrpc':'2.0','id':1,'method':'m'} {}", "null -32700"},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autofree char *actual = verdict(cases[i][0]);

        assert_string_equal(actual, cases[i][1]);
    }
}

static void deep_nesting_is_refused(void **state G_GNUC_UNUSED)
{
    g_autofree char *brackets = g_strnfill(500000, '[');
    g_autofree char *actual = verdict(brackets);

    assert_string_equal(actual, "null -32700");
}

static void an_error_is_always_valid_json(void **state G_GNUC_UNUSED)
{
    g_autoptr(GString) out = g_string_new(NULL);
    Answer answer = {.error_data = json_pack("{s:f}", "share", 0.1)};

    answer.error = g_error_new_literal(CAMPAIGN_ERROR, ERROR_DICE, "a\n\xff");

    g_auto(Message) message = message_of_answer(&answer, &(Caller){0});

    rpc_write_error(out, "7", message.code, message.text, message.json);
    assert_string_equal(out->str, "{\"jsonrpc\":\"2.0\",\"id\":7,\"error\":{\"code\":1005,"
                                  "\"message\":\"a\\n\uFFFD\",\"data\":{\"share\":0.1}}}");
}

static void a_result_that_is_no_json_becomes_an_error(void **state G_GNUC_UNUSED)
{
    Answer answer = {.result = json_string_nocheck("\xff")};
    g_auto(Message) message = message_of_answer(&answer, &(Caller){0});

    assert_int_equal(message.code, ERROR_INTERNAL);
    assert_null(message.json);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(lines_are_read_as_the_specification_says),
        cmocka_unit_test(deep_nesting_is_refused),
        cmocka_unit_test(an_error_is_always_valid_json),
        cmocka_unit_test(a_result_that_is_no_json_becomes_an_error),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
