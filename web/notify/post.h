/*
 * One HTTP POST, by libcurl. It speaks http and https alone, checks certificates, and follows no
 * redirect. Nothing that it gives back as a `failure` holds any of the address.
 */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    char *url;
    const char *query; /* a KEY=VALUE that takes the place of the address's own KEY, or NULL */
    GPtrArray *headers;
    char *body;
} Post;

typedef struct {
    const char *failure; /* why there was no answer, or NULL */
    long status;
    GString *body; /* its start */
    /* In milliseconds, and 0 where the service did not say. */
    int64_t retry_after;
    int64_t spent_for; /* until its allowance of requests, which is used up, is renewed */
} Response;

/* Call before any thread starts, and post_end() after the last has ended. */
void post_begin(void);
void post_end(void);

Post post_new(const char *url);
void post_clear(Post *post);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Post, post_clear)

void post_add_header(Post *post, const char *name, const char *value);

/* Blocks for up to $CAMPAIGN_NOTIFY_TIMEOUT seconds. */
Response post_send(const Post *post);

void response_clear(Response *response);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Response, response_clear)

/* A time that a service gives in seconds, as milliseconds; 0 if it makes no sense. */
int64_t seconds_to_milliseconds(double seconds);
