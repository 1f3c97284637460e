#include "cli/shell/shell.h"

#include "cli/parse/split.h"
#include "cli/shell/history.h"
#include "cli/shell/prompt_text.h"
#include "cli/shell/tab.h"
#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct {
    Client *client;
    const Line *own_line; /* its --as and --json hold for every command */
    Runner *run;
    bool interactive;
    Editor *editor; /* NULL where lines are read as they come */
    bool keeps_history;
    void (*on_interrupt)(int); /* what Ctrl-C did before, and so does to a command */
    guint lines_read;
} Shell;

static const char *player_of(const Shell *shell)
{
    return shell->own_line->option[OPTION_AS];
}

static int report(const Shell *shell, const GError *error)
{
    if (shell->interactive)
        complain("%s", error->message);
    else
        complain("line %u: %s", shell->lines_read, error->message);
    return error_exit_status(error->code);
}

/* ---- Carrying a line out ---- */

static int run_words(const Shell *shell, const char *const *words)
{
    g_auto(Printer) printer = printer_for(stdout);
    g_auto(Line) line = {0};
    g_autoptr(GError) error = NULL;

    if (!line_read(&line, words, &error))
        return report(shell, error);
    if (player_of(shell) && line.option[OPTION_AS]) {
        fail(&error, ERROR_USAGE, "this shell has --as already; leave it out");
        return report(shell, error);
    }
    if (player_of(shell))
        line.option[OPTION_AS] = player_of(shell);
    if (shell->own_line->option[OPTION_JSON] && !line.option[OPTION_CSV])
        line.option[OPTION_JSON] = "";

    g_auto(Invocation) invocation = invocation_new(shell->client, &printer, &line);

    if (!shell->run(&invocation, &error) || !printer_flush(&printer, &error))
        return report(shell, error);
    return invocation.status;
}

/* The daemon sends nothing between requests, so a readable socket means that it has gone. */
static void renew_connection(Client *client)
{
    if (client->connection && poll(&(struct pollfd){client->connection->fd, POLLIN, 0}, 1, 0) != 0)
        g_clear_pointer(&client->connection, connection_free);
    client_connect(client, NULL);
}

/* Gives the command's exit status. */
static int run_in_child(const Shell *shell, const char *const *words)
{
    int ending = 0;

    renew_connection(shell->client);
    fflush(stdout);

    pid_t child = fork();

    if (child == 0) {
        signal(SIGINT, shell->on_interrupt);

        int status = run_words(shell, words);

        fflush(stdout);
        _exit(status);
    }
    if (child < 0 || TEMP_FAILURE_RETRY(waitpid(child, &ending, 0)) < 0) {
        complain("cannot start a process for the command: %s", strerror(errno));
        return EXIT_BROKEN;
    }
    if (WIFEXITED(ending) && WEXITSTATUS(ending) != EXIT_BROKEN)
        return WEXITSTATUS(ending);
    g_clear_pointer(&shell->client->connection, connection_free);
    if (WIFSIGNALED(ending) && WTERMSIG(ending) == SIGPIPE)
        raise(SIGPIPE);
    else if (WIFSIGNALED(ending) && WTERMSIG(ending) == SIGINT)
        fputs("\n", stderr);
    else if (WIFSIGNALED(ending))
        complain("the command was ended: %s", strsignal(WTERMSIG(ending)));
    return EXIT_BROKEN;
}

static int run_text(const Shell *shell, const char *text)
{
    g_autoptr(GError) error = NULL;
    g_auto(GStrv) words = NULL;

    if (g_utf8_validate(text, -1, NULL))
        words = split_words(text, &error);
    else
        fail(&error, ERROR_VALUE, "that is not UTF-8 text; `campaign run` reads other encodings");
    if (!words)
        return report(shell, error);
    return *words ? run_in_child(shell, (const char *const *)words) : EXIT_SUCCESS;
}

/* ---- Reading lines ---- */

static char *read_plainly(const Shell *shell, const char *prompt)
{
    g_autofree char *text = NULL;
    size_t room = 0;

    if (shell->interactive)
        fputs(prompt, stderr);
    if (getline(&text, &room, stdin) < 0)
        return NULL;
    return g_strndup(text, strcspn(text, "\r\n"));
}

/* The next command, with any lines that continue it. NULL at the end, and "" after Ctrl-C. */
static char *read_command(Shell *shell)
{
    g_autofree char *first =
        shell->interactive ? prompt_text(shell->client, player_of(shell)) : NULL;
    g_autoptr(GString) command = g_string_new(NULL);

    for (const char *prompt = first;; prompt = "> ") {
        bool cancelled = false;
        g_autofree char *line = shell->editor ? editor_read(shell->editor, prompt, &cancelled)
                                              : read_plainly(shell, prompt);

        if (cancelled)
            fputs("^C\n", stderr);
        if (cancelled || !line)
            return cancelled || command->len > 0 ? g_strdup(cancelled ? "" : command->str) : NULL;
        shell->lines_read++;
        g_string_append(command, line);
        if (!g_utf8_validate(line, -1, NULL) || !split_goes_on(command))
            return g_strdup(command->str);
    }
}

/* As in bash, a line that begins with a space stays out of the history file. So does one with a
 * URL, even in a mistyped command, since a webhook's URL is a password. */
static void remember(Shell *shell, const char *text)
{
    g_autoptr(GError) error = NULL;

    if (!shell->editor || !*text)
        return;
    editor_remember(shell->editor, text);
    if (!shell->keeps_history || *text == ' ' || strstr(text, "://"))
        return;
    shell->keeps_history = history_append(shell->client->home, text, &error);
    if (error)
        complain("%s", error->message);
}

/* A rule set's command of either name is still reached as `campaign quit`. */
static bool asks_to_leave(const char *text)
{
    return g_regex_match_simple("^\\s*(exit|quit)(\\s+#.*)?\\s*$", text,
                                G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

/* Gives the worst of the commands' exit statuses. */
static int read_and_run(Shell *shell)
{
    for (int worst = EXIT_SUCCESS;;) {
        g_autofree char *text = read_command(shell);

        if (!text && shell->interactive)
            fputs("\n", stderr);
        if (!text || asks_to_leave(text))
            return worst;
        remember(shell, text);

        int status = run_text(shell, text);

        worst = MAX(worst, status);
    }
}

/* ---- Beginning and ending ---- */

static Edit complete(void *data, const char *before_cursor)
{
    const Shell *shell = data;

    return tab_complete(shell->client, player_of(shell), before_cursor);
}

static void begin_editing(Shell *shell)
{
    g_autoptr(GError) error = NULL;

    shell->editor = editor_new(complete, shell, &error);
    if (!shell->editor) {
        complain("%s", error->message);
        return;
    }

    g_autoptr(GPtrArray) earlier = history_load(shell->client->home);
    g_auto(Printer) printer = printer_for(stdout);

    for (guint i = 0; i < earlier->len; i++)
        editor_remember(shell->editor, earlier->pdata[i]);
    printer_lines(&printer, STYLE_DIM, 0,
                  "Tab completes, `help` lists the commands, and Ctrl-D leaves");
}

static bool check_invocation(const Invocation *invocation, GError **error)
{
    g_autoptr(json_t) params = json_pack("{ss* s{ss*}}", "campaign", invocation->campaign,
                                         "options", "as", invocation->line->option[OPTION_AS]);

    if (invocation->client->own_current)
        return fail(error, ERROR_USAGE, "this is the shell already; `use NAME` changes campaign");
    for (OptionId id = 0; id < OPTION_COUNT; id++) {
        if (invocation->line->option[id] && id != OPTION_CAMPAIGN && id != OPTION_AS &&
            id != OPTION_JSON)
            return fail(error, ERROR_USAGE, "shell has no use for %s; give it to a command there",
                        global_options[id].flag);
    }
    if (!invocation->line->option[OPTION_CAMPAIGN] && !invocation->line->option[OPTION_AS])
        return true;

    /* A mistyped campaign or player is better told now than by every command. */
    g_autoptr(json_t) date = client_call(invocation->client, "date", params, error);

    return date != NULL;
}

bool shell_run(Invocation *invocation, Runner *run, GError **error)
{
    Client *client = invocation->client;
    Shell shell = {.client = client,
                   .own_line = invocation->line,
                   .run = run,
                   .interactive = isatty(STDIN_FILENO),
                   .keeps_history = true};

    if (!check_invocation(invocation, error))
        return false;

    /* Shared, so that a child's `use` is the shell's too. */
    char *current =
        mmap(NULL, CLIENT_NAME_BYTES, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);

    if (current == MAP_FAILED)
        return fail(error, ERROR_INTERNAL, "cannot start the shell: %s", strerror(errno));
    g_strlcpy(current, invocation->campaign ? invocation->campaign : "", CLIENT_NAME_BYTES);
    g_unsetenv("CAMPAIGN");
    client->own_current = current;
    /* Only a command starts the daemon, or a prompt would undo `daemon stop`. */
    client->may_start = false;
    /* The shell and its children read in turn, so none may read ahead. */
    setvbuf(stdin, NULL, _IONBF, 0);
    shell.on_interrupt = signal(SIGINT, SIG_IGN);
    if (!shell.interactive)
        signal(SIGINT, shell.on_interrupt);
    else if (isatty(STDOUT_FILENO))
        begin_editing(&shell);

    int worst = read_and_run(&shell);

    invocation->status = shell.interactive ? EXIT_SUCCESS : worst;
    g_clear_pointer(&shell.editor, editor_free);
    client->own_current = NULL;
    munmap(current, CLIENT_NAME_BYTES);
    return true;
}
