/* Cutting a bulletin into posts: whatever its text, each fits, and together they hold all of it. */
#include "tests/unit/checks.h"
#include "web/notify/services.h"

enum { ROUNDS = 60 };

static const char *const chats[] = {"discord", "slack", "ntfy"};

static GPtrArray *parts_for(const char *kind, const char *text)
{
    g_autoptr(json_t) bulletin = json_pack("{ss s[{ss}]}", "title", "T", "lines", "text", text);

    return parts_of(bulletin, &webhook_of_kind(kind)->style);
}

static size_t size_for(const char *kind, const char *text)
{
    glong units = 0;

    g_free(g_utf8_to_utf16(text, -1, NULL, &units, NULL));
    return g_str_equal(kind, "ntfy") ? strlen(text) : (size_t)units;
}

static void check_limit(const char *kind, size_t limit)
{
    g_autoptr(GPtrArray) shortest = parts_for(kind, "x");
    size_t room = limit - size_for(kind, shortest->pdata[0]) + 1;
    g_autofree char *fitting = g_strnfill(room, 'x');
    g_autofree char *longer = g_strnfill(room + 1, 'x');
    g_autoptr(GPtrArray) one = parts_for(kind, fitting);
    g_autoptr(GPtrArray) two = parts_for(kind, longer);

    assert_int_equal(one->len, 1);
    assert_int_equal(size_for(kind, one->pdata[0]), limit);
    assert_int_equal(two->len, 2);
}

static void a_post_is_cut_just_past_its_limit(void **state G_GNUC_UNUSED)
{
    check_limit("discord", 2000);
    check_limit("slack", 4000);
    check_limit("ntfy", 4095);
}

static char *random_text(GRand *random)
{
    static const char *const pieces[] = {"a", "é", "龍", "🐉", "*",   "\\",
                                         "<", "&", "@",  "#", "://", " "};
    /* Some texts have no spaces to be cut at. */
    int choices = (int)G_N_ELEMENTS(pieces) - g_rand_int_range(random, 0, 2);
    GString *text = g_string_new("a");

    for (int left = g_rand_int_range(random, 0, 1 << g_rand_int_range(random, 1, 13)); left; left--)
        g_string_append(text, pieces[g_rand_int_range(random, 0, choices)]);
    return g_string_free(text, false);
}

/* What a reader of one post sees, but for our own marks and for spaces. An escape that was cut in
 * two, or markup that was left bare, fails here or shows as a difference. */
static void append_as_shown(GString *shown, const char *kind, const char *part)
{
    g_autoptr(GString) text = g_string_new(part);
    bool discord = g_str_equal(kind, "discord");

    g_string_replace(text, "• ", "", 0);
    g_string_replace(text, "… ", "", 0);
    g_string_replace(text, "@\u200b", "@", 0);
    if (g_str_equal(kind, "slack")) {
        assert_null(strchr(text->str, '<'));
        g_string_replace(text, "&lt;", "<", 0);
        g_string_replace(text, "&amp;", "&", 0);
    }
    for (const char *at = text->str; *at; at++) {
        if (discord && *at == '\\') {
            assert_true(g_ascii_ispunct(*++at));
            g_string_append_c(shown, *at);
        } else if (!strchr(discord ? " \n*<#" : " \n", *at)) {
            g_string_append_c(shown, *at);
        }
    }
}

static void check_parts(const char *kind, const json_t *bulletin, const char *expected)
{
    const TextStyle *style = &webhook_of_kind(kind)->style;
    g_autoptr(GPtrArray) parts = parts_of(bulletin, style);
    g_autoptr(GString) shown = g_string_new(style->title_apart ? "T" : "");

    for (guint i = 0; i < parts->len; i++) {
        assert_true(g_utf8_validate(parts->pdata[i], -1, NULL));
        assert_in_range(size_for(kind, parts->pdata[i]), 1, style->limit);
        append_as_shown(shown, kind, parts->pdata[i]);
    }
    assert_string_equal(shown->str, expected);
}

static void nothing_is_lost_in_the_cuts(void **state G_GNUC_UNUSED)
{
    g_autoptr(GRand) random = g_rand_new_with_seed(19);

    for (int round = 0; round < ROUNDS; round++) {
        g_autoptr(json_t) bulletin = json_pack("{ss s[]}", "title", "T", "lines");
        g_autoptr(GString) expected = g_string_new("T");

        for (int left = g_rand_int_range(random, 1, 12); left; left--) {
            g_autofree char *text = random_text(random);
            const char *role = g_rand_int_range(random, 0, 4) ? "text" : "heading";

            json_array_append_new(json_object_get(bulletin, "lines"),
                                  json_pack("{ss}", role, text));
            g_string_append(expected, text);
        }
        g_string_replace(expected, " ", "", 0);
        for (size_t i = 0; i < G_N_ELEMENTS(chats); i++)
            check_parts(chats[i], bulletin, expected->str);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_post_is_cut_just_past_its_limit),
        cmocka_unit_test(nothing_is_lost_in_the_cuts),
    };

    json_use_glib_memory();
    return cmocka_run_group_tests(tests, NULL, NULL);
}
