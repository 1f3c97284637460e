/* The parts of campaign-web that need no socket: forms, the site's names, and rates. */
#include "common/limits.h"
#include "tests/unit/checks.h"
#include "web/http/form.h"
#include "web/http/rates.h"
#include "web/http/site.h"

#include <arpa/inet.h>
#include <malloc.h>

/* ---- Forms ---- */

static const char description[] =
    "{\"name\": \"try\", \"method\": \"try\", \"scope\": \"campaign\", \"writes\": true,"
    " \"params\": [{\"name\": \"text\", \"type\": \"text\"}, {\"name\": \"loud\", \"type\": "
    "\"flag\"},"
    " {\"name\": \"who\", \"type\": \"character\", \"many\": true},"
    " {\"name\": \"values\", \"type\": \"pairs\"}, {\"name\": \"output\", \"type\": \"path\"}]}";

/* The request for a form of those fields, or NULL. */
static json_t *convert(const char *fields, GError **error)
{
    g_autofree char *body = g_strconcat("_do=try&_once=1&", fields, NULL);
    g_autoptr(json_t) command = json_loads(description, 0, NULL);
    g_autoptr(Form) form = form_new();

    return form_add_encoded(form, body, strlen(body), error) && form_finish(form, error)
               ? form_to_params(form, command, error)
               : NULL;
}

/* `expected` has ' for ", and leaves out the options that every form gets. */
static void assert_converts(const char *fields, const char *expected)
{
    g_autoptr(json_t) params = convert(fields, NULL);
    json_t *options = json_object_get(params, "options");

    assert_int_equal(json_object_del(options, "once"), 0);
    assert_int_equal(json_object_del(options, "view"), 0);
    if (json_object_size(options) == 0)
        json_object_del(params, "options");
    assert_takes_text(g_strdelimit(json_dumps(params, JSON_COMPACT), "\"", '\''), expected);
}

static void assert_form_refused(const char *fields, const char *words)
{
    g_autoptr(GError) error = NULL;

    assert_null(convert(fields, &error));
    if (!strstr(error->message, words))
        fail_msg("%s: %s", fields, error->message);
}

static void test_fields_become_parameters(void **state G_GNUC_UNUSED)
{
    assert_converts("text=a+b%0D%0Ac%C3%A9", "{'text':'a b\\ncé'}");
    assert_converts("text=&who=&values.size=&values[]=+", "{}");
    assert_converts("text=a&text=&text=b", "{'text':['a','b']}");
    assert_converts("loud=no&loud=on", "{'loud':true}");
    assert_converts("who=Ann+Smith&who[]=Bo+%22Cy+Young%22",
                    "{'who':['Ann Smith','Bo','Cy Young']}");
    assert_converts("values.skill.axe=3&values[]=a%3Db%3Dc+d%3D",
                    "{'values':{'skill.axe':'3','a':'b=c','d':''}}");
    assert_converts("values:key=&values:value=&values:key=a&values:value=1",
                    "{'values':{'a':'1'}}");
    assert_converts("_reason=why&_secret=on&_dice=6,5",
                    "{'options':{'reason':'why','dice':'6,5','secret':true}}");
    assert_converts("text=typed&who=Bo&_set=text%3Dpressed", "{'text':'pressed','who':['Bo']}");
    assert_converts("campaign=south&options=x&_as=bob&output=/tmp/x", "{}");
}

static void test_unreadable_fields_are_refused(void **state G_GNUC_UNUSED)
{
    assert_form_refused("text=%ff", "UTF-8");
    assert_form_refused("text=a%00b", "UTF-8");
    assert_form_refused("text=\xff", "UTF-8");
    assert_form_refused("text=%2", "URL-encoded");
    assert_form_refused("loud=very", "very");
    assert_form_refused("who[]=O'Brien", "double quotes");
    assert_form_refused("who[]=Guard+%233", "double quotes");
    assert_form_refused("values[]=size", "KEY=VALUE");
    assert_form_refused("values.a=1&values[]=a%3D2", "twice");
    assert_form_refused("values:value=1", "no key");
    assert_form_refused("_set=_once%3D", "_once");
}

static void test_fields_are_limited(void **state G_GNUC_UNUSED)
{
    g_autoptr(GString) fields = g_string_new("text=a");

    for (int count = 3; count < LIMIT_WEB_FORM_FIELDS; count++)
        g_string_append(fields, "&who=");
    assert_converts(fields->str, "{'text':'a'}");
    assert_form_refused(g_string_append(fields, "&who=")->str, "2,000 fields");
}

static bool share_key(const char *fields, const char *others)
{
    g_autoptr(json_t) one = convert(fields, NULL);
    g_autoptr(json_t) other = convert(others, NULL);

    return json_equal(json_object_get(one, "options"), json_object_get(other, "options"));
}

static void test_only_the_same_form_has_the_same_key(void **state G_GNUC_UNUSED)
{
    assert_true(share_key("text=a&who=Bo", "who=Bo&text=a"));
    assert_false(share_key("text=a", "text=b"));
    assert_false(share_key("text=a", "text=a&_once=2"));
}

/* ---- The site ---- */

static void assert_url(const char *listen, const char *url, const char *expected)
{
    g_autoptr(Site) site = site_new(listen, url, NULL);

    assert_takes_text(site ? site_url(site) : g_strdup("refused"), expected);
}

static void test_addresses_are_read(void **state G_GNUC_UNUSED)
{
    static const char *const bad_listens[] = {
        "", "8470", ":8470", "::1", "127.0.0.1", "127.0.0.1:", "127.0.0.1:65536", "example.org:80"};
    static const char *const bad_urls[] = {"",
                                           "example.org",
                                           "ftp://example.org",
                                           "https://",
                                           "https://a@example.org",
                                           "https://example.org/?a",
                                           "https://example.org/a;b",
                                           "https://example.org/a%0Ab"};
    g_autoptr(Site) everywhere = site_new("0.0.0.0:8470", NULL, NULL);

    assert_url("localhost:80", NULL, "http://127.0.0.1");
    assert_url("[::1]:8470", NULL, "http://[::1]:8470");
    assert_url("127.0.0.1:1", "HTTPS://Example.org:443/a/b//", "https://example.org/a/b");
    assert_url("127.0.0.1:1", "http://[::1]:81", "http://[::1]:81");
    assert_string_not_equal(everywhere->host, "0.0.0.0");
    for (size_t i = 0; i < G_N_ELEMENTS(bad_listens); i++)
        assert_url(bad_listens[i], NULL, "refused");
    for (size_t i = 0; i < G_N_ELEMENTS(bad_urls); i++)
        assert_url("127.0.0.1:1", bad_urls[i], "refused");
}

static void test_a_site_knows_its_own_names(void **state G_GNUC_UNUSED)
{
    g_autoptr(Site) site = site_new("[::]:8470", "https://example.org/table", NULL);
    g_autofree char *machine = g_strconcat(g_get_host_name(), ".local:8470", NULL);
    struct sockaddr_in6 mapped = {.sin6_family = AF_INET6};
    const struct sockaddr *local = (const struct sockaddr *)&mapped;

    inet_pton(AF_INET6, "::ffff:192.0.2.20", &mapped.sin6_addr);
    assert_true(site_has_host(site, "EXAMPLE.org", local));
    assert_true(site_has_host(site, "192.0.2.20:8470", local));
    assert_true(site_has_host(site, machine, local));
    assert_false(site_has_host(site, "192.0.2.21:8470", local));
    assert_false(site_has_host(site, "example.org:80@example.net", local));
    assert_false(site_has_host(site, NULL, local));

    assert_true(site_has_origin(site, "https://example.org", "127.0.0.1:8470"));
    assert_true(site_has_origin(site, "http://192.0.2.20:8470", "192.0.2.20:8470"));
    assert_false(site_has_origin(site, "http://example.org", "example.org"));
    assert_false(site_has_origin(site, "https://example.org:8443", "example.org"));

    assert_string_equal(site_path(site, "/table/join/1"), "/join/1");
    assert_string_equal(site_path(site, "/join/1"), "/join/1");
    assert_string_equal(site_path(site, "/tables/"), "/tables/");
}

/* ---- Rates ---- */

/* How many requests in a row are let through at that moment. The times are long past, so that
 * nothing waits. */
static int let_through(const char *key, const char *address, int64_t now)
{
    int count = 0;

    for (Sender *sender; (sender = rates_begin(key, address, now, 0)); count++)
        rates_end(sender);
    return count;
}

static void test_a_sender_has_a_burst_and_then_a_rate(void **state G_GNUC_UNUSED)
{
    assert_int_equal(let_through(NULL, "a", 0), LIMIT_WEB_BURST);
    assert_int_equal(let_through("guessed", "a", 0), 0);
    assert_int_equal(let_through(NULL, "a", G_TIME_SPAN_SECOND), LIMIT_WEB_PER_SECOND);
    assert_int_equal(let_through(NULL, "b", 0), LIMIT_WEB_BURST);
    rates_trust("good", true);
    assert_int_equal(let_through("good", "a", 0), LIMIT_WEB_BURST);
    assert_int_equal(rates_under_way(), 0);

    Sender *later = rates_begin("good", "a", G_TIME_SPAN_SECOND, 0);

    assert_int_equal(rates_under_way(), 1);
    rates_end(later);
    rates_trust("revoked", true);
    rates_trust("revoked", false);
    assert_int_equal(let_through("revoked", "a", 0), 0);
    rates_clear();
}

static void *wait_for_turn(void *refusals)
{
    Sender *sender = rates_begin(NULL, "a", g_get_monotonic_time(), G_TIME_SPAN_MINUTE);

    if (sender)
        rates_end(sender);
    else
        g_async_queue_push(refusals, refusals);
    return NULL;
}

static void test_a_few_run_at_once_and_some_more_wait(void **state G_GNUC_UNUSED)
{
    g_autoptr(GAsyncQueue) refusals = g_async_queue_new();
    Sender *running[LIMIT_WEB_AT_ONCE];
    GThread *waiting[LIMIT_WEB_WAITING + 1];

    /* As in the gateway. A heap for each thread would use up the cap on address space. */
    mallopt(M_ARENA_MAX, 1);
    for (size_t i = 0; i < G_N_ELEMENTS(running); i++)
        assert_non_null(running[i] = rates_begin(NULL, "a", 0, 0));
    assert_int_equal(let_through(NULL, "a", 0), 0);
    assert_int_equal(let_through(NULL, "b", 0), LIMIT_WEB_BURST);
    for (size_t i = 0; i < G_N_ELEMENTS(waiting); i++)
        waiting[i] = g_thread_new(NULL, wait_for_turn, refusals);
    g_async_queue_pop(refusals);
    for (size_t i = 0; i < G_N_ELEMENTS(running); i++)
        rates_end(running[i]);
    for (size_t i = 0; i < G_N_ELEMENTS(waiting); i++)
        g_thread_join(waiting[i]);
    assert_int_equal(g_async_queue_length(refusals), 0);
    rates_clear();
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_fields_become_parameters),
        cmocka_unit_test(test_unreadable_fields_are_refused),
        cmocka_unit_test(test_fields_are_limited),
        cmocka_unit_test(test_only_the_same_form_has_the_same_key),
        cmocka_unit_test(test_addresses_are_read),
        cmocka_unit_test(test_a_site_knows_its_own_names),
        cmocka_unit_test(test_a_sender_has_a_burst_and_then_a_rate),
        cmocka_unit_test(test_a_few_run_at_once_and_some_more_wait),
    };

    json_use_glib_memory();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
