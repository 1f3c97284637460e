/* Reads the declarations of a rules.yaml, or of an add-on, into a rulebook (docs/rules-yaml.md). */
#include "daemon/rules/rulebook.h"

#include "common/limits.h"
#include "common/text.h"

#define TYPE_KEYS "type min max choices rows_of "
#define VALUE_KEYS                                                                                 \
    TYPE_KEYS "default required derived internal given_as of label section hidden sparse "         \
              "discreet summary alert about offered_by"
#define RULE_KEYS TYPE_KEYS "value rows older offered_by source about"

typedef struct {
    Rulebook *book;
    Document *document;
    const Calendar *calendar;
    const char *add_on; /* the id of the one being read, or NULL */
    bool strict;
} Reader;

static const char *keep(Reader *reader, const char *text)
{
    return text ? g_string_chunk_insert_const(reader->book->strings, text) : NULL;
}

static const char *text_at(Reader *reader, const Node *map, const char *key, const char *fallback)
{
    return keep(reader, document_text(reader->document, node_child(map, key), fallback));
}

static bool flag_at(Reader *reader, const Node *map, const char *key)
{
    return document_flag(reader->document, node_child(map, key), false);
}

static const Node *members_at(Reader *reader, const Node *map, const char *key)
{
    return document_members(reader->document, node_child(map, key));
}

static void read_texts(Reader *reader, const Node *list, GPtrArray *texts)
{
    for (const Node *item = document_items(reader->document, list); item; item = item->next)
        g_ptr_array_add(texts, (void *)keep(reader, document_text(reader->document, item, "")));
}

/* A list of texts, or a single one as a list of one. NULL if there is no such entry. */
static GPtrArray *one_or_more_at(Reader *reader, const Node *map, const char *key)
{
    const Node *node = node_child(map, key);
    GPtrArray *texts = node ? g_ptr_array_new() : NULL;

    if (node && node->type == CAMPAIGN_NODE_SCALAR)
        g_ptr_array_add(texts, (void *)text_at(reader, map, key, ""));
    else if (node)
        read_texts(reader, node, texts);
    return texts;
}

static void check_key(Reader *reader, const Node *node)
{
    g_autofree char *key = g_strdelimit(g_strdup(node->key), "*", 'x');

    if (!text_is_key(key))
        document_mistake(reader->document, node, "'%s' is no key; use letters, digits and _",
                         node->key);
}

static void declared_twice(Reader *reader, const Node *node, const char *what)
{
    if (reader->strict)
        document_mistake(reader->document, node,
                         "the rules beneath this add-on already have the %s '%s'; choose another "
                         "name",
                         what, node->key);
}

static FieldType read_type(Reader *reader, const Node *node)
{
    const char *name = text_at(reader, node, "type", "number");

    for (int type = 0; field_type_names[type]; type++)
        if (g_str_equal(name, field_type_names[type]))
            return (FieldType)type;
    document_mistake(reader->document, node_child(node, "type"),
                     "there is no type '%s'; use number, flag, text, key, duration, formula, "
                     "time or record",
                     name);
    return FIELD_NUMBER;
}

static Value read_value(Reader *reader, const Field *field, const Node *node)
{
    const char *text = document_text(reader->document, node, NULL);
    g_autoptr(GError) error = NULL;
    Value value = NO_VALUE;

    if (text && !field_parse(field, reader->calendar, text, &value, &error))
        document_mistake(reader->document, node, "%s: %s", field->key, error->message);
    return value;
}

static Field *read_field(Reader *reader, const Node *node)
{
    Document *document = reader->document;
    Field *field = g_new0(Field, 1);

    check_key(reader, node);
    field->key = keep(reader, node->key);
    field->add_on = reader->add_on;
    field->type = read_type(reader, node);
    field->min = document_number(document, node_child(node, "min"), -LIMIT_NUMBER, LIMIT_NUMBER,
                                 -LIMIT_NUMBER);
    field->max =
        document_number(document, node_child(node, "max"), field->min, LIMIT_NUMBER, LIMIT_NUMBER);
    if (node_child(node, "choices")) {
        field->choices = g_ptr_array_new();
        read_texts(reader, node_child(node, "choices"), field->choices);
    }
    field->rows_of = text_at(reader, node, "rows_of", NULL);
    field->fallback = read_value(reader, field, node_child(node, "default"));
    field->older = read_value(reader, field, node_child(node, "older"));
    field->of = text_at(reader, node, "of", NULL);
    field->given_as = text_at(reader, node, "given_as", NULL);
    field->offered_by = one_or_more_at(reader, node, "offered_by");
    field->label = text_at(reader, node, "label", NULL);
    field->section = text_at(reader, node, "section", "");
    field->source = text_at(reader, node, "source", "");
    field->about = text_at(reader, node, "about", "");
    field->required = flag_at(reader, node, "required");
    field->derived = flag_at(reader, node, "derived");
    field->internal = flag_at(reader, node, "internal");
    field->hidden = flag_at(reader, node, "hidden") || field->internal;
    field->alert = flag_at(reader, node, "alert");
    field->sparse = flag_at(reader, node, "sparse") || field->alert;
    field->discreet = flag_at(reader, node, "discreet");
    field->summary = flag_at(reader, node, "summary") || field->alert;
    return field;
}

static void read_values(Reader *reader, const Node *parent, Declaration *kind)
{
    const Declaration *any = reader->book->any;

    for (const Node *node = members_at(reader, parent, "values"); node; node = node->next) {
        const Field *rival = reader->add_on ? declaration_field(kind, node->key) : NULL;

        if (rival && rival->add_on != reader->add_on)
            declared_twice(reader, node, "value");
        else if (g_hash_table_contains(kind->by_key, node->key) ||
                 declaration_field(any, node->key))
            document_mistake(reader->document, node,
                             "'%s' is a key that campaignd keeps itself; choose another",
                             node->key);
        document_expect_keys(reader->document, node, VALUE_KEYS);
        declaration_add_field(kind, read_field(reader, node));
    }
    for (const Node *node = members_at(reader, parent, "values"); node; node = node->next) {
        const char *of = text_at(reader, node, "of", NULL);
        const char *given_as = text_at(reader, node, "given_as", NULL);

        if (given_as && !declaration_field(kind, given_as))
            document_mistake(reader->document, node, "%s is given as '%s', which is not declared",
                             node->key, given_as);
        if (of && !declaration_field(kind, of))
            document_mistake(reader->document, node, "%s is a pool of '%s', which is not declared",
                             node->key, of);
    }
}

static void read_kinds(Reader *reader, const Node *map, const char *keys, GPtrArray *kinds)
{
    g_autoptr(GPtrArray) core = g_ptr_array_new();

    g_ptr_array_extend(core, kinds, NULL, NULL);
    for (const Node *node = document_members(reader->document, map); node; node = node->next) {
        Declaration *kind = declarations_find(core, node->key);

        if (!kind) {
            kind = declaration_new(keep(reader, node->key));
            kind->add_on = reader->add_on;
            g_ptr_array_add(kinds, kind);
        } else if (reader->add_on && !kind->core) {
            declared_twice(reader, node, "kind");
            kind->add_on = reader->add_on;
        } else if (!kind->extensible) {
            document_mistake(reader->document, node,
                             "'%s' is a kind that campaignd keeps itself; choose another name",
                             node->key);
        }
        document_expect_keys(reader->document, node, keys);
        kind->title = text_at(reader, node, "title", kind->title);
        kind->summary = text_at(reader, node, "summary", "");
        kind->incidental = flag_at(reader, node, "incidental");
        kind->restful = flag_at(reader, node, "restful");
        kind->is_default = flag_at(reader, node, "default");
        read_texts(reader, node_child(node, "includes"), kind->includes);
        read_values(reader, node, kind);
    }
}

/* Reads the rows of a table, with one level of maps for each * in its key. */
// NOLINTNEXTLINE(misc-no-recursion): as deep as the key has stars
static void read_rows(Reader *reader, const Field *field, const char *key, const Node *node)
{
    const char *star = strchr(key, '*');

    if (!star) {
        Value value = read_value(reader, field, node);

        if (value.type != VALUE_NONE)
            rulebook_put_rule(reader->book, key, value);
        value_clear(&value);
        return;
    }
    for (const Node *row = document_members(reader->document, node); row; row = row->next) {
        g_autofree char *filled =
            g_strdup_printf("%.*s%s%s", (int)(star - key), key, row->key, star + 1);

        if (strchr(row->key, '*'))
            document_mistake(reader->document, row, "a row's name cannot hold *");
        else
            read_rows(reader, field, filled, row);
    }
}

static void read_rules(Reader *reader, const Node *root)
{
    static const char *const sources[] = {"game", "fan", "ruling", "table", NULL};

    for (const Node *node = members_at(reader, root, "rules"); node; node = node->next) {
        Field *field = read_field(reader, node);

        document_expect_keys(reader->document, node, RULE_KEYS);
        if (!g_strv_contains(sources, field->source))
            document_mistake(reader->document, node,
                             "%s needs a source: game, fan, ruling or table", field->key);
        if (g_hash_table_contains(reader->book->rules->by_key, field->key) ||
            rulebook_rule(reader->book, field->key).type != VALUE_NONE)
            declared_twice(reader, node, "rule");
        declaration_add_field(reader->book->rules, field);
        read_rows(reader, field, field->key,
                  node_child(node, field_is_family(field) ? "rows" : "value"));
    }
}

static const char *read_term(Reader *reader, const Node *terms, const char *term)
{
    const char *key = text_at(reader, terms, term, NULL);
    const Field *field = key ? declaration_field(reader->book->character, key) : NULL;

    if (key && (!field || field->type != FIELD_NUMBER))
        document_mistake(reader->document, node_child(terms, term),
                         "'%s' is not a number that `values` declares", key);
    return key;
}

static void read_declarations(Reader *reader, const Node *root)
{
    Rulebook *book = reader->book;

    read_values(reader, root, book->character);
    read_kinds(reader, node_child(root, "records"), "title incidental values", book->records);
    read_kinds(reader, node_child(root, "rests"), "summary includes", book->rests);
    read_kinds(reader, node_child(root, "activities"), "summary restful values", book->activities);
    read_kinds(reader, node_child(root, "arc_kinds"), "summary default", book->arc_kinds);
    read_rules(reader, root);
}

static void read_file(Reader *reader)
{
    Rulebook *book = reader->book;
    const Node *root = document_root(reader->document);
    const Node *terms = node_child(root, "terms");

    document_expect_keys(reader->document, root,
                         "name summary notice terms values records rests activities arc_kinds "
                         "rules presets");
    book->name = text_at(reader, root, "name", "");
    if (!*book->name)
        document_mistake(reader->document, root, "the rule set needs a name");
    book->summary = text_at(reader, root, "summary", "");
    book->notice = text_at(reader, root, "notice", "");
    read_declarations(reader, root);
    document_expect_keys(reader->document, terms, "xp health growth");
    book->xp_key = read_term(reader, terms, "xp");
    book->health_key = read_term(reader, terms, "health");
    book->growth_key = read_term(reader, terms, "growth");
    if (!book->growth_key)
        book->growth_key = book->xp_key;
}

void rulebook_add_file(Rulebook *rulebook, Document *document, const Calendar *calendar)
{
    read_file(&(Reader){rulebook, document, calendar, .add_on = NULL});
    if (rulebook->arc_kinds->len == 0)
        g_ptr_array_add(rulebook->arc_kinds, declaration_new("story"));
}

void rulebook_add_add_on(Rulebook *rulebook, const char *id, Document *document,
                         const Calendar *calendar, bool strict)
{
    Reader reader = {rulebook, document, calendar, .strict = strict};
    const Node *root = document_root(document);
    g_autofree char *notices =
        g_strconcat(rulebook->notice, " ", text_at(&reader, root, "notice", ""), NULL);

    reader.add_on = keep(&reader, id);
    rulebook->notice = keep(&reader, g_strstrip(notices));
    read_declarations(&reader, root);
}
