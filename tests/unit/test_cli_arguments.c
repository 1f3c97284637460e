/* Command lines, read by a command's description. */
#include "cli/parse/arguments.h"
#include "cli/parse/command.h"
#include "common/error.h"
#include "tests/unit/cli_support.h"

#define ARGUMENT "'positional':true,'required':true"

static const char table[] =
    "[{'name':'xp award','params':[{'name':'amount','type':'number'," ARGUMENT "},"
    "   {'name':'characters','type':'character','many':true," ARGUMENT "},"
    "   {'name':'split','type':'flag'},{'name':'hit_dice','type':'number'}]},"
    " {'name':'downtime start','params':[{'name':'activity','type':'key'," ARGUMENT "},"
    "   {'name':'characters','type':'character','many':true," ARGUMENT "},"
    "   {'name':'settings','type':'pairs','positional':true}]},"
    " {'name':'item add','params':[{'name':'item','type':'name'," ARGUMENT "},"
    "   {'name':'values','type':'pairs','positional':true}]},"
    " {'name':'heal','params':[{'name':'characters','type':'character','many':true," ARGUMENT "},"
    "   {'name':'amount','type':'number'," ARGUMENT "}]},"
    " {'name':'log','params':[{'name':'who','type':'character','positional':true},"
    "   {'name':'n','type':'number'},{'name':'for','type':'character','many':true},"
    "   {'name':'cursor','type':'cursor'}]},"
    " {'name':'log map','params':[{'name':'map','type':'pairs','required':true}]},"
    " {'name':'hunt','params':[{'name':'who','type':'character','positional':true},"
    "   "
    "{'name':'only','type':'flag'},{'name':'dated','type':'number'},{'name':'ask','type':'flag'},"
    "   {'name':'since','type':'name'}]},"
    " {'name':'hello','scope':'protocol'}]";

/* The parameters and options as JSON with ' for ", or the exit status and the complaint. */
static char *outcome(const char *const *arguments)
{
    g_autoptr(json_t) commands = json_sketch(table);
    g_autoptr(GError) error = NULL;
    g_auto(Line) line = {0};
    g_autoptr(json_t) params = NULL;

    if (line_read(&line, arguments, &error)) {
        g_autoptr(json_t) words = line_words(&line);
        const json_t *command = commands_find(commands, words);

        if (!command)
            return g_strdup("no command");
        params = arguments_parse(command, &line, &error);
    }

    g_autoptr(json_t) options = params ? line_request_options(&line, &error) : NULL;

    if (error)
        return g_strdup_printf("%d %s", error_exit_status(error->code), error->message);
    json_object_del(options, "view");
    json_object_update(params, options);
    return g_strdelimit(json_dumps(params, JSON_COMPACT | JSON_SORT_KEYS), "\"", '\'');
}

/* `expected` may leave out the end of a complaint. */
static void check(const char *text, const char *expected)
{
    g_auto(GStrv) arguments = NULL;

    assert_true(g_shell_parse_argv(text, NULL, &arguments, NULL));

    g_autofree char *actual = outcome((const char *const *)arguments);

    if (!g_str_has_prefix(actual, expected))
        fail_msg("%s: expected %s, got %s", text, expected, actual);
}

static void positionals_fill_in_order(G_GNUC_UNUSED void **state)
{
    check("xp award 4,500 Ann Bob", "{'amount':'4,500','characters':['Ann','Bob']}");
    check("heal Ann Bob 3", "{'amount':'3','characters':['Ann','Bob']}");
    check("log", "{}");
    check("log Ann", "{'who':'Ann'}");
    check("log help", "{'who':'help'}");
    check("xp award 5", "2 xp award needs CHARACTERS...\nusage: campaign xp award AMOUNT "
                        "CHARACTERS... [--split] [--hit-dice N]");
    check("log Ann Bob", "2 'Bob' is one argument too many");
    check("hello", "no command");
}

static void dashes_may_begin_values(G_GNUC_UNUSED void **state)
{
    check("xp award -5 Ann", "{'amount':'-5','characters':['Ann']}");
    check("log -1-3-30", "{'who':'-1-3-30'}");
    check("log -", "{'who':'-'}");
    check("log '- a point'", "{'who':'- a point'}");
    check("log -n -5", "{'n':'-5'}");
    check("log -- --json", "{'who':'--json'}");
    check("log -- --", "{'who':'--'}");
}

static void flags_take_values_either_way(G_GNUC_UNUSED void **state)
{
    check("xp award --split 1 Ann --hit-dice=2",
          "{'amount':'1','characters':['Ann'],'hit_dice':'2','split':true}");
    check("xp award 1 Ann --split=no", "{'amount':'1','characters':['Ann'],'split':false}");
    check("log -n5 --for Ann --for='Bob Roe'", "{'for':['Ann','Bob Roe'],'n':'5'}");
    check("log -n 1 -n 2", "2 -n is given twice");
    check("log -n", "2 -n needs a value");
    check("log --cursor 5", "2 log has no option --cursor");
    check("xp award 1 Ann --spilt", "2 xp award has no option --spilt; did you mean --split?");
    check("log map", "2 log map needs --map KEY=VALUE");
}

static void pairs_follow_the_required_words(G_GNUC_UNUSED void **state)
{
    check("downtime start rest Ann comfort=1 Bob",
          "{'activity':'rest','characters':['Ann','Bob'],'settings':{'comfort':'1'}}");
    check("item add E=mc2 note=a=b empty=", "{'item':'E=mc2','values':{'empty':'','note':'a=b'}}");
    check("log map --map A=b --map C=d", "{'map':{'A':'b','C':'d'}}");
    check("item add rope a=1 a=2", "2 'a' is given twice");
    check("item add long rope", "2 'rope' is not KEY=VALUE");
    check("item add rope =1", "2 '=1' is not KEY=VALUE");
}

static void options_go_anywhere(G_GNUC_UNUSED void **state)
{
    check("-m why xp --dry-run award 1 --session=010 Ann --dice 6,5",
          "{'amount':'1','characters':['Ann'],'dice':'6,5','dry_run':true,'reason':'why',"
          "'session':10}");
    check("log --dice ask", "{'dice':[]}");
    check("log -m=--force", "{'reason':'--force'}");
    check("log -m --dry-run", "2 -m needs a value");
    check("log --force=no", "2 --force takes no value");
    check("log --dice 1 --dice 2", "2 --dice is given twice");
    check("log --json --csv", "2 --json and --csv");
    check("log --session soon", "1 --session: ");
}

/* A rule set built against 1.0 may have given its parameters any name but these. */
static void no_later_option_hides_a_parameter(G_GNUC_UNUSED void **state)
{
    g_autoptr(GString) flags = g_string_new(NULL);

    for (OptionId id = 0; id < OPTION_COUNT; id++)
        g_string_append_printf(flags, "%s ", global_options[id].flag);
    assert_string_equal(flags->str, "-c --json --csv -m --session --dry-run --dice --once --force "
                                    "--secret --as --help --version ");
    check("hunt --only Ann --dated 3 --since dawn --ask",
          "{'ask':true,'dated':'3','only':true,'since':'dawn','who':'Ann'}");
}

static void text_must_be_utf8(G_GNUC_UNUSED void **state)
{
    check("log \xff", "1 WHO is not UTF-8");
    check("log -m \xff", "1 the value of -m is not UTF-8");
    check("item add rope \xff=1", "1 KEY=VALUE... is not UTF-8");
}

static void any_line_is_read_or_refused(G_GNUC_UNUSED void **state)
{
    static const char *const pieces[] = {
        "--",    "-",       "",     "=",      "a=1", "-n",  "--for=", "-5",   "Ann",  "map",
        "--map", "--split", "\xff", "--\xff", "-m",  "-n5", "-x",     "--as", "help", "--x\xff"};
    static const char *const names[][2] = {{"xp", "award"}, {"item", "add"}, {"log", "--force"}};
    g_autoptr(GRand) random = g_rand_new_with_seed(1);

    for (int round = 0; round < 3000; round++) {
        const char *arguments[8] = {names[round % 3][0], names[round % 3][1]};

        for (int i = g_rand_int_range(random, 2, 7); i >= 2; i--)
            arguments[i] = pieces[g_rand_int_range(random, 0, G_N_ELEMENTS(pieces))];

        g_autofree char *result = outcome(arguments);

        assert_non_null(strchr("{12", *result));
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(positionals_fill_in_order),
        cmocka_unit_test(dashes_may_begin_values),
        cmocka_unit_test(flags_take_values_either_way),
        cmocka_unit_test(pairs_follow_the_required_words),
        cmocka_unit_test(options_go_anywhere),
        cmocka_unit_test(no_later_option_hides_a_parameter),
        cmocka_unit_test(text_must_be_utf8),
        cmocka_unit_test(any_line_is_read_or_refused),
    };

    return cmocka_run_group_tests(tests, NULL, NULL);
}
