#include "cli/transport/upload.h"

#include "cli/render/progress.h"
#include "cli/transport/folder.h"
#include "common/error.h"
#include "common/limits.h"
#include <errno.h>
#include <sys/stat.h>
#include <unistd.h>

/* The most that goes within the request, and in one piece of an upload. Both fit the protocol's
 * line, even when every byte is escaped or encoded. */
enum { INLINE_BYTES = 32 << 10, PIECE_BYTES = 384 << 10 };

/* A smaller file is sent in less time than it is worth asking about. */
enum { LARGE_BYTES = 4 << 20 };

void upload_free(void *upload)
{
    Upload *self = upload;

    if (self->file)
        fclose(self->file);
    json_decref(self->param);
    g_free(self);
}

static bool fail_to(const char *verb, const Upload *upload, GError **error)
{
    return fail(error, ERROR_FILE, "cannot %s %s: %s", verb,
                json_member_text(upload->param, "name"), strerror(errno));
}

static FILE *open_scratch(void)
{
    g_autofree char *path = g_build_filename(g_get_tmp_dir(), "campaign-XXXXXX", NULL);
    int fd = g_mkstemp(path);

    if (fd < 0)
        return NULL;
    unlink(path);
    return fdopen(fd, "w+");
}

/* Copies a stream to a scratch file, stopping once it is past the limit. */
static bool spool(Upload *upload, FILE *stream, GError **error)
{
    g_autofree char *piece = g_malloc(PIECE_BYTES);

    upload->file = open_scratch();
    if (!upload->file)
        return fail_to("make a temporary copy of", upload, error);
    while (upload->size <= LIMIT_UPLOAD_BYTES && !feof(stream)) {
        size_t size = fread(piece, 1, PIECE_BYTES, stream);

        if (ferror(stream))
            return fail_to("read", upload, error);
        if (fwrite(piece, 1, size, upload->file) < size || fflush(upload->file) != 0)
            return fail_to("make a temporary copy of", upload, error);
        upload->size += (int64_t)size;
    }
    return true;
}

static bool open_folder(Upload *upload, const char *path, GError **error)
{
    g_autoptr(GString) packed = folder_pack(path, json_member_text(upload->param, "name"), error);

    if (!packed)
        return false;
    upload->file = open_scratch();
    upload->size = (int64_t)packed->len;
    return (upload->file && fwrite(packed->str, 1, packed->len, upload->file) == packed->len &&
            fflush(upload->file) == 0) ||
           fail_to("make a temporary copy of", upload, error);
}

static bool open_path(Upload *upload, const char *path, bool packs, GError **error)
{
    if (packs && g_file_test(path, G_FILE_TEST_IS_DIR))
        return open_folder(upload, path, error);
    FILE *file = fopen(path, "re");
    struct stat status;

    if (!file)
        return fail_to("read", upload, error);
    if (fstat(fileno(file), &status) == 0 && S_ISREG(status.st_mode)) {
        upload->file = file;
        upload->size = status.st_size;
        return true;
    }

    bool copied = spool(upload, file, error);

    fclose(file);
    return copied;
}

Upload *upload_open(const char *folder, const char *path, bool packs, GError **error)
{
    bool piped = g_str_equal(path, "-");
    g_autofree char *name = g_utf8_make_valid(piped ? "standard input" : path, -1);
    g_autofree char *located =
        folder && !g_path_is_absolute(path) ? g_build_filename(folder, path, NULL) : g_strdup(path);
    Upload *upload = g_new0(Upload, 1);

    upload->param = json_pack("{ss}", "name", name);
    if (piped ? spool(upload, stdin, error) : open_path(upload, located, packs, error)) {
        if (upload->size <= LIMIT_UPLOAD_BYTES)
            return upload;
        fail(error, ERROR_LIMIT, "%s is past the limit of 4 GiB for a file", name);
    }
    upload_free(upload);
    return NULL;
}

bool upload_is_large(const Upload *upload)
{
    return upload->size > LARGE_BYTES;
}

static bool send_piece(Upload *upload, Connection *connection, const char *piece, size_t size,
                       GError **error)
{
    g_autofree char *data = g_base64_encode((const guchar *)piece, size);
    g_autoptr(json_t) params =
        json_pack("{ss sO*}", "data", data, "upload", json_object_get(upload->param, "upload"));

    if (upload_is_large(upload))
        json_put_number(params, "size", upload->size);

    g_autoptr(json_t) result = connection_call(connection, "upload", params, error);

    if (result)
        json_object_set(upload->param, "upload", json_object_get(result, "upload"));
    return result != NULL;
}

static bool send_next(Upload *upload, Connection *connection, GError **error)
{
    g_autofree char *piece = g_malloc(PIECE_BYTES);
    bool is_first = ftello(upload->file) == 0;
    size_t size = fread(piece, 1, PIECE_BYTES, upload->file);

    if (ferror(upload->file))
        return fail_to("read", upload, error);
    if (is_first && size <= INLINE_BYTES && g_utf8_validate_len(piece, size, NULL))
        json_object_set_new(upload->param, "text", json_stringn(piece, size));
    else if (size > 0 && !send_piece(upload, connection, piece, size, error))
        return false;
    progress_show("Sending", ftello(upload->file), upload->size);
    return true;
}

bool upload_begin(Upload *upload, Connection *connection, GError **error)
{
    json_object_del(upload->param, "upload");
    json_object_del(upload->param, "text");
    if (fseek(upload->file, 0, SEEK_SET) != 0)
        return fail_to("read", upload, error);
    return send_next(upload, connection, error) &&
           (upload_is_large(upload) || upload_finish(upload, connection, error));
}

bool upload_finish(Upload *upload, Connection *connection, GError **error)
{
    while (!feof(upload->file))
        if (!send_next(upload, connection, error))
            return false;
    return true;
}
