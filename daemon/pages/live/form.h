/*
 * Forms that run commands. A form posts to its own page, which comes back with the outcome
 * (docs/protocol.md). These functions put that where it belongs: a refusal beside its field, with
 * all that was typed still there, and a success under the form, with a button to undo it.
 *
 *     Form form = form_begin(screen, (FormSpec){id, .method = "damage"});
 *
 *     form_hidden(&form, "character", record_name(call, character));
 *     form_input(&form, (Input){"amount", "How much", INPUT_NUMBER, .required = true});
 *     form_button(&form, (Button){"Take damage", .style = "primary"});
 *     form_end(&form);
 *
 * Between those, any markup may be written to the screen. Ask screen_offers() first.
 */
#pragma once

#include "daemon/pages/live/post.h"

typedef struct {
    const char *id;     /* the same with each rendering, and no other element's */
    const char *method; /* NULL if each button names its own */
    /* Its class. "taps" is a row of buttons, whose success floats above the menu and so moves
     * nothing under the finger. "inline" has its fields and buttons side by side. */
    const char *style;
    const char *fold;      /* if given, it is folded away under these words until it is wanted */
    const char *fold_note; /* smaller words under those, or NULL */
    bool unfolded;         /* its fold is open to begin with */
    bool keeps;            /* it only asks, so what was typed stays after the answer */
    bool uploads;          /* it has an INPUT_FILE */
} FormSpec;

typedef struct {
    Screen *screen;
    FormSpec spec;
    const json_t *typed;    /* the fields as they were sent, if it was refused; else NULL */
    bool fault_shown;       /* the refusal stands beside a field */
    bool asks;              /* one of its buttons makes a request */
    const char *suggesting; /* the id of the last field to list its suggestions */
    int inputs;             /* so far */
} Form;

typedef enum {
    INPUT_TEXT,   /* one line; any `choices` are suggestions */
    INPUT_NUMBER, /* one line, with a keypad of digits; use INPUT_TEXT where it may be below 0 */
    INPUT_PROSE,  /* several lines */
    INPUT_FLAG,   /* a checkbox; it begins checked if it has a `value` */
    INPUT_SELECT, /* one of `choices`, or none unless it is required */
    INPUT_ONE,    /* the same as a row of chips, for a few */
    INPUT_MANY,   /* any of `choices`, as chips */
    INPUT_FILE,
} InputType;

typedef struct {
    const char *value; /* NULL ends a list */
    const char *label; /* or NULL for the value */
    bool chosen;       /* to begin with */
} Choice;

/* A list of Choices, each written as {VALUE, .label = LABEL}. */
#define CHOICES(...) ((const Choice[]){__VA_ARGS__, {0}})

typedef struct {
    const char *name; /* the field's: "amount", "amount[]", "settings.name", "_reason" */
    const char *label;
    InputType type;
    const char *value; /* to begin with, or NULL */
    const char *hint;  /* a line under it, or NULL */
    const char *placeholder;
    const Choice *choices;
    const char *key; /* of a member of pairs: what a refusal calls it, if not as in `name` */
    size_t nth;      /* its place among several fields of one name, which share their suggestions */
    bool required;
    bool unlabelled; /* the label is for screen readers alone */
} Input;

/* "hp-12": the id of a form about a record. */
const char *form_id(Screen *screen, const char *what, Id record);

Form form_begin(Screen *screen, FormSpec spec);

void form_hidden(Form *form, const char *name, const char *value);

void form_input(Form *form, Input input);

/* It is left out if the viewer may not run its command, and marked if that would be a request. */
void form_button(Form *form, Button button);

/* A list of Buttons, each written as {LABEL, .method = METHOD}. */
#define BUTTONS(...) ((const Button[]){__VA_ARGS__, {0}})

/* Several, side by side. */
void form_buttons(Form *form, const Button *buttons);

/* Ends it, and shows its outcome. */
void form_end(Form *form);

/* The names of some records as Choices, which the call keeps. A group's value has its @. */
const Choice *form_choices(Screen *screen, const Id *records, bool chosen);

/* Hands a zero-terminated array of Choices over to the call. NULL if it is empty. */
const Choice *form_keep_choices(Call *call, GArray *choices);

/* A record as the value of a field that takes a character or a group. */
const char *form_name(Screen *screen, Id record);
