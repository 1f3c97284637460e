#include "web/http/form.h"

#include "common/limits.h"
#include "common/text.h"

#define END_MARK "\x04"

Form *form_new(void)
{
    Form *form = g_new0(Form, 1);

    form->fields = json_object();
    form->files = json_object();
    form->content = g_checksum_new(G_CHECKSUM_SHA256);
    return form;
}

void form_free(Form *form)
{
    json_decref(form->fields);
    json_decref(form->files);
    g_checksum_free(form->content);
    g_free(form->faulty);
    g_free(form);
}

/* ---- Fields ---- */

/* A member that is a list, which is added if it is missing. */
static json_t *list_in(json_t *object, const char *name)
{
    json_t *list = json_object_get(object, name);

    return list ? list : json_put_array(object, name);
}

bool form_add(Form *form, const char *name, const char *value, size_t length, GError **error)
{
    if (++form->count > LIMIT_WEB_FORM_FIELDS)
        return fail(error, ERROR_LIMIT, "the form is past the limit of 2,000 fields");
    if (!g_utf8_validate(name, -1, NULL) || !g_utf8_validate_len(value, length, NULL))
        return fail(error, ERROR_USAGE, "the form is not UTF-8 text");

    g_autoptr(GString) text = g_string_sized_new(length);

    for (size_t i = 0; i < length; i++)
        if (value[i] != '\r' || i + 1 == length || value[i + 1] != '\n')
            g_string_append_c(text, value[i]);
    json_array_append_new(list_in(form->fields, name), json_string(text->str));
    return true;
}

bool form_add_encoded(Form *form, const char *text, size_t length, GError **error)
{
    g_autoptr(GError) cause = NULL;
    GUriParamsIter iter;

    g_uri_params_iter_init(&iter, text, (gssize)length, "&", G_URI_PARAMS_WWW_FORM);
    for (;;) {
        g_autofree char *name = NULL;
        g_autofree char *value = NULL;

        if (!g_uri_params_iter_next(&iter, &name, &value, &cause))
            return !cause || fail(error, ERROR_USAGE, "the form is not URL-encoded UTF-8 text");
        if (!form_add(form, name, value, strlen(value), error))
            return false;
    }
}

const char *form_value(const Form *form, const char *name)
{
    const json_t *values = json_object_get(form->fields, name);

    for (size_t i = json_array_size(values); i-- > 0;)
        if (json_string_length(json_array_get(values, i)) > 0)
            return json_string_value(json_array_get(values, i));
    return NULL;
}

bool form_finish(Form *form, GError **error)
{
    const char *set = form_value(form, "_set");
    g_autoptr(Form) pressed = form_new();

    if (set && !form_add_encoded(pressed, set, strlen(set), error))
        return false;
    json_object_update(form->fields, pressed->fields);
    return (form_value(form, "_do") && form_value(form, "_once")) ||
           fail(error, ERROR_USAGE, "the form lacks _do or _once; load its page again");
}

/* ---- Parameters ---- */

/* Splits a text as a shell would, but refuses where a shell would drop the rest as a comment. */
static bool add_words(json_t *words, const char *text, GError **error)
{
    g_autofree char *line = g_strdelimit(g_strconcat(text, " " END_MARK, NULL), "\n", ' ');
    g_auto(GStrv) split = NULL;
    int count = 0;

    if (!g_shell_parse_argv(line, &count, &split, NULL) || !g_str_equal(split[count - 1], END_MARK))
        return text_refuse(error, ERROR_VALUE, text,
                           "cannot be split into words; put double quotes around any that has a "
                           "space, an apostrophe or #");
    for (int i = 0; i < count - 1; i++)
        json_array_append_new(words, json_string(split[i]));
    return true;
}

/* The values of the field NAME that are not empty, and then the words of those of NAME[]. */
static json_t *words_of(const Form *form, const char *name, GError **error)
{
    g_autofree char *as_line = g_strconcat(name, "[]", NULL);
    g_autoptr(json_t) words = json_array();
    size_t i;
    json_t *value;

    json_array_foreach (json_object_get(form->fields, name), i, value)
        if (json_string_length(value) > 0)
            json_array_append(words, value);
    json_array_foreach (json_object_get(form->fields, as_line), i, value)
        if (!add_words(words, json_string_value(value), error))
            return NULL;
    return g_steal_pointer(&words);
}

/* Whether a parameter that is not `many` may have several values is the daemon's to say. */
static bool read_values(const Form *form, const char *name, bool many, json_t *params,
                        GError **error)
{
    g_autoptr(json_t) words = words_of(form, name, error);
    size_t count = json_array_size(words);

    if (count > 0)
        json_object_set(params, name, many || count > 1 ? words : json_array_get(words, 0));
    return words != NULL;
}

static bool add_pair(json_t *pairs, const char *key, const char *value, GError **error)
{
    if (!*key)
        return text_refuse(error, ERROR_VALUE, value, "has no key; give it one");
    if (json_object_get(pairs, key))
        return text_refuse(error, ERROR_VALUE, key, "is given twice; give it once");
    json_put_text(pairs, key, value);
    return true;
}

/* From the fields NAME:key and NAME:value, which go together by their order. */
static bool add_pair_rows(const Form *form, const char *name, json_t *pairs, GError **error)
{
    g_autofree char *keys_field = g_strconcat(name, ":key", NULL);
    g_autofree char *values_field = g_strconcat(name, ":value", NULL);
    const json_t *keys = json_object_get(form->fields, keys_field);
    const json_t *values = json_object_get(form->fields, values_field);

    for (size_t i = 0; i < MAX(json_array_size(keys), json_array_size(values)); i++) {
        const char *key = json_string_value(json_array_get(keys, i));
        const char *value = json_string_value(json_array_get(values, i));

        key = key ? key : "";
        value = value ? value : "";
        if ((*key || *value) && !add_pair(pairs, key, value, error))
            return false;
    }
    return true;
}

static bool add_pair_words(const Form *form, const char *name, json_t *pairs, GError **error)
{
    g_autoptr(json_t) words = words_of(form, name, error);
    size_t i;
    json_t *each;

    json_array_foreach (words, i, each) {
        const char *word = json_string_value(each);
        g_autofree char *key = g_strndup(word, strcspn(word, "="));

        if (!word[strlen(key)])
            return text_refuse(error, ERROR_VALUE, word,
                               "is not KEY=VALUE; quote anything that has spaces");
        if (!add_pair(pairs, key, word + strlen(key) + 1, error))
            return false;
    }
    return words != NULL;
}

static bool read_pairs(const Form *form, const char *name, json_t *params, GError **error)
{
    g_autoptr(json_t) pairs = json_object();
    g_autofree char *prefix = g_strconcat(name, ".", NULL);
    const char *field;
    json_t *values;

    json_object_foreach (form->fields, field, values)
        if (g_str_has_prefix(field, prefix) && form_value(form, field))
            json_put_text(pairs, field + strlen(prefix), form_value(form, field));
    if (!add_pair_rows(form, name, pairs, error) || !add_pair_words(form, name, pairs, error))
        return false;
    if (json_object_size(pairs) > 0)
        json_object_set(params, name, pairs);
    return true;
}

/* Reads the field `field`, if it has a value, into the member `name`. */
static bool read_single(const Form *form, const char *field, bool is_flag, json_t *into,
                        const char *name, GError **error)
{
    const char *text = form_value(form, field);
    bool flag = false;

    if (!text)
        return true;
    if (is_flag && !text_to_flag(text, &flag, error))
        return false;
    json_object_set_new(into, name, is_flag ? json_boolean(flag) : json_string(text));
    return true;
}

static bool read_param(const Form *form, const json_t *param, json_t *params, GError **error)
{
    const char *name = json_member_text(param, "name");
    json_t *files = json_object_get(form->files, name);
    bool many = json_get_flag(param, "many");

    if (files && (json_member_is(param, "type", "file") || json_member_is(param, "type", "rules")))
        return json_object_set(params, name, many ? files : json_array_get(files, 0)) == 0;
    if (json_member_is(param, "type", "pairs"))
        return read_pairs(form, name, params, error);
    if (json_member_is(param, "type", "flag"))
        return read_single(form, name, true, params, name, error);
    /* Without a cursor a list would come whole, in an answer of any length. */
    if (json_member_is(param, "type", "cursor"))
        json_put_text(params, name, "");
    return json_member_is(param, "type", "path") || read_values(form, name, many, params, error);
}

/* The same form with the same values counts once, and with other values is another request. */
static char *once_key(const Form *form)
{
    g_autoptr(GChecksum) checksum = g_checksum_copy(form->content);
    g_autofree char *fields = json_dumps(form->fields, JSON_COMPACT | JSON_SORT_KEYS);

    g_checksum_update(checksum, (const guchar *)fields, -1);
    return g_strconcat("~", g_checksum_get_string(checksum), NULL);
}

static bool read_options(const Form *form, const json_t *command, json_t *options, GError **error)
{
    static const struct {
        const char *field;
        bool is_flag;
    } known[] = {{"_reason", false}, {"_dice", false}, {"_session", false},
                 {"_secret", true},  {"_force", true}, {"_dry_run", true}};

    for (size_t i = 0; i < G_N_ELEMENTS(known); i++)
        if (!read_single(form, known[i].field, known[i].is_flag, options, known[i].field + 1,
                         error))
            return false;
    json_put_text(options, "view", "text");
    if (json_get_flag(command, "writes")) {
        g_autofree char *key = once_key(form);

        json_put_text(options, "once", key);
    }
    return true;
}

static bool stays_in_campaign(const json_t *command)
{
    static const char *const scopes[] = {"campaign", "any", "each", NULL};
    size_t i;
    json_t *param;

    json_array_foreach (json_object_get(command, "params"), i, param)
        if (json_member_is(param, "type", "campaign") ||
            (json_member_is(param, "type", "path") && json_get_flag(param, "required")))
            return false;
    /* An export's path may be left out, but its answer is a file all the same. */
    return g_strv_contains(scopes, json_member_text(command, "scope")) &&
           !json_member_is(command, "method", "export");
}

json_t *form_to_params(Form *form, const json_t *command, GError **error)
{
    g_autoptr(json_t) params = json_object();
    size_t i;
    json_t *param;

    if (!stays_in_campaign(command)) {
        fail(error, ERROR_FORBIDDEN, "`%s` cannot be run from the web; use the command line",
             json_member_text(command, "name"));
        return NULL;
    }
    json_array_foreach (json_object_get(command, "params"), i, param) {
        if (!read_param(form, param, params, error)) {
            g_free(form->faulty);
            form->faulty = g_strdup(json_get_text(param, "name"));
            return NULL;
        }
    }
    /* A page is live as it is, and a request that waits would never be answered. */
    if (json_member_is(command, "method", "log"))
        json_object_del(params, "follow");
    if (!read_options(form, command, json_put_object(params, "options"), error))
        return NULL;
    return g_steal_pointer(&params);
}
