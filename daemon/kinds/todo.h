/* What waits for a person: what the rules report, and what was filed. */
#pragma once

#include "daemon/engine/records.h"

#define KIND_TODO "todo"
#define KEY_COMMAND "command" /* the words after "campaign" that settle it */

extern const Kind kind_todo;

typedef struct {
    Id about;
    Id filed;  /* its own record, if it stays until it is dismissed */
    Id secret; /* the record that it is as secret as, or one that is public */
    char *text;
    char *command; /* or NULL */
} Todo;

/* The visible Todos: the filed ones, oldest first, then players' requests, then the world's and
 * each character's. */
GPtrArray *todo_list(Call *call);

/* Adds to the list that is being reported, or else files it. `command` may be NULL. */
void todo_add(Call *call, Id about, const char *command, const char *text);

/* A ClockStop: whether the game master is wanted, or something waits that is not in a todo_list().
 * `list` points to that, and gets today's in its place. */
bool todo_has_news(Call *call, void *list);

/* The list as it stands before a write, for todo_show_news(); NULL if that would be slow. */
GPtrArray *todo_snapshot(Call *call);

/* Whether the caller may run a Todo's command, for what it is about. */
typedef bool MayRun(Call *call, const char *command, Id about);

/* Shows what a write leaves to decide that did not wait before it. */
void todo_show_news(Call *call, const GPtrArray *before, MayRun *may_run);

/* Those Todos of `now`, borrowed, whose words none of `before` has. */
GPtrArray *todo_news(const GPtrArray *before, const GPtrArray *now);
