#include "daemon/import/text/encoding.h"

#include "common/error.h"

#include <string.h>

enum { DOS_END_OF_FILE = 0x1A };

static const char utf8_bom[] = "\xEF\xBB\xBF";

static bool starts_with(const char *bytes, size_t length, const char *mark)
{
    return length >= strlen(mark) && memcmp(bytes, mark, strlen(mark)) == 0;
}

static char *refuse(const char *name, const char *cause, GError **error)
{
    fail(error, ERROR_FILE, "%s %s; save it again as UTF-8 text", name, cause);
    return NULL;
}

static char *refuse_byte(const char *name, const char *bytes, const char *bad, GError **error)
{
    size_t line = 1;

    for (const char *at = bytes; at < bad; at++)
        line += *at == '\n' || (*at == '\r' && at[1] != '\n');
    fail(error, ERROR_FILE,
         "%s:%zu: the file is neither all UTF-8 nor all Windows-1252; save it again as UTF-8 text",
         name, line);
    return NULL;
}

static char *from_utf16(const char *name, const char *bytes, size_t length, GError **error)
{
    bool big_endian = bytes[0] == '\xFE' || bytes[0] == '\0';
    size_t count = length / 2;
    g_autofree gunichar2 *units = g_memdup2(bytes, length);
    char *text = NULL;

    for (size_t i = 0; i < count; i++) {
        units[i] = big_endian ? GUINT16_FROM_BE(units[i]) : GUINT16_FROM_LE(units[i]);
        if (units[i] == 0)
            return refuse(name, "is not a text file", error);
    }
    if (length % 2 == 0) {
        size_t bom = units[0] == 0xFEFF;

        text = g_utf16_to_utf8(units + bom, (glong)(count - bom), NULL, NULL, NULL);
    }
    return text ? text : refuse(name, "is damaged UTF-16", error);
}

/* Whether a common letter or mark starts here in UTF-8, as Windows-1252 text hardly has it. */
static bool looks_like_utf8(const char *at, const char *end)
{
    return strchr("\xC2\xC3\xC4\xC5\xE2", *at) &&
           g_unichar_validate(g_utf8_get_char_validated(at, end - at));
}

/* By table, since iconv's modules may not be installed. `bad` is the first byte that is no UTF-8.
 */
static char *from_windows(const char *name, const char *bytes, size_t length, const char *bad,
                          GError **error)
{
    static const gunichar2 from_0x80[32] = u"€\0‚ƒ„…†‡ˆ‰Š‹Œ\0Ž\0\0‘’“”•–—˜™š›œ\0žŸ";
    g_autoptr(GString) text = g_string_sized_new(length);

    for (size_t i = 0; i < length; i++) {
        gunichar byte = (unsigned char)bytes[i];
        gunichar c = byte >= 0x80 && byte < 0xA0 ? from_0x80[byte - 0x80] : byte;

        if (byte < 0x80)
            g_string_append_c(text, bytes[i]);
        else if (c == 0 || looks_like_utf8(bytes + i, bytes + length))
            return refuse_byte(name, bytes, c == 0 ? bytes + i : bad, error);
        else
            g_string_append_unichar(text, c);
    }
    return g_string_free(g_steal_pointer(&text), FALSE);
}

static char *decode(const char *name, const char *bytes, size_t length, GError **error)
{
    size_t bom = starts_with(bytes, length, utf8_bom) ? strlen(utf8_bom) : 0;
    const char *bad = NULL;

    if (length == 0)
        return g_strdup("");
    if (starts_with(bytes, length, "\xFF\xFE") || starts_with(bytes, length, "\xFE\xFF") ||
        (length >= 2 && (bytes[0] == '\0' || bytes[1] == '\0')))
        return from_utf16(name, bytes, length, error);
    if (memchr(bytes, '\0', length))
        return refuse(name, "is not a text file", error);
    if (g_utf8_validate_len(bytes, length, &bad))
        return g_strndup(bytes + bom, length - bom);
    return bom ? refuse_byte(name, bytes, bad, error)
               : from_windows(name, bytes, length, bad, error);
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

char *encoding_to_utf8(const char *name, const char *bytes, size_t length, GError **error)
{
    char *text = decode(name, bytes, length, error);

    if (text)
        unify_line_ends(text);
    return text;
}
