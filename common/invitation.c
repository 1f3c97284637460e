#include "common/invitation.h"

#include <sys/random.h>

static const char digits[] = "0123456789abcdef";

char *invitation_random(size_t length)
{
    unsigned char bytes[INVITATION_KEY_LENGTH];

    g_assert(length <= sizeof bytes);
    if (getentropy(bytes, length) < 0)
        return NULL;

    char *text = g_malloc0(length + 1);

    for (size_t i = 0; i < length; i++)
        text[i] = digits[bytes[i] % 16];
    return text;
}

bool invitation_is_shaped(const char *text, size_t length)
{
    return text && strlen(text) == length && strspn(text, digits) == length;
}
