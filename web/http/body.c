#include "web/http/body.h"

#include "common/limits.h"

enum { PARSER_BYTES = 8 << 10, PIECE_BYTES = 192 << 10 };

struct Body {
    Rpc *rpc;
    Form *form;
    GError *error;
    size_t text_bytes;
    size_t file_bytes;
    GString *pending; /* all of a URL-encoded body, or what is in hand of the present part */

    /* For multipart/form-data. */
    struct MHD_PostProcessor *parser;
    char *name;        /* of the present part, or NULL before the first */
    json_t *file;      /* what the daemon is to be told of it, if it is a file */
    size_t part_bytes; /* that it has had so far */
};

static bool count_text(Body *body, size_t size)
{
    body->text_bytes += size;
    return body->text_bytes <= LIMIT_WEB_FORM_BYTES ||
           fail(&body->error, ERROR_LIMIT, "the form is past the limit of 512 KiB");
}

static bool count_file(Body *body, size_t size)
{
    body->file_bytes += size;
    return body->file_bytes <= LIMIT_WEB_FILE_BYTES ||
           fail(&body->error, ERROR_LIMIT,
                "the file is past the web's limit of 16 MiB; use the command line");
}

/* ---- Parts ---- */

static bool upload_pending(Body *body)
{
    const guchar *bytes = (const guchar *)body->pending->str;
    g_autofree char *data = g_base64_encode(bytes, body->pending->len);
    g_autoptr(json_t) result = rpc_call(
        body->rpc, "upload",
        json_pack("{ss sO*}", "data", data, "upload", json_object_get(body->file, "upload")),
        &body->error);

    g_checksum_update(body->form->content, bytes, (gssize)body->pending->len);
    g_string_truncate(body->pending, 0);
    return result && json_object_set(body->file, "upload", json_object_get(result, "upload")) == 0;
}

static bool end_file(Body *body)
{
    const char *name = json_member_text(body->file, "name");
    json_t *files = body->form->files;

    /* This is how a browser sends an input in which no file was chosen. */
    if (!*name && body->part_bytes == 0)
        return true;
    if (!form_add(body->form, body->name, name, strlen(name), &body->error) ||
        (body->pending->len > 0 && !upload_pending(body)))
        return false;
    if (body->part_bytes == 0)
        json_put_text(body->file, "text", "");
    if (!json_object_get(files, body->name))
        json_put_array(files, body->name);
    return json_array_append(json_object_get(files, body->name), body->file) == 0;
}

static bool end_part(Body *body)
{
    bool added = !body->name || (body->file ? end_file(body)
                                            : form_add(body->form, body->name, body->pending->str,
                                                       body->pending->len, &body->error));

    g_clear_pointer(&body->name, g_free);
    g_clear_pointer(&body->file, json_decref);
    g_string_truncate(body->pending, 0);
    body->part_bytes = 0;
    return added;
}

static bool begin_part(Body *body, const char *name, const char *filename)
{
    g_autofree char *valid = filename ? g_utf8_make_valid(filename, -1) : NULL;

    body->name = g_strdup(name);
    body->file = valid ? json_pack("{ss}", "name", valid) : NULL;
    return count_text(body, strlen(name) + (valid ? strlen(valid) : 0));
}

static enum MHD_Result on_part(void *data, enum MHD_ValueKind kind G_GNUC_UNUSED, const char *name,
                               const char *filename, const char *type G_GNUC_UNUSED,
                               const char *encoding G_GNUC_UNUSED, const char *bytes,
                               uint64_t offset, size_t size)
{
    Body *body = data;
    /* The parser may report a part's beginning with no bytes, and then again with some. */
    bool begins = offset == 0 && (body->part_bytes > 0 || g_strcmp0(body->name, name) != 0);

    if (body->error || !name || (begins && !(end_part(body) && begin_part(body, name, filename))))
        return MHD_NO;
    if (!(body->file ? count_file(body, size) : count_text(body, size)))
        return MHD_NO;
    body->part_bytes += size;
    g_string_append_len(body->pending, bytes, (gssize)size);
    return !body->file || body->pending->len < PIECE_BYTES || upload_pending(body) ? MHD_YES
                                                                                   : MHD_NO;
}

/* ---- The body ---- */

static bool type_is(struct MHD_Connection *connection, const char *wanted)
{
    const char *type = MHD_lookup_connection_value(connection, MHD_HEADER_KIND, "Content-Type");

    return type && g_ascii_strncasecmp(type, wanted, strlen(wanted)) == 0;
}

Body *body_new(struct MHD_Connection *connection, Rpc *rpc)
{
    Body *body = g_new(Body, 1);

    *body = (Body){.rpc = rpc, .form = form_new(), .pending = g_string_new(NULL)};
    if (type_is(connection, MHD_HTTP_POST_ENCODING_MULTIPART_FORMDATA))
        body->parser = MHD_create_post_processor(connection, PARSER_BYTES, on_part, body);
    if (!body->parser && !type_is(connection, MHD_HTTP_POST_ENCODING_FORM_URLENCODED))
        fail(&body->error, ERROR_USAGE, "what was posted is not a form");
    return body;
}

void body_free(Body *body)
{
    if (body->parser)
        MHD_destroy_post_processor(body->parser);
    form_free(body->form);
    g_clear_error(&body->error);
    g_string_free(body->pending, true);
    g_free(body->name);
    json_decref(body->file);
    g_free(body);
}

static void note_malformed(Body *body)
{
    if (!body->error)
        fail(&body->error, ERROR_USAGE, "the form's parts cannot be read");
}

bool body_add(Body *body, const char *bytes, size_t size)
{
    if (body->error)
        return false;
    if (!body->parser && count_text(body, size))
        g_string_append_len(body->pending, bytes, (gssize)size);
    if (body->parser && MHD_post_process(body->parser, bytes, size) != MHD_YES)
        note_malformed(body);
    return !body->error;
}

size_t body_size(const Body *body)
{
    return body->text_bytes;
}

Form *body_finish(Body *body, GError **error)
{
    bool in_parts = body->parser != NULL;

    if (in_parts && MHD_destroy_post_processor(g_steal_pointer(&body->parser)) != MHD_YES)
        note_malformed(body);
    if (!body->error &&
        (in_parts ? end_part(body)
                  : form_add_encoded(body->form, body->pending->str, body->pending->len,
                                     &body->error)) &&
        form_finish(body->form, &body->error))
        return body->form;
    g_propagate_error(error, g_error_copy(body->error));
    return NULL;
}
