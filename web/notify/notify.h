/* The two ways in which campaign-web sends news: once, for `campaign`, and while it serves. */
#pragma once

/*
 * `campaign-web notify send|test CAMPAIGN [TARGET]` or `campaign-web notify tick [CAMPAIGN]`, given
 * the words after `notify`. It prints one JSON object for `campaign` to put into words: {targets:
 * [...]} as sender_run() gives them, or {error: {code, message}}. Gives the exit status.
 */
int notify_main(int count, char **words);

/* A thread that sends each campaign's news as it is committed. */
typedef struct Notifier Notifier;

Notifier *notifier_start(void);

/* Waits for a post that is on its way, so call it before rpc_stop_all(). */
void notifier_stop(Notifier *notifier);
