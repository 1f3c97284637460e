#include "common/limits.h"
#include "daemon/base/document/document.h"
#include "tests/unit/checks.h"

static Document *parse(const char *yaml)
{
    GError *error = NULL;
    Document *document = document_from_yaml("f", yaml, strlen(yaml), &error);

    assert_no_error(error);
    return document;
}

static void assert_refused(const char *yaml, ErrorCode code, const char *part)
{
    GError *error = NULL;

    assert_null(document_from_yaml("f", yaml, strlen(yaml), &error));
    assert_error(&error, code, part);
}

static void a_tree_has_lines_and_lower_case_keys(void **state G_GNUC_UNUSED)
{
    g_autoptr(Document) document = parse(
        "\xEF\xBB\xBFName: Lantern\r\nGAIN:\r\n  coins.gp: 2d6\r\n  Épée: ~\r\nn: 'null'\r\n");
    const Node *root = document_root(document);

    assert_string_equal(node_child(root, "name")->text, "Lantern");
    assert_int_equal(node_child(root, "gain.coins.gp")->line, 3);
    assert_int_equal(node_child(root, "gain.coins.gp")->column, 3);
    assert_string_equal(node_child(root, "gain.épée")->text, "");
    assert_string_equal(node_child(root, "n")->text, "null");
    assert_null(node_child(root, "name.first"));
}

static void utf16_and_empty_files_are_taken(void **state G_GNUC_UNUSED)
{
    static const char utf16[] = "\xFF\xFEk\0:\0 \0\xE5\0";
    g_autoptr(Document) wide = document_from_yaml("f", utf16, sizeof utf16 - 1, NULL);
    g_autoptr(Document) empty = parse("# nothing\n---\n");

    assert_string_equal(node_child(document_root(wide), "k")->text, "å");
    assert_int_equal(document_root(empty)->type, CAMPAIGN_NODE_MAP);
    assert_null(document_root(empty)->first);
}

static void bad_yaml_is_refused_with_its_line(void **state G_GNUC_UNUSED)
{
    assert_refused("a: &x [1]\nb: *x\n", ERROR_FILE, "f:2:4: aliases");
    assert_refused("a: 1\nb: 2\nA: 3\n", ERROR_FILE,
                   "f:3:1: duplicate key \"a\", first given on line 1");
    assert_refused("a: 1\n---\nb: 2\n", ERROR_FILE, "f:3:1: a second document");
    assert_refused("a: \"x\\0y\"\n", ERROR_FILE, "NUL");
    assert_refused("[a]: 1\n", ERROR_FILE, "a key must be plain text");
    assert_refused("a: 1\nb: \xE5r\n", ERROR_FILE, "f:2:");
    assert_refused("a:\n\tb: 1\n", ERROR_FILE, "not tabs");
    /* Places count characters, however many bytes each takes. */
    assert_refused("å: Zoë\nø:\n\tb: 1\n", ERROR_FILE, "not tabs");
    assert_refused("\xEF\xBB\xBF"
                   "a:\n\tb: 1\n",
                   ERROR_FILE, "not tabs");
    assert_refused("a: 1\nåø: \xFF\n", ERROR_FILE, "f:2:5:");
    assert_refused("a: [1, 2\nb: 3\n", ERROR_FILE, "from line 1");
}

static void limits_hold_exactly(void **state G_GNUC_UNUSED)
{
    g_autofree char *opened = repeated("", "[", LIMIT_YAML_DEPTH, "");
    g_autofree char *deepest = repeated(opened, "]", LIMIT_YAML_DEPTH, "");
    g_autofree char *too_deep = g_strconcat("[", deepest, "]", NULL);
    g_autofree char *largest = repeated("", "#", LIMIT_YAML_BYTES, "");
    g_autofree char *too_large = g_strconcat(largest, "#", NULL);

    document_free(parse(deepest));
    assert_refused(too_deep, ERROR_LIMIT, "32 levels");
    document_free(parse(largest));
    assert_refused(too_large, ERROR_LIMIT, "1 MiB");
}

static void mistakes_come_in_the_order_of_the_file(void **state G_GNUC_UNUSED)
{
    g_autoptr(Document) document = parse("dyas: 3\nsize: 11\nopen: maybe\nlist: {a: 1}\n");
    const Node *root = document_root(document);
    GError *error = NULL;

    assert_int_equal(document_number(document, node_child(root, "size"), 1, 11, 5), 11);
    assert_int_equal(document_number(document, NULL, 1, 10, 5), 5);
    assert_true(document_check(document, NULL));
    assert_null(document_items(document, node_child(root, "list")));
    assert_true(document_flag(document, node_child(root, "open"), true));
    assert_int_equal(document_number(document, node_child(root, "size"), 1, 10, 5), 5);
    document_expect_keys(document, root, "days size open list");
    assert_false(document_check(document, &error));
    assert_error(&error, ERROR_FILE,
                 "f:1:1: unknown key \"dyas\"; did you mean days?\n"
                 "f:2:1: size must be a whole number from 1 to 10, not \"11\"\n"
                 "f:3:1: open must be true or false, not \"maybe\"\n"
                 "f:4:1: list must be a list like [a, b], not a map");
}

static void json_makes_the_same_tree(void **state G_GNUC_UNUSED)
{
    g_autoptr(json_t) json = json_loads("{\"Z\": [1, 29.53, true, null], \"a\": {}}", 0, NULL);
    g_autoptr(Document) document = document_from_json("f", json);
    g_autoptr(json_t) back = node_to_json(document_root(document));

    assert_takes_text(json_dumps(back, JSON_COMPACT),
                      "{\"Z\":[\"1\",\"29.53\",\"true\",\"\"],\"a\":{}}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_tree_has_lines_and_lower_case_keys),
        cmocka_unit_test(utf16_and_empty_files_are_taken),
        cmocka_unit_test(bad_yaml_is_refused_with_its_line),
        cmocka_unit_test(limits_hold_exactly),
        cmocka_unit_test(mistakes_come_in_the_order_of_the_file),
        cmocka_unit_test(json_makes_the_same_tree),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
