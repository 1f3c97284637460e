/* What came of a form, in words that fit a page. form.h calls on this; a screen seldom needs to. */
#pragma once

#include "daemon/pages/live/screen.h"

/* A message of the daemon's as a sentence, without its advice about command lines. */
const char *outcome_words(Call *call, const char *message);

/* The error, if the form with that id was just refused; else NULL. */
const json_t *outcome_error(const Screen *screen, const char *id);

/* That form's fields as they were sent, if it was refused or only previewed; else NULL. */
const json_t *outcome_typed(const Screen *screen, const char *id);

/* Shows the refusal, as the element with that id, beside the field that it is about. */
void outcome_write_fault(Screen *screen, const char *id, const char *if_missing);

/* Shows what came of the form with that id, or of undoing that, unless it has been shown. With a
 * NULL `id` it is whichever form was sent. */
void outcome_write(Screen *screen, const char *id);
