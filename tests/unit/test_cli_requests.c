/* The client against a scripted daemon, for what a real one does only by accident. */
#include "cli/run.h"
#include "common/error.h"
#include "common/paths.h"
#include <ftw.h>
#include <pty.h>
#include <signal.h>
#include <sys/socket.h>
#include <unistd.h>

#include "tests/unit/cli_support.h"

#define FOUND(command) "{'result':{'version':'" PACKAGE_VERSION "','commands':[" command "]}}"
#define WRITE FOUND("{'name':'go','method':'go','writes':true}")
#define READ                                                                                       \
    FOUND("{'name':'go','method':'go','params':[{'name':'follow','type':'flag'},{'name':'n','"     \
          "type':'number'}]}")
#define TAKING(name, type)                                                                         \
    FOUND("{'name':'go','method':'go','params':[{'name':'" name "','type':'" type                  \
          "','positional':true}]}")
#define PAGED_GO "{'name':'go','method':'go','params':[{'name':'cursor','type':'cursor'}]}"
#define PAGED FOUND(PAGED_GO)
#define SAYS(text) "{'result':{'view':[{'type':'line','text':'" text "'}]}}"
#define FAILS(code) "{'error':{'code':" #code ",'message':'no'}}"

/* Steps that are no answer. */
#define HANG_UP "hang up"
#define PRESS_CTRL_C "press Ctrl-C"

#define PLAY(line, ...) play(line, __VA_ARGS__, NULL)

enum { MOST_STEPS = 8 };

static struct {
    char *folder;
    int listener;
    json_t *heard; /* every message of the last play */
    char *output;  /* what it printed, then any complaint */
} stage;

/* Answers each message with the next step. */
static void *serve(void *steps)
{
    FILE *peer = NULL;

    for (const char *const *step = steps; *step; step++) {
        g_autofree char *line = NULL;
        g_autofree char *answer = g_strdelimit(g_strconcat(*step, "\n", NULL), "'", '"');
        size_t size = 0;

        if (!peer)
            peer = fdopen(accept(stage.listener, NULL, NULL), "r");
        if (!peer || getline(&line, &size, peer) < 0)
            break;
        json_array_append_new(stage.heard, json_loads(line, 0, NULL));
        if (g_str_equal(*step, PRESS_CTRL_C))
            kill(getpid(), SIGINT);
        else if (!g_str_equal(*step, HANG_UP))
            send(fileno(peer), answer, strlen(answer), MSG_NOSIGNAL);
        if (g_str_equal(*step, HANG_UP) || (strstr(line, "daemon.stop") && strstr(*step, "result")))
            fclose(g_steal_pointer(&peer));
    }
    g_clear_pointer(&peer, fclose);
    shutdown(stage.listener, SHUT_RDWR);
    return NULL;
}

static GThread *start_daemon(const char *const *steps)
{
    sigset_t interrupt, earlier;

    unlink("socket");
    stage.listener = socket(AF_UNIX, SOCK_STREAM, 0);
    assert_true(paths_bind(stage.listener, "socket") && listen(stage.listener, 1) == 0);
    json_array_clear(stage.heard);
    /* Ctrl-C is for the client's thread. */
    sigemptyset(&interrupt);
    sigaddset(&interrupt, SIGINT);
    pthread_sigmask(SIG_BLOCK, &interrupt, &earlier);

    GThread *thread = g_thread_new("daemon", serve, (void *)steps);

    pthread_sigmask(SIG_SETMASK, &earlier, NULL);
    return thread;
}

/* Runs a command line against the NULL-terminated steps, and gives its exit status. */
static int play(const char *text, ...)
{
    const char *steps[MOST_STEPS];
    va_list args;

    va_start(args, text);
    for (const char **step = steps; (*step = va_arg(args, const char *));)
        step++;
    va_end(args);

    g_auto(GStrv) arguments = g_strsplit(text, " ", -1);
    g_autoptr(GError) error = NULL;
    g_auto(Line) line = {0};
    size_t size;

    g_free(stage.output);

    g_auto(Printer) printer = {.file = open_memstream(&stage.output, &size)};
    Client client = client_new();

    assert_true(line_read(&line, (const char *const *)arguments, NULL));

    g_auto(Invocation) invocation = invocation_new(&client, &printer, &line);
    GThread *daemon = start_daemon(steps);

    if (!run_invocation(&invocation, &error)) {
        printer_bytes(&printer, error->message);
        invocation.status = error_exit_status(error->code);
    }
    client_clear(&client);
    shutdown(stage.listener, SHUT_RDWR);
    g_thread_join(daemon);
    close(stage.listener);
    fclose(printer.file);
    return invocation.status;
}

/* The member at a dotted path in one of the messages. */
static json_t *heard(size_t index, const char *path)
{
    g_auto(GStrv) keys = g_strsplit(path, ".", -1);
    json_t *value = json_array_get(stage.heard, index);

    for (char **key = keys; *key; key++)
        value = json_object_get(value, *key);
    return value;
}

static void assert_heard(size_t index, const char *path, const char *sketch)
{
    g_autofree char *text = json_dumps(heard(index, path), JSON_ENCODE_ANY | JSON_COMPACT);

    assert_string_equal(text ? g_strdelimit(text, "\"", '\'') : "nothing", sketch);
}

static void assert_file(const char *path, const char *expected)
{
    g_autofree char *text = NULL;

    assert_string_equal(g_file_get_contents(path, &text, NULL, NULL) ? text : "missing", expected);
}

static void a_lost_write_is_asked_again_once(G_GNUC_UNUSED void **state)
{
    assert_int_equal(PLAY("go", WRITE, HANG_UP, SAYS("done")), 0);
    assert_string_equal(stage.output, "done\n");
    assert_int_equal(*json_string_value(heard(1, "params.options.once")), '~');
    assert_true(json_equal(heard(1, "params"), heard(2, "params")));

    assert_int_equal(PLAY("go", WRITE, HANG_UP, HANG_UP, SAYS("done")), EXIT_BROKEN);
    assert_non_null(strstr(stage.output, "may have been kept"));
    assert_int_equal(PLAY("go", WRITE, FAILS(2003), SAYS("done")), EXIT_BROKEN);
    assert_string_equal(stage.output, "no");
}

static void an_older_daemon_is_replaced_once(G_GNUC_UNUSED void **state)
{
    const char *old = "{'result':{'version':'0.1','commands':[{'name':'go','method':'go'}]}}";

    assert_int_equal(PLAY("go", old, "{'result':{}}", old, SAYS("done")), 0);
    assert_heard(1, "method", "'daemon.stop'");
    assert_heard(3, "method", "'go'");
}

static void a_file_goes_again_on_a_new_connection(G_GNUC_UNUSED void **state)
{
    assert_true(g_file_set_contents("plain", "é", -1, NULL));
    assert_int_equal(PLAY("go plain", TAKING("file", "file"), SAYS("done")), 0);
    assert_heard(1, "params.file", "{'name':'plain','text':'é'}");

    assert_true(g_file_set_contents("latin", "\xe9", -1, NULL));
    assert_int_equal(PLAY("go latin", TAKING("file", "file"), "{'result':{'upload':1}}", HANG_UP,
                          "{'result':{'upload':7}}", SAYS("done")),
                     0);
    assert_heard(3, "params", "{'data':'6Q=='}");
    assert_heard(4, "params.file", "{'name':'latin','upload':7}");
}

static void json_joins_the_pages(G_GNUC_UNUSED void **state)
{
    assert_int_equal(
        PLAY("go --json", PAGED, "{'result':{'entries':[{'events':[1]}],'cursor':'a'}}",
             "{'result':{'entries':[{'continued':true,'events':[2]},{}],'cursor':null}}"),
        0);
    assert_heard(2, "params.cursor", "'a'");
    assert_string_equal(stage.output, "{\"entries\":[{\"events\":[1,2]},{}]}\n");
}

static void text_and_csv_have_one_header_for_all_pages(G_GNUC_UNUSED void **state)
{
    const char *first =
        "{'result':{'cursor':'a','view':[{'type':'table','columns':['who'],'rows':[['Ann']]}]}}";
    const char *second = "{'result':{'cursor':null,'view':[{'type':'table','continued':true,"
                         "'columns':['who'],'rows':[['Bo']]}]}}";

    assert_int_equal(PLAY("go", PAGED, first, second), 0);
    assert_string_equal(stage.output, "who\nAnn\nBo\n");
    assert_int_equal(PLAY("go --csv", PAGED, first, second), 0);
    assert_string_equal(stage.output, "who\nAnn\nBo\n");
}

static void an_empty_cursor_goes_only_where_it_is_known(G_GNUC_UNUSED void **state)
{
    const char *older = "{'result':{'version':'0.1','commands':[" PAGED_GO "]}}";

    assert_int_equal(PLAY("go", PAGED, SAYS("done")), 0);
    assert_heard(1, "params.cursor", "''");
    assert_int_equal(PLAY("go", READ, SAYS("done")), 0);
    assert_heard(1, "params.cursor", "nothing");
    /* A rule set's own parameter of that name is no page's cursor. */
    assert_int_equal(PLAY("go north", TAKING("cursor", "name"), SAYS("done")), 0);
    assert_heard(1, "params.cursor", "'north'");
    /* This daemon refuses to make way for a newer one. */
    assert_int_equal(PLAY("go", older, FAILS(1004), SAYS("done")), 0);
    assert_heard(2, "method", "'go'");
    assert_heard(2, "params.cursor", "nothing");
}

static void following_goes_on_from_the_last_entry(G_GNUC_UNUSED void **state)
{
    assert_int_equal(PLAY("go --follow -n 1 --json", READ, "{'result':{'last_entry':4}}",
                          "{'result':{'last_entry':9}}", FAILS(1003)),
                     EXIT_REFUSED);
    assert_heard(3, "params.after", "9");
    assert_heard(3, "params.n", "nothing");
    assert_string_equal(stage.output, "{\"last_entry\":4}\n{\"last_entry\":9}\nno");
}

static void one_campaign_failing_stops_no_other(G_GNUC_UNUSED void **state)
{
    assert_int_equal(PLAY("go", FOUND("{'name':'go','method':'go','scope':'each'}"),
                          "{'result':{'campaigns':[{'name':'a','paced':true},{'name':'idle'},"
                          "{'name':'b','paced':true},{'name':'c','paced':true}]}}",
                          FAILS(1001), "{'result':{'view':[]}}", SAYS("healed")),
                     EXIT_REFUSED);
    assert_string_equal(stage.output, "[c]\nhealed\n");
}

static void an_output_file_is_whole_or_untouched(G_GNUC_UNUSED void **state)
{
    const char *first = "{'result':{'text':'a\\u001b','cursor':1}}";

    assert_int_equal(PLAY("go out", TAKING("output", "path"), first, "{'result':{'text':'b'}}"), 0);
    assert_heard(1, "params.output", "nothing");
    assert_file("out", "a\033b");
    assert_int_equal(PLAY("go out --force", TAKING("output", "path"), first, FAILS(2001)),
                     EXIT_BROKEN);
    assert_file("out", "a\033b");
}

static int report(const char *first, const char *second)
{
    g_autofree char *answer = g_strdup_printf(
        "{'result':{'files':[{'path':'%s','text':'1'},{'path':'%s','text':'2'}]}}", first, second);

    return PLAY("go site", TAKING("directory", "path"), answer);
}

static void a_report_touches_only_its_own_files(G_GNUC_UNUSED void **state)
{
    assert_int_equal(report("index", "sheets/ann"), 0);
    assert_true(g_file_set_contents("site/mine", "mine", -1, NULL));
    assert_int_equal(report("index", "index"), 0);
    assert_file("site/index", "12");
    assert_file("site/sheets/ann", "missing");

    assert_int_equal(symlink("..", "site/link"), 0);
    assert_int_equal(report("index", "mine"), EXIT_REFUSED);
    assert_int_equal(report("index", "link/escaped"), EXIT_REFUSED);
    assert_int_equal(report("index", "../escaped"), EXIT_BROKEN);
    assert_file("escaped", "missing");
    assert_file("site/mine", "mine");
    assert_file("site/index", "12");
}

static void questions_are_asked_on_a_terminal(G_GNUC_UNUSED void **state)
{
    const char *roll = "{'error':{'code':1005,'message':'no','data':{'count':2,'sides':6}}}";
    const char *typed = "7 1\n6, 5\n1 2\n\ny\nn\n";
    int keyboard, terminal;

    assert_non_null(freopen("/dev/null", "r", stdin));
    assert_int_equal(PLAY("go --dice ask", WRITE), EXIT_REFUSED);
    assert_int_equal(PLAY("go", WRITE, FAILS(1011)), EXIT_REFUSED);
    assert_non_null(strstr(stage.output, "--yes"));

    assert_int_equal(openpty(&keyboard, &terminal, NULL, NULL, NULL), 0);
    assert_int_equal(dup2(terminal, STDIN_FILENO), STDIN_FILENO);
    assert_int_equal(write(keyboard, typed, strlen(typed)), strlen(typed));
    assert_int_equal(PLAY("go --dice ask", WRITE, roll, roll, SAYS("done")), 0);
    assert_heard(3, "params.options.dice", "[6,5,1,2]");
    assert_int_equal(PLAY("go --dice ask", WRITE, roll, SAYS("done")), EXIT_REFUSED);
    assert_int_equal(PLAY("go", WRITE, FAILS(1011), SAYS("done")), 0);
    assert_heard(2, "params.yes", "true");
    assert_int_equal(PLAY("go", WRITE, FAILS(1011), SAYS("done")), EXIT_REFUSED);
    close(keyboard);
    close(terminal);
}

/* This comes last, since a process remembers that it was interrupted. */
static void ctrl_c_asks_the_daemon_to_cancel(G_GNUC_UNUSED void **state)
{
    signal(SIGINT, SIG_DFL);
    assert_int_equal(PLAY("go", WRITE, PRESS_CTRL_C, FAILS(1010)), EXIT_REFUSED);
    assert_heard(2, "method", "'cancel'");
}

static int set_up(G_GNUC_UNUSED void **state)
{
    stage.folder = g_dir_make_tmp(NULL, NULL);
    stage.heard = json_array();
    g_setenv("CAMPAIGN_HOME", stage.folder, true);
    g_setenv("CAMPAIGN_DAEMON", "/bin/false", true);
    g_unsetenv("CAMPAIGN_SOCKET");
    g_unsetenv("CAMPAIGN");
    return stage.folder ? chdir(stage.folder) : -1;
}

static int remove_entry(const char *path, G_GNUC_UNUSED const struct stat *status,
                        G_GNUC_UNUSED int type, G_GNUC_UNUSED struct FTW *place)
{
    return remove(path);
}

static int tear_down(G_GNUC_UNUSED void **state)
{
    return nftw(stage.folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_lost_write_is_asked_again_once),
        cmocka_unit_test(an_older_daemon_is_replaced_once),
        cmocka_unit_test(a_file_goes_again_on_a_new_connection),
        cmocka_unit_test(json_joins_the_pages),
        cmocka_unit_test(text_and_csv_have_one_header_for_all_pages),
        cmocka_unit_test(an_empty_cursor_goes_only_where_it_is_known),
        cmocka_unit_test(following_goes_on_from_the_last_entry),
        cmocka_unit_test(one_campaign_failing_stops_no_other),
        cmocka_unit_test(an_output_file_is_whole_or_untouched),
        cmocka_unit_test(a_report_touches_only_its_own_files),
        cmocka_unit_test(questions_are_asked_on_a_terminal),
        cmocka_unit_test(ctrl_c_asks_the_daemon_to_cancel),
    };

    return cmocka_run_group_tests(tests, set_up, tear_down);
}
