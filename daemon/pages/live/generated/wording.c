#include "daemon/pages/live/generated/wording.h"

#include "daemon/engine/audience.h"

/* Any other word of two letters is short for something, as DC and XP are. */
static bool is_initials(const char *word)
{
    static const char *const words[] = {"am", "an", "as", "at", "be", "by", "do", "go",
                                        "if", "in", "is", "it", "me", "my", "no", "of",
                                        "on", "or", "so", "to", "up", "us", "we", NULL};

    return strlen(word) == 2 && g_str_is_ascii(word) && !g_strv_contains(words, word);
}

static const char *capitalised(Call *call, const char *text)
{
    char first[8] = {0};

    if (!*text)
        return "";
    g_unichar_to_utf8(g_unichar_totitle(g_utf8_get_char(text)), first);
    return call_format(call, "%s%s", first, g_utf8_next_char(text));
}

/* The label of a value that the rules call by these very words, but with capitals of their own, as
 * in "Hero Points"; or else the words. One word alone may be a chance likeness, as "end" is to an
 * attribute END. */
static const char *as_the_game_writes(Call *call, const char *words)
{
    const GPtrArray *kinds = call_rulebook(call)->records;
    g_autofree char *key = g_strdelimit(g_ascii_strdown(words, -1), " ", '_');

    for (guint i = 0; i < kinds->len && strchr(words, ' '); i++) {
        const Field *field =
            g_hash_table_lookup(((const Declaration *)kinds->pdata[i])->by_key, key);

        if (field && field->label && g_ascii_strcasecmp(field->label, words) == 0 &&
            field_visible(call, field))
            return field->label;
    }
    return words;
}

const char *wording_name(Call *call, const char *name)
{
    g_auto(GStrv) words = g_strsplit_set(name, " _-.", -1);

    for (char **word = words; *word; word++)
        if (is_initials(*word))
            for (char *letter = *word; *letter; letter++)
                *letter = g_ascii_toupper(*letter);

    g_autofree char *joined = g_strjoinv(" ", words);

    return capitalised(call, as_the_game_writes(call, g_strstrip(joined)));
}

const char *wording_label(Call *call, const CampaignParam *param)
{
    static const char *const labels[][2] = {
        {"n", "How many"},      {"character", "Who"},     {"characters", "Who"},
        {"id", "Number"},       {"delta", "Change by"},   {"only", "Only for"},
        {"key", "Which value"}, {"keys", "Which values"}, {"expression", "Dice"}};

    for (size_t i = 0; i < G_N_ELEMENTS(labels); i++)
        if (g_str_equal(param->name, labels[i][0]))
            return labels[i][1];
    return wording_name(call, param->name);
}

/* A flag is named as its field is labelled, and a command as the index lists it. */
static gboolean put_label(const GMatchInfo *match, GString *out, void *call)
{
    g_autofree char *name = g_match_info_fetch(match, 1);

    g_string_append_printf(out, "“%s”", wording_name(call, name));
    return false;
}

const char *wording_help(Call *call, const char *help)
{
    /* The index puts hundreds of summaries through these, so they are compiled once. */
    static GRegex *advice, *named;

    if (!advice) {
        advice = g_regex_new(",? or - to read it from standard input|,? or each of @.*|"
                             "[;,][^;,]*(@| -m\\b|--session).*",
                             0, 0, NULL);
        named = g_regex_new("(?|`(?:campaign )?([^`]*)`|--([a-z][a-z-]*))", 0, 0, NULL);
    }
    g_autoptr(GString) words = g_string_new(help);

    g_string_replace(words, "; KEY= ", "; an empty value ", 0);

    g_autofree char *text = g_regex_replace_literal(advice, words->str, -1, 0, "", 0, NULL);
    g_autofree char *plain =
        text ? g_regex_replace_eval(named, text, -1, 0, 0, put_label, call, NULL) : NULL;

    if (!plain || !*plain)
        return NULL;
    /* A key such as skill.axe keeps its case. */
    return strcspn(plain, ".=") < strcspn(plain, " ") ? call_format(call, "%s", plain)
                                                      : capitalised(call, plain);
}
