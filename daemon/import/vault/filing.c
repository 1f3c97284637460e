/*
 * It goes in three rounds: each note finds its page, then the pages are written, and then they are
 * tied to one another. A note whose file is as it was last time is passed over, so that what the
 * game master has done to its page since then stands. Nothing here lets anyone in on a page that
 * exists.
 */
#include "daemon/import/vault/filing.h"

#include "common/limits.h"
#include "common/text.h"
#include "daemon/base/vault_format.h"
#include "daemon/base/wikilink.h"
#include "daemon/engine/input.h"
#include "daemon/engine/journal/journal.h"
#include "daemon/engine/subjects.h"
#include "daemon/engine/view.h"
#include "daemon/import/vault/vault.h"
#include "daemon/kinds/character.h"
#include "daemon/kinds/note.h"
#include "daemon/kinds/world/alias.h"
#include "daemon/kinds/world/lore.h"
#include "daemon/kinds/world/place.h"
#include "daemon/kinds/world/relation.h"

#define EVENT_IMPORT "lore.import"

enum { VALUE_CHARS = 1000, FOLDER_CHARS = 40 };

typedef struct {
    Call *call;
    Import *import;
    Vault *vault;
    GHashTable *names; /* folded: those that notes have taken */
    int64_t secret;    /* of the new pages */
    int64_t secret_notes;
    int64_t queries;
} Filing;

/* ---- What earlier imports remember ---- */

/* The identity under which the page that a file became is remembered. */
static int64_t identity_of_path(Call *call, const VaultFile *file)
{
    return import_digest(call_format(call, "vault path %s", file->note->path));
}

/* `what` is "digest" for that of the page's file, "said" for its NoteAudience, "text" if its text
 * came from there, and "note N" for each of the secret notes that did. */
static int64_t identity_of(Call *call, Id page, const char *what)
{
    return import_digest(call_format(call, "vault %s %" G_GINT64_FORMAT, what, page));
}

static int64_t identity_of_note(Call *call, Id page, guint index)
{
    return identity_of(call, page, call_format(call, "note %u of", index));
}

/* Whether or not its entry stands: an undo may have brought back the record that it names. */
static Id remembered(Call *call, int64_t identity)
{
    Seen seen;

    return store_seen(call_store(call), identity, &seen) ? seen.content : 0;
}

static bool is_unchanged(Filing *filing, const VaultFile *file, Id page)
{
    Seen seen;

    return import_has_seen(filing->import, identity_of(filing->call, page, "digest"), &seen) &&
           seen.content == file->digest;
}

/* ---- Finding each note's page ---- */

static bool is_public(const Filing *filing, const VaultNote *note)
{
    return note->audience == AUDIENCE_PUBLIC ||
           (note->audience == AUDIENCE_UNSAID && filing->import->file->public);
}

static bool takes_a_note(Call *call, Id record)
{
    return record_is(call, record, KIND_LORE) || record_is(call, record, KIND_CHARACTER);
}

static void settle(Filing *filing, VaultFile *file, Id page, const char *name)
{
    Call *call = filing->call;
    char *copy = g_strdup(name);
    Seen seen;

    g_free(file->note->name);
    file->note->name = copy;
    file->page = page;
    g_hash_table_add(filing->names, text_fold(copy));
    if (!page)
        file->fate = FATE_NEW;
    else if (is_unchanged(filing, file, page))
        file->fate = FATE_UNCHANGED;
    else if (is_public(filing, file->note) || record_is_secret(call, page) ||
             import_has_seen(filing->import, identity_of(call, page, "text"), &seen))
        file->fate = FATE_CHANGED;
    else
        file->fate = FATE_WITHHELD;
}

static bool is_taken(const Filing *filing, const char *name)
{
    g_autofree char *folded = text_fold(name);

    return g_hash_table_contains(filing->names, folded);
}

/* A page may have been renamed since. One that was removed stays away while its file is the same.
 */
static void find_by_path(Filing *filing, VaultFile *file)
{
    Call *call = filing->call;
    Id page = remembered(call, identity_of_path(call, file));

    if (page && takes_a_note(call, page) && !is_taken(filing, value_text(call, page, KEY_NAME)))
        settle(filing, file, page, value_text(call, page, KEY_NAME));
    else if (page && is_unchanged(filing, file, page))
        file->fate = FATE_UNCHANGED;
}

static Id named(Call *call, const char *kind, const char *name)
{
    return record_by_handle(call, name_handle(call, kind, 0, name));
}

/* Where its name is another's, a note becomes "Name (Folder)", and then "Name (2)". */
static void find_by_name(Filing *filing, VaultFile *file)
{
    Call *call = filing->call;
    const char *name = file->note->name;
    g_autofree char *folder = g_path_get_dirname(file->note->path);
    g_autofree char *last = g_path_get_basename(folder);
    g_autofree char *short_last = text_excerpt(last, FOLDER_CHARS);
    g_autofree char *label = vault_name(short_last);

    if (file->page || file->fate == FATE_UNCHANGED)
        return;
    for (int i = g_str_equal(folder, ".") ? 2 : 1;
         is_taken(filing, name) || named(call, KIND_ALIAS, name); i++)
        name = i == 1 ? call_format(call, "%s (%s)", file->note->name, label)
                      : call_format(call, "%s (%d)", file->note->name, i);

    Id page = named(call, KIND_LORE, name);

    settle(filing, file, page ? page : named(call, KIND_CHARACTER, name), name);
}

/* ---- Writing a page ---- */

/* A text with its links made ours; NULL if it is too long to keep. */
static const char *text_to_keep(Filing *filing, const VaultFile *file, const char *text)
{
    text = vault_relink(filing->vault, file, text);
    if (strlen(text) <= LIMIT_TEXT_BYTES)
        return text;
    import_leave_out(filing->import,
                     "a text of %s.md, which is past the limit of 128 KiB; split it",
                     file->note->path);
    return NULL;
}

/* The record that a text of the front matter names, or 0. Unless `bare`, it must be one link. */
static Id target_of(Filing *filing, const VaultFile *file, const json_t *value, bool bare)
{
    const char *text = json_string_value(value);
    g_autoptr(GArray) links = wikilinks_find(text);
    const Wikilink *link = links->len == 1 ? &g_array_index(links, Wikilink, 0) : NULL;

    if (link ? link->end - link->start != strlen(text) : !bare)
        return 0;
    const char *name = link ? link->name : text;
    const VaultFile *other = vault_find(filing->vault, file, name);
    Id target = other ? other->page : subject_named(filing->call, name, REACH_SUBJECT);

    return target == file->page ? 0 : target;
}

static void write_value(Filing *filing, const VaultFile *file, const char *key, const char *text)
{
    Call *call = filing->call;
    g_autofree char *words = wikilinks_to_words(text);
    const char *value = call_keep(call, text_excerpt(words, VALUE_CHARS));
    const char *stored = call_format(call, FREE_KEY_PREFIX "%s", key);
    int64_t number;

    if (!text_is_key(key) || g_str_equal(key, KEY_NAME) ||
        key_stored(call, record_declaration(call, file->page), key)) {
        if (!g_str_equal(value, file->note->name))
            import_leave_out(filing->import, "the key '%s' of %s.md, which no page can have",
                             (char *)call_keep(call, text_excerpt(key, FOLDER_CHARS)),
                             file->note->path);
    } else if (text_to_number(value, &number, NULL)) {
        value_set(call, file->page, stored, number);
    } else {
        value_set_text(call, file->page, stored, *value ? value : NULL);
    }
}

static void write_aliases(Filing *filing, const VaultFile *file)
{
    Call *call = filing->call;

    for (guint i = 0; i < file->note->aliases->len; i++) {
        const char *alias = file->note->aliases->pdata[i];
        Id bearer = subject_named(call, alias, REACH_HOLDER);

        if (text_is_blank(alias) || bearer == file->page)
            continue;
        if (bearer && takes_a_note(call, bearer)) {
            import_leave_out(filing->import, "the alias '%s' of %s.md, which is taken", alias,
                             file->note->path);
            continue;
        }
        alias_create(call, file->page, alias);
        journal_flush(call);
    }
}

static Id note_with_text(Call *call, const Id *notes, const char *text)
{
    EACH_ID (note, notes)
        if (g_strcmp0(value_text(call, note, KEY_TEXT), text) == 0)
            return note;
    return 0;
}

static Id add_secret_note(Filing *filing, Id page, const char *text)
{
    Call *call = filing->call;
    Id note = note_create(call, "note", text, page);

    record_mark_secret(call, note, NULL);
    tell(call, EVENT_IMPORT, "Note on %s: %s", record_name(call, page), note_excerpt(call, note));
    filing->secret_notes++;
    return note;
}

/* A note is never given another text, since it may have been revealed. One whose text is gone from
 * the file is removed. */
static void write_secrets(Filing *filing, const VaultFile *file)
{
    Call *call = filing->call;
    const Id *present = notes_about(call, file->page);
    g_autoptr(GArray) wanted = g_array_new(true, false, sizeof(Id));
    Id old;

    for (guint i = 0; i < file->note->secrets->len; i++) {
        const char *text = text_to_keep(filing, file, file->note->secrets->pdata[i]);
        Id note = text ? note_with_text(call, present, text) : 0;

        note =
            note || !text || text_is_blank(text) ? note : add_secret_note(filing, file->page, text);
        if (note)
            g_array_append_val(wanted, note);
    }
    for (guint i = 0; (old = remembered(call, identity_of_note(call, file->page, i))); i++) {
        if (!ids_contain(present, old) || ids_contain((const Id *)wanted->data, old) ||
            !record_is(call, old, KIND_NOTE))
            continue;
        record_remove(call, old);
        tell(call, EVENT_IMPORT, "A note on %s is gone from its file, and is removed",
             record_name(call, file->page));
    }
    for (guint i = 0; i < wanted->len; i++)
        import_remember(filing->import, identity_of_note(call, file->page, i),
                        g_array_index(wanted, Id, i));
}

static void create_page(Filing *filing, VaultFile *file)
{
    Call *call = filing->call;

    file->page = lore_create(call, file->note->kind, file->note->name, 0);
    if (!is_public(filing, file->note))
        record_mark_secret(call, file->page, NULL);
    filing->secret += record_is_secret(call, file->page);
}

/* A file can only narrow the audience of a page that exists: by saying that it is secret, or by no
 * longer saying that it is public. */
static void check_audience(Filing *filing, const VaultFile *file)
{
    Call *call = filing->call;
    bool said_public = remembered(call, identity_of(call, file->page, "said")) == AUDIENCE_PUBLIC;

    if (is_public(filing, file->note) || record_is_secret(call, file->page) ||
        (file->note->audience == AUDIENCE_UNSAID && !said_public))
        return;
    record_mark_secret(call, file->page, NULL);
    tell(call, EVENT_IMPORT, "%s is secret now, as its file says", record_name(call, file->page));
}

static void write_page(Filing *filing, VaultFile *file)
{
    Call *call = filing->call;

    if (file->fate == FATE_UNCHANGED || file->fate == FATE_WITHHELD)
        return;
    const char *text = text_to_keep(filing, file, file->note->text);

    if (file->fate == FATE_NEW)
        create_page(filing, file);
    else
        check_audience(filing, file);
    /* An empty note is often only a stub, and does not wipe out a text that was typed here. */
    if (text && (*text || remembered(call, identity_of(call, file->page, "digest"))))
        lore_set_text(call, file->page, text);
    if (file->fate == FATE_NEW)
        tell(call, EVENT_IMPORT, "A new %s: %s", lore_kind(call, file->page),
             record_name(call, file->page));
    else if (call->transaction.event->changes->len > 0)
        tell(call, EVENT_IMPORT, "%s has a new text", record_name(call, file->page));
}

/* ---- Tying pages to one another ---- */

/* The first of these keys that names a page puts this one there. The others stay keys. */
static void write_place(Filing *filing, const VaultFile *file)
{
    static const char *const keys[] = {VAULT_PLACE_KEYS};
    Call *call = filing->call;

    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        json_t *texts = json_object_get(file->note->keys, keys[i]);
        Id place = json_array_size(texts) > 0
                       ? target_of(filing, file, json_array_get(texts, 0), true)
                       : 0;

        if (!record_is(call, place, KIND_LORE) || place_encloses(call, file->page, place))
            continue;
        json_array_remove(texts, 0);
        if (place == place_of(call, file->page))
            return;
        place_put(call, file->page, place);
        tell(call, EVENT_IMPORT, "%s is in %s", record_name(call, file->page),
             record_name(call, place));
        return;
    }
}

/* Makes a relation of each of a key's texts that is a link, and takes those out. */
static void write_relations(Filing *filing, const VaultFile *file, const char *key, json_t *texts)
{
    Call *call = filing->call;
    const char *label = g_strdelimit(call_keep(call, g_strdup(key)), "_", ' ');

    for (size_t i = 0; text_is_key(key) && i < json_array_size(texts);) {
        Id other = target_of(filing, file, json_array_get(texts, i), false);

        if (other && json_array_remove(texts, i) == 0)
            relation_set(call, file->page, label, other, NO_VALUE);
        else
            i++;
    }
}

/* Makes the relation that one text of VAULT_KEY_RELATIONS spells out. False if it names none. */
static bool write_spelled_relation(Filing *filing, const VaultFile *file, const char *text)
{
    Call *call = filing->call;
    const char *link = g_strrstr(text, " [[");
    const char *end = link ? strstr(link, "]]") : NULL;
    int64_t standing = 0;

    if (!end)
        return false;
    const char *rest = end + strlen("]]");
    g_autoptr(json_t) target = json_stringn(link + 1, (size_t)(rest - link - 1));
    g_autofree char *label = vault_name(call_keep(call, g_strndup(text, (gsize)(link - text))));
    g_autofree char *number = g_strstrip(g_strdelimit(g_strdup(rest), "()+", ' '));
    Id other = target_of(filing, file, target, false);

    if (!other || text_is_blank(label) || (*rest && !text_to_number(number, &standing, NULL)))
        return false;
    relation_set(call, file->page, label, other, *rest ? value_of_number(standing) : NO_VALUE);
    return true;
}

static void write_spelled_relations(Filing *filing, const VaultFile *file)
{
    size_t i;
    json_t *text;

    json_array_foreach (json_object_get(file->note->keys, VAULT_KEY_RELATIONS), i, text)
        if (!write_spelled_relation(filing, file, json_string_value(text)))
            import_leave_out(filing->import,
                             "the relation '%s' of %s.md, which is no label and link to a page",
                             (char *)call_keep(filing->call,
                                               text_excerpt(json_string_value(text), FOLDER_CHARS)),
                             file->note->path);
    json_object_del(file->note->keys, VAULT_KEY_RELATIONS);
}

static void write_keys(Filing *filing, const VaultFile *file)
{
    Call *call = filing->call;
    const char *key;
    json_t *texts;

    json_object_foreach (file->note->keys, key, texts)
        write_relations(filing, file, key, texts);
    json_object_foreach (file->note->keys, key, texts) {
        g_autoptr(GString) joined = g_string_new(NULL);

        for (size_t i = 0; i < json_array_size(texts); i++)
            g_string_append_printf(joined, "%s%s", i ? ", " : "",
                                   json_string_value(json_array_get(texts, i)));
        if (joined->len > 0 && record_is(call, file->page, KIND_LORE))
            write_value(filing, file, key, joined->str);
        else if (joined->len > 0)
            import_leave_out(filing->import, "the key '%s' of %s.md, since %s has a sheet",
                             (char *)call_keep(call, text_excerpt(key, FOLDER_CHARS)),
                             file->note->path, file->note->name);
    }
    journal_flush(call);
}

static void withhold(Filing *filing, const VaultFile *file)
{
    g_ptr_array_insert(file->note->secrets, 0, g_strdup(file->note->text));
    view_styled(filing->call, "warning", 0,
                "Players know of %s, so its file's text is a secret note, and its front matter is "
                "left out; give the file `public: true` if they may read it",
                file->note->name);
}

static void finish_page(Filing *filing, VaultFile *file)
{
    Call *call = filing->call;
    Seen seen;

    if (file->fate == FATE_UNCHANGED) {
        filing->import->repeated++;
        return;
    }
    if (file->fate == FATE_WITHHELD) {
        withhold(filing, file);
    } else {
        write_aliases(filing, file);
        write_place(filing, file);
        write_spelled_relations(filing, file);
        write_keys(filing, file);
    }
    write_secrets(filing, file);
    if (file->note->fault)
        import_leave_out(filing->import, "front matter that is no YAML, so its page is secret: %s",
                         file->note->fault);
    filing->import->taken++;
    filing->import->changed += file->fate != FATE_NEW;
    filing->queries += file->note->had_query;
    import_remember(filing->import, identity_of_path(call, file), file->page);
    import_remember(filing->import, identity_of(call, file->page, "digest"), file->digest);
    import_remember(filing->import, identity_of(call, file->page, "said"), file->note->audience);
    /* Only the first import that gave the page its text is remembered, so that undoing a later one
     * does not forget where the text came from. */
    if (file->fate != FATE_WITHHELD && record_is(call, file->page, KIND_LORE) &&
        !import_has_seen(filing->import, identity_of(call, file->page, "text"), &seen))
        import_remember(filing->import, identity_of(call, file->page, "text"), true);
}

/* ---- The whole ---- */

static void each_file(Filing *filing, const char *doing, void (*visit)(Filing *, VaultFile *))
{
    const GPtrArray *files = filing->vault->files;

    for (guint i = 0; i < files->len && !call_failed(filing->call); i++) {
        call_pulse(filing->call, doing, i, files->len);
        visit(filing, files->pdata[i]);
    }
}

static void report(const Filing *filing)
{
    Call *call = filing->call;
    Import *import = filing->import;

    if (filing->vault->attachments)
        import_leave_out(import, "%s; only the file's name is kept",
                         count_text(call, filing->vault->attachments, "picture or attachment",
                                    "pictures and attachments"));
    if (filing->queries)
        import_leave_out(import, "the Dataview queries of %s",
                         count_text(call, filing->queries, "note", "notes"));
    import_report(import, "vault", "note");
    json_put_number(call->output->result, "secret", filing->secret);
    json_put_number(call->output->result, "secret_notes", filing->secret_notes);
    if (import->changed)
        view_line(call, "%s brought up to date",
                  count_text(call, import->changed, "page was", "pages were"));
    if (filing->secret)
        view_line(call, "%s secret; `campaign reveal NAME` shows one to the players",
                  count_text(call, filing->secret, "new page is", "new pages are"));
    if (filing->secret_notes)
        view_line(call, "%s from callouts and comments",
                  count_text(call, filing->secret_notes, "secret note came", "secret notes came"));
}

void vault_import(Call *call, const ImportFile *file)
{
    g_autoptr(Import) import = import_new(call, file);
    g_autoptr(Vault) vault = vault_read(import);
    g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    Filing filing = {.call = call, .import = import, .vault = vault, .names = names};

    each_file(&filing, "Matching", find_by_path);
    each_file(&filing, "Matching", find_by_name);
    each_file(&filing, "Writing pages", write_page);
    each_file(&filing, "Tying pages", finish_page);
    if (!call_failed(call))
        report(&filing);
}
