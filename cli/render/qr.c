#include "cli/render/qr.h"

#include "common/paths.h"

/* Black on white whatever the terminal's own colours are, since not every camera reads a negative.
 */
#define INK "\033[30;107m"
#define NO_INK "\033[0m"

/* The light border that readers need, in modules. */
enum { MARGIN = 4 };

/* The code's rows, with # for a dark module; or NULL. The text is a secret, so it goes in the
 * environment, which other users cannot read as they can a command line. */
static GStrv encode(const char *text)
{
    g_autofree char *program = paths_sibling("campaign-web");
    const char *arguments[] = {program, "--qr", NULL};
    g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "CAMPAIGN_QR", text, true);
    g_autofree char *output = NULL;
    int status = 0;

    if (!g_spawn_sync(NULL, (char **)arguments, environment, G_SPAWN_STDERR_TO_DEV_NULL, NULL, NULL,
                      &output, NULL, &status, NULL) ||
        status != 0)
        return NULL;
    return g_strsplit(g_strchomp(output), "\n", -1);
}

static bool is_dark(char *const *rows, int size, int x, int y)
{
    return y >= 0 && y < size && x >= 0 && (size_t)x < strlen(rows[y]) && rows[y][x] == '#';
}

void qr_print(Printer *printer, const char *text)
{
    /* A character is two modules high. Without colours, the terminal is taken to be dark. */
    static const char *const blocks[] = {" ", "▀", "▄", "█"};
    g_auto(GStrv) rows = printer->terminal ? encode(text) : NULL;
    int size = rows ? (int)g_strv_length(rows) : 0;

    if (size == 0 || (printer->width && size + 2 * MARGIN > printer->width))
        return;
    for (int y = -MARGIN; y < size + MARGIN; y += 2) {
        printer_bytes(printer, printer->colour ? INK : "");
        for (int x = -MARGIN; x < size + MARGIN; x++) {
            int dark = is_dark(rows, size, x, y) + 2 * is_dark(rows, size, x, y + 1);

            printer_bytes(printer, blocks[printer->colour ? dark : 3 - dark]);
        }
        printer_bytes(printer, printer->colour ? NO_INK "\n" : "\n");
    }
}
