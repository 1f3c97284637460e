#include "daemon/dispatch/caller.h"

#include <string.h>
#include <unistd.h>

void caller_adopt(Caller *caller, const Caller *copy)
{
    Caller adopted = *copy;

    adopted.uid = caller->uid;
    adopted.owner = caller->owner;
    memcpy(adopted.uploads, caller->uploads, sizeof adopted.uploads);
    adopted.pulse = caller->pulse;
    adopted.pulse_data = caller->pulse_data;
    *caller = adopted;
}

Upload *caller_add_upload(Caller *caller, int fd)
{
    static int64_t last_id;
    Upload *oldest = caller->uploads;

    for (int i = 1; i < LIMIT_UPLOADS; i++)
        if (caller->uploads[i].id < oldest->id)
            oldest = &caller->uploads[i];
    upload_drop(oldest);
    *oldest = (Upload){.id = ++last_id, .fd = fd};
    return oldest;
}

Upload *caller_find_upload(Caller *caller, int64_t id)
{
    for (int i = 0; id != 0 && i < LIMIT_UPLOADS; i++)
        if (caller->uploads[i].id == id)
            return &caller->uploads[i];
    return NULL;
}

void upload_drop(Upload *upload)
{
    if (upload->id)
        close(upload->fd);
    *upload = (Upload){0};
}

void caller_clear(Caller *caller)
{
    for (int i = 0; i < LIMIT_UPLOADS; i++)
        upload_drop(&caller->uploads[i]);
}
