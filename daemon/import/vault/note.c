#include "daemon/import/vault/note.h"

#include "common/limits.h"
#include "common/text.h"
#include "daemon/base/vault_format.h"
#include "daemon/import/vault/front_matter.h"
#include "daemon/import/vault/secrets.h"

/* Room is left for what tells two notes of one name apart. */
enum { NAME_CHARS = LIMIT_NAME_CHARS - 50, KIND_CHARS = 40 };

char *vault_name(const char *text)
{
    g_autofree char *composed = g_utf8_normalize(text, -1, G_NORMALIZE_NFC);

    for (char *at = composed; *at; at++) {
        if (*at == '[' || *at == ']')
            *at = *at == '[' ? '(' : ')';
        else if (*at == '|' || g_ascii_iscntrl(*at))
            *at = ' ';
    }
    g_autofree char *name = text_excerpt(composed + strspn(composed, "@ "), NAME_CHARS);

    return text_is_one_line(name) ? g_strdup(g_strstrip(name)) : text_escape(name);
}

/* Takes a key out of the note's `keys`, and gives its texts; NULL if it has none. */
static json_t *take_key(VaultNote *note, const char *key)
{
    json_t *texts = json_incref(json_object_get(note->keys, key));

    json_object_del(note->keys, key);
    if (json_array_size(texts) == 0)
        g_clear_pointer(&texts, json_decref);
    return texts;
}

static const char *first_text(const json_t *texts)
{
    return texts ? json_string_value(json_array_get(texts, 0)) : NULL;
}

/* ---- Its kind ---- */

/* A folder's name or a `type` as a key, without the number that sorts it; NULL if it makes none. */
static char *kind_word(const char *text)
{
    g_autoptr(GString) letters = g_string_new(NULL);

    for (; *text && letters->len < KIND_CHARS; text = g_utf8_next_char(text)) {
        gunichar c = g_utf8_get_char(text);

        if (g_unichar_isalpha(c) ||
            (letters->len > 0 && (g_unichar_isdigit(c) || g_unichar_ismark(c))))
            g_string_append_unichar(letters, c);
        else if (letters->len > 0 && letters->str[letters->len - 1] != ' ')
            g_string_append_c(letters, ' ');
    }
    g_autofree char *key = text_key(letters->str);

    return text_is_key(key) ? g_steal_pointer(&key) : NULL;
}

/* The kind for one of the words that vaults commonly use, or NULL. */
static const char *usual_kind(const char *word)
{
    static const struct {
        const char *kind;
        const char *words[10];
    } usual[] = {
        {"person", {"npc", "npcs", "pc", "pcs", "people", "persons", "character", "characters"}},
        {"place", {"places", "location", "locations"}},
        {"faction", {"factions", "organization", "organizations", "organisation", "organisations"}},
        {"session", {"sessions", "session_notes"}},
        {"quest", {"quests"}},
    };

    for (size_t i = 0; i < G_N_ELEMENTS(usual); i++)
        if (g_str_equal(word, usual[i].kind) || g_strv_contains(usual[i].words, word))
            return usual[i].kind;
    return NULL;
}

/* A folder is named in the plural. This knows regular English, and `lore edit --kind` the rest. */
static char *singular(const char *word)
{
    int length = (int)strlen(word);

    if (length > 4 && g_str_has_suffix(word, "ies") && !g_str_has_suffix(word, "species"))
        return g_strdup_printf("%.*sy", length - 3, word);
    if (g_str_has_suffix(word, "sses"))
        return g_strndup(word, (gsize)length - 2);
    if (length > 3 && word[length - 1] == 's' && !strchr("sui", word[length - 2]) &&
        !g_str_has_suffix(word, "species"))
        return g_strndup(word, (gsize)length - 1);
    return g_strdup(word);
}

/* The nearest folder that has a usual name decides, or else the nearest of all. */
static char *kind_by_folder(const char *path)
{
    g_auto(GStrv) parts = g_strsplit(path, "/", -1);
    g_autofree char *nearest = NULL;

    for (int i = (int)g_strv_length(parts) - 2; i >= 0; i--) {
        g_autofree char *word = kind_word(parts[i]);

        if (word && usual_kind(word))
            return g_strdup(usual_kind(word));
        if (word && !nearest)
            nearest = singular(word);
    }
    return nearest ? g_steal_pointer(&nearest) : g_strdup("page");
}

static void read_kind(VaultNote *note)
{
    g_autoptr(json_t) type = take_key(note, "type");
    g_autofree char *word = type ? kind_word(first_text(type)) : NULL;

    note->kind =
        word ? g_strdup(usual_kind(word) ? usual_kind(word) : word) : kind_by_folder(note->path);
}

bool vault_is_template(const char *path)
{
    g_autofree char *folder = g_path_get_dirname(path);

    return g_regex_match_simple("(^|[^a-z])templates?(/|$)", folder, G_REGEX_CASELESS, 0);
}

/* ---- Its audience ---- */

/* Any key that does not plainly say yes keeps the note secret. */
static void read_audience(VaultNote *note)
{
    static const char *const keys[] = {VAULT_PUBLIC_KEYS};
    g_autoptr(json_t) secret = take_key(note, "secret");
    bool yes = false;

    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        g_autoptr(json_t) said = take_key(note, keys[i]);

        if (!said || note->audience == AUDIENCE_SECRET)
            continue;
        note->audience =
            json_array_size(said) == 1 && text_to_flag(first_text(said), &yes, NULL) && yes
                ? AUDIENCE_PUBLIC
                : AUDIENCE_SECRET;
    }
    /* `secret` either says that the note is one, or holds one. */
    for (size_t i = 0; i < json_array_size(secret); i++) {
        const char *text = json_string_value(json_array_get(secret, i));

        if (text_to_flag(text, &yes, NULL))
            note->audience = yes ? AUDIENCE_SECRET : note->audience;
        else if (!text_is_blank(text))
            g_ptr_array_add(note->secrets, g_strdup(text));
    }
    if (note->fault)
        note->audience = AUDIENCE_SECRET;
}

/* ---- Its names ---- */

static void read_aliases(VaultNote *note, const char *key)
{
    g_autoptr(json_t) texts = take_key(note, key);

    for (size_t i = 0; i < json_array_size(texts); i++)
        g_ptr_array_add(note->aliases, vault_name(json_string_value(json_array_get(texts, i))));
}

static char *letters_of(const char *text)
{
    g_autofree char *folded = text_fold(text);
    GString *letters = g_string_new(NULL);

    for (const char *at = folded; *at; at = g_utf8_next_char(at))
        if (g_unichar_isalnum(g_utf8_get_char(at)))
            g_string_append_unichar(letters, g_utf8_get_char(at));
    return g_string_free(letters, false);
}

/* A title that only repeats the file's name is dropped. Where that name is a slug, as in
 * "the-kings-road.md", the title is its proper spelling. */
static void read_title(VaultNote *note)
{
    if (!g_str_has_prefix(note->text, "# "))
        return;
    size_t length = strcspn(note->text, "\n");
    g_autofree char *line = g_strndup(note->text + 2, length - 2);
    g_autofree char *title = vault_name(line);
    g_autofree char *spelled = letters_of(title);
    g_autofree char *filed = letters_of(note->name);
    g_autofree char *lower = g_utf8_strdown(note->name, -1);

    if (!*filed || !g_str_equal(spelled, filed))
        return;
    memset(note->text, '\n', length);
    g_strchug(note->text);
    if (g_str_equal(lower, note->name) && !strchr(lower, ' ') && !strpbrk(title, "*`#")) {
        g_ptr_array_add(note->aliases, note->name);
        note->name = g_steal_pointer(&title);
    }
}

static void read_name(VaultNote *note)
{
    g_autoptr(json_t) given = take_key(note, VAULT_KEY_NAME);
    const char *slash = strrchr(note->path, '/');

    note->name = vault_name(given ? first_text(given) : slash ? slash + 1 : note->path);
    if (text_is_blank(note->name)) {
        g_free(note->name);
        note->name = g_strdup("Untitled");
    }
    read_aliases(note, "aliases");
    read_aliases(note, "alias");
    read_title(note);
}

/* ---- Its text ---- */

/* Removes each stretch from `begin` to `end`, or to the text's end. Gives whether there was one. */
static bool cut_between(GString *text, const char *begin, const char *end)
{
    bool found = false;
    gssize at = 0;

    for (const char *from; (from = strstr(text->str + at, begin)); found = true) {
        const char *to = strstr(from + strlen(begin), end);

        at = from - text->str;
        g_string_erase(text, at, to ? to + strlen(end) - from : -1);
    }
    return found;
}

static void read_text(VaultNote *note, const char *body)
{
    g_autoptr(GString) text = g_string_new(body);

    cut_between(text, VAULT_BOOKS_BEGIN, VAULT_BOOKS_END);

    g_autofree char *open = secrets_take_out(text->str, note->secrets);

    g_string_assign(text, open + strspn(open, "\n"));
    note->had_query = cut_between(text, "```dataview", "```");
    /* A wide gap would show where a secret stood. */
    while (note->secrets->len > 0 && g_string_replace(text, "\n\n\n", "\n\n", 0) > 0)
        continue;
    note->text = g_strchomp(g_strdup(text->str));
}

VaultNote *vault_note_read(const char *path, const char *text)
{
    VaultNote *note = g_new0(VaultNote, 1);
    g_autoptr(GError) error = NULL;

    note->path = g_strndup(path, strlen(path) - strlen(".md"));
    note->secrets = g_ptr_array_new_with_free_func(g_free);
    note->aliases = g_ptr_array_new_with_free_func(g_free);
    note->keys = front_matter_read(path, &text, &error);
    if (!note->keys) {
        note->keys = json_object();
        note->fault = g_strdup(error->message);
    }
    note->is_no_lore = json_object_get(note->keys, VAULT_KEY_RECORD) != NULL;
    json_object_del(note->keys, "cssclasses");
    json_object_del(note->keys, "cssclass");
    read_text(note, text);
    read_name(note);
    read_kind(note);
    read_audience(note);
    return note;
}

void vault_note_free(void *note)
{
    VaultNote *self = note;

    g_free(self->path);
    g_free(self->name);
    g_free(self->kind);
    g_free(self->text);
    g_free(self->fault);
    g_ptr_array_unref(self->secrets);
    g_ptr_array_unref(self->aliases);
    json_decref(self->keys);
    g_free(self);
}
