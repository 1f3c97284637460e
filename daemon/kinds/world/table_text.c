#include "daemon/kinds/world/table_text.h"

#include "daemon/base/formula/formula.h"

Piece piece_next(Call *call, const char **text)
{
    const char *at = *text;
    const char *end = NULL;

    if (g_str_has_prefix(at, "[[") && (end = strstr(at, "]]"))) {
        char *name = call_keep(call, g_strndup(at + 2, (size_t)(end - at) - 2));
        char *bar = strchr(name, '|');

        *text = end + 2;
        if (bar)
            *bar = '\0';
        return (Piece){PIECE_TABLE, g_strstrip(name), bar ? bar + 1 : name};
    }
    if (*at == '{' && (end = strchr(at, '}'))) {
        *text = end + 1;
        return (Piece){PIECE_FORMULA, call_keep(call, g_strndup(at + 1, (size_t)(end - at) - 1)),
                       call_keep(call, g_strndup(at, (size_t)(*text - at)))};
    }
    *text = at + 1 + strcspn(at + 1, "[{");
    return (Piece){PIECE_WORDS, NULL, call_keep(call, g_strndup(at, (size_t)(*text - at)))};
}

bool piece_is_formula(Piece piece)
{
    g_autoptr(Formula) formula =
        piece.type == PIECE_FORMULA ? formula_parse(piece.inside, NULL) : NULL;

    return formula != NULL;
}
