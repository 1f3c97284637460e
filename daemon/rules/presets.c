#include "daemon/rules/presets.h"

#include "common/text.h"

/* A rule with a value. The key belongs to the rulebook. */
typedef struct {
    const char *key;
    Value value;
} Setting;

typedef struct {
    Setting choice;   /* what chooses it */
    GArray *settings; /* of Setting */
    const char *notice;
} Preset;

typedef struct {
    Rulebook *book;
    Document *document;
    const Calendar *calendar;
} Reader;

static void setting_clear(void *setting)
{
    value_clear(&((Setting *)setting)->value);
}

static void preset_free(void *data)
{
    Preset *preset = data;

    setting_clear(&preset->choice);
    g_array_unref(preset->settings);
    g_free(preset);
}

static Setting read_setting(const Reader *reader, const Node *node, const char *key,
                            const char *text)
{
    const Field *field = text_is_key(key) ? declaration_field(reader->book->rules, key) : NULL;
    Setting setting = {g_string_chunk_insert_const(reader->book->strings, key), NO_VALUE};
    g_autoptr(GError) error = NULL;

    if (!field)
        document_mistake(reader->document, node, "'%s' is not a rule that `rules` declares", key);
    else if (!field_parse(field, reader->calendar, text, &setting.value, &error))
        document_mistake(reader->document, node, "%s: %s", key, error->message);
    return setting;
}

static Preset *read_preset(const Reader *reader, const Node *node)
{
    Document *document = reader->document;
    g_auto(GStrv) choice = g_strsplit(node->key, "=", 2);
    Preset *preset = g_new0(Preset, 1);

    document_expect_keys(document, node, "notice rules");
    if (g_strv_length(choice) == 2)
        preset->choice = read_setting(reader, node, choice[0], choice[1]);
    else
        document_mistake(document, node,
                         "name a preset by the house rule that chooses it, as in "
                         "edition=2024");
    preset->notice = g_string_chunk_insert(reader->book->strings,
                                           document_text(document, node_child(node, "notice"), ""));
    preset->settings = g_array_new(false, false, sizeof(Setting));
    g_array_set_clear_func(preset->settings, setting_clear);
    for (const Node *rule = document_members(document, node_child(node, "rules")); rule;
         rule = rule->next) {
        Setting setting = read_setting(reader, rule, rule->key, document_text(document, rule, ""));

        g_array_append_val(preset->settings, setting);
    }
    return preset;
}

void presets_read(Rulebook *book, Document *document, const Node *section, const Calendar *calendar)
{
    Reader reader = {book, document, calendar};

    if (!book->presets)
        book->presets = g_ptr_array_new_with_free_func(preset_free);
    for (const Node *node = document_members(document, section); node; node = node->next)
        g_ptr_array_add(book->presets, read_preset(&reader, node));
}

void presets_apply(Rulebook *book, const Rulebook *chooser)
{
    for (guint i = 0; i < book->presets->len; i++) {
        const Preset *preset = book->presets->pdata[i];

        if (!value_equal(rulebook_rule(chooser, preset->choice.key), preset->choice.value))
            continue;
        for (guint k = 0; k < preset->settings->len; k++) {
            const Setting *setting = &g_array_index(preset->settings, Setting, k);

            rulebook_put_rule(book, setting->key, setting->value);
        }
        g_autofree char *notices = g_strconcat(book->notice, " ", preset->notice, NULL);

        book->notice = g_string_chunk_insert(book->strings, g_strstrip(notices));
    }
}
