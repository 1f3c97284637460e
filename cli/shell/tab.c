#include "cli/shell/tab.h"

#include "cli/local/complete.h"
#include "cli/parse/split.h"
#include "cli/render/layout.h"
#include "common/text.h"

enum { MOST_LISTED = 200, GAP = 2 };

static void find_files(const Choices *choices)
{
    const char *slash = strrchr(choices->prefix, '/');
    const char *start = slash ? slash + 1 : choices->prefix;
    g_autofree char *folder = g_strndup(choices->prefix, (gsize)(start - choices->prefix));
    g_autoptr(GDir) dir = g_dir_open(*folder ? folder : ".", 0, NULL);

    for (const char *name; dir && (name = g_dir_read_name(dir));) {
        if (!g_str_has_prefix(name, start) || (*name == '.' && *start != '.') ||
            !g_utf8_validate(name, -1, NULL) || !text_is_one_line(name))
            continue;

        g_autofree char *path = g_strconcat(folder, name, NULL);
        bool is_folder = g_file_test(path, G_FILE_TEST_IS_DIR);

        if (is_folder || g_str_equal(choices->kind, "files"))
            g_ptr_array_add(choices->found, g_strconcat(path, is_folder ? "/" : "", NULL));
    }
}

static int compare_words(const void *one, const void *other)
{
    return strcmp(*(char *const *)one, *(char *const *)other);
}

/* The start that they all share. */
static char *shared_start(const GPtrArray *words)
{
    const char *first = words->pdata[0];
    const char *last = words->pdata[words->len - 1]; /* they are sorted, so it differs the most */
    const char *end = first;

    while (*end && g_utf8_get_char(end) == g_utf8_get_char(last + (end - first)))
        end = g_utf8_next_char(end);
    return g_strndup(first, (gsize)(end - first));
}

static void list_choices(const GPtrArray *words)
{
    g_auto(Printer) printer = printer_for(stdout);
    guint count = MIN(words->len, MOST_LISTED);
    int widest = 0;

    for (guint i = 0; i < count; i++)
        widest = MAX(widest, layout_width(words->pdata[i]) + GAP);

    guint columns = (guint)MAX(printer.width / MAX(widest, 1), 1);
    guint rows = (count + columns - 1) / columns;

    printer_end_line(&printer);
    for (guint row = 0; row < rows; row++) {
        for (guint i = row; i < count; i += rows) {
            printer_text(&printer, STYLE_PLAIN, words->pdata[i]);
            printer_pad(&printer, widest - layout_width(words->pdata[i]));
        }
        printer_end_line(&printer);
    }
    if (count < words->len)
        printer_lines(&printer, STYLE_DIM, 0, "… and more; type a letter or two");
    fflush(stdout);
}

/* `word` is the whole of what was typed, such as "--for=An" where the prefix is "An". */
static Edit choose(const Choices *choices, const char *word, size_t start)
{
    g_ptr_array_sort(choices->found, compare_words);

    g_autofree char *shared = shared_start(choices->found);
    bool is_only = g_str_equal(shared, choices->found->pdata[choices->found->len - 1]);

    if (!is_only && g_utf8_strlen(shared, -1) <= g_utf8_strlen(choices->prefix, -1)) {
        list_choices(choices->found);
        return (Edit){.printed = true};
    }

    /* A key waits for its value, a family for its member, and a folder for its file. */
    bool finished = is_only && *shared && !strchr("=./", shared[strlen(shared) - 1]);
    g_autofree char *quoted = split_quote(shared, finished);

    return (Edit){.start = start,
                  .replacement = g_strdup_printf("%.*s%s%s", (int)(choices->prefix - word), word,
                                                 quoted, finished ? " " : "")};
}

Edit tab_complete(Client *client, const char *player, const char *text)
{
    size_t start;
    g_auto(GStrv) typed = split_unfinished(text, &start);
    g_autoptr(GStrvBuilder) builder = g_strv_builder_new();

    if (player)
        g_strv_builder_add_many(builder, "--as", player, NULL);
    g_strv_builder_addv(builder, (const char **)typed);

    g_auto(GStrv) words = g_strv_builder_end(builder);
    const char *word = words[g_strv_length(words) - 1];
    Choices choices = complete_words(client, (const char *const *)words);
    g_autoptr(GPtrArray) found = choices.found;

    if (!g_str_equal(choices.kind, "words"))
        find_files(&choices);
    if (!typed[1] && g_str_has_prefix("exit", word))
        g_ptr_array_add(found, g_strdup("exit"));
    return found->len > 0 ? choose(&choices, word, start) : (Edit){0};
}
