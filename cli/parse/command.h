/*
 * Questions about a command and its parameters, as rpc.discover describes them. Descriptions stay
 * JSON, so a field that a later daemon adds passes through unharmed.
 */
#pragma once

#include "common/json.h"

/* The command's parameter of that name, or NULL. */
json_t *command_param(const json_t *command, const char *name);

/* The parameter that a flag such as "--hit-dice" names, or NULL. */
json_t *command_flag(const json_t *command, const char *flag);

/* The command's own flags, then the global ones. */
GPtrArray *command_flags(const json_t *command);

/* The command's positional parameter for KEY=VALUE words, or NULL. */
json_t *command_pairs(const json_t *command);

/* The words of its name. */
GStrv command_words(const json_t *command);

/* How many of the leading `words` agree with its name. */
guint command_shared_words(const json_t *command, const json_t *words);

/* The command with the longest name that `words` begin with, or NULL. */
json_t *commands_find(const json_t *commands, const json_t *words);

/* All the commands with the name that commands_find() gives: several rule sets may each have one.
 */
json_t *commands_named(const json_t *commands, const json_t *words);

/* Those of the commands whose names begin with the first `count` words and go on. */
json_t *commands_under(const json_t *commands, const json_t *words, guint count);

/* The words at that place in the commands' names, each once. */
GPtrArray *commands_words_at(const json_t *commands, guint place);

/* "campaign xp award AMOUNT CHARACTERS... [--split]" */
char *command_usage(const json_t *command);

/* Whether it is typed as a flag: it is neither positional nor a cursor. */
bool param_is_flag(const json_t *param);

/* "--hit-dice", or "-n". */
char *param_flag(const json_t *param);

/* As help shows it: "CHARACTERS...", or "--for CHARACTER". */
char *param_label(const json_t *param);
