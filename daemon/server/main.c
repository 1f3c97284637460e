/* campaignd: the command line, and the process that the server runs in. */
#include "common/error.h"
#include "common/text.h"
#include "daemon/base/guard.h"
#include "daemon/base/log.h"
#include "daemon/dispatch/service.h"
#include "daemon/server/detach.h"
#include "daemon/server/server.h"
#include "daemon/server/supervisor.h"
#include "daemon/store/store.h"
#include <errno.h>
#include <getopt.h>
#include <signal.h>
#include <stdio.h>
#include <sys/resource.h>
#include <sys/stat.h>

static const char help[] =
    "Usage: campaignd [--foreground] [--config FILE]\n"
    "Keeps the books of tabletop campaigns. Its client, campaign, starts it when needed.\n"
    "\n"
    "  --foreground   stay attached, and log to standard error as well as syslog\n"
    "  --config FILE  read this configuration instead of config.yaml\n"
    "  --describe     print every command's description as JSON, and exit\n"
    "  --version      print the version, and exit\n"
    "  --help         print this, and exit\n"
    "\n"
    "It reads CAMPAIGN_HOME, CAMPAIGN_SOCKET, CAMPAIGN_CONFIG and CAMPAIGN_PLUGIN_PATH.\n"
    "SIGHUP rereads the configuration, and SIGTERM stops it. See campaignd(8).\n";

typedef struct {
    int foreground;
    int describe;
    int version;
    int help;
    const char *config;
} Flags;

static bool parse_flags(int argc, char **argv, Flags *flags, GError **error)
{
    const struct option options[] = {
        {"foreground", no_argument, &flags->foreground, true},
        {"config", required_argument, NULL, 'c'},
        {"describe", no_argument, &flags->describe, true},
        {"version", no_argument, &flags->version, true},
        {"help", no_argument, NULL, 'h'},
        {0},
    };

    for (int word = optind, found; (found = getopt_long(argc, argv, "+:h", options, NULL)) != -1;
         word = optind) {
        if (found == 'c')
            flags->config = optarg;
        else if (found == 'h')
            flags->help = true;
        else if (found == ':')
            return fail(error, ERROR_USAGE, "--config needs a file; see campaignd --help");
        else if (found == '?')
            return fail(error, ERROR_USAGE, "unknown flag %s; see campaignd --help", argv[word]);
    }
    if (optind < argc)
        return fail(error, ERROR_USAGE, "the daemon takes no commands; did you mean campaign %s?",
                    argv[optind]);
    return true;
}

static bool describe(const Places *places, GError **error)
{
    g_autoptr(Settings) settings = settings_load(places, error);

    if (!settings)
        return false;
    log_open(LOG_WARNING, true);
    guard_install(NULL);

    g_autoptr(Service) service = service_new(NULL, (const char *const *)settings->plugin_path);
    Caller caller = {.uid = geteuid(), .owner = true};
    Answer answer = service_call(service, &caller, "rpc.discover", NULL);
    bool described = !answer.error;

    if (described) {
        json_dumpf(answer.result, stdout, JSON_INDENT(2));
        putchar('\n');
    } else {
        g_propagate_error(error, g_steal_pointer(&answer.error));
    }
    answer_clear(&answer);
    caller_clear(&caller);
    return described;
}

/* Whoever started the daemon should leave no mark on it. */
static bool settle_process(GError **error)
{
    struct rlimit files;

    umask(S_IRWXG | S_IRWXO);
    if (getrlimit(RLIMIT_NOFILE, &files) == 0) {
        files.rlim_cur = files.rlim_max;
        setrlimit(RLIMIT_NOFILE, &files);
    }
    return chdir("/") == 0 ||
           fail(error, ERROR_DAEMON, "cannot leave the working directory: %s", g_strerror(errno));
}

static bool serve(const Places *places, bool foreground, GError **error)
{
    detach_fill_streams();
    if (!settle_process(error) || (!foreground && !detach_begin(error)))
        return false;

    g_autoptr(Server) server = server_new(places, foreground, error);

    if (!server) {
        /* Whoever wanted a daemon in the background has one. */
        if (!foreground && g_error_matches(*error, CAMPAIGN_ERROR, ERROR_CONFLICT))
            g_clear_error(error);
        return !*error;
    }
    if (!foreground)
        detach_finish();
    server_run(server);
    return true;
}

static bool act(const Flags *flags, GError **error)
{
    g_autoptr(Places) places = places_new(flags->config);

    if (flags->help)
        fputs(help, stdout);
    else if (flags->version)
        puts("campaignd " PACKAGE_VERSION);
    else if (!flags->describe)
        return serve(places, flags->foreground || supervisor_sockets() > 0, error);
    else if (!describe(places, error))
        return false;
    return (fflush(stdout) == 0 && !ferror(stdout)) ||
           fail(error, ERROR_DAEMON, "cannot write the output: %s", g_strerror(errno));
}

static void complain(const char *message)
{
    g_auto(GStrv) lines = g_strsplit(message, "\n", -1);

    for (char **line = lines; *line; line++) {
        g_autofree char *safe = text_escape(*line);

        fprintf(stderr, "campaignd: %s\n", safe);
    }
}

int main(int argc, char **argv)
{
    Flags flags = {0};
    g_autoptr(GError) error = NULL;

    json_use_glib_memory();
    store_init();
    signal(SIGCHLD, SIG_DFL); /* were it ignored, each child's status would be lost */
    if (parse_flags(argc, argv, &flags, &error) && act(&flags, &error))
        return EXIT_SUCCESS;
    complain(error->message);
    return error->code == ERROR_USAGE ? EXIT_USAGE : EXIT_BROKEN;
}
