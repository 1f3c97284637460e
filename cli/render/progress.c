#include "cli/render/progress.h"

#include "cli/render/layout.h"
#include "cli/render/printer.h"
#include "common/text.h"
#include <unistd.h>

static gint64 started; /* 0 without a terminal */
static bool shown;

bool progress_start(void)
{
    started = isatty(STDERR_FILENO) ? g_get_monotonic_time() : 0;
    return started != 0;
}

static char *describe(const char *doing, int64_t done, int64_t total)
{
    if (total > 0)
        return g_strdup_printf("%s… %.0f%%", doing,
                               100.0 * (double)MIN(done, total) / (double)total);
    return g_strdup_printf("%s… %s", doing, done > 0 ? text_number(done).text : "");
}

void progress_show(const char *doing, int64_t done, int64_t total)
{
    if (!started || g_get_monotonic_time() - started < G_USEC_PER_SEC)
        return;

    g_auto(Printer) printer = printer_for(stderr);
    g_autofree char *text = describe(doing, done, total);
    g_autoptr(GPtrArray) lines = layout_wrap(text, printer.width - 1);

    printer_bytes(&printer, "\r");
    printer_text(&printer, STYLE_DIM, lines->pdata[0]);
    printer_bytes(&printer, "\033[K");
    shown = true;
}

void progress_hide(void)
{
    if (shown)
        fputs("\r\033[K", stderr);
    shown = false;
}
