/*
 * What the server and its processes tell each other. Both ends are the same program, so a message
 * travels as the bytes of this struct, followed by its three strings. JSON stays text, and the
 * server passes a result on to the client without parsing it.
 */
#pragma once

#include "daemon/dispatch/service.h"

typedef enum {
    MESSAGE_JOB,      /* to an idle process: a request or a chore */
    MESSAGE_PROGRESS, /* this and the next two come from a process that has a job */
    MESSAGE_ASK,      /* for a chore; the process then waits for a MESSAGE_ANSWER */
    MESSAGE_RELEASE,  /* whoever asked for its chore may go on */
    MESSAGE_ANSWER,   /* how a job ended */
} MessageType;

typedef struct {
    MessageType type;
    Caller caller; /* of a job; and in its answer, as the job has left it */

    /* A job, or an ask. */
    Chore chore; /* CHORE_NONE for a request */
    bool has_budget;
    bool wants_progress;

    /* Progress. */
    int64_t done;
    int64_t total;

    /* An answer. */
    int code; /* an ErrorCode, or 0 */
    bool wait;
    bool wrote;
    bool stop;

    /* Each may be NULL. */
    char *campaign; /* that a chore is for; or whose worker must run the request instead */
    char *text;     /* a request's method, what is being done, or an error's message */
    char *json;     /* a request's parameters, its result, or its error's data */
} Message;

/* Frees the strings. */
void message_clear(Message *message);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Message, message_clear)

/* The MESSAGE_ANSWER for an answer, which it clears. */
Message message_of_answer(Answer *answer, const Caller *caller);
