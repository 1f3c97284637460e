/*
 * A command line, read as far as it can be without knowing its command: the global options are
 * taken out, and the rest waits for arguments.h. Nothing in parse/ touches a file or the daemon, so
 * tests and fuzzers read lines exactly as the client does.
 */
#pragma once

#include "common/json.h"

/*
 * An option that any command takes, anywhere on the line.
 *
 * These are taken out before the command is known, so each would hide a rule set's parameter of the
 * same name. The list is therefore closed: it is release 1.0's. A later flag for many commands is
 * a parameter that the daemon appends to the description of each that has none of that name.
 */
typedef struct {
    const char *flag;  /* "--dry-run" */
    const char *value; /* its value's name in help, or NULL if it takes none */
    const char *help;
} GlobalOption;

typedef enum {
    OPTION_CAMPAIGN,
    OPTION_JSON,
    OPTION_CSV,
    OPTION_REASON,
    OPTION_SESSION,
    OPTION_DRY_RUN,
    OPTION_DICE,
    OPTION_ONCE,
    OPTION_FORCE,
    OPTION_SECRET,
    OPTION_AS,
    OPTION_HELP,
    OPTION_VERSION,
    OPTION_COUNT
} OptionId;

extern const GlobalOption global_options[OPTION_COUNT];

/* Its strings point into the arguments that it was read from. */
typedef struct {
    const char *option[OPTION_COUNT]; /* NULL if not given; "" for a given one with no value */
    GPtrArray *rest;                  /* all that is no global option, "--" included */
} Line;

/* Takes the global options out of NULL-terminated `arguments`, and reads `help X` as `X --help`.
 * The line must be cleared even after a failure. */
bool line_read(Line *line, const char *const *arguments, GError **error);

void line_clear(Line *line);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Line, line_clear)

/* The first few words before any flag: those that may name the command. */
json_t *line_words(const Line *line);

/* The protocol's `options` for the global options given. `--dice ask` is an empty list. */
json_t *line_request_options(const Line *line, GError **error);

bool line_asks_for_dice(const Line *line);

/* Whether a word is a flag. "-5", "-" and "- a point" are values. */
bool word_is_flag(const char *word);

/* A flag without its value: "--for=Ann" gives "--for", and "-n5" gives "-n". *value is the value
 * within `word`, or NULL. */
char *flag_split(const char *word, const char **value);

/* The value after the flag at words[*at], which it steps over. Fails if there is none. */
const char *flag_take_value(const char *const *words, guint *at, GError **error);

/* The global option that a flag names, or OPTION_COUNT. */
OptionId option_find(const char *flag);
