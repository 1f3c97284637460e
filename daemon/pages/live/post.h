/* The markup by which a form names its command (docs/protocol.md). Screens use form.h instead. */
#pragma once

#include "daemon/pages/live/screen.h"

typedef struct {
    const char *label;
    const char *method; /* in place of the form's, or NULL */
    const char *set;    /* fields that it overrides, from screen_address(); or NULL */
    const char *style;  /* "primary", "danger", "good", "quiet", or NULL */
    const char *spoken; /* what a screen reader says, where the label is only "−1"; or NULL */
    bool disabled;
} Button;

typedef struct {
    const char *id;
    const char *answer_at; /* the form under which its outcome is to be shown, if not itself */
    const char *method;    /* or NULL */
    const char *style;     /* or NULL */
    bool uploads;
    bool as_sent; /* its fields hold what was sent, so the script is not to reset them */
} Post;

/* Opens a <form>, for the caller to close. */
void post_open(Screen *screen, Post post);

void post_hidden(Screen *screen, const char *name, const char *value);

/* Writes a button of a form with that method, unless the viewer may not run its command. */
Grant post_button(Screen *screen, const char *method, Button button);
