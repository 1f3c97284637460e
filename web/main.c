/* The program campaign-web: a client of the daemon that has the web's libraries, so that neither
 * the daemon nor `campaign` needs them. */
#include "cli/render/view.h"
#include "cli/transport/client.h"
#include "common/invitation.h"
#include "common/limits.h"
#include "common/paths.h"
#include "web/http/server.h"
#include "web/notify/notify.h"
#include "web/rpc.h"
#include <getopt.h>
#include <glib-unix.h>
#include <malloc.h>
#include <qrencode.h>

#define USAGE                                                                                      \
    "usage: campaign-web [--listen ADDRESS:PORT] [--url PUBLIC_URL] [--timeout SECONDS]\n"         \
    "                    [--invite CAMPAIGN] [--json]"

typedef struct Options Options;

/* One thing that the program can be asked to do. */
typedef bool Mode(const Options *options, GError **error);

struct Options {
    Mode *mode;
    const char *listen;
    const char *url;    /* or NULL */
    const char *invite; /* the campaign whose game master's link a terminal is shown, or NULL */
    int timeout;
    bool json;
};

/* ---- Serving ---- */

static void show_invitation(Client *client, Printer *printer, const char *campaign)
{
    g_autoptr(json_t) params =
        json_pack("{ss s{ss}}", "campaign", campaign, "options", "view", "text");
    g_autoptr(GError) error = NULL;
    g_autoptr(json_t) result = client_call(client, "serve.invite", params, &error);

    printer_gap(printer);
    if (result)
        view_print(printer, json_object_get(result, "view"));
    else
        complain("no link was made: %s", error->message);
}

static void greet(Client *client, Printer *printer, const Site *site, const Options *options)
{
    g_autofree char *url = site_url(site);
    g_autofree char *listen = site_listen_text(site);
    g_autofree char *line = g_strdup_printf("Serving at %s/ (listening on %s)", url, listen);
    g_autoptr(json_t) result = json_pack("{ss ss}", "url", url, "listen", listen);
    bool local = !site->has_public_url && address_is_loopback((const void *)&site->address);

    if (options->json) {
        printer_json(printer, result, false);
        return;
    }
    printer_unwrapped(printer, STYLE_PLAIN, 0, line);
    if (local)
        printer_lines(
            printer, STYLE_DIM, 0,
            "Only this machine can reach it; for phones, see --listen in campaign-web(8)");
    /* Anything but a terminal may be a log. */
    if (printer->terminal && options->invite)
        show_invitation(client, printer, options->invite);
    printer_lines(printer, STYLE_DIM, 0,
                  "`campaign serve invite` and `campaign player invite NAME` make links");
}

/* Starts the daemon if none runs, tells it what links are to begin with, and says so. */
static bool announce(const Site *site, const Options *options, GError **error)
{
    g_auto(Client) client = client_new();
    g_auto(Printer) printer = printer_for(stdout);
    g_autofree char *url = site_url(site);
    g_autoptr(json_t) params = json_pack("{ss}", "url", url);

    client.may_start = true;

    g_autoptr(json_t) result = client_call(&client, "serve.announce", params, error);

    if (result)
        greet(&client, &printer, site, options);
    return result && printer_flush(&printer, error);
}

static gboolean quit(void *loop)
{
    g_main_loop_quit(loop);
    return G_SOURCE_CONTINUE;
}

static bool serve(const Options *options, GError **error)
{
    g_autoptr(Site) site = site_new(options->listen, options->url, error);
    g_autoptr(GMainLoop) loop = g_main_loop_new(NULL, false);
    int fd = site ? site_listen(site, error) : -1;

    /* Or each thread would have a heap of its own, and each heap keep the most it ever held. */
    mallopt(M_ARENA_MAX, 1);
    mallopt(M_MMAP_THRESHOLD, 128 << 10);
    g_unix_signal_add(SIGTERM, quit, loop);
    g_unix_signal_add(SIGINT, quit, loop);

    Server *server = fd >= 0 && announce(site, options, error)
                         ? server_start(site, fd, options->timeout, error)
                         : NULL;

    if (!server)
        return false;
    Notifier *notifier = notifier_start();

    g_main_loop_run(loop);
    notifier_stop(notifier);
    rpc_stop_all();
    server_stop(server);
    return true;
}

/* ---- Small services for `campaign` ---- */

/* Prints the QR code of $CAMPAIGN_QR, with # for a dark module and . for a light one. */
static bool print_qr(const Options *options G_GNUC_UNUSED, GError **error)
{
    const char *text = paths_variable("CAMPAIGN_QR");
    QRcode *code = text ? QRcode_encodeString8bit(text, 0, QR_ECLEVEL_L) : NULL;

    if (!code)
        return fail(error, ERROR_VALUE, "$CAMPAIGN_QR must hold a text that fits a QR code");
    for (int i = 0; i < code->width * code->width; i++)
        printf("%c%s", code->data[i] & 1 ? '#' : '.', (i + 1) % code->width ? "" : "\n");
    QRcode_free(code);
    return true;
}

static bool print_help(const Options *options G_GNUC_UNUSED, GError **error G_GNUC_UNUSED)
{
    return puts(USAGE "\n\nServes campaigns to browsers; see campaign-web(8).") >= 0;
}

static bool print_version(const Options *options G_GNUC_UNUSED, GError **error G_GNUC_UNUSED)
{
    return puts("campaign-web " PACKAGE_VERSION) >= 0;
}

/* ---- The command line ---- */

static bool read_timeout(Options *options, const char *text, GError **error)
{
    guint64 seconds = 0;

    if (!g_ascii_string_to_unsigned(text, 10, 1, 3600, &seconds, NULL))
        return fail(error, ERROR_USAGE, "--timeout takes a number of seconds from 1 to 3600");
    options->timeout = (int)seconds;
    return true;
}

static bool read_option(Options *options, int letter, GError **error)
{
    switch (letter) {
    case 'l':
        options->listen = optarg;
        return true;
    case 'u':
        options->url = optarg;
        return true;
    case 'i':
        options->invite = optarg;
        return true;
    case 't':
        return read_timeout(options, optarg, error);
    case 'j':
        options->json = true;
        return true;
    case 'q':
        options->mode = print_qr;
        return true;
    case 'h':
        options->mode = print_help;
        return true;
    case 'v':
        options->mode = print_version;
        return true;
    default:
        return fail(error, ERROR_USAGE, "an option is unknown, or lacks its value\n" USAGE);
    }
}

static bool read_options(Options *options, int argc, char **argv, GError **error)
{
    static const struct option known[] = {
        {"listen", required_argument, NULL, 'l'},
        {"url", required_argument, NULL, 'u'},
        {"invite", required_argument, NULL, 'i'},
        {"timeout", required_argument, NULL, 't'},
        {"json", no_argument, NULL, 'j'},
        {"qr", no_argument, NULL, 'q'},
        {"help", no_argument, NULL, 'h'},
        {"version", no_argument, NULL, 'v'},
        {0},
    };

    for (int i = 1; i < argc; i++)
        if (!g_utf8_validate(argv[i], -1, NULL))
            return fail(error, ERROR_USAGE, "an argument is not UTF-8 text");
    for (int letter; (letter = getopt_long(argc, argv, ":h", known, NULL)) != -1;)
        if (!read_option(options, letter, error))
            return false;
    return optind == argc || fail(error, ERROR_USAGE, "it takes only options\n" USAGE);
}

int main(int argc, char **argv)
{
    Options options = {
        .mode = serve, .listen = DEFAULT_LISTEN, .timeout = LIMIT_WEB_REQUEST_SECONDS};
    g_autoptr(GError) error = NULL;

    json_use_glib_memory();
    signal(SIGPIPE, SIG_IGN);
    signal(SIGCHLD, SIG_DFL); /* were it ignored, a daemon's failure to start would be lost */
    if (argc > 1 && g_str_equal(argv[1], "notify"))
        return notify_main(argc - 2, argv + 2);
    if (read_options(&options, argc, argv, &error) && options.mode(&options, &error))
        return EXIT_SUCCESS;
    if (error)
        complain("%s", error->message);
    return error ? error_exit_status(error->code) : EXIT_BROKEN;
}
