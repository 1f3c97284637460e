#include "daemon/import/layout.h"

#include "daemon/import/columns.h"
#include "daemon/import/headings.h"

bool layout_is_header(const char *const *cells, int count, void *import)
{
    bool has_holder = false;
    bool has_item = false;

    for (int i = 0; i < count; i++) {
        if (!*cells[i])
            continue;
        if (heading_means(import, cells[i], "name") || heading_means(import, cells[i], "character"))
            return true;
        has_holder |=
            heading_means(import, cells[i], "holder") || heading_means(import, cells[i], "owner");
        has_item |= heading_means(import, cells[i], "item");
    }
    return has_holder && has_item;
}

static const char *written_heading(const Import *import, int column)
{
    return spreadsheet_header(import->spreadsheet, column);
}

/* The character's field that a column names after --map, or NULL. */
static const Field *character_field(const Import *import, int column)
{
    const Declaration *character = call_rulebook(import->call)->character;
    const char *mapped = heading_mapped(import, written_heading(import, column));
    const char *heading = mapped ? mapped + (*mapped == '-') : written_heading(import, column);
    const char *key = heading_key(import->call, character, heading);

    return key ? declaration_field(character, key) : NULL;
}

/* A column of that word that is no value of these rules' characters, or NO_COLUMN. */
static int find_foreign_column(const Import *import, const char *word)
{
    int column = heading_find(import, word);

    return column != NO_COLUMN && character_field(import, column) ? NO_COLUMN : column;
}

/* ---- Rosters ---- */

static bool check_roster(Import *import)
{
    Call *call = import->call;
    const char *file = import->file->name;
    int name = heading_find(import, "name");
    int character = heading_find(import, "character");
    int date = find_foreign_column(import, "date");
    int holder = find_foreign_column(import, "holder");

    if (character != NO_COLUMN)
        return call_fail(
            call, ERROR_FILE,
            "%s has both `name`, as a roster of characters does, and `character`, as a "
            "ledger does; leave one out with %s or %s",
            file, heading_map_option(import, name, ""), heading_map_option(import, character, ""));
    if (import->file->history)
        return call_fail(call, ERROR_FILE, "--history is for ledgers; if %s is one, give %s", file,
                         heading_map_option(import, name, "character"));
    if (holder != NO_COLUMN)
        return call_fail(call, ERROR_FILE,
                         "%s has holders, as a treasure list does; if it is one give %s, and if it "
                         "holds characters, %s",
                         file,
                         heading_map_option(
                             import, name, heading_find(import, "item") == NO_COLUMN ? "item" : ""),
                         heading_map_option(import, holder, ""));
    if (date != NO_COLUMN)
        return call_fail(call, ERROR_FILE,
                         "%s has dates, as a ledger does; if it is one give %s, and if it holds "
                         "characters, %s",
                         file, heading_map_option(import, name, "character"),
                         heading_map_option(import, date, ""));
    return true;
}

static int64_t roster_identity(const Import *import)
{
    g_autoptr(GString) text = g_string_new("roster:");

    for (int column = 0; column < spreadsheet_columns(import->spreadsheet); column++) {
        g_autofree char *flat = heading_flatten(written_heading(import, column));

        g_string_append_printf(text, "%s,", flat);
    }
    return import_digest(text->str);
}

void layout_remember_roster(Import *import)
{
    if (headings_equal(written_heading(import, import->roles[ROLE_WHO]), "character"))
        import_remember(import, roster_identity(import), 0);
}

/* ---- Ledgers ---- */

/* How strongly a column speaks for a roster. */
typedef enum {
    SIGN_NONE,
    SIGN_SCORE,  /* a ledger may raise one of these, but hardly several */
    SIGN_LABEL,  /* such as a class, which a ledger would leave out */
    SIGN_AMOUNT, /* such as a level, which a ledger would add */
} RosterSign;

static bool is_a_maximum(const Declaration *character, const Field *field)
{
    for (guint i = 0; i < character->fields->len; i++)
        if (g_strcmp0(((const Field *)character->fields->pdata[i])->of, field->key) == 0)
            return true;
    return false;
}

static RosterSign roster_sign(const Import *import, int column)
{
    const Declaration *character = call_rulebook(import->call)->character;
    const char *heading = written_heading(import, column);
    const Field *field = character_field(import, column);
    bool is_level = headings_equal(heading, "level");

    if (heading_mapped(import, heading))
        return SIGN_NONE;
    if (!field)
        return is_level || headings_equal(heading, "class") || heading_loose_key(character, heading)
                   ? SIGN_LABEL
                   : SIGN_NONE;
    if (field->derived || field->type == FIELD_KEY || headings_equal(heading, "class"))
        return SIGN_LABEL;
    if (field->type != FIELD_NUMBER)
        return SIGN_NONE;
    if (is_level || is_a_maximum(character, field))
        return SIGN_AMOUNT;
    return field->required || (field->min > 0 && !field_is_family(field)) ? SIGN_SCORE : SIGN_NONE;
}

/* A column that makes a ledger look like a roster, or NO_COLUMN. Dates and reasons speak against
 * one, and then only a column that would be added by mistake counts. */
static int find_roster_column(const Import *import)
{
    bool tells_events =
        import->roles[ROLE_DATE] != NO_COLUMN || import->roles[ROLE_REASON] != NO_COLUMN;
    int scores = 0;

    for (int column = 0; column < spreadsheet_columns(import->spreadsheet); column++) {
        RosterSign sign = roster_sign(import, column);

        scores += sign == SIGN_SCORE;
        if (sign == SIGN_AMOUNT || (!tells_events && (sign == SIGN_LABEL || scores > 1)))
            return column;
    }
    return NO_COLUMN;
}

static bool refuse_as_roster(Import *import, const char *sign)
{
    int who = import->roles[ROLE_WHO];

    return call_fail(import->call, ERROR_FILE,
                     "%s looks like a roster of characters, since it has %s; if it is one give %s, "
                     "and if it holds amounts to add, %s",
                     import->file->name, sign, heading_map_option(import, who, "name"),
                     heading_map_option(import, who, "character"));
}

static bool check_ledger(Import *import)
{
    Call *call = import->call;
    bool settled = heading_mapped(import, written_heading(import, import->roles[ROLE_WHO]));
    int sign = settled ? NO_COLUMN : find_roster_column(import);
    Seen seen;

    if (sign != NO_COLUMN)
        return refuse_as_roster(import,
                                call_format(call, "the column '%s'", heading_shown(import, sign)));
    if (!settled && import_has_seen(import, roster_identity(import), &seen))
        return refuse_as_roster(
            import,
            call_format(call, "the columns of the one in entry %" G_GINT64_FORMAT, seen.entry));
    return import->columns->len > 0 ||
           call_fail(call, ERROR_FILE,
                     "%s has no column of amounts; head one xp, a coin or another number's key, or "
                     "name it with --map HEADER=KEY",
                     import->file->name);
}

/* ---- Choosing ---- */

static bool has_character_values(const Import *import)
{
    for (int column = 0; column < spreadsheet_columns(import->spreadsheet); column++)
        if (character_field(import, column))
            return true;
    return false;
}

static Layout choose(const Import *import)
{
    if (heading_find(import, "name") != NO_COLUMN)
        return LAYOUT_ROSTER;
    if (heading_find(import, "character") == NO_COLUMN)
        return LAYOUT_TREASURE;
    /* Beside amounts, an item is what they were paid for. */
    return heading_find(import, "item") != NO_COLUMN && !has_character_values(import)
               ? LAYOUT_TREASURE
               : LAYOUT_LEDGER;
}

bool layout_settle(Import *import)
{
    if (!headings_check_map_is_used(import))
        return false;
    import->layout = choose(import);
    if (import->layout == LAYOUT_ROSTER && !check_roster(import))
        return false;
    if (import->layout == LAYOUT_TREASURE && import->file->history)
        return call_fail(import->call, ERROR_FILE,
                         "--history is for ledgers, and %s is a treasure list; leave it out",
                         import->file->name);
    columns_take(import);
    return !call_failed(import->call) && (import->layout != LAYOUT_LEDGER || check_ledger(import));
}
