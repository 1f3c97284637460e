#include "daemon/import/calendar/donjon.h"

#include "common/text.h"

#include <math.h>

enum { MOST_PARTS = 1000 };

/* The name at a place in a list, or NULL: the tool lets names stay empty, and lists stay short. */
static const char *name_at(const Node *root, const char *list, int index)
{
    const Node *item = foreign_item(foreign_child(root, list), index);

    return item && *item->text ? item->text : NULL;
}

/* What a map such as month_len holds for a thing: under its name, or its place if it has none. */
static const Node *member_for(Foreign *foreign, const char *map, const char *name, int index)
{
    const Node *root = document_root(foreign->document);
    g_autofree char *key = name ? g_strdup(name) : g_strdup_printf("%d", index);
    const Node *member = node_child(node_child(root, map), key);

    if (!member)
        document_mistake(foreign->document, NULL, "%s has no number for %s; add one", map, key);
    return member;
}

static int count_of(Foreign *foreign, const char *key, const char *list)
{
    const Node *root = document_root(foreign->document);
    int listed = 0;

    for (const Node *item = foreign_items(foreign, root, list); item; item = item->next)
        listed++;
    return (int)document_number(foreign->document, foreign_child(root, key), 0, MOST_PARTS,
                                MIN(listed, MOST_PARTS));
}

/* The name of one of a list's things. Like the tool, it calls a nameless one "Month 3". */
static char *unique_name(Foreign *foreign, GHashTable *taken, const char *name, const char *noun,
                         int index)
{
    g_autofree char *numbered = g_strdup_printf("%s %d", noun, index + 1);

    return foreign_unique_name(foreign, taken, name ? name : "", numbered);
}

static void read_week(Foreign *foreign, const Node *root)
{
    g_autoptr(GHashTable) taken = foreign_name_set();
    g_autoptr(json_t) names = json_array();
    int length = count_of(foreign, "week_len", "weekdays");

    for (int i = 0; i < length; i++) {
        g_autofree char *name =
            unique_name(foreign, taken, name_at(root, "weekdays", i), "Weekday", i);

        json_array_append_new(names, json_string(name));
    }
    g_autoptr(Document) week = document_from_json(foreign->name, names);

    foreign_set_week(foreign, document_root(week)->first,
                     foreign_number(foreign, root, "first_day", 0));
}

static void read_months(Foreign *foreign, const Node *root)
{
    g_autoptr(GHashTable) taken = foreign_name_set();
    int count = count_of(foreign, "n_months", "months");

    for (int i = 0; i < count; i++) {
        const char *given = name_at(root, "months", i);
        g_autofree char *name = unique_name(foreign, taken, given, "Month", i);

        json_put_number(foreign_add(foreign, "months", name), "days",
                        document_number(foreign->document,
                                        member_for(foreign, "month_len", given, i), 1,
                                        FOREIGN_MAX_NUMBER, 1));
    }
}

/* The tool counts its moons' days from year 0, and adds the first weekday to that count. */
static void read_moons(Foreign *foreign, const Node *root, int year)
{
    g_autoptr(GHashTable) taken = foreign_name_set();
    double first_day = (double)year * foreign_number(foreign, root, "year_len", 0) +
                       foreign_number(foreign, root, "first_day", 0);
    int count = count_of(foreign, "n_moons", "moons");

    for (int i = 0; i < count; i++) {
        const char *given = name_at(root, "moons", i);
        g_autofree char *name = unique_name(foreign, taken, given, "Moon", i);
        g_autofree char *key = given ? g_strdup(given) : g_strdup_printf("%d", i);
        double cycle = document_real(foreign->document, member_for(foreign, "lunar_cyc", given, i),
                                     1, FOREIGN_MAX_NUMBER, 1);
        double shift = foreign_real(foreign, foreign_child(root, "lunar_shf"), key);
        json_t *moon = foreign_add(foreign, "moons", name);

        json_object_set_new(moon, "cycle", json_real(cycle));
        json_object_set_new(moon, "shift",
                            json_real(fmod(shift - first_day, cycle) + FOREIGN_ALMOST_A_DAY));
    }
}

/* Reads a note's key, such as "1012-3-1" or "-44-3-15". */
static bool read_date(const char *key, Date *date)
{
    const char *at = key + (*key == '-');
    int64_t parts[3] = {0};

    for (size_t i = 0; i < G_N_ELEMENTS(parts); i++)
        if ((i > 0 && *at++ != '-') || !text_read_digits(&at, &parts[i]) ||
            parts[i] > FOREIGN_MAX_NUMBER)
            return false;
    *date = (Date){*key == '-' ? -parts[0] : parts[0], (int)parts[1], (int)parts[2]};
    return !*at && date->month > 0;
}

static void read_notes(Foreign *foreign, const Node *root)
{
    for (const Node *note = document_members(foreign->document, foreign_child(root, "notes")); note;
         note = note->next) {
        g_autofree char *title = foreign_name(note->text, "");
        NoteDays days = {.repeat = NOTE_ONCE};

        if (!*title)
            continue;
        /* A note is plain text and has no title, so only a long one is given a body. */
        g_autofree char *body =
            g_str_has_suffix(title, "…") ? g_markup_escape_text(note->text, -1) : g_strdup("");

        if (read_date(note->key, &days.date))
            foreign_add_note(foreign, *body ? "Note" : title, body, days, false);
        else
            foreign_leave_out(foreign, "\"%s\" is left out: it is on no day of this calendar",
                              title);
    }
    if (foreign_flag(foreign, root, "events"))
        foreign_leave_out(foreign, "The random events in the sky are left out");
}

bool donjon_read(Foreign *foreign, GError **error)
{
    const Node *root = document_root(foreign->document);
    json_t *definition = foreign->file->definition;
    int year = foreign_number(foreign, root, "year", 1);

    json_put_flag(definition, "year_zero", true);
    json_put_number(definition, "epoch_year", year);
    read_week(foreign, root);
    read_months(foreign, root);
    read_moons(foreign, root, year);
    read_notes(foreign, root);
    return foreign_build(foreign, error) &&
           foreign_set_today(foreign, (Date){year, 1, 1}, 0, error);
}
