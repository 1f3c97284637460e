#include "daemon/engine/mentions.h"

#include "daemon/engine/audience.h"

/* Each sentence of a 1.0 rule set is searched for the names that it has asked for most lately. */
enum { MOST_NAMES_SOUGHT = 64 };

typedef struct {
    Id record;
    const char *name;
    size_t place; /* in the text, or SIZE_MAX */
} Named;

static bool states_mentions(const Call *call)
{
    return call->frame.hooks == 0 || (call_plugin(call)->features & CAMPAIGN_STATES_MENTIONS);
}

const char *record_name(Call *call, Id record)
{
    const char *name = value_stored(call, record, KEY_NAME).text;
    bool writes = call->frame.may == MAY_WRITE;

    if (!name || (!writes && !record_visible(call, record)))
        return "";
    if (writes || call->frame.hooks > 0) {
        g_array_append_val(call->named, record);
        call->frame.secret_name |= states_mentions(call) && !viewer_sees(call, record);
    }
    return name;
}

static bool is_word_character(const char *at)
{
    return at && g_unichar_isalnum(g_utf8_get_char(at));
}

/* Blots out each place where a text has a name as whole words, and gives the first. */
static size_t blot_out(char *text, const char *name)
{
    size_t length = strlen(name);
    size_t first = SIZE_MAX;

    for (char *at = length ? strstr(text, name) : NULL; at; at = strstr(at + 1, name)) {
        /* Where words are not parted by spaces, a name's neighbours may well be letters. */
        bool spaced = !g_unichar_iswide(g_utf8_get_char(name));

        if (spaced &&
            (is_word_character(g_utf8_find_prev_char(text, at)) || is_word_character(at + length)))
            continue;
        first = MIN(first, (size_t)(at - text));
        memset(at, '\n', length);
    }
    return first;
}

static int longest_first(const void *a, const void *b)
{
    const Named *first = a;
    const Named *second = b;
    int64_t order = (int64_t)strlen(second->name) - (int64_t)strlen(first->name);

    order = order ? order : strcmp(first->name, second->name);
    return (order > 0) - (order < 0);
}

static int in_reading_order(const void *a, const void *b)
{
    const Named *first = a;
    const Named *second = b;

    if (first->place != second->place)
        return first->place < second->place ? -1 : 1;
    return (first->record > second->record) - (first->record < second->record);
}

/* "Ann Smith" is sought before "Ann", which then is not found inside it. */
static void find_places(GArray *names, const char *text)
{
    g_autofree char *rest = g_strdup(text);

    g_array_sort(names, longest_first);
    for (Named *named = (Named *)names->data, *last = NULL; named->record; last = named++)
        named->place = last && g_str_equal(last->name, named->name) ? last->place
                                                                    : blot_out(rest, named->name);
}

/*
 * The Named records that a text may name. They are put in the text's order, since the first mention
 * is whom an event is about, and the order in which arguments are worked out is the compiler's.
 */
static GArray *named_in(Call *call, const char *text)
{
    GArray *names = g_array_new(true, false, sizeof(Named));
    bool stated = states_mentions(call);
    guint first = call->frame.first_named;

    if (!stated && call->named->len - first > MOST_NAMES_SOUGHT)
        first = call->named->len - MOST_NAMES_SOUGHT;
    for (guint i = first; i < call->named->len; i++) {
        Id record = g_array_index(call->named, Id, i);
        Named named = {record, value_stored(call, record, KEY_NAME).text, 0};

        /* A name that a rulebook declares, such as "rest", is a common word. */
        if (named.name && (stated || !kind_of(call, record)->variant))
            g_array_append_val(names, named);
    }
    if (stated && names->len < 2)
        return names;
    find_places(names, text);
    g_array_sort(names, in_reading_order);
    while (!stated && names->len && g_array_index(names, Named, names->len - 1).place == SIZE_MAX)
        g_array_set_size(names, names->len - 1);
    return names;
}

const Id *records_named_in(Call *call, const char *text)
{
    g_autoptr(GArray) names = named_in(call, text);
    GArray *records = g_array_new(true, false, sizeof(Id));

    for (const Named *named = (Named *)names->data; named->record; named++)
        g_array_append_val(records, named->record);
    return call_keep_ids(call, records);
}

void mention_names_in(Call *call, const char *text)
{
    g_autoptr(GArray) names = named_in(call, text);

    for (const Named *named = (Named *)names->data; named->record; named++)
        record_mention(call, named->record);
}

void mentions_forget_names(Call *call)
{
    if (states_mentions(call))
        g_array_set_size(call->named, call->frame.first_named);
    call->frame.secret_name = false;
}
