/*
 * What differs between the services that news is sent to, as a row for each: how a post is made,
 * and what its answer means.
 */
#pragma once

#include "web/notify/parts.h"
#include "web/notify/post.h"

typedef enum {
    OUTCOME_SENT,
    OUTCOME_FAILED,  /* it may work another time */
    OUTCOME_LATER,   /* likewise, and the service has said when */
    OUTCOME_STOPPED, /* trying again will not help until a person has looked into it */
    OUTCOME_GONE,    /* the address must never be used again */
} Outcome;

typedef struct {
    Outcome outcome;
    int64_t pause;     /* the milliseconds before the next post */
    char problem[160]; /* for a person. It repeats nothing of an answer, which may quote the address
                        */
} Verdict;

typedef struct {
    const char *kind;
    const char *name; /* what a problem calls it */
    TextStyle style;
    /* Fills a post with one of a bulletin's parts. */
    void (*compose)(Post *post, const json_t *bulletin, const char *part);
    /* Amends the verdict that any HTTP service would get for that response. It may be NULL. */
    void (*judge)(const Response *response, Verdict *verdict);
} Webhook;

/* NULL for a kind that is unknown. */
const Webhook *webhook_of_kind(const char *kind);

Verdict webhook_verdict(const Webhook *webhook, const Response *response);
