#include "daemon/import/table/written.h"

#include "common/limits.h"
#include "common/text.h"
#include "daemon/import/table/grid.h"
#include "daemon/import/text/html_text.h"

const char *written_text(TableDraft *draft, const char *text)
{
    static const char *const changes[][2] = {
        {"`dice\\S?:\\s*(?:1d)?\\[\\[[^]^]*\\^([^]|]+)[^`]*`", "[[\\1]]"},
        {"`dice\\S?:\\s*(?:1d)?\\[\\[([^]|]+)[^`]*`", "[[\\1]]"},
        {"`dice\\S?:\\s*\\[\\]\\([^)^]*\\^([^)]+)[^`]*`", "[[\\1]]"},
        {"`dice(?:\\S|-mod)?:\\s*([^`|]+)[^`]*`", "{\\1}"},
        {"\\[\\[[^]|#^]*#?\\^([^]]+)\\]\\]", "[[\\1]]"},
        {"\\[([^][]+)\\]\\([^)]*\\)", "\\1"},
        {"\\*\\*|__|`", ""},
        {"(?<![\\w*\\\\])([*_])(\\S[^*_]*)\\1(?![\\w*])", "\\2"},
        {"\\\\([[:punct:]])", "\\1"},
    };

    if (strpbrk(text, "`[*_\\"))
        for (size_t i = 0; i < G_N_ELEMENTS(changes); i++)
            text = draft_replace(draft, text, changes[i][0], changes[i][1]);
    if (strpbrk(text, "<&") &&
        pattern_found("</?(?:br|p|b|i|em|strong|span|a)\\b[^>]*>|&#?\\w+;", text))
        text = draft_keep(draft, html_to_text(text));
    return g_strstrip(draft_replace(draft, text, "[\\s\\x{a0}\\x{202f}]+", " "));
}

/* ---- Markdown tables ---- */

/* The line under a table's headings. */
static bool is_rule(const char *line)
{
    return line && strchr(line, '|') && strchr(line, '-') && !line[strspn(line, "|:- \t>")];
}

/* A bar parts no cells behind a backslash, or inside a link or a call. */
static void split_cells(TableDraft *draft, const char *line, GPtrArray *cells)
{
    const char *start = line + strspn(line, " \t>");

    start += *start == '|';
    for (const char *at = start;; at++) {
        const char *close = NULL;

        if (*at == '\\' && at[1])
            close = at + 1;
        else if (g_str_has_prefix(at, "[["))
            close = strstr(at, "]]");
        else if (g_str_has_prefix(at, "`dice"))
            close = strchr(at + 1, '`');
        if (close) {
            at = close;
        } else if (*at == '|' || !*at) {
            char *cell = draft_keep(draft, g_strndup(start, (size_t)(at - start)));

            if (*at || !text_is_blank(cell))
                g_ptr_array_add(cells, (void *)written_text(draft, cell));
            if (!*at)
                return;
            start = at + 1;
        }
    }
}

typedef struct {
    int first; /* the index of its line of headings */
    int end;
    const char *heading; /* or the caption in bold above it, or NULL */
    const char *block;   /* its ^block-id, or NULL */
} Found;

static const char *block_id(char **after)
{
    while (*after && text_is_blank(*after))
        after++;
    return *after && **after == '^' ? g_strchomp(*after) + 1 : NULL;
}

static GArray *find_tables(TableDraft *draft, char **lines)
{
    GArray *tables = g_array_new(false, false, sizeof(Found));
    const char *heading = NULL;

    for (int i = 0; lines[i]; i++) {
        if (!is_rule(lines[i + 1])) {
            if (pattern_found("^#|^\\*\\*[^*]+\\*\\*\\s*$", lines[i]))
                heading = written_text(draft, lines[i] + strspn(lines[i], "#"));
            continue;
        }
        Found found = {i, i + 2, heading, NULL};

        while (lines[found.end] && strchr(lines[found.end], '|'))
            found.end++;
        found.block = block_id(lines + found.end);
        g_array_append_val(tables, found);
        i = found.end - 1;
    }
    return tables;
}

static bool same_name(const char *name, const char *wanted)
{
    g_autofree char *one = text_key(name ? name : "");
    g_autofree char *other = text_key(wanted + (*wanted == '^'));

    return g_str_equal(one, other);
}

/* `wanted` may also be a table's number in the file. */
static const Found *choose_table(TableDraft *draft, const GArray *tables, const char *wanted,
                                 GError **error)
{
    g_autoptr(GPtrArray) names = g_ptr_array_new();
    const Found *chosen = NULL;
    int count = 0;

    for (guint i = 0; i < tables->len; i++) {
        const Found *table = &g_array_index(tables, Found, i);
        const char *name = table->block ? table->block : table->heading;

        if (tables->len == 1 || same_name(table->block, wanted) ||
            same_name(text_number(i + 1).text, wanted))
            return table;
        if (same_name(table->heading, wanted) && count++ == 0)
            chosen = table;
        g_ptr_array_add(
            names, draft_keep(draft, g_strdup_printf("%u (%s, line %d)", i + 1,
                                                     name ? name : "unnamed", table->first + 1)));
    }
    if (count == 1)
        return chosen;
    draft_fail(draft, 0, error,
               "it has %u tables; choose one with --pick, by its name or number: %s", tables->len,
               draft_keep(draft, text_list(names, "or")));
    return NULL;
}

static bool read_markdown_table(TableDraft *draft, char **lines, const Found *table, GError **error)
{
    g_autoptr(GArray) grid = grid_new();

    /* Markdown demands a line of headings, so a table without them has an empty one. */
    for (int i = table->first; i < table->end && grid->len <= LIMIT_TABLE_ROWS + 1; i++) {
        if (i == table->first + 1 || !lines[i][strspn(lines[i], "| \t>")])
            continue;
        GPtrArray *cells = grid_add_row(grid, i + 1);

        split_cells(draft, lines[i], cells);
        if (cells->len > g_array_index(grid, GridRow, 0).cells->len)
            return draft_fail(
                draft, i + 1, error,
                "this row has more cells than the first; write a bar in a text as \\|");
    }
    return grid_read(draft, grid, error);
}

/* ---- Lists ---- */

typedef struct {
    int number;
    bool is_heading;
    bool has_bullet;
    bool is_indented;
    const char *text; /* without its bullet */
    TableRow row;     /* its `text` is NULL unless the line begins with a total */
} Line;

/* Behind a bullet, a bare number is a count, as in "- 3 wolves". */
static void read_total(TableDraft *draft, Line *line)
{
    g_autoptr(GRegex) form = g_regex_new("^((?:[<>≤≥]=? ?)?\\d+(?: ?(?:[-–—−‑,]|to\\b) "
                                         "?\\d+(?![\\w]))*(?:\\+| or (?:more|higher|less|lower))?)"
                                         "(?: ?([.):|])(?!\\d) ?| ([-–—=]) | )(.+)$",
                                         0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;

    if (!g_regex_match(form, line->text, 0, &match))
        return;
    g_auto(GStrv) parts = g_match_info_fetch_all(match);

    if (range_parse(parts[1], &line->row) &&
        (!line->has_bullet || *parts[2] || *parts[3] || line->row.low != line->row.high))
        line->row.text = draft_keep(draft, g_strdup(parts[4]));
    line->row.line = line->number;
}

/* The lines that hold something, after any front matter. */
static GArray *read_lines(TableDraft *draft, char **texts)
{
    GArray *lines = g_array_new(false, false, sizeof(Line));
    bool in_front_matter = *texts && g_str_equal(*texts, "---");

    for (int i = in_front_matter; texts[i] && lines->len <= 2 * LIMIT_TABLE_ROWS; i++) {
        const char *text = texts[i];

        if (in_front_matter || text_is_blank(text) ||
            pattern_found("^\\s*(?:\\^\\S+|[-=*_]{3,})\\s*$", text)) {
            in_front_matter &= !g_str_equal(text, "---");
            continue;
        }
        Line line = {.number = i + 1,
                     .is_heading = pattern_found("^#+\\s", text),
                     .has_bullet = pattern_found("^\\s*[-*+•]\\s", text),
                     .is_indented = g_ascii_isspace(*text)};

        line.text = written_text(draft, draft_replace(draft, text, "^\\s*(?:[-*+•]|#+)\\s", ""));
        if (!line.is_heading)
            read_total(draft, &line);
        g_array_append_val(lines, line);
    }
    return lines;
}

/* Markdown numbers a list by itself where every item is "1.". */
static void renumber_ones(GArray *rows)
{
    TableRow *row = (TableRow *)rows->data;

    for (guint i = 0; i < rows->len; i++)
        if (row[i].low != 1 || row[i].high != 1)
            return;
    for (guint i = 0; i < rows->len; i++)
        row[i].low = row[i].high = i + 1;
}

/* What comes before the first row is a title, and may name the dice. */
static bool read_numbered(TableDraft *draft, const GArray *lines, GError **error)
{
    for (guint i = 0; i < lines->len; i++) {
        const Line *line = &g_array_index(lines, Line, i);
        TableRow *last =
            draft->rows->len ? &g_array_index(draft->rows, TableRow, draft->rows->len - 1) : NULL;

        if (line->row.text)
            g_array_append_val(draft->rows, line->row);
        else if (!last)
            draft->dice = draft->dice ? draft->dice : draft_dice_in(draft, line->text);
        else if (line->is_indented && strlen(last->text) < LIMIT_TEXT_BYTES)
            last->text = draft_keep(draft, g_strconcat(last->text, " ", line->text, NULL));
        else
            return draft_fail(draft, line->number, error,
                              "this line has no total, as the others do; give it one, indent it to "
                              "go on with the row above, or take it out");
    }
    renumber_ones(draft->rows);
    return true;
}

/* "d6", "d6 Rumours" and "Rumours:" are titles, while "2d4 wolves" is a result. */
static bool is_title(const Line *line, guint rows_after)
{
    g_autofree char *pattern = g_strdup_printf(
        "^(?:roll |dice: ?)?\\d*d(?:\\d+|%%)$|^1?d%u\\b|\\(1?d%u\\)$|:$", rows_after, rows_after);

    return !line->has_bullet && pattern_found(pattern, line->text);
}

static void read_bare(TableDraft *draft, const GArray *lines, bool bulleted)
{
    for (guint i = 0; i < lines->len; i++) {
        const Line *line = &g_array_index(lines, Line, i);
        TableRow row = {draft->rows->len + 1, draft->rows->len + 1, line->text, NULL, line->number};

        if (row.low == 1 && (line->is_heading || (bulleted && !line->has_bullet) ||
                             is_title(line, lines->len - i - 1)))
            continue;
        if (line->is_heading || (bulleted && !line->has_bullet))
            draft_warn(draft, line->number, "this line is no item of the list, and is left out");
        else
            g_array_append_val(draft->rows, row);
    }
}

static bool read_list(TableDraft *draft, char **texts, GError **error)
{
    g_autoptr(GArray) lines = read_lines(draft, texts);
    guint numbered = 0;
    guint bulleted = 0;
    guint plain = 0;

    for (guint i = 0; i < lines->len; i++) {
        const Line *line = &g_array_index(lines, Line, i);

        numbered += line->row.text != NULL;
        bulleted += line->has_bullet;
        plain += !line->row.text && !line->is_heading && (!line->is_indented || !numbered);
    }
    if (lines->len > 2 * LIMIT_TABLE_ROWS)
        return fail(error, ERROR_LIMIT,
                    "%s is past the limit of 1,000 rows in a table; split it up", draft->file);
    if (numbered > 1 && numbered >= plain)
        return read_numbered(draft, lines, error);
    read_bare(draft, lines, bulleted > 0);
    return true;
}

bool written_read(TableDraft *draft, const char *text, const char *wanted, GError **error)
{
    g_auto(GStrv) lines = g_strsplit(text, "\n", -1);
    g_autoptr(GArray) tables = find_tables(draft, lines);

    if (tables->len == 0)
        return read_list(draft, lines, error);
    const Found *table = choose_table(draft, tables, wanted, error);

    return table && read_markdown_table(draft, lines, table, error);
}
