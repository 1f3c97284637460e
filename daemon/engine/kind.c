#include "daemon/engine/kind.h"
#include "daemon/rules/presets.h"

enum { MOST_KINDS = 64 };

static const Kind *kinds[MOST_KINDS + 1];

static const CoreField *const common_values =
    CORE_FIELDS({KEY_KIND, .type = FIELD_TEXT, .internal = true},
                {KEY_NAME, .type = FIELD_TEXT, .internal = true},
                {KEY_OWNER, .type = FIELD_RECORD, .internal = true},
                {KEY_ABOUT, .type = FIELD_RECORD, .internal = true},
                {KEY_SECRET, .type = FIELD_FLAG, .internal = true},
                {FAMILY(KEY_AUDIENCE), .type = FIELD_FLAG, .internal = true},
                {FAMILY(KEY_SOURCE), .type = FIELD_FLAG, .internal = true},
                {KEY_HANDLE, .type = FIELD_TEXT, .internal = true},
                {KEY_OPEN, .type = FIELD_TEXT, .internal = true},
                {FAMILY(KEY_MEMBER), .type = FIELD_FLAG, .internal = true},
                {KEY_TARGET, .type = FIELD_RECORD, .internal = true},
                {KEY_PLACE, .type = FIELD_RECORD, .internal = true},
                {KEY_PROSE, .type = FIELD_TEXT, .internal = true},
                {KEY_DUE, .type = FIELD_TIME, .internal = true},
                {KEY_EVERY, .type = FIELD_TEXT, .internal = true},
                {KEY_ANCHOR, .type = FIELD_TIME, .internal = true},
                {KEY_PERIOD, .type = FIELD_NUMBER, .internal = true});

void kind_register(const Kind *kind)
{
    size_t at = 0;

    while (kinds[at] && kinds[at] != kind)
        at++;
    g_assert(at < MOST_KINDS);
    kinds[at] = kind;
    if (kind->helper)
        kind_register(kind->helper);
}

const Kind *const *kinds_registered(void)
{
    return kinds;
}

const Kind *kind_named(const char *name)
{
    static const Kind plain = {.name = "", .timed_by_rules = true};

    for (const Kind *const *kind = kinds; *kind; kind++)
        if (*(*kind)->name == *name && g_str_equal((*kind)->name, name))
            return *kind;
    return &plain;
}

Rulebook *rulebook_read(Document *document, const Calendar *calendar)
{
    g_autoptr(Rulebook) book = rulebook_new();

    g_assert(kinds[0]);
    rulebook_add_core_fields(book, book->any, common_values);
    for (const Kind *const *kind = kinds; *kind; kind++) {
        Declaration *declared = rulebook_core_kind(book, (*kind)->name);

        declared->extensible = (*kind)->extensible;
        rulebook_add_core_fields(book, declared, (*kind)->values);
        rulebook_add_core_fields(book, book->character, (*kind)->sheet_values);
        rulebook_add_core_fields(book, book->rules, (*kind)->rules);
    }
    rulebook_add_file(book, document, calendar);
    presets_read(book, document, node_child(document_root(document), "presets"), calendar);
    return document_check(document, NULL) ? g_steal_pointer(&book) : NULL;
}
