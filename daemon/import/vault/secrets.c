#include "daemon/import/vault/secrets.h"

#include "common/text.h"

enum { FENCE_LENGTH = 3 };

static void add_secret(GPtrArray *secrets, const char *text, size_t length)
{
    g_autofree char *secret = g_strstrip(g_strndup(text, length));

    if (!text_is_blank(secret))
        g_ptr_array_add(secrets, g_steal_pointer(&secret));
}

/* ---- Comments ---- */

/* The end of the code that begins here, in which %% is only text. Backticks that nothing closes,
 * and any other character, are only stepped over. */
static const char *skip_code(const char *text, const char *at)
{
    size_t length = strspn(at, *at == '~' ? "~" : "`");
    bool is_fence = length >= FENCE_LENGTH && (at == text || at[-1] == '\n');

    if (length == 0 || (*at == '~' && !is_fence))
        return at + MAX(length, 1);
    g_autofree char *closing = g_strdup_printf("%s%.*s", is_fence ? "\n" : "", (int)length, at);
    const char *rest = at + length;
    const char *end = g_strstr_len(rest, is_fence ? -1 : (gssize)strcspn(rest, "\n"), closing);

    return end ? end + strlen(closing) : rest;
}

static char *take_comments(const char *text, GPtrArray *secrets)
{
    GString *open = g_string_new(NULL);

    for (const char *at = text; *at;) {
        if (at[0] != '%' || at[1] != '%') {
            const char *next = skip_code(text, at);

            g_string_append_len(open, at, next - at);
            at = next;
            continue;
        }
        const char *end = strstr(at + 2, "%%");

        add_secret(secrets, at + 2, end ? (size_t)(end - at - 2) : strlen(at + 2));
        at = end ? end + 2 : strchr(at, '\0');
    }
    return g_string_free(open, false);
}

/* ---- Callouts ---- */

/* What follows the title's marker in a line such as "> > [!Secret]- Title", with the number of
 * quotes that it is in; NULL for any other line. */
static const char *secret_title(const char *line, int *depth)
{
    static const char *const types[] = {"secret",  "secrets", "dm",     "gm", "dm-only",
                                        "gm-only", "private", "hidden", NULL};
    const char *marker = line + strspn(line, "> \t-*+.)0123456789");

    *depth = 0;
    for (const char *at = line; at < marker; at++)
        *depth += *at == '>';
    if (*depth == 0 || strncmp(marker, "[!", 2) != 0 || !strchr(marker, ']'))
        return NULL;
    g_autofree char *type = g_ascii_strdown(marker + 2, (gssize)strcspn(marker + 2, "|]"));
    const char *title = strchr(marker, ']') + 1;

    return g_strv_contains(types, g_strstrip(type)) ? title + strspn(title, "+- ") : NULL;
}

/* A line without up to `depth` of its quote marks. `depth` becomes the number that it lacked. */
static const char *unquoted(const char *line, int *depth)
{
    for (; *depth > 0 && line[strspn(line, " \t")] == '>'; --*depth) {
        line += strspn(line, " \t") + 1;
        line += *line == ' ';
    }
    return line;
}

/* Takes the callout that begins at `lines`, and gives the line after it. */
static char **take_callout(char **lines, const char *title, int depth, GPtrArray *secrets)
{
    g_autoptr(GString) secret = g_string_new(NULL);
    bool in_paragraph = true;

    if (*title)
        g_string_printf(secret, "**%s**\n", g_strchomp((char *)title));
    while (*++lines) {
        int lacking = depth;
        const char *line = unquoted(*lines, &lacking);

        if (lacking > 0 && (!in_paragraph || text_is_blank(line)))
            break;
        in_paragraph = !text_is_blank(line);
        g_string_append_printf(secret, "%s\n", line);
    }
    add_secret(secrets, secret->str, secret->len);
    return lines;
}

char *secrets_take_out(const char *text, GPtrArray *secrets)
{
    g_autofree char *uncommented = take_comments(text, secrets);
    g_auto(GStrv) lines = g_strsplit(uncommented, "\n", -1);
    GString *open = g_string_new(NULL);

    for (char **line = lines; *line;) {
        int depth;
        const char *title = secret_title(*line, &depth);

        if (title)
            line = take_callout(line, title, depth, secrets);
        else
            g_string_append_printf(open, "%s\n", *line++);
    }
    return g_string_free(open, false);
}
