/*
 * One command line on its way to being carried out: all that the client's parts need to know of it.
 */
#pragma once

#include "cli/parse/line.h"
#include "cli/render/printer.h"
#include "cli/transport/client.h"

typedef struct {
    /* Borrowed. */
    Client *client;
    Printer *printer;
    const Line *line;
    const char *folder; /* where relative files to send are; NULL for the working directory */

    char *campaign;  /* the one that the line means, or NULL if there is none */
    json_t *command; /* its description, once it has been looked up */
    json_t *params;  /* its arguments as typed, likewise */

    bool following; /* `--follow` has printed a result already, so the next needs no header */
    int status;     /* the exit status, where a failure was reported and the work went on */
} Invocation;

/* The line must have been read. */
Invocation invocation_new(Client *client, Printer *printer, const Line *line);

void invocation_clear(Invocation *invocation);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Invocation, invocation_clear)

/* The text of a command's only argument, or NULL if it was not given. */
const char *invocation_argument(const Invocation *invocation);

/* Prints `result` under --json, and else `text`. It takes the result over. */
void invocation_answer(Invocation *invocation, json_t *result, const char *text);
