/*
 * A posted form, and the request that it stands for. The command's own description says how each
 * field is read, so any rule set's commands work, and a field that the command lacks reaches
 * nothing. docs/protocol.md has the fields' names.
 */
#pragma once

#include "common/error.h"
#include "common/json.h"

typedef struct {
    json_t *fields;     /* each name's list of texts; for a file, its name */
    json_t *files;      /* each name's list of what a `file` parameter takes */
    GChecksum *content; /* of those files */
    size_t count;       /* of values */
    char *faulty;       /* the parameter that form_to_params() refused, or NULL */
} Form;

Form *form_new(void);

void form_free(Form *form);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Form, form_free)

/* Adds one value, of any bytes. Line ends become LF. */
bool form_add(Form *form, const char *name, const char *value, size_t length, GError **error);

/* Adds the values of an application/x-www-form-urlencoded text. */
bool form_add_encoded(Form *form, const char *text, size_t length, GError **error);

/* Once all is added: lets the pressed button's `_set` replace the fields that it names, and checks
 * that the form has a method and a `_once`. */
bool form_finish(Form *form, GError **error);

/* The last of a field's values that is not empty, or NULL. */
const char *form_value(const Form *form, const char *name);

/*
 * The parameters, with their `options`, for the command of that description. It is NULL, and an
 * error to show at the form, for a value that cannot be read, and for a command that reaches beyond
 * one campaign.
 */
json_t *form_to_params(Form *form, const json_t *command, GError **error);
