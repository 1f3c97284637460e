#include "daemon/import/table/draft.h"

#include "common/text.h"
#include "daemon/base/formula/formula.h"

TableDraft *draft_new(const char *file, const Calendar *calendar)
{
    TableDraft draft = {
        .file = file,
        .calendar = calendar,
        .rows = g_array_new(false, false, sizeof(TableRow)),
        .warnings = g_ptr_array_new_with_free_func(g_free),
        .kept = g_ptr_array_new_with_free_func(g_free),
    };

    return g_memdup2(&draft, sizeof draft);
}

void draft_free(TableDraft *draft)
{
    g_array_unref(draft->rows);
    g_ptr_array_unref(draft->warnings);
    g_ptr_array_unref(draft->kept);
    g_free(draft);
}

char *draft_keep(TableDraft *draft, char *text)
{
    g_ptr_array_add(draft->kept, text);
    return text;
}

bool pattern_found(const char *pattern, const char *text)
{
    return g_regex_match_simple(pattern, text, G_REGEX_CASELESS, 0);
}

char *draft_replace(TableDraft *draft, const char *text, const char *pattern, const char *by)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_CASELESS, 0, NULL);
    char *replaced = g_regex_replace(regex, text, -1, 0, by, 0, NULL);

    return draft_keep(draft, replaced ? replaced : g_strdup(text));
}

G_GNUC_PRINTF(3, 0)
static char *placed(const TableDraft *draft, int line, const char *format, va_list args)
{
    g_autofree char *cause = g_strdup_vprintf(format, args);

    return line ? g_strdup_printf("%s:%d: %s", draft->file, line, cause)
                : g_strdup_printf("%s: %s", draft->file, cause);
}

bool draft_fail(const TableDraft *draft, int line, GError **error, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    g_autofree char *message = placed(draft, line, format, args);
    va_end(args);
    return fail(error, ERROR_FILE, "%s", message);
}

void draft_warn(TableDraft *draft, int line, const char *format, ...)
{
    va_list args;

    va_start(args, format);
    g_ptr_array_add(draft->warnings, placed(draft, line, format, args));
    va_end(args);
}

RandomTable draft_table(const TableDraft *draft)
{
    return (RandomTable){draft->dice, draft->is_deck, (TableRow *)draft->rows->data,
                         draft->rows->len};
}

/* ---- Ranges and headings ---- */

/* Reads the numbers after a range's first. More than two are a list, such as "1, 2, 3". */
static bool read_high_end(const char *at, TableRow *row)
{
    for (int count = 2; *(at += strcspn(at, "0123456789")); count++) {
        bool negative = row->low < 0 && at[-1] == '-' && !g_ascii_isdigit(at[-2]);
        int64_t number = 0;
        size_t digits = text_read_digits(&at, &number);

        if (count > 2 && (number != row->high + 1 || number != row->low + count - 1))
            return false;
        row->high = negative ? -number : number;
        /* A die that shows 0 or 00 has rolled 10 or 100. */
        if (number == 0 && row->low > 0)
            for (row->high = 1; digits > 0 && row->high < TABLE_NO_END; digits--)
                row->high *= 10;
    }
    return true;
}

bool range_parse(const char *text, TableRow *row)
{
    static const char form[] =
        "^(?:[<>≤≥]=?|up "
        "to)?\\s*[-−]?\\d{1,9}(?:(?:[^\\pL\\pN.]{1,3}|\\s*(?:\\.\\.+|to|or|and)\\s*-?)[0-9]{1,9}){"
        "0,20}"
        "\\s*(?:[+.:)]|(?:or|and) (?:more|higher|above|up|over|less|lower|below|under))?$";

    if (!pattern_found(form, text) || !strpbrk(text, "0123456789"))
        return false;
    const char *at = text + strcspn(text, "0123456789");
    bool negative = pattern_found("^[^0-9]*[-−]", text);

    row->low = 0;
    text_read_digits(&at, &row->low);
    row->high = row->low = negative ? -row->low : row->low;
    if (!read_high_end(at, row))
        return false;
    row->high -= pattern_found("^<[^=]", text);
    row->low += pattern_found("^>[^=]", text);
    if (pattern_found("^(?:[<≤]|up to)|(?:less|lower|below|under)$", text))
        row->low = -TABLE_NO_END;
    else if (pattern_found("^[>≥]|(?:\\+|more|higher|above|up|over)$", text))
        row->high = TABLE_NO_END;
    return row->low <= row->high && row->high <= TABLE_NO_END;
}

static bool rolls(const char *text)
{
    g_autoptr(Formula) formula = formula_parse(text, NULL);

    return formula && formula_rolls(formula);
}

const char *draft_dice_in(TableDraft *draft, const char *heading)
{
    if (!pattern_found("\\b\\d*d(?:\\d|%|f\\b)", heading))
        return NULL;
    const char *percentile = draft_replace(draft, heading, "d(?:%+|00\\b)", "d100");
    char *whole = g_strstrip(
        draft_replace(draft, percentile, "\\b(?:dice|die|roll|result)\\b|[][:{}]|\\|.*", " "));
    const char *part =
        draft_replace(draft, whole, "^.*?\\b(\\d*d\\d+(?:\\s*[-+]\\s*\\d*d?\\d+\\b)*).*$", "\\1");

    if (rolls(whole) && *whole != '(')
        return whole;
    return rolls(part) ? part : NULL;
}
