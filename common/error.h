/* The errors that both programs know. Their numbers are the protocol's error codes. */
#pragma once

#include <glib.h>
#include <stdbool.h>

#define CAMPAIGN_ERROR (campaign_error_quark())

typedef enum {
    ERROR_PARSE = -32700,
    ERROR_REQUEST = -32600,
    ERROR_METHOD = -32601,
    ERROR_USAGE = -32602,
    ERROR_INTERNAL = -32603,

    ERROR_REFUSED = 1001,
    ERROR_VALUE = 1002,
    ERROR_NOT_FOUND = 1003,
    ERROR_FORBIDDEN = 1004,
    ERROR_DICE = 1005,
    ERROR_CONFLICT = 1006,
    ERROR_LIMIT = 1007,
    ERROR_FILE = 1008,
    ERROR_READ_ONLY = 1009,
    ERROR_CANCELLED = 1010,
    ERROR_CONFIRM = 1011,

    ERROR_STORAGE = 2001,
    ERROR_DAMAGED = 2002,
    ERROR_RULE_SET = 2003,
    ERROR_DAEMON = 2004,
} ErrorCode;

enum { EXIT_REFUSED = 1, EXIT_USAGE = 2, EXIT_BROKEN = 3 };

GQuark campaign_error_quark(void);

/* The message is always UTF-8, as JSON needs, even if it quotes a path or half a character. */
GError *error_new(ErrorCode code, const char *format, va_list args) G_GNUC_PRINTF(2, 0);

/* Sets *error and returns false, so that a failure takes one statement. */
bool fail(GError **error, ErrorCode code, const char *format, ...) G_GNUC_PRINTF(3, 4);

/* The client's exit status for an error code. */
int error_exit_status(int code);
