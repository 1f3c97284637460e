/* What a sheet's columns hold, by their headings and --map. */
#include "common/text.h"
#include "daemon/import/private.h"
#include "daemon/kinds/purse.h"

static const char *const ledger_roles[ROLE_COUNT] = {"character", "date", "reason", "session",
                                                     "id"};

/* The form in which headings and keys are compared: "Skill: Long axe" is skill_long_axe. */
static char *flatten(const char *heading)
{
    g_autofree char *spaced = g_strdelimit(g_strdup(heading), "._:\n", ' ');
    g_autofree char *folded = text_fold(spaced);

    return text_key(folded);
}

static bool same_heading(const char *a, const char *b)
{
    g_autofree char *first = flatten(a);
    g_autofree char *second = flatten(b);

    return g_str_equal(first, second);
}

/* A heading may hold = itself, and a key cannot. */
static const char *target_of(const char *pair)
{
    return strrchr(pair, '=') + 1;
}

static bool maps(const char *pair, const char *heading)
{
    g_autofree char *from = g_strndup(pair, target_of(pair) - 1 - pair);

    return same_heading(from, heading);
}

/* What --map puts in a heading's place, or NULL. */
static const char *mapped(const Import *import, const char *heading)
{
    for (const char *const *pair = import->file->map; *pair; pair++)
        if (maps(*pair, heading))
            return target_of(*pair);
    return NULL;
}

static bool means(const Import *import, const char *heading, const char *key)
{
    const char *target = mapped(import, heading);

    return same_heading(target ? target : heading, key);
}

bool import_is_header(const char *const *cells, int count, void *import)
{
    for (int i = 0; i < count; i++)
        if (*cells[i] && (means(import, cells[i], "name") || means(import, cells[i], "character")))
            return true;
    return false;
}

/* ---- From a heading to a key ---- */

/* Where the rules list no coins any will do, so only the usual ones can be told from other words.
 */
static bool is_coin(const Rulebook *book, const char *name, bool said_so)
{
    static const char *const usual[] = {"pp",   "gp",     "ep",     "sp", "cp",
                                        "gold", "silver", "copper", NULL};
    g_autoptr(GPtrArray) coins = rulebook_rows(book, "coin");

    if (coins->len == 0)
        return said_so || g_strv_contains(usual, name);
    return g_ptr_array_find_with_equal_func(coins, name, g_str_equal, NULL);
}

static const char *own_key(const GPtrArray *fields, const char *heading, bool by_label)
{
    for (guint i = 0; i < fields->len; i++) {
        const Field *field = fields->pdata[i];
        const char *name = by_label ? field->label : field->key;

        if (name && !field_is_family(field) && same_heading(name, heading))
            return field->key;
    }
    return NULL;
}

/* The family with the longest name wins, so that "counter max ki" is no counter called "max ki". */
static const char *member_key(Call *call, const char *heading)
{
    const Declaration *character = call_rulebook(call)->character;
    g_autofree char *spaced = g_strdelimit(g_strdup(heading), "._:\n", ' ');
    g_autofree char *flat = text_key(spaced);
    const char *key = NULL;
    size_t longest = 0;

    for (guint i = 0; i < character->fields->len; i++) {
        const Field *field = character->fields->pdata[i];
        size_t stem = strcspn(field->key, "*");
        g_autofree char *start = g_strdelimit(g_strndup(field->key, stem), ".", '_');

        if (stem > longest && g_str_equal(field->key + stem, "*") &&
            g_str_has_prefix(flat, start)) {
            key = call_format(call, "%s%s", call_format(call, "%.*s", (int)stem, field->key),
                              flat + stem);
            longest = stem;
        }
    }
    return key && text_is_key(key) ? key : NULL;
}

/* The key of a character's that a heading names, or NULL. */
static const char *key_for(Call *call, const char *heading)
{
    const Rulebook *book = call_rulebook(call);
    const char *typed = call_keep(call, text_key(heading));
    bool declared = text_is_key(typed) && declaration_field(book->character, typed);
    const char *key = declared ? typed : own_key(book->character->fields, heading, false);

    key = key ? key : own_key(book->character->fields, heading, true);
    if (!key && g_strcmp0(typed, "xp") == 0)
        key = book->xp_key;
    if (!key && is_coin(book, typed, false))
        key = family_key(call, KEY_COINS, typed);
    key = key ? key : member_key(call, heading);
    if (key && g_str_has_prefix(key, "coins.") && !is_coin(book, key + strlen("coins."), true))
        return NULL;
    return key;
}

static const char *suggest_key(const Import *import, const char *heading)
{
    const GPtrArray *fields = call_rulebook(import->call)->character->fields;
    g_autoptr(GPtrArray) keys = g_ptr_array_new();

    for (guint i = 0; i < fields->len; i++) {
        const Field *field = fields->pdata[i];

        if (!field->internal && !field->derived && !field_is_family(field))
            g_ptr_array_add(keys, (void *)field->key);
    }
    for (Role role = 0; role < ROLE_COUNT && import->is_ledger; role++)
        g_ptr_array_add(keys, (void *)ledger_roles[role]);
    return text_nearest(heading, keys);
}

/* ---- Taking columns ---- */

static const char *shown_heading(const Import *import, int column)
{
    return call_keep(import->call, text_excerpt(sheet_header(import->sheet, column), 60));
}

/* "--map 'Char name=name'" */
static const char *map_option(const Import *import, int column, const char *key)
{
    Call *call = import->call;
    const char *pair = call_format(call, "%s=%s", shown_heading(import, column), key);

    return call_format(call, "--map %s", (char *)call_keep(call, text_quote(pair)));
}

static void claim(Import *import, int column, const char *key)
{
    Call *call = import->call;
    json_t *taken = json_object_get(call->output->result, "columns");

    if (json_object_get(taken, key))
        call_fail(call, ERROR_FILE,
                  "%s: column %d, '%s', is a second one for %s; rename or delete one of the two",
                  import->file->name, sheet_column_number(import->sheet, column),
                  shown_heading(import, column), key);
    json_put_text(taken, key, sheet_header(import->sheet, column));
}

static bool take_role(Import *import, int column, const char *heading)
{
    for (Role role = 0; role < (import->is_ledger ? ROLE_COUNT : ROLE_WHO + 1); role++) {
        const char *name = import->is_ledger ? ledger_roles[role] : "name";

        if (same_heading(heading, name)) {
            import->roles[role] = column;
            claim(import, column, name);
            return true;
        }
    }
    return false;
}

/* Why a column of that field cannot be taken, or NULL. */
static const char *objection(const Import *import, const Field *field)
{
    if (!import->is_ledger && g_str_equal(field->key, "status"))
        return NULL;
    if (!import->is_ledger && field->given_as)
        return NULL;
    if (field->derived)
        return "is worked out from other values";
    if (field->internal || field->type == FIELD_RECORD)
        return "is changed only by its own commands";
    return import->is_ledger && field->type != FIELD_NUMBER ? "is no number to add to" : NULL;
}

static void take_column(Import *import, int index)
{
    Call *call = import->call;
    const char *target = mapped(import, sheet_header(import->sheet, index));
    const char *heading = target ? target : sheet_header(import->sheet, index);

    if (take_role(import, index, heading))
        return;
    const char *key = key_for(call, heading);
    const Field *field = key ? declaration_field(call_rulebook(call)->character, key) : NULL;
    const char *why = field ? objection(import, field) : "is no value that these rules know";

    if (field && !why) {
        Column column = {index, key, field,
                         sheet_decimal(import->sheet, index, import->file->decimal)};

        claim(import, index, key);
        g_array_append_val(import->columns, column);
        return;
    }
    const char *near = field ? NULL : suggest_key(import, heading);

    if (!*heading)
        import_leave_out(import, "column %d, %s", sheet_column_number(import->sheet, index),
                         target ? "as asked" : "which has no heading");
    else if (target)
        call_fail(call, ERROR_VALUE, "--map: '%s' %s%s",
                  (char *)call_keep(call, text_excerpt(target, 60)), why,
                  near ? call_format(call, "; did you mean %s?", near) : "; name another key");
    else
        import_leave_out(import, "the column '%s', which %s%s", shown_heading(import, index), why,
                         field ? ""
                               : call_format(call, "; %s would take it",
                                             map_option(import, index, near ? near : "KEY")));
}

/* ---- The kind of sheet ---- */

static int find_column(const Import *import, const char *key)
{
    for (int column = 0; column < sheet_columns(import->sheet); column++)
        if (means(import, sheet_header(import->sheet, column), key))
            return column;
    return NO_COLUMN;
}

static bool check_map_is_used(Import *import)
{
    for (const char *const *pair = import->file->map; *pair; pair++) {
        bool used = false;

        for (int column = 0; column < sheet_columns(import->sheet) && !used; column++)
            used = maps(*pair, sheet_header(import->sheet, column));
        if (!used)
            return call_fail(import->call, ERROR_VALUE,
                             "%s has no column for --map '%s'; write its heading before the =",
                             import->file->name,
                             (char *)call_keep(import->call, text_excerpt(*pair, 60)));
    }
    return true;
}

/* Amounts read as values, or values as amounts, would spoil every sheet: a doubt is refused. */
static bool settle_kind(Import *import)
{
    Call *call = import->call;
    int name = find_column(import, "name");
    int character = find_column(import, "character");
    int date = key_for(call, "date") ? NO_COLUMN : find_column(import, "date");

    import->is_ledger = name == NO_COLUMN;
    if (import->is_ledger)
        return true;
    if (character != NO_COLUMN)
        return call_fail(call, ERROR_FILE,
                         "%s has both `name`, as a sheet of characters does, and `character`, as a "
                         "ledger does; leave one out with %s or %s",
                         import->file->name, map_option(import, name, ""),
                         map_option(import, character, ""));
    if (import->file->history)
        return call_fail(call, ERROR_FILE, "--history is for ledgers; if %s is one, give %s",
                         import->file->name, map_option(import, name, "character"));
    if (date != NO_COLUMN)
        return call_fail(call, ERROR_FILE,
                         "%s has dates, as a ledger does; if it is one give %s, and if it holds "
                         "characters, %s",
                         import->file->name, map_option(import, name, "character"),
                         map_option(import, date, ""));
    return true;
}

/* Every value that a new character needs, and nothing of a ledger's but its first column. */
static bool looks_like_characters(const Import *import)
{
    const GPtrArray *fields = call_rulebook(import->call)->character->fields;
    const json_t *taken = json_object_get(import->call->output->result, "columns");
    int required = 0;

    for (guint i = 0; i < fields->len; i++) {
        const Field *field = fields->pdata[i];

        if (field->required && !json_object_get(taken, field->key))
            return false;
        required += field->required;
    }
    return required > 1 && json_object_size(taken) == import->columns->len + 1 &&
           !mapped(import, sheet_header(import->sheet, import->roles[ROLE_WHO]));
}

static bool check_ledger(Import *import)
{
    int who = import->roles[ROLE_WHO];

    if (import->columns->len == 0)
        return call_fail(import->call, ERROR_FILE,
                         "%s has no column of amounts; head one xp, a coin or another number's "
                         "key, or name it with --map HEADER=KEY",
                         import->file->name);
    if (looks_like_characters(import))
        return call_fail(import->call, ERROR_FILE,
                         "%s looks like a sheet of characters; if it is one give %s, and if it "
                         "holds amounts to add, %s",
                         import->file->name, map_option(import, who, "name"),
                         map_option(import, who, "character"));
    return true;
}

bool import_find_columns(Import *import)
{
    if (!check_map_is_used(import) || !settle_kind(import))
        return false;
    for (Role role = 0; role < ROLE_COUNT; role++)
        import->roles[role] = NO_COLUMN;
    json_put_object(import->call->output->result, "columns");
    for (int column = 0; column < sheet_columns(import->sheet); column++)
        take_column(import, column);
    return !call_failed(import->call) && (!import->is_ledger || check_ledger(import));
}

/* ---- Cells ---- */

const char *import_text(const Import *import, int row, int column)
{
    const char *cell = column == NO_COLUMN ? "" : sheet_cell(import->sheet, row, column);

    return cell + (cell[0] == '\'' && cell[1] && strchr("=+-@\t\n", cell[1]));
}

bool import_is_total(const Import *import, int row)
{
    static const char *const words[] = {"total", "totals", "grand_total", "subtotal", "sum", NULL};
    const char *cell = import_text(import, row, import->roles[ROLE_WHO]);

    /* Where it has no name, the word is in the first column. */
    g_autofree char *word = flatten(*cell ? cell : sheet_cell(import->sheet, row, 0));

    return g_strv_contains(words, word);
}
