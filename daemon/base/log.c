#include "daemon/base/log.h"

#include "common/text.h"

#include <stdio.h>

static int least_urgent = LOG_INFO;
static bool copy_to_stderr;

void log_open(int level, bool to_stderr)
{
    least_urgent = level;
    copy_to_stderr = to_stderr;
    openlog("campaignd", LOG_PID, LOG_DAEMON);
}

void log_let_go(void)
{
    closelog();
    log_open(least_urgent, copy_to_stderr);
}

void log_message(int priority, const char *format, ...)
{
    g_autofree char *message = NULL;
    g_autofree char *line = NULL;
    va_list args;

    if (priority > least_urgent)
        return;
    va_start(args, format);
    message = g_strdup_vprintf(format, args);
    va_end(args);

    line = text_escape(message);
    syslog(priority, "%s", line);
    if (copy_to_stderr)
        (void)fprintf(stderr, "campaignd: %s\n", line);
}
