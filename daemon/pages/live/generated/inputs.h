/* The control that fits a parameter, chosen by its type and by what completion offers for it. */
#pragma once

#include "daemon/pages/live/form.h"

/* `given` is its value to begin with, as a request has it; or NULL. */
void inputs_write(Form *form, const Command *command, const CampaignParam *param,
                  const json_t *given);

/* Those for what the rule set and its add-ons add to a command of the core, folded away. */
void inputs_write_added(Form *form, const char *method);

/* A player's box for `--only` with their own name. `hint` may be NULL. */
void inputs_ask_private(Form *form, bool checked, const char *hint);

/* The optional field for `--dice`. */
void inputs_ask_dice(Form *form);

/* What `--secret` and `--only` hide, as a hint. */
#define WHAT_IS_HIDDEN                                                                             \
    "This hides the reason, and a new note, item or the like. Any other change shows as ever, so " \
    "it needs a reason to hide"

/* Where several game sessions are open, asks which one the command belongs to. */
void inputs_ask_session(Form *form);

/* What completion offers for a parameter; NULL if it has nothing. */
const Choice *inputs_suggestions(Screen *screen, const char *method, const char *name);

/* Begins a fold within a form, for the caller to close. It is open if the form has come back. */
void inputs_open_fold(Form *form, const char *summary);
