/* The program `campaign`: one command line in, its result and an exit status out. */
#include "cli/local/complete.h"
#include "cli/run.h"
#include "common/error.h"
#include <signal.h>

static int report(const GError *error)
{
    complain("%s", error->message);
    return error_exit_status(error->code);
}

int main(int argc, char **argv)
{
    json_use_glib_memory();

    const char *const *arguments = (const char *const *)argv + MIN(argc, 1);
    g_auto(Client) client = client_new();
    g_auto(Printer) printer = printer_for(stdout);
    g_auto(Line) line = {0};
    g_autoptr(GError) error = NULL;

    /* A closed pipe ends us quietly, even under a parent that ignores the signal. */
    signal(SIGPIPE, SIG_DFL);
    signal(SIGCHLD, SIG_DFL); /* were it ignored, a daemon's failure to start would be lost */
    if (argc == 3 && g_str_equal(argv[1], "__complete")) {
        complete_line(&client, &printer, argv[2]);
        return EXIT_SUCCESS;
    }
    if (!line_read(&line, arguments, &error))
        return report(error);

    g_auto(Invocation) invocation = invocation_new(&client, &printer, &line);

    if (!run_invocation(&invocation, &error) || !printer_flush(&printer, &error))
        return report(error);
    return invocation.status;
}
