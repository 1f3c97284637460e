#include "daemon/import/headings.h"

#include "common/text.h"
#include "daemon/engine/input.h"
#include "daemon/kinds/purse.h"
#include "daemon/rules/own_fields.h"

char *heading_flatten(const char *heading)
{
    g_autofree char *spaced = g_strdelimit(g_strdup(heading), "._:\n", ' ');
    g_autofree char *folded = text_fold(spaced);

    return text_key(folded);
}

bool headings_equal(const char *a, const char *b)
{
    g_autofree char *first = heading_flatten(a);
    g_autofree char *second = heading_flatten(b);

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

    return headings_equal(from, heading);
}

const char *heading_mapped(const Import *import, const char *heading)
{
    for (const char *const *pair = import->file->map; *pair; pair++)
        if (maps(*pair, heading))
            return target_of(*pair);
    return NULL;
}

bool heading_means(const Import *import, const char *heading, const char *word)
{
    const char *target = heading_mapped(import, heading);

    return headings_equal(target ? target : heading, word);
}

int heading_find(const Import *import, const char *word)
{
    for (int column = 0; column < spreadsheet_columns(import->spreadsheet); column++)
        if (heading_means(import, spreadsheet_header(import->spreadsheet, column), word))
            return column;
    return NO_COLUMN;
}

bool headings_check_map(const Import *import)
{
    for (const char *const *pair = import->file->map; *pair; pair++)
        if (!strchr(*pair, '='))
            return call_fail(import->call, ERROR_VALUE,
                             "--map takes HEADER=KEY, as in --map Experience=xp, not '%s'",
                             (char *)call_keep(import->call, text_excerpt(*pair, 60)));
    return true;
}

bool headings_check_map_is_used(const Import *import)
{
    for (const char *const *pair = import->file->map; *pair; pair++) {
        bool used = false;

        for (int column = 0; column < spreadsheet_columns(import->spreadsheet) && !used; column++)
            used = maps(*pair, spreadsheet_header(import->spreadsheet, column));
        if (!used)
            return call_fail(import->call, ERROR_VALUE,
                             "%s has no column for --map '%s'; write its heading before the =",
                             import->file->name,
                             (char *)call_keep(import->call, text_excerpt(*pair, 60)));
    }
    return true;
}

const char *heading_shown(const Import *import, int column)
{
    return call_keep(import->call,
                     text_excerpt(spreadsheet_header(import->spreadsheet, column), 60));
}

const char *heading_map_option(const Import *import, int column, const char *key)
{
    Call *call = import->call;
    const char *pair = call_format(call, "%s=%s", heading_shown(import, column), key);

    return call_format(call, "--map %s", (char *)call_keep(call, text_quote(pair)));
}

/* ---- From a heading to a key ---- */

/* Rules that list no coins take any. A heading is then a coin if it has a usual name, or if it
 * `said_so`, as coins.shells does. */
static bool is_coin(const Rulebook *book, const char *name, bool said_so)
{
    static const char *const usual[] = {"pp",   "gp",     "ep",     "sp", "cp",
                                        "gold", "silver", "copper", NULL};
    g_autoptr(GPtrArray) coins = rulebook_rows(book, RULE_COIN);

    if (coins->len == 0)
        return said_so || g_strv_contains(usual, name);
    return g_ptr_array_find_with_equal_func(coins, name, g_str_equal, NULL);
}

static const Field *own_field(const GPtrArray *fields, const char *heading, bool by_label)
{
    for (guint i = 0; i < fields->len; i++) {
        const Field *field = fields->pdata[i];
        const char *name = by_label ? field->label : field->key;

        if (name && !field_is_family(field) && headings_equal(name, heading))
            return field;
    }
    return NULL;
}

/* The family with the longest name wins, so that "counter max ki" is no counter called "max ki". */
static const char *member_key(Call *call, const Declaration *kind, const char *heading)
{
    g_autofree char *spaced = g_strdelimit(g_strdup(heading), "._:\n", ' ');
    g_autofree char *flat = text_key(spaced);
    const char *key = NULL;
    size_t longest = 0;

    for (guint i = 0; i < kind->fields->len; i++) {
        const Field *field = kind->fields->pdata[i];
        const char *family = without_core_prefix(field->key);
        size_t stem = strcspn(family, "*");
        g_autofree char *start = g_strdelimit(g_strndup(family, stem), ".", '_');

        if (stem > longest && g_str_equal(family + stem, "*") && g_str_has_prefix(flat, start)) {
            key = call_format(call, "%s%s", call_format(call, "%.*s", (int)stem, family),
                              flat + stem);
            longest = stem;
        }
    }
    return key ? key_stored(call, kind, key) : NULL;
}

char *heading_own_key(const char *heading)
{
    g_autoptr(GString) words = g_string_new(NULL);

    for (const char *at = heading; *at; at = g_utf8_next_char(at)) {
        gunichar c = g_utf8_get_char(at);

        g_string_append_unichar(words,
                                g_unichar_isalnum(c) || g_unichar_ismark(c) || c == '\'' ? c : ' ');
    }
    return text_key(words->str);
}

/* The campaign's own field that --keep would have made of a heading, or NULL. */
static const char *kept_key(Call *call, const Declaration *kind, const char *heading)
{
    const char *key = call_keep(call, heading_own_key(heading));

    return own_field_named(kind, key) ? key_stored(call, kind, key) : NULL;
}

const char *heading_key(Call *call, const Declaration *kind, const char *heading)
{
    const Rulebook *book = call_rulebook(call);
    const char *typed = call_keep(call, text_key(heading));
    const char *declared = key_stored(call, kind, typed);
    const Field *by_key = own_field(kind->fields, heading, false);
    const Field *own = by_key ? by_key : own_field(kind->fields, heading, true);
    const char *key = declared ? declared : own ? own->key : NULL;

    key = key ? key : kept_key(call, kind, heading);
    if (!key && kind == book->character && g_strcmp0(typed, "xp") == 0)
        key = book->xp_key;
    if (!key && kind == book->character && is_coin(book, typed, false))
        key = family_key(call, KEY_COINS, typed);
    key = key ? key : member_key(call, kind, heading);
    if (key && g_str_has_prefix(key, KEY_COINS ".") &&
        !is_coin(book, key + strlen(KEY_COINS "."), true))
        return NULL;
    return key;
}

/* "Maximum HP" and "HP (max)" are both hp_max; "Current HP" is hp, and "Class & Levels" class. */
static char *loosen(const char *heading)
{
    static const char *const idle[] = {"", "current", "and", NULL};
    static const char *const maxima[] = {"max", "maximum", NULL};
    static const char *const levels[] = {"level", "levels", NULL};
    g_autofree char *spaced = g_strdelimit(g_strdup(heading), "()/&", ' ');
    g_autofree char *flat = heading_flatten(spaced);
    g_auto(GStrv) words = g_strsplit(flat, "_", -1);
    GString *loose = g_string_new(NULL);
    bool is_maximum = false;

    for (char **word = words; *word; word++) {
        bool is_second_level = g_str_equal(loose->str, "class_") && g_strv_contains(levels, *word);

        if (g_strv_contains(maxima, *word))
            is_maximum = true;
        else if (!g_strv_contains(idle, *word) && !is_second_level)
            g_string_append_printf(loose, "%s_", *word);
    }
    return g_string_free(g_string_append(loose, is_maximum ? "max" : ""), FALSE);
}

const char *heading_loose_key(const Declaration *kind, const char *heading)
{
    g_autofree char *loose = loosen(heading);

    for (guint i = 0; i < kind->fields->len; i++) {
        const Field *field = kind->fields->pdata[i];
        g_autofree char *key = loosen(field->key);
        g_autofree char *label = loosen(field->label ? field->label : field->key);

        if (!field_is_family(field) && (g_str_equal(loose, key) || g_str_equal(loose, label)))
            return field->key;
    }
    return NULL;
}
