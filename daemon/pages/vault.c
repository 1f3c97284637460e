/*
 * The chronicle as a Markdown vault, such as Obsidian reads: a note for each page of lore,
 * character, group, arc and game session. A page's front matter and text are what `import` reads
 * back. The rest stands between two markers, and is only for a reader.
 */
#include "common/text.h"
#include "daemon/base/vault_format.h"
#include "daemon/base/wikilink.h"
#include "daemon/engine/display.h"
#include "daemon/engine/names.h"
#include "daemon/engine/time/game_time.h"
#include "daemon/kinds/arc.h"
#include "daemon/kinds/character.h"
#include "daemon/kinds/group.h"
#include "daemon/kinds/note.h"
#include "daemon/kinds/session.h"
#include "daemon/kinds/world/lore.h"
#include "daemon/kinds/world/place.h"
#include "daemon/kinds/world/relation.h"
#include "daemon/pages/passes.h"
#include "daemon/pages/tale.h"
#include "daemon/present/character_sheet.h"

#define PROLOGUE "Sessions/Prologue.md"

enum { FILE_NAME_CHARS = 50, MOST_RELATIONS = 200 };

/* ---- Names and links ---- */

/* A text as a file's name on any system, and within a link. */
static char *safe_name(const char *text)
{
    char *safe =
        strlen(text) > 4 * FILE_NAME_CHARS ? text_excerpt(text, FILE_NAME_CHARS) : g_strdup(text);

    g_strdelimit(safe, "/\\:*?\"<>|#^[]%", '-');
    if (*safe == '.')
        *safe = '-';
    return safe;
}

/* A name that had to be changed gains the record's number, so that no two can clash. */
static const char *file_name_of(Call *call, Id record)
{
    if (record_is(call, record, KIND_SESSION))
        return call_format(call, "Session %" G_GINT64_FORMAT,
                           value_number(call, record, KEY_NUMBER));
    const char *name = record_name(call, record);
    g_autofree char *safe = safe_name(name);

    return g_str_equal(safe, name) ? name
                                   : call_format(call, "%s (%" G_GINT64_FORMAT ")", safe, record);
}

static const char *folder_of(Call *call, Id record)
{
    bool is_lore = record_is(call, record, KIND_LORE);
    g_autofree char *label =
        text_label(is_lore ? lore_kind(call, record) : record_noun(call, record));
    g_autofree char *safe = safe_name(record_is(call, record, KIND_SESSION) ? "Session" : label);

    return call_format(call, is_lore ? "Lore/%s" : "%ss", safe);
}

static const char *path_of(Chronicle *chronicle, Id record)
{
    Call *call = chronicle->page.call;

    if (!page_of(&chronicle->page, record))
        return NULL;
    return call_format(call, "%s/%s.md", folder_of(call, record), file_name_of(call, record));
}

/* Pages and characters share one set of names. A link to anything else gives its folder. */
static const char *link_to(Chronicle *chronicle, Id record, const char *words)
{
    Call *call = chronicle->page.call;

    if (!page_of(&chronicle->page, record))
        return words;
    const char *target = file_name_of(call, record);

    if (!kind_of(call, record)->shares_names)
        target = call_format(call, "%s/%s", folder_of(call, record), target);
    if (g_str_equal(target, words) || strpbrk(words, "[]|"))
        return call_format(call, "[[%s]]", target);
    return call_format(call, "[[%s|%s]]", target, words);
}

static void write_links(Chronicle *chronicle, GString *out, const char *lead, const Id *records)
{
    for (size_t i = 0; records[i]; i++)
        g_string_append_printf(
            out, "%s%s%s", i ? ", " : lead,
            link_to(chronicle, records[i], page_title_of(chronicle->page.call, records[i])),
            records[i + 1] ? "" : "\n\n");
}

static bool is_in_table(const GString *text)
{
    const char *line = strrchr(text->str, '\n');

    line = line ? line : text->str;
    return line[strspn(line, "\n >")] == '|';
}

/* A text as it was typed, but that each link has its target's present name. */
static const char *relinked(Chronicle *chronicle, Prose prose)
{
    g_autoptr(GArray) typed = wikilinks_find(prose.text);
    const Wikilink *link = (const Wikilink *)typed->data;
    GString *text = g_string_new(NULL);

    for (const Span *span = prose_spans(chronicle->page.call, prose); span->words; span++) {
        g_autoptr(GString) part = g_string_new(link_to(chronicle, span->target, span->words));
        const char *name = span->is_link ? (link++)->name : NULL;

        /* For the game master, a link to nothing is a page that is still to be written. */
        if (name && !span->target && !chronicle->page.call->viewer.is_player)
            g_string_printf(part, g_str_equal(name, span->words) ? "[[%s]]" : "[[%s|%s]]", name,
                            span->words);
        if (span->is_link && is_in_table(text))
            g_string_replace(part, "|", "\\|", 0);
        g_string_append(text, part->str);
    }
    return call_keep(chronicle->page.call, g_string_free(text, false));
}

/* Text that is no Markdown, on one line. */
static void write_plain(GString *out, const char *text)
{
    for (; *text; text++) {
        if (strchr("\\`*_[]<>#|~&%$=", *text))
            g_string_append_c(out, '\\');
        g_string_append_c(out, g_ascii_iscntrl(*text) ? ' ' : *text);
    }
}

/* ---- Front matter ---- */

/* JSON is YAML too. */
static void write_front_matter(GString *out, json_t *members)
{
    const char *key;
    json_t *value;

    g_string_append(out, "---\n");
    json_object_foreach (members, key, value) {
        g_autoptr(json_t) name = json_string(key);
        g_autofree char *quoted = json_dumps(name, JSON_ENCODE_ANY);
        g_autofree char *text = json_dumps(value, JSON_ENCODE_ANY);

        g_string_append_printf(out, "%s: %s\n", text_is_key(key) ? key : quoted, text);
    }
    g_string_append(out, "---\n");
}

/* The front matter of a public page holds nothing secret even in the game master's vault, since
 * importing that would make it public. */
static bool fits_front_matter(Call *call, Id record, Id part)
{
    return record_is_secret(call, record) || !record_is_secret(call, part);
}

/* Whether `import` would read a key as that very label. It would not if the key means something
 * else, as `aliases` does, or if the label has capitals or punctuation, which a key loses. */
static bool serves_as_key(const char *label, bool has_place)
{
    static const char *const always[] = {"type",
                                         "secret",
                                         "alias",
                                         "aliases",
                                         "location",
                                         "cssclass",
                                         "cssclasses",
                                         VAULT_PUBLIC_KEYS,
                                         VAULT_KEY_NAME,
                                         VAULT_KEY_RECORD,
                                         VAULT_KEY_RELATIONS,
                                         NULL};
    static const char *const places[] = {VAULT_PLACE_KEYS, NULL};
    g_autofree char *key = text_key(label);

    if (!text_is_key(key) || g_strv_contains(always, key) ||
        (!has_place && g_strv_contains(places, key)))
        return false;
    return g_str_equal(g_strdelimit(key, "_", ' '), label);
}

static void put_item(json_t *members, const char *key, const char *text)
{
    json_t *items = json_object_get(members, key);

    json_array_append_new(items ? items : json_put_array(members, key), json_string(text));
}

/* " (+2)", or "" for a relation without a standing. */
static const char *standing_text(Call *call, Id relation)
{
    if (!value_has(call, relation, KEY_STANDING))
        return "";
    return call_format(call, " (%+" G_GINT64_FORMAT ")",
                       value_number(call, relation, KEY_STANDING));
}

/* `values` are the page's own, whose keys a relation must leave to them. */
static void put_relation(Chronicle *chronicle, json_t *members, const json_t *values, Id relation)
{
    Call *call = chronicle->page.call;
    const char *label = record_name(call, relation);
    Id other = value_number(call, relation, KEY_TARGET);
    const char *link = link_to(chronicle, other, page_title_of(call, other));
    bool has_key = serves_as_key(label, json_object_get(members, "location") != NULL) &&
                   !json_object_get(values, label);

    if (has_key)
        put_item(members, label, link);
    if (!has_key || value_has(call, relation, KEY_STANDING))
        put_item(members, VAULT_KEY_RELATIONS,
                 call_format(call, "%s %s%s", label, link, standing_text(call, relation)));
}

static void put_ties(Chronicle *chronicle, json_t *members, const json_t *values, Id record)
{
    Call *call = chronicle->page.call;
    g_autoptr(Call) public = call_aside(call, (Viewer){.is_player = true});
    Id place = place_of(record_is_secret(call, record) ? call : public, record);
    g_autoptr(json_t) aliases = json_array();

    EACH_ID (alias, name_aliases(call, record))
        if (fits_front_matter(call, record, alias))
            json_array_append_new(aliases, json_string(record_name(call, alias)));
    if (json_array_size(aliases) > 0)
        json_object_set(members, "aliases", aliases);
    if (place)
        json_put_text(members, "location", link_to(chronicle, place, record_name(call, place)));
    EACH_ID (relation, records_of(call, KIND_RELATION, record))
        if (fits_front_matter(call, record, relation) &&
            page_of(&chronicle->page, value_number(call, relation, KEY_TARGET)))
            put_relation(chronicle, members, values, relation);
}

static json_t *front_matter_of(Chronicle *chronicle, Id record)
{
    Call *call = chronicle->page.call;
    bool is_lore = record_is(call, record, KIND_LORE);
    json_t *members = json_object();

    if (!kind_of(call, record)->shares_names) {
        json_put_text(members, VAULT_KEY_RECORD, kind_shown(call, record));
        json_put_flag(members, "public", !record_is_secret(call, record));
        return members;
    }
    json_put_text(members, "type", is_lore ? lore_kind(call, record) : "person");
    json_put_flag(members, "public", !record_is_secret(call, record));
    if (!g_str_equal(file_name_of(call, record), record_name(call, record)))
        json_put_text(members, VAULT_KEY_NAME, record_name(call, record));
    g_autoptr(json_t) values = is_lore ? record_values_json(call, record) : json_object();

    put_ties(chronicle, members, values, record);
    json_object_update_missing(members, values);
    return members;
}

/* ---- Notes ---- */

static void write_cells(GString *out, const json_t *cells, const char *between)
{
    const char *lead = "- ";
    size_t i;
    json_t *cell;

    json_array_foreach (cells, i, cell) {
        if (!json_is_integer(cell) && json_string_length(cell) == 0)
            continue;
        g_string_append(out, lead);
        write_plain(out, json_is_integer(cell) ? text_number(json_integer_value(cell)).text
                                               : json_string_value(cell));
        lead = between;
    }
    g_string_append_c(out, '\n');
}

/* Takes a sheet from the call's view. */
static void write_sheet(Chronicle *chronicle, GString *out)
{
    g_autoptr(json_t) blocks = page_take_view(&chronicle->page);
    size_t i, j;
    json_t *block, *row;

    json_array_foreach (blocks, i, block) {
        const char *type = json_get_text(block, "type");

        if (g_str_equal(type, "title"))
            continue;
        g_string_append(out, g_str_equal(type, "heading") ? "## " : "");
        write_plain(out, json_member_text(block, "text"));
        json_array_foreach (json_object_get(block, "fields"), j, row)
            write_cells(out, row, ": ");
        json_array_foreach (json_object_get(block, "rows"), j, row)
            write_cells(out, row, " · ");
        g_string_append(out, json_get_text(block, "text") ? "\n\n" : "\n");
    }
}

static void write_relations(Chronicle *chronicle, GString *out, Id record)
{
    Call *call = chronicle->page.call;
    const Id *relations = relations_of(call, record, MOST_RELATIONS);

    g_string_append(out, *relations ? "## Ties\n\n" : "");
    EACH_ID (relation, relations) {
        Id from = value_number(call, relation, KEY_OWNER);
        Id to = value_number(call, relation, KEY_TARGET);

        g_string_append_printf(out, "- %s ", link_to(chronicle, from, page_title_of(call, from)));
        write_plain(out, record_name(call, relation));
        g_string_append_printf(out, " %s%s", link_to(chronicle, to, page_title_of(call, to)),
                               standing_text(call, relation));
        g_string_append(out, record_is_secret(call, relation) ? " (secret)\n" : "\n");
    }
    g_string_append(out, *relations ? "\n" : "");
}

static void write_facts(Chronicle *chronicle, GString *out, Id record)
{
    Call *call = chronicle->page.call;

    if (record_is(call, record, KIND_SESSION)) {
        g_string_append(out, "# ");
        write_plain(out, session_title(call, record));
        g_string_append(out, "\n\n");
        write_links(chronicle, out, "With ", session_characters(call, record));
    } else if (record_is(call, record, KIND_ARC)) {
        g_string_append_printf(out, "%s · %s\n\n", arc_kind(call, record), arc_state(call, record));
        write_links(chronicle, out, "With ", record_links(call, record, KEY_MEMBER));
        write_links(chronicle, out, "Part of ", (Id[]){arc_parent(call, record), 0});
        write_links(chronicle, out, "Woven with ", record_links(call, record, KEY_LINK));
    } else if (record_is(call, record, KIND_LORE)) {
        sheet_belongings(call, record, call->output->result);
    } else {
        character_sheet(call, record, call->output->result);
    }
    write_sheet(chronicle, out);
}

static void open_note(Chronicle *chronicle, Id record)
{
    Call *call = chronicle->page.call;
    GString *out = chronicle_text(chronicle, path_of(chronicle, record));
    g_autoptr(json_t) members = front_matter_of(chronicle, record);

    write_front_matter(out, members);
    g_string_append_printf(out, "%s\n\n" VAULT_BOOKS_BEGIN "\n\n",
                           relinked(chronicle, prose_of(call, record)));
    write_facts(chronicle, out, record);
    write_relations(chronicle, out, record);
    if (*notes_latest_about(call, record, 1))
        g_string_append(out, "## Notes\n\n");
}

static void close_note(Chronicle *chronicle, Id record)
{
    g_string_append(chronicle_text(chronicle, path_of(chronicle, record)),
                    "\n" VAULT_BOOKS_END "\n");
}

/* One of the campaign's notes, as a callout. */
static void write_callout(Chronicle *chronicle, GString *out, Id note)
{
    Call *call = chronicle->page.call;
    g_autofree char *kind = text_label(value_display(call, note, KEY_NOTE_KIND));
    g_autoptr(GString) text = g_string_new(relinked(chronicle, prose_of(call, note)));

    g_string_replace(text, "\n", "\n> ", 0);
    g_string_append_printf(out, "%s> [!%s] %s, %s\n> %s\n\n",
                           g_str_has_suffix(out->str, "\n\n") ? "" : "\n",
                           record_is_secret(call, note) ? "secret" : "note", kind,
                           day_text(call, value_number(call, note, KEY_TIME)), text->str);
}

static void add_to_subjects(Chronicle *chronicle, Id note)
{
    EACH_ID (subject, note_subjects(chronicle->page.call, note))
        if (path_of(chronicle, subject))
            write_callout(chronicle, chronicle_text(chronicle, path_of(chronicle, subject)), note);
}

static void write_event(Chronicle *chronicle, const Event *event, Id note)
{
    Place *place = &chronicle->place;
    Progress *progress = &chronicle->page.progress;
    Id own = tale_session(&chronicle->page);
    Id session = own ? own : place->newest_session;
    const char *path = path_of(chronicle, session);
    GString *out = chronicle_text(chronicle, path ? path : PROLOGUE);
    const char *day = day_text(chronicle->page.call, event->time);
    Prose reason = tale_reason(&chronicle->page);

    if (session != place->last_session || !progress->entry ||
        !g_str_equal(day, day_text(chronicle->page.call, progress->day)))
        g_string_append_printf(out, "\n## %s\n\n", day);
    place->last_session = session;
    progress->day = event->time;
    progress->entry = event->entry;
    if (note) {
        write_callout(chronicle, out, note);
        return;
    }
    g_string_append(out, "- ");
    write_plain(out, event->text);
    g_string_append(out, reason.text ? " — " : "");
    for (const Span *span = prose_spans(chronicle->page.call, reason); span->words; span++) {
        if (page_of(&chronicle->page, span->target))
            g_string_append(out, link_to(chronicle, span->target, span->words));
        else
            write_plain(out, span->words);
    }
    g_string_append_c(out, '\n');
}

static bool add_event(Chronicle *chronicle)
{
    Page *page = &chronicle->page;
    EventFilter rest = {.after = page->progress.done, .before = page->last_event + 1};

    if (!page->story.call)
        page->story = story_begin(page->call, rest, INT64_MAX);
    if (!story_next(&page->story))
        return false;
    const Event *event = page->story.event;

    page->progress.done = event->id;
    if (!event->past && g_str_equal(event->kind, "session.start"))
        chronicle->place.newest_session = session_numbered(page->call, event->session);
    if (tale_includes(page))
        write_event(chronicle, event, event_note(page->call, event));
    return true;
}

static void begin(Chronicle *chronicle)
{
    const char *notice = call_rulebook(chronicle->page.call)->notice;

    g_string_append(chronicle_text(chronicle, PROLOGUE),
                    "---\n" VAULT_KEY_RECORD ": session\n---\n");
    if (notice)
        g_string_append_printf(chronicle_text(chronicle, "Notice.md"),
                               "---\n" VAULT_KEY_RECORD ": notice\n---\n%s\n", notice);
}

const Pass vault_passes[] = {
    {.once = begin},
    {.kind = KIND_LORE, .each = open_note},
    {.kind = KIND_CHARACTER, .each = open_note},
    {.kind = KIND_GROUP, .each = open_note},
    {.kind = KIND_ARC, .each = open_note},
    {.kind = KIND_SESSION, .each = open_note},
    {.kind = KIND_NOTE, .each = add_to_subjects},
    {.step = add_event},
    {.kind = KIND_LORE, .each = close_note},
    {.kind = KIND_CHARACTER, .each = close_note},
    {.kind = KIND_GROUP, .each = close_note},
    {.kind = KIND_ARC, .each = close_note},
    {.kind = KIND_SESSION, .each = close_note},
    {0},
};
