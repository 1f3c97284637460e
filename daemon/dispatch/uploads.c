#include "daemon/dispatch/uploads.h"

#include "common/limits.h"
#include "common/text.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

enum { PIECE_BYTES = 64 << 10, BEGINNING_BYTES = 256 };

static Upload *find(Call *call, int64_t id)
{
    Upload *upload = caller_find_upload(request_of(call)->caller, id);

    if (!upload)
        call_fail(call, ERROR_USAGE, "this connection has no upload %s", text_number(id).text);
    return upload;
}

static bool fail_spool(Call *call)
{
    return call_fail(call, ERROR_STORAGE, "the file could not be spooled to the home's disk: %s",
                     g_strerror(errno));
}

/* It is spooled to a file without a name, so that nothing is left however the daemon ends. */
static Upload *begin(Call *call)
{
    Caller *caller = request_of(call)->caller;
    g_autofree char *path =
        g_build_filename(home_folder(service_of(call)->home), ".upload-XXXXXX", NULL);
    int fd = g_mkstemp_full(path, O_RDWR | O_APPEND | O_CLOEXEC, 0600);

    if (fd < 0) {
        fail_spool(call);
        return NULL;
    }
    unlink(path);
    return caller_add_upload(caller, fd);
}

static bool append(Call *call, Upload *upload, const guchar *bytes, size_t length)
{
    if (arg_given(call, "size"))
        upload->announced = arg_number(call, "size");
    if (MAX(upload->size + (int64_t)length, upload->announced) > LIMIT_UPLOAD_BYTES)
        return call_fail(call, ERROR_LIMIT, "the file is larger than the limit of 4 GiB");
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
        upload_drop(upload);
}

const char *upload_digest(Call *call, const json_t *value)
{
    const Upload *upload = json_get_text(value, "name") && json_get_number(value, "upload")
                               ? find(call, json_get_number(value, "upload"))
                               : NULL;
    if (!upload)
        return NULL;

    g_autoptr(GChecksum) checksum = g_checksum_new(G_CHECKSUM_SHA1);
    g_autofree guchar *piece = g_malloc(PIECE_BYTES);

    for (int64_t done = 0; done < upload->size && !call_failed(call);) {
        ssize_t length = pread(upload->fd, piece, PIECE_BYTES, done);

        if (length <= 0) {
            fail_spool(call);
            break;
        }
        g_checksum_update(checksum, piece, length);
        done += length;
        call_pulse(call, "Reading the file", done, upload->size);
    }
    return call_format(call, "%s", g_checksum_get_string(checksum));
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

/* Opens as much of a file argument as has come. `whole` is the size that all of it has. */
static FILE *open_part(Call *call, const char *param, int64_t *size, int64_t *whole)
{
    const char *text = json_get_text(arg_json(call, param), "text");
    const Upload *upload =
        text ? NULL : find(call, json_get_number(arg_json(call, param), "upload"));

    if (!text && !upload)
        return NULL;
    *size = text ? (int64_t)strlen(text) : upload->size;
    *whole = text ? *size : MAX(upload->size, upload->announced);

    FILE *stream = text ? fmemopen((void *)text, strlen(text), "r") : open_upload(upload);

    if (!stream)
        fail_spool(call);
    return stream;
}

const char *file_beginning(Call *call, const char *param)
{
    char *bytes = call_keep(call, g_malloc0(BEGINNING_BYTES + 1));
    int64_t size = 0;
    FILE *stream = open_part(call, param, &size, &(int64_t){0});

    if (!stream)
        return bytes;
    if (fread(bytes, 1, BEGINNING_BYTES, stream) != (size_t)MIN(size, BEGINNING_BYTES))
        fail_spool(call);
    fclose(stream);
    return bytes;
}

/* "256 KiB", "16 MiB" or "1 GiB". */
static const char *limit_text(Call *call, int64_t bytes)
{
    int power = bytes >> 30 ? 3 : bytes >> 20 ? 2 : 1;

    return call_format(call, "%s %ciB", text_number(bytes >> 10 * power).text, " KMG"[power]);
}

FILE *file_open(Call *call, const char *param, int64_t most, int64_t *size)
{
    int64_t whole = 0;
    FILE *stream = open_part(call, param, size, &whole);

    if (!stream || (whole <= most && whole == *size))
        return stream;
    fclose(stream);
    if (whole > most)
        call_fail(call, ERROR_LIMIT, "%s is larger than the limit of %s", file_name(call, param),
                  limit_text(call, most));
    else
        call_fail(call, ERROR_USAGE, "only %s of the %s bytes of %s have come; upload the rest",
                  text_number(*size).text, text_number(whole).text, file_name(call, param));
    return NULL;
}

const char *file_read(Call *call, const char *param, size_t most, size_t *length)
{
    int64_t size = 0;
    FILE *stream = file_open(call, param, (int64_t)most, &size);

    if (!stream)
        return NULL;

    char *bytes = call_keep(call, g_malloc0((size_t)size + 1));

    *length = fread(bytes, 1, (size_t)size, stream);
    if (*length != (size_t)size)
        fail_spool(call);
    fclose(stream);
    return call_failed(call) ? NULL : bytes;
}

static const CampaignCommand commands[] = {
    CAMPAIGN_COMMAND("upload", receive, SCOPE_PROTOCOL | COMMAND_IN_SERVER,
                     PARAMS(ARGUMENT("data", TYPE_CURSOR, "the next piece, in base64"),
                            OPTION("upload", CAMPAIGN_NUMBER, "the upload that it belongs to"),
                            OPTION("size", CAMPAIGN_NUMBER, "the whole file's size, in bytes")),
                     "Send a piece of a file", ""),
    CAMPAIGN_END,
};

COMMAND_FAMILY(upload_commands, "Protocol", commands);
