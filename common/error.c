#include "common/error.h"

GQuark campaign_error_quark(void)
{
    return g_quark_from_static_string("campaign-error");
}

GError *error_new(ErrorCode code, const char *format, va_list args)
{
    g_autofree char *bytes = g_strdup_vprintf(format, args);
    g_autofree char *message = g_utf8_make_valid(bytes, -1);

    return g_error_new_literal(CAMPAIGN_ERROR, code, message);
}

bool fail(GError **error, ErrorCode code, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    g_propagate_error(error, error_new(code, format, args));
    va_end(args);
    return false;
}

int error_exit_status(int code)
{
    if (code == ERROR_METHOD || code == ERROR_USAGE)
        return EXIT_USAGE;
    return code >= ERROR_REFUSED && code < ERROR_STORAGE ? EXIT_REFUSED : EXIT_BROKEN;
}
