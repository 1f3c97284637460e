#include "cli/render/prompt.h"

#include "cli/render/printer.h"
#include "common/error.h"
#include "common/text.h"
#include <inttypes.h>
#include <unistd.h>

bool prompt_possible(void)
{
    return isatty(STDIN_FILENO);
}

/* The answer without its surrounding space; "" at the end of input. */
static char *ask(const char *question)
{
    g_auto(Printer) printer = printer_for(stderr);
    g_autofree char *answer = NULL;
    size_t size = 0;

    fflush(stdout);
    printer_text(&printer, STYLE_STRONG, question);
    printer_bytes(&printer, " ");
    if (getline(&answer, &size, stdin) >= 0)
        return g_utf8_make_valid(g_strstrip(answer), -1);
    printer_end_line(&printer);
    return g_strdup("");
}

static bool cancel(GError **error)
{
    return fail(error, ERROR_CANCELLED, "cancelled; nothing was changed");
}

/* NULL unless the answer is that many faces within those bounds. */
static json_t *read_faces(const char *answer, int64_t count, int64_t lowest, int64_t highest)
{
    g_auto(GStrv) words = g_strsplit_set(answer, ", \t", -1);
    g_autoptr(json_t) faces = json_array();
    int64_t face;

    for (char **word = words; *word; word++) {
        if (!**word)
            continue;
        if (!text_to_number(*word, &face, NULL) || face < lowest || face > highest)
            return NULL;
        json_array_append_new(faces, json_integer(face));
    }
    return (int64_t)json_array_size(faces) == count ? g_steal_pointer(&faces) : NULL;
}

bool prompt_dice(const json_t *roll, json_t *dice, GError **error)
{
    int64_t count = json_get_number(roll, "count");
    int64_t sides = json_get_number(roll, "sides");
    const char *purpose = json_member_text(roll, "purpose");
    bool fate = sides < 0;
    int64_t lowest = fate ? -1 : 1;
    int64_t highest = fate ? 1 : sides;
    g_autofree char *die = fate ? g_strdup("F") : g_strdup_printf("%" PRId64, sides);
    int64_t line = json_get_number(roll, "line");
    g_autofree char *verb =
        line ? g_strdup_printf("Line %" PRId64 ": roll", line) : g_strdup("Roll");
    g_autofree char *question = g_strdup_printf("%s %" PRId64 "d%s%s%s:", verb, count, die,
                                                *purpose ? " for " : "", purpose);

    for (;;) {
        g_autofree char *answer = ask(question);
        g_autoptr(json_t) faces = read_faces(answer, count, lowest, highest);

        if (!*answer)
            return cancel(error);
        if (faces)
            return json_array_extend(dice, faces) == 0;
        complain("that takes %" PRId64 " %s from %" PRId64 " to %" PRId64 "; an empty line cancels",
                 count, count == 1 ? "face" : "faces", lowest, highest);
    }
}

bool prompt_confirm(const char *question, GError **error)
{
    if (!prompt_possible())
        return fail(error, ERROR_CONFIRM,
                    "%s\nthere is no terminal to ask on; pass --yes to go ahead", question);

    g_auto(Printer) printer = printer_for(stderr);

    printer_lines(&printer, STYLE_WARNING, 0, question);

    g_autofree char *answer = ask("Go ahead? [y/N]");
    bool yes = false;

    return (text_to_flag(answer, &yes, NULL) && yes) || cancel(error);
}
