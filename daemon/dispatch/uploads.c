#include "daemon/dispatch/uploads.h"

#include "common/limits.h"
#include "common/text.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

/* A connection keeps this many; a new one takes the place of the oldest. */
enum { MOST_UPLOADS = 4 };

/* Spooled to a file without a name, so that nothing is left however the daemon ends. */
typedef struct {
    int64_t id;
    int fd;
    int64_t size;
    GChecksum *checksum;
} Upload;

static void upload_free(void *data)
{
    Upload *upload = data;

    close(upload->fd);
    g_checksum_free(upload->checksum);
    g_free(upload);
}

static Upload *find(Call *call, int64_t id)
{
    const GPtrArray *uploads = request_of(call)->caller->uploads;

    for (guint i = 0; uploads && i < uploads->len; i++)
        if (((Upload *)uploads->pdata[i])->id == id)
            return uploads->pdata[i];
    call_fail(call, ERROR_USAGE, "this connection has no upload %s", text_number(id).text);
    return NULL;
}

static bool fail_spool(Call *call)
{
    return call_fail(call, ERROR_STORAGE, "the file could not be spooled to the home's disk: %s",
                     g_strerror(errno));
}

static Upload *begin(Call *call)
{
    static int64_t last_id;
    Caller *caller = request_of(call)->caller;
    g_autofree char *path =
        g_build_filename(home_folder(service_of(call)->home), ".upload-XXXXXX", NULL);
    int fd = g_mkstemp_full(path, O_RDWR | O_APPEND | O_CLOEXEC, 0600);

    if (fd < 0) {
        fail_spool(call);
        return NULL;
    }
    unlink(path);
    if (!caller->uploads)
        caller->uploads = g_ptr_array_new_with_free_func(upload_free);
    if (caller->uploads->len == MOST_UPLOADS)
        g_ptr_array_remove_index(caller->uploads, 0);

    Upload upload = {++last_id, fd, 0, g_checksum_new(G_CHECKSUM_SHA1)};

    g_ptr_array_add(caller->uploads, g_memdup2(&upload, sizeof upload));
    return find(call, last_id);
}

static bool append(Call *call, Upload *upload, const guchar *bytes, size_t length)
{
    if (upload->size + (int64_t)length > LIMIT_UPLOAD_BYTES)
        return call_fail(call, ERROR_LIMIT, "the file is larger than the limit of 4 GiB");
    g_checksum_update(upload->checksum, bytes, (gssize)length);
    for (size_t done = 0; done < length;) {
        ssize_t written = write(upload->fd, bytes + done, length - done);

        if (written < 0 && errno != EINTR)
            return fail_spool(call);
        done += written < 0 ? 0 : (size_t)written;
    }
    upload->size += (int64_t)length;
    return true;
}

static void receive(Call *call)
{
    static const char base64[] = G_CSET_A_2_Z G_CSET_a_2_z G_CSET_DIGITS "+/=";
    const char *data = json_get_text(request_of(call)->params, "data");
    size_t length = 0;

    if (!data || data[strspn(data, base64)] || strlen(data) % 4 != 0) {
        call_fail(call, ERROR_USAGE, "`data` must be base64");
        return;
    }
    g_autofree guchar *bytes = g_base64_decode(data, &length);
    Upload *upload =
        arg_given(call, "upload") ? find(call, arg_number(call, "upload")) : begin(call);

    if (upload && append(call, upload, bytes, length))
        json_put_number(call->output->result, "upload", upload->id);
    else if (upload)
        g_ptr_array_remove(request_of(call)->caller->uploads, upload);
}

const char *upload_digest(Call *call, const json_t *value)
{
    const Upload *upload = json_get_text(value, "name") && json_get_number(value, "upload")
                               ? find(call, json_get_number(value, "upload"))
                               : NULL;
    g_autoptr(GChecksum) copy = upload ? g_checksum_copy(upload->checksum) : NULL;

    return copy ? call_format(call, "%s", g_checksum_get_string(copy)) : NULL;
}

const char *file_name(Call *call, const char *param)
{
    const char *name = json_get_text(arg_json(call, param), "name");

    return name ? call_keep(call, text_excerpt(name, LIMIT_NAME_CHARS)) : "the file";
}

static FILE *open_upload(const Upload *upload)
{
    int fd = fcntl(upload->fd, F_DUPFD_CLOEXEC, 0);
    FILE *stream = fd >= 0 && lseek(fd, 0, SEEK_SET) == 0 ? fdopen(fd, "r") : NULL;

    if (!stream && fd >= 0)
        close(fd);
    return stream;
}

FILE *file_open(Call *call, const char *param, int64_t *size)
{
    const char *text = json_get_text(arg_json(call, param), "text");
    const Upload *upload =
        text ? NULL : find(call, json_get_number(arg_json(call, param), "upload"));

    if (!text && !upload)
        return NULL;
    *size = text ? (int64_t)strlen(text) : upload->size;

    FILE *stream = text ? fmemopen((void *)text, strlen(text), "r") : open_upload(upload);

    if (!stream)
        fail_spool(call);
    return stream;
}

const char *file_read(Call *call, const char *param, size_t most, size_t *length)
{
    int64_t size = 0;
    FILE *stream = file_open(call, param, &size);
    char *bytes = NULL;

    if (!stream)
        return NULL;
    if ((uint64_t)size > most) {
        call_fail(call, ERROR_LIMIT, "%s is larger than the limit of %zu MiB",
                  file_name(call, param), most >> 20);
    } else {
        bytes = call_keep(call, g_malloc0((size_t)size + 1));
        *length = fread(bytes, 1, (size_t)size, stream);
        if (*length != (size_t)size)
            fail_spool(call);
    }
    fclose(stream);
    return call_failed(call) ? NULL : bytes;
}

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND("upload", receive, SCOPE_PROTOCOL,
                     PARAMS(ARGUMENT("data", TYPE_CURSOR, "the next piece, in base64"),
                            OPTION("upload", CAMPAIGN_NUMBER, "the upload that it belongs to")),
                     "Send a piece of a file", ""),
    CAMPAIGN_END,
};

COMMAND_FAMILY(upload_commands, "Protocol", commands);
