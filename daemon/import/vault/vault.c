#include "daemon/import/vault/vault.h"

#include "common/encoding.h"
#include "common/folder.h"
#include "common/limits.h"
#include "common/text.h"
#include "daemon/base/wikilink.h"

/* [words](Folder/Other%20Note.md#heading), which is Obsidian's other way to link. */
#define FILE_LINK                                                                                  \
    "(?<!\\[)!?\\[([^][|\\n]*)\\]\\(<?([^():<>\\[\\]|\\n]{1,400}?)\\.md(#[^()\\n]*)?>?\\)"

/* A link to a heading of the same note, and the ^name at the end of a block. */
#define INNER_MARK "\\[\\[#\\^?(?:[^][|\\n]*\\|)?([^][|\\n]*)\\]\\]| \\^[A-Za-z0-9-]+$"

static void file_free(void *file)
{
    vault_note_free(((VaultFile *)file)->note);
    g_free(file);
}

static const char *last_part(const char *path)
{
    return strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
}

/* ---- Unpacking ---- */

static void add_file(Vault *vault, VaultNote *note, const char *text)
{
    VaultFile *file = g_new0(VaultFile, 1);
    g_autofree char *name = text_fold(last_part(note->path));
    GPtrArray *namesakes = g_hash_table_lookup(vault->by_name, name);

    file->note = note;
    file->digest = import_digest(text);
    g_ptr_array_add(vault->files, file);
    if (!namesakes) {
        namesakes = g_ptr_array_new();
        g_hash_table_insert(vault->by_name, g_steal_pointer(&name), namesakes);
    }
    g_ptr_array_add(namesakes, file);
}

/* Gives whether the file is lore. */
static bool read_file(Vault *vault, const char *path, const char *bytes, size_t size)
{
    Import *import = vault->import;
    const char *encoding = encoding_choose(import->file->encoding, bytes, size);
    g_autofree char *warning = encoding_warning(path, import->file->encoding, encoding);
    GError *error = NULL;
    g_autofree char *text = encoding_to_utf8(path, encoding, bytes, size, &error);

    if (!text)
        return call_take_error(import->call, error, NULL);
    if (warning)
        import->encoding = encoding;

    VaultNote *note = vault_note_read(path, text);

    if (note->is_no_lore) {
        vault_note_free(note);
        return false;
    }
    add_file(vault, note, text);
    return true;
}

/* Reads a file's line, and moves to its bytes. NULL if it is not what a client packs. */
static const char *read_header(Call *call, const char **at, const char *end, size_t *size)
{
    const char *line_end = memchr(*at, '\n', (size_t)(end - *at));
    char *path;

    if (!line_end || !g_ascii_isdigit(**at) || !g_utf8_validate(*at, line_end - *at, NULL))
        return NULL;
    *size = g_ascii_strtoull(*at, &path, 10);
    *at = line_end + 1;
    if (*path++ != ' ' || *size > (size_t)(end - *at) || line_end - path < 3 ||
        g_ascii_strncasecmp(line_end - 3, ".md", 3) != 0)
        return NULL;
    return call_keep(call, g_strndup(path, (gsize)(line_end - path)));
}

static void unpack(Vault *vault)
{
    Import *import = vault->import;
    Call *call = import->call;
    const char *end = import->file->bytes + import->file->length;
    int64_t count = 0, templates = 0, others = 0;
    size_t size = 0;

    for (const char *at = import->file->bytes + strlen(FOLDER_MAGIC);
         at < end && !call_failed(call); at += size) {
        const char *path = read_header(call, &at, end, &size);

        call_pulse(call, "Reading", at - import->file->bytes, (int64_t)import->file->length);
        if (!path) {
            call_fail(call, ERROR_FILE, "%s is no folder as `campaign import` sends one",
                      import->file->name);
            return;
        }
        if (++count > LIMIT_VAULT_NOTES)
            call_fail(call, ERROR_LIMIT, FOLDER_TOO_MANY, import->file->name);
        else if (vault_is_template(path))
            templates++;
        else
            others += !read_file(vault, path, at, size);
    }
    if (count == 0)
        call_fail(call, ERROR_FILE,
                  "%s holds no Markdown notes (.md); name a vault's folder, or a file",
                  import->file->name);
    if (templates)
        import_leave_out(import, "%s", count_text(call, templates, "template", "templates"));
    if (others)
        import_leave_out(import, "%s that `campaign report` wrote for what is no lore",
                         count_text(call, others, "note", "notes"));
}

Vault *vault_read(Import *import)
{
    Vault *vault = g_new0(Vault, 1);

    vault->import = import;
    vault->files = g_ptr_array_new_with_free_func(file_free);
    vault->by_name =
        g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
    vault->file_links = g_regex_new(FILE_LINK, 0, 0, NULL);
    vault->inner_marks = g_regex_new(INNER_MARK, G_REGEX_MULTILINE, 0, NULL);
    /* Each note has an encoding of its own. */
    import->encoding = import->file->encoding ? import->file->encoding : "UTF-8";
    unpack(vault);
    if (call_failed(import->call))
        g_ptr_array_set_size(vault->files, 0);
    return vault;
}

void vault_free(Vault *vault)
{
    g_ptr_array_unref(vault->files);
    g_hash_table_unref(vault->by_name);
    g_regex_unref(vault->file_links);
    g_regex_unref(vault->inner_marks);
    g_free(vault);
}

/* ---- Links ---- */

static char *folded_path(const char *folder, const char *path)
{
    g_autofree char *root = g_strconcat("/", folder, NULL);
    g_autofree char *whole = g_canonicalize_filename(path, root);

    return text_fold(whole);
}

/* Of notes with one name, a link means the one that its path leads to from its own note, then one
 * whose path ends so, and else the one nearest the top. */
VaultFile *vault_find(const Vault *vault, const VaultFile *from, const char *target)
{
    g_autofree char *path =
        g_strndup(target, strlen(target) - (g_str_has_suffix(target, ".md") ? 3 : 0));
    g_autofree char *name = text_fold(last_part(path));
    const GPtrArray *namesakes = g_hash_table_lookup(vault->by_name, name);

    if (!namesakes || namesakes->len == 1)
        return namesakes ? namesakes->pdata[0] : NULL;
    g_autofree char *folder = g_path_get_dirname(from->note->path);
    g_autofree char *beside = folded_path(folder, path);
    g_autofree char *ending = folded_path("", path);
    VaultFile *found = NULL;

    for (guint i = 0; i < namesakes->len; i++) {
        VaultFile *file = namesakes->pdata[i];
        g_autofree char *its = folded_path("", file->note->path);

        if (g_str_equal(its, beside))
            return file;
        if (!found && g_str_has_suffix(its, ending))
            found = file;
    }
    return found ? found : namesakes->pdata[0];
}

static gboolean as_wikilink(const GMatchInfo *match, GString *text, G_GNUC_UNUSED void *data)
{
    g_autofree char *words = g_match_info_fetch(match, 1);
    g_autofree char *escaped = g_match_info_fetch(match, 2);
    g_autofree char *path = g_uri_unescape_string(escaped, NULL);

    g_string_append_printf(text, "[[%s|%s]]",
                           path && g_utf8_validate(path, -1, NULL) ? path : escaped, words);
    return false;
}

static bool is_attachment(const char *name)
{
    return strchr(name, '.') &&
           g_regex_match_simple("\\.(png|jpe?g|gif|webp|svg|bmp|avif|pdf|mp3|ogg|wav|mp4|canvas)$",
                                name, G_REGEX_CASELESS, 0);
}

static void write_link(Vault *vault, const VaultFile *from, GString *out, const Wikilink *link)
{
    const VaultFile *to = vault_find(vault, from, link->name);
    const char *name = to ? to->note->name : last_part(link->name);

    if (!to && is_attachment(name)) {
        vault->attachments++;
        g_string_append_printf(out, "(%s)", name);
    } else if (g_str_equal(link->words, link->name) || g_str_equal(link->words, name)) {
        /* A link that differs only in case keeps the writer's. */
        g_string_append_printf(out, "[[%s]]",
                               g_ascii_strcasecmp(name, link->name) == 0 ? link->name : name);
    } else {
        g_string_append_printf(out, "[[%s|%s]]", name, link->words);
    }
}

const char *vault_relink(Vault *vault, const VaultFile *from, const char *text)
{
    g_autofree char *unmarked = g_regex_replace(vault->inner_marks, text, -1, 0, "\\1", 0, NULL);
    g_autofree char *uniform = g_regex_replace_eval(vault->file_links, unmarked ? unmarked : text,
                                                    -1, 0, 0, as_wikilink, NULL, NULL);
    const char *source = uniform ? uniform : text;
    g_autoptr(GArray) links = wikilinks_find(source);
    GString *out = g_string_new(NULL);
    size_t done = 0;

    for (guint i = 0; i < links->len; i++) {
        const Wikilink *link = &g_array_index(links, Wikilink, i);

        g_string_append_len(out, source + done, (gssize)(link->start - done));
        write_link(vault, from, out, link);
        done = link->end;
    }
    return call_keep(vault->import->call,
                     g_string_free(g_string_append(out, source + done), false));
}
