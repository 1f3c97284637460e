#include "common/encoding.h"

#include "common/error.h"

#include <string.h>

enum { DOS_END_OF_FILE = 0x1A };

static const char bom[] = "\xEF\xBB\xBF";
static const char assumed[] = "Windows-1252";

static bool starts_with(const char *bytes, size_t length, const char *mark)
{
    return length >= strlen(mark) && memcmp(bytes, mark, strlen(mark)) == 0;
}

const char *encoding_choose(const char *given, const char *bytes, size_t length)
{
    if (given)
        return given;
    if (starts_with(bytes, length, "\xFF\xFE") || (length >= 2 && bytes[1] == '\0'))
        return "UTF-16LE";
    if (starts_with(bytes, length, "\xFE\xFF") || (length >= 2 && bytes[0] == '\0'))
        return "UTF-16BE";
    if (starts_with(bytes, length, bom) || g_utf8_validate_len(bytes, length, NULL))
        return "UTF-8";
    return assumed;
}

char *encoding_warning(const char *name, const char *given, const char *chosen)
{
    if (given || !g_str_equal(chosen, assumed))
        return NULL;
    return g_strdup_printf("%s is not UTF-8, and was read as %s; if its letters look wrong, name "
                           "its encoding, as in --encoding windows-1250",
                           name, assumed);
}

static void unify_line_ends(char *text)
{
    char *end = strchr(text, '\r');

    for (const char *at = end; at && *at; at++) {
        if (*at == DOS_END_OF_FILE && !at[1])
            break;
        if (*at != '\r' || at[1] != '\n')
            *end++ = *at == '\r' ? '\n' : *at;
    }
    if (end)
        *end = '\0';
}

char *encoding_to_utf8(const char *name, const char *encoding, const char *bytes, size_t length,
                       GError **error)
{
    g_autoptr(GError) cause = NULL;
    gsize read = 0;
    gsize written = 0;
    g_autofree char *text =
        g_convert(bytes, (gssize)length, "UTF-8", encoding, &read, &written, &cause);

    if (g_error_matches(cause, G_CONVERT_ERROR, G_CONVERT_ERROR_NO_CONVERSION)) {
        fail(error, ERROR_VALUE,
             "there is no encoding %s here; --encoding takes the names that `iconv --list` gives",
             encoding);
    } else if (!text || read < length) {
        fail(error, ERROR_FILE,
             "%s is not %s from byte %zu on; name its encoding with --encoding, or save it again "
             "as UTF-8 text",
             name, encoding, read + 1);
    } else if (!g_utf8_validate_len(text, written, NULL)) {
        fail(error, ERROR_FILE, "%s is not a text file; save it again as UTF-8 text", name);
    } else {
        if (g_str_has_prefix(text, bom))
            memmove(text, text + strlen(bom), written - strlen(bom) + 1);
        unify_line_ends(text);
        return g_steal_pointer(&text);
    }
    return NULL;
}
