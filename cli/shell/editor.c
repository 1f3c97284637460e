#include "cli/shell/editor.h"

#include "common/limits.h"
#include <dlfcn.h>
#include <errno.h>
#include <histedit.h>
#include <langinfo.h>
#include <locale.h>
#include <string.h>

#define FUNCTIONS(X)                                                                               \
    X(el_init)                                                                                     \
    X(el_end)                                                                                      \
    X(el_gets)                                                                                     \
    X(el_set)                                                                                      \
    X(el_wset)                                                                                     \
    X(el_get)                                                                                      \
    X(el_source)                                                                                   \
    X(el_line)                                                                                     \
    X(el_insertstr)                                                                                \
    X(el_deletestr)                                                                                \
    X(el_resize)                                                                                   \
    X(history_init)                                                                                \
    X(history_end)                                                                                 \
    X(history)

/* NOLINTNEXTLINE(bugprone-macro-parentheses): it declares a member */
#define POINTER(name) typeof(name) *name;
#define LOAD(name) loaded &= (edit.name = (typeof(name) *)dlsym(library, #name)) != NULL;

static struct {
    FUNCTIONS(POINTER)
} edit;

struct Editor {
    EditLine *line;
    History *history;
    Completer *complete;
    void *data;
    const char *prompt;
    bool cancelled;
};

static bool load_library(GError **error)
{
    /* Debian's name for it, and then its makers'. */
    void *library = dlopen("libedit.so.2", RTLD_NOW);
    bool loaded = true;

    if (!library)
        library = dlopen("libedit.so.0", RTLD_NOW);
    if (library) {
        FUNCTIONS(LOAD)
    }
    return (library && loaded) ||
           fail(error, ERROR_FILE,
                "libedit is not installed, so there is no history or completion");
}

/* libedit drops what the locale cannot spell, and the client's text is UTF-8 whatever that is. */
static void use_utf8(void)
{
    if (!setlocale(LC_CTYPE, "") || !g_str_equal(nl_langinfo(CODESET), "UTF-8"))
        setlocale(LC_CTYPE, "C.UTF-8");
}

static Editor *editor_of(EditLine *line)
{
    void *editor = NULL;

    edit.el_get(line, EL_CLIENTDATA, &editor);
    return editor;
}

static char *give_prompt(EditLine *line)
{
    return (char *)editor_of(line)->prompt;
}

static unsigned char on_tab(EditLine *line, wint_t key G_GNUC_UNUSED)
{
    const Editor *editor = editor_of(line);
    const LineInfo *info = edit.el_line(line);
    g_autofree char *before = g_utf8_make_valid(info->buffer, info->cursor - info->buffer);
    Edit change = editor->complete(editor->data, before);

    if (!change.replacement)
        return change.printed ? CC_REDISPLAY : CC_REFRESH_BEEP;
    edit.el_deletestr(line, (int)g_utf8_strlen(before + change.start, -1));
    edit.el_insertstr(line, change.replacement);
    g_free(change.replacement);
    return change.printed ? CC_REDISPLAY : CC_REFRESH;
}

static unsigned char on_interrupt(EditLine *line, wint_t key G_GNUC_UNUSED)
{
    editor_of(line)->cancelled = true;
    return CC_EOF;
}

static void bind_keys(EditLine *line)
{
    /* The narrow form of this would leak its copies of the names. */
    edit.el_wset(line, EL_ADDFN, L"campaign-complete", L"Complete a word", on_tab);
    edit.el_wset(line, EL_ADDFN, L"campaign-cancel", L"Drop the line", on_interrupt);
    edit.el_set(line, EL_BIND, "^R", "em-inc-search-prev", NULL);
    edit.el_set(line, EL_BIND, "^W", "ed-delete-prev-word", NULL);
    /* ~/.editrc may choose vi's keys, which starts the bindings afresh. */
    edit.el_source(line, NULL);
    edit.el_set(line, EL_BIND, "^I", "campaign-complete", NULL);
    /* Ctrl-C is a key while editing. As a signal, it would be missed between two reads. */
    edit.el_set(line, EL_SETTY, "-d", "-intr", NULL);
    edit.el_set(line, EL_BIND, "^C", "campaign-cancel", NULL);
}

Editor *editor_new(Completer *complete, void *data, GError **error)
{
    HistEvent unused;

    if (!load_library(error))
        return NULL;
    use_utf8();

    Editor *editor = g_new(Editor, 1);

    *editor = (Editor){.line = edit.el_init("campaign", stdin, stdout, stderr),
                       .history = edit.history_init(),
                       .complete = complete,
                       .data = data};
    if (!editor->line || !editor->history)
        g_error("there is no memory for line editing");
    edit.history(editor->history, &unused, H_SETSIZE, LIMIT_HISTORY_LINES);
    edit.history(editor->history, &unused, H_SETUNIQUE, 1);
    edit.el_set(editor->line, EL_CLIENTDATA, editor);
    edit.el_set(editor->line, EL_HIST, edit.history, editor->history);
    edit.el_set(editor->line, EL_PROMPT, give_prompt);
    edit.el_set(editor->line, EL_EDITOR, "emacs");
    edit.el_set(editor->line, EL_SIGNAL, 1);
    bind_keys(editor->line);
    return editor;
}

void editor_free(Editor *editor)
{
    edit.el_end(editor->line);
    edit.history_end(editor->history);
    g_free(editor);
}

void editor_remember(Editor *editor, const char *line)
{
    HistEvent unused;

    edit.history(editor->history, &unused, H_ENTER, line);
}

char *editor_read(Editor *editor, const char *prompt, bool *cancelled)
{
    const char *text;
    int count;

    editor->prompt = prompt;
    editor->cancelled = false;
    edit.el_resize(editor->line);
    /* A signal ends a read as the end of input does, but for the count. */
    do {
        /* Before the prompt shows, so that a key pressed at once is not taken by the terminal. */
        edit.el_set(editor->line, EL_PREP_TERM, 1);
        text = edit.el_gets(editor->line, &count);
    } while (!text && count < 0 && errno == EINTR);
    *cancelled = editor->cancelled;
    if (*cancelled)
        return g_strdup("");
    return text ? g_strndup(text, strcspn(text, "\n")) : NULL;
}
