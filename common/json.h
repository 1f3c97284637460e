/* jansson with GLib's automatic clean-up, and short forms for the commonest reads and writes. */
#pragma once

#include <glib.h>
#include <jansson.h>
#include <stdbool.h>
#include <stdint.h>

G_DEFINE_AUTOPTR_CLEANUP_FUNC(json_t, json_decref)

/* Call before any other use of jansson. Then g_free() frees what json_dumps() returns, and a lack
 * of memory ends the program, as it does in GLib, where jansson would leave a member out. */
static inline void json_use_glib_memory(void)
{
    json_set_alloc_funcs(g_malloc, g_free);
}

/* A member's text, or NULL if it is missing or no string. */
static inline const char *json_get_text(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

/* A member's text, or "" if it is missing or no string. */
static inline const char *json_member_text(const json_t *object, const char *key)
{
    const char *text = json_get_text(object, key);

    return text ? text : "";
}

/* Whether a member is exactly that text. */
static inline bool json_member_is(const json_t *object, const char *key, const char *text)
{
    return g_strcmp0(json_get_text(object, key), text) == 0;
}

/* A member's number, or 0. */
static inline int64_t json_get_number(const json_t *object, const char *key)
{
    return json_integer_value(json_object_get(object, key));
}

/* Whether a member is true. */
static inline bool json_get_flag(const json_t *object, const char *key)
{
    const json_t *member = json_object_get(object, key);

    return json_is_true(member);
}

/* Sets a member to UTF-8 text, or to null for NULL. */
static inline void json_put_text(json_t *object, const char *key, const char *text)
{
    json_object_set_new(object, key, text ? json_string(text) : json_null());
}

static inline void json_put_number(json_t *object, const char *key, int64_t number)
{
    json_object_set_new(object, key, json_integer(number));
}

static inline void json_put_flag(json_t *object, const char *key, bool flag)
{
    json_object_set_new(object, key, json_boolean(flag));
}

/* Sets a member to a new array, which is returned and belongs to the object. */
static inline json_t *json_put_array(json_t *object, const char *key)
{
    json_t *array = json_array();

    json_object_set_new(object, key, array);
    return array;
}

/* Sets a member to a new object, which is returned and belongs to the outer one. */
static inline json_t *json_put_object(json_t *object, const char *key)
{
    json_t *member = json_object();

    json_object_set_new(object, key, member);
    return member;
}
