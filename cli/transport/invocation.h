/* One command line on its way to being carried out. */
#pragma once

#include "cli/parse/line.h"
#include "cli/render/printer.h"
#include "cli/transport/client.h"

typedef struct {
    Client *client;
    Printer *printer;
    const Line *line;
    const char *folder; /* where relative files to send are; NULL for the working directory */

    const char *campaign; /* NULL if there is none */
    const json_t *command;
    json_t *params; /* as typed */

    bool following; /* it has printed a result, and what comes now goes on from that */
    int status;     /* the exit status for failures that were reported without ending the job */
} Job;

/* Finds the line's command, reads its arguments and carries it out. The caller fills in the job's
 * first part. */
bool job_run(Job *job, GError **error);

/* Prints `result` under --json, and else `text`. It takes the result over. */
void job_answer(Job *job, json_t *result, const char *text);
