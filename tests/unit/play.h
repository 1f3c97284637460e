/* A daemon's service in this process, in a home of its own, driven by command lines. */
#pragma once

#include "daemon/dispatch/service.h"
#include "tests/unit/checks.h"

typedef struct {
    const char *rules;        /* for --rules; a file is relative to the source tree */
    const char *hero;         /* KEY=VALUE words for a new character */
    const char *const *moves; /* its own commands for table_play() */
} Game;

/* One for each rule set, ending with a NULL `rules`. */
extern const Game games[];

typedef struct {
    char *home;
    Service *service;
    Caller caller;
    char *campaign; /* the current one */
    const Game *game;
    GRand *rand;
    GPtrArray *cast; /* the names that table_play() chooses among */
    GError *error;   /* of the last request, or NULL */
} Table;

/* The seed decides both the commands and the dice. */
Table *table_new(guint32 seed);
void table_free(Table *table);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Table, table_free)

/* Sends a request to the current campaign. NULL if it failed. */
json_t *table_call(Table *table, const char *method, json_t *params);

/* A command line's parameters and options, and its description in *command. */
json_t *table_parse(Table *table, const char *text, json_t **command);

/* Runs a command line, and gives its result; NULL if it failed. */
json_t *table_try(Table *table, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Runs one that must succeed, and gives its entry's number, or 0. */
int64_t table_run(Table *table, const char *format, ...) G_GNUC_PRINTF(2, 3);

/* Runs one that must be refused with those words in its message. */
void table_refuse(Table *table, const char *words, const char *format, ...) G_GNUC_PRINTF(3, 4);

int64_t table_get(Table *table, const char *who, const char *key);
int64_t table_last_entry(Table *table);

/* Begins a campaign with Ann, Bo and Cy, a group, the arc Quest, and the add-ons of its moves. */
void table_begin(Table *table, const Game *game, const char *name);

/* A random command line that makes sense in the game. */
char *table_move(Table *table);

/* Runs one, and gives its entry's number, or 0. It may be refused, but may not fail otherwise. */
int64_t table_play(Table *table);

/* Every value of every record that exists, as text. A 0 counts as unset. */
char *table_state(Table *table);

/* The current campaign's whole export. */
char *table_export(Table *table);

/* Imports one as a new campaign. NULL if that failed. */
json_t *table_import(Table *table, const char *export, const char *name);

/* Closes every campaign, and goes on with that folder as the home. */
void table_restart(Table *table, const char *folder);

void remove_tree(const char *path);
