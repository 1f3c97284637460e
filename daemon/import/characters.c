/* Importing characters: a row, or another tool's file, for each. */
#include "common/text.h"
#include "daemon/engine/display.h"
#include "daemon/engine/input.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/journal/validate.h"
#include "daemon/engine/names.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/import/private.h"
#include "daemon/kinds/character.h"

/* ---- One character ---- */

static const char *handle_of(Call *call, const char *name)
{
    return name_handle(call, KIND_CHARACTER, 0, name);
}

static Id known_character(Import *import, const char *name)
{
    Call *call = import->call;
    Id character = record_by_handle(call, handle_of(call, name));
    Seen seen;

    if (!character && import_has_seen(import, import_digest(handle_of(call, name)), &seen) &&
        record_is(call, seen.content, KIND_CHARACTER))
        return seen.content;
    return character;
}

/* "XP 500, not 1,300" for each value that is not the character's. */
static GPtrArray *differences(Call *call, Id character, json_t *values)
{
    GPtrArray *found = g_ptr_array_new_with_free_func(g_free);
    const char *typed;
    json_t *given;

    json_object_foreach (values, typed, given) {
        const char *key = key_find(call, character, typed);
        const char *text = scalar_text(call, given);

        if (!key || !text)
            break;
        const Field *field = value_field(call, character, key);
        const Field *reader = character_given_field(call, field);
        const char *there = field_display(call, reader, value_parse(call, reader, key, text));
        const char *own = field_display(call, field, value_get(call, character, key));
        /* A rule set may keep what was given in its own words, such as "Fighter 3". */
        const char *here = field->given_as && value_has(call, character, reader->key)
                               ? field_display(call, reader, value_get(call, character, reader->key))
                               : own;

        if (!g_str_equal(there, here) &&
            !(field->given_as && g_str_equal(call_keep(call, text_key(there)), own)))
            g_ptr_array_add(
                found,
                g_strdup_printf("%s %s (here %s)", key_label(call, character, key),
                                (char *)call_keep(call, text_excerpt(there, 40)),
                                *here ? (char *)call_keep(call, text_excerpt(here, 40)) : "none"));
    }
    return found;
}

static void compare(Import *import, const char *place, Id character, json_t *values)
{
    Call *call = import->call;
    g_autoptr(GPtrArray) found = differences(call, character, values);
    g_autofree char *list = text_list(found, "and");

    if (found->len == 0) {
        import->repeated++;
        return;
    }
    import->changed++;
    import_leave_out(import, "%s, since %s is here already; it differs in %s", place,
                     record_name(call, character), list);
}

static void create(Import *import, const char *name, json_t *values)
{
    Call *call = import->call;
    const char *status = json_get_text(values, "status");
    g_autoptr(json_t) settable = json_copy(values);

    json_object_del(settable, "status");

    Id character = character_create(call, name, settable);

    if (status && !g_str_equal(status, "active"))
        character_set_status(call, character, status, NULL);
    journal_settle(call);
    validate_step(call);
    store_put_seen(call_store(call), (Seen){import_digest(handle_of(call, name)), character,
                                            call->transaction.entry.id});
    import->taken++;
}

void import_character(Import *import, const char *place, const char *name, json_t *values)
{
    Id character = known_character(import, name);

    if (character)
        compare(import, place, character, values);
    else
        create(import, name, values);
}

/* ---- A sheet of them ---- */

typedef struct {
    Import *import;
    SheetDates *dates; /* for each of the import's columns */
    GHashTable *lines; /* where each name was first met, by its handle */
} Roster;

/* A cell as a person would have typed it after KEY=, or NULL. */
static const char *typed_form(Call *call, const Column *column, const SheetDates *dates,
                              const char *cell, GError **error)
{
    int64_t number = 0;

    if (column->field->type == FIELD_NUMBER)
        return sheet_number(cell, column->decimal, &number, error)
                   ? call_format(call, "%" G_GINT64_FORMAT, number)
                   : NULL;
    if (column->field->type == FIELD_TIME)
        return sheet_date(cell, dates, &number, error) ? time_text(call, number) : NULL;
    if (column->field->type == FIELD_FLAG &&
        (g_ascii_strcasecmp(cell, "x") == 0 || g_str_equal(cell, "✓")))
        return "yes";
    if (g_str_equal(column->key, "status"))
        return g_ascii_strcasecmp(cell, "alive") == 0 ? "active" : call_keep(call, text_key(cell));
    return cell;
}

static bool read_cell(const Roster *roster, int row, guint index, json_t *values)
{
    Import *import = roster->import;
    Call *call = import->call;
    const Column *column = &g_array_index(import->columns, Column, index);
    const char *cell = import_text(import, row, column->index);
    GError *error = NULL;
    Value value;

    if (sheet_is_blank(cell))
        return true;
    const char *text = typed_form(call, column, &roster->dates[index], cell, &error);

    const Field *field = character_given_field(call, column->field);

    if (!text || !field_parse(field, call_calendar(call), text, &value, &error))
        return import_fault_error(import, row, column->index, error);
    if (field->rows_of && value.text)
        need_row(call, field->rows_of, value.text);
    value_clear(&value);
    json_put_text(values, column->key, text);
    return import_passed(import, row, column->index);
}

static bool check_required(Import *import, int row)
{
    bool complete = true;

    for (guint i = 0; i < import->columns->len; i++) {
        const Column *column = &g_array_index(import->columns, Column, i);

        if (column->field->required && sheet_is_blank(import_text(import, row, column->index))) {
            import_fault(import, row, column->index, "every character needs it; fill it in");
            complete = false;
        }
    }
    return complete;
}

static bool check_name(const Roster *roster, int row, const char *name)
{
    Import *import = roster->import;
    Call *call = import->call;

    if (import_need_name(call, name)) {
        const char *handle = handle_of(call, name);
        int line = GPOINTER_TO_INT(g_hash_table_lookup(roster->lines, handle));

        if (line)
            call_fail(call, ERROR_CONFLICT, "%s is on line %d too; give each character one row",
                      name, line);
        else
            g_hash_table_insert(roster->lines, g_strdup(handle),
                                GINT_TO_POINTER(sheet_line(import->sheet, row)));
    }
    return import_passed(import, row, import->roles[ROLE_WHO]);
}

static void take_row(const Roster *roster, int row)
{
    Import *import = roster->import;
    const char *name = import_text(import, row, import->roles[ROLE_WHO]);
    const char *place = call_format(import->call, "line %d", sheet_line(import->sheet, row));
    g_autoptr(json_t) values = json_object();

    if (import_is_total(import, row)) {
        import_leave_out(import, "%s, which is a total", place);
        return;
    }
    bool sound = check_name(roster, row, name);

    if (sound && !known_character(import, name))
        sound = check_required(import, row);
    for (guint i = 0; i < import->columns->len; i++)
        sound = read_cell(roster, row, i, values) && sound;
    if (sound)
        import_character(import, place, name, values);
    import_passed(import, row, import->roles[ROLE_WHO]);
}

static void settle_dates(const Roster *roster)
{
    const Import *import = roster->import;
    Call *call = import->call;

    for (guint i = 0; i < import->columns->len; i++) {
        const Column *column = &g_array_index(import->columns, Column, i);
        GError *error = NULL;

        roster->dates[i] = (SheetDates){call_calendar(call), call->now, import->file->dates};
        if (column->field->type == FIELD_TIME &&
            !sheet_date_order(import->sheet, column->index, &roster->dates[i], &error))
            call_take_error(call, error, NULL);
    }
}

static bool has_new_character(Import *import)
{
    for (int row = 0; row < sheet_rows(import->sheet); row++)
        if (!known_character(import, import_text(import, row, import->roles[ROLE_WHO])))
            return true;
    return false;
}

/* One message for the whole sheet, where each row would have the same. */
static void check_required_columns(Import *import)
{
    Call *call = import->call;
    const GPtrArray *fields = call_rulebook(call)->character->fields;
    g_autoptr(GPtrArray) missing = g_ptr_array_new();

    for (guint i = 0; i < fields->len; i++) {
        const Field *field = fields->pdata[i];

        if (field->required &&
            !json_object_get(json_object_get(call->output->result, "columns"), field->key))
            g_ptr_array_add(missing, (void *)field->key);
    }
    if (missing->len > 0 && has_new_character(import))
        call_fail(call, ERROR_FILE,
                  "%s has no column for %s, which every character needs; add one, or name yours "
                  "with --map HEADER=%s",
                  import->file->name, (char *)call_keep(call, text_list(missing, "or")),
                  (const char *)missing->pdata[0]);
}

void import_characters(Import *import)
{
    Call *call = import->call;
    g_autofree SheetDates *dates = g_new(SheetDates, import->columns->len);
    g_autoptr(GHashTable) lines = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Roster roster = {import, dates, lines};

    check_required_columns(import);
    settle_dates(&roster);
    for (int row = 0; row < sheet_rows(import->sheet) && import_goes_on(import, "Importing", row);
         row++) {
        guint mark = call_mark(call);

        take_row(&roster, row);
        records_forget(call);
        call_release(call, mark);
    }
    if (import_check(import))
        import_report(import, "characters", "character");
}
