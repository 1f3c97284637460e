/*
 * Parses YAML into a document. It uses libyaml's events, because that library's own loader has no
 * limit on depth, and accepts aliases and duplicate keys.
 */
#include "daemon/base/document/document.h"

#include "common/error.h"
#include "common/limits.h"
#include "common/text.h"

#include <string.h>
#include <yaml.h>

typedef struct {
    const char *name;
    const char *bytes;
    size_t length;
    Document *document;
    yaml_parser_t parser;
    yaml_event_t event;
    GError **error;
} Reader;

static Node *read_node(Reader *reader, const char *key, yaml_mark_t mark, int depth);

static bool refuse(Reader *reader, ErrorCode code, yaml_mark_t mark, const char *cause)
{
    return fail(reader->error, code, "%s:%zu:%zu: %s", reader->name, mark.line + 1, mark.column + 1,
                cause);
}

/* For a fault in the encoding, libyaml gives only an offset in bytes. Columns count characters. */
static yaml_mark_t mark_at(const Reader *reader, size_t offset)
{
    yaml_mark_t mark = {0};

    for (size_t i = 0; i < offset && i < reader->length; i++) {
        bool continues_character = (reader->bytes[i] & 0xc0) == 0x80;

        if (reader->bytes[i] == '\n')
            mark = (yaml_mark_t){.line = mark.line + 1};
        else if (!continues_character)
            mark.column++;
    }
    return mark;
}

/* A mark's index counts characters, so it is no offset into the file's bytes. The scanner's buffer
 * holds the text as UTF-8 whatever the file's encoding, and points at where the scanner stopped. */
static bool stopped_at_tab(const yaml_parser_t *parser)
{
    return parser->error == YAML_SCANNER_ERROR && parser->buffer.pointer < parser->buffer.last &&
           *parser->buffer.pointer == '\t';
}

static bool refuse_syntax(Reader *reader)
{
    const yaml_parser_t *parser = &reader->parser;
    yaml_mark_t mark = parser->problem_mark;
    g_autoptr(GString) cause = g_string_new(parser->problem ? parser->problem : "out of memory");

    if (parser->error == YAML_READER_ERROR) {
        mark = mark_at(reader, parser->problem_offset);
        g_string_append(cause, "; save the file as UTF-8 text");
    } else if (parser->context) {
        g_string_append_printf(cause, " %s from line %zu", parser->context,
                               parser->context_mark.line + 1);
    }
    if (stopped_at_tab(parser))
        g_string_append(cause, "; indent with spaces, not tabs");
    else if (g_strstr_len(reader->bytes, (gssize)reader->length, ":\u00a0"))
        g_string_append(cause, "; a colon in this file has a no-break space after it, so retype "
                               "that as a plain one");
    return refuse(reader, ERROR_FILE, mark, cause->str);
}

static bool next_event(Reader *reader)
{
    const yaml_event_t *event = &reader->event;

    yaml_event_delete(&reader->event);
    if (!yaml_parser_parse(&reader->parser, &reader->event))
        return refuse_syntax(reader);
    if (event->type == YAML_ALIAS_EVENT)
        return refuse(reader, ERROR_FILE, event->start_mark,
                      "aliases are not allowed; write the value out, or quote text that starts "
                      "with *");
    if (event->type == YAML_SCALAR_EVENT &&
        !g_utf8_validate_len((char *)event->data.scalar.value, event->data.scalar.length, NULL))
        return refuse(reader, ERROR_FILE, event->start_mark, "text cannot hold a NUL; remove it");
    return true;
}

static const char *scalar_text(const yaml_event_t *event)
{
    static const char *const nulls[] = {"~", "null", "Null", "NULL", NULL};
    const char *text = (const char *)event->data.scalar.value;

    return event->data.scalar.plain_implicit && g_strv_contains(nulls, text) ? "" : text;
}

/* Not g_utf8_strdown(), whose result depends on the locale. */
static char *lower_case(const char *text)
{
    GString *lower = g_string_sized_new(strlen(text));

    for (; *text; text = g_utf8_next_char(text))
        g_string_append_unichar(lower, g_unichar_tolower(g_utf8_get_char(text)));
    return g_string_free(lower, FALSE);
}

static void refuse_duplicate(Reader *reader, yaml_mark_t mark, const Node *earlier)
{
    g_autofree char *key = text_excerpt(earlier->key, LIMIT_NAME_CHARS);
    g_autofree char *cause = g_strdup_printf(
        "duplicate key \"%s\", first given on line %d; keep one of them", key, earlier->line);

    refuse(reader, ERROR_FILE, mark, cause);
}

/* A member's position is its key's. `seen` maps each key so far to its node. */
static Node *read_member(Reader *reader, GHashTable *seen, int depth)
{
    yaml_mark_t mark = reader->event.start_mark;
    g_autofree char *key = NULL;
    Node *member;

    if (reader->event.type != YAML_SCALAR_EVENT) {
        refuse(reader, ERROR_FILE, mark, "a key must be plain text; put it in quotes");
        return NULL;
    }
    key = lower_case((const char *)reader->event.data.scalar.value);
    member = g_hash_table_lookup(seen, key);
    if (member) {
        refuse_duplicate(reader, mark, member);
        return NULL;
    }
    member = next_event(reader) ? read_node(reader, key, mark, depth) : NULL;
    if (member)
        g_hash_table_insert(seen, g_steal_pointer(&key), member);
    return member;
}

static bool read_children(Reader *reader, Node *parent, int depth)
{
    g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    const yaml_event_t *event = &reader->event;
    const Node **link = &parent->first;

    if (depth > LIMIT_YAML_DEPTH)
        return refuse(reader, ERROR_LIMIT, event->start_mark,
                      "this is nested deeper than the limit of 32 levels");
    while (next_event(reader)) {
        Node *child;

        if (event->type == YAML_MAPPING_END_EVENT || event->type == YAML_SEQUENCE_END_EVENT)
            return true;
        child = parent->type == CAMPAIGN_NODE_MAP ? read_member(reader, seen, depth)
                                                  : read_node(reader, "", event->start_mark, depth);
        if (!child)
            return false;
        *link = child;
        link = &child->next;
    }
    return false;
}

/* Reads the node that the current event begins, inside `depth` others. */
static Node *read_node(Reader *reader, const char *key, yaml_mark_t mark, int depth)
{
    const yaml_event_t *event = &reader->event;
    bool scalar = event->type == YAML_SCALAR_EVENT;
    CampaignNodeType holder =
        event->type == YAML_MAPPING_START_EVENT ? CAMPAIGN_NODE_MAP : CAMPAIGN_NODE_LIST;
    Node *node = document_add_node(reader->document, scalar ? CAMPAIGN_NODE_SCALAR : holder, key,
                                   scalar ? scalar_text(event) : "");

    node->line = (int)mark.line + 1;
    node->column = (int)mark.column + 1;
    return scalar || read_children(reader, node, depth + 1) ? node : NULL;
}

/* Moves past the marks around documents, to the next root or the end. */
static bool next_root(Reader *reader)
{
    const yaml_event_t *event = &reader->event;

    while (next_event(reader)) {
        bool blank = event->type == YAML_SCALAR_EVENT && !*scalar_text(event);

        if (!blank && event->type != YAML_STREAM_START_EVENT &&
            event->type != YAML_DOCUMENT_START_EVENT && event->type != YAML_DOCUMENT_END_EVENT)
            return true;
    }
    return false;
}

static bool read_stream(Reader *reader)
{
    const yaml_event_t *event = &reader->event;

    if (!next_root(reader))
        return false;
    if (event->type == YAML_STREAM_END_EVENT) {
        document_add_node(reader->document, CAMPAIGN_NODE_MAP, "", "");
        return true;
    }
    if (!read_node(reader, "", event->start_mark, 0) || !next_root(reader))
        return false;
    return event->type == YAML_STREAM_END_EVENT ||
           refuse(reader, ERROR_FILE, event->start_mark,
                  "a second document starts here; remove the --- above it");
}

Document *document_from_yaml(const char *name, const char *bytes, size_t length, GError **error)
{
    Reader reader = {.name = name, .bytes = bytes ? bytes : "", .length = length, .error = error};

    if (length > LIMIT_YAML_BYTES) {
        fail(error, ERROR_LIMIT, "%s is larger than the limit for YAML, 1 MiB", name);
        return NULL;
    }
    if (!yaml_parser_initialize(&reader.parser))
        g_error("out of memory");
    yaml_parser_set_input_string(&reader.parser, (const unsigned char *)reader.bytes, length);
    reader.document = document_new(name);
    if (!read_stream(&reader))
        g_clear_pointer(&reader.document, document_free);
    yaml_event_delete(&reader.event);
    yaml_parser_delete(&reader.parser);
    return reader.document;
}
